// Scripts, played on scene files.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "dailies/formats/image/png.h"
#include "dailies/golden/source/frame_source.h"
#include "support/temp_folder.h"

namespace dailies::tests {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

std::string buttonNamed(std::string_view name, int x, std::string_view more = "") {
    return fmt::format(R"({{"type": "Button", "name": "{0}", "textureNormal": "button.png", "titleText": "{0}!",
                            "position": [{1}, 50] {2}}})",
                       name, x, more);
}

class Scripts : public testing::Test {
protected:
    Scripts() { folder.write("button.png", formats::encodePng(raster::Bitmap(40, 20, {200, 0, 0, 255}))); }

    golden::FrameSource& open(std::string_view children, std::string_view timeline = "") {
        _source.reset();
        const std::string scene =
            fmt::format(R"({{"size": [200, 100], "children": [{}], "timeline": [{}]}})", children, timeline);
        _source = golden::FrameSource::open(folder.write("a.scene.json", scene), {});
        return *_source;
    }

    /// The frame at which the entries end.
    int play(std::string_view entries) {
        _source->addToScript(fmt::format("[{}]", entries));
        return _source->playScript().frame;
    }

    std::string failureOf(std::string_view entries) {
        try {
            return fmt::format("ended in frame {}", play(entries));
        } catch (const app::ScriptFailure& failure) {
            return failure.cause();
        }
    }

    TempFolder folder;

private:
    std::unique_ptr<golden::FrameSource> _source;
};

TEST_F(Scripts, EachEntryFollowsTheOneBefore) {
    golden::FrameSource& source = open(buttonNamed("go", 50));
    source.addToScript(R"([{"check": "first"}, {"wait": 29}, {"check": "a"}, {"check": "b"}, {"key": "A"},
        {"frame": 40, "drag": [[1, 1], [2, 2]], "frames": 20}, {"frame": 45, "check": "midway"},
        {"frame": 70, "tap": [1, 1]}, {"wait": 5}, {"expect": "go"}])");
    std::vector<std::string> stops;
    for (bool isOver = false; !isOver;) {
        const app::ScriptStop stop = source.playScript();
        stops.push_back(fmt::format("{} {}", stop.frame, stop.check));
        EXPECT_FALSE(source.snapshotAt(stop.frame).trace.nodes.empty());
        isOver = stop.check.empty();
    }
    EXPECT_THAT(stops, ElementsAre("1 first", "30 a", "30 b", "45 midway", "75 "));
}

TEST_F(Scripts, WaitsUntilAThingIsSeenOrGone) {
    open(buttonNamed("go", 50, R"(, "visible": false)"),
         R"({"frame": 20, "node": "go", "visible": true}, {"frame": 50, "node": "go", "removeFromParent": true})");
    EXPECT_EQ(play(R"({"waitFor": {"text": "go!"}}, {"expect": {"texture": "button.png"}})"), 21);
    EXPECT_EQ(play(R"({"waitFor": "go", "gone": true})"), 51);
}

TEST_F(Scripts, AFailureSaysWhatWasThereInsteadAndTheRunGoesOn) {
    open(buttonNamed("play", 50));
    EXPECT_THAT(failureOf(R"({"waitFor": {"text": "plai!"}, "within": 30}, {"wait": 500})"),
                AllOf(HasSubstr("step 1"), HasSubstr("after 30 frames"), HasSubstr(R"(did you mean "play!")"),
                      HasSubstr(R"(what can be tapped: "play")")));
    EXPECT_THAT(failureOf(R"({"expect": "quit"})"), HasSubstr(R"(no node "quit")"));
    EXPECT_EQ(play(R"({"tap": "play"})"), 31);
}

