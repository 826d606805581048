// What the glass in one viewport sees behind it.
#pragma once

#include <cstddef>
#include <memory>

#include "dailies/raster/texture.h"

namespace dailies {
class Canvas;
}

namespace dailies::world {

/// Each picture of what has been drawn costs a render target, so consecutive panes share one and do not see each other.
class Backdrop {
public:
    /// For the draw that comes next on `canvas`.
    const std::shared_ptr<const raster::Texture>& take(Canvas& canvas);

private:
    std::shared_ptr<const raster::Texture> _texture;
    size_t _stepsAfterLastPane = 0;
    int _pictureCount = 0;
};

}  // namespace dailies::world
