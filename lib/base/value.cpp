#include "dailies/base/value.h"

#include <fmt/core.h>

#include <cmath>
#include <cstdint>
#include <limits>
#include <map>
#include <utility>

#include "dailies/base/internal/text.h"

namespace cocos2d {
namespace {

template <class T>
concept Boxed = requires(T box) {
    box.reset();
};

template <class Number>
struct ToNumber {
    Number operator()(const std::string& text) const {
        return (*this)(dailies::leadingNumber<std::conditional_t<std::is_integral_v<Number>, int64_t, double>>(text));
    }

    template <class Held>
    Number operator()(const Held& held) const {
        if constexpr (std::is_floating_point_v<Held> && std::is_integral_v<Number>)
            return std::abs(held) < 0x1p62 ? static_cast<Number>(static_cast<int64_t>(held)) : 0;
        else if constexpr (std::is_arithmetic_v<Held>)
            return static_cast<Number>(held);
        else
            return 0;
    }
};

template <class Container>
Container& containerIn(auto& content) {
    using Box = std::unique_ptr<Container>;
    if (!std::holds_alternative<Box>(content)) content = std::make_unique<Container>();
    return *std::get<Box>(content);
}

template <class Container>
const Container& containerOr(const auto& content, const Container& fallback) {
    const auto* box = std::get_if<std::unique_ptr<Container>>(&content);
    return box ? **box : fallback;
}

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

Value::Value() = default;
Value::Value(unsigned char value) : _content(value) {}
Value::Value(int value) : _content(value) {}
Value::Value(unsigned int value) : _content(value) {}
Value::Value(float value) : _content(value) {}
Value::Value(double value) : _content(value) {}
Value::Value(bool value) : _content(value) {}
Value::Value(const char* value) : _content(std::string(value ? value : "")) {}
Value::Value(const std::string& value) : _content(value) {}
Value::Value(const ValueVector& value) : Value(ValueVector(value)) {}
Value::Value(ValueVector&& value) : _content(std::make_unique<ValueVector>(std::move(value))) {}
Value::Value(const ValueMap& value) : Value(ValueMap(value)) {}
Value::Value(ValueMap&& value) : _content(std::make_unique<ValueMap>(std::move(value))) {}
Value::Value(const ValueMapIntKey& value) : Value(ValueMapIntKey(value)) {}
Value::Value(ValueMapIntKey&& value) : _content(std::make_unique<ValueMapIntKey>(std::move(value))) {}
Value::Value(Value&& other) noexcept : _content(std::exchange(other._content, {})) {}
Value::~Value() = default;

Value::Value(const Value& other) {
    const auto copy = [this]<class Held>(const Held& held) {
        if constexpr (Boxed<Held>)
            _content = std::make_unique<typename Held::element_type>(*held);
        else
            _content = held;
    };
    std::visit(copy, other._content);
}

Value& Value::operator=(const Value& other) { return *this = Value(other); }

Value& Value::operator=(Value&& other) noexcept {
    _content = std::exchange(other._content, {});  // `other` may be inside this value.
    return *this;
}

bool Value::operator==(const Value& other) const {
    const auto equals = [&]<class Held>(const Held& mine) {
        const Held& theirs = std::get<Held>(other._content);
        if constexpr (Boxed<Held>)
            return *mine == *theirs;
        else if constexpr (std::is_floating_point_v<Held>)
            return std::abs(mine - theirs) <= std::numeric_limits<Held>::epsilon();
        else
            return mine == theirs;
    };
    return getType() == other.getType() && std::visit(equals, _content);
}

unsigned char Value::asByte() const { return static_cast<unsigned char>(asInt()); }
int Value::asInt() const { return static_cast<int>(asUnsignedInt()); }
unsigned int Value::asUnsignedInt() const { return std::visit(ToNumber<unsigned int>(), _content); }
float Value::asFloat() const { return static_cast<float>(asDouble()); }
double Value::asDouble() const { return std::visit(ToNumber<double>(), _content); }

bool Value::asBool() const {
    if (const auto* text = std::get_if<std::string>(&_content)) return *text != "0" && *text != "false";
    return asDouble() != 0;
}

std::string Value::asString() const {
    switch (getType()) {
        case Type::BYTE: return {static_cast<char>(asByte())};
        case Type::INTEGER: return std::to_string(asInt());
        case Type::UNSIGNED: return std::to_string(asUnsignedInt());
        case Type::FLOAT: return fmt::format("{:.7f}", asDouble());
        case Type::DOUBLE: return fmt::format("{:.16f}", asDouble());
        case Type::BOOLEAN: return asBool() ? "true" : "false";
        case Type::STRING: return std::get<std::string>(_content);
        default: return "";
    }
}

ValueVector& Value::asValueVector() { return containerIn<ValueVector>(_content); }
const ValueVector& Value::asValueVector() const { return containerOr(_content, ValueVectorNull); }
ValueMap& Value::asValueMap() { return containerIn<ValueMap>(_content); }
const ValueMap& Value::asValueMap() const { return containerOr(_content, ValueMapNull); }
ValueMapIntKey& Value::asIntKeyMap() { return containerIn<ValueMapIntKey>(_content); }
const ValueMapIntKey& Value::asIntKeyMap() const { return containerOr(_content, ValueMapIntKeyNull); }

std::string Value::getDescription() const { return '\n' + describe(*this, 0); }

}  // namespace cocos2d
