#include "dailies/app/script/internal/player.h"

#include <fmt/core.h>

#include <algorithm>

#include "dailies/base/limits.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/shared/json.h"
#include "dailies/platform/shared/outside_sandbox.h"

namespace dailies::app {
namespace {

/// In the order of Target::Kind, and then the key that chooses among several.
constexpr std::array<std::string_view, 4> kTargetKeys{"node", "text", "texture", "nth"};

Target readTarget(const Field& field) {
    field.allowOnly(kTargetKeys, "a place");
    std::vector<Target> named;
    for (const Target::Kind kind : {Target::Kind::Path, Target::Kind::Text, Target::Kind::Texture}) {
        const std::optional<Field> name = field.find(kTargetKeys[static_cast<size_t>(kind)]);
        if (name && trim(name->text()).empty()) name->expected("more than spaces");
        if (name) named.push_back({kind, name->text()});
    }
    if (named.size() != 1) field.fail("a place needs exactly one of node, text, texture");
    if (const std::optional<Field> nth = field.find("nth"))
        named[0].nth = static_cast<int>(nth->integer(1, limits::kNodes));
    return named[0];
}

}  // namespace

std::string Target::toString() const {
    std::string text = formats::Json(validUtf8(name)).dump();
    if (kind == Kind::Path && nth == 0) return text;
    return fmt::format(R"({{"{}": {}{}}})", kTargetKeys[static_cast<size_t>(kind)], text,
                       nth == 0 ? "" : fmt::format(R"(, "nth": {})", nth));
}

Place Place::read(const Field& field) {
    if (field.isString()) return {field, Target{Target::Kind::Path, field.text()}};
    if (field.isObject()) return {field, readTarget(field)};
    if (!field.isArray()) field.expected(R"([x, y], the path of a node, {"text": ...} or {"texture": ...})");
    const std::vector<float> xy = field.numbers(2, 2);
    return {field, std::nullopt, {xy[0], xy[1]}};
}

cocos2d::Vec2 Player::locate(const Place& place, ScreenReader::Purpose purpose) const {
    if (!place.target) return place.pixel;
    const OutsideSandbox outside;
    Sighting sighting = _screen->find(*place.target, purpose);
    if (sighting.kind <= Sighting::Kind::Doubtful) return sighting.pixel;
    throw Mishap{place.field, std::move(sighting.reason), sighting.kind != Sighting::Kind::Obstructed};
}

Player::Contact Player::press(const Place& place, std::optional<int> label, bool held, bool force) {
    const auto hasLabel = [&](const Finger& finger) { return finger.isDown && finger.label == label; };
    if (label && std::ranges::any_of(_fingers, hasLabel))
        throw Mishap{place.field, fmt::format("finger {} is already down", *label)};
    const auto free = std::ranges::find(_fingers, false, &Finger::isDown);
    if (free == _fingers.end()) throw Mishap{place.field, fmt::format("all {} fingers are already down", kFingers)};

    const Contact contact{static_cast<int>(free - _fingers.begin()),
                          locate(place, force ? ScreenReader::Purpose::Aim : ScreenReader::Purpose::Touch)};
    *free = {true, held, label, contact.pixel};
    _device->press(contact.pixel, contact.finger);
    if (std::string reason = place.target && !force ? _screen->interception() : ""; !reason.empty()) {
        release(contact.finger, contact.pixel);
        throw Mishap{place.field, std::move(reason)};
    }
    return contact;
}

int Player::heldFinger(const Place& place, cocos2d::Vec2 pixel, std::optional<int> label) const {
    const Finger* nearest = nullptr;
    for (const Finger& finger : _fingers) {
        if (!finger.isHeld || (label && finger.label != label)) continue;
        if (!nearest || pixel.distanceSquared(finger.pixel) < pixel.distanceSquared(nearest->pixel)) nearest = &finger;
    }
    if (!nearest && label) throw Mishap{place.field, fmt::format("finger {} is not held down", *label)};
    return nearest ? static_cast<int>(nearest - _fingers.data()) : 0;
}

void Player::move(int finger, cocos2d::Vec2 pixel) {
    _fingers.at(finger).pixel = pixel;
    _device->move(pixel, finger);
}

void Player::release(int finger, cocos2d::Vec2 pixel) {
    _fingers.at(finger) = {};
    _device->release(pixel, finger);
}

}  // namespace dailies::app
