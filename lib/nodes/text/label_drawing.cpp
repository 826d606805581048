// Label: from settings to a layout, and from the layout to quads.
#include <algorithm>

#include "dailies/formats/font/font_face.h"
#include "dailies/nodes/support/shared/vertices.h"
#include "dailies/nodes/text/internal/label_state.h"
#include "dailies/nodes/text/label.h"
#include "dailies/render/renderer.h"
#include "dailies/render/texture/content_scale.h"
#include "dailies/shaders/gl_program_state.h"

namespace dailies::text {
namespace {

using cocos2d::Color4B;
using cocos2d::Rect;

/// Holds a letter's transform and colour. Its label draws it.
class LetterSprite final : public cocos2d::Sprite {
public:
    void draw(cocos2d::Renderer* /*renderer*/, const cocos2d::Mat4& /*transform*/, uint32_t /*flags*/) override {}
};

Color4B modulated(Color4B a, Color4B b) {
    const auto product = [](int x, int y) { return static_cast<GLubyte>((x * y + 127) / 255); };
    return {product(a.r, b.r), product(a.g, b.g), product(a.b, b.b), product(a.a, b.a)};
}

Color4B displayedColor(const cocos2d::Node& node) {
    return Color4B(node.getDisplayedColor(), node.getDisplayedOpacity());
}

/// Adds one ink of all of a label's letters to a mesh.
struct LetterPainter {
    const LabelState& state;
    Color4B labelColor;
    bool premultiplies, clamps;

    void paint(QuadMesh& mesh, Ink ink, Color4B inkColor) const {
        const TextLayout& layout = state.layout;
        const Color4B color = finished(inkColor, labelColor);
        for (uint32_t page = 0; page < state.laidOutFont->pageCount(); ++page) {
            auto sprite = state.letters.begin();
            for (size_t i = 0; i < layout.letters.size(); ++i) {
                const TextLayout::Letter& letter = layout.letters[i];
                cocos2d::Sprite* own =
                    sprite != state.letters.end() && sprite->first == i ? sprite++->second.get() : nullptr;
                if (!letter.glyph || letter.glyph->page != page || letter.glyph->width <= 0) continue;
                if (own) {
                    paintSprite(mesh, *own, *letter.glyph, ink, finished(inkColor, displayedColor(*own)));
                } else if (!clamps || !layout.overhangs(letter)) {
                    paintCropped(mesh, letter, ink, color);
                }
            }
        }
    }

    Color4B finished(Color4B inkColor, Color4B nodeColor) const {
        const Color4B color = modulated(inkColor, nodeColor);
        return premultiplies ? premultiplied(color) : color;
    }

    static Rect source(const Glyph& glyph, Ink ink) {
        return {glyph.u + static_cast<int>(ink) * glyph.width, glyph.v, glyph.width, glyph.height};
    }

    void paintCropped(QuadMesh& mesh, const TextLayout::Letter& letter, Ink ink, Color4B color) const {
        const TextLayout& layout = state.layout;
        const float scale = layout.glyphScale;
        const float top = std::min(letter.top, layout.cropTop);
        const float bottom = std::max(letter.top - letter.glyph->height * scale, layout.cropBottom);
        if (!(top > bottom)) return;

        Rect pixels = source(*letter.glyph, ink);
        pixels.origin.y += (letter.top - top) / scale;
        pixels.size.height = (top - bottom) / scale;
        mesh.add(state.laidOutFont->page(letter.glyph->page),
                 {letter.left, bottom, pixels.size.width * scale, top - bottom}, pixels, color);
    }

    void paintSprite(QuadMesh& mesh, const cocos2d::Sprite& sprite, const Glyph& glyph, Ink ink, Color4B color) const {
        if (!sprite.isVisible()) return;
        auto& quad =
            mesh.add(state.laidOutFont->page(glyph.page), {{}, sprite.getContentSize()}, source(glyph, ink), color);
        if (sprite.isFlippedX()) {
            std::swap(quad.tl.texCoords, quad.tr.texCoords);
            std::swap(quad.bl.texCoords, quad.br.texCoords);
        }
        if (sprite.isFlippedY()) {
            std::swap(quad.tl.texCoords, quad.bl.texCoords);
            std::swap(quad.tr.texCoords, quad.br.texCoords);
        }
        for (auto* corner : {&quad.tl, &quad.bl, &quad.tr, &quad.br})
            sprite.getNodeToParentTransform().transformPoint(&corner->vertices);
    }
};

}  // namespace
}  // namespace dailies::text

