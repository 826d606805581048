#include "pipeline.h"

#include "conversions.h"
#include "dailies/world/render/shared/pass_translation.h"
#include "textures.h"

namespace dailies::ogre {
namespace {

using Parameters = Ogre::GpuProgramParameters;

raster::Float3 firstThree(const float* numbers) { return {numbers[0], numbers[1], numbers[2]}; }

void readLight(Light& light, Parameters::AutoConstantType type, const float* numbers) {
    switch (type) {
        case Parameters::ACT_LIGHT_POSITION: light.position = Ogre::Vector4(numbers); break;
        case Parameters::ACT_LIGHT_DIRECTION: light.direction = Ogre::Vector3(numbers); break;
        case Parameters::ACT_LIGHT_DIFFUSE_COLOUR:
        case Parameters::ACT_LIGHT_DIFFUSE_COLOUR_POWER_SCALED: light.diffuse = firstThree(numbers); break;
        case Parameters::ACT_LIGHT_SPECULAR_COLOUR:
        case Parameters::ACT_LIGHT_SPECULAR_COLOUR_POWER_SCALED: light.specular = firstThree(numbers); break;
        case Parameters::ACT_LIGHT_ATTENUATION: light.attenuation = firstThree(numbers + 1); break;
        case Parameters::ACT_SPOTLIGHT_PARAMS:
            light.cosCutoff = numbers[1];
            light.falloff = numbers[2];
            light.isSpot = numbers[3] != 0;
            break;
        default: break;
    }
}

raster::Light inEyeSpace(const Light& light, const Ogre::Matrix4& view) {
    using enum raster::Light::Kind;
    const Ogre::Vector4 position = view * light.position;
    raster::Light seen{.diffuse = light.diffuse, .specular = light.specular};
    if (position.w == 0) {
        seen.direction = toFloat3(-position.xyz().normalisedCopy());
        return seen;
    }
    seen.kind = light.isSpot ? Spot : Point;
    seen.position = toFloat3(position.xyz());
    seen.attenuation = light.attenuation;
    if (!light.isSpot) return seen;
    seen.direction = toFloat3((view.linear() * light.direction).normalisedCopy());
    seen.cosInner = seen.cosOuter = light.cosCutoff;
    seen.spotExponent = light.falloff;
    return seen;
}

world::FixedFunction::Unit::Coordinates coordinatesFor(Ogre::TexCoordCalcMethod calculation) {
    using enum world::FixedFunction::Unit::Coordinates;
    switch (calculation) {
        case Ogre::TEXCALC_NONE: return FromVertex;
        case Ogre::TEXCALC_ENVIRONMENT_MAP: return SphereMap;
        case Ogre::TEXCALC_ENVIRONMENT_MAP_PLANAR:
        case Ogre::TEXCALC_ENVIRONMENT_MAP_REFLECTION: return Reflection;
        case Ogre::TEXCALC_ENVIRONMENT_MAP_NORMAL: return Normal;
        default: return Eye;
    }
}

Ogre::Matrix4 scaling(float x, float y, float z) { return Ogre::Affine3::getScale(x, y, z); }

}  // namespace

void Pipeline::read(const Parameters& parameters, uint16_t mask) {
    for (const Parameters::AutoConstantEntry& entry : parameters.getAutoConstants()) {
        if ((entry.variability & mask) == 0) continue;
        const float* const numbers = parameters.getFloatPointer(entry.physicalIndex);
        switch (entry.paramType) {
            case Parameters::ACT_WORLD_MATRIX: world = Ogre::Matrix4(numbers); break;
            case Parameters::ACT_VIEW_MATRIX: view = Ogre::Matrix4(numbers); break;
            case Parameters::ACT_PROJECTION_MATRIX: projection = Ogre::Matrix4(numbers); break;
            case Parameters::ACT_SURFACE_AMBIENT_COLOUR: pass.ambient = firstThree(numbers); break;
            case Parameters::ACT_SURFACE_DIFFUSE_COLOUR: std::copy_n(numbers, 4, pass.diffuse.begin()); break;
            case Parameters::ACT_SURFACE_SPECULAR_COLOUR: pass.specular = firstThree(numbers); break;
            case Parameters::ACT_SURFACE_EMISSIVE_COLOUR: pass.emissive = firstThree(numbers); break;
            case Parameters::ACT_SURFACE_SHININESS: pass.shininess = std::clamp(numbers[0], 0.0f, 128.0f); break;
            case Parameters::ACT_POINT_PARAMS: pass.pointSize = numbers[0]; break;
            case Parameters::ACT_AMBIENT_LIGHT_COLOUR: ambientLight = firstThree(numbers); break;
            case Parameters::ACT_FOG_COLOUR: fog.color = firstThree(numbers); break;
            case Parameters::ACT_FOG_PARAMS:
                fog.density = numbers[0];
                fog.start = numbers[1];
                fog.end = numbers[2];
                break;
            default:
                if (entry.data < lights.size()) readLight(lights[entry.data], entry.paramType, numbers);
        }
    }
}

raster::Lighting Pipeline::lighting() const {
    raster::Lighting lighting = world::lightingOf(pass, ambientLight);
    for (size_t i = 0; i < lightCount; ++i) lighting.lights.push_back(inEyeSpace(lights[i], view));
    return lighting;
}

raster::Fog Pipeline::fogWithMode() const {
    using enum raster::Fog::Mode;
    raster::Fog whole = fog;
    whole.mode = fogMode == Ogre::FOG_LINEAR ? Linear : fogMode == Ogre::FOG_EXP ? Exponential : ExponentialSquared;
    return whole;
}

dailies::world::FixedFunction Pipeline::fixedFunction() const {
    dailies::world::FixedFunction state{.pass = &pass,
                                        .lighting = lighting(),
                                        .fog = fogWithMode(),
                                        .hasFog = fogMode != Ogre::FOG_NONE,
                                        .normalisesNormals = normalisesNormals};
    for (const Unit& unit : units) {
        const bool isCube = unit.texture && unit.texture->getTextureType() == Ogre::TEX_TYPE_CUBE_MAP;
        state.units.push_back({unit.texture != nullptr, isCube, coordinatesFor(unit.calculation), unit.uvSet,
                               unit.color, unit.alpha, toRaster(textureMatrix(unit))});
    }
    return state;
}

Ogre::Matrix4 Pipeline::textureMatrix(const Unit& unit) const {
    switch (unit.calculation) {
        case Ogre::TEXCALC_ENVIRONMENT_MAP: return unit.transform * scaling(1, -1, 1);
        // From the eye to the world, and from there to a cube map, which is left-handed.
        case Ogre::TEXCALC_ENVIRONMENT_MAP_REFLECTION:
            return unit.transform * scaling(1, 1, -1) * Ogre::Matrix4(view.linear().transpose());
        case Ogre::TEXCALC_PROJECTIVE_TEXTURE: return unit.transform * unit.projector * view.inverse();
        default: return unit.transform;
    }
}

raster::TextureUnit Pipeline::stageOf(const Unit& unit) {
    if (!unit.texture) return {};
    auto& texture = static_cast<Texture&>(*unit.texture);
    raster::TextureUnit stage{
        .texture = texture.texels(), .sampler = texture.sampler, .color = unit.color, .alpha = unit.alpha};
    if (!texture.hasMipmaps()) stage.sampler.mip = raster::MipFilter::None;
    if (texture.getNumFaces() > 1) stage.sampler.wrapU = stage.sampler.wrapV = raster::Wrap::AcrossFaces;
    return stage;
}

}  // namespace dailies::ogre
