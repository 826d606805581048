// Small operations on text. None depends on the locale.
#pragma once

#include <charconv>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "dailies/base/input_error.h"

namespace dailies {

inline constexpr std::string_view kWhitespace = " \t\r\n\f\v";

std::string_view trim(std::string_view text);
/// Keeps empty fields: "a,,b" has three.
std::vector<std::string_view> split(std::string_view text, char separator);
/// The non-empty runs between any of `separators`.
std::vector<std::string_view> words(std::string_view text, std::string_view separators = kWhitespace);
/// Splits text into lines, without their line ends (LF, CRLF or CR). A final line end does not start another line.
std::vector<std::string_view> lines(std::string_view text);

/// ASCII letters only.
std::string lowerCase(std::string_view text);
bool equalsIgnoringCase(std::string_view a, std::string_view b);
bool endsWithIgnoringCase(std::string_view text, std::string_view suffix);

/// The text of a file as UTF-8: drops a byte order mark and trailing NULs, and converts from UTF-16 if so marked.
std::string decodeText(std::string bytes);
bool isUtf8(std::string_view text);
/// Replaces what is not valid UTF-8 with U+FFFD.
std::string validUtf8(std::string_view text);
/// Safe to show on a terminal: control characters and invalid bytes become escapes such as \n and \x1b.
std::string printable(std::string_view text);
/// Printable, shortened if very long, and in double quotes: for naming a piece of input in a message.
std::string quote(std::string_view text);

/// Reads a number from the start of `text`, after any spaces and plus sign, and advances past it.
template <class Number>
std::optional<Number> takeNumber(std::string_view& text) {
    size_t start = 0;
    while (start < text.size() && kWhitespace.find(text[start]) != std::string_view::npos) ++start;
    if (start < text.size() && text[start] == '+') ++start;
    Number number{};
    const auto [end, error] = std::from_chars(text.data() + start, text.data() + text.size(), number);
    if (error != std::errc()) return std::nullopt;
    text.remove_prefix(end - text.data());
    return number;
}

/// The number that is the whole of `text`, spaces aside. Nothing if it is out of range, infinite or NaN.
template <class Number>
std::optional<Number> parseNumber(std::string_view text) {
    const auto number = takeNumber<Number>(text);
    const bool finite = number && *number * 0 == 0;
    return finite && trim(text).empty() ? number : std::nullopt;
}

/// As `atoi` and `atof`: ignores what follows the number, and gives 0 if there is none.
template <class Number>
Number leadingNumber(std::string_view text) {
    return takeNumber<Number>(text).value_or(0);
}

/// Counts the line ends in `text`. LF, CRLF and CR each count once.
int countLineEnds(std::string_view text);
/// The line and column of the byte at `offset`.
Location locate(std::string file, std::string_view text, size_t offset);

/// The known word of which `word` is most likely a misspelling, if any is close.
std::optional<std::string_view> nearestWord(std::string_view word, std::span<const std::string_view> known);

/// `; did you mean "position"?` for the end of a message, or "" if no known word is close.
template <class Words>
std::string didYouMean(std::string_view word, const Words& known) {
    const std::vector<std::string_view> views(std::begin(known), std::end(known));
    const auto nearest = nearestWord(word, views);
    return nearest ? "; did you mean " + quote(*nearest) + "?" : "";
}

/// "1 pixel", "1,024 pixels".
std::string counted(size_t count, std::string_view noun);

}  // namespace dailies
