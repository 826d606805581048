// JSON whose every error names its file, line and column.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <unordered_map>
#include <utility>

#include "dailies/base/input_error.h"
#include "dailies/base/limits.h"

namespace dailies::formats {

using Json = nlohmann::json;

class JsonDocument {
public:
    /// Takes UTF-8 or UTF-16. Throws InputError if it is malformed, repeats a key, or is too large or nested too deep.
    JsonDocument(std::string bytes, std::string file, size_t limit = limits::kDocumentBytes);
    /// Values that a reader made from a file of another format. They have no line or column.
    JsonDocument(std::in_place_t /*made*/, Json root, std::string file)
        : _file(std::move(file)), _root(std::move(root)) {}
    JsonDocument(const JsonDocument&) = delete;
    JsonDocument& operator=(const JsonDocument&) = delete;

    const Json& root() const { return _root; }
    const std::string& file() const { return _file; }

    /// Where a value starts, or its key if it has one. `value` must be a reference into `root()`, not a copy.
    /// Searches the whole document, so call it only on the way to an error.
    Location locate(const Json& value) const;
    /// The line on which each object starts, found in one pass.
    std::unordered_map<const Json*, int> linesOfObjects() const;
    [[noreturn]] void fail(const Json& value, std::string cause) const {
        throw InputError(locate(value), std::move(cause));
    }

private:
    std::string _file, _text;
    Json _root;
};

/// Indented, with a final newline. Replaces invalid UTF-8, on which nlohmann's `dump` throws.
template <class AnyJson>
std::string dumpJson(const AnyJson& value) {
    return value.dump(2, ' ', false, AnyJson::error_handler_t::replace) + '\n';
}

}  // namespace dailies::formats
