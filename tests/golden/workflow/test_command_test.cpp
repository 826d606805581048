#include <lodepng.h>

#include <pugixml.hpp>
#include <regex>

#include "dailies/formats/image/png.h"
#include "project.h"

namespace dailies::tests {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;
using testing::Not;

using TestCommand = Project;

TEST_F(TestCommand, FailsUntilUpdatedAndSaysWhy) {
    folder.write("a b/é.scene.json", squares());
    EXPECT_EQ(dailies({"test", "."}), 1);
    EXPECT_THAT(results(), ElementsAre("a b/é missing"));
    EXPECT_FALSE(fs::exists(folder / "a b/goldens"));
    EXPECT_EQ(dailies({"test", ".", "--update"}), 0);
    const Files goldens = filesIn("a b/goldens");
    EXPECT_THAT(goldens, ElementsAre(Key("é.png"), Key("é.trace")));

    folder.write("a b/é.scene.json", squares(1));
    EXPECT_EQ(dailies({"test", "."}), 1);
    EXPECT_THAT(output(), HasSubstr("localZOrder 0 -> 1 (100 pixels)"));
    EXPECT_EQ(filesIn("dailies-results/files").size(), golden::ResultsFolder::kFiles.size());
    EXPECT_EQ(filesIn("a b/goldens"), goldens);

    EXPECT_EQ(dailies({"test", ".", "--update"}), 0);
    EXPECT_EQ(dailies({"test", "."}), 0);
    EXPECT_TRUE(filesIn("dailies-results/files").empty());
}

TEST_F(TestCommand, FailsOnOrderAlone) {
    folder.write("a.scene.json", squares(0, "#0000ff"));
    dailies({"test", ".", "--update"});
    folder.write("a.scene.json", squares(1, "#0000ff"));
    EXPECT_EQ(dailies({"test", "."}), 1);
    EXPECT_THAT(output(), HasSubstr("the picture matches, but the order changed"));
}

TEST_F(TestCommand, GoesOnPastABrokenSceneAndTellsResultsApart) {
    record({"broken", "gone", "same", "wider"});
    folder.write("broken.scene.json", "{\n\"test\": }");
    fs::remove(folder / "gone.scene.json");
    folder.write("wider.scene.json", squares(0, "#ff0000", R"("test": {"size": [80, 48]},)"));
    EXPECT_EQ(dailies({"test", "."}), 2);
    EXPECT_THAT(results(), ElementsAre("broken error", "gone obsolete", "same passed", "wider resized"));
    EXPECT_THAT(output(), HasSubstr("broken.scene.json:2:9"));
    EXPECT_EQ(dailies({"test", ".", "--failed"}), 2);
    EXPECT_THAT(results(), ElementsAre("broken error", "wider resized"));
}

TEST_F(TestCommand, FailsAndWritesNothingWithoutScenes) {
    EXPECT_EQ(dailies({"test", "."}), 2);
    folder.write("a.scene.json", squares());
    EXPECT_EQ(dailies({"test", ".", "--filter", "z"}), 2);
    EXPECT_EQ(dailies({"test", ".", "--update", "--out", "a.scene.json/out"}), 2);
    EXPECT_THAT(filesIn(""), ElementsAre(Key("a.scene.json")));
}

TEST_F(TestCommand, PrunesOnlyWhatNoSceneHas) {
    record({"a", "b", "gone"});
    folder.write("b.test.json", R"({"frames": [5, 3]})");
    folder.write("goldens/foreign.png", "not ours");
    fs::remove(folder / "gone.scene.json");
    EXPECT_EQ(dailies({"test", ".", "--prune", "--filter", "a"}), 0);
    EXPECT_THAT(results(), ElementsAre("a passed"));
    EXPECT_EQ(dailies({"test", ".", "--update", "--shard", "2/2"}), 0);
    EXPECT_EQ(dailies({"test", ".", "--prune", "--shard", "1/2"}), 0);
    EXPECT_THAT(filesIn("goldens"), ElementsAre(Key("a.png"), Key("a.trace"), Key("b@3.png"), Key("b@3.trace"),
                                                Key("b@5.png"), Key("b@5.trace"), Key("foreign.png")));
}

TEST_F(TestCommand, OverlooksOnlyWhatTheSettingsAllow) {
    record({"a"});
    folder.write("a.scene.json", squares(0, "#fd0000"));  // 300 of 3,072 pixels, by 2 levels.
    const std::pair<const char*, int> cases[] = {
        {R"({"toleranceLevels": 1})", 1},
        {R"({"toleranceLevels": 2})", 0},
        {R"({"tolerancePixels": 299})", 1},
        {R"({"tolerancePixels": 300})", 0},
        {R"({"tolerancePercent": 9.7})", 1},
        {R"({"tolerancePercent": 9.8})", 0},
        {R"({"maskPixels": [[10, 18, 20, 19]]})", 1},
        {R"({"maskPixels": [[10, 18, 20, 20]]})", 0},
        {R"({"maskNodes": ["blue"]})", 1},
        {R"({"maskNodes": ["red"]})", 0},
        {R"({"maskNodes": ["green"]})", 2},
        {R"({"toleranceLevels": "2"})", 2},
        {R"({"tolerance": 2})", 2},
    };
    for (const auto& [settings, status] : cases) {
        folder.write("a.scene.json.test.json", settings);
        EXPECT_EQ(dailies({"test", "."}), status) << settings << output();
    }
    EXPECT_THAT(output(), HasSubstr("a.scene.json.test.json:1:2: a test has no key \"tolerance\"; did you mean"));
}

TEST_F(TestCommand, FlagsAHazardEvenWhileUpdating) {
    folder.write("a.scene.json",
                 R"({"children": [{"type": "LayerColor", "name": "lost", "color": "#ffffff", "cameraMask": 2}]})");
    EXPECT_EQ(dailies({"test", ".", "--update", "--audit"}), 1);
    EXPECT_THAT(results(), ElementsAre("a flagged"));
    folder.write("a.scene.json.test.json", R"({"audit": true, "allow": ["lost"]})");
    EXPECT_EQ(dailies({"test", "."}), 0) << output();
}

TEST_F(TestCommand, KeepsARecompressedPictureAndACrlfTrace) {
    record({"a"});
    const raster::Bitmap picture = formats::decodePng(readFile(folder / "goldens/a.png"), "");
    lodepng::State optimiser;
    optimiser.info_png.interlace_method = 1;
    std::vector<unsigned char> png;
    lodepng::encode(png, &picture.data()->r, picture.width(), picture.height(), optimiser);
    folder.write("goldens/a.png", std::string(png.begin(), png.end()));
    folder.write("goldens/a.trace", std::regex_replace(readFile(folder / "goldens/a.trace"), std::regex("\n"), "\r\n"));
    const Files goldens = filesIn("goldens");

    EXPECT_EQ(dailies({"test", "."}), 0);
    EXPECT_EQ(dailies({"test", ".", "--update"}), 0);
    EXPECT_THAT(results(), ElementsAre("a passed"));
    EXPECT_EQ(filesIn("goldens"), goldens);
}

TEST_F(TestCommand, NamesAnLfsPointerAndUpdatesOverAMergeConflict) {
    record({"a", "b"});
    folder.write("goldens/a.png", "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n");
    folder.write("goldens/b.trace", "<<<<<<< HEAD\n");
    EXPECT_EQ(dailies({"test", "."}), 2);
    EXPECT_THAT(output(), HasSubstr("goldens/a.png: is a Git LFS pointer"));
    EXPECT_THAT(output(), HasSubstr("goldens/b.trace:1"));
    EXPECT_EQ(dailies({"test", ".", "--update"}), 0);
    EXPECT_EQ(dailies({"test", "."}), 0);
}

TEST_F(TestCommand, KeepsNamesAsText) {
    const std::string name = "<img src=x onerror=\"a()\">&\x1B[2J";
    folder.write(name + ".scene.json", squares());
    EXPECT_EQ(dailies({"test", "."}), 1);
    EXPECT_THAT(output(), Not(HasSubstr("\x1B")));
    EXPECT_THAT(readFile(folder / "dailies-results/report.html"), Not(HasSubstr("<img src=x")));
    EXPECT_THAT(results(), ElementsAre(name + " missing"));
    pugi::xml_document junit;
    ASSERT_TRUE(junit.load_file((folder / "dailies-results/junit.xml").c_str()));
    EXPECT_STREQ(junit.select_node("//testcase[failure]/@name").attribute().value(),
                 "<img src=x onerror=\"a()\">&?[2J");
}

TEST_F(TestCommand, AppendsFromManyProcessesAtOnce) {
    std::vector<pid_t> processes;
    for (const std::string name : {"a", "b", "c", "d"})
        processes.push_back(start({"test", folder.write(name + ".scene.json", squares()), "--append"}));
    for (const pid_t process : processes) EXPECT_EQ(finish(process), 1);
    EXPECT_THAT(results(), ElementsAre("a missing", "b missing", "c missing", "d missing"));
}

}  // namespace
}  // namespace dailies::tests
