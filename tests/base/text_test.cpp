#include "dailies/base/shared/text.h"

#include <gmock/gmock.h>

#include "dailies/base/strings.h"

namespace dailies::tests {
namespace {

using testing::ElementsAre;
using namespace std::string_literals;

TEST(Text, Splits) {
    EXPECT_THAT(split("a,,b,", ','), ElementsAre("a", "", "b", ""));
    EXPECT_THAT(words("  a \tb\n"), ElementsAre("a", "b"));
    EXPECT_THAT(lines("a\r\n\nb\rc\n"), ElementsAre("a", "", "b", "c"));
    EXPECT_EQ(trim(" \t "), "");
}

TEST(Text, ParsesOnlyWholeFiniteNumbers) {
    EXPECT_EQ(parseNumber<float>(" +1.5e2 "), 150);
    for (const char* text : {"", "1,5", "nan", "inf", "1e99"}) EXPECT_FALSE(parseNumber<float>(text)) << text;
    for (const char* text : {"1.5", "-1", "4294967296"}) EXPECT_FALSE(parseNumber<unsigned>(text)) << text;
}

TEST(Text, DecodesByteOrderMarks) {
    for (const std::string& bytes : {"\xEF\xBB\xBFé"s, "\xFF\xFE\xE9\0"s, "\xFE\xFF\0\xE9"s})
        EXPECT_EQ(decodeText(bytes), "é");
}

TEST(Text, DropsPaddingButNoOtherNuls) {
    EXPECT_EQ(decodeText("a\0\0"s), "a");
    EXPECT_EQ(decodeText("a\0b\0"s), "a\0b\0"s);
}

TEST(Text, CountsEveryKindOfLineEnd) { EXPECT_EQ(locate("f", "a\rb\r\nc\nde", 8).toString(), "f:4:2"); }

TEST(Text, KeepsControlCharactersOffTheTerminal) {
    EXPECT_EQ(printable("é\x1B[2J\n\xFF\xC2\x9B"), "é\\x1b[2J\\n\\xff\\x9b");
}

TEST(Text, CountsColumnsInCharacters) { EXPECT_EQ(locate("f", "a\néb", 4).toString(), "f:2:2"); }

TEST(Text, SuggestsOnlyNearWords) {
    const char* known[] = {"position", "rotation", "anchorPoint"};
    EXPECT_EQ(didYouMean("psoition", known), "; did you mean \"position\"?");
    EXPECT_EQ(didYouMean("anchor", known), "; did you mean \"anchorPoint\"?");
    EXPECT_EQ(didYouMean("speed", known), "");
}

TEST(StringUtils, ConvertsOnlyValidText) {
    std::u16string wide;
    EXPECT_TRUE(cocos2d::StringUtils::UTF8ToUTF16("a😀", wide));
    EXPECT_FALSE(cocos2d::StringUtils::UTF8ToUTF16("a\xE2\x82", wide));
    EXPECT_EQ(wide, u"a😀");
    EXPECT_EQ(cocos2d::StringUtils::format("%5000d", 1).size(), 5000u);
}

}  // namespace
}  // namespace dailies::tests
