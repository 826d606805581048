#include "dailies/nodes/maps/tile_layer_base.h"

#include <fmt/format.h>

#include <span>

#include "dailies/base/context.h"
#include "dailies/base/problems.h"
#include "dailies/base/shared/text.h"
#include "dailies/nodes/maps/internal/tile_layer_drawing.h"
#include "dailies/nodes/support/shared/value_at.h"
#include "dailies/render/shared/origins.h"
#include "dailies/render/texture/content_scale.h"
#include "dailies/render/texture/texture_cache.h"

namespace dailies {
namespace {

using cocos2d::Vec2;

size_t areaOf(const cocos2d::Size& cells) {
    return static_cast<size_t>(cells.width) * static_cast<size_t>(cells.height);
}

cocos2d::Rect rectInPoints(const cocos2d::TMXTilesetInfo& tileset, uint32_t gid) {
    const cocos2d::Rect pixels = tileset.getRectForGID(gid);
    return {pixels.origin / contentScale(), pixels.size / contentScale()};
}

std::string nameOf(const cocos2d::TMXTilesetInfo& tileset) {
    if (tileset._originSourceImage.empty()) return quote(tileset._name);
    return fmt::format("{} ({})", quote(tileset._name), printable(tileset._originSourceImage));
}

cocos2d::Texture2D& loadTileSheet(const cocos2d::TMXTilesetInfo& tileset, const std::string& mapFile) {
    if (tileset._sourceImage.empty())
        throw InputError(
            {mapFile},
            fmt::format("the tileset {} is not one image file, as the engine needs; TiledMapView can show it",
                        quote(tileset._name)));
    try {
        return cocos2d::TextureCache::getInstance()->load(tileset._sourceImage);
    } catch (const MissingFile&) {
        throw InputError({mapFile}, fmt::format("the image {} of the tileset {} is missing",
                                                quote(tileset._originSourceImage), quote(tileset._name)));
    }
}

/// A diagonal flip is a quarter turn and a mirror, after which the lower left corner must be where it was.
void flipTileSprite(cocos2d::Sprite& sprite, uint32_t flags) {
    const bool horizontal = flags & cocos2d::kTMXTileHorizontalFlag, vertical = flags & cocos2d::kTMXTileVerticalFlag;
    const bool diagonal = flags & cocos2d::kTMXTileDiagonalFlag;
    sprite.setAnchorPoint(diagonal ? Vec2(1, 0) : Vec2::ZERO);
    sprite.setRotation(diagonal ? 90 : 0);
    sprite.setFlippedX(diagonal ? vertical : horizontal);
    sprite.setFlippedY(diagonal ? !horizontal : vertical);
}

}  // namespace

TileLayerBase::TileLayerBase(cocos2d::Node& node, Kind kind)
    : _node(node), _kind(kind), _drawing(std::make_unique<Drawing>(*this)) {}

TileLayerBase::~TileLayerBase() = default;

bool TileLayerBase::initTiles(cocos2d::TMXTilesetInfo* tileset, cocos2d::TMXLayerInfo* layer,
                              cocos2d::TMXMapInfo* map) {
    if (!tileset || !layer || !map || !_budget.reserve(areaOf(layer->_layerSize) * cost::kMapCell)) return false;
    if (!attempt([&] { _tileTexture = &loadTileSheet(*tileset, map->getTMXFileName()); })) return false;

    _tileSet = tileset;
    _layerName = layer->_name;
    _layerSize = layer->_layerSize;
    _opacity = layer->_opacity;
    _properties = layer->getProperties();
    if (layer->_tiles) _ownTiles.assign(layer->_tiles, layer->_tiles + areaOf(_layerSize));
    _tiles = _ownTiles.data();
    _mapTileSize = map->getTileSize();
    _layerOrientation = map->getOrientation();
    _staggerAxis = map->getStaggerAxis();
    _staggerIndex = map->getStaggerIndex();
    _hexSideLength = map->getHexSideLength();
    placeNode(layer->_offset);
    setupTiles();
    noticeStrayTiles(*map);
    return true;
}

void TileLayerBase::noticeStrayTiles(const cocos2d::TMXMapInfo& map) const {
    std::map<int, std::pair<const cocos2d::TMXTilesetInfo*, size_t>> leftOut;  // By first gid.
    for (const cocos2d::TMXTilesetInfo* tileset : map.getTilesets()) leftOut[tileset->_firstGid] = {tileset, 0};
    int highest = 0;
    for (const uint32_t flagged : std::span(_tiles, _cellCount)) {
        const auto gid = static_cast<int>(flagged & cocos2d::kTMXFlippedMask);
        highest = std::max(highest, gid);
        if (gid == 0 || gid >= _tileSet->_firstGid) continue;
        if (const auto next = leftOut.upper_bound(gid); next != leftOut.begin()) ++std::prev(next)->second.second;
    }

    const auto notice = [&](const std::string& what) {
        service<Problems>().notice({map.getTMXFileName()}, fmt::format("the layer {} {}", quote(_layerName), what));
    };
    for (const auto& [firstGid, entry] : leftOut) {
        if (const auto [tileset, count] = entry; count > 0)
            notice(fmt::format("loses {} of the tileset {}: the engine draws a layer from one tileset, here {}",
                               counted(count, "tile"), nameOf(*tileset), nameOf(*_tileSet)));
    }
    if (highest >= _tileSet->_firstGid && _tileSet->getRectForGID(highest).getMinY() >= _tileSet->_imageSize.height)
        notice(fmt::format("uses tile {}, which lies beyond the image of the tileset {}", highest - _tileSet->_firstGid,
                           nameOf(*_tileSet)));
}

void TileLayerBase::placeNode(const Vec2& offsetInTiles) {
    const auto [x, y] = offsetInTiles;
    const auto [w, h] = _mapTileSize;
    cocos2d::Size size(_layerSize.width * w, _layerSize.height * h);
    Vec2 position(x * w, -y * h);

    const auto staggeredSpan = [&](float cell, float count) {
        return (cell + static_cast<float>(_hexSideLength)) * std::floor(count / 2) + cell * std::fmod(count, 2.0F);
    };
    const bool odd = _staggerIndex == cocos2d::TMXStaggerIndex_Odd;
    if (_layerOrientation == cocos2d::TMXOrientationIso) {
        position = {w * (x - y) / 2, -h * (x + y) / 2};
    } else if (_layerOrientation == cocos2d::TMXOrientationStaggered) {
        position = {x * w + (std::fmod(y, 2.0F) == 1 ? w / 2 : 0), -y * h / 2};
    } else if (_layerOrientation == cocos2d::TMXOrientationHex && _kind == Kind::Experimental) {
        position = Vec2::ZERO;
    } else if (_layerOrientation == cocos2d::TMXOrientationHex && _staggerAxis == cocos2d::TMXStaggerAxis_X) {
        size = {staggeredSpan(w, _layerSize.width), size.height + h / 2};
        position = {x * (w + static_cast<float>(_hexSideLength)) / 2, -y * h + (odd ? std::trunc(h / 2) : 0)};
    } else if (_layerOrientation == cocos2d::TMXOrientationHex) {
        size = {size.width + w / 2, staggeredSpan(h, _layerSize.height)};
        position = {x * w + (odd ? 0 : std::trunc(w / 2)), -y * (h + static_cast<float>(_hexSideLength)) / 2};
    }
    _node.setContentSize(size / contentScale());
    _node.setPosition(position / contentScale() + Vec2::ZERO);  // Adding zero turns -0 into +0.
}

void TileLayerBase::setupTiles() {
    if (!_tileTexture || !_tileSet) return;
    _cellCount = areaOf(_layerSize);
    if (_tiles == nullptr || _tiles == _ownTiles.data()) {
        _ownTiles.resize(_cellCount);
        _tiles = _ownTiles.data();
    }
    _tileSet->_imageSize = _tileTexture->getContentSizeInPixels();
    _tileTexture->setAliasTexParameters();
    const cocos2d::Value& vertexZ = valueAt(_properties, "cc_vertexz");
    _useAutomaticVertexZ = vertexZ.asString() == "automatic";
    _vertexZvalue = vertexZ.asInt();
    _drawing->layOut();
}

cocos2d::Value TileLayerBase::getProperty(const std::string& propertyName) const {
    return valueAt(_properties, propertyName);
}

Vec2 TileLayerBase::getPositionAt(const Vec2& tileCoordinate) {
    return _drawing->grid().place(tileCoordinate.x, tileCoordinate.y);
}

int TileLayerBase::indexOf(const Vec2& tileCoordinate) const {
    const raster::PixelRect& cells = _drawing->grid().cells;
    const float x = std::trunc(tileCoordinate.x), y = std::trunc(tileCoordinate.y);
    const bool inside = x >= 0 && y >= 0 && x < static_cast<float>(cells.width) && y < static_cast<float>(cells.height);
    return inside ? static_cast<int>(y) * cells.width + static_cast<int>(x) : -1;
}

void TileLayerBase::store(int index, uint32_t gid) { _drawing->noteEdit(std::exchange(_tiles[index], gid), gid); }

uint32_t TileLayerBase::getTileGIDAt(const Vec2& tileCoordinate, cocos2d::TMXTileFlags* flags) {
    const int index = indexOf(tileCoordinate);
    const uint32_t gid = index < 0 ? 0 : _tiles[index];
    if (flags) *flags = static_cast<cocos2d::TMXTileFlags>(gid & cocos2d::kTMXFlipedAll);
    return gid & cocos2d::kTMXFlippedMask;
}

cocos2d::Sprite* TileLayerBase::getTileAt(const Vec2& tileCoordinate) {
    const uint32_t gid = getTileGIDAt(tileCoordinate);
    if (gid == 0) return nullptr;
    const int index = indexOf(tileCoordinate);
    cocos2d::Sprite*& sprite = _sprites[index];
    if (sprite) return sprite;

    const CellGrid& grid = _drawing->grid();
    const auto [y, x] = std::div(index, grid.cells.width);
    sprite = cocos2d::Sprite::createWithTexture(_tileTexture, rectInPoints(*_tileSet, gid));
    sprite->setAnchorPoint(Vec2::ZERO);
    sprite->setPosition(getPositionAt(tileCoordinate));
    sprite->setPositionZ(_drawing->vertexZ(x, y));
    sprite->setOpacity(_opacity);
    _node.Node::addChild(sprite, grid.rank(x, y), index);
    store(index, _tiles[index]);
    return sprite;
}

void TileLayerBase::setTileGID(uint32_t gid, const Vec2& tileCoordinate) { setTileGID(gid, tileCoordinate, {}); }

void TileLayerBase::setTileGID(uint32_t gid, const Vec2& tileCoordinate, cocos2d::TMXTileFlags flags) {
    noteSet(_node, "tiles");
    const int index = indexOf(tileCoordinate);
    if (gid == 0 || index < 0) return removeTileAt(tileCoordinate);
    const uint32_t flagged = gid | flags;
    if (flagged == _tiles[index]) return;
    if (static_cast<int>(gid & cocos2d::kTMXFlippedMask) < _tileSet->_firstGid)
        service<Problems>().notice(
            {}, fmt::format("the layer {} cannot show the gid {}, as its one tileset is {}", quote(_layerName),
                            gid & cocos2d::kTMXFlippedMask, nameOf(*_tileSet)));
    if (const auto extracted = _sprites.find(index); extracted != _sprites.end()) {
        extracted->second->setTextureRect(rectInPoints(*_tileSet, gid));
        if (flagged & cocos2d::kTMXFlipedAll) flipTileSprite(*extracted->second, flagged);
    }
    store(index, flagged);
}

void TileLayerBase::removeTileAt(const Vec2& tileCoordinate) {
    noteSet(_node, "tiles");
    const int index = indexOf(tileCoordinate);
    if (index < 0) return;
    store(index, 0);
    if (const auto extracted = _sprites.extract(index)) _node.Node::removeChild(extracted.mapped(), true);
}

void TileLayerBase::forgetSprite(cocos2d::Node* child) {
    if (!child) return;
    // A sprite's tag is its cell, unless the game has changed it.
    auto entry = _sprites.find(child->getTag());
    if (entry == _sprites.end() || entry->second != child)
        entry = std::ranges::find_if(_sprites, [&](const auto& candidate) { return candidate.second == child; });
    if (entry == _sprites.end()) return;
    store(entry->first, 0);
    _sprites.erase(entry);
}

void TileLayerBase::forgetSprites() {
    for (const auto& [index, sprite] : std::exchange(_sprites, {})) store(index, 0);
}

void TileLayerBase::drawTiles(cocos2d::Renderer* renderer, const cocos2d::Mat4& transform, uint32_t flags,
                              cocos2d::Texture2D& texture, const cocos2d::BlendFunc& blend, const Shader& shader) {
    _drawing->submit(renderer, transform, flags, texture, blend, shader);
}

void TileLayerBase::setProperties(const cocos2d::ValueMap& properties) { _properties = properties; }

}  // namespace dailies
