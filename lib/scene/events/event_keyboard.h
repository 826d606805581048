// Key presses and releases.
#pragma once

#include <string>
#include <vector>

#include "dailies/scene/events/event.h"

// In the engine's order, since games do arithmetic on the codes.
// clang-format off
#define DAILIES_FOR_EACH_KEY(X) \
    X(NONE) X(PAUSE) X(SCROLL_LOCK) X(PRINT) X(SYSREQ) X(BREAK) X(ESCAPE) X(BACKSPACE) X(TAB) X(BACK_TAB) X(RETURN) \
    X(CAPS_LOCK) X(SHIFT) X(RIGHT_SHIFT) X(CTRL) X(RIGHT_CTRL) X(ALT) X(RIGHT_ALT) X(MENU) X(HYPER) X(INSERT) \
    X(HOME) X(PG_UP) X(DELETE) X(END) X(PG_DOWN) X(LEFT_ARROW) X(RIGHT_ARROW) X(UP_ARROW) X(DOWN_ARROW) X(NUM_LOCK) \
    X(KP_PLUS) X(KP_MINUS) X(KP_MULTIPLY) X(KP_DIVIDE) X(KP_ENTER) X(KP_HOME) X(KP_UP) X(KP_PG_UP) X(KP_LEFT) \
    X(KP_FIVE) X(KP_RIGHT) X(KP_END) X(KP_DOWN) X(KP_PG_DOWN) X(KP_INSERT) X(KP_DELETE) X(F1) X(F2) X(F3) X(F4) \
    X(F5) X(F6) X(F7) X(F8) X(F9) X(F10) X(F11) X(F12) X(SPACE) X(EXCLAM) X(QUOTE) X(NUMBER) X(DOLLAR) X(PERCENT) \
    X(CIRCUMFLEX) X(AMPERSAND) X(APOSTROPHE) X(LEFT_PARENTHESIS) X(RIGHT_PARENTHESIS) X(ASTERISK) X(PLUS) X(COMMA) \
    X(MINUS) X(PERIOD) X(SLASH) X(0) X(1) X(2) X(3) X(4) X(5) X(6) X(7) X(8) X(9) X(COLON) X(SEMICOLON) X(LESS_THAN) \
    X(EQUAL) X(GREATER_THAN) X(QUESTION) X(AT) X(CAPITAL_A) X(CAPITAL_B) X(CAPITAL_C) X(CAPITAL_D) X(CAPITAL_E) \
    X(CAPITAL_F) X(CAPITAL_G) X(CAPITAL_H) X(CAPITAL_I) X(CAPITAL_J) X(CAPITAL_K) X(CAPITAL_L) X(CAPITAL_M) \
    X(CAPITAL_N) X(CAPITAL_O) X(CAPITAL_P) X(CAPITAL_Q) X(CAPITAL_R) X(CAPITAL_S) X(CAPITAL_T) X(CAPITAL_U) \
    X(CAPITAL_V) X(CAPITAL_W) X(CAPITAL_X) X(CAPITAL_Y) X(CAPITAL_Z) X(LEFT_BRACKET) X(BACK_SLASH) X(RIGHT_BRACKET) \
    X(UNDERSCORE) X(GRAVE) X(A) X(B) X(C) X(D) X(E) X(F) X(G) X(H) X(I) X(J) X(K) X(L) X(M) X(N) X(O) X(P) X(Q) X(R) \
    X(S) X(T) X(U) X(V) X(W) X(X) X(Y) X(Z) X(LEFT_BRACE) X(BAR) X(RIGHT_BRACE) X(TILDE) X(EURO) X(POUND) X(YEN) \
    X(MIDDLE_DOT) X(SEARCH) X(DPAD_LEFT) X(DPAD_RIGHT) X(DPAD_UP) X(DPAD_DOWN) X(DPAD_CENTER) X(ENTER) X(PLAY)
// clang-format on

namespace cocos2d {

class EventKeyboard : public Event {
public:
#define DAILIES_KEY_CODE(name) KEY_##name,
    enum class KeyCode {
        DAILIES_FOR_EACH_KEY(DAILIES_KEY_CODE)  //
        KEY_BACK = KEY_ESCAPE,
        KEY_LEFT_SHIFT = KEY_SHIFT,
        KEY_LEFT_CTRL = KEY_CTRL,
        KEY_LEFT_ALT = KEY_ALT,
    };
#undef DAILIES_KEY_CODE

    EventKeyboard(KeyCode keyCode, bool isPressed) : Event(Type::KEYBOARD), _keyCode(keyCode), _isPressed(isPressed) {}

private:
    friend class EventListenerKeyboard;

    KeyCode _keyCode;
    bool _isPressed;
};

}  // namespace cocos2d

namespace dailies {

struct NamedKey {
    std::string name;  ///< Without "KEY_": "SPACE", "A", "LEFT_ARROW".
    cocos2d::EventKeyboard::KeyCode code;
};

/// Every key code, aliases last.
std::vector<NamedKey> namedKeys();

}  // namespace dailies
