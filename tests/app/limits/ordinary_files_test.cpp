// Each text format gives the same picture however an editor or another system saved it.
#include <gmock/gmock.h>

#include <functional>
#include <map>

#include "dailies/formats/image/png.h"
#include "dailies/golden/trace/capture.h"
#include "support/temp_folder.h"

namespace dailies::tests {
namespace {

/// All in ASCII. The scene uses each of the others, and each that names an image names "art/dot.png".
const std::map<std::string, std::string> kProject{
    {"a.scene.json", R"({"size": [96, 64], "spriteFrames": ["a.plist"], "children": [
        {"type": "World", "file": "a.scene"},
        {"type": "Sprite", "texture": "art/dot.png", "position": [4, 4]},
        {"type": "Sprite", "spriteFrame": "dot", "position": [14, 4]},
        {"type": "Label", "font": "a.fnt", "text": "A", "position": [24, 4]},
        {"type": "TMXTiledMap", "file": "a.tmx", "position": [30, 0]},
        {"type": "Sprite3D", "file": "a.obj", "position": [40, 0]}]})"},
    {"a.plist", R"(<plist><dict>
        <key>frames</key><dict><key>dot</key><dict><key>frame</key><string>{{0,0},{8,8}}</string>
        <key>offset</key><string>{0,0}</string><key>sourceSize</key><string>{8,8}</string></dict></dict>
        <key>metadata</key><dict><key>format</key><integer>2</integer>
        <key>textureFileName</key><string>art/dot.png</string></dict></dict></plist>)"},
    {"a.fnt",
     "common lineHeight=8\npage id=0 file=\"art/dot.png\"\n"
     "char id=65 x=0 y=0 width=8 height=8 xoffset=0 yoffset=0 xadvance=8\n"},
    {"a.tmx", R"(<map orientation="orthogonal" width="1" height="2" tilewidth="8" tileheight="8">
        <tileset firstgid="1" name="a" tilewidth="8" tileheight="8"><image source="art/dot.png"/></tileset>
        <layer name="a" width="1" height="2"><data encoding="csv">1,
        1</data></layer></map>)"},
    {"a.obj", "mtllib a.mtl\nv 0 0 0\nv 9 0 0\nv 0 9 0\nvt 0 0\nusemtl dot\nf 1/1 2/1 3/1\n"},
    {"a.mtl", "newmtl dot\nmap_Kd art/dot.png\n"},
    {"a.scene", "<scene><nodes>\n<node><entity meshFile=\"Prefab_Cube\" material=\"Dot\"/></node></nodes></scene>"},
    {"a.material", "// A dot.\nmaterial Dot { technique { pass { texture_unit {\ntexture art/dot.png\n} } } }\n"},
};

using Saving = std::function<std::string(const std::string& name, const std::string& text)>;

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
        text.replace(at, from.size(), to);
    return text;
}

std::string pictureWhenSaved(const Saving& save) {
    const TempFolder folder;
    const std::string place = "\u043c\u043e\u044f \u56f3/";
    folder.write(place + "art/dot.png", formats::encodePng(raster::Bitmap(8, 8, {255, 0, 0, 255})));
    for (const auto& [name, text] : kProject) folder.write(place + name, save(name, text));
    return formats::encodePng(golden::pictureOf(golden::Capture(folder / (place + "a.scene.json"), {}).at(1)));
}

TEST(OrdinaryFiles, GiveThePictureOfCleanOnes) {
    const std::map<std::string, Saving> savings{
        {"byte order mark", [](auto&, auto& text) { return "\xEF\xBB\xBF" + text; }},
        {"CRLF", [](auto&, auto& text) { return replaced(text, "\n", "\r\n"); }},
        {"CR", [](auto&, auto& text) { return replaced(text, "\n", "\r"); }},
        {"letter case", [](auto&, auto& text) { return replaced(text, "art/dot.png", "Art/DOT.PNG"); }},
        {"backslashes",
         [](auto& name, auto& text) {
             return replaced(text, "art/", name.ends_with("json") ? R"(art\\)" : R"(art\)");
         }},
        {"UTF-16",
         [](auto&, auto& text) {
             std::string wide = "\xFF\xFE";
             for (const char letter : text) wide += {letter, '\0'};
             return wide;
         }},
    };
    const std::string clean = pictureWhenSaved([](auto&, auto& text) { return text; });
    for (const auto& [way, save] : savings) EXPECT_TRUE(pictureWhenSaved(save) == clean) << way;
}

TEST(OrdinaryFiles, AreFoundFromAFolderThatIsALink) {
    const TempFolder folder;
    const std::string dot = formats::encodePng(raster::Bitmap(8, 8, {255, 0, 0, 255}));
    folder.write("real/up.png", dot);
    folder.write("real/deep/a.scene.json", R"({"children": [{"type": "Sprite", "texture": "../up.png"},
                                              {"type": "Sprite", "texture": ")" +
                                               folder.write("far.png", dot) + "\"}]}");
    std::filesystem::create_directory_symlink("real/deep", folder / "link");
    EXPECT_EQ(golden::Capture(folder / "link/a.scene.json", {}).at(1).trace.passes.at(0).draws.size(), 2);
}

}  // namespace
}  // namespace dailies::tests
