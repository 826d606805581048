// Which cause accounts for which of the changed pixels.
#include <algorithm>
#include <numeric>
#include <optional>
#include <utility>

#include "dailies/golden/explain/internal/comparison.h"
#include "dailies/golden/inspect/shared/per_worker.h"
#include "dailies/golden/inspect/shared/pixel_set.h"
#include "dailies/golden/inspect/shared/replay.h"
#include "dailies/golden/picture/picture.h"
#include "dailies/golden/trace/shared/boxes.h"

namespace dailies::golden {
namespace {

using Boxes = std::vector<raster::PixelRect>;

/// What a node draws into a render target can end up anywhere.
std::vector<Boxes> boxesByNode(const Trace& trace) {
    std::vector<Boxes> boxes(trace.nodes.size());
    for (const TracePass& pass : trace.passes)
        for (const TraceDraw& draw : pass.draws)
            boxes[draw.node].push_back(pass.offscreen ? raster::PixelRect{0, 0, trace.width, trace.height} : draw.box);
    return boxes;
}

class Accountant {
public:
    Accountant(TraceComparison& comparison, const Snapshot& snapshot, const std::vector<uint8_t>& changed)
        : _c(comparison),
          _snapshot(snapshot),
          _columns((snapshot.trace.width + raster::kSegmentWidth - 1) / raster::kSegmentWidth),
          _before(boxesByNode(comparison.golden.trace)),
          _after(boxesByNode(snapshot.trace)) {
        if (!changed.empty()) noteChanges(changed);
        _unclaimed = _changed;
    }

    void run() {
        if (_unclaimed == 0) return;
        for (Cause& cause : _c.causes)
            if (!cause.circumstantial) account(cause);
        for (Cause& cause : _c.causes) {
            if (cause.finding.kind == Finding::Kind::Environment)
                cause.finding.pixels = _unclaimed;
            else if (cause.circumstantial && _unclaimed > 0)
                account(cause);
        }
        // A key of order also chooses the queue, and with it the depth test, even where no two draws changed places.
        for (Cause& cause : _c.causes) {
            if (_unclaimed == 0 || cause.reach != Cause::Reach::Nothing || !cause.has(Effect::DrawOrder)) continue;
            cause.reach = Cause::Reach::Boxes;
            cause.circumstantial = true;
            account(cause);
        }
        const auto isEnvironment = [](const Cause& cause) { return cause.finding.kind == Finding::Kind::Environment; };
        if (_unclaimed > 0 && std::ranges::none_of(_c.causes, isEnvironment)) accountForTheRest();
    }

private:
    /// The accounts of one segment.
    struct Claims {
        PixelMask changed = 0;
        PixelMask unclaimed = 0;  ///< By any cause.
        PixelMask claimed = 0;    ///< In the turn below, so that a cause counts each pixel once.
        uint32_t turn = 0;
    };

    size_t indexOf(int x, int y) const { return y * _columns + x / raster::kSegmentWidth; }

    void noteChanges(const std::vector<uint8_t>& changed) {
        const int width = _snapshot.trace.width, height = _snapshot.trace.height;
        _claims.resize(_columns * height);
        PerPixel<uint8_t> levels{};
        forEachSegmentOf({0, 0, width, height}, [&](const SegmentPixels& part) {
            std::copy_n(&changed[static_cast<size_t>(part.y) * width + part.x],
                        std::min(raster::kSegmentWidth, width - part.x), levels.begin());
            const PixelMask pixels = raster::pixelsWhere(part.pixels, [&](size_t i) { return levels[i] != 0; });
            if (pixels == 0) return;
            _claims[indexOf(part.x, part.y)] = {.changed = pixels, .unclaimed = pixels};
            const int first = raster::firstPixelOf(pixels);
            _region = hullOf(_region, {part.x + first, part.y, raster::lastPixelOf(pixels) + 1 - first, 1});
            _changed += raster::pixelCountOf(pixels);
        });
    }

    static void forEachNode(const Cause& cause, const Outline& outline, const std::vector<NodeIndex>& roots,
                            auto visit) {
        for (const NodeIndex root : roots)
            for (NodeIndex node = root; node < (cause.withDescendants ? outline.ends[root] : root + 1); ++node)
                visit(node);
    }

    void claim(Cause& cause, const SegmentPixels& part) {
        Claims& claims = _claims[indexOf(part.x, part.y)];
        if (std::exchange(claims.turn, _turn) != _turn) claims.claimed = 0;
        const PixelMask pixels =
            part.pixels & (cause.circumstantial ? claims.unclaimed : claims.changed) & ~claims.claimed;
        if (pixels == 0) return;
        cause.finding.pixels += raster::pixelCountOf(pixels);
        _unclaimed -= raster::pixelCountOf(pixels & claims.unclaimed);
        claims.unclaimed &= ~pixels;
        claims.claimed |= pixels;
    }

    void claim(Cause& cause, const raster::PixelRect& box) {
        forEachSegmentOf(overlapOf(box, _region), [&](const SegmentPixels& part) { claim(cause, part); });
    }

    /// Every draw into a render target does, and there may be thousands, so such boxes are never walked.
    bool holdsEveryChange(const raster::PixelRect& box) const { return overlapOf(box, _region) == _region; }

    void claimEverything(Cause& cause) {
        cause.finding.pixels = cause.circumstantial ? _unclaimed : _changed;
        if (std::exchange(_unclaimed, 0) == 0) return;
        for (Claims& claims : _claims) claims.unclaimed = 0;
    }

