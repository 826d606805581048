#include <algorithm>
#include <cmath>
#include <limits>
#include <random>

#include "world/world_stage.h"

namespace dailies::tests {

class OctreeTest : public WorldStage {
protected:
    float between(float low, float high) {
        return low + (high - low) * static_cast<float>(_random() % 10'000) / 10'000;
    }

    /// Mostly near the origin, and now and then at any scale.
    Vector3 somewhere() {
        const float reach = _random() % 8 == 0 ? std::ldexp(1.0F, static_cast<int>(_random() % 44) - 14) : 3000;
        return {between(-reach, reach), between(-reach, reach), between(-reach, reach)};
    }

    void place(SceneNode& node) {
        node.setPosition(somewhere());
        node.setScale(Vector3::ONE * std::ldexp(1.0F, static_cast<int>(_random() % 20) - 15));
        node.rotate(somewhere(), Degree(between(0, 360)));
    }

    void editAtRandom() {
        SceneNode* node = scene.getSceneNodes()[_random() % scene.getSceneNodes().size()].get();
        const unsigned choice = node == root || node == camera->getParentSceneNode() ? 0 : _random() % 10;
        if (choice < 5) {
            SceneNode* child = (choice == 4 ? node : root)->createChildSceneNode();
            child->attachObject(scene.createEntity("Prefab_Cube"));
            place(*child);
        } else if (choice == 5) {
            place(*node);
        } else if (choice < 8) {
            node->translate({between(-50, 50), 0, between(-50, 50)});
        } else if (choice == 8) {
            scene.destroySceneNode(node);
        } else {
            node->detachAllObjects();
        }
    }

    std::vector<const SceneNode*> testEveryNode(const Frustum& frustum) {
        std::vector<const SceneNode*> visible;
        for (const auto& node : scene.getSceneNodes()) {
            AxisAlignedBox box;
            for (const MovableObject* object : node->getAttachedObjects()) box.include(object->getWorldBoundingBox());
            if (node->isInSceneGraph() && frustum.isVisible(box)) visible.push_back(node.get());
        }
        std::ranges::sort(visible, {}, &SceneNode::getId);
        return visible;
    }

private:
    std::mt19937 _random{7};
};

TEST_F(OctreeTest, FindsWhatTestingEveryNodeFinds) {
    size_t seen = 0, hidden = 0;
    for (int round = 0; round < 60; ++round) {
        for (int edit = 0; edit < 150; ++edit) editAtRandom();
        camera->getParentSceneNode()->setPosition(somewhere());
        camera->getParentSceneNode()->lookAt(somewhere(), SceneNode::TS_WORLD);
        camera->setProjectionType(round % 4 == 0 ? PT_ORTHOGRAPHIC : PT_PERSPECTIVE);
        camera->setFarClipDistance(round % 3 == 0 ? 0 : between(500, 8000));

        const Frustum frustum = camera->getFrustum();
        const std::vector<const SceneNode*> expected = testEveryNode(frustum);
        ASSERT_EQ(scene._findVisibleNodes(frustum), expected) << "in round " << round;
        seen += expected.size();
        hidden += scene.getSceneNodes().size() - expected.size();
    }
    EXPECT_GT(seen, 2000U);
    EXPECT_GT(hidden, seen);
}

TEST_F(OctreeTest, TakesAPileOfPointsInOnePlace) {
    for (int i = 0; i < 500; ++i) addPane("", {1, 2, 3})->getParentSceneNode()->setScale(Vector3::ZERO);
    EXPECT_EQ(scene._findVisibleNodes(camera->getFrustum()).size(), 500U);
    scene.clearScene();
    EXPECT_THAT(scene._findVisibleNodes(camera->getFrustum()), IsEmpty());
}

TEST_F(OctreeTest, SurvivesPositionsThatAreNotFinite) {
    for (int i = 0; i < 100; ++i) {
        const float odd = i % 2 == 0 ? std::numeric_limits<float>::quiet_NaN() : std::numeric_limits<float>::infinity();
        addPane("odd", {odd, 0, 0}, glowing({1, 0, 0, 0.5F}));
    }
    addPane("plain", {}, glowing(ColourValue::GREEN));
    EXPECT_THAT(drawPixel(), IsColour(0, 255, 0));
}

}  // namespace dailies::tests
