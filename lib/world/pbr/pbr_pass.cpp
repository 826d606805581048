#include "dailies/world/pbr/shared/pbr_pass.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "dailies/base/input_error.h"
#include "dailies/raster/constants.h"
#include "dailies/world/material/pass.h"
#include "dailies/world/pbr/internal/pbr_inputs.h"
#include "dailies/world/render/auto_param_data_source.h"

namespace dailies::world {
namespace {

using formats::ModelMaterial;
using formats::PbrMaterial;

// The names in the shaders, in the order of PbrMaterial's enumerations.
constexpr std::array<std::string_view, PbrMaterial::kFactorCount> kFactorNames{
    "baseColor",          "alphaCutoff",          "metallic",     "roughness",        "glossiness",
    "normalScale",        "occlusionStrength",    "emissive",     "emissiveStrength", "ior",
    "specular",           "specularColor",        "sheenColor",   "sheenRoughness",   "clearcoat",
    "clearcoatRoughness", "clearcoatNormalScale", "transmission", "thickness",        "attenuationColor",
    "attenuationDistance"};
constexpr std::array<std::string_view, PbrMaterial::kMapCount> kMapNames{
    "baseColorMap",          "metallicRoughnessMap", "normalMap",       "occlusionMap",      "emissiveMap",
    "specularMap",           "specularColorMap",     "sheenColorMap",   "sheenRoughnessMap", "clearcoatMap",
    "clearcoatRoughnessMap", "clearcoatNormalMap",   "transmissionMap", "thicknessMap"};

constexpr size_t kMostCoordinates = 12;
constexpr int kNoMap = -1;

/// One way of placing maps on a mesh. Most materials have only one, for all their maps.
struct Coordinates {
    explicit Coordinates(const PbrMaterial::Map& map) : uvSet(map.uvSet) {
        const auto [sin, cos] = math::sinCos(map.rotation);
        u = {cos * map.scale[0], sin * map.scale[1], map.offset[0]};
        v = {-sin * map.scale[0], cos * map.scale[1], map.offset[1]};
    }

    uint8_t uvSet;
    raster::Float3 u{}, v{};  ///< The rows of an affine transform.

    friend bool operator==(const Coordinates&, const Coordinates&) = default;
};

bool isSmallAndFiltered(const PbrMaterial::Map& map) {
    constexpr int kLargestSmallSide = 64;
    return map.image && map.sampler.magnify == raster::Filter::Linear &&
           std::max(map.image->width(), map.image->height()) <= kLargestSmallSide;
}

bool has(const PbrMaterial& material, PbrMaterial::Factor factor) {
    const raster::Float4& value = material.factors[factor];
    return value[0] > 0 || (factor == PbrMaterial::kSheenColor && (value[1] > 0 || value[2] > 0));
}

class PbrShading {
public:
    PbrShading(const ModelMaterial& material, const VertexTraits& vertices) : _pbr(material.pbr.value()) {
        // Points and lines that cannot be lit still glow, but an unlit material has only its base colour.
        if (material.unlit) _pbr.factors[PbrMaterial::kEmissive] = {};
        _constants = {{"hasColors", vertices.hasColors},
                      {"hasNormals", vertices.hasNormals},
                      {"hasTangents", vertices.hasTangents},
                      {"isUnlit", material.unlit || !vertices.canBeLit},
                      {"isDoubleSided", material.doubleSided},
                      {"masks", material.alphaMode == ModelMaterial::AlphaMode::Mask},
                      {"blends", material.alphaMode == ModelMaterial::AlphaMode::Blend},
                      {"isSpecularGlossiness", _pbr.isSpecularGlossiness},
                      {"hasSheen", has(_pbr, PbrMaterial::kSheenColor)},
                      {"hasClearcoat", has(_pbr, PbrMaterial::kClearcoat)},
                      {"transmits", has(_pbr, PbrMaterial::kTransmission)},
                      {"hasVolume", has(_pbr, PbrMaterial::kThickness)},
                      {"baseColorMapIsSmall", isSmallAndFiltered(_pbr.maps[PbrMaterial::kBaseColorMap])},
                      {"emissiveMapIsSmall", isSmallAndFiltered(_pbr.maps[PbrMaterial::kEmissiveMap])}};
        for (size_t i = 0; i < kMapNames.size(); ++i)
            _constants[fmt::format("{}At", kMapNames[i])] =
                _pbr.maps[i].image ? placeOf(Coordinates(_pbr.maps[i])) : kNoMap;
    }

