// Anti-aliasing, parts of scenes, views of models, and many scenes at once.
#include <nlohmann/json.hpp>
#include <set>

#include "dailies/app/color_text.h"
#include "dailies/formats/image/png.h"
#include "dailies/raster/placement.h"
#include "project.h"

namespace dailies::tests {

class Pictures : public Project {
protected:
    static constexpr raster::Rgba8 kRed{255, 0, 0, 255}, kBlue{0, 0, 255, 255}, kBlack{0, 0, 0, 255};

    /// A plank of 4 by 1 by 2 with a corner at the origin, and a far vertex that nothing uses.
    static constexpr std::string_view kPlank =
        "v 0 0 0\nv 4 0 0\nv 4 1 0\nv 0 1 0\nv 0 0 2\nv 4 0 2\nv 4 1 2\nv 0 1 2\nv 900 900 900\n"
        "f 4 3 2 1\nf 5 6 7 8\nf 1 2 6 5\nf 3 4 8 7\nf 2 3 7 6\nf 1 5 8 4\n";

    static std::string tilted(std::string_view colour = "#ff0000", std::string_view extra = "") {
        return fmt::format(R"({{"size": [64, 48], {} "children": [{{"type": "LayerColor", "name": "card", "color": "{}",
            "contentSize": [20, 20], "position": [20, 14], "rotation": 20}}]}})",
                           extra, colour);
    }

    Pictures() {
        folder.write("squares.scene.json", squares());
        folder.write("tilted.scene.json", tilted());
        folder.write("models/plank.obj", kPlank);
    }

    raster::Bitmap read(const std::string& name) const { return formats::decodePng(readFile(folder / name), name); }

    raster::Bitmap render(Arguments arguments) const {
        arguments.insert(arguments.begin(), {"render", "-o", "out.png"});
        EXPECT_EQ(dailies(arguments), 0) << output();
        return read("out.png");
    }

    raster::Bitmap plank(Arguments arguments) const {
        arguments.insert(arguments.end(), {"models/plank.obj", "--size", "100x100", "--background", "transparent"});
        return render(arguments);
    }

    static std::set<int> levelsOf(const raster::Bitmap& picture, uint8_t raster::Rgba8::*channel) {
        std::set<int> levels;
        for (const raster::Rgba8 pixel : std::span(picture.data(), picture.pixelCount())) levels.insert(pixel.*channel);
        return levels;
    }

    static raster::PixelRect outlineOf(const raster::Bitmap& picture) {
        raster::PixelRect box;
        for (int y = 0; y < picture.height(); ++y)
            for (int x = 0; x < picture.width(); ++x)
                if (picture.at(x, y).a > 0) box = raster::hullOf(box, {x, y, 1, 1});
        return box;
    }
};

TEST_F(Pictures, AreAntialiasedByDefaultOnlyForModels) {
    using testing::ElementsAre;
    EXPECT_THAT(levelsOf(render({"tilted.scene.json"}), &raster::Rgba8::r), ElementsAre(0, 255));
    const raster::Bitmap smooth = render({"tilted.scene.json", "--samples", "4"});
    EXPECT_THAT(levelsOf(smooth, &raster::Rgba8::r), ElementsAre(0, 64, 128, 191, 255));
    for (const char* key : {R"("samples": 4,)", R"("test": {"samples": 4},)"}) {
        folder.write("own.scene.json", tilted("#ff0000", key));
        EXPECT_TRUE(render({"own.scene.json"}) == smooth) << key;
    }
    EXPECT_EQ(levelsOf(plank({}), &raster::Rgba8::a).size(), 5U);
    EXPECT_EQ(levelsOf(plank({"--samples", "1"}), &raster::Rgba8::a).size(), 2U);
}

TEST_F(Pictures, KeepTheirColourWhereAlphaFades) {
    const raster::Bitmap picture = render({"tilted.scene.json", "--samples", "4", "--background", "transparent"});
    EXPECT_EQ(levelsOf(picture, &raster::Rgba8::a).size(), 5U);
    for (const raster::Rgba8 pixel : std::span(picture.data(), picture.pixelCount()))
        ASSERT_TRUE(pixel.a == 0 || pixel.r >= 253) << app::colorText(pixel);
}

TEST_F(Pictures, WhyTellsEachSampleOfAnEdge) {
    const raster::Bitmap picture = render({"tilted.scene.json", "--samples", "4", "--crop"});
    const int y = picture.height() / 2;
    int x = 0;
    while (picture.at(x, y).r == 0) ++x;
    ASSERT_EQ(dailies({"why", "tilted.scene.json", std::to_string(x), std::to_string(y), "--samples", "4", "--crop",
                       "--json"}),
              0);
    const auto json = nlohmann::json::parse(output());
    EXPECT_EQ(json["color"], app::colorText(picture.at(x, y)));
    const auto covered = std::count_if(json["samples"].begin(), json["samples"].end(),
                                       [](auto& sample) { return sample["draws"].back()["node"] == "card"; });
    EXPECT_EQ((covered * 255 + 2) / 4, picture.at(x, y).r);
}

