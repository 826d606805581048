#include "dailies/nodes/sprites/sprite_frame.h"

#include "dailies/actions/shared/factory.h"
#include "dailies/render/texture/texture_cache.h"
#include "dailies/scene/director.h"

namespace cocos2d {

SpriteFrame* SpriteFrame::create(const std::string& filename, const Rect& rect) {
    return dailies::createWith<SpriteFrame>([&](auto& frame) { return frame.initWithTextureFilename(filename, rect); });
}

SpriteFrame* SpriteFrame::create(const std::string& filename, const Rect& rect, bool rotated, const Vec2& offset,
                                 const Size& originalSize) {
    return dailies::createWith<SpriteFrame>(
        [&](auto& frame) { return frame.initWithTextureFilename(filename, rect, rotated, offset, originalSize); });
}

SpriteFrame* SpriteFrame::createWithTexture(Texture2D* texture, const Rect& rect) {
    return dailies::createWith<SpriteFrame>([&](auto& frame) { return frame.initWithTexture(texture, rect); });
}

SpriteFrame* SpriteFrame::createWithTexture(Texture2D* texture, const Rect& rect, bool rotated, const Vec2& offset,
                                            const Size& originalSize) {
    return dailies::createWith<SpriteFrame>(
        [&](auto& frame) { return frame.initWithTexture(texture, rect, rotated, offset, originalSize); });
}

bool SpriteFrame::initWithTexture(Texture2D* texture, const Rect& rect) {
    const Rect pixels = CC_RECT_POINTS_TO_PIXELS(rect);
    return initWithTexture(texture, pixels, false, Vec2::ZERO, pixels.size);
}

bool SpriteFrame::initWithTexture(Texture2D* texture, const Rect& rect, bool rotated, const Vec2& offset,
                                  const Size& originalSize) {
    _texture = texture;
    _rotated = rotated;
    setRectInPixels(rect);
    setOffsetInPixels(offset);
    _originalSizeInPixels = originalSize;
    _originalSize = CC_SIZE_PIXELS_TO_POINTS(originalSize);
    return true;
}

bool SpriteFrame::initWithTextureFilename(const std::string& filename, const Rect& rect) {
    _textureFilename = filename;
    return initWithTexture(nullptr, rect);
}

bool SpriteFrame::initWithTextureFilename(const std::string& filename, const Rect& rect, bool rotated,
                                          const Vec2& offset, const Size& originalSize) {
    _textureFilename = filename;
    return initWithTexture(nullptr, rect, rotated, offset, originalSize);
}

SpriteFrame* SpriteFrame::clone() const {
    SpriteFrame* copy = create(_textureFilename, _rectInPixels, _rotated, _offsetInPixels, _originalSizeInPixels);
    copy->_texture = _texture;
    copy->_polygonInfo = _polygonInfo;
    return copy;
}

Texture2D* SpriteFrame::getTexture() {
    if (_texture || _textureFilename.empty()) return _texture;
    return TextureCache::getInstance()->addImage(_textureFilename);
}

void SpriteFrame::setRect(const Rect& rect) {
    _rect = rect;
    _rectInPixels = CC_RECT_POINTS_TO_PIXELS(_rect);
}

void SpriteFrame::setRectInPixels(const Rect& rect) {
    _rectInPixels = rect;
    _rect = CC_RECT_PIXELS_TO_POINTS(_rectInPixels);
}

void SpriteFrame::setOffset(const Vec2& offset) {
    _offset = offset;
    _offsetInPixels = CC_POINT_POINTS_TO_PIXELS(_offset);
}

void SpriteFrame::setOffsetInPixels(const Vec2& offset) {
    _offsetInPixels = offset;
    _offset = CC_POINT_PIXELS_TO_POINTS(_offsetInPixels);
}

void SpriteFrame::setCenterRectInPixels(const Rect& centerRect) { _centerRect = CC_RECT_PIXELS_TO_POINTS(centerRect); }

}  // namespace cocos2d
