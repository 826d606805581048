#include "dailies/formats/model/gltf/internal/materials.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "dailies/base/shared/text.h"

namespace dailies::formats::gltf {
namespace {

using enum PbrMaterial::Factor;
using enum PbrMaterial::MapKind;

// These tables say where a material holds each value, for checking it, reading it and animating it alike.

struct FactorRow {
    PbrMaterial::Factor factor;
    std::string_view path;
    size_t count;
    float usual;
};

constexpr FactorRow kFactorRows[] = {
    {kBaseColor, "pbrMetallicRoughness/baseColorFactor", 4, 1},
    {kMetallic, "pbrMetallicRoughness/metallicFactor", 1, 1},
    {kRoughness, "pbrMetallicRoughness/roughnessFactor", 1, 1},
    {kAlphaCutoff, "alphaCutoff", 1, 0.5F},
    {kNormalScale, "normalTexture/scale", 1, 1},
    {kOcclusionStrength, "occlusionTexture/strength", 1, 1},
    {kEmissive, "emissiveFactor", 3, 0},
    {kEmissiveStrength, "extensions/KHR_materials_emissive_strength/emissiveStrength", 1, 1},
    {kIor, "extensions/KHR_materials_ior/ior", 1, 1.5F},
    {kSpecular, "extensions/KHR_materials_specular/specularFactor", 1, 1},
    {kSpecularColor, "extensions/KHR_materials_specular/specularColorFactor", 3, 1},
    {kSheenColor, "extensions/KHR_materials_sheen/sheenColorFactor", 3, 0},
    {kSheenRoughness, "extensions/KHR_materials_sheen/sheenRoughnessFactor", 1, 0},
    {kClearcoat, "extensions/KHR_materials_clearcoat/clearcoatFactor", 1, 0},
    {kClearcoatRoughness, "extensions/KHR_materials_clearcoat/clearcoatRoughnessFactor", 1, 0},
    {kClearcoatNormalScale, "extensions/KHR_materials_clearcoat/clearcoatNormalTexture/scale", 1, 1},
    {kTransmission, "extensions/KHR_materials_transmission/transmissionFactor", 1, 0},
    {kThickness, "extensions/KHR_materials_volume/thicknessFactor", 1, 0},
    {kAttenuationColor, "extensions/KHR_materials_volume/attenuationColor", 3, 1},
    {kAttenuationDistance, "extensions/KHR_materials_volume/attenuationDistance", 1, std::numeric_limits<float>::max()},
    {kBaseColor, "extensions/KHR_materials_pbrSpecularGlossiness/diffuseFactor", 4, 1},
    {kSpecularColor, "extensions/KHR_materials_pbrSpecularGlossiness/specularFactor", 3, 1},
    {kGlossiness, "extensions/KHR_materials_pbrSpecularGlossiness/glossinessFactor", 1, 1},
};

struct MapRow {
    PbrMaterial::MapKind kind;
    std::string_view path;
};

constexpr MapRow kMapRows[] = {
    {kBaseColorMap, "pbrMetallicRoughness/baseColorTexture"},
    {kMetallicRoughnessMap, "pbrMetallicRoughness/metallicRoughnessTexture"},
    {kNormalMap, "normalTexture"},
    {kOcclusionMap, "occlusionTexture"},
    {kEmissiveMap, "emissiveTexture"},
    {kSpecularMap, "extensions/KHR_materials_specular/specularTexture"},
    {kSpecularColorMap, "extensions/KHR_materials_specular/specularColorTexture"},
    {kSheenColorMap, "extensions/KHR_materials_sheen/sheenColorTexture"},
    {kSheenRoughnessMap, "extensions/KHR_materials_sheen/sheenRoughnessTexture"},
    {kClearcoatMap, "extensions/KHR_materials_clearcoat/clearcoatTexture"},
    {kClearcoatRoughnessMap, "extensions/KHR_materials_clearcoat/clearcoatRoughnessTexture"},
    {kClearcoatNormalMap, "extensions/KHR_materials_clearcoat/clearcoatNormalTexture"},
    {kTransmissionMap, "extensions/KHR_materials_transmission/transmissionTexture"},
    {kThicknessMap, "extensions/KHR_materials_volume/thicknessTexture"},
    {kBaseColorMap, "extensions/KHR_materials_pbrSpecularGlossiness/diffuseTexture"},
    {kSpecularColorMap, "extensions/KHR_materials_pbrSpecularGlossiness/specularGlossinessTexture"},
};

constexpr std::string_view kSpecularGlossiness = "extensions/KHR_materials_pbrSpecularGlossiness";

/// Beside specular and glossiness, metal and roughness are only a fallback for other readers.
bool applies(std::string_view path, const PbrMaterial& material) {
    if (!material.isSpecularGlossiness) return !path.starts_with(kSpecularGlossiness);
    return !path.starts_with("pbrMetallicRoughness") && !path.starts_with("extensions/KHR_materials_specular");
}

raster::Float4 factorOf(const Json& material, const FactorRow& row) {
    const Json& value = memberAt(material, row.path);
    raster::Float4 factor{};
    for (size_t i = 0; i < row.count; ++i)
        factor[i] = value.is_null() ? row.usual : (row.count == 1 ? value : value[i]).get<float>();
    return factor;
}

/// The numbers are OpenGL's.
raster::Sampler samplerOf(const Json& source) {
    using raster::Filter, raster::MipFilter, raster::Wrap;
    constexpr int kNearest = 9728, kLinear = 9729, kLinearMipmapNearest = 9985, kLinearMipmapLinear = 9987;
    constexpr int kRepeat = 10497, kClampToEdge = 33071;
    const auto filterOf = [](int filter) { return filter % 2 == kNearest % 2 ? Filter::Nearest : Filter::Linear; };
    const auto wrapOf = [&](std::string_view key) {
        const int mode = valueOr(source, key, kRepeat);
        return mode == kRepeat ? Wrap::Repeat : mode == kClampToEdge ? Wrap::Clamp : Wrap::Mirror;
    };
    const int minify = valueOr(source, "minFilter", kLinearMipmapLinear);
    return {.minify = filterOf(minify),
            .magnify = filterOf(valueOr(source, "magFilter", kLinear)),
            .mip = minify <= kLinear                ? MipFilter::None
                   : minify <= kLinearMipmapNearest ? MipFilter::Nearest
                                                    : MipFilter::Linear,
            .wrapU = wrapOf("wrapS"),
            .wrapV = wrapOf("wrapT")};
}

ModelMaterial withoutMaps(const Json& source) {
    ModelMaterial material{.doubleSided = valueOr(source, "doubleSided", false),
                           .unlit = !extension(source, "KHR_materials_unlit").is_null()};
    if (member(source, "alphaMode") == "MASK") material.alphaMode = ModelMaterial::AlphaMode::Mask;
    if (member(source, "alphaMode") == "BLEND") material.alphaMode = ModelMaterial::AlphaMode::Blend;
    PbrMaterial& pbr = material.pbr.emplace();
    pbr.isSpecularGlossiness = !memberAt(source, kSpecularGlossiness).is_null();
    for (const FactorRow& row : kFactorRows)
        if (applies(row.path, pbr)) pbr.factors[row.factor] = factorOf(source, row);
    return material;
}

size_t variantNamed(const Document& document, const std::string& wanted) {
    std::vector<std::string> others;
    for (const Json& variant : memberAt(document["extensions"], "KHR_materials_variants/variants")) {
        if (nameOf(variant) == wanted) return others.size();
        others.push_back(quote(nameOf(variant)));
    }
    document.fail(fmt::format("there is no variant {}; it has {}", quote(wanted),
                              others.empty() ? "none" : fmt::format("{}", fmt::join(others, ", "))));
}

}  // namespace

Json materialShape() {
    Json shape = R"({"name": "text", "alphaMode": ["OPAQUE", "MASK", "BLEND"], "doubleSided": "flag",
                     "extensions": {"KHR_materials_unlit": {}}})"_json;
    const Json map = R"({"index!": "whole", "texCoord": "whole", "extensions": {
        "KHR_texture_transform": {"offset": 2, "rotation": "number", "scale": 2, "texCoord": "whole"}}})"_json;
    const auto at = [&](std::string_view path) -> Json& { return shape[Json::json_pointer(fmt::format("/{}", path))]; };
    for (const MapRow& row : kMapRows) at(row.path) = map;
    for (const FactorRow& row : kFactorRows) at(row.path) = row.count == 1 ? Json("number") : Json(row.count);
    return shape;
}

