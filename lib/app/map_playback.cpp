// A tile map by itself, as Tiled shows it: at its own size, or else fitted to the one asked for.
#include <fmt/core.h>

#include <algorithm>

#include "dailies/app/internal/director_playback.h"
#include "dailies/base/limits.h"
#include "dailies/base/ref_ptr.h"
#include "dailies/nodes/maps/tiled_map_view.h"
#include "dailies/scene/director.h"
#include "dailies/scene/scene.h"

namespace dailies::app {
namespace {

PixelSize ownSizeOf(const cocos2d::Size& picture, const std::string& path) {
    if (std::max(picture.width, picture.height) > limits::kImageSide ||
        picture.width * picture.height > limits::kImagePixels)
        throw InputError(
            {path}, fmt::format("the map is {} by {} pixels, too large for one picture; --size WxH scales it to fit",
                                picture.width, picture.height));
    return {static_cast<int>(picture.width), static_cast<int>(picture.height)};
}

void fitInMiddle(cocos2d::Node& node, const cocos2d::Size& room) {
    const cocos2d::Size& size = node.getContentSize();
    node.setScale(std::min(room.width / size.width, room.height / size.height));
    const cocos2d::Size spare = room - size * node.getScale();
    node.setPosition(std::trunc(spare.width / 2), std::trunc(spare.height / 2));
}

}  // namespace

std::unique_ptr<Playback> openTileMap(const std::string& path, const SceneOptions& options) {
    const auto view = newRef<TiledMapView>();
    view->load(nameOnSearchPath(path));
    auto playback = std::make_unique<DirectorPlayback>(
        options, options.size ? *options.size : ownSizeOf(view->getContentSize(), path));

    cocos2d::Director& director = *cocos2d::Director::getInstance();
    director.setProjection(cocos2d::Director::Projection::_2D);
    director.setClearColor(cocos2d::Color4F(view->backgroundColor().value_or(cocos2d::Color4B::BLACK)));
    auto* scene = cocos2d::Scene::create();
    fitInMiddle(*view, scene->getContentSize());
    scene->addChild(view, 0, "map");
    director.runWithScene(scene);
    return playback;
}

}  // namespace dailies::app
