#include "dailies/formats/shared/json.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "dailies/base/limits.h"
#include "dailies/base/shared/text.h"

namespace dailies::formats {
namespace {

/// Steps through well-formed JSON for the sake of positions, which nlohmann's parser does not keep.
class JsonCursor {
public:
    explicit JsonCursor(std::string_view text) : _text(text) {}

    /// The next bracket, string, number or keyword; empty at the end.
    std::string_view next() {
        const size_t start = std::min(_text.find_first_not_of(" \t\r\n,:", _end), _text.size());
        _end = start + 1;
        if (start == _text.size()) return {};
        if (_text[start] == '"') {
            while (_end < _text.size() && _text[_end] != '"') _end += _text[_end] == '\\' ? 2 : 1;
            ++_end;
        } else if (!opens(_text.substr(start)) && !closes(_text.substr(start))) {
            _end = _text.find_first_of(" \t\r\n,]}", start);
        }
        return _text.substr(start, _end - start);
    }

    void skipValue() {
        int depth = 0;
        do {
            const std::string_view token = next();
            depth += opens(token) - closes(token);
        } while (depth > 0);
    }

    /// Whether the string just read is a key.
    bool atColon() const {
        const size_t following = _text.find_first_not_of(kWhitespace, _end);
        return following != std::string_view::npos && _text[following] == ':';
    }

