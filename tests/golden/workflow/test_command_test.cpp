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
    EXPECT_EQ(filesIn("dailies-results/files").size(), golden::ResultsFolder::kFiles.size() - 1);  // No filmstrip.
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

TEST_F(TestCommand, ComparesAResizedFrameOverTheAreaThatItShares) {
    const auto scene = [](const std::string& width, const std::string& colour) {
        return R"({"size": [)" + width + R"(, 48], "children": [{"type": "LayerColor", "name": "a", "opacity": 255,
            "contentSize": [10, 10], "color": ")" +
               colour + "\"}]}";
    };
    folder.write("a.scene.json", scene("64", "#ff0000"));
    dailies({"test", ".", "--update"});
    folder.write("a.scene.json", scene("80", "#00ff00"));
    EXPECT_EQ(dailies({"test", "."}), 1);
    EXPECT_THAT(output(), testing::ContainsRegex("100 pixels differ.*the scene was resized: size 64x48 -> 80x48\n"
                                                 " *a was recoloured: color #ff0000 -> #00ff00 .100 pixels."));
    EXPECT_THAT(output(), testing::Not(HasSubstr("Camera")));
    EXPECT_THAT(filesIn("dailies-results/files"), testing::Contains(Key(testing::EndsWith("diff.png"))));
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
    folder.write("a.scene.json", squares(0, "#ff0000", R"("test": {"skip": true},)"));
    EXPECT_EQ(dailies({"test", ".", "--update"}), 2);
    EXPECT_THAT(filesIn(""), ElementsAre(Key("a.scene.json")));
}

TEST_F(TestCommand, PrunesOnlyWhatNoSceneHas) {
    record({"a", "b", "gone"});
    folder.write("b.test.json", R"({"frames": [5, 3]})");
    folder.write("goldens/foreign.png", "not ours");
    folder.write("goldens/foreign.trace", "nor this");
    fs::remove(folder / "gone.scene.json");
    EXPECT_EQ(dailies({"test", ".", "--prune", "--filter", "a"}), 0);
    EXPECT_THAT(results(), ElementsAre("a passed"));
    EXPECT_EQ(dailies({"test", ".", "--update", "--shard", "2/2"}), 0);
    EXPECT_EQ(dailies({"test", ".", "--prune", "--shard", "1/2"}), 0);
    EXPECT_THAT(filesIn("goldens"),
                ElementsAre(Key("a.png"), Key("a.trace"), Key("b@3.png"), Key("b@3.trace"), Key("b@5.png"),
                            Key("b@5.trace"), Key("foreign.png"), Key("foreign.trace")));
}

TEST_F(TestCommand, PrunesNothingThroughALink) {
    record({"a"});
    folder.write("sub/b.scene.json", squares());
    fs::create_directory_symlink("../goldens", folder / "sub/goldens");
    EXPECT_EQ(dailies({"test", "sub", "--update", "--prune"}), 0) << output();
    EXPECT_THAT(filesIn("goldens"), ElementsAre(Key("a.png"), Key("a.trace"), Key("b.png"), Key("b.trace")));
}

TEST_F(TestCommand, WritesNoGoldenThroughALinkThatLeavesTheRoot) {
    folder.write("project/a.scene.json", squares());
    folder.write("photos/a.png", "mine");
    fs::create_directory_symlink("../photos", folder / "project/goldens");
    EXPECT_EQ(dailies({"test", ".", "--update"}, "project"), 2);
    EXPECT_THAT(output(), HasSubstr("a link leads it out of the root"));
    dailies({"test", "."}, "project");
    EXPECT_EQ(dailies({"accept", "dailies-results"}, "project"), 2);
    EXPECT_EQ(filesIn("photos"), (Files{{"a.png", "mine"}}));

    fs::remove(folder / "photos/a.png");
    EXPECT_EQ(dailies({"test", ".", "--update", "--root", ".."}, "project"), 0) << output();
    EXPECT_EQ(dailies({"test", "."}, "project"), 0) << output();
}

