#include "dailies/nodes/support/shared/plist_fields.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "dailies/base/shared/text.h"
#include "dailies/formats/engine/file_utils.h"
#include "dailies/formats/plist.h"

namespace dailies {

using cocos2d::Value;

cocos2d::ValueMap loadPlist(const std::string& name) {
    Value root = formats::parsePlist(readAsset(name, limits::kDocumentBytes).bytes, name);
    if (root.getType() != Value::Type::MAP) throw InputError({name}, "the property list does not hold a dictionary");
    return std::move(root.asValueMap());
}

std::string besideAsset(const std::string& asset, const std::string& name) {
    if (name.starts_with('/')) return name;
    return asset.substr(0, asset.find_last_of("/\\") + 1) + name;
}

std::vector<std::string> PlistFields::keys() const {
    std::vector<std::string> keys;
    keys.reserve(_values->size());
    for (const auto& entry : *_values) keys.push_back(entry.first);
    std::ranges::sort(keys);
    return keys;
}

float PlistFields::number(const std::string& key, float fallback) const {
    const Value& value = at(key);
    if (value.isNull()) return fallback;
    // Editors write numbers as strings too, and leave some empty.
    const bool isText = value.getType() == Value::Type::STRING && !trim(value.asString()).empty();
    if (isText && !parseNumber<double>(value.asString()))
        throw error(key, fmt::format("{} holds {}, which is not a number", quote(key), quote(value.asString())));
    const bool isContainer = value.getType() > Value::Type::STRING;
    if (isContainer || !std::isfinite(value.asFloat())) throw error(key, quote(key) + " is not a finite number");
    return value.asFloat();
}

int PlistFields::integer(const std::string& key, int fallback) const {
    const float value = number(key, static_cast<float>(fallback));
    if (std::abs(value) >= 0x1p31f) throw error(key, fmt::format("{} is {}, which is out of range", quote(key), value));
    return static_cast<int>(value);
}

std::vector<float> PlistFields::numbers(const std::string& key, size_t group) const {
    const std::string all = text(key);
    std::vector<float> numbers;
    for (const std::string_view word : words(all, "{}, \t\r\n")) {
        const auto number = parseNumber<float>(word);
        if (!number) throw error(key, fmt::format("{} holds {}, which is not a number", quote(key), quote(word)));
        numbers.push_back(*number);
    }
    if (numbers.size() % group != 0) {
        throw error(key, fmt::format("{} holds {}, but they come in groups of {}", quote(key),
                                     counted(numbers.size(), "number"), group));
    }
    return numbers;
}

const cocos2d::ValueVector& PlistFields::array(const std::string& key) const {
    if (has(key) && at(key).getType() != Value::Type::VECTOR) throw error(key, quote(key) + " is not an array");
    return at(key).asValueVector();
}

PlistFields PlistFields::dictionary(const std::string& key, const Value& element) const {
    if (!element.isNull() && element.getType() != Value::Type::MAP)
        throw error(key, quote(key) + " holds something else where a dictionary belongs");
    PlistFields inner(element.asValueMap(), _file);
    inner._keysAbove = _keysAbove;
    inner._keysAbove.push_back(key);
    return inner;
}

InputError PlistFields::error(const std::string& key, std::string cause) const {
    if (_file.empty() || !cocos2d::FileUtils::getInstance()->isFileExist(_file)) return {{_file}, std::move(cause)};
    std::vector<std::string> path = _keysAbove;
    path.push_back(key);
    return {formats::locateInPlist(readAsset(_file).bytes, _file, path), std::move(cause)};
}

}  // namespace dailies
