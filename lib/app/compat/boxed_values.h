// The counted strings and numbers of cocos2d-x 2.x.
#pragma once

#include <string>

#include "dailies/base/ref.h"

namespace dailies {

/// A counted object that holds one value. `Self` is the class that derives from this.
template <class Self, class Type>
class BoxedValue : public cocos2d::Ref, public cocos2d::Clonable {
public:
    explicit BoxedValue(Type value) : _value(value) {}

    static Self* create(Type value) { return autoreleasedIf(true, new Self(value)); }
    Type getValue() const { return _value; }

protected:
    Type _value;
};

}  // namespace dailies

namespace cocos2d {

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types.
#define DAILIES_BOX(Name, Type)                                 \
    class Name : public dailies::BoxedValue<Name, Type> {       \
    public:                                                     \
        using BoxedValue::BoxedValue;                           \
        Name* clone() const override { return create(_value); } \
    };
// NOLINTEND(bugprone-macro-parentheses)
DAILIES_BOX(__Bool, bool)
DAILIES_BOX(__Integer, int)
DAILIES_BOX(__Float, float)
DAILIES_BOX(__Double, double)
#undef DAILIES_BOX

class __String : public Ref, public Clonable {
public:
    __String() = default;
    __String(const char* text) : _string(text ? text : "") {}
    __String(std::string text) : _string(std::move(text)) {}

    static __String* create(const std::string& text);
    static __String* createWithFormat(const char* format, ...) CC_FORMAT_PRINTF(1, 2);
    static __String* createWithData(const unsigned char* data, size_t length);
    static __String* createWithContentsOfFile(const std::string& filename);
    bool initWithFormat(const char* format, ...) CC_FORMAT_PRINTF(2, 3);

    int intValue() const;
    unsigned int uintValue() const { return static_cast<unsigned int>(intValue()); }
    float floatValue() const { return static_cast<float>(doubleValue()); }
    double doubleValue() const;
    /// False for "", "0" and "false".
    bool boolValue() const { return !_string.empty() && _string != "0" && _string != "false"; }

    const char* getCString() const;
    int length() const;
    int compare(const char* text) const { return _string.compare(text); }
    virtual bool isEqual(const Ref* object);

    void append(const std::string& text);
    void appendWithFormat(const char* format, ...) CC_FORMAT_PRINTF(2, 3);
    /// The non-empty pieces between any of the characters of `delimiters`.
    class __Array* componentsSeparatedByString(const char* delimiters);

    __String* clone() const override { return create(_string); }

    std::string _string;
};

}  // namespace cocos2d

#define StringMake(text) cocos2d::__String::create(text)
#define CCStringMake StringMake
#define ccs StringMake
