#include "dailies/formats/font/system_fonts.h"

#include <fmt/format.h>

#include <algorithm>

#include "dailies/base/shared/text.h"
#include "dailies/platform/shared/library_folder.h"

namespace dailies::formats {
namespace {

struct FontFamily {
    std::string_view word, family;
};

/// The first word that a name contains decides. docs/fonts.md repeats this table.
constexpr FontFamily kFontFamilies[] = {
    {"monotype", "Serif"}, {"mono", "Mono"},     {"courier", "Mono"},      {"consol", "Mono"},
    {"menlo", "Mono"},     {"monaco", "Mono"},   {"typewriter", "Mono"},   {"sans", "Sans"},
    {"serif", "Serif"},    {"times", "Serif"},   {"georgia", "Serif"},     {"garamond", "Serif"},
    {"palatino", "Serif"}, {"cambria", "Serif"}, {"baskerville", "Serif"}, {"bookman", "Serif"},
    {"simsun", "Serif"},
};

}  // namespace

std::string systemFontFile(std::string_view name) {
    std::string letters = lowerCase(name);
    std::erase_if(letters, [](char c) { return c < 'a' || c > 'z'; });
    const auto has = [&](std::string_view word) { return letters.find(word) != std::string::npos; };

    const auto* known = std::ranges::find_if(kFontFamilies, has, &FontFamily::word);
    const bool bold = has("bold") || has("black") || has("heavy");
    const bool italic = has("italic") || has("oblique");
    constexpr std::string_view kStyles[2][2] = {{"Regular", "Italic"}, {"Bold", "BoldItalic"}};
    return fmt::format("{}/dailies-fonts/Liberation{}-{}.ttf", libraryFolder().string(),
                       known == std::end(kFontFamilies) ? "Sans" : known->family, kStyles[bold][italic]);
}

}  // namespace dailies::formats
