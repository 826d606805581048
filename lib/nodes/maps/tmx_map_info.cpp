#include "dailies/nodes/maps/tmx_map_info.h"

#include <algorithm>

#include "dailies/actions/shared/factory.h"
#include "dailies/base/context.h"
#include "dailies/base/problems.h"
#include "dailies/base/ref_ptr.h"
#include "dailies/formats/engine/file_utils.h"
#include "dailies/formats/tmx/map.h"
#include "dailies/render/texture/content_scale.h"

namespace cocos2d {
namespace {

namespace tmx = dailies::formats::tmx;

Size sizeOf(int width, int height) { return {static_cast<float>(width), static_cast<float>(height)}; }

ValueMap toValues(const tmx::Properties& properties) {
    ValueMap values;
    for (const auto& [name, value] : properties) values[name] = value;
    return values;
}

RefPtr<TMXTilesetInfo> describeTileset(const tmx::Tileset& tileset) {
    auto info = dailies::newRef<TMXTilesetInfo>();
    info->_name = tileset.name;
    info->_firstGid = static_cast<int>(tileset.firstGid);
    info->_tileSize = sizeOf(tileset.tileWidth, tileset.tileHeight);
    info->_spacing = tileset.spacing;
    info->_margin = tileset.margin;
    info->_tileOffset = tileset.offset;
    for (const auto& [id, tile] : tileset.tiles) {
        uint64_t end = 0;
        for (const tmx::Tile::Frame& frame : tile.animation)
            if (frame.milliseconds > 0)
                info->_animations[tileset.firstGid + id][end += frame.milliseconds] = tileset.firstGid + frame.tile;
    }
    if (tileset.image) {
        info->_sourceImage = tileset.image->path;
        info->_originSourceImage = tileset.image->source;
        info->_imageSize = sizeOf(tileset.image->width, tileset.image->height);
    }
    return info;
}

Vec2 wholePart(const Vec2& point) { return {std::trunc(point.x), std::trunc(point.y)}; }

/// The engine turns y up in the same way in every orientation, and for tile objects, which Tiled anchors lower down.
ValueMap describeObject(const tmx::Object& object, const Vec2& offset, float mapHeight) {
    const float scale = dailies::contentScale();
    const Vec2 position = wholePart(object.position) + offset, size = wholePart(object.size);
    const auto textOrNull = [](const std::string& text) { return text.empty() ? Value() : Value(text); };
    ValueMap values{{"name", textOrNull(object.name)},
                    {"type", textOrNull(object.type)},
                    {"id", object.id ? Value(std::to_string(*object.id)) : Value()},
                    {"gid", object.gid != 0 ? Value(std::to_string(object.gid)) : Value()},
                    {"x", Value(position.x / scale)},
                    {"y", Value((mapHeight - position.y - size.y) / scale)},
                    {"width", Value(size.x / scale)},
                    {"height", Value(size.y / scale)},
                    {"rotation", Value(double{object.rotation})}};
    for (const auto& [name, value] : object.properties) values[name] = value;

    ValueVector points;
    for (const Vec2& point : object.points) {
        const Vec2 whole = wholePart(point) + offset;
        const auto toInt = [](float value) { return Value(static_cast<int>(clampf(value, -1e9F, 1e9F))); };
        points.emplace_back(ValueMap{{"x", toInt(whole.x)}, {"y", toInt(whole.y)}});
    }
    if (!points.empty())
        values[object.shape == tmx::Object::Shape::Polygon ? "points" : "polylinePoints"] = std::move(points);
    return values;
}

RefPtr<TMXObjectGroup> describeObjects(const tmx::Layer& layer, const tmx::Map& map) {
    auto group = dailies::newRef<TMXObjectGroup>();
    group->setGroupName(layer.name);
    group->setPositionOffset(
        {static_cast<float>(layer.x) * map.tileWidth, static_cast<float>(layer.y) * map.tileHeight});
    group->setProperties(toValues(layer.properties));
    for (const tmx::Object& object : std::get<tmx::ObjectLayer>(layer.content).objects)
        group->getObjects().emplace_back(
            describeObject(object, group->getPositionOffset(), static_cast<float>(map.height) * map.tileHeight));
    return group;
}

}  // namespace

Rect TMXTilesetInfo::getRectForGID(uint32_t gid) const {
    const int64_t index = int64_t{gid & kTMXFlippedMask} - _firstGid;
    const Size pitch = _tileSize + sizeOf(_spacing, _spacing);
    const auto columns =
        static_cast<int64_t>(std::max(1.0F, (_imageSize.width - _margin + _spacing) / std::max(pitch.width, 1.0F)));
    const int64_t row = index / columns, column = index % columns;
    return {Vec2(column * pitch.width + _margin, row * pitch.height + _margin), _tileSize};
}

TMXMapInfo* TMXMapInfo::create(const std::string& tmxFile) {
    return dailies::createWith<TMXMapInfo>([&](TMXMapInfo& info) { return info.initWithTMXFile(tmxFile); });
}

TMXMapInfo* TMXMapInfo::createWithXML(const std::string& tmxString, const std::string& resourcePath) {
    return dailies::createWith<TMXMapInfo>([&](TMXMapInfo& info) { return info.initWithXML(tmxString, resourcePath); });
}

bool TMXMapInfo::initWithTMXFile(const std::string& tmxFile) {
    return dailies::attempt([&] {
        _TMXFileName = dailies::findAsset(tmxFile);
        describe(tmx::readMap(_TMXFileName));
    });
}

bool TMXMapInfo::initWithXML(const std::string& tmxString, const std::string& resourcePath) {
    const auto locate = [&](const std::string& name) {
        const std::string path = resourcePath.empty() ? name : resourcePath + "/" + name;
        return FileUtils::getInstance()->isFileExist(path) ? dailies::findAsset(path) : path;
    };
    return dailies::attempt([&] { describe(tmx::parseMap(tmxString, "the text of a tile map", locate)); });
}

void TMXMapInfo::describe(tmx::Map map) {
    if (map.infinite)
        throw dailies::InputError(map.location,
                                  "the map is infinite, which the engine cannot read; TiledMapView can show it");
    if (map.firstJsonFile)
        throw dailies::InputError({*map.firstJsonFile},
                                  "the engine cannot read Tiled's JSON formats; TiledMapView can show the map");
    if (map.orientation == tmx::Orientation::Oblique) {
        dailies::service<dailies::Problems>().notice(map.location,
                                                     "the engine draws an oblique map as an orthogonal one");
        map.orientation = tmx::Orientation::Orthogonal;
    }
    _orientation = static_cast<int>(map.orientation);
    _staggerAxis = map.staggersColumns ? TMXStaggerAxis_X : TMXStaggerAxis_Y;
    _staggerIndex = map.staggersEven ? TMXStaggerIndex_Even : TMXStaggerIndex_Odd;
    _hexSideLength = map.hexSideLength;
    _mapSize = sizeOf(map.width, map.height);
    _tileSize = sizeOf(map.tileWidth, map.tileHeight);
    _properties = toValues(map.properties);

    for (const tmx::Tileset& tileset : map.tilesets) {
        _tilesets.pushBack(describeTileset(tileset));
        for (const auto& [id, tile] : tileset.tiles)
            _tileProperties[static_cast<int>(tileset.firstGid + id)] = toValues(tile.properties);
    }
    for (tmx::Layer& layer : map.layers) {
        if (std::holds_alternative<tmx::ObjectLayer>(layer.content))
            _objectGroups.pushBack(describeObjects(layer, map));
        auto* tiles = std::get_if<tmx::TileLayer>(&layer.content);
        if (!tiles) continue;
        const auto info = dailies::newRef<TMXLayerInfo>();
        info->_name = layer.name;
        info->_properties = toValues(layer.properties);
        info->_layerSize = sizeOf(tiles->extent.width, tiles->extent.height);
        info->_storage = std::move(tiles->gids);
        info->_tiles = info->_storage.data();
        info->_visible = layer.visible;
        info->_opacity = static_cast<unsigned char>(255 * layer.opacity);
        info->_offset = sizeOf(layer.x, layer.y);
        _layers.pushBack(info);
    }
}

void TMXMapInfo::setProperties(const ValueMap& properties) { _properties = properties; }

void TMXLayerInfo::setProperties(ValueMap properties) { _properties = std::move(properties); }

void TMXMapInfo::setLayers(const Vector<TMXLayerInfo*>& layers) { _layers = layers; }

void TMXMapInfo::setTilesets(const Vector<TMXTilesetInfo*>& tilesets) { _tilesets = tilesets; }

void TMXMapInfo::setObjectGroups(const Vector<TMXObjectGroup*>& groups) { _objectGroups = groups; }

void TMXMapInfo::setTileProperties(const ValueMapIntKey& tileProperties) { _tileProperties = tileProperties; }

}  // namespace cocos2d
