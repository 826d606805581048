// A small game whose screens are all plain scenes. With the argument "faulty", it has one fault of each kind.
#include <functional>
#include <string>
#include <vector>

#include "cocos2d.h"

USING_NS_CC;

namespace {

bool isFaulty = false;

struct Choice {
    std::string text;
    std::function<void()> act;
};

Label* addText(Node* parent, const std::string& text, float y, float size) {
    auto* label = Label::createWithSystemFont(text, "Arial", size);
    label->setPosition(120, y);
    parent->addChild(label);
    return label;
}

void addMenu(Node* parent, const std::vector<Choice>& choices) {
    auto* menu = Menu::create();
    for (const Choice& choice : choices)
        menu->addChild(MenuItemLabel::create(Label::createWithSystemFont(choice.text, "Arial", 14),
                                             [choice](Ref*) { choice.act(); }));
    menu->alignItemsVertically();
    menu->setPosition(120, 60);
    parent->addChild(menu);
}

Scene* page(const std::string& heading, const std::vector<Choice>& choices) {
    auto* scene = Scene::create();
    addText(scene, heading, 140, 20);
    addMenu(scene, choices);
    return scene;
}

void show(Scene* scene) { Director::getInstance()->replaceScene(TransitionFade::create(0.3F, scene)); }

void onKey(Node* node, EventKeyboard::KeyCode wanted, const std::function<void()>& act) {
    auto* keys = EventListenerKeyboard::create();
    keys->onKeyPressed = [=](EventKeyboard::KeyCode key, Event*) {
        if (key == wanted) act();
    };
    node->getEventDispatcher()->addEventListenerWithSceneGraphPriority(keys, node);
}

Scene* title();
void showTitle() { show(title()); }

Scene* shop() {
    static int coins;
    coins = 2;
    const auto buy = [] {
        if (coins-- == 0 && isFaulty) std::abort();
    };
    const auto restore = [] {
        for (volatile bool isWaiting = isFaulty; isWaiting;) continue;
    };
    return page("Shop", {{"Buy", buy}, {"Restore", restore}, {"Back", showTitle}});
}

Scene* credits() {
    if (isFaulty) Sprite::create("studio.png");
    return page("Credits", {{"Back", showTitle}});
}

Scene* options() {
    return page("Options", {{"Credits", [] { show(credits()); }}, {"Shop", [] { show(shop()); }}, {"Back", showTitle}});
}

/// Taps score and leave marks, and things rain down, none of which makes another screen.
Scene* play() {
    auto* scene = Scene::create();
    auto* score = addText(scene, "Score: 0", 150, 12);
    const auto drop = [scene](float /*seconds*/) {
        auto* rain = LayerColor::create(Color4B::BLUE, 6, 6);
        rain->setPosition(static_cast<float>(random(0, 240)), 160);
        rain->runAction(Sequence::create(MoveBy::create(2, Vec2(0, -170)), RemoveSelf::create(), nullptr));
        scene->addChild(rain);
    };
    scene->schedule(drop, 0.4F, "drop");
    scene->scheduleOnce([](float /*seconds*/) { show(page("Game over", {{"Back", showTitle}})); }, 10, "end");

    auto* touches = EventListenerTouchOneByOne::create();
    touches->onTouchBegan = [scene, score](Touch* touch, Event*) {
        auto* mark = LayerColor::create(Color4B::RED, 4, 4);
        mark->setPosition(touch->getLocation());
        scene->addChild(mark);
        score->setString("Score: " + std::to_string(scene->getChildrenCount()));
        addText(scene, "Well done", 100, 12)
            ->runAction(Sequence::create(FadeOut::create(0.8F), RemoveSelf::create(), nullptr));
        return true;
    };
    scene->getEventDispatcher()->addEventListenerWithSceneGraphPriority(touches, scene);
    onKey(scene, EventKeyboard::KeyCode::KEY_P, [] {
        Director::getInstance()->pushScene(page("Paused", {{"Resume", [] { Director::getInstance()->popScene(); }}}));
    });
    return scene;
}

Scene* title() {
    Scene* scene = page("Harbour", {{"Play", [] { show(play()); }},
                                    {"Options", [] { show(options()); }},
                                    {"Quit", [] { Director::getInstance()->end(); }}});
    addText(scene, "Insert coin", 10, 10)->runAction(RepeatForever::create(Blink::create(1, 1)));
    return scene;
}

class Game : public Application {
public:
    bool applicationDidFinishLaunching() override {
        auto* director = Director::getInstance();
        director->setOpenGLView(GLViewImpl::createWithRect("game", Rect(0, 0, 240, 160)));
        Scene* splash = page("Welcome", {});
        splash->scheduleOnce([](float /*seconds*/) { showTitle(); }, 2, "leave");
        director->runWithScene(splash);
        return true;
    }
    void applicationDidEnterBackground() override {}
    void applicationWillEnterForeground() override {}
};

}  // namespace

int main(int argc, char** argv) {
    isFaulty = argc > 1 && std::string(argv[1]) == "faulty";
    return Game().run();
}
