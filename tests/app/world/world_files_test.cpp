#include "app/world/world_files.h"

#include "dailies/formats/compression.h"
#include "dailies/formats/image/png.h"

namespace dailies::tests {
namespace {

/// An unlit red triangle around the origin, which moves 100 to the right in one second.
std::string movingTriangle() {
    const float numbers[]{-1, -1, 0, 1, -1, 0, 0, 1, 0, /* times */ 0, 1, /* moves */ 0, 0, 0, 100, 0, 0};
    const std::string data = formats::encodeBase64({reinterpret_cast<const char*>(numbers), sizeof numbers});
    return R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0, 1]}],
            "nodes": [{"mesh": 0}, {"camera": 0, "translation": [0, 0, 5]}],
            "cameras": [{"type": "perspective", "perspective": {"yfov": 0.8, "znear": 0.1}}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
            "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [1, 0, 0, 1]},
                           "extensions": {"KHR_materials_unlit": {}}}],
            "animations": [{"samplers": [{"input": 1, "output": 2}],
                            "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}]}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                          {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 2, "type": "SCALAR"},
                          {"bufferView": 0, "byteOffset": 44, "componentType": 5126, "count": 2, "type": "VEC3"}],
            "bufferViews": [{"buffer": 0, "byteLength": 68}],
            "buffers": [{"byteLength": 68, "uri": "data:application/octet-stream;base64,)" +
           data + "\"}]}";
}

}  // namespace

TEST_F(WorldFilesTest, DotScenesAreGroupedUnlessAskedOtherwise) {
    const std::string scene = dotScene(pane("Red", 100) + pane("Blue", -100, 60));
    EXPECT_EQ(middle("a.scene", scene), kBlue);
    EXPECT_EQ(notices, "");
    options.transparency = app::SceneOptions::Transparency::Sorted;
    EXPECT_EQ(middle("a.scene", scene), kRed);
}

TEST_F(WorldFilesTest, TheNodesElementMovesTheWholeScene) {
    folder.write("moved.scene", R"(<scene><nodes><position z="-500"/>)" + pane("Red") + "</nodes></scene>");
    EXPECT_EQ(middle("a.scene.json", R"({"children": [{"type": "World", "file": "moved.scene",
        "nodes": [{"type": "Camera"}]}]})"),
              kRed);
}

TEST_F(WorldFilesTest, TheLighthouseExampleLoadsWithoutNotices) {
    const Context context;
    const auto playback = app::Playback::open("examples/lighthouse/lighthouse.scene.json", options);
    playback->advanceTo(1);
    EXPECT_THAT(playback->takeNotices(), testing::IsEmpty());
    EXPECT_GT(playback->lastFrame()->passes.at(1).worldPlaces.size(), 10U);
}

TEST_F(WorldFilesTest, SaysWhatIsReplacedOrLeftOut) {
    middle("a.scene", dotScene(pane("Unheard") + R"(<node><light castShadows="true"/><particleSystem/></node>)"));
    EXPECT_THAT(notices, HasSubstr(R"(a.scene:1: no script defines the material "Unheard")"));
    EXPECT_THAT(notices, HasSubstr("shadows are left out"));
    EXPECT_THAT(notices, HasSubstr("particle systems"));
}

TEST_F(WorldFilesTest, AnErrorInAnAssetNamesTheSceneToo) {
    const std::string error = errorOf("a.scene", dotScene(pane("Broken")));
    EXPECT_THAT(error, HasSubstr("a.scene"));
    EXPECT_THAT(error, HasSubstr(R"(Glass.MATERIAL:15: material "Broken")"));
    EXPECT_THAT(errorOf("a.scene", dotScene(R"(<node><entity meshFile="gone.mesh"/></node>)")), HasSubstr("gone.mesh"));
}

TEST_F(WorldFilesTest, TheUserChoosesCameraAndBackground) {
    const std::string scene = dotScene(pane("Red") + R"(<node><position z="-500"/><camera name="away"/></node>)");
    options.camera = "away";
    options.background = kBlue;
    EXPECT_EQ(middle("a.scene", scene), kBlue);
    options.camera = "nobody";
    EXPECT_THAT(errorOf("a.scene", scene), HasSubstr(R"("front", "away")"));
}