    /// Whether the node draws on the screen just where it did, so that the new frame can speak for the old.
    bool isInPlace(NodeIndex node) const {
        const NodeIndex old = _c.toGolden[node];
        return old != kNoIndex && _before[old] == _after[node] && _snapshot.facts[node].captor == kNoIndex;
    }

    void account(Cause& cause) {
        ++_turn;
        if (cause.reach == Cause::Reach::Nothing) return;
        if (cause.reach == Cause::Reach::Everything) return claimEverything(cause);
        // A replay sees only the centres of pixels, and would miss anti-aliased edges.
        const bool canReplay = cause.reach == Cause::Reach::Visible && samplesOf(_snapshot.trace) == 1;
        const auto byEye = [&](NodeIndex node) { return canReplay && node != kNoIndex && isInPlace(node); };
        Boxes boxes;
        std::vector<NodeIndex> seen;
        forEachNode(cause, _c.golden, cause.before, [&](NodeIndex old) {
            if (!byEye(_c.toActual[old])) std::ranges::copy(_before[old], std::back_inserter(boxes));
        });
        forEachNode(cause, _c.actual, cause.after, [&](NodeIndex node) {
            if (byEye(node))
                seen.push_back(node);
            else
                std::ranges::copy(_after[node], std::back_inserter(boxes));
        });
        if (std::ranges::any_of(boxes, [this](const auto& box) { return holdsEveryChange(box); }))
            return claimEverything(cause);
        for (const raster::PixelRect& box : boxes) claim(cause, box);
        for (const NodeIndex node : seen)
            for (const SegmentPixels& part : visiblePixels()[node].parts()) claim(cause, part);
    }

    /// For each node whose colour or texture has changed, the changed pixels where that can make a difference.
    std::vector<PixelSet>& visiblePixels() {
        if (_visible) return *_visible;
        std::vector<bool> isWanted(_c.actual.size());
        for (const Cause& cause : _c.causes)
            if (cause.reach == Cause::Reach::Visible)
                forEachNode(cause, _c.actual, cause.after, [&](NodeIndex node) { isWanted[node] = true; });

        PerWorker<std::vector<PixelSet>> shares;
        Replay(_snapshot).forEachSegment(_region, [&](const History& history) {
            const raster::Segment& segment = history.segment();
            const PixelMask changed = _claims[indexOf(segment.x, segment.y)].changed;
            std::vector<PixelSet>& share = shares[segment];
            share.resize(isWanted.size());
            for (const Touch& touch : history.touches()) {
                if (touch.author == nullptr || !isWanted[touch.author->node] || (touch.pixels() & changed) == 0)
                    continue;
                const PixelMask matters = (touch.written() & touch.uncovered()) | touch.marksStencil() |
                                          touch.with(Touch::Outcome::FailedAlpha) |
                                          touch.with(Touch::Outcome::Discarded);
                share[touch.author->node].add({segment.x, segment.y, matters & changed});
            }
        });
        _visible.emplace(isWanted.size());
        shares.forEach([&](std::vector<PixelSet>& share) {
            for (size_t node = 0; node < share.size(); ++node) (*_visible)[node].add(std::move(share[node]));
        });
        return *_visible;
    }

    /// Grows with both the share of the unclaimed pixels that are in the box and the share of the box that they fill.
    double fitOf(const raster::PixelRect& box) const {
        int64_t inside = 0;
        if (holdsEveryChange(box))
            inside = _unclaimed;
        else
            forEachSegmentOf(overlapOf(box, _region), [&](const SegmentPixels& part) {
                inside += raster::pixelCountOf(part.pixels & _claims[indexOf(part.x, part.y)].unclaimed);
            });
        return inside == 0 ? 0 : static_cast<double>(inside * inside) / static_cast<double>(areaOf(box));
    }

    /// What shows at a pixel is often a bystander: the floor behind a mesh that has shrunk, or glass in front of it.
    /// So the pixels go to the nodes whose boxes fit them best, and to the scene if none does.
    void accountForTheRest() {
        struct Suspect {
            NodeIndex node;
            raster::PixelRect box;
            double fit;
        };
        std::vector<Suspect> suspects;
        for (NodeIndex node = _c.actual.size(); node-- > 0;) {
            const raster::PixelRect box =
                node == 0 ? raster::PixelRect{0, 0, _snapshot.trace.width, _snapshot.trace.height}
                          : std::accumulate(_after[node].begin(), _after[node].end(), raster::PixelRect{}, hullOf);
            if (const double fit = fitOf(box); fit > 0) suspects.push_back({node, box, fit});
        }
        std::ranges::stable_sort(suspects, std::greater(), &Suspect::fit);
        for (const Suspect& suspect : suspects) {
            if (_unclaimed == 0) return;
            ++_turn;
            Cause cause{.finding = {Finding::Kind::Unexplained, _c.actual[suspect.node].path}, .circumstantial = true};
            claim(cause, suspect.box);
            if (cause.finding.pixels > 0) _c.causes.push_back(std::move(cause));
        }
    }

    TraceComparison& _c;
    const Snapshot& _snapshot;
    size_t _columns;              // Segments in a row.
    std::vector<Claims> _claims;  // For each segment.
    uint32_t _turn = 0;           // Each cause has its own.
    int64_t _changed = 0, _unclaimed = 0;
    raster::PixelRect _region;  // Encloses the changed pixels.
    std::vector<Boxes> _before, _after;
    std::optional<std::vector<PixelSet>> _visible;
};

}  // namespace

void accountForPixels(TraceComparison& comparison, const Snapshot& actual, const std::vector<uint8_t>& changed) {
    Accountant(comparison, actual, changed).run();
}

}  // namespace dailies::golden
