// The pixels of the last frame, drawn when they are first asked for.
#include <stdexcept>

#include "dailies/base/shared/files.h"
#include "dailies/formats/image/png.h"
#include "dailies/raster/rasterizer.h"
#include "dailies/render/canvas.h"
#include "dailies/render/renderer.h"
#include "dailies/scene/director.h"

namespace cocos2d {

std::shared_ptr<const dailies::Frame> Director::getLastFrame() const { return _renderer->canvas().lastFrame(); }

const dailies::raster::Bitmap& Director::captureFrame() {
    if (_pictureIsCurrent) return _picture;
    const auto frame = getLastFrame();
    if (!frame || frame->screen->width == 0)
        throw std::logic_error("there is no frame to capture: set a view and call mainLoop first");
    if (!_rasterizer) _rasterizer = std::make_unique<dailies::raster::Rasterizer>();
    _rasterizer->draw(*frame->screen, _picture);
    _pictureIsCurrent = true;
    return _picture;
}

void Director::saveFrame(const std::string& path) {
    dailies::writeFile(path, dailies::formats::encodePng(captureFrame(), dailies::formats::PngAlpha::Drop));
}

}  // namespace cocos2d
