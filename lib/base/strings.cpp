#include "dailies/base/strings.h"

#include <utf8.h>

#include <algorithm>
#include <cstdio>
#include <span>

namespace cocos2d::StringUtils {
namespace {

struct CodeRange {
    char32_t first, last;
};

bool isInRanges(char32_t character, std::span<const CodeRange> ranges) {
    return std::ranges::any_of(ranges, [&](CodeRange r) { return character >= r.first && character <= r.last; });
}

template <class Conversion>
bool converts(Conversion conversion) {
    try {
        conversion();
        return true;
    } catch (const utf8::exception&) {
        return false;
    }
}

template <class Character>
void trimEnd(std::vector<Character>& text) {
    while (!text.empty() && isUnicodeSpace(text.back())) text.pop_back();
}

}  // namespace

std::string format(const char* format, ...) {
    va_list arguments;
    va_start(arguments, format);
    std::string text = dailies::formatArguments(format, arguments);
    va_end(arguments);
    return text;
}

bool UTF8ToUTF16(const std::string& from, std::u16string& to) {
    return converts([&] { to = utf8::utf8to16(from); });
}

bool UTF8ToUTF32(const std::string& from, std::u32string& to) {
    return converts([&] { to = utf8::utf8to32(from); });
}

bool UTF16ToUTF8(const std::u16string& from, std::string& to) {
    return converts([&] { to = utf8::utf16to8(from); });
}

bool UTF32ToUTF8(const std::u32string& from, std::string& to) {
    return converts([&] { to = utf8::utf32to8(from); });
}

bool UTF16ToUTF32(const std::u16string& from, std::u32string& to) {
    std::string between;
    return UTF16ToUTF8(from, between) && UTF8ToUTF32(between, to);
}

bool UTF32ToUTF16(const std::u32string& from, std::u16string& to) {
    std::string between;
    return UTF32ToUTF8(from, between) && UTF8ToUTF16(between, to);
}

long getCharacterCountInUTF8String(const std::string& text) {
    return utf8::is_valid(text) ? utf8::distance(text.begin(), text.end()) : 0;
}

bool isUnicodeSpace(char32_t character) {
    static constexpr CodeRange kWhiteSpace[] = {{0x09, 0x0D},     {0x20, 0x20},     {0x85, 0x85},     {0xA0, 0xA0},
                                                {0x1680, 0x1680}, {0x2000, 0x200A}, {0x2028, 0x2029}, {0x202F, 0x202F},
                                                {0x205F, 0x205F}, {0x3000, 0x3000}};
    return isInRanges(character, kWhiteSpace);
}

bool isUnicodeNonBreaking(char32_t character) {
    return std::u32string_view(U"\u00A0\u2007\u202F\u2060").find(character) != std::u32string_view::npos;
}

bool isCJKUnicode(char32_t character) {
    static constexpr CodeRange kBlocks[] = {
        {0x2E80, 0x2FDF},    // Radicals
        {0x2FF0, 0x31BF},    // Punctuation, kana and bopomofo
        {0x31C0, 0x4DFF},    // Strokes, enclosed forms and extension A
        {0x4E00, 0x9FBF},    // Unified ideographs
        {0xAC00, 0xD7AF},    // Hangul
        {0xF900, 0xFAFF},    // Compatibility ideographs
        {0xFE30, 0xFE4F},    // Compatibility forms
        {0x1F004, 0x1F682},  // Emoji
    };
    return isInRanges(character, kBlocks);
}

void trimUTF16Vector(std::vector<char16_t>& text) { trimEnd(text); }

void trimUTF32Vector(std::vector<char32_t>& text) { trimEnd(text); }

std::vector<char16_t> getChar16VectorFromUTF16String(const std::u16string& text) { return {text.begin(), text.end()}; }

unsigned int getIndexOfLastNotChar16(const std::vector<char16_t>& text, char16_t character) {
    return static_cast<unsigned int>(std::u16string_view(text.data(), text.size()).find_last_not_of(character));
}

void StringUTF8::replace(const std::string& text) {
    _characters.clear();
    if (!utf8::is_valid(text)) return;
    for (auto next = text.begin(); next != text.end();) {
        const auto first = next;
        utf8::next(next, text.end());
        _characters.push_back({{first, next}});
    }
}

std::string StringUTF8::getAsCharSequence(std::size_t position, std::size_t length) const {
    std::string text;
    for (size_t i = position; i < _characters.size() && i - position < length; ++i) text += _characters[i]._char;
    return text;
}

bool StringUTF8::deleteChar(std::size_t position) {
    if (position >= length()) return false;
    _characters.erase(_characters.begin() + position);
    return true;
}

bool StringUTF8::insert(std::size_t position, const StringUTF8& text) {
    if (position > length()) return false;
    _characters.insert(_characters.begin() + position, text._characters.begin(), text._characters.end());
    return true;
}

}  // namespace cocos2d::StringUtils

std::string dailies::formatArguments(const char* format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    std::string text(std::max(std::vsnprintf(nullptr, 0, format, again), 0), '\0');
    va_end(again);
    std::vsnprintf(text.data(), text.size() + 1, format, arguments);
    return text;
}
