#include "dailies/scene/internal/stats_overlay.h"

#include <fmt/core.h>

#include <array>
#include <cstdint>
#include <limits>

namespace dailies {
namespace {

constexpr int kGlyphColumns = 3, kGlyphRows = 5;
constexpr float kDot = 3, kAdvance = (kGlyphColumns + 1) * kDot, kLineHeight = (kGlyphRows + 2) * kDot;

/// In octal: each digit is a row of three dots, from the top.
uint16_t glyphOf(char letter) {
    constexpr std::string_view kLetters = "0123456789ACEGLRSTV";
    constexpr std::array<uint16_t, kLetters.size()> kGlyphs{075557, 026227, 071747, 071717, 055711, 074717, 074757,
                                                            071111, 075757, 075717, 025755, 034443, 074647, 034553,
                                                            044447, 065655, 034216, 072222, 055552};
    const size_t index = kLetters.find(letter);
    return index < kGlyphs.size() ? kGlyphs[index] : 0;
}

}  // namespace

void StatsOverlay::submit(cocos2d::Renderer& renderer, const cocos2d::Vec2& corner) {
    _quads.clear();
    write(fmt::format("GL VERTS {:6}", renderer.getDrawnVertices()), corner + cocos2d::Vec2(0, kLineHeight));
    write(fmt::format("GL CALLS {:6}", renderer.getDrawnBatches()), corner);
    _command.init(std::numeric_limits<float>::max(), nullptr, cocos2d::BlendFunc::ALPHA_PREMULTIPLIED, _quads.data(),
                  static_cast<ssize_t>(_quads.size()), cocos2d::Mat4::IDENTITY, 0);
    renderer.addCommand(&_command);
}

void StatsOverlay::write(std::string_view text, cocos2d::Vec2 pen) {
    fill({pen.x, pen.y, text.size() * kAdvance + kDot, kLineHeight}, {0, 0, 0, 128});
    pen += cocos2d::Vec2(kDot, kDot);
    for (const char letter : text) {
        const uint16_t glyph = glyphOf(letter);
        for (int bit = 0; bit < kGlyphColumns * kGlyphRows; ++bit) {
            const int column = kGlyphColumns - 1 - bit % kGlyphColumns, row = bit / kGlyphColumns;
            if (glyph >> bit & 1)
                fill({pen.x + column * kDot, pen.y + row * kDot, kDot, kDot}, cocos2d::Color4B::WHITE);
        }
        pen.x += kAdvance;
    }
}

void StatsOverlay::fill(const cocos2d::Rect& area, const cocos2d::Color4B& color) {
    const auto at = [&](float x, float y) { return cocos2d::V3F_C4B_T2F{{x, y, 0}, color, {}}; };
    _quads.push_back({at(area.getMinX(), area.getMaxY()), at(area.getMinX(), area.getMinY()),
                      at(area.getMaxX(), area.getMaxY()), at(area.getMaxX(), area.getMinY())});
}

}  // namespace dailies
