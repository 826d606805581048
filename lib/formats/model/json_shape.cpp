#include "dailies/formats/model/internal/json_shape.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "dailies/base/limits.h"
#include "dailies/base/shared/text.h"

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

    void check(const Json& value, const Json& shape) {
        if (shape.is_object()) return checkObject(value, shape);
        if (shape.is_string()) {
            const auto& kind = shape.get_ref<const std::string&>();
            return kind == "outer" ? checkObject(value, *_objectShapes.back()) : checkScalar(value, kind);
        }
        if (shape.is_number()) {
            if (!value.is_array() || value.size() != shape) expected(value, fmt::format("{} numbers", shape.dump()));
            return checkList(value, _anyNumber);
        }
        if (shape.size() == 1) return checkList(value, shape.front());
        if (std::find(shape.begin(), shape.end(), value) == shape.end()) expected(value, "one of " + shape.dump());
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

    void checkAt(Step step, const Json& value, const Json& shape) {
        _steps.push_back(step);
        check(value, shape);
        _steps.pop_back();
    }

    void checkScalar(const Json& value, std::string_view kind) const {
        if (kind == "number" && !isFloat(value)) expected(value, "a number");
        if (kind == "text" && !value.is_string()) expected(value, "text");
        if (kind == "flag" && !value.is_boolean()) expected(value, "true or false");
        if (kind == "whole" && !isWhole(value)) expected(value, "a whole number from 0 to 2147483647");
    }

    void checkList(const Json& value, const Json& itemShape) {
        if (!value.is_array()) expected(value, "a list");
        for (size_t i = 0; i < value.size(); ++i) checkAt({.index = i}, value[i], itemShape);
    }

    void checkObject(const Json& value, const Json& shape) {
        if (!value.is_object()) expected(value, "an object");
        if (++_objectCount > limits::kNodes)
            _document.fail(value, "there are more than the limit of " + counted(limits::kNodes, "object"));
        _objectShapes.push_back(&shape);
        for (auto rule = shape.begin(); rule != shape.end(); ++rule) {
            const bool required = rule.key().ends_with('!');
            const std::string_view key = std::string_view(rule.key()).substr(0, rule.key().size() - required);
            if (key == "*") {
                for (auto member = value.begin(); member != value.end(); ++member)
                    checkAt({member.key()}, *member, *rule);
            } else if (const auto member = value.find(key); member != value.end()) {
                checkAt({key}, *member, *rule);
            } else if (required) {
                _document.fail(value, fmt::format("{} has no {}", place(), quote(key)));
            }
        }
        _objectShapes.pop_back();
    }

    const Json _anyNumber = "number";
    const JsonDocument& _document;
    std::vector<Step> _steps;
    std::vector<const Json*> _objectShapes;
    size_t _objectCount = 0;
};

}  // namespace

void checkShape(const JsonDocument& document, const Json& shape) {
    ShapeChecker(document).check(document.root(), shape);
}

}  // namespace dailies::formats
