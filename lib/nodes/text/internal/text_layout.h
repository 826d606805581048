// Breaks text into lines and places its letters, for every kind of font.
#pragma once

#include <string_view>
#include <vector>

#include "dailies/math/types.h"
#include "dailies/nodes/text/internal/font.h"

namespace dailies::text {

struct LayoutRules {
    float pointsPerPixel = 1;
    float fontScale = 1;     ///< Of a bitmap font that is drawn at another size.
    float trialScale = 1;    ///< Estimates a smaller font from this one's metrics.
    float lineHeight = 0;    ///< In pixels, before scaling.
    float extraAdvance = 0;  ///< In pixels, after every letter.

    // In points.
    float lineSpacing = 0;
    float lineLimit = 0;  ///< 0 for none.
    cocos2d::Size box;    ///< A side of 0 follows the text.

    bool wraps = true;
    bool breaksAnywhere = false;
    cocos2d::TextHAlignment across = cocos2d::TextHAlignment::LEFT;
    cocos2d::TextVAlignment down = cocos2d::TextVAlignment::TOP;
};

/// In points from the label's lower left corner, with y up.
struct TextLayout {
    struct Letter {
        const Glyph* glyph = nullptr;  ///< Null for what has no place, such as a newline.
        float left = 0, top = 0;
        uint32_t line = 0;
    };
    struct Line {
        float left = 0, width = 0;
    };

    std::vector<Letter> letters;  ///< One for each character.
    std::vector<Line> lines;
    cocos2d::Size size;
    float textHeight = 0;
    float glyphScale = 1;               ///< Points for each pixel of a glyph.
    float cropTop = 0, cropBottom = 0;  ///< Infinite unless the box has a height.
    bool wraps = true;

    /// Replaces the contents, and keeps their memory.
    void arrange(std::u32string_view text, Font& font, const LayoutRules& rules);

    float centreX(const Letter& letter) const { return letter.left + letter.glyph->width * glyphScale / 2; }
    /// Whether the letter's centre is beyond the sides of the box.
    bool overhangs(const Letter& letter) const;
    bool fits() const;
};

}  // namespace dailies::text
