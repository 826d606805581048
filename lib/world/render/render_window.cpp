#include "dailies/world/render/render_window.h"

#include <span>

#include "dailies/base/context.h"
#include "dailies/base/shared/files.h"
#include "dailies/formats/image/decode.h"
#include "dailies/formats/image/png.h"
#include "dailies/render/canvas.h"
#include "dailies/render/recorder.h"

namespace dailies::world {

RenderWindow::RenderWindow(std::string name, int width, int height) : _name(std::move(name)) { resize(width, height); }

void RenderWindow::resize(int width, int height) {
    formats::checkImageSize(width, height, _name);
    swapBuffers();
    _baseState.viewport = {0, 0, width, height};
}

void RenderWindow::beginFrame() {
    _canvas.beginScreen(getWidth(), getHeight(), /*hasDepth=*/true, /*hasStencil=*/false);
    _frameOpen = true;
}

Canvas& RenderWindow::_getCanvas() {
    if (!_frameOpen) beginFrame();
    return _canvas;
}

void RenderWindow::update() {
    beginFrame();
    RenderTarget::update();
    swapBuffers();
}

void RenderWindow::swapBuffers() {
    if (!std::exchange(_frameOpen, false)) return;
    const std::shared_ptr<const Frame> frame = _canvas.finishFrame();
    if (Observer* tracer = service<Recorder>().tracer()) tracer->frameFinished(*frame);
}

std::shared_ptr<const Frame> RenderWindow::getFrame() {
    if (!_frameOpen && !_canvas.lastFrame()) beginFrame();
    swapBuffers();
    return _canvas.lastFrame();
}

raster::Bitmap RenderWindow::copyContentsToMemory() {
    if (!_rasterizer) _rasterizer = std::make_unique<raster::Rasterizer>(raster::Rasterizer::Alpha::Opaque);
    raster::Bitmap picture;
    _rasterizer->draw(*getFrame()->screen, picture);
    return picture;
}

void RenderWindow::writeContentsToFile(const std::string& path) {
    writeFile(path, formats::encodePng(copyContentsToMemory()));
}

}  // namespace dailies::world
