// A part of a texture, with what was trimmed from around it.
#pragma once

#include <cmath>
#include <string>

#include "dailies/base/ref_ptr.h"
#include "dailies/nodes/sprites/polygon_info.h"
#include "dailies/render/texture/texture_2d.h"

namespace cocos2d {

/// Rectangles are measured from the image's top left. The short forms of `create` and `init` take
/// points, the long ones pixels. A rotated frame lies in the image turned a quarter clockwise.
class SpriteFrame : public Ref, public Clonable {
public:
    /// The file is loaded when the texture is first asked for.
    static SpriteFrame* create(const std::string& filename, const Rect& rect);
    static SpriteFrame* create(const std::string& filename, const Rect& rect, bool rotated, const Vec2& offset,
                               const Size& originalSize);
    static SpriteFrame* createWithTexture(Texture2D* texture, const Rect& rect);
    static SpriteFrame* createWithTexture(Texture2D* texture, const Rect& rect, bool rotated, const Vec2& offset,
                                          const Size& originalSize);

    bool initWithTexture(Texture2D* texture, const Rect& rect);
    bool initWithTexture(Texture2D* texture, const Rect& rect, bool rotated, const Vec2& offset,
                         const Size& originalSize);
    bool initWithTextureFilename(const std::string& filename, const Rect& rect);
    bool initWithTextureFilename(const std::string& filename, const Rect& rect, bool rotated, const Vec2& offset,
                                 const Size& originalSize);
    SpriteFrame* clone() const override;

    Texture2D* getTexture();
    void setTexture(Texture2D* texture) { _texture = texture; }

    const Rect& getRect() const { return _rect; }
    void setRect(const Rect& rect);
    const Rect& getRectInPixels() const { return _rectInPixels; }
    void setRectInPixels(const Rect& rect);
    bool isRotated() const { return _rotated; }
    void setRotated(bool rotated) { _rotated = rotated; }

    /// From the centre of the untrimmed box to that of the picture.
    const Vec2& getOffset() const { return _offset; }
    void setOffset(const Vec2& offset);
    const Vec2& getOffsetInPixels() const { return _offsetInPixels; }
    void setOffsetInPixels(const Vec2& offset);

    const Size& getOriginalSize() const { return _originalSize; }
    void setOriginalSize(const Size& size) { _originalSize = size; }
    const Size& getOriginalSizeInPixels() const { return _originalSizeInPixels; }
    void setOriginalSizeInPixels(const Size& size) { _originalSizeInPixels = size; }

    /// A sprite adopts the anchor point, centre rectangle and polygon of a frame that has them.
    bool hasAnchorPoint() const { return !std::isnan(_anchorPoint.x); }
    const Vec2& getAnchorPoint() const { return _anchorPoint; }
    void setAnchorPoint(const Vec2& anchorPoint) { _anchorPoint = anchorPoint; }
    bool hasCenterRect() const { return !std::isnan(_centerRect.origin.x); }
    const Rect& getCenterRect() const { return _centerRect; }
    void setCenterRectInPixels(const Rect& centerRect);
    bool hasPolygonInfo() const { return _polygonInfo.getVertCount() != 0; }
    const PolygonInfo& getPolygonInfo() const { return _polygonInfo; }
    void setPolygonInfo(const PolygonInfo& polygonInfo) { _polygonInfo = polygonInfo; }

protected:
    RefPtr<Texture2D> _texture;
    Rect _rect, _rectInPixels;
    Vec2 _offset, _offsetInPixels;
    Size _originalSize, _originalSizeInPixels;
    Vec2 _anchorPoint{NAN, NAN};
    Rect _centerRect{NAN, NAN, NAN, NAN};
    bool _rotated = false;
    std::string _textureFilename;
    PolygonInfo _polygonInfo;
};

}  // namespace cocos2d
