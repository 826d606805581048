#include "dailies/formats/model/gltf/internal/document.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "dailies/base/shared/text.h"
#include "dailies/formats/internal/binary_cursor.h"
#include "dailies/formats/model/gltf/internal/materials.h"
#include "dailies/formats/model/internal/json_shape.h"
#include "dailies/formats/model/internal/readers.h"

namespace dailies::formats::gltf {
namespace {

bool isRead(std::string_view extension) {
    constexpr std::string_view kRead[] = {"EXT_mesh_gpu_instancing",    "EXT_meshopt_compression",
                                          "EXT_texture_webp",           "KHR_animation_pointer",
                                          "KHR_draco_mesh_compression", "KHR_lights_punctual",
                                          "KHR_materials_clearcoat",    "KHR_materials_emissive_strength",
                                          "KHR_materials_ior",          "KHR_materials_pbrSpecularGlossiness",
                                          "KHR_materials_sheen",        "KHR_materials_specular",
                                          "KHR_materials_transmission", "KHR_materials_unlit",
                                          "KHR_materials_variants",     "KHR_materials_volume",
                                          "KHR_mesh_quantization",      "KHR_node_visibility",
                                          "KHR_texture_transform"};
    // XMP holds only credits and the like. Assimp's exporter tells which triangles were once a polygon.
    const bool changesNoPixel = extension.starts_with("KHR_xmp") || extension == "FB_ngon_encoding";
    return changesNoPixel || std::ranges::count(kRead, extension) > 0;
}

/// Everything that is read from a file, as `checkShape` takes it.
Json gltfShape() {
    Json shape = Json::parse(R"({
    "scene": "whole",
    "scenes": [{"nodes": ["whole"]}],
    "nodes": [{"name": "text", "children": ["whole"], "matrix": 16, "translation": 3, "rotation": 4, "scale": 3,
               "mesh": "whole", "skin": "whole", "camera": "whole", "weights": ["number"],
               "extensions": {"KHR_lights_punctual": {"light!": "whole"}, "KHR_node_visibility": {"visible": "flag"},
                              "EXT_mesh_gpu_instancing": {"attributes": {"*": "whole"}}}}],
    "cameras": [{"name": "text", "type!": ["perspective", "orthographic"],
                 "perspective": {"yfov!": "number", "znear!": "number", "zfar": "number", "aspectRatio": "number"},
                 "orthographic": {"xmag!": "number", "ymag!": "number", "znear!": "number", "zfar!": "number"}}],
    "extensions": {
        "KHR_materials_variants": {"variants": [{"name": "text"}]},
        "KHR_lights_punctual": {"lights": [{
            "name": "text", "type!": ["directional", "point", "spot"], "color": 3, "intensity": "number",
            "range": "number", "spot": {"innerConeAngle": "number", "outerConeAngle": "number"}}]}},
    "meshes": [{"name": "text", "weights": ["number"], "primitives!": [{
        "attributes!": {"*": "whole"}, "targets": [{"*": "whole"}],
        "indices": "whole", "material": "whole", "mode": [0, 1, 2, 3, 4, 5, 6],
        "extensions": {"KHR_draco_mesh_compression": {"bufferView!": "whole", "attributes!": {"*": "whole"}},
                       "KHR_materials_variants": {"mappings": [{"material!": "whole", "variants!": ["whole"]}]}}}]}],
    "skins": [{"joints!": ["whole"], "inverseBindMatrices": "whole"}],
    "animations": [{"name": "text",
        "channels!": [{"sampler!": "whole", "target!": {
            "node": "whole", "path!": "text", "extensions": {"KHR_animation_pointer": {"pointer!": "text"}}}}],
        "samplers!": [{"input!": "whole", "output!": "whole", "interpolation": ["LINEAR", "STEP", "CUBICSPLINE"]}]}],
    "accessors": [{"bufferView": "whole", "byteOffset": "whole", "count!": "whole", "componentType!": "whole",
                   "type!": ["SCALAR", "VEC2", "VEC3", "VEC4", "MAT2", "MAT3", "MAT4"], "normalized": "flag",
                   "sparse": {"count!": "whole", "values!": {"bufferView!": "whole", "byteOffset": "whole"},
                              "indices!": {"bufferView!": "whole", "byteOffset": "whole", "componentType!": "whole"}}}],
    "bufferViews": [{"buffer!": "whole", "byteOffset": "whole", "byteLength!": "whole", "byteStride": "whole",
                     "extensions": {"EXT_meshopt_compression": {
                         "buffer!": "whole", "byteOffset": "whole", "byteLength!": "whole", "byteStride!": "whole",
                         "count!": "whole", "mode!": ["ATTRIBUTES", "TRIANGLES", "INDICES"],
                         "filter": ["NONE", "OCTAHEDRAL", "QUATERNION", "EXPONENTIAL"]}}}],
    "buffers": [{"uri": "text", "extensions": {"EXT_meshopt_compression": {"fallback": "flag"}}}],
    "images": [{"uri": "text", "bufferView": "whole"}],
    "textures": [{"source": "whole", "sampler": "whole", "extensions": {"EXT_texture_webp": {"source": "whole"}}}],
    "samplers": [{"minFilter": [9728, 9729, 9984, 9985, 9986, 9987], "magFilter": [9728, 9729, 9984, 9985, 9986, 9987],
                  "wrapS": [10497, 33071, 33648], "wrapT": [10497, 33071, 33648]}]})");
    shape["materials"].push_back(materialShape());
    return shape;
}

void checkVersionAndExtensions(const JsonDocument& document) {
    checkShape(document, R"({"asset!": {"version!": "text"}, "extensionsRequired": ["text"],
                             "extensionsUsed": ["text"]})"_json);
    if (const std::string version = memberAt(document.root(), "asset/version"); !version.starts_with("2."))
        throw InputError({document.file()}, fmt::format("this is glTF {}, and only 2.0 can be read", quote(version)));
    for (const Json& extension : member(document.root(), "extensionsRequired")) {
        if (const std::string name = extension; !isRead(name))
            document.fail(extension, fmt::format("the extension {} is required but not supported", quote(name)));
    }
}

