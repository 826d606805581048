// Tile maps in scene files.
#include <fmt/core.h>

#include <span>

#include "dailies/app/scene_file/internal/classes.h"
#include "dailies/nodes/maps/tiled_map_view.h"
#include "dailies/nodes/maps/tmx_tiled_map.h"

namespace dailies::app {
namespace {

template <class Map, class GetFile>
ClassBuilder<Map> addMap(ClassTable& nodes, std::string_view name, GetFile getFile) {
    return nodes.add<Map, cocos2d::Node>(name)
        .create(&Map::create, Argument<AssetName>("file"))
        .template property<std::string>("file", getFile);
}

/// An FNV-1a digest of the gids, so that a trace shows when tiles were edited.
std::string tileDigest(TileLayerBase& layer) {
    uint32_t digest = 0x811c9dc5;
    for (const uint32_t gid : std::span(layer.getTiles(), layer.cellCount())) {
        for (int shift = 0; shift < 32; shift += 8) digest = (digest ^ (gid >> shift & 0xff)) * 0x01000193;
    }
    return fmt::format("{:08x}", digest);
}

template <class Layer>
void addTileLayer(ClassTable& nodes, std::string_view name) {
    nodes.add<Layer, cocos2d::Node>(name)
        .template property<std::string>("layerName", &Layer::getLayerName)
        .template property<std::string>("tiles", tileDigest)
        .template property<std::string>(
            "texture", [](Layer& layer) { return layer.getTileSet() ? layer.getTileSet()->_originSourceImage : ""; });
}

}  // namespace

void addMapClasses(ClassTable& nodes) {
    addMap<cocos2d::TMXTiledMap>(nodes, "TMXTiledMap", &TiledMapBase::getResourceFile);
    addMap<cocos2d::experimental::TMXTiledMap>(nodes, "FastTMXTiledMap", &TiledMapBase::getResourceFile);
    addMap<TiledMapView>(nodes, "TiledMapView", &TiledMapView::getFile);
    addTileLayer<cocos2d::TMXLayer>(nodes, "TMXLayer");
    addTileLayer<cocos2d::experimental::TMXLayer>(nodes, "FastTMXLayer");
}

}  // namespace dailies::app
