// Tells what becomes of every fragment of a draw list, up to 64 pixels at a time.
//
//     std::atomic<int64_t> written = 0;
//     raster::Inspector(list).forEachSegment({0, 0, list.width, list.height}, [&](raster::Segment& segment) {
//         for (const raster::Span& span : segment.spans) written += raster::pixelCountOf(span.written());
//     });
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "dailies/raster/pixel_mask.h"
#include "dailies/raster/reference.h"

namespace dailies::raster {

/// The depth of the far plane, in the steps of a 24-bit depth buffer.
inline constexpr int32_t kDepthSteps = (1 << 24) - 1;

/// A primitive or a clear of the list. Two triangles that are drawn as one sprite go by the first of them.
struct Origin {
    uint32_t step = 0;
    uint32_t primitive = 0;  ///< Within its draw; 0 for a clear.
};

/// The fragments that one primitive, or one clear, has in a segment.
struct Span {
    uint32_t origin = 0;    ///< Index into the inspector's `origins()`.
    PixelMask covered = 0;  ///< Never empty, and without gaps.
    /// The covered pixels, divided by `Fragment::Outcome`.
    std::array<PixelMask, 6> outcomes{};

    PixelMask with(Fragment::Outcome outcome) const { return outcomes[static_cast<size_t>(outcome)]; }
    PixelMask written() const { return with(Fragment::Outcome::Written); }
};

/// The results of shading a span, whether or not a test rejected it. They mean nothing at pixels that it does not
/// cover.
struct Shading {
    PerPixel<Rgba8> sources;
    PerPixel<float> u, v;  ///< Where the built-in program sampled its first texture unit, if it has one.
    PixelMask kept = 0;    ///< The pixels that a program did not discard.
};

/// Up to `kSegmentWidth` neighbouring pixels of one row, and all that is drawn there. Most questions are answered by
/// the masks alone, so a span is shaded only when it is asked for. References are good until the visit ends.
class Segment {
public:
    virtual const Shading& shadingOf(const Span& span) = 0;
    /// From 0 at the near plane to `kDepthSteps`.
    virtual const PerPixel<int32_t>& depthsOf(const Span& span) = 0;
    /// What `drawReference` would report for the pixel that is `offset` to the right of `x`.
    virtual std::vector<Fragment> fragmentsAt(int offset) = 0;

    int x = 0, y = 0;         ///< From the top left. `x` is a multiple of the width.
    int worker = 0;           ///< Less than `threadCount()`. No two segments of one worker are visited at once.
    std::vector<Span> spans;  ///< In drawing order. Never empty.

protected:
    ~Segment() = default;
};

/// Sets a list up once, with the rasterizer's own kernels and threads. The list must outlive it.
class Inspector {
public:
    /// Throws as `Rasterizer::draw` does, and so does `forEachSegment`. The list may have only one sample.
    explicit Inspector(const DrawList& list);
    ~Inspector();

    /// In drawing order, without the primitives that are culled or outside their viewport.
    const std::vector<Origin>& origins() const;

    /// Visits each segment of `region` in which anything is drawn, from several threads at once and in no fixed order.
    /// `region` is from the top left, and spans are cut to it.
    void forEachSegment(const PixelRect& region, const std::function<void(Segment&)>& visit);

private:
    class Implementation;
    std::unique_ptr<Implementation> _implementation;
};

}  // namespace dailies::raster
