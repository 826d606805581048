// Checks, records and variants, through the command line.
#include <fmt/format.h>

#include <sstream>

#include "dailies/formats/image/png.h"
#include "golden/workflow/project.h"

namespace dailies::tests {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class PlayThrough : public Project {
protected:
    /// A splash, and then a level in which a bird flies.
    struct Game {
        int splashFrames = 20;
        std::string bird = R"("name": "bird")";
        bool isWrapped = false;
        std::string timeline, settings;
        std::string script = R"({"waitFor": "sky"}, {"check": "start"}, {"wait": 30}, {"check": "later"})";
    };

    void write(const Game& game) const {
        const std::string bird = fmt::format(R"({{"type": "LayerColor", "color": "#ffff00", "contentSize": [6, 6], {},
            "actions": [{{"type": "MoveBy", "duration": 1, "position": [40, 30]}}]}})",
                                             game.bird);
        folder.write("a.scene.json", fmt::format(
                                         R"({{"size": [64, 48], "test": {{{} "input": [{}]}},
                 "children": [{{"type": "LayerColor", "name": "logo", "color": "#ffffff"}}],
                 "timeline": [{} {{"frame": {}, "replaceScene": {{"children": [
                     {{"type": "LayerColor", "name": "sky", "color": "#0000ff"}}, {}]}}}}]}})",
                                         game.settings, game.script, game.timeline, game.splashFrames,
                                         game.isWrapped ? R"({"type": "Node", "children": [)" + bird + "]}" : bird));
    }

    int test(const Game& game) const {
        write(game);
        return dailies({"test", "."});
    }

    void update(const Game& game) const {
        write(game);
        ASSERT_EQ(dailies({"test", ".", "--update"}), 0) << output();
    }

    /// The colour of the first pixel that the probe game draws.
    raster::Rgba8 probed(Arguments options, const std::string& behaviour) const {
        options.insert(options.begin(),
                       {"run", "-o", "out.png", "--programs", std::filesystem::path(DAILIES_PROGRAM).parent_path()});
        options.insert(options.end(), {"--", "probe_game", behaviour});
        EXPECT_EQ(dailies(options), 0) << output();
        return picture("out.png").at(0, 0);
    }

    raster::Bitmap picture(const std::string& name) const { return formats::decodePng(readFile(folder / name), name); }

    static constexpr const char* kBlink =
        R"({"frame": 37, "node": "bird", "visible": false}, {"frame": 38, "node": "bird", "visible": true},)";
};

TEST_F(PlayThrough, AGlitchBetweenChecksIsNamedShownAndAccepted) {
    update({});
    EXPECT_EQ(test({.timeline = kBlink}), 1);
    EXPECT_THAT(results(), ElementsAre("a@later changed", "a@start passed"));
    EXPECT_THAT(output(), AllOf(HasSubstr("frame 37 is the first that differs (frame 16 of step 3, wait 30)"),
                                HasSubstr("bird is missing in frame 37")));
    const golden::ResultsFolder out(folder / "dailies-results");
    EXPECT_THAT(out.load().results[0].filmstrip, ElementsAre(35, 36, 37, 38, 39));
    EXPECT_EQ(formats::decodePng(out.read("a@later", golden::ResultsFolder::File::Filmstrip).value(), "").width(),
              5 * 64);
    EXPECT_EQ(dailies({"accept", "dailies-results"}), 0) << output();
    EXPECT_EQ(dailies({"test", "."}), 0) << output();
    EXPECT_EQ(test({}), 1);
}

TEST_F(PlayThrough, ALongerSplashFailsItsStepAlone) {
    update({});
    EXPECT_EQ(test({.splashFrames = 50}), 1);
    EXPECT_THAT(results(), ElementsAre("a@later passed", "a@start changed"));
    EXPECT_THAT(output(),
                AllOf(HasSubstr(R"(step 1, waitFor "sky", takes 51 frames, and took 21)"), Not(HasSubstr("events"))));
}

