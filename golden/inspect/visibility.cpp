#include "dailies/golden/inspect/visibility.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <span>

#include "dailies/base/shared/text.h"
#include "dailies/golden/inspect/pixel_history.h"
#include "dailies/golden/inspect/shared/replay.h"
#include "dailies/golden/inspect/shared/tally.h"
#include "dailies/golden/trace/shared/boxes.h"

namespace dailies::golden {
namespace {

using Status = Visibility::Status;

/// What became of a node at one pixel.
struct Fate {
    Status status = Status::Seen;
    Touch::Outcome outcome = Touch::Outcome::Written;
    NodeIndex culprit = kNoIndex;

    // NOLINTNEXTLINE(modernize-use-nullptr): Clang 14 mistakes the 0 of the implicit comparison.
    friend auto operator<=>(const Fate&, const Fate&) = default;
};

class VisibilityInquiry {
public:
    VisibilityInquiry(const Snapshot& snapshot, NodeIndex node)
        : _snapshot(snapshot), _trace(snapshot.trace), _node(node) {}

    /// Its text goes on from "PATH is ".
    Visibility answer() const {
        for (NodeIndex at = _node; at != kNoIndex; at = _trace.nodes[at].parent) {
            if (_trace.nodes[at].isVisible()) continue;
            return unseen(Status::Hidden, at == _node ? "it is invisible" : path(at) + " above it is invisible");
        }
        if (const auto onScreen = judgeIn(*_snapshot.frame.screen)) return *onScreen;
        for (const auto& target : offscreenTargetsOf(_snapshot.frame)) {
            auto inTarget = judgeIn(*target);
            if (!inTarget) continue;
            inTarget->status = Status::Offscreen;
            inTarget->text.insert(0, "drawn only into a render target, where it is ");
            return *inTarget;
        }
        return whyNotDrawn();
    }

private:
    const std::string& path(NodeIndex node) const { return _trace.nodes[node].path; }

    bool isOurs(NodeIndex node) const {
        return node == _node ||
               (_snapshot.facts[_node].role != NodeFacts::Role::Drawable && isWithin(_trace, node, _node));
    }

    static Visibility unseen(Status status, const std::string& reason) {
        return {.status = status, .text = "not seen: " + reason};
    }

    Visibility whyNotDrawn() const {
        const NodeFacts& facts = _snapshot.facts[_node];
        uint32_t flags = 0;
        for (const TracePass& pass : _trace.passes)
            if (pass.camera != kNoIndex) flags |= _snapshot.facts[pass.camera].mask;
        for (const TracePass& pass : _trace.passes) {
            if (pass.camera != kNoIndex && std::ranges::any_of(pass.culled, [&](NodeIndex n) { return isOurs(n); }))
                return unseen(Status::Culled,
                              "it was culled, as its bounds are outside the view of " + path(pass.camera));
        }
        if (!facts.inWorld && (facts.mask & flags) == 0) {
            return unseen(Status::NoCamera,
                          fmt::format("its cameraMask is {}, but the cameras' flags add up to {}", facts.mask, flags));
        }
        if (facts.transparent) return unseen(Status::Transparent, "its displayed opacity is 0");
        return unseen(Status::DrawsNothing, "it draws nothing");
    }

    /// Gives each pixel that `ours` touch the best of their fates there.
    static void tallyFates(const History& history, std::span<const Touch* const> ours, Tally<Fate>& tally) {
        PixelMask open = 0, painted = 0, seen = 0;
        for (const Touch* touch : ours) {
            open |= touch->pixels();
            if ((touch->written() & ~seen) == 0) continue;
            painted |= touch->paints();
            seen |= touch->paints() & touch->uncovered();
        }
        const auto settle = [&](const Fate& fate, PixelMask pixels) {
            tally.add(fate, history, pixels & open);
            open &= ~pixels;
        };
        const auto nodeOf = [](const Author* author) { return author != nullptr ? author->node : kNoIndex; };
        settle({Status::Seen}, seen);
        for (const Touch& cover : history.touches())
            if (const PixelMask pixels = open & painted; pixels != 0 && (pixels & cover.uncovered()) != 0)
                settle({.status = Status::Covered, .culprit = nodeOf(cover.author)},
                       pixels & cover.uncovered() & cover.covers());
        if (open == 0) return;

        using enum raster::Fragment::Outcome;
        std::vector<std::pair<Fate, PixelMask>> rejections;
        for (const Touch* touch : ours) {
            for (const Touch::Outcome outcome : {Scissored, Discarded, FailedAlpha, FailedStencil})
                if (touch->with(outcome) != 0)
                    rejections.emplace_back(Fate{Status::Rejected, outcome}, touch->with(outcome));
            history.forEachBlocker(*touch, [&](const Author* blocker, PixelMask pixels) {
                rejections.emplace_back(Fate{Status::Rejected, FailedDepth, nodeOf(blocker)}, pixels);
            });
        }
        std::ranges::sort(rejections, std::greater());
        for (const auto& [fate, pixels] : rejections) settle(fate, pixels);
        settle({Status::Transparent}, open);
    }

