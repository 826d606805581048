#include "dailies/nodes/composition/draw_node.h"
#include "dailies/math/random.h"
#include "dailies/math/shared/triangulate.h"
#include "support/asset_stage.h"

namespace dailies::tests {

using namespace cocos2d;

using DrawNodes = AssetStage;

TEST_F(DrawNodes, DrawFillsThenPointsThenLines) {
    auto* node = put(DrawNode::create());
    node->drawLine({0, 50}, {100, 50}, Color4F::WHITE);
    node->drawPoint({50, 50}, 20, Color4F::RED);
    node->drawPoint({80, 80}, 4, Color4F::RED);
    node->drawSolidRect(Vec2::ZERO, {100, 100}, Color4F::BLUE);
    step();
    EXPECT_EQ(pixel(50, 50), kWhite);
    EXPECT_EQ(pixel(50, 55), kRed);
    EXPECT_EQ(pixel(80, 85), kBlue);
}

TEST_F(DrawNodes, RoundTheirDotsAndSegments) {
    auto* node = put(DrawNode::create());
    node->drawDot({50, 50}, 40, Color4F::RED);
    node->drawSegment({200, 50}, {300, 50}, 40, Color4F::GREEN);
    step();
    EXPECT_EQ(pixel(85, 50), kRed);
    EXPECT_EQ(pixel(85, 85), kBlack);
    EXPECT_EQ(pixel(335, 50), kGreen);
    EXPECT_EQ(pixel(335, 85), kBlack);
}

TEST_F(DrawNodes, DoNotAlterAFrameThatWasRecorded) {
    auto* node = put(DrawNode::create());
    node->drawSolidRect(Vec2::ZERO, {10, 10}, Color4F::RED);
    step();
    node->clear();
    node->drawSolidRect(Vec2::ZERO, {10, 10}, Color4F::GREEN);
    EXPECT_EQ(pixel(5, 5), kRed);
    step();
    EXPECT_EQ(pixel(5, 5), kGreen);
}

TEST_F(DrawNodes, TriangulateAnyStarWithoutOverlap) {
    for (int round = 0; round < 200; ++round) {
        const int count = cocos2d::random(4, 60);
        const float turn = (round % 2 == 0 ? 6.2831853f : -6.2831853f) / static_cast<float>(count);
        std::vector<Vec2> star(count);
        for (int i = 0; i < count; ++i)
            star[i] = Vec2::forAngle(turn * static_cast<float>(i)) * cocos2d::random(5.0f, 100.0f);

        float area = 0, covered = 0;
        for (int i = 0; i < count; ++i) area += star[i].cross(star[(i + 1) % count]);
        const auto indices = triangulate(star);
        ASSERT_EQ(std::ssize(indices), 3 * (count - 2));
        for (size_t i = 0; i < indices.size(); i += 3)
            covered +=
                std::abs((star[indices[i + 1]] - star[indices[i]]).cross(star[indices[i + 2]] - star[indices[i]]));
        ASSERT_NEAR(covered, std::abs(area), 0.1f) << "round " << round;
    }
}

TEST_F(DrawNodes, TriangulateEvenNonsense) {
    std::vector<Vec2> scribble(50);
    for (Vec2& point : scribble) point = {rand_0_1(), rand_0_1()};
    EXPECT_EQ(triangulate(scribble).size(), 3 * 48);
    scribble[7].x = NAN;
    EXPECT_TRUE(triangulate(scribble).empty());
}

TEST_F(DrawNodes, TriangulateASpiralWithFewEars) {
    constexpr int kSide = 2000;
    std::vector<Vec2> spiral(size_t{2} * kSide);
    for (int i = 0; i < kSide; ++i) {
        const float angle = 0.01f * static_cast<float>(i);
        spiral[i] = Vec2::forAngle(angle) * (110 + 10 * angle);
        spiral[spiral.size() - 1 - i] = Vec2::forAngle(angle) * (100 + 10 * angle);
    }
    const auto indices = triangulate(spiral);
    ASSERT_EQ(indices.size(), 3 * (spiral.size() - 2));
    for (size_t i = 0; i < indices.size(); i += 3)
        ASSERT_GE((spiral[indices[i + 1]] - spiral[indices[i]]).cross(spiral[indices[i + 2]] - spiral[indices[i + 1]]),
                  -0.01f);
}

}  // namespace dailies::tests