    static bool opens(std::string_view token) { return token.starts_with('{') || token.starts_with('['); }
    static bool closes(std::string_view token) { return token.starts_with('}') || token.starts_with(']'); }

private:
    std::string_view _text;
    size_t _end = 0;
};

Location locateToken(const std::string& file, std::string_view text, std::string_view token) {
    return locate(file, text, token.data() - text.data());
}

/// Finds the place of what TreeBuilder has met. Leaves syntax errors to the parser.
void checkNestingAndKeys(const std::string& file, std::string_view text) {
    std::vector<std::string_view> keys;
    std::vector<size_t> firstKeys;  // One for each open bracket.
    JsonCursor cursor(text);
    for (std::string_view token = cursor.next(); !token.empty(); token = cursor.next()) {
        if (JsonCursor::opens(token)) {
            firstKeys.push_back(keys.size());
            if (firstKeys.size() > limits::kDocumentNesting)
                throw InputError(locateToken(file, text, token),
                                 fmt::format("values nest deeper than the limit of {}", limits::kDocumentNesting));
        } else if (JsonCursor::closes(token) && !firstKeys.empty()) {
            const auto first = keys.begin() + firstKeys.back();
            std::sort(first, keys.end());
            if (const auto twice = std::adjacent_find(first, keys.end()); twice != keys.end())
                throw InputError(locateToken(file, text, twice[twice[0].data() < twice[1].data()]),
                                 fmt::format("the key {} appears twice", printable(*twice)));
            keys.erase(first, keys.end());
            firstKeys.pop_back();
        } else if (token.starts_with('"') && cursor.atColon()) {
            keys.push_back(token);
        }
    }
}

/// Makes the values as the parser meets them, so that a sound text is read only once and hostile nesting is never
/// built.
class TreeBuilder final : public Json::json_sax_t {
public:
    TreeBuilder(const std::string& file, std::string_view text, Json& root) : _file(file), _text(text), _next(&root) {}

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
    bool string(string_t& value) override { return add(value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(size_t /*count*/) override { return open(Json::value_t::object); }
    bool start_array(size_t /*count*/) override { return open(Json::value_t::array); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        const auto [member, isNew] = _open.back()->get_ref<Json::object_t&>().try_emplace(name);
        if (!isNew) blame();
        _next = &member->second;
        return true;
    }

    bool parse_error(size_t end, const std::string& /*token*/, const Json::exception& error) override;

private:
    bool add(Json value) {
        if (!_open.empty() && _open.back()->is_array()) _next = &_open.back()->emplace_back();
        *_next = std::move(value);
        return true;
    }

    bool open(Json::value_t kind) {
        if (_open.size() == limits::kDocumentNesting) blame();
        add(kind);
        _open.push_back(_next);
        return true;
    }

    bool close() {
        _open.pop_back();
        return true;
    }

    /// Throws, unless the only fault is a key that is repeated in another spelling.
    void blame() {
        if (!std::exchange(_isChecked, true)) checkNestingAndKeys(_file, _text);
    }

    const std::string& _file;
    std::string_view _text;
    Json* _next;  ///< Where the next value goes, unless it goes in a list.
    std::vector<Json*> _open;
    bool _isChecked = false;
};

/// Appends the keys and indices that lead from `from` to `target`, last step first.
bool findSteps(const Json& from, const Json& target, std::vector<Json>& steps) {
    if (&from == &target) return true;
    if (!from.is_structured()) return false;
    size_t index = 0;
    for (auto item = from.begin(); item != from.end(); ++item, ++index) {
        if (!findSteps(*item, target, steps)) continue;
        steps.push_back(from.is_object() ? Json(item.key()) : Json(index));
        return true;
    }
    return false;
}

/// Walks the text and the values that it gave side by side.
struct ObjectLineFinder {
    JsonCursor cursor;
    const char* countedTo;
    int line = 1;
    std::unordered_map<const Json*, int> lines;

    /// `token` starts `value`, which is null if a later key of another spelling replaced it.
    void walk(std::string_view token, const Json* value) {
        if (token == "[") {
            for (size_t i = 0; !JsonCursor::closes(token = cursor.next()); ++i)
                walk(token, value && value->is_array() && i < value->size() ? &(*value)[i] : nullptr);
        } else if (token == "{") {
            line += countLineEnds({std::exchange(countedTo, token.data()), token.data()});
            lines[value] = line;
            while (!JsonCursor::closes(token = cursor.next())) {
                const std::string_view start = cursor.next();
                if (JsonCursor::opens(start)) walk(start, value ? memberOf(*value, token) : nullptr);
            }
        }
    }

    static const Json* memberOf(const Json& object, std::string_view quotedKey) {
        const auto member = object.find(Json::parse(quotedKey).get<std::string>());
        return member == object.end() ? nullptr : &*member;
    }
};

/// nlohmann's message without its error number and its own idea of the position.
std::string causeOf(const Json::exception& error) {
    std::string_view message = error.what();
    const size_t dash = message.find(" - ");
    message.remove_prefix(dash != std::string_view::npos ? dash + 3 : message.find("] ") + 2);
    return "malformed JSON: " + printable(message.substr(0, 300));
}

/// Names the habit, from other languages or from word processors, that is likely behind a syntax error at `offset`.
std::string_view hintAt(std::string_view text, size_t offset) {
    const std::string_view before = text.substr(0, offset), rest = text.substr(before.size());
    if (before.ends_with('\\')) return R"(; write a backslash as \\, or use / in a path)";
    if (rest.starts_with('/') || rest.starts_with('#')) return "; JSON has no comments";
    if (JsonCursor::closes(rest) && trim(before).ends_with(',')) return "; remove the comma before this";
    if (rest.starts_with('\'') || rest.starts_with("\u201c"))
        return R"(; put text in straight double quotes, "like this")";
    return "";
}

/// The parser does not say where it met a number that is too large.
std::string_view firstHugeNumber(std::string_view text) {
    JsonCursor cursor(text);
    const auto isHuge = [](std::string_view token) {
        return token.find_first_of("-0123456789") == 0 && !parseNumber<double>(token);
    };
    for (std::string_view token = cursor.next(); !token.empty(); token = cursor.next())
        if (isHuge(token)) return token;
    return text;
}

bool TreeBuilder::parse_error(size_t end, const std::string& /*token*/, const Json::exception& error) {
    if (dynamic_cast<const Json::out_of_range*>(&error) != nullptr)
        throw InputError(locateToken(_file, _text, firstHugeNumber(_text)), causeOf(error));
    throw InputError(locate(_file, _text, end - 1), causeOf(error).append(hintAt(_text, end - 1)));
}

}  // namespace

JsonDocument::JsonDocument(std::string bytes, std::string file, size_t limit)
    : _file(std::move(file)), _text(decodeText(std::move(bytes))) {
    if (_text.size() > limit) throw InputError({_file}, fmt::format("is larger than the limit of {} MiB", limit >> 20));
    TreeBuilder builder(_file, _text, _root);
    Json::sax_parse(_text, &builder);
}

std::unordered_map<const Json*, int> JsonDocument::linesOfObjects() const {
    ObjectLineFinder finder{JsonCursor(_text), _text.data()};
    finder.walk(finder.cursor.next(), &_root);
    return std::move(finder.lines);
}

Location JsonDocument::locate(const Json& value) const {
    std::vector<Json> steps;
    if (_text.empty() || !findSteps(_root, value, steps)) return {_file};
    JsonCursor cursor(_text);
    std::string_view place = JsonCursor(cursor).next();
    std::ranges::reverse(steps);
    for (const Json& step : steps) {
        cursor.next();  // The opening bracket.
        if (step.is_string()) {
            for (place = cursor.next(); Json::parse(place) != step; place = cursor.next()) cursor.skipValue();
        } else {
            for (size_t index = step.get<size_t>(); index > 0; --index) cursor.skipValue();
            place = JsonCursor(cursor).next();
        }
    }
    return locateToken(_file, _text, place);
}

}  // namespace dailies::formats