TEST_F(TestCommand, ReplacesNoFileThatIsNotItsOwnReport) {
    record({"a"});
    for (const std::string name : {"results.json", "junit.xml", "report.html", "summary.md", "results.index"}) {
        const std::string out = "holds-" + name;
        folder.write(fs::path(out) / name, "{}");
        EXPECT_EQ(dailies({"test", ".", "--out", out}), 2);
        EXPECT_THAT(output(), HasSubstr(name + ": is not a report of dailies"));
        EXPECT_EQ(dailies({"merge", "dailies-results", "--out", out}), 2);
        EXPECT_EQ(filesIn(out), (Files{{name, "{}"}}));
    }
    folder.write("shared/files/notes.txt", "mine");
    for (int run = 0; run < 2; ++run) EXPECT_EQ(dailies({"test", ".", "--out", "shared"}), 0) << output();
    EXPECT_EQ(filesIn("shared/files"), (Files{{"notes.txt", "mine"}}));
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

/// As an optimiser might save it. lodepng writes no chunk that it does not need.
std::string recompressed(const raster::Bitmap& picture, LodePNGColorType type, unsigned depth, bool interlaced) {
    lodepng::State state;
    state.info_png.interlace_method = interlaced;
    state.encoder.auto_convert = type == LCT_PALETTE;  // Which makes the palette, or finds a grey that will do.
    if (type != LCT_PALETTE) state.info_png.color = lodepng_color_mode_make(type, depth);
    std::vector<unsigned char> png;
    EXPECT_EQ(lodepng::encode(png, &picture.data()->r, picture.width(), picture.height(), state), 0u);
    return {png.begin(), png.end()};
}

TEST_F(TestCommand, KeepsARecompressedPictureAndATraceFromWindows) {
    folder.write("a.scene.json", std::regex_replace(squares(0, "#838383"), std::regex("#0000ff"), "#ffffff"));
    ASSERT_EQ(dailies({"test", ".", "--update"}), 0);
    const std::string original = folder.write("original.png", readFile(folder / "goldens/a.png"));
    const raster::Bitmap picture = formats::decodePng(readFile(original), "");
    folder.write("goldens/a.trace",
                 "\uFEFF" + std::regex_replace(readFile(folder / "goldens/a.trace"), std::regex("\n"), "\r\n"));

    const std::tuple<LodePNGColorType, unsigned, bool> forms[] = {
        {LCT_PALETTE, 2, false}, {LCT_PALETTE, 2, true},     {LCT_GREY, 8, false}, {LCT_GREY, 16, true},
        {LCT_RGB, 16, false},    {LCT_GREY_ALPHA, 8, false}, {LCT_RGB, 8, true},   {LCT_RGBA, 16, false},
    };
    for (const auto& [type, depth, interlaced] : forms) {
        SCOPED_TRACE(fmt::format("type {}, depth {}", static_cast<int>(type), depth));
        folder.write("goldens/a.png", recompressed(picture, type, depth, interlaced));
        const Files goldens = filesIn("goldens");
        EXPECT_EQ(dailies({"diff", original, "goldens/a.png"}), 0) << output();
        EXPECT_EQ(dailies({"test", ".", "--update"}), 0);
        EXPECT_THAT(results(), ElementsAre("a passed"));
        EXPECT_EQ(filesIn("goldens"), goldens);
    }
}

TEST_F(TestCommand, NamesAnotherLibraryAheadOfAllThatFollowsFromIt) {
    const auto writeScene = [&](int y) {
        std::string boxes;
        for (int x = 0; x < 60; x += 5)
            boxes += fmt::format(
                R"({{"type": "LayerColor", "color": "red", "contentSize": [4, 4], "position": [{}, {}]}},)", x, y);
        folder.write("a.scene.json", R"({"size": [64, 48], "children": [)" + boxes +
                                         R"({"type": "Label", "string": "a", "font": "Arial", "fontSize": 9}]})");
    };
    writeScene(20);
    ASSERT_EQ(dailies({"test", ".", "--update"}), 0) << output();
    folder.write("goldens/a.trace", std::regex_replace(readFile(folder / "goldens/a.trace"),
                                                       std::regex("uses FreeType .*"), "uses FreeType 1.0"));
    EXPECT_EQ(dailies({"test", "."}), 0);
    writeScene(30);
    EXPECT_EQ(dailies({"test", "."}), 1);
    EXPECT_THAT(output(), HasSubstr("FreeType is not the one that made the golden: version 1.0 -> "));
    EXPECT_LT(output().find("FreeType is not"), output().find("LayerColor moved"));
}

TEST_F(TestCommand, NamesAnLfsPointerAndUpdatesOverAMergeConflict) {
    record({"a", "b"});
    for (const char* file : {"goldens/a.png", "goldens/a.trace"})
        folder.write(file, "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n");
    folder.write("goldens/b.trace", "<<<<<<< HEAD\n");
    EXPECT_EQ(dailies({"test", "."}), 2);
    EXPECT_THAT(output(), HasSubstr("goldens/a.png: is a Git LFS pointer"));
    EXPECT_THAT(output(), HasSubstr("goldens/a.trace: is a Git LFS pointer"));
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

TEST_F(TestCommand, SumsUpInMarkdown) {
    record({"same"});
    EXPECT_EQ(readFile(folder / "dailies-results/summary.md"), "### dailies: nothing failed\n\n1 updated.\n");
    folder.write("a|`@team`.scene.json", squares());
    for (int i = 0; i < 21; ++i) folder.write(fmt::format("b{}.scene.json", i), squares());
    EXPECT_EQ(dailies({"test", "."}), 1);
    EXPECT_THAT(readFile(folder / "dailies-results/summary.md"),
                testing::AllOf(HasSubstr("22 of 23 tests failed"), HasSubstr("| missing | `` a\\|`@team` `` | "),
                               HasSubstr("And 2 more failures."), HasSubstr("    dailies accept dailies-results\n")));
}

TEST_F(TestCommand, TakesAnyNameFromFailureToAcceptance) {
    for (const std::string name : {"-a b", "菜单 'é\" <&#%41", "bell\a\nline", "latin caf\xe9"}) {
        SCOPED_TRACE(name);
        const std::string out = "--out=./" + name + " out";
        folder.write(fmt::format("{0}/{0}.scene.json", name), squares());
        EXPECT_EQ(dailies({"test", "./" + name, out}), 1);
        EXPECT_EQ(dailies({"test", "./" + name, out, "--failed"}), 1) << output();
        EXPECT_TRUE(pugi::xml_document().load_file((folder / (name + " out") / "junit.xml").c_str()));

        // The command that is printed works as it stands.
        const std::string printed = output(), command = "dailies accept ";
        const std::string words = printed.substr(printed.find(command) + command.size());
        EXPECT_EQ(finish(startProgram({"/bin/bash", "-c", R"("$0" accept )" + words, DAILIES_PROGRAM})), 0) << output();
        EXPECT_EQ(dailies({"test", "./" + name, out}), 0) << output();
        EXPECT_TRUE(filesIn(name + " out/files").empty());
        EXPECT_THAT(golden::ResultsFolder::relativePathOf(name, golden::ResultsFolder::File::Diff),
                    testing::MatchesRegex("files/[A-Za-z0-9_.-]+"));
    }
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
