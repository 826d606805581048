// The part of a sprite that is not clear, as an octagon. Round things fill only three quarters of their quads.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

namespace dailies::raster {

class AlphaMap;

/// Let s run from 0 to 1 along a quad's side from corner 0 to corner 1, and t along that to corner 2. The hull bounds
/// s, t, (s + t) / 2 and (s + 1 - t) / 2. The default is the whole quad.
struct Hull {
    static constexpr int kSteps = 256;

    std::array<uint8_t, 4> lowInsets{}, highInsets{};  ///< From 0 and from 1, in steps.
};

/// The texels that a quad shows, in 256ths: an upright rectangle, from the quad's corner 0 to its corner 3.
struct TexelRectangle {
    int32_t firstU, firstV, lastU, lastV;
    int32_t isTransposed;  ///< Not zero if s runs along v.

    friend bool operator==(const TexelRectangle&, const TexelRectangle&) = default;
};

/// Holds all that a nearest or bilinear sample can show of `rectangle`, which lies inside the map and is not empty.
Hull hullOf(const AlphaMap& map, const TexelRectangle& rectangle);

/// The hulls that one thread has needed lately. Most frames show the same rectangles as the one before.
class HullCache {
public:
    const Hull& find(const AlphaMap& map, const TexelRectangle& rectangle);

private:
    struct Entry {
        uint64_t mapSerial = 0;
        TexelRectangle rectangle{};
        Hull hull;
    };

    std::vector<Entry> _entries;
};

}  // namespace dailies::raster
