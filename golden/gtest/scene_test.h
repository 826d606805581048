// A GoogleTest fixture with an engine of its own.
//
//     using Hud = dailies::gtest::SceneTest;
//
//     TEST_F(Hud, ShowsTheScore) {
//         run(GameScene::create());
//         step(30);
//         EXPECT_THAT(frame(), MatchesGolden("score"));
//     }
#pragma once

#include <gtest/gtest.h>

#include "dailies/base/context.h"
#include "dailies/golden/gtest/matchers.h"
#include "dailies/golden/trace/tracer.h"

namespace cocos2d {
class Scene;
}

namespace dailies::gtest {

/// Each test starts with a fresh Director, caches and random numbers. Assets are found from the folder of the test's
/// source, and one that is missing or broken fails the test, unless the test takes it from `service<Problems>()`.
class SceneTest : public testing::Test {
protected:
    explicit SceneTest(int width = 480, int height = 320);
    ~SceneTest() override;

    /// Makes `scene` the running one, and draws its first frame.
    void run(cocos2d::Scene* scene);
    /// Turns the main loop, a sixtieth of a second each time.
    void step(int frames = 1);
    /// The last frame that was drawn.
    golden::Snapshot frame() const { return _tracer.snapshot(); }

private:
    Context _context;
    golden::Tracer _tracer;
};

}  // namespace dailies::gtest
