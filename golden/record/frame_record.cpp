#include "dailies/golden/record/frame_record.h"

#include <fmt/core.h>
#include <xxhash.h>

#include <algorithm>
#include <map>

#include "dailies/golden/record/internal/tracks.h"
#include "dailies/golden/record/shared/mixing.h"

namespace dailies::golden {
namespace {

std::string lettersOf(const std::vector<uint32_t>& hashes, std::optional<uint32_t> previous = std::nullopt) {
    std::string letters;
    for (const uint32_t hash : hashes) {
        letters += hash == previous ? kUnchangedLetter : kRecordDigits[folded(hash) % kRecordDigits.size()];
        previous = hash;
    }
    return letters;
}

/// Returns how many frames there are.
size_t condenseSteps(const Recording& recording, FrameRecord& record) {
    size_t frames = 0;
    for (const RecordedStep& step : recording.steps) {
        uint64_t own = 0;
        for (const uint32_t hash : step.frames) {
            const uint64_t term = mixed(mixed(frames, hash), 0);
            record.checksum += term;
            record.weightedChecksum += term * weightOf(frames++);
            own = mixed(own, hash);
        }
        record.steps.push_back({step.text, static_cast<uint32_t>(lowDigits(own, kStepDigits)), lettersOf(step.frames)});
    }
    record.checksum = lowDigits(record.checksum, kChecksumDigits);
    record.weightedChecksum = lowDigits(record.weightedChecksum, kChecksumDigits);
    return frames;
}

void condenseNodes(const Recording& recording, size_t frames, const FrameRecord* like, FrameRecord& record) {
    constexpr size_t kMostSpans = 40;
    const size_t slices = (frames + Recording::kSliceFrames - 1) / Recording::kSliceFrames;
    const size_t slicesInSpan = like != nullptr ? like->spanFrames / Recording::kSliceFrames
                                                : std::max<size_t>(1, (slices + kMostSpans - 1) / kMostSpans);
    record.spanFrames = static_cast<int>(slicesInSpan) * Recording::kSliceFrames;

    std::map<std::string, std::pair<Checksums, std::vector<uint32_t>>> tracks;
    const std::vector<Membership> members = assignTracks(recording.nodes, like);
    for (size_t i = 0; i < members.size(); ++i) {
        const RecordedNode& node = recording.nodes[i];
        auto& [sums, spans] = tracks[members[i].label];
        sums.frames += node.sums.frames;
        std::ranges::transform(sums.parts, node.sums.parts, sums.parts.begin(), std::plus());
        sums.parts[Checksums::Who] += node.sums.look() * members[i].weight;
        spans.resize((slices + slicesInSpan - 1) / slicesInSpan);
        for (size_t slice = 0; slice < node.slices.size(); ++slice)
            spans.at((node.firstSlice + slice) / slicesInSpan) += node.slices[slice];
    }
    for (auto& [label, track] : tracks) {
        auto& [sums, spans] = track;
        for (size_t part = 0; part < sums.parts.size(); ++part)
            sums.parts[part] = static_cast<uint32_t>(lowDigits(sums.parts[part], kPartDigits[part]));
        record.tracks.push_back({label, sums, lettersOf(spans, 0)});
    }
}

}  // namespace

uint32_t conditionsOf(const RecordingOptions& options, std::string_view start) {
    std::string text = fmt::format("{}\n{}\n", start, options.holdsLooks);
    for (const std::string& path : options.maskedNodes) text += path + '\n';
    for (const auto& [x, y, width, height] : options.masks) text += fmt::format("{} {} {} {}\n", x, y, width, height);
    return static_cast<uint32_t>(lowDigits(XXH3_64bits(text.data(), text.size()), kStepDigits));
}

FrameRecord condense(const Recording& recording, uint32_t conditions, const FrameRecord* like) {
    FrameRecord record{conditions};
    condenseNodes(recording, condenseSteps(recording, record), like, record);
    return record;
}

}  // namespace dailies::golden
