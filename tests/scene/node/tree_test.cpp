#include <gmock/gmock.h>

#include <algorithm>
#include <stdexcept>

#include "dailies/base/limits.h"
#include "dailies/base/random_source.h"
#include "dailies/scene/protected_node.h"
#include "support/probes.h"
#include "support/stage.h"

namespace dailies::tests {

using namespace cocos2d;
using testing::ElementsAre;

class NodeTree : public Stage {
protected:
    ~NodeTree() override { scene->removeAllChildren(); }

    Log drawOrder() {
        log.clear();
        step();
        return log;
    }

    Log log;
};

TEST_F(NodeTree, NegativeChildrenDrawBeforeTheirParent) {
    Marker* parent = Marker::add(scene, log, "parent");
    Marker::add(parent, log, "over", 1);
    Marker::add(parent, log, "under", -1);
    Marker::add(parent, log, "level");
    EXPECT_THAT(drawOrder(), ElementsAre("under", "parent", "level", "over"));
}

TEST_F(NodeTree, AnyHistoryOfReorderingSortsByZThenArrival) {
    Random& random = Random::current();
    std::vector<Marker*> byArrival;
    for (int round = 0; round < 200; ++round) {
        const int z = static_cast<int>(random.upTo(4)) - 2;
        if (byArrival.empty() || random.upTo(2) == 0) {
            byArrival.push_back(Marker::add(scene, log, std::to_string(round), z));
        } else {
            const auto moved = byArrival.begin() + static_cast<ptrdiff_t>(random.upTo(byArrival.size() - 1));
            scene->reorderChild(*moved, z);
            std::rotate(moved, moved + 1, byArrival.end());
        }
        if (round % 7 != 0) continue;
        std::vector<Marker*> sorted = byArrival;
        std::ranges::stable_sort(sorted, {}, &Node::getLocalZOrder);
        Log expected(sorted.size());
        std::ranges::transform(sorted, expected.begin(), &Node::getName);
        ASSERT_EQ(drawOrder(), expected);
    }
}

TEST_F(NodeTree, RemovalExitsThenCleansUpThenReleases) {
    auto* parent = Witness<Node>::create(log, "parent");
    parent->addChild(Witness<Node>::create(log, "child"));
    scene->addChild(parent);
    drawOrder();
    parent->removeFromParent();
    EXPECT_THAT(log, ElementsAre("parent exit", "child exit", "parent cleanup", "child cleanup", "parent destroyed",
                                 "child destroyed"));
}

TEST_F(NodeTree, AChildMayRemoveItsSiblingAsItExits) {
    Node *first = Node::create(), *second = Node::create();
    scene->addChild(first);
    scene->addChild(second);
    step();
    second->setOnExitCallback([first] { first->removeFromParent(); });
    second->removeFromParent();
    EXPECT_EQ(scene->getChildrenCount(), 1);
}

TEST_F(NodeTree, RefusesNullASecondParentAndACycle) {
    Node *outer = Node::create(), *inner = Node::create();
    outer->addChild(inner);
    EXPECT_THROW(outer->addChild(nullptr), std::invalid_argument);
    scene->addChild(inner);
    EXPECT_EQ(inner->getParent(), outer);
    EXPECT_THROW(inner->addChild(outer), std::invalid_argument);
    EXPECT_THROW(outer->addChild(outer), std::invalid_argument);
    EXPECT_EQ(outer->getChildrenCount(), 1);
}

TEST_F(NodeTree, RefusesATreeTooDeepToVisit) {
    const auto grow = [this] {
        for (Node* tip = scene;; tip = tip->getChildren().back()) tip->addChild(Node::create());
    };
    EXPECT_THROW(grow(), InputError);
    step();
}

TEST_F(NodeTree, RefusesATreeThatGrowsTooDeepAtItsRoot) {
    Node* root = Node::create();
    const auto addRoot = [&] {
        Node* above = Node::create();
        above->addChild(root);
        root = above;
    };
    for (int depth = 1; depth < limits::kTreeDepth; ++depth) addRoot();
    EXPECT_THROW(addRoot(), InputError);
}

TEST_F(NodeTree, LevelsThatWereRemovedDoNotCount) {
    Node *upper = Node::create(), *lower = Node::create();
    for (int turn = 0; turn < 2 * limits::kTreeDepth; ++turn) {
        ASSERT_NO_THROW(upper->addChild(lower));
        lower->removeFromParent();
        std::swap(upper, lower);
    }
}

TEST_F(NodeTree, FindsDescendantsByPattern) {
    Marker::add(Marker::add(scene, log, "row1"), log, "cell1");
    Marker::add(Marker::add(scene, log, "row2"), log, "cell2");
    const auto find = [this](const std::string& pattern) {
        Log names;
        scene->enumerateChildren(pattern, [&](Node* node) {
            names.push_back(node->getName());
            return false;
        });
        return names;
    };
    EXPECT_THAT(find("row2/cell."), ElementsAre("cell2"));
    EXPECT_THAT(find("//cell[0-9]"), ElementsAre("cell1", "cell2"));
    EXPECT_THAT(find("row"), ElementsAre());
}

TEST_F(NodeTree, ProtectedChildrenDrawClosestToTheirOwner) {
    auto* owner = ProtectedNode::create();
    scene->addChild(owner);
    for (const int z : {-1, 1}) {
        Marker::add(owner, log, "child" + std::to_string(z), z);
        const RefPtr<Node> part = Marker::add(scene, log, "part" + std::to_string(z));
        part->removeFromParent();
        owner->addProtectedChild(part, 5 * z);
    }
    EXPECT_THAT(drawOrder(), ElementsAre("child-1", "part-1", "part1", "child1"));
    EXPECT_EQ(owner->getChildrenCount(), 2);
}

TEST_F(NodeTree, OpacityCascadesOnlyWhereItIsSwitchedOn) {
    Marker* parent = Marker::add(scene, log, "parent");
    Marker* child = Marker::add(parent, log, "child");
    parent->setOpacity(100);
    child->setOpacity(200);
    EXPECT_EQ(child->getDisplayedOpacity(), 200);
    parent->setCascadeOpacityEnabled(true);
    EXPECT_EQ(child->getDisplayedOpacity(), 78);
    EXPECT_EQ(Marker::add(parent, log, "newcomer")->getDisplayedOpacity(), 100);
}

TEST_F(NodeTree, DirtyFlagsReachChildrenOnce) {
    Marker* parent = Marker::add(scene, log, "parent");
    Marker* child = Marker::add(parent, log, "child");
    step(2);
    EXPECT_EQ(child->drawnFlags, 0u);
    parent->setPosition(7, 9);
    step();
    EXPECT_EQ(child->drawnFlags, uint32_t{Node::FLAGS_TRANSFORM_DIRTY});
    EXPECT_EQ(child->drawnWith.m[12], 7);
    step();
    EXPECT_EQ(child->drawnFlags, 0u);
}

}  // namespace dailies::tests
