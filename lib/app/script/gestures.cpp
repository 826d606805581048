#include "dailies/app/script/shared/gestures.h"

#include <fmt/core.h>

#include <array>
#include <memory>

#include "dailies/app/script/internal/player.h"
#include "dailies/base/limits.h"
#include "dailies/base/shared/text.h"

namespace dailies::app {
namespace {

using cocos2d::Vec2;
using KeyCode = cocos2d::EventKeyboard::KeyCode;

KeyCode readKey(const Field& field) {
    static const std::vector<NamedKey> keys = namedKeys();
    const std::string lower = lowerCase(field.text());
    const std::string_view name = std::string_view(lower).substr(lower.starts_with("key_") ? 4 : 0);
    std::vector<std::string_view> names;
    for (const NamedKey& key : keys) {
        // "LEFT" will do for LEFT_ARROW.
        if (equalsIgnoringCase(key.name, name) || equalsIgnoringCase(key.name, std::string(name) + "_arrow"))
            return key.code;
        names.push_back(key.name);
    }
    field.fail(fmt::format("there is no key {}{}", quote(field.text()), didYouMean(field.text(), names)));
}

void schedulePress(Agenda& agenda, const Cue& cue) {
    agenda.emplace(cue.first, [place = Place::read(cue.value), cue](Player& player) {
        player.press(place, cue.finger, /*held=*/true, cue.force);
    });
}

template <void (Player::*act)(int, Vec2)>
void scheduleHeldFinger(Agenda& agenda, const Cue& cue) {
    agenda.emplace(cue.first, [place = Place::read(cue.value), label = cue.finger](Player& player) {
        const Vec2 pixel = player.locate(place);
        (player.*act)(player.heldFinger(place, pixel, label), pixel);
    });
}

/// Presses at one place, moves evenly and lifts at the other, if there is another. Both are fixed when it begins.
void scheduleStroke(Agenda& agenda, const Cue& cue, const Place& from, const std::optional<Place>& to) {
    struct Stroke {
        Player::Contact start;
        Vec2 end;
    };
    const auto stroke = std::make_shared<Stroke>();
    agenda.emplace(cue.first, [stroke, cue, from, to](Player& player) {
        if (to) stroke->end = player.locate(*to);
        stroke->start = player.press(from, cue.finger, /*held=*/false, cue.force);
        if (!to) stroke->end = stroke->start.pixel;
    });
    for (int frame = cue.first + 1; frame < cue.last && to; ++frame) {
        const float progress = static_cast<float>(frame - cue.first) / (cue.last - cue.first);
        agenda.emplace(frame, [stroke, progress](Player& player) {
            player.move(stroke->start.finger, stroke->start.pixel.lerp(stroke->end, progress));
        });
    }
    agenda.emplace(cue.last, [stroke](Player& player) { player.release(stroke->start.finger, stroke->end); });
}

void scheduleTap(Agenda& agenda, const Cue& cue) { scheduleStroke(agenda, cue, Place::read(cue.value), std::nullopt); }

void scheduleDrag(Agenda& agenda, const Cue& cue) {
    const std::vector<Field> places = cue.value.elements();
    if (places.size() != 2) cue.value.expected("two places, such as [[10, 20], [200, 20]]");
    const Place from = Place::read(places[0]);
    scheduleStroke(agenda, cue, from, Place::read(places[1]));
}

void scheduleScroll(Agenda& agenda, const Cue& cue) {
    const std::vector<float> xy = cue.value.numbers(2, 2);
    agenda.emplace(cue.first, [amount = Vec2(xy[0], xy[1])](Player& player) { player.device().scroll(amount); });
}

void scheduleText(Agenda& agenda, const Cue& cue) {
    agenda.emplace(cue.first, [text = cue.value.text()](Player& player) { player.device().type(text); });
}

template <bool pressed>
void scheduleKeyChange(Agenda& agenda, const Cue& cue) {
    agenda.emplace(pressed ? cue.first : cue.last,
                   [code = readKey(cue.value)](Player& player) { player.device().setKey(code, pressed); });
}

void scheduleKey(Agenda& agenda, const Cue& cue) {
    scheduleKeyChange<true>(agenda, cue);
    scheduleKeyChange<false>(agenda, cue);
}

constexpr std::string_view kPlaceSchema = R"({"type": ["array", "string", "object"], "items": {"type": "number"}})";
constexpr std::string_view kKeySchema = R"({"type": "string"})";

// A key is held for a frame, so that a game that polls in its update sees it.
constexpr std::array kGestures{
    Gesture{"tap", kPlaceSchema, 0, Gesture::Fingers::Lands, scheduleTap},
    Gesture{"drag", R"({"type": "array", "minItems": 2, "maxItems": 2})", 10, Gesture::Fingers::Lands, scheduleDrag},
    Gesture{"press", kPlaceSchema, {}, Gesture::Fingers::Lands, schedulePress},
    Gesture{"move", kPlaceSchema, {}, Gesture::Fingers::Moves, scheduleHeldFinger<&Player::move>},
    Gesture{"release", kPlaceSchema, {}, Gesture::Fingers::Moves, scheduleHeldFinger<&Player::release>},
    Gesture{"scroll", R"({"type": "array", "items": {"type": "number"}})", {}, Gesture::Fingers::None, scheduleScroll},
    Gesture{"key", kKeySchema, 1, Gesture::Fingers::None, scheduleKey},
    Gesture{"keyDown", kKeySchema, {}, Gesture::Fingers::None, scheduleKeyChange<true>},
    Gesture{"keyUp", kKeySchema, {}, Gesture::Fingers::None, scheduleKeyChange<false>},
    Gesture{"text", kKeySchema, {}, Gesture::Fingers::None, scheduleText},
};

}  // namespace

std::span<const Gesture> gestures() { return kGestures; }

int frameOf(const Field& entry) { return static_cast<int>(entry.at("frame").integer(1, limits::kFrames)); }

}  // namespace dailies::app
