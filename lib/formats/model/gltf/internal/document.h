// A glTF file's JSON, parsed once and checked, and short ways to read it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "dailies/formats/shared/json.h"

namespace dailies::formats::gltf {

/// Every value that the reader asks for is known to be of the right kind. Everything here throws InputError.
class Document {
public:
    /// Takes the bytes of a .gltf or a .glb file.
    Document(const std::string& path, std::string bytes);

    const std::string& path() const { return _json.file(); }
    /// A member of the root, as `member` gives it.
    const Json& operator[](std::string_view key) const;
    const std::optional<std::string_view>& binaryChunk() const { return _binaryChunk; }
    /// Those that the file uses but does not require, and that are not read.
    std::vector<std::string> unreadExtensions() const;

    /// Blames the place of `value`, which is part of this document.
    [[noreturn]] void fail(const Json& value, const std::string& cause) const { _json.fail(value, cause); }
    [[noreturn]] void fail(const std::string& cause) const { throw InputError({path()}, cause); }

    /// The number that `reference` holds, which must be less than `count`.
    size_t index(const Json& reference, size_t count, std::string_view what) const;
    /// The item of `list` that `reference` names.
    const Json& item(const Json& list, const Json& reference, std::string_view what) const {
        return list[index(reference, list.size(), what)];
    }

private:
    JsonDocument parse(const std::string& path, std::string bytes);
    std::string_view unpackBinary(const std::string& path);

    std::string _binaryFile;
    std::optional<std::string_view> _binaryChunk;
    JsonDocument _json;
};

/// Null if `object` lacks it or is null itself. A null value can stand for an empty list.
const Json& member(const Json& object, std::string_view key);
/// Follows keys that are joined by slashes.
const Json& memberAt(const Json& object, std::string_view path);

inline const Json& extension(const Json& object, std::string_view name) {
    return member(member(object, "extensions"), name);
}

template <class T>
T valueOr(const Json& object, std::string_view key, T fallback) {
    const Json& value = member(object, key);
    return value.is_null() ? fallback : value.get<T>();
}

inline std::string nameOf(const Json& object) { return valueOr<std::string>(object, "name", {}); }

}  // namespace dailies::formats::gltf
