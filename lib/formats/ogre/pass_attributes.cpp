// The attributes of a script's `pass` block.
#include "dailies/formats/ogre/internal/material_translation.h"
#include "dailies/formats/ogre/internal/script_arguments.h"

namespace dailies::formats {
namespace {

constexpr int kMaxPassCount = 1024;  // Of lights or iterations.

constexpr ScriptWord<raster::Compare> kCompareWords[]{
    {"always_fail", raster::Compare::Never},
    {"always_pass", raster::Compare::Always},
    {"less", raster::Compare::Less},
    {"less_equal", raster::Compare::LessEqual},
    {"equal", raster::Compare::Equal},
    {"not_equal", raster::Compare::NotEqual},
    {"greater_equal", raster::Compare::GreaterEqual},
    {"greater", raster::Compare::Greater},
};
constexpr ScriptWord<SceneBlend> kSceneBlendWords[]{
    {"replace", SceneBlend::Replace},        {"add", SceneBlend::Add},
    {"modulate", SceneBlend::Modulate},      {"colour_blend", SceneBlend::ColourBlend},
    {"alpha_blend", SceneBlend::AlphaBlend},
};
constexpr ScriptWord<raster::BlendFactor> kBlendFactorWords[]{
    {"one", raster::BlendFactor::One},
    {"zero", raster::BlendFactor::Zero},
    {"dest_colour", raster::BlendFactor::DestColor},
    {"src_colour", raster::BlendFactor::SourceColor},
    {"one_minus_dest_colour", raster::BlendFactor::OneMinusDestColor},
    {"one_minus_src_colour", raster::BlendFactor::OneMinusSourceColor},
    {"dest_alpha", raster::BlendFactor::DestAlpha},
    {"src_alpha", raster::BlendFactor::SourceAlpha},
    {"one_minus_dest_alpha", raster::BlendFactor::OneMinusDestAlpha},
    {"one_minus_src_alpha", raster::BlendFactor::OneMinusSourceAlpha},
};
constexpr ScriptWord<raster::BlendEquation> kBlendEquationWords[]{
    {"add", raster::BlendEquation::Add},
    {"subtract", raster::BlendEquation::Subtract},
    {"reverse_subtract", raster::BlendEquation::ReverseSubtract},
    {"min", raster::BlendEquation::Min},
    {"max", raster::BlendEquation::Max},
};
constexpr ScriptWord<raster::Cull> kCullWords[]{{"clockwise", raster::Cull::Clockwise},
                                                {"anticlockwise", raster::Cull::Anticlockwise},
                                                {"none", raster::Cull::None}};
constexpr ScriptWord<raster::PolygonMode> kPolygonModeWords[]{{"solid", raster::PolygonMode::Fill},
                                                              {"wireframe", raster::PolygonMode::Edges},
                                                              {"points", raster::PolygonMode::Corners}};
constexpr ScriptWord<bool> kFlatShadingWords[]{{"flat", true}, {"gouraud", false}, {"phong", false}};
constexpr ScriptWord<raster::Fog::Mode> kFogModeWords[]{{"linear", raster::Fog::Mode::Linear},
                                                        {"exp", raster::Fog::Mode::Exponential},
                                                        {"exp2", raster::Fog::Mode::ExponentialSquared}};
constexpr ScriptWord<raster::Light::Kind> kLightKindWords[]{{"point", raster::Light::Kind::Point},
                                                            {"directional", raster::Light::Kind::Directional},
                                                            {"spot", raster::Light::Kind::Spot}};

bool acceptVertexColour(ScriptArguments& in, bool& tracked) {
    if (!in.accept("vertexcolour")) return false;
    return tracked = true;
}

void readSurfaceColour(ScriptArguments& in, raster::Float3& colour, float& alpha, bool& tracked) {
    if (acceptVertexColour(in, tracked)) return in.skipRest();
    colour = in.colour();
    alpha = in.remaining() > 0 ? in.number() : 1;
}

void readAmbient(ScriptArguments& in, PassData& pass) {
    readSurfaceColour(in, pass.ambient, pass.ambientAlpha, pass.tracking.ambient);
}

void readDiffuse(ScriptArguments& in, PassData& pass) {
    if (acceptVertexColour(in, pass.tracking.diffuse)) return in.skipRest();
    pass.diffuse = {in.number(), in.number(), in.number(), in.remaining() > 0 ? in.number() : 1};
}

void readSpecular(ScriptArguments& in, PassData& pass) {
    if (!acceptVertexColour(in, pass.tracking.specular)) {
        pass.specular = in.colour();
        if (in.remaining() == 0) in.reject();
    }
    pass.specularAlpha = in.remaining() > 1 ? in.number() : 1;
    if (in.remaining() > 0) pass.shininess = in.number();
}

void readEmissive(ScriptArguments& in, PassData& pass) {
    readSurfaceColour(in, pass.emissive, pass.emissiveAlpha, pass.tracking.emissive);
}

void readDepthBias(ScriptArguments& in, PassData& pass) {
    pass.depthBias = in.number();
    if (in.remaining() > 1) return in.reject();
    // OGRE passes over a slope that is no number, such as the "[2]" of those who copied its manual's brackets.
    pass.depthBiasSlope = in.atNumber() ? in.number() : 0;
    in.skipRest();
}

/// Reads a named blend or two factors.
void readBlendFactors(ScriptArguments& in, raster::BlendRule& rule) {
    if (const std::optional<SceneBlend> type = in.accept(kSceneBlendWords)) {
        const raster::BlendRule named = blendRuleOf(*type);
        rule = {named.source, named.dest, rule.equation};
    } else {
        rule = {in.choice(kBlendFactorWords), in.choice(kBlendFactorWords), rule.equation};
    }
}

void readSceneBlend(ScriptArguments& in, PassData& pass) {
    ScriptArguments again = in;
    readBlendFactors(in, pass.blend.color);
    readBlendFactors(again, pass.blend.alpha);
}

void readSorting(ScriptArguments& in, PassData& pass) {
    if (in.accept("force")) {
        pass.sorting = TransparentSorting::Force;
    } else {
        pass.sorting = in.flag() ? TransparentSorting::On : TransparentSorting::Off;
    }
}

void readAlphaRejection(ScriptArguments& in, PassData& pass) {
    pass.alphaRejection.test = in.choice(kCompareWords);
    // OGRE keeps the lowest byte.
    if (in.remaining() > 0) pass.alphaRejection.reference = static_cast<float>(in.integer(-65535, 65535) & 255) / 255;
}

void readColourWrite(ScriptArguments& in, PassData& pass) {
    const bool red = in.flag();
    pass.colourWrite = in.remaining() == 0 ? raster::ColorMask{red, red, red, red}
                                           : raster::ColorMask{red, in.flag(), in.flag(), in.flag()};
}

void readFogOverride(ScriptArguments& in, PassData& pass) {
    pass.fogOverride = in.flag();
    pass.fog.reset();
    const bool isOff = in.remaining() == 0 || in.accept("none");
    if (isOff && (in.remaining() < 3 || !in.atNumber())) return in.skipRest();
    raster::Fog fog = PassData().idleFog;
    if (!isOff) fog.mode = in.choice(kFogModeWords);
    if (in.remaining() > 0) fog.color = in.colour();
    for (float* value : {&fog.density, &fog.start, &fog.end}) {
        if (in.remaining() > 0) *value = in.number();
    }
    if (isOff) {
        pass.idleFog = fog;
    } else {
        pass.fog = fog;
    }
}

void readIteration(ScriptArguments& in, PassData& pass) {
    pass.iterations = 1;
    pass.lightsPerIteration = 0;
    if (in.accept("once")) return in.skipRest();
    if (in.accept("once_per_light")) {
        pass.lightsPerIteration = 1;
    } else {
        pass.iterations = in.integer(1, kMaxPassCount);
        if (in.accept("per_light")) pass.lightsPerIteration = 1;
        if (in.accept("per_n_lights")) pass.lightsPerIteration = in.integer(1, kMaxPassCount);
    }
    pass.onlyLightKind = in.accept(kLightKindWords);
}

constexpr AttributeReader<PassData> kPassAttributes[]{
    {"lighting", [](auto& in, auto& pass) { pass.lighting = in.flag(); }},
    {"ambient", readAmbient},
    {"diffuse", readDiffuse},
    {"specular", readSpecular},
    {"emissive", readEmissive},
    {"self_illumination", readEmissive},
    {"shading", [](auto& in, auto& pass) { pass.flatShading = in.choice(kFlatShadingWords); }},
    {"max_lights", [](auto& in, auto& pass) { pass.maxLights = in.integer(0, kMaxPassCount); }},
    {"start_light", [](auto& in, auto& pass) { pass.startLight = in.integer(0, kMaxPassCount); }},
    {"iteration", readIteration},
    {"scene_blend", readSceneBlend},
    {"separate_scene_blend",
     [](auto& in, auto& pass) {
         readBlendFactors(in, pass.blend.color);
         readBlendFactors(in, pass.blend.alpha);
     }},
    {"scene_blend_op",
     [](auto& in, auto& pass) {
         pass.blend.color.equation = pass.blend.alpha.equation = in.choice(kBlendEquationWords);
     }},
    {"separate_scene_blend_op",
     [](auto& in, auto& pass) {
         pass.blend.color.equation = in.choice(kBlendEquationWords);
         pass.blend.alpha.equation = in.choice(kBlendEquationWords);
     }},
    {"transparent_sorting", readSorting},
    {"depth_check", [](auto& in, auto& pass) { pass.depthCheck = in.flag(); }},
    {"depth_write", [](auto& in, auto& pass) { pass.depthWrite = in.flag(); }},
    {"depth_func", [](auto& in, auto& pass) { pass.depthFunction = in.choice(kCompareWords); }},
    {"depth_bias", readDepthBias},
    {"alpha_rejection", readAlphaRejection},
    {"colour_write", readColourWrite},
    {"cull_hardware", [](auto& in, auto& pass) { pass.culling = in.choice(kCullWords); }},
    {"polygon_mode", [](auto& in, auto& pass) { pass.polygonMode = in.choice(kPolygonModeWords); }},
    {"polygon_mode_overrideable", [](auto& in, auto& pass) { pass.polygonModeOverrideable = in.flag(); }},
    {"point_size", [](auto& in, auto& pass) { pass.pointSize = in.number(); }},
    {"line_width", [](auto& in, auto& pass) { pass.lineWidth = in.number(); }},
    {"fog_override", readFogOverride},
    {"point_sprites", [](auto& in, auto& pass) { pass.pointSprites = in.flag(); }},
    {"normalise_normals", [](auto& in, auto&) { in.flag(); }},  // They always are.
};

constexpr IdleAttribute kIdlePassAttributes[]{
    {"alpha_to_coverage", "off", false}, {"cull_software", "back", false}, {"illumination_stage", "", false},
    {"iteration_depth_bias", "0"},       {"light_clip_planes", "off"},     {"light_scissor", "off"},
    {"point_size_attenuation", "off"},   {"point_size_max", "0"},          {"point_size_min", "0"},
};

}  // namespace

void applyPassAttribute(const ScriptNode& attribute, PassData& pass, ScriptNotes& notes) {
    applyAttribute<PassData>(attribute, pass, kPassAttributes, kIdlePassAttributes, notes);
}

}  // namespace dailies::formats
