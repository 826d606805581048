#include "dailies/world/programs/shared/auto_parameters.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "dailies/base/shared/text.h"
#include "dailies/world/material/pass.h"
#include "dailies/world/programs/internal/uniform_values.h"
#include "dailies/world/render/auto_param_data_source.h"
#include "dailies/world/render/viewport.h"
#include "dailies/world/scene/camera.h"
#include "dailies/world/scene/scene_manager.h"

namespace dailies::world {
namespace {

using In = const AutoParameterInputs&;

constexpr float kFramesPerSecond = 60;

Float4 toFloat4(const ColourValue& colour) { return {colour.r, colour.g, colour.b, colour.a}; }

Float4 transformed(const Matrix4& matrix, const Float4& vector) {
    const cocos2d::Vec4 result = matrix * cocos2d::Vec4(vector.data());
    return {result.x, result.y, result.z, result.w};
}

Float4 positionOf(const Light& light) {
    return light.getType() == Light::LT_DIRECTIONAL ? withW(-light.getDerivedDirection(), 0)
                                                    : withW(light.getDerivedPosition(), 1);
}

/// `normals` is the matrix that takes normals into the space that is wanted.
Float4 directionOf(const Light& light, const Matrix4& normals) {
    return withW(normals.transformDirection(light.getDerivedDirection()).getNormalized(), 0);
}

Float4 poweredBy(const Light& light, const ColourValue& colour) {
    return withW(toVector(toFloat3(colour)) * light.getPowerScale(), colour.a);
}

Float4 spotlightParametersOf(const Light& light) {
    if (light.getType() != Light::LT_SPOTLIGHT) return scalar(1);
    const auto cosineOfHalf = [](Radian angle) { return math::cos(angle.valueRadians() / 2); };
    return {cosineOfHalf(light.getSpotlightInnerAngle()), cosineOfHalf(light.getSpotlightOuterAngle()),
            light.getSpotlightFalloff(), 1};
}

/// Each takes the number of a light, or with `_array` after its name the count of them.
const auto& lightValues() {
    using L = const Light&;
    static const std::map<std::string, Float4 (*)(In, L)> kValues{
        {"light_diffuse_colour", [](In, L light) { return toFloat4(light.getDiffuseColour()); }},
        {"light_specular_colour", [](In, L light) { return toFloat4(light.getSpecularColour()); }},
        {"light_diffuse_colour_power_scaled", [](In, L light) { return poweredBy(light, light.getDiffuseColour()); }},
        {"light_specular_colour_power_scaled", [](In, L light) { return poweredBy(light, light.getSpecularColour()); }},
        {"derived_light_diffuse_colour",
         [](In in, L light) { return times(poweredBy(light, light.getDiffuseColour()), in.pass.settings().diffuse); }},
        {"derived_light_specular_colour",
         [](In in, L light) {
             return times(poweredBy(light, light.getSpecularColour()), specularOf(in.pass.settings()));
         }},
        {"light_power", [](In, L light) { return scalar(light.getPowerScale()); }},
        {"light_attenuation",
         [](In, L light) {
             return Float4{light.getAttenuationRange(), light.getAttenuationConstant(), light.getAttenuationLinear(),
                           light.getAttenuationQuadric()};
         }},
        {"spotlight_params", [](In, L light) { return spotlightParametersOf(light); }},
        {"light_position", [](In, L light) { return positionOf(light); }},
        {"light_position_object_space",
         [](In in, L light) { return transformed(in.source.getInverseWorldMatrix(), positionOf(light)); }},
        {"light_position_view_space",
         [](In in, L light) { return transformed(in.source.getViewMatrix(), positionOf(light)); }},
        {"light_direction", [](In, L light) { return withW(light.getDerivedDirection(), 1); }},
        {"light_direction_object_space",
         [](In in, L light) { return directionOf(light, in.source.getWorldMatrix().transpose()); }},
        {"light_direction_view_space", [](In in, L light) { return directionOf(light, in.source.getViewMatrix()); }},
        {"light_distance_object_space",
         [](In in, L light) {
             return scalar((in.source.getInverseWorldMatrix() * light.getDerivedPosition()).length());
         }},
        {"light_casts_shadows", [](In, L light) { return scalar(light.getCastShadows() ? 1 : 0); }},
    };
    return kValues;
}

/// Past the lights that the pass has, there is a black one at the origin.
const Light& lightNumbered(In in, size_t number) {
    static const Light& kBlank = []() -> const Light& {
        static Light blank("");
        blank.setDiffuseColour(ColourValue::Black);
        blank.setAttenuation(0, 1, 0, 0);
        return blank;
    }();
    const LightList& lights = in.source.getLights();
    return number < lights.size() ? *lights[number] : kBlank;
}

const SceneManager& sceneOf(In in) { return *in.source.getCurrentCamera().getSceneManager(); }

raster::Fog fogOf(In in) {
    const formats::PassData& pass = in.pass.settings();
    return pass.fogOverride ? pass.fog.value_or(pass.idleFog) : in.source.getFog().value_or(sceneOf(in)._getIdleFog());
}

Float4 fogColourOf(In in) {
    return withW(fogOf(in).color, in.pass.settings().fogOverride ? 1 : sceneOf(in)._getFogAlpha());
}

Float4 fogParametersOf(const raster::Fog& fog) {
    return {fog.density, fog.start, fog.end, fog.end != fog.start ? 1 / (fog.end - fog.start) : 0};
}

Float4 withInverses(int width, int height) {
    const auto x = static_cast<float>(width), y = static_cast<float>(height);
    return {x, y, 1 / x, 1 / y};
}

Float4 viewportSizeOf(In in) {
    return withInverses(in.source.getCurrentViewport().getActualWidth(),
                        in.source.getCurrentViewport().getActualHeight());
}

std::optional<raster::TextureUnit> stageNumbered(In in, float number) {
    const auto index = static_cast<size_t>(truncated(number));
    const std::deque<TextureUnitState>& units = in.pass.getTextureUnitStates();
    return index < units.size() ? std::optional(units[index]._stageAt(in.source.getTime())) : std::nullopt;
}

Float4 textureSizeOf(In in, float unit) {
    const std::optional<raster::TextureUnit> stage = stageNumbered(in, unit);
    return stage ? withInverses(stage->texture->width(), stage->texture->height()) : withInverses(1, 1);
}

Float4 cameraAxis(In in, const Vector3& axis) {
    return withW(in.source.getCurrentCamera().getDerivedOrientation() * axis, 0);
}

/// Each takes the number that follows its name in the script, which is 1 for the times if left out, and otherwise 0.
const auto& plainValues() {
    static const std::map<std::string, Float4 (*)(In, float)> kValues{
        {"ambient_light_colour", [](In in, float) { return toFloat4(in.source.getAmbientLightColour()); }},
        {"derived_ambient_light_colour",
         [](In in, float) {
             return times(toFloat4(in.source.getAmbientLightColour()), ambientOf(in.pass.settings()));
         }},
        {"derived_scene_colour",
         [](In in, float) { return sceneColourOf(in.pass.settings(), toFloat3(in.source.getAmbientLightColour())); }},
        {"light_count", [](In in, float) { return scalar(static_cast<float>(in.source.getLights().size())); }},
        {"surface_ambient_colour", [](In in, float) { return ambientOf(in.pass.settings()); }},
        {"surface_diffuse_colour", [](In in, float) { return in.pass.settings().diffuse; }},
        {"surface_specular_colour", [](In in, float) { return specularOf(in.pass.settings()); }},
        {"surface_emissive_colour", [](In in, float) { return emissiveOf(in.pass.settings()); }},
        {"surface_shininess", [](In in, float) { return scalar(in.pass.settings().shininess); }},
        {"surface_alpha_rejection_value",
         [](In in, float) { return scalar(in.pass.settings().alphaRejection.reference); }},
        {"point_params",
         [](In in, float) {
             return Float4{in.pass.settings().pointSize, 1, 0, 0};
         }},
        {"fog_colour", [](In in, float) { return fogColourOf(in); }},
        {"fog_params", [](In in, float) { return fogParametersOf(fogOf(in)); }},

        {"camera_position", [](In in, float) { return withW(in.source.getCameraPosition(), 1); }},
        {"camera_relative_position", [](In in, float) { return withW(in.source.getCameraPosition(), 1); }},
        {"camera_position_object_space",
         [](In in, float) { return withW(in.source.getCameraPositionObjectSpace(), 1); }},
        {"view_direction", [](In in, float) { return cameraAxis(in, Vector3::NEGATIVE_UNIT_Z); }},
        {"view_side_vector", [](In in, float) { return cameraAxis(in, Vector3::UNIT_X); }},
        {"view_up_vector", [](In in, float) { return cameraAxis(in, Vector3::UNIT_Y); }},
        {"fov", [](In in, float) { return scalar(in.source.getCurrentCamera().getFOVy().valueRadians()); }},
        {"near_clip_distance", [](In in, float) { return scalar(in.source.getCurrentCamera().getNearClipDistance()); }},
        {"far_clip_distance", [](In in, float) { return scalar(in.source.getCurrentCamera().getFarClipDistance()); }},

        {"viewport_size", [](In in, float) { return viewportSizeOf(in); }},
        {"viewport_width", [](In in, float) { return scalar(viewportSizeOf(in)[0]); }},
        {"viewport_height", [](In in, float) { return scalar(viewportSizeOf(in)[1]); }},
        {"inverse_viewport_width", [](In in, float) { return scalar(viewportSizeOf(in)[2]); }},
        {"inverse_viewport_height", [](In in, float) { return scalar(viewportSizeOf(in)[3]); }},
        {"packed_texture_size", textureSizeOf},
        {"texture_size",
         [](In in, float unit) {
             const Float4 size = textureSizeOf(in, unit);
             return Float4{size[0], size[1], 1, 1};
         }},
        {"inverse_texture_size",
         [](In in, float unit) {
             const Float4 size = textureSizeOf(in, unit);
             return Float4{size[2], size[3], 1, 1};
         }},

        {"time", [](In in, float factor) { return scalar(static_cast<float>(in.source.getTime()) * factor); }},
        {"frame_time", [](In, float factor) { return scalar(factor / kFramesPerSecond); }},
        {"pass_number", [](In in, float) { return scalar(static_cast<float>(in.source.getPassNumber())); }},
        {"pass_iteration_number",
         [](In in, float) { return scalar(static_cast<float>(in.source.getPassIteration())); }},
    };
    return kValues;
}

/// What these are in a window of OGRE's, without shadows, morphs or code that sets them.
const auto& steadyValues() {
    static const std::map<std::string, Float4> kValues{
        {"render_target_flipping", scalar(1)},
        {"vertex_winding", scalar(1)},
        {"fps", scalar(kFramesPerSecond)},
        {"texel_offsets", {}},
        {"animation_parametric", {}},
        {"custom", {}},
        {"light_custom", {}},
        {"shadow_colour", {0.25F, 0.25F, 0.25F, 1}},
        {"shadow_scene_depth_range", {0, 100000, 100000, 0.00001F}},
    };
    return kValues;
}

/// Those of the world, view and projection may have `inverse_`, `transpose_` or both before their names.
const auto& matrixValues() {
    static const std::map<std::string, Matrix4 (*)(In, float)> kValues{
        {"world_matrix", [](In in, float) { return in.source.getWorldMatrix(); }},
        {"view_matrix", [](In in, float) { return in.source.getViewMatrix(); }},
        {"projection_matrix", [](In in, float) { return in.source.getProjectionMatrix(); }},
        {"viewproj_matrix", [](In in, float) { return in.source.getViewProjectionMatrix(); }},
        {"worldview_matrix", [](In in, float) { return toMatrix(in.draw.modelView); }},
        {"worldviewproj_matrix", [](In in, float) { return modelViewProjectionMatrixOf(in.draw); }},
        {"normal_matrix", [](In in, float) { return toMatrix(in.draw.modelView).inverse().transpose(); }},
        {"texture_matrix",
         [](In in, float unit) {
             const auto index = static_cast<size_t>(truncated(unit));
             const std::deque<TextureUnitState>& units = in.pass.getTextureUnitStates();
             return index < units.size() ? units[index]._getTextureTransform(in.source.getTime()) : Matrix4();
         }},
        // Without shadows there is no projector.
        {"texture_viewproj_matrix", [](In, float) { return Matrix4(); }},
        {"texture_worldviewproj_matrix", [](In, float) { return Matrix4(); }},
    };
    return kValues;
}

/// Appends one element of a uniform that has `size` numbers in each.
void appendElement(std::vector<float>& numbers, std::span<const float> value, size_t size) {
    for (size_t i = 0; i < size; ++i) numbers.push_back(i < value.size() ? value[i] : 0);
}

/// For names such as `time_0_x`, `sintime_0_1` and `time_0_2pi_packed`, which repeat after `period` seconds.
AutoParameter cyclicTimeNamed(std::string name, float period) {
    const bool isPacked = removeEnding(name, "_packed");
    const float range = removeEnding(name, "time_0_x")     ? period
                        : removeEnding(name, "time_0_1")   ? 1
                        : removeEnding(name, "time_0_2pi") ? static_cast<float>(2 * math::kPi)
                                                           : NAN;
    constexpr std::array<std::string_view, 4> kFunctions{"", "sin", "cos", "tan"};
    const auto function = static_cast<size_t>(std::ranges::find(kFunctions, name) - kFunctions.begin());
    if (std::isnan(range) || function == kFunctions.size() || (isPacked && function != 0)) return {};
    return [=](In in, std::vector<float>& numbers) {
        const double cycles = period != 0 ? in.source.getTime() / period : 0;
        const float time = static_cast<float>(cycles - std::floor(cycles)) * range;
        const Float4 all{time, math::sin(time), math::cos(time), math::tan(time)};
        appendElement(numbers, isPacked ? all : scalar(all[function]), all.size());
    };
}

AutoParameter matrixNamed(std::string name, float argument, size_t count, const raster::Variable& uniform) {
    const bool isInverted = removeStart(name, "inverse_"), isTransposed = removeStart(name, "transpose_");
    const auto found = matrixValues().find(name);
    if (found == matrixValues().end()) return {};
    if ((isInverted || isTransposed) && (name == "normal_matrix" || name.starts_with("texture_"))) return {};
    const size_t side = name == "normal_matrix" && uniform.rows == 3 ? 3 : 4;
    // OGRE puts one matrix into one element of the uniform, and drops what does not fit.
    const size_t size = count > 1 ? count * side * side : std::min<size_t>(side * side, uniform.wordsPerElement());
    return [=, read = found->second](In in, std::vector<float>& numbers) {
        Matrix4 matrix = read(in, argument);
        if (isInverted) matrix = matrix.inverse();
        if (isTransposed) matrix = matrix.transpose();
        for (size_t i = 0; i < size; ++i) numbers.push_back(matrix.m[i % side * 4 + i / side % side]);
    };
}

/// Vertices come already skinned, so every bone is the world matrix.
AutoParameter boneRowsFor(const raster::Variable& uniform) {
    return [size = uniform.count * uniform.wordsPerElement()](In in, std::vector<float>& numbers) {
        for (size_t i = 0; i < size; ++i) numbers.push_back(in.source.getWorldMatrix().m[i % 4 * 4 + i / 4 % 3]);
    };
}

bool isShadowMatrix(std::string_view name) {
    return name.starts_with("texture_viewproj_matrix") || name.starts_with("texture_worldviewproj_matrix");
}

bool hasArrayForm(const std::string& name) {
    return lightValues().contains(name) || isShadowMatrix(name) || name == "world_matrix" ||
           name == "shadow_scene_depth_range";
}

/// Whether OGRE insists on a number after the name.
bool needsArgument(const std::string& name, bool isArray) {
    if (isArray) return name != "world_matrix";
    return lightValues().contains(name) || name.ends_with("custom") || name.ends_with("texture_size") ||
           name.find("time_0_") != std::string::npos || name == "texture_matrix" || name == "shadow_scene_depth_range";
}

/// `name` is without `_array`. Null if there is no such value.
AutoParameter valueNamed(const std::string& name, bool isArray, const formats::ProgramParameter& parameter,
                         const raster::Variable& uniform) {
    if (name == "world_matrix_array_3x4") return boneRowsFor(uniform);
    const float argument = parameter.argument.value_or(name.find("time") != std::string::npos ? 1 : 0);
    const auto number = static_cast<size_t>(std::max(truncated(argument), 0));
    // OGRE packs this one array tightly, so that a vector holds the flags of four lights.
    const size_t size = isArray && name == "light_casts_shadows" ? 1 : uniform.wordsPerElement();
    const size_t room = size_t{uniform.count} * uniform.wordsPerElement() / size;
    const size_t count = !isArray ? 1 : parameter.argument ? std::min(number, room) : room;

    if (const auto found = lightValues().find(name); found != lightValues().end()) {
        // OGRE gives a direction a w of 1 by itself, and of 0 in an array.
        const size_t kept = isArray && name == "light_direction" ? 3 : 4;
        return [=, read = found->second](In in, std::vector<float>& numbers) {
            for (size_t i = 0; i < count; ++i) {
                const Float4 value = read(in, lightNumbered(in, isArray ? i : number));
                appendElement(numbers, std::span(value).first(kept), size);
            }
        };
    }
    if (const auto found = plainValues().find(name); found != plainValues().end()) {
        return [=, read = found->second](In in, std::vector<float>& numbers) {
            appendElement(numbers, read(in, argument), size);
        };
    }
    if (const auto found = steadyValues().find(name); found != steadyValues().end()) {
        return [=, value = found->second](In /*in*/, std::vector<float>& numbers) {
            for (size_t i = 0; i < count; ++i) appendElement(numbers, value, size);
        };
    }
    if (AutoParameter time = cyclicTimeNamed(name, argument)) return time;
    return matrixNamed(name, argument, count, uniform);
}

}  // namespace

AutoParameter autoParameterFor(const formats::ProgramParameter& parameter, const raster::Variable& uniform) {
    const auto refusal = [&](std::string_view cause) {
        return InputError(parameter.location,
                          fmt::format("the automatic parameter {} {}", quote(parameter.automatic), cause));
    };
    std::string name = parameter.automatic;
    if (name.starts_with("lod_camera_position")) removeStart(name, "lod_");
    const bool isArray = removeEnding(name, "_array");
    AutoParameter value = valueNamed(name, isArray, parameter, uniform);
    if (!value || (isArray && !hasArrayForm(name))) throw refusal("is unknown or not supported");
    if (!parameter.argument && needsArgument(name, isArray)) throw refusal("needs a number after it");
    return value;
}

std::optional<std::string> omissionOf(const formats::ProgramParameter& parameter) {
    if (parameter.automatic.ends_with("custom"))
        return fmt::format("the custom parameters of {} are left out, and so are 0", quote(parameter.uniform));
    if (isShadowMatrix(parameter.automatic))
        return fmt::format("shadows are left out, so the matrix {} is the identity", quote(parameter.uniform));
    return std::nullopt;
}

}  // namespace dailies::world
