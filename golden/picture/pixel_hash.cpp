#include "dailies/golden/picture/pixel_hash.h"

#include <xxhash.h>
#if defined(__x86_64__) && __has_include(<xxh_x86dispatch.h>)
#include <xxh_x86dispatch.h>  // The same hashes, with the widest vectors that the processor has.
#endif

#include <algorithm>

namespace dailies::golden {

uint64_t PixelHasher::update(const raster::Bitmap& picture, const std::vector<raster::PixelRect>& changes) {
    constexpr size_t kPiecePixels = 512;
    _pieces.resize((picture.pixelCount() + kPiecePixels - 1) / kPiecePixels);

    std::vector<uint8_t> isStale(_pieces.size());
    for (const raster::PixelRect& part : changes) {
        for (int y = part.y; y < part.y + part.height; ++y) {
            const size_t first = static_cast<size_t>(y) * picture.width() + part.x, end = first + part.width;
            for (size_t piece = first / kPiecePixels; piece * kPiecePixels < end; ++piece) isStale[piece] = 1;
        }
    }
    for (size_t piece = 0; piece < _pieces.size(); ++piece) {
        const size_t first = piece * kPiecePixels, count = std::min(kPiecePixels, picture.pixelCount() - first);
        if (isStale[piece]) _pieces[piece] = XXH3_64bits(picture.data() + first, count * sizeof(raster::Rgba8));
    }
    return XXH3_64bits_withSeed(_pieces.data(), _pieces.size() * sizeof(uint64_t), picture.width());
}

uint64_t hashOfPixels(const raster::Bitmap& picture) {
    return PixelHasher().update(picture, {{0, 0, picture.width(), picture.height()}});
}

uint64_t hashOfFile(std::string_view bytes) { return XXH3_64bits(bytes.data(), bytes.size()); }

}  // namespace dailies::golden
