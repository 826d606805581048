// Colours, in bytes and in floats from 0 to 1.
#pragma once

#include "dailies/base/gl_types.h"

namespace cocos2d {

struct Color4B;
struct Color4F;

struct Color3B {
    GLubyte r = 0, g = 0, b = 0;

    constexpr Color3B() = default;
    constexpr Color3B(GLubyte r, GLubyte g, GLubyte b) : r(r), g(g), b(b) {}
    constexpr explicit Color3B(const Color4B& color);
    constexpr explicit Color3B(const Color4F& color);

    constexpr bool operator==(const Color3B& other) const { return r == other.r && g == other.g && b == other.b; }
    constexpr bool operator!=(const Color3B& other) const { return !(*this == other); }
    bool equals(const Color3B& other) const { return *this == other; }

    static const Color3B WHITE, YELLOW, BLUE, GREEN, RED, MAGENTA, BLACK, ORANGE, GRAY;
};

struct Color4B {
    GLubyte r = 0, g = 0, b = 0, a = 0;

    constexpr Color4B() = default;
    constexpr Color4B(GLubyte r, GLubyte g, GLubyte b, GLubyte a) : r(r), g(g), b(b), a(a) {}
    constexpr explicit Color4B(const Color3B& color, GLubyte a = 255) : r(color.r), g(color.g), b(color.b), a(a) {}
    /// Truncates.
    constexpr explicit Color4B(const Color4F& color);

    void set(GLubyte red, GLubyte green, GLubyte blue, GLubyte alpha) { *this = {red, green, blue, alpha}; }
    constexpr bool operator==(const Color4B& other) const { return Color3B(*this) == Color3B(other) && a == other.a; }
    constexpr bool operator!=(const Color4B& other) const { return !(*this == other); }

    static const Color4B WHITE, YELLOW, BLUE, GREEN, RED, MAGENTA, BLACK, ORANGE, GRAY;

private:
    /// Values beyond 0 to 1 wrap, as they do in the engine.
    static constexpr GLubyte toByte(float value) {
        return value > -1e6f && value < 1e6f ? static_cast<GLubyte>(static_cast<int>(value * 255)) : 0;
    }
};

struct Color4F {
    GLfloat r = 0, g = 0, b = 0, a = 0;

    constexpr Color4F() = default;
    constexpr Color4F(float r, float g, float b, float a) : r(r), g(g), b(b), a(a) {}
    constexpr explicit Color4F(const Color3B& color, float a = 1)
        : r(color.r / 255.0f), g(color.g / 255.0f), b(color.b / 255.0f), a(a) {}
    constexpr explicit Color4F(const Color4B& color) : Color4F(Color3B(color), color.a / 255.0f) {}

    constexpr bool operator==(const Color4F& other) const {
        return r == other.r && g == other.g && b == other.b && a == other.a;
    }
    constexpr bool operator!=(const Color4F& other) const { return !(*this == other); }
    bool equals(const Color4F& other) const { return *this == other; }