TEST_F(WorldFilesTest, AModelOfAnySizeIsFramedAndLit) {
    for (const double unit : {1e-3, 1.0, 1e5}) {
        const raster::Bitmap picture =
            draw("a.obj",
                 fmt::format("v {0} {0} 0\nv {1} {0} 0\nv {1} {1} 0\nv {0} {1} 0\nf 1 2 3 4\n", 7 * unit, 8 * unit));
        EXPECT_GT(picture.at(20, 15).r, 140) << unit;
        EXPECT_NE(picture.at(20, 6), kGrey) << unit;
        for (int x = 0; x < 40; ++x) EXPECT_EQ(picture.at(x, 0), kGrey) << unit;
    }
    options.size.reset();
    EXPECT_EQ(draw("point.obj", "v 0 0 0\nf 1 1 1\n").width(), 1024);
}

TEST_F(WorldFilesTest, GltfNodesMoveWithTheFrame) {
    EXPECT_EQ(middle("a.gltf", movingTriangle()), kRed);
    EXPECT_EQ(middle("a.gltf", movingTriangle(), 30), kGrey);
}

TEST_F(WorldFilesTest, ASceneFileHoldsAWorldUnderItsOtherNodes) {
    const std::string scene = R"({"clearColor": "#808080", "children": [
        {"type": "World", "nodes": [
            {"type": "Camera", "name": "front", "position": [0, 0, 500], "lookAt": [0, 0, 0]},
            {"type": "Camera", "name": "away", "position": [0, 0, -500]},
            {"type": "Entity", "mesh": "Prefab_Plane", "material": "Red", "position": [0, 0, 100]},
            {"type": "Entity", "mesh": "Prefab_Plane", "material": "Blue", "renderQueueGroup": 60}]},
        {"type": "LayerColor", "color": "#0000ff", "opacity": 255, "contentSize": [18, 30]}]})";
    const raster::Bitmap picture = draw("a.scene.json", scene);
    EXPECT_EQ(picture.at(20, 15), kRed);
    EXPECT_EQ(picture.at(17, 15), kBlue);
    EXPECT_EQ(picture.at(39, 0), kGrey);
    options.transparency = app::SceneOptions::Transparency::Grouped;
    EXPECT_EQ(middle("a.scene.json", scene), kBlue);
    options.camera = "away";
    EXPECT_EQ(middle("a.scene.json", scene), kGrey);
}

TEST_F(WorldFilesTest, ASceneFileTakesModelsAndPlainColours) {
    folder.write("parts/triangle.gltf", movingTriangle());
    EXPECT_EQ(middle("a.scene.json", R"({"children": [{"type": "World", "file": "parts/triangle.gltf"}]})"), kRed);
    EXPECT_EQ(middle("a.scene.json", R"({"children": [{"type": "World", "ambientLight": "#ffffff", "nodes": [
        {"type": "Model", "file": "parts/triangle.gltf", "colour": "#0000ff"}]}]})"),
              kBlue);
}

TEST_F(WorldFilesTest, TwoSceneFilesMayGiveOneNameToDifferentTextures) {
    for (const auto& [name, colour] : {std::pair<std::string, Rgba8>("red", kRed), {"blue", kBlue}}) {
        folder.write(name + "/skin.png", formats::encodePng(raster::Bitmap(1, 1, colour)));
        folder.write(name + "/part.scene.json", R"({"children": [{"type": "World", "ambientLight": "#ffffff",
            "nodes": [{"type": "Entity", "mesh": "Prefab_Cube", "texture": "skin.png"}]}]})");
    }
    EXPECT_EQ(middle("a.scene.json", R"({"children": [{"type": "Node", "include": "red/part.scene.json"},
                                                      {"type": "Node", "include": "blue/part.scene.json"}]})"),
              kBlue);
}

TEST_F(WorldFilesTest, RefusesPlanesThatAreTooFineTogether) {
    const std::string plane =
        R"(<node><plane width="1" height="1" xSegments="1500" ySegments="1500"><normal z="1"/></plane></node>)";
    EXPECT_THAT(errorOf("a.scene", dotScene(plane + "\n" + plane)), HasSubstr("a.scene:2: the planes have more"));
}

TEST_F(WorldFilesTest, ASceneFileNamesItsMistakes) {
    const auto withNode = [&](const std::string& node) {
        return errorOf("a.scene.json", R"({"children": [{"type": "World", "nodes": [)" + node + "]}]}");
    };
    EXPECT_THAT(withNode(R"({"type": "Light", "postion": [0, 0, 0]})"), HasSubstr(R"(did you mean "position")"));
    EXPECT_THAT(withNode(R"({"type": "Sprite"})"), HasSubstr("Entity"));
    EXPECT_THAT(withNode(R"({"type": "Entity", "mesh": "gone.mesh"})"), HasSubstr("gone.mesh"));
    EXPECT_THAT(withNode(R"({"type": "Camera", "fovY": 200})"), HasSubstr("below 180"));
}

}  // namespace dailies::tests
