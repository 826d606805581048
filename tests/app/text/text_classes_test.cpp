// Labels, menus and widgets as scene files describe them.
#include <gmock/gmock.h>

#include "dailies/app/playback.h"
#include "dailies/app/scene_file.h"
#include "dailies/base/context.h"
#include "dailies/formats/image/png.h"
#include "dailies/scene/director.h"
#include "dailies/scene/scene.h"
#include "dailies/ui/cocos_gui.h"
#include "support/temp_folder.h"

namespace dailies::tests {

using namespace cocos2d;
using testing::HasSubstr;

class TextClassesTest : public testing::Test {
protected:
    void play(const std::string& children, const std::string& timeline = "") {
        service<Problems>().setLogged(false);
        folder.write("red.png", formats::encodePng(raster::Bitmap(40, 20, {255, 0, 0, 255})));
        const std::string scene =
            R"({"size": [480, 320], "children": [)" + children + R"(], "timeline": [)" + timeline + "]}";
        playback = app::Playback::open(folder.write("a.scene.json", scene), {});
        playback->advanceTo(10);
    }

    template <class T = Node>
    static T& named(const std::string& name) {
        return dynamic_cast<T&>(*Director::getInstance()->getRunningScene()->getChildByName(name));
    }

    TempFolder folder;
    Context context;
    std::unique_ptr<app::Playback> playback;
};

TEST_F(TextClassesTest, ALabelIsDescribedByWhatItShows) {
    play(R"({"type": "Label", "name": "title", "font": "Times", "fontSize": 30, "string": "Hi",
             "outline": {"color": "#ff0000", "size": 2}})");
    std::string text;
    for (const auto& [name, value] : app::describe(named("title")).properties)
        text += std::string(name) + "=" + value + ";";
    EXPECT_THAT(text, HasSubstr("string=Hi;font=Times;fontSize=30;outline=2 #ff0000"));
}

TEST_F(TextClassesTest, AMissingFontFileIsAnError) {
    EXPECT_THAT([&] { play(R"({"type": "Label", "font": "lost.ttf"})"); },
                testing::ThrowsMessage<InputError>(HasSubstr("lost.ttf")));
}

TEST_F(TextClassesTest, AMenuAlignsItsItemsAndTheirCallbacksRunSteps) {
    play(R"({"type": "Node", "name": "door"},
            {"type": "Menu", "alignItemsVertically": true, "children": [
                {"type": "MenuItemImage", "normalImage": "red.png"},
                {"type": "MenuItemImage", "normalImage": "red.png", "callback": {"node": "door", "tag": 7}}]})",
         R"({"frame": 2, "tap": [240, 175]})");
    EXPECT_EQ(named("door").getTag(), 7);
}

TEST_F(TextClassesTest, TypedTextReachesTheFieldThatWasTapped) {
    play(R"({"type": "TextField", "name": "name", "position": [240, 160]})",
         R"({"frame": 2, "tap": "name"}, {"frame": 3, "text": "Adam"}, {"frame": 4, "key": "BACKSPACE"})");
    EXPECT_EQ(named<ui::TextField>("name").getString(), "Ada");
}

TEST_F(TextClassesTest, WidgetsTakeTheirSizeAndLayout) {
    play(R"({"type": "ListView", "name": "list", "contentSize": [100, 50], "itemsMargin": 5, "children": [
                {"type": "Button", "textureNormal": "red.png", "contentSize": [80, 60]},
                {"type": "LoadingBar", "texture": "red.png", "percent": 50}]})");
    EXPECT_EQ(named<ui::ListView>("list").getInnerContainerSize().height, 85);
}

}  // namespace dailies::tests
