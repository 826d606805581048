// The way into the module that holds Draco and meshoptimizer, which only compressed models load.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace dailies::formats::gltf {

/// One primitive of KHR_draco_mesh_compression.
struct DracoJob {
    /// Tightly packed, with one element for each vertex.
    struct Attribute {
        std::string bytes;
        int componentType = 0;  ///< As glTF numbers them.
        size_t components = 0;
    };

    std::string_view encoded;
    size_t mostVertices = 0;

    std::string version, error;  ///< The error is empty if all went well.
    size_t vertexCount = 0;
    std::vector<uint32_t> indices;             ///< Of triangles.
    std::map<uint32_t, Attribute> attributes;  ///< By their unique ids.
};

/// One buffer view of EXT_meshopt_compression, whose words `mode` and `filter` are.
struct MeshoptJob {
    std::string_view encoded;
    std::string mode, filter;
    size_t count = 0, stride = 0;

    std::string version, error;  ///< The error is empty if all went well.
    std::string decoded;
};

}  // namespace dailies::formats::gltf

extern "C" [[gnu::visibility("default")]] void dailiesDecodeDraco(dailies::formats::gltf::DracoJob& job);
extern "C" [[gnu::visibility("default")]] void dailiesDecodeMeshopt(dailies::formats::gltf::MeshoptJob& job);
