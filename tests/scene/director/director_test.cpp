#include <gmock/gmock.h>

#include <stdexcept>
#include <thread>

#include "dailies/formats/image/png.h"
#include "dailies/raster/rasterizer.h"
#include "dailies/scene/application.h"
#include "support/probes.h"
#include "support/stage.h"
#include "support/temp_folder.h"

namespace dailies::tests {

using namespace cocos2d;
using testing::ElementsAre;

/// The log outlives the context, whose end destroys the scenes that write to it.
struct WithLog {
    Log log;
};
class DirectorLoop : protected WithLog, public Stage {};

TEST_F(DirectorLoop, APushedSceneCoversTheOneBelowWithoutCleaningItUp) {
    director->replaceScene(Witness<Scene>::create(log, "A"));
    step();
    director->pushScene(Witness<Scene>::create(log, "B"));
    step();
    director->popScene();
    step();
    EXPECT_THAT(log, ElementsAre("A enter", "A exit", "B enter", "B exit", "B cleanup", "B destroyed", "A enter"));
}

TEST_F(DirectorLoop, PoppingTheLastSceneClosesTheView) {
    const RefPtr<GLView> view = director->getOpenGLView();
    director->popScene();
    step();
    EXPECT_TRUE(view->windowShouldClose());
    EXPECT_EQ(director->getRunningScene(), nullptr);
}

TEST_F(DirectorLoop, APausedDirectorDrawsButDoesNotUpdate) {
    int updates = 0;
    Marker::add(scene, log, "drawn")->schedule([&](float) { ++updates; }, "count");
    director->pause();
    step(3);
    EXPECT_EQ(updates, 0);
    EXPECT_EQ(log.size(), 3u);
    director->resume();
    step(3);
    EXPECT_GT(updates, 0);
}

TEST_F(DirectorLoop, AFrameIsUnchangedByWhatHappensLater) {
    Sprite* box = addBox(scene, Color3B::RED, {0, 0, 50, 50});
    step();
    const auto frame = director->getLastFrame();
    const raster::Bitmap before = director->captureFrame();
    box->setColor(Color3B::BLUE);
    step(3);
    box->removeFromParent();
    step();
    raster::Bitmap after;
    raster::Rasterizer().draw(*frame->screen, after);
    EXPECT_TRUE(after == before);
}

TEST_F(DirectorLoop, SavesWhatItCapturesAsAnOpaquePng) {
    addBox(scene, Color3B::GREEN, {0, 0, 10, 10})->setOpacity(128);
    step();
    const TempFolder folder;
    director->saveFrame(folder / "frame.png");
    const raster::Bitmap saved = formats::decodePng(readFile(folder / "frame.png"), "frame.png");
    EXPECT_EQ(saved.at(5, kHeight - 5), (raster::Rgba8{0, 128, 0, 255}));
    EXPECT_EQ(pixel(5, 5).g, 128);
}

TEST_F(DirectorLoop, ShowAllLeavesBarsThatNothingDrawsInto) {
    director->getOpenGLView()->setDesignResolutionSize(160, 160, ResolutionPolicy::SHOW_ALL);
    addBox(scene, Color3B::WHITE, {-100, -100, 400, 400});
    step();
    EXPECT_EQ(pixel(79, 160).r, 0);
    EXPECT_EQ(pixel(80, 160).r, 255);
    EXPECT_EQ(pixel(399, 160).r, 255);
    EXPECT_EQ(pixel(400, 160).r, 0);
}

TEST_F(DirectorLoop, TheStatisticsOverlayFollowsTheCountsAlone) {
    director->setDisplayStats(true);
    step();
    const raster::Bitmap empty = director->captureFrame();
    step();
    EXPECT_TRUE(director->captureFrame() == empty);
    addBox(scene, Color3B::BLACK, {400, 300, 5, 5});
    step();
    EXPECT_FALSE(director->captureFrame() == empty);
}

TEST_F(DirectorLoop, RestartingLaunchesTheApplicationAgain) {
    struct Game : Application {
        bool applicationDidFinishLaunching() override {
            Director::getInstance()->runWithScene(Scene::create());
            return ++launches > 0;
        }
        void applicationDidEnterBackground() override {}
        void applicationWillEnterForeground() override {}
        int launches = 0;
    } game;
    director->replaceScene(Witness<Scene>::create(log, "old"));
    step();
    director->restart();
    step(2);
    EXPECT_EQ(game.launches, 1);
    EXPECT_THAT(log, ElementsAre("old enter", "old exit", "old cleanup", "old destroyed"));
    EXPECT_NE(director->getRunningScene(), nullptr);
}

TEST(DirectorContext, ThereIsNothingToCaptureBeforeTheFirstFrame) {
    const Context context;
    EXPECT_THROW(Director::getInstance()->captureFrame(), std::logic_error);
}

TEST(DirectorContext, IsSharedWithOtherThreadsOnlyByDefault) {
    const auto directorOfAnotherThread = [] {
        Director* found = nullptr;
        std::thread([&] { found = Director::getInstance(); }).join();
        return found;
    };
    EXPECT_EQ(directorOfAnotherThread(), Director::getInstance());
    const Context context;
    EXPECT_NE(directorOfAnotherThread(), Director::getInstance());
}

}  // namespace dailies::tests
