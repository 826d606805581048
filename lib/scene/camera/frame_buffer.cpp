#include "dailies/scene/camera/frame_buffer.h"

#include <vector>

#include "dailies/base/context.h"
#include "dailies/base/problems.h"
#include "dailies/formats/image/decode.h"
#include "dailies/render/canvas.h"
#include "dailies/render/conversions.h"
#include "dailies/render/renderer.h"

namespace cocos2d::experimental {
namespace {

struct LiveFrameBuffers {
    std::vector<FrameBuffer*> all;
};

bool isUsableSize(unsigned int width, unsigned int height) {
    return dailies::attempt([&] { dailies::formats::checkImageSize(width, height, "a frame buffer"); });
}

}  // namespace

RenderTarget* RenderTarget::create(unsigned int width, unsigned int height) {
    auto* target = new RenderTarget(width, height);
    target->_texture = dailies::newRef<cocos2d::Texture2D>();
    const auto makeBlank = [&] {
        target->_texture->setTexels(dailies::Surface(width, height, false, false).contents());
    };
    return dailies::autoreleasedIf(dailies::attempt(makeBlank), target);
}

RenderTarget* RenderTarget::create(unsigned int width, unsigned int height, cocos2d::Texture2D::PixelFormat format) {
    if (format == cocos2d::Texture2D::PixelFormat::RGBA8888) return create(width, height);
    dailies::reportProblem({{}, "a frame buffer's render target in a format other than RGBA8888 is not supported"});
    return nullptr;
}

RenderTargetRenderBuffer* RenderTargetRenderBuffer::create(unsigned int width, unsigned int height) {
    return dailies::autoreleasedIf(isUsableSize(width, height), new RenderTargetRenderBuffer(width, height));
}

RenderTargetDepthStencil* RenderTargetDepthStencil::create(unsigned int width, unsigned int height) {
    return dailies::autoreleasedIf(isUsableSize(width, height), new RenderTargetDepthStencil(width, height));
}

FrameBuffer* FrameBuffer::create(uint8_t fid, unsigned int width, unsigned int height) {
    return dailies::autoreleasedIf(isUsableSize(width, height), new FrameBuffer(fid, width, height));
}

FrameBuffer::FrameBuffer(uint8_t fid, unsigned int width, unsigned int height)
    : _fid(fid), _width(width), _height(height) {
    dailies::service<LiveFrameBuffers>().all.push_back(this);
}

FrameBuffer::~FrameBuffer() {
    if (auto* live = dailies::Context::current().find<LiveFrameBuffers>()) std::erase(live->all, this);
}

bool FrameBuffer::fits(const RenderTargetBase* target) const {
    return target == nullptr || (target->getWidth() == _width && target->getHeight() == _height);
}

void FrameBuffer::attachRenderTarget(RenderTargetBase* target) {
    if (fits(target)) _colorTarget = target;
}

void FrameBuffer::attachDepthStencilTarget(RenderTargetDepthStencil* target) {
    if (!fits(target)) return;
    _depthStencilTarget = target;
    _surface = nullptr;
}

void FrameBuffer::applyFBO() {
    const bool hasBuffers = _depthStencilTarget != nullptr;
    if (!_surface) _surface = std::make_shared<dailies::Surface>(_width, _height, hasBuffers, hasBuffers);
    dailies::service<Renderer>().canvas().pushTarget(_surface);
}

void FrameBuffer::restoreFBO() {
    dailies::service<Renderer>().canvas().popTarget();
    cocos2d::Texture2D* texture = _colorTarget ? _colorTarget->getTexture() : nullptr;
    if (texture != nullptr && _surface) texture->setTexels(_surface->contents());
}

void FrameBuffer::clearFBO() {
    applyFBO();
    dailies::service<Renderer>().canvas().clear(
        {dailies::toRaster(_clearColor), _clearDepth, static_cast<uint8_t>(_clearStencil)});
    restoreFBO();
}

void FrameBuffer::clearAllFBOs() {
    for (FrameBuffer* buffer : dailies::service<LiveFrameBuffers>().all) buffer->clearFBO();
}

}  // namespace cocos2d::experimental
