#include "dailies/base/value.h"

#include <fmt/core.h>

#include <cmath>
#include <cstdint>
#include <limits>
#include <map>
#include <utility>

#include "dailies/base/shared/text.h"

namespace cocos2d {
namespace {

std::string describe(const Value& value, int depth);

template <class Key>
std::string describeMap(const std::unordered_map<Key, Value>& map, int depth) {
    std::map<Key, const Value*> sorted;
    for (const auto& [key, value] : map) sorted[key] = &value;
    std::string text = "{\n";
    for (const auto& [key, value] : sorted)
        text += fmt::format("{:\t>{}}{}: {}", "", depth + 1, key, describe(*value, depth + 1));
    return text + std::string(depth, '\t') + "}\n";
}

std::string describe(const Value& value, int depth) {
    if (value.getType() == Value::Type::MAP) return describeMap(value.asValueMap(), depth);
    if (value.getType() == Value::Type::INT_KEY_MAP) return describeMap(value.asIntKeyMap(), depth);
    if (value.getType() != Value::Type::VECTOR) return value.asString() + '\n';
    std::string text = "[\n";
    int index = 0;
    for (const Value& item : value.asValueVector())
        text += fmt::format("{:\t>{}}{}: {}", "", depth + 1, index++, describe(item, depth + 1));
    return text + std::string(depth, '\t') + "]\n";
}

}  // namespace

const ValueVector ValueVectorNull;
const ValueMap ValueMapNull;
const ValueMapIntKey ValueMapIntKeyNull;
const Value Value::Null;

template <class Container>
Container& Value::become(Type type) {
    if (_type != type) {
        *this = Value();
        _container = std::make_shared<Container>();
        _type = type;
    }
    return *static_cast<Container*>(_container.get());
}

template <class Container>
const Container& Value::containerOr(Type type, const Container& fallback) const {
    return _type == type ? *static_cast<const Container*>(_container.get()) : fallback;
}

Value::Value() = default;
Value::Value(unsigned char value) : _type(Type::BYTE), _number(value) {}
Value::Value(int value) : _type(Type::INTEGER), _number(value) {}
Value::Value(unsigned int value) : _type(Type::UNSIGNED), _number(value) {}
Value::Value(float value) : _type(Type::FLOAT), _number(value) {}
Value::Value(double value) : _type(Type::DOUBLE), _number(value) {}
Value::Value(bool value) : _type(Type::BOOLEAN), _number(value ? 1 : 0) {}
Value::Value(const char* value) : _type(Type::STRING), _text(value ? value : "") {}
// NOLINTNEXTLINE(modernize-pass-by-value): the engine's signature.
Value::Value(const std::string& value) : _type(Type::STRING), _text(value) {}
Value::Value(const ValueVector& value) : Value(ValueVector(value)) {}
Value::Value(ValueVector&& value) { asValueVector() = std::move(value); }
Value::Value(const ValueMap& value) : Value(ValueMap(value)) {}
Value::Value(ValueMap&& value) { asValueMap() = std::move(value); }
Value::Value(const ValueMapIntKey& value) : Value(ValueMapIntKey(value)) {}
Value::Value(ValueMapIntKey&& value) { asIntKeyMap() = std::move(value); }
Value::~Value() = default;

Value::Value(Value&& other) noexcept
    : _type(std::exchange(other._type, Type::NONE)),
      _number(std::exchange(other._number, 0)),
      _text(std::exchange(other._text, {})),
      _container(std::move(other._container)) {}

Value::Value(const Value& other) : _type(other._type), _number(other._number), _text(other._text) {
    if (_type == Type::VECTOR) _container = std::make_shared<ValueVector>(other.asValueVector());
    if (_type == Type::MAP) _container = std::make_shared<ValueMap>(other.asValueMap());
    if (_type == Type::INT_KEY_MAP) _container = std::make_shared<ValueMapIntKey>(other.asIntKeyMap());
}

Value& Value::operator=(const Value& other) { return *this = Value(other); }

Value& Value::operator=(Value&& other) noexcept {
    Value taken(std::move(other));  // `other` may be inside this value.
    _type = taken._type;
    _number = taken._number;
    _text = std::move(taken._text);
    _container = std::move(taken._container);
    return *this;
}

bool Value::operator==(const Value& other) const {
    if (_type != other._type) return false;
    switch (_type) {
        case Type::FLOAT: return std::abs(asFloat() - other.asFloat()) <= std::numeric_limits<float>::epsilon();
        case Type::STRING: return _text == other._text;
        case Type::VECTOR: return asValueVector() == other.asValueVector();
        case Type::MAP: return asValueMap() == other.asValueMap();
        case Type::INT_KEY_MAP: return asIntKeyMap() == other.asIntKeyMap();
        default: return std::abs(_number - other._number) <= std::numeric_limits<double>::epsilon();
    }
}

unsigned char Value::asByte() const { return static_cast<unsigned char>(asInt()); }
int Value::asInt() const { return static_cast<int>(asUnsignedInt()); }

unsigned int Value::asUnsignedInt() const {
    if (_type == Type::STRING) return static_cast<unsigned int>(dailies::leadingNumber<int64_t>(_text));
    return std::abs(_number) < 0x1p62 ? static_cast<unsigned int>(static_cast<int64_t>(_number)) : 0;
}

float Value::asFloat() const { return static_cast<float>(asDouble()); }
double Value::asDouble() const { return _type == Type::STRING ? dailies::leadingNumber<double>(_text) : _number; }
bool Value::asBool() const { return _type == Type::STRING ? _text != "0" && _text != "false" : _number != 0; }

std::string Value::asString() const {
    switch (getType()) {
        case Type::BYTE: return {static_cast<char>(asByte())};
        case Type::INTEGER: return std::to_string(asInt());
        case Type::UNSIGNED: return std::to_string(asUnsignedInt());
        case Type::FLOAT: return fmt::format("{:.7f}", asDouble());
        case Type::DOUBLE: return fmt::format("{:.16f}", asDouble());
        case Type::BOOLEAN: return asBool() ? "true" : "false";
        case Type::STRING: return _text;
        default: return "";
    }
}

ValueVector& Value::asValueVector() { return become<ValueVector>(Type::VECTOR); }
const ValueVector& Value::asValueVector() const { return containerOr(Type::VECTOR, ValueVectorNull); }
ValueMap& Value::asValueMap() { return become<ValueMap>(Type::MAP); }
const ValueMap& Value::asValueMap() const { return containerOr(Type::MAP, ValueMapNull); }
ValueMapIntKey& Value::asIntKeyMap() { return become<ValueMapIntKey>(Type::INT_KEY_MAP); }
const ValueMapIntKey& Value::asIntKeyMap() const { return containerOr(Type::INT_KEY_MAP, ValueMapIntKeyNull); }

std::string Value::getDescription() const { return '\n' + describe(*this, 0); }

}  // namespace cocos2d
