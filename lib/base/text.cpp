#include "dailies/base/internal/text.h"

#include <fmt/core.h>
#include <utf8.h>

#include <algorithm>
#include <numeric>

namespace dailies {
namespace {

char lowerLetter(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    std::u16string units(bytes.size() / 2, u'\0');
    for (size_t i = 0; i < units.size(); ++i)
        units[i] =
            static_cast<uint8_t>(bytes[2 * i + !bigEndian]) << 8 | static_cast<uint8_t>(bytes[2 * i + bigEndian]);
    try {
        return utf8::utf16to8(units);
    } catch (const utf8::exception&) {
        return std::string(bytes);  // Not text after all, as whoever parses it will say.
    }
}

void appendPrintable(std::string& out, std::string_view validText) {
    for (auto next = validText.begin(); next != validText.end();) {
        const auto first = next;
        const uint32_t code = utf8::unchecked::next(next);
        if (code == '\n')
            out += "\\n";
        else if (code == '\r')
            out += "\\r";
        else if (code == '\t')
            out += "\\t";
        else if (code < 0x20 || (code >= 0x7F && code < 0xA0))
            out += fmt::format("\\x{:02x}", code);
        else
            out.append(first, next);
    }
}

/// Insertions, deletions, substitutions and swaps of neighbours.
size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<size_t> older(b.size() + 1), previous(b.size() + 1), row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (size_t i = 1; i <= a.size(); ++i) {
        older.swap(previous);
        previous.swap(row);
        row[0] = i;
        for (size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (a[i - 1] != b[j - 1])});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

}  // namespace

std::string_view trim(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(kWhitespace), text.size()));
    return text.substr(0, text.find_last_not_of(kWhitespace) + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> fields;
    for (size_t start = 0; start <= text.size();) {
        const size_t end = std::min(text.find(separator, start), text.size());
        fields.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return fields;
}

std::vector<std::string_view> words(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> found;
    for (size_t start = text.find_first_not_of(separators); start != std::string_view::npos;) {
        const size_t end = text.find_first_of(separators, start);
        found.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return found;
}

std::vector<std::string_view> lines(std::string_view text) {
    std::vector<std::string_view> found;
    while (!text.empty()) {
        const size_t length = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }) - text.begin();
        found.push_back(text.substr(0, length));
        text.remove_prefix(length);
        if (!text.empty()) text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
    }
    return found;
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), lowerLetter);
    return lower;
}

bool equalsIgnoringCase(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lowerLetter, lowerLetter);
}

bool endsWithIgnoringCase(std::string_view text, std::string_view suffix) {
    return text.size() >= suffix.size() && equalsIgnoringCase(text.substr(text.size() - suffix.size()), suffix);
}

std::string decodeText(std::string bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) bytes = fromUtf16(bytes, bytes[0] == '\xFE');
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
    // NULs that other bytes follow are no padding, and this is then not text.
    const size_t end = std::min(bytes.find('\0'), bytes.size());
    if (bytes.find_first_not_of('\0', end) == std::string::npos) bytes.resize(end);
    return bytes;
}

bool isUtf8(std::string_view text) { return utf8::is_valid(text); }

std::string validUtf8(std::string_view text) {
    std::string valid;
    while (true) {
        const size_t length = utf8::find_invalid(text.begin(), text.end()) - text.begin();
        valid += text.substr(0, length);
        if (length == text.size()) return valid;
        valid += "\xEF\xBF\xBD";
        text.remove_prefix(length + 1);
    }
}

std::string printable(std::string_view text) {
    std::string out;
    while (true) {
        const size_t length = utf8::find_invalid(text.begin(), text.end()) - text.begin();
        appendPrintable(out, text.substr(0, length));
        if (length == text.size()) return out;
        out += fmt::format("\\x{:02x}", static_cast<uint8_t>(text[length]));
        text.remove_prefix(length + 1);
    }
}

std::string quote(std::string_view text) {
    constexpr size_t kLongest = 200;
    return '"' + printable(text.substr(0, kLongest)) + (text.size() > kLongest ? "...\"" : "\"");
}

int countLineEnds(std::string_view text) {
    auto count = std::ranges::count(text, '\n');
    for (size_t at = text.find('\r'); at != std::string_view::npos; at = text.find('\r', at + 1))
        count += !text.substr(at).starts_with("\r\n");
    return static_cast<int>(count);
}

Location locate(std::string file, std::string_view text, size_t offset) {
    const std::string_view before = text.substr(0, offset);
    const bool splitsLineEnd = before.ends_with('\r') && text.substr(before.size()).starts_with('\n');
    const size_t lineStart = before.find_last_of("\r\n") + 1;
    const auto startsCharacter = [](char c) { return (c & 0xC0) != 0x80; };
    return {std::move(file), countLineEnds(before) + (splitsLineEnd ? 0 : 1),
            static_cast<int>(std::ranges::count_if(before.substr(lineStart), startsCharacter) + 1)};
}

std::optional<std::string_view> nearestWord(std::string_view word, std::span<const std::string_view> known) {
    constexpr size_t kLongest = 200;
    if (word.size() > kLongest) return std::nullopt;
    const std::string wanted = lowerCase(word);
    const size_t slips = wanted.size() / 3 + 1;
    std::optional<std::string_view> nearest;
    size_t least = SIZE_MAX;
    for (const std::string_view candidate : known) {
        const std::string lower = lowerCase(candidate);
        const size_t distance = editDistance(wanted, lower);
        // Part of a name is a likely slip too: "anchor" for "anchorPoint".
        const bool isPart = wanted.size() >= 4 && lower.find(wanted) != std::string::npos;
        if (distance < least && (isPart || (distance <= slips && distance < wanted.size()))) {
            least = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

std::string counted(size_t count, std::string_view noun) {
    std::string digits = std::to_string(count);
    for (auto place = std::ssize(digits) - 3; place > 0; place -= 3) digits.insert(place, ",");
    return fmt::format("{} {}{}", digits, noun, count == 1 ? "" : "s");
}

}  // namespace dailies