TEST_F(PlayThrough, ALongerSplashDoesNotHideAGlitchInALaterStep) {
    const std::string script = R"({"waitFor": "sky"}, {"wait": 30})";
    update({.script = script});
    EXPECT_EQ(test({.splashFrames = 25, .script = script}), 1);
    EXPECT_THAT(output(), HasSubstr("the other steps are as they were"));
    EXPECT_EQ(test({.splashFrames = 25, .timeline = kBlink, .script = script}), 1);
    EXPECT_THAT(output(), HasSubstr("step 2, wait 30, also differs, first in frame 37"));
}

TEST_F(PlayThrough, AGlitchNamesTheTextOfItsNode) {
    const auto blinking = [](bool isSeen) {
        return Game{.timeline = fmt::format(R"({{"frame": 25, "node": "sky", "children": [
            {{"type": "Label", "name": "tip", "string": "Go", "position": [30, 20]}}]}},
            {{"frame": 37, "node": "tip", "visible": {}}}, {{"frame": 38, "node": "tip", "visible": true}},)",
                                            isSeen)};
    };
    update(blinking(true));
    EXPECT_EQ(test(blinking(false)), 1);
    EXPECT_THAT(output(), HasSubstr("sky/tip is missing in frame 37; its text is Go"));
}

TEST_F(PlayThrough, AGroupIsNamedInPlaceOfItsParts) {
    const auto flock = [](std::string_view glitch) {
        return Game{.timeline =
                        fmt::format(R"({{"frame": 25, "node": "sky", "children": [{{"type": "Node", "name": "flock",
            "children": [{{"type": "LayerColor", "name": "a", "color": "#ff0000", "contentSize": [4, 4]}},
                         {{"type": "LayerColor", "name": "b", "color": "#00ff00", "contentSize": [2, 2]}}]}}]}},
            {{"frame": 37, {}}}, {{"frame": 38, "node": "flock", "visible": true, "rotation": 0}},
            {{"frame": 38, "node": "b", "rotation": 0}},)",
                                    glitch)};
    };
    update(flock(R"("node": "flock", "rotation": 0)"));
    for (const auto& [glitch, finding] :
         {std::pair(R"("node": "flock", "visible": false)", "sky/flock is missing in frame 37;"),
          {R"("node": "flock", "rotation": -9)", "sky/flock has another place or shape in frame 37;"},
          {R"("node": "b", "rotation": 9)", "sky/flock/b has another place or shape in frame 37;"}}) {
        EXPECT_EQ(test(flock(glitch)), 1);
        EXPECT_THAT(output(), AllOf(HasSubstr(finding), Not(HasSubstr("flock/a"))));
    }
}

TEST_F(PlayThrough, AResizedButtonIsOneFinding) {
    folder.write("b.png", formats::encodePng(raster::Bitmap(9, 9, {200, 90, 0, 255})));
    const auto writeButtons = [&](int width) {
        std::vector<std::string> buttons;
        buttons.reserve(4);
        for (int i = 0; i < 4; ++i)
            buttons.push_back(
                fmt::format(R"({{"type": "Button", "name": "item{}", "textureNormal": "b.png", "titleText": "a",
                "scale9Enabled": true, "contentSize": [{}, 10], "position": [32, {}]}})",
                            i, width + i, 6 + 12 * i));
        folder.write("a.scene.json", fmt::format(R"({{"size": [64, 48], "children": [{}]}})", fmt::join(buttons, ",")));
    };
    writeButtons(20);
    ASSERT_EQ(dailies({"test", ".", "--update"}), 0) << output();
    writeButtons(30);
    EXPECT_EQ(dailies({"test", "."}), 1);
    EXPECT_EQ(golden::ResultsFolder(folder / "dailies-results").load().results.at(0).findings.size(), 1) << output();
}

TEST_F(PlayThrough, NamesAndPlainGroupsChangeNothing) {
    update({.bird = R"("tag": 1)"});
    EXPECT_EQ(test({}), 0) << output();
    EXPECT_EQ(test({.bird = R"("name": "sparrow")", .isWrapped = true}), 0) << output();
    EXPECT_EQ(test({.timeline = kBlink}), 1);
    EXPECT_THAT(output(), HasSubstr("bird"));
}

