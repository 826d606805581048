// The plain scalar rasterizer that defines the right bytes, and can tell the fate of each fragment.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "dailies/raster/geometry.h"

namespace dailies::raster {

struct DrawList;

/// One primitive, or one clear, meeting one pixel.
struct Fragment {
    enum class Outcome : uint8_t { Written, Scissored, Discarded, FailedAlpha, FailedStencil, FailedDepth };

    uint32_t step = 0;       ///< Index into the list's steps.
    uint32_t primitive = 0;  ///< Within its draw; 0 for a clear.
    int x = 0, y = 0;        ///< From the top left, as in the picture.
    Outcome outcome = Outcome::Written;
    Rgba8 source;  ///< The shaded colour, also where a test rejected it.
    Rgba8 before, after;
    float depth = 0, depthBefore = 1;  ///< 0 at the near plane, 1 at the far one.
    std::optional<Float2> uv;          ///< Where the built-in program sampled its first texture unit.
};

using FragmentObserver = std::function<void(const Fragment&)>;

/// Draws `list` on the calling thread. `observer` hears each pixel's fragments in drawing order, one sample after the
/// other. With a `region`, from the top left, no pixel outside it is drawn or reported.
Bitmap drawReference(const DrawList& list, const FragmentObserver& observer = {},
                     std::optional<PixelRect> region = std::nullopt);

}  // namespace dailies::raster
