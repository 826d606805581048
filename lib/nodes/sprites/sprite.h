// A picture in the scene.
#pragma once

#include <memory>
#include <string>

#include "dailies/base/pimpl.h"
#include "dailies/nodes/sprites/sprite_frame.h"
#include "dailies/render/render_command.h"
#include "dailies/render/texture/protocols.h"
#include "dailies/scene/node.h"

namespace cocos2d {

class SpriteBatchNode;
class TextureAtlas;

/// Draws part of a texture as a rectangle, as nine slices or as a polygon. Texture rectangles are in
/// points from the image's top left. Each `create` returns null, and reports why, if it cannot load.
class Sprite : public Node, public TextureProtocol {
public:
    enum class RenderMode : uint8_t { QUAD, POLYGON, SLICE9, QUAD_BATCHNODE };
    static constexpr int INDEX_NOT_INITIALIZED = -1;

    static Sprite* create();
    static Sprite* create(const std::string& filename);
    static Sprite* create(const std::string& filename, const Rect& rect);
    static Sprite* create(const PolygonInfo& info);
    static Sprite* createWithTexture(Texture2D* texture);
    static Sprite* createWithTexture(Texture2D* texture, const Rect& rect, bool rotated = false);
    static Sprite* createWithSpriteFrame(SpriteFrame* spriteFrame);
    static Sprite* createWithSpriteFrameName(const std::string& spriteFrameName);

    Sprite();
    ~Sprite() override;

    bool init() override;
    virtual bool initWithTexture(Texture2D* texture);
    virtual bool initWithTexture(Texture2D* texture, const Rect& rect);
    virtual bool initWithTexture(Texture2D* texture, const Rect& rect, bool rotated);
    virtual bool initWithFile(const std::string& filename);
    virtual bool initWithFile(const std::string& filename, const Rect& rect);
    virtual bool initWithSpriteFrame(SpriteFrame* spriteFrame);
    virtual bool initWithSpriteFrameName(const std::string& spriteFrameName);
    virtual bool initWithPolygon(const PolygonInfo& info);

    /// Resets the blend function to suit the texture, and keeps the rectangle. Null is plain white.
    void setTexture(Texture2D* texture) override;
    /// Also shows the whole of the image.
    virtual void setTexture(const std::string& filename);
    Texture2D* getTexture() const override { return _texture; }

    /// Sets the content size too.
    virtual void setTextureRect(const Rect& rect);
    virtual void setTextureRect(const Rect& rect, bool rotated, const Size& untrimmedSize);
    virtual void setVertexRect(const Rect& rect) { _rect = rect; }
    const Rect& getTextureRect() const { return _rect; }
    bool isTextureRectRotated() const { return _rectRotated; }
    /// The lower left corner of the trimmed picture.
    const Vec2& getOffsetPosition() const { return _offsetPosition; }

    virtual void setSpriteFrame(SpriteFrame* spriteFrame);
    virtual void setSpriteFrame(const std::string& spriteFrameName);
    virtual SpriteFrame* getSpriteFrame() const;
    virtual bool isFrameDisplayed(SpriteFrame* frame) const;
    virtual void setDisplayFrameWithAnimationName(const std::string& animationName, ssize_t frameIndex);
    virtual void setDisplayFrame(SpriteFrame* frame) { setSpriteFrame(frame); }
    virtual SpriteFrame* getDisplayFrame() const { return getSpriteFrame(); }
    virtual SpriteFrame* displayFrame() const { return getSpriteFrame(); }

    /// The part that stretches, from the picture's top left. Anything less than the whole gives nine slices.
    virtual void setCenterRect(const Rect& rect);
    virtual Rect getCenterRect() const;
    virtual void setCenterRectNormalized(const Rect& rect);
    virtual Rect getCenterRectNormalized() const;

    const PolygonInfo& getPolygonInfo() const { return _polyInfo; }
    void setPolygonInfo(const PolygonInfo& info);
    V3F_C4B_T2F_Quad getQuad() const { return _quad; }

    /// Stretches the picture, or centres it if stretching is off.
    void setContentSize(const Size& size) override;
    void setStretchEnabled(bool enabled);
    bool isStretchEnabled() const { return _stretchEnabled; }
    void setStrechEnabled(bool enabled) { setStretchEnabled(enabled); }
    bool isStrechEnabled() const { return isStretchEnabled(); }

