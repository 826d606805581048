// How each type of value is read from a scene file, written in a trace and described in the schema.
//
// A Codec<T> has `read(field)` and `schema()`, and `text(value)` if a property can be of that type.
#pragma once

#include <algorithm>
#include <concepts>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "dailies/app/playback.h"
#include "dailies/app/shared/field.h"
#include "dailies/math/geometry.h"
#include "dailies/math/quaternion.h"
#include "dailies/math/types.h"

namespace dailies::app {

template <class T>
struct Codec;

/// For the types whose codecs are defined in codec.cpp.
template <class T>
struct PlainCodec {
    static T read(const Field& field);
    static std::string text(const T& value);
    static std::string schema();
};

/// The name of a file that exists, in a form that FileUtils finds and that is the same on every machine.
struct AssetName {
    std::string name;

    operator const std::string&() const { return name; }
    bool operator==(const AssetName&) const = default;
};

// clang-format off
template <> struct Codec<bool> : PlainCodec<bool> {};
template <> struct Codec<float> : PlainCodec<float> {};
template <> struct Codec<std::string> : PlainCodec<std::string> {};
template <> struct Codec<AssetName> : PlainCodec<AssetName> {};
template <> struct Codec<cocos2d::Vec2> : PlainCodec<cocos2d::Vec2> {};
template <> struct Codec<cocos2d::Vec3> : PlainCodec<cocos2d::Vec3> {};  // z may be left out.
template <> struct Codec<cocos2d::Size> : PlainCodec<cocos2d::Size> {};
template <> struct Codec<cocos2d::Rect> : PlainCodec<cocos2d::Rect> {};
template <> struct Codec<cocos2d::Quaternion> : PlainCodec<cocos2d::Quaternion> {};
template <> struct Codec<cocos2d::Color3B> : PlainCodec<cocos2d::Color3B> {};
template <> struct Codec<cocos2d::Color4B> : PlainCodec<cocos2d::Color4B> {};
template <> struct Codec<cocos2d::Color4F> : PlainCodec<cocos2d::Color4F> {};
template <> struct Codec<cocos2d::BlendFunc> : PlainCodec<cocos2d::BlendFunc> {};
template <> struct Codec<PixelSize> : PlainCodec<PixelSize> {};  // Within the limits of an image.
// clang-format on

/// Left as it is, for a key that reads it in its own way.
template <>
struct Codec<Field> {
    static Field read(const Field& field) { return field; }
    static std::string schema() { return "{}"; }
};

/// Also left as it is, with the schema of a T.
template <class T>
struct Verbatim : Field {};

template <class T>
struct Codec<Verbatim<T>> {
    static Verbatim<T> read(const Field& field) { return {field}; }
    static std::string schema() { return Codec<T>::schema(); }
};

std::string integerSchema(int64_t least, int64_t most);
std::string numbersSchema(int fewest, int most);

template <std::integral T>
struct Codec<T> {
    static constexpr int64_t kMost = std::numeric_limits<T>::max(), kLeast = std::is_signed_v<T> ? -kMost - 1 : 0;

    static T read(const Field& field) { return static_cast<T>(field.integer(kLeast, kMost)); }
    static std::string text(T value) { return std::to_string(value); }
    static std::string schema() { return integerSchema(kLeast, kMost); }
};

/// A whole number from `Least` to `Most`, for sizes and counts that cost memory or time.
template <int Least, int Most>
struct Bounded {
    int value = Least;

    operator int() const { return value; }
};

template <int Least, int Most>
struct Codec<Bounded<Least, Most>> {
    static Bounded<Least, Most> read(const Field& field) { return {static_cast<int>(field.integer(Least, Most))}; }
    static std::string text(int value) { return std::to_string(value); }
    static std::string schema() { return integerSchema(Least, Most); }
};

template <class T>
struct Codec<std::vector<T>> {
    static std::vector<T> read(const Field& field) {
        std::vector<T> values;
        for (const Field& element : field.elements()) values.push_back(Codec<T>::read(element));
        return values;
    }
    static std::string schema() { return R"({"type": "array", "items": )" + Codec<T>::schema() + "}"; }
};

template <class T>
struct Codec<std::optional<T>> : Codec<T> {};

template <class Enum>
using Names = std::vector<std::pair<std::string_view, Enum>>;

/// Specialise this, with the enumerators' own names, to give an enumeration a codec.
template <class Enum>
Names<Enum> namesOf();

/// The index of the name that `field` holds, in any letter case.
size_t readChoice(const Field& field, const std::vector<std::string_view>& names);
/// The number that stands for an enumerator, which only an editor's file may give.
std::optional<int> readEnumeratorValue(const Field& field);
std::string choiceSchema(const std::vector<std::string_view>& names);

template <class Enum>
requires std::is_enum_v<Enum>
struct Codec<Enum> {
    static Enum read(const Field& field) {
        const Names<Enum> all = namesOf<Enum>();
        if (const std::optional<int> value = readEnumeratorValue(field))
            for (const auto& [name, named] : all)
                if (static_cast<int>(named) == *value) return named;
        return all[readChoice(field, names())].second;
    }
    static std::string text(Enum value) {
        for (const auto& [name, named] : namesOf<Enum>())
            if (named == value) return std::string(name);
        return std::to_string(static_cast<int>(value));
    }
    static std::string schema() { return choiceSchema(names()); }

    static std::vector<std::string_view> names() {
        std::vector<std::string_view> all;
        for (const auto& entry : namesOf<Enum>()) all.push_back(entry.first);
        return all;
    }
};

template <class T>
bool sameValue(const T& a, const T& b) {
    if constexpr (requires { a.equals(b); }) {
        return a.equals(b);
    } else {
        return a == b;
    }
}

template <class T>
T read(const Field& field) {
    return Codec<T>::read(field);
}

}  // namespace dailies::app
