#include <type_traits>

#include "world/world_stage.h"

namespace dailies::tests {

static_assert(!std::is_constructible_v<Quaternion, float*> && !std::is_constructible_v<Matrix4, float*>);

TEST(WorldValuesTest, AQuaternionTakesItsScalarPartFirst) {
    EXPECT_THAT(Quaternion(1, 0, 0, 0) * Vector3::UNIT_Y, IsNear(Vector3::UNIT_Y));
    EXPECT_THAT(Quaternion(0, 1, 0, 0) * Vector3::UNIT_Y, IsNear(Vector3::NEGATIVE_UNIT_Y));
    EXPECT_THAT(Quaternion(Degree(90), Vector3::UNIT_Z) * Vector3::UNIT_X, IsNear(Vector3::UNIT_Y));
    EXPECT_TRUE(Quaternion(cocos2d::Quaternion(0, 0, 0, 1)).isIdentity());
}

TEST(WorldValuesTest, ColoursAreOpaqueAndAtFirstWhite) {
    EXPECT_EQ(ColourValue(), ColourValue(1, 1, 1, 1));
    EXPECT_EQ(ColourValue(1, 0, 0), ColourValue::Red);
}

TEST(WorldValuesTest, OneNumberFillsAVector) {
    EXPECT_EQ(Vector3(0), Vector3::ZERO);
    EXPECT_EQ(Vector3(2.5), Vector3(2.5F, 2.5F, 2.5F));
}

TEST(WorldValuesTest, AMatrixMovesPointsAndIsLeftAloneByItsInverse) {
    Matrix4 matrix(1, 0, 0, 6, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 2);
    EXPECT_THAT(Matrix4::IDENTITY * matrix * Vector3::ZERO, IsNear(Vector3(3, 0, 0)));
    EXPECT_THAT(matrix.inverse() * Vector3(3, 0, 0), IsNear(Vector3::ZERO));
    EXPECT_THAT(matrix.transpose().transpose() * Vector3::ZERO, IsNear(matrix * Vector3::ZERO));
    EXPECT_THAT(matrix.transformDirection(Vector3::UNIT_Y), IsNear(Vector3::UNIT_Y));
}

using WorldDefaultsTest = WorldStage;

TEST_F(WorldDefaultsTest, ACameraKeepsItsAspectRatioUnlessItIsAutomatic) {
    world::Camera* other = scene.createCamera();
    viewport->setCamera(other);
    window.update();
    EXPECT_FLOAT_EQ(other->getAspectRatio(), 4.0F / 3);
    other->setAutoAspectRatio(true);
    window.update();
    EXPECT_FLOAT_EQ(other->getAspectRatio(), 1);
}

TEST_F(WorldDefaultsTest, AnUnknownSchemeFallsBackOnTheDefaultOne) {
    Material material("two");
    material.getTechnique(0)->setSchemeName("map");
    const Technique* usual = material.createTechnique();
    EXPECT_EQ(usual->getSchemeName(), "Default");
    EXPECT_EQ(&material.getBestTechnique("night"), usual);
}

}  // namespace dailies::tests
