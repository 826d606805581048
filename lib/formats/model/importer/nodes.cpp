// The tree of nodes. Its root stands the model upright and brings it to metres.
#include <fmt/core.h>

#include <cmath>
#include <stdexcept>

#include "dailies/base/limits.h"
#include "dailies/formats/model/importer/internal/translation.h"

namespace dailies::importer {
namespace {

/// Versions of Assimp differ in the type that they give a setting.
double settingOf(const aiScene& scene, const std::string& key, double usual) {
    if (scene.mMetaData == nullptr) return usual;
    if (int32_t whole = 0; scene.mMetaData->Get(key, whole)) return whole;
    if (float single = 0; scene.mMetaData->Get(key, single)) return single;
    scene.mMetaData->Get(key, usual);
    return usual;
}

/// An FBX file names its axes for right, up and front, and gives its unit in centimetres.
aiMatrix4x4 fbxRootTransform(const aiScene& scene) {
    const double unit = settingOf(scene, "UnitScaleFactor", 1);
    const auto scale = static_cast<float>(unit > 0 ? unit / 100 : 0.01);
    aiMatrix4x4 axes;
    unsigned row = 0;
    for (const std::string name : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        const double axis = settingOf(scene, name, row);
        const float sign = settingOf(scene, name + "Sign", 1) < 0 ? -1 : 1;
        for (unsigned column = 0; column < 3; ++column) axes[row][column] = column == axis ? sign : 0;
        ++row;
    }
    aiMatrix4x4 scaling;
    aiMatrix4x4::Scaling(aiVector3D(scale), scaling);
    return axes.Determinant() != 0 ? scaling * axes : scaling;
}

size_t addNode(Translation& translation, const aiNode& node, int depth) {
    if (depth > limits::kNesting)
        throw std::runtime_error(fmt::format("nodes nest more than {} deep", limits::kNesting));
    const bool isRoot = depth == 0, isMesh = translation.format == Format::Stl || translation.format == Format::Ply;
    const aiMatrix4x4 transform =
        isRoot && translation.format == Format::Fbx ? fbxRootTransform(translation.scene) : node.mTransformation;
    const size_t index = translation.glb.add(
        "nodes", {{"name", isRoot && isMesh ? "" : node.mName.C_Str()}, {"matrix", numbersOf(transform)}});
    translation.nodes.push_back(&node);
    translation.named.try_emplace(node.mName.C_Str(), index);

    std::vector<size_t> children;
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren))
        children.push_back(addNode(translation, *child, depth + 1));
    if (!children.empty()) translation.glb.at("nodes", index)["children"] = children;
    return index;
}

}  // namespace

void translateNodes(Translation& translation) { addNode(translation, *translation.scene.mRootNode, 0); }

}  // namespace dailies::importer