TEST_F(Scripts, ATapSaysWhatIsInItsWay) {
    const std::string layer = R"(, {"type": "LayerColor", "name": "splash", "color": "#000000", "opacity": )";
    const std::string dialog =
        R"(, {"type": "Layout", "name": "dialog", "touchEnabled": true, "contentSize": [200, 100]})";
    const std::vector<std::pair<std::string, std::string>> cases{
        {buttonNamed("go", 50, R"(, "visible": false)"), "is hidden"},
        {buttonNamed("go", 50, R"(, "scale": 0)"), "scaled to nothing"},
        {buttonNamed("go", 50, R"(, "enabled": false)"), "is disabled"},
        {buttonNamed("go", 50, R"(, "touchEnabled": false)"), "takes no touches"},
        {buttonNamed("go", 500), "is off screen"},
        {buttonNamed("go", 50) + dialog, "is covered by dialog"},
        {buttonNamed("go", 50) + layer + "255}", "is covered by splash"},
        {buttonNamed("go", 50) + layer + "100}", "ended in frame 2"},
        {buttonNamed("go", 50) + "," + buttonNamed("go", 150), "2 nodes"},
        {buttonNamed("go", 50) + "," + buttonNamed("go", 150, R"(, "visible": false)"), "ended in frame 2"},
    };
    for (const auto& [children, reason] : cases) {
        for (const std::string place : {R"("go")", R"({"text": "go!"})", R"({"texture": "button.png"})"}) {
            open(children);
            EXPECT_THAT(failureOf(R"({"within": 3, "tap": )" + place + "}"), HasSubstr(reason)) << children << place;
        }
    }
    open(buttonNamed("go", 50, R"(, "enabled": false)"));
    EXPECT_THAT(failureOf(R"({"frame": 5, "tap": "go"})"), HasSubstr("go is disabled"));
    EXPECT_EQ(play(R"({"tap": "go", "force": true})"), 6);
}

TEST_F(Scripts, ATapWaitsForItsTarget) {
    open(buttonNamed("go", 50, R"(, "enabled": false)"), R"({"frame": 20, "node": "go", "enabled": true})");
    EXPECT_EQ(play(R"({"tap": "go"})"), 21);
}

TEST_F(Scripts, OneFingerIsHeldWhileAnotherTaps) {
    const auto box = [](std::string_view name, int x) {
        return fmt::format(
            R"({{"type": "CheckBox", "name": "{}", "textureBackGround": "button.png", "textureFrontCross": "button.png",
                                "position": [{}, 50]}})",
            name, x);
    };
    golden::FrameSource& source = open(box("a", 50) + "," + box("b", 150));
    const auto selected = [&](int frame) {
        const golden::Trace trace = source.snapshotAt(frame).trace;
        std::string names;
        for (const golden::TraceNode& node : trace.nodes)
            if (valueOf(node.properties, "selected") == "true") names += node.path;
        return names;
    };
    EXPECT_EQ(selected(play(R"({"press": "a"}, {"tap": "b"})")), "b");
    EXPECT_EQ(selected(play(R"({"release": "a"})")), "ab");
    EXPECT_EQ(
        selected(play(R"({"press": "a", "finger": 1}, {"press": "b", "finger": 2}, {"release": "a", "finger": 1})")),
        "b");
    EXPECT_THAT(failureOf(R"({"release": "a", "finger": 1})"), HasSubstr("finger 1 is not held"));
}

TEST_F(Scripts, ListsWhatCanBeTappedByNamesThatWork) {
    golden::FrameSource& source =
        open(buttonNamed("go", 30) + "," + buttonNamed("off", 80, R"(, "enabled": false)") +
             R"(, {"type": "Button", "textureNormal": "button.png", "titleText": "Quit", "position": [130, 50]},
                  {"type": "Button", "textureNormal": "button.png", "position": [180, 50]})");
    source.advanceTo(1);
    std::vector<std::string> listed;
    for (const app::Tappable& thing : source.screenContents().tappables) {
        listed.push_back(fmt::format("{} {},{} {}", thing.place, thing.x, thing.y, thing.obstacle));
        EXPECT_EQ(failureOf(R"({"within": 0, "tap": )" + thing.place + "}").starts_with("ended"),
                  thing.obstacle.empty());
    }
    EXPECT_THAT(listed, ElementsAre(R"("go" 30,50 )", R"("off" 80,50 is disabled)", R"({"text": "Quit"} 130,50 )",
                                    R"("Button[2]" 180,50 )"));
}

TEST_F(Scripts, RefusesEntriesThatMakeNoSense) {
    for (const char* entry : {R"({"check": "30"})", R"({"check": "a/b"})", R"({"check": "a"}, {"check": "A"})",
                              R"({"waitFor": [1, 2]})", R"({"wait": 1, "tap": "a"})", R"({"wait": 1, "within": 2})",
                              R"({"tap": {"text": "a", "texture": "b"}})", R"({"key": "A", "finger": 1})"})
        EXPECT_THROW(app::InputScript().append(fmt::format("[{}]", entry)), InputError) << entry;
}

}  // namespace
}  // namespace dailies::tests
