// MTL files.
#include <algorithm>

#include "dailies/base/shared/text.h"
#include "dailies/formats/model/internal/obj.h"
#include "dailies/formats/model/internal/obj_statements.h"
#include "dailies/formats/model/internal/readers.h"

namespace dailies::formats::obj {
namespace {

/// What a library says of one material.
struct Description {
    std::string name;
    raster::Float3 diffuse{1, 1, 1}, specular{}, emissive{};
    float shininess = 1, illumination = 1, transparency = 0;
    std::optional<float> opacity;  ///< Takes the place of `transparency`.
    std::optional<ModelTexture> texture, alphaMap;
    bool hasEmissiveMap = false;
};

/// One number stands for all three.
raster::Float3 readTriple(Statements& in) {
    const float red = in.takeNumber();
    return in.peekWord().empty() ? raster::Float3{red, red, red}
                                 : raster::Float3{red, in.takeNumber(), in.takeNumber()};
}

/// Red, green and blue, or the word `xyz` and CIE's coordinates, which are turned into those of sRGB.
raster::Float3 readColor(Statements& in) {
    if (in.peekWord() != "xyz") return readTriple(in);
    in.takeWord();
    const auto [x, y, z] = readTriple(in);
    return {std::max(3.2406F * x - 1.5372F * y - 0.4986F * z, 0.0F),
            std::max(1.8758F * y - 0.9689F * x + 0.0415F * z, 0.0F),
            std::max(0.0557F * x - 0.2040F * y + 1.0570F * z, 0.0F)};
}

/// One to three numbers, of which the third is for volumes.
raster::Float2 readTextureVector(Statements& in, float usual) {
    const raster::Float2 vector{in.takeNumber(), in.acceptNumber().value_or(usual)};
    in.acceptNumber();
    return vector;
}

/// Options, then the name of an image.
std::optional<ModelTexture> readTextureMap(Statements& in, const std::string& library) {
    constexpr std::string_view kOptions[]{"-blendu",  "-blendv", "-bm", "-boost", "-cc", "-clamp",  "-colorspace",
                                          "-imfchan", "-mm",     "-o",  "-s",     "-t",  "-texres", "-type"};
    raster::Float2 scale{1, 1}, offset{};
    raster::Wrap wrap = raster::Wrap::Repeat;
    while (std::ranges::count(kOptions, in.peekWord()) != 0) {
        const std::string_view option = in.takeWord();
        if (option == "-s") {
            scale = readTextureVector(in, 1);
        } else if (option == "-o") {
            offset = readTextureVector(in, 0);
        } else if (option == "-t" || option == "-mm") {
            readTextureVector(in, 0);
        } else if (in.takeWord() == "on" && option == "-clamp") {
            wrap = raster::Wrap::Clamp;
        }
    }
    if (in.rest().empty()) return std::nullopt;
    return ModelTexture{.path = pathBesideModel(library, unquoted(in.rest())),
                        .sampler = {.mip = raster::MipFilter::Linear, .wrapU = wrap, .wrapV = wrap},
                        .transform = {scale[0], 0, offset[0], 0, scale[1], 1 - scale[1] - offset[1]}};
}

void readProperty(Statements& in, const std::string& library, Description& material) {
    const std::string keyword = lowerCase(in.keyword());
    if (keyword == "kd") material.diffuse = readColor(in);
    if (keyword == "ks") material.specular = readColor(in);
    if (keyword == "ke") material.emissive = readColor(in);
    if (keyword == "ns") material.shininess = in.takeNumber();
    if (keyword == "illum") material.illumination = in.takeNumber();
    if (keyword == "d") material.opacity = in.takeNumber();
    if (keyword == "tr") material.transparency = in.takeNumber();
    if (keyword == "map_kd") material.texture = readTextureMap(in, library);
    if (keyword == "map_d") material.alphaMap = readTextureMap(in, library);
    if (keyword == "map_ke") material.hasEmissiveMap = !in.rest().empty();
}

NamedMaterial convert(const Description& source) {
    constexpr float kWithHighlights = 2;
    // Scanning programs write "Tr 1" for what is opaque.
    const float opacity = source.opacity.value_or(source.transparency == 1 ? 1 : 1 - source.transparency);
    // Maya writes a black Kd to mean that the texture replaces it.
    const bool replaced = source.texture && source.diffuse == raster::Float3{};
    const raster::Float3 diffuse = replaced ? raster::Float3{1, 1, 1} : source.diffuse;
    return {source.name,
            {.baseColor = {diffuse[0], diffuse[1], diffuse[2], opacity},
             .emissive = source.hasEmissiveMap ? raster::Float3{} : source.emissive,
             .specular = source.illumination >= kWithHighlights ? source.specular : raster::Float3{},
             .shininess = source.shininess,
             .texture = source.texture,
             .alphaMode =
                 opacity < 1 || source.alphaMap ? ModelMaterial::AlphaMode::Blend : ModelMaterial::AlphaMode::Opaque,
             .unlit = source.illumination == 0},
            source.alphaMap};
}

}  // namespace

std::vector<NamedMaterial> readMaterialLibrary(const std::string& path) {
    std::vector<NamedMaterial> materials;
    std::optional<Description> current;
    for (Statements in(path); in.next();) {
        if (in.keyword() == "newmtl") {
            if (current) materials.push_back(convert(*current));
            if (materials.size() == kMaxMaterials)
                in.fail("there are more than the limit of " + counted(kMaxMaterials, "material"));
            current = {.name = std::string(in.rest())};
        } else if (current) {
            readProperty(in, path, *current);
        }
    }
    if (current) materials.push_back(convert(*current));
    return materials;
}

}  // namespace dailies::formats::obj
