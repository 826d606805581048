// What the README and the manual show is what happens.
#include "dailies/base/internal/text.h"
#include "project.h"

namespace dailies::tests {

class Manual : public Project {
protected:
    Manual() { std::filesystem::copy("examples", folder / "examples", std::filesystem::copy_options::recursive); }

    static std::vector<std::string> blocksOf(const std::string& page, const std::string& language) {
        const std::string text = readFile(page), opening = "```" + language + "\n";
        std::vector<std::string> blocks;
        for (size_t at = text.find(opening); at != std::string::npos; at = text.find(opening, at)) {
            at += opening.size();
            blocks.push_back(text.substr(at, text.find("```", at) - at));
        }
        return blocks;
    }
};

TEST_F(Manual, TheScenesOfTheSceneFilePageRender) {
    const std::vector<std::string> scenes = blocksOf("docs/scenes.md", "json");
    ASSERT_FALSE(scenes.empty());
    for (const std::string& scene : scenes) {
        folder.write("shown.scene.json", scene);
        EXPECT_EQ(dailies({"render", "shown.scene.json", "--frame", "70", "-o", "shown.png"}), 0) << output();
    }
}

TEST_F(Manual, TheReadmesFailureIsReal) {
    std::string scene = readFile(folder / "examples/board.scene.json");
    const std::string_view before = R"("globalZOrder": 1)";
    folder.write("examples/board.scene.json", scene.replace(scene.find(before), before.size(), R"("globalZOrder": 0)"));
    ASSERT_EQ(dailies({"test", "examples/board.scene.json"}), 1);
    const std::string shown = blocksOf("README.md", "console").at(0);
    for (const std::string_view line : lines(shown)) {
        if (line.starts_with('$')) continue;
        EXPECT_THAT(output(), testing::HasSubstr(std::string(line)));
    }
    ASSERT_EQ(dailies({"test", "examples/board.scene.json", "--update"}), 0);
    EXPECT_EQ(dailies({"test", "examples/board.scene.json"}), 0);
}

}  // namespace dailies::tests
