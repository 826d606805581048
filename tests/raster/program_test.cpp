// GLSL programs: what they compute, and how they fail.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <bit>
#include <cmath>
#include <functional>

#include "dailies/raster/constants.h"
#include "dailies/raster/glsl.h"
#include "dailies/raster/placement.h"
#include "raster/drawing.h"

namespace dailies::raster::tests {
namespace {

using testing::AllOf;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr const char* kFillTarget =
    "varying vec2 uv; void main() { uv = gl_MultiTexCoord0.xy; gl_Position = vec4(uv * 2.0 - 1.0, 0, 1); }";

std::shared_ptr<Material> withProgram(const std::string& fragment, const std::string& vertex = kFillTarget) {
    auto material = std::make_shared<Material>();
    material->program = linkProgram({vertex, "test.vert"}, {fragment, "test.frag"}, Dialect::Desktop);
    material->uniforms = material->program->initialUniforms;
    material->units.resize(material->program->samplerCount);
    material->attributes = {{AttributeSource::Kind::Uv}};
    return material;
}

/// The reds of a row of pixels. In `body`, `x` is the pixel's column, and `r` is its red from 0 to 255.
std::vector<int> redsOf(int width, const std::string& body, const std::string& declarations = "",
                        const std::function<void(Material&)>& prepare = {}) {
    const auto material =
        withProgram(fmt::format("#version 130\nin vec2 uv; {}\nvoid main() {{ int x = int(gl_FragCoord.x); float r = "
                                "0.0; {} gl_FragColor = vec4(r / 255.0); }}",
                                declarations, body));
    if (prepare) prepare(*material);
    Sheet sheet(width, 1);
    sheet.cover().material = material;
    return sheet.reds();
}

/// The bits of `expression` at each of the `inputs`, which it knows as `a`.
std::vector<uint32_t> bitsOf(const std::string& expression, const std::vector<uint32_t>& inputs) {
    const auto material = withProgram(fmt::format(R"(#version 330
        uniform uint inputs[{}]; out vec4 color;
        void main() {{ uint a = inputs[int(gl_FragCoord.x)]; color = vec4(uvec4({}) >> uvec4(0, 8, 16, 24) & 255u) / 255.0; }})",
                                                  inputs.size(), expression));
    material->uniforms = inputs;
    Sheet sheet(static_cast<int>(inputs.size()), 1);
    sheet.cover().material = material;
    const Bitmap picture = sheet.picture();
    std::vector<uint32_t> results(inputs.size());
    std::transform(picture.data(), picture.data() + inputs.size(), results.begin(), std::bit_cast<uint32_t, Rgba8>);
    return results;
}

auto failsWith(const std::string& text) { return ThrowsMessage<ShaderError>(HasSubstr(text)); }

}  // namespace

TEST(Programs, AVariantDrawsTheSameWithoutWhatItNoLongerNeeds) {
    const auto general = withProgram(
        R"(
        uniform sampler2D image; uniform bool isTextured; uniform int column; uniform float cutoff, ramp[8];
        varying vec2 uv; varying float shade;
        void main() {
            gl_FragColor = isTextured ? texture2D(image, uv) : vec4(shade * ramp[column + int(gl_FragCoord.x)]);
            if (isTextured && uv.x < cutoff) discard;
        })",
        "varying vec2 uv; varying float shade;"
        "void main() { uv = gl_MultiTexCoord0.xy; shade = uv.x; gl_Position = vec4(uv * 2.0 - 1.0, 0, 1); }");
    const auto redsWith = [](const std::shared_ptr<Material>& material) {
        for (uint32_t i = 0; i < 8; ++i)
            material->uniforms[material->program->findUniform("ramp")->offset + i] =
                std::bit_cast<uint32_t>(0.125F * i);
        Sheet sheet(4, 1);
        sheet.cover().material = material;
        return sheet.reds();
    };
    general->uniforms[general->program->findUniform("column")->offset] = 3;
    const auto program = withConstants(*general->program, {{"isTextured", false}, {"column", 3}});
    const auto variant = std::make_shared<Material>(
        Material{.program = program, .uniforms = program->initialUniforms, .attributes = general->attributes});
    EXPECT_EQ(redsWith(variant), redsWith(general));
    EXPECT_EQ(program->uniforms.size(), 1);
    EXPECT_EQ(program->samplerCount, 0);
    EXPECT_EQ(program->varyingCount, 1);
    EXPECT_FALSE(program->discards);
    EXPECT_THAT(program->fragment.source.text, HasSubstr("const int column = int(3);"));
}

