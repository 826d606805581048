#include "sdl_input.h"

#include <dlfcn.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <map>

#include "dailies/base/input_error.h"

namespace dailies::ogre {
namespace {

// The layouts and numbers of SDL 2's events, which its ABI fixes. Its headers would bring a desktop's worth of
// packages.
enum class EventType : uint32_t { KeyDown = 0x300, KeyUp, Text = 0x303, Motion = 0x400, ButtonDown, ButtonUp, Wheel };
struct KeyEvent {
    uint8_t isPressed, isRepeat;
    int32_t scanCode, keyCode;
};
struct MotionEvent {
    uint32_t mouse, buttons;
    int32_t x, y, changeOfX, changeOfY;
};
struct ButtonEvent {
    uint32_t mouse;
    uint8_t button, isPressed, clicks;
    int32_t x, y;
};
struct WheelEvent {
    uint32_t mouse;
    int32_t x, y;
};
using TextEvent = std::array<char, 32>;

[[noreturn]] void failWithoutWindow() {
    throw InputError({}, "scripted input needs a window from SDL, such as that of OgreBites");
}

template <class Function>
Function* sdlFunction(const char* name) {
    void* const library = dlopen("libSDL2-2.0.so.0", RTLD_LAZY | RTLD_NOLOAD);
    if (!library) failWithoutWindow();
    return reinterpret_cast<Function*>(dlsym(library, name));
}

template <class Body>
void push(EventType type, const Body& body) {
    struct alignas(8) {
        EventType type;
        uint32_t time = 0, window = 1;
        std::array<std::byte, 44> body{};
    } event{type};
    std::memcpy(event.body.data(), &body, sizeof body);
    if (sdlFunction<int(void*)>("SDL_PushEvent")(&event) < 0) failWithoutWindow();
}

std::string sdlNameOf(cocos2d::EventKeyboard::KeyCode code) {
    static const std::map<std::string, std::string> kRespelt{{"ENTER", "Return"},
                                                             {"SHIFT", "Left Shift"},
                                                             {"CTRL", "Left Ctrl"},
                                                             {"ALT", "Left Alt"},
                                                             {"LEFT_ARROW", "Left"},
                                                             {"RIGHT_ARROW", "Right"},
                                                             {"UP_ARROW", "Up"},
                                                             {"DOWN_ARROW", "Down"},
                                                             {"PG_UP", "PageUp"},
                                                             {"PG_DOWN", "PageDown"},
                                                             {"CAPS_LOCK", "CapsLock"},
                                                             {"PRINT", "PrintScreen"},
                                                             {"KP_ENTER", "Keypad Enter"},
                                                             {"KP_PLUS", "Keypad +"},
                                                             {"KP_MINUS", "Keypad -"},
                                                             {"PLUS", "+"},
                                                             {"MINUS", "-"},
                                                             {"EQUAL", "="},
                                                             {"COMMA", ","},
                                                             {"PERIOD", "."},
                                                             {"SLASH", "/"},
                                                             {"BACK_SLASH", "\\"},
                                                             {"SEMICOLON", ";"},
                                                             {"APOSTROPHE", "'"},
                                                             {"GRAVE", "`"},
                                                             {"LEFT_BRACKET", "["},
                                                             {"RIGHT_BRACKET", "]"}};
    const std::vector<NamedKey> keys = namedKeys();
    std::string name = std::ranges::find(keys, code, &NamedKey::code)->name;
    if (const auto respelt = kRespelt.find(name); respelt != kRespelt.end()) return respelt->second;
    std::ranges::replace(name, '_', ' ');
    return name;
}

}  // namespace

void SdlInput::move(const cocos2d::Vec2& place, int finger) {
    if (finger != 0) throw InputError({}, "an OGRE program has one mouse, so a script cannot use two fingers at once");
    const auto x = static_cast<int32_t>(place.x), y = static_cast<int32_t>(place.y);
    if (x != _x || y != _y) push(EventType::Motion, MotionEvent{0, _isPressed ? 1U : 0U, x, y, x - _x, y - _y});
    _x = x;
    _y = y;
}

void SdlInput::setButton(const cocos2d::Vec2& place, int finger, bool isPressed) {
    move(place, finger);
    _isPressed = isPressed;
    push(isPressed ? EventType::ButtonDown : EventType::ButtonUp,
         ButtonEvent{0, 1, static_cast<uint8_t>(isPressed), 1, _x, _y});
}

/// A script scrolls down for positive amounts, and SDL up.
void SdlInput::scroll(const cocos2d::Vec2& amount) {
    push(EventType::Wheel, WheelEvent{0, static_cast<int32_t>(amount.x), static_cast<int32_t>(-amount.y)});
}

void SdlInput::setKey(cocos2d::EventKeyboard::KeyCode code, bool isPressed) {
    const std::string name = sdlNameOf(code);
    const int32_t key = sdlFunction<int32_t(const char*)>("SDL_GetKeyFromName")(name.c_str());
    if (key == 0) throw InputError({}, "SDL has no key " + name);
    const int32_t scanCode = sdlFunction<int32_t(int32_t)>("SDL_GetScancodeFromKey")(key);
    push(isPressed ? EventType::KeyDown : EventType::KeyUp,
         KeyEvent{static_cast<uint8_t>(isPressed), 0, scanCode, key});
}

/// One event for each character, as a keyboard gives.
void SdlInput::type(const std::string& text) {
    for (size_t start = 0, end = 1; start < text.size(); start = end++) {
        while (end < text.size() && end - start < 4 && (text[end] & 0xc0) == 0x80) ++end;
        TextEvent character{};
        text.copy(character.data(), end - start, start);
        push(EventType::Text, character);
    }
}

}  // namespace dailies::ogre
