// A small game whose screens are all plain scenes. With the argument "faulty", it has one fault of each kind.
// With "menus", it has other screens, which take a cursor, a list or a dialog to reach.
#include <algorithm>
#include <array>
#include <functional>
#include <string>
#include <vector>

#include "cocos2d.h"
#include "ui/CocosGUI.h"

USING_NS_CC;

namespace {

std::string mode;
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

/// A dialog that grows from nothing, and takes all touches.
void openDialog(Node* parent, const std::string& heading) {
    auto* dialog = LayerColor::create(Color4B::GRAY);
    addText(dialog, heading, 140, 20);
    addMenu(dialog, {{"Close", [dialog] { dialog->removeFromParent(); }}});
    auto* touches = EventListenerTouchOneByOne::create();
    touches->setSwallowTouches(true);
    touches->onTouchBegan = [](Touch*, Event*) { return true; };
    dialog->getEventDispatcher()->addEventListenerWithSceneGraphPriority(touches, dialog);
    dialog->setScale(0);
    dialog->runAction(ScaleTo::create(0.3F, 1));
    parent->addChild(dialog);
}

/// Its items are chosen with a cursor.
Scene* chapters() {
    static size_t cursor;
    cursor = 0;
    Scene* scene = page("Chapters", {});
    onKey(scene, EventKeyboard::KeyCode::KEY_DOWN_ARROW, [] { cursor = std::min<size_t>(cursor + 1, 2); });
    onKey(scene, EventKeyboard::KeyCode::KEY_ENTER, [] { show(page(std::array{"Dawn", "Noon", "Dusk"}[cursor], {})); });
    return scene;
}

/// Its last button is several swipes down.
Scene* levels() {
    Scene* scene = page("Levels", {});
    auto* list = ui::ListView::create();
    list->setContentSize(Size(120, 60));
    list->setPosition(Vec2(60, 50));
    list->setInertiaScrollEnabled(false);
    for (int level = 1; level <= 5; ++level) {
        auto* button = ui::Button::create();
        button->setTitleFontSize(30);
        button->setTitleText(level < 5 ? "Level " + std::to_string(level) : "Bonus");
        if (level == 5) button->addClickEventListener([](Ref*) { show(page("Treasure", {})); });
        list->pushBackCustomItem(button);
    }
    scene->addChild(list);
    return scene;
}

/// Either of its dialogs can open over the other.
Scene* atlas() {
    Scene* scene = page("Atlas", {{"Chapters", [] { show(chapters()); }}, {"Levels", [] { show(levels()); }}});
    onKey(scene, EventKeyboard::KeyCode::KEY_H, [scene] { openDialog(scene, "Help"); });
    onKey(scene, EventKeyboard::KeyCode::KEY_M, [scene] { openDialog(scene, "Map"); });
    return scene;
}

class Game : public Application {
public:
    bool applicationDidFinishLaunching() override {
        auto* director = Director::getInstance();
        director->setOpenGLView(GLViewImpl::createWithRect("game", Rect(0, 0, 240, 160)));
        if (mode == "menus") {
            director->runWithScene(atlas());
            return true;
        }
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
    mode = argc > 1 ? argv[1] : "";
    isFaulty = mode == "faulty";
    return Game().run();
}
