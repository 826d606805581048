#include <gmock/gmock.h>
#include <zstd.h>

#include "dailies/base/context.h"
#include "dailies/base/problems.h"
#include "dailies/formats/compression.h"
#include "dailies/formats/engine/sax_parser.h"
#include "dailies/formats/engine/zip_file.h"
#include "dailies/formats/plist.h"
#include "dailies/formats/shared/json.h"
#include "dailies/formats/shared/xml.h"
#include "dailies/formats/zip_archive.h"
#include "formats/failure.h"
#include "formats/files/mutation.h"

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
    EXPECT_THAT(failureOf([] { parsePlist("bplist00", "p"); }), HasSubstr("cut short"));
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

TEST(Plist, ReadsTheBinaryFormAsTheXmlOne) {
    // Written by Python's plistlib.
    const std::string file = decodeBase64(
        "YnBsaXN0MDDTAQIDBAkOXxAaYSBsb25nIGtleSBvZiBtYW55IGxldHRlcnNUbGlzdFRuYW1l0gUGBwhUYmxvYlR3aGVuRGZvb2IzQcIFSGaA"
        "AACkCgsMDRP/////////+REBLCM/4AAAAAAAAAlnAGMAYQBmAOkAINg93gAIDywxNjtARUpTWGFkbW4AAAAAAAABAQAAAAAAAAAPAAAAAAAA"
        "AAAAAAAAAAAAfQ==",
        {});
    EXPECT_EQ(
        parsePlist(file, "p"),
        parsePlist(
            "<dict><key>list</key><array><integer>-7</integer><integer>300</integer><real>0.5</real><true/></array>"
            "<key>name</key><string>caf\u00e9 \U0001F600</string><key>a long key of many letters</key><dict>"
            "<key>blob</key><data>Zm9vYg==</data><key>when</key><date>2020-02-29T12:30:05Z</date></dict></dict>",
            "p"));
    expectToSurviveDamage(file, [](const std::string& bytes) { parsePlist(bytes, "x"); });
}

TEST(Plist, RefusesBinaryValuesThatExpandWithoutEnd) {
    // Each of the arrays holds the next one twice, and the last is `last`.
    const auto chain = [](const std::string& last) {
        constexpr char kArrays = 40;
        std::string objects = "bplist00", offsets;
        for (char i = 0; i <= kArrays; ++i) {
            offsets += static_cast<char>(objects.size());
            objects += i < kArrays ? "\xA2" + std::string(2, static_cast<char>(i + 1)) : last;
        }
        std::string trailer(32, '\0');
        trailer[6] = trailer[7] = 1;
        trailer[15] = kArrays + 1;
        trailer[31] = static_cast<char>(objects.size());
        return objects + offsets + trailer;
    };
    EXPECT_THAT(failureOf([&] { parsePlist(chain("\x5F\x10\x64" + std::string(100, 'a')), "p"); }),
                HasSubstr("expand to more than"));
    EXPECT_THAT(failureOf([&] { parsePlist(chain("\xA1\1"), "p"); }), HasSubstr("holds itself"));
}

TEST(Sax, AnnouncesElementsAndTextInOrder) {
    struct Log : cocos2d::SAXDelegator {
        void startElement(void* /*context*/, const char* name, const char** attributes) override {
            text.append("<").append(name);
            while (*attributes != nullptr) text.append(" ").append(*attributes++);
            text += '>';
        }
        void endElement(void* /*context*/, const char* name) override { text.append("</").append(name) += '>'; }
        void textHandler(void* /*context*/, const char* piece, size_t length) override { text.append(piece, length); }

        std::string text;
    } log;
    const Context context;
    service<Problems>().setLogged(false);
    cocos2d::SAXParser parser;
    parser.setDelegator(&log);
    const std::string xml =
        "\xEF\xBB\xBF<?xml version='1.0'?><a k='1 &lt; 2'>x <b> </b><!-- no -->y<![CDATA[&]]>\r\n</a>";
    EXPECT_TRUE(parser.parse(xml.data(), xml.size()));
    EXPECT_FALSE(parser.parse("<a>\n<b></a>", 11));
    EXPECT_EQ(log.text, "<a k 1 < 2>x <b></b>y&</a>");
    EXPECT_EQ(service<Problems>().take().at(0).location.line, 2);
}

TEST(Zip, ListsAndExtractsFiles) {
    // Written by Python's zipfile: a/one.txt is deflated, a/b/two.txt is stored, and top is empty.
    std::string file = decodeBase64(
        "UEsDBBQAAAAIAAAAIQAigJwMCAAAADwAAAAJAAAAYS9vbmUudHh0y89LzScXAQBQSwMEFAAAAAAAAAAhAGaKyhEDAAAAAwAAAAsAAABhL2Iv"
        "dHdvLnR4dHR3b1BLAwQUAAAACAAAACEAAAAAAAIAAAAAAAAAAwAAAHRvcAMAUEsBAhQDFAAAAAgAAAAhACKAnAwIAAAAPAAAAAkAAAAAAAAA"
        "AAAAAIABAAAAAGEvb25lLnR4dFBLAQIUAxQAAAAAAAAAIQBmisoRAwAAAAMAAAALAAAAAAAAAAAAAACAAS8AAABhL2IvdHdvLnR4dFBLAQIU"
        "AxQAAAAIAAAAIQAAAAAAAgAAAAAAAAADAAAAAAAAAAAAAACAAVsAAAB0b3BQSwUGAAAAAAMAAwChAAAAfgAAAAIAaGk=",
        {});
    const Context context;
    const std::unique_ptr<cocos2d::ZipFile> zip(cocos2d::ZipFile::createWithBuffer(file.data(), file.size()));
    EXPECT_THAT(zip->listFiles("a"), testing::ElementsAre("b/", "one.txt"));
    EXPECT_EQ(zip->getFirstFilename(), "a/one.txt");
    std::string contents;
    cocos2d::ResizableBufferAdapter<std::string> buffer(&contents);
    EXPECT_TRUE(zip->getFileData("a/one.txt", &buffer));
    EXPECT_EQ(contents.substr(54), "oneone");
    EXPECT_TRUE(zip->getFileData("top", &buffer) && contents.empty());
    zip->setFilter("a/");
    EXPECT_FALSE(zip->fileExists("top"));

    const auto extractAll = [](const std::string& bytes) {
        const ZipArchive archive(bytes, "x");
        for (const ZipArchive::Entry& entry : archive.entries()) archive.extract(entry);
    };
    expectToSurviveDamage("a program that unpacks it" + file, extractAll);
    file[file.find("txttwo") + 3] = 'T';
    EXPECT_EQ(failureOf([&] { extractAll(file); }), "x/a/b/two.txt: is damaged: its checksum is wrong");
}

}  // namespace
}  // namespace dailies::tests
