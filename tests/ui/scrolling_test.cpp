#include "dailies/ui/cocos_gui.h"
#include "support/touch_stage.h"

namespace dailies::tests {

using namespace cocos2d;
using namespace cocos2d::ui;
using testing::ElementsAre;

class ScrollingTest : public TouchStage {
protected:
    /// 200 x 200 at the origin.
    template <class View>
    View* view() {
        View* made = put(View::create());
        made->setContentSize({200, 200});
        return made;
    }

    ScrollView* tallView() {
        auto* tall = view<ScrollView>();
        tall->setInnerContainerSize({200, 2000});
        return tall;
    }

    /// Takes a frame for each of five moves.
    void swipe(Vec2 from, Vec2 to) {
        press(from.x, from.y);
        for (int i = 1; i <= 5; ++i) {
            step();
            const Vec2 place = from.lerp(to, i / 5.0f);
            drag(place.x, place.y);
        }
        lift(to.x, to.y);
    }
};

TEST_F(ScrollingTest, InertiaCarriesOnForSevenTenthsOfASecondsTravel) {
    ScrollView* tall = tallView();
    swipe({100, 50}, {100, 100});
    EXPECT_THAT(tall->getInnerContainerPosition(), IsNear(0, -1750));
    step(300);
    EXPECT_NEAR(tall->getInnerContainerPosition().y, -1750 + 0.7f * 600, 0.1f);
    EXPECT_FALSE(tall->isAutoScrolling());
}

TEST_F(ScrollingTest, BouncesBackFromBeyondItsLimit) {
    ScrollView* tall = tallView();
    tall->setBounceEnabled(true);
    swipe({100, 150}, {100, 50});
    EXPECT_THAT(tall->getInnerContainerPosition(), IsNear(0, -1860));
    step(70);
    EXPECT_THAT(tall->getInnerContainerPosition(), IsNear(0, -1800));

    tall->jumpToPercentVertical(95);
    swipe({100, 50}, {100, 130});
    float furthest = 0;
    for (int i = 0; i < 200; ++i) {
        step();
        furthest = std::max(furthest, tall->getInnerContainerPosition().y);
    }
    EXPECT_GT(furthest, 10);
    EXPECT_LT(furthest, 100);
    EXPECT_THAT(tall->getInnerContainerPosition(), IsNear(0, 0));
}

TEST_F(ScrollingTest, AnnouncesTheEndOfItsContents) {
    using Type = ScrollView::EventType;
    ScrollView* tall = tallView();
    tall->jumpToPercentVertical(99);
    std::vector<Type> events;
    tall->addEventListener([&](Ref*, Type type) { events.push_back(type); });
    press(100, 50);
    drag(100, 150);
    lift(100, 150);
    EXPECT_THAT(events, ElementsAre(Type::CONTAINER_MOVED, Type::SCROLLING_BEGAN, Type::SCROLLING,
                                    Type::SCROLL_TO_BOTTOM, Type::SCROLLING_ENDED));
    EXPECT_NEAR(tall->getScrolledPercentVertical(), 100, 0.01f);
}

TEST_F(ScrollingTest, TheBarShowsWhileScrollingAndThenFades) {
    tallView()->jumpToBottom();
    step();
    EXPECT_GT(pixel(180, 25).b, 0);
    EXPECT_EQ(pixel(180, 150), kBlack);
    step(20);
    EXPECT_EQ(pixel(180, 25), kBlack);
}

TEST_F(ScrollingTest, AListStacksClonesAndTracksItsSelection) {
    auto* list = view<ListView>();
    list->setItemModel(Button::create("red.png"));
    list->setItemsMargin(10);
    for (int i = 0; i < 20; ++i) list->pushBackDefaultItem();
    step();
    EXPECT_THAT(list->getInnerContainerSize(), IsNear(200, 590));
    tap(20, 130);
    EXPECT_EQ(list->getCurSelectedIndex(), 2);
    list->insertDefaultItem(0);
    EXPECT_EQ(list->getCurSelectedIndex(), 3);

    list->jumpToItem(10, Vec2::ANCHOR_MIDDLE, Vec2::ANCHOR_MIDDLE);
    EXPECT_EQ(list->getCenterItemInCurrentView(), list->getItem(10));
    list->removeItem(99);
    EXPECT_EQ(list->getItems().size(), 21);
}

TEST_F(ScrollingTest, AListIgnoresAnItemThatHasAParent) {
    auto* list = view<ListView>();
    Widget *first = Widget::create(), *second = Widget::create();
    for (Widget* item : {first, second, first}) list->pushBackCustomItem(item);
    list->insertCustomItem(put(Widget::create()), 0);
    EXPECT_THAT(list->getItems(), ElementsAre(first, second));
}

TEST_F(ScrollingTest, AViewThatItsListenerRemovesLastsToTheEndOfTheFrame) {
    const std::function<void(ScrollView&)> changes[] = {[](ScrollView& tall) {
                                                            tall.setInnerContainerSize({200, 900});
                                                        },
                                                        [](ScrollView& tall) {
                                                            tall.setContentSize({100, 100});
                                                        },
                                                        [](ScrollView& tall) { tall.jumpToBottom(); }};
    for (const auto& change : changes) {
        ScrollView* tall = tallView();
        const RefPtr<Node> inner = tall->getInnerContainer();
        tall->addEventListener([tall](Ref*, ScrollView::EventType) { tall->removeFromParent(); });
        step();
        change(*tall);
        EXPECT_EQ(inner->getParent(), tall);
        step();
        EXPECT_EQ(inner->getParent(), nullptr);
    }
}

TEST_F(ScrollingTest, OddTimesEndAScrollAtOnce) {
    for (const float seconds : {0.0f, -1.0f, NAN}) {
        ScrollView* tall = tallView();
        tall->scrollToBottom(seconds, true);
        tall->setScrollBarAutoHideTime(seconds);
        step();
        EXPECT_THAT(tall->getInnerContainerPosition(), IsNear(0, 0)) << seconds;
        EXPECT_FALSE(tall->isAutoScrolling());
    }
}

TEST_F(ScrollingTest, AFlickTurnsOnePageAndASlowDragSettlesBack) {
    auto* pages = view<PageView>();
    for (int i = 0; i < 3; ++i) pages->addPage(Layout::create());
    pages->setIndicatorEnabled(true);
    pages->addEventListener([&](Ref*, PageView::EventType) { say(std::to_string(pages->getCurrentPageIndex())); });
    step();
    swipe({150, 100}, {90, 100});
    step(70);
    swipe({150, 100}, {130, 100});
    step(70);
    EXPECT_THAT(pages->getInnerContainerPosition(), IsNear(-200, 0));
    EXPECT_THAT(heard(), ElementsAre("1"));
    EXPECT_EQ(pixel(100, 20), kWhite);
}

}  // namespace dailies::tests
