// From a scene's light nodes to the rasterizer's lighting stage.
#pragma once

#include <memory>
#include <vector>

#include "dailies/raster/lighting.h"

namespace cocos2d {
class BaseLight;
}

namespace dailies {

/// One to a context, so that all the sprites under the same lights share one result.
class SceneLighting {
public:
    /// In world space, which is the Director path's eye space. Null if no enabled light has a flag in `mask`.
    std::shared_ptr<const raster::Lighting> gather(const std::vector<cocos2d::BaseLight*>& lights, unsigned mask);

private:
    raster::Lighting _scratch{.rate = raster::Lighting::Rate::PerPixel};
    std::shared_ptr<const raster::Lighting> _latest;
};

}  // namespace dailies
