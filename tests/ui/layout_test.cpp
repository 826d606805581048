#include "dailies/ui/cocos_gui.h"
#include "support/touch_stage.h"

namespace dailies::tests {

using namespace cocos2d;
using namespace cocos2d::ui;

class LayoutTest : public TouchStage {
protected:
    static Widget* addRelative(Layout* layout, RelativeAlign align, const std::string& name,
                               const std::string& sibling) {
        auto* parameter = RelativeLayoutParameter::create();
        parameter->setAlign(align);
        parameter->setRelativeName(name);
        parameter->setRelativeToWidgetName(sibling);
        Widget* child = ImageView::create("red.png");
        child->setLayoutParameter(parameter);
        layout->addChild(child);
        return child;
    }
};

TEST_F(LayoutTest, ARowAppliesGravityAndMargins) {
    Layout* row = put(HBox::create({200, 100}));
    auto* parameter = LinearLayoutParameter::create();
    parameter->setGravity(LinearGravity::CENTER_VERTICAL);
    parameter->setMargin({5, 0, 7, 0});
    Widget *first = ImageView::create("red.png"), *second = ImageView::create("red.png");
    first->setLayoutParameter(parameter);
    row->addChild(first);
    row->addChild(second);
    step();
    EXPECT_THAT(first->getBoundingBox().origin, IsNear(5, 40));
    EXPECT_THAT(second->getBoundingBox().origin, IsNear(52, 80));
}

TEST_F(LayoutTest, SiblingsResolveInAnyOrderAndCirclesStayPut) {
    Layout* box = put(RelativeBox::create({200, 100}));
    Widget* last = addRelative(box, RelativeAlign::LOCATION_BELOW_CENTER, "", "second");
    addRelative(box, RelativeAlign::LOCATION_RIGHT_OF_CENTER, "second", "first");
    addRelative(box, RelativeAlign::PARENT_TOP_LEFT, "first", "");
    Widget* circular = addRelative(box, RelativeAlign::LOCATION_ABOVE_CENTER, "self", "self");
    step();
    EXPECT_THAT(last->getBoundingBox().origin, IsNear(40, 60));
    EXPECT_THAT(circular->getPosition(), IsNear(0, 0));
}

TEST_F(LayoutTest, PercentsFollowTheParent) {
    Layout* parent = put(Layout::create());
    Layout* child = Layout::create();
    child->setSizeType(Widget::SizeType::PERCENT);
    child->setSizePercent({0.5f, 0.25f});
    child->setPositionType(Widget::PositionType::PERCENT);
    child->setPositionPercent({0.1f, 1});
    parent->addChild(child);
    parent->setContentSize({200, 100});
    EXPECT_THAT(child->getContentSize(), IsNear(100, 25));
    EXPECT_THAT(child->getPosition(), IsNear(20, 100));
}

TEST_F(LayoutTest, ClippedPartsNeitherShowNorTakeTouches) {
    Layout* window = put(Layout::create(), 100, 100);
    window->setContentSize({50, 50});
    window->setClippingEnabled(true);
    Button* button = Button::create("red.png", "red.png");
    button->setPosition(Vec2(50, 25));
    button->addClickEventListener(saying("click"));
    window->addChild(button);
    for (const auto type : {Layout::ClippingType::STENCIL, Layout::ClippingType::SCISSOR}) {
        window->setClippingType(type);
        step();
        EXPECT_EQ(pixel(149, 125), kRed);
        EXPECT_EQ(pixel(150, 125), kBlack);
        tap(145, 125);
        tap(155, 125);
        EXPECT_EQ(heard().size(), 1u);
    }
}

TEST_F(LayoutTest, HelperFindsNestedWidgets) {
    Layout* root = Layout::create();
    ScrollView* view = ScrollView::create();
    Widget* leaf = Widget::create();
    root->addChild(view);
    view->addChild(leaf, 0, "leaf");
    EXPECT_EQ(Helper::seekWidgetByName(root, "leaf"), leaf);
    EXPECT_EQ(Helper::seekWidgetByTag(root, 7), nullptr);
}

}  // namespace dailies::tests
