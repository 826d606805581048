#include "dailies/base/shared/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace dailies {
namespace {

char lowerLetter(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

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

int countLineEnds(std::string_view text) {
    int count = 0;
    for (size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1)) ++count;
    for (size_t at = text.find('\r'); at != std::string_view::npos; at = text.find('\r', at + 1))
        count += !text.substr(at).starts_with("\r\n");
    return count;
}

Location locate(std::string file, std::string_view text, size_t offset) {
    const std::string_view before = text.substr(0, offset);
    const bool splitsLineEnd = before.ends_with('\r') && text.substr(before.size()).starts_with('\n');
    const size_t lineStart = before.find_last_of("\r\n") + 1;
    const auto startsCharacter = [](char c) { return (c & 0xC0) != 0x80; };
    return {std::move(file), countLineEnds(before) + (splitsLineEnd ? 0 : 1),
            static_cast<int>(std::ranges::count_if(before.substr(lineStart), startsCharacter) + 1)};
}

std::string counted(size_t count, std::string_view noun) {
    std::string digits = std::to_string(count);
    for (auto place = std::ssize(digits) - 3; place > 0; place -= 3) digits.insert(place, ",");
    return fmt::format("{} {}{}", digits, noun, count == 1 ? "" : "s");
}

}  // namespace dailies
