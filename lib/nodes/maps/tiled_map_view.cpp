#include "dailies/nodes/maps/tiled_map_view.h"

#include <fmt/format.h>

#include "dailies/actions/shared/factory.h"
#include "dailies/base/context.h"
#include "dailies/base/problems.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/engine/file_utils.h"
#include "dailies/nodes/maps/internal/tiled_layers.h"
#include "dailies/nodes/maps/internal/tiled_layout.h"

namespace dailies {
namespace {

namespace tmx = formats::tmx;

cocos2d::Color4B toColor4B(raster::Rgba8 color) { return {color.r, color.g, color.b, color.a}; }

void cascadeFrom(cocos2d::Node& node) {
    node.setCascadeColorEnabled(true);
    node.setCascadeOpacityEnabled(true);
}

/// What a group hands down to its members.
struct LayerScope {
    cocos2d::Node* node = nullptr;  ///< Null if it is hidden.
    cocos2d::Vec2 offset;           ///< From the picture's lower left corner.
    cocos2d::Color4F tint = cocos2d::Color4F::WHITE;
    float opacity = 1;
};

cocos2d::Node* showLayer(const tiled::LayerSource& source) {
    if (std::holds_alternative<tmx::TileLayer>(source.layer.content)) return showTiles(source);
    if (std::holds_alternative<tmx::ObjectLayer>(source.layer.content)) return showObjects(source);
    if (std::holds_alternative<tmx::ImageLayer>(source.layer.content)) return showImage(source);
    return cocos2d::Node::create();
}

LayerScope addLayer(const tmx::Layer& layer, const LayerScope& outer, const std::shared_ptr<TileCatalog>& catalog,
                    const cocos2d::Size& picture) {
    if (!layer.visible || !outer.node) return {};
    if (layer.blendMode != "normal")
        service<Problems>().notice(layer.location,
                                   fmt::format("the blend mode {} is left out", quote(layer.blendMode)));
    LayerScope scope{.offset = outer.offset + cocos2d::Vec2(layer.offset.x, -layer.offset.y),
                     .tint = outer.tint * cocos2d::Color4F(toColor4B(layer.tint)),
                     .opacity = outer.opacity * layer.opacity};
    const cocos2d::Vec2 position = tiled::nearestPixel(scope.offset);
    scope.node = showLayer({catalog, layer, scope.tint, scope.opacity, {-position, picture}});
    scope.node->setName(layer.name);
    if (!std::holds_alternative<tmx::GroupLayer>(layer.content)) scope.node->setPosition(position);
    cascadeFrom(*scope.node);
    outer.node->addChild(scope.node);
    return scope;
}

}  // namespace

TiledMapView* TiledMapView::create(const std::string& file) {
    return createWith<TiledMapView>([&](TiledMapView& view) { return attempt([&] { view.load(file); }); });
}

void TiledMapView::load(const std::string& file) {
    _file = file;
    cascadeFrom(*this);
    _catalog = std::make_shared<TileCatalog>(tmx::readMap(findAsset(file)));
    const tmx::Map& map = _catalog->map();
    if (map.background) _backgroundColor = toColor4B(*map.background);
    const cocos2d::Rect picture = tiled::pictureOf(map);
    setContentSize(picture.size);

    const LayerScope whole{.node = this, .offset = -picture.origin};
    std::vector<LayerScope> scopes;
    for (const tmx::Layer& layer : map.layers)
        scopes.push_back(addLayer(layer, layer.group ? scopes[*layer.group] : whole, _catalog, picture.size));
    _catalog->finishLoading();
    if (_catalog->isAnimated()) scheduleUpdate();
}

void TiledMapView::update(float delta) {
    if (_catalog) _catalog->advance(delta);
    Node::update(delta);
}

}  // namespace dailies
