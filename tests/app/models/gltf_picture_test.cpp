// What glTF's materials, lights, cameras and animations come to in pixels.
#include "dailies/app/playback.h"
#include "dailies/base/context.h"
#include "dailies/golden/explain/explain.h"
#include "dailies/golden/trace/tracer.h"
#include "formats/model/gltf_file.h"

namespace dailies::tests {
namespace {

using raster::Bitmap;
using raster::Rgba8;

constexpr Rgba8 kBackground{128, 128, 128, 255}, kRed{255, 0, 0, 255}, kBlue{0, 0, 255, 255};

/// Undoes sRGB and the toe of PBR Neutral, for a grey that is below its knee.
double lightOf(Rgba8 grey) { return formats::decodeSrgb(static_cast<float>(grey.g) / 255) + 0.04; }

/// A square of side 2 in the plane z = 0, which fills the middle half of an orthographic view from the front.
class GltfPicture : public GltfFile {
protected:
    GltfPicture() {
        options.size = {33, 33};
        primitive() = {{"material", 0},
                       {"mode", 6},
                       {"attributes",
                        {{"POSITION", addFloats("VEC3", 4, {-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0})},
                         {"TEXCOORD_0", addFloats("VEC2", 4, {0, 1, 1, 1, 1, 0, 0, 0})}}}};
        patch(R"({"scenes": [{"nodes": [0, 1]}], "nodes": [{"mesh": 0}, {"camera": 0, "translation": [0, 0, 5]}],
            "cameras": [{"type": "orthographic", "orthographic": {"xmag": 2, "ymag": 2, "znear": 1, "zfar": 9}}],
            "materials": [{}]})");
    }

    Json& material() { return json["materials"][0]; }
    void setMaterial(const char* text) { material() = Json::parse(text); }
    void setUnlit(Json& to, const Json& color) {
        to = {{"pbrMetallicRoughness", {{"baseColorFactor", color}}},
              {"extensions", {{"KHR_materials_unlit", Json::object()}}}};
    }
    void setMatte() {
        setMaterial(R"({"pbrMetallicRoughness": {"baseColorFactor": [0.5, 0.5, 0.5, 1], "metallicFactor": 0},
                        "extensions": {"KHR_materials_specular": {"specularFactor": 0}}})");
    }
    Json map(Rgba8 color) { return {{"index", addTexture(Bitmap(1, 1, color))}}; }

    void addNode(const Json& node) {
        json["scenes"][0]["nodes"].push_back(json["nodes"].size());
        json["nodes"].push_back(node);
    }
    void setLight(const char* light, const char* node = "{}") {
        json["extensions"]["KHR_lights_punctual"]["lights"][0] = Json::parse(light);
        if (json["nodes"].size() == 2) addNode({});
        (json["nodes"][2] = Json::parse(node))["extensions"]["KHR_lights_punctual"]["light"] = 0;
    }
    /// Puts an unlit red square behind the first, to its left.
    void addRedWall() {
        json["meshes"].push_back(json["meshes"][0]);
        json["meshes"][1]["primitives"][0]["material"] = 1;
        setUnlit(json["materials"][1], {0.5, 0, 0, 1});
        addNode({{"mesh", 1}, {"translation", {-1, 0, -1}}});
    }

