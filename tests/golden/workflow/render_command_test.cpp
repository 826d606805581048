#include "dailies/formats/image/png.h"
#include "project.h"

namespace dailies::tests {

class RenderCommand : public Project {
protected:
    RenderCommand() {
        folder.write("a.scene.json",
                     squares(0, "#ff0000", R"("timeline": [{"frame": 3, "node": "red", "color": "lime"}],)"));
        std::filesystem::create_directory(folder / "out");
    }

    raster::Bitmap picture(const std::string& name) const { return formats::decodePng(readFile(folder / name), name); }
    raster::Rgba8 square(const std::string& name) const { return picture(name).at(12, 35); }

    static constexpr raster::Rgba8 kRed{255, 0, 0, 255}, kLime{0, 255, 0, 255};
};

TEST_F(RenderCommand, DrawsTheFrameOrTimeThatIsAskedFor) {
    ASSERT_EQ(dailies({"render", "a.scene.json", "-o", "first.png"}), 0) << output();
    ASSERT_EQ(dailies({"render", "a.scene.json", "-o", "later.png", "--time", "1"}), 0) << output();
    EXPECT_EQ(square("first.png"), kRed);
    EXPECT_EQ(square("later.png"), kLime);
}

TEST_F(RenderCommand, NumbersTheFilesOfARange) {
    ASSERT_EQ(dailies({"render", "a.scene.json", "-o", "out/f.png", "--frames", "1-4", "--step", "2"}), 0) << output();
    ASSERT_EQ(dailies({"render", "a.scene.json", "-o", "out/g##.png", "--frames", "2-2"}), 0) << output();
    EXPECT_EQ(filesIn("out").size(), 3u);
    EXPECT_EQ(square("out/f-0001.png"), kRed);
    EXPECT_EQ(square("out/f-0003.png"), kLime);
    EXPECT_EQ(square("out/g02.png"), kRed);
}

TEST_F(RenderCommand, WritesARangeAsOneAnimation) {
    ASSERT_EQ(dailies({"render", "a.scene.json", "-o", "out/a.png", "--frames", "1-4", "--animated"}), 0) << output();
    EXPECT_EQ(filesIn("out").size(), 1u);
    EXPECT_THAT(readFile(folder / "out/a.png"), testing::HasSubstr(std::string("acTL\0\0\0\4", 8)));
    EXPECT_EQ(square("out/a.png"), kRed);
}

TEST_F(RenderCommand, KeepsAlphaOnlyForATransparentBackground) {
    ASSERT_EQ(dailies({"render", "a.scene.json", "-o", "clear.png", "--background", "transparent"}), 0) << output();
    ASSERT_EQ(dailies({"render", "a.scene.json", "-o", "white.png", "--background", "#fff"}), 0) << output();
    EXPECT_EQ(picture("clear.png").at(0, 0).a, 0);
    EXPECT_EQ(square("clear.png"), kRed);
    EXPECT_EQ(picture("white.png").at(0, 0), (raster::Rgba8{255, 255, 255, 255}));
}

TEST_F(RenderCommand, WritesNothingForBadInput) {
    folder.write("late.scene.json", R"({"timeline": [{"frame": 3, "node": "nobody", "visible": false}]})");
    for (const Arguments& bad :
         {Arguments{"late.scene.json", "--frames", "1-5"}, Arguments{"gone.scene.json"},
          Arguments{"a.scene.json", "--size", "0x4"}, Arguments{"a.scene.json", "--camera", "no"},
          Arguments{"a.scene.json", "--frames", "5-1"}}) {
        Arguments arguments{"render", "-o", "out/a.png"};
        arguments.insert(arguments.end(), bad.begin(), bad.end());
        EXPECT_EQ(dailies(arguments), 2) << bad.back();
        EXPECT_THAT(output(), testing::StartsWith("dailies: "));
    }
    EXPECT_EQ(dailies({"render", "a.scene.json", "-o", "a.scene.json"}), 2);
    EXPECT_EQ(dailies({"render", "a.scene.json", "-o", "a.scene.json/a.png"}), 2);
    EXPECT_EQ(dailies({"render", "gone.scene.json", "-o", "out/new/a.apng"}), 2);
    EXPECT_TRUE(std::filesystem::is_empty(folder / "out"));
}

}  // namespace dailies::tests
