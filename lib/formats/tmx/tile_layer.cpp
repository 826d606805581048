// A layer's gids, in any encoding, whole or in chunks.
#include <algorithm>

#include "dailies/formats/compression.h"
#include "dailies/formats/internal/bytes.h"
#include "dailies/formats/tmx/internal/elements.h"

namespace dailies::formats::tmx {
namespace {

using Gids = std::vector<uint32_t>;

enum class Encoding : uint8_t { Elements, Csv, Base64 };
enum class Compression : uint8_t { None, Zlib, Gzip, Zstd };

Gids parseCsv(XmlElement holder) {
    const std::string text = holder.text();
    Gids gids;
    for (std::string_view rest = trim(text); !rest.empty();) {
        const std::string_view field = rest.substr(0, rest.find(','));
        const auto gid = parseNumber<uint32_t>(field);
        if (!gid)
            holder.fail(
                fmt::format("tile {} is {}, not a whole number from 0 up", gids.size() + 1, quote(trim(field))));
        gids.push_back(*gid);
        rest.remove_prefix(std::min(field.size() + 1, rest.size()));
    }
    return gids;
}

Gids parseBase64(XmlElement holder, Compression compression, size_t count) {
    const Location where = holder.location();
    const size_t limit = 8 * count + 1024;  // Roomy, so that a layer of the wrong size is reported as that.
    std::string bytes = decodeBase64(holder.text(), where);
    if (compression == Compression::Zstd)
        bytes = decompressZstd(bytes, where, limit);
    else if (compression != Compression::None)
        bytes = inflate(bytes, where, limit);
    if (bytes.size() % 4 != 0)
        holder.fail(fmt::format("the data has {} bytes, which is not 4 for each tile", bytes.size()));
    Gids gids(bytes.size() / 4);
    for (size_t i = 0; i < gids.size(); ++i) gids[i] = littleEndian32(bytes, 4 * i);
    return gids;
}

size_t checkedCellCount(XmlElement element, const raster::PixelRect& extent) {
    const size_t count = static_cast<size_t>(extent.width) * extent.height;
    if (count > limits::kMapTiles)
        element.fail(fmt::format("the layer spans {} by {} tiles, more than the limit of {}", extent.width,
                                 extent.height, limits::kMapTiles));
    return count;
}

/// `holder` is `data` itself, or one of its chunks.
TileLayer readBlock(XmlElement data, XmlElement holder, const raster::PixelRect& extent) {
    const size_t count = checkedCellCount(holder, extent);
    const auto compression =
        static_cast<Compression>(readChoice(data, "compression", {"none", "zlib", "gzip", "zstd"}));
    Gids gids;
    switch (static_cast<Encoding>(readChoice(data, "encoding", {"xml", "csv", "base64"}))) {
        case Encoding::Csv: gids = parseCsv(holder); break;
        case Encoding::Base64: gids = parseBase64(holder, compression, count); break;
        case Encoding::Elements:
            for (const XmlElement tile : holder.children("tile")) gids.push_back(tile.get("gid", 0U));
    }
    if (gids.size() != count)
        holder.fail(fmt::format("the data has {}, but {} by {} cells need {}", counted(gids.size(), "tile"),
                                extent.width, extent.height, count));
    return {extent, std::move(gids)};
}

raster::PixelRect readExtent(XmlElement element, bool placed) {
    const auto place = [&](const char* axis) { return placed ? readWhole(element, axis, -kMaxCells, kMaxCells) : 0; };
    return {place("x"), place("y"), readWhole(element, "width", 0, kMaxCells),
            readWhole(element, "height", 0, kMaxCells)};
}

template <class Visit>
void forEachTile(const std::vector<TileLayer>& chunks, Visit visit) {
    for (const auto& [extent, gids] : chunks) {
        for (int i = 0; i < std::ssize(gids); ++i) {
            if (gids[i] != 0) visit(extent.x + i % extent.width, extent.y + i / extent.width, gids[i]);
        }
    }
}

/// Tiled holds tiles in blocks, whatever the size of the file's chunks, and measures a map by them.
raster::PixelRect blocksAround(const std::vector<TileLayer>& chunks) {
    constexpr int kWithinBlock = 15;
    int left = INT32_MAX, top = INT32_MAX, right = INT32_MIN, bottom = INT32_MIN;
    forEachTile(chunks, [&](int x, int y, uint32_t /*gid*/) {
        left = std::min(left, x & ~kWithinBlock);
        top = std::min(top, y & ~kWithinBlock);
        right = std::max(right, x | kWithinBlock);
        bottom = std::max(bottom, y | kWithinBlock);
    });
    return left > right ? raster::PixelRect{} : raster::PixelRect{left, top, right - left + 1, bottom - top + 1};
}

}  // namespace

TileLayer readTileLayer(XmlElement element, bool infinite) {
    const XmlElement data = element.requiredChild("data");
    if (!infinite && !data.child("chunk")) return readBlock(data, data, readExtent(element, false));

    std::vector<TileLayer> chunks;
    size_t cells = 0;
    for (const XmlElement chunk : data.children("chunk")) {
        cells += chunks.emplace_back(readBlock(data, chunk, readExtent(chunk, true))).gids.size();
        if (cells > limits::kMapTiles) chunk.fail(fmt::format("the layer has more than {} tiles", limits::kMapTiles));
    }
    if (chunks.empty() && (data.child("tile") || !trim(data.text()).empty()))
        chunks.push_back(readBlock(data, data, readExtent(element, false)));

    TileLayer layer{blocksAround(chunks)};
    layer.gids.resize(checkedCellCount(element, layer.extent));
    forEachTile(chunks, [&](int x, int y, uint32_t gid) {
        layer.gids[(y - layer.extent.y) * layer.extent.width + x - layer.extent.x] = gid;
    });
    return layer;
}

}  // namespace dailies::formats::tmx
