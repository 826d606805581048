// The uniforms through which GLSL reads the fixed function's state.
#include <algorithm>
#include <map>

#include "dailies/base/shared/text.h"
#include "dailies/raster/placement.h"
#include "dailies/world/programs/internal/uniform_values.h"
#include "dailies/world/programs/shared/fixed_function.h"

namespace dailies::world {
namespace {

/// A light that is off is black.
const raster::Light& lightOf(const FixedFunction& state, size_t index) {
    static const raster::Light kOff{.diffuse = {}};
    return index < state.lighting.lights.size() ? state.lighting.lights[index] : kOff;
}

const FixedFunction::Unit& unitOf(const FixedFunction& state, size_t index) {
    static const FixedFunction::Unit kOff;
    return index < state.units.size() ? state.units[index] : kOff;
}

Float4 eyePositionOf(const raster::Light& light) {
    return light.kind == raster::Light::Kind::Directional ? withW(-toVector(light.direction), 0)
                                                          : withW(light.position, 1);
}

Float4 halfVectorOf(const raster::Light& light) {
    const Vector3 toLight = Vector3(eyePositionOf(light).data()).getNormalized();
    return withW((toLight + Vector3::UNIT_Z).getNormalized(), 1);
}

/// By their names without an index. Scalars are in the first place.
const auto& stateVectors() {
    using S = const FixedFunction&;
    static const std::map<std::string, Float4 (*)(S, size_t)> kReaders{
        {"gl_FrontMaterial.emission", [](S s, size_t) { return emissiveOf(*s.pass); }},
        {"gl_FrontMaterial.ambient", [](S s, size_t) { return ambientOf(*s.pass); }},
        {"gl_FrontMaterial.diffuse", [](S s, size_t) { return s.pass->diffuse; }},
        {"gl_FrontMaterial.specular", [](S s, size_t) { return specularOf(*s.pass); }},
        {"gl_FrontMaterial.shininess", [](S s, size_t) { return scalar(s.pass->shininess); }},
        {"gl_LightModel.ambient", [](S s, size_t) { return withW(s.lighting.ambientLight, 1); }},
        {"gl_FrontLightModelProduct.sceneColor",
         [](S s, size_t) { return sceneColourOf(*s.pass, s.lighting.ambientLight); }},
        {"gl_LightSource.ambient", [](S, size_t) { return kOpaqueBlack; }},
        {"gl_LightSource.diffuse", [](S s, size_t i) { return withW(lightOf(s, i).diffuse, 1); }},
        {"gl_LightSource.specular", [](S s, size_t i) { return withW(lightOf(s, i).specular, 1); }},
        {"gl_LightSource.position", [](S s, size_t i) { return eyePositionOf(lightOf(s, i)); }},
        {"gl_LightSource.halfVector", [](S s, size_t i) { return halfVectorOf(lightOf(s, i)); }},
        {"gl_LightSource.spotDirection", [](S s, size_t i) { return withW(lightOf(s, i).direction, 0); }},
        {"gl_LightSource.spotExponent", [](S s, size_t i) { return scalar(lightOf(s, i).spotExponent); }},
        {"gl_LightSource.spotCutoff",
         [](S s, size_t i) { return scalar(Radian(math::acos(lightOf(s, i).cosOuter)).valueDegrees()); }},
        {"gl_LightSource.spotCosCutoff", [](S s, size_t i) { return scalar(lightOf(s, i).cosOuter); }},
        {"gl_LightSource.constantAttenuation", [](S s, size_t i) { return scalar(lightOf(s, i).attenuation[0]); }},
        {"gl_LightSource.linearAttenuation", [](S s, size_t i) { return scalar(lightOf(s, i).attenuation[1]); }},
        {"gl_LightSource.quadraticAttenuation", [](S s, size_t i) { return scalar(lightOf(s, i).attenuation[2]); }},
        {"gl_FrontLightProduct.ambient", [](S, size_t) { return kOpaqueBlack; }},
        {"gl_FrontLightProduct.diffuse",
         [](S s, size_t i) { return times(withW(lightOf(s, i).diffuse, 1), s.pass->diffuse); }},
        {"gl_FrontLightProduct.specular",
         [](S s, size_t i) { return times(withW(lightOf(s, i).specular, 1), specularOf(*s.pass)); }},
        {"gl_Fog.color", [](S s, size_t) { return withW(s.fog.color, 1); }},
        {"gl_Fog.density", [](S s, size_t) { return scalar(s.fog.density); }},
        {"gl_Fog.start", [](S s, size_t) { return scalar(s.fog.start); }},
        {"gl_Fog.end", [](S s, size_t) { return scalar(s.fog.end); }},
        {"gl_Fog.scale", [](S s, size_t) { return scalar(1 / (s.fog.end - s.fog.start)); }},
        {"gl_TextureEnvColor", [](S s, size_t i) { return unitOf(s, i).color.constant; }},
        {"dailies_AlphaConstants", [](S s, size_t i) { return unitOf(s, i).alpha.constant; }},
    };
    return kReaders;
}

/// By their names without `Inverse` or `Transpose`.
const auto& stateMatrices() {
    using S = const FixedFunction&;
    using D = const raster::Draw&;
    static const std::map<std::string, Matrix4 (*)(S, D, size_t)> kReaders{
        {"gl_ModelViewMatrix", [](S, D draw, size_t) { return toMatrix(draw.modelView); }},
        {"gl_ProjectionMatrix", [](S, D draw, size_t) { return toMatrix(draw.projection); }},
        {"gl_ModelViewProjectionMatrix", [](S, D draw, size_t) { return modelViewProjectionMatrixOf(draw); }},
        {"gl_NormalMatrix", [](S, D draw, size_t) { return toMatrix(draw.modelView).inverse().transpose(); }},
        {"gl_TextureMatrix", [](S s, D, size_t i) { return toMatrix(unitOf(s, i).matrix); }},
    };
    return kReaders;
}

}  // namespace

Matrix4 modelViewProjectionMatrixOf(const raster::Draw& draw) { return toMatrix(raster::modelViewProjectionOf(draw)); }

StateReader stateReaderOf(const raster::Variable& uniform) {
    std::string name = uniform.name;
    size_t first = 0;
    if (const size_t open = name.find('['); open != std::string::npos) {
        first = leadingNumber<size_t>(name.substr(open + 1));
        name.erase(open, name.find(']') + 1 - open);
    }
    // OGRE gives both sides of a surface the same colours.
    if (name.starts_with("gl_Back")) name.replace(0, std::string_view("gl_Back").size(), "gl_Front");
    const size_t rows = uniform.rows;
    if (const auto found = stateVectors().find(name); found != stateVectors().end()) {
        return [read = found->second, first, rows](const FixedFunction& state, const raster::Draw& /*draw*/,
                                                   std::span<float> numbers) {
            for (size_t i = 0; i * rows < numbers.size(); ++i)
                std::copy_n(read(state, first + i).begin(), rows, &numbers[i * rows]);
        };
    }
    const bool isTransposed = removeEnding(name, "Transpose"), isInverted = removeEnding(name, "Inverse");
    const auto found = stateMatrices().find(name);
    if (found == stateMatrices().end()) return {};
    return [read = found->second, rows, isTransposed, isInverted](const FixedFunction& state, const raster::Draw& draw,
                                                                  std::span<float> numbers) {
        for (size_t i = 0; i * rows * rows < numbers.size(); ++i) {
            Matrix4 matrix = read(state, draw, i);
            if (isInverted) matrix = matrix.inverse();
            if (isTransposed) matrix = matrix.transpose();
            for (size_t k = 0; k < rows * rows; ++k) numbers[i * rows * rows + k] = matrix.m[k / rows * 4 + k % rows];
        }
    };
}

}  // namespace dailies::world
