// Findings and crashes name the lines behind them.
#include <regex>

#include "dailies/base/shared/text.h"
#include "dailies/formats/image/png.h"
#include "golden/workflow/project.h"

namespace dailies::tests {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class GameLines : public Project {
protected:
    GameLines() {
        raster::Bitmap dot(8, 8);
        std::fill_n(dot.data(), dot.pixelCount(), raster::Rgba8{255, 255, 255, 255});
        folder.write("art/dot.png", formats::encodePng(dot));
        folder.write("art/tint.vsh",
                     "attribute vec4 a_position; void main() { gl_Position = CC_PMatrix * a_position; }");
        writeFragmentShader("0.0");
        choose("");
        EXPECT_EQ(dailies({"test", "a.game.json", "--update"}), 0) << output();
    }

    void writeFragmentShader(const std::string& blue) const {
        folder.write("art/tint.fsh", "uniform float u_strength; void main() { gl_FragColor = vec4(u_strength, 1.0, " +
                                         blue + ", 1.0); }");
    }

    void choose(const std::string& edit, const std::string& moreKeys = "") const {
        folder.write("a.game.json", R"({"game": ["edited_game", ")" + edit + R"("], "assets": "art", )" + moreKeys +
                                        R"("test": {"frames": [20, 40, 50]}})");
    }

    /// What the test prints after the edit.
    std::string failureOf(const std::string& edit, const std::string& moreKeys = "") const {
        choose(edit, moreKeys);
        EXPECT_EQ(dailies({"test", "a.game.json"}), 1);
        return withoutFolders(output());
    }

    static std::string withoutFolders(const std::string& text) {
        return std::regex_replace(text, std::regex(R"(/[^ ",]{1,300}/game/game.cpp)"), "game.cpp");
    }

