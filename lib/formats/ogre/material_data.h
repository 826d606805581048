// What an OGRE material says, as plain data. The defaults are OGRE's.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "dailies/base/input_error.h"
#include "dailies/raster/lighting.h"
#include "dailies/raster/material.h"
#include "dailies/raster/state.h"

namespace dailies::formats {

struct ProgramData;

/// Drives one part of a texture's transform between `base` and `base + amplitude`.
struct TextureWave {
    enum class Target : uint8_t { ScrollU, ScrollV, ScaleU, ScaleV, Rotate };
    enum class Shape : uint8_t { Sine, Triangle, Square, Sawtooth, InverseSawtooth };

    Target target = Target::ScrollU;  ///< A rotation is in whole turns.
    Shape shape = Shape::Sine;
    float base = 0, frequency = 1, phase = 0, amplitude = 1;

    float valueAt(double seconds) const;
};

enum class TextureFiltering : uint8_t { None, Bilinear, Trilinear };
enum class LayerBlend : uint8_t { Replace, Add, Modulate, AlphaBlend };
enum class SceneBlend : uint8_t { Replace, Add, Modulate, ColourBlend, AlphaBlend };
enum class TransparentSorting : uint8_t { Off, On, Force };
enum class EnvironmentMap : uint8_t { Off, Spherical, Planar, Reflection, Normal };

raster::BlendRule blendRuleOf(SceneBlend type);

/// How image files become a texture.
struct TextureReading {
    enum class Channels : uint8_t {
        All,
        Opaque,
        Luminance,
        Alpha,        ///< Black, with the image's alpha, or with its brightness if it is plain grey.
        AlphaIfGrey,  ///< The same for a plain grey image. Any other keeps all its channels.
    };

    /// From one file that holds six faces, or from six whose names end in _rt, _lf, _up, _dn, _fr and _bk.
    bool isCube = false;
    std::vector<std::string> faces;  ///< In place of those six names, in that order.
    Channels channels = Channels::All;
    bool decodesSrgb = false;  ///< As in OGRE, this does nothing to a grey image.

    bool operator==(const TextureReading& other) const {
        return isCube == other.isCube && faces == other.faces && channels == other.channels &&
               decodesSrgb == other.decodesSrgb;
    }
};

struct TextureUnitData {
    TextureUnitData();

    std::string name;
    std::vector<std::string> frames;  ///< Image names, shown in turn. With none, `stage.texture` is used.
    float duration = 0;               ///< Of all the frames together, in seconds.
    Location location;                ///< Where the images were named.
    TextureReading reading;
    bool mipmaps = true;
    EnvironmentMap environmentMap = EnvironmentMap::Off;

    raster::TextureUnit stage;  ///< Its transform comes before the scale, scroll and rotation.
    raster::Float2 scale{1, 1}, scroll{};
    float rotation = 0;  ///< In radians.
    std::vector<TextureWave> waves;

    void setFiltering(TextureFiltering filtering);
    void setColourOperation(LayerBlend blend);
    /// Takes the place of any other with that target.
    void setWave(const TextureWave& wave);
    /// Moves the picture by `speed` widths or turns a second; 0 stops it.
    void setSteadyMotion(TextureWave::Target target, float speed);
};

struct PassData {
    std::string name;

    bool lighting = true;
    raster::Float3 ambient{1, 1, 1}, specular{}, emissive{};
    raster::Float4 diffuse{1, 1, 1, 1};
    float ambientAlpha = 1, specularAlpha = 1, emissiveAlpha = 1;  ///< Only programs read these.
    float shininess = 0;
    raster::Lighting::Tracking tracking;  ///< The colours that the vertex colour replaces.
    bool flatShading = false;

    uint16_t startLight = 0, maxLights = 8;
    uint16_t iterations = 1;
    uint16_t lightsPerIteration = 0;  ///< Unless 0, the pass is repeated for each so many lights.
    std::optional<raster::Light::Kind> onlyLightKind;

    raster::Blend blend;
    TransparentSorting sorting = TransparentSorting::On;
    bool depthCheck = true, depthWrite = true;
    raster::Compare depthFunction = raster::Compare::LessEqual;
    float depthBias = 0, depthBiasSlope = 0;  ///< Towards the camera.
    raster::AlphaTest alphaRejection;
    raster::ColorMask colourWrite;
    raster::Cull culling = raster::Cull::Clockwise;
    raster::PolygonMode polygonMode = raster::PolygonMode::Fill;
    bool polygonModeOverrideable = true;
    float pointSize = 1, lineWidth = 1;
    bool pointSprites = false;

    bool fogOverride = false;
    std::optional<raster::Fog> fog;  ///< In place of the scene's, if `fogOverride`.
    /// The values that programs read if the override has no fog.
    raster::Fog idleFog{raster::Fog::Mode::Linear, {1, 1, 1}, 0, 1, 0.001F};

    /// The fixed function takes the place of one that is null.
    std::shared_ptr<const ProgramData> vertexProgram, fragmentProgram;

    // Beyond OGRE's scripts, for the materials of glTF and OBJ.
    raster::Float4 tint{1, 1, 1, 1};  ///< Multiplies the colour, lit or not, before texturing.
    bool trackingMultiplies = false;  ///< A tracked colour is multiplied, not replaced.
    bool twoSidedLighting = false;

    size_t maxTextureUnits() const { return fragmentProgram ? 2 * raster::kMaxTextureUnits : raster::kMaxTextureUnits; }
};

/// The technique of a material that dailies draws.
struct MaterialData {
    struct Pass {
        PassData settings;
        std::vector<TextureUnitData> units;
    };

    Location location;
    std::string technique;
    std::vector<Pass> passes;
    std::vector<std::string> leftOut;  ///< A sentence on each thing that OGRE would show differently.
};

}  // namespace dailies::formats
