#include "dailies/golden/record/divergence.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "dailies/base/shared/text.h"
#include "dailies/golden/record/internal/tracks.h"
#include "dailies/golden/record/shared/mixing.h"

namespace dailies::golden {
namespace {

/// Where two rows of letters part, within the shorter.
std::optional<size_t> firstOtherLetter(std::string_view before, std::string_view after) {
    const size_t index = std::ranges::mismatch(before, after).in1 - before.begin();
    return index < std::min(before.size(), after.size()) ? std::optional(index) : std::nullopt;
}

/// A frame by its step, and by its place in the step and in the whole recording. All count from 0.
struct Moment {
    size_t step = 0, offset = 0, index = 0;
};

bool haveSameTiming(const FrameRecord& golden, const FrameRecord& actual) {
    const auto lengthOf = [](const FrameRecord::Step& step) { return step.letters.size(); };
    return std::ranges::equal(golden.steps, actual.steps, {}, lengthOf, lengthOf);
}

/// If one frame alone differs, the weighted checksum has changed by its weight times what the plain one has.
std::optional<Moment> loneDifference(const FrameRecord& golden, const FrameRecord& actual) {
    if (!haveSameTiming(golden, actual)) return std::nullopt;
    const uint64_t plain = actual.checksum - golden.checksum,
                   weighted = actual.weightedChecksum - golden.weightedChecksum;
    for (Moment at; at.step < actual.steps.size(); ++at.step)
        for (at.offset = 0; at.offset < actual.steps[at.step].letters.size(); ++at.offset, ++at.index)
            if (lowDigits(plain * weightOf(at.index) - weighted, kChecksumDigits) == 0) return at;
    return std::nullopt;
}

Moment firstDifference(const FrameRecord& golden, const FrameRecord& actual) {
    if (const std::optional<Moment> lone = loneDifference(golden, actual)) return *lone;
    Moment at;
    for (; at.step < std::min(golden.steps.size(), actual.steps.size()); ++at.step) {
        const FrameRecord::Step &before = golden.steps[at.step], &after = actual.steps[at.step];
        const size_t shared = std::min(before.letters.size(), after.letters.size());
        const bool isRetimed = before.letters.size() != after.letters.size();
        if (isRetimed || before.checksum != after.checksum) {
            at.offset = firstOtherLetter(before.letters, after.letters).value_or(isRetimed ? shared : 0);
            at.index += at.offset;
            return at;
        }
        at.index += shared;
    }
    if (at.step == actual.steps.size()) return {at.step - 1, actual.steps.back().letters.size(), at.index};
    return at;
}

std::string nameOfStep(const RecordedStep& step) { return fmt::format("step {}, {}", step.number, step.text); }

std::vector<std::string> retimedSteps(const FrameRecord& golden, const Recording& actual) {
    if (golden.steps.size() != actual.steps.size())
        return {
            fmt::format("the way here has {}, and had {}", counted(actual.steps.size(), "step"), golden.steps.size())};
    std::vector<std::string> sentences;
    for (size_t i = 0; i < actual.steps.size(); ++i) {
        const size_t checked = i + 1 == actual.steps.size() ? 1 : 0;
        const size_t before = golden.steps[i].letters.size() + checked, after = actual.steps[i].frames.size() + checked;
        if (before != after)
            sentences.push_back(
                fmt::format("{} takes {}, and took {}",
                            actual.steps[i].number > 0 ? nameOfStep(actual.steps[i]) + ',' : "the way here",
                            counted(after, "frame"), before));
    }
    return sentences;
}

/// A change of timing is easily accepted, and must not take with it a fault in another step that nobody was told of.
std::string describeOtherSteps(const FrameRecord& golden, const FrameRecord& actual, const Recording& recording,
                               Moment first) {
    if (golden.steps.size() != actual.steps.size()) return {};
    size_t unchanged = 0;
    int frame = recording.firstFrame;
    for (size_t i = 0; i < actual.steps.size(); frame += static_cast<int>(actual.steps[i++].letters.size())) {
        const FrameRecord::Step &before = golden.steps[i], &after = actual.steps[i];
        if (i <= first.step || after.letters.empty() || before.letters.size() != after.letters.size()) continue;
        if (before.checksum != after.checksum)
            return fmt::format("{}, also differs, first in frame {}", nameOfStep(recording.steps[i]),
                               frame + firstOtherLetter(before.letters, after.letters).value_or(0));
        ++unchanged;
    }
    return unchanged > 0 ? "the other steps are as they were" : "";
}

/// How one track differs between the two records.
struct TrackChange {
    std::string label;
    Checksums difference;
    bool isNew = false, isGone = false;
    std::optional<size_t> firstSpan;

