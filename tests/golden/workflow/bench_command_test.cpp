#include <nlohmann/json.hpp>

#include "project.h"

namespace dailies::tests {

class BenchCommand : public Project {
protected:
    BenchCommand() { folder.write("a.scene.json", squares()); }

    nlohmann::json measure() const {
        EXPECT_EQ(dailies({"bench", "a.scene.json", "--runs", "3", "--json"}), 0) << output();
        return nlohmann::json::parse(output());
    }
    int against(const nlohmann::json& baseline) const {
        folder.write("baseline.json", baseline.dump());
        return dailies({"bench", "a.scene.json", "--runs", "1", "--baseline", "baseline.json", "--counts-only"});
    }
};

TEST_F(BenchCommand, CountsExactly) {
    const nlohmann::json result = measure();
    EXPECT_EQ(result["counts"]["draws"], 2);
    EXPECT_EQ(result["counts"]["triangles"], 4);
    EXPECT_EQ(result["counts"]["fragments"], 800);
    EXPECT_EQ(result["costliest"][0]["node"], "red");
    EXPECT_TRUE(result["frameMs"].is_number());
    EXPECT_EQ(result["stages"].size(), 6u);
}

TEST_F(BenchCommand, FailsOnlyWhenACountRises) {
    nlohmann::json baseline = measure();
    EXPECT_EQ(against(baseline), 0) << output();
    baseline["counts"]["fragments"] = 801;
    EXPECT_EQ(against(baseline), 0) << output();
    baseline["counts"]["draws"] = 1;
    EXPECT_EQ(against(baseline), 1);
    EXPECT_THAT(output(), testing::HasSubstr("regression: draws 1 -> 2"));
    baseline["frame"] = 9;
    EXPECT_EQ(against(baseline), 2);
}

TEST_F(BenchCommand, WritesASpanForEachStageOfEachRun) {
    ASSERT_EQ(dailies({"bench", "a.scene.json", "--runs", "2", "--chrome-trace", "trace.json"}), 0) << output();
    EXPECT_EQ(nlohmann::json::parse(readFile(folder / "trace.json"))["traceEvents"].size(), 2u * 7);
}

}  // namespace dailies::tests
