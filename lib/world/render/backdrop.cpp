#include "dailies/world/render/backdrop.h"

#include "dailies/render/canvas.h"

namespace dailies::world {

const std::shared_ptr<const raster::Texture>& Backdrop::take(Canvas& canvas) {
    constexpr int kMostPictures = 4;
    const size_t steps = canvas.target().steps.size();
    if (!_texture || (steps != _stepsAfterLastPane && _pictureCount < kMostPictures)) {
        _texture = canvas.snapshot();
        ++_pictureCount;
    }
    _stepsAfterLastPane = steps + 1;
    return _texture;
}

}  // namespace dailies::world