    bool differsIn(Checksums::Part part) const { return lowDigits(difference.parts[part], kPartDigits[part]) != 0; }
    bool differsInLook() const {
        return differsIn(Checksums::Place) || differsIn(Checksums::Colour) || differsIn(Checksums::Texture);
    }
    /// Whether all of the difference comes from the one frame, or the one node, that has this weight.
    bool isAllDueTo(Checksums::Part part, uint32_t weight) const {
        return lowDigits(difference.look() * weight - difference.parts[part], kPartDigits[part]) == 0;
    }
};

/// A track with the same sums under another label was only renamed.
std::vector<TrackChange> changedTracks(const FrameRecord& golden, const FrameRecord& actual) {
    using Track = FrameRecord::Track;
    const auto lookKey = [](const Track& track) {
        const auto& parts = track.sums.parts;
        return std::array{parts[Checksums::Place], parts[Checksums::Colour], parts[Checksums::Texture]};
    };
    std::multimap<std::array<uint32_t, 3>, const Track*> unpaired;
    for (const Track& track : golden.tracks) unpaired.emplace(lookKey(track), &track);
    std::vector<std::pair<const Track*, const Track*>> pairs;
    for (const Track& track : actual.tracks) {
        const auto twin = unpaired.extract(lookKey(track));
        pairs.emplace_back(twin ? twin.mapped() : nullptr, &track);
    }
    std::map<std::string_view, const Track*> byLabel;
    for (const auto& [key, track] : unpaired) byLabel.emplace(track->label, track);
    for (auto& [before, after] : pairs)
        if (before == nullptr)
            if (const auto namesake = byLabel.extract(after->label)) before = namesake.mapped();
    for (const auto& [label, track] : byLabel) pairs.emplace_back(track, nullptr);

    std::vector<TrackChange> changes;
    for (const auto& [before, after] : pairs) {
        const Track& either = after != nullptr ? *after : *before;
        const Track none{{}, {}, std::string(either.letters.size(), kUnchangedLetter)};
        const Track &from = before != nullptr ? *before : none, &to = after != nullptr ? *after : none;
        TrackChange change{either.label,
                           {to.sums.frames - from.sums.frames},
                           before == nullptr,
                           after == nullptr,
                           firstOtherLetter(from.letters, to.letters)};
        std::ranges::transform(to.sums.parts, from.sums.parts, change.difference.parts.begin(), std::minus());
        changes.push_back(std::move(change));
    }
    return changes;
}

class CulpritSearch {
public:
    CulpritSearch(const FrameRecord& golden, const FrameRecord& actual, const Recording& recording, Moment first)
        : _recording(recording),
          _members(assignTracks(recording.nodes, &golden)),
          _changes(changedTracks(golden, actual)),
          _frame(recording.firstFrame + static_cast<int>(first.index)),
          _weight(weightOf(timeKey(first.step, first.offset))),
          _spanFrames(golden.spanFrames),
          _span(first.index / golden.spanFrames) {}

    void addTo(Divergence& divergence) const {
        std::vector<const TrackChange*> changed, there;
        for (const TrackChange& change : _changes)
            if (change.differsInLook()) changed.push_back(&change);
        std::ranges::copy_if(changed, std::back_inserter(there), [&](const TrackChange* change) {
            return change->isAllDueTo(Checksums::When, _weight) || change->firstSpan.value_or(SIZE_MAX) <= _span;
        });
        // One letter in 64 stays the same by chance, and then the track parts a span later, or seems never to.
        if (there.empty())
            std::ranges::copy_if(changed, std::back_inserter(there),
                                 [&](const TrackChange* change) { return change->firstSpan.value_or(0) <= _span + 1; });
        const std::string first = firstFrames(there.size() == 1);
        if (!divergence.retimed.empty()) {
            // Other timing changes every sum, so they cannot tell how a node differs.
            for (const TrackChange* change : there)
                divergence.culprits.push_back(culprit(*change, "changed", "first differs in " + first));
            return;
        }
        for (const TrackChange* change : there) divergence.culprits.push_back(describe(*change, first));
        if (there.empty()) addReordered(divergence);
        for (const TrackChange* change : changed)
            if (std::ranges::count(there, change) == 0) divergence.latecomers.push_back(pathOfLabel(change->label));
    }

private:
    /// A node that moves in the order has other neighbours on both sides, and each of those only on one.
    void addReordered(Divergence& divergence) const {
        for (const int sides : {2, 1}) {
            for (const TrackChange& change : _changes)
                if (!change.differsInLook() &&
                    change.differsIn(Checksums::Before) + change.differsIn(Checksums::After) == sides)
                    divergence.culprits.push_back(culprit(
                        change, "reordered", fmt::format("is drawn in another order, first in frame {}", _frame)));
            if (!divergence.culprits.empty()) return;
        }
    }