TEST_F(Pictures, OneFindingAccountsForSmoothEdgesToo) {
    ASSERT_EQ(dailies({"test", "tilted.scene.json", "--samples", "4", "--update", "--audit"}), 0) << output();
    EXPECT_EQ(dailies({"test", "tilted.scene.json"}), 1);
    EXPECT_THAT(output(), testing::HasSubstr("samples 4 -> 1"));
    folder.write("tilted.scene.json", tilted("#00ff00"));
    EXPECT_EQ(dailies({"test", "tilted.scene.json", "--samples", "4"}), 1);
    const golden::Result result = golden::ResultsFolder(folder / "dailies-results").load().results.at(0);
    ASSERT_EQ(result.findings.size(), 1U) << output();
    EXPECT_EQ(result.findings[0].pixels, result.difference.pixels);
}

TEST_F(Pictures, ShowOneNodeOrOneArea) {
    const raster::Bitmap alone = render({"squares.scene.json", "--node", "red"});
    EXPECT_TRUE(alone.at(25, 25) == kRed && alone.at(35, 12) == kBlack);
    EXPECT_TRUE(render({"--crop", "squares.scene.json", "--node", "blue"}) == raster::Bitmap(20, 20, kBlue));
    for (const char* area : {"10,28,20,10", "10,28+20x10", "20x10+10+28"})
        EXPECT_TRUE(render({"squares.scene.json", "--crop", area}) == raster::Bitmap(20, 10, kRed)) << area;
    for (const Arguments& bad : {Arguments{"--crop", "60,0,10,10"}, Arguments{"--crop", "1,2,3"},
                                 Arguments{"--node", "green"}, Arguments{"--view", "top"}, Arguments{"--samples", "0"}})
        EXPECT_EQ(dailies({"render", "squares.scene.json", "-o", "bad.png", bad[0], bad[1]}), 2) << bad[1];
    EXPECT_FALSE(std::filesystem::exists(folder / "bad.png"));
}

TEST_F(Pictures, KeepANodesClip) {
    folder.write("clip.scene.json", R"({"size": [64, 48], "children": [{"type": "ClippingNode",
        "stencil": {"type": "LayerColor", "color": "white", "contentSize": [8, 6]}, "children": [
        {"type": "LayerColor", "name": "inside", "color": "#ff0000"}, {"type": "LayerColor", "color": "#0000ff"}]}]})");
    EXPECT_TRUE(render({"clip.scene.json", "--node", "inside", "--crop"}) == raster::Bitmap(8, 6, kRed));
}

TEST_F(Pictures, TheGoldenOfAPartIgnoresTheRest) {
    for (const char* part : {R"("test": {"node": "blue", "crop": "auto"},)", R"("test": {"crop": [31, 8, 9, 9]},)"}) {
        folder.write("part.scene.json", squares(0, "#ff0000", part));
        ASSERT_EQ(dailies({"test", "part.scene.json", "--update"}), 0) << output();
        std::string scene = squares(1, "#00ff00", part);
        folder.write("part.scene.json", scene);
        EXPECT_EQ(dailies({"test", "part.scene.json"}), 0) << output();
        folder.write("part.scene.json", scene.replace(scene.find("#0000ff"), 7, "#ffff00"));
        EXPECT_EQ(dailies({"test", "part.scene.json"}), 1);
        EXPECT_THAT(output(), testing::HasSubstr("blue was recoloured"));
    }
}

TEST_F(Pictures, FrameAModelFromTheSideAskedFor) {
    const auto expectOutline = [&](const Arguments& arguments, int width, int height) {
        const raster::PixelRect box = outlineOf(plank(arguments));
        EXPECT_NEAR(box.width, width, 2) << arguments.back();
        EXPECT_NEAR(box.height, height, 2) << arguments.back();
        EXPECT_NEAR(2 * box.x + box.width, 100, 1);
    };
    expectOutline({"--view", "front"}, 90, 23);
    expectOutline({"--view", "-90,0"}, 90, 45);
    expectOutline({"--view", "top"}, 90, 45);
    expectOutline({"--view", "front", "--up", "z"}, 90, 45);
    expectOutline({"--view", "front", "--up", "-x"}, 23, 90);
}