TEST_F(PlayThrough, AGroupMayJoinARunningSceneBeEmptyOrShiftWhatIsHidden) {
    const auto spark = [](int x, double seconds) {
        return fmt::format(R"({{"type": "LayerColor", "contentSize": [2, 2], "position": [{}, 0], "actions": [
            {{"type": "Sequence", "actions": [{{"type": "DelayTime", "duration": {}}}, {{"type": "RemoveSelf"}}]}}]}})",
                           x, seconds);
    };
    const auto adding = [](const std::string& nodes) {
        return Game{.timeline = R"({"frame": 30, "node": "sky", "children": [)" + nodes + "]},"};
    };
    const auto shifted = [](const std::string& nodes) {
        return R"({"type": "Node", "position": [5, 0], "children": [)" + nodes + "]}";
    };
    const std::string marker = R"({"type": "Node", "position": [9, 0]})";
    for (const double seconds : {0.1, 9.0}) {
        update(adding(spark(10, seconds) + ',' + spark(20, seconds) + ',' + marker));
        const std::string sparks = spark(5, seconds) + ',' + spark(15, seconds);
        EXPECT_EQ(test(adding(shifted(sparks) + ',' + marker)), 0) << output();
        EXPECT_EQ(test(adding(shifted(sparks + R"(, {"type": "Node", "position": [4, 0]})"))), 0) << output();
        EXPECT_EQ(test(adding(shifted(spark(5, seconds)) + ',' + marker)), 1);
    }
}

TEST_F(PlayThrough, MaskedNodesAndSettingsLoosenTheRecord) {
    for (const char* settings : {R"("everyFrame": false,)", R"("maskNodes": ["bird"],)"}) {
        update({.settings = settings});
        EXPECT_EQ(test({.timeline = kBlink, .settings = settings}), 0) << output();
    }
}

TEST_F(PlayThrough, LifecycleIsHeldUnlessASettingSaysNot) {
    const std::string passing = R"({"frame": 30, "node": "sky", "children": [{"type": "Node", "name": "ghost"}]},
                                   {"frame": 31, "node": "ghost", "removeFromParent": true},)";
    update({});
    EXPECT_EQ(test({.timeline = passing}), 1) << output();
    EXPECT_EQ(test({.timeline = passing, .settings = R"("lifecycle": false,)"}), 0) << output();

    // A node that comes and goes between two checks may be renamed like any other.
    update({.timeline = passing});
    std::string renamed = passing;
    for (size_t at = 0; (at = renamed.find("ghost")) != std::string::npos;) renamed.replace(at, 5, "spirit");
    EXPECT_EQ(test({.timeline = renamed}), 0) << output();
}

TEST_F(PlayThrough, AGoldenWithoutARecordPassesUntilItHasOne) {
    update({});
    std::string trace = readFile(folder / "goldens/a@later.trace");
    folder.write("goldens/a@later.trace", trace.erase(trace.find("\npicture ")));
    EXPECT_EQ(test({.timeline = kBlink}), 0);
    EXPECT_THAT(output(), HasSubstr("1 golden were not checked"));
    update({});
    EXPECT_EQ(test({.timeline = kBlink}), 1);
}

TEST_F(PlayThrough, AStoppedScriptShowsItsScreenAndKeepsItsLaterChecks) {
    EXPECT_EQ(test({.splashFrames = 5000}), 1);
    EXPECT_THAT(results(), ElementsAre("a@later stopped", "a@start stopped"));
    EXPECT_TRUE(golden::ResultsFolder(folder / "dailies-results").read("a@start", golden::ResultsFolder::File::Actual));
    EXPECT_EQ(dailies({"accept", "dailies-results", "a@start"}), 2);
    update({});
    EXPECT_EQ(test({.script = Game().script + R"(, {"expect": "logo"})"}), 1);
    EXPECT_THAT(results(), ElementsAre("a@(end) stopped", "a@later passed", "a@start passed"));
}

