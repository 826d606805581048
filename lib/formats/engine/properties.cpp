#include "dailies/formats/engine/properties.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <string_view>
#include <utility>

#include "dailies/base/problems.h"
#include "dailies/base/shared/files.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/engine/file_utils.h"
#include "dailies/math/scalar.h"

namespace cocos2d {
namespace {

using dailies::formats::PropertyBlock;

template <size_t N>
using PropertyNumbers = std::optional<std::array<float, N>>;

/// The first N of a list with commas.
template <size_t N>
PropertyNumbers<N> numbersIn(const char* text) {
    const std::vector<std::string_view> fields = dailies::split(text != nullptr ? text : "", ',');
    if (fields.size() < N) return std::nullopt;
    std::array<float, N> numbers{};
    for (size_t i = 0; i < N; ++i) {
        std::string_view field = fields[i];
        const std::optional<float> number = dailies::takeNumber<float>(field);
        if (!number) return std::nullopt;
        numbers[i] = *number;
    }
    return numbers;
}

template <size_t N>
PropertyNumbers<N> channelsIn(const char* text) {
    const std::string_view digits = text != nullptr ? text : "";
    if (digits.size() != 1 + 2 * N || digits[0] != '#') return std::nullopt;
    std::array<float, N> channels{};
    for (size_t i = 0; i < N; ++i) {
        uint8_t byte = 0;
        const char* pair = digits.data() + 1 + 2 * i;
        if (std::from_chars(pair, pair + 2, byte, 16).ptr != pair + 2) return std::nullopt;
        channels[i] = static_cast<float>(byte) / 255;
    }
    return channels;
}

template <class Value, size_t N>
bool deliver(const PropertyNumbers<N>& numbers, Value* out) {
    if (out != nullptr) *out = numbers ? Value(numbers->data()) : Value();
    return numbers.has_value();
}

/// Narrows `block` to the one inside it that a path of ids names. It keeps the variables around it.
void descend(PropertyBlock& block, std::string_view ids, const std::string& file) {
    for (const std::string_view id : dailies::words(ids, "/")) {
        const auto found = std::ranges::find(block.blocks, id, &PropertyBlock::id);
        if (found == block.blocks.end()) throw dailies::InputError({file}, "there is no block " + dailies::quote(id));
        PropertyBlock inner = std::move(*found);
        inner.variables.insert(inner.variables.end(), block.variables.begin(), block.variables.end());
        block = std::move(inner);
    }
}

}  // namespace

Properties* Properties::createNonRefCounted(const std::string& url) {
    Properties* properties = nullptr;
    dailies::attempt([&] {
        const size_t hash = std::min(url.rfind('#'), url.size());
        dailies::Asset asset = dailies::readAsset(url.substr(0, hash), dailies::limits::kDocumentBytes);
        PropertyBlock block = dailies::formats::parseProperties(std::move(asset.bytes), asset.path);
        if (hash < url.size()) descend(block, std::string_view(url).substr(hash + 1), asset.path);
        properties = new Properties(std::move(block), std::make_shared<std::string>(asset.path), nullptr);
    });
    return properties;
}

Properties::Properties(PropertyBlock block, std::shared_ptr<const std::string> file, Properties* parent)
    : _block(std::move(block)), _file(std::move(file)), _parent(parent) {
    for (PropertyBlock& inner : std::exchange(_block.blocks, {}))
        _namespaces.push_back(std::unique_ptr<Properties>(new Properties(std::move(inner), _file, this)));
}

Properties::~Properties() = default;

const char* Properties::getNextProperty() {
    if (++_property == std::ssize(_block.entries)) _property = -1;
    return _property < 0 ? nullptr : _block.entries[_property].name.c_str();
}

Properties* Properties::getNextNamespace() {
    if (++_namespace == std::ssize(_namespaces)) _namespace = -1;
    return _namespace < 0 ? nullptr : _namespaces[_namespace].get();
}

Properties* Properties::getNamespace(const char* id, bool searchNames, bool recurse) const {
    for (const auto& inner : _namespaces) {
        if ((searchNames ? inner->_block.kind : inner->_block.id) == id) return inner.get();
        if (Properties* found = recurse ? inner->getNamespace(id, searchNames, true) : nullptr) return found;
    }
    return nullptr;
}

const Properties::Entry* Properties::find(const char* name) const {
    if (name == nullptr) return _property < 0 ? nullptr : &_block.entries[_property];
    const auto found = std::ranges::find(_block.entries, std::string_view(name), &Entry::name);
    return found != _block.entries.end() ? &*found : nullptr;
}

Properties::Type Properties::getType(const char* name) const {
    const char* value = getString(name);
    if (value == nullptr) return NONE;
    const std::vector<std::string_view> fields = dailies::split(value, ',');
    switch (fields.size()) {
        case 1: return dailies::parseNumber<float>(value) ? NUMBER : STRING;
        case 2: return VECTOR2;
        case 3: return VECTOR3;
        case 4: return VECTOR4;
        case 16: return MATRIX;
        default: return STRING;
    }
}

const char* Properties::getString(const char* name, const char* defaultValue) const {
    const Entry* entry = find(name);
    const std::string_view text = entry != nullptr ? std::string_view(entry->value) : name != nullptr ? name : "";
    if (text.starts_with("${") && text.ends_with('}'))
        return getVariable(std::string(text.substr(2, text.size() - 3)).c_str(), defaultValue);
    return entry != nullptr ? entry->value.c_str() : defaultValue;
}

bool Properties::setString(const char* name, const char* value) {
    const Entry* entry = find(name);
    if (entry == nullptr && name == nullptr) return false;
    std::string text = value != nullptr ? value : "";
    if (entry == nullptr)
        _block.entries.push_back({name, std::move(text)});
    else
        _block.entries[entry - _block.entries.data()].value = std::move(text);
    return true;
}

bool Properties::getBool(const char* name, bool defaultValue) const {
    const char* value = getString(name);
    return value != nullptr ? std::string_view(value) == "true" : defaultValue;
}

int Properties::getInt(const char* name) const { return dailies::leadingNumber<int>(getString(name, "")); }

long Properties::getLong(const char* name) const { return dailies::leadingNumber<long>(getString(name, "")); }

float Properties::getFloat(const char* name) const { return dailies::leadingNumber<float>(getString(name, "")); }

bool Properties::getMat4(const char* name, Mat4* out) const { return deliver(numbersIn<16>(getString(name)), out); }

bool Properties::getPath(const char* name, std::string* path) const {
    const char* value = getString(name);
    if (value == nullptr) return false;
    if (FileUtils::getInstance()->isFileExist(value)) {
        *path = value;
        return true;
    }
    std::optional<std::filesystem::path> beside;
    dailies::attempt([&] { beside = dailies::findBeside(*_file, value); });
    if (beside) *path = beside->string();
    return beside.has_value();
}

Properties::Entry* Properties::findVariable(const std::string& name) const {
    const auto found = std::ranges::find(_block.variables, name, &Entry::name);
    if (found != _block.variables.end()) return &*found;
    return _parent != nullptr ? _parent->findVariable(name) : nullptr;
}

const char* Properties::getVariable(const char* name, const char* defaultValue) const {
    const Entry* variable = name != nullptr ? findVariable(name) : nullptr;
    return variable != nullptr ? variable->value.c_str() : defaultValue;
}

void Properties::setVariable(const char* name, const char* value) {
    std::string text = value != nullptr ? value : "";
    if (Entry* variable = findVariable(name))
        variable->value = std::move(text);
    else
        _block.variables.push_back({name, std::move(text)});
}

bool Properties::parseVec2(const char* text, Vec2* out) { return deliver(numbersIn<2>(text), out); }

bool Properties::parseVec3(const char* text, Vec3* out) { return deliver(numbersIn<3>(text), out); }

bool Properties::parseVec4(const char* text, Vec4* out) { return deliver(numbersIn<4>(text), out); }

bool Properties::parseAxisAngle(const char* text, Quaternion* out) {
    const PropertyNumbers<4> numbers = numbersIn<4>(text);
    if (out != nullptr)
        *out = numbers ? Quaternion(Vec3(numbers->data()), MATH_DEG_TO_RAD((*numbers)[3])) : Quaternion();
    return numbers.has_value();
}

bool Properties::parseColor(const char* text, Vec3* out) { return deliver(channelsIn<3>(text), out); }

bool Properties::parseColor(const char* text, Vec4* out) { return deliver(channelsIn<4>(text), out); }

dailies::Location Properties::location() const {
    return {*_file, _property < 0 ? _block.line : _block.entries[_property].line};
}

}  // namespace cocos2d
