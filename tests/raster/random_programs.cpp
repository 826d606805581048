#include "raster/random_programs.h"

#include <fmt/core.h>

#include <bit>
#include <cstring>
#include <span>
#include <string>
#include <string_view>

#include "dailies/raster/glsl.h"

namespace dailies::raster::tests {
namespace {

using Patterns = std::span<const std::string_view>;

// In a pattern, F stands for a float, V for a vec4, I for an int, B for a bool, S for statements and J for a jump.
constexpr std::string_view kFloatLeaves[] = {"a", "b", "v.x", "v.w", "w.y", "w.z", "scale", "0.25", "-1.5", "list[1]"};
constexpr std::string_view kVectorLeaves[] = {"v", "w", "v.wzyx", "table[2]", "vec4(a, b, 0.5, 1.0)"};
constexpr std::string_view kIntLeaves[] = {"n", "count", "2", "-3"};
constexpr std::string_view kBoolLeaves[] = {"flag", "(a < b)", "(v.x > 0.4)", "(n != 1)"};

constexpr std::string_view kTameFloats[] = {"(F + F)",
                                            "(F - F)",
                                            "(F * F)",
                                            "min(F, F)",
                                            "abs(F)",
                                            "sin(F)",
                                            "cos(F)",
                                            "dot(V, V) * 0.25",
                                            "mix(F, F, 0.3)",
                                            "length(V)",
                                            "atan(F)",
                                            "exp(-abs(F))",
                                            "(B ? F : F)",
                                            "list[max(abs(I) % 5, 0)]",
                                            "table[I & 7].y",
                                            "V[I & 3]",
                                            "float(I) * 0.1",
                                            "smoothstep(-1.0, 2.0, F)",
                                            "kSteps[I & 3]",
                                            "(F / (1.0 + abs(F)))",
                                            "pow(abs(F) + 0.1, 1.7)",
                                            "log(abs(F) + 0.5)"};
constexpr std::string_view kWildFloats[] = {
    "(F / F)",   "floor(F)",    "fract(F)",       "sqrt(F)",        "pow(F, F)", "log2(F)",
    "tan(F)",    "asin(F)",     "round(F)",       "trunc(F)",       "sign(F)",   "atan(F, F)",
    "mod(F, F)", "list[I + n]", "table[I + n].x", "float(uint(I))", "tanh(F)",   "exp2(F)",
    "max(F, F)", "(F * 1e30)",  "step(F, F)",     "inversesqrt(F)"};
constexpr std::string_view kTameVectors[] = {"(V + V)",
                                             "(V * V)",
                                             "(V * F)",
                                             "vec4(F, F, F, F)",
                                             "clamp(V, -1.0, 1.0)",
                                             "(mat4(V, V, v, w) * V * 0.25)",
                                             "textureLod(first, V.xy, 0.0)"};
constexpr std::string_view kWildVectors[] = {"normalize(V)",
                                             "texture(first, V.xy)",
                                             "textureLod(second, V.xy, F)",
                                             "textureProj(second, V)",
                                             "texelFetch(first, ivec2(I, I), I)",
                                             "texture(cube, V.xyz)",
                                             "refract(V, V, F)"};
constexpr std::string_view kFragmentVectors[] = {"dFdx(V)",
                                                 "dFdy(V)",
                                                 "fwidth(V)",
                                                 "texture(second, V.zw, F)",
                                                 "gl_FragCoord * 0.01",
                                                 "vec4(gl_PointCoord, gl_FrontFacing, level)"};
constexpr std::string_view kTameInts[] = {"(I + I)",     "(I - I)",      "(I & I)",  "(I ^ I)",
                                          "(B ? I : I)", "(abs(I) / 3)", "min(I, I)"};
constexpr std::string_view kWildInts[] = {
    "(I * I)", "(I / I)", "(I % I)", "(I << I)", "(I >> I)", "int(F * 8.0)", "int(uint(F) >> uint(I))"};
constexpr std::string_view kTameBools[] = {"(F < F + 0.01)", "(I > I)", "(B && B)", "(B || B)", "!B", "(B ^^ B)"};
constexpr std::string_view kWildBools[] = {"(F == F)", "(F >= F)", "isnan(F)", "any(lessThan(V, V))", "(V != V)"};

constexpr std::string_view kAssignments[] = {"a = F;",       "b = F;", "v = V;",
                                             "w.yz = V.xy;", "n = I;", "list[max(abs(I) % 5, 0)] = F;"};
constexpr std::string_view kBranches[] = {
    "if (B) { S }",
    "if (B) { S } else { S }",
    "for (int i = 0; i < 3; ++i) { n += i; S if (B) { J } }",
    "for (int i = 0; i < count + (n & 3); ++i) { S if (B) { J } a += 0.1; if (i > 5) break; }",
    "{ int i = 0; do { S } while (++i < 4 && B); }",
    "switch (I & 3) { case 0: S case 1: S break; default: S }"};

class ShaderInventor {
public:
    ShaderInventor(Dice& dice, bool isTame, Stage stage) : _dice(dice), _isTame(isTame), _stage(stage) {}

