// How a widget asks its Layout to place it.
#pragma once

#include <string>

#include "dailies/base/ref.h"

namespace cocos2d::ui {

class Margin {
public:
    float left = 0, top = 0, right = 0, bottom = 0;

    constexpr Margin() = default;
    constexpr Margin(float left, float top, float right, float bottom)
        : left(left), top(top), right(right), bottom(bottom) {}

    void setMargin(float l, float t, float r, float b) { *this = {l, t, r, b}; }
    bool equals(const Margin& other) const {
        return left == other.left && top == other.top && right == other.right && bottom == other.bottom;
    }

    static const Margin ZERO;
};

inline constexpr Margin Margin::ZERO{};
inline constexpr Margin MarginZero{};

class LayoutParameter : public Ref {
public:
    enum class Type { NONE, LINEAR, RELATIVE };

    static LayoutParameter* create() { return dailies::autoreleasedIf(true, new LayoutParameter()); }
    /// Autoreleased.
    virtual LayoutParameter* clone() { return dailies::autoreleasedIf(true, new LayoutParameter(*this)); }

    virtual Type getLayoutType() const { return Type::NONE; }
    void setMargin(const Margin& margin) { _margin = margin; }
    const Margin& getMargin() const { return _margin; }

protected:
    Margin _margin;
};

class LayoutParameterProtocol {
public:
    virtual ~LayoutParameterProtocol() = default;
    virtual LayoutParameter* getLayoutParameter() const = 0;
};

class LinearLayoutParameter : public LayoutParameter {
public:
    /// Across the layout's direction; a value for the other axis counts as NONE.
    enum class LinearGravity { NONE, LEFT, TOP, RIGHT, BOTTOM, CENTER_VERTICAL, CENTER_HORIZONTAL };

    static LinearLayoutParameter* create() { return dailies::autoreleasedIf(true, new LinearLayoutParameter()); }
    LayoutParameter* clone() override { return dailies::autoreleasedIf(true, new LinearLayoutParameter(*this)); }

    Type getLayoutType() const override { return Type::LINEAR; }
    void setGravity(LinearGravity gravity) { _linearGravity = gravity; }
    LinearGravity getGravity() const { return _linearGravity; }

protected:
    LinearGravity _linearGravity = LinearGravity::NONE;
};

class RelativeLayoutParameter : public LayoutParameter {
public:
    /// The LOCATION values are measured from a named sibling, and the others from the layout.
    enum class RelativeAlign {
        NONE,
        PARENT_TOP_LEFT,
        PARENT_TOP_CENTER_HORIZONTAL,
        PARENT_TOP_RIGHT,
        PARENT_LEFT_CENTER_VERTICAL,
        CENTER_IN_PARENT,
        PARENT_RIGHT_CENTER_VERTICAL,
        PARENT_LEFT_BOTTOM,
        PARENT_BOTTOM_CENTER_HORIZONTAL,
        PARENT_RIGHT_BOTTOM,
        LOCATION_ABOVE_LEFTALIGN,
        LOCATION_ABOVE_CENTER,
        LOCATION_ABOVE_RIGHTALIGN,
        LOCATION_LEFT_OF_TOPALIGN,
        LOCATION_LEFT_OF_CENTER,
        LOCATION_LEFT_OF_BOTTOMALIGN,
        LOCATION_RIGHT_OF_TOPALIGN,
        LOCATION_RIGHT_OF_CENTER,
        LOCATION_RIGHT_OF_BOTTOMALIGN,
        LOCATION_BELOW_LEFTALIGN,
        LOCATION_BELOW_CENTER,
        LOCATION_BELOW_RIGHTALIGN,
    };

    static RelativeLayoutParameter* create() { return dailies::autoreleasedIf(true, new RelativeLayoutParameter()); }
    LayoutParameter* clone() override { return dailies::autoreleasedIf(true, new RelativeLayoutParameter(*this)); }

    Type getLayoutType() const override { return Type::RELATIVE; }
    void setAlign(RelativeAlign align) { _relativeAlign = align; }
    RelativeAlign getAlign() const { return _relativeAlign; }
    /// What siblings call this widget.
    void setRelativeName(const std::string& name) { _relativeLayoutName = name; }
    const std::string& getRelativeName() const { return _relativeLayoutName; }
    void setRelativeToWidgetName(const std::string& name) { _relativeWidgetName = name; }
    const std::string& getRelativeToWidgetName() const { return _relativeWidgetName; }

protected:
    RelativeAlign _relativeAlign = RelativeAlign::NONE;
    std::string _relativeLayoutName, _relativeWidgetName;
};

// Names from earlier versions of the engine.
using LayoutParameterType = LayoutParameter::Type;
using LinearGravity = LinearLayoutParameter::LinearGravity;
using RelativeAlign = RelativeLayoutParameter::RelativeAlign;

}  // namespace cocos2d::ui
