// dailies trace, why and audit, as a user runs them.
#include <nlohmann/json.hpp>

#include "golden/workflow/project.h"

namespace dailies::tests {

using testing::HasSubstr;

namespace {

class Inquiries : public Project {
protected:
    Inquiries() { folder.write("a.scene.json", squares()); }

    nlohmann::json outputJson() const { return nlohmann::json::parse(output()); }

    void writeLeakyClip(std::string_view extra = "") const {
        folder.write("clip.scene.json", fmt::format(R"({{"size": [64, 48], {} "children": [
            {{"type": "ClippingRectangleNode", "name": "window", "clippingRegion": [0, 0, 10, 10], "children": [
                {{"type": "LayerColor", "name": "leak", "color": "#ff0000", "contentSize": [20, 10], "globalZOrder": 1}}]}}]}})",
                                                    extra));
    }
};

}  // namespace

TEST_F(Inquiries, TracePrintsWhatAGoldenHolds) {
    record({"a"});
    ASSERT_EQ(dailies({"trace", "a.scene.json"}), 0);
    EXPECT_THAT(readFile(folder / "goldens/a.trace"), testing::StartsWith(output() + "\npicture "));

    ASSERT_EQ(dailies({"trace", "a.scene.json", "--json"}), 0);
    EXPECT_EQ(outputJson()["passes"][0]["draws"][1]["node"], "blue");
}

TEST_F(Inquiries, SeeASceneAsItsTestDoes) {
    folder.write("a.test.json", R"({"size": [200, 100]})");
    record({"a"});
    ASSERT_EQ(dailies({"trace", "a.scene.json"}), 0);
    EXPECT_THAT(readFile(folder / "goldens/a.trace"), testing::StartsWith(output() + "\npicture "));
    EXPECT_EQ(dailies({"why", "a.scene.json", "199", "99"}), 0) << output();

    ASSERT_EQ(dailies({"trace", "a.scene.json", "--size", "30x20", "--json"}), 0);
    EXPECT_EQ(outputJson()["size"], nlohmann::json::array({30, 20}));
}

TEST_F(Inquiries, WhyListsTheDrawsAtAPixel) {
    ASSERT_EQ(dailies({"why", "a.scene.json", "25", "22"}), 0);
    EXPECT_EQ(output(),
              "pixel 25,22 is #0000ff\n"
              "  (clear)  #000000 -> #000000\n"
              "camera Camera\n"
              "  red      #000000 -> #ff0000  from #ff0000\n"
              "* blue     #ff0000 -> #0000ff  from #0000ff\n");

    ASSERT_EQ(dailies({"why", "a.scene.json", "--node", "red", "--json"}), 0);
    EXPECT_EQ(outputJson()["seenPixels"], 300);
}

TEST_F(Inquiries, WhyFollowsAPixelIntoARenderTarget) {
    folder.write("b.scene.json", R"({"size": [64, 48], "children": [
        {"type": "RenderTexture", "name": "canvas", "size": [64, 48], "position": [42, 24], "clearColor": "#000000",
         "children": [
            {"type": "LayerColor", "name": "ink", "color": "#ff0000", "contentSize": [20, 10]}]}]})");
    // The engine shows the target before it draws the children, so they appear a frame late.
    ASSERT_EQ(dailies({"why", "b.scene.json", "55", "20"}), 0) << output();
    EXPECT_THAT(output(), HasSubstr("pixel 45,20 of a render target, which holds no draw of this frame"));
    ASSERT_EQ(dailies({"why", "b.scene.json", "55", "20", "--frame", "2"}), 0);
    EXPECT_THAT(output(), testing::EndsWith("    which shows pixel 45,20 of a render target:\n"
                                            "      (clear)     #00000000 -> #000000\n"
                                            "    * canvas/ink  #000000 -> #ff0000  from #ff0000\n"));
    ASSERT_EQ(dailies({"why", "b.scene.json", "55", "20", "--frame", "2", "--json"}), 0);
    EXPECT_EQ(outputJson()["draws"][1]["target"]["draws"].back()["node"], "canvas/ink");
}

TEST_F(Inquiries, EveryJsonReportHasAVersion) {
    record({"a"});
    folder.write("play.game.json", R"({"game": ["probe_game", "listen"]})");
    const Arguments commands[] = {
        {"trace", "a.scene.json"},
        {"why", "a.scene.json", "0", "0"},
        {"why", "a.scene.json", "--node", "red"},
        {"audit", "a.scene.json"},
        {"bench", "play.game.json", "--runs", "1"},
        {"test", "a.scene.json"},
        {"merge", "dailies-results", "--out", "all"},
        {"accept", "dailies-results"},
        {"diff", "goldens/a.png", "goldens/a.png"},
        {"run", "-o", "game.png", "--", PROBE_GAME, "listen"},
    };
    for (Arguments command : commands) {
        command.insert(command.begin() + 1, "--json");
        ASSERT_EQ(dailies(command), 0) << output();
        EXPECT_EQ(outputJson()["version"], 1) << command.front();
    }
}

TEST_F(Inquiries, WhyRefusesWhatItCannotAnswer) {
    EXPECT_EQ(dailies({"why", "a.scene.json", "64", "0"}), 2);
    EXPECT_THAT(output(), HasSubstr("outside the 64x48 frame"));
    EXPECT_EQ(dailies({"why", "a.scene.json", "--node", "bleu"}), 2);
    EXPECT_THAT(output(), HasSubstr("there is no node \"bleu\""));
    EXPECT_EQ(dailies({"why", "a.scene.json", "5"}), 2);
}

TEST_F(Inquiries, AuditSaysWhetherItFoundAnything) {
    EXPECT_EQ(dailies({"audit", "a.scene.json"}), 0);
    EXPECT_EQ(output(), "no hazards in frame 1\n");

    writeLeakyClip();
    ASSERT_EQ(dailies({"audit", "clip.scene.json", "--json"}), 1);
    const nlohmann::json finding = outputJson()["findings"][0];
    EXPECT_EQ(finding["kind"], "escaped-clip");
    EXPECT_EQ(finding["nodes"], nlohmann::json::array({"window/leak", "window"}));
    EXPECT_EQ(finding["pixels"], 100);
    EXPECT_EQ(finding["pixel"], nlohmann::json::array({15, 43}));
}

TEST_F(Inquiries, AuditTakesAllowancesFromTheCommandLineAndTheScene) {
    writeLeakyClip();
    EXPECT_EQ(dailies({"audit", "--allow", "tie:leak", "--allow", "leak", "clip.scene.json"}), 0) << output();
    writeLeakyClip(R"("test": {"allow": ["escaped-clip:leak"]},)");
    EXPECT_EQ(dailies({"audit", "clip.scene.json"}), 0) << output();
}

}  // namespace dailies::tests
