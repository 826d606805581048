// Labels and menus in scene files.
#include <fmt/core.h>

#include <array>

#include "dailies/app/scene_file/internal/step.h"
#include "dailies/app/scene_file/internal/text_values.h"
#include "dailies/base/shared/files.h"
#include "dailies/base/shared/text.h"
#include "dailies/nodes/menu/menu.h"
#include "dailies/nodes/sprites/sprite.h"
#include "dailies/nodes/text/label_atlas.h"
#include "dailies/nodes/text/label_wrappers.h"
#include "dailies/nodes/text/text_field_ttf.h"

namespace dailies::app {

using namespace cocos2d;

FontName Codec<FontName>::read(const Field& field) {
    const auto endsIn = [&](std::string_view ending) { return endsWithIgnoringCase(field.text(), ending); };
    const bool isFile = std::ranges::any_of(std::array{".ttf", ".otf", ".ttc", ".fnt", ".plist"}, endsIn);
    return {isFile ? app::read<AssetName>(field).name : field.text()};
}

Callback Codec<Callback>::read(const Field& field) {
    std::vector<std::function<void()>> steps;
    for (const Field& entry : field.isArray() ? field.elements() : std::vector{field}) steps.push_back(readStep(entry));
    return [steps](Ref* /*sender*/) {
        for (const auto& step : steps) step();
    };
}

std::string Codec<Callback>::schema() {
    return R"({"anyOf": [{"$ref": "#/$defs/step"}, {"type": "array", "items": {"$ref": "#/$defs/step"}}]})";
}

Outline Codec<Outline>::read(const Field& field) {
    field.allowOnly(std::array<std::string_view, 2>{"color", "size"}, "an outline");
    return {Argument<Color4B>("color", Color4B::BLACK).readFrom(field), Argument<int>("size", 1).readFrom(field)};
}

std::string Codec<Outline>::schema() {
    return fmt::format(R"({{"type": "object", "properties": {{"color": {}, "size": {}}}}})", Codec<Color4B>::schema(),
                       Codec<int>::schema());
}

Shadow Codec<Shadow>::read(const Field& field) {
    field.allowOnly(std::array<std::string_view, 2>{"color", "offset"}, "a shadow");
    return {Argument<Color4B>("color", Color4B::BLACK).readFrom(field),
            Argument<Size>("offset", {2, -2}).readFrom(field)};
}

std::string Codec<Shadow>::schema() {
    return fmt::format(R"({{"type": "object", "properties": {{"color": {}, "offset": {}}}}})", Codec<Color4B>::schema(),
                       Codec<Size>::schema());
}

template <>
Names<TextHAlignment> namesOf() {
    return {{"LEFT", TextHAlignment::LEFT}, {"CENTER", TextHAlignment::CENTER}, {"RIGHT", TextHAlignment::RIGHT}};
}

template <>
Names<TextVAlignment> namesOf() {
    return {{"TOP", TextVAlignment::TOP}, {"CENTER", TextVAlignment::CENTER}, {"BOTTOM", TextVAlignment::BOTTOM}};
}

template <>
Names<Label::Overflow> namesOf() {
    using enum Label::Overflow;
    return {{"NONE", NONE}, {"CLAMP", CLAMP}, {"SHRINK", SHRINK}, {"RESIZE_HEIGHT", RESIZE_HEIGHT}};
}

namespace {

template <class L>
L* createLabel(const FontName& font, std::optional<float> size, const std::string& text) {
    L* label = autoreleasedIf(true, new L());
    if (endsWithIgnoringCase(font.name, ".fnt")) {
        label->setBMFontFilePath(font, Vec2::ZERO, size.value_or(0));
    } else if (endsWithIgnoringCase(font.name, ".plist")) {
        label->setCharMap(font.name);
    } else {
        label->setFontFileOrName(font, size.value_or(CC_DEFAULT_FONT_LABEL_SIZE));
    }
    label->setString(text);
    return label;
}

template <class L>
ClassBuilder<L>& addLabelArguments(ClassBuilder<L>&& builder) {
    return builder.create(createLabel<L>, Argument<FontName>("font", {"Helvetica"}),
                          Argument<std::optional<float>>("fontSize"), Argument<std::string>("text", ""));
}

std::string outlineText(Label& label) {
    if (label.getLabelEffectType() != LabelEffect::OUTLINE) return "none";
    return fmt::format("{} {}", label.getOutlineSize(), Codec<Color4F>::text(label.getEffectColor()));
}

void setDistanceField(Label& label, bool enabled) {
    TTFConfig config = label.getTTFConfig();
    if (config.fontFilePath.empty())
        throw InputError({}, "a distance field needs a TrueType or OpenType file as the font");
    config.distanceFieldEnabled = enabled;
    label.setTTFConfig(config);
}

std::string glowText(Label& label) {
    return label.getLabelEffectType() == LabelEffect::GLOW ? Codec<Color4F>::text(label.getEffectColor()) : "none";
}

std::string shadowText(Label& label) {
    if (!label.isShadowEnabled()) return "none";
    return Codec<Size>::text(label.getShadowOffset()) + " " + Codec<Color4F>::text(label.getShadowColor());
}

template <void (Label::*enable)(), LabelEffect kEffect>
void switchStyle(Label& label, bool on) {
    on ? (label.*enable)() : label.disableEffect(kEffect);
}

void addLabel(ClassTable& nodes) {
    addCentredAnchor(addLabelArguments(nodes.add<Label, Node>("Label")))
        .key<std::string>("string", &Label::setString, &Label::getString)
        .property<std::string>("font", [](Label& label) { return portableName(label.getFontFileOrName()); })
        .property<float>("fontSize", &Label::getRenderingFontSize)
        .key<Color4B>("textColor", &Label::setTextColor, &Label::getTextColor, Color4B::WHITE)
        .key<bool>("distanceFieldEnabled", setDistanceField,
                   [](Label& label) {
                       return label.getTTFConfig().distanceFieldEnabled &&
                              label.getLabelEffectType() != LabelEffect::GLOW;
                   })
        .key<Outline>("outline", [](Label& label, const Outline& o) { label.enableOutline(o.color, o.size); })
        .shown<std::string>(outlineText, "none")
        .key<Color4B>("glow", &Label::enableGlow)
        .shown<std::string>(glowText, "none")
        .key<float>("additionalKerning", &Label::setAdditionalKerning, &Label::getAdditionalKerning)
        .key<bool>("bold", switchStyle<&Label::enableBold, LabelEffect::BOLD>)
        .key<bool>("italics", switchStyle<&Label::enableItalics, LabelEffect::ITALICS>)
        .key<bool>("underline", switchStyle<&Label::enableUnderline, LabelEffect::UNDERLINE>)
        .key<bool>("strikethrough", switchStyle<&Label::enableStrikethrough, LabelEffect::STRIKETHROUGH>)
        .key<Shadow>("shadow", [](Label& label, const Shadow& s) { label.enableShadow(s.color, s.offset); })
        .shown<std::string>(shadowText, "none")
        .key<Size>(
            "dimensions", [](Label& label, const Size& size) { label.setDimensions(size.width, size.height); },
            &Label::getDimensions)
        .key<float>("width", &Label::setWidth)
        .key<float>("height", &Label::setHeight)
        .key<float>("maxLineWidth", &Label::setMaxLineWidth,
                    [](Label& label) { return label.getWidth() == 0 ? label.getMaxLineWidth() : 0; })
        .key<TextHAlignment>("alignment", &Label::setHorizontalAlignment)
        .key<TextHAlignment>("horizontalAlignment", &Label::setHorizontalAlignment, &Label::getHorizontalAlignment)
        .key<TextVAlignment>("verticalAlignment", &Label::setVerticalAlignment, &Label::getVerticalAlignment)
        .key<bool>("wrap", &Label::enableWrap, &Label::isWrapEnabled, true)
        .key<bool>("lineBreakWithoutSpace", &Label::setLineBreakWithoutSpace)
        .key<Label::Overflow>("overflow", &Label::setOverflow, &Label::getOverflow)
        .key<float>("lineHeight", &Label::setLineHeight, &Label::getLineHeight)
        .key<float>("lineSpacing", &Label::setLineSpacing, &Label::getLineSpacing)
        .key<BlendFunc>("blendFunc", &Label::setBlendFunc, &Label::getBlendFunc, BlendFunc::ALPHA_NON_PREMULTIPLIED)
        // Not traced: it follows from the rest, and asking for it would lay out a hidden label.
        .key<Size>("contentSize", &Label::setContentSize);

    addLabelArguments(nodes.add<TextFieldTTF, Label>("TextFieldTTF"))
        .key<std::string>("placeHolder", &TextFieldTTF::setPlaceHolder, &TextFieldTTF::getPlaceHolder)
        .key<Color4B>("colorSpaceHolder", &TextFieldTTF::setColorSpaceHolder)
        .key<bool>("secureTextEntry", &TextFieldTTF::setSecureTextEntry, &TextFieldTTF::isSecureTextEntry);
}

void addOtherLabels(ClassTable& nodes) {
    const auto createAtlas = [](Texture2D* file, int width, int height, const std::string& start) {
        return LabelAtlas::create("", file, width, height, static_cast<uint8_t>(*start.c_str()));
    };
    nodes.add<LabelAtlas, Node>("LabelAtlas")
        .create(createAtlas, Argument<Texture2D*>("file"), Argument<int>("itemWidth"), Argument<int>("itemHeight"),
                Argument<std::string>("startCharMap", " "))
        .key<std::string>("string", &LabelAtlas::setString, &LabelAtlas::getString)
        .property<std::string>("texture", [](LabelAtlas& label) { return textureName(label.getTexture()); });

    // Traces find the text of these two on their Label.
    ClassBuilder<LabelTTF> ttf = nodes.add<LabelTTF, Node>("LabelTTF");
    addCentredAnchor(ttf).key<Size>("contentSize", &LabelTTF::setContentSize);
    ClassBuilder<LabelBMFont> bitmap = nodes.add<LabelBMFont, Node>("LabelBMFont");
    addCentredAnchor(bitmap).key<Size>("contentSize", &LabelBMFont::setContentSize);
}

/// A key that acts once the menu has its children.
template <class T, class Align>
auto aligning(Align align) {
    return [align](Menu& menu, const Verbatim<T>& field) {
        service<Loader>().later(field, [&menu, align, value = read<T>(field)] { std::invoke(align, menu, value); });
    };
}

void addMenu(ClassTable& nodes) {
    using Counts = std::vector<int>;
    const auto values = [](const Counts& counts) { return ValueVector(counts.begin(), counts.end()); };
    addCascading(nodes.add<Menu, Layer>("Menu").create([] { return Menu::create(); }))
        .key<bool>("enabled", &Menu::setEnabled, &Menu::isEnabled, true)
        .key<Verbatim<bool>>("alignItemsVertically", aligning<bool>([](Menu& menu, bool on) {
                                 if (on) menu.alignItemsVertically();
                             }))
        .key<Verbatim<bool>>("alignItemsHorizontally", aligning<bool>([](Menu& menu, bool on) {
                                 if (on) menu.alignItemsHorizontally();
                             }))
        .key<Verbatim<float>>("alignItemsVerticallyWithPadding",
                              aligning<float>(&Menu::alignItemsVerticallyWithPadding))
        .key<Verbatim<float>>("alignItemsHorizontallyWithPadding",
                              aligning<float>(&Menu::alignItemsHorizontallyWithPadding))
        .key<Verbatim<Counts>>("alignItemsInColumns", aligning<Counts>([values](Menu& menu, const Counts& counts) {
                                   menu.alignItemsInColumnsWithArray(values(counts));
                               }))
        .key<Verbatim<Counts>>("alignItemsInRows", aligning<Counts>([values](Menu& menu, const Counts& counts) {
                                   menu.alignItemsInRowsWithArray(values(counts));
                               }));
}

void addMenuItems(ClassTable& nodes) {
    addCascading(addCentredAnchor(nodes.add<MenuItem, Node>("MenuItem").create([] { return MenuItem::create(); })))
        .key<Callback>("callback", &MenuItem::setCallback)
        .key<bool>("enabled", &MenuItem::setEnabled, &MenuItem::isEnabled, true)
        .property<bool>("selected", &MenuItem::isSelected);

    nodes.add<MenuItemLabel, MenuItem>("MenuItemLabel")
        .create([](Node* label) { return MenuItemLabel::create(label); }, Argument<Node*>("label"))
        .key<std::string>("string", &MenuItemLabel::setString)
        .key<Color3B>("disabledColor", &MenuItemLabel::setDisabledColor);
    nodes.add<MenuItemFont, MenuItemLabel>("MenuItemFont")
        .create([] { return MenuItemFont::create(); })
        .key<FontName>("fontName", [](MenuItemFont& item, const FontName& font) { item.setFontNameObj(font); })
        .key<int>("fontSize", &MenuItemFont::setFontSizeObj);

    nodes.add<MenuItemSprite, MenuItem>("MenuItemSprite")
        .create([] { return MenuItemSprite::create(nullptr, nullptr); })
        .key<Node*>("normalImage", &MenuItemSprite::setNormalImage)
        .key<Node*>("selectedImage", &MenuItemSprite::setSelectedImage)
        .key<Node*>("disabledImage", &MenuItemSprite::setDisabledImage);
    const auto showing = [](void (MenuItemSprite::*set)(Node*)) {
        return [set](MenuItemImage& item, Texture2D* file) { (item.*set)(Sprite::createWithTexture(file)); };
    };
    nodes.add<MenuItemImage, MenuItemSprite>("MenuItemImage")
        .create([] { return MenuItemImage::create(); })
        .key<Texture2D*>("normalImage", showing(&MenuItemSprite::setNormalImage))
        .key<Texture2D*>("selectedImage", showing(&MenuItemSprite::setSelectedImage))
        .key<Texture2D*>("disabledImage", showing(&MenuItemSprite::setDisabledImage));

    const auto createToggle = [](const std::vector<MenuItem*>& items) {
        Vector<MenuItem*> retained;
        for (MenuItem* item : items) retained.pushBack(item);
        return MenuItemToggle::createWithCallback(nullptr, retained);
    };
    nodes.add<MenuItemToggle, MenuItem>("MenuItemToggle")
        .create(createToggle, Argument<std::vector<MenuItem*>>("subItems"))
        .key<unsigned>("selectedIndex", &MenuItemToggle::setSelectedIndex, &MenuItemToggle::getSelectedIndex);
}

}  // namespace

void addTextClasses(ClassTable& nodes) {
    addLabel(nodes);
    addOtherLabels(nodes);
    addMenu(nodes);
    addMenuItems(nodes);
}

}  // namespace dailies::app
