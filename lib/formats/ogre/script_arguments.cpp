#include "dailies/formats/ogre/internal/script_arguments.h"

#include "dailies/base/internal/text.h"

namespace dailies::formats {
namespace {

/// OGRE also takes a number with a C suffix.
std::optional<float> parseScriptNumber(std::string_view word) {
    if (word.ends_with('f')) word.remove_suffix(1);
    return parseNumber<float>(word);
}

}  // namespace

const std::string& ScriptArguments::word() {
    if (remaining() == 0) expected("a name");
    return _attribute.words[_next++];
}

bool ScriptArguments::atNumber() const { return remaining() > 0 && parseScriptNumber(_attribute.words[_next]); }

float ScriptArguments::number() {
    if (!atNumber()) expected("a number");
    return *parseScriptNumber(word());
}

int ScriptArguments::integer(int least, int most) {
    const float value = number();
    if (value >= static_cast<float>(least) && value <= static_cast<float>(most)) return static_cast<int>(value);
    --_next;
    expected(fmt::format("a number from {} to {}", least, most));
}

bool ScriptArguments::flag() {
    constexpr ScriptWord<bool> kFlags[]{{"on", true},     {"off", false}, {"true", true},
                                        {"false", false}, {"yes", true},  {"no", false}};
    return choice(kFlags);
}

raster::Float3 ScriptArguments::colour() { return {number(), number(), number()}; }

bool ScriptArguments::accept(std::string_view word) {
    if (remaining() == 0 || _attribute.words[_next] != word) return false;
    ++_next;
    return true;
}

void ScriptArguments::finish() {
    while (atNumber()) ++_next;
    if (remaining() > 0) expected("nothing more");
}

void ScriptArguments::expected(std::string_view what) const {
    const std::string found = remaining() == 0 ? "nothing" : quote(_attribute.words[_next]);
    throw InputError(location(), fmt::format("{} needs {}, but has {}", _attribute.keyword, what, found));
}

void ScriptArguments::unsupported() const {
    throw InputError(location(),
                     fmt::format("\"{} {}\" is not supported", _attribute.keyword, fmt::join(_attribute.words, " ")));
}

}  // namespace dailies::formats
