// Draws that run outside the commands that were meant to confine them.
#include <fmt/format.h>

#include <algorithm>

#include "dailies/golden/audit/internal/checks.h"
#include "dailies/golden/inspect/shared/tally.h"
#include "dailies/golden/trace/shared/boxes.h"

namespace dailies::golden {
namespace {

class EscapeCheck {
public:
    explicit EscapeCheck(Auditor& auditor)
        : _auditor(auditor), _trace(auditor.snapshot.trace), _drawnOffscreen(_trace.nodes.size()) {
        for (const TracePass& pass : _trace.passes)
            for (const TraceDraw& draw : pass.draws)
                if (pass.offscreen) _drawnOffscreen[draw.node] = true;
        for (NodeIndex node = 0; node < _trace.nodes.size(); ++node)
            if (_trace.nodes[node].type == "ClippingRectangleNode" && _auditor.facts(node).clip)
                _rectangles.push_back(node);
    }

    void run() {
        raster::PixelRect region;
        for (const Author& author : _auditor.replay.authors()) {
            _keepers.push_back(keepersLeftBy(author));
            if (!_keepers.back().empty()) region = hullOf(region, author.box);
        }
        _auditor.replay.forEachSegment(region, [this](const History& history) { examine(history); });
        for (auto& [escape, pixels] : _tally.takeTotal()) report(escape, std::move(pixels));
    }

private:
    struct Escape {
        NodeIndex node, keeper, camera;

        // NOLINTNEXTLINE(modernize-use-nullptr): Clang 14 mistakes the 0 of the implicit comparison.
        friend auto operator<=>(const Escape&, const Escape&) = default;
    };

    /// The nodes whose confinement a draw may have escaped: the owner of the render target that it should have been
    /// drawn into, and the clipping nodes above it.
    std::vector<NodeIndex> keepersLeftBy(const Author& author) const {
        std::vector<NodeIndex> keepers;
        const NodeFacts& facts = _auditor.facts(author.node);
        if (facts.captor != kNoIndex && !_drawnOffscreen[author.node]) keepers.push_back(facts.captor);

        const raster::State& state = author.draw->state;
        bool sameZ = true, underScissor = false;
        for (NodeIndex at = _auditor.parent(author.node); at != kNoIndex; at = _auditor.parent(at)) {
            const std::optional<Clip>& clip = _auditor.facts(at).clip;
            if (!clip || !canBeJudged(_auditor.facts(at), facts)) continue;
            if (isInStencil(author.node, *clip)) {
                if (state.stencil.onFail == raster::StencilOp::Keep) keepers.push_back(at);
                break;
            }
            sameZ = sameZ && _auditor.facts(at).globalZ == facts.globalZ;
            // A nested clipping rectangle may have replaced the outer one's scissor with its own.
            const bool held = clip->usesScissor ? state.scissor && (!underScissor || encloses(*clip, *state.scissor))
                                                : state.stencil.test != raster::Compare::Always;
            underScissor = underScissor || clip->usesScissor;
            if (!held || !sameZ) keepers.push_back(at);
        }
        return keepers;
    }

    bool encloses(const Clip& clip, raster::PixelRect scissor) const {
        scissor.y = _auditor.replay.bounds().height - scissor.y - scissor.height;
        return areaOf(overlapOf(scissor, clip.scissor)) == areaOf(scissor);
    }

    /// Whether an escape from `clipper` can be checked in this target. In a render target, the clipping node must have
    /// been captured along with the node, and must use a stencil. A clipping rectangle is in screen pixels, and a draw
    /// that escapes one also leaves the render target, which is reported instead.
    bool canBeJudged(const NodeFacts& clipper, const NodeFacts& node) const {
        return !_auditor.offscreen ||
               (node.captor != kNoIndex && clipper.captor == node.captor && clipper.clip->stencil != kNoIndex);
    }

    bool isInStencil(NodeIndex node, const Clip& clip) const {
        return clip.stencil != kNoIndex && isWithin(_trace, node, clip.stencil);
    }