namespace cocos2d {

dailies::text::LayoutRules Label::layoutRules() const {
    return {.pointsPerPixel = 1 / dailies::contentScale(),
            .fontScale = fontScale(),
            .lineHeight = _lineHeight,
            .extraAdvance = _additionalKerning,
            .lineSpacing = _lineSpacing,
            .lineLimit = _maxLineWidth,
            .box = {_labelWidth, _labelHeight},
            .wraps = _enableWrap,
            .breaksAnywhere = _lineBreakWithoutSpaces,
            .across = _hAlignment,
            .down = _vAlignment};
}

void Label::layOutIfNeeded() const {
    if (_contentDirty) const_cast<Label*>(this)->updateContent();
}

void Label::updateContent() {
    if (!_state->font && !_utf32Text.empty()) reloadTrueTypeFont();
    const bool hasRoom = _state->share.reserve(_utf32Text.size() * dailies::cost::kLetter);
    if (_state->font && hasRoom) {
        _state->layout.arrange(_utf32Text, *_state->font, layoutRules());
        if (_overflow == Overflow::SHRINK && _currentLabelType != LabelType::CHARMAP) shrinkToFit();
    }
    if (!_state->font || !hasRoom) _state->layout = {};

    _state->laidOutFont = _state->font;
    _lengthOfString = getStringLength();
    _numberOfLines = static_cast<int>(_state->layout.lines.size());
    _state->meshesAreStale = true;
    _contentDirty = false;
    setContentSize(_state->layout.size);
    placeLetters();
    drawRules();
}

void Label::shrinkToFit() {
    dailies::text::TextLayout& layout = _state->layout;
    while (_state->font && !layout.fits() && getRenderingFontSize() > 1) {
        // Sizes are tried on scaled metrics, so that only the one chosen has its glyphs drawn.
        const float current = getRenderingFontSize();
        float size = std::min(current, dailies::formats::kMaxFontSize);
        dailies::text::LayoutRules rules = layoutRules();
        do {
            rules.trialScale = --size / current;
            layout.arrange(_utf32Text, *_state->font, rules);
        } while (!layout.fits() && size > 1);

        resizeFont(size);
        if (_state->font) layout.arrange(_utf32Text, *_state->font, layoutRules());
    }
}

Sprite* Label::getLetter(int letterIndex) {
    layOutIfNeeded();
    const auto& letters = _state->layout.letters;
    if (isSystemFont() || letterIndex < 0 || letterIndex >= std::ssize(letters) || !letters[letterIndex].glyph)
        return nullptr;

    RefPtr<Sprite>& sprite = _state->letters[letterIndex];
    if (!sprite || sprite->getParent() != this) {
        sprite = dailies::newRef<dailies::text::LetterSprite>();
        sprite->init();
        placeLetter(*sprite, letterIndex);
        addChild(sprite);
        sprite->updateDisplayedColor(_displayedColor);
        sprite->updateDisplayedOpacity(_displayedOpacity);
    }
    return sprite;
}

void Label::placeLetter(Sprite& sprite, size_t index) {
    const dailies::text::TextLayout& layout = _state->layout;
    const auto& letter = layout.letters[index];
    if (!letter.glyph) return sprite.setTextureRect(Rect::ZERO);

    const dailies::text::Glyph& glyph = *letter.glyph;
    const float pointsPerPixel = 1 / dailies::contentScale();
    if (glyph.width > 0) sprite.setTexture(&_state->font->page(glyph.page));
    sprite.setTextureRect({Vec2(glyph.u, glyph.v) * pointsPerPixel, Size(glyph.width, glyph.height) * pointsPerPixel});
    sprite.setPosition(layout.centreX(letter), letter.top - glyph.height * layout.glyphScale / 2);
    sprite.setScale(fontScale());
}

void Label::placeLetters() {
    std::erase_if(_state->letters, [this](const auto& entry) {
        const bool remains = entry.first < _state->layout.letters.size();
        if (remains) placeLetter(*entry.second, entry.first);
        if (!remains) entry.second->removeFromParent();
        return !remains;
    });
}

void Label::drawRules() {
    if (!_state->rules) return;
    const dailies::text::TextLayout& layout = _state->layout;
    _state->rules->clear();
    if (layout.lines.empty()) return;

    const float lineHeight = layout.textHeight / layout.lines.size();
    _state->rules->setLineWidth(lineHeight / 6);
    for (size_t i = 0; i < layout.lines.size(); ++i) {
        const auto [left, width] = layout.lines[i];
        const float y = (layout.lines.size() - 1 - i + (_strikethroughEnabled ? 0.5f : 0)) * lineHeight;
        _state->rules->drawLine({left, y}, {left + width, y}, Color4F(_displayedColor));
    }
}

void Label::updateColor() { _state->meshesAreStale = true; }

void Label::updateDisplayedColor(const Color3B& parentColor) {
    Node::updateDisplayedColor(parentColor);
    for (const auto& entry : _state->letters) entry.second->updateDisplayedColor(_displayedColor);
    drawRules();
}

void Label::updateDisplayedOpacity(GLubyte parentOpacity) {
    Node::updateDisplayedOpacity(parentOpacity);
    for (const auto& entry : _state->letters) entry.second->updateDisplayedOpacity(_displayedOpacity);
}

const Size& Label::getContentSize() const {
    layOutIfNeeded();
    return Node::getContentSize();
}

Rect Label::getBoundingBox() const {
    layOutIfNeeded();
    return Node::getBoundingBox();
}

void Label::buildMeshes() {
    using dailies::text::Ink;
    // Letters change without telling the label.
    _state->meshesAreStale = !_state->letters.empty();

    const bool hasOutline = _state->laidOutFont->hasOutline();
    const size_t count = _state->layout.letters.size();
    const bool shadowFits = _state->shadow.restart(_shadowEnabled ? count : 0);
    if (!_state->body.restart(hasOutline ? 2 * count : count) || !shadowFits) return;

    const dailies::text::LetterPainter painter{*_state, dailies::text::displayedColor(*this), _isOpacityModifyRGB,
                                               _overflow == Overflow::CLAMP || _overflow == Overflow::SHRINK};
    const Color4B fill = isTrueType() && !_state->body.shader.isCompiled() ? _textColor : Color4B::WHITE;
    const Color4B shadow = _boldEnabled ? fill : _shadowColor;
    if (_state->laidOutFont->isDistanceField()) {
        const auto paintField = [&](dailies::text::QuadMesh& mesh, Color4B text, Color4B glow) {
            painter.paint(mesh, Ink::Fill, Color4B::WHITE);
            mesh.drawAsField({text, _glowEnabled ? std::optional(glow) : std::nullopt});
        };
        if (_shadowEnabled) paintField(_state->shadow, shadow, shadow);
        return paintField(_state->body, fill, _effectColor);
    }
    if (_shadowEnabled && isTrueType()) {
        painter.paint(_state->shadow, hasOutline ? Ink::Silhouette : Ink::Fill, shadow);
    } else if (_shadowEnabled) {
        dailies::text::LetterPainter untinted = painter;
        if (!_boldEnabled) untinted.labelColor = Color4B(Color3B::WHITE, _displayedOpacity);
        untinted.paint(_state->shadow, Ink::Fill, _shadowColor);
    }
    if (hasOutline && getLabelEffectType() != LabelEffect::NORMAL)
        painter.paint(_state->body, Ink::Outline, _effectColor);
    painter.paint(_state->body, Ink::Fill, fill);
}

// The engine draws a system font with a sprite of its own, and a shadowed bitmap font in the label's space.
void Label::chooseShaders() {
    dailies::Shader chosen = shader(!isTrueType() && !_shadowEnabled);
    const bool isAlwaysSent = chosen.state != nullptr && chosen.state->isAlwaysSent();
    if (isSystemFont() && !isAlwaysSent) chosen = {};
    if (!isTrueType() && _shadowEnabled && !isAlwaysSent) chosen.usual = dailies::StockProgram::TextureColor;
    chosen.ink = _textColor;
    if (chosen.isCompiled() != _state->body.shader.isCompiled()) _state->meshesAreStale = true;
    _state->body.shader = _state->shadow.shader = chosen;
    _state->shadow.shader.ink = Color4B::WHITE;
}

void Label::visit(Renderer* renderer, const Mat4& parentTransform, uint32_t parentFlags) {
    if (_visible) layOutIfNeeded();
    if (_shadowEnabled)
        parentTransform.transformVector(Vec3(_shadowOffset.width, _shadowOffset.height, 0), &_state->shadowShift);
    Node::visit(renderer, parentTransform, parentFlags);
}

void Label::draw(Renderer* renderer, const Mat4& transform, uint32_t flags) {
    if (_state->layout.letters.empty() || !renderer->checkVisibility(transform, _contentSize)) return;
    if (hasOwnProgramState() || _state->body.shader.state != nullptr || _state->meshesAreStale) chooseShaders();
    if (_state->meshesAreStale) buildMeshes();

    if (_shadowEnabled) {
        Mat4 shifted = transform;
        shifted.m[12] += _state->shadowShift.x;
        shifted.m[13] += _state->shadowShift.y;
        shifted.m[14] += _state->shadowShift.z;
        _state->shadow.submit(*renderer, _globalZOrder, _blendFunc, shifted, flags);
    }
    _state->body.submit(*renderer, _globalZOrder, _blendFunc, transform, flags);
}

}  // namespace cocos2d