    /// Of several nodes that first differ within one span, it is not known which do so in its first frame.
    std::string firstFrames(bool isAlone) const {
        const int spanEnd = _recording.firstFrame + static_cast<int>(_span + 1) * _spanFrames - 1;
        return isAlone || spanEnd == _frame ? fmt::format("frame {}", _frame)
                                            : fmt::format("one of frames {} to {}", _frame, spanEnd);
    }

    /// The sums cover all the frames, so what they tell need not show in the first that differs.
    Divergence::Culprit describe(const TrackChange& change, const std::string& first) const {
        const bool isOnce = change.isAllDueTo(Checksums::When, _weight);
        const std::string when = isOnce ? fmt::format(" in frame {}", _frame) : ", and first differs in " + first;
        const auto more = static_cast<int32_t>(change.difference.frames);
        if (change.isGone) return culprit(change, "removed", "is no longer drawn" + when);
        if (change.isNew) return culprit(change, "added", "is new" + when);
        if (more != 0 && isOnce)
            return culprit(change, more < 0 ? "hidden" : "shown", (more < 0 ? "is missing" : "is now drawn") + when);
        if (more < 0)
            return culprit(change, "hidden",
                           fmt::format("is hidden or off screen in {}{}", counted(-int64_t{more}, "more frame"), when));
        if (more > 0)
            return culprit(change, "shown", fmt::format("is seen in {}{}", counted(more, "more frame"), when));
        const bool isMoved = change.differsIn(Checksums::Place), isRecoloured = change.differsIn(Checksums::Colour);
        if (change.differsIn(Checksums::Texture) && (isMoved || isRecoloured))
            return culprit(change, "changed", "looks different" + when);
        if (change.differsIn(Checksums::Texture))
            return culprit(change, "retextured", "shows another texture or text" + when);
        if (!isMoved) return culprit(change, "recoloured", "has another colour or opacity" + when);
        return culprit(change, "moved",
                       (isRecoloured ? "has another place and colour" : "has another place or shape") + when);
    }

    /// Picks the one node of a crowd that explains the change, if one does.
    Divergence::Culprit culprit(const TrackChange& change, std::string kind, std::string phrase) const {
        std::vector<const RecordedNode*> all, suspects;
        for (size_t i = 0; i < _members.size() && !change.isGone; ++i) {
            if (_members[i].label != change.label) continue;
            const RecordedNode& node = *all.emplace_back(&_recording.nodes[i]);
            const bool isExtra =
                lowDigits(node.sums.look() - change.difference.look(), kPartDigits[Checksums::Place]) == 0;
            if (change.differsInLook() && (isExtra || change.isAllDueTo(Checksums::Who, _members[i].weight)))
                suspects.push_back(&node);
            // In the first frame there is nothing to jump from, so a node is only seen to jump back.
            const auto jump = static_cast<uint32_t>(std::max(_frame - _recording.firstFrame, 1));
            if (!change.differsInLook() && std::ranges::binary_search(node.jumps, jump)) suspects.push_back(&node);
        }
        if (all.size() == 1 && !change.label.ends_with('*')) suspects = all;
        if (suspects.size() == 1) return {suspects[0]->path, suspects[0]->id, std::move(kind), std::move(phrase)};
        if (change.label.ends_with('*')) phrase.insert(0, "(one or more of them) ");
        return {pathOfLabel(change.label), kNoNode, std::move(kind), std::move(phrase)};
    }

    const Recording& _recording;
    std::vector<Membership> _members;
    std::vector<TrackChange> _changes;
    int _frame;
    uint32_t _weight;
    int _spanFrames;
    size_t _span;
};

}  // namespace

std::optional<Divergence> findDivergence(const FrameRecord& golden, const Recording& actual) {
    const FrameRecord condensed = condense(actual, golden.conditions, &golden);
    if (condensed.checksum == golden.checksum) return std::nullopt;
    const Moment first = firstDifference(golden, condensed);
    Divergence divergence{actual.firstFrame + static_cast<int>(first.index)};
    divergence.headline = fmt::format("frame {} is the first that differs", divergence.frame);
    if (const RecordedStep& step = actual.steps[first.step]; step.number > 0)
        divergence.headline += fmt::format(" (frame {} of {})", first.offset + 1, nameOfStep(step));
    if (!haveSameTiming(golden, condensed)) {
        divergence.retimed = retimedSteps(golden, actual);
        divergence.otherSteps = describeOtherSteps(golden, condensed, actual, first);
    }
    CulpritSearch(golden, condensed, actual, first).addTo(divergence);
    return divergence;
}

}  // namespace dailies::golden
