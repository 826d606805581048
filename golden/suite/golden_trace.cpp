#include "dailies/golden/suite/internal/golden_trace.h"

#include <fmt/format.h>
#include <xxhash.h>

#include "dailies/base/shared/text.h"
#include "dailies/golden/trace/trace_text.h"

namespace dailies::golden {

std::string sealOf(uint64_t pixelHash, std::string_view png) {
    return fmt::format("picture {:016x} {:016x}", pixelHash, XXH3_64bits(png.data(), png.size()));
}

std::string writeGoldenTrace(const Trace& trace, std::string_view seal, std::string_view record) {
    std::string text = writeTrace(trace);
    if (!seal.empty()) text.append("\n").append(seal).append("\n");
    if (!record.empty()) text.append("\n").append(record);
    return text;
}

GoldenTrace GoldenTrace::parse(std::string_view text, const std::string& file) {
    GoldenTrace golden{parseTrace(text, file)};
    const std::string decoded = decodeText(std::string(text));
    Location location{file};
    for (const std::string_view line : lines(decoded)) {
        ++location.line;
        if (trim(line).starts_with("picture ")) golden.seal = trim(line);
        if (!trim(line).starts_with(kFrameRecordKeyword)) continue;
        golden.record = parseFrameRecord(std::string_view(decoded).substr(line.data() - decoded.data()), location);
        break;
    }
    return golden;
}

}  // namespace dailies::golden
