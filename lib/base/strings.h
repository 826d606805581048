// Formatting, and conversions between the encodings of Unicode.
#pragma once

#include <cstdarg>
#include <sstream>
#include <string>
#include <vector>

#include "dailies/base/macros.h"

namespace cocos2d::StringUtils {

template <class T>
std::string toString(T value) {
    std::ostringstream stream;
    stream << value;
    return stream.str();
}

std::string format(const char* format, ...) CC_FORMAT_PRINTF(1, 2);

/// Each returns false, and leaves `to` alone, if `from` is not valid.
bool UTF8ToUTF16(const std::string& from, std::u16string& to);
bool UTF8ToUTF32(const std::string& from, std::u32string& to);
bool UTF16ToUTF8(const std::u16string& from, std::string& to);
bool UTF16ToUTF32(const std::u16string& from, std::u32string& to);
bool UTF32ToUTF8(const std::u32string& from, std::string& to);
bool UTF32ToUTF16(const std::u32string& from, std::u16string& to);

/// 0 if the text is not valid UTF-8.
long getCharacterCountInUTF8String(const std::string& text);

bool isUnicodeSpace(char32_t character);
bool isUnicodeNonBreaking(char32_t character);
bool isCJKUnicode(char32_t character);

/// Removes spaces from the end.
void trimUTF16Vector(std::vector<char16_t>& text);
void trimUTF32Vector(std::vector<char32_t>& text);
std::vector<char16_t> getChar16VectorFromUTF16String(const std::u16string& text);
unsigned int getIndexOfLastNotChar16(const std::vector<char16_t>& text, char16_t character);

/// UTF-8 text that is indexed by character.
class StringUTF8 {
public:
    struct CharUTF8 {
        std::string _char;
        bool isAnsi() const { return _char.size() == 1; }
    };
    using CharUTF8Store = std::vector<CharUTF8>;

    StringUTF8() = default;
    StringUTF8(const std::string& text) { replace(text); }

    std::size_t length() const { return _characters.size(); }
    void replace(const std::string& text);
    std::string getAsCharSequence(std::size_t position = 0, std::size_t length = std::string::npos) const;
    bool deleteChar(std::size_t position);
    bool insert(std::size_t position, const StringUTF8& text);
    CharUTF8Store& getString() { return _characters; }
    const CharUTF8Store& getString() const { return _characters; }

private:
    CharUTF8Store _characters;
};

}  // namespace cocos2d::StringUtils

namespace dailies {

/// What `vprintf` would print.
std::string formatArguments(const char* format, va_list arguments);

}  // namespace dailies
