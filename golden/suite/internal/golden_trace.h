// The text of a golden's trace: the trace of its frame, a seal for its picture, and the record of the frames before it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "dailies/golden/record/frame_record.h"
#include "dailies/golden/trace/trace.h"

namespace dailies::golden {

/// A line of hashes, which vouches that a PNG file has certain pixels, and that certain draws give them. While the file
/// and the draws still fit, a test need not draw. While the file and the pixels do, it need not decode.
struct Seal {
    static Seal of(uint64_t pixels, std::string_view png, std::optional<uint64_t> draws);

    /// False if the file was replaced, recompressed or damaged.
    bool fits(std::string_view png) const;

    uint64_t pixels = 0;  ///< As `hashOfPixels` gives it.
    uint64_t file = 0;
    std::optional<uint64_t> draws;  ///< As `hashOfDraws` gives it.
};

/// `record` is as `writeFrameRecord` gives it, or empty.
std::string writeGoldenTrace(const Trace& trace, const std::optional<Seal>& seal, std::string_view record);

/// The seal with which `writeGoldenTrace` would give exactly `text`, if there is one. It is quicker than parsing.
std::optional<Seal> sealCompleting(std::string_view text, const Trace& trace, std::string_view record);

struct GoldenTrace {
    /// Throws InputError.
    static GoldenTrace parse(std::string_view text, const std::string& file);

    std::string recordText() const { return record ? writeFrameRecord(*record) : ""; }

    Trace trace;
    std::optional<Seal> seal;
    std::optional<FrameRecord> record;
};

}  // namespace dailies::golden