TEST_F(PlayThrough, EachSizeAndLanguageHasItsOwnGoldens) {
    const std::string script = R"({"wait": 2}, {"check": "x"})";
    update({.settings = R"("sizes": [[32, 20], "40x30"], "languages": ["en", "fr"],)", .script = script});
    EXPECT_EQ(picture("goldens/a@x@40x30@fr.png").width(), 40);
    EXPECT_EQ(test({.settings = R"("sizes": [[32, 20]], "languages": ["en", "fr"],)", .script = script}), 0);
    EXPECT_THAT(results(), ElementsAre("a@x@32x20@en passed", "a@x@32x20@fr passed", "a@x@40x30@en obsolete",
                                       "a@x@40x30@fr obsolete"));
}

TEST_F(PlayThrough, OneCauseIsPrintedOnceAndFramesSortAsNumbers) {
    const std::string frames = R"("test": {"frames": [2, 10, 100]},)";
    folder.write("a.scene.json", squares(0, "#ff0000", frames));
    ASSERT_EQ(dailies({"test", ".", "--update"}), 0);
    folder.write("a.scene.json", squares(0, "#00ff00", frames));
    EXPECT_EQ(dailies({"test", "."}), 1);
    EXPECT_THAT(results(), ElementsAre("a@2 changed", "a@10 changed", "a@100 changed"));
    EXPECT_EQ(output().find("recoloured"), output().rfind("recoloured")) << output();
    EXPECT_THAT(output(), HasSubstr("the same as in a@2"));
}

TEST_F(PlayThrough, ASealDoesNotHideAReplacedOrDamagedPicture) {
    record({"a"});
    const std::string png = readFile(folder / "goldens/a.png");
    folder.write("goldens/a.png", formats::encodePng(raster::Bitmap(64, 48, {1, 2, 3, 255})));
    EXPECT_EQ(dailies({"test", "."}), 1);
    folder.write("goldens/a.png", png.substr(0, png.size() / 2));
    EXPECT_EQ(dailies({"test", "."}), 2);
}

/// Takes the last line of a golden's trace apart: "picture PIXELS FILE DRAWS".
struct SealedTrace {
    explicit SealedTrace(const std::string& text) : start(text.substr(0, text.rfind("picture "))) {
        std::istringstream(text.substr(start.size() + 8)) >> pixels >> file >> draws;
    }
    std::string text() const { return fmt::format("{}picture {} {} {}\n", start, pixels, file, draws); }

    std::string start, pixels, file, draws;
};

TEST_F(PlayThrough, AHashOfDrawsVouchesOnlyForItsOwnDrawsAndPixels) {
    folder.write("b.scene.json", squares(0, "#00ff00"));
    record({"a"});
    const SealedTrace red(readFile(folder / "goldens/a.trace")), green(readFile(folder / "goldens/b.trace"));
    ASSERT_EQ(red.draws.size(), 16U);
    // The green scene keeps its own trace, but is given the red picture with a seal that fits that.
    folder.write("goldens/b.png", readFile(folder / "goldens/a.png"));
    for (const std::string& draws : {red.draws, green.draws}) {
        SealedTrace mixed = red;
        mixed.start = green.start;
        mixed.draws = draws;
        folder.write("goldens/b.trace", mixed.text());
        EXPECT_EQ(dailies({"test", "."}), 1);
        EXPECT_THAT(results(), ElementsAre("a passed", "b changed"));
    }
}

TEST_F(PlayThrough, AGoldenOfAnotherVersionPassesAndIsNotRewritten) {
    record({"a"});
    SealedTrace trace(readFile(folder / "goldens/a.trace"));
    for (const char* draws : {"0123456789abcdef", "", "junk"}) {
        trace.draws = draws;
        folder.write("goldens/a.trace", trace.text());
        EXPECT_EQ(dailies({"test", ".", "--update"}), 0);
        EXPECT_THAT(results(), ElementsAre("a passed"));
        EXPECT_EQ(readFile(folder / "goldens/a.trace"), trace.text());
    }
}