    /// "game.cpp:N", for the line of the game that ends in this comment.
    static std::string lineOf(const std::string& comment) {
        const std::string source = readFile(DAILIES_GAME_SOURCE);
        const size_t at = source.find("// " + comment + "\n");
        return fmt::format("game.cpp:{}", countLineEnds(source.substr(0, at)) + 1);
    }
};

TEST_F(GameLines, FindingNamesTheTextureTheSetterAndTheCallerOfCreateFuncInEveryReport) {
    const std::string clauses =
        "; its texture is dot.png; position set at " + lineOf("position") + "; created at " + lineOf("hero");
    EXPECT_THAT(failureOf("position"), HasSubstr(clauses + "\n"));
    for (const char* report : {"results.json", "summary.md", "report.html", "junit.xml"})
        EXPECT_THAT(withoutFolders(readFile(folder / "dailies-results" / report)), HasSubstr(clauses)) << report;

    const golden::Remark finding =
        golden::ResultsFolder(folder / "dailies-results").load().results.at(0).findings.at(0);
    ASSERT_EQ(finding.lines.size(), 2);
    EXPECT_EQ(finding.lines[0].what, "position");
    EXPECT_EQ(withoutFolders(finding.lines[0].place.toString()), lineOf("position"));

    ASSERT_EQ(dailies({"accept", "dailies-results"}), 0);
    for (const auto& [name, bytes] : filesIn("goldens")) EXPECT_THAT(bytes, Not(HasSubstr("game.cpp"))) << name;
}

TEST_F(GameLines, SetterThatLeavesTheDefaultStillCounts) {
    EXPECT_THAT(failureOf("opacity"), HasSubstr("opacity set at " + lineOf("opacity")));
}

TEST_F(GameLines, OrderComesFromAddChild) {
    EXPECT_THAT(failureOf("order"), HasSubstr("localZOrder set at " + lineOf("order")));
}

TEST_F(GameLines, ConstructorIsNotWhereANodeWasCreated) {
    EXPECT_THAT(failureOf("constructor"),
                HasSubstr("color set at " + lineOf("constructor") + "; created at " + lineOf("badge")));
}

TEST_F(GameLines, CallbackHasItsOwnLineAndAFactoryItsCaller) {
    EXPECT_THAT(failureOf("text"), HasSubstr("string set at " + lineOf("text") + "; created at " + lineOf("factory") +
                                             ", called from " + lineOf("caption")));
}

TEST_F(GameLines, ActionLeadsToWhereItWasRun) {
    EXPECT_THAT(failureOf("action"), HasSubstr("position set by an action run at " + lineOf("action")));
}

TEST_F(GameLines, NodeThatIsGoneLeadsToItsRemoval) {
    EXPECT_THAT(failureOf("removal"), HasSubstr("removed at " + lineOf("removal") + "; created at " + lineOf("cloud")));
}

TEST_F(GameLines, ButtonIsKnownByItsTitle) { EXPECT_THAT(failureOf("button"), HasSubstr("its text is Play")); }

TEST_F(GameLines, UniformComesWithBothValuesAndItsLine) {
    EXPECT_THAT(failureOf("uniform"),
                AllOf(HasSubstr("u_strength 0.25 -> 0.75"), HasSubstr("u_strength set at " + lineOf("uniform"))));
}

TEST_F(GameLines, EditedShaderIsNamed) {
    writeFragmentShader("1.0");
    EXPECT_THAT(failureOf(""), HasSubstr("shader tint.fsh was edited"));
}

TEST_F(GameLines, CrashGivesItsStackAndKeepsTheLaterChecks) {
    for (const std::string fault : {"crash", "jump", "assert", "overflow"}) {
        EXPECT_THAT(failureOf(fault), AllOf(HasSubstr("in frame 32 at " + lineOf(fault)), HasSubstr("misbehave at ")));
        EXPECT_THAT(results(), ElementsAre("a.game@20 passed", "a.game@40 crashed", "a.game@50 crashed"));
    }
}

TEST_F(GameLines, CrashNamesTheFileThatWasMissingJustBefore) {
    EXPECT_THAT(failureOf("lack"), HasSubstr("absent.png: no such file"));
}

TEST_F(GameLines, HangGivesItsStack) {
#ifdef __SANITIZE_THREAD__
    GTEST_SKIP() << "ThreadSanitizer holds back signals until a thread calls the C library";
#endif
    EXPECT_THAT(failureOf("hang", R"("timeLimit": 2,)"), HasSubstr("hung for 2 s in frame 32 at " + lineOf("hang")));
}

TEST_F(GameLines, LogGoesWithTheCheckThatFollowsIt) {
    ASSERT_EQ(dailies({"test", "a.game.json"}), 0);
    const golden::Run run = golden::ResultsFolder(folder / "dailies-results").load();
    EXPECT_EQ(run.results.at(0).log, "");
    EXPECT_EQ(run.results.at(1).log, "half a second has passed\n");
}

class SceneLines : public Project {
protected:
    /// What the test prints when `before` becomes `after` in the scene.
    std::string failureOf(std::string scene, const std::string& before, const std::string& after) const {
        folder.write("a.scene.json", scene);
        EXPECT_EQ(dailies({"test", "a.scene.json", "--update"}), 0) << output();
        folder.write("a.scene.json", scene.replace(scene.find(before), before.size(), after));
        EXPECT_EQ(dailies({"test", "a.scene.json"}), 1);
        return output();
    }

    static constexpr const char* kScene = R"({"size": [64, 48], "test": {"frames": [30]}, "children": [
        {"type": "LayerColor", "name": "box", "contentSize": [8, 8],
         "color": "#ff0000",
         "actions": [
           {"type": "MoveBy", "duration": 0.1, "position": [10, 10]}]}],
      "timeline": [
        {"frame": 5, "node": "box", "opacity": 200}]})";
};

TEST_F(SceneLines, KeyActionAndStepEachHaveTheirLine) {
    EXPECT_THAT(failureOf(kScene, "#ff0000", "#00ff00"),
                HasSubstr("color set at a.scene.json:3; created at a.scene.json:2"));
    EXPECT_THAT(failureOf(kScene, "[10, 10]", "[20, 10]"),
                HasSubstr("position set by an action run at a.scene.json:5"));
    EXPECT_THAT(failureOf(kScene, "200", "100"), HasSubstr("opacity set at a.scene.json:7"));
}

TEST_F(SceneLines, WorldsHaveLinesToo) {
    const std::string scene = R"({"size": [64, 48], "children": [{"type": "World", "nodes": [
        {"type": "Camera", "name": "eye", "position": [0, 0, 400]},
        {"type": "Entity", "name": "crate", "mesh": "Prefab_Cube", "colour": "#ff0000",
         "position": [10, 0, 0]}]}]})";
    EXPECT_THAT(failureOf(scene, "[10,", "[60,"),
                HasSubstr("position set at a.scene.json:4; created at a.scene.json:3"));
}

}  // namespace
}  // namespace dailies::tests