Materials::Materials(const Document& document, Buffers& buffers, Model& model, const std::string& variant)
    : _document(document), _buffers(buffers), _model(model) {
    if (!variant.empty()) _variant = variantNamed(document, variant);
}

const Json& Materials::materialReferenceOf(const Json& primitive) const {
    for (const Json& mapping : member(extension(primitive, "KHR_materials_variants"), "mappings")) {
        for (const Json& variant : mapping["variants"])
            if (_variant == variant.get<size_t>()) return mapping["material"];
    }
    return member(primitive, "material");
}

const std::string& Materials::keyOf(const Json& primitive) { return convertOnce(primitive).key; }

const Materials::Converted& Materials::convertOnce(const Json& primitive) {
    const Json& reference = materialReferenceOf(primitive);
    std::optional<size_t> index;
    if (!reference.is_null()) index = _document.index(reference, _document["materials"].size(), "material");
    const auto [entry, isNew] = _converted.try_emplace(index);
    auto& [key, uvSets] = entry->second;
    if (!isNew) return entry->second;

    const Json& source = index ? _document["materials"][*index] : reference;
    key = !index ? "default" : nameOf(source).empty() ? fmt::format("material {}", *index) : nameOf(source);
    while (_model.materials.contains(key)) key += fmt::format(" ({})", index ? std::to_string(*index) : "-1");
    PbrMaterial& pbr = (_model.materials[key] = withoutMaps(source)).pbr.value();
    for (const MapRow& row : kMapRows) {
        const Json& info = memberAt(source, row.path);
        if (info.is_null() || !applies(row.path, pbr)) continue;
        readMap(info, pbr.maps[row.kind]);
        uvSets.push_back(pbr.maps[row.kind].uvSet);
    }
    return entry->second;
}

