// Hazards between two draws that meet at a pixel.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <tuple>
#include <utility>
#include <vector>

#include "dailies/golden/audit/internal/checks.h"
#include "dailies/golden/audit/internal/planes.h"
#include "dailies/golden/inspect/shared/tally.h"
#include "dailies/golden/trace/names.h"
#include "dailies/golden/trace/shared/boxes.h"

namespace dailies::golden {
namespace {

bool testsDepth(const Author& author) { return author.draw->state.depth.test != raster::Compare::Always; }

bool isSortedByDepth(const Author& author) {
    return author.submission->queue == Queue::Transparent3D || author.submission->queue == Queue::Transparent;
}

bool isIn3DQueue(const Author& author) {
    return author.submission->queue == Queue::Opaque3D || author.submission->queue == Queue::Transparent3D;
}

/// Whether the draw is 3D. 2D draws all lie in one plane, and are meant to be ordered by the tree.
bool isSolid(const Author& author) { return author.place != nullptr || isIn3DQueue(author); }

/// Whether the draw comes from a plain OpenGL program, and not from an engine.
bool isBare(const Author& author) { return author.camera == kNoIndex && materialOf(*author.draw).program; }

bool areBiasedApart(const Author& a, const Author& b) {
    const raster::Depth &first = a.draw->state.depth, &second = b.draw->state.depth;
    return first.biasUnits != second.biasUnits || first.biasSlope != second.biasSlope;
}

/// Whether the depth test is an ordinary one. Any other is a deliberate effect, such as showing what is behind a wall.
bool keepsTheNearer(const Author& author) {
    const raster::Compare test = author.draw->state.depth.test;
    return test == raster::Compare::Less || test == raster::Compare::LessEqual;
}

/// A counter up to sixteen for each pixel of a segment, stored as bit planes: entry n holds bit n of every count.
class LayerCounter {
public:
    /// Adds one at `pixels`, and returns those whose count has now reached sixteen.
    PixelMask add(PixelMask pixels) {
        for (PixelMask& bits : _bits) pixels &= std::exchange(bits, bits ^ pixels);
        return pixels;
    }

private:
    std::array<PixelMask, 4> _bits{};
};

class OverlapCheck {
public:
    explicit OverlapCheck(Auditor& auditor) : _auditor(auditor) {}

    void run() {
        raster::PixelRect region;
        for (const Author& author : _auditor.replay.authors())
            if (testsDepth(author)) region = hullOf(region, author.box);
        _auditor.replay.forEachSegment(region, [this](const History& history) { examine(history); });

        // Several parts or passes of two nodes make one finding, worded for the first of them.
        std::map<std::tuple<Fault, NodeIndex, NodeIndex, NodeIndex>, std::pair<Clash, PixelSet>> byNodes;
        for (auto& [clash, pixels] : _tally.takeTotal()) {
            const auto key = std::tuple(clash.fault, clash.first->node, clash.second->node, clash.first->camera);
            byNodes.try_emplace(key, clash, PixelSet()).first->second.second.add(std::move(pixels));
        }
        for (auto& [key, finding] : byNodes) report(finding.first, std::move(finding.second));
    }

private:
    enum class Fault : uint8_t { BlendOrder, DepthWrite, Coplanar, CoplanarGlass, EqualKeys, ZOverruled, NoDepth };

    /// A fault between two draws. Authors are stored in drawing order, so ordering by their addresses is deterministic.
    struct Clash {
        Fault fault;
        const Author *first, *second;

        // NOLINTNEXTLINE(modernize-use-nullptr): Clang 14 mistakes the 0 of the implicit comparison.
        friend auto operator<=>(const Clash&, const Clash&) = default;
    };

    static bool areRivals(const Touch& a, const Touch& b) {
        return a.author != nullptr && a.author->node != b.author->node && a.author->camera == b.author->camera;
    }

    /// A material's later passes are meant to go over its earlier ones.
    static bool areOneSurface(const Touch& a, const Touch& b) {
        return a.author != nullptr && a.author->node == b.author->node && a.author->camera == b.author->camera &&
               (a.author == b.author || (a.author->place != nullptr && b.author->place != nullptr &&
                                         a.author->place->pass == b.author->place->pass));
    }

    /// A touch, and the pixels at which the depth buffer still holds its depth.
    struct DepthOwner {
        const Touch* touch;
        PixelMask pixels;
    };

    struct Scratch {
        Planes planes;
        std::vector<DepthOwner> owners;
        PerPixel<int32_t> solidDepths;  ///< What the depth buffer would hold if only opaque things wrote it.
    };