TEST(Programs, FunctionsAreGoodToAFewPartsInAMillion) {
    struct Case {
        const char* name;
        double (*exact)(double);
        float from, to;
    };
    const Case cases[] = {{"sin", std::sin, -900, 900},   {"cos", std::cos, -900, 900}, {"tan", std::tan, -1.4f, 1.4f},
                          {"exp", std::exp, -20, 20},     {"log", std::log, 1e-3f, 50}, {"asin", std::asin, -1, 1},
                          {"acos", std::acos, -1, 1},     {"atan", std::atan, -30, 30}, {"tanh", std::tanh, -60, 60},
                          {"trunc", std::trunc, -9, 9.1f}};
    for (const auto& [name, exact, from, to] : cases) {
        std::vector<uint32_t> inputs(501);
        for (size_t i = 0; i < inputs.size(); ++i) inputs[i] = std::bit_cast<uint32_t>(std::lerp(from, to, i / 500.0f));
        const std::vector<uint32_t> results =
            bitsOf(fmt::format("floatBitsToUint({}(uintBitsToFloat(a)))", name), inputs);
        for (size_t i = 0; i < inputs.size(); ++i) {
            const double expected = exact(std::bit_cast<float>(inputs[i]));
            ASSERT_NEAR(std::bit_cast<float>(results[i]), expected, 3e-6 * std::max(std::abs(expected), 0.2))
                << name << i;
        }
    }
}

TEST(Programs, IntegerDivisionIsExact) {
    std::vector<uint32_t> inputs{0, 1, 2, 3, 0x7fffffff, 0x80000000, 0xfffffffe, 0xffffffff};
    for (uint32_t i = 1; i < 2000; ++i) inputs.push_back(i * 2654435761u >> i % 7);
    const std::vector<uint32_t> quotients = bitsOf("a / (a * 40503u >> (a & 31u) | 1u)", inputs);
    const std::vector<uint32_t> thirds = bitsOf("int(a) / -3", inputs);
    for (size_t i = 0; i < inputs.size(); ++i) {
        const uint32_t a = inputs[i];
        ASSERT_EQ(quotients[i], a / (a * 40503u >> (a & 31u) | 1u)) << a;
        ASSERT_EQ(static_cast<int32_t>(thirds[i]), static_cast<int32_t>(a) / -3) << a;
    }
}

TEST(Programs, EachPixelTakesItsOwnWayThroughLoopsAndCalls) {
    EXPECT_THAT(redsOf(8, "r = steps(x + 1);", R"(
        int steps(int n) {
            for (int i = 0; ; ++i) {
                if (n == 1) return i;
                if (n % 2 == 0) { n /= 2; continue; }
                n = 3 * n + 1;
            }
            return -1;
        })"),
                ElementsAre(0, 1, 7, 2, 5, 8, 16, 3));
    EXPECT_THAT(redsOf(5, "int a = 1, b = 2; for (int i = 0; i < x; ++i) { int c = a; a = b; b = c; } r = a;"),
                ElementsAre(1, 2, 1, 2, 1));
    EXPECT_THAT(
        redsOf(4, "switch (x) { case 0: r += 1; case 1: r += 10; break; case 3: r = 7; break; default: r = 99; }"),
        ElementsAre(11, 10, 99, 7));
}

TEST(Programs, AnIndexOutOfRangeReadsTheNearestElement) {
    EXPECT_THAT(
        redsOf(4, "r = list[(x - 1) * 1000000] + after;", "uniform float list[5] = float[](1, 2, 3, 4, 5), after = 0;"),
        ElementsAre(1, 1, 5, 5));
    EXPECT_THAT(redsOf(4, "float list[2] = float[](1, 2), other = 50; list[x - 1] = 9; r = list[0] + other;"),
                ElementsAre(59, 59, 51, 51));
}

