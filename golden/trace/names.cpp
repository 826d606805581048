#include "dailies/golden/trace/names.h"

#include <fmt/format.h>
#include <xxhash.h>

#include <algorithm>
#include <array>

#include "dailies/base/shared/text.h"

namespace dailies::golden {
namespace {

constexpr std::array<std::string_view, 9> kQueueNames{
    "behind-zero", "opaque-3d", "transparent-3d", "zero", "above-zero", "solid", "unsorted", "transparent", "bounds"};
static_assert(kQueueNames.size() == static_cast<size_t>(Queue::Bounds) + 1);

std::string percentEncoded(std::string_view name, std::string_view reserved) {
    const std::string text = validUtf8(name);
    const auto byteAt = [&](size_t i) { return static_cast<unsigned char>(i < text.size() ? text[i] : 0xff); };
    // U+0080 to U+009F are controls too, and take two bytes.
    const auto startsWideControl = [&](size_t i) { return byteAt(i) == 0xc2 && byteAt(i + 1) < 0xa0; };
    std::string encoded;
    for (size_t i = 0; i < text.size(); ++i) {
        const bool control = byteAt(i) < ' ' || byteAt(i) == 0x7f || startsWideControl(i) || startsWideControl(i - 1);
        if (control || reserved.find(text[i]) != std::string_view::npos)
            encoded += fmt::format("%{:02X}", byteAt(i));
        else
            encoded += text[i];
    }
    return encoded;
}

}  // namespace

std::string escapeName(std::string_view name) { return percentEncoded(name, R"(%"\)"); }

std::string escapeSegment(std::string_view name) { return percentEncoded(name, R"(%"\/[)"); }

std::string unescape(std::string_view name) {
    std::string text;
    for (size_t i = 0; i < name.size(); ++i) {
        unsigned char byte = name[i];
        if (byte == '%' && i + 2 < name.size()) {
            const char* digits = &name[i + 1];
            i += std::from_chars(digits, digits + 2, byte, 16).ptr - digits;
        }
        text += static_cast<char>(byte);
    }
    return text;
}

std::string valueText(std::string_view text) {
    constexpr size_t kLongest = 120;
    std::string value = printable(text.size() > kLongest ? validUtf8(text.substr(0, kLongest / 2)) : text);
    if (text.size() > kLongest) value += "..." + hashText(XXH3_64bits(text.data(), text.size()));
    // Lists lose their spaces, and so need no quotes.
    if (value.starts_with('[') && value.ends_with(']'))
        for (size_t at = value.find(", "); at != std::string::npos; at = value.find(", ", at)) value.erase(at + 1, 1);
    for (size_t at = value.find('"'); at != std::string::npos; at = value.find('"', at)) value.replace(at, 1, "\\x22");
    return value.empty() || value.find(' ') != std::string::npos ? '"' + value + '"' : value;
}

std::string hashText(uint64_t hash) { return fmt::format("{:08x}", static_cast<uint32_t>(hash)); }

std::string boxText(const raster::PixelRect& box) {
    return fmt::format("{},{}+{}x{}", box.x, box.y, box.width, box.height);
}

std::string_view lastSegment(std::string_view path) { return path.substr(path.rfind('/') + 1); }

std::string_view stemOf(std::string_view path) {
    const std::string_view segment = lastSegment(path);
    return segment.substr(0, segment.find('['));
}

std::string childPath(std::string_view parent, std::string_view stem, uint32_t ordinal) {
    std::string path = parent == "/" ? "" : std::string(parent) + '/';
    path += stem;
    if (ordinal > 1) path += fmt::format("[{}]", ordinal);
    return path;
}

uint32_t ordinalOf(std::string_view path) {
    const std::string_view suffix = lastSegment(path).substr(stemOf(path).size());
    return suffix.empty() ? 1 : leadingNumber<uint32_t>(suffix.substr(1));
}

std::string withoutOrdinals(std::string_view path) {
    std::string plain;
    for (const std::string_view segment : split(path, '/'))
        plain += (plain.empty() ? "" : "/") + std::string(stemOf(segment));
    return plain;
}

std::string withStarsForNumbers(std::string_view path) {
    std::string pattern;
    for (const char letter : path) {
        const bool isDigit = letter >= '0' && letter <= '9';
        if (!isDigit || !pattern.ends_with('*')) pattern += isDigit ? '*' : letter;
    }
    return pattern;
}

std::vector<std::string_view> pathsUpFrom(std::string_view path) {
    std::vector<std::string_view> paths;
    for (size_t end = path.size(); end != 0 && end != std::string_view::npos; end = path.rfind('/', end - 1))
        paths.push_back(path.substr(0, end));
    return paths;
}

bool endsInSegments(std::string_view path, std::string_view tail) {
    return !tail.empty() && path.ends_with(tail) &&
           (path.size() == tail.size() || path[path.size() - tail.size() - 1] == '/');
}

std::string_view nameOf(Queue queue) { return kQueueNames.at(static_cast<size_t>(queue)); }

std::optional<Queue> queueNamed(std::string_view name) {
    const auto* found = std::ranges::find(kQueueNames, name);
    if (found == kQueueNames.end()) return std::nullopt;
    return static_cast<Queue>(found - kQueueNames.begin());
}

}  // namespace dailies::golden