    /// Looks for faults in one segment's history. Only faults that show in the final picture count.
    void examine(const History& history) {
        Scratch& scratch = _scratch[history.segment()];
        scratch.owners.clear();
        scratch.solidDepths.fill(raster::kDepthSteps);
        for (const Touch& touch : history.touches()) {
            if (touch.author != nullptr) {
                const PixelMask seen = touch.written() & touch.uncovered();
                for (const auto& [owner, pixels] : scratch.owners)
                    if ((pixels & touch.pixels()) != 0 && areRivals(*owner, touch))
                        examineDepthTest(history, *owner, touch, pixels & (owner->uncovered() | seen));
                examineLayers(history, touch, seen);
            }
            if (touch.writesDepth() != 0) takeOverDepths(touch, scratch);
        }
    }

    static void takeOverDepths(const Touch& touch, Scratch& scratch) {
        const PixelMask written = touch.written();
        for (DepthOwner& owner : scratch.owners) owner.pixels &= ~written;
        std::erase_if(scratch.owners, [](const DepthOwner& owner) { return owner.pixels == 0; });
        scratch.owners.push_back({&touch, written});

        const bool overwrites = touch.author == nullptr || touch.author->draw->state.blend.overwrites();
        raster::forEachRunOf(overwrites ? written : touch.covers(), [&](int first, int end) {
            std::copy_n(&touch.depths()[first], end - first, &scratch.solidDepths[first]);
        });
    }

    /// `writer` had written the depth of `pixels` when `touch` came.
    void examineDepthTest(const History& history, const Touch& writer, const Touch& touch, PixelMask pixels) {
        const Author &a = *writer.author, &b = *touch.author;
        PixelMask failed = pixels & touch.with(Touch::Outcome::FailedDepth);
        PixelMask fighting = failed | (pixels & touch.written());
        if (fighting == 0 || !keepsTheNearer(b)) return;
        Scratch& scratch = _scratch[history.segment()];

        // An OpenGL program has no queues to tell 2D from 3D, but its 2D draws have exactly equal depths.
        if (isBare(b))
            fighting = whereFarther(writer, touch, 0, fighting) | whereFarther(touch, writer, 0, fighting);
        else if (!isSolid(a) || !isSolid(b))
            fighting = 0;
        const PixelMask coplanar = scratch.planes.whereShared(writer, touch, fighting);
        if (coplanar != 0 && !areBiasedApart(a, b))
            _tally.add({Fault::Coplanar, &a, &b}, history,
                       whereOrderMatters(writer.layers(), touch.layers(), coplanar & touch.shows()));

        failed &= ~coplanar;
        if (failed == 0 || !a.draw->state.colorMask.r) return;
        const PerPixel<int32_t>& depths = touch.depths();
        failed = raster::pixelsWhere(failed, [&](size_t i) { return depths[i] < scratch.solidDepths[i] - 1; });
        if (failed == 0) return;
        const auto& keep = writer.layers().keep;
        const auto isTransparent = [&](size_t i) {
            return std::max(std::max(keep[0][i], keep[1][i]), keep[2][i]) > 0.02f;
        };
        _tally.add({Fault::DepthWrite, &a, &b}, history, raster::pixelsWhere(failed & touch.shows(), isTransparent));
    }

    /// Checks the layers under `pixels` of `touch`, down to the first opaque one. It stops after sixteen, because
    /// deeper layers hardly show and checking them all would take quadratic time.
    void examineLayers(const History& history, const Touch& touch, PixelMask pixels) {
        LayerCounter counter;
        const std::span<const Touch> under = history.before(touch);
        for (auto earlier = under.rbegin(); earlier != under.rend() && pixels != 0; ++earlier) {
            const PixelMask shared = pixels & earlier->pixels();
            if (shared == 0) continue;
            if (const PixelMask written = shared & earlier->written()) {
                if (areRivals(*earlier, touch) || areOneSurface(*earlier, touch))
                    examinePair(history, *earlier, touch, written);
                pixels &= ~earlier->covers();
            }
            pixels &= ~counter.add(shared);
        }
    }

    void examinePair(const History& history, const Touch& earlier, const Touch& later, PixelMask pixels) {
        const Author &a = *earlier.author, &b = *later.author;
        const auto note = [&](Fault fault, PixelMask faulty) {
            if (faulty == 0) return;
            faulty &= earlier.shows() & later.shows();
            _tally.add({fault, &a, &b}, history, whereOrderMatters(earlier.layers(), later.layers(), faulty));
        };
        if (isIn3DQueue(a) && b.submission->queue == Queue::Zero && b.place == nullptr &&
            _auditor.facts(a.node).drawRank > _auditor.facts(b.node).drawRank && _auditor.facts(b.node).drawRank > 0)
            return note(Fault::ZOverruled, pixels);
        if (!keepsTheNearer(a) || !keepsTheNearer(b)) return;

        Planes& planes = _scratch[history.segment()].planes;
        PixelMask behind = whereFarther(later, earlier, 4, pixels);
        behind &= ~planes.whereShared(earlier, later, behind);
        const bool wroteDepth = a.draw->state.depth.write;
        if (wroteDepth && !_auditor.replay.hasDepth()) {
            note(Fault::NoDepth, behind);
            pixels &= ~std::exchange(behind, 0);
        }
        if (a.node != b.node && restOnEqualKeys(a, b)) return note(Fault::EqualKeys, pixels);
        if (!a.draw->state.blend.overwrites()) note(Fault::BlendOrder, behind);
        if (a.node != b.node && !wroteDepth && restOnTheView(a, b))
            note(Fault::CoplanarGlass, planes.whereShared(earlier, later, pixels & ~behind));
    }

