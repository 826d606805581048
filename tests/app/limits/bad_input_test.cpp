// Past a limit, a scene is refused. Within them, no number or arrangement crashes or hangs.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "dailies/base/limits.h"
#include "dailies/formats/image/png.h"
#include "dailies/golden/trace/capture.h"
#include "support/temp_folder.h"

namespace dailies::tests {
namespace {

using testing::HasSubstr;

std::string repeated(std::string_view text, size_t times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
}

class BadInput : public testing::Test {
protected:
    BadInput() { folder.write("dot.png", formats::encodePng(raster::Bitmap(8, 8, {255, 0, 0, 255}))); }

    /// The error, or "drawn".
    std::string outcomeOf(const std::string& name, const std::string& text) const {
        try {
            golden::pictureOf(golden::Capture(folder.write(name, text), {.size = app::PixelSize{32, 32}}).at(4));
        } catch (const InputError& error) {
            return error.what();
        }
        return "drawn";
    }
    std::string outcomeOfScene(const std::string& keys) const { return outcomeOf("a.scene.json", '{' + keys + '}'); }
    std::string outcomeOfNode(const std::string& keys) const {
        return outcomeOfScene(R"("children": [{)" + keys + "}]");
    }
    std::string outcomeOfAction(const std::string& action) const {
        return outcomeOfNode(R"("type": "NodeGrid", "actions": [)" + action + "]");
    }

    TempFolder folder;
};

TEST_F(BadInput, NestedRepeatsMultiply) {
    const auto nested = [](int times) {
        return repeated(fmt::format(R"({{"type": "Repeat", "times": {}, "action": )", times), 3) +
               R"({"type": "Show"}}}})";
    };
    EXPECT_EQ(outcomeOfAction(nested(10)), "drawn");
    EXPECT_THAT(outcomeOfAction(nested(101)), HasSubstr("repeats multiply"));
}

TEST_F(BadInput, NestedSequencesAddUp) {
    const auto nested = [](size_t depth) {
        return repeated(R"({"type": "Sequence", "actions": [)", depth) + R"({"type": "Show"})" +
               repeated(repeated(R"(, {"type": "Show"})", 99) + "]}", depth);
    };
    EXPECT_EQ(outcomeOfAction(nested(3)), "drawn");
    EXPECT_THAT(outcomeOfAction(nested(51)), HasSubstr("limit of 5000 actions"));
}

TEST_F(BadInput, RepeatsMultiplyThePartsOfASequence) {
    const std::string sequence =
        R"({"type": "Sequence", "actions": [)" + repeated(R"({"type": "Show"}, )", 999) + R"({"type": "Show"}]})";
    EXPECT_THAT(outcomeOfAction(R"({"type": "Repeat", "times": 999999, "action": )" + sequence + '}'),
                HasSubstr("limit of 100,000,000 actions"));
}

TEST_F(BadInput, ADurationIsNeverNegative) {
    EXPECT_THAT(outcomeOfAction(R"({"type": "FadeOut", "duration": -1})"), HasSubstr("0 or more seconds, not -1"));
}

TEST_F(BadInput, RenderTargetsAddUp) {
    const auto dozen = [](const std::string& node) {
        return R"("children": [)" + repeated(node + ',', 11) + node + ']';
    };
    const std::string refusal = "a render target would take what the scene's nodes generate past the limit";
    EXPECT_EQ(outcomeOfScene(dozen(R"({"type": "RenderTexture", "size": [64, 64]})")), "drawn");
    EXPECT_THAT(outcomeOfScene(dozen(R"({"type": "RenderTexture", "size": [8192, 8192]})")), HasSubstr(refusal));
    EXPECT_THAT(outcomeOfScene(dozen(R"({"type": "Camera", "frameBufferObject": {"size": [8192, 8192]}})")),
                HasSubstr(refusal));
}

TEST_F(BadInput, AGridWithNoCellsOrTooManyIsAnError) {
    for (const char* size : {"[0, 0]", "[-1, 5]", "[2000, 2000]", "[3e38, 3e38]"}) {
        EXPECT_THAT(outcomeOfAction(fmt::format(
                        R"({{"type": "Liquid", "duration": 1, "waves": 1, "amplitude": 1, "gridSize": {}}})", size)),
                    HasSubstr("must have from 1 to 1048576 cells"));
    }
}

// These two once overflowed, which only the sanitizers show.
TEST_F(BadInput, GridActionsTakeTheLargestCounts) {
    const std::string reuse = R"(, {"type": "ReuseGrid", "times": 2147483647})";
    EXPECT_EQ(outcomeOfAction(R"({"type": "FlipX3D", "duration": 1})" + reuse + reuse), "drawn");
    EXPECT_THAT(outcomeOfAction(R"({"type": "SplitRows", "duration": 1, "rows": 4294967295})"),
                HasSubstr("from 1 to 1048576"));
}

TEST_F(BadInput, LongDragsAddUp) {
    const std::string drag = R"({"frame": 1, "drag": [[0, 0], [9, 9]], "frames": 36000})";
    EXPECT_THAT(outcomeOfScene(R"("timeline": [)" + repeated(drag + ',', 30) + drag + ']'),
                HasSubstr("limit of 1000000 events"));
}

TEST_F(BadInput, ATransitionNeedsAViewThatItCanPicture) {
    EXPECT_THAT(outcomeOfScene(R"("contentScaleFactor": 1e4, "timeline": [{"frame": 2, "replaceScene":
                                      {"type": "TransitionCrossFade", "duration": 1, "scene": {}}}])"),
                HasSubstr("cannot take a picture"));
}

TEST_F(BadInput, AnErrorNamesAMapOnce) {
    EXPECT_THAT(outcomeOf("./a.tmx", "<map"), testing::StartsWith((folder / "./a.tmx:1: malformed").string()));
}

}  // namespace
}  // namespace dailies::tests