TEST(Programs, ALoopThatNeverEndsIsAnError) {
    EXPECT_THAT([] { redsOf(3, "while (x == 2) r += 1;"); },
                failsWith("test.frag: a loop of the fragment shader does not end"));
    EXPECT_THAT([] { redsOf(1, "while (true) for (int i = 0; i < x + 50000; ++i) r += 1;"); },
                failsWith("does not end"));
    EXPECT_THAT(redsOf(2, "for (int i = 0; i < 100000 + x; ++i) r = i % 7;"), ElementsAre(4, 5));
}

TEST(Programs, DerivativesAreDifferencesWithinSquaresOfFourPixels) {
    EXPECT_THAT(redsOf(6, "r = dFdx(float(x * x));"), ElementsAre(1, 1, 5, 5, 9, 9));
    EXPECT_THAT(redsOf(4, "r = 100 * dFdy(uv.y) + 40 * dFdx(uv.x);"), Each(110));
    EXPECT_THAT(redsOf(4, "float sum = 0; for (int i = 0; i < x; ++i) sum += i; r = fwidth(sum);"),
                ElementsAre(0, 0, 2, 2));
}

TEST(Programs, TheMipLevelFollowsTheSampledCoordinate) {
    Texture::Levels levels;
    for (int side = 8; side > 0; side /= 2)
        levels.push_back(Texture::fromPixels(Bitmap(side, side, {uint8_t(side), 0, 0, 0})));
    const auto prepare = [&](Material& material) {
        material.units[0] = {Texture::assemble({levels}), {.mip = MipFilter::Nearest}};
    };
    const auto redAt = [&](const std::string& lookup) {
        return redsOf(8, "r = 255 * " + lookup + ".r;", "uniform sampler2D t;", prepare);
    };
    EXPECT_THAT(redAt("texture(t, uv.xx * vec2(1, 0))"), Each(8));
    EXPECT_THAT(redAt("texture(t, uv.xx * vec2(4, 0))"), Each(2));
    EXPECT_THAT(redAt("texture(t, uv.xx * vec2(1, 0), 1.0)"), Each(4));
    EXPECT_THAT(redAt("textureLod(t, uv, 3.0)"), Each(1));
}

/// The code locates the texels of a plain unit itself, and leaves those of a unit with mipmaps to the sampler.
TEST(Programs, BothWaysOfLocatingTexelsAgree) {
    const auto texture = textureOf(3, {{0, 0, 0, 0}, {250, 0, 0, 0}, {30, 0, 0, 0}, {90, 0, 0, 0}, kRed, {7, 0, 0, 0}});
    for (const Filter filter : {Filter::Nearest, Filter::Linear}) {
        const auto redsWith = [&](MipFilter mip) {
            return redsOf(200, "r = 255 * textureLod(t, vec2(x * 0.007 - 0.2, x % 13 * 0.1 - 0.1), 0.0).r;",
                          "uniform sampler2D t;", [&](Material& material) {
                              material.units[0] = {texture, {filter, filter, mip}};
                          });
        };
        EXPECT_EQ(redsWith(MipFilter::None), redsWith(MipFilter::Nearest));
    }
}

TEST(Programs, UnitsThatShareATextureKeepTheirOwnSamplers) {
    const auto ramp = textureOf(2, {{0, 0, 0, 0}, {200, 0, 0, 0}});
    const auto redWith = [&](Sampler second) {
        return redsOf(1, "r = 255 * (texture(a, vec2(0.6)).r - texture(b, vec2(0.6)).r) + textureSize(b, 0).x;",
                      "uniform sampler2D a, b;", [&](Material& material) {
                          material.units[material.program->findUniform("a")->offset] = {ramp, kNearest};
                          material.units[material.program->findUniform("b")->offset] = {ramp, second};
                      });
    };
    EXPECT_THAT(redWith(kNearest), ElementsAre(2));
    EXPECT_THAT(redWith({}), ElementsAre(62));
}

TEST(Programs, ACubeMapShowsTheFaceThatIsPointedAt) {
    std::vector<Texture::Levels> faces;
    for (uint8_t face = 0; face < 6; ++face) faces.push_back({Texture::fromPixels(Bitmap(2, 2, {face, 0, 0, 0}))});
    EXPECT_THAT(redsOf(6, "vec3 d = vec3(0.2); d[x / 2] = x % 2 == 0 ? 1.0 : -1.0; r = 255 * texture(t, d).r;",
                       "uniform samplerCube t;",
                       [&](Material& material) { material.units[0].texture = Texture::assemble(faces); }),
                ElementsAre(0, 1, 2, 3, 4, 5));
}

