// Glitches that last for one frame, against the record of a run without them.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <random>

#include "dailies/formats/image/png.h"
#include "dailies/golden/record/divergence.h"
#include "dailies/golden/source/frame_source.h"
#include "support/temp_folder.h"

namespace dailies::tests {
namespace {

class Glitches : public testing::Test {
protected:
    Glitches() {
        folder.write("a.png", formats::encodePng(raster::Bitmap(8, 8, {200, 90, 0, 255})));
        folder.write("b.png", formats::encodePng(raster::Bitmap(8, 8, {200, 91, 0, 255})));
    }

    /// Two sprites in three keep moving.
    static std::string cards(int count) {
        std::string children;
        for (int i = 0; i < count; ++i) {
            const std::string actions = fmt::format(
                R"(, "actions": [{{"type": "MoveBy", "duration": 60, "position": [{}, {}]}}])", 40 + i % 7, i % 50);
            children +=
                fmt::format(R"({}{{"type": "Sprite", "name": "card{}", "texture": "a.png", "position": [{}, {}],
                                           "localZOrder": {} {}}})",
                            i == 0 ? "" : ",", i, 20 + i * 37 % 300, 20 + i * 53 % 200, i, i % 3 == 0 ? "" : actions);
        }
        return children;
    }

    golden::Recording record(std::string_view children, int frames, std::string_view timeline = "") const {
        const std::string scene = fmt::format(R"({{"children": [{}], "timeline": [{}]}})", children, timeline);
        const auto source = golden::FrameSource::openRecorded(folder.write("a.scene.json", scene), {}, {});
        source->advanceTo(frames);
        return source->takeRecording();
    }

    /// As a golden would give it back.
    static golden::FrameRecord stored(const golden::Recording& recording) {
        return golden::parseFrameRecord(writeFrameRecord(condense(recording, 0)), {"golden", 1});
    }

    /// How many of `trials` glitches are put down to their frame and their node. All must be caught.
    int namedAmong(int trials, int nodes, int frames, bool reorders) const {
        const std::string children = cards(nodes);
        const golden::FrameRecord expected = stored(record(children, frames));
        EXPECT_FALSE(findDivergence(expected, record(children, frames)));
        std::mt19937 random(17);
        int named = 0;
        for (int trial = 0; trial < trials; ++trial) {
            const int node = static_cast<int>(random() % nodes), frame = 1 + static_cast<int>(random() % (frames - 1));
            const std::vector<std::array<std::string, 3>> kinds{
                {"visible", "false", "true"},
                {"anchorPoint", "[0.5, 0.625]", "[0.5, 0.5]"},
                {"rotation", "5", "0"},
                {"color", R"("#fffffe")", R"("#ffffff")"},
                {"opacity", "254", "255"},
                {"texture", R"("b.png")", R"("a.png")"},
                {"flippedX", "true", "false"},
                {"localZOrder", std::to_string(node < nodes / 2 ? nodes : -1), std::to_string(node)}};
            const auto& [key, wrong, right] = kinds[trial % (kinds.size() - (reorders ? 0 : 1))];
            const std::string timeline = fmt::format(
                R"({{"frame": {0}, "node": "card{2}", "{3}": {4}}}, {{"frame": {1}, "node": "card{2}", "{3}": {5}}})",
                frame, frame + 1, node, key, wrong, right);
            const auto divergence = findDivergence(expected, record(children, frames, timeline));
            EXPECT_TRUE(divergence) << timeline;
            named += divergence && divergence->frame == frame && divergence->culprits.size() == 1 &&
                     divergence->culprits[0].path == fmt::format("card{}", node);
        }
        fmt::print("named the frame and the node of {} of {} glitches\n", named, trials);
        return named;
    }

    TempFolder folder;
};

TEST_F(Glitches, AllAreCaughtAndNearlyAllAreNamed) { EXPECT_GE(namedAmong(200, 30, 90, true), 196); }

TEST_F(Glitches, OneNodeIsPickedOutOfACrowd) { EXPECT_GE(namedAmong(24, 200, 12, true), 24); }

TEST_F(Glitches, AnotherClearOfARenderTargetIsCaught) {
    const std::string target = R"({"type": "RenderTexture", "name": "canvas", "size": [8, 8], "autoDraw": true,
                                   "clearColor": "#000000"})";
    const auto divergence = findDivergence(stored(record(target, 9)), record(target, 9, R"(
        {"frame": 4, "node": "canvas", "clearColor": "#ff0000"}, {"frame": 5, "node": "canvas", "clearColor": "#000000"})"));
    EXPECT_EQ(divergence.value_or(golden::Divergence()).frame, 4);
}

TEST_F(Glitches, AMinuteTakesAFewKilobytes) {
    EXPECT_LT(writeFrameRecord(condense(record(cards(20), 3600), 0)).size(), 6000u);
}

TEST_F(Glitches, TheRecordIsTheSameOnEveryMachine) {
    EXPECT_THAT(writeFrameRecord(condense(record(cards(5), 20), 0)),
                testing::StartsWith("dailies-frames 1 AAAA Ai2gK2fA sJ/YayXs 4\n"));
}

TEST_F(Glitches, ADamagedRecordIsRefusedOrRead) {
    const golden::Recording recording = record(cards(4), 70);
    const std::string text = writeFrameRecord(condense(recording, 0));
    std::mt19937 random(1);
    int refused = 0;
    for (int trial = 0; trial < 500; ++trial) {
        std::string damaged = text;
        damaged.replace(random() % text.size(), random() % 4, std::array{"", "9", " ", "\n", "0", "99999"}[trial % 6]);
        try {
            findDivergence(golden::parseFrameRecord(damaged, {"golden", 1}), recording);
        } catch (const InputError&) {
            ++refused;
        }
    }
    EXPECT_GT(refused, 100);
}

}  // namespace
}  // namespace dailies::tests
