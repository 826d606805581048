#include <gtest/gtest.h>

#include "dailies/math/affine_transform.h"
#include "dailies/math/frustum.h"
#include "dailies/math/random.h"
#include "dailies/math/ray.h"

namespace dailies::tests {
namespace {

using namespace cocos2d;

void expectNear(const Vec3& a, const Vec3& b) { EXPECT_LT(a.distance(b), 1e-3f); }

TEST(Mat4, AgreesWithQuaternionsInvertsAndDecomposes) {
    Random random;
    const auto any = [&] { return Vec3{random.signedUnit(), random.signedUnit(), random.signedUnit()}; };
    for (int i = 0; i < 200; ++i) {
        const Vec3 axis = any(), offset = any() * 10, scale = any() + Vec3(2, 2, 2), point = any();
        const float angle = random.signedUnit() * 3;
        Mat4 matrix, turn;
        Mat4::createRotation(axis, angle, &turn);
        expectNear(turn * point, Quaternion(axis, angle) * point);

        matrix.translate(offset);
        matrix.rotate(Quaternion(axis, angle));
        matrix.scale(scale);
        expectNear(math::transformedPoint(matrix.getInversed() * matrix, point), point);
        Vec3 foundScale, foundOffset;
        Quaternion foundTurn;
        ASSERT_TRUE(matrix.decompose(&foundScale, &foundTurn, &foundOffset));
        expectNear(foundScale, scale);
        expectNear(foundOffset, offset);
        expectNear(foundTurn * point, turn * point);
    }
}

TEST(Mat4, LeavesASingularMatrixAlone) {
    Mat4 flat;
    flat.scale(2, 0, 1);
    EXPECT_FALSE(flat.inverse());
    EXPECT_EQ(flat.m[0], 2);
}

TEST(Quaternion, SlerpsTheShorterWay) {
    Quaternion halfway;
    Quaternion::slerp(Quaternion(Vec3::UNIT_Z, 3), Quaternion(Vec3::UNIT_Z, -3), 0.5f, &halfway);
    expectNear(halfway * Vec3::UNIT_X, -Vec3::UNIT_X);
}

TEST(AffineTransform, AppliesTheLaterStepFirstAndInverts) {
    const AffineTransform t = AffineTransformTranslate(AffineTransformScale(AffineTransform::IDENTITY, 2, 4), 1, 1);
    EXPECT_EQ(PointApplyAffineTransform({1, 1}, t), Vec2(4, 8));
    EXPECT_EQ(PointApplyAffineTransform({4, 8}, AffineTransformInvert(t)), Vec2(1, 1));
}

TEST(Vec2, FindsWhereSegmentsMeet) {
    EXPECT_EQ(Vec2::getIntersectPoint({0, 0}, {4, 4}, {0, 3}, {6, 0}), Vec2(2, 2));
    EXPECT_FALSE(Vec2::isSegmentIntersect({0, 0}, {1, 1}, {0, 3}, {6, 0}));
    Vec2 start, end;
    EXPECT_TRUE(Vec2::isSegmentOverlap({0, 3}, {3, 0}, {5, -2}, {2, 1}, &start, &end));
    EXPECT_EQ(start, Vec2(2, 1));
    EXPECT_EQ(end, Vec2(3, 0));
}

TEST(Rect, ReadsBraces) {
    EXPECT_TRUE(RectFromString("{{1, 2}, {3.5, 4}}").equals({1, 2, 3.5f, 4}));
    for (const char* text : {"", "}{", "{1,2}", "{{1,2},{3}}"})
        EXPECT_TRUE(RectFromString(text).equals(Rect::ZERO)) << text;
}

TEST(Boxes, ATurnedBoxIsHitOnlyWhereItIs) {
    OBB diamond(AABB(-Vec3::ONE, Vec3::ONE));
    Mat4 turn;
    turn.rotateZ(MATH_PIOVER2 / 2);
    diamond.transform(turn);
    float distance = 0;
    EXPECT_TRUE(Ray({5, 0, 0}, -Vec3::UNIT_X).intersects(diamond, &distance));
    EXPECT_NEAR(distance, 5 - std::sqrt(2.0f), 1e-4f);
    EXPECT_FALSE(Ray({5, 0, 0}, Vec3::UNIT_X).intersects(diamond));
    EXPECT_FALSE(diamond.intersects(AABB({0.8f, 0.8f, 0}, {2, 2, 2})));
    EXPECT_TRUE(diamond.intersects(AABB({0.6f, 0.6f, 0}, {2, 2, 2})));
}

TEST(Boxes, ABoxAroundPointsLiesAlongThem) {
    const Vec3 points[] = {{0, 0, 0}, {1, 1, 1}, {4, 4, 4}};
    const OBB box(points, 3);
    expectNear(box._center, {2, 2, 2});
    EXPECT_NEAR(box._extents.dot(Vec3::ONE), std::sqrt(12.0f), 1e-3f);
}

TEST(Frustum, CullsWhatIsBehindBesideOrBeyond) {
    Mat4 projection;
    Mat4::createPerspective(90, 1, 1, 100, &projection);
    Frustum frustum;
    frustum.initFrustum(projection);
    const auto isOut = [&](const Vec3& centre) {
        return frustum.isOutOfFrustum(AABB(centre - Vec3::ONE, centre + Vec3::ONE));
    };
    EXPECT_FALSE(isOut({11, 0, -10}));
    EXPECT_TRUE(isOut({13, 0, -10}));
    EXPECT_TRUE(isOut({0, 0, 5}));
    EXPECT_TRUE(isOut({0, 0, -102}));
}

}  // namespace
}  // namespace dailies::tests
