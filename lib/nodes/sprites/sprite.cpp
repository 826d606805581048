#include "dailies/nodes/sprites/sprite.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "dailies/actions/shared/factory.h"
#include "dailies/base/problems.h"
#include "dailies/base/shared/text.h"
#include "dailies/nodes/sprites/animation_cache.h"
#include "dailies/nodes/sprites/sprite_batch_node.h"
#include "dailies/nodes/sprites/sprite_frame_cache.h"
#include "dailies/nodes/support/shared/vertices.h"
#include "dailies/render/renderer.h"
#include "dailies/render/shared/origins.h"
#include "dailies/render/texture/texture_cache.h"
#include "dailies/scene/director.h"

namespace cocos2d {
namespace {

constexpr Rect kWholePicture(0, 0, 1, 1);

SpriteFrame* frameOrProblem(const std::string& name) {
    SpriteFrame* frame = nullptr;
    dailies::attempt([&] { frame = &SpriteFrameCache::getInstance()->frame(name); });
    return frame;
}

Rect wholeOf(const Texture2D* texture) { return {Vec2::ZERO, texture ? texture->getContentSize() : Size::ZERO}; }

/// Calls `visit` with each corner and its place in the unit square.
template <class Visit>
void forEachCorner(V3F_C4B_T2F_Quad& quad, Visit visit) {
    visit(quad.tl, 0, 1);
    visit(quad.bl, 0, 0);
    visit(quad.tr, 1, 1);
    visit(quad.br, 1, 0);
}

/// Where the three slices of one axis begin and end.
struct Cuts {
    std::array<float, 4> inPicture;  ///< 0 to 1.
    std::array<float, 4> inNode;
};

/// `from` and `to` bound the centre. `room` is the content size, of which `trimmed` stays empty.
Cuts cutAxis(float from, float to, float picture, float room, float trimmed, bool flipped) {
    float first = picture * from, last = picture * (1 - to);
    const float middle = std::max(0.0f, room - trimmed - first - last);
    if (room < first + last) first = last = room / 2;
    Cuts cuts{{0, from, to, 1}, {}};
    if (flipped) {
        std::ranges::reverse(cuts.inPicture);
        std::swap(first, last);
    }
    cuts.inNode = {0, first, first + middle, first + middle + last};
    return cuts;
}

/// The triangles of a grid of 4 x 4 vertices, which run row by row from the lower left.
std::vector<unsigned short> sliceIndices() {
    std::vector<unsigned short> indices;
    for (const int lowerLeft : {0, 1, 2, 4, 5, 6, 8, 9, 10})
        for (const int corner : {4, 0, 5, 1, 5, 0}) indices.push_back(static_cast<unsigned short>(lowerLeft + corner));
    return indices;
}

}  // namespace

struct Sprite::Mesh {
    Rect centre = kWholePicture;  // From the top left.
    PolygonInfo unflipped;
};

Sprite::Sprite() {
    _polyInfo.setQuad(&_quad);
    useStockProgram(dailies::StockProgram::TextureColorNoMvp);
}

Sprite::~Sprite() {
    if (_batchNode != nullptr) Sprite::setBatchNode(nullptr);
    CC_SAFE_RELEASE(_spriteFrame);
    CC_SAFE_RELEASE(_texture);
}

Sprite* Sprite::create() {
    return dailies::createWith<Sprite>([](Sprite& sprite) { return sprite.init(); });
}

Sprite* Sprite::create(const std::string& filename) {
    return dailies::createWith<Sprite>([&](Sprite& sprite) { return sprite.initWithFile(filename); });
}

Sprite* Sprite::create(const std::string& filename, const Rect& rect) {
    return dailies::createWith<Sprite>([&](Sprite& sprite) { return sprite.initWithFile(filename, rect); });
}

Sprite* Sprite::create(const PolygonInfo& info) {
    return dailies::createWith<Sprite>([&](Sprite& sprite) { return sprite.initWithPolygon(info); });
}

Sprite* Sprite::createWithTexture(Texture2D* texture) {
    return dailies::createWith<Sprite>([&](Sprite& sprite) { return sprite.initWithTexture(texture); });
}

Sprite* Sprite::createWithTexture(Texture2D* texture, const Rect& rect, bool rotated) {
    return dailies::createWith<Sprite>([&](Sprite& sprite) { return sprite.initWithTexture(texture, rect, rotated); });
}

Sprite* Sprite::createWithSpriteFrame(SpriteFrame* spriteFrame) {
    return dailies::createWith<Sprite>([&](Sprite& sprite) { return sprite.initWithSpriteFrame(spriteFrame); });
}

Sprite* Sprite::createWithSpriteFrameName(const std::string& spriteFrameName) {
    return dailies::createWith<Sprite>([&](Sprite& sprite) { return sprite.initWithSpriteFrameName(spriteFrameName); });
}

bool Sprite::init() { return initWithTexture(nullptr, Rect::ZERO); }

bool Sprite::initWithTexture(Texture2D* texture) { return initWithTexture(texture, wholeOf(texture), false); }

bool Sprite::initWithTexture(Texture2D* texture, const Rect& rect) { return initWithTexture(texture, rect, false); }

bool Sprite::initWithTexture(Texture2D* texture, const Rect& rect, bool rotated) {
    if (!Node::init()) return false;
    _flippedX = _flippedY = false;
    setAnchorPoint(Vec2::ANCHOR_MIDDLE);
    setTexture(texture);
    setTextureRect(rect, rotated, rect.size);
    Sprite::updateColor();
    return true;
}

Texture2D* Sprite::loadFile(const std::string& filename) {
    _fileName = filename;
    _fileType = 0;
    return TextureCache::getInstance()->addImage(filename);
}

bool Sprite::initWithFile(const std::string& filename) {
    Texture2D* texture = loadFile(filename);
    return texture != nullptr && initWithTexture(texture, wholeOf(texture));
}

bool Sprite::initWithFile(const std::string& filename, const Rect& rect) {
    Texture2D* texture = loadFile(filename);
    return texture != nullptr && initWithTexture(texture, rect);
}

bool Sprite::initWithSpriteFrame(SpriteFrame* spriteFrame) {
    if (spriteFrame == nullptr) return false;
    if (!initWithTexture(spriteFrame->getTexture(), spriteFrame->getRect(), spriteFrame->isRotated())) return false;
    setSpriteFrame(spriteFrame);
    return true;
}

bool Sprite::initWithSpriteFrameName(const std::string& spriteFrameName) {
    _fileName = spriteFrameName;
    _fileType = 1;
    return !spriteFrameName.empty() && initWithSpriteFrame(frameOrProblem(spriteFrameName));
}

bool Sprite::initWithPolygon(const PolygonInfo& info) {
    if (!Sprite::initWithFile(info.getFilename())) return false;
    Node::setContentSize(info.getRect().size / CC_CONTENT_SCALE_FACTOR());
    setPolygonInfo(info);
    return true;
}

void Sprite::setTexture(Texture2D* texture) {
    dailies::noteSet(*this, "texture");
    if (texture == nullptr) texture = &TextureCache::getInstance()->white();
    texture->retain();
    CC_SAFE_RELEASE(_texture);
    _texture = texture;
    updateBlendFunc();
}

void Sprite::setTexture(const std::string& filename) {
    dailies::noteSet(*this, "texture");
    Texture2D* texture = TextureCache::getInstance()->addImage(filename);
    setTexture(texture);
    _unflippedOffsetPositionFromCenter = Vec2::ZERO;
    setTextureRect(wholeOf(texture));
}

void Sprite::updateBlendFunc() {
    const bool premultiplied = _texture != nullptr && _texture->hasPremultipliedAlpha();
    _blendFunc = premultiplied ? BlendFunc::ALPHA_PREMULTIPLIED : BlendFunc::ALPHA_NON_PREMULTIPLIED;
    setOpacityModifyRGB(premultiplied);
}

void Sprite::setTextureRect(const Rect& rect) {
    dailies::noteSet(*this, "textureRect");
    setTextureRect(rect, false, rect.size);
}

void Sprite::setTextureRect(const Rect& rect, bool rotated, const Size& untrimmedSize) {
    dailies::noteSet(*this, "textureRect");
    _rectRotated = rotated;
    _originalContentSize = untrimmedSize;
    Node::setContentSize(untrimmedSize);
    setVertexRect(rect);
    updatePoly();
}

void Sprite::setSpriteFrame(SpriteFrame* spriteFrame) {
    if (spriteFrame == nullptr) return;
    spriteFrame->retain();
    CC_SAFE_RELEASE(_spriteFrame);
    _spriteFrame = spriteFrame;

    if (Texture2D* texture = spriteFrame->getTexture(); texture != _texture) setTexture(texture);
    if (_renderMode == RenderMode::POLYGON) _renderMode = RenderMode::QUAD;
    _unflippedOffsetPositionFromCenter = spriteFrame->getOffset();
    setTextureRect(spriteFrame->getRect(), spriteFrame->isRotated(), spriteFrame->getOriginalSize());
    if (spriteFrame->hasPolygonInfo()) setPolygonInfo(spriteFrame->getPolygonInfo());
    if (spriteFrame->hasAnchorPoint()) setAnchorPoint(spriteFrame->getAnchorPoint());
    if (spriteFrame->hasCenterRect()) setCenterRect(spriteFrame->getCenterRect());
}

void Sprite::setSpriteFrame(const std::string& spriteFrameName) {
    if (!spriteFrameName.empty()) setSpriteFrame(frameOrProblem(spriteFrameName));
}

SpriteFrame* Sprite::getSpriteFrame() const {
    if (_spriteFrame != nullptr) return _spriteFrame;
    return SpriteFrame::createWithTexture(_texture, CC_RECT_POINTS_TO_PIXELS(_rect), _rectRotated,
                                          CC_POINT_POINTS_TO_PIXELS(_unflippedOffsetPositionFromCenter),
                                          CC_SIZE_POINTS_TO_PIXELS(_originalContentSize));
}

bool Sprite::isFrameDisplayed(SpriteFrame* frame) const {
    return frame->getRect().equals(_rect) && frame->getTexture() == _texture &&
           frame->getOffset().equals(_unflippedOffsetPositionFromCenter);
}

void Sprite::setDisplayFrameWithAnimationName(const std::string& animationName, ssize_t frameIndex) {
    const Animation* animation = AnimationCache::getInstance()->getAnimation(animationName);
    if (animation != nullptr && frameIndex >= 0 && frameIndex < animation->getFrames().size())
        setSpriteFrame(animation->getFrames().at(frameIndex)->getSpriteFrame());
    else
        dailies::reportProblem(
            {{}, fmt::format("no animation {} with a frame {}", dailies::quote(animationName), frameIndex)});
}

void Sprite::setCenterRect(const Rect& rect) {
    const auto [width, height] = _rect.size;
    if (width == 0 || height == 0) return;
    setCenterRectNormalized(
        {rect.origin.x / width, rect.origin.y / height, rect.size.width / width, rect.size.height / height});
}

Rect Sprite::getCenterRect() const {
    const auto [origin, size] = getCenterRectNormalized();
    const auto [width, height] = _rect.size;
    return {origin.x * width, origin.y * height, size.width * width, size.height * height};
}

void Sprite::setCenterRectNormalized(const Rect& rect) {
    dailies::noteSet(*this, "centerRectNormalized");
    if (_renderMode == RenderMode::POLYGON || rect.equals(Sprite::getCenterRectNormalized())) return;
    mesh().centre = rect;
    _renderMode = rect.equals(kWholePicture) ? RenderMode::QUAD : RenderMode::SLICE9;
    updatePoly();
}

Rect Sprite::getCenterRectNormalized() const {
    return _renderMode == RenderMode::SLICE9 ? _mesh->centre : kWholePicture;
}

void Sprite::setPolygonInfo(const PolygonInfo& info) {
    dailies::noteSet(*this, "autoPolygon");
    mesh().unflipped = info;
    _renderMode = RenderMode::POLYGON;
    updatePoly();
}

void Sprite::setContentSize(const Size& size) {
    Node::setContentSize(size);
    updatePoly();
}

void Sprite::setStretchEnabled(bool enabled) {
    dailies::noteSet(*this, "stretchEnabled");
    if (std::exchange(_stretchEnabled, enabled) != enabled) updatePoly();
}

void Sprite::setFlippedX(bool flippedX) {
    dailies::noteSet(*this, "flippedX");
    if (std::exchange(_flippedX, flippedX) != flippedX) updatePoly();
}

void Sprite::setFlippedY(bool flippedY) {
    dailies::noteSet(*this, "flippedY");
    if (std::exchange(_flippedY, flippedY) != flippedY) updatePoly();
}

void Sprite::setOpacityModifyRGB(bool modify) {
    if (std::exchange(_opacityModifyRGB, modify) != modify) updateColor();
}

void Sprite::setGrey(bool grey) {
    _trianglesCommand.setEffect(grey ? dailies::raster::Effect::Grey : dailies::raster::Effect::None);
}

void Sprite::setBatchNode(SpriteBatchNode* batchNode) {
    _batchNode = batchNode;
    for (Node* child : _children) SpriteBatchNode::claim(child, batchNode);
}

void Sprite::addChild(Node* child, int localZOrder, int tag) {
    if (_batchNode != nullptr) SpriteBatchNode::claimOrphan(child, _batchNode);
    Node::addChild(child, localZOrder, tag);
}

void Sprite::addChild(Node* child, int localZOrder, const std::string& name) {
    if (_batchNode != nullptr) SpriteBatchNode::claimOrphan(child, _batchNode);
    Node::addChild(child, localZOrder, name);
}

void Sprite::setParent(Node* parent) {
    Node::setParent(parent);
    if (_batchNode != nullptr && parent == nullptr) setBatchNode(nullptr);
}

TextureAtlas* Sprite::getTextureAtlas() const {
    return _batchNode != nullptr ? _batchNode->getTextureAtlas() : nullptr;
}

std::string Sprite::getDescription() const {
    return fmt::format("<Sprite | Tag = {}, TextureID = {}>", _tag, _texture ? _texture->getName() : 0);
}

Sprite::Mesh& Sprite::mesh() const {
    if (!_mesh) _mesh = std::make_unique<Mesh>();
    return *_mesh;
}

void Sprite::updateColor() {
    const Color4B straight(_displayedColor, _displayedOpacity);
    const Color4B color = _opacityModifyRGB ? dailies::premultiplied(straight) : straight;
    _quad.tl.colors = _quad.bl.colors = _quad.tr.colors = _quad.br.colors = color;
    if (_renderMode == RenderMode::QUAD) return;
    const auto& triangles = _polyInfo.triangles;
    for (V3F_C4B_T2F& vertex : std::span(triangles.verts, triangles.vertCount)) vertex.colors = color;
}

void Sprite::updatePoly() {
    if (_texture == nullptr) return;
    setVertexCoords(_rect, &_quad);
    setTextureCoords(_rect, &_quad);
    if (_renderMode == RenderMode::QUAD) _polyInfo.setQuad(&_quad);
    if (_renderMode == RenderMode::SLICE9) layOutSlices();
    if (_renderMode == RenderMode::POLYGON) layOutPolygon();
    if (_mesh) dailies::repoint(_trianglesCommand, drawnTriangles());
}

TrianglesCommand::Triangles Sprite::drawnTriangles() {
    return _polyInfo.triangles.verts == &_quad.tl && _polyInfo.triangles.indexCount == 6 ? quadTriangles()
                                                                                         : _polyInfo.triangles;
}

Tex2F Sprite::texCoordAt(const Rect& rect, Vec2 unit) const {
    const auto [width, height] = rect.size;
    const Vec2 within =
        _rectRotated ? Vec2(unit.y * height, unit.x * width) : Vec2(unit.x * width, (1 - unit.y) * height);
    const Vec2 texel = (rect.origin + within) * CC_CONTENT_SCALE_FACTOR();
    const Size& image = _texture->getContentSizeInPixels();
    return {texel.x / image.width, texel.y / image.height};
}

void Sprite::setTextureCoords(const Rect& rect, V3F_C4B_T2F_Quad* quad) {
    if (_texture == nullptr) return;
    forEachCorner(*quad, [&](V3F_C4B_T2F& corner, float x, float y) {
        corner.texCoords = texCoordAt(rect, {_flippedX ? 1 - x : x, _flippedY ? 1 - y : y});
    });
}

void Sprite::setVertexCoords(const Rect& rect, V3F_C4B_T2F_Quad* quad) {
    const Vec2 offset(_flippedX ? -_unflippedOffsetPositionFromCenter.x : _unflippedOffsetPositionFromCenter.x,
                      _flippedY ? -_unflippedOffsetPositionFromCenter.y : _unflippedOffsetPositionFromCenter.y);
    _offsetPosition = offset + Vec2(_originalContentSize - _rect.size) / 2;

    Vec2 size = rect.size, centring;
    if (_renderMode == RenderMode::QUAD && _stretchEnabled) {
        const auto factor = [](float wanted, float natural) {
            return natural == 0 ? 1 : std::max(0.0f, wanted / natural);
        };
        const Vec2 stretch(factor(_contentSize.width, _originalContentSize.width),
                           factor(_contentSize.height, _originalContentSize.height));
        _offsetPosition.scale(stretch);
        size.scale(stretch);
    } else if (_renderMode == RenderMode::QUAD) {
        centring = Vec2(_contentSize - _originalContentSize) / 2;
    }

    const Vec2 origin = _offsetPosition + centring;
    forEachCorner(*quad, [&](V3F_C4B_T2F& corner, float x, float y) {
        corner.vertices = {origin.x + x * size.x, origin.y + y * size.y, 0};
    });
}

void Sprite::cutQuadFrom(const Texture2D& sheet) {
    if (_texture == nullptr) return;
    setTextureCoords(_rect, &_quad);
    const Size &own = _texture->getContentSizeInPixels(), &other = sheet.getContentSizeInPixels();
    for (V3F_C4B_T2F* corner : {&_quad.tl, &_quad.bl, &_quad.tr, &_quad.br})
        corner->texCoords = {corner->texCoords.u * own.width / other.width,
                             corner->texCoords.v * own.height / other.height};
}

void Sprite::layOutSlices() {
    const Rect& centre = _mesh->centre;
    const Size trimmed = _originalContentSize - _rect.size;
    const Cuts across =
        cutAxis(centre.getMinX(), centre.getMaxX(), _rect.size.width, _contentSize.width, trimmed.width, _flippedX);
    const Cuts up = cutAxis(1 - centre.getMaxY(), 1 - centre.getMinY(), _rect.size.height, _contentSize.height,
                            trimmed.height, _flippedY);

    std::vector<V3F_C4B_T2F> vertices;
    for (size_t y = 0; y < 4; ++y) {
        for (size_t x = 0; x < 4; ++x) {
            vertices.push_back({{_offsetPosition.x + across.inNode[x], _offsetPosition.y + up.inNode[y], 0},
                                _quad.tl.colors,
                                texCoordAt(_rect, {across.inPicture[x], up.inPicture[y]})});
        }
    }
    _polyInfo = PolygonInfo(std::move(vertices), sliceIndices());
}

void Sprite::layOutPolygon() {
    _polyInfo = _mesh->unflipped;
    const auto& triangles = _polyInfo.triangles;
    for (V3F_C4B_T2F& vertex : std::span(triangles.verts, triangles.vertCount)) {
        if (_flippedX) vertex.vertices.x = _contentSize.width - vertex.vertices.x;
        if (_flippedY) vertex.vertices.y = _contentSize.height - vertex.vertices.y;
        vertex.colors = _quad.tl.colors;
    }
}

void Sprite::draw(Renderer* renderer, const Mat4& transform, uint32_t flags) {
    if (_texture == nullptr) return;
    _insideBounds = renderer->checkVisibility(transform, _contentSize);
    if (!_insideBounds) return;
    _trianglesCommand.init(_globalZOrder, _texture, _blendFunc, drawnTriangles(), transform, flags);
    _trianglesCommand.setShader(shader());
    renderer->addCommand(&_trianglesCommand);
}

void Sprite::setBlendFunc(const BlendFunc& blendFunc) {
    dailies::noteSet(*this, "blendFunc");
    _blendFunc = blendFunc;
}

}  // namespace cocos2d
