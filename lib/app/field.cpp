#include "dailies/app/shared/field.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "dailies/base/shared/files.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/shared/json.h"

namespace dailies::app {
namespace {

std::string sketchOf(const formats::Json& value) {
    if (value.is_object()) return "an object";
    if (value.is_array()) return "a list of " + std::to_string(value.size());
    return value.is_string() ? quote(value.get_ref<const std::string&>()) : value.dump();
}

}  // namespace

Field Field::read(const std::string& path) {
    auto document = std::make_shared<formats::JsonDocument>(readFile(path, limits::kDocumentBytes), path);
    const formats::Json& root = document->root();
    return {std::move(document), root, {}};
}

Field Field::of(nlohmann::json value, std::string file) {
    auto document = std::make_shared<formats::JsonDocument>(std::in_place, std::move(value), std::move(file));
    const formats::Json& root = document->root();
    return {std::move(document), root, {}};
}

const std::string& Field::file() const { return _document->file(); }
bool Field::isString() const { return _value->is_string(); }
bool Field::isNumber() const { return _value->is_number(); }
bool Field::isArray() const { return _value->is_array(); }
bool Field::isObject() const { return _value->is_object(); }

bool Field::boolean() const {
    if (!_value->is_boolean()) expected("true or false");
    return _value->get<bool>();
}

float Field::number() const {
    if (!isNumber()) expected("a number");
    const auto number = _value->get<float>();
    if (!std::isfinite(number)) expected("a number that fits a float");
    return number;
}

int64_t Field::integer(int64_t least, int64_t most) const {
    const double number = isNumber() ? _value->get<double>() : NAN;
    if (!(number >= least && number <= most && number == std::floor(number)))
        expected(fmt::format("a whole number from {} to {}", least, most));
    return static_cast<int64_t>(number);
}

const std::string& Field::text() const {
    if (!isString()) expected("a string");
    return _value->get_ref<const std::string&>();
}

std::string Field::json() const { return _value->dump(); }

std::vector<Field> Field::elements() const {
    if (!isArray()) expected("a list");
    std::vector<Field> fields;
    fields.reserve(_value->size());
    for (const formats::Json& element : *_value) {
        fields.push_back({_document, element, _key});
        fields.back()._inList = true;
    }
    return fields;
}

std::vector<float> Field::numbers(size_t fewest, size_t most) const {
    if (!isArray() || _value->size() < fewest || _value->size() > most)
        expected(fewest == most ? fmt::format("a list of {} numbers", most)
                                : fmt::format("a list of {} to {} numbers", fewest, most));
    std::vector<float> values;
    values.reserve(most);
    for (const Field& element : elements()) values.push_back(element.number());
    return values;
}

std::optional<Field> Field::find(std::string_view key) const {
    if (!isObject()) expected("an object");
    const auto member = _value->find(key);
    if (member == _value->end()) return std::nullopt;
    return Field(_document, *member, member.key());
}

Field Field::at(std::string_view key) const {
    if (auto member = find(key)) return *member;
    fail(fmt::format("the key {} is missing", quote(key)));
}

void Field::allowOnly(std::span<const std::string_view> known, std::string_view owner) const {
    if (!isObject()) expected("an object");
    for (auto member = _value->begin(); member != _value->end(); ++member) {
        const std::string& key = member.key();
        if (std::ranges::find(known, key) == known.end())
            _document->fail(*member, fmt::format("{} has no key {}{}", owner, quote(key), didYouMean(key, known)));
    }
}

Location Field::location() const { return _document->locate(*_value); }

void Field::fail(const std::string& cause) const { _document->fail(*_value, cause); }

void Field::expected(std::string_view wanted) const {
    const std::string whole = _key.empty() ? "the file" : quote(_key);
    fail(fmt::format("{}{} must be {}, not {}", _inList ? "each item of " : "", whole, wanted, sketchOf(*_value)));
}

}  // namespace dailies::app
