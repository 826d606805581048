#include "world/world_stage.h"

namespace dailies::tests {

using SceneNodeTest = WorldStage;

TEST_F(SceneNodeTest, PassesItsTransformToChildren) {
    SceneNode* parent = root->createChildSceneNode(Vector3(10, 0, 0));
    SceneNode* child = parent->createChildSceneNode(Vector3(0, 0, -5));
    parent->yaw(Degree(90));
    parent->setScale(2, 2, 2);
    EXPECT_THAT(child->_getDerivedPosition(), IsNear(Vector3(0, 0, 0)));
    parent->translate({0, 3, 0});
    EXPECT_THAT(child->_getDerivedPosition(), IsNear(Vector3(0, 3, 0)));
}

TEST_F(SceneNodeTest, ShearsOnlyOnRequest) {
    SceneNode* parent = root->createChildSceneNode();
    SceneNode* child = parent->createChildSceneNode();
    parent->setScale(3, 1, 1);
    child->roll(Degree(90));
    EXPECT_THAT(child->convertLocalToWorldPosition({1, 0, 0}), IsNear(Vector3(0, 3, 0)));
    child->setInheritShear(true);
    EXPECT_THAT(child->convertLocalToWorldPosition({1, 0, 0}), IsNear(Vector3(0, 1, 0)));
}

TEST_F(SceneNodeTest, MovesAndTurnsInWorldSpace) {
    SceneNode* parent = root->createChildSceneNode();
    SceneNode* child = parent->createChildSceneNode();
    parent->roll(Degree(90));
    parent->setScale(2, 2, 2);
    child->translate({4, 0, 0}, SceneNode::TS_WORLD);
    child->yaw(Degree(90), SceneNode::TS_WORLD);
    EXPECT_THAT(child->_getDerivedPosition(), IsNear(Vector3(4, 0, 0)));
    EXPECT_THAT(child->_getDerivedOrientation() * Vector3::UNIT_Z, IsNear(Vector3::UNIT_X));
}

TEST_F(SceneNodeTest, LookAtRollsUnlessTheYawAxisIsFixed) {
    for (const bool fixed : {false, true}) {
        SceneNode* node = root->createChildSceneNode(Vector3(1, 1, 1));
        node->setFixedYawAxis(fixed);
        node->lookAt(Vector3::ZERO, SceneNode::TS_WORLD);
        EXPECT_THAT(node->getOrientation() * -Vector3::UNIT_Z, IsNear(-Vector3::ONE.getNormalized()));
        EXPECT_EQ(std::abs((node->getOrientation() * Vector3::UNIT_X).y) < 1e-4F, fixed);
    }
}

TEST_F(SceneNodeTest, TurnsRightRound) {
    SceneNode* node = root->createChildSceneNode();
    node->setDirection(Vector3::UNIT_Z);
    EXPECT_THAT(node->getOrientation() * -Vector3::UNIT_Z, IsNear(Vector3::UNIT_Z));
    EXPECT_THAT(node->getOrientation() * Vector3::UNIT_Y, IsNear(Vector3::UNIT_Y));
}

TEST_F(SceneNodeTest, TracksATargetUntilItIsDestroyed) {
    SceneNode* watcher = root->createChildSceneNode();
    SceneNode* target = root->createChildSceneNode();
    watcher->setAutoTracking(true, target);
    target->setPosition(7, 0, 0);
    scene._updateSceneGraph();
    scene.destroySceneNode(target);
    watcher->setPosition(0, 9, 0);
    scene._updateSceneGraph();
    EXPECT_THAT(watcher->getOrientation() * -Vector3::UNIT_Z, IsNear(Vector3::UNIT_X));
}

TEST_F(SceneNodeTest, UpdateTouchesOnlyWhatMoved) {
    for (int i = 0; i < 100; ++i) root->createChildSceneNode();
    SceneNode* arm = root->createChildSceneNode();
    arm->createChildSceneNode();
    scene._updateSceneGraph();
    EXPECT_EQ(scene._updateSceneGraph(), 0U);
    arm->yaw(Degree(5));
    arm->translate({1, 0, 0});
    EXPECT_EQ(scene._updateSceneGraph(), 2U);
}

TEST_F(SceneNodeTest, RefusesCyclesAndSecondParents) {
    SceneNode* top = scene.createSceneNode("top");
    SceneNode* below = top->createChildSceneNode();
    EXPECT_THROW(below->addChild(top), std::invalid_argument);
    EXPECT_THROW(below->addChild(below), std::invalid_argument);
    EXPECT_THROW(root->addChild(below), std::invalid_argument);
    EXPECT_THROW(top->attachObject(camera), std::invalid_argument);
    SceneNode* alone = scene.createSceneNode();
    EXPECT_THROW(alone->addChild(alone), std::invalid_argument);
}

TEST_F(SceneNodeTest, TakesAVeryLongChain) {
    SceneNode* last = root;
    for (int i = 0; i < 100'000; ++i) last = last->createChildSceneNode(Vector3(1, 0, 0));
    EXPECT_EQ(last->_getDerivedPosition().x, 100'000);
    root->removeAndDestroyAllChildren();
    EXPECT_EQ(scene.getSceneNodes().size(), 1U);
}

TEST_F(SceneNodeTest, UnnamedObjectsAreToldApart) {
    const Light* light = scene.createLight();
    EXPECT_EQ(scene.getLight("Light1"), light);
    EXPECT_FALSE(light->hasGivenName());
    EXPECT_TRUE(camera->hasGivenName());
}

TEST_F(SceneNodeTest, NamesFindTheOldestThatIsLeft) {
    Entity* first = addPane("twin", {});
    EXPECT_EQ(scene.getEntity("twin"), first);
    Entity* second = addPane("twin", {});
    EXPECT_EQ(scene.getEntity("twin"), first);
    scene.destroyEntity(first);
    EXPECT_EQ(scene.getEntity("twin"), second);
    EXPECT_THROW(scene.getLight("twin"), std::invalid_argument);
    scene.clearScene();
    EXPECT_FALSE(scene.hasEntity("twin"));
    EXPECT_EQ(scene.getCamera("eye"), camera);
}

}  // namespace dailies::tests