    Bitmap drawFile(const std::string& path, int frame = 1) const {
        const Context context;
        const auto playback = app::Playback::open(path, options);
        playback->advanceTo(frame);
        return playback->picture();
    }
    Bitmap draw(int frame = 1) { return drawFile(folder.write("a.glb", binaryFile()), frame); }
    Rgba8 middle(int frame = 1) { return draw(frame).at(16, 16); }
    /// With the environment switched off.
    Rgba8 middleInTheDark(const std::string& further = "") {
        folder.write("a.glb", binaryFile());
        return drawFile(folder.write("a.scene.json", R"({"size": [33, 33], "children": [{"type": "World", )" + further +
                                                         R"("file": "a.glb", "ambientLight": "#000000"}]})"))
            .at(16, 16);
    }

    app::SceneOptions options;
};

TEST_F(GltfPicture, AnUnlitMapKeepsEveryLevel) {
    Bitmap ramp(256, 1);
    for (int x = 0; x < 256; ++x) ramp.at(x, 0) = {static_cast<uint8_t>(x), 0, static_cast<uint8_t>(255 - x), 255};
    setUnlit(material(), {1, 1, 1, 1});
    material()["pbrMetallicRoughness"]["baseColorTexture"]["index"] = addTexture(ramp);
    options.size = {512, 512};
    options.samples = 1;
    const Bitmap picture = draw();
    for (int x = 0; x < 256; ++x) EXPECT_EQ(picture.at(128 + x, 256), ramp.at(x, 0)) << x;
}

TEST_F(GltfPicture, MixesTheTexelsOfASmallMapAsLight) {
    Bitmap halves(2, 1, {0, 0, 0, 255});
    halves.at(1, 0) = {255, 255, 255, 255};
    setUnlit(material(), {1, 1, 1, 1});
    material()["pbrMetallicRoughness"]["baseColorTexture"]["index"] = addTexture(halves);
    EXPECT_NEAR(middle().g, 188, 2);
}

TEST_F(GltfPicture, LightsHaveTheirUnits) {
    setMatte();
    const double oneLux = 0.5 / 3.14159;
    setLight(R"({"type": "directional", "intensity": 3})");
    EXPECT_NEAR(lightOf(middleInTheDark()), 3 * oneLux, 0.01);
    setLight(R"({"type": "point", "intensity": 8})", R"({"translation": [0, 0, 2]})");
    EXPECT_NEAR(lightOf(middleInTheDark()), 2 * oneLux, 0.01);
    setLight(R"({"type": "point", "intensity": 8, "range": 2.5})", R"({"translation": [0, 0, 2]})");
    EXPECT_NEAR(lightOf(middleInTheDark()), 2 * (1 - 0.8 * 0.8 * 0.8 * 0.8) * oneLux, 0.01);
    const char* spot = R"({"type": "spot", "intensity": 8, "spot": {"innerConeAngle": 0.1, "outerConeAngle": 0.2}})";
    setLight(spot, R"({"translation": [0, 0, 2]})");
    EXPECT_NEAR(lightOf(middleInTheDark()), 2 * oneLux, 0.01);
    setLight(spot, R"({"translation": [0.6, 0, 2]})");
    EXPECT_EQ(middleInTheDark().g, 0);
}

TEST_F(GltfPicture, AHighlightHasTheBrightnessThatTheSpecificationGives) {
    // Head on, the specular BRDF is F0 / (4 pi roughness^4).
    setMaterial(R"({"pbrMetallicRoughness": {"baseColorFactor": [0.4, 0.4, 0.4, 1], "roughnessFactor": 0.5}})");
    setLight(R"({"type": "directional"})");
    EXPECT_NEAR(lightOf(middleInTheDark()), 0.4 / (4 * 3.14159 * 0.0625), 0.01);
    setMaterial(
        R"({"pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 1], "metallicFactor": 0, "roughnessFactor": 0.5},
                    "extensions": {"KHR_materials_ior": {"ior": 3}}})");
    EXPECT_NEAR(lightOf(middleInTheDark()), 0.25 / (4 * 3.14159 * 0.0625), 0.01);
}

TEST_F(GltfPicture, ToneMapsWhatGlows) {
    setMaterial(R"({"emissiveFactor": [0.25, 0.25, 0.25],
                    "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 2}}})");
    EXPECT_NEAR(lightOf(middleInTheDark()), 0.5, 0.005);
    material()["extensions"]["KHR_materials_emissive_strength"]["emissiveStrength"] = 16;
    material()["emissiveTexture"] = map(kRed);
    EXPECT_EQ(middleInTheDark(), (Rgba8{253, 150, 150, 255}));  // A peak of 4 becomes 0.983, and 31% paler.
}

TEST_F(GltfPicture, ANormalMapTurnsTheSurfaceAlikeWithAndWithoutTangents) {
    setMatte();
    setLight(R"({"type": "point", "intensity": 6})", R"({"translation": [1, 1, 1]})");
    const int flat = middleInTheDark().g;
    material()["normalTexture"] = map({202, 202, 202, 255});
    const int towards = middleInTheDark().g;
    EXPECT_GT(towards, flat + 30);
    primitive()["attributes"]["NORMAL"] = addFloats("VEC3", 4, {0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1});
    EXPECT_NEAR(middleInTheDark().g, towards, 1);
    primitive()["attributes"]["TANGENT"] = addFloats("VEC4", 4, {1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1});
    EXPECT_NEAR(middleInTheDark().g, towards, 1);

    // The same from the other side of a mirror.
    json["nodes"][0]["scale"] = {-1, 1, 1};
    json["nodes"][2]["translation"] = {-1, 1, 1};
    material()["doubleSided"] = true;
    EXPECT_NEAR(middleInTheDark().g, towards, 1);
    primitive()["attributes"].erase("TANGENT");
    EXPECT_NEAR(middleInTheDark().g, towards, 1);
}

