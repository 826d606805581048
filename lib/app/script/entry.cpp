#include "dailies/app/script/internal/entry.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>

#include "dailies/base/limits.h"
#include "dailies/base/shared/text.h"

namespace dailies::app {
namespace {

/// In the order of ScriptEntry::Kind.
constexpr std::array<std::string_view, 4> kOrderedKeys{"waitFor", "wait", "expect", "check"};

/// Finds which kind of entry this is, by the one key that says so.
ScriptEntry identify(const Field& field) {
    std::vector<std::string_view> keys(kOrderedKeys.begin(), kOrderedKeys.end());
    for (const Gesture& gesture : gestures()) keys.push_back(gesture.key);
    const size_t kinds = keys.size();
    keys.insert(keys.end(), {"frame", "frames", "within", "finger", "force", "gone"});
    field.allowOnly(keys, "an input");
    keys.resize(kinds);

    const auto isAsked = [&](std::string_view key) { return field.find(key).has_value(); };
    if (std::ranges::count_if(keys, isAsked) != 1)
        field.fail(fmt::format("an input needs exactly one of {}", fmt::join(keys, ", ")));
    const size_t index = std::ranges::find_if(keys, isAsked) - keys.begin();
    if (index < kOrderedKeys.size()) return {field.at(keys[index]), static_cast<ScriptEntry::Kind>(index)};
    return {field.at(keys[index]), ScriptEntry::Kind::Gesture, &gestures()[index - kOrderedKeys.size()]};
}

std::string_view keyOf(const ScriptEntry& entry) {
    return entry.gesture != nullptr ? entry.gesture->key : kOrderedKeys.at(static_cast<size_t>(entry.kind));
}

/// The name becomes part of a file's name on any system, where a number would stand for a frame.
void validateCheckName(const Field& value) {
    constexpr size_t kLongest = 100;
    const std::string& name = value.text();
    if (name.empty() || name.size() > kLongest || printable(name) != name ||
        name.find_first_of(R"(/\@:*?"<>|)") != std::string::npos)
        value.expected(fmt::format(R"(a name of 1 to {} characters, without any of / \ @ : * ? " < > |)", kLongest));
    if (parseNumber<int64_t>(name)) value.expected("a name, since a number would stand for a frame");
}

void readGesture(ScriptEntry& entry) {
    Agenda rehearsal;
    entry.gesture->schedule(rehearsal, entry.cueAt(1));
    entry.frames = entry.gesture->frames.value_or(0);
    if (entry.gesture->fingers == Gesture::Fingers::None) return;
    const std::vector<Field> places = entry.gesture->key == "drag" ? entry.value.elements() : std::vector{entry.value};
    entry.namesThings = !std::ranges::all_of(places, &Field::isArray);
    entry.target = Place::read(places.front()).target;
}

void readValue(ScriptEntry& entry) {
    switch (entry.kind) {
        case ScriptEntry::Kind::Gesture: return readGesture(entry);
        case ScriptEntry::Kind::Check: return validateCheckName(entry.value);
        case ScriptEntry::Kind::Wait: entry.frames = static_cast<int>(entry.value.integer(0, limits::kFrames)); return;
        case ScriptEntry::Kind::WaitFor:
        case ScriptEntry::Kind::Expect:
            if (entry.value.isArray()) entry.value.expected(R"(the path of a node, {"text": ...} or {"texture": ...})");
            entry.target = Place::read(entry.value).target;
            entry.namesThings = true;
    }
}

}  // namespace

ScriptEntry ScriptEntry::read(const Field& field) {
    constexpr int kLongestGesture = 60 * 60 * 10;
    ScriptEntry entry = identify(field);
    readValue(entry);
    if (field.find("frame")) entry.frame = frameOf(field);

    const auto option = [&](std::string_view key, bool applies, std::string_view otherwise) {
        std::optional<Field> value = field.find(key);
        if (value && !applies) value->fail(fmt::format("{} {}", quote(keyOf(entry)), otherwise));
        return value;
    };
    const auto fingers = entry.gesture != nullptr ? entry.gesture->fingers : Gesture::Fingers::None;
    const bool looks = entry.kind == Kind::WaitFor || entry.kind == Kind::Expect;
    const bool waits = entry.kind == Kind::WaitFor || (fingers != Gesture::Fingers::None && !entry.frame);
    if (const auto frames = option("frames", entry.gesture != nullptr && entry.gesture->frames,
                                   entry.kind == Kind::WaitFor ? R"(has its time limit in "within")" : "takes no time"))
        entry.frames = static_cast<int>(frames->integer(0, kLongestGesture));
    if (const auto limit = option("within", waits, "does not wait for anything here"))
        entry.limit = static_cast<int>(limit->integer(0, limits::kFrames));
    if (const auto finger = option("finger", fingers != Gesture::Fingers::None, "uses no finger"))
        entry.finger = static_cast<int>(finger->integer(0, Player::kFingers));
    if (const auto force = option("force", fingers == Gesture::Fingers::Lands, "puts no finger down"))
        entry.force = force->boolean();
    if (const auto gone = option("gone", looks, "does not look for anything")) entry.gone = gone->boolean();
    return entry;
}

std::string ScriptEntry::toString() const {
    const bool isTarget = target && !value.isArray();
    return printable(
        fmt::format("{} {}{}", keyOf(*this), isTarget ? target->toString() : value.json(), gone ? " gone" : ""));
}

}  // namespace dailies::app
