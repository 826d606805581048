// What a golden keeps of the frames on the way to it. docs/every-frame.md describes the text.
//
// One checksum of all the frames decides whether a test passes. The rest only serves to say where a run differs: a
// letter for each frame gives the time, and a few sums for each node give the node.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "dailies/base/input_error.h"
#include "dailies/golden/record/recording.h"

namespace dailies::golden {

inline constexpr int kFrameRecordVersion = 1;
inline constexpr std::string_view kFrameRecordKeyword = "dailies-frames";

struct FrameRecord {
    struct Step {
        std::string text;
        uint32_t checksum = 0;
        std::string letters;  ///< One for each frame: six bits of its hash, or a dot if it is as the frame before.
    };

    /// One node, or a crowd of them.
    struct Track {
        std::string label;
        Checksums sums;
        std::string letters;  ///< One for each span of frames, or a dot if that is as the span before.
    };

    /// Identifies where the frames begin and what was masked. Records that differ in this cannot be compared.
    uint32_t conditions = 0;
    uint64_t checksum = 0;
    uint64_t weightedChecksum = 0;  ///< Each frame counts by a weight of its own, which gives away a lone change.
    int spanFrames = Recording::kSliceFrames;
    std::vector<Step> steps;
    std::vector<Track> tracks;
};

/// `start` names the test whose frame came just before the recording, and is empty if none did.
uint32_t conditionsOf(const RecordingOptions& options, std::string_view start);

/// With `like`, the nodes are grouped and the spans are cut as they are in that record, so that the two can be
/// compared.
FrameRecord condense(const Recording& recording, uint32_t conditions, const FrameRecord* like = nullptr);

std::string writeFrameRecord(const FrameRecord& record);
/// `start` is where the text stands in its file. Throws InputError.
FrameRecord parseFrameRecord(std::string_view text, Location start);

}  // namespace dailies::golden
