#include "dailies/formats/model/importer/internal/glb.h"

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

#include "dailies/base/limits.h"

namespace dailies::importer {
namespace {

size_t paddedSize(size_t size) { return (size + 3) / 4 * 4; }

}  // namespace

size_t Glb::add(const char* list, Json item) {
    _json[list].push_back(std::move(item));
    return _json[list].size() - 1;
}

size_t Glb::addBufferView(std::string_view bytes) {
    const size_t offset = _binarySize;
    _binarySize += paddedSize(bytes.size());
    if (_binarySize > limits::kDecompressedBytes)
        throw std::runtime_error(
            fmt::format("it expands to more than the limit of {} MiB", limits::kDecompressedBytes >> 20));
    _views.emplace_back(bytes).resize(paddedSize(bytes.size()));
    return add("bufferViews", {{"buffer", 0}, {"byteOffset", offset}, {"byteLength", bytes.size()}});
}

size_t Glb::addAccessor(size_t view, int componentType, size_t components, size_t count) {
    const std::string type = components == 1 ? "SCALAR" : components == 16 ? "MAT4" : fmt::format("VEC{}", components);
    return add("accessors", {{"bufferView", view}, {"componentType", componentType}, {"type", type}, {"count", count}});
}

void Glb::write(std::FILE* out) {
    _json["buffers"] = Json::array({{{"byteLength", _binarySize}}});
    std::string text = _json.dump(-1, ' ', false, Json::error_handler_t::replace);
    text.resize(paddedSize(text.size()), ' ');

    const auto put = [&](std::string_view bytes) { std::fwrite(bytes.data(), 1, bytes.size(), out); };
    const auto putWord = [&](size_t word) {
        for (int shift = 0; shift < 32; shift += 8) std::fputc(static_cast<uint8_t>(word >> shift), out);
    };
    constexpr size_t kVersion = 2, kHeadersSize = 28;
    put("glTF");
    putWord(kVersion);
    putWord(kHeadersSize + text.size() + _binarySize);
    putWord(text.size());
    put("JSON");
    put(text);
    putWord(_binarySize);
    put("BIN");
    std::fputc(0, out);
    for (std::string& view : _views) put(std::exchange(view, {}));
}

}  // namespace dailies::importer
