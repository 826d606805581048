// A program that was not linked against dailies runs on its EGL driver.
#ifdef DAILIES_HAS_EGL
#include "dailies/golden/explain/order.h"
#include "dailies/render/shared/stage_clock.h"
#include "games.h"

namespace dailies::tests {
namespace {

class GlPrograms : public Games {
protected:
    golden::GameSetup triangles(const std::string& moreKeys = "", const std::string& arguments = "") {
        return gameFile(R"({"size": [64, 48], "game": ["triangles_program")" + arguments + "]" + moreKeys + "}");
    }
};

TEST_F(GlPrograms, EachSwapIsAFrameOnTheVirtualClock) {
    golden::GameProcess program(triangles());
    EXPECT_EQ(shownBy(program, 1) >> 8, 0);
    const int later = shownBy(program, 64);
    EXPECT_EQ(later >> 16, 63);
#ifndef __SANITIZE_THREAD__  // Under it, the program's worker runs freely.
    EXPECT_EQ(later >> 8 & 0xff, 10);
#endif
    EXPECT_EQ(program.pictureAt(65).width(), 64);
    EXPECT_THAT([&] { program.pictureAt(200); }, failsWith("exited with status 0 in frame 101"));
}

TEST_F(GlPrograms, RandomSourcesFollowTheSeedFromTheStart) {
    EXPECT_EQ(shown(triangles()), shown(triangles()));
    EXPECT_NE(shown(triangles()), shown(triangles(R"(, "seed": 2)")));
}

TEST_F(GlPrograms, StartBesideTheirGameFileOrInTheirAssets) {
    folder.write("blue.txt", "a");
    folder.write("data/blue.txt", "b");
    EXPECT_EQ(shown(triangles()), 'a');
    EXPECT_EQ(shown(triangles(R"(, "assets": "data")")), 'b');
}

TEST_F(GlPrograms, DebugGroupsNameTheDraws) {
    const golden::Snapshot usual = golden::GameProcess(triangles()).snapshotAt(3);
    const golden::Snapshot swapped = golden::GameProcess(triangles("", R"(, "swapped")")).snapshotAt(3);
    EXPECT_TRUE(golden::drawsBefore(usual.trace, "hill", "tent").holds);
    EXPECT_TRUE(golden::drawsBefore(swapped.trace, "tent", "hill").holds);
    EXPECT_FALSE(golden::sameOrder(usual.trace, swapped.trace));
    EXPECT_EQ(golden::pictureOf(usual), golden::GameProcess(triangles()).pictureAt(3));
}

TEST_F(GlPrograms, FramesCanBeTimed) { EXPECT_EQ(golden::GameProcess(triangles()).timeFrames(2, 5).size(), 5u); }

TEST_F(GlPrograms, ScriptedInputIsRefused) {
    EXPECT_THAT([&] { shown(triangles(R"(, "input": [{"frame": 1, "key": "SPACE"}])")); },
                testing::ThrowsMessage<InputError>(testing::HasSubstr("takes no scripted input")));
}

}  // namespace
}  // namespace dailies::tests
#endif
