#include "dailies/raster/internal/samples.h"

#include "dailies/raster/internal/lanes/scalar.h"
#include "dailies/raster/internal/setup/screen-inl.h"

namespace dailies::raster {

Sprite spriteAt(SampleOffset sample, Sprite sprite, const DrawPlan& plan) {
    std::array<scalar::ScreenPoint, 4> corners{};
    for (size_t i = 0; i < corners.size(); ++i) corners[i] = {sprite.x[i] -= sample.x, sprite.y[i] -= sample.y};
    const scalar::Boxes bounds = scalar::boundsOf(corners, plan.viewport);
    sprite.setBounds({bounds.left, bounds.bottom, bounds.right, bounds.top});
    for (TexelPlane* plane : {&sprite.u, &sprite.v})
        plane->atOrigin +=
            static_cast<int32_t>((int64_t{plane->perX} * sample.x + int64_t{plane->perY} * sample.y) >> 8);
    return sprite;
}

}  // namespace dailies::raster