TEST_F(GltfPicture, EveryMapAndFactorChangesThePicture) {
    addRedWall();
    setLight(R"({"type": "point", "intensity": 3})", R"({"translation": [0, 0.5, 1]})");
    setMaterial(
        R"({"pbrMetallicRoughness": {"baseColorFactor": [0.5, 0.5, 0.5, 1], "metallicFactor": 0.2, "roughnessFactor": 0.4},
        "emissiveFactor": [0.1, 0.1, 0.1], "extensions": {
        "KHR_materials_sheen": {"sheenColorFactor": [0, 0, 0.8], "sheenRoughnessFactor": 0.8},
        "KHR_materials_clearcoat": {"clearcoatFactor": 1, "clearcoatRoughnessFactor": 0.4},
        "KHR_materials_transmission": {"transmissionFactor": 0.5},
        "KHR_materials_volume": {"thicknessFactor": 1, "attenuationColor": [0.2, 0.2, 0.2], "attenuationDistance": 1}}})");
    const Json plain = material(), dark = map({60, 60, 200, 60});
    const Bitmap before = draw();
    for (const char* place :
         {"/pbrMetallicRoughness/baseColorTexture", "/pbrMetallicRoughness/metallicRoughnessTexture", "/normalTexture",
          "/occlusionTexture", "/emissiveTexture", "/extensions/KHR_materials_specular/specularTexture",
          "/extensions/KHR_materials_specular/specularColorTexture",
          "/extensions/KHR_materials_sheen/sheenColorTexture", "/extensions/KHR_materials_sheen/sheenRoughnessTexture",
          "/extensions/KHR_materials_clearcoat/clearcoatTexture",
          "/extensions/KHR_materials_clearcoat/clearcoatRoughnessTexture",
          "/extensions/KHR_materials_clearcoat/clearcoatNormalTexture",
          "/extensions/KHR_materials_transmission/transmissionTexture",
          "/extensions/KHR_materials_volume/thicknessTexture",
          "/extensions/KHR_materials_pbrSpecularGlossiness/diffuseTexture"}) {
        (material() = plain)[Json::json_pointer(place)] = dark;
        EXPECT_NE(draw(), before) << place;
    }
    const Json values = plain.flatten();
    for (const auto& item : values.items()) {
        if (item.key() == "/pbrMetallicRoughness/baseColorFactor/3") continue;
        (material() = plain)[Json::json_pointer(item.key())] = item.value().get<double>() / 2 + 0.25;
        EXPECT_EQ(draw() == before, item.value() == 0.5) << item.key();
    }
}

TEST_F(GltfPicture, GlassShowsWhatIsBehindItAndAbsorbsWithDepth) {
    addRedWall();
    setMaterial(R"({"pbrMetallicRoughness": {"metallicFactor": 0, "roughnessFactor": 0}, "extensions": {
        "KHR_materials_transmission": {"transmissionFactor": 1}, "KHR_materials_specular": {"specularFactor": 0}}})");
    Bitmap picture = draw();
    EXPECT_EQ(picture.at(12, 16), picture.at(4, 16));
    EXPECT_EQ(picture.at(20, 16), kBackground);
    material()["extensions"]["KHR_materials_volume"] = {
        {"thicknessFactor", 2}, {"attenuationDistance", 1}, {"attenuationColor", {0.7, 0.7, 0.7}}};
    picture = draw();
    EXPECT_NEAR(lightOf(picture.at(20, 16)), 0.49 * lightOf(kBackground), 0.005);
}

TEST_F(GltfPicture, MasksAndBlends) {
    setUnlit(material(), {0, 0, 1, 0.5});
    EXPECT_EQ(middle(), kBlue);
    material()["alphaMode"] = "MASK";
    EXPECT_EQ(middle(), kBlue);
    material()["alphaCutoff"] = 0.51;
    EXPECT_EQ(middle(), kBackground);
    material()["alphaMode"] = "BLEND";
    EXPECT_NEAR(middle().r, 64, 1);
}

