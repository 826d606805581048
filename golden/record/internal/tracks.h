// Which nodes of a recording share a line of its record.
#pragma once

#include <string>
#include <vector>

#include "dailies/golden/record/frame_record.h"

namespace dailies::golden {

/// The digits of base 64, in which a record is written.
inline constexpr std::string_view kRecordDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
inline constexpr char kUnchangedLetter = '.';

// How many of those digits a record keeps of each sum.
inline constexpr int kChecksumDigits = 8, kStepDigits = 4;
inline constexpr std::array<int, Checksums::kParts> kPartDigits{4, 4, 4, 4, 4, 2, 2};

constexpr uint64_t lowDigits(uint64_t value, int digits) { return value & ((uint64_t{1} << 6 * digits) - 1); }

struct Membership {
    /// "hud/score" is one node, "stars/Sprite#3" the third with that path to draw, "stars/Sprite#*" all that have it,
    /// "card*#*" all whose paths differ from that only in numbers, and "*" the rest.
    std::string label;
    uint32_t weight = 1;  ///< The node's, in Checksums::Who.
};

/// One for each node. Each has a label of its own while there are few, and then the largest crowds share one.
/// A label that `like` has is taken wherever it fits.
std::vector<Membership> assignTracks(const std::vector<RecordedNode>& nodes, const FrameRecord* like);

/// The path that a label stands for.
std::string pathOfLabel(std::string_view label);

}  // namespace dailies::golden
