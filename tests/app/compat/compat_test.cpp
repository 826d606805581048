#include <gmock/gmock.h>

#include "dailies/app/compat/draw_primitives.h"
#include "dailies/app/compat/old_names.h"
#include "dailies/app/compat/utils.h"
#include "dailies/render/renderer.h"
#include "support/stage.h"
#include "support/temp_folder.h"

namespace dailies::tests {
namespace {

using namespace cocos2d;
using testing::ElementsAre;

using Compat = Stage;

TEST_F(Compat, StringsFormatSplitAndConvert) {
    String* text = String::createWithFormat("%d,,%s", 12, "3.5x");
    Array* pieces = text->componentsSeparatedByString(",");
    ASSERT_EQ(pieces->count(), 2);
    EXPECT_EQ(static_cast<String*>(pieces->getObjectAtIndex(0))->intValue(), 12);
    EXPECT_EQ(static_cast<String*>(pieces->getLastObject())->floatValue(), 3.5f);
    EXPECT_EQ(pieces->getObjectAtIndex(2), nullptr);
    EXPECT_EQ(String::create("4000000000")->uintValue(), 4'000'000'000u);
}

TEST_F(Compat, ArraysRetainAndIterateBothWays) {
    auto* one = Integer::create(1);
    CCArray* array = CCArray::create(one, Integer::create(2), nullptr);
    EXPECT_EQ(one->getReferenceCount(), 2u);
    std::vector<int> seen;
    CCObject* object = nullptr;
    CCARRAY_FOREACH(array, object) { seen.push_back(static_cast<Integer*>(object)->getValue()); }
    CCARRAY_FOREACH_REVERSE(array, object) { seen.push_back(static_cast<Integer*>(object)->getValue()); }
    EXPECT_THAT(seen, ElementsAre(1, 2, 2, 1));
}

TEST_F(Compat, DictionaryFromAPropertyListMayBeEmptiedWhileIterating) {
    const TempFolder folder;
    const std::string path =
        folder.write("level.plist", "<plist><dict><key>b</key><integer>7</integer><key>a</key><array/></dict></plist>");
    Dictionary* dictionary = Dictionary::createWithContentsOfFile(path.c_str());
    EXPECT_EQ(dictionary->valueForKey("b")->intValue(), 7);
    std::vector<std::string> keys;
    DictElement* element = nullptr;
    CCDICT_FOREACH(dictionary, element) { dictionary->removeObjectForKey(keys.emplace_back(element->getStrKey())); }
    EXPECT_THAT(keys, ElementsAre("a", "b"));
    EXPECT_EQ(dictionary->count(), 0u);
}

TEST_F(Compat, NotificationsRespectNameAndSender) {
    struct Counter : Node {
        int heard = 0;
        void hear(Ref* /*sender*/) { ++heard; }
    } counter;
    auto* centre = NotificationCenter::getInstance();
    centre->addObserver(&counter, callfuncO_selector(Counter::hear), "won", scene);
    centre->postNotification("lost", scene);
    centre->postNotification("won", &counter);
    centre->postNotification("won", scene);
    EXPECT_EQ(centre->removeAllObservers(&counter), 1);
    centre->postNotification("won");
    EXPECT_EQ(counter.heard, 1);
}

TEST_F(Compat, PrimitivesDrawWithTheKazmathMatrix) {
    struct Painter : Node {
        CustomCommand command;
        void draw(Renderer* renderer, const Mat4& transform, uint32_t /*flags*/) override {
            command.init(_globalZOrder);
            command.func = [transform] {
                kmGLPushMatrix();
                kmGLLoadMatrix(&transform);
                ccDrawSolidRect(ccp(0, 0), ccp(20, 20), ccc4f(0, 1, 0, 1));
                ccDrawQuadBezier(ccp(40, 0.5f), ccp(60, 40.5f), ccp(80, 0.5f), 16);
                ccDrawCircle(ccp(-50, 0), 10.5f, 0, 32, false);
                kmGLPopMatrix();
            };
            renderer->addCommand(&command);
        }
    };
    const auto painter = newRef<Painter>();
    painter->setPosition(100, 100);
    scene->addChild(painter);
    step();
    EXPECT_EQ(pixel(110, 110).g, 255);
    EXPECT_EQ(pixel(160, 120).r, 255);
    EXPECT_EQ(pixel(50, 110).r, 255);
    EXPECT_EQ(pixel(10, 10).g, 0);
}

TEST_F(Compat, TimePassesWithTheFrames) {
    const long long before = utils::getTimeInMilliseconds();
    step(4, 0.25f);
    EXPECT_EQ(utils::getTimeInMilliseconds() - before, 1000);
}

TEST_F(Compat, ScreenIsCapturedIntoTheWritableFolder) {
    std::string saved;
    utils::captureScreen([&](bool succeeded, const std::string& path) { saved = succeeded ? path : ""; }, "shot.png");
    step(2);
    EXPECT_TRUE(std::filesystem::is_regular_file(saved));
}

}  // namespace
}  // namespace dailies::tests
