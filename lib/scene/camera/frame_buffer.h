// An off-screen target for a camera, which the Director clears at the start of each frame.
//
//     auto* buffer = experimental::FrameBuffer::create(1, 256, 256);
//     buffer->attachRenderTarget(experimental::RenderTarget::create(256, 256));
//     camera->setFrameBufferObject(buffer);
//     scene->addChild(Sprite::createWithTexture(buffer->getRenderTarget()->getTexture()));
#pragma once

#include <cstdint>
#include <memory>

#include "dailies/base/ref_ptr.h"
#include "dailies/math/types.h"
#include "dailies/render/texture/texture_2d.h"

namespace dailies {
class Surface;
}

namespace cocos2d::experimental {

class RenderTargetBase : public Ref {
public:
    enum class Type { RenderBuffer, Texture2D };

    /// Null for a buffer that cannot be sampled.
    virtual cocos2d::Texture2D* getTexture() const { return nullptr; }
    unsigned int getWidth() const { return _width; }
    unsigned int getHeight() const { return _height; }
    Type getType() const { return getTexture() != nullptr ? Type::Texture2D : Type::RenderBuffer; }

protected:
    RenderTargetBase(unsigned int width, unsigned int height) : _width(width), _height(height) {}

    unsigned int _width, _height;
};

/// Colour that ends up in a texture, bottom row first.
class RenderTarget : public RenderTargetBase {
public:
    static RenderTarget* create(unsigned int width, unsigned int height);
    /// Any format but RGBA8888 is reported as unsupported, and gives null.
    static RenderTarget* create(unsigned int width, unsigned int height, cocos2d::Texture2D::PixelFormat format);

    cocos2d::Texture2D* getTexture() const override { return _texture; }

private:
    using RenderTargetBase::RenderTargetBase;

    RefPtr<cocos2d::Texture2D> _texture;
};

class RenderTargetRenderBuffer : public RenderTargetBase {
public:
    static RenderTargetRenderBuffer* create(unsigned int width, unsigned int height);

protected:
    using RenderTargetBase::RenderTargetBase;
};

class RenderTargetDepthStencil : public RenderTargetRenderBuffer {
public:
    static RenderTargetDepthStencil* create(unsigned int width, unsigned int height);

private:
    using RenderTargetRenderBuffer::RenderTargetRenderBuffer;
};

class FrameBuffer : public Ref {
public:
    static FrameBuffer* create(uint8_t fid, unsigned int width, unsigned int height);
    ~FrameBuffer() override;

    uint8_t getFID() const { return _fid; }
    unsigned int getWidth() const { return _width; }
    unsigned int getHeight() const { return _height; }

    /// As in the engine, an attachment of another size is ignored.
    void attachRenderTarget(RenderTargetBase* target);
    void attachDepthStencilTarget(RenderTargetDepthStencil* target);
    RenderTargetBase* getRenderTarget() const { return _colorTarget; }
    RenderTargetDepthStencil* getDepthStencilTarget() const { return _depthStencilTarget; }

    void setClearColor(const Color4F& color) { _clearColor = color; }
    void setClearDepth(float depth) { _clearDepth = depth; }
    void setClearStencil(int8_t stencil) { _clearStencil = stencil; }
    const Color4F& getClearColor() const { return _clearColor; }
    float getClearDepth() const { return _clearDepth; }
    int8_t getClearStencil() const { return _clearStencil; }

    /// Drawing goes here until `restoreFBO`.
    void applyFBO();
    void restoreFBO();
    void clearFBO();
    static void clearAllFBOs();

private:
    FrameBuffer(uint8_t fid, unsigned int width, unsigned int height);
    bool fits(const RenderTargetBase* target) const;

    uint8_t _fid;
    unsigned int _width, _height;
    RefPtr<RenderTargetBase> _colorTarget;
    RefPtr<RenderTargetDepthStencil> _depthStencilTarget;
    Color4F _clearColor{0, 0, 0, 1};
    float _clearDepth = 1;
    int8_t _clearStencil = 0;
    std::shared_ptr<dailies::Surface> _surface;
};

}  // namespace cocos2d::experimental
