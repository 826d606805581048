// Draws that run outside the commands that were meant to confine them.
#include <fmt/format.h>

#include <algorithm>

#include "dailies/golden/audit/internal/checks.h"
#include "dailies/golden/inspect/internal/tally.h"
#include "dailies/golden/trace/internal/boxes.h"

namespace dailies::golden {
namespace {

class EscapeCheck {
public:
    explicit EscapeCheck(Auditor& auditor)
        : _auditor(auditor), _trace(auditor.snapshot.trace), _drawnOffscreen(_trace.nodes.size()) {
        for (const TracePass& pass : _trace.passes)
            for (const TraceDraw& draw : pass.draws)
                if (pass.offscreen) _drawnOffscreen[draw.node] = true;
    }

    void run() {
        raster::PixelRect region;
        for (const Author& author : _auditor.replay.authors()) {
            _keepers.push_back(keepersLeftBy(author));
            if (!_keepers.back().empty()) region = hullOf(region, author.box);
        }
        _auditor.replay.forEachPixel(region, [this](History history) { examine(history); });
        for (const auto& [escape, pixels] : _tally.total()) report(escape, pixels);
    }

private:
    struct Escape {
        NodeIndex node, keeper, camera;

        // NOLINTNEXTLINE(modernize-use-nullptr): Clang 14 mistakes the 0 of the implicit comparison.
        friend auto operator<=>(const Escape&, const Escape&) = default;
    };

    /// The captor that a draw got away from, and the clips that it may have.
    std::vector<NodeIndex> keepersLeftBy(const Author& author) const {
        std::vector<NodeIndex> keepers;
        const NodeFacts& facts = _auditor.facts(author.node);
        if (facts.captor != kNoIndex && !_drawnOffscreen[author.node]) keepers.push_back(facts.captor);

        const raster::State& state = author.draw->state;
        const bool held = state.stencil.test != raster::Compare::Always || state.scissor.has_value();
        bool sameZ = true;
        for (NodeIndex at = _auditor.parent(author.node); at != kNoIndex; at = _auditor.parent(at)) {
            const std::optional<Clip>& clip = _auditor.facts(at).clip;
            if (!clip || isInStencil(author.node, *clip) || !canBeJudged(_auditor.facts(at), facts)) continue;
            sameZ = sameZ && _auditor.facts(at).globalZ == facts.globalZ;
            if (!held || !sameZ) keepers.push_back(at);
        }
        return keepers;
    }

    /// In a render target, a clip must have been captured along with the node. Nor can it be a rectangle, which is in
    /// the screen's pixels; what escapes one of those leaves the target too, and is reported for that.
    bool canBeJudged(const NodeFacts& clipper, const NodeFacts& node) const {
        return !_auditor.offscreen ||
               (node.captor != kNoIndex && clipper.captor == node.captor && clipper.clip->stencil != kNoIndex);
    }

    bool isInStencil(NodeIndex node, const Clip& clip) const {
        return clip.stencil != kNoIndex && isWithin(_trace, node, clip.stencil);
    }

    bool admits(const Clip& clip, History history) const {
        if (clip.stencil == kNoIndex) return contains(clip.scissor, history.front().x, history.front().y);
        const auto marks = [&](const Touch& touch) {
            return touch.marksStencil() && isInStencil(touch.author->node, clip);
        };
        return std::ranges::any_of(history, marks) != clip.inverted;
    }

    void examine(History history) {
        const Touch* firstSeen = uncovered(history).data();
        for (const Touch& touch : history) {
            if (!touch.paints()) continue;
            const Author& author = *touch.author;
            for (const NodeIndex keeper : _keepers[&author - _auditor.replay.authors().data()]) {
                // What is missing from a render target matters even where the stray copy is covered.
                const std::optional<Clip>& clip = _auditor.facts(keeper).clip;
                if (clip && (&touch < firstSeen || admits(*clip, history))) continue;
                _tally.add({author.node, keeper, author.camera}, _auditor.replay.indexOf(history));
                break;
            }
        }
    }

    void report(const Escape& escape, const std::vector<uint32_t>& pixels) {
        const NodeFacts& node = _auditor.facts(escape.node);
        const NodeFacts& keeper = _auditor.facts(escape.keeper);
        std::string cause = fmt::format("{} is drawn outside the {} of {}", _auditor.path(escape.node),
                                        keeper.clip ? "clip" : "render target", _auditor.path(escape.keeper));
        if (node.globalZ != keeper.globalZ)
            cause += fmt::format(": its globalZOrder is {}, not {}", node.globalZ, keeper.globalZ);
        _auditor.report(keeper.clip ? Hazard::Kind::EscapedClip : Hazard::Kind::EscapedTarget,
                        {escape.node, escape.keeper}, escape.camera, std::move(cause), pixels);
    }

    Auditor& _auditor;
    const Trace& _trace;
    std::vector<bool> _drawnOffscreen;
    std::vector<std::vector<NodeIndex>> _keepers;  // For each author.
    Tally<Escape> _tally;
};

}  // namespace

void checkEscapes(Auditor& auditor) { EscapeCheck(auditor).run(); }

}  // namespace dailies::golden
