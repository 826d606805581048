// No command writes over a file that it read, or over one of another kind.
#include "dailies/formats/image/png.h"
#include "project.h"

namespace dailies::tests {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class Overwriting : public Project {
protected:
    Overwriting() {
        folder.write("crate.png", formats::encodePng(raster::Bitmap(4, 4)));
        folder.write("crate.mtl", "newmtl wood\nmap_Kd crate.png\n");
        folder.write("crate.obj", "mtllib crate.mtl\nusemtl wood\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
        folder.write("a.scene.json", squares());
    }

    Files everything() const {
        Files files;
        for (const auto& entry : fs::recursive_directory_iterator(folder.path()))
            if (entry.is_regular_file()) files[entry.path()] = readFile(entry);
        return files;
    }

    void expectRefused(const Arguments& command, const std::string& words) const {
        SCOPED_TRACE(testing::PrintToString(command));
        const Files before = everything();
        EXPECT_EQ(dailies(command), 2);
        EXPECT_THAT(output(), HasSubstr(words));
        EXPECT_TRUE(everything() == before);
    }
};

TEST_F(Overwriting, SparesATextureUnderAnyName) {
    fs::create_symlink("crate.png", folder / "soft.png");
    fs::create_hard_link(folder / "crate.png", folder / "hard.png");
    fs::create_directory_symlink(".", folder / "here");
    for (const std::string name : {"crate.png", "./here/crate.png", "soft.png", "hard.png", "new/../crate.png"})
        expectRefused({"render", "crate.obj", "--size", "8x8", "-o", name}, "is an input");
    expectRefused({"render", "crate.obj", "--frames", "1-2", "--animated", "-o", "crate.png"}, "is an input");
}

TEST_F(Overwriting, AnAnimationSparesWhatALaterFrameReads) {
    folder.write("late.scene.json", R"({"size": [8, 8], "timeline": [
        {"frame": 3, "replaceScene": {"children": [{"type": "Sprite", "texture": "crate.png"}]}}]})");
    expectRefused({"render", "late.scene.json", "--frames", "1-5", "--animated", "-o", "crate.png"}, "is an input");
}

TEST_F(Overwriting, SparesWhatAGameReadsAndNothingElseInItsFolder) {
    folder.write("Resources/art/gone.png", readFile(folder / "crate.png"));
    folder.write("play.game.json", R"({"game": ["probe_game", "missing"], "assets": "Resources"})");
    const std::string probe = fs::path(DAILIES_PROGRAM).replace_filename("probe_game");
    expectRefused({"render", "play.game.json", "-o", "Resources/art/gone.png"}, "is an input");
    expectRefused({"run", "--assets", "Resources", "-o", "Resources/art/gone.png", "--", probe, "missing"},
                  "is an input");
    for (int run = 0; run < 2; ++run)
        EXPECT_EQ(dailies({"render", "play.game.json", "-o", "Resources/shot.png"}), 0) << output();
}

TEST_F(Overwriting, WritesNoFrameOfARangeThatEndsOnAnAsset) {
    fs::copy(folder / "crate.png", folder / "walk3.png");
    folder.write("b.scene.json", R"({"size": [8, 8], "children": [{"type": "Sprite", "texture": "WALK3.png"}]})");
    expectRefused({"render", "b.scene.json", "--frames", "1-3", "-o", "walk#.png"}, "walk3.png: is an input");
}

TEST_F(Overwriting, SparesFilesOfAnotherKind) {
    folder.write("play.game.json", R"({"game": ["probe_game", "listen"]})");
    const std::string probe = fs::path(DAILIES_PROGRAM).replace_filename("probe_game");
    for (const std::string name : {"Makefile", "notes.png"}) {
        folder.write(name, "all:\n");
        expectRefused({"render", "a.scene.json", "-o", name}, "is not a PNG file");
        expectRefused({"render", "play.game.json", "-o", name}, "is not a PNG file");
        expectRefused({"render", "a.scene.json", "-o", "new/../" + name}, "is not a PNG file");
        expectRefused({"run", "-o", name, "--", probe, "listen"}, "is not a PNG file");
        expectRefused({"diff", "crate.png", "crate.png", "-o", name}, "is not a PNG file");
        expectRefused({"bench", "a.scene.json", "--runs", "1", "--chrome-trace", name}, "is not a Chrome trace");
    }
    folder.write("shot@2.png", "notes");
    expectRefused({"run", "-o", "shot.png", "--frame", "1,2", "--", probe, "listen"}, "is not a PNG file");
    expectRefused({"bench", "crate.obj", "--size", "8x8", "--runs", "1", "--chrome-trace", "crate.mtl"}, "is an input");
}

TEST_F(Overwriting, SparesThePicturesThatAreCompared) {
    ASSERT_EQ(dailies({"render", "a.scene.json", "--size", "4x4", "-o", "a.png", "--background", "red"}), 0);
    for (const std::string name : {"a.png", "new/../crate.png"})
        expectRefused({"diff", "a.png", "crate.png", "-o", name}, "is being compared");
}

TEST_F(Overwriting, RecordsNoGoldenOverAnAssetOrAForeignFile) {
    folder.write("goldens/a.trace", "my notes");
    folder.write("goldens/b.png", readFile(folder / "crate.png"));
    folder.write("b.scene.json", R"({"size": [8, 8], "children": [{"type": "Sprite", "texture": "goldens/b.png"}]})");
    const Files goldens = filesIn("goldens");
    for (const auto& [name, words] : {std::pair("a", "is not a trace"), {"b", "reads its own golden"}}) {
        const std::string scene = name + std::string(".scene.json");
        EXPECT_EQ(dailies({"test", scene, "--update"}), 2);
        EXPECT_THAT(output(), HasSubstr(words));
        dailies({"test", scene});
        expectRefused({"accept", "dailies-results", name}, words);
    }
    EXPECT_EQ(filesIn("goldens"), goldens);
}

TEST_F(Overwriting, ReplacesEarlierOutputAndEmptyFiles) {
    folder.write("empty", "");
    for (const char* name : {"crate.png", "empty", "/dev/null"})
        EXPECT_EQ(dailies({"render", "a.scene.json", "-o", name}), 0) << output();
    for (int run = 0; run < 2; ++run)
        EXPECT_EQ(dailies({"bench", "a.scene.json", "--runs", "1", "--chrome-trace", "spans.json"}), 0) << output();
}

}  // namespace
}  // namespace dailies::tests
