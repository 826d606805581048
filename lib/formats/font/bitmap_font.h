// AngelCode BMFont descriptions (.fnt), in their text, XML and binary forms.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace dailies::formats {

/// Lengths are in pixels, with y down.
struct BitmapFont {
    struct Glyph {
        char32_t character = 0;
        int x = 0, y = 0, width = 0, height = 0;  ///< On its page.
        int xOffset = 0, yOffset = 0;             ///< From the pen, at the top of the line, to the top left.
        int advance = 0;
        int page = 0;  ///< An index into `pages`.
    };
    struct Kerning {
        char32_t first = 0, second = 0;
        int amount = 0;
    };

    bool isBinary = false;
    int size = 0;  ///< Never negative; 0 if the file does not say.
    int lineHeight = 0;
    std::vector<std::string> pages;  ///< Image files, relative to the description; at least one.
    std::vector<Glyph> glyphs;
    std::vector<Kerning> kernings;
};

/// Tells the form from the content. Throws InputError, naming `file`.
[[nodiscard]] BitmapFont parseBitmapFont(std::string_view bytes, const std::string& file);

}  // namespace dailies::formats
