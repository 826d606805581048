// RichText: its elements, and how they flow.
#include "dailies/ui/text/rich_text.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "dailies/base/problems.h"
#include "dailies/base/shared/text.h"
#include "dailies/base/strings.h"
#include "dailies/nodes/sprites/sprite.h"
#include "dailies/nodes/text/label.h"
#include "dailies/scene/events/event_dispatcher.h"
#include "dailies/scene/shared/node_extras.h"
#include "dailies/ui/shared/resources.h"

namespace cocos2d::ui {

// Not inline: a short string points into itself, and a game's copy of it would point into the library's.
#define DAILIES_DEFINE(name) const std::string RichText::name = #name;
DAILIES_FOR_EACH_RICH_TEXT_KEY(DAILIES_DEFINE)
#undef DAILIES_DEFINE

namespace {

Label* createRunLabel(const dailies::widgets::RunStyle& style) {
    using Flags = RichElementText;
    Label* label = Label::create("", style.font, style.size);
    if (style.flags & Flags::ITALICS_FLAG) label->enableItalics();
    if (style.flags & Flags::BOLD_FLAG) label->enableBold();
    if (style.flags & Flags::UNDERLINE_FLAG) label->enableUnderline();
    if (style.flags & Flags::STRIKETHROUGH_FLAG) label->enableStrikethrough();
    if (style.flags & Flags::OUTLINE_FLAG) label->enableOutline(Color4B(style.outlineColor), style.outlineSize);
    if (style.flags & Flags::SHADOW_FLAG) label->enableShadow(Color4B(style.shadowColor), style.shadowOffset);
    if (style.flags & Flags::GLOW_FLAG) label->enableGlow(Color4B(style.glowColor));
    return label;
}

void showRun(Label& label, std::u32string_view text) {
    std::string utf8;
    StringUtils::UTF32ToUTF8(std::u32string(text), utf8);
    label.setString(utf8);
}

/// How many characters from the start fit in `room`. Measures little more than those.
size_t fittingLength(Label& label, std::u32string_view text, float room) {
    if (room == std::numeric_limits<float>::infinity()) return text.size();
    const auto fits = [&](size_t length) {
        if (length > text.size()) return false;
        showRun(label, text.substr(0, length));
        return label.getContentSize().width <= room;
    };
    size_t length = 0, step = 16;
    for (; fits(length + step); step *= 2) length += step;
    while ((step /= 2) > 0) length += fits(length + step) ? step : 0;
    return length;
}

/// The last place at or before `length` where a row may end; 0 if there is none.
size_t wordBreakBefore(std::u32string_view text, size_t length) {
    const auto separates = [](char32_t c) { return StringUtils::isUnicodeSpace(c) || StringUtils::isCJKUnicode(c); };
    while (length > 0 && !separates(text[length]) && !separates(text[length - 1])) --length;
    return length;
}

/// Drops the spaces that end a row's last piece, and returns how much narrower that makes it.
float trimRowEnd(Node* last) {
    auto* label = dynamic_cast<Label*>(last);
    if (!label) return 0;
    const float width = label->getContentSize().width;
    const std::string& text = label->getString();
    label->setString(text.substr(0, text.find_last_not_of(dailies::kWhitespace) + 1));
    return width - label->getContentSize().width;
}

}  // namespace

RichElementText* RichElementText::create(int tag, const Color3B& color, GLubyte opacity, const std::string& text,
                                         const std::string& fontName, float fontSize, uint32_t flags,
                                         const std::string& url, const Color3B& outlineColor, int outlineSize,
                                         const Color3B& shadowColor, const Size& shadowOffset, int /*shadowBlurRadius*/,
                                         const Color3B& glowColor) {
    return dailies::autoreleasedIf(true, new RichElementText(tag, color, opacity, text,
                                                             {fontName, fontSize, flags, url, outlineColor, outlineSize,
                                                              shadowColor, shadowOffset, glowColor}));
}

RichElementImage* RichElementImage::create(int tag, const Color3B& color, GLubyte opacity, const std::string& filePath,
                                           const std::string& url, Widget::TextureResType texType) {
    auto* element = new RichElementImage(Type::IMAGE, tag, color, opacity);
    element->_filePath = filePath;
    element->_url = url;
    element->_textureType = texType;
    return dailies::autoreleasedIf(true, element);
}

RichElementCustomNode* RichElementCustomNode::create(int tag, const Color3B& color, GLubyte opacity, Node* customNode) {
    auto* element = new RichElementCustomNode(Type::CUSTOM, tag, color, opacity);
    element->_customNode = customNode;
    return dailies::autoreleasedIf(true, element);
}

RichElementNewLine* RichElementNewLine::create(int tag, const Color3B& color, GLubyte opacity) {
    return dailies::autoreleasedIf(true, new RichElementNewLine(Type::NEWLINE, tag, color, opacity));
}

void RichText::insertElement(RichElement* element, int index) {
    if (!element || index < 0 || index > _richElements.size()) return;
    _richElements.insert(index, element);
    _formatTextDirty = true;
}

void RichText::removeElement(int index) {
    if (index < 0 || index >= _richElements.size()) return;
    _richElements.erase(index);
    _formatTextDirty = true;
}

void RichText::openUrl(const std::string& url) { notify(_handleOpenUrl, url); }

void RichText::formatText() {
    if (!_formatTextDirty) return;
    removeAllProtectedChildrenWithCleanup(false);
    if (!dailies::attempt([this] { placeRows(flowElements()); })) removeAllProtectedChildrenWithCleanup(false);
    _formatTextDirty = false;
}

std::vector<RichText::Row> RichText::flowElements() {
    std::vector<Row> rows(1);
    dailies::forEachOf(_richElements, [&](const RichElement* element) {
        if (const auto* text = dynamic_cast<const RichElementText*>(element)) flowText(*text, rows);
        if (const auto* image = dynamic_cast<const RichElementImage*>(element))
            flowNode(createPicture(*image), *image, image->_url, rows);
        if (const auto* custom = dynamic_cast<const RichElementCustomNode*>(element))
            flowNode(custom->_customNode, *custom, "", rows);
        if (element->equalType(RichElement::Type::NEWLINE)) rows.emplace_back();
    });
    return rows;
}

void RichText::flowNode(Node* node, const RichElement& element, const std::string& url, std::vector<Row>& rows) {
    if (!node || node->getParent()) return;
    if (!rows.back().pieces.empty() && node->getBoundingBox().size.width > roomIn(rows.back())) rows.emplace_back();
    node->setColor(element._color);
    append(rows.back(), *node, element, url);
}

float RichText::roomIn(const Row& row) const {
    return _ignoreSize || _contentSize.width <= 0 ? std::numeric_limits<float>::infinity()
                                                  : _contentSize.width - row.size.width;
}

void RichText::flowText(const RichElementText& element, std::vector<Row>& rows) {
    if (_ignoreSize) return flowParagraph(element, element._text, rows);
    for (bool isFirst = true; const std::string_view paragraph : dailies::split(element._text, '\n')) {
        if (!std::exchange(isFirst, false)) rows.emplace_back();
        if (paragraph.empty() && rows.back().pieces.empty()) rows.back().size.height = element._style.size;
        flowParagraph(element, std::string(paragraph), rows);
    }
}

void RichText::flowParagraph(const RichElementText& element, const std::string& paragraph, std::vector<Row>& rows) {
    const bool wrapsWords = getWrapMode() == WRAP_PER_WORD;
    std::u32string characters;
    StringUtils::UTF8ToUTF32(dailies::validUtf8(paragraph), characters);
    for (std::u32string_view rest = characters; !rest.empty();) {
        Label* label = createRunLabel(element._style);
        const size_t fitting = fittingLength(*label, rest, roomIn(rows.back()));
        size_t length = fitting < rest.size() && wrapsWords ? wordBreakBefore(rest, fitting) : fitting;
        if (length == 0 && rows.back().pieces.empty()) length = std::max<size_t>(fitting, 1);

        if (length > 0) {
            showRun(*label, rest.substr(0, length));
            label->setTextColor(Color4B(element._color));
            append(rows.back(), *label, element, element._style.url);
        }
        rest.remove_prefix(length);
        if (rest.empty()) break;
        rows.emplace_back();
        rest.remove_prefix(std::min(rest.find_first_not_of(U' '), rest.size()));
    }
}

Node* RichText::createPicture(const RichElementImage& element) const {
    auto* sprite = dailies::widgets::createSprite<Sprite>(element._filePath, element._textureType);
    if (!sprite) return nullptr;
    const Size natural = sprite->getContentSize();
    sprite->setContentSize(
        {element._width < 0 ? natural.width : element._width, element._height < 0 ? natural.height : element._height});
    return sprite;
}

void RichText::append(Row& row, Node& piece, const RichElement& element, const std::string& url) {
    using dailies::widgets::kMostRichPieces;
    if (_protectedChildren.size() >= kMostRichPieces)
        throw dailies::InputError({}, fmt::format("a RichText breaks into more than {} pieces", kMostRichPieces));
    piece.setAnchorPoint(Vec2::ZERO);
    piece.setPositionX(row.size.width);
    piece.setOpacity(element._opacity);
    piece.setCameraMask(_cameraMask);
    addProtectedChild(&piece, 1, element._tag);

    const Size size = piece.getContentSize();
    row.pieces.push_back(&piece);
    row.size = Size(row.size.width + size.width, std::max(row.size.height, size.height));
    if (url.empty()) return;

    auto* listener = EventListenerTouchAllAtOnce::create();
    listener->onTouchesEnded = [this, &piece, url](const std::vector<Touch*>& touches, Event* /*event*/) {
        if (Rect(Vec2::ZERO, piece.getContentSize()).containsPoint(piece.convertTouchToNodeSpace(touches[0])))
            openUrl(url);
    };
    _eventDispatcher->addEventListenerWithSceneGraphPriority(listener, &piece);
}

void RichText::placeRows(const std::vector<Row>& rows) {
    Size sum;
    for (const Row& row : rows) sum = sum + row.size;
    if (_ignoreSize) {
        // As in the engine, the rows' widths add up, and each row lies lower by the height of the one before it.
        setContentSize(sum);
        for (float bottom = 0; const Row& row : rows) placeRow(row, std::exchange(bottom, bottom - row.size.height));
        return;
    }
    const float space = preset(KEY_VERTICAL_SPACE).asFloat();
    setContentSize({_customSize.width, sum.height + space * (rows.size() - 1)});
    for (float top = _contentSize.height; const Row& row : rows) {
        placeRow(row, top - row.size.height);
        top -= row.size.height + space;
    }
}

void RichText::placeRow(const Row& row, float bottom) {
    const float share = static_cast<float>(getHorizontalAlignment()) / 2;
    const float trimmed = share > 0 && !row.pieces.empty() ? trimRowEnd(row.pieces.back()) : 0;
    const float indent = (_contentSize.width - row.size.width + trimmed) * share;
    for (Node* piece : row.pieces) piece->setPosition(Vec2(piece->getPositionX() + indent, bottom));
}

}  // namespace cocos2d::ui
