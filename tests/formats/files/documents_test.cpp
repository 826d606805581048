#include <gmock/gmock.h>
#include <zstd.h>

#include "dailies/formats/compression.h"
#include "dailies/formats/internal/json.h"
#include "dailies/formats/internal/xml.h"
#include "dailies/formats/plist.h"
#include "formats/failure.h"

namespace dailies::tests {
namespace {

using namespace formats;
using cocos2d::Value;
using testing::HasSubstr;
using testing::StartsWith;

TEST(Xml, NamesTheLineOfEveryFault) {
    const XmlDocument document("\xEF\xBB\xBF<map a='x &amp; y'>\r\n<layer/>\r\n<layer width='wide'/></map>", "m.tmx");
    const auto layers = document.root("map").children("layer");
    EXPECT_EQ(layers[0].get("width", 7), 7);
    EXPECT_EQ(failureOf([&] { layers[0].get<int>("width"); }), "m.tmx:2: <layer> has no \"width\" attribute");
    EXPECT_EQ(failureOf([&] { layers[1].get("width", 7); }),
              "m.tmx:3: <layer> has width=\"wide\", which should be a whole number");
    EXPECT_THAT(failureOf([] { XmlDocument("<a>\n<b>\n</a>", "m.tmx"); }), StartsWith("m.tmx:3: malformed XML"));
}

TEST(Xml, ReadsTheCodePageThatItDeclares) {
    const auto textOf = [](const std::string& encoding, const std::string& bytes) {
        return XmlDocument("<?xml version='1.0' encoding='" + encoding + "'?>\n<a>" + bytes + "</a>", "x")
            .root()
            .text();
    };
    EXPECT_EQ(textOf("ISO-8859-1", "\xE9"), "é");
    EXPECT_EQ(textOf("windows-1252", "\x80"), "€");
    EXPECT_EQ(textOf("GB2312", "\xD6\xD0"), "中");
    EXPECT_EQ(textOf("ISO-8859-1", "é"), "é");
    EXPECT_THAT(failureOf([&] { textOf("klingon", "\xE9"); }), HasSubstr("\"klingon\" is unknown"));
    EXPECT_EQ(failureOf([&] { textOf("US-ASCII", "\xE9"); }), "x:2:4: this is not US-ASCII, which the file declares");
}

TEST(Xml, RefusesEndlessNesting) {
    std::string text;
    for (const char* tag : {"<a>", "</a>"})
        for (int i = 0; i < 100'000; ++i) text += tag;
    EXPECT_THAT(failureOf([&] { XmlDocument(text, "x"); }), HasSubstr("limit"));
}

TEST(Json, LocatesAnyValue) {
    const JsonDocument document("\xEF\xBB\xBF{\"z\": \"]\\\"\",\r\n \"\\u0061\": [1, {\"b\": []},\n  true]}", "s.json");
    EXPECT_EQ(document.locate(document.root()).toString(), "s.json:1:1");
    EXPECT_EQ(document.locate(document.root()["a"]).toString(), "s.json:2:2");
    EXPECT_EQ(document.locate(document.root()["a"][1]["b"]).toString(), "s.json:2:17");
    EXPECT_EQ(document.locate(document.root()["a"][2]).toString(), "s.json:3:3");
}

TEST(Json, RefusesFaultsWithTheirPlace) {
    const auto failure = [](const std::string& text) { return failureOf([&] { JsonDocument(text, "s"); }); };
    EXPECT_THAT(failure("{\"a\": 1,\n}"), StartsWith("s:2:1: malformed JSON"));
    EXPECT_EQ(failure("{\"a\": {\"a\": \"a\"},\n \"a\": 2}"), "s:2:2: the key \"a\" appears twice");
    EXPECT_THAT(failure(std::string(100'000, '[')), HasSubstr("limit"));
    for (const char* text : {"", "\"\\", "[1e999]", "]]", "{\"a"}) EXPECT_THAT(failure(text), StartsWith("s:")) << text;
}

TEST(Json, NamesTheHabitsOfOtherLanguages) {
    const auto failure = [](const std::string& text) { return failureOf([&] { JsonDocument(text, "s"); }); };
    EXPECT_THAT(failure("{// A note.\n}"), HasSubstr("JSON has no comments"));
    EXPECT_THAT(failure("[1, ]"), HasSubstr("remove the comma"));
    EXPECT_THAT(failure("{'a': 1}"), HasSubstr("straight double quotes"));
    EXPECT_THAT(failure("{\u201ca\u201d: 1}"), HasSubstr("straight double quotes"));
    EXPECT_THAT(failure(R"(["art\coin.png"])"), HasSubstr("write a backslash as"));
    EXPECT_THAT(failure("[1,\n 1e999]"), StartsWith("s:2:2: malformed JSON"));
}

TEST(Plist, ReadsWhatItWrites) {
    const Value value(cocos2d::ValueMap{{"a<", Value(cocos2d::ValueVector{Value(-7), Value(0.1), Value(true)})},
                                        {"space", Value(" ")}});
    EXPECT_EQ(parsePlist(writePlist(value), "p"), value);
    EXPECT_EQ(locateInPlist(writePlist(value), "p", {"a<", "2", "none"}).line, 8);
}

TEST(Plist, NamesWhatItCannotRead) {
    EXPECT_THAT(failureOf([] { parsePlist("bplist00", "p"); }), HasSubstr("binary"));
    EXPECT_THAT(failureOf([] { parsePlist("<plist><array>\n<real>x</real></array></plist>", "p"); }),
                StartsWith("p:2: <real>"));
    EXPECT_THAT(failureOf([] { parsePlist("<real>0,5</real>", "p"); }), HasSubstr(R"("0,5", which is not a number)"));
    EXPECT_EQ(parsePlist("<real>0.5f</real>", "p"), Value(0.5));
    EXPECT_THAT(failureOf([] { parsePlist("<dict><key>a</key><key>b</key><true/></dict>", "p"); }),
                HasSubstr(R"("a" has no value)"));
    EXPECT_THAT(failureOf([] { parsePlist("<dict><key>a</key><true/><false/></dict>", "p"); }), HasSubstr("no <key>"));
}

TEST(Compression, ExpandsOnlyUpToTheLimit) {
    const std::string plain(1'000'000, 'a');
    std::string zstd(1000, '\0');
    zstd.resize(ZSTD_compress(zstd.data(), zstd.size(), plain.data(), plain.size(), 1));
    EXPECT_TRUE(inflate(deflate(plain), {}, plain.size()) == plain);
    EXPECT_TRUE(decompressZstd(zstd, {}) == plain);
    EXPECT_THAT(failureOf([&] { inflate(deflate(plain), {}, plain.size() - 1); }),
                HasSubstr("more than 999,999 bytes"));
    EXPECT_THAT(failureOf([&] { decompressZstd(zstd, {}, 100); }), HasSubstr("more than 100 bytes"));
}

TEST(Compression, Base64) {
    EXPECT_EQ(encodeBase64("foob"), "Zm9vYg==");
    EXPECT_EQ(decodeBase64("\n Zm9v\r\nYg", {}), "foob");
    EXPECT_THAT(failureOf([] { decodeBase64("Zm*", {"f", 3}); }), StartsWith("f:3: \"*\""));
}

}  // namespace
}  // namespace dailies::tests
