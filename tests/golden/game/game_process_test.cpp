#include "dailies/golden/game/game_process.h"

#include <gmock/gmock.h>

#include "dailies/render/shared/stage_clock.h"
#include "games.h"

namespace dailies::tests {
namespace {

using golden::GameFailure;
using golden::GameProcess;
using testing::AllOf;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST_F(Games, EveryRandomSourceFollowsTheSeed) {
    EXPECT_EQ(shown(probe("random")), shown(probe("random")));
    EXPECT_NE(shown(probe("random")), shown(probe("random", R"(, "seed": 2)")));
}

TEST_F(Games, RequestsGetCannedRepliesOrFindNoNetwork) {
    const std::string replies = R"([{"url": "http://game.test/*", "body": 300, "after": 4}])";
    folder.write("replies.json", replies);
    EXPECT_EQ(shown(probe("ask"), 2), 1);
    EXPECT_EQ(shown(probe("ask", R"(, "network": )" + replies), 4), 0);
    EXPECT_EQ(shown(probe("ask", R"(, "network": )" + replies), 5), 300);
    EXPECT_EQ(shown(probe("ask", R"(, "network": "replies.json")"), 5), 300);
}

TEST_F(Games, FramesSleepsAndBusyWaitsAdvanceTheClock) { EXPECT_EQ(shown(probe("sleep"), 62), 3662); }

TEST_F(Games, TimeZoneIsFixed) {
    setenv("TZ", "JST-9", 1);
    EXPECT_EQ(shown(probe("hour")), 12);
    unsetenv("TZ");
}

TEST_F(Games, NoSaveOutlivesItsRun) {
    EXPECT_EQ(shown(probe("save")), 0);
    EXPECT_EQ(shown(probe("save")), 0);
}

TEST_F(Games, NoWriteReachesTheArtwork) {
    const std::filesystem::path hero = folder.write("assets/art/hero.png", "the original");
    folder.write("assets/save.txt", "original");
    std::filesystem::create_directory_symlink("..", hero.parent_path() / "cycle");
    EXPECT_EQ(shown(probe("save", R"(, "assets": "assets")")), 0);
    EXPECT_EQ(std::filesystem::file_size(hero), 12);
}

TEST_F(Games, AnAbsentSaveIsNoMissingAsset) {
    GameProcess game(probe("load"));
    game.pictureAt(1);
    EXPECT_NO_THROW(game.requireAssets());
}

TEST_F(Games, TapLandsOnANamedNodeAtItsFrame) {
    const auto setup = probe("listen", R"(, "input": [{"frame": 5, "tap": "button"}])");
    EXPECT_EQ(shown(setup, 4), 0);
    EXPECT_EQ(shown(setup, 5), 44);
}

TEST_F(Games, SizeReplacesTheGamesOwn) {
    EXPECT_EQ(GameProcess(probe("listen", R"(, "size": [100, 30])")).pictureAt(1).width(), 100);
}

TEST_F(Games, SnapshotHoldsThePictureAndTheTrace) {
    const golden::Snapshot snapshot = GameProcess(probe("random")).snapshotAt(3);
    EXPECT_EQ(golden::pictureOf(snapshot), GameProcess(probe("random")).pictureAt(3));
    EXPECT_GE(snapshot.facts.size(), 2u);
}

TEST_F(Games, FramesCanBeTimed) {
    for (const int after : {0, 2}) EXPECT_EQ(GameProcess(probe("listen")).timeFrames(after, 5).size(), 5u);
}

TEST_F(Games, CrashGivesItsFrameAndOutput) {
    EXPECT_THAT([&] { shown(probe("crash"), 20); },
                ThrowsMessage<GameFailure>(AllOf(HasSubstr("in frame 7"), HasSubstr("last words"))));
}

TEST_F(Games, HangIsCutShort) {
    EXPECT_THAT([&] { shown(probe("hang", R"(, "timeLimit": 2)"), 20); }, failsWith("hung for 2 s in frame 7"));
}

TEST_F(Games, EndingEarlyFails) {
    EXPECT_THAT([&] { shown(probe("exit"), 20); }, failsWith("exited with status 3 in frame 7"));
    EXPECT_THAT([&] { shown(probe("end"), 20); }, failsWith("ended itself in frame 8"));
}

TEST_F(Games, MissingAssetFailsUnlessItIsKnown) {
    const auto play = [](const golden::GameSetup& setup) {
        GameProcess game(setup);
        game.pictureAt(1);
        game.requireAssets();
    };
    EXPECT_THAT([&] { play(probe("missing")); }, ThrowsMessage<InputError>(HasSubstr("art/gone.png")));
    EXPECT_NO_THROW(play(probe("missing", R"(, "knownMissing": ["art/gone.png"])")));
}

TEST_F(Games, SlipsInTheSetupAreNamed) {
    const auto refuses = [&](const std::string& text, const std::string& words) {
        EXPECT_THAT([&] { shown(gameFile(text)); }, ThrowsMessage<InputError>(HasSubstr(words)));
    };
    refuses(R"({"game": "no-such-program"})", "no-such-program: cannot be run");
    refuses(R"({"game": "true"})", "linked against dailies::game");
    refuses(R"({"game": "true", "sede": 1})", R"(did you mean "seed")");
    refuses(R"({"game": ["probe_game", "listen"], "input": [{"frame": 1, "tap": "nobody"}]})", "nobody");
}

TEST_F(Games, WindowsSpellingsOfIncludesCompile) { EXPECT_EQ(shown(gameFile(R"({"game": "awkward_game"})")), 255); }

TEST_F(Games, AFolderOfSourcesForAnOldCompilerCompiles) {
    EXPECT_EQ(shown(gameFile(R"({"game": "vintage_game"})")), 0x00ff2a);
}

}  // namespace
}  // namespace dailies::tests
