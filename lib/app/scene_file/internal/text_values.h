// The values that labels, menus and widgets share in scene files.
#pragma once

#include <functional>
#include <string>

#include "dailies/app/scene_file/internal/classes.h"

namespace dailies::app {

/// A font file, which must exist, if the name ends as one does; otherwise a system font.
struct FontName {
    std::string name;

    operator const std::string&() const { return name; }
};

template <>
struct Codec<FontName> {
    static FontName read(const Field& field);
    static std::string schema() { return Codec<std::string>::schema(); }
};

/// A step, or a list of steps, to carry out when a control is used.
using Callback = std::function<void(cocos2d::Ref*)>;

template <>
struct Codec<Callback> {
    static Callback read(const Field& field);
    static std::string schema();
};

/// {"color": ..., "size": ...}
struct Outline {
    cocos2d::Color4B color;
    int size = 0;
};

template <>
struct Codec<Outline> {
    static Outline read(const Field& field);
    static std::string schema();
};

/// {"color": ..., "offset": ...}
struct Shadow {
    cocos2d::Color4B color;
    cocos2d::Size offset;
};

template <>
struct Codec<Shadow> {
    static Shadow read(const Field& field);
    static std::string schema();
};

template <>
Names<cocos2d::TextHAlignment> namesOf();
template <>
Names<cocos2d::TextVAlignment> namesOf();

/// For a class that passes its colour and opacity to its children from the start.
template <class C>
ClassBuilder<C>& addCascading(ClassBuilder<C>& builder) {
    return builder
        .template key<bool>("cascadeColorEnabled", &C::setCascadeColorEnabled, &C::isCascadeColorEnabled, true)
        .template key<bool>("cascadeOpacityEnabled", &C::setCascadeOpacityEnabled, &C::isCascadeOpacityEnabled, true);
}

}  // namespace dailies::app