TEST(Programs, ASeamlessCubeMapIsTheSameOnBothSidesOfEveryEdge) {
    std::vector<Texture::Levels> faces;
    for (int face = 0; face < 6; ++face) {
        Bitmap texels(2, 2);
        for (int i = 0; i < 4; ++i) texels.data()[i].r = static_cast<uint8_t>((4 * face + i) * 67 % 250);
        faces.push_back({Texture::fromPixels(texels)});
    }
    const auto jumpsWith = [&](Wrap wrap) {
        return redsOf(12,
                      "vec3 d = vec3(x % 2 * 2 - 1, x / 2 % 2 * 2 - 1, 0.3), e = d;"
                      "d.x *= 1.0001; e.y *= 1.0001;"
                      "for (int i = 0; i < x / 4; ++i) { d = d.yzx; e = e.yzx; }"
                      "r = 255 * abs(texture(t, d).r - texture(t, e).r);",
                      "uniform samplerCube t;", [&](Material& material) {
                          material.units[0] = {.texture = Texture::assemble(faces),
                                               .sampler = {.wrapU = wrap, .wrapV = wrap}};
                      });
    };
    EXPECT_THAT(jumpsWith(Wrap::AcrossFaces), Each(testing::Le(1)));
    EXPECT_THAT(jumpsWith(Wrap::Clamp), testing::Contains(testing::Gt(50)));
}

TEST(Programs, DepthTexturesAreSampledAndCompared) {
    Sheet caster(2, 1);
    caster.rect(0, 0, 1, 1, kWhite, -0.6f).state.depth = {Compare::Less, true};
    const auto depths = Texture::depthOf(Texture::fromDrawList(std::make_shared<DrawList>(caster.list)));
    const auto prepare = [&](Material& material) { material.units[0].texture = depths; };
    EXPECT_THAT(redsOf(2, "r = 100 * texture(t, uv).r;", "uniform sampler2D t;", prepare), ElementsAre(20, 100));
    EXPECT_THAT(redsOf(4, "r = 100 * texture(t, vec3(uv, 0.5));", "uniform sampler2DShadow t;", prepare),
                ElementsAre(0, 25, 75, 100));
    EXPECT_THAT(
        redsOf(2, "r = dot(shadow2D(t, vec3(uv, 0.5)), vec4(100, 0, 0, 7));", "uniform sampler2DShadow t;", prepare),
        ElementsAre(7, 107));
}

TEST(Programs, DiscardKeepsColourAndDepth) {
    Sheet sheet(4, 1);
    Draw& holed = sheet.cover();
    holed.material = withProgram("void main() { if (gl_FragCoord.x < 2.0) discard; gl_FragColor = vec4(0.2); }");
    holed.state.depth = {Compare::Less, true};
    sheet.cover({7, 0, 0, 255}, 0.5f).state.depth = {Compare::Less, true};
    EXPECT_THAT(sheet.reds(), ElementsAre(7, 7, 51, 51));
}

TEST(Programs, PointsTakeTheirSizeAndCoordinatesFromTheProgram) {
    Sheet sheet(6, 1);
    Draw& point = sheet.add(Topology::Points, {{{}}});
    point.material = withProgram("#version 120\nvoid main() { gl_FragColor = vec4(gl_PointCoord.x * 80.0 / 255.0); }",
                                 "void main() { gl_PointSize = 4.0; gl_Position = vec4(0, 0, 0, 1); }");
    point.state.pointSprites = true;
    EXPECT_THAT(sheet.reds(), ElementsAre(0, 10, 30, 50, 70, 0));
}

