// Runs of styled text, pictures and other nodes that flow in rows.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "dailies/base/value.h"
#include "dailies/ui/widget.h"

namespace dailies::widgets {

/// The most elements in a RichText's XML, and the most labels, pictures and nodes in its rows.
inline constexpr int kMostRichPieces = 100'000;

struct RunStyle {
    std::string font = "Verdana";
    float size = 12;
    uint32_t flags = 0;  ///< RichElementText's.
    std::string url;
    cocos2d::Color3B outlineColor = cocos2d::Color3B::WHITE;
    int outlineSize = -1;
    cocos2d::Color3B shadowColor = cocos2d::Color3B::BLACK;
    cocos2d::Size shadowOffset{2, -2};
    cocos2d::Color3B glowColor = cocos2d::Color3B::WHITE;
};

}  // namespace dailies::widgets

namespace cocos2d::ui {

class RichElement : public Ref {
public:
    enum class Type { TEXT, IMAGE, CUSTOM, NEWLINE };

    RichElement(Type type, int tag, const Color3B& color, GLubyte opacity)
        : _type(type), _tag(tag), _color(color), _opacity(opacity) {}
    bool equalType(Type type) const { return type == _type; }
    void setColor(const Color3B& color) { _color = color; }

protected:
    friend class RichText;

    Type _type;
    int _tag;
    Color3B _color;
    GLubyte _opacity;
};

class RichElementText : public RichElement {
public:
    enum {
        ITALICS_FLAG = 1 << 0,
        BOLD_FLAG = 1 << 1,
        UNDERLINE_FLAG = 1 << 2,
        STRIKETHROUGH_FLAG = 1 << 3,
        URL_FLAG = 1 << 4,
        OUTLINE_FLAG = 1 << 5,
        SHADOW_FLAG = 1 << 6,
        GLOW_FLAG = 1 << 7,
    };

    static RichElementText* create(int tag, const Color3B& color, GLubyte opacity, const std::string& text,
                                   const std::string& fontName, float fontSize, uint32_t flags = 0,
                                   const std::string& url = "", const Color3B& outlineColor = Color3B::WHITE,
                                   int outlineSize = -1, const Color3B& shadowColor = Color3B::BLACK,
                                   const Size& shadowOffset = Size(2, -2), int shadowBlurRadius = 0,
                                   const Color3B& glowColor = Color3B::WHITE);
    RichElementText(int tag, const Color3B& color, GLubyte opacity, std::string text, dailies::widgets::RunStyle style)
        : RichElement(Type::TEXT, tag, color, opacity), _text(std::move(text)), _style(std::move(style)) {}

private:
    friend class RichText;

    std::string _text;
    dailies::widgets::RunStyle _style;
};

class RichElementImage : public RichElement {
public:
    static RichElementImage* create(int tag, const Color3B& color, GLubyte opacity, const std::string& filePath,
                                    const std::string& url = "",
                                    Widget::TextureResType texType = Widget::TextureResType::LOCAL);
    using RichElement::RichElement;

    /// Negative for the picture's own.
    void setWidth(int width) { _width = width; }
    void setHeight(int height) { _height = height; }
    void setUrl(const std::string& url) { _url = url; }

private:
    friend class RichText;

    std::string _filePath, _url;
    Widget::TextureResType _textureType = Widget::TextureResType::LOCAL;
    int _width = -1, _height = -1;
};

class RichElementCustomNode : public RichElement {
public:
    static RichElementCustomNode* create(int tag, const Color3B& color, GLubyte opacity, Node* customNode);
    using RichElement::RichElement;

private:
    friend class RichText;

    RefPtr<Node> _customNode;
};

class RichElementNewLine : public RichElement {
public:
    static RichElementNewLine* create(int tag, const Color3B& color, GLubyte opacity);
    using RichElement::RichElement;
};

/// Wraps at its width unless it ignores its size. The pieces of a row share their bottom edge.
class RichText : public Widget {
public:
    enum WrapMode { WRAP_PER_WORD, WRAP_PER_CHAR };
    enum class HorizontalAlignment { LEFT, CENTER, RIGHT };
    using OpenUrlHandler = std::function<void(const std::string& url)>;

    /// The keys of `defaults`.
    static inline const std::string KEY_FONT_FACE = "KEY_FONT_FACE", KEY_FONT_SIZE = "KEY_FONT_SIZE",
                                    KEY_FONT_COLOR_STRING = "KEY_FONT_COLOR_STRING";

    CREATE_FUNC(RichText);
    /// Knows the tags font, b, i, u, del, small, big, a, outline, shadow, glow, img and br. Gives null, and
    /// reports the problem, for any other, for malformed XML, and for a size that is no number.
    static RichText* createWithXML(const std::string& xml, const ValueMap& defaults = ValueMap(),
                                   const OpenUrlHandler& handleOpenUrl = nullptr);
    bool initWithXML(const std::string& xml, const ValueMap& defaults = ValueMap(),
                     const OpenUrlHandler& handleOpenUrl = nullptr);

    void pushBackElement(RichElement* element) { insertElement(element, static_cast<int>(_richElements.size())); }
    void insertElement(RichElement* element, int index);
    void removeElement(int index);
    void removeElement(RichElement* element) { removeElement(static_cast<int>(_richElements.getIndex(element))); }

    void setVerticalSpace(float space) { reformat(_verticalSpace, space); }
    void setWrapMode(WrapMode wrapMode) { reformat(_wrapMode, wrapMode); }
    WrapMode getWrapMode() const { return _wrapMode; }
    void setHorizontalAlignment(HorizontalAlignment alignment) { reformat(_alignment, alignment); }
    HorizontalAlignment getHorizontalAlignment() const { return _alignment; }

    /// Hears taps on links.
    void setOpenUrlHandler(const OpenUrlHandler& handleOpenUrl) { _handleOpenUrl = handleOpenUrl; }
    void openUrl(const std::string& url);

    /// Builds the rows now, rather than at the next visit.
    void formatText();
    std::string getDescription() const override { return "RichText"; }

protected:
    void adaptRenderers() override { formatText(); }
    void arrangeParts() override { _formatTextDirty = true; }

    Vector<RichElement*> _richElements;
    bool _formatTextDirty = true;

private:
    struct Row {
        std::vector<Node*> pieces;
        Size size;
    };

    template <class T>
    void reformat(T& setting, const T& value) {
        setting = value;
        _formatTextDirty = true;
    }
    float roomIn(const Row& row) const;
    std::vector<Row> flowElements();
    void flowNode(Node* node, const RichElement& element, const std::string& url, std::vector<Row>& rows);
    void flowText(const RichElementText& element, std::vector<Row>& rows);
    void flowParagraph(const RichElementText& element, const std::string& paragraph, std::vector<Row>& rows);
    Node* createPicture(const RichElementImage& element) const;
    void append(Row& row, Node& piece, const RichElement& element, const std::string& url);
    void placeRows(const std::vector<Row>& rows);

    float _verticalSpace = 0;
    WrapMode _wrapMode = WRAP_PER_WORD;
    HorizontalAlignment _alignment = HorizontalAlignment::LEFT;
    OpenUrlHandler _handleOpenUrl;
};

}  // namespace cocos2d::ui
