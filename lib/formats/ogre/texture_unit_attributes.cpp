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
constexpr ScriptWord<EnvironmentMap> kEnvironmentMapWords[]{{"off", EnvironmentMap::Off},
                                                            {"spherical", EnvironmentMap::Spherical},
                                                            {"planar", EnvironmentMap::Planar},
                                                            {"cubic_reflection", EnvironmentMap::Reflection},
                                                            {"cubic_normal", EnvironmentMap::Normal}};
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

/// What a pixel format such as PF_A8R8G8B8 keeps of an image.
TextureReading::Channels channelsOfFormat(std::string_view format) {
    using Channels = TextureReading::Channels;
    format.remove_prefix(std::string_view("PF_").size());
    if (format == "A8" || format == "BYTE_A") return Channels::Alpha;
    if (format == "L8" || format == "L16" || format == "BYTE_L") return Channels::Luminance;
    return format == "R8G8B8" || format == "B8G8R8" || format == "R5G6B5" || format.starts_with("X8") ? Channels::Opaque
                                                                                                      : Channels::All;
}

void readTextureName(ScriptArguments& in, TextureUnitData& unit) {
    constexpr int kWholeChain = 12;  // Of mip levels, for a texture of 4096 texels.
    unit.frames = {in.word()};
    unit.location = in.location();
    unit.reading = {};
    while (in.remaining() > 0) {
        if (in.accept("1d") || in.accept("2d") || in.accept("unlimited")) continue;
        if (in.peek() == "3d" || in.peek() == "2darray") in.unsupported();
        if (in.atNumber()) {
            const float levels = in.number();
            unit.mipmaps = levels != 0;
            if (levels > 0 && levels < kWholeChain) in.leaveOut("with a number of mip levels");
        } else if (in.accept("cubic")) {
            unit.reading.isCube = true;
        } else if (in.accept("alpha")) {
            unit.reading.channels = TextureReading::Channels::AlphaIfGrey;
        } else if (in.accept("gamma")) {
            unit.reading.decodesSrgb = true;
        } else if (in.peek().starts_with("PF_")) {
            unit.reading.channels = channelsOfFormat(in.word());
        } else {
            in.expected("a type, a number of mip levels, a pixel format, alpha or gamma after its name");
        }
    }
}

/// One name, or those of the front, back, left, right, top and bottom, and then a word that OGRE 1.12 ignores.
void readCubeNames(ScriptArguments& in, TextureUnitData& unit) {
    constexpr size_t kLongForm = 7;
    unit.location = in.location();
    unit.reading = {.isCube = true};
    if (in.remaining() == kLongForm) {
        const std::array names{in.word(), in.word(), in.word(), in.word(), in.word(), in.word()};
        unit.reading.faces = {names[3], names[2], names[4], names[5], names[0], names[1]};
        unit.frames = {names[0]};
    } else {
        unit.frames = {in.word()};
    }
    if (in.remaining() != 1) in.expected("one name or six, and then combinedUVW or separateUV");
    in.word();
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
    if (in.peek() == "anisotropic") in.leaveOut("anisotropic");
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
    in.skipRest();  // The third axis is for volumes.
}

void readBorderColour(ScriptArguments& in, TextureUnitData& unit) {
    const auto channel = [&] { return static_cast<uint8_t>(std::lround(std::clamp(in.number(), 0.0F, 1.0F) * 255)); };
    unit.stage.sampler.border = {channel(), channel(), channel(), in.remaining() > 0 ? channel() : uint8_t{255}};
    in.skipRest();
}

/// `readConstant` takes the value of a manual source. As in OpenGL, two such sources share the later value.
template <class ReadConstant>
raster::Combine readCombine(ScriptArguments& in, ReadConstant readConstant) {
    if (in.peek() == "blend_diffuse_colour") in.unsupported();
    const LayerOperation layer = in.choice(kLayerOperationWords);
    raster::Combine combine{layer.operation, in.choice(kLayerSourceWords), in.choice(kLayerSourceWords), layer.weight};
    if (layer.weight == CombineSource::Constant) combine.constant[3] = in.number();
    if (combine.first == CombineSource::Constant) readConstant(combine);
    if (combine.second == CombineSource::Constant) readConstant(combine);
    if (layer.takesSecond) combine.first = combine.second;
    in.skipRest();
    return combine;
}

void readColourOperationEx(ScriptArguments& in, TextureUnitData& unit) {
    unit.stage.color = readCombine(in, [&](raster::Combine& combine) {
        std::ranges::copy(in.colour(), combine.constant.begin());
        if (in.remaining() % 3 != 0 && in.atNumber()) in.number();  // An alpha, which a colour operation does not use.
    });
}

void readAlphaOperationEx(ScriptArguments& in, TextureUnitData& unit) {
    unit.stage.alpha = readCombine(in, [&](raster::Combine& combine) { combine.constant[3] = in.number(); });
}

void readTextureMatrix(ScriptArguments& in, TextureUnitData& unit) {
    raster::Matrix rows{};
    for (float& element : rows) element = in.number();
    unit.stage.transform = {rows[0], rows[1], rows[3], rows[4], rows[5], rows[7]};
}

void readContentType(ScriptArguments& in, TextureUnitData& /*unit*/) {
    // Without an image the unit reads white, which to a shader is no shadow.
    if (in.accept("shadow")) return in.leaveOut("shadow");
    if (!in.accept("named")) in.unsupported();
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
    {"env_map", [](auto& in, auto& unit) { unit.environmentMap = in.choice(kEnvironmentMapWords); }},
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
    {"content_type", readContentType},
    {"cubic_texture", readCubeNames},
    {"texture_alias", [](auto& in, auto&) { in.skipRest(); }},  // The material looks it up.
};

constexpr IdleAttribute kIdleTextureUnitAttributes[]{
    {"binding_type", "fragment", false},
    {"colour_op_multipass_fallback", "", false},
    {"comp_func", "greater_equal"},
    {"compare_func", "greater_equal"},
    {"compare_test", "off"},
    {"max_anisotropy", "1"},
    {"mipmap_bias", "0"},
};

}  // namespace

void applyTextureUnitAttribute(const ScriptNode& attribute, TextureUnitData& unit, ScriptNotes& notes) {
    applyAttribute<TextureUnitData>(attribute, unit, kTextureUnitAttributes, kIdleTextureUnitAttributes, notes);
}

}  // namespace dailies::formats
