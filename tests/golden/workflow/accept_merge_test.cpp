#include "dailies/formats/shared/json.h"
#include "project.h"

namespace dailies::tests {
namespace {

namespace fs = std::filesystem;
using golden::ResultsFolder;
using testing::ElementsAre;
using testing::HasSubstr;

using Accept = Project;
using Merge = Project;

TEST_F(Accept, TakesChosenFramesFromAnotherCheckout) {
    for (const std::string name : {"ci/ui/a", "ci/ui/b", "mine/ui/a", "mine/ui/b"})
        folder.write(name + ".scene.json", squares());
    ASSERT_EQ(dailies({"test", "ui", "--out", "../artifact"}, "ci"), 1);
    EXPECT_EQ(dailies({"accept", "../artifact", "ui/c"}, "mine"), 2);
    EXPECT_EQ(dailies({"accept", "../artifact", "ui/a"}, "mine"), 0);
    dailies({"test", "."}, "mine");
    EXPECT_THAT(results("mine/dailies-results"), ElementsAre("ui/a passed", "ui/b missing"));

    const auto written = fs::last_write_time(folder / "mine/ui/goldens/a.png");
    EXPECT_EQ(dailies({"accept", "artifact", "--root", "mine"}), 0);
    EXPECT_EQ(dailies({"test", "mine"}), 0);
    EXPECT_EQ(fs::last_write_time(folder / "mine/ui/goldens/a.png"), written);
    EXPECT_FALSE(fs::exists(folder / "ci/ui/goldens"));
}

TEST_F(Accept, FindsTheScenesOfALocalRunFromAnywhere) {
    folder.write("scenes/a.scene.json", squares());
    folder.write("elsewhere/file", "");
    ASSERT_EQ(dailies({"test", "../scenes"}, "elsewhere"), 1);
    EXPECT_EQ(dailies({"accept", "elsewhere/dailies-results"}), 0) << output();
    EXPECT_EQ(dailies({"test", "scenes"}), 0);
}

TEST_F(Accept, TakesWildcardsUnlessATestHasThatVeryName) {
    for (const std::string name : {"ui/a", "ui/deep/b", "world/c", "world/*"})
        folder.write(name + ".scene.json", squares());
    ASSERT_EQ(dailies({"test", "."}), 1);
    EXPECT_EQ(dailies({"accept", "dailies-results", "ui/a", "maps/*"}), 2);
    EXPECT_FALSE(fs::exists(folder / "ui/goldens"));
    EXPECT_EQ(dailies({"accept", "dailies-results", "u?/*", "world/*"}), 0) << output();
    dailies({"test", "."});
    EXPECT_THAT(results(), ElementsAre("ui/a passed", "ui/deep/b passed", "world/* passed", "world/c missing"));
}

TEST_F(Accept, WritesNothingIfAnyFrameIsDamaged) {
    folder.write("a.scene.json", squares());
    folder.write("b.scene.json", squares(1));
    dailies({"test", "."});
    const ResultsFolder out(folder / "dailies-results");
    out.write("b", ResultsFolder::File::Actual, out.read("a", ResultsFolder::File::Actual));
    EXPECT_EQ(dailies({"accept", "dailies-results"}), 2);
    EXPECT_FALSE(fs::exists(folder / "goldens"));
}

TEST_F(Accept, RefusesNamesThatLeadOutOfTheProject) {
    folder.write("project/a.scene.json", squares());
    const std::string outside = folder.write("outside/b.scene.json", squares());
    dailies({"test", ".", "--out", "../out"}, "project");
    fs::create_directory_symlink("../outside", folder / "project/link");
    const ResultsFolder out(folder / "out");
    const golden::Run honest = out.load();
    const golden::Result forgeries[] = {
        {"../outside/b", "../outside/b.scene.json"},
        {folder / "outside/b", outside},
        {"../../outside/b", "a.scene.json"},
        {"a.scene.json/..", "a.scene.json", golden::Result::kFromCode},
        {"b", "b.scene.json"},
        {"link/b", "link/b.scene.json"},
    };
    for (const golden::Result& forgery : forgeries) {
        golden::Run run = honest;
        run.root = folder / "outside";
        run.results = {forgery};
        run.results[0].digest = honest.results[0].digest;
        for (const auto file : ResultsFolder::kFiles) out.write(forgery.name, file, out.read("a", file));
        folder.write("out/results.json", toJson(run));
        EXPECT_EQ(dailies({"accept", "../out"}, "project"), 2) << forgery.name;
    }
    EXPECT_EQ(filesIn("outside").size(), 1u);
    EXPECT_FALSE(fs::exists(folder / "project/goldens"));
}

TEST_F(Accept, FollowsNoLinkInAResultsFolder) {
    folder.write("a.scene.json", squares());
    folder.write("private/file", "");
    fs::create_directory(folder / "out");
    fs::create_directory_symlink("../private", folder / "out/files");
    EXPECT_EQ(dailies({"test", "a.scene.json", "--out", "out"}), 2);
    EXPECT_EQ(filesIn("private").size(), 1u);
}

TEST_F(Merge, JoinsAllShardsOrNone) {
    record({"a", "b"});
    folder.write("b.scene.json", squares(1));
    for (const std::string shard : {"1", "2", "3"})
        EXPECT_EQ(dailies({"test", ".", "--shard", shard + "/3", "--out", shard}), shard == "2");
    dailies({"test", ".", "--shard", "3/3", "--filter", "a", "--out", "other"});

    EXPECT_EQ(dailies({"merge", "1", "2", "--out", "all"}), 2);
    EXPECT_THAT(output(), HasSubstr("shard 3/3"));
    EXPECT_EQ(dailies({"merge", "1", "2", "2", "3", "--out", "all"}), 2);
    EXPECT_EQ(dailies({"merge", "1", "2", "other", "--out", "all"}), 2);
    EXPECT_FALSE(fs::exists(folder / "all"));

    EXPECT_EQ(dailies({"merge", "3", "1", "2", "--out", "all", "--json"}), 1);
    EXPECT_EQ(formats::Json::parse(output())["counts"]["changed"], 1);
    EXPECT_THAT(results("all"), ElementsAre("a passed", "b changed"));
    EXPECT_EQ(dailies({"accept", "all"}), 0);
    EXPECT_EQ(dailies({"test", "."}), 0);
}

TEST_F(Merge, WritesNothingIfAShardHoldsALink) {
    for (const std::string name : {"a", "b"}) folder.write(name + ".scene.json", squares());
    for (const std::string shard : {"1", "2"}) dailies({"test", ".", "--shard", shard + "/2", "--out", shard});
    const fs::path picture = ResultsFolder(folder / "2").pathOf("b", ResultsFolder::File::Actual);
    fs::remove(picture);
    fs::create_symlink(folder.write("private", "mine"), picture);
    EXPECT_EQ(dailies({"merge", "1", "2", "--out", "all"}), 2);
    EXPECT_FALSE(fs::exists(folder / "all"));
}

}  // namespace
}  // namespace dailies::tests
