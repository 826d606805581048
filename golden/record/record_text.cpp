// A record of frames as text, written and read.
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "dailies/base/limits.h"
#include "dailies/base/shared/text.h"
#include "dailies/golden/record/internal/tracks.h"

namespace dailies::golden {
namespace {

constexpr size_t kLettersInLine = 60;

std::string digitsOf(uint64_t value, int count) {
    std::string digits;
    while (count-- > 0) digits += kRecordDigits[value >> 6 * count & 63];
    return digits;
}

std::string_view withoutFinalDots(std::string_view letters) {
    return letters.substr(0, letters.find_last_not_of(kUnchangedLetter) + 1);
}

class RecordParser {
public:
    explicit RecordParser(Location start) : _location(std::move(start)) {}

    FrameRecord parse(std::string_view text) && {
        for (const std::string_view line : lines(text)) {
            _rest = trim(line);
            if (printable(_rest) != _rest) fail("this line holds a control character");
            if (!_rest.empty()) readLine();
            if (!_rest.empty()) fail("unexpected " + quote(_rest));
            ++_location.line;
        }
        if (_record.steps.empty()) fail("the record of frames ends before its first step");
        const size_t spans = (_frames + _record.spanFrames - 1) / _record.spanFrames;
        if (spans * _record.tracks.size() > kMostLetters) fail("the record of frames has too many spans");
        for (FrameRecord::Track& track : _record.tracks) track.letters.resize(spans, kUnchangedLetter);
        return std::move(_record);
    }

private:
    static constexpr size_t kMostLetters = 1 << 20;

    [[noreturn]] void fail(std::string cause) const { throw InputError(_location, std::move(cause)); }

    std::string_view word() {
        const std::string_view found = _rest.substr(0, _rest.find(' '));
        if (found.empty()) fail("this line ends too soon");
        _rest = trim(_rest.substr(found.size()));
        return found;
    }

    size_t number(std::string_view text, size_t most) const {
        const std::optional<size_t> value = parseNumber<size_t>(text);
        if (!value || *value > most) fail(quote(text) + " is not a number in range");
        return *value;
    }

    uint64_t digits(std::string_view text, size_t count) const {
        if (text.size() != count || text.find_first_not_of(kRecordDigits) != std::string_view::npos)
            fail(quote(text) + " is not a checksum");
        uint64_t value = 0;
        for (const char digit : text) value = value << 6 | kRecordDigits.find(digit);
        return value;
    }

    void readLine() {
        const std::string_view keyword = word();
        if (!std::exchange(_hasBegun, true)) return readHeader(keyword);
        if (keyword == "step") return readStep();
        if (keyword == "drawn") return readTrack();
        if (keyword == "<<<<<<<") fail("a merge conflict is still open");
        if (_record.steps.empty() || !parseNumber<size_t>(keyword)) fail("unknown keyword " + quote(keyword));
        std::string& all = _record.steps.back().letters;
        const size_t first = number(keyword, all.size()) - 1;
        const std::string_view letters = word();
        if (first >= all.size() || letters.size() > all.size() - first) fail("these frames are not within their step");
        all.replace(first, letters.size(), letters);
    }

    void readHeader(std::string_view keyword) {
        if (keyword != kFrameRecordKeyword) fail("unknown keyword " + quote(keyword));
        if (const size_t version = number(word(), SIZE_MAX); version != kFrameRecordVersion)
            fail(fmt::format("this record of frames has version {}, but this dailies reads version {}", version,
                             kFrameRecordVersion));
        _record.conditions = static_cast<uint32_t>(digits(word(), kStepDigits));
        _record.checksum = digits(word(), kChecksumDigits);
        _record.weightedChecksum = digits(word(), kChecksumDigits);
        _record.spanFrames = static_cast<int>(number(word(), limits::kFrames));
        if (_record.spanFrames == 0 || _record.spanFrames % Recording::kSliceFrames != 0)
            fail(fmt::format("a span must be a multiple of {} frames", Recording::kSliceFrames));
    }

    void readStep() {
        const size_t frames = number(word(), limits::kFrames - _frames);
        _frames += frames;
        const auto checksum = static_cast<uint32_t>(digits(word(), kStepDigits));
        _record.steps.push_back(
            {std::string(std::exchange(_rest, {})), checksum, std::string(frames, kUnchangedLetter)});
    }

    void readTrack() {
        FrameRecord::Track track;
        track.sums.frames = static_cast<uint32_t>(number(word(), UINT32_MAX));
        std::string_view sums = word();
        for (size_t part = 0; part < kPartDigits.size(); ++part) {
            const std::string_view own = part + 1 < kPartDigits.size() ? sums.substr(0, kPartDigits[part]) : sums;
            track.sums.parts[part] = static_cast<uint32_t>(digits(own, kPartDigits[part]));
            sums.remove_prefix(own.size());
        }
        track.letters = word();
        const bool isQuoted = _rest.size() >= 2 && _rest.front() == '"' && _rest.back() == '"';
        track.label = isQuoted ? _rest.substr(1, _rest.size() - 2) : _rest;
        _rest = {};
        _record.tracks.push_back(std::move(track));
    }

    FrameRecord _record;
    Location _location;
    std::string_view _rest;  // Of the current line.
    size_t _frames = 0;
    bool _hasBegun = false;
};

}  // namespace

std::string writeFrameRecord(const FrameRecord& record) {
    std::string text = fmt::format("{} {} {} {} {} {}\n", kFrameRecordKeyword, kFrameRecordVersion,
                                   digitsOf(record.conditions, kStepDigits), digitsOf(record.checksum, kChecksumDigits),
                                   digitsOf(record.weightedChecksum, kChecksumDigits), record.spanFrames);
    for (const auto& [description, checksum, letters] : record.steps) {
        text += fmt::format("step {} {}{}{}\n", letters.size(), digitsOf(checksum, kStepDigits),
                            description.empty() ? "" : " ", description);
        for (size_t first = 0; first < letters.size(); first += kLettersInLine)
            if (const auto line = withoutFinalDots(std::string_view(letters).substr(first, kLettersInLine));
                !line.empty())
                text += fmt::format("{:5} {}\n", first + 1, line);
    }
    for (const auto& [label, sums, letters] : record.tracks) {
        text += fmt::format("drawn {} ", sums.frames);
        for (size_t part = 0; part < kPartDigits.size(); ++part) text += digitsOf(sums.parts[part], kPartDigits[part]);
        const std::string_view spans = withoutFinalDots(letters),
                               quotes = label.find(' ') != std::string::npos ? "\"" : "";
        text += fmt::format(" {0} {1}{2}{1}\n", spans.empty() ? "." : spans, quotes, label);
    }
    return text;
}

FrameRecord parseFrameRecord(std::string_view text, Location start) {
    return RecordParser(std::move(start)).parse(text);
}

}  // namespace dailies::golden
