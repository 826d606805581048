// The ui:: widgets in scene files, under their names without the namespace.
#include <array>
#include <functional>

#include "dailies/app/scene_file/internal/widget_values.h"
#include "dailies/nodes/sprites/sprite_frame_cache.h"
#include "dailies/ui/cocos_gui.h"
#include "dailies/ui/shared/resources.h"

namespace dailies::app {

using namespace cocos2d;
namespace gui = cocos2d::ui;

PictureName Codec<PictureName>::read(const Field& field) {
    if (field.isObject()) {
        field.allowOnly(std::array<std::string_view, 1>{"file"}, "a picture");
        return {app::read<AssetName>(field.at("file"))};
    }
    if (SpriteFrameCache::getInstance()->getSpriteFrameByName(field.text()))
        return {field.text(), gui::TextureResType::PLIST};
    return {app::read<AssetName>(field)};
}

gui::Scale9Sprite* PictureName::createSliced() const { return widgets::createSprite<gui::Scale9Sprite>(name, type); }

/// Left, top, right, bottom.
template <>
struct Codec<gui::Margin> {
    static gui::Margin read(const Field& field) {
        const std::vector<float> sides = field.numbers(4, 4);
        return {sides[0], sides[1], sides[2], sides[3]};
    }
    static std::string schema() { return Codec<Rect>::schema(); }
};

template <>
Names<gui::Layout::Type> namesOf() {
    return countedNames<gui::Layout::Type>({"ABSOLUTE", "VERTICAL", "HORIZONTAL", "RELATIVE"});
}

template <>
Names<gui::Layout::ClippingType> namesOf() {
    return countedNames<gui::Layout::ClippingType>({"STENCIL", "SCISSOR"});
}

template <>
Names<gui::Layout::BackGroundColorType> namesOf() {
    return countedNames<gui::Layout::BackGroundColorType>({"NONE", "SOLID", "GRADIENT"});
}

template <>
Names<gui::LinearGravity> namesOf() {
    return countedNames<gui::LinearGravity>(
        {"NONE", "LEFT", "TOP", "RIGHT", "BOTTOM", "CENTER_VERTICAL", "CENTER_HORIZONTAL"});
}

template <>
Names<gui::RelativeAlign> namesOf() {
    return countedNames<gui::RelativeAlign>({"NONE",
                                             "PARENT_TOP_LEFT",
                                             "PARENT_TOP_CENTER_HORIZONTAL",
                                             "PARENT_TOP_RIGHT",
                                             "PARENT_LEFT_CENTER_VERTICAL",
                                             "CENTER_IN_PARENT",
                                             "PARENT_RIGHT_CENTER_VERTICAL",
                                             "PARENT_LEFT_BOTTOM",
                                             "PARENT_BOTTOM_CENTER_HORIZONTAL",
                                             "PARENT_RIGHT_BOTTOM",
                                             "LOCATION_ABOVE_LEFTALIGN",
                                             "LOCATION_ABOVE_CENTER",
                                             "LOCATION_ABOVE_RIGHTALIGN",
                                             "LOCATION_LEFT_OF_TOPALIGN",
                                             "LOCATION_LEFT_OF_CENTER",
                                             "LOCATION_LEFT_OF_BOTTOMALIGN",
                                             "LOCATION_RIGHT_OF_TOPALIGN",
                                             "LOCATION_RIGHT_OF_CENTER",
                                             "LOCATION_RIGHT_OF_BOTTOMALIGN",
                                             "LOCATION_BELOW_LEFTALIGN",
                                             "LOCATION_BELOW_CENTER",
                                             "LOCATION_BELOW_RIGHTALIGN"});
}

template <>
Names<gui::LoadingBar::Direction> namesOf() {
    return countedNames<gui::LoadingBar::Direction>({"LEFT", "RIGHT"});
}

template <>
Names<gui::ScrollView::Direction> namesOf() {
    return countedNames<gui::ScrollView::Direction>({"NONE", "VERTICAL", "HORIZONTAL", "BOTH"});
}

template <>
Names<gui::ListView::Gravity> namesOf() {
    return countedNames<gui::ListView::Gravity>(
        {"LEFT", "RIGHT", "CENTER_HORIZONTAL", "TOP", "BOTTOM", "CENTER_VERTICAL"});
}

template <>
Names<gui::TabControl::Dock> namesOf() {
    return countedNames<gui::TabControl::Dock>({"TOP", "LEFT", "BOTTOM", "RIGHT"});
}

template <>
Names<gui::RichText::WrapMode> namesOf() {
    return countedNames<gui::RichText::WrapMode>({"WRAP_PER_WORD", "WRAP_PER_CHAR"});
}

template <>
Names<gui::RichText::HorizontalAlignment> namesOf() {
    return countedNames<gui::RichText::HorizontalAlignment>({"LEFT", "CENTER", "RIGHT"});
}

namespace {

template <class W>
W* createWidget() {
    return W::create();
}

/// The setter of a key that loads a picture.
template <class W>
auto loading(void (W::*load)(const std::string&, gui::TextureResType)) {
    return [load](W& widget, const PictureName& picture) { (widget.*load)(picture.name, picture.type); };
}

template <class W>
auto usingFont(void (W::*set)(const std::string&)) {
    return [set](W& widget, const FontName& font) { (widget.*set)(font); };
}

/// Relative if it has an "align", and otherwise linear.
void setLayoutParameter(gui::Widget& widget, const Field& object) {
    const auto margin = Argument<gui::Margin>("margin", {}).readFrom(object);
    if (const std::optional<Field> align = object.find("align")) {
        object.allowOnly(std::array<std::string_view, 4>{"margin", "align", "relativeName", "relativeToWidgetName"},
                         "a relative layoutParameter");
        auto* parameter = gui::RelativeLayoutParameter::create();
        parameter->setAlign(read<gui::RelativeAlign>(*align));
        parameter->setRelativeName(Argument<std::string>("relativeName", "").readFrom(object));
        parameter->setRelativeToWidgetName(Argument<std::string>("relativeToWidgetName", "").readFrom(object));
        widget.setLayoutParameter(parameter);
    } else {
        object.allowOnly(std::array<std::string_view, 3>{"margin", "gravity", "align"}, "a linear layoutParameter");
        auto* parameter = gui::LinearLayoutParameter::create();
        parameter->setGravity(Argument<gui::LinearGravity>("gravity", {}).readFrom(object));
        widget.setLayoutParameter(parameter);
    }
    widget.getLayoutParameter()->setMargin(margin);
}

void addWidget(ClassTable& nodes) {
    using gui::Widget;
    const auto setCallback = [](Widget& widget, const Callback& callback) {
        widget.setTouchEnabled(true);
        widget.addClickEventListener(callback);
    };
    // A size in a file is meant, so it is not ignored.
    const auto setSize = [](Widget& widget, const Size& size) {
        widget.ignoreContentAdaptWithSize(false);
        widget.setContentSize(size);
    };
    addCascading(addCentredAnchor(nodes.add<Widget, Node>("Widget").create(createWidget<Widget>)))
        .key<Callback>("callback", setCallback)
        .key<std::string>("callbackType", &Widget::setCallbackType)
        .key<std::string>("callbackName", &Widget::setCallbackName)
        .key<bool>("layoutComponentEnabled", &Widget::setLayoutComponentEnabled)
        .key<bool>("touchEnabled", &Widget::setTouchEnabled)
        .key<bool>("swallowTouches", &Widget::setSwallowTouches)
        .key<bool>("enabled", &Widget::setEnabled, &Widget::isEnabled, true)
        .key<bool>(
            "bright", &Widget::setBright, [](Widget& widget) { return widget.isBright() || !widget.isEnabled(); }, true)
        .key<bool>("highlighted", &Widget::setHighlighted, &Widget::isHighlighted)
        .key<bool>("flippedX", &Widget::setFlippedX, &Widget::isFlippedX)
        .key<bool>("flippedY", &Widget::setFlippedY, &Widget::isFlippedY)
        .key<Field>("layoutParameter", setLayoutParameter)
        .key<Size>("contentSize", setSize, &Widget::getContentSize);

    nodes.add<gui::Scale9Sprite, Sprite>("Scale9Sprite")
        .create(std::mem_fn(&PictureName::createSliced), Argument<PictureName>("file"))
        .key<Rect>("capInsets", &gui::Scale9Sprite::setCapInsets)
        .key<bool>("scale9Enabled", &gui::Scale9Sprite::setScale9Enabled)
        .key<bool>("grey", &gui::Scale9Sprite::setGrey, &gui::Scale9Sprite::isGrey);
}

template <class W>
ClassBuilder<W> addSliced(ClassTable& nodes, std::string_view name) {
    return nodes.add<W, gui::Widget>(name)
        .create(createWidget<W>)
        .template key<bool>("scale9Enabled", &W::setScale9Enabled, &W::isScale9Enabled)
        .template key<Rect>("capInsets", &W::setCapInsets);
}

void addControls(ClassTable& nodes) {
    using gui::Button, gui::LoadingBar, gui::Slider;
    using Check = gui::AbstractCheckButton;
    const auto titleOf = [](Button& button) -> Label& {
        if (!button.getTitleLabel()) button.setTitleText("");
        return *button.getTitleLabel();
    };
    addSliced<gui::ImageView>(nodes, "ImageView").key<PictureName>("texture", loading(&gui::ImageView::loadTexture));
    addSliced<Button>(nodes, "Button")
        .key<PictureName>("textureNormal", loading(&Button::loadTextureNormal))
        .key<PictureName>("texturePressed", loading(&Button::loadTexturePressed))
        .key<PictureName>("textureDisabled", loading(&Button::loadTextureDisabled))
        .key<std::string>("titleText", &Button::setTitleText)
        .key<FontName>("titleFontName", usingFont(&Button::setTitleFontName))
        .key<float>("titleFontSize", &Button::setTitleFontSize)
        .key<Color3B>("titleColor", &Button::setTitleColor)
        .key<Outline>("titleOutline", [=](Button& b, const Outline& o) { titleOf(b).enableOutline(o.color, o.size); })
        .key<Shadow>("titleShadow", [=](Button& b, const Shadow& s) { titleOf(b).enableShadow(s.color, s.offset); })
        .key<float>("zoomScale", &Button::setZoomScale)
        .key<bool>("pressedActionEnabled", &Button::setPressedActionEnabled);
    addSliced<LoadingBar>(nodes, "LoadingBar")
        .key<PictureName>("texture", loading(&LoadingBar::loadTexture))
        .key<LoadingBar::Direction>("direction", &LoadingBar::setDirection, &LoadingBar::getDirection)
        .key<float>("percent", &LoadingBar::setPercent, &LoadingBar::getPercent, 100);
    addSliced<Slider>(nodes, "Slider")
        .key<PictureName>("barTexture", loading(&Slider::loadBarTexture))
        .key<PictureName>("progressBarTexture", loading(&Slider::loadProgressBarTexture))
        .key<PictureName>("slidBallTextureNormal", loading(&Slider::loadSlidBallTextureNormal))
        .key<PictureName>("slidBallTexturePressed", loading(&Slider::loadSlidBallTexturePressed))
        .key<PictureName>("slidBallTextureDisabled", loading(&Slider::loadSlidBallTextureDisabled))
        .key<int>("maxPercent", &Slider::setMaxPercent, &Slider::getMaxPercent, 100)
        .key<int>("percent", &Slider::setPercent, &Slider::getPercent);

    nodes.add<Check, gui::Widget>("AbstractCheckButton")
        .key<PictureName>("textureBackGround", loading(&Check::loadTextureBackGround))
        .key<PictureName>("textureBackGroundSelected", loading(&Check::loadTextureBackGroundSelected))
        .key<PictureName>("textureBackGroundDisabled", loading(&Check::loadTextureBackGroundDisabled))
        .key<PictureName>("textureFrontCross", loading(&Check::loadTextureFrontCross))
        .key<PictureName>("textureFrontCrossDisabled", loading(&Check::loadTextureFrontCrossDisabled))
        .key<bool>("selected", &Check::setSelected, &Check::isSelected);
    nodes.add<gui::CheckBox, Check>("CheckBox").create(createWidget<gui::CheckBox>);
    nodes.add<gui::RadioButton, Check>("RadioButton").create(createWidget<gui::RadioButton>);
}

// Traces find the text of all these on their Label.
void addTextWidgets(ClassTable& nodes) {
    using gui::Text, gui::TextField;
    nodes.add<Text, gui::Widget>("Text")
        .create(createWidget<Text>)
        .key<FontName>("fontName", usingFont(&Text::setFontName))
        .key<float>("fontSize", &Text::setFontSize)
        .key<std::string>("string", &Text::setString)
        .key<Color4B>("textColor", [](Text& text, const Color4B& color) { text.setTextColor(color); })
        .key<Outline>("outline", [](Text& text, const Outline& o) { text.enableOutline(o.color, o.size); })
        .key<Shadow>("shadow", [](Text& text, const Shadow& s) { text.enableShadow(s.color, s.offset); })
        .key<Color4B>("glow", &Text::enableGlow)
        .key<bool>("touchScaleChangeEnabled", &Text::setTouchScaleChangeEnabled)
        .key<Size>("textAreaSize", &Text::setTextAreaSize)
        .key<TextHAlignment>("textHorizontalAlignment", &Text::setTextHorizontalAlignment)
        .key<TextVAlignment>("textVerticalAlignment", &Text::setTextVerticalAlignment);
    nodes.add<gui::TextBMFont, gui::Widget>("TextBMFont")
        .create(createWidget<gui::TextBMFont>)
        .key<AssetName>("font", &gui::TextBMFont::setFntFile)
        .key<std::string>("string", &gui::TextBMFont::setString);
    const auto createAtlas = [](const std::optional<AssetName>& file, int width, int height, const std::string& start) {
        return file ? gui::TextAtlas::create("", *file, width, height, start) : gui::TextAtlas::create();
    };
    nodes.add<gui::TextAtlas, gui::Widget>("TextAtlas")
        .create(createAtlas, Argument<std::optional<AssetName>>("file"), Argument<int>("itemWidth"),
                Argument<int>("itemHeight"), Argument<std::string>("startCharMap", " "))
        .key<std::string>("string", &gui::TextAtlas::setString);
    nodes.add<gui::RichText, gui::Widget>("RichText")
        .create([](const std::string& xml) { return gui::RichText::createWithXML(xml); }, Argument<std::string>("xml"))
        .key<gui::RichText::WrapMode>("wrapMode", &gui::RichText::setWrapMode)
        .key<gui::RichText::HorizontalAlignment>("horizontalAlignment", &gui::RichText::setHorizontalAlignment)
        .key<float>("verticalSpace", &gui::RichText::setVerticalSpace);

    nodes.add<TextField, gui::Widget>("TextField")
        .create(createWidget<TextField>)
        .key<FontName>("fontName", usingFont(&TextField::setFontName))
        .key<int>("fontSize", &TextField::setFontSize)
        .key<std::string>("placeHolder", &TextField::setPlaceHolder)
        .key<Color4B>("placeHolderColor", &TextField::setPlaceHolderColor)
        .key<Color4B>("textColor", &TextField::setTextColor)
        .key<bool>("maxLengthEnabled", &TextField::setMaxLengthEnabled)
        .key<int>("maxLength", &TextField::setMaxLength)
        .key<bool>("passwordEnabled", &TextField::setPasswordEnabled)
        .key<std::string>("passwordStyleText",
                          [](TextField& field, const std::string& text) { field.setPasswordStyleText(text.c_str()); })
        .key<bool>("lineBreakWithoutSpace",
                   [](TextField& field, bool anywhere) {
                       static_cast<Label*>(field.getVirtualRenderer())->setLineBreakWithoutSpace(anywhere);
                   })
        .key<bool>("cursorEnabled", &TextField::setCursorEnabled)
        .key<std::string>("string", &TextField::setString);

    using gui::EditBox;
    nodes.add<EditBox, gui::Widget>("EditBox")
        .create([](const Size& size, const PictureName& file) { return EditBox::create(size, file.name, file.type); },
                Argument<Size>("size"), Argument<PictureName>("file", {}))
        .key<FontName>("fontName", [](EditBox& box, const FontName& font) { box.setFontName(font.name.c_str()); })
        .key<int>("fontSize", &EditBox::setFontSize)
        .key<Color4B>("fontColor", &EditBox::setFontColor)
        .key<int>("maxLength", &EditBox::setMaxLength)
        .key<std::string>("placeHolder",
                          [](EditBox& box, const std::string& text) { box.setPlaceHolder(text.c_str()); })
        .key<std::string>("text", [](EditBox& box, const std::string& text) { box.setText(text.c_str()); });
}

void addLayouts(ClassTable& nodes) {
    using gui::Layout;
    const auto setSolid = [](Layout& layout, const Color4B& color) {
        layout.setBackGroundColorType(Layout::BackGroundColorType::SOLID);
        layout.setBackGroundColor(Color3B(color));
        layout.setBackGroundColorOpacity(color.a);
    };
    const auto setStart = [](Layout& layout, const Color3B& color) {
        layout.setBackGroundColorType(Layout::BackGroundColorType::GRADIENT);
        layout.setBackGroundColor(color, layout.getBackGroundEndColor());
    };
    const auto setEnd = [](Layout& layout, const Color3B& color) {
        layout.setBackGroundColor(layout.getBackGroundStartColor(), color);
    };
    nodes.add<Layout, gui::Widget>("Layout")
        .create(createWidget<Layout>)
        .key<Layout::Type>("layoutType", &Layout::setLayoutType, &Layout::getLayoutType)
        .key<bool>("clippingEnabled", &Layout::setClippingEnabled, &Layout::isClippingEnabled)
        .key<Layout::ClippingType>("clippingType", &Layout::setClippingType, &Layout::getClippingType)
        .key<Color4B>("backGroundColor", setSolid)
        .key<Color3B>("backGroundStartColor", setStart)
        .key<Color3B>("backGroundEndColor", setEnd)
        .key<Layout::BackGroundColorType>("backGroundColorType", &Layout::setBackGroundColorType)
        .key<GLubyte>("backGroundColorOpacity", &Layout::setBackGroundColorOpacity)
        .key<Vec2>("backGroundColorVector", &Layout::setBackGroundColorVector)
        .key<PictureName>("backGroundImage", loading(&Layout::setBackGroundImage))
        .key<bool>("backGroundImageScale9Enabled", &Layout::setBackGroundImageScale9Enabled)
        .key<Rect>("backGroundImageCapInsets", &Layout::setBackGroundImageCapInsets)
        .key<Vec2>("anchorPoint", &Layout::setAnchorPoint, &Layout::getAnchorPoint);
    nodes.add<gui::HBox, Layout>("HBox").create(createWidget<gui::HBox>);
    nodes.add<gui::VBox, Layout>("VBox").create(createWidget<gui::VBox>);
    nodes.add<gui::RelativeBox, Layout>("RelativeBox").create(createWidget<gui::RelativeBox>);
}

/// Each is {"header": ..., "container": ...}.
void setTabs(gui::TabControl& control, const std::vector<Field>& tabs) {
    while (control.getTabCount() > 0) control.removeTab(static_cast<int>(control.getTabCount()) - 1);
    for (int index = 0; const Field& tab : tabs) {
        tab.allowOnly(std::array<std::string_view, 2>{"header", "container"}, "a tab");
        auto* header = read<gui::TabHeader*>(tab.at("header"));
        control.insertTab(index++, header, read<gui::Layout*>(tab.at("container")));
    }
}

void addTabs(ClassTable& nodes) {
    using gui::TabControl, gui::TabHeader;
    nodes.add<TabHeader, gui::AbstractCheckButton>("TabHeader")
        .create(createWidget<TabHeader>)
        .key<std::string>("titleText", &TabHeader::setTitleText)
        .key<FontName>("titleFontName", usingFont(&TabHeader::setTitleFontName))
        .key<float>("titleFontSize", &TabHeader::setTitleFontSize)
        .key<Color4B>("titleColor", &TabHeader::setTitleColor);
    nodes.add<TabControl, gui::Widget>("TabControl")
        .create(createWidget<TabControl>)
        .key<TabControl::Dock>("headerDockPlace", &TabControl::setHeaderDockPlace, &TabControl::getHeaderDockPlace)
        .key<float>("headerWidth", &TabControl::setHeaderWidth)
        .key<float>("headerHeight", &TabControl::setHeaderHeight)
        .key<float>("headerSelectedZoom", &TabControl::setHeaderSelectedZoom)
        .key<std::vector<Field>>("tabs", setTabs)
        .key<int>("selectTab", &TabControl::setSelectTab, &TabControl::getSelectedTabIndex)
        .key<Vec2>("anchorPoint", &TabControl::setAnchorPoint, &TabControl::getAnchorPoint);
}

void addScrollViews(ClassTable& nodes) {
    using gui::ListView, gui::PageView, gui::ScrollView;
    nodes.add<ScrollView, gui::Layout>("ScrollView")
        .create(createWidget<ScrollView>)
        .key<ScrollView::Direction>("direction", &ScrollView::setDirection, &ScrollView::getDirection,
                                    ScrollView::Direction::VERTICAL)
        .key<Size>("innerContainerSize", &ScrollView::setInnerContainerSize)
        .key<Verbatim<Vec2>>("innerContainerPosition", onceFilled<Vec2>(&ScrollView::setInnerContainerPosition))
        .key<bool>("bounceEnabled", &ScrollView::setBounceEnabled)
        .key<bool>("inertiaScrollEnabled", &ScrollView::setInertiaScrollEnabled)
        .key<bool>("scrollBarEnabled", &ScrollView::setScrollBarEnabled)
        .key<bool>("scrollBarAutoHideEnabled", &ScrollView::setScrollBarAutoHideEnabled)
        .key<float>("scrollBarAutoHideTime", &ScrollView::setScrollBarAutoHideTime)
        .key<Color3B>("scrollBarColor", &ScrollView::setScrollBarColor)
        .key<bool>("clippingEnabled", &ScrollView::setClippingEnabled, &ScrollView::isClippingEnabled, true);
    nodes.add<ListView, ScrollView>("ListView")
        .create(createWidget<ListView>)
        .key<ListView::Gravity>("gravity", &ListView::setGravity)
        .key<float>("itemsMargin", &ListView::setItemsMargin, &ListView::getItemsMargin)
        .key<gui::Margin>(
            "padding", [](ListView& list, const gui::Margin& m) { list.setPadding(m.left, m.top, m.right, m.bottom); });
    nodes.add<PageView, ListView>("PageView")
        .create(createWidget<PageView>)
        .key<bool>("indicatorEnabled", &PageView::setIndicatorEnabled)
        .key<Verbatim<int>>("currentPageIndex", onceFilled<int>(&PageView::setCurrentPageIndex));
}

}  // namespace

void addWidgetClasses(ClassTable& nodes) {
    addWidget(nodes);
    addControls(nodes);
    addTextWidgets(nodes);
    addLayouts(nodes);
    addTabs(nodes);
    addScrollViews(nodes);
}

}  // namespace dailies::app
