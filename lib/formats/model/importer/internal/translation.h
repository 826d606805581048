// Tells what Assimp has read as glTF, so that one reader checks and builds the models of every format.
#pragma once

#include <assimp/scene.h>

#include <cstdint>
#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "dailies/formats/model/importer/internal/glb.h"

namespace dailies::importer {

enum class Format : uint8_t { Stl, Ply, Collada, Fbx };

struct Translation {
    const aiScene& scene;
    Format format;
    bool hasClips;  ///< Otherwise all the animations play together.

    Glb glb;
    std::set<std::string> leftOut;        ///< A sentence on each thing in the file that will not show.
    std::vector<const aiNode*> nodes;     ///< In the order of the glTF file's.
    std::map<std::string, size_t> named;  ///< The first node of each name.

    std::span<aiMesh* const> meshes() const { return {scene.mMeshes, scene.mNumMeshes}; }
};

/// The steps, in their order. Each may throw std::exception.
void translateNodes(Translation& translation);
void translateMaterials(Translation& translation);
void translateMeshes(Translation& translation);
void translateAnimations(Translation& translation);

/// glTF's colours are linear, and those of these formats are as displayed.
float linearOf(float displayed);

/// Column by column.
inline std::vector<float> numbersOf(const aiMatrix4x4& m) {
    return {m.a1, m.b1, m.c1, m.d1, m.a2, m.b2, m.c2, m.d2, m.a3, m.b3, m.c3, m.d3, m.a4, m.b4, m.c4, m.d4};
}

}  // namespace dailies::importer
