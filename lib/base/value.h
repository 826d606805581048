// A number, string, array or dictionary, as found in property lists and maps.
#pragma once

#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "dailies/base/macros.h"

namespace cocos2d {

class Value;

using ValueVector = std::vector<Value>;
using ValueMap = std::unordered_map<std::string, Value>;
using ValueMapIntKey = std::unordered_map<int, Value>;

extern const ValueVector ValueVectorNull;
extern const ValueMap ValueMapNull;
extern const ValueMapIntKey ValueMapIntKeyNull;

/// Numbers, booleans and strings convert to each other; anything else converts to zero or "".
class Value {
public:
    enum class Type { NONE = 0, BYTE, INTEGER, UNSIGNED, FLOAT, DOUBLE, BOOLEAN, STRING, VECTOR, MAP, INT_KEY_MAP };

    static const Value Null;

    Value();
    explicit Value(unsigned char value);
    explicit Value(int value);
    explicit Value(unsigned int value);
    explicit Value(float value);
    explicit Value(double value);
    explicit Value(bool value);
    explicit Value(const char* value);
    explicit Value(const std::string& value);
    explicit Value(const ValueVector& value);
    explicit Value(ValueVector&& value);
    explicit Value(const ValueMap& value);
    explicit Value(ValueMap&& value);
    explicit Value(const ValueMapIntKey& value);
    explicit Value(ValueMapIntKey&& value);
    Value(const Value& other);
    Value(Value&& other) noexcept;
    ~Value();

    Value& operator=(const Value& other);
    Value& operator=(Value&& other) noexcept;
    Value& operator=(unsigned char value) { return *this = Value(value); }
    Value& operator=(int value) { return *this = Value(value); }
    Value& operator=(unsigned int value) { return *this = Value(value); }
    Value& operator=(float value) { return *this = Value(value); }
    Value& operator=(double value) { return *this = Value(value); }
    Value& operator=(bool value) { return *this = Value(value); }
    Value& operator=(const char* value) { return *this = Value(value); }
    Value& operator=(const std::string& value) { return *this = Value(value); }
    Value& operator=(const ValueVector& value) { return *this = Value(value); }
    Value& operator=(ValueVector&& value) { return *this = Value(std::move(value)); }
    Value& operator=(const ValueMap& value) { return *this = Value(value); }
    Value& operator=(ValueMap&& value) { return *this = Value(std::move(value)); }
    Value& operator=(const ValueMapIntKey& value) { return *this = Value(value); }
    Value& operator=(ValueMapIntKey&& value) { return *this = Value(std::move(value)); }

    /// Values of different types are never equal.
    bool operator==(const Value& other) const;
    bool operator!=(const Value& other) const { return !(*this == other); }

    unsigned char asByte() const;
    int asInt() const;
    unsigned int asUnsignedInt() const;
    float asFloat() const;
    double asDouble() const;
    bool asBool() const;
    std::string asString() const;

    /// For a value of another type, the const forms give an empty container, and the others turn the value into one.
    ValueVector& asValueVector();
    const ValueVector& asValueVector() const;
    ValueMap& asValueMap();
    const ValueMap& asValueMap() const;
    ValueMapIntKey& asIntKeyMap();
    const ValueMapIntKey& asIntKeyMap() const;

    bool isNull() const { return getType() == Type::NONE; }
    Type getType() const { return _type; }
    std::string getDescription() const;

private:
    template <class Container>
    Container& become(Type type);
    template <class Container>
    const Container& containerOr(Type type, const Container& fallback) const;

    // A std::variant would say this better, but every file of a game would pay to compile it.
    Type _type = Type::NONE;
    double _number = 0;  // Holds each kind of number exactly.
    std::string _text;
    std::shared_ptr<void> _container;  // Of the kind that `_type` names, and never shared.
};

}  // namespace cocos2d
