// Reads the words of a script's attribute from left to right.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "dailies/base/internal/text.h"
#include "dailies/formats/ogre/internal/script.h"
#include "dailies/raster/geometry.h"

namespace dailies::formats {

template <class Value>
struct ScriptWord {
    std::string_view word;
    Value value;
};

/// Every reader throws InputError if the next word is missing or of the wrong kind.
class ScriptArguments {
public:
    explicit ScriptArguments(const ScriptNode& attribute) : _attribute(attribute) {}

    size_t remaining() const { return _attribute.words.size() - _next; }
    Location location() const { return _attribute.location(); }

    const std::string& word();
    float number();
    int integer(int least, int most);
    bool flag();
    raster::Float3 colour();

    bool atNumber() const;
    /// Consumes the next word if it is this one.
    bool accept(std::string_view word);

    template <class Value, size_t N>
    std::optional<Value> accept(const ScriptWord<Value> (&words)[N]) {
        for (const ScriptWord<Value>& entry : words) {
            if (accept(entry.word)) return entry.value;
        }
        return std::nullopt;
    }

    template <class Value, size_t N>
    Value choice(const ScriptWord<Value> (&words)[N]) {
        if (const std::optional<Value> value = accept(words)) return *value;
        std::string known;
        for (const ScriptWord<Value>& entry : words) known.append(known.empty() ? "" : ", ").append(entry.word);
        expected("one of " + known);
    }

    /// Passes over further numbers, such as an alpha that nothing uses, and fails at any other word.
    void finish();

    [[noreturn]] void expected(std::string_view what) const;
    /// For what is valid in OGRE, but beyond dailies.
    [[noreturn]] void unsupported() const;

private:
    const ScriptNode& _attribute;
    size_t _next = 0;
};

template <class Data>
using AttributeReader = ScriptWord<void (*)(ScriptArguments&, Data&)>;

/// Runs the reader for `attribute`, unless it is one of those that change nothing in a picture.
template <class Data>
void applyAttribute(const ScriptNode& attribute, Data& data, std::span<const AttributeReader<Data>> readers,
                    std::span<const std::string_view> harmless) {
    if (std::ranges::count(harmless, attribute.keyword) != 0) return;
    const auto reader = std::ranges::find(readers, attribute.keyword, &AttributeReader<Data>::word);
    if (reader == readers.end()) {
        std::vector<std::string_view> known;
        for (const AttributeReader<Data>& other : readers) known.push_back(other.word);
        throw InputError(attribute.location(),
                         "unknown attribute " + quote(attribute.keyword) + didYouMean(attribute.keyword, known));
    }
    ScriptArguments arguments(attribute);
    reader->value(arguments, data);
    arguments.finish();
}

}  // namespace dailies::formats
