#include "dailies/app/color_text.h"

#include <fmt/core.h>

#include <array>
#include <charconv>
#include <utility>

#include "dailies/base/shared/text.h"

namespace dailies::app {
namespace {

constexpr auto kColorNames = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"transparent", "0000"}, {"black", "000"},   {"white", "fff"},     {"gray", "808080"},  {"grey", "808080"},
    {"silver", "c0c0c0"},    {"red", "f00"},     {"maroon", "800000"}, {"lime", "0f0"},     {"green", "008000"},
    {"blue", "00f"},         {"navy", "000080"}, {"yellow", "ff0"},    {"olive", "808000"}, {"cyan", "0ff"},
    {"aqua", "0ff"},         {"teal", "008080"}, {"magenta", "f0f"},   {"fuchsia", "f0f"},  {"purple", "800080"},
    {"orange", "ffa500"},
});

}  // namespace

std::optional<raster::Rgba8> parseColor(std::string_view text) {
    text = trim(text);
    for (const auto& [name, digits] : kColorNames)
        if (equalsIgnoringCase(text, name)) text = digits;
    if (text.starts_with('#')) text.remove_prefix(1);

    const size_t width = text.size() > 4 ? 2 : 1, count = text.size() / width;
    if (text.size() % width != 0 || count < 3 || count > 4) return std::nullopt;
    std::array<uint8_t, 4> channels{0, 0, 0, 255};
    for (size_t i = 0; i < count; ++i) {
        const char *start = text.data() + i * width, *end = start + width;
        if (std::from_chars(start, end, channels[i], 16).ptr != end) return std::nullopt;
        if (width == 1) channels[i] *= 0x11;
    }
    return raster::Rgba8{channels[0], channels[1], channels[2], channels[3]};
}

std::string colorText(raster::Rgba8 color) {
    const std::string opaque = fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b);
    return color.a == 255 ? opaque : fmt::format("{}{:02x}", opaque, color.a);
}

}  // namespace dailies::app
