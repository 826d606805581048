#include "PlayScene.h"

#include "Scenery.h"
#include "SimpleAudioEngine.h"
#include "TitleScene.h"

USING_NS_CC;

namespace {

const float kRoundSeconds = 8;
const float kBoatHeight = 44;
const float kReach = 40;

}  // namespace

bool PlayScene::init() {
    if (!Scene::init()) return false;
    addChild(createNight());

    _stars = Node::create();
    addChild(_stars, 0, "stars");

    _boat = Sprite::create("boat.png");
    _boat->setPosition(240, kBoatHeight);
    addChild(_boat, 0, "boat");

    _scoreLabel = createText("0", 28);
    _scoreLabel->setPosition(32, 292);
    addChild(_scoreLabel, 0, "score");

    listen();
    scheduleUpdate();
    schedule(CC_SCHEDULE_SELECTOR(PlayScene::dropStar), 0.35f);
    scheduleOnce(CC_SCHEDULE_SELECTOR(PlayScene::endRound), kRoundSeconds);
    return true;
}

void PlayScene::listen() {
    auto finger = EventListenerTouchOneByOne::create();
    finger->onTouchBegan = [](Touch*, Event*) { return true; };
    finger->onTouchMoved = [this](Touch* touch, Event*) { steerTo(touch->getLocation().x); };
    _eventDispatcher->addEventListenerWithSceneGraphPriority(finger, _boat);

    auto keys = EventListenerKeyboard::create();
    keys->onKeyPressed = [this](EventKeyboard::KeyCode key, Event*) {
        if (key == EventKeyboard::KeyCode::KEY_LEFT_ARROW) steerTo(_boat->getPositionX() - kReach);
        if (key == EventKeyboard::KeyCode::KEY_RIGHT_ARROW) steerTo(_boat->getPositionX() + kReach);
    };
    _eventDispatcher->addEventListenerWithSceneGraphPriority(keys, _boat);
}

void PlayScene::steerTo(float x) { _boat->setPositionX(clampf(x, kReach, 480 - kReach)); }

void PlayScene::dropStar(float /*dt*/) {
    auto star = Sprite::create("star.png");
    star->setPosition(static_cast<float>(60 + rand() % 360), 340);
    star->setScale(random(0.5f, 0.8f));
    auto fall = EaseSineIn::create(MoveBy::create(2.2f, Vec2(0, -370)));
    auto spin = RotateBy::create(2.2f, random(-200.0f, 200.0f));
    star->runAction(Sequence::create(Spawn::create(fall, spin, nullptr), RemoveSelf::create(), nullptr));
    _stars->addChild(star);
}

void PlayScene::update(float /*dt*/) {
    for (auto star : _stars->getChildren()) {
        if (star->getPosition().distance(_boat->getPosition()) < kReach) return catchStar(star);
    }
}

void PlayScene::catchStar(Node* star) {
    auto flash = Sprite::create("star.png");
    flash->setPosition(star->getPosition());
    flash->setBlendFunc(BlendFunc::ADDITIVE);
    auto burst = Spawn::create(ScaleTo::create(0.4f, 2), FadeOut::create(0.4f), nullptr);
    flash->runAction(Sequence::create(burst, RemoveSelf::create(), nullptr));
    addChild(flash, 0, "flash");
    star->removeFromParent();

    _scoreLabel->setString(std::to_string(++_score));
    CocosDenshion::SimpleAudioEngine::getInstance()->playEffect("chime.wav");
}

void PlayScene::endRound(float /*dt*/) {
    unscheduleAllCallbacks();
    auto saves = UserDefault::getInstance();
    saves->setIntegerForKey("best", std::max(_score, saves->getIntegerForKey("best")));

    auto result = LayerColor::create(Color4B(10, 10, 36, 0));
    result->runAction(FadeTo::create(0.4f, 170));
    addChild(result, 1, "result");

    auto text = createText(StringUtils::format("Stars caught: %d", _score), 32);
    text->setPosition(240, 196);
    text->setScale(0);
    text->runAction(EaseBackOut::create(ScaleTo::create(0.4f, 1)));
    result->addChild(text, 0, "text");

    auto menu = createButton("again", "Again", [](Ref*) {
        Director::getInstance()->replaceScene(TransitionFade::create(0.6f, TitleScene::create()));
    });
    menu->setPosition(240, 130);
    result->addChild(menu, 0, "menu");
}
