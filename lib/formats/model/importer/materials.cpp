// Materials, which are mostly Phong's, as metal and roughness.
#include <assimp/material.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "dailies/formats/model/importer/internal/translation.h"
#include "dailies/math/functions.h"

namespace dailies::importer {
namespace {

std::string uriOf(std::string_view path) {
    // 3ds Max puts a separator before a path that climbs.
    if (path.starts_with("\\..") || path.starts_with("/..")) path.remove_prefix(1);
    std::string uri;
    for (const char letter : path) {
        const auto byte = static_cast<uint8_t>(letter);
        uri += byte < ' ' || byte > '~' || letter == '%' || letter == ':' ? fmt::format("%{:02X}", byte)
                                                                          : std::string(1, letter);
    }
    return uri;
}

/// The numbers are OpenGL's.
int wrapOf(aiTextureMapMode mode) {
    constexpr int kRepeat = 10497, kMirroredRepeat = 33648, kClampToEdge = 33071;
    return mode == aiTextureMapMode_Wrap ? kRepeat : mode == aiTextureMapMode_Mirror ? kMirroredRepeat : kClampToEdge;
}

/// What the meshes of one material have in common.
struct Users {
    bool any = false, haveColors = false;
    unsigned uvSets = AI_MAX_NUMBER_OF_TEXTURECOORDS;
};

class MaterialTranslator {
public:
    explicit MaterialTranslator(Translation& translation) : _translation(translation) {}

    Json translate(const aiMaterial& source, const Users& users) {
        _source = &source;
        _users = users;
        _shownFiles.clear();
        // Only COLLADA says which sides show, and its exporters put two faces back to back.
        _material = {{"name", source.GetName().C_Str()},
                     {"doubleSided", _translation.format != Format::Collada || valueOf(AI_MATKEY_TWOSIDED, 0) != 0}};
        if (valueOf(AI_MATKEY_SHADING_MODEL, 0) == aiShadingMode_NoShading)
            setUnlitColor();
        else
            setLitColors();
        setOpacity();
        nameOtherMaps();
        return std::move(_material);
    }

private:
    template <class Value>
    Value valueOf(const char* key, unsigned type, unsigned index, Value usual) const {
        Value value = usual;
        return _source->Get(key, type, index, value) == AI_SUCCESS ? value : usual;
    }

    static Json linearColor(const aiColor3D& color) {
        return {linearOf(color.r), linearOf(color.g), linearOf(color.b)};
    }

    Json& surface() { return _material["pbrMetallicRoughness"]; }

    std::string fileOf(aiTextureType type, unsigned layer = 0) const {
        aiString path;
        _source->GetTexture(type, layer, &path);
        return path.C_Str();
    }

    size_t imageOf(const std::string& file) {
        const auto [entry, isNew] = _images.try_emplace(file);
        if (!isNew) return entry->second;
        Glb& glb = _translation.glb;
        // These formats embed whole image files, whose size Assimp gives as the width.
        const aiTexture* embedded = _translation.scene.GetEmbeddedTexture(file.c_str());
        if (embedded == nullptr) return entry->second = glb.add("images", {{"uri", uriOf(file)}});
        const size_t view = glb.addBufferView({reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth});
        return entry->second = glb.add("images", {{"bufferView", view}});
    }

    /// Sets `owner[key]` to the map of the first of these types that the material has, if it has any.
    bool setMap(Json& owner, const char* key, std::initializer_list<aiTextureType> types) {
        for (const aiTextureType type : types) {
            aiString path;
            unsigned uvSet = 0;
            std::array<aiTextureMapMode, 3> wraps{};
            _source->GetTexture(type, 0, &path, nullptr, &uvSet, nullptr, nullptr, wraps.data());
            if (path.length == 0) continue;
            _shownFiles.insert(path.C_Str());
            Glb& glb = _translation.glb;
            const size_t sampler = glb.add("samplers", {{"wrapS", wrapOf(wraps[0])}, {"wrapT", wrapOf(wraps[1])}});
            owner[key] = {{"index", glb.add("textures", {{"source", imageOf(path.C_Str())}, {"sampler", sampler}})},
                          {"texCoord", uvSet < _users.uvSets ? uvSet : 0}};
            return true;
        }
        return false;
    }

    aiColor3D diffuseColor() const {
        const aiColor3D white(1), diffuse = valueOf(AI_MATKEY_BASE_COLOR, valueOf(AI_MATKEY_COLOR_DIFFUSE, white));
        if (_translation.format != Format::Stl && _translation.format != Format::Ply) return diffuse;
        // White is Assimp's choice for a file without a material, and its shading would be hard to read.
        return _users.haveColors ? white : diffuse == white ? aiColor3D(0.8F) : diffuse;
    }

