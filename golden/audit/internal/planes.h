// How the depths of two touches compare, and whether their triangles lie in one plane.
#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "dailies/golden/inspect/shared/history.h"

namespace dailies::golden {

/// Those of `among` at which `far` is more than `steps` of the depth buffer behind `near`. Both must touch them.
PixelMask whereFarther(const Touch& far, const Touch& near, int32_t steps, PixelMask among);

/// Tests whether triangles are coplanar, on one thread. It transforms each triangle once, as that may run a shader.
class Planes {
public:
    /// Those of `among` at which the two lie in one plane. Equal depths alone do not show this, since surfaces that
    /// cross have them too. Lines and points lie in no plane.
    PixelMask whereShared(const Touch& a, const Touch& b, PixelMask among);

private:
    const std::vector<raster::Float4>& cornersOf(const Touch& touch);

    std::unordered_map<uint32_t, std::vector<raster::Float4>> _corners;  // By stroke.
    std::unordered_map<uint64_t, bool> _verdicts;                        // By pair of strokes.
};

}  // namespace dailies::golden
