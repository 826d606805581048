// How the surfaces of a model look, as plain data.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "dailies/raster/geometry.h"
#include "dailies/raster/texture.h"

namespace dailies::formats {

struct ModelTexture {
    std::string path;                              ///< Joined to the model's folder; empty if embedded.
    std::shared_ptr<const raster::Texture> image;  ///< Straight alpha. Null if the caller is to load `path`.
    raster::Sampler sampler;
    uint8_t uvSet = 0;
    std::array<float, 6> transform{1, 0, 0, 0, 1, 0};  ///< As in `raster::TextureUnit`.
    std::string alphaPath;  ///< Of an image whose alpha, or else whose grey, becomes the alpha.
};

/// The parameters of glTF's physically based material and its extensions. Colours are linear.
struct PbrMaterial {
    enum Factor : uint8_t {
        kBaseColor,
        kAlphaCutoff,
        kMetallic,
        kRoughness,
        kGlossiness,
        kNormalScale,
        kOcclusionStrength,
        kEmissive,
        kEmissiveStrength,
        kIor,
        kSpecular,
        kSpecularColor,
        kSheenColor,
        kSheenRoughness,
        kClearcoat,
        kClearcoatRoughness,
        kClearcoatNormalScale,
        kTransmission,
        kThickness,
        kAttenuationColor,
        kAttenuationDistance,
        kFactorCount,
    };
    enum MapKind : uint8_t {
        kBaseColorMap,
        kMetallicRoughnessMap,
        kNormalMap,
        kOcclusionMap,
        kEmissiveMap,
        kSpecularMap,
        kSpecularColorMap,
        kSheenColorMap,
        kSheenRoughnessMap,
        kClearcoatMap,
        kClearcoatRoughnessMap,
        kClearcoatNormalMap,
        kTransmissionMap,
        kThicknessMap,
        kMapCount,
    };

    struct Map {
        std::shared_ptr<const raster::Texture> image;  ///< Straight alpha. Null if the material has no such map.
        raster::Sampler sampler;
        uint8_t uvSet = 0;
        /// Coordinates are scaled, then rotated, then offset.
        raster::Float2 scale{1, 1}, offset{};
        float rotation = 0;
    };

    std::array<raster::Float4, kFactorCount> factors{};  ///< Each starts at the first of its four numbers.
    std::array<Map, kMapCount> maps;
    /// The older model: the base colour is diffuse, and the specular colour is the reflectance, with the glossiness in
    /// the alpha of its map.
    bool isSpecularGlossiness = false;
};

/// Colours, those of the vertices too, are as displayed: glTF's linear vertex colours have been encoded as sRGB.
struct ModelMaterial {
    enum class AlphaMode : uint8_t { Opaque, Mask, Blend };

    raster::Float4 baseColor{1, 1, 1, 1};  ///< Multiplies the texture and the vertex colour.
    raster::Float3 emissive{};
    raster::Float3 specular{};
    float shininess = 0;
    std::optional<ModelTexture> texture;
    std::optional<ModelTexture> normalMap;  ///< In tangent space. Its image is never loaded here.
    AlphaMode alphaMode = AlphaMode::Opaque;
    bool doubleSided = false;
    bool unlit = false;
    float pointSize = 1;  ///< In pixels.
    /// Takes the place of the colours and textures above. Only such a material can be a mask.
    std::optional<PbrMaterial> pbr;
};

/// Between linear light and sRGB, both from 0 to 1.
float encodeSrgb(float linear);
float decodeSrgb(float encoded);

}  // namespace dailies::formats
