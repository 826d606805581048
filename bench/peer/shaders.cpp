#include "peer/shaders.h"

#include <fmt/format.h>

#include "dailies/world/programs/shared/fixed_function.h"

namespace dailies::bench {
namespace {

using namespace raster;

class ShaderWriter {
public:
    explicit ShaderWriter(const Draw& draw) : _draw(draw), _material(materialOf(draw)) {}

    Shaders write() {
        const std::string vertex = vertexBody(), fragment = fragmentBody();
        return {declarations("out") + attributes() + "void main() {\n" + vertex + "}\n",
                declarations("in") + "out vec4 result;\nvoid main() {\n" + fragment + "}\n", _values,
                attributeSources()};
    }

private:
    std::vector<AttributeSource> attributeSources() const {
        using Kind = AttributeSource::Kind;
        std::vector<AttributeSource> sources{{Kind::Position}, {Kind::Color}, {Kind::Normal}};
        for (size_t set = 0; set <= _draw.geometry->furtherUvs.size(); ++set)
            sources.push_back({Kind::Uv, static_cast<uint8_t>(set)});
        return sources;
    }

    /// Numbers are uniforms, so that draws which differ only in them share a program.
    std::string uniform(const Float4& value) {
        _values.push_back(value);
        return fmt::format("values[{}]", _values.size() - 1);
    }
    std::string uniform(const Float3& value) { return uniform(Float4{value[0], value[1], value[2], 0}) + ".xyz"; }
    std::string uniform(float value) { return uniform(Float4{value, 0, 0, 0}) + ".x"; }

    bool lights(Lighting::Rate rate) const { return _material.lighting && _material.lighting->rate == rate; }

    std::string declarations(std::string_view direction) const {
        std::string text = fmt::format(
            "#version 330\nuniform mat4 modelView, projection; uniform mat3 normalMatrix; uniform vec4 values[{0}];\n"
            "{1} vec3 eye, normal; {1} vec2 uv; {1} float depth; {2}{1} vec4 front, back; {2}{1} vec3 frontShine, "
            "backShine;\n",
            _values.size() + 1, direction, _material.flat ? "flat " : "");
        for (size_t i = 0; i < _material.units.size(); ++i)
            text += fmt::format("uniform sampler2D unit{0}; {1} vec2 at{0};\n", i, direction);
        return text;
    }

    std::string attributes() const {
        std::string text =
            "layout(location = 0) in vec4 position; layout(location = 1) in vec4 vertexColor;\n"
            "layout(location = 2) in vec3 vertexNormal;\n";
        for (size_t set = 0; set <= _draw.geometry->furtherUvs.size(); ++set)
            text += fmt::format("layout(location = {}) in vec2 set{};\n", kFirstUvAttribute + set, set);
        return text;
    }

    /// Adds to `diffuse` and `shine`, given `n`.
    std::string lightCode(const Light& light, const Lighting& lighting) {
        std::string text = fmt::format("{{ vec3 l = -{}; float strength = 1.0;\n", uniform(light.direction));
        if (light.kind != Light::Kind::Directional) {
            text += fmt::format("vec3 axis = l; l = {} - eye; float d = length(l); l /= d;\n", uniform(light.position));
            text += fmt::format("float reach = d * {};\n", uniform(light.inverseRange));
            text += fmt::format("strength = max(0.0, 1.0 - reach * reach) / dot({}, vec3(1, d, d * d));\n",
                                uniform(light.attenuation));
        }
        if (light.kind == Light::Kind::Spot) {
            text += fmt::format("float c = dot(l, axis); vec3 cone = {};\n",
                                uniform(Float3{light.cosOuter, light.cosInner, light.spotExponent}));
            text += light.cosInner == light.cosOuter ? "strength *= step(cone.x, c);\n"
                                                     : "strength *= smoothstep(cone.x, cone.y, c);\n";
            if (light.spotExponent != 0) text += "strength *= pow(max(c, 1e-20), cone.z);\n";
        }
        text += fmt::format("diffuse += {} * max(0.0, dot(n, l)) * strength;\n", uniform(light.diffuse));
        if (light.specular != Float3{} && lighting.specular != Float3{}) {
            text += "float h = max(1e-20, dot(n, normalize(l - normalize(eye))));\n";
            text += fmt::format("if (dot(n, l) > 0.0) shine += {} * strength", uniform(light.specular));
            text += fmt::format(" * pow(h, {});\n", uniform(lighting.shininess));
        }
        return text + "}\n";
    }

    /// Lights the variable `color` and sets `shine`, given `n`.
    std::string lightingCode() {
        const Lighting& lighting = *_material.lighting;
        const auto tracked = [&](const Float3& surface, bool tracks) {
            return uniform(surface) + (tracks ? " * color.rgb" : "");
        };
        std::string text = "vec3 diffuse = vec3(0);\n";
        for (const Light& light : lighting.lights) text += lightCode(light, lighting);
        text += fmt::format("shine *= {};\n", tracked(lighting.specular, lighting.tracking.specular));
        text += fmt::format("vec4 surface = {}{};\n", uniform(lighting.diffuse),
                            lighting.tracking.diffuse ? " * color" : "");
        text += fmt::format("vec3 unlit = {};\n", tracked(lighting.emissive, lighting.tracking.emissive));
        text += fmt::format("unlit += {}", uniform(lighting.ambientLight));
        text += fmt::format(" * {};\n", tracked(lighting.ambient, lighting.tracking.ambient));
        return text + "color = vec4(unlit + diffuse * surface.rgb, surface.a);\n";
    }