    std::shared_ptr<const raster::Material> operator()(const AutoParamDataSource& source) {
        const int fogMode = source.getFog() ? 1 + static_cast<int>(source.getFog()->mode) : 0;
        const bool hasLights = hasPunctualLights(source);
        raster::Material& prototype = _prototypes[{hasLights, fogMode}];
        if (!prototype.program) prototype = prototypeFor(hasLights, fogMode);
        auto material = std::make_shared<raster::Material>(prototype);
        setSituation(*material, source);
        return material;
    }

private:
    int placeOf(const Coordinates& coordinates) {
        const auto place = std::ranges::find(_coordinates, coordinates) - _coordinates.begin();
        if (place == std::ssize(_coordinates)) _coordinates.push_back(coordinates);
        if (_coordinates.size() > kMostCoordinates)
            throw InputError({}, fmt::format("a material places its maps in more than {} ways", kMostCoordinates));
        return static_cast<int>(place);
    }

    /// Has all that is the same for each draw.
    raster::Material prototypeFor(bool hasLights, int fogMode) const {
        raster::Constants constants = _constants;
        constants.insert({{"hasLights", hasLights}, {"fogMode", fogMode}});
        raster::Material material{.program = raster::withConstants(pbrProgram(), constants)};
        const raster::Program& program = *material.program;
        material.uniforms = program.initialUniforms;
        material.units.resize(program.samplerCount);
        for (size_t i = 0; i < kFactorNames.size(); ++i) setUniform(material, kFactorNames[i], _pbr.factors[i]);
        for (size_t i = 0; i < kMapNames.size(); ++i)
            setSampler(material, kMapNames[i], {.texture = _pbr.maps[i].image, .sampler = _pbr.maps[i].sampler});

        using Kind = raster::AttributeSource::Kind;
        const auto bind = [&](std::string_view name, size_t element, raster::AttributeSource source) {
            const size_t slot = program.findAttribute(name)->offset + element;
            material.attributes.resize(std::max(material.attributes.size(), slot + 1));
            material.attributes[slot] = source;
        };
        bind("vertexPosition", 0, {Kind::Position});
        bind("vertexNormal", 0, {Kind::Normal});
        bind("vertexColor", 0, {Kind::Color});
        bind("vertexTangent", 0, {Kind::Generic});
        bind("vertexUvs", 0, {Kind::Uv});
        for (size_t i = 0; i < _coordinates.size(); ++i) {
            bind("vertexUvs", i, {Kind::Uv, _coordinates[i].uvSet});
            setUniform(material, fmt::format("uvTransforms[{}].u", i), _coordinates[i].u);
            setUniform(material, fmt::format("uvTransforms[{}].v", i), _coordinates[i].v);
        }
        return material;
    }

    PbrMaterial _pbr;
    raster::Constants _constants;
    std::vector<Coordinates> _coordinates;
    std::map<std::pair<bool, int>, raster::Material> _prototypes;  ///< By whether there are lights, and the fog's mode.
};

}  // namespace

VertexTraits::VertexTraits(const SubMesh& part)
    : hasColors(part.hasColors),
      hasNormals(!part.geometry->normals.empty()),
      hasTangents(!part.geometry->attributes.empty()),
      canBeLit(hasNormals || part.topology == raster::Topology::Triangles) {}

void shadePhysically(Pass& pass, const ModelMaterial& material, const VertexTraits& vertices) {
    pass.setShading(PbrShading(material, vertices));
    pass.setLightingEnabled(!material.unlit && vertices.canBeLit);
    pass.setMaxSimultaneousLights(kMostPbrLights);
    // Glass needs what lies behind it to have been drawn.
    if (has(material.pbr.value(), PbrMaterial::kTransmission))
        pass.setTransparentSorting(formats::TransparentSorting::Force);
}

}  // namespace dailies::world
