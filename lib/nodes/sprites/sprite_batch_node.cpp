#include "dailies/nodes/sprites/sprite_batch_node.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include "dailies/actions/shared/factory.h"
#include "dailies/base/problems.h"
#include "dailies/render/recorder.h"
#include "dailies/render/renderer.h"
#include "dailies/render/shared/origins.h"
#include "dailies/render/texture/texture_cache.h"

namespace cocos2d {
namespace {

/// Calls `onChild` for each child of `node` in drawing order, and `onSelf` at the node's own place among them.
template <class OnChild, class OnSelf>
void inDrawingOrder(const Node& node, OnChild onChild, OnSelf onSelf) {
    const auto& children = node.getChildren();
    const auto front = std::ranges::find_if(children, [](const Node* child) { return child->getLocalZOrder() >= 0; });
    std::for_each(children.begin(), front, onChild);
    onSelf();
    std::for_each(front, children.end(), onChild);
}

void collectSprites(Node* node, std::vector<Sprite*>& sprites) {
    inDrawingOrder(
        *node, [&](Node* child) { collectSprites(child, sprites); },
        [&] {
            if (auto* sprite = dynamic_cast<Sprite*>(node)) sprites.push_back(sprite);
        });
}

std::vector<Sprite*> spritesOf(Sprite* root) {
    std::vector<Sprite*> sprites;
    collectSprites(root, sprites);
    return sprites;
}

/// Quicker than a dynamic_cast where the class is Sprite itself.
Sprite* asSprite(Node& node) {
    return typeid(node) == typeid(Sprite) ? static_cast<Sprite*>(&node) : dynamic_cast<Sprite*>(&node);
}

Mat4 flatTransform(const Node& node, const AffineTransform& toBatch) {
    Mat4 flat;
    CGAffineToGL(toBatch, flat.m);
    flat.m[14] = node.getPositionZ();
    return flat;
}

/// In the batch's space. That of a hidden sprite is empty.
void collectQuads(Node& node, const AffineTransform& parentToBatch, bool shown, std::vector<V3F_C4B_T2F_Quad>& quads) {
    const Sprite* sprite = asSprite(node);
    if (sprite == nullptr) return;
    const AffineTransform toBatch = AffineTransformConcat(node.getNodeToParentAffineTransform(), parentToBatch);
    shown = shown && node.isVisible();
    node.sortAllChildren();
    inDrawingOrder(
        node, [&](Node* child) { collectQuads(*child, toBatch, shown, quads); },
        [&] {
            V3F_C4B_T2F_Quad& quad = quads.emplace_back(shown ? sprite->getQuad() : V3F_C4B_T2F_Quad());
            const Mat4 flat = flatTransform(node, toBatch);
            for (V3F_C4B_T2F* corner : {&quad.tl, &quad.bl, &quad.tr, &quad.br}) flat.transformPoint(&corner->vertices);
        });
}

}  // namespace

struct SpriteBatchNode::Walk {
    Renderer& renderer;
    const Mat4& batchToWorld;
    uint32_t flags;
    dailies::Shader shader;
};

SpriteBatchNode* SpriteBatchNode::create(const std::string& fileImage, ssize_t capacity) {
    return dailies::createWith<SpriteBatchNode>([&](auto& batch) { return batch.initWithFile(fileImage, capacity); });
}

SpriteBatchNode* SpriteBatchNode::createWithTexture(Texture2D* texture, ssize_t capacity) {
    return dailies::createWith<SpriteBatchNode>(
        [&](auto& batch) { return texture != nullptr && batch.initWithTexture(texture, capacity); });
}

bool SpriteBatchNode::initWithFile(const std::string& fileImage, ssize_t capacity) {
    Texture2D* texture = TextureCache::getInstance()->addImage(fileImage);
    return texture != nullptr && initWithTexture(texture, capacity);
}

bool SpriteBatchNode::initWithTexture(Texture2D* texture, ssize_t /*capacity*/) {
    SpriteBatchNode::setTexture(texture);
    return true;
}

SpriteBatchNode::~SpriteBatchNode() {
    for (Node* child : _children) claim(child, nullptr);
}

void SpriteBatchNode::claim(Node* node, SpriteBatchNode* batch) {
    if (Sprite* sprite = asSprite(*node)) sprite->setBatchNode(batch);
}

// Node::addChild refuses any other.
void SpriteBatchNode::claimOrphan(Node* node, SpriteBatchNode* batch) {
    if (node != nullptr && node->getParent() == nullptr) claim(node, batch);
}

void SpriteBatchNode::addChild(Node* child, int localZOrder, int tag) {
    claimOrphan(child, this);
    Node::addChild(child, localZOrder, tag);
}

void SpriteBatchNode::addChild(Node* child, int localZOrder, const std::string& name) {
    claimOrphan(child, this);
    Node::addChild(child, localZOrder, name);
}

ssize_t SpriteBatchNode::lowestAtlasIndexInChild(Sprite* sprite) { return spritesOf(sprite).front()->getAtlasIndex(); }
ssize_t SpriteBatchNode::highestAtlasIndexInChild(Sprite* sprite) { return spritesOf(sprite).back()->getAtlasIndex(); }

void SpriteBatchNode::setTexture(Texture2D* texture) {
    dailies::noteSet(*this, "texture");
    _texture = texture != nullptr ? texture : &TextureCache::getInstance()->white();
    _blendFunc =
        _texture->hasPremultipliedAlpha() ? BlendFunc::ALPHA_PREMULTIPLIED : BlendFunc::ALPHA_NON_PREMULTIPLIED;
}

const std::vector<Sprite*>& SpriteBatchNode::getDescendants() const {
    _descendants.clear();
    for (Node* child : _children) collectSprites(child, _descendants);
    return _descendants;
}

void SpriteBatchNode::removeChildAtIndex(ssize_t index, bool cleanup) {
    const auto& sprites = getDescendants();
    if (index >= 0 && index < std::ssize(sprites)) removeChild(sprites[index], cleanup);
}

TextureAtlas* SpriteBatchNode::getTextureAtlas() {
    if (!_atlas) _atlas = TextureAtlas::createWithTexture(_texture, DEFAULT_CAPACITY);
    if (_atlas) refreshAtlas();
    return _atlas;
}

void SpriteBatchNode::setTextureAtlas(TextureAtlas* atlas) {
    _atlas = atlas;
    _writtenQuads.clear();
    if (atlas != nullptr && atlas->getTexture() != nullptr) _texture = atlas->getTexture();
}

void SpriteBatchNode::refreshAtlas() {
    _atlas->setTexture(_texture);
    if (_children.empty() && _writtenQuads.empty()) return;
    std::vector<V3F_C4B_T2F_Quad> quads;
    sortAllChildren();
    for (Node* child : _children) collectQuads(*child, AffineTransform::IDENTITY, true, quads);
    const ssize_t count = std::ssize(quads);
    if (count > _atlas->getCapacity() && !_atlas->resizeCapacity(count + count / 3)) return setTextureAtlas(nullptr);
    _atlas->removeAllQuads();
    _atlas->increaseTotalQuadsWith(count);
    for (ssize_t i = 0; i < count; ++i) {
        // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): any change of the bits counts.
        if (i >= std::ssize(_writtenQuads) || std::memcmp(&quads[i], &_writtenQuads[i], sizeof quads[i]) != 0)
            _atlas->updateQuad(&quads[i], i);
    }
    _writtenQuads = std::move(quads);
}

void SpriteBatchNode::draw(Renderer* renderer, const Mat4& transform, uint32_t flags) {
    _descendants.clear();
    Walk walk{*renderer, transform, flags, shader(false)};
    if (_atlas || walk.shader.isCompiled()) getTextureAtlas();
    if (_children.empty() && (!_atlas || _atlas->getTotalQuads() == 0)) return;
    _fence.init(_globalZOrder, transform, flags);
    renderer->addCommand(&_fence);
    if (_children.empty()) {
        _atlasCommand.init(_globalZOrder, _texture, _blendFunc, _atlas->getQuads(), _atlas->getTotalQuads(), transform,
                           flags);
        _atlasCommand.setShader(walk.shader);
        renderer->addCommand(&_atlasCommand);
    }
    for (Node* child : _children) drawSubtree(*child, AffineTransform::IDENTITY, true, walk);
    renderer->addCommand(&_fence);
}

void SpriteBatchNode::drawSubtree(Node& node, const AffineTransform& parentToBatch, bool shown, Walk& walk) {
    Sprite* sprite = asSprite(node);
    if (sprite == nullptr)
        return dailies::reportProblem({{}, "a SpriteBatchNode draws only Sprites, not " + node.getDescription()});

    const dailies::Recorder::VisitScope scope(walk.renderer.recorder(), node, node.getNodeId());
    const AffineTransform toBatch = AffineTransformConcat(node.getNodeToParentAffineTransform(), parentToBatch);
    shown = shown && node.isVisible();
    const auto drawSelf = [&] {
        sprite->_atlasIndex = static_cast<int>(_descendants.size());
        _descendants.push_back(sprite);
        if (!shown) return;
        if (sprite->_texture != _texture) sprite->cutQuadFrom(*_texture);
        const Mat4 toWorld = walk.batchToWorld * flatTransform(node, toBatch);
        if (dailies::Observer* tracer = walk.renderer.recorder().tracer()) tracer->drawCalled(node, toWorld);
        TrianglesCommand::Triangles triangles = sprite->quadTriangles();
        if (_atlas) triangles.verts = &_atlas->getQuads()[sprite->_atlasIndex].tl;
        sprite->_trianglesCommand.init(_globalZOrder, _texture, _blendFunc, triangles,
                                       _atlas ? walk.batchToWorld : toWorld, walk.flags);
        sprite->_trianglesCommand.setShader(walk.shader);
        walk.renderer.addCommand(&sprite->_trianglesCommand);
    };
    node.sortAllChildren();
    inDrawingOrder(
        node, [&](Node* child) { drawSubtree(*child, toBatch, shown, walk); }, drawSelf);
}

std::string SpriteBatchNode::getDescription() const { return fmt::format("<SpriteBatchNode | Tag = {}>", _tag); }

void SpriteBatchNode::setBlendFunc(const BlendFunc& blendFunc) {
    dailies::noteSet(*this, "blendFunc");
    _blendFunc = blendFunc;
}

}  // namespace cocos2d
