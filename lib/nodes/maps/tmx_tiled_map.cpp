#include "dailies/nodes/maps/tmx_tiled_map.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "dailies/actions/shared/factory.h"
#include "dailies/nodes/support/shared/value_at.h"

namespace dailies {

bool TiledMapBase::initWithTMXFile(const std::string& tmxFile) {
    _tmxFile = tmxFile;
    cocos2d::TMXMapInfo info;
    return info.initWithTMXFile(tmxFile) && buildWithMapInfo(&info);
}

bool TiledMapBase::initWithXML(const std::string& tmxString, const std::string& resourcePath) {
    cocos2d::TMXMapInfo info;
    return info.initWithXML(tmxString, resourcePath) && buildWithMapInfo(&info);
}

cocos2d::TMXTilesetInfo* TiledMapBase::tilesetForLayer(cocos2d::TMXLayerInfo* layerInfo, cocos2d::TMXMapInfo* mapInfo) {
    if (!layerInfo->_tiles) return nullptr;
    const size_t count =
        static_cast<size_t>(layerInfo->_layerSize.width) * static_cast<size_t>(layerInfo->_layerSize.height);
    int highest = 0;
    for (const uint32_t gid : std::span(layerInfo->_tiles, count))
        highest = std::max(highest, static_cast<int>(gid & cocos2d::kTMXFlippedMask));
    cocos2d::TMXTilesetInfo* last = nullptr;
    for (cocos2d::TMXTilesetInfo* tileset : mapInfo->getTilesets()) {
        if (highest != 0 && tileset->_firstGid <= highest) last = tileset;
    }
    return last;
}

bool TiledMapBase::buildWithMapInfo(cocos2d::TMXMapInfo* mapInfo) {
    _mapSize = mapInfo->getMapSize();
    _tileSize = mapInfo->getTileSize();
    _mapOrientation = mapInfo->getOrientation();
    _objectGroups = mapInfo->getObjectGroups();
    _properties = mapInfo->getProperties();
    _tileProperties = mapInfo->getTileProperties();

    cocos2d::Size size;
    _tmxLayerNum = 0;
    for (cocos2d::TMXLayerInfo* layerInfo : mapInfo->getLayers()) {
        if (!layerInfo->_visible) continue;
        const int index = _tmxLayerNum++;
        cocos2d::TMXTilesetInfo* tileset = tilesetForLayer(layerInfo, mapInfo);
        if (!tileset) continue;
        Node* layer = makeLayer(tileset, layerInfo, mapInfo);
        if (!layer) return false;
        addChild(layer, index, index);
        size = {std::max(size.width, layer->getContentSize().width),
                std::max(size.height, layer->getContentSize().height)};
    }
    setContentSize(size);
    return true;
}

cocos2d::TMXObjectGroup* TiledMapBase::getObjectGroup(const std::string& groupName) const {
    const auto found = std::ranges::find(_objectGroups, groupName, &cocos2d::TMXObjectGroup::getGroupName);
    return found != _objectGroups.end() ? *found : nullptr;
}

cocos2d::Value TiledMapBase::getProperty(const std::string& propertyName) const {
    return valueAt(_properties, propertyName);
}

cocos2d::Value TiledMapBase::getPropertiesForGID(int gid) const { return valueAt(_tileProperties, gid); }

bool TiledMapBase::getPropertiesForGID(int gid, cocos2d::Value** value) {
    const auto found = _tileProperties.find(gid);
    if (found != _tileProperties.end()) *value = &found->second;
    return found != _tileProperties.end();
}

void TiledMapBase::setProperties(const cocos2d::ValueMap& properties) { _properties = properties; }

void TiledMapBase::setObjectGroups(const cocos2d::Vector<cocos2d::TMXObjectGroup*>& groups) { _objectGroups = groups; }

template <class Map, class Layer>
Map* TiledMapOf<Map, Layer>::create(const std::string& tmxFile) {
    return createWith<Map>([&](Map& map) { return map.initWithTMXFile(tmxFile); });
}

template <class Map, class Layer>
Map* TiledMapOf<Map, Layer>::createWithXML(const std::string& tmxString, const std::string& resourcePath) {
    return createWith<Map>([&](Map& map) { return map.initWithXML(tmxString, resourcePath); });
}

template <class Map, class Layer>
Layer* TiledMapOf<Map, Layer>::getLayer(const std::string& layerName) const {
    for (Node* child : getChildren()) {
        if (auto* layer = dynamic_cast<Layer*>(child); layer && layer->getLayerName() == layerName) return layer;
    }
    return nullptr;
}

template <class Map, class Layer>
cocos2d::Node* TiledMapOf<Map, Layer>::makeLayer(cocos2d::TMXTilesetInfo* tileset, cocos2d::TMXLayerInfo* layer,
                                                 cocos2d::TMXMapInfo* map) {
    return Layer::create(tileset, layer, map);
}

template class TiledMapOf<cocos2d::TMXTiledMap, cocos2d::TMXLayer>;
template class TiledMapOf<cocos2d::experimental::TMXTiledMap, cocos2d::experimental::TMXLayer>;

}  // namespace dailies

namespace cocos2d {

void TMXTiledMap::setTileAnimEnabled(bool enabled) {
    for (Node* child : _children) {
        const auto* layer = dynamic_cast<TMXLayer*>(child);
        if (TMXTileAnimManager* animations = layer ? layer->getTileAnimManager() : nullptr)
            enabled ? animations->startAll() : animations->stopAll();
    }
}

std::string TMXTiledMap::getDescription() const {
    return fmt::format("<TMXTiledMap | Tag = {}, Layers = {}", _tag, _children.size());
}

std::string experimental::TMXTiledMap::getDescription() const {
    return fmt::format("<FastTMXTiledMap | Tag = {}, Layers = {}", _tag, _children.size());
}

}  // namespace cocos2d