    /// Whether the order of the two draws is decided only by their distances from the camera.
    static bool restOnTheView(const Author& a, const Author& b) {
        return isSortedByDepth(a) && inOneSort(a, b) && a.submission->key != b.submission->key && !areBiasedApart(a, b);
    }

    bool restOnEqualKeys(const Author& a, const Author& b) const {
        if (!isSortedByDepth(a) || !isSortedByDepth(b) || a.submission->key != b.submission->key) return false;
        if (a.place != nullptr && b.place != nullptr) return inOneSort(a, b);
        // The Director's sort is stable, so closely related nodes with equal keys stay in tree order.
        const Trace& trace = _auditor.snapshot.trace;
        const auto isKin = [&](NodeIndex node, NodeIndex other) {
            const NodeIndex parent = _auditor.parent(node);
            return parent == _auditor.parent(other) || isWithin(trace, other, parent == 0 ? node : parent);
        };
        return !isKin(a.node, b.node) && !isKin(b.node, a.node);
    }

    static bool inOneSort(const Author& a, const Author& b) {
        return a.submission->queue == b.submission->queue &&
               (a.place == nullptr || b.place == nullptr ||
                (a.place->group == b.place->group && a.place->priority == b.place->priority));
    }

    static std::string whyInThatOrder(const Author& a, const Author& b) {
        if (isBare(a)) return "the program draws them in that order";
        if (inOneSort(a, b))
            return isSortedByDepth(a) ? "they are sorted by their origins" : "their queue is not sorted";
        if (a.place != nullptr && b.place != nullptr) {
            if (a.place->group != b.place->group)
                return fmt::format("group {} runs before group {}", a.place->group, b.place->group);
            if (a.place->priority != b.place->priority)
                return fmt::format("priority {} runs before priority {}", a.place->priority, b.place->priority);
        }
        return fmt::format("the {} queue runs before the {} queue", nameOf(a.submission->queue),
                           nameOf(b.submission->queue));
    }

    void report(const Clash& clash, PixelSet pixels) {
        const Author& first = *clash.first;
        const Author& second = *clash.second;
        const auto say = [&](Hazard::Kind kind, std::string_view format, const std::string& detail = {}) {
            const std::string cause =
                fmt::format(fmt::runtime(format), _auditor.path(first.node), _auditor.path(second.node), detail);
            std::vector nodes{first.node, second.node};
            if (first.node == second.node) nodes.pop_back();
            _auditor.report({kind, std::move(nodes), first.camera, cause, std::string(format) + detail},
                            std::move(pixels));
        };
        using enum Hazard::Kind;
        switch (clash.fault) {
            case Fault::BlendOrder:
                if (first.node == second.node)
                    return say(
                        BlendOrder, "{0} blends nearer triangles before others of its own that are behind them: {2}",
                        &first == &second ? "the triangles of one draw are not sorted" : whyInThatOrder(first, second));
                return say(BlendOrder, "{} is blended before {}, which is behind it: {}",
                           whyInThatOrder(first, second));
            case Fault::DepthWrite:
                return say(DepthWrite, "{} is transparent but writes depth, which hides {} behind it");
            case Fault::Coplanar:
                return say(Tie, "{} and {} lie in one plane, so rounding and order decide between them");
            case Fault::CoplanarGlass:
                return say(Tie, "{} and {} lie in one plane, so the camera's position decides which is blended first");
            case Fault::NoDepth:
                return say(NoDepth,
                           first.node == second.node
                               ? "{0} draws its far side over its near side: the target has no depth buffer"
                               : "{1} is drawn over {0}, which is in front of it: the target has no depth buffer");
            case Fault::EqualKeys: return say(Tie, "{} and {} are sorted by equal distances, so either may come first");
            case Fault::ZOverruled:
                return say(ZOverruled, "{} is above {} in z order but is drawn under it: {}",
                           whyInThatOrder(first, second));
        }
    }

    Auditor& _auditor;
    PerWorker<Scratch> _scratch;
    Tally<Clash> _tally;
};

}  // namespace

void checkOverlaps(Auditor& auditor) { OverlapCheck(auditor).run(); }

}  // namespace dailies::golden