void Materials::readMap(const Json& info, PbrMaterial::Map& map) {
    const Json& texture = _document.item(_document["textures"], info["index"], "texture");
    const Json& webp = member(extension(texture, "EXT_texture_webp"), "source");
    const Json& image = webp.is_null() ? member(texture, "source") : webp;
    if (image.is_null())
        _document.fail(texture, fmt::format("texture {} has no image in a supported format", info["index"].dump()));
    _images.push_back(_buffers.image(image));
    _imageUsers.push_back(&map);

    const Json& transform = extension(info, "KHR_texture_transform");
    const auto set = valueOr(transform, "texCoord", valueOr<size_t>(info, "texCoord", 0));
    if (set >= kMaxUvSets)
        _document.fail(info, fmt::format("coordinate set {} is used, and only {} are read", set, kMaxUvSets));
    const Json& sampler = member(texture, "sampler");
    map = {
        .sampler = samplerOf(sampler.is_null() ? sampler : _document.item(_document["samplers"], sampler, "sampler")),
        .uvSet = static_cast<uint8_t>(set),
        .scale = valueOr(transform, "scale", map.scale),
        .offset = valueOr(transform, "offset", map.offset),
        .rotation = valueOr(transform, "rotation", map.rotation)};
}

void Materials::decodeImages() {
    const auto textures = decodeModelImages(_images, _document.path());
    for (size_t i = 0; i < textures.size(); ++i) _imageUsers[i]->image = textures[i];
}

std::optional<PropertySetter> Materials::setterOf(size_t material, std::string_view path) const {
    const auto converted = _converted.find(material);
    if (converted == _converted.end()) return PropertySetter();
    const auto setter = [key = converted->second.key](auto set) -> PropertySetter {
        return [=](Model& model, const raster::Float4& value) { set(model.materials.at(key).pbr.value(), value); };
    };

    for (const FactorRow& row : kFactorRows) {
        if (path == row.path)
            return setter([factor = row.factor](PbrMaterial& to, const auto& value) { to.factors[factor] = value; });
    }
    for (const MapRow& row : kMapRows) {
        const auto names = [&](std::string_view key) {
            return path == fmt::format("{}/extensions/KHR_texture_transform/{}", row.path, key);
        };
        const size_t kind = row.kind;
        if (names("offset"))
            return setter([=](PbrMaterial& to, const auto& value) { to.maps[kind].offset = {value[0], value[1]}; });
        if (names("scale"))
            return setter([=](PbrMaterial& to, const auto& value) { to.maps[kind].scale = {value[0], value[1]}; });
        if (names("rotation"))
            return setter([=](PbrMaterial& to, const auto& value) { to.maps[kind].rotation = value[0]; });
    }
    return std::nullopt;
}

}  // namespace dailies::formats::gltf
