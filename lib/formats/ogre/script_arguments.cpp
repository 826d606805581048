#include "dailies/formats/ogre/internal/script_arguments.h"

#include <cmath>
#include <limits>

#include "dailies/base/shared/harmless.h"
#include "dailies/base/shared/text.h"

namespace dailies::formats {
namespace {

std::optional<double> takeScriptNumber(std::string_view& word) {
    const std::optional<double> number = takeNumber<double>(word);
    return number && std::abs(*number) <= std::numeric_limits<float>::max() ? number : std::nullopt;
}

void addOnce(std::vector<std::string>& list, std::string text) {
    if (std::ranges::count(list, text) == 0) list.push_back(std::move(text));
}

}  // namespace

void ScriptNotes::add(std::string sentence) { addOnce(_sentences, std::move(sentence)); }

void ScriptNotes::leaveOut(const std::string& what) { addOnce(_leftOut, quote(what)); }

void ScriptNotes::leaveOutHarmless(const std::string& what) { addOnce(_harmless, quote(what)); }

std::vector<std::string> ScriptNotes::sentences() const {
    const auto sentenceOn = [](const std::vector<std::string>& list) {
        return fmt::format("{} {} left out", fmt::join(list, ", "), list.size() == 1 ? "is" : "are");
    };
    std::vector<std::string> all = _sentences;
    if (!_leftOut.empty()) all.push_back(sentenceOn(_leftOut));
    if (!_harmless.empty()) all.push_back(asHarmless(sentenceOn(_harmless)));
    return all;
}

bool passOverIfIdle(const ScriptNode& attribute, std::span<const IdleAttribute> idle, ScriptNotes& notes) {
    const auto found = std::ranges::find(idle, attribute.keyword, &IdleAttribute::word);
    if (found == idle.end()) return false;
    const std::string_view given = attribute.name(), usual = found->value;
    const bool isUsual = given.empty() || given == usual || (usual == "off" && (given == "false" || given == "no")) ||
                         (parseNumber<float>(usual) && parseNumber<float>(usual) == parseNumber<float>(given));
    if (!isUsual && found->canShow) notes.leaveOut(attribute.keyword);
    if (!isUsual && !found->canShow) notes.leaveOutHarmless(attribute.keyword);
    return true;
}

const std::string& ScriptArguments::word() {
    if (remaining() == 0) expected("a name");
    return _attribute.words[_next++];
}

bool ScriptArguments::atNumber() const {
    std::string_view next = peek();
    return takeScriptNumber(next).has_value();
}

double ScriptArguments::exactNumber() {
    std::string_view rest = peek();
    const std::optional<double> number = takeScriptNumber(rest);
    if (!number) expected("a number");
    if (rest.find_first_of("123456789") != std::string_view::npos)
        _notes.add(fmt::format("{} is read as {}, as OGRE reads it", quote(peek()), *number));
    ++_next;
    return *number;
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

void ScriptArguments::reject() {
    _notes.add(fmt::format("{} with {} is left out, as in OGRE", _attribute.keyword,
                           counted(_attribute.words.size(), "value")));
    _isRejected = true;
    skipRest();
}

bool ScriptArguments::finish() {
    if (atNumber()) reject();
    if (remaining() > 0) expected("nothing more");
    return !_isRejected;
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
