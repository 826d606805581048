#include "dailies/base/random_source.h"
#include "dailies/math/functions.h"
#include "support/stage.h"

namespace dailies::tests {

using namespace cocos2d;

using NodeTransform = Stage;

void expectSameMatrix(const Mat4& actual, const Mat4& expected) {
    for (int i = 0; i < 16; ++i) EXPECT_NEAR(actual.m[i], expected.m[i], 2e-3) << "element " << i;
}

TEST_F(NodeTransform, EqualsTheProductOfItsParts) {
    const auto any = [](float reach) { return reach * Random::current().signedUnit(); };
    for (int round = 0; round < 200; ++round) {
        const Vec3 place{any(200), any(200), any(50)}, angles{any(180), any(80), any(180)};
        const Vec3 scale{any(3), any(3), any(3)};
        const Vec2 skew{any(40), any(40)}, anchor{any(1), any(1)};
        Node* node = Node::create();
        node->setContentSize({30, 20});
        node->setAnchorPoint(anchor);
        node->setPosition3D(place);
        node->setRotation3D(angles);
        node->setScale(scale.x, scale.y);
        node->setScaleZ(scale.z);
        node->setSkewX(skew.x);
        node->setSkewY(skew.y);

        Mat4 expected, shear;
        expected.translate(place);
        expected.rotateZ(-CC_DEGREES_TO_RADIANS(angles.z));
        expected.rotateY(CC_DEGREES_TO_RADIANS(angles.y));
        expected.rotateX(CC_DEGREES_TO_RADIANS(angles.x));
        expected.scale(scale);
        shear.m[4] = math::tan(CC_DEGREES_TO_RADIANS(skew.x));
        shear.m[1] = math::tan(CC_DEGREES_TO_RADIANS(skew.y));
        expected *= shear;
        expected.translate(-30 * anchor.x, -20 * anchor.y, 0);
        expectSameMatrix(node->getNodeToParentTransform(), expected);

        node->setRotationQuat(node->getRotationQuat());
        expectSameMatrix(node->getNodeToParentTransform(), expected);
        EXPECT_LT(node->getRotation3D().distance(angles), 0.01f);
    }
}

TEST_F(NodeTransform, ConversionsUndoEachOther) {
    Node *parent = Node::create(), *child = Node::create();
    parent->addChild(child);
    parent->setPosition(100, 50);
    parent->setRotation(90);
    child->setScale(2);
    const Vec2 world = child->convertToWorldSpace({10, 0});
    EXPECT_LT(world.distance({100, 30}), 1e-3f);
    EXPECT_LT(child->convertToNodeSpace(world).distance({10, 0}), 1e-3f);
}

TEST_F(NodeTransform, AnAdditionalTransformOutlastsMovesAndComesOff) {
    Node* node = Node::create();
    Mat4 shift;
    shift.translate(5, 0, 0);
    node->setAdditionalTransform(shift);
    node->setScale(2);
    EXPECT_EQ(node->getNodeToParentTransform().m[12], 10);
    node->setAdditionalTransform(nullptr);
    EXPECT_EQ(node->getNodeToParentTransform().m[12], 0);
}

}  // namespace dailies::tests
