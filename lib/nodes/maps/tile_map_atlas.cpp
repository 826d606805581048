#include "dailies/nodes/maps/tile_map_atlas.h"

#include <algorithm>
#include <array>
#include <utility>

#include "dailies/actions/shared/factory.h"
#include "dailies/base/problems.h"
#include "dailies/formats/engine/file_utils.h"
#include "dailies/formats/image/decode.h"

namespace cocos2d {

TileMapAtlas* TileMapAtlas::create(const std::string& tile, const std::string& mapFile, int tileWidth, int tileHeight) {
    return dailies::createWith<TileMapAtlas>(
        [&](TileMapAtlas& map) { return map.initWithTileFile(tile, mapFile, tileWidth, tileHeight); });
}

bool TileMapAtlas::initWithTileFile(const std::string& tile, const std::string& mapFile, int tileWidth,
                                    int tileHeight) {
    if (!dailies::attempt([&] { loadCells(mapFile); }) ||
        !AtlasNode::initWithTileFile(tile, tileWidth, tileHeight, _quadsToDraw))
        return false;
    setContentSize(Size(static_cast<float>(_info.width) * tileWidth, static_cast<float>(_info.height) * tileHeight));
    return true;
}

void TileMapAtlas::loadCells(const std::string& mapFile) {
    const dailies::Asset file = dailies::readAsset(mapFile);
    const dailies::formats::DecodedImage image = dailies::formats::decodeImage(file.bytes, file.path);
    if (image.kind != dailies::formats::ImageKind::Tga)
        throw dailies::InputError({file.path}, "a TileMapAtlas takes its cells from a TGA image");
    const dailies::raster::Bitmap pixels = image.toBitmap();
    _budget.grow(pixels.pixelCount() * dailies::cost::kMapCell);

    _mapFile = mapFile;
    _cells.clear();
    _quadsToDraw = 0;
    for (int y = pixels.height() - 1; y >= 0; --y) {
        for (int x = 0; x < pixels.width(); ++x) {
            const dailies::raster::Rgba8 cell = pixels.at(x, y);
            _cells.insert(_cells.end(), {cell.r, cell.g, cell.b});
            if (cell.r != 0) ++_quadsToDraw;
        }
    }
    _info = {.width = static_cast<short>(pixels.width()),
             .height = static_cast<short>(pixels.height()),
             .imageData = _cells.data()};
}

unsigned char* TileMapAtlas::cellAt(const Vec2& position) const {
    if (!(position.x >= 0 && position.y >= 0 && position.x < _info.width && position.y < _info.height)) return nullptr;
    return _info.imageData + 3 * (static_cast<size_t>(position.y) * _info.width + static_cast<size_t>(position.x));
}

Color3B TileMapAtlas::getTileAt(const Vec2& position) const {
    const unsigned char* cell = cellAt(position);
    return cell ? Color3B(cell[0], cell[1], cell[2]) : Color3B::BLACK;
}

void TileMapAtlas::setTile(const Color3B& tile, const Vec2& position) {
    unsigned char* cell = cellAt(position);
    if (!cell || cell[0] == 0) return;
    std::ranges::copy(std::array{tile.r, tile.g, tile.b}, cell);
    updateAtlasValues();
}

void TileMapAtlas::buildQuads() {
    if (!restartItems(_quadsToDraw)) return;
    const Color4B color(_displayedColor, _displayedOpacity);
    ssize_t left = _quadsToDraw;
    for (int x = 0; x < _info.width; ++x) {
        for (int y = 0; y < _info.height; ++y) {
            const Vec2 position(static_cast<float>(x), static_cast<float>(y));
            if (const int tile = *cellAt(position); tile != 0 && left-- > 0) addItem(tile, position, color);
        }
    }
}

void TileMapAtlas::draw(Renderer* renderer, const Mat4& transform, uint32_t flags) {
    if (std::exchange(_isStale, false)) buildQuads();
    AtlasNode::draw(renderer, transform, flags);
}

}  // namespace cocos2d
