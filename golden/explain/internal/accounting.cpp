// Which cause accounts for which of the changed pixels.
#include <algorithm>
#include <optional>

#include "dailies/golden/explain/internal/comparison.h"
#include "dailies/golden/inspect/internal/history.h"
#include "dailies/golden/inspect/internal/tally.h"
#include "dailies/golden/trace/internal/boxes.h"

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
          _width(snapshot.trace.width),
          _owners(changed.size(), kUnchanged),
          _before(boxesByNode(comparison.golden.trace)),
          _after(boxesByNode(snapshot.trace)) {
        for (size_t i = 0; i < changed.size(); ++i) {
            if (changed[i] == 0) continue;
            _owners[i] = kUnclaimed;
            _region = hullOf(_region, {static_cast<int>(i % _width), static_cast<int>(i / _width), 1, 1});
            ++_unclaimed;
        }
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
        const auto isEnvironment = [](const Cause& cause) { return cause.finding.kind == Finding::Kind::Environment; };
        if (_unclaimed > 0 && std::ranges::none_of(_c.causes, isEnvironment)) accountForTheRest();
    }

private:
    static constexpr uint32_t kUnchanged = 0, kUnclaimed = 1;

    static void forEachNode(const Cause& cause, const Outline& outline, const std::vector<NodeIndex>& roots,
                            auto visit) {
        for (const NodeIndex root : roots)
            for (NodeIndex node = root; node < (cause.withDescendants ? outline.ends[root] : root + 1); ++node)
                visit(node);
    }

    void claim(Cause& cause, size_t pixel) {
        uint32_t& owner = _owners[pixel];
        if (owner == kUnchanged || owner == _turn || (cause.circumstantial && owner != kUnclaimed)) return;
        if (owner == kUnclaimed) --_unclaimed;
        owner = _turn;
        ++cause.finding.pixels;
    }

    void claim(Cause& cause, const Boxes& boxes) {
        for (const raster::PixelRect& whole : boxes) {
            const raster::PixelRect box = overlapOf(whole, _region);
            for (int y = box.y; y < box.y + box.height; ++y)
                for (int x = box.x; x < box.x + box.width; ++x) claim(cause, static_cast<size_t>(y) * _width + x);
        }
    }

    /// Whether the node draws on the screen just where it did, so that the new frame can speak for the old.
    bool isInPlace(NodeIndex node) const {
        const NodeIndex old = _c.toGolden[node];
        return old != kNoIndex && _before[old] == _after[node] && _snapshot.facts[node].captor == kNoIndex;
    }

    void account(Cause& cause) {
        ++_turn;
        if (cause.reach == Cause::Reach::Nothing) return;
        if (cause.reach == Cause::Reach::Everything) return claim(cause, Boxes{_region});
        const auto byEye = [&](NodeIndex node) {
            return cause.reach == Cause::Reach::Visible && node != kNoIndex && isInPlace(node);
        };
        forEachNode(cause, _c.golden, cause.before, [&](NodeIndex old) {
            if (!byEye(_c.toActual[old])) claim(cause, _before[old]);
        });
        forEachNode(cause, _c.actual, cause.after, [&](NodeIndex node) {
            if (!byEye(node)) return claim(cause, _after[node]);
            for (const uint32_t pixel : visiblePixels()[node]) claim(cause, pixel);
        });
    }

    /// For each node, the changed pixels where its colour or its alpha can make a difference.
    std::map<NodeIndex, std::vector<uint32_t>>& visiblePixels() {
        if (_visible) return *_visible;
        const Replay replay(_snapshot);
        Tally<NodeIndex> tally;
        replay.forEachPixel(_region, [&](History history) {
            if (_owners[replay.indexOf(history)] == kUnchanged) return;
            const Touch* firstSeen = uncovered(history).data();
            for (const Touch& touch : history) {
                const bool matters = (touch.written() && &touch >= firstSeen) || touch.marksStencil() ||
                                     touch.outcome == Touch::Outcome::FailedAlpha;
                if (touch.author != nullptr && matters) tally.add(touch.author->node, replay.indexOf(history));
            }
        });
        return _visible.emplace(tally.total());
    }

    void accountForTheRest() {
        const Replay replay(_snapshot);
        Tally<NodeIndex> tally;
        replay.forEachPixel(_region, [&](History history) {
            if (_owners[replay.indexOf(history)] != kUnclaimed) return;
            const Touch* top = topmost(history);
            tally.add(top != nullptr ? top->author->node : 0, replay.indexOf(history));
        });
        for (const auto& [node, pixels] : tally.total())
            _c.addCause(Finding::Kind::Unexplained, node).finding.pixels = std::ssize(pixels);
    }

    TraceComparison& _c;
    const Snapshot& _snapshot;
    size_t _width;
    std::vector<uint32_t> _owners;  // For each pixel: unchanged, unclaimed, or the last turn that claimed it.
    uint32_t _turn = kUnclaimed;
    int64_t _unclaimed = 0;
    raster::PixelRect _region;  // Encloses the changed pixels.
    std::vector<Boxes> _before, _after;
    std::optional<std::map<NodeIndex, std::vector<uint32_t>>> _visible;
};

}  // namespace

void accountForPixels(TraceComparison& comparison, const Snapshot& actual, const std::vector<uint8_t>& changed) {
    Accountant(comparison, actual, changed).run();
}

}  // namespace dailies::golden
