// What colour a fragment gets.
#include <gmock/gmock.h>

#include <cmath>

#include "raster/dice.h"
#include "raster/drawing.h"

namespace dailies::raster::tests {

using testing::ElementsAre;

std::shared_ptr<const Texture> redRamp() { return textureOf(2, {{0, 0, 0, 255}, {200, 0, 0, 255}}); }

TEST(Sampling, TexelsOnPixelsAreCopiedUnderAnyConstantW) {
    Dice dice(1);
    std::vector<Rgba8> texels(37 * 21);
    for (Rgba8& texel : texels) texel = dice.color();
    Sheet sheet(200, 100);
    Draw& draw = sheet.rect(120, 50, 157, 71);
    draw.material = textured(textureOf(37, texels));
    for (float& entry : draw.projection) entry *= 276.7f;
    const Bitmap picture = sheet.picture();
    for (int y = 0; y < 21; ++y)
        for (int x = 0; x < 37; ++x) ASSERT_EQ(picture.at(120 + x, 49 - y), texels[y * 37 + x]);
}

TEST(Sampling, FiltersAndWraps) {
    const auto reds = [](Filter filter, Wrap wrap) {
        Sheet sheet(8, 1);
        const auto material =
            textured(redRamp(), {filter, filter, MipFilter::None, wrap, Wrap::Clamp, {40, 0, 0, 255}});
        material->units[0].transform = {2, 0, 0, 0, 1, 0};
        sheet.cover().material = material;
        return sheet.reds();
    };
    EXPECT_THAT(reds(Filter::Nearest, Wrap::Clamp), ElementsAre(0, 0, 200, 200, 200, 200, 200, 200));
    EXPECT_THAT(reds(Filter::Nearest, Wrap::Repeat), ElementsAre(0, 0, 200, 200, 0, 0, 200, 200));
    EXPECT_THAT(reds(Filter::Nearest, Wrap::Mirror), ElementsAre(0, 0, 200, 200, 200, 200, 0, 0));
    EXPECT_THAT(reds(Filter::Nearest, Wrap::Border), ElementsAre(0, 0, 200, 200, 40, 40, 40, 40));
    EXPECT_THAT(reds(Filter::Linear, Wrap::Clamp), ElementsAre(0, 50, 150, 200, 200, 200, 200, 200));
    EXPECT_THAT(reds(Filter::Linear, Wrap::Repeat), ElementsAre(50, 50, 150, 150, 50, 50, 150, 150));
    EXPECT_THAT(reds(Filter::Linear, Wrap::Mirror), ElementsAre(0, 50, 150, 200, 200, 150, 50, 0));
    EXPECT_THAT(reds(Filter::Linear, Wrap::Border), ElementsAre(10, 50, 150, 160, 80, 40, 40, 40));
}

TEST(Sampling, TheMipLevelFollowsTheStepInTexels) {
    // Stripes two texels wide: level 1 still has them, and level 2 is their average.
    std::vector<Rgba8> stripes(64);
    for (size_t i = 0; i < stripes.size(); ++i) stripes[i] = {static_cast<uint8_t>(i & 2 ? 200 : 0), 0, 0, 255};
    const auto firstRed = [&](MipFilter mip, float pixels) {
        Sheet sheet(8, 8);
        sheet.rect(0, 0, pixels, pixels).material =
            textured(textureOf(8, stripes), {Filter::Nearest, Filter::Nearest, mip});
        return sheet.reds()[0];
    };
    EXPECT_EQ(firstRed(MipFilter::None, 2), 200);
    EXPECT_EQ(firstRed(MipFilter::Nearest, 2), 100);
    EXPECT_EQ(firstRed(MipFilter::Nearest, 3), 0);
    EXPECT_NEAR(firstRed(MipFilter::Linear, 8 / std::sqrt(8.0f)), 50, 1);
}

TEST(Interpolation, FollowsPerspective) {
    // The middle of the screen is a quarter of the way from the near side to the far one.
    Sheet sheet(101, 3);
    sheet
        .add(Topology::Quads,
             {{{{-1, 1, -1}, kBlack}, {{-1, -1, -1}, kBlack}, {{3, 3, -3}, kRed}, {{3, -3, -3}, kRed}}})
        .projection = perspective(0.5f, 10);
    EXPECT_EQ(sheet.at(50, 1).r, 64);
}

TEST(Interpolation, AGradientAcrossAWideFrameIsWithinRounding) {
    constexpr int kWidth = 4000;
    Sheet sheet(kWidth, 1);
    sheet.add(Topology::Quads,
              {{{{0, 1, 0}, kBlack}, {{0, 0, 0}, kBlack}, {{kWidth, 1, 0}, kRed}, {{kWidth, 0, 0}, kRed}}});
    const std::vector<int> reds = sheet.reds();
    for (int x = 0; x < kWidth; ++x) ASSERT_NEAR(reds[x], 255 * (x + 0.5) / kWidth, 1.5) << x;
}

TEST(Interpolation, AGradientQuadShowsWhatItsTrianglesWouldInAnyCornerOrder) {
    using Corners = std::array<Float2, 4>;
    for (const Corners& corners :
         {Corners{{{0, 9}, {0, 0}, {9, 9}, {9, 0}}}, Corners{{{0, 0}, {9, 0}, {0, 9}, {9, 9}}}}) {
        Geometry quad;
        for (const auto& [x, y] : corners)
            quad.vertices.push_back(
                {{x, y, 0}, {static_cast<uint8_t>(20 * x), static_cast<uint8_t>(9 * x + 11 * y), 0, 255}});
        Sheet asQuad(9, 9), asTriangles(9, 9);
        asQuad.add(Topology::Quads, quad).state.cull = Cull::Clockwise;
        quad.indices = {0, 1, 2, 3, 2, 1};
        asTriangles.add(Topology::Triangles, quad);
        const Bitmap actual = asQuad.picture(), expected = asTriangles.picture();
        for (size_t i = 0; i < actual.pixelCount(); ++i) {
            EXPECT_NEAR(actual.data()[i].r, expected.data()[i].r, 1);
            EXPECT_NEAR(actual.data()[i].g, expected.data()[i].g, 1);
        }
    }
}

TEST(Interpolation, FlatShadingTakesTheLastVertexEvenIfThatIsClippedAway) {
    Sheet sheet(4, 4);
    sheet.add(Topology::Triangles, {{{{0, 0, 0}, kRed}, {{8, 0, 0}, kGreen}, {{0, 8, 3}, kBlue}}}).material =
        std::make_shared<Material>(Material{.flat = true});
    EXPECT_EQ(sheet.at(1, 1), kBlue);
}

TEST(Combining, EachOperation) {
    using Operation = Combine::Operation;
    const auto red = [](Operation operation) {
        Sheet sheet(1, 1);
        const auto material = textured(textureOf(1, {{153, 128, 128, 51}}));
        material->units[0].color.operation = operation;
        sheet.cover({51, 255, 0, 255}).material = material;
        return sheet.reds()[0];
    };
    EXPECT_EQ(red(Operation::First), 153);
    EXPECT_EQ(red(Operation::Multiply), 31);
    EXPECT_EQ(red(Operation::MultiplyBy2), 61);
    EXPECT_EQ(red(Operation::MultiplyBy4), 122);
    EXPECT_EQ(red(Operation::Add), 204);
    EXPECT_NEAR(red(Operation::AddSigned), 76.5, 0.5);
    EXPECT_EQ(red(Operation::AddSmooth), 173);
    EXPECT_EQ(red(Operation::Subtract), 102);
    EXPECT_EQ(red(Operation::Mix), 71);
    EXPECT_EQ(red(Operation::Dot), 0);
}

TEST(Effects, AGreySpriteShowsTheTexelsOfItsColouredSelf) {
    Sheet sheet(37, 23);
    const auto material = textured(textureOf(2, {kRed, kGreen, kBlue, kWhite}));
    sheet.rect(0.3f, 0.6f, 36.1f, 22.9f).material = material;
    const Bitmap coloured = sheet.picture();
    material->effect = Effect::Grey;
    const Bitmap grey = sheet.picture();
    for (size_t i = 0; i < grey.pixelCount(); ++i) {
        const auto [r, g, b, a] = coloured.data()[i];
        ASSERT_NEAR(grey.data()[i].g, 0.2126 * r + 0.7152 * g + 0.0722 * b, 0.501) << "pixel " << i;
        ASSERT_EQ(grey.data()[i].a, a);
    }
}

TEST(Effects, GreyAndDisc) {
    Sheet grey(1, 1);
    grey.cover(kGreen).material = std::make_shared<Material>(Material{.effect = Effect::Grey});
    EXPECT_EQ(grey.at(0, 0), (Rgba8{182, 182, 182, 255}));
    Sheet disc(4, 4);
    disc.cover().material = std::make_shared<Material>(Material{.effect = Effect::Disc});
    EXPECT_THAT(disc.coverage(), ElementsAre("##..", "###.", "####", "####"));
}

TEST(Fog, FollowsEyeDepth) {
    const auto red = [](Fog::Mode mode) {
        Sheet sheet(1, 1);
        Draw& draw = sheet.rect(-9, -9, 9, 9, kRed, -4);
        draw.projection = perspective(1, 10);
        draw.material = std::make_shared<Material>(Material{.fog = Fog{mode, {0, 0, 1}, 2, 12, 0.3f}});
        return sheet.reds()[0];
    };
    EXPECT_EQ(red(Fog::Mode::Linear), 204);
    EXPECT_EQ(red(Fog::Mode::Exponential), std::lround(255 * std::exp(-1.2)));
    EXPECT_EQ(red(Fog::Mode::ExponentialSquared), std::lround(255 * std::exp(-1.44)));
}

/// The middle of a wall that faces the eye from 4 away.
Rgba8 litWall(const Lighting& lighting, bool facesAway = false) {
    Sheet sheet(1, 1);
    Draw& draw = sheet.rect(facesAway ? 4 : -4, -4, facesAway ? -4 : 4, 4, kWhite, -4);
    draw.projection = perspective(1, 10);
    draw.material = std::make_shared<Material>(Material{.lighting = std::make_shared<Lighting>(lighting)});
    return sheet.at(0, 0);
}

TEST(Lights, AddAmbientEmissiveAndDiffuse) {
    const Lighting lighting{.ambientLight = {0.2f, 0, 0},
                            .lights = {{.direction = {0.8f, 0, -0.6f}, .diffuse = {0, 1, 0}}},
                            .diffuse = {1, 1, 1, 0.4f},
                            .emissive = {0, 0, 0.8f}};
    EXPECT_EQ(litWall(lighting), (Rgba8{51, 153, 204, 102}));
}

TEST(Lights, APointLightIsSeenPerVertexOrPerPixel) {
    Lighting lighting{
        .lights = {{.kind = Light::Kind::Point, .position = {0, 0, -2}, .attenuation = {0.25f, 0, 0.25f}}}};
    EXPECT_EQ(litWall(lighting).r, std::lround(255 * (2.0 / 6) / 9.25));
    lighting.rate = Lighting::Rate::PerPixel;
    EXPECT_EQ(litWall(lighting).r, 204);
}

TEST(Lights, ASpotFadesOffItsAxis) {
    Lighting lighting{.rate = Lighting::Rate::PerPixel,
                      .lights = {{.kind = Light::Kind::Spot, .direction = {0.6f, 0, -0.8f}, .spotExponent = 2.5f}}};
    EXPECT_EQ(litWall(lighting).r, std::lround(255 * std::pow(0.8, 2.5)));
    lighting.lights[0].cosInner = lighting.lights[0].cosOuter = 0.9f;
    EXPECT_EQ(litWall(lighting).r, 0);
}

TEST(Lights, HighlightsUseTheHalfVector) {
    const Lighting lighting{.rate = Lighting::Rate::PerPixel,
                            .lights = {{.direction = {0.96f, 0, -0.28f}, .diffuse = {}, .specular = {1, 1, 1}}},
                            .specular = {1, 0, 0},
                            .shininess = 3};
    EXPECT_EQ(litWall(lighting).r, std::lround(255 * 0.512));
}

TEST(Lights, OnlyTwoSidedLightingTurnsTheNormalOfABackFace) {
    for (const Lighting::Rate rate : {Lighting::Rate::PerVertex, Lighting::Rate::PerPixel}) {
        Lighting lighting{.rate = rate, .lights = {{}}};
        EXPECT_EQ(litWall(lighting, true), kWhite);
        lighting.twoSided = true;
        EXPECT_EQ(litWall(lighting, true), kBlack);
        EXPECT_EQ(litWall(lighting, false), kWhite);
    }
}

TEST(Lights, TheFrontOfAMirroredModelIsItsClockwiseSide) {
    Sheet sheet(1, 1);
    Draw& draw = sheet.rect(-4, -4, 4, 4, kWhite, -4);
    draw.modelView[0] = -1;
    draw.projection = perspective(1, 10);
    draw.material = std::make_shared<Material>(
        Material{.lighting = std::make_shared<Lighting>(Lighting{.lights = {{}}, .twoSided = true})});
    EXPECT_EQ(sheet.at(0, 0), kWhite);
}

}  // namespace dailies::raster::tests
