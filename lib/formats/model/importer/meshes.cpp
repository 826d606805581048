// Meshes with their skins and morph targets. All of a node's meshes become the primitives of one.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <stdexcept>

#include "dailies/formats/model/importer/internal/translation.h"

namespace dailies::importer {
namespace {

std::span<const float> coordinatesOf(const aiVector3D* vectors, size_t count) {
    static_assert(sizeof(aiVector3D) == 3 * sizeof(float));
    return {&vectors->x, 3 * count};
}

std::vector<float> linearColorsOf(const aiMesh& mesh) {
    // Nearly every file has a byte for each channel, and a scan has millions of them.
    std::array<float, 256> table;
    for (size_t level = 0; level < table.size(); ++level) table[level] = linearOf(static_cast<float>(level) / 255);
    std::vector<float> colors;
    colors.reserve(3 * size_t{mesh.mNumVertices});
    for (const aiColor4D& color : std::span(mesh.mColors[0], mesh.mNumVertices))
        for (const float channel : {color.r, color.g, color.b})
            colors.push_back(table[channel > 0 ? std::lrint(std::min(channel, 1.0F) * 255) : 0]);
    return colors;
}

/// glTF's v runs down the image.
std::vector<float> flippedUvsOf(const aiMesh& mesh, unsigned set) {
    std::vector<float> uvs;
    for (const aiVector3D& uv : std::span(mesh.mTextureCoords[set], mesh.mNumVertices))
        uvs.insert(uvs.end(), {uv.x, 1 - uv.y});
    return uvs;
}

/// Exporters write zeros for the normals that they lack.
bool hasUsableNormals(const aiMesh& mesh) {
    return mesh.HasNormals() && std::any_of(mesh.mNormals, mesh.mNormals + mesh.mNumVertices,
                                            [](const aiVector3D& normal) { return normal.SquareLength() > 0; });
}

bool isEveryVertexInOrder(const std::vector<uint32_t>& indices, const aiMesh& mesh) {
    uint32_t next = 0;
    return indices.size() == mesh.mNumVertices &&
           std::ranges::all_of(indices, [&](uint32_t index) { return index == next++; });
}

class MeshTranslator {
public:
    explicit MeshTranslator(Translation& translation) : _translation(translation), _glb(translation.glb) {}

    /// Returns whether the node has anything to show.
    bool addTo(size_t node) {
        const aiNode& source = *_translation.nodes[node];
        const std::vector<unsigned> parts(source.mMeshes, source.mMeshes + source.mNumMeshes);
        const auto [entry, isNew] = _translated.try_emplace(parts);
        if (isNew) entry->second = translate(parts);
        const auto& [mesh, bones] = entry->second;
        if (mesh) _glb.at("nodes", node)["mesh"] = *mesh;
        if (mesh && !bones.empty()) _glb.at("nodes", node)["skin"] = addSkin(node, bones);
        return mesh.has_value();
    }

private:
    struct Translated {
        std::optional<size_t> mesh;
        std::vector<const aiBone*> bones;  ///< Joints 1 and up. Joint 0 is the node itself, for unweighted vertices.
    };

    const aiMesh& meshAt(unsigned index) const {
        if (index >= _translation.meshes().size()) throw std::runtime_error("a node has a mesh that does not exist");
        return *_translation.meshes()[index];
    }

    Translated translate(const std::vector<unsigned>& parts) {
        const bool isSkinned = std::ranges::any_of(parts, [&](unsigned part) { return meshAt(part).HasBones(); });
        Translated translated;
        Json mesh{{"primitives", Json::array()}};
        for (const unsigned index : parts) {
            const aiMesh& part = meshAt(index);
            if (!part.HasPositions()) continue;
            Json primitive{{"attributes", attributesOf(part)}, {"material", part.mMaterialIndex}};
            if (isSkinned) addWeights(part, translated.bones, primitive["attributes"]);
            addTargets(part, primitive, mesh);
            addPrimitives(part, primitive, mesh["primitives"]);
        }
        if (!mesh["primitives"].empty()) translated.mesh = _glb.add("meshes", std::move(mesh));
        return translated;
    }

    Json attributesOf(const aiMesh& mesh) {
        Json attributes{{"POSITION", _glb.addAccessor(coordinatesOf(mesh.mVertices, mesh.mNumVertices), 3)}};
        // An STL file's normals only repeat those of its faces, and often wrongly.
        if (_translation.format != Format::Stl && hasUsableNormals(mesh))
            attributes["NORMAL"] = _glb.addAccessor(coordinatesOf(mesh.mNormals, mesh.mNumVertices), 3);
        if (mesh.HasVertexColors(0)) attributes["COLOR_0"] = _glb.addAccessor(linearColorsOf(mesh), 3);
        for (unsigned set = 0; mesh.HasTextureCoords(set); ++set)
            attributes[fmt::format("TEXCOORD_{}", set)] = _glb.addAccessor(flippedUvsOf(mesh, set), 2);
        return attributes;
    }

