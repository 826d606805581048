#include "dailies/formats/model/internal/obj_statements.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "dailies/base/shared/files.h"
#include "dailies/base/shared/text.h"

namespace dailies::formats::obj {
namespace {

/// Control characters count, such as the one with which DOS ends a file.
bool isBlank(char c) { return static_cast<uint8_t>(c) <= ' '; }

}  // namespace

Statements::Statements(const std::string& path) : _text(readTextFile(path)), _location{path} {}

bool Statements::next() {
    while (_next < _text.size()) {
        _location.line = _linesRead + 1;
        const size_t start = _next;
        for (bool continues = true; continues; ++_linesRead) {
            const auto end =
                std::find_if(_text.begin() + _next, _text.end(), [](char c) { return c == '\n' || c == '\r'; });
            _rest = {_text.begin() + start, end};
            _next = end - _text.begin();
            _next = std::min(_next + (_text[_next] == '\r' && _text[_next + 1] == '\n' ? 2 : 1), _text.size());
            // A comment may end in a Windows folder's name.
            continues = _rest.ends_with('\\') && (_linesRead >= _location.line || !peekWord().empty());
            if (continues) std::fill(end - 1, _text.begin() + _next, ' ');
        }
        _keyword = takeWord();
        if (!_keyword.empty()) return true;
    }
    return false;
}

std::string_view Statements::rest() const { return trim(_rest); }

std::string_view Statements::peekWord() const {
    const auto* start = std::ranges::find_if_not(_rest, isBlank);
    if (start == _rest.end() || *start == '#') return {start, start};
    return {start, std::find_if(start, _rest.end(), isBlank)};
}

std::string_view Statements::takeWord() {
    const std::string_view word = peekWord();
    _rest = {word.end(), _rest.end()};
    return word;
}

std::optional<float> Statements::acceptNumber() {
    const std::string_view word = peekWord();
    // As a double, because a float's parser refuses what is too small for it.
    std::optional<double> number = parseNumber<double>(word);
    if (const size_t comma = number ? std::string_view::npos : word.find(','); comma != std::string_view::npos)
        number = parseNumber<double>(std::string(word).replace(comma, 1, "."));
    if (!number || std::abs(*number) > std::numeric_limits<float>::max()) return std::nullopt;
    takeWord();
    return static_cast<float>(*number);
}

float Statements::takeNumber() {
    if (const std::optional<float> number = acceptNumber()) return *number;
    failNumber();
}

void Statements::failNumber() const {
    fail(fmt::format("{} needs a number, but has {}", _keyword, peekWord().empty() ? "too few" : quote(peekWord())));
}

std::string_view unquoted(std::string_view name) {
    return name.size() > 1 && name.starts_with('"') && name.ends_with('"') ? name.substr(1, name.size() - 2) : name;
}

}  // namespace dailies::formats::obj
