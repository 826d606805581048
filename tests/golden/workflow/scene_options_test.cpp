// Every command and every settings file takes the same scene options.
#include "dailies/app/shared/option_table.h"
#include "dailies/formats/image/png.h"
#include "project.h"

namespace dailies::tests {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class OneWayIn : public Project {
protected:
    raster::Bitmap picture(const std::string& name) const { return formats::decodePng(readFile(folder / name), name); }

    raster::Bitmap rendered(Arguments arguments) const {
        arguments.insert(arguments.begin(), {"render", "-o", "out.png"});
        EXPECT_EQ(dailies(arguments), 0) << output();
        return picture("out.png");
    }

    /// Two cameras, and a plane that is turned by a half: of a degree, or of a radian.
    void writeWorld() const {
        folder.write("a.scene", R"(<scene><nodes>
            <node><position z="500"/><camera name="front"/></node><node><position z="900"/><camera name="far"/></node>
            <node><rotation axisX="0" axisY="0" axisZ="1" angle="0.5"/><entity meshFile="Prefab_Plane"/></node>
            </nodes><environment><colourBackground r="0" g="1" b="0"/></environment></scene>)");
    }
};

TEST_F(OneWayIn, EveryCommandHasEveryOption) {
    for (const char* command : {"render", "trace", "test", "why", "audit", "bench", "run"}) {
        ASSERT_EQ(dailies({command, "--help"}), 0);
        for (const app::SceneOption& option : app::sceneOptionTable())
            EXPECT_THAT(output(), HasSubstr(option.flag() + ' ')) << command;
    }
}

TEST_F(OneWayIn, AnOptionMeansTheSameToTestToRenderAndInSettings) {
    writeWorld();
    const raster::Bitmap plain = rendered({"a.scene", "--size", "64x48"});
    const std::pair<Arguments, std::string> cases[] = {
        {{"--camera", "far"}, R"("camera": "far")"},
        {{"--radians"}, R"("radians": true)"},
        {{"--background", "navy", "--transparency", "sorted"}, R"("background": "navy", "transparency": "sorted")"},
    };
    for (auto [arguments, keys] : cases) {
        SCOPED_TRACE(keys);
        folder.write("a.scene.test.json", "{}");
        arguments.insert(arguments.begin(), {"a.scene", "--size", "64x48"});
        const raster::Bitmap asked = rendered(arguments);
        EXPECT_NE(asked, plain);
        arguments.insert(arguments.begin(), {"test", "--update"});
        ASSERT_EQ(dailies(arguments), 0) << output();
        EXPECT_EQ(picture("goldens/a.scene.png"), asked);

        folder.write("a.scene.test.json", R"({"size": [64, 48], )" + keys + "}");
        EXPECT_EQ(dailies({"test", "."}), 0) << output();
        EXPECT_EQ(rendered({"a.scene"}), asked);
    }
}

TEST_F(OneWayIn, TheCommandLineWinsOverSettings) {
    writeWorld();
    const raster::Bitmap plain = rendered({"a.scene", "--size", "40x30"});
    folder.write("a.scene.test.json", R"({"size": [64, 48], "camera": "far", "radians": true})");
    EXPECT_EQ(rendered({"a.scene", "--size", "40x30", "--camera", "front", "--radians=false"}), plain);
    ASSERT_EQ(dailies({"bench", "a.scene", "--runs", "1"}), 0) << output();
    EXPECT_THAT(output(), HasSubstr("64x48"));
}

TEST_F(OneWayIn, ASceneFileTakesInputAndASeed) {
    folder.write("a.scene.json", R"({"size": [64, 48], "seed": 3, "children": [
        {"type": "ParticleFire", "name": "fire", "position": [32, 8]}]})");
    const raster::Bitmap own = rendered({"a.scene.json", "--frame", "9"});
    EXPECT_EQ(rendered({"a.scene.json", "--frame", "9", "--seed", "3"}), own);
    EXPECT_NE(rendered({"a.scene.json", "--frame", "9", "--seed", "4"}), own);

    folder.write("taps.json", R"([{"frame": 1, "tap": "nobody"}])");
    EXPECT_EQ(dailies({"trace", "a.scene.json", "--input", "taps.json"}), 2);
    EXPECT_THAT(output(), HasSubstr("nobody"));
}

TEST_F(OneWayIn, AGameFollowsSettingsUnderAnyOfItsNames) {
    folder.write("round.game.json", R"({"game": ["probe_game", "listen"], "size": [20, 20]})");
    int width = 30;
    for (const char* settings : {"round.test.json", "round.game.test.json", "round.game.json.test.json"}) {
        folder.write(settings, fmt::format(R"({{"size": [{}, 20], "frames": [2]}})", ++width));
        EXPECT_EQ(rendered({"round.game.json"}).width(), width);
        EXPECT_EQ(dailies({"test", "."}), 1) << output();
        EXPECT_THAT(results(), ElementsAre("round.game@2 missing"));
    }
}

TEST_F(OneWayIn, ABadValueNamesItsOption) {
    folder.write("a.scene.json", squares());
    for (const char* bad : {"--seed=-1", "--time-limit=0", "--transparency=none", "--background=x", "--radians=2"}) {
        EXPECT_EQ(dailies({"test", ".", bad}), 2);
        EXPECT_THAT(output(), HasSubstr(std::string(bad, std::string_view(bad).find('='))));
    }
}

}  // namespace
}  // namespace dailies::tests