TEST_F(PlayThrough, AcceptingWritesTheSealThatUpdatingDoes) {
    folder.write("a.scene.json", squares());
    ASSERT_EQ(dailies({"test", "."}), 1);
    ASSERT_EQ(dailies({"accept", "dailies-results"}), 0) << output();
    const Files accepted = filesIn("goldens");
    std::filesystem::remove_all(folder / "goldens");
    record({"a"});
    EXPECT_TRUE(filesIn("goldens") == accepted);
}

TEST_F(PlayThrough, AGameThatRunsAheadOfItsChecksCrashesAndPrintsInTheRightOne) {
    folder.write("a.game.json", R"({"game": ["probe_game", "crash"], "test": {"frames": [5, 6, 7, 8]}})");
    EXPECT_NE(dailies({"test", ".", "--update"}), 0);
    EXPECT_THAT(results(), ElementsAre("a.game@5 updated", "a.game@6 updated", "a.game@7 crashed", "a.game@8 crashed"));
    const golden::Run run = golden::ResultsFolder(folder / "dailies-results").load();
    EXPECT_THAT(run.results.at(1).log, Not(HasSubstr("last words")));
    EXPECT_THAT(run.results.at(2).log, HasSubstr("last words"));
}

TEST_F(PlayThrough, AGameGetsItsSaveLanguageSizeAndArguments) {
    folder.write("saved/UserDefault.xml", "<userDefaultRoot><runs>7</runs></userDefaultRoot>");
    EXPECT_EQ(probed({"--save", "saved"}, "save").b, 7);
    EXPECT_THAT(readFile(folder / "saved/UserDefault.xml"), HasSubstr(">7<"));
    EXPECT_EQ(probed({"--language", "fr-CA"}, "language"), (raster::Rgba8{'f', 'r', 2, 255}));
    EXPECT_EQ(probed({}, "[a,b]").b, 1);
    probed({"--size", "101x33"}, "zoom");
    EXPECT_EQ(picture("out.png").width(), 101);
}

TEST_F(PlayThrough, InquiriesTakeAProgram) {
    const std::string game = std::filesystem::path(DAILIES_PROGRAM).replace_filename("probe_game");
    EXPECT_EQ(dailies({"trace", "--", game, "listen"}), 0);
    EXPECT_THAT(output(), HasSubstr("draw button"));
    EXPECT_EQ(dailies({"why", "a.scene.json", "44", "36", "--", game}), 2);
    EXPECT_THAT(output(), HasSubstr("either a scene or -- PROGRAM"));
    EXPECT_EQ(dailies({"why", "44", "36", "--", game, "listen"}), 0);
    EXPECT_THAT(output(), HasSubstr("button"));
    folder.write("in.json", R"([{"wait": 5}, {"check": "a"}, {"wait": 5}])");
    EXPECT_EQ(dailies({"audit", "--input", "in.json", "--check", "a", "--", game, "listen"}), 0);
    EXPECT_EQ(output(), "no hazards in frame 5\n");
    EXPECT_EQ(dailies({"taps", "--input", "in.json", "--", game, "listen"}), 0);
    EXPECT_THAT(output(), AllOf(HasSubstr("frame 10"), HasSubstr("[32, 24]")));
}

TEST_F(PlayThrough, AListenerThatSwallowsATapIsFoundOut) {
    const std::string game = std::filesystem::path(DAILIES_PROGRAM).replace_filename("probe_game");
    folder.write("in.json", R"([{"tap": "button"}])");
    EXPECT_EQ(dailies({"run", "-o", "out.png", "--input", "in.json", "--", game, "shield"}), 1);
    EXPECT_THAT(output(), HasSubstr("button is covered by shield, which took the touch"));
    EXPECT_EQ(picture("out.png").width(), 64);
}

}  // namespace
}  // namespace dailies::tests