    void setUnlitColor() {
        const aiColor3D emissive = valueOf(AI_MATKEY_COLOR_EMISSIVE, aiColor3D(0));
        const bool isMapped = setMap(surface(), "baseColorTexture", {aiTextureType_EMISSIVE, aiTextureType_DIFFUSE});
        surface()["baseColorFactor"] = linearColor(isMapped             ? aiColor3D(1)
                                                   : emissive.IsBlack() ? diffuseColor()
                                                                        : emissive);
        _material["extensions"]["KHR_materials_unlit"] = Json::object();
    }

    /// In these formats a map takes the place of its colour, where glTF would multiply the two.
    void setLitColors() {
        const bool isMapped = setMap(surface(), "baseColorTexture", {aiTextureType_BASE_COLOR, aiTextureType_DIFFUSE});
        surface()["baseColorFactor"] = linearColor(isMapped ? aiColor3D(1) : diffuseColor());
        surface()["metallicFactor"] = std::clamp(valueOf(AI_MATKEY_METALLIC_FACTOR, 0.0F), 0.0F, 1.0F);
        surface()["roughnessFactor"] = roughness();

        const bool glows = setMap(_material, "emissiveTexture", {aiTextureType_EMISSION_COLOR, aiTextureType_EMISSIVE});
        _material["emissiveFactor"] =
            linearColor(glows ? aiColor3D(1) : valueOf(AI_MATKEY_COLOR_EMISSIVE, aiColor3D(0)));
        setMap(_material, "normalTexture", {aiTextureType_NORMAL_CAMERA, aiTextureType_NORMALS});
        setMap(_material, "occlusionTexture", {aiTextureType_AMBIENT_OCCLUSION, aiTextureType_LIGHTMAP});
        if (Json specular; setMap(specular, "specularColorTexture", {aiTextureType_SPECULAR}))
            _material["extensions"]["KHR_materials_specular"] = std::move(specular);
    }

    /// Walter and others (2007) match Phong's exponent n with an alpha, which is roughness squared, of sqrt(2 / (n +
    /// 2)).
    float roughness() const {
        constexpr float kUsual = 0.6F, kSmoothest = 0.1F;
        const float exponent = valueOf(AI_MATKEY_SHININESS, 0.0F);
        const bool shines = exponent > 0 && !valueOf(AI_MATKEY_COLOR_SPECULAR, aiColor3D(0)).IsBlack();
        const float matched = shines ? std::sqrt(std::sqrt(2 / (exponent + 2))) : kUsual;
        return std::clamp(valueOf(AI_MATKEY_ROUGHNESS_FACTOR, matched), kSmoothest, 1.0F);
    }

    void setOpacity() {
        // Exporters disagree on which way the number runs, and none means to make a surface invisible.
        const float stated = valueOf(AI_MATKEY_OPACITY, 1.0F), opacity = stated > 0 && stated < 1 ? stated : 1;
        surface()["baseColorFactor"].push_back(opacity);
        if (opacity < 1 || _shownFiles.contains(fileOf(aiTextureType_OPACITY))) _material["alphaMode"] = "BLEND";
    }

    /// Their files are still listed, so that they are read and hashed.
    void nameOtherMaps() {
        for (unsigned number = aiTextureType_DIFFUSE; number <= AI_TEXTURE_TYPE_MAX; ++number) {
            const auto type = static_cast<aiTextureType>(number);
            for (unsigned layer = 0; layer < _source->GetTextureCount(type); ++layer) {
                const std::string file = fileOf(type, layer);
                if (file.empty() || _shownFiles.contains(file)) continue;
                imageOf(file);
                _translation.leftOut.insert(fmt::format("the {} map of the material \"{}\" is left out",
                                                        aiTextureTypeToString(type), _source->GetName().C_Str()));
            }
        }
    }

    Translation& _translation;
    std::map<std::string, size_t> _images;

    // The material at hand.
    const aiMaterial* _source = nullptr;
    Users _users;
    Json _material;
    std::set<std::string> _shownFiles;
};

}  // namespace

float linearOf(float displayed) {
    if (!(displayed > 0)) return 0;
    if (displayed >= 1) return 1;
    return displayed <= 0.04045F ? displayed / 12.92F : math::pow((displayed + 0.055F) / 1.055F, 2.4F);
}

void translateMaterials(Translation& translation) {
    std::vector<Users> users(translation.scene.mNumMaterials);
    for (const aiMesh* mesh : translation.meshes()) {
        Users& own = users.at(mesh->mMaterialIndex);
        own = {true, own.haveColors || mesh->HasVertexColors(0), std::min(own.uvSets, mesh->GetNumUVChannels())};
    }
    MaterialTranslator translator(translation);
    for (size_t i = 0; i < users.size(); ++i)
        translation.glb.add("materials", users[i].any ? translator.translate(*translation.scene.mMaterials[i], users[i])
                                                      : Json::object());
}

}  // namespace dailies::importer