TEST_F(Pictures, TheUsersUpAxisReplacesTheFiles) {
    folder.write("sail.fbx", readFile("tests/fuzz/seeds/sail.fbx"));
    const auto outline = [&](Arguments arguments) {
        arguments.insert(arguments.end(),
                         {"sail.fbx", "--view", "front", "--size", "100x100", "--background", "transparent"});
        return outlineOf(render(arguments));
    };
    EXPECT_NEAR(outline({}).height, 90, 2);
    EXPECT_EQ(outline({"--up", "z"}), outline({}));
}

TEST_F(Pictures, ATurntableGoesRoundAndKeepsTheModelInView) {
    ASSERT_EQ(dailies({"render", "models/plank.obj", "--turntable", "8", "--view", "front", "--size", "100x100",
                       "--background", "transparent", "-o", "turn/#.png"}),
              0)
        << output();
    ASSERT_EQ(filesIn("turn").size(), 8U);
    for (int i = 1; i <= 8; ++i) {
        const raster::PixelRect box = outlineOf(read(fmt::format("turn/{}.png", i)));
        EXPECT_TRUE(box.x >= 4 && box.x + box.width <= 96) << i;
    }
    EXPECT_EQ(outlineOf(read("turn/1.png")), outlineOf(read("turn/5.png")));
    EXPECT_GT(outlineOf(read("turn/1.png")).width, outlineOf(read("turn/3.png")).width * 3 / 2);

    ASSERT_EQ(dailies({"render", "--turntable", "models/plank.obj", "--size", "16x16", "--background", "transparent",
                       "-o", "a.apng"}),
              0)
        << output();
    EXPECT_THAT(readFile(folder / "a.apng"), testing::HasSubstr(std::string("acTL\0\0\0\x3c", 8)));
    EXPECT_EQ(read("a.apng").at(0, 0).a, 0);
}

TEST_F(Pictures, AFolderIsRenderedDespiteABadFile) {
    folder.write("models/broken.obj", "f 1 2 3\n");
    folder.write("models/deep/plank.obj", kPlank);
    for (int run = 0; run < 2; ++run) {
        EXPECT_EQ(dailies({"render", "models", "models/plank.obj", "-o", "out", "--size", "40x30", "--sheet", "all.png",
                           "--cell", "20x20"}),
                  2);
        EXPECT_THAT(output(),
                    testing::AllOf(testing::HasSubstr("broken.obj"), testing::HasSubstr("2 rendered, 1 failed")));
        EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder / "out"), {}), 2);
    }
    EXPECT_TRUE(read("out/plank.obj.png") == render({"models/plank.obj", "--size", "40x30"}));
    EXPECT_TRUE(read("out/deep/plank.obj.png") == read("out/plank.obj.png"));
    const raster::Bitmap sheet = read("all.png");
    EXPECT_EQ(sheet.width(), 58);
    EXPECT_TRUE(sheet.at(16, 16) == sheet.at(0, 0) && sheet.at(42, 16) != sheet.at(0, 0));
}

TEST_F(Pictures, NoOutputReplacesAnInputOrAnotherOutput) {
    const std::string texture = formats::encodePng(raster::Bitmap(2, 2, kRed));
    folder.write("models/plank.obj.png", texture);
    folder.write("models/z.scene.json", R"({"children": [{"type": "Sprite", "texture": "plank.obj.png"}]})");
    EXPECT_EQ(dailies({"render", "models", "-o", "models", "--size", "8x8", "-j", "1"}), 2);
    EXPECT_THAT(output(), testing::HasSubstr("is an input"));
    EXPECT_EQ(dailies({"render", "models", "--sheet", "models/plank.obj.png"}), 2);
    EXPECT_EQ(readFile(folder / "models/plank.obj.png"), texture);
    EXPECT_EQ(filesIn("models").size(), 4U);

    EXPECT_EQ(dailies({"render", "models", "-o", "out", "--sheet", "./out/plank.obj.png"}), 2);
    EXPECT_EQ(dailies({"render", "models", "-o", "out.png"}), 2);
    EXPECT_FALSE(std::filesystem::exists(folder / "out") || std::filesystem::exists(folder / "out.png"));
}

TEST_F(Pictures, ModelsAreTestedWhereThereAreNoScenesOrOnceTheyHaveGoldens) {
    ASSERT_EQ(dailies({"test", ".", "--list"}), 0);
    EXPECT_THAT(output(), testing::Not(testing::HasSubstr("plank")));
    ASSERT_EQ(dailies({"test", "models", "--update", "--size", "40x30"}), 0) << output();
    EXPECT_THAT(results(), testing::ElementsAre("models/plank.obj updated"));
    ASSERT_EQ(dailies({"test", ".", "--list"}), 0);
    EXPECT_THAT(output(), testing::HasSubstr("models/plank.obj"));
}

}  // namespace dailies::tests
