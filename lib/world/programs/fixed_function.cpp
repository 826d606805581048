#include "dailies/world/programs/shared/fixed_function.h"

#include <fmt/core.h>

#include <algorithm>

#include "dailies/base/shared/text.h"

namespace dailies::world {
namespace {

constexpr const char* kAddLight = R"(
void addLight(gl_LightSourceParameters light, vec3 eye, vec3 normal, float strength, inout vec3 diffuse, inout vec3 specular) {
    vec3 toLight = normalize(light.position.xyz - eye * light.position.w);
    float facing = dot(normal, toLight);
    float highlight = max(dot(normal, normalize(toLight - normalize(eye))), 1e-20);
    diffuse += strength * max(facing, 0.0) * light.diffuse.rgb;
    if (facing > 0.0) specular += strength * pow(highlight, gl_FrontMaterial.shininess) * light.specular.rgb;
}
float attenuation(gl_LightSourceParameters light, vec3 eye) {
    float d = distance(light.position.xyz, eye);
    return 1.0 / (light.constantAttenuation + d * (light.linearAttenuation + d * light.quadraticAttenuation));
}
float cone(gl_LightSourceParameters light, vec3 eye) {
    float onAxis = dot(normalize(eye - light.position.xyz), light.spotDirection);
    return onAxis < light.spotCosCutoff ? 0.0 : pow(max(onAxis, 1e-20), light.spotExponent);
}
)";

constexpr const char* kSphereMap = R"(
vec4 sphereMap(vec3 ray) { return vec4(ray.xy / (2.0 * length(ray + vec3(0, 0, 1))) + 0.5, 0, 1); }
)";

std::string litColours(const raster::Lighting& lighting) {
    std::string text = "    vec3 diffuse = vec3(0), specular = vec3(0);\n";
    for (size_t i = 0; i < lighting.lights.size(); ++i) {
        constexpr std::array kStrengths{"1.0", "attenuation({0}, eye.xyz)",
                                        "attenuation({0}, eye.xyz) * cone({0}, eye.xyz)"};
        const std::string light = fmt::format("gl_LightSource[{}]", i);
        const char* const strength = kStrengths.at(static_cast<size_t>(lighting.lights[i].kind));
        text += fmt::format("    addLight({}, eye.xyz, normal, {}, diffuse, specular);\n", light,
                            fmt::format(fmt::runtime(strength), light));
    }
    const auto surface = [](bool isTracked, const char* name) {
        return isTracked ? "gl_Color" : fmt::format("gl_FrontMaterial.{}", name);
    };
    const raster::Lighting::Tracking tracking = lighting.tracking;
    return text +
           fmt::format(
               "    gl_FrontColor = vec4({0}.rgb + gl_LightModel.ambient.rgb * {1}.rgb + diffuse * {2}.rgb, {2}.a);\n"
               "    gl_FrontSecondaryColor = vec4(specular * {3}.rgb, 0);\n",
               surface(tracking.emissive, "emission"), surface(tracking.ambient, "ambient"),
               surface(tracking.diffuse, "diffuse"), surface(tracking.specular, "specular"));
}

std::string coordinatesOf(const FixedFunction::Unit& unit) {
    using enum FixedFunction::Unit::Coordinates;
    switch (unit.coordinates) {
        case FromVertex: return fmt::format("gl_MultiTexCoord{}", unit.uvSet);
        case SphereMap: return "sphereMap(reflection)";
        case Reflection: return "vec4(reflection, 1)";
        case Normal: return "vec4(normal, 1)";
        default: return "eye";
    }
}

std::string combined(const raster::Combine& combine, const std::string& constant) {
    const auto source = [&](raster::Combine::Source which) {
        return std::array<std::string, 5>{"texel", "colour", "gl_Color", "gl_SecondaryColor", constant}.at(
            static_cast<size_t>(which));
    };
    return glslOf(combine.operation, source(combine.first), source(combine.second), source(combine.weight));
}

}  // namespace