    std::string describe(const Fate& fate, size_t pixels) const {
        const std::string count = counted(pixels, "pixel");
        if (fate.status == Status::Transparent) return "transparent in " + count;
        if (fate.status == Status::Covered)
            return fmt::format("covered by {} in {}", fate.culprit == kNoIndex ? "a clear" : path(fate.culprit), count);
        if (fate.outcome == Touch::Outcome::Discarded) return "discarded by its fragment shader in " + count;
        if (fate.culprit != kNoIndex) return fmt::format("behind {} in {} (depth-test)", path(fate.culprit), count);
        return fmt::format("rejected in {} ({})", count, nameOf(fate.outcome));
    }

    /// Nothing if the node does not draw there.
    std::optional<Visibility> judgeIn(const raster::DrawList& target) const {
        Replay replay(_snapshot, target);
        std::optional<raster::PixelRect> region;
        std::vector<bool> isOurAuthor;
        for (const Author& author : replay.authors()) {
            isOurAuthor.push_back(isOurs(author.node));
            if (isOurAuthor.back()) region = hullOf(region.value_or(author.box), author.box);
        }
        if (!region) return std::nullopt;

        Tally<Fate> tally;
        PerWorker<std::vector<const Touch*>> ourTouches;
        replay.forEachSegment(*region, [&](const History& history) {
            std::vector<const Touch*>& ours = ourTouches[history.segment()];
            ours.clear();
            for (const Touch& touch : history.touches())
                if (touch.author != nullptr && isOurAuthor[replay.indexOf(*touch.author)]) ours.push_back(&touch);
            tallyFates(history, ours, tally);
        });
        return judgePixels(tally.takeTotal(), *region);
    }

    Visibility judgePixels(std::map<Fate, PixelSet>&& fates, const raster::PixelRect& region) const {
        Visibility visibility;
        std::vector<std::pair<size_t, Fate>> losses;
        for (auto& [fate, pixels] : fates) {
            const int64_t count = pixels.count();
            visibility.pixels += count;
            if (fate.status == Status::Seen)
                visibility.seenPixels = count;
            else
                losses.emplace_back(count, fate);
        }
        if (visibility.pixels == 0) {
            return unseen(Status::NoPixels, areaOf(region) == 0
                                                ? "it is drawn outside the view, or has no area"
                                                : "it faces away, is beyond the near or far plane, or has no area");
        }
        std::ranges::sort(losses, std::greater());
        if (visibility.seenPixels == 0) visibility.status = losses.front().second.status;
        visibility.text = visibility.seenPixels > 0 ? "seen in " + counted(visibility.seenPixels, "pixel") : "not seen";
        constexpr size_t kMostLosses = 4;
        for (size_t i = 0; i < std::min(losses.size(), kMostLosses); ++i) {
            visibility.text += i > 0 ? ", " : visibility.seenPixels > 0 ? "; it is " : ": it is ";
            visibility.text += describe(losses[i].second, losses[i].first);
        }
        return visibility;
    }

    const Snapshot& _snapshot;
    const Trace& _trace;
    NodeIndex _node;
};

}  // namespace

Visibility visibilityOf(const Snapshot& snapshot, NodeIndex node) {
    Visibility visibility = VisibilityInquiry(snapshot, node).answer();
    visibility.text.insert(0, snapshot.trace.nodes[node].path + " is ");
    return visibility;
}

std::string_view nameOf(Visibility::Status status) {
    constexpr std::array kNames{"hidden",    "no-camera",   "culled",   "draws-nothing", "offscreen",
                                "no-pixels", "transparent", "rejected", "covered",       "seen"};
    return kNames.at(static_cast<size_t>(status));
}

}  // namespace dailies::golden