    std::string coordinates(const TextureUnit& unit) const {
        if (unit.coordinates == TextureUnit::Coordinates::SphereMap)
            return "(reflected.xy / (2.0 * length(reflected + vec3(0, 0, 1))) + 0.5)";
        return fmt::format("set{}", _draw.geometry->hasFurtherUvs(unit.uvSet) ? unit.uvSet : 0);
    }

    std::string vertexBody() {
        std::string text =
            "eye = (modelView * position).xyz; gl_Position = projection * vec4(eye, 1);\n"
            "normal = normalMatrix * vertexNormal; uv = set0; depth = abs(eye.z); front = vertexColor;\n"
            "vec3 reflected = reflect(normalize(eye), normalize(normal));\n";
        for (size_t i = 0; i < _material.units.size(); ++i) {
            const TextureUnit& unit = _material.units[i];
            const auto& m = unit.transform;
            text += fmt::format("at{} = {};\n", i, coordinates(unit));
            if (m == TextureUnit{}.transform) continue;
            const std::string u = uniform(Float3{m[0], m[1], m[2]}), v = uniform(Float3{m[3], m[4], m[5]});
            text += fmt::format("at{0} = vec2(dot({1}, vec3(at{0}, 1)), dot({2}, vec3(at{0}, 1)));\n", i, u, v);
        }
        if (!lights(Lighting::Rate::PerVertex)) return text;
        const std::string lit = lightingCode();
        for (const auto& [side, sign] : {std::pair("front", ""), std::pair("back", "-")}) {
            text += fmt::format(
                "{{ vec3 n = {1}normalize(normal), shine = vec3(0); vec4 color = vertexColor;\n{2}"
                "{0} = clamp(color, 0.0, 1.0); {0}Shine = clamp(shine, 0.0, 1.0); }}\n",
                side, sign, lit);
        }
        return text;
    }

    std::string combined(const Combine& combine) {
        const auto source = [&](Combine::Source which) -> std::string {
            constexpr const char* kNames[] = {"texel", "color", "primary", "vec4(shine, 1)"};
            return which == Combine::Source::Constant ? uniform(combine.constant) : kNames[static_cast<int>(which)];
        };
        const std::string first = source(combine.first), second = source(combine.second),
                          weight = source(combine.weight);
        return world::glslOf(combine.operation, first, second, weight);
    }

    std::string fogCode(const Fog& fog) {
        constexpr const char* kVisibilities[] = {"(fog.y - depth) / (fog.y - fog.x)", "exp(-depth * fog.z)",
                                                 "exp(-depth * fog.z * depth * fog.z)"};
        const std::string color = uniform(fog.color), numbers = uniform(Float3{fog.start, fog.end, fog.density});
        return fmt::format(
            "vec3 fog = {};\ncolor.rgb = mix({}, clamp(color.rgb, 0.0, 1.0), clamp({}, 0.0, "
            "1.0));\n",
            numbers, color, kVisibilities[static_cast<int>(fog.mode)]);
    }

    std::string distanceFieldCode() {
        const bool glows = _material.effect == Effect::Glow;
        const std::string text = uniform(_material.tint), glow = glows ? uniform(_material.glow) : text;
        return fmt::format(
            "float d = texture(unit0, at0).a, inside = smoothstep(0.46, 0.54, d);\n"
            "result = color * mix({}, {}, inside);\nresult.a *= max(inside, {});\n",
            glow, text, glows ? "smoothstep(0.5, 1.0, sqrt(d))" : "0.0");
    }

    std::string fragmentBody() {
        const bool twoSided = _material.lighting && _material.lighting->twoSided;
        std::string text = "vec4 color = front; vec3 shine = vec3(0);\n";
        if (twoSided) text += "bool facesAway = gl_FrontFacing == (determinant(mat3(modelView)) < 0.0);\n";
        if (lights(Lighting::Rate::PerVertex)) {
            text += "shine = frontShine;\n";
            if (twoSided) text += "if (facesAway) { color = back; shine = backShine; }\n";
        } else if (lights(Lighting::Rate::PerPixel)) {
            text += fmt::format("vec3 n = normalize(normal);{}\n{}", twoSided ? " if (facesAway) n = -n;" : "",
                                lightingCode());
        }
        if (_material.effect == Effect::DistanceField || _material.effect == Effect::Glow)
            return text + distanceFieldCode();
        if (_material.tint != Float4{1, 1, 1, 1}) text += fmt::format("color *= {};\n", uniform(_material.tint));
        text += "vec4 primary = color, texel;\n";
        for (size_t i = 0; i < _material.units.size(); ++i) {
            const std::string color = combined(_material.units[i].color), alpha = combined(_material.units[i].alpha);
            text +=
                fmt::format("texel = texture(unit{0}, at{0});\ncolor = clamp(vec4(({1}).rgb, ({2}).a), 0.0, 1.0);\n", i,
                            color, alpha);
        }
        text += "color.rgb += shine;\n";
        if (_material.effect == Effect::Grey)
            text += "color.rgb = vec3(dot(color.rgb, vec3(0.2126, 0.7152, 0.0722)));\n";
        if (_material.effect == Effect::Disc) text += "color *= step(dot(uv, uv), 1.0);\n";
        if (_material.fog) text += fogCode(*_material.fog);
        return text + "result = color;\n";
    }

    const Draw& _draw;
    Material _material;
    std::vector<Float4> _values;
};

}  // namespace

Shaders shadersFor(const Draw& draw) { return ShaderWriter(draw).write(); }

}  // namespace dailies::bench