    /// Adds one for each kind of face that the mesh has. A mesh without faces is a cloud of points.
    void addPrimitives(const aiMesh& mesh, const Json& common, Json& primitives) {
        constexpr std::array kModes{0, 1, 4};  // Points, lines and triangles.
        std::array<std::vector<uint32_t>, kModes.size()> lists;
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            if (face.mNumIndices == 0) continue;
            std::vector<uint32_t>& list = lists.at(face.mNumIndices - 1);
            for (const uint32_t index : std::span(face.mIndices, face.mNumIndices)) list.push_back(index);
        }
        for (size_t kind = 0; kind < kModes.size(); ++kind) {
            const bool isCloud = kind == 0 && mesh.mNumFaces == 0 && _translation.format == Format::Ply;
            if (lists[kind].empty() && !isCloud) continue;
            Json& primitive = primitives.emplace_back(common);
            primitive["mode"] = kModes[kind];
            if (!isCloud && !isEveryVertexInOrder(lists[kind], mesh))
                primitive["indices"] = _glb.addAccessor(lists[kind], 1);
        }
    }

    /// Appends the mesh's bones to `bones`. Assimp has left each vertex at most four.
    void addWeights(const aiMesh& mesh, std::vector<const aiBone*>& bones, Json& attributes) {
        std::vector<uint32_t> joints(4 * size_t{mesh.mNumVertices});
        std::vector<float> weights(joints.size());
        std::vector<uint8_t> counts(mesh.mNumVertices);
        for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
            bones.push_back(bone);
            for (const auto& [vertex, weight] : std::span(bone->mWeights, bone->mNumWeights)) {
                if (!(weight > 0) || counts.at(vertex) == 4) continue;
                const size_t slot = 4 * size_t{vertex} + counts[vertex]++;
                joints[slot] = bones.size();
                weights[slot] = weight;
            }
        }
        for (size_t first = 0; first < weights.size(); first += 4) {
            const std::span own = std::span(weights).subspan(first, 4);
            if (own[0] == 0) own[0] = 1;
            const float sum = own[0] + own[1] + own[2] + own[3];
            for (float& weight : own) weight /= sum;
        }
        attributes["JOINTS_0"] = _glb.addAccessor(joints, 4);
        attributes["WEIGHTS_0"] = _glb.addAccessor(weights, 4);
    }

    size_t addSkin(size_t node, const std::vector<const aiBone*>& bones) {
        std::vector<size_t> joints{node};
        std::vector<float> inverseBinds = numbersOf(aiMatrix4x4());
        for (const aiBone* bone : bones) {
            const auto found = _translation.named.find(bone->mName.C_Str());
            const bool exists = found != _translation.named.end();
            if (!exists) _translation.leftOut.insert("the joints that are not in its scene are left out");
            joints.push_back(exists ? found->second : node);
            std::ranges::copy(numbersOf(exists ? bone->mOffsetMatrix : aiMatrix4x4()),
                              std::back_inserter(inverseBinds));
        }
        return _glb.add("skins", {{"joints", joints}, {"inverseBindMatrices", _glb.addAccessor(inverseBinds, 16)}});
    }

    /// Assimp's targets are whole shapes, and glTF's are displacements.
    void addTargets(const aiMesh& source, Json& primitive, Json& mesh) {
        const bool isRelative =
            _translation.format == Format::Collada && source.mMethod == aiMorphingMethod_MORPH_RELATIVE;
        const auto displacements = [&](const aiVector3D* from, const aiVector3D* to) {
            std::vector<aiVector3D> offsets(to, to + source.mNumVertices);
            for (size_t i = 0; !isRelative && i < offsets.size(); ++i) offsets[i] -= from[i];
            return _glb.addAccessor(coordinatesOf(offsets.data(), offsets.size()), 3);
        };
        for (size_t i = 0; i < source.mNumAnimMeshes; ++i) {
            const aiAnimMesh& shape = *source.mAnimMeshes[i];
            if (!shape.HasPositions() || shape.mNumVertices != source.mNumVertices)
                throw std::runtime_error("a morph target has other vertices than its mesh");
            Json& target = primitive["targets"][i];
            target["POSITION"] = displacements(source.mVertices, shape.mVertices);
            if (shape.HasNormals() && primitive["attributes"].contains("NORMAL"))
                target["NORMAL"] = displacements(source.mNormals, shape.mNormals);
            // Assimp gives every shape of an FBX file a weight of 1, whatever the file says.
            mesh["weights"][i] = _translation.format == Format::Fbx ? 0 : shape.mWeight;
        }
    }

    Translation& _translation;
    Glb& _glb;
    std::map<std::vector<unsigned>, Translated> _translated;  ///< By a node's list of meshes.
};

}  // namespace

void translateMeshes(Translation& translation) {
    MeshTranslator translator(translation);
    bool showsAny = false;
    for (size_t node = 0; node < translation.nodes.size(); ++node) showsAny |= translator.addTo(node);
    if (!showsAny) throw std::runtime_error("it has no faces, lines or points");
}

}  // namespace dailies::importer