/// Embedded data takes no more room once it is parsed, so it does not count towards a document's limit.
size_t embeddedBytes(std::string_view text) {
    constexpr std::string_view kStart = "\"data:";
    size_t bytes = 0;
    for (size_t start = text.find(kStart); start != std::string_view::npos;) {
        const size_t end = std::min(text.find('"', start + 1), text.size());
        bytes += end - start;
        start = text.find(kStart, end);
    }
    return bytes;
}

}  // namespace

Document::Document(const std::string& path, std::string bytes) : _json(parse(path, std::move(bytes))) {
    // These come first, since they are the likely cause of any other error.
    checkVersionAndExtensions(_json);
    static const Json shape = gltfShape();
    checkShape(_json, shape);
    if ((*this)["materials"].size() > kMaxMaterials)
        fail("there are more than the limit of " + counted(kMaxMaterials, "material"));
}

JsonDocument Document::parse(const std::string& path, std::string bytes) {
    if (bytes.starts_with("glTF")) {
        _binaryFile = std::exchange(bytes, {});
        bytes = unpackBinary(path);
    }
    const size_t limit = limits::kDocumentBytes + (bytes.size() > limits::kDocumentBytes ? embeddedBytes(bytes) : 0);
    return {std::move(bytes), path, limit};
}

/// Finds the binary chunk, and returns the JSON.
std::string_view Document::unpackBinary(const std::string& path) {
    BinaryCursor in(_binaryFile, path);
    in.take(4);
    if (const auto version = in.read<uint32_t>(); version != 2)
        throw InputError({path}, fmt::format("this is binary glTF {}, and only 2 can be read", version));
    const size_t end = in.read<uint32_t>();

    std::string_view json;
    constexpr size_t kChunkHeaderSize = 8;
    while (in.position() + kChunkHeaderSize <= end) {
        const auto length = in.read<uint32_t>();
        const std::string_view type = in.take(4), contents = in.take(length);
        if (type == "JSON") json = contents;
        if (type.starts_with("BIN") && !_binaryChunk) _binaryChunk = contents;
    }
    return json;
}

const Json& Document::operator[](std::string_view key) const { return member(_json.root(), key); }

std::vector<std::string> Document::unreadExtensions() const {
    std::vector<std::string> unread;
    for (const Json& extension : (*this)["extensionsUsed"])
        if (std::string name = extension; !isRead(name)) unread.push_back(std::move(name));
    return unread;
}

size_t Document::index(const Json& reference, size_t count, std::string_view what) const {
    const auto number = reference.get<size_t>();
    if (number >= count) fail(reference, fmt::format("{} {} is used, but there are only {}", what, number, count));
    return number;
}

const Json& member(const Json& object, std::string_view key) {
    static const Json absent;
    const auto found = object.find(key);
    return found != object.end() ? *found : absent;
}

const Json& memberAt(const Json& object, std::string_view path) {
    const size_t slash = path.find('/');
    const Json& first = member(object, path.substr(0, slash));
    return slash == std::string_view::npos ? first : memberAt(first, path.substr(slash + 1));
}

}  // namespace dailies::formats::gltf
