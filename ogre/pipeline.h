// What OGRE has set for the draws that follow.
#pragma once

#include <OgreGpuProgramParams.h>
#include <OgreMatrix4.h>
#include <OgrePlane.h>
#include <OgreRenderSystem.h>

#include <array>
#include <optional>
#include <vector>

#include "dailies/world/programs/shared/fixed_function.h"
#include "shaders.h"

namespace dailies::ogre {

inline constexpr size_t kMaxLights = 8, kTextureUnitCount = 16;

struct Unit {
    Ogre::TexturePtr texture;  ///< Null if the unit is off.
    raster::Combine color, alpha;
    uint8_t uvSet = 0;
    Ogre::TexCoordCalcMethod calculation = Ogre::TEXCALC_NONE;
    Ogre::Matrix4 projector = Ogre::Matrix4::IDENTITY;  ///< From the world to the texture, if it is projected.
    Ogre::Matrix4 transform = Ogre::Matrix4::IDENTITY;
};

/// In the world's space.
struct Light {
    Ogre::Vector4 position{0, 0, 1, 0};  ///< With w = 0, the way towards the light.
    Ogre::Vector3 direction = Ogre::Vector3::NEGATIVE_UNIT_Z;
    raster::Float3 diffuse{}, specular{}, attenuation{1, 0, 0};
    bool isSpot = false;
    float cosCutoff = -1, falloff = 0;
};

struct BoundShader {
    Shader* shader = nullptr;
    Ogre::GpuProgramParametersSharedPtr parameters;
};

struct Pipeline {
    formats::PassData pass;
    std::array<Unit, kTextureUnitCount> units;
    Ogre::Matrix4 world = Ogre::Matrix4::IDENTITY, view = Ogre::Matrix4::IDENTITY, projection = Ogre::Matrix4::IDENTITY;
    std::array<Light, kMaxLights> lights;
    size_t lightCount = 0;
    raster::Float3 ambientLight{};
    bool normalisesNormals = false;
    Ogre::FogMode fogMode = Ogre::FOG_NONE;
    raster::Fog fog;
    bool attenuatesPoints = false;
    Ogre::PlaneList clipPlanes;
    BoundShader vertex, fragment;

    /// Takes those of OGRE's automatic parameters that have a variability in `mask`.
    void read(const Ogre::GpuProgramParameters& parameters, uint16_t mask);

    /// In eye space.
    raster::Lighting lighting() const;
    raster::Fog fogWithMode() const;
    /// It points to `pass`.
    dailies::world::FixedFunction fixedFunction() const;
    /// What a unit's coordinates are multiplied by, once they are read or calculated.
    Ogre::Matrix4 textureMatrix(const Unit& unit) const;
    /// The unit's texture as it is now, and how it is sampled and combined.
    static raster::TextureUnit stageOf(const Unit& unit);
};

}  // namespace dailies::ogre
