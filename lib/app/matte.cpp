#include "dailies/app/matte.h"

#include <algorithm>

#include "dailies/raster/antialiasing.h"

namespace dailies::app {
namespace {

raster::Bitmap drawOver(raster::DrawList list, int backdrop, int samples, raster::Rasterizer& rasterizer) {
    for (raster::Step& step : list.steps) {
        auto* clear = std::get_if<raster::Clear>(&step);
        if (clear == nullptr || !clear->color) continue;
        const raster::Rgba8 own = *clear->color;
        const auto over = [&](int c) {
            return static_cast<uint8_t>((c * own.a + backdrop * (255 - own.a) + 127) / 255);
        };
        clear->color = {over(own.r), over(own.g), over(own.b), 255};
    }
    raster::Bitmap picture;
    raster::drawAntialiased(rasterizer, list, samples, picture);
    return picture;
}

raster::Rgba8 straightFrom(raster::Rgba8 overBlack, raster::Rgba8 overWhite) {
    const int showing = std::min({overWhite.r - overBlack.r, overWhite.g - overBlack.g, overWhite.b - overBlack.b});
    const int alpha = 255 - std::max(showing, 0);
    if (alpha == 0) return {};
    const auto undo = [&](int c) { return static_cast<uint8_t>(std::min((c * 255 + alpha / 2) / alpha, 255)); };
    return {undo(overBlack.r), undo(overBlack.g), undo(overBlack.b), static_cast<uint8_t>(alpha)};
}

}  // namespace

raster::Bitmap drawWithAlpha(const raster::DrawList& list, int samples) {
    raster::Rasterizer rasterizer;
    raster::Bitmap picture = drawOver(list, 0, samples, rasterizer);
    const raster::Bitmap overWhite = drawOver(list, 255, samples, rasterizer);
    raster::Rgba8* pixels = picture.data();
    std::transform(pixels, pixels + picture.pixelCount(), overWhite.data(), pixels, straightFrom);
    return picture;
}

}  // namespace dailies::app
