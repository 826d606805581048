// Everything that happened in one segment of a row, and whose doing it was.
//
// Each question is answered for all the segment's pixels at once, as a mask. Answers that need colours are worked out
// at the first call, so ask the cheap questions first.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "dailies/golden/inspect/shared/layers.h"
#include "dailies/golden/trace/snapshot.h"
#include "dailies/raster/inspector.h"

namespace dailies::golden {

/// A submission, with all that it refers to looked up.
struct Author {
    NodeIndex node = 0;
    NodeIndex camera = kNoIndex;
    const Submission* submission = nullptr;
    const WorldPlace* place = nullptr;  ///< Null on the Director path.
    const raster::Draw* draw = nullptr;
    raster::PixelRect box;
};

/// A primitive or a clear, with all that it refers to looked up.
struct Stroke {
    const Author* author = nullptr;  ///< Null for a clear.
    const raster::Clear* clear = nullptr;
    uint32_t primitive = 0;  ///< Within the author's draw.
};

class History;

/// One stroke meeting one segment.
class Touch : public Stroke {
public:
    using Outcome = raster::Fragment::Outcome;

    Touch(const Stroke& stroke, const raster::Span& span, History& history)
        : Stroke(stroke), _span(&span), _history(&history) {}

    /// The same for all the touches of one stroke.
    uint32_t strokeIndex() const { return _span->origin; }

    PixelMask pixels() const { return _span->covered; }
    PixelMask with(Outcome outcome) const { return _span->with(outcome); }
    PixelMask written() const { return _span->written(); }
    PixelMask marksStencil() const;
    PixelMask writesDepth() const;

    /// Where it would change the colour, whether or not a test rejected it.
    PixelMask shows() const;
    /// Where a node put colour into the pixel.
    PixelMask paints() const { return author != nullptr && written() != 0 ? written() & shows() : 0; }
    /// Where nothing before it shows through.
    PixelMask covers() const;
    /// Where no later touch covers it.
    PixelMask uncovered() const;

    const Layers& layers() const;
    const raster::Shading& shading() const;
    const PerPixel<int32_t>& depths() const;

private:
    friend class History;

    LayerRule layerRule() const;

    const raster::Span* _span;
    History* _history;
    PixelMask _uncovered = 0;
    mutable std::optional<PixelMask> _shows, _covers;
    mutable const Layers* _layers = nullptr;
};

/// One worker keeps one from segment to segment, and reuses its memory.
class History {
public:
    /// `strokes` has an entry for each of the inspector's origins.
    void reset(raster::Segment& segment, std::span<const Stroke> strokes);

    /// In drawing order. Never empty.
    std::span<const Touch> touches() const { return _touches; }
    std::span<const Touch> before(const Touch& touch) const { return {_touches.data(), &touch}; }
    std::span<const Touch> after(const Touch& touch) const { return touches().subspan(before(touch).size() + 1); }
    raster::Segment& segment() const { return *_segment; }

    /// Calls `visit(touch, pixels)` for each touch that is the last to put colour into some pixels.
    template <class Visit>
    void forEachTopmost(const Visit& visit) const {
        PixelMask open = raster::kWholeSegment;
        for (size_t i = _touches.size(); i-- > 0 && open != 0;) {
            const Touch& touch = _touches[i];
            if ((touch.written() & open) == 0) continue;
            if (const PixelMask pixels = touch.paints() & open) visit(touch, pixels);
            open &= ~(touch.author != nullptr ? touch.paints() : touch.covers());
        }
    }

    /// Divides the pixels at which `touch` failed the depth test by who had written that depth, and calls
    /// `visit(author, pixels)` for each part. The author is null where no node had.
    template <class Visit>
    void forEachBlocker(const Touch& touch, const Visit& visit) const {
        PixelMask rest = touch.with(Touch::Outcome::FailedDepth);
        for (const Touch* earlier = &touch; rest != 0 && earlier-- != _touches.data();) {
            if (const PixelMask pixels = earlier->writesDepth() & rest) visit(earlier->author, pixels);
            rest &= ~earlier->writesDepth();
        }
        if (rest != 0) visit(nullptr, rest);
    }

private:
    friend class Touch;

    void findUncovered();
    Layers& takeLayers();

    raster::Segment* _segment = nullptr;
    std::vector<Touch> _touches;
    bool _knowsUncovered = false;
    std::vector<std::unique_ptr<Layers>> _layers;
    size_t _layersInUse = 0;
};

}  // namespace dailies::golden
