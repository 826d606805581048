#include "dailies/nodes/composition/render_texture.h"

#include <algorithm>
#include <utility>

#include "dailies/actions/shared/factory.h"
#include "dailies/base/problems.h"
#include "dailies/formats/engine/file_utils.h"
#include "dailies/render/canvas.h"
#include "dailies/render/conversions.h"
#include "dailies/render/recorder.h"
#include "dailies/render/renderer.h"
#include "dailies/scene/camera.h"
#include "dailies/scene/director.h"
#include "dailies/scene/gl_view.h"

namespace cocos2d {
namespace {

dailies::raster::ColorBits colorBitsOf(Texture2D::PixelFormat format) {
    switch (format) {
        case Texture2D::PixelFormat::RGB565: return {5, 6, 5, 8};
        case Texture2D::PixelFormat::RGBA4444: return {4, 4, 4, 4};
        case Texture2D::PixelFormat::RGB5A1: return {5, 5, 5, 1};
        default: return dailies::raster::kWholeBytes;
    }
}

}  // namespace

RenderTexture* RenderTexture::create(int width, int height) {
    return create(width, height, Texture2D::PixelFormat::RGBA8888);
}

RenderTexture* RenderTexture::create(int width, int height, Texture2D::PixelFormat format) {
    return create(width, height, format, 0);
}

RenderTexture* RenderTexture::create(int width, int height, Texture2D::PixelFormat format, GLuint depthStencilFormat) {
    return dailies::createWith<RenderTexture>([&](RenderTexture& target) {
        return target.initWithWidthAndHeight(width, height, format, depthStencilFormat);
    });
}

RenderTexture::RenderTexture() {
    _open.func = [this] { openTarget(); };
    _clear.func = [this] { clearTarget(_clearFlags); };
    _clearDepthOnly.func = [this] { clearTarget(GL_DEPTH_BUFFER_BIT); };
    _clearStencilOnly.func = [this] { clearTarget(GL_STENCIL_BUFFER_BIT); };
    _close.func = [this] { closeTarget(); };
}

bool RenderTexture::initWithWidthAndHeight(int width, int height, Texture2D::PixelFormat format) {
    return initWithWidthAndHeight(width, height, format, 0);
}

bool RenderTexture::initWithWidthAndHeight(int width, int height, Texture2D::PixelFormat format,
                                           GLuint depthStencilFormat) {
    const auto pixels = dailies::truncated({Vec2::ZERO, Size(width, height) * CC_CONTENT_SCALE_FACTOR()});
    const bool made = dailies::attempt([&] {
        _surface = std::make_shared<dailies::Surface>(pixels.width, pixels.height, depthStencilFormat != 0,
                                                      depthStencilFormat == GL_DEPTH24_STENCIL8, colorBitsOf(format));
    });
    if (!made) return false;
    _viewport = Rect(0, 0, pixels.width, pixels.height);

    _texture = dailies::newRef<Texture2D>();
    _texture->initWithTexels(_surface->contents(), true,
                             format == Texture2D::PixelFormat::DEFAULT ? Texture2D::PixelFormat::RGBA8888 : format);
    _texture->setDisplayName("render texture");
    if (!hasAlpha()) {
        dailies::Canvas& canvas = _director->getRenderer()->canvas();
        canvas.pushTarget(_surface);
        canvas.clear({.color = dailies::raster::Rgba8{0, 0, 0, 255}});
        canvas.popTarget();
        _texture->setTexels(_surface->contents());
    }

    _sprite = Sprite::createWithTexture(_texture);
    _sprite->setFlippedY(true);
    addChild(_sprite);
    return true;
}

bool RenderTexture::hasAlpha() const { return dailies::formats::hasAlpha(_texture->getPixelFormat()); }

void RenderTexture::setVirtualViewport(const Vec2& origin, const Rect& fullRect, const Rect& fullViewport) {
    Vec2 corner = fullRect.origin - origin;
    corner.scale({fullViewport.size.width / fullRect.size.width, fullViewport.size.height / fullRect.size.height});
    _viewport = {corner, fullViewport.size};
}

void RenderTexture::setGlobalZOrder(float globalZOrder) {
    Node::setGlobalZOrder(globalZOrder);
    if (_sprite) _sprite->setGlobalZOrder(globalZOrder);
}

void RenderTexture::queue(CustomCommand& command) {
    command.init(_globalZOrder);
    _director->getRenderer()->addCommand(&command);
}

void RenderTexture::pushMatrices() {
    Renderer& renderer = *_director->getRenderer();
    renderer.projectionStack().push(_projectionAtBegin);
    renderer.modelViewStack().push(_modelViewAtBegin);
    if (_keepMatrix) return;

    // The Director's projection, scaled so that the texture spans as many points as it would on the screen.
    _director->setProjection(_director->getProjection());
    const Size window = _director->getWinSizeInPixels(), own = _texture->getContentSizeInPixels();
    Mat4 fit;
    Mat4::createScale(window.width / own.width, window.height / own.height, -1, &fit);
    renderer.projectionStack().top() *= fit;
}

void RenderTexture::popMatrices() {
    Renderer& renderer = *_director->getRenderer();
    renderer.projectionStack().pop();
    renderer.modelViewStack().pop();
}

void RenderTexture::begin() {
    // Its group would hold itself, and never finish running.
    if (++_openBegins > 1) return dailies::reportProblem({{}, "a RenderTexture is begun again before its end()"});
    Renderer& renderer = *_director->getRenderer();
    _projectionAtBegin = renderer.projectionStack().top();
    _modelViewAtBegin = renderer.modelViewStack().top();
    pushMatrices();

    _group.init(_globalZOrder);
    renderer.addCommand(&_group);
    renderer.pushGroup(_group.getRenderQueueID());
    queue(_open);
    if (dailies::Observer* tracer = renderer.recorder().tracer()) tracer->captureBegan(*this);
}

void RenderTexture::end() {
    if (_openBegins == 0) return dailies::reportProblem({{}, "a RenderTexture is ended without a begin()"});
    if (--_openBegins > 0) return;
    Renderer& renderer = *_director->getRenderer();
    if (dailies::Observer* tracer = renderer.recorder().tracer()) tracer->captureEnded();
    queue(_close);
    renderer.popGroup();
    popMatrices();
}

void RenderTexture::beginClearing(const Color4F& color, float depth, int stencil, unsigned int flags) {
    _clearColor = color;
    _clearDepth = depth;
    _clearStencil = stencil;
    _clearFlags = flags;
    begin();
    queue(_clear);
}

void RenderTexture::beginWithClear(float r, float g, float b, float a) {
    beginClearing({r, g, b, a}, 0, 0, GL_COLOR_BUFFER_BIT);
}

void RenderTexture::beginWithClear(float r, float g, float b, float a, float depth) {
    beginClearing({r, g, b, a}, depth, 0, GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

void RenderTexture::beginWithClear(float r, float g, float b, float a, float depth, int stencil) {
    beginClearing({r, g, b, a}, depth, stencil, GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

void RenderTexture::clear(float r, float g, float b, float a) {
    beginWithClear(r, g, b, a);
    end();
}

void RenderTexture::clearDepth(float depth) {
    _clearDepth = depth;
    begin();
    queue(_clearDepthOnly);
    end();
}

void RenderTexture::clearStencil(int stencil) {
    _clearStencil = stencil;
    begin();
    queue(_clearStencilOnly);
    end();
}

void RenderTexture::openTarget() {
    pushMatrices();
    dailies::Canvas& canvas = _director->getRenderer()->canvas();
    canvas.pushTarget(_surface);
    canvas.state().viewport = dailies::truncated(_viewport);
    _outerMask = std::exchange(canvas.state().colorMask, {.a = hasAlpha()});
}

void RenderTexture::closeTarget() {
    dailies::Canvas& canvas = _director->getRenderer()->canvas();
    canvas.popTarget();
    _texture->setTexels(_surface->contents());
    canvas.state().colorMask = _outerMask;
    // The engine goes back to the window's viewport, even inside another target.
    _director->setViewport();
    const auto& window = Camera::getDefaultViewport();
    canvas.state().viewport = dailies::truncated({window._left, window._bottom, window._width, window._height});
    popMatrices();
}

void RenderTexture::clearTarget(unsigned int flags) {
    dailies::Canvas& canvas = _director->getRenderer()->canvas();
    dailies::raster::Clear clear{.scissor = canvas.state().scissor};
    const auto [r, g, b, a] = _clearColor;
    if ((flags & GL_COLOR_BUFFER_BIT) != 0) clear.color = dailies::toRaster(Color4F(r, g, b, hasAlpha() ? a : 1));
    if ((flags & GL_DEPTH_BUFFER_BIT) != 0) clear.depth = clampf(_clearDepth, 0, 1);
    // Only clips use the stencil. They give the same picture whatever the engine cleared it to, and need zero here.
    if ((flags & GL_STENCIL_BUFFER_BIT) != 0) clear.stencil = 0;
    if (flags != 0) canvas.clear(clear);
}

void RenderTexture::visitParts(Renderer* renderer, uint32_t flags) {
    if (_sprite) visitNode(_sprite, renderer, _modelViewTransform, flags);
}

void RenderTexture::draw(Renderer* renderer, const Mat4& transform, uint32_t flags) {
    if (!_autoDraw) return;
    begin();
    queue(_clear);
    for (Node* child : _children)
        if (child != _sprite) visitNode(child, renderer, transform, flags);
    end();
}

Image* RenderTexture::newImage(bool flipImage) {
    dailies::raster::Bitmap texels = _surface->contents()->read();
    const int width = texels.width(), height = texels.height();
    for (int y = 0; flipImage && y < height / 2; ++y)
        std::swap_ranges(texels.row(y), texels.row(y + 1), texels.row(height - 1 - y));
    auto* image = new Image();
    image->initWithRawData(&texels.data()->r, 4 * static_cast<ssize_t>(texels.pixelCount()), width, height, 8, true);
    return image;
}

bool RenderTexture::saveToFile(const std::string& filename, Image::Format format, bool isRGBA,
                               const SaveCallback& callback) {
    return saveToFile(filename, isRGBA && format != Image::Format::JPG, callback);
}

bool RenderTexture::saveToFile(const std::string& filename, bool isRGBA, const SaveCallback& callback) {
    return queueSave(filename, isRGBA, false, callback);
}

bool RenderTexture::saveToFileAsNonPMA(const std::string& filename, Image::Format format, bool isRGBA,
                                       const SaveCallback& callback) {
    return saveToFileAsNonPMA(filename, isRGBA && format != Image::Format::JPG, callback);
}

bool RenderTexture::saveToFileAsNonPMA(const std::string& filename, bool isRGBA, const SaveCallback& callback) {
    return queueSave(filename, isRGBA, true, callback);
}

bool RenderTexture::queueSave(const std::string& filename, bool isRGBA, bool straightAlpha,
                              const SaveCallback& callback) {
    _save.func = [this, path = FileUtils::getInstance()->getWritablePath() + filename, isRGBA, straightAlpha,
                  callback] {
        RefPtr<Image> image;
        image.weakAssign(newImage());
        if (straightAlpha) image->reversePremultipliedAlpha();
        image->saveToFile(path, !isRGBA);
        // Copies, since the callback may save again, which replaces this function.
        if (callback) SaveCallback{callback}(this, std::string(path));
    };
    queue(_save);
    return true;
}

}  // namespace cocos2d
