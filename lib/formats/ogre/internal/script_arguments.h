// Reads the words of a script's attribute from left to right.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "dailies/base/shared/text.h"
#include "dailies/formats/ogre/internal/script.h"
#include "dailies/raster/geometry.h"

namespace dailies::formats {

template <class Value>
struct ScriptWord {
    std::string_view word;
    Value value;
};

/// What a material says that does not show, or does not mean what it seems to.
class ScriptNotes {
public:
    void add(std::string sentence);
    /// `what` is a keyword, or a keyword and a value.
    void leaveOut(const std::string& what);
    /// The same, for what cannot show in a picture without shadows or antialiasing.
    void leaveOutHarmless(const std::string& what);
    /// Each once, with one for each kind of thing that is left out.
    std::vector<std::string> sentences() const;

private:
    std::vector<std::string> _sentences, _leftOut, _harmless;
};

/// Every reader throws InputError if the next word is missing or of the wrong kind.
class ScriptArguments {
public:
    ScriptArguments(const ScriptNode& attribute, ScriptNotes& notes) : _attribute(attribute), _notes(notes) {}

    size_t remaining() const { return _attribute.words.size() - _next; }
    Location location() const { return _attribute.location(); }

    const std::string& word();
    /// As in OGRE, whatever follows the digits in the same word is passed over.
    double exactNumber();
    float number() { return static_cast<float>(exactNumber()); }
    int integer(int least, int most);
    bool flag();
    raster::Float3 colour();

    /// The next word; empty at the end.
    std::string_view peek() const { return remaining() > 0 ? std::string_view(_attribute.words[_next]) : ""; }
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

    /// For the attributes after whose values OGRE takes any further words.
    void skipRest() { _next = _attribute.words.size(); }
    /// For a count of values at which OGRE logs an error and goes on without the attribute.
    void reject();
    /// Returns whether the attribute holds. Further numbers reject it, and any other word is a fault.
    bool finish();
    void leaveOut(std::string_view value) { _notes.leaveOut(fmt::format("{} {}", _attribute.keyword, value)); }

    [[noreturn]] void expected(std::string_view what) const;
    /// For what is valid in OGRE, but beyond dailies.
    [[noreturn]] void unsupported() const;

private:
    const ScriptNode& _attribute;
    ScriptNotes& _notes;
    size_t _next = 0;
    bool _isRejected = false;
};

template <class Data>
using AttributeReader = ScriptWord<void (*)(ScriptArguments&, Data&)>;

/// An attribute that dailies has no use for.
struct IdleAttribute {
    std::string_view word;
    std::string_view value;  ///< With which it has no effect in OGRE either.
    bool canShow = true;     ///< In OGRE's picture, without shadows or antialiasing.
};

/// Whether `attribute` is one of `idle`. It is then named, unless it has the value that does nothing.
bool passOverIfIdle(const ScriptNode& attribute, std::span<const IdleAttribute> idle, ScriptNotes& notes);

template <class Data>
void applyAttribute(const ScriptNode& attribute, Data& data, std::span<const AttributeReader<Data>> readers,
                    std::span<const IdleAttribute> idle, ScriptNotes& notes) {
    if (passOverIfIdle(attribute, idle, notes)) return;
    const auto reader = std::ranges::find(readers, attribute.keyword, &AttributeReader<Data>::word);
    if (reader == readers.end()) {
        std::vector<std::string_view> known;
        for (const AttributeReader<Data>& other : readers) known.push_back(other.word);
        throw InputError(attribute.location(),
                         "unknown attribute " + quote(attribute.keyword) + didYouMean(attribute.keyword, known));
    }
    // Exporters write attributes without values, and OGRE passes over those.
    if (attribute.words.empty()) return;
    ScriptArguments arguments(attribute, notes);
    Data changed = data;
    reader->value(arguments, changed);
    if (arguments.finish()) data = std::move(changed);
}

}  // namespace dailies::formats