    /// Mirrors the picture, but not the children.
    void setFlippedX(bool flippedX);
    void setFlippedY(bool flippedY);
    bool isFlippedX() const { return _flippedX; }
    bool isFlippedY() const { return _flippedY; }
    void setFlipX(bool flippedX) { setFlippedX(flippedX); }
    void setFlipY(bool flippedY) { setFlippedY(flippedY); }
    bool isFlipX() const { return _flippedX; }
    bool isFlipY() const { return _flippedY; }

    void setBlendFunc(const BlendFunc& blendFunc) override;
    const BlendFunc& getBlendFunc() const override { return _blendFunc; }
    void setOpacityModifyRGB(bool modify) override;
    bool isOpacityModifyRGB() const override { return _opacityModifyRGB; }

    /// The batch that draws this sprite, if any.
    virtual SpriteBatchNode* getBatchNode() const { return _batchNode; }
    /// Only takes note, here and in the descendants: what a batch draws is its subtree.
    virtual void setBatchNode(SpriteBatchNode* batchNode);
    using Node::addChild;
    void addChild(Node* child, int localZOrder, int tag) override;
    void addChild(Node* child, int localZOrder, const std::string& name) override;
    void setParent(Node* parent) override;
    /// Its batch's, or null.
    TextureAtlas* getTextureAtlas() const;
    /// Its place in the batch's drawing order, as of the last visit.
    ssize_t getAtlasIndex() const { return _atlasIndex; }
    void setAtlasIndex(ssize_t atlasIndex) { _atlasIndex = static_cast<int>(atlasIndex); }
    /// A batch reads its sprites afresh in every frame, so it never looks at this.
    virtual bool isDirty() const { return _dirty; }
    virtual void setDirty(bool dirty) { _dirty = dirty; }

    /// The file (type 0) or frame name (type 1) that it was initialised with.
    const std::string& getResourceName() const { return _fileName; }
    int getResourceType() const { return _fileType; }

    void draw(Renderer* renderer, const Mat4& transform, uint32_t flags) override;
    std::string getDescription() const override;

    /// Draws in shades of grey, as disabled widgets do. Not the engine's, which has a shader for it.
    void setGrey(bool grey);
    bool isGrey() const { return _trianglesCommand.getEffect() == dailies::raster::Effect::Grey; }

protected:
    void updateColor() override;
    virtual void updateBlendFunc();
    /// Brings the vertices up to date with the rectangle, the size and the flips.
    void updatePoly();
    /// These two map `rect`, in points from the image's top left, onto a quad as the flips and the rotation say.
    virtual void setTextureCoords(const Rect& rect) { setTextureCoords(rect, &_quad); }
    virtual void setTextureCoords(const Rect& rect, V3F_C4B_T2F_Quad* quad);
    /// Places a picture the size of `rect` as the offset, the content size and the stretching say.
    virtual void setVertexCoords(const Rect& rect, V3F_C4B_T2F_Quad* quad);

    // What `draw` reads comes first.
    Texture2D* _texture = nullptr;
    BlendFunc _blendFunc = BlendFunc::ALPHA_PREMULTIPLIED;
    RenderMode _renderMode = RenderMode::QUAD;
    bool _flippedX = false, _flippedY = false;
    bool _rectRotated = false, _opacityModifyRGB = true, _stretchEnabled = true;
    bool _insideBounds = true;  ///< The last `draw` was not culled.
    uint8_t _fileType = 0;
    V3F_C4B_T2F_Quad _quad;
    TrianglesCommand _trianglesCommand;
    PolygonInfo _polyInfo;  ///< What is drawn. For a plain sprite it refers to `_quad`.

    Rect _rect;
    Size _originalContentSize;
    Vec2 _offsetPosition, _unflippedOffsetPositionFromCenter;
    SpriteFrame* _spriteFrame = nullptr;
    int _atlasIndex = INDEX_NOT_INITIALIZED;
    bool _dirty = false;
    SpriteBatchNode* _batchNode = nullptr;
    std::string _fileName;

private:
    struct Mesh;
    friend class SpriteBatchNode;

    Texture2D* loadFile(const std::string& filename);
    Mesh& mesh() const;
    TrianglesCommand::Triangles quadTriangles() { return {&_quad.tl, nullptr, 4, 6}; }
    TrianglesCommand::Triangles drawnTriangles();
    /// `unit` runs from (0, 0) at the upright picture's lower left to (1, 1).
    Tex2F texCoordAt(const Rect& rect, Vec2 unit) const;
    /// Takes the same rectangle of pixels out of another image, as a batch does with its own.
    void cutQuadFrom(const Texture2D& sheet);
    void layOutSlices();
    void layOutPolygon();

    mutable dailies::Pimpl<Mesh> _mesh;  // For the few sprites that are more than a quad.
};

}  // namespace cocos2d
