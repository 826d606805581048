// A game that does what its argument says, and shows what it finds out as the colour of the screen.
#include <unistd.h>

#include <csignal>
#include <fstream>

#include "cocos2d.h"

USING_NS_CC;

namespace {

const time_t kStarted = time(nullptr);

void show(unsigned value) {
    Director::getInstance()->setClearColor(Color4F(Color4B(value >> 16, value >> 8, value, 255)));
}

void atFrame(unsigned frame, const std::function<void()>& act) {
    auto* director = Director::getInstance();
    director->getEventDispatcher()->addCustomEventListener(Director::EVENT_AFTER_UPDATE, [=](EventCustom*) {
        if (director->getTotalFrames() + 1 == frame) act();
    });
}

void showRandomness() {
    srand(time(nullptr));
    std::random_device device;
    std::mt19937 engine(std::chrono::system_clock::now().time_since_epoch().count());
    show(rand() ^ device() ^ engine() ^ random(0, 1 << 20) ^ clock() ^ kStarted);
}

void showSecondsAfterSleeping() {
    std::this_thread::sleep_for(std::chrono::hours(1));
    sleep(60);
    while (time(nullptr) == kStarted + 3661) continue;
    show(time(nullptr) - kStarted);
}

void countOnAThread() {
    std::thread([scheduler = Director::getInstance()->getScheduler()] {
        for (unsigned count = 0;; ++count) {
            scheduler->performFunctionInCocosThread([count] { show(count); });
            std::this_thread::sleep_for(std::chrono::milliseconds(95));
        }
    }).detach();
}

/// Shows how many of three kinds of save were left by an earlier run, and leaves them.
void save() {
    auto* files = FileUtils::getInstance();
    show(UserDefault::getInstance()->getIntegerForKey("runs") + (files->getStringFromFile("save.txt") != "original") +
         std::ifstream("new.txt").good());
    UserDefault::getInstance()->setIntegerForKey("runs", 1);
    UserDefault::getInstance()->flush();
    std::ofstream(files->fullPathForFilename("save.txt")) << "changed";
    std::ofstream("new.txt") << "new";
    std::ofstream("art/hero.png") << "changed";
}

void crash() {
    printf("last words\n");
    raise(SIGSEGV);
}

void listen() {
    auto* listener = EventListenerTouchOneByOne::create();
    listener->onTouchBegan = [](Touch* touch, Event*) {
        show(static_cast<unsigned>(touch->getLocation().x));
        return true;
    };
    Director::getInstance()->getEventDispatcher()->addEventListenerWithFixedPriority(listener, 1);
}

const std::map<std::string, std::function<void()>> kBehaviours = {
    {"random", showRandomness},
    {"sleep", [] { atFrame(62, showSecondsAfterSleeping); }},
    {"hour", [] { show(localtime(&kStarted)->tm_hour); }},
    {"thread", countOnAThread},
    {"save", save},
    {"load", [] { FileUtils::getInstance()->getStringFromFile(FileUtils::getInstance()->getWritablePath() + "a"); }},
    {"listen", listen},
    {"missing", [] { Sprite::create("art/gone.png"); }},
    {"crash", [] { atFrame(7, crash); }},
    {"hang", [] { atFrame(7, pause); }},
    {"exit", [] { atFrame(7, [] { exit(3); }); }},
    {"end", [] { atFrame(7, [] { Director::getInstance()->end(); }); }},
};

class Probe : public Application {
public:
    explicit Probe(std::string behaviour) : _behaviour(std::move(behaviour)) {}

    bool applicationDidFinishLaunching() override {
        auto* director = Director::getInstance();
        director->setOpenGLView(GLView::createWithRect("probe", Rect(0, 0, 64, 48)));
        auto* scene = Scene::create();
        auto* button = LayerColor::create(Color4B::WHITE, 8, 8);
        button->setPosition(40, 8);
        scene->addChild(button, 0, "button");
        director->runWithScene(scene);
        kBehaviours.at(_behaviour)();
        return true;
    }
    void applicationDidEnterBackground() override {}
    void applicationWillEnterForeground() override {}

private:
    std::string _behaviour;
};

}  // namespace

int main(int argc, char** argv) { return argc == 2 ? Probe(argv[1]).run() : EXIT_FAILURE; }
