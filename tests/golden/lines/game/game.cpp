// A game in which the one thing that its argument names is different. The tests find lines by their comments.
#include <string>

#include "cocos2d.h"
#include "ui/CocosGUI.h"

USING_NS_CC;

namespace {

std::string edit;

template <class T>
T edited(const char* name, T before, T after) {
    return edit == name ? after : before;
}

class Hero : public Sprite {
public:
    CREATE_FUNC(Hero);
    bool init() override { return initWithFile("dot.png"); }
};

class Badge : public LayerColor {
public:
    Badge() { initWithColor(edited("constructor", Color4B::RED, Color4B::BLUE), 4, 4); }  // constructor
};

Label* createCaption(const std::string& text) {
    return Label::createWithSystemFont(text, "Arial", 10);  // factory
}

void place(Node* node, float x) {
    node->setPosition(x, 10);  // position
}

void addTinted(Node* scene) {
    auto* tinted = Sprite::create("dot.png");
    auto* state = GLProgramState::create(GLProgram::createWithFilenames("tint.vsh", "tint.fsh"));
    state->setUniformFloat("u_strength", edited("uniform", 0.25F, 0.75F));  // uniform
    tinted->setGLProgramState(state);
    tinted->setPosition(100, 10);
    scene->addChild(tinted, 0, "tinted");
}

// The call goes through a pointer so that no compiler makes a loop of it.
int (*volatile again)(int) = nullptr;
int recurse(int depth) { return again(depth + 1) + 1; }  // overflow

void misbehave(float /*seconds*/) {
    static Node* volatile nothing = nullptr;
    static void (*volatile nowhere)() = nullptr;
    CCLOG("half a second has passed");
    if (edit == "crash") nothing->setVisible(false);     // crash
    if (edit == "jump") nowhere();                       // jump
    CCASSERT(edit != "assert", "the hero has no boat");  // assert
    again = recurse;
    if (edit == "overflow") again(0);
    if (edit == "lack") Sprite::create("absent.png")->setVisible(false);
    for (volatile bool isStuck = edit == "hang"; isStuck;) continue;  // hang
}

Scene* buildScene() {
    auto* scene = Scene::create();
    auto* hero = Hero::create();  // hero
    place(hero, edited("position", 10.0F, 14.0F));
    hero->setOpacity(edited("opacity", 100, 255));  // opacity
    scene->addChild(hero, 0, "hero");

    auto* cover = LayerColor::create(Color4B::GREEN, 12, 12);
    scene->addChild(cover, edited("order", 1, -1), "cover");  // order

    auto* badge = new Badge();  // badge
    badge->autorelease();
    badge->setPosition(30, 30);
    scene->addChild(badge, 0, "badge");

    auto* caption = createCaption("Ready");  // caption
    caption->setPosition(60, 40);
    scene->addChild(caption, 0, "caption");
    const auto rename = [=] {
        caption->setString(edited("text", "Go", "Stop"));  // text
    };
    caption->runAction(CallFunc::create(rename));

    auto* cloud = Sprite::create("dot.png");  // cloud
    cloud->setPosition(40, 10);
    cloud->runAction(Sequence::create(MoveBy::create(0.1F, Vec2(edited("action", 8, 16), 0)), nullptr));  // action
    scene->addChild(cloud, 0, "cloud");
    if (edit == "removal") cloud->removeFromParent();  // removal

    auto* button = ui::Button::create();
    button->setTitleText("Play");
    button->setPosition(Vec2(edited("button", 90, 100), 50));
    scene->addChild(button, 0, "button");

    addTinted(scene);
    scene->scheduleOnce(misbehave, 0.5F, "misbehave");
    return scene;
}

class Game : public Application {
public:
    bool applicationDidFinishLaunching() override {
        auto* director = Director::getInstance();
        director->setOpenGLView(GLViewImpl::createWithRect("game", Rect(0, 0, 128, 64)));
        director->runWithScene(buildScene());
        return true;
    }
    void applicationDidEnterBackground() override {}
    void applicationWillEnterForeground() override {}
};

}  // namespace

int main(int argc, char** argv) {
    edit = argc > 1 ? argv[1] : "";
    return Game().run();
}
