// Goes over a frame again, and tells the history of each part of it.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "dailies/golden/inspect/shared/history.h"

namespace dailies::golden {

/// The render targets that nodes drew into during the frame, in that order.
std::vector<std::shared_ptr<const raster::DrawList>> offscreenTargetsOf(const Frame& frame);

/// Replays a snapshot's screen, or one of its targets. The snapshot must outlive it.
class Replay {
public:
    explicit Replay(const Snapshot& snapshot) : Replay(snapshot, *snapshot.frame.screen) {}
    Replay(const Snapshot& snapshot, const raster::DrawList& target);

    /// In drawing order.
    const std::vector<Author>& authors() const { return _authors; }
    size_t indexOf(const Author& author) const { return &author - _authors.data(); }
    raster::PixelRect bounds() const { return {0, 0, _list.width, _list.height}; }
    bool hasDepth() const { return _list.hasDepth; }

    /// Calls `visit` for each segment of `region` that anything touches, from several threads at once.
    void forEachSegment(const raster::PixelRect& region, const std::function<void(const History&)>& visit);

private:
    Stroke strokeOf(const raster::Origin& origin) const;

    const raster::DrawList& _list;
    std::vector<Author> _authors;         // By step, then by first primitive.
    std::vector<uint32_t> _firstAuthors;  // For each step, and one past the last.

    // Most checks of the audit find nothing to look at, so these are made at the first use.
    std::optional<raster::Inspector> _inspector;
    std::vector<Stroke> _strokes;
};

}  // namespace dailies::golden
