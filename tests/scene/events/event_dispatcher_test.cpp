#include "dailies/scene/events/event_dispatcher.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <stdexcept>

#include "support/stage.h"

namespace dailies::tests {
namespace {

using namespace cocos2d;
using testing::ElementsAre;
using testing::IsEmpty;

class EventDispatcherTest : public Stage {
protected:
    EventListener* saying(const std::string& word, const std::function<void()>& then = nullptr) {
        return EventListenerCustom::create("ping", [this, word, then](EventCustom*) {
            heard.push_back(word);
            if (then) then();
        });
    }
    Node* hearer(Node* parent, const std::string& name, int localZ = 0) {
        auto* node = Node::create();
        parent->addChild(node, localZ);
        dispatcher->addEventListenerWithSceneGraphPriority(saying(name), node);
        return node;
    }
    void toucher(const std::string& name, bool claims, bool swallows) {
        auto* listener = EventListenerTouchOneByOne::create();
        listener->setSwallowTouches(swallows);
        listener->onTouchBegan = [this, name, claims](Touch*, Event*) {
            heard.push_back(name + " asked");
            return claims;
        };
        listener->onTouchEnded = [this, name](Touch*, Event*) { heard.push_back(name + " ended"); };
        auto* node = Node::create();
        scene->addChild(node);
        dispatcher->addEventListenerWithSceneGraphPriority(listener, node);
    }
    std::vector<std::string> ping() {
        dispatcher->dispatchCustomEvent("ping");
        return std::exchange(heard, {});
    }

    EventDispatcher* dispatcher = director->getEventDispatcher();
    std::vector<std::string> heard;
};

TEST_F(EventDispatcherTest, SceneGraphHearsFrontToBackBetweenTheFixedPriorities) {
    dispatcher->addEventListenerWithFixedPriority(saying("positive"), 1);
    dispatcher->addEventListenerWithFixedPriority(saying("negative"), -1);
    Node* parent = hearer(scene, "parent");
    Node* behind = hearer(parent, "behind", -1);
    hearer(parent, "front");
    EXPECT_THAT(ping(), ElementsAre("negative", "front", "parent", "behind", "positive"));
    behind->setGlobalZOrder(1);
    EXPECT_THAT(ping(), ElementsAre("negative", "behind", "front", "parent", "positive"));
}

TEST_F(EventDispatcherTest, ReorderingAnAncestorReordersItsListeners) {
    auto* group = Node::create();
    scene->addChild(group);
    hearer(group, "inner");
    hearer(scene, "outer");
    EXPECT_THAT(ping(), ElementsAre("outer", "inner"));
    group->setLocalZOrder(1);
    EXPECT_THAT(ping(), ElementsAre("inner", "outer"));
}

TEST_F(EventDispatcherTest, RemovalWorksAtOnceAndAdditionWaits) {
    EventListener* victim = saying("victim");
    EventListener* first = saying("first", [&] {
        dispatcher->removeEventListener(victim);
        dispatcher->removeEventListener(first);
        dispatcher->addEventListenerWithFixedPriority(saying("added"), 3);
    });
    dispatcher->addEventListenerWithFixedPriority(first, 1);
    dispatcher->addEventListenerWithFixedPriority(victim, 2);
    step();
    EXPECT_THAT(ping(), ElementsAre("first"));
    dispatcher->removeEventListener(victim);  // Destroyed by now.
    EXPECT_THAT(ping(), ElementsAre("added"));
}

TEST_F(EventDispatcherTest, ListenersSleepAndDieWithTheirNode) {
    Node* node = hearer(scene, "node");
    step();
    node->pause();
    EXPECT_THAT(ping(), IsEmpty());
    node->resume();
    EXPECT_THAT(ping(), ElementsAre("node"));
    node->removeFromParent();
    EXPECT_FALSE(dispatcher->hasEventListener("ping"));
}

TEST_F(EventDispatcherTest, SurvivorsKeepTheirOrderWhileManyComeAndGo) {
    hearer(scene, "first");
    for (int i = 0; i < 1000; ++i) dispatcher->removeEventListenersForTarget(hearer(scene, "gone"));
    hearer(scene, "last");
    EXPECT_THAT(ping(), ElementsAre("last", "first"));
}

TEST_F(EventDispatcherTest, OnlyAClaimedTouchIsSwallowedOrFollowed) {
    toucher("bottom", true, false);
    toucher("middle", true, true);
    toucher("top", false, true);
    intptr_t id = 1;
    float x = 10, y = 10;
    director->getOpenGLView()->handleTouchesBegin(1, &id, &x, &y);
    director->getOpenGLView()->handleTouchesEnd(1, &id, &x, &y);
    EXPECT_THAT(heard, ElementsAre("top asked", "middle asked", "middle ended"));
}

TEST(KeyCodes, HaveTheEnginesValuesAndTheirNames) {
    using Key = EventKeyboard::KeyCode;
    EXPECT_EQ(static_cast<int>(Key::KEY_SPACE), 59);
    EXPECT_EQ(static_cast<int>(Key::KEY_X) - static_cast<int>(Key::KEY_A), 'x' - 'a');
    const auto keys = namedKeys();
    EXPECT_EQ(std::ranges::find(keys, "BACK", &NamedKey::name)->code, Key::KEY_ESCAPE);
}

TEST_F(EventDispatcherTest, RecoversFromAListenerThatThrows) {
    EventListener* faulty = saying("faulty", [] { throw std::runtime_error("from the game"); });
    dispatcher->addEventListenerWithFixedPriority(faulty, 1);
    EXPECT_THROW(ping(), std::runtime_error);
    dispatcher->removeEventListener(faulty);
    dispatcher->addEventListenerWithFixedPriority(saying("second"), 2);
    dispatcher->addEventListenerWithFixedPriority(saying("first"), 1);
    EXPECT_THAT(ping(), ElementsAre("faulty", "first", "second"));
}

}  // namespace
}  // namespace dailies::tests
