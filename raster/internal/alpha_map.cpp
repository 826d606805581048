#include "dailies/raster/internal/alpha_map.h"

#include <atomic>
#include <bit>

namespace dailies::raster {

AlphaMap::AlphaMap(const Texels& texels) : _bounds{0, 0, texels.width, texels.height} {
    static std::atomic<uint64_t> count = 0;
    _serial = ++count;

    const size_t width = texels.width, groups = (width + kGroupWidth - 1) / kGroupWidth,
                 bands = (texels.height + kBandHeight - 1) / kBandHeight;
    _isShown = {texels.width, std::vector<uint32_t>(bands * width)};
    _isTranslucent = {static_cast<int>(groups), std::vector<uint32_t>(bands * groups)};
    std::vector<uint32_t> isTranslucent;
    for (int band = 0; band * kBandHeight < texels.height; ++band) {
        uint32_t* const isShown = &_isShown.words[band * width];
        isTranslucent.assign(width, 0);
        for (int y = band * kBandHeight; y < std::min((band + 1) * kBandHeight, texels.height); ++y) {
            const Rgba8* row = texels.row(y);
            const uint32_t bit = 1u << y % kBandHeight;
            for (size_t x = 0; x < width; ++x) {
                const auto word = std::bit_cast<uint32_t>(row[x]);
                isShown[x] |= word != 0 ? bit : 0;
                isTranslucent[x] |= word >> 24 != 255 ? bit : 0;
            }
        }
        for (size_t x = 0; x < width; ++x) _isTranslucent.words[band * groups + x / kGroupWidth] |= isTranslucent[x];
    }
}

inline uint32_t AlphaMap::BitColumns::rowsSetIn(int band, const Box& box) const {
    const uint32_t* columns = &words[static_cast<size_t>(band) * width];
    uint32_t rows = 0;
    for (int x = box.left; x < box.right; ++x) rows |= columns[x];
    const int bottom = band * kBandHeight, top = bottom + kBandHeight;
    return rows & ~0u << std::max(box.bottom - bottom, 0) & ~0u >> std::max(top - box.top, 0);
}

bool AlphaMap::isOpaque(const Box& box) const {
    const Box groups{box.left / kGroupWidth, box.bottom, (box.right + kGroupWidth - 1) / kGroupWidth, box.top};
    for (int band = box.bottom / kBandHeight; band * kBandHeight < box.top; ++band)
        if (_isTranslucent.rowsSetIn(band, groups) != 0) return false;
    return true;
}

Box AlphaMap::withoutClearRows(const Box& box) const {
    Box shown{box.left, box.top, box.right, box.bottom};
    for (int band = box.bottom / kBandHeight; band * kBandHeight < box.top; ++band) {
        const uint32_t rows = _isShown.rowsSetIn(band, box);
        if (rows == 0) continue;
        shown.bottom = std::min(shown.bottom, band * kBandHeight + std::countr_zero(rows));
        shown.top = (band + 1) * kBandHeight - std::countl_zero(rows);
    }
    return shown;
}

}  // namespace dailies::raster
