// The attributes of a script's `texture_unit` block.
#include <algorithm>
#include <cmath>

#include "dailies/formats/ogre/internal/material_translation.h"
#include "dailies/formats/ogre/internal/script_arguments.h"
#include "dailies/math/scalar.h"

namespace dailies::formats {
namespace {

using CombineOperation = raster::Combine::Operation;
using CombineSource = raster::Combine::Source;
using WaveTarget = TextureWave::Target;

constexpr int kMaxTextureFrames = 1024;

/// An operation, with the source that it takes first or mixes by.
struct LayerOperation {
    CombineOperation operation;
    CombineSource weight = CombineSource::Texture;
    bool takesSecond = false;
};

constexpr ScriptWord<LayerOperation> kLayerOperationWords[]{
    {"source1", {CombineOperation::First}},
    {"source2", {.operation = CombineOperation::First, .takesSecond = true}},
    {"modulate", {CombineOperation::Multiply}},
    {"modulate_x2", {CombineOperation::MultiplyBy2}},
    {"modulate_x4", {CombineOperation::MultiplyBy4}},
    {"add", {CombineOperation::Add}},
    {"add_signed", {CombineOperation::AddSigned}},
    {"add_smooth", {CombineOperation::AddSmooth}},
    {"subtract", {CombineOperation::Subtract}},
    {"blend_diffuse_alpha", {CombineOperation::Mix, CombineSource::Primary}},
    {"blend_texture_alpha", {CombineOperation::Mix, CombineSource::Texture}},
    {"blend_current_alpha", {CombineOperation::Mix, CombineSource::Previous}},
    {"blend_manual", {CombineOperation::Mix, CombineSource::Constant}},
    {"dotproduct", {CombineOperation::Dot}},
};
// OpenGL's combiners cannot read the specular colour, so OGRE gives them the diffuse one.
constexpr ScriptWord<CombineSource> kLayerSourceWords[]{
    {"src_current", CombineSource::Previous}, {"src_texture", CombineSource::Texture},
    {"src_diffuse", CombineSource::Primary},  {"src_specular", CombineSource::Primary},
    {"src_manual", CombineSource::Constant},
};
constexpr ScriptWord<LayerBlend> kLayerBlendWords[]{{"replace", LayerBlend::Replace},
                                                    {"add", LayerBlend::Add},
                                                    {"modulate", LayerBlend::Modulate},
                                                    {"alpha_blend", LayerBlend::AlphaBlend}};
constexpr ScriptWord<raster::Wrap> kAddressWords[]{{"wrap", raster::Wrap::Repeat},
                                                   {"clamp", raster::Wrap::Clamp},
                                                   {"mirror", raster::Wrap::Mirror},
                                                   {"border", raster::Wrap::Border}};
constexpr ScriptWord<TextureFiltering> kFilteringWords[]{{"none", TextureFiltering::None},
                                                         {"bilinear", TextureFiltering::Bilinear},
                                                         {"trilinear", TextureFiltering::Trilinear},
                                                         {"anisotropic", TextureFiltering::Trilinear}};
constexpr ScriptWord<raster::Filter> kFilterWords[]{{"none", raster::Filter::Nearest},
                                                    {"point", raster::Filter::Nearest},
                                                    {"linear", raster::Filter::Linear},
                                                    {"anisotropic", raster::Filter::Linear}};
constexpr ScriptWord<raster::MipFilter> kMipFilterWords[]{{"none", raster::MipFilter::None},
                                                          {"point", raster::MipFilter::Nearest},
                                                          {"linear", raster::MipFilter::Linear},
                                                          {"anisotropic", raster::MipFilter::Linear}};
constexpr ScriptWord<WaveTarget> kWaveTargetWords[]{{"scroll_x", WaveTarget::ScrollU},
                                                    {"scroll_y", WaveTarget::ScrollV},
                                                    {"scale_x", WaveTarget::ScaleU},
                                                    {"scale_y", WaveTarget::ScaleV},
                                                    {"rotate", WaveTarget::Rotate}};
constexpr ScriptWord<TextureWave::Shape> kWaveShapeWords[]{{"sine", TextureWave::Shape::Sine},
                                                           {"triangle", TextureWave::Shape::Triangle},
                                                           {"square", TextureWave::Shape::Square},
                                                           {"sawtooth", TextureWave::Shape::Sawtooth},
                                                           {"inverse_sawtooth", TextureWave::Shape::InverseSawtooth}};

void readTextureName(ScriptArguments& in, TextureUnitData& unit) {
    unit.frames = {in.word()};
    unit.location = in.location();
    while (in.remaining() > 0) {
        if (in.atNumber()) {
            unit.mipmaps = in.number() != 0;
            continue;
        }
        const std::string& option = in.word();
        const bool isColourFormat = option.starts_with("PF_") && option.find('R') != std::string::npos;
        if (option != "1d" && option != "2d" && option != "unlimited" && !isColourFormat) in.unsupported();
    }
}

/// Either `name count duration`, which means name_0, name_1 and so on, or `names... duration`.
void readTextureFrames(ScriptArguments& in, TextureUnitData& unit) {
    const std::string& first = in.word();
    unit.location = in.location();
    unit.frames.clear();
    if (in.remaining() == 2 && in.atNumber()) {
        const size_t dot = std::min(first.rfind('.'), first.size());
        const int count = in.integer(1, kMaxTextureFrames);
        for (int i = 0; i < count; ++i) {
            unit.frames.push_back(fmt::format("{}_{}{}", first.substr(0, dot), i, first.substr(dot)));
        }
    } else {
        unit.frames.push_back(first);
        while (in.remaining() > 1) unit.frames.push_back(in.word());
    }
    unit.duration = in.number();
}

void readFiltering(ScriptArguments& in, TextureUnitData& unit) {
    if (in.remaining() < 3) {
        unit.setFiltering(in.choice(kFilteringWords));
        return;
    }
    unit.stage.sampler.minify = in.choice(kFilterWords);
    unit.stage.sampler.magnify = in.choice(kFilterWords);
    unit.stage.sampler.mip = in.choice(kMipFilterWords);
}

void readAddressMode(ScriptArguments& in, TextureUnitData& unit) {
    raster::Sampler& sampler = unit.stage.sampler;
    sampler.wrapU = in.choice(kAddressWords);
    sampler.wrapV = in.remaining() > 0 ? in.choice(kAddressWords) : sampler.wrapU;
    in.accept(kAddressWords);  // For the third axis of a volume.
}

void readBorderColour(ScriptArguments& in, TextureUnitData& unit) {
    const auto channel = [&] { return static_cast<uint8_t>(std::lround(std::clamp(in.number(), 0.0F, 1.0F) * 255)); };
    unit.stage.sampler.border = {channel(), channel(), channel(), in.remaining() > 0 ? channel() : uint8_t{255}};
}

/// `readConstant` takes the value of a manual source. As in OpenGL, two such sources share the later value.
template <class ReadConstant>
raster::Combine readCombine(ScriptArguments& in, ReadConstant readConstant) {
    const LayerOperation layer = in.choice(kLayerOperationWords);
    raster::Combine combine{layer.operation, in.choice(kLayerSourceWords), in.choice(kLayerSourceWords), layer.weight};
    if (layer.weight == CombineSource::Constant) combine.constant[3] = in.number();
    if (combine.first == CombineSource::Constant) readConstant(combine);
    if (combine.second == CombineSource::Constant) readConstant(combine);
    if (layer.takesSecond) combine.first = combine.second;
    return combine;
}

void readColourOperationEx(ScriptArguments& in, TextureUnitData& unit) {
    unit.stage.color = readCombine(in, [&](raster::Combine& combine) {
        std::ranges::copy(in.colour(), combine.constant.begin());
        if (in.remaining() % 3 != 0) in.number();  // An alpha, which a colour operation does not use.
    });
}

void readAlphaOperationEx(ScriptArguments& in, TextureUnitData& unit) {
    unit.stage.alpha = readCombine(in, [&](raster::Combine& combine) { combine.constant[3] = in.number(); });
}

void readEnvironmentMap(ScriptArguments& in, TextureUnitData& unit) {
    using Coordinates = raster::TextureUnit::Coordinates;
    const bool spherical = in.accept("spherical");
    if (!spherical && !in.accept("off")) in.unsupported();
    unit.stage.coordinates = spherical ? Coordinates::SphereMap : Coordinates::FromVertex;
}

void readTextureMatrix(ScriptArguments& in, TextureUnitData& unit) {
    raster::Matrix rows{};
    for (float& element : rows) element = in.number();
    unit.stage.transform = {rows[0], rows[1], rows[3], rows[4], rows[5], rows[7]};
}

constexpr AttributeReader<TextureUnitData> kTextureUnitAttributes[]{
    {"texture", readTextureName},
    {"anim_texture", readTextureFrames},
    {"tex_coord_set", [](auto& in, auto& unit) { unit.stage.uvSet = in.integer(0, 7); }},
    {"tex_address_mode", readAddressMode},
    {"tex_border_colour", readBorderColour},
    {"filtering", readFiltering},
    {"colour_op", [](auto& in, auto& unit) { unit.setColourOperation(in.choice(kLayerBlendWords)); }},
    {"colour_op_ex", readColourOperationEx},
    {"alpha_op_ex", readAlphaOperationEx},
    {"env_map", readEnvironmentMap},
    {"scroll",
     [](auto& in, auto& unit) {
         unit.scroll = {in.number(), in.number()};
     }},
    {"scale",
     [](auto& in, auto& unit) {
         unit.scale = {in.number(), in.number()};
     }},
    {"rotate", [](auto& in, auto& unit) { unit.rotation = MATH_DEG_TO_RAD(in.number()); }},
    {"transform", readTextureMatrix},
    {"scroll_anim",
     [](auto& in, auto& unit) {
         unit.setSteadyMotion(WaveTarget::ScrollU, in.number());
         unit.setSteadyMotion(WaveTarget::ScrollV, in.number());
     }},
    {"rotate_anim", [](auto& in, auto& unit) { unit.setSteadyMotion(WaveTarget::Rotate, in.number()); }},
    {"wave_xform",
     [](auto& in, auto& unit) {
         unit.setWave({in.choice(kWaveTargetWords), in.choice(kWaveShapeWords), in.number(), in.number(), in.number(),
                       in.number()});
     }},
    {"content_type",
     [](auto& in, auto&) {
         if (!in.accept("named")) in.unsupported();
     }},
    {"mipmap_bias",
     [](auto& in, auto&) {
         if (in.number() != 0) in.unsupported();
     }},
    {"cubic_texture", [](auto& in, auto&) { in.unsupported(); }},
    {"sampler_ref", [](auto& in, auto&) { in.unsupported(); }},
};

constexpr std::string_view kHarmlessTextureUnitAttributes[]{
    "binding_type", "colour_op_multipass_fallback", "compare_func", "compare_test", "max_anisotropy", "texture_alias",
};

}  // namespace

void applyTextureUnitAttribute(const ScriptNode& attribute, TextureUnitData& unit) {
    applyAttribute<TextureUnitData>(attribute, unit, kTextureUnitAttributes, kHarmlessTextureUnitAttributes);
}

}  // namespace dailies::formats