TEST_F(GltfPicture, FadesInAWorldsFog) {
    setUnlit(material(), {0, 0, 0, 1});
    EXPECT_NEAR(middleInTheDark(R"("fog": {"mode": "linear", "colour": "#ffffff", "start": 0, "end": 20}, )").g, 64, 1);
}

TEST_F(GltfPicture, ChoosesAVariant) {
    setUnlit(material(), {1, 0, 0, 1});
    setUnlit(json["materials"][1], {0, 0, 1, 1});
    patch(R"({"extensions": {"KHR_materials_variants": {"variants": [{"name": "day"}, {"name": "night"}]}}})");
    primitive()["extensions"]["KHR_materials_variants"]["mappings"] = {{{"material", 1}, {"variants", {1}}}};
    EXPECT_EQ(middle(), kRed);
    options.variant = "night";
    EXPECT_EQ(middle(), kBlue);
    options.variant = "dusk";
    EXPECT_THAT(failureOf([&] { draw(); }), HasSubstr(R"(no variant "dusk"; it has "day", "night")"));
}

TEST_F(GltfPicture, PlaysOneClip) {
    setUnlit(material(), {1, 0, 0, 1});
    animatePointer("/materials/0/pbrMetallicRoughness/baseColorFactor", addFloats("VEC4", 2, {0, 0, 1, 1, 0, 1, 0, 1}));
    const Json recolouring = json["animations"][0];
    animatePointer("/nodes/0/extensions/KHR_node_visibility/visible", addAccessor("SCALAR", 5121, 2, {0, 1}), "STEP");
    json["animations"][0]["name"] = "appear";
    json["animations"] = {recolouring, json["animations"][0]};
    EXPECT_EQ(middle(), kBlue);
    EXPECT_EQ(middle(181), (Rgba8{0, 255, 0, 255}));
    for (const char* name : {"appear", "1"}) {
        options.animation = name;
        EXPECT_EQ(middle(), kBackground);
        EXPECT_EQ(middle(181), kRed);
    }
    options.animation = "none";
    EXPECT_EQ(middle(), kRed);
    options.animation = "all";
    EXPECT_THAT(failureOf([&] { draw(); }), HasSubstr(R"(no animation "all"; it has 0, "appear")"));
}

TEST_F(GltfPicture, DrawsInstancesAndHidesWholeBranches) {
    setUnlit(material(), {1, 0, 0, 1});
    json["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"]["TRANSLATION"] =
        addFloats("VEC3", 2, {-2, 0, 0, 2, 0, 0});
    const Bitmap picture = draw();
    EXPECT_THAT((std::array{picture.at(2, 16), picture.at(16, 16), picture.at(30, 16)}),
                ElementsAre(kRed, kBackground, kRed));
    json["scenes"][0]["nodes"] = {1};
    addNode(Json::parse(R"({"children": [0], "extensions": {"KHR_node_visibility": {"visible": false}}})"));
    EXPECT_EQ(draw().at(2, 16), kBackground);
}

TEST_F(GltfPicture, ACameraKeepsItsAspectBetweenBars) {
    setUnlit(material(), {1, 0, 0, 1});
    json["cameras"][0]["orthographic"].merge_patch({{"xmag", 1}, {"ymag", 0.5}});
    const Bitmap picture = draw();
    EXPECT_THAT((std::array{picture.at(0, 16), picture.at(32, 16), picture.at(16, 6), picture.at(16, 26)}),
                ElementsAre(kRed, kRed, kBackground, kBackground));
}

TEST_F(GltfPicture, AGoldenFromTheFirstRendererFailsWithThatAsItsCause) {
    const Context context;
    const golden::Tracer tracer;
    const auto playback = app::Playback::open(folder.write("a.glb", binaryFile()), options);
    playback->advanceTo(1);
    const golden::Snapshot snapshot = tracer.snapshot();
    golden::Trace old = snapshot.trace;
    old.uses.clear();
    old.passes.at(0).draws.at(0).programs.clear();
    const auto findings = golden::explain(old, snapshot, std::vector<uint8_t>(size_t{33} * 33, 1));
    ASSERT_EQ(findings.size(), 1);
    EXPECT_THAT(findings[0].text, HasSubstr("renderer of models is not the one that made the golden: version 1 -> 3"));
}

}  // namespace
}  // namespace dailies::tests
