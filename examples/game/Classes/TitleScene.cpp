#include "TitleScene.h"

#include "PlayScene.h"
#include "Scenery.h"

USING_NS_CC;

bool TitleScene::init() {
    if (!Scene::init()) return false;
    addChild(createNight());

    auto star = Sprite::create("star.png");
    star->setPosition(240, 256);
    auto sway = EaseSineInOut::create(RotateBy::create(1.2f, 20));
    star->runAction(RepeatForever::create(Sequence::create(sway, sway->reverse(), nullptr)));
    addChild(star, 0, "star");

    auto title = createText("Starcatcher", 44);
    title->setPosition(240, 200);
    addChild(title, 0, "title");

    const int best = UserDefault::getInstance()->getIntegerForKey("best");
    auto hint = createText(best > 0 ? StringUtils::format("Best: %d", best) : "Drag the boat under the stars", 14);
    hint->setPosition(240, 164);
    addChild(hint, 0, "hint");

    auto menu = createButton("play", "Play", [](Ref*) {
        Director::getInstance()->replaceScene(TransitionPageTurn::create(0.8f, PlayScene::create(), false));
    });
    menu->setPosition(240, 112);
    addChild(menu, 0, "menu");
    return true;
}