TEST(Programs, GenericAttributesPlaceThePrimitives) {
    Sheet sheet(8, 8);
    const auto corners =
        std::make_shared<std::vector<Float4>>(std::vector<Float4>{{0, 0, 0, 1}, {1, 0, 0, 1}, {0, 1, 0, 1}});
    Draw& draw = sheet.add(Topology::Triangles, {.indices = {0, 1, 2}, .attributes = {corners}});
    const auto material =
        withProgram("void main() { gl_FragColor = vec4(gl_FrontFacing); }",
                    "attribute vec4 corner; void main() { gl_Position = corner * vec4(0.5, 1, 1, 1); }");
    material->attributes = {{AttributeSource::Kind::Generic}};
    draw.material = material;
    EXPECT_EQ(sheet.at(4, 4), kWhite);
    EXPECT_EQ(clipCornersOf(draw, {0, 1})[1], (Float4{0.5f, 0, 0, 1}));
    EXPECT_EQ(Footprints().of(draw, {0, 1}, sheet.list), (PixelRect{4, 0, 2, 4}));
    draw.state.frontIsClockwise = true;
    EXPECT_EQ(sheet.at(4, 4), kNothing);
}

TEST(Programs, ListTheUniformsThatTheyUseAsOpenGLDoes) {
    const auto material = withProgram(R"(
        struct Light { vec3 color; mat2 turn[2]; }; uniform Light lights[2]; uniform float unused;
        void main() { gl_FragColor = lights[1].color.xyzz; })");
    std::vector<std::string> names;
    for (const Variable& uniform : material->program->uniforms)
        names.push_back(fmt::format("{}@{}", uniform.name, uniform.offset));
    EXPECT_THAT(names, ElementsAre("lights[0].color@0", "lights[0].turn@3", "lights[1].color@11", "lights[1].turn@14"));
    EXPECT_EQ(material->program->varyingCount, 0);
}

TEST(Programs, AreCompiledOnce) {
    const std::string fragment = "void main() { gl_FragColor = vec4(0.125); }";
    EXPECT_EQ(withProgram(fragment)->program, withProgram(fragment)->program);
}

TEST(Programs, ErrorsNameTheFileTheLineAndTheCause) {
    EXPECT_THAT(
        [] {
            checkShader(Stage::Fragment, {"// engine\n\xef\xbb\xbfvoid main() {\r\n  glow = 1.0;\r\n}", "glow.fsh", 1},
                        Dialect::Es);
        },
        ThrowsMessage<ShaderError>(AllOf(HasSubstr("glow.fsh:2: "), HasSubstr("'glow' : undeclared identifier"))));
    EXPECT_THAT([] { withProgram("varying vec3 uv; void main() { gl_FragColor = uv.xyzz; }"); },
                failsWith("varying uv has another type"));
    EXPECT_THAT([] { withProgram("varying vec4 lost; void main() { gl_FragColor = lost; }"); },
                failsWith("does not declare the varying lost"));
    EXPECT_THAT([] { withProgram("uniform sampler3D t; void main() { gl_FragColor = texture3D(t, vec3(0)); }"); },
                failsWith("sampler3D is not supported"));
    EXPECT_THAT([] { withProgram("float f() { return f(); } void main() { gl_FragColor = vec4(f()); }"); },
                failsWith("Recursion"));
    EXPECT_NO_THROW(withProgram("precision lowp float; void main() { highp float x = 1; gl_FragColor = vec4(x); }"));
}

TEST(Programs, ABackslashContinuesALine) {
    EXPECT_THAT([] { withProgram("#define GREY \\\r\n  vec4(0.5)\nvoid main() { gl_FragColor = GREY * lost; }"); },
                failsWith("test.frag:3: 'lost'"));
}

TEST(Programs, AMissingFunctionIsFoundOnlyByLinking) {
    for (const char* text : {"float unused;", "void paint(); void main() { paint(); }"}) {
        EXPECT_NO_THROW(checkShader(Stage::Fragment, {text, "part.frag"}, Dialect::Desktop));
        EXPECT_THAT([&] { withProgram(text); }, failsWith("test.frag"));
    }
}

TEST(Programs, OnesThatInlineWithoutEndAreRefused) {
    std::string fragment = "varying vec2 uv; float f0(float x) { return sin(x); }\n";
    for (int i = 1; i < 40; ++i) fragment += fmt::format("float f{0}(float x) {{ return f{1}(f{1}(x)); }}\n", i, i - 1);
    EXPECT_THAT([&] { withProgram(fragment + "void main() { gl_FragColor = vec4(f39(uv.x)); }"); },
                failsWith("too long"));
}

}  // namespace dailies::raster::tests