    /// The declarations, and a function `mangle(vec4, vec4)` for `main` to call.
    std::string invent() {
        std::string text = R"(#version 130
            uniform float scale; uniform int count; uniform bool flag; uniform vec4 table[8];
            uniform sampler2D first, second; uniform samplerCube cube;
            const float kSteps[4] = float[](0.1, 0.7, -0.4, 0.3);
        )";
        text += _stage == Stage::Vertex ? "flat out int level;\n" : "flat in int level;\n";
        for (const std::string_view name : {"helper", "mangle"}) {
            text += fmt::format("vec4 {}(vec4 v, inout vec4 w) {{\n", name);
            text += "float a = v.y, b = w.x, list[5] = float[](v.x, v.y, 0.5, w.z, w.w); int n = a > 0.5 ? 1 : 0;\n";
            text += expand("S S", 3) + "\nreturn v + vec4(a, b, list[2], float(n & 3) * 0.1) * 0.5; }\n";
            _mayCall = true;
        }
        return text;
    }

private:
    std::string_view pick(Patterns patterns) {
        return patterns[_dice.integer(0, static_cast<int>(patterns.size()) - 1)];
    }

    std::string expression(Patterns leaves, Patterns tame, Patterns wild, int depth) {
        if (depth <= 0 || _dice.oneIn(4)) return std::string(pick(leaves));
        return expand(pick(!_isTame && _dice.oneIn(3) ? wild : tame), depth - 1);
    }

    std::string statement(int depth) {
        if (_mayCall && _dice.oneIn(8)) return "v = helper(v.yzwx, w);";
        if (!_isTame && _stage == Stage::Fragment && _dice.oneIn(4))
            return expand(_dice.oneIn(5) ? "if (B && B) discard;" : fmt::format("v += {};", pick(kFragmentVectors)), 1);
        return depth > 0 && _dice.oneIn(2) ? expand(pick(kBranches), depth - 1) : expand(pick(kAssignments), 2);
    }

    std::string part(char letter, int depth) {
        switch (letter) {
            case 'F': return expression(kFloatLeaves, kTameFloats, kWildFloats, depth);
            case 'V': return expression(kVectorLeaves, kTameVectors, kWildVectors, depth);
            case 'I': return expression(kIntLeaves, kTameInts, kWildInts, depth);
            case 'B': return expression(kBoolLeaves, kTameBools, kWildBools, depth);
            case 'J': return _dice.among({"break;", "break;", "return w;", "if (i < 2) continue;"});
            default: {
                const std::string first = statement(depth);
                return first + ' ' + statement(depth);
            }
        }
    }

    std::string expand(std::string_view pattern, int depth) {
        const auto isInWord = [&](size_t i) {
            return i < pattern.size() && (std::isalnum(pattern[i]) || pattern[i] == '_');
        };
        std::string text;
        for (size_t i = 0; i < pattern.size(); ++i) {
            const bool isHole = std::strchr("FVIBSJ", pattern[i]) && !isInWord(i - 1) && !isInWord(i + 1);
            text += !isHole                                  ? std::string(1, pattern[i])
                    : pattern[i] == 'S' || pattern[i] == 'J' ? part(pattern[i], depth)
                                                             : '(' + part(pattern[i], depth) + ')';
        }
        return text;
    }

    Dice& _dice;
    bool _isTame, _mayCall = false;
    Stage _stage;
};

std::shared_ptr<const Texture> cubeOf(Dice& dice) {
    std::vector<Texture::Levels> faces;
    for (int face = 0; face < 6; ++face) {
        Bitmap texels(5, 5);
        for (Rgba8& texel : std::span(texels.data(), texels.pixelCount())) texel = dice.color();
        faces.push_back({Texture::fromPixels(std::move(texels))});
    }
    return Texture::assemble(std::move(faces));
}

}  // namespace

void giveRandomProgram(Material& material, const Matrix& toClip, Dice& dice, bool isTame,
                       const std::function<TextureUnit()>& makeUnit) {
    const std::string vertex = ShaderInventor(dice, isTame, Stage::Vertex).invent() + R"(
        in vec4 position, color; in vec2 uv; uniform mat4 toClip; out vec4 shade, place;
        void main() {
            place = vec4(uv, uv.yx);
            shade = mangle(color, place);
            level = uv.x < 0.5 ? -1 : 1;
            gl_PointSize = 1.0 + 9.0 * color.g;
            gl_Position = toClip * position;
        })";
    std::string fragment = ShaderInventor(dice, isTame, Stage::Fragment).invent();
    fragment += fmt::format(
        "in vec4 shade, place; void main() {{ vec4 w = place; gl_FragColor = 0.5 + 0.4 * sin(mangle(shade, w)); {} }}",
        !isTame && dice.oneIn(6) ? "gl_FragDepth = w.x;" : "");
    material = {.program = linkProgram({vertex}, {fragment}, Dialect::Desktop)};

    const Program& program = *material.program;
    material.uniforms = program.initialUniforms;
    material.units.resize(program.samplerCount);
    for (const Variable& uniform : program.uniforms) {
        if (uniform.isSampler()) {
            material.units[uniform.offset] = makeUnit();
            if (uniform.name != "cube") continue;
            TextureUnit& cube = material.units[uniform.offset];
            cube.texture = cubeOf(dice);
            if (cube.sampler.wrapU == Wrap::Repeat) cube.sampler.wrapU = cube.sampler.wrapV = Wrap::AcrossFaces;
            continue;
        }
        for (uint32_t i = 0; i < uniform.count * uniform.wordsPerElement(); ++i) {
            const float number = uniform.name == "toClip" ? toClip[i] : dice.real(-1, 1);
            material.uniforms[uniform.offset + i] =
                uniform.type == Variable::Type::Float ? std::bit_cast<uint32_t>(number) : dice.integer(0, 2);
        }
    }
    using Kind = AttributeSource::Kind;
    for (const Variable& attribute : program.attributes)
        material.attributes.push_back({attribute.name == "position" ? Kind::Position
                                       : attribute.name == "color"  ? Kind::Color
                                                                    : Kind::Uv});
}

}  // namespace dailies::raster::tests
