// Which pixels a primitive covers.
#include <gmock/gmock.h>

#include <algorithm>
#include <limits>

#include "raster/dice.h"
#include "raster/drawing.h"

namespace dailies::raster::tests {

using testing::Each;
using testing::ElementsAre;

TEST(Coverage, CentresOnLeftAndBottomEdgesAreInside) {
    Sheet sheet(5, 5);
    sheet.rect(1.5f, 1.5f, 3.5f, 3.5f);
    EXPECT_THAT(sheet.coverage(), ElementsAre(".....", ".....", ".##..", ".##..", "....."));
}

TEST(Coverage, ViewportAndScissorCountFromTheLowerLeft) {
    Sheet sheet(6, 4);
    Draw& draw = sheet.rect(-50, -50, 50, 50);
    draw.state.viewport = {1, 0, 4, 3};
    draw.state.scissor = PixelRect{-2, 1, 6, std::numeric_limits<int>::max()};
    EXPECT_THAT(sheet.coverage(), ElementsAre("......", ".###..", ".###..", "......"));
}

TEST(Coverage, CullingGoesByWindingWithYUp) {
    for (const auto& [cull, drawn] : {std::pair{Cull::None, true}, std::pair{Cull::Clockwise, true},
                                      std::pair{Cull::Anticlockwise, false}, std::pair{Cull::All, false}}) {
        Sheet sheet(8, 4);
        sheet.add(Topology::Triangles, {{{{0, 0, 0}}, {{4, 0, 0}}, {{0, 4, 0}}}}).state.cull = cull;
        sheet.rect(4, 0, 8, 4).state.cull = cull;
        EXPECT_EQ(sheet.at(0, 0) == kWhite, drawn);
        EXPECT_EQ(sheet.at(5, 0) == kWhite, drawn);
    }
}

TEST(Coverage, ALineLeavesOutItsLastPixel) {
    Sheet sheet(6, 3);
    sheet.add(Topology::Lines, {{{{0.5f, 0.5f, 0}}, {{4.5f, 0.5f, 0}}, {{4.5f, 2.5f, 0}}, {{0.5f, 2.5f, 0}}}});
    EXPECT_THAT(sheet.coverage(), ElementsAre(".####.", "......", "####.."));
}

TEST(Coverage, AWideLineIsMeasuredAcrossItsMajorAxis) {
    Sheet sheet(5, 6);
    sheet.add(Topology::Lines, {{{{0.5f, 1.5f, 0}}, {{4.5f, 5.5f, 0}}}}).state.lineWidth = 3;
    EXPECT_THAT(sheet.coverage(), ElementsAre("...#.", "..##.", ".###.", "###..", "##...", "#...."));
}

TEST(Coverage, APointIsASquareOfWholePixels) {
    Sheet sheet(5, 5);
    sheet.add(Topology::Points, {{{{2.7f, 2.2f, 0}}}}).state.pointSize = 3;
    EXPECT_THAT(sheet.coverage(), ElementsAre(".....", ".###.", ".###.", ".###.", "....."));
}

TEST(Coverage, PolygonModesDrawEdgesOrCorners) {
    const auto drawn = [](PolygonMode mode) {
        Sheet sheet(5, 5);
        sheet.add(Topology::Triangles, {{{{0.5f, 0.5f, 0}}, {{4.5f, 0.5f, 0}}, {{0.5f, 4.5f, 0}}}}).state.polygonMode =
            mode;
        return sheet.coverage();
    };
    EXPECT_THAT(drawn(PolygonMode::Edges), ElementsAre("#....", "##...", "#.#..", "#..#.", "#####"));
    EXPECT_THAT(drawn(PolygonMode::Corners), ElementsAre("#....", ".....", ".....", ".....", "#...#"));
}

TEST(Coverage, NearAndFarPlanesCut) {
    Sheet sheet(8, 1);
    sheet.add(Topology::Quads, {{{{0, 1, -2}}, {{0, 0, -2}}, {{8, 1, 2}}, {{8, 0, 2}}}});
    EXPECT_THAT(sheet.coverage(), ElementsAre("..####.."));
}

TEST(Coverage, VerticesThatAreNotFiniteDropOnlyTheirPrimitive) {
    for (const float bad : {std::numeric_limits<float>::quiet_NaN(), std::numeric_limits<float>::infinity()}) {
        Sheet sheet(4, 2);
        sheet.add(Topology::Triangles,
                  {{{{0, 0, 0}}, {{bad, 0, 0}}, {{0, 9, 0}}, {{2, 0, 0}}, {{9, 0, 0}}, {{2, 9, 0}}}});
        sheet.add(Topology::Lines, {{{{0, 0.5f, 0}}, {{4, bad, 0}}}});
        sheet.add(Topology::Points, {{{{0.5f, 0.5f, bad}}}});
        EXPECT_THAT(sheet.coverage(), ElementsAre("..##", "..##"));
    }
}

TEST(Coverage, HugeCoordinatesAreClipped) {
    Sheet sheet(4, 2);
    sheet.rect(2, -1e6f, 1e7f, 1e30f);
    EXPECT_THAT(sheet.coverage(), Each(testing::StartsWith("..")));
    Sheet covered(4, 2);
    covered.rect(-1e9f, -1e9f, 1e9f, 1e9f);
    EXPECT_THAT(covered.coverage(), Each("####"));
}

/// Each hit adds one to the red channel.
void expectEveryPixelHitOnce(Sheet& sheet) {
    for (Step& step : sheet.list.steps) std::get<Draw>(step).state.blend = blendOf(BlendFactor::One, BlendFactor::One);
    const Bitmap picture = sheet.picture();
    EXPECT_EQ(std::count_if(picture.data(), picture.data() + picture.pixelCount(), [](Rgba8 c) { return c.r != 1; }),
              0);
}

TEST(SharedEdges, AJitteredGridHasNoGapAndNoDoubleHit) {
    constexpr uint32_t kCells = 12;
    for (uint32_t seed = 0; seed < 40; ++seed) {
        Dice dice(seed);
        const float step = dice.among({0.5f, 1.0f / 256, 0.001f});  // Half pixels put many centres on edges.
        const auto jitter = [&] { return static_cast<float>(static_cast<int>(dice.real(-3, 3) / step)) * step; };
        Geometry grid;
        for (uint32_t y = 0; y <= kCells; ++y)
            for (uint32_t x = 0; x <= kCells; ++x)
                grid.vertices.push_back({{16.0f * x - 8 + jitter(), 16.0f * y - 8 + jitter(), 0}, {1, 0, 0, 0}});
        for (uint32_t y = 0; y < kCells; ++y) {
            for (uint32_t x = 0; x < kCells; ++x) {
                const uint32_t a = y * (kCells + 1) + x, b = a + kCells + 1;
                grid.indices.insert(grid.indices.end(), {a, a + 1, b, b + 1, b, a + 1});
            }
        }
        Sheet sheet(170, 150);
        sheet.add(Topology::Triangles, grid);
        SCOPED_TRACE(seed);
        expectEveryPixelHitOnce(sheet);
    }
}

TEST(SharedEdges, AFanThatIsClippedHasNoGapAndNoDoubleHit) {
    for (uint32_t seed = 0; seed < 40; ++seed) {
        Dice dice(seed);
        const float reach = dice.among({400.0f, 2e4f, 1e6f});
        Geometry fan{{{{dice.real(0, 150), dice.real(0, 90), 0}, {1, 0, 0, 0}}}};
        constexpr float kRim[8][2] = {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
        for (uint32_t i = 0; i < 8; ++i) {
            fan.vertices.push_back(
                {{kRim[i][0] * reach * dice.real(1, 2), kRim[i][1] * reach * dice.real(1, 2), 0}, {1, 0, 0, 0}});
            fan.indices.insert(fan.indices.end(), {0, 1 + i, 1 + (i + 1) % 8});
        }
        Sheet sheet(150, 90);
        sheet.add(Topology::Triangles, fan);
        SCOPED_TRACE(seed);
        expectEveryPixelHitOnce(sheet);
    }
}

TEST(SharedEdges, ATurnedTilingOfSpritesHasNoGapAndNoDoubleHit) {
    for (uint32_t seed = 0; seed < 20; ++seed) {
        Dice dice(seed);
        const float along = dice.real(10, 14), across = dice.real(-8, 8);
        const auto corner = [&](int i, int j) {
            return Vertex{{75 + i * along - j * across, 45 + i * across + j * along, 0}, {1, 0, 0, 0}};
        };
        Geometry tiles;
        for (int j = -10; j < 10; ++j)
            for (int i = -10; i < 10; ++i)
                tiles.vertices.insert(tiles.vertices.end(),
                                      {corner(i, j + 1), corner(i, j), corner(i + 1, j + 1), corner(i + 1, j)});
        Sheet sheet(150, 90);
        sheet.add(Topology::Quads, tiles);
        SCOPED_TRACE(seed);
        expectEveryPixelHitOnce(sheet);
    }
}

}  // namespace dailies::raster::tests
