// What OGRE's binary and XML meshes both say, before it becomes geometry. The readers throw InputError.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "dailies/formats/model/shared/vertex_arrays.h"

namespace dailies::formats {

struct MeshSource {
    struct BoneAssignment {
        uint32_t vertex = 0;
        uint16_t bone = 0;
        float weight = 0;
    };

    struct Vertices {
        bool exist = false;
        VertexArrays arrays;
        Attribute tangents, binormals;
        std::vector<size_t> uvComponents;  ///< For each set.
        std::vector<BoneAssignment> assignments;

        void setUvs(size_t set, Attribute values, size_t components);
    };

    struct SubMesh {
        std::string name, material;
        bool usesSharedVertices = false;
        std::optional<std::vector<uint32_t>> indices;
        PrimitiveMode mode = PrimitiveMode::Triangles;
        Vertices own;
    };

    /// A coarser level of detail.
    struct Level {
        float value = 0;
        /// By the number of the submesh. A level that is another mesh has none.
        std::map<size_t, std::vector<uint32_t>> indices;
    };

    /// Levels may share their indices in a file, so this bounds what a small one can multiply.
    static constexpr size_t kMaxLevels = 32;

    Vertices shared;
    std::vector<SubMesh> subMeshes;
    Bounds bounds;  ///< Empty if the file states none.
    float radius = 0;
    std::string skeleton;
    bool hasVertexAnimations = false;
    std::string levelStrategy = "distance";
    std::vector<Level> levels;

    /// Throws InputError past the limit.
    Level& addLevel(float value, const std::string& path);
};

MeshSource readBinaryMesh(std::string_view bytes, const std::string& path);
MeshSource readXmlMesh(std::string bytes, const std::string& path);

}  // namespace dailies::formats
