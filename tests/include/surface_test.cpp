// Code as games write it, through the engine's own header paths. That it compiles and links is half of each test.
#include <gtest/gtest.h>

#include "2d/CCSprite.h"
#include "Box2D/Box2D.h"
#include "SimpleAudioEngine.h"
#include "audio/include/AudioEngine.h"
#include "base/CCEventDispatcher.h"
#include "cocos2d.h"
#include "cocostudio/CocoStudio.h"
#include "extensions/cocos-ext.h"
#include "json/document.h"
#include "network/HttpClient.h"
#include "support/stage.h"
#include "tinyxml2/tinyxml2.h"
#include "ui/CocosGUI.h"

// Games forward-declare the engine's classes, so each must be a class.
namespace cocos2d {
class EaseBackOut;
class EventListenerKeyboard;
class MoveTo;
class TransitionFlipX;
}  // namespace cocos2d

namespace game {

USING_NS_CC;
USING_NS_CC_EXT;
using namespace std;
using namespace cocos2d::network;
using namespace cocostudio::timeline;
using namespace CocosDenshion;

// Names that games have for themselves, and that dailies uses in its own namespace.
class Frame {};
class Random {};
class Timer {};

class Shake : public ActionInterval {
public:
    static Shake* create(float duration) {
        auto shake = new (nothrow) Shake();
        shake->initWithDuration(duration);
        shake->autorelease();
        return shake;
    }
    void update(float time) override { _target->setPositionX(time * _duration); }
    Shake* clone() const override { return create(_duration); }
};

class Cut : public TransitionScene {
public:
    void onEnter() override {
        TransitionScene::onEnter();
        _outScene->runAction(Sequence::create(DelayTime::create(_duration),
                                              CallFunc::create(CC_CALLBACK_0(TransitionScene::finish, this)), nullptr));
    }
};

class OldLayer : public CCLayer {
public:
    CREATE_FUNC(OldLayer);
    CC_SYNTHESIZE(int, _calls, Calls);

    bool init() override {
        _calls = 0;
        scheduleOnce(schedule_selector(OldLayer::tick), 0);
        runAction(CCSequence::create(CCMoveBy::create(0, ccp(3, 4)),
                                     CCCallFunc::create(this, callfunc_selector(OldLayer::count)),
                                     CCCallFuncND::create(this, callfuncND_selector(OldLayer::add), &_calls), nullptr));
        return CCLayer::init();
    }
    void tick(float /*dt*/) { count(); }
    void count() { ++_calls; }
    void add(CCNode* /*sender*/, void* total) { *static_cast<int*>(total) += 10; }
};

using Surface = dailies::tests::Stage;

TEST_F(Surface, GamesOwnNamesDoNotClash) {
    static_assert(is_empty_v<Frame> && is_empty_v<Random> && is_empty_v<Timer>);
    EXPECT_EQ(COCOS2D_VERSION, 0x00031702);
}

TEST_F(Surface, ActionsAndTransitionsCanBeSubclassed) {
    auto next = Scene::create();
    next->runAction(EaseSineInOut::create(Shake::create(2))->clone());
    auto cut = dailies::newRef<Cut>();
    cut->initWithDuration(0.5f, next);
    director->replaceScene(cut);
    step(6, 1);
    EXPECT_EQ(director->getRunningScene(), next);
    EXPECT_EQ(next->getPositionX(), 2);
}

TEST_F(Surface, TheOldSpellingsStillWork) {
    auto layer = OldLayer::create();
    CCDirector::sharedDirector()->getRunningScene()->addChild(layer);
    step(2);
    EXPECT_EQ(layer->getCalls(), 12);
    EXPECT_EQ(ccpLength(layer->getPosition()), 5);
    EXPECT_STREQ(CCString::createWithFormat("%02d", layer->getZOrder())->getCString(), "00");
}

TEST_F(Surface, BundledLibrariesAreTheSystems) {
    rapidjson::Document json;
    tinyxml2::XMLDocument xml;
    json.Parse<0>(R"({"lives": 3})");
    xml.Parse("<save lives='3'/>");
    EXPECT_EQ(json["lives"].GetInt(), xml.RootElement()->IntAttribute("lives"));
}

}  // namespace game
