// The commands that confine what a visit draws to a stencil or a rectangle.
#pragma once

#include <functional>
#include <optional>

#include "dailies/math/geometry.h"
#include "dailies/raster/state.h"
#include "dailies/render/render_command.h"

namespace cocos2d {
class Renderer;
}

namespace dailies {

/// Each level of nesting has one of the eight stencil bits; a ninth level clips no further, as in the engine.
/// A bit is zero outside its clip.
class StencilClip {
public:
    StencilClip();
    StencilClip(const StencilClip&) = delete;
    StencilClip& operator=(const StencilClip&) = delete;

    /// Queues one group, in which what `visitContent` submits shows only where `visitStencil` would have drawn.
    void submit(cocos2d::Renderer& renderer, float globalZ, const std::function<void()>& visitStencil,
                const std::function<void()>& visitContent);

    bool inverted = false;
    /// Below 1, only fragments with a greater alpha count.
    float alphaThreshold = 1;

private:
    void beginStencil();
    void beginContent();
    void endContent();
    void paintTarget();

    cocos2d::GroupCommand _group;
    cocos2d::CustomCommand _beforeStencil, _beforeContent, _afterContent;
    cocos2d::Renderer* _renderer = nullptr;
    uint8_t _bit = 0;
    size_t _firstStencilStep = 0;
    raster::PixelRect _marked;
    raster::Stencil _outerStencil;
    raster::AlphaTest _outerAlphaTest;
};

class ScissorClip {
public:
    enum class Nesting {
        Intersect,  ///< Clips within the outer rectangle, and restores that afterwards.
        Replace,    ///< Ignores the outer rectangle, and ends all clipping afterwards.
    };

    explicit ScissorClip(Nesting nesting);
    ScissorClip(const ScissorClip&) = delete;
    ScissorClip& operator=(const ScissorClip&) = delete;

    /// Queues a command either side of what `visitContent` submits. `area` is in the world's points.
    void submit(cocos2d::Renderer& renderer, float globalZ, const cocos2d::Rect& area,
                const std::function<void()>& visitContent);

private:
    void begin();

    cocos2d::CustomCommand _before, _after;
    cocos2d::Renderer* _renderer = nullptr;
    Nesting _nesting;
    cocos2d::Rect _area;
    std::optional<raster::PixelRect> _outer;
};

}  // namespace dailies
