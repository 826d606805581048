// A binary glTF file in the making.
#pragma once

#include <cstdio>
#include <nlohmann/json.hpp>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace dailies::importer {

using Json = nlohmann::json;

class Glb {
public:
    /// Appends to one of the file's lists, such as "nodes", and returns the item's index.
    size_t add(const char* list, Json item);
    Json& at(const char* list, size_t index) { return _json[list][index]; }

    size_t addBufferView(std::string_view bytes);

    /// Each element of the accessor has `components` of the numbers: from 1 to 4, or 16 for a matrix.
    template <class Number>
    size_t addAccessor(std::span<const Number> numbers, size_t components) {
        static_assert(std::is_same_v<Number, float> || std::is_same_v<Number, uint32_t>);
        constexpr int kFloat = 5126, kUnsignedInt = 5125;
        const size_t view = addBufferView({reinterpret_cast<const char*>(numbers.data()), numbers.size_bytes()});
        return addAccessor(view, std::is_same_v<Number, float> ? kFloat : kUnsignedInt, components,
                           numbers.size() / components);
    }
    template <class Number>
    size_t addAccessor(const std::vector<Number>& numbers, size_t components) {
        return addAccessor(std::span(numbers), components);
    }

    /// Throws std::runtime_error if the file would be too large.
    void write(std::FILE* out);

private:
    size_t addAccessor(size_t view, int componentType, size_t components, size_t count);

    Json _json{{"asset", {{"version", "2.0"}}}};
    std::vector<std::string> _views;  ///< Each is padded to whole words.
    size_t _binarySize = 0;
};

}  // namespace dailies::importer
