#include "dailies/base/internal/text.h"
#include "dailies/formats/model/internal/gltf.h"
#include "dailies/formats/model/internal/readers.h"
#include "dailies/math/functions.h"

namespace dailies::formats::gltf {
namespace {

std::vector<double> numbers(const tinygltf::Value* array) {
    std::vector<double> values;
    for (size_t i = 0; array && i < array->ArrayLen(); ++i)
        values.push_back(numberOr(&array->Get(static_cast<int>(i)), 0));
    return values;
}

raster::Wrap wrapOf(int mode) {
    if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) return raster::Wrap::Clamp;
    return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? raster::Wrap::Mirror : raster::Wrap::Repeat;
}

raster::Sampler samplerOf(const tinygltf::Sampler& source) {
    using raster::Filter, raster::MipFilter;
    const auto minifying = [&]() -> std::pair<Filter, MipFilter> {
        switch (source.minFilter) {
            case TINYGLTF_TEXTURE_FILTER_NEAREST: return {Filter::Nearest, MipFilter::None};
            case TINYGLTF_TEXTURE_FILTER_LINEAR: return {Filter::Linear, MipFilter::None};
            case TINYGLTF_TEXTURE_FILTER_NEAREST_MIPMAP_NEAREST: return {Filter::Nearest, MipFilter::Nearest};
            case TINYGLTF_TEXTURE_FILTER_LINEAR_MIPMAP_NEAREST: return {Filter::Linear, MipFilter::Nearest};
            case TINYGLTF_TEXTURE_FILTER_NEAREST_MIPMAP_LINEAR: return {Filter::Nearest, MipFilter::Linear};
            default: return {Filter::Linear, MipFilter::Linear};
        }
    }();
    return {.minify = minifying.first,
            .magnify = source.magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST ? Filter::Nearest : Filter::Linear,
            .mip = minifying.second,
            .wrapU = wrapOf(source.wrapS),
            .wrapV = wrapOf(source.wrapT)};
}

/// KHR_texture_transform: scale, rotate, then offset.
std::array<float, 6> uvTransformOf(const tinygltf::Value* transform) {
    const auto offset = floatsOr<2>(numbers(member(transform, "offset")), {0, 0});
    const auto scale = floatsOr<2>(numbers(member(transform, "scale")), {1, 1});
    const auto [sin, cos] = math::sinCos(static_cast<float>(numberOr(member(transform, "rotation"), 0)));
    return {cos * scale[0], sin * scale[1], offset[0], -sin * scale[0], cos * scale[1], offset[1]};
}

raster::Float3 emissionOf(const tinygltf::Material& source) {
    // The factor is then only a multiplier, usually white, for a picture that is mostly black.
    if (source.emissiveTexture.index >= 0) return {};
    const auto strength = static_cast<float>(
        numberOr(member(extension(source.extensions, "KHR_materials_emissive_strength"), "emissiveStrength"), 1));
    const auto factor = floatsOr<3>(source.emissiveFactor, {});
    const raster::Float4 color = toDisplayColor({factor[0] * strength, factor[1] * strength, factor[2] * strength, 1});
    return {color[0], color[1], color[2]};
}

}  // namespace

raster::Float4 toDisplayColor(raster::Float4 linear) {
    for (float& value : std::span(linear).first<3>())
        value = value >= 1           ? 1
                : value > 0.0031308F ? 1.055F * math::pow(value, 1 / 2.4F) - 0.055F
                                     : std::max(12.92F * value, 0.0F);
    return linear;
}

const std::string& Materials::nameOf(int index) {
    if (const auto known = _names.find(index); known != _names.end()) return known->second;
    const tinygltf::Material* source = index < 0 ? nullptr : &_document.at(_document->materials, index, "material");
    std::string name = !source ? "default" : source->name.empty() ? fmt::format("material {}", index) : source->name;
    while (_model.materials.contains(name)) name += fmt::format(" ({})", index);
    _model.materials[name] = source ? convert(*source) : ModelMaterial{};
    return _names[index] = std::move(name);
}

ModelMaterial Materials::convert(const tinygltf::Material& source) {
    ModelMaterial material;
    if (const auto* older = extension(source.extensions, "KHR_materials_pbrSpecularGlossiness")) {
        const auto* info = member(older, "diffuseTexture");
        material.baseColor = floatsOr(numbers(member(older, "diffuseFactor")), material.baseColor);
        material.texture = texture(static_cast<int>(numberOr(member(info, "index"), -1)),
                                   static_cast<int>(numberOr(member(info, "texCoord"), 0)),
                                   member(member(info, "extensions"), "KHR_texture_transform"));
    } else {
        const tinygltf::TextureInfo& info = source.pbrMetallicRoughness.baseColorTexture;
        material.baseColor = floatsOr(source.pbrMetallicRoughness.baseColorFactor, material.baseColor);
        material.texture = texture(info.index, info.texCoord, extension(info.extensions, "KHR_texture_transform"));
    }
    material.baseColor = toDisplayColor(material.baseColor);
    material.emissive = emissionOf(source);
    if (source.alphaMode == "MASK") material.alphaMode = ModelMaterial::AlphaMode::Mask;
    if (source.alphaMode == "BLEND") material.alphaMode = ModelMaterial::AlphaMode::Blend;
    material.alphaCutoff = static_cast<float>(source.alphaCutoff);
    material.doubleSided = source.doubleSided;
    material.unlit = source.extensions.contains("KHR_materials_unlit");
    return material;
}

std::optional<ModelTexture> Materials::texture(int index, int uvSet, const tinygltf::Value* transform) {
    if (index < 0) return std::nullopt;
    const tinygltf::Texture& source = _document.at(_document->textures, index, "texture");
    const auto imageIndex =
        static_cast<int>(numberOr(member(extension(source.extensions, "EXT_texture_webp"), "source"), source.source));
    if (imageIndex < 0) _document.fail(fmt::format("texture {} has no image in a supported format", index));
    const double set = numberOr(member(transform, "texCoord"), uvSet);
    if (set < 0 || set >= kMaxUvSets)
        _document.fail(fmt::format("coordinate set {} is used, and only {} are read", set, kMaxUvSets));
    return ModelTexture{
        .image = image(imageIndex),
        .sampler = samplerOf(source.sampler < 0 ? tinygltf::Sampler()
                                                : _document.at(_document->samplers, source.sampler, "sampler")),
        .uvSet = static_cast<uint8_t>(set),
        .transform = uvTransformOf(transform)};
}

std::shared_ptr<const raster::Texture> Materials::image(int index) {
    const auto [name, bytes] = _document.image(index);
    auto& decoded = _images[{bytes.data(), bytes.size()}];
    if (!decoded) decoded = decodeModelImage(bytes, name);
    return decoded;
}

}  // namespace dailies::formats::gltf
