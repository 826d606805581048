// The text of a golden's trace: the trace of its frame, a seal for its picture, and the record of the frames before it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "dailies/golden/record/frame_record.h"
#include "dailies/golden/trace/trace.h"

namespace dailies::golden {

/// A line which vouches that the PNG file with these bytes has these pixels. While both still fit, a test needs no
/// decoding. If the file was replaced, recompressed or damaged, the seal no longer fits, and the file is decoded.
std::string sealOf(uint64_t pixelHash, std::string_view png);

/// `record` is as `writeFrameRecord` gives it. It and the seal may be empty.
std::string writeGoldenTrace(const Trace& trace, std::string_view seal, std::string_view record);

struct GoldenTrace {
    /// Throws InputError.
    static GoldenTrace parse(std::string_view text, const std::string& file);

    std::string recordText() const { return record ? writeFrameRecord(*record) : ""; }

    Trace trace;
    std::string seal;
    std::optional<FrameRecord> record;
};

}  // namespace dailies::golden
