// What the Renderer knows of the camera that is visiting.
#pragma once

#include <cstdint>
#include <optional>

#include "dailies/math/geometry.h"
#include "dailies/math/mat4.h"

namespace dailies {

struct Viewer {
    /// The part of the window that a culling camera keeps sprites in. Both are in points.
    struct Culling {
        cocos2d::Size window;
        cocos2d::Rect visible;
    };

    uint16_t flag = 1;
    cocos2d::Mat4 view, viewProjection;
    std::optional<Culling> culling;

    /// The engine's test for a box of `size` at `transform`: its projected centre must lie in the visible
    /// rectangle grown by its half extents in the world, which take no account of perspective.
    bool keeps(const cocos2d::Mat4& transform, const cocos2d::Size& size) const;
};

/// How far the origin of `transform` lies along the line of sight.
float depthInView(const cocos2d::Mat4& view, const cocos2d::Mat4& transform);

}  // namespace dailies
