// Turns the bytes of a file into UTF-8, and any text into something that is safe to print.
#include <fmt/core.h>
#include <utf8.h>

#include <algorithm>

#include "dailies/base/shared/text.h"

namespace dailies {
namespace {

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    std::u16string units(bytes.size() / 2, u'\0');
    for (size_t i = 0; i < units.size(); ++i)
        units[i] =
            static_cast<uint8_t>(bytes[2 * i + !bigEndian]) << 8 | static_cast<uint8_t>(bytes[2 * i + bigEndian]);
    try {
        return utf8::utf16to8(units);
    } catch (const utf8::exception&) {
        return std::string(bytes);  // It is not text after all, which its parser will report.
    }
}

void appendPrintable(std::string& out, std::string_view validText) {
    for (auto next = validText.begin(); next != validText.end();) {
        const auto first = next;
        const uint32_t code = utf8::unchecked::next(next);
        if (code == '\n')
            out += "\\n";
        else if (code == '\r')
            out += "\\r";
        else if (code == '\t')
            out += "\\t";
        else if (code < 0x20 || (code >= 0x7F && code < 0xA0))
            out += fmt::format("\\x{:02x}", code);
        else
            out.append(first, next);
    }
}

}  // namespace

std::string decodeText(std::string bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) bytes = fromUtf16(bytes, bytes[0] == '\xFE');
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
    // Only trailing NULs are padding. If other bytes follow a NUL, the file is not text and is left as it is.
    const size_t end = std::min(bytes.find('\0'), bytes.size());
    if (bytes.find_first_not_of('\0', end) == std::string::npos) bytes.resize(end);
    return bytes;
}

bool isUtf8(std::string_view text) { return utf8::is_valid(text); }

std::string validUtf8(std::string_view text) {
    std::string valid;
    while (true) {
        const size_t length = utf8::find_invalid(text.begin(), text.end()) - text.begin();
        valid += text.substr(0, length);
        if (length == text.size()) return valid;
        valid += "\xEF\xBF\xBD";
        text.remove_prefix(length + 1);
    }
}

std::string printable(std::string_view text) {
    std::string out;
    while (true) {
        const size_t length = utf8::find_invalid(text.begin(), text.end()) - text.begin();
        appendPrintable(out, text.substr(0, length));
        if (length == text.size()) return out;
        out += fmt::format("\\x{:02x}", static_cast<uint8_t>(text[length]));
        text.remove_prefix(length + 1);
    }
}

std::string quote(std::string_view text) {
    constexpr size_t kLongest = 200;
    return '"' + printable(text.substr(0, kLongest)) + (text.size() > kLongest ? "...\"" : "\"");
}

}  // namespace dailies
