#include "dailies/nodes/maps/internal/tile_catalog.h"

#include <fmt/format.h>

#include <span>

#include "dailies/base/context.h"
#include "dailies/base/problems.h"
#include "dailies/base/shared/files.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/image/alpha.h"
#include "dailies/formats/image/decode.h"

namespace dailies {
namespace {

namespace tmx = formats::tmx;

raster::Bitmap decodePremultiplied(const tmx::Image& image) {
    formats::DecodedImage decoded;
    try {
        decoded = image.path.empty() ? formats::decodeImage(image.bytes, image.location.toString())
                                     : formats::decodeImage(readFile(image.path), image.path);
    } catch (const MissingFile&) {
        throw InputError(image.location, fmt::format("the image {} is missing", quote(image.source)));
    }
    raster::Bitmap bitmap = decoded.toBitmap();
    if (image.colorKey)
        std::ranges::replace(std::span(bitmap.data(), bitmap.pixelCount()), *image.colorKey, raster::Rgba8{});
    if (!decoded.premultiplied) formats::premultiply(bitmap);
    return bitmap;
}

raster::Bitmap cropped(const raster::Bitmap& whole, const raster::PixelRect& part) {
    raster::Bitmap bitmap(part.width, part.height);
    for (int y = 0; y < part.height; ++y) std::copy_n(whole.row(part.y + y) + part.x, part.width, bitmap.row(y));
    return bitmap;
}

/// Empty if the tile is not in the image.
raster::PixelRect placeInSheet(const tmx::Tileset& tileset, uint32_t id, const raster::Bitmap& sheet) {
    const int pitchX = tileset.tileWidth + tileset.spacing, pitchY = tileset.tileHeight + tileset.spacing;
    const int columns = std::max(0, sheet.width() - tileset.margin + tileset.spacing) / pitchX;
    const int rows = std::max(0, sheet.height() - tileset.margin + tileset.spacing) / pitchY;
    if (id >= static_cast<uint32_t>(columns * rows)) return {};
    const auto [row, column] = std::div(static_cast<int>(id), columns);
    return {tileset.margin + column * pitchX, tileset.margin + row * pitchY, tileset.tileWidth, tileset.tileHeight};
}

raster::PixelRect placeInImage(const raster::PixelRect& part, const raster::Bitmap& image) {
    const auto side = [](int wanted, int room) { return wanted > 0 ? std::min(wanted, room) : room; };
    return {part.x, part.y, side(part.width, image.width() - part.x), side(part.height, image.height() - part.y)};
}

TilePicture pictureOf(SharedMaterial material, const raster::PixelRect& part) {
    const raster::Texture& texture = *material->units.front().texture;
    const cocos2d::Size size(texture.width(), texture.height());
    return {std::move(material), size, cocos2d::Rect(part.x, part.y, part.width, part.height)};
}

}  // namespace

SharedMaterial plainMaterial(raster::Bitmap pixels, raster::Filter filter) {
    auto material = std::make_shared<raster::Material>();
    material->units.push_back(
        {.texture = raster::Texture::fromPixels(std::move(pixels)), .sampler = {.minify = filter, .magnify = filter}});
    return material;
}

TileCatalog::LoadedImage& TileCatalog::load(const tmx::Image& image) {
    const raster::Rgba8 key = image.colorKey.value_or(raster::Rgba8{});
    const std::string file = image.path.empty() ? fmt::format("{}", fmt::ptr(&image)) : image.path;
    LoadedImage& loaded = _images[fmt::format("{} {} {} {} {}", file, key.r, key.g, key.b, key.a)];
    if (loaded.pixels.pixelCount() != 0) return loaded;
    loaded.pixels = decodePremultiplied(image);
    _budget.grow(loaded.pixels.pixelCount() * sizeof(raster::Rgba8));
    return loaded;
}

const SharedMaterial& TileCatalog::sharp(LoadedImage& image) {
    if (!image.sharp) image.sharp = plainMaterial(image.pixels, raster::Filter::Nearest);
    return image.sharp;
}

TilePicture TileCatalog::cut(const tmx::Tileset& tileset, uint32_t id, Filter filter, const Location& where) {
    _budget.grow(cost::kDraw);
    const auto tile = tileset.tiles.find(id);
    const bool ownImage = tile != tileset.tiles.end() && tile->second.image;
    LoadedImage* image = ownImage ? &load(*tile->second.image) : tileset.image ? &load(*tileset.image) : nullptr;
    raster::PixelRect part;
    if (image)
        part = ownImage ? placeInImage(tile->second.part, image->pixels) : placeInSheet(tileset, id, image->pixels);
    if (part.width <= 0 || part.height <= 0) {
        service<Problems>().notice(
            where, fmt::format("the tileset {} has no tile {}, so it is left out", quote(tileset.name), id));
        return {};
    }

    if (filter == Filter::Sharp) return pictureOf(sharp(*image), part);
    _budget.grow(sizeof(raster::Rgba8) * part.width * part.height);
    return pictureOf(plainMaterial(cropped(image->pixels, part), raster::Filter::Linear),
                     {0, 0, part.width, part.height});
}

const TileCatalog::Entry& TileCatalog::tile(uint32_t gid, Filter filter, const Location& where) {
    gid &= tmx::kTileMask;
    Entry& entry = _entries[2 * gid + static_cast<uint32_t>(filter)];
    if (entry.tileset) return entry;

    entry.tileset = _map.tilesetOf(gid);
    if (!entry.tileset) throw InputError(where, fmt::format("tile {} is in none of the map's tilesets", gid));
    const tmx::Tileset& tileset = *entry.tileset;
    const uint32_t id = gid - tileset.firstGid;
    const auto tile = tileset.tiles.find(id);
    if (tile == tileset.tiles.end() || tile->second.animation.empty()) {
        entry.frames = {cut(tileset, id, filter, where)};
        return entry;
    }
    for (const tmx::Tile::Frame& frame : tile->second.animation) {
        entry.frames.push_back(cut(tileset, frame.tile, filter, where));
        entry.ends.push_back((entry.ends.empty() ? 0 : entry.ends.back()) + frame.milliseconds);
    }
    if (entry.ends.back() > 0) _animated.push_back(&entry);
    return entry;
}

TilePicture TileCatalog::repeating(const tmx::Image& image) {
    LoadedImage& loaded = load(image);
    auto material = std::make_shared<raster::Material>(*sharp(loaded));
    raster::Sampler& sampler = material->units.front().sampler;
    sampler.wrapU = sampler.wrapV = raster::Wrap::Repeat;
    return pictureOf(std::move(material), {0, 0, loaded.pixels.width(), loaded.pixels.height()});
}

void TileCatalog::advance(float seconds) {
    _seconds += std::max(0.0F, seconds);
    const auto now = static_cast<uint64_t>(std::llround(_seconds * 1000));
    for (Entry* entry : _animated) {
        const size_t frame = std::ranges::upper_bound(entry->ends, now % entry->ends.back()) - entry->ends.begin();
        if (std::exchange(entry->current, frame) != frame) ++_generation;
    }
}

}  // namespace dailies
