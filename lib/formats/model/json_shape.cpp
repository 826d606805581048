#include "dailies/formats/model/internal/json_shape.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "dailies/base/internal/text.h"
#include "dailies/base/limits.h"

namespace dailies::formats {
namespace {

bool isFloat(const Json& value) {
    return value.is_number() && std::abs(value.get<double>()) <= std::numeric_limits<float>::max();
}

bool isWhole(const Json& value) {
    const double number = value.is_number() ? value.get<double>() : -1;
    return number >= 0 && number <= std::numeric_limits<int>::max() && number == std::floor(number);
}

std::string describe(const Json& value) {
    if (value.is_array()) return "a list of " + counted(value.size(), "item");
    if (value.is_string()) return quote(value.get_ref<const std::string&>());
    return value.is_object() ? "an object" : value.dump();
}

class ShapeChecker {
public:
    explicit ShapeChecker(const JsonDocument& document) : _document(document) {}

    Json copy(const Json& value, const Json& shape) {
        if (shape.is_object()) return copyObject(value, shape);
        if (shape.is_string()) {
            const auto& kind = shape.get_ref<const std::string&>();
            return kind == "outer" ? copyObject(value, *_objectShapes.back()) : copyScalar(value, kind);
        }
        if (shape.is_number()) {
            if (!value.is_array() || value.size() != shape) expected(value, fmt::format("{} numbers", shape.dump()));
            return copyList(value, "number");
        }
        if (shape.size() == 1) return copyList(value, shape.front());
        const auto choice = std::find(shape.begin(), shape.end(), value);
        if (choice == shape.end()) expected(value, "one of " + shape.dump());
        return *choice;
    }

private:
    /// A member's key, or if that is empty an item's index.
    struct Step {
        std::string_view key;
        size_t index = 0;
    };

    /// Such as "nodes[2].matrix".
    std::string place() const {
        std::string text;
        for (const auto& [key, index] : _steps)
            text += key.empty() ? fmt::format("[{}]", index) : (text.empty() ? "" : ".") + printable(key);
        return text.empty() ? "the file" : text;
    }

    [[noreturn]] void expected(const Json& value, std::string_view what) const {
        _document.fail(value, fmt::format("{} should be {}, but is {}", place(), what, describe(value)));
    }

    Json copyAt(Step step, const Json& value, const Json& shape) {
        _steps.push_back(step);
        Json result = copy(value, shape);
        _steps.pop_back();
        return result;
    }

    Json copyScalar(const Json& value, std::string_view kind) const {
        if (kind == "number" && !isFloat(value)) expected(value, "a number");
        if (kind == "text" && !value.is_string()) expected(value, "text");
        if (kind == "flag" && !value.is_boolean()) expected(value, "true or false");
        if (kind != "whole") return value;
        if (!isWhole(value)) expected(value, "a whole number from 0 to 2147483647");
        return value.get<unsigned>();
    }

    Json copyList(const Json& value, const Json& itemShape) {
        if (!value.is_array()) expected(value, "a list");
        Json items = Json::array();
        for (const Json& item : value) items.push_back(copyAt({.index = items.size()}, item, itemShape));
        return items;
    }

    Json copyObject(const Json& value, const Json& shape) {
        if (!value.is_object()) expected(value, "an object");
        if (++_objectCount > limits::kNodes)
            _document.fail(value, "there are more than the limit of " + counted(limits::kNodes, "object"));
        Json members = Json::object();
        _objectShapes.push_back(&shape);
        for (auto rule = shape.begin(); rule != shape.end(); ++rule) {
            const bool required = rule.key().ends_with('!');
            const std::string key = rule.key().substr(0, rule.key().size() - required);
            if (key == "*") {
                for (auto member = value.begin(); member != value.end(); ++member)
                    members[member.key()] = copyAt({member.key()}, *member, *rule);
            } else if (const auto member = value.find(key); member != value.end()) {
                members[key] = copyAt({key}, *member, *rule);
            } else if (required) {
                _document.fail(value, fmt::format("{} has no {}", place(), quote(key)));
            }
        }
        _objectShapes.pop_back();
        return members;
    }

    const JsonDocument& _document;
    std::vector<Step> _steps;
    std::vector<const Json*> _objectShapes;
    size_t _objectCount = 0;
};

}  // namespace

Json conformed(const JsonDocument& document, const Json& shape) {
    return ShapeChecker(document).copy(document.root(), shape);
}

}  // namespace dailies::formats
