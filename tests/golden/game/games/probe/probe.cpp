// A game that does what its arguments say, and shows what it finds out as the colour of the screen.
#include "probe.h"

#include <unistd.h>

#include <csignal>
#include <fstream>

#include "cocos2d.h"
#include "network/HttpClient.h"

USING_NS_CC;

void show(unsigned value) {
    Director::getInstance()->setClearColor(Color4F(Color4B(value >> 16, value >> 8, value, 255)));
}

void eachFrame(const std::function<void(unsigned)>& act) {
    auto* director = Director::getInstance();
    director->getEventDispatcher()->addCustomEventListener(Director::EVENT_AFTER_UPDATE,
                                                           [=](EventCustom*) { act(director->getTotalFrames() + 1); });
}

void atFrame(unsigned frame, const std::function<void()>& act) {
    eachFrame([=](unsigned now) {
        if (now == frame) act();
    });
}

namespace {

const time_t kStarted = time(nullptr);

void showRandomness() {
    srand(time(nullptr));
    std::random_device device;
    std::mt19937 engine(std::chrono::system_clock::now().time_since_epoch().count());
    show(rand() ^ device() ^ engine() ^ random(0, 1 << 20) ^ clock() ^ kStarted);
}

void showTheServersAnswer() {
    const auto request = dailies::newRef<network::HttpRequest>();
    request->setUrl("http://game.test/best?level=1");
    request->setRequestType(network::HttpRequest::Type::GET);
    request->setResponseCallback([](network::HttpClient*, network::HttpResponse* response) {
        show(response->isSucceed() ? atoi(response->getResponseData()->data()) : 1);
    });
    network::HttpClient::getInstance()->send(request);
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

void showLanguage() {
    const char* code = Application::getInstance()->getCurrentLanguageCode();
    show(code[0] << 16 | code[1] << 8 | static_cast<int>(Application::getInstance()->getCurrentLanguage()));
}

/// Has the button listen, behind a node that draws nothing and swallows every touch.
void shield() {
    Scene* scene = Director::getInstance()->getNextScene();
    scene->addChild(Node::create(), 1, "shield");
    for (const char* name : {"button", "shield"}) {
        auto* listener = EventListenerTouchOneByOne::create();
        listener->setSwallowTouches(true);
        listener->onTouchBegan = [](Touch*, Event*) { return true; };
        scene->getEventDispatcher()->addEventListenerWithSceneGraphPriority(listener, scene->getChildByName(name));
    }
}

const Behaviours kBehaviours = {
    {"random", showRandomness},
    {"ask", showTheServersAnswer},
    {"sleep", [] { atFrame(62, showSecondsAfterSleeping); }},
    {"hour", [] { show(localtime(&kStarted)->tm_hour); }},
    {"thread", countOnAThread},
    {"save", save},
    {"load", [] { FileUtils::getInstance()->getStringFromFile(FileUtils::getInstance()->getWritablePath() + "a"); }},
    {"listen", listen},
    {"shield", shield},
    {"language", showLanguage},
    {"zoom", [] { Director::getInstance()->getOpenGLView()->setFrameZoomFactor(0.5f); }},
    {"[a,b]", [] { show(1); }},
    {"missing", [] { Sprite::create("art/gone.png"); }},
    {"crash", [] { atFrame(7, crash); }},
    {"hang", [] { atFrame(7, pause); }},
    {"exit", [] { atFrame(7, [] { exit(3); }); }},
    {"end", [] { atFrame(7, [] { Director::getInstance()->end(); }); }},
};

class Probe : public Application {
public:
    explicit Probe(std::vector<std::string> names) : _names(std::move(names)) {}

    bool applicationDidFinishLaunching() override {
        auto* director = Director::getInstance();
        director->setOpenGLView(GLView::createWithRect("probe", Rect(0, 0, 64, 48)));
        auto* scene = Scene::create();
        auto* button = LayerColor::create(Color4B::WHITE, 8, 8);
        button->setPosition(40, 8);
        scene->addChild(button, 0, "button");
        director->runWithScene(scene);
        Behaviours all = kBehaviours;
        all.merge(threadBehaviours());
        all.merge(footprintBehaviours());
        for (const std::string& name : _names) all.at(name)();
        return true;
    }
    void applicationDidEnterBackground() override {}
    void applicationWillEnterForeground() override {}

private:
    std::vector<std::string> _names;
};

}  // namespace

int main(int argc, char** argv) { return argc > 1 ? Probe({argv + 1, argv + argc}).run() : EXIT_FAILURE; }