std::string glslOf(raster::Combine::Operation operation, const std::string& first, const std::string& second,
                   const std::string& weight) {
    // In the order of Combine::Operation.
    constexpr std::array kOperations{"{0}",
                                     "{0} * {1}",
                                     "2.0 * {0} * {1}",
                                     "4.0 * {0} * {1}",
                                     "{0} + {1}",
                                     "{0} + {1} - 0.5",
                                     "{0} + {1} - {0} * {1}",
                                     "{0} - {1}",
                                     "mix({1}, {0}, {2}.a)",
                                     "vec4(4.0 * dot({0}.rgb - 0.5, {1}.rgb - 0.5))"};
    return fmt::format(fmt::runtime(kOperations.at(static_cast<size_t>(operation))), first, second, weight);
}

std::string FixedFunction::vertexShader() const {
    std::string text = fmt::format(R"(#version 120{}{}
void main() {{
    gl_Position = ftransform();
    vec4 eye = gl_ModelViewMatrix * gl_Vertex;
    vec3 normal = {}(gl_NormalMatrix * gl_Normal);
    vec3 reflection = reflect(normalize(eye.xyz), normal);
    gl_FogFragCoord = abs(eye.z);
)",
                                   kAddLight, kSphereMap, normalisesNormals ? "normalize" : "");
    text += pass->lighting ? litColours(lighting)
                           : "    gl_FrontColor = gl_Color;\n    gl_FrontSecondaryColor = gl_SecondaryColor;\n";
    for (size_t i = 0; i < std::min(units.size(), raster::kMaxTextureUnits); ++i)
        if (units[i].isOn)
            text += fmt::format("    gl_TexCoord[{0}] = gl_TextureMatrix[{0}] * {1};\n", i, coordinatesOf(units[i]));
    return text + "}\n";
}

std::string FixedFunction::fragmentShader() const {
    std::string declarations = pass->flatShading ? "flat in vec4 gl_Color;\nflat in vec4 gl_SecondaryColor;\n" : "";
    std::string body;
    for (size_t i = 0; i < std::min(units.size(), raster::kMaxTextureUnits); ++i) {
        const Unit& unit = units[i];
        if (!unit.isOn) continue;
        declarations += fmt::format("uniform sampler{} dailies_Texture{};\n", unit.isCube ? "Cube" : "2D", i);
        const char* const lookup = unit.isCube          ? "texture(dailies_Texture{0}, gl_TexCoord[{0}].xyz)"
                                   : pass->pointSprites ? "texture(dailies_Texture{0}, gl_PointCoord)"
                                                        : "textureProj(dailies_Texture{0}, gl_TexCoord[{0}])";
        body += fmt::format("    texel = {};\n    colour = clamp(vec4(({}).rgb, ({}).a), 0.0, 1.0);\n",
                            fmt::format(fmt::runtime(lookup), i),
                            combined(unit.color, fmt::format("gl_TextureEnvColor[{}]", i)),
                            combined(unit.alpha, fmt::format("dailies_AlphaConstants[{}]", i)));
    }
    body += "    colour.rgb = min(colour.rgb + gl_SecondaryColor.rgb, 1.0);\n";
    const char* const clearness = fog.mode == raster::Fog::Mode::Linear
                                      ? "(gl_Fog.end - gl_FogFragCoord) * gl_Fog.scale"
                                  : fog.mode == raster::Fog::Mode::Exponential ? "exp(-depth)"
                                                                               : "exp(-depth * depth)";
    if (hasFog)
        body += fmt::format(
            "    float depth = gl_Fog.density * gl_FogFragCoord;\n"
            "    colour.rgb = mix(gl_Fog.color.rgb, colour.rgb, clamp({}, 0.0, 1.0));\n",
            clearness);
    return fmt::format(
        "#version 130\n{}uniform vec4 dailies_AlphaConstants[{}];\n"
        "void main() {{\n    vec4 colour = gl_Color, texel;\n{}    gl_FragColor = colour;\n}}\n",
        declarations, raster::kMaxTextureUnits, body);
}

std::optional<size_t> fixedUnitOf(const raster::Variable& uniform) {
    constexpr std::string_view kStem = "dailies_Texture";
    if (!uniform.isSampler() || !uniform.name.starts_with(kStem)) return std::nullopt;
    return leadingNumber<size_t>(uniform.name.substr(kStem.size()));
}

}  // namespace dailies::world