    static const Color4F WHITE, YELLOW, BLUE, GREEN, RED, MAGENTA, BLACK, ORANGE, GRAY;
};

constexpr Color4B::Color4B(const Color4F& color)
    : r(toByte(color.r)), g(toByte(color.g)), b(toByte(color.b)), a(toByte(color.a)) {}
constexpr Color3B::Color3B(const Color4B& color) : r(color.r), g(color.g), b(color.b) {}
constexpr Color3B::Color3B(const Color4F& color) : Color3B(Color4B(color)) {}

constexpr bool operator==(const Color3B& a, const Color4B& b) { return Color4B(a) == b; }
constexpr bool operator!=(const Color3B& a, const Color4B& b) { return !(a == b); }
constexpr bool operator==(const Color4B& a, const Color3B& b) { return operator==(b, a); }
constexpr bool operator!=(const Color4B& a, const Color3B& b) { return !(a == b); }
constexpr bool operator==(const Color3B& a, const Color4F& b) { return Color4F(a) == b; }
constexpr bool operator!=(const Color3B& a, const Color4F& b) { return !(a == b); }
constexpr bool operator==(const Color4F& a, const Color3B& b) { return operator==(b, a); }
constexpr bool operator!=(const Color4F& a, const Color3B& b) { return !(a == b); }
constexpr bool operator==(const Color4B& a, const Color4F& b) { return a == Color4B(b); }
constexpr bool operator!=(const Color4B& a, const Color4F& b) { return !(a == b); }
constexpr bool operator==(const Color4F& a, const Color4B& b) { return operator==(b, a); }
constexpr bool operator!=(const Color4F& a, const Color4B& b) { return !(a == b); }

constexpr Color4F operator+(const Color4F& x, const Color4F& y) { return {x.r + y.r, x.g + y.g, x.b + y.b, x.a + y.a}; }
constexpr Color4F operator-(const Color4F& x, const Color4F& y) { return {x.r - y.r, x.g - y.g, x.b - y.b, x.a - y.a}; }
constexpr Color4F operator*(const Color4F& x, const Color4F& y) { return {x.r * y.r, x.g * y.g, x.b * y.b, x.a * y.a}; }
constexpr Color4F operator/(const Color4F& x, const Color4F& y) { return {x.r / y.r, x.g / y.g, x.b / y.b, x.a / y.a}; }
constexpr Color4F operator*(const Color4F& x, float s) { return x * Color4F(s, s, s, s); }
constexpr Color4F operator/(const Color4F& x, float s) { return x / Color4F(s, s, s, s); }
constexpr Color4F& operator+=(Color4F& x, const Color4F& y) { return x = x + y; }
constexpr Color4F& operator-=(Color4F& x, const Color4F& y) { return x = x - y; }
constexpr Color4F& operator*=(Color4F& x, const Color4F& y) { return x = x * y; }
constexpr Color4F& operator/=(Color4F& x, const Color4F& y) { return x = x / y; }
constexpr Color4F& operator*=(Color4F& x, float s) { return x = x * s; }
constexpr Color4F& operator/=(Color4F& x, float s) { return x = x / s; }

inline constexpr Color3B Color3B::WHITE{255, 255, 255};
inline constexpr Color3B Color3B::YELLOW{255, 255, 0};
inline constexpr Color3B Color3B::BLUE{0, 0, 255};
inline constexpr Color3B Color3B::GREEN{0, 255, 0};
inline constexpr Color3B Color3B::RED{255, 0, 0};
inline constexpr Color3B Color3B::MAGENTA{255, 0, 255};
inline constexpr Color3B Color3B::BLACK{0, 0, 0};
inline constexpr Color3B Color3B::ORANGE{255, 127, 0};
inline constexpr Color3B Color3B::GRAY{166, 166, 166};

inline constexpr Color4B Color4B::WHITE{Color3B::WHITE};
inline constexpr Color4B Color4B::YELLOW{Color3B::YELLOW};
inline constexpr Color4B Color4B::BLUE{Color3B::BLUE};
inline constexpr Color4B Color4B::GREEN{Color3B::GREEN};
inline constexpr Color4B Color4B::RED{Color3B::RED};
inline constexpr Color4B Color4B::MAGENTA{Color3B::MAGENTA};
inline constexpr Color4B Color4B::BLACK{Color3B::BLACK};
inline constexpr Color4B Color4B::ORANGE{Color3B::ORANGE};
inline constexpr Color4B Color4B::GRAY{Color3B::GRAY};

inline constexpr Color4F Color4F::WHITE{1, 1, 1, 1};
inline constexpr Color4F Color4F::YELLOW{1, 1, 0, 1};
inline constexpr Color4F Color4F::BLUE{0, 0, 1, 1};
inline constexpr Color4F Color4F::GREEN{0, 1, 0, 1};
inline constexpr Color4F Color4F::RED{1, 0, 0, 1};
inline constexpr Color4F Color4F::MAGENTA{1, 0, 1, 1};
inline constexpr Color4F Color4F::BLACK{0, 0, 0, 1};
inline constexpr Color4F Color4F::ORANGE{1, 0.5f, 0, 1};
inline constexpr Color4F Color4F::GRAY{0.65f, 0.65f, 0.65f, 1};

}  // namespace cocos2d
