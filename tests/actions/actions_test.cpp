#include <gmock/gmock.h>

#include "dailies/actions/action_instant.h"
#include "dailies/actions/composite.h"
#include "dailies/actions/easing.h"
#include "dailies/actions/easing_curves.h"
#include "dailies/actions/motion.h"
#include "dailies/actions/orbit_camera.h"
#include "dailies/actions/spline.h"
#include "dailies/actions/tween.h"
#include "dailies/scene/time/action_manager.h"
#include "support/stage.h"

namespace dailies::tests {
namespace {

using namespace cocos2d;
using testing::ElementsAre;

class Actions : public Stage {
protected:
    Actions() { scene->addChild(node); }

    /// Starts `action` and steps `seconds` into it.
    void play(Action* action, float seconds) {
        node->runAction(action);
        step();
        step(1, seconds);
    }
    CallFunc* saying(const std::string& word) {
        return CallFunc::create([this, word] { said.push_back(word); });
    }
    static MoveBy* slide(float seconds, float x) { return MoveBy::create(seconds, Vec2(x, 0)); }

    Node* node = Node::create();
    std::vector<std::string> said;
};

TEST_F(Actions, FirstStepIgnoresItsTime) {
    node->runAction(slide(1, 100));
    step(1, 50);
    EXPECT_NEAR(node->getPositionX(), 0, 1e-3);
    step(1, 50);
    EXPECT_EQ(node->getPositionX(), 100);
    EXPECT_EQ(node->getNumberOfRunningActions(), 0);
}

TEST_F(Actions, MovesAddUp) {
    node->runAction(JumpBy::create(1, Vec2(0, 0), 40, 1));
    play(MoveTo::create(1, Vec2(100, 0)), 0.5f);
    EXPECT_TRUE(node->getPosition().fuzzyEquals({50, 40}, 1e-2f));
}

TEST_F(Actions, RotateToTakesTheShortWay) {
    node->setRotation(10);
    play(RotateTo::create(1, 350), 1);
    EXPECT_FLOAT_EQ(node->getRotation(), -10);
}

TEST_F(Actions, ReversedFadeReturnsToWhereTheOriginalStarted) {
    node->setOpacity(90);
    auto* fade = FadeIn::create(1);
    play(Sequence::createWithTwoActions(fade, fade->reverse()), 2);
    EXPECT_EQ(node->getOpacity(), 90);
}

TEST_F(Actions, OneLongFrameRunsEveryPartOnce) {
    play(Repeat::create(Sequence::create(saying("a"), slide(1, 10), saying("b"), nullptr), 2), 60);
    EXPECT_THAT(said, ElementsAre("a", "b", "a", "b"));
    EXPECT_NEAR(node->getPositionX(), 20, 1e-3);
}

TEST_F(Actions, ReversedSpawnStartsItsShortPartLate) {
    play(Spawn::create(slide(1, 100), RotateBy::create(0.25f, 80), nullptr)->reverse(), 0.5f);
    EXPECT_NEAR(node->getPositionX(), -50, 1e-2);
    EXPECT_EQ(node->getRotation(), 0);
}

TEST_F(Actions, RepeatForeverCarriesSpareTimeOver) {
    play(RepeatForever::create(slide(0.5f, 100)), 0.75f);
    EXPECT_NEAR(node->getPositionX(), 150, 1e-2);
}

TEST_F(Actions, SplinePassesThroughItsPoints) {
    auto* points = PointArray::create(3);
    points->setControlPoints({{0, 0}, {30, 70}, {100, 0}});
    play(CatmullRomTo::create(2, points), 1);
    EXPECT_TRUE(node->getPosition().fuzzyEquals({30, 70}, 1e-2f));
}

TEST_F(Actions, FollowKeepsTheViewWithinBounds) {
    auto* hero = Node::create();
    hero->setPosition(880, 200);
    scene->addChild(hero);
    play(Follow::create(hero, Rect(0, 0, 900, 500)), 0);
    EXPECT_EQ(node->getPosition(), Vec2(kWidth - 900, kHeight / 2.0f - 200));
}

TEST_F(Actions, OrbitTurnsANodeAboutItsAnchor) {
    node->setContentSize({100, 60});
    node->setAnchorPoint(Vec2::ANCHOR_MIDDLE);
    play(OrbitCamera::create(1, 1, 0, 0, 180, 0, 0), 1);
    EXPECT_TRUE(node->convertToWorldSpace({0, 0}).fuzzyEquals({50, -30}, 1e-2f));
}

TEST_F(Actions, NodeMayDestroyItselfFromItsOwnAction) {
    node->runAction(saying("before"));
    node->runAction(Sequence::create(RemoveSelf::create(), saying("same action"), nullptr));
    node->runAction(saying("never"));
    step(2);
    EXPECT_THAT(said, ElementsAre("before", "same action"));
    EXPECT_EQ(director->getActionManager()->getNumberOfRunningActions(), 0);
}

TEST_F(Actions, ACallbackMayReplaceTheActionThatItIsPartOf) {
    const auto token = std::make_shared<int>();
    const auto replacing = [&](auto* wrapper) {
        wrapper->setInnerAction(
            Sequence::createWithTwoActions(DelayTime::create(0.25f), CallFunc::create([&, wrapper, token] {
                                               const long holders = token.use_count();
                                               wrapper->setInnerAction(DelayTime::create(1));
                                               said.emplace_back(token.use_count() == holders ? "alive" : "freed");
                                           })));
        return wrapper;
    };
    play(replacing(RepeatForever::create(slide(1, 0))), 1);
    play(replacing(Repeat::create(slide(1, 0), 1)), 1);
    play(replacing(Speed::create(slide(1, 0), 1)), 1);
    EXPECT_THAT(said, ElementsAre("alive", "alive", "alive"));
}

TEST_F(Actions, OddDurationsAndCountsEnd) {
    for (const float seconds : {0.0f, -1.0f, NAN}) {
        node->runAction(Repeat::create(Sequence::create(slide(seconds, 1), Blink::create(seconds, 0), nullptr), 0));
        node->runAction(Spawn::create(JumpBy::create(seconds, Vec2(), 1, 0), FadeOut::create(seconds), nullptr));
        step(2);
        EXPECT_EQ(node->getNumberOfRunningActions(), 0) << seconds;
        EXPECT_TRUE(std::isfinite(node->getPosition().length())) << seconds;
    }
    EXPECT_EQ(Blink::create(1, -1), nullptr);
}

TEST_F(Actions, WhatCannotBeReversedGivesNullAndIsNotRun) {
    EXPECT_EQ(EaseSineIn::create(Sequence::create(MoveTo::create(1, Vec2()), nullptr))->reverse(), nullptr);
    EXPECT_EQ(Sequence::create(Vector<FiniteTimeAction*>()), nullptr);
}

TEST_F(Actions, TenThousandOnOneNodeAllFinish) {
    for (int i = 0; i < 10'000; ++i) node->runAction(slide(0, 1));
    step();
    EXPECT_EQ(node->getPositionX(), 10'000);
    EXPECT_EQ(node->getNumberOfRunningActions(), 0);
}

TEST_F(Actions, ReversalSwapsInAndOutOnlyForTheClassicEasings) {
    EXPECT_NE(dynamic_cast<EaseBounceOut*>(EaseBounceIn::create(slide(1, 1))->reverse()), nullptr);
    EXPECT_NE(dynamic_cast<EaseCubicActionIn*>(EaseCubicActionIn::create(slide(1, 1))->reverse()), nullptr);
    EXPECT_EQ(EaseIn::create(slide(1, 1), 4)->reverse()->getRate(), 0.25f);
}

TEST(EasingCurves, StartAndEndExactly) {
    using namespace tweenfunc;
    for (int index = Linear; index <= Bounce_EaseInOut; ++index) {
        const auto type = static_cast<TweenType>(index);
        EXPECT_EQ(tweenTo(0, type, nullptr), 0) << index;
        EXPECT_EQ(tweenTo(1, type, nullptr), type == Expo_EaseIn ? 0.999f : 1) << index;
    }
    EXPECT_EQ(tweenTo(0.3f, Bounce_EaseOut, nullptr), bounceEaseOut(0.3f));
    EXPECT_EQ(tweenTo(0.3f, static_cast<TweenType>(-50), nullptr), sineEaseInOut(0.3f));
    EXPECT_NEAR(bounceEaseOut(0.3f), 7.5625 * 0.09, 1e-6);
}

}  // namespace
}  // namespace dailies::tests
