// dailies explore, on a game whose screens and faults are known.
#include <nlohmann/json.hpp>

#include "dailies/base/shared/files.h"
#include "golden/workflow/project.h"

namespace dailies::tests {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

class Explore : public Project {
protected:
    Explore() { folder.write("art/empty.txt", ""); }

    int explore(const std::string& mode, const std::string& out, const std::string& runs) const {
        folder.write("a.game.json",
                     R"({"game": ["explored_game", ")" + mode + R"("], "assets": "art", "timeLimit": 2})");
        return dailies({"explore", "a.game.json", "--out", out, "--runs", runs, "--json"});
    }

    /// "name: move move", for each entry of one list of the last report.
    std::vector<std::string> found(const std::string& list) const {
        const std::string text = output();
        const auto report = nlohmann::json::parse(text.substr(text.find('{')));
        std::vector<std::string> entries;
        for (const auto& entry : report.at(list)) {
            std::string line = entry.at("name").get<std::string>() + ':';
            for (const auto& step : entry.at("input")) {
                if (step.contains("tap")) line += ' ' + step["tap"].value("text", "?");
                if (step.contains("key")) line += ' ' + step["key"].get<std::string>();
            }
            entries.push_back(line);
        }
        return entries;
    }
};

TEST_F(Explore, FindsEachScreenByItsShortestScriptAndTheTestsPass) {
    ASSERT_EQ(explore("sound", "tests/found", "70"), 0) << output();
    EXPECT_THAT(found("screens"),
                UnorderedElementsAre("welcome:", "harbour:", "score: Play", "game-over: Play", "paused: Play P",
                                     "options: Options", "credits: Options Credits", "shop: Options Shop"));
    EXPECT_THAT(found("quits"), UnorderedElementsAre("quit-harbour-quit: Quit"));
    const Files first = filesIn("tests/found");
    ASSERT_EQ(explore("sound", "tests/again", "70"), 0);
    EXPECT_EQ(filesIn("tests/again"), first);

    ASSERT_EQ(dailies({"test", "tests/found", "--update"}), 0) << output();
    EXPECT_EQ(dailies({"test", "tests/found"}), 0) << output();
    EXPECT_THAT(output(), HasSubstr("8 passed"));
}

TEST_F(Explore, WorksCursorsListsAndDialogs) {
    ASSERT_EQ(explore("menus", "found", "120"), 0) << output();
    EXPECT_THAT(found("screens"),
                UnorderedElementsAre("atlas:", "help: H", "map: M", "chapters: Chapters", "dawn: Chapters ENTER",
                                     "noon: Chapters DOWN_ARROW ENTER", "dusk: Chapters DOWN_ARROW DOWN_ARROW ENTER",
                                     "levels: Levels", "treasure: Levels Bonus"));
}

TEST_F(Explore, WritesTheTestsThatTheExampleHas) {
    const std::filesystem::path tests = std::filesystem::path(DAILIES_EXAMPLE_GAME) / "tests";
    ASSERT_EQ(dailies({"explore", tests / "title.game.json", "--out", "found", "--runs", "30"}), 0) << output();
    const Files files = filesIn("found");
    EXPECT_EQ(files.size(), 4);
    for (const auto& [name, text] : files) EXPECT_EQ(text, readFile(tests / "explored" / name)) << name;
}

TEST_F(Explore, ShrinksEachFaultToATestThatFails) {
    ASSERT_EQ(explore("faulty", "found", "90"), 1) << output();
    EXPECT_THAT(found("crashes"), UnorderedElementsAre("crash-shop-buy: Options Shop Buy Buy Buy"));
    EXPECT_THAT(found("hangs"), UnorderedElementsAre("hang-shop-restore: Options Shop Restore"));
    EXPECT_THAT(found("missing"), UnorderedElementsAre("missing-options-credits: Options Credits"));

    dailies({"test", "found", "--update"});
    EXPECT_THAT(results(), Contains("found/crash-shop-buy.game@survived crashed"));
    EXPECT_THAT(results(), Contains("found/hang-shop-restore.game@survived crashed"));
    EXPECT_THAT(results(), Contains("found/missing-options-credits.game@survived error"));
    EXPECT_THAT(results(), Contains("found/credits.game@shown updated"));
}

TEST_F(Explore, ReplacesOnlyItsOwnUneditedFiles) {
    ASSERT_EQ(explore("sound", "found", "12"), 0) << output();
    ASSERT_TRUE(filesIn("found").contains("score.game.json"));
    folder.write("found/welcome.game.json", "mine");
    ASSERT_EQ(explore("sound", "found", "1"), 0) << output();
    const Files files = filesIn("found");
    EXPECT_EQ(files.at("welcome.game.json"), "mine");
    EXPECT_TRUE(files.contains("welcome-2.game.json"));
    EXPECT_FALSE(files.contains("score.game.json"));
}

TEST_F(Explore, BadInputWritesNothing) {
    folder.write("a.game.json", R"({"game": "no_such_game"})");
    EXPECT_EQ(dailies({"explore", "a.game.json", "--out", "found"}), 2);
    EXPECT_FALSE(std::filesystem::exists(folder / "found"));
}

}  // namespace
}  // namespace dailies::tests
