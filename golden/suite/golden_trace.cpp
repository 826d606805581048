#include "dailies/golden/suite/internal/golden_trace.h"

#include <fmt/format.h>

#include <charconv>
#include <vector>

#include "dailies/base/shared/text.h"
#include "dailies/golden/picture/pixel_hash.h"
#include "dailies/golden/trace/trace_text.h"

namespace dailies::golden {
namespace {

/// A line that is not a whole seal vouches for nothing, and is no error.
std::optional<Seal> parseSeal(std::string_view line) {
    const std::vector<std::string_view> fields = words(line);
    const auto hashAt = [&](size_t index) -> std::optional<uint64_t> {
        if (index >= fields.size()) return std::nullopt;
        const char* end = fields[index].data() + fields[index].size();
        uint64_t hash = 0;
        const auto [stop, error] = std::from_chars(fields[index].data(), end, hash, 16);
        return error == std::errc() && stop == end ? std::optional(hash) : std::nullopt;
    };
    const std::optional<uint64_t> pixels = hashAt(1), file = hashAt(2);
    return pixels && file ? std::optional(Seal{*pixels, *file, hashAt(3)}) : std::nullopt;
}

std::string textAfterTrace(const std::optional<Seal>& seal, std::string_view record) {
    std::string text;
    if (seal) {
        text = fmt::format("\npicture {:016x} {:016x}", seal->pixels, seal->file);
        text += seal->draws ? fmt::format(" {:016x}\n", *seal->draws) : "\n";
    }
    if (!record.empty()) text.append("\n").append(record);
    return text;
}

}  // namespace

Seal Seal::of(uint64_t pixels, std::string_view png, std::optional<uint64_t> draws) {
    return {pixels, hashOfFile(png), draws};
}

bool Seal::fits(std::string_view png) const { return file == hashOfFile(png); }

std::string writeGoldenTrace(const Trace& trace, const std::optional<Seal>& seal, std::string_view record) {
    return writeTrace(trace) + textAfterTrace(seal, record);
}

std::optional<Seal> sealCompleting(std::string_view text, const Trace& trace, std::string_view record) {
    const std::string start = writeTrace(trace);
    if (!text.starts_with(start)) return std::nullopt;
    text.remove_prefix(start.size());
    const std::optional<Seal> seal = parseSeal(trim(text.substr(0, text.find('\n', 1))));
    return text == textAfterTrace(seal, record) ? seal : std::nullopt;
}

GoldenTrace GoldenTrace::parse(std::string_view text, const std::string& file) {
    GoldenTrace golden{parseTrace(text, file)};
    const std::string decoded = decodeText(std::string(text));
    Location location{file};
    for (const std::string_view line : lines(decoded)) {
        ++location.line;
        if (trim(line).starts_with("picture ")) golden.seal = parseSeal(trim(line));
        if (!trim(line).starts_with(kFrameRecordKeyword)) continue;
        golden.record = parseFrameRecord(std::string_view(decoded).substr(line.data() - decoded.data()), location);
        break;
    }
    return golden;
}

}  // namespace dailies::golden
