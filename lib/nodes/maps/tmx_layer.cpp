#include "dailies/nodes/maps/tmx_layer.h"

#include <fmt/format.h>

#include "dailies/actions/shared/factory.h"
#include "dailies/render/texture/texture_2d.h"

namespace cocos2d {

TMXLayer* TMXLayer::create(TMXTilesetInfo* tilesetInfo, TMXLayerInfo* layerInfo, TMXMapInfo* mapInfo) {
    return dailies::createWith<TMXLayer>(
        [&](TMXLayer& layer) { return layer.initWithTilesetInfo(tilesetInfo, layerInfo, mapInfo); });
}

bool TMXLayer::initWithTilesetInfo(TMXTilesetInfo* tilesetInfo, TMXLayerInfo* layerInfo, TMXMapInfo* mapInfo) {
    return initTiles(tilesetInfo, layerInfo, mapInfo) && initWithTexture(tileTexture());
}

TMXTileAnimManager& TMXLayer::animations() const {
    if (!_animations) _animations.weakAssign(new TMXTileAnimManager(const_cast<TMXLayer*>(this)));
    return *_animations;
}

void TMXLayer::removeChild(Node* child, bool cleanup) {
    forgetSprite(child);
    SpriteBatchNode::removeChild(child, cleanup);
}

void TMXLayer::removeAllChildrenWithCleanup(bool cleanup) {
    forgetSprites();
    SpriteBatchNode::removeAllChildrenWithCleanup(cleanup);
}

void TMXLayer::draw(Renderer* renderer, const Mat4& transform, uint32_t flags) {
    if (tileTexture()) drawTiles(renderer, transform, flags, *getTexture(), getBlendFunc(), shader(false));
}

std::string TMXLayer::getDescription() const {
    return fmt::format("<TMXLayer | tag = {}, size = {},{}>", _tag, _mapTileSize.width, _mapTileSize.height);
}

namespace experimental {

TMXLayer* TMXLayer::create(TMXTilesetInfo* tilesetInfo, TMXLayerInfo* layerInfo, TMXMapInfo* mapInfo) {
    return dailies::createWith<TMXLayer>(
        [&](TMXLayer& layer) { return layer.initWithTilesetInfo(tilesetInfo, layerInfo, mapInfo); });
}

void TMXLayer::removeChild(Node* child, bool cleanup) {
    forgetSprite(child);
    Node::removeChild(child, cleanup);
}

void TMXLayer::removeAllChildrenWithCleanup(bool cleanup) {
    forgetSprites();
    Node::removeAllChildrenWithCleanup(cleanup);
}

void TMXLayer::draw(Renderer* renderer, const Mat4& transform, uint32_t flags) {
    if (Texture2D* texture = tileTexture())
        drawTiles(
            renderer, transform, flags, *texture,
            texture->hasPremultipliedAlpha() ? BlendFunc::ALPHA_PREMULTIPLIED : BlendFunc::ALPHA_NON_PREMULTIPLIED,
            shader());
}

std::string TMXLayer::getDescription() const {
    return fmt::format("<FastTMXLayer | tag = {}, size = {},{}>", _tag, _mapTileSize.width, _mapTileSize.height);
}

}  // namespace experimental
}  // namespace cocos2d