    PixelMask admittedBy(const Clip& clip, const History& history) const {
        if (clip.stencil == kNoIndex) {
            const raster::Segment& segment = history.segment();
            const raster::PixelRect row = overlapOf(clip.scissor, {segment.x, segment.y, raster::kSegmentWidth, 1});
            return raster::pixelsBetween(row.x - segment.x, row.x + row.width - segment.x);
        }
        PixelMask marked = 0;
        for (const Touch& touch : history.touches())
            if (touch.marksStencil() != 0 && isInStencil(touch.author->node, clip)) marked |= touch.marksStencil();
        return clip.inverted ? ~marked : marked;
    }

    /// Those of `pixels` at which the touch escaped from `keeper`. A draw that escapes a render target or a stencil
    /// leaves a gap there, so it counts even where something covers it.
    PixelMask strayPixels(const History& history, const Touch& touch, NodeIndex keeper, PixelMask pixels) const {
        const std::optional<Clip>& clip = _auditor.facts(keeper).clip;
        if (!clip) return pixels & touch.paints();
        if (isInStencil(touch.author->node, *clip)) return pixels;
        pixels &= touch.written() & ~admittedBy(*clip, history);
        return pixels == 0 ? 0 : pixels & touch.paints() & touch.uncovered();
    }

    void examine(const History& history) {
        for (const Touch& touch : history.touches()) {
            if (touch.author == nullptr) continue;
            const Author& author = *touch.author;
            PixelMask rest = touch.pixels();
            for (const NodeIndex keeper : _keepers[_auditor.replay.indexOf(author)]) {
                const PixelMask strays = strayPixels(history, touch, keeper, rest);
                _tally.add({author.node, keeper, author.camera}, history, strays);
                rest &= ~strays;
            }
        }
    }

    /// The last clipping rectangle below `keeper` that was visited before `node`, or that holds it.
    NodeIndex innerRectangle(NodeIndex node, NodeIndex keeper) const {
        const auto after = std::ranges::lower_bound(_rectangles, node);
        return after != _rectangles.begin() && after[-1] > keeper ? after[-1] : kNoIndex;
    }

    std::string causeOf(const Escape& escape) const {
        const NodeFacts &node = _auditor.facts(escape.node), &keeper = _auditor.facts(escape.keeper);
        const std::string& keeperPath = _auditor.path(escape.keeper);
        std::string text =
            keeper.clip && isInStencil(escape.node, *keeper.clip)
                ? fmt::format("is the stencil of {} but is drawn apart from it, and cuts nothing", keeperPath)
                : fmt::format("is drawn outside the {} of {}", keeper.clip ? "clip" : "render target", keeperPath);
        if (node.globalZ != keeper.globalZ)
            return fmt::format("{}: its globalZOrder is {}, not {}", text, node.globalZ, keeper.globalZ);

        const NodeIndex inner = innerRectangle(escape.node, escape.keeper);
        if (!keeper.clip || !keeper.clip->usesScissor || inner == kNoIndex) return text;
        return fmt::format(
            "{}: the inner rectangle {} {}", text, _auditor.path(inner),
            isWithin(_trace, escape.node, inner) ? "replaces the outer one" : "switched the scissor off when it ended");
    }

    void report(const Escape& escape, PixelSet pixels) {
        const std::string cause = causeOf(escape);
        _auditor.report({_auditor.facts(escape.keeper).clip ? Hazard::Kind::EscapedClip : Hazard::Kind::EscapedTarget,
                         {escape.node, escape.keeper},
                         escape.camera,
                         _auditor.path(escape.node) + ' ' + cause,
                         cause},
                        std::move(pixels));
    }

    Auditor& _auditor;
    const Trace& _trace;
    std::vector<bool> _drawnOffscreen;
    std::vector<NodeIndex> _rectangles;            // Ascending.
    std::vector<std::vector<NodeIndex>> _keepers;  // For each author.
    Tally<Escape> _tally;
};

}  // namespace

void checkEscapes(Auditor& auditor) { EscapeCheck(auditor).run(); }

}  // namespace dailies::golden
