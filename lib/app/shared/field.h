// One value of a JSON file, which knows where it stands and so can say what is wrong with it.
#pragma once

#include <cstdint>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "dailies/base/input_error.h"

namespace dailies::formats {
class JsonDocument;
}

namespace dailies::app {

/// Keeps its document alive. Asking for a kind of value that it does not hold throws InputError.
class Field {
public:
    /// The root of a file.
    static Field read(const std::string& path);
    /// For values that were made from `file`, which is of another format.
    static Field of(nlohmann::json value, std::string file);

    const std::string& file() const;
    /// The same for two fields only if they are one value of one document.
    const void* identity() const { return _value; }

    bool isString() const;
    bool isNumber() const;
    bool isArray() const;
    bool isObject() const;

    bool boolean() const;
    float number() const;
    int64_t integer(int64_t least, int64_t most) const;
    const std::string& text() const;
    /// The value as compact JSON text.
    std::string json() const;
    std::vector<Field> elements() const;
    /// The elements of a list, or else the value by itself.
    std::vector<Field> oneOrMore() const { return isArray() ? elements() : std::vector{*this}; }
    std::vector<float> numbers(size_t fewest, size_t most) const;

    std::optional<Field> find(std::string_view key) const;
    Field at(std::string_view key) const;
    /// Fails at any other key, suggesting the nearest known one. `owner` reads as in "a Sprite has no key".
    void allowOnly(std::span<const std::string_view> known, std::string_view owner) const;

    /// Slow; for errors and notices only.
    Location location() const;
    [[noreturn]] void fail(const std::string& cause) const;
    /// Fails with `"key" must be WANTED, not WHAT-IT-IS`.
    [[noreturn]] void expected(std::string_view wanted) const;

private:
    Field(std::shared_ptr<const formats::JsonDocument> document, const nlohmann::json& value, std::string_view key)
        : _document(std::move(document)), _value(&value), _key(key) {}

    std::shared_ptr<const formats::JsonDocument> _document;
    const nlohmann::json* _value;
    std::string_view _key;  // Its own, or that of the list it is in.
    bool _inList = false;
};

}  // namespace dailies::app
