#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <meshoptimizer.h>

#include "dailies/base/context.h"
#include "dailies/base/libraries.h"
#include "dailies/formats/compression.h"
#include "formats/model/gltf_file.h"

namespace dailies::tests {
namespace {

using formats::PbrMaterial;

/// Starts as one triangle in one node.
class Gltf : public GltfFile {
protected:
    Gltf() { primitive()["attributes"]["POSITION"] = addFloats("VEC3", 3, {0, 0, 0, 1, 0, 0, 0, 1, 0}); }

    formats::Model read() { return formats::readModel(folder.write("a.glb", binaryFile())); }
    formats::MeshPart readPart() { return read().meshes.at(0)->parts.at(0); }
    std::string error() {
        return failureOf([&] { read(); });
    }
    formats::Model readAt(float seconds) {
        formats::Model model = read();
        model.animate(model.animations.at(0), seconds);
        return model;
    }
    static std::vector<Float3> posed(const formats::Model& model) {
        return positionsOf(model.posedMesh(model.nodes[0], model.worldMatrices())->parts[0]);
    }
};

TEST_F(Gltf, NamesWhatItLeavesOutAndMissesNoImage) {
    json["extensionsUsed"] = {"KHR_materials_unlit", "KHR_materials_anisotropy"};
    EXPECT_THAT(read().leftOut, testing::ElementsAre(testing::HasSubstr("KHR_materials_anisotropy")));
    json["images"] = {{{"uri", "normals.png"}}};
    EXPECT_THAT([&] { read(); }, testing::ThrowsMessage<InputError>(testing::HasSubstr("normals.png")));
}

TEST_F(Gltf, ReadsBuffersWhereverTheyAre) {
    const std::vector<Float3> expected{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}};
    EXPECT_EQ(positionsOf(readPart()), expected);
    folder.write("Data/a b.bin", buffer);
    folder.write("c+d.bin", buffer);
    for (const std::string& uri :
         {"data:application/octet-stream;base64," + formats::encodeBase64(buffer), std::string("data/A%20b.bin"),
          std::string("c+d.bin"), std::string("C:\\Users\\me\\c+d.bin"), std::string("file:///home/me/c%2Bd.bin"),
          "data:;base64," + formats::encodeBase64(buffer)}) {
        json["buffers"][0]["uri"] = uri;
        EXPECT_EQ(positionsOf(partsOfModel(folder.write("a.gltf", "\xef\xbb\xbf" + json.dump())).at(0)), expected)
            << uri;
    }
}

TEST_F(Gltf, HashesEveryFileThatItNames) {
    json["buffers"] = {{{"uri", folder.write("a.bin", buffer)}}};
    json["images"] = {{{"uri", "unused.png"}}};
    const auto hashesWith = [&](const std::string& image) {
        const Context context;
        folder.write("unused.png", image);
        formats::readModel(folder.write("a.gltf", json.dump()));
        return librariesUsed();
    };
    const auto first = hashesWith("one"), second = hashesWith("two");
    EXPECT_EQ(first.at("a.bin"), second.at("a.bin"));
    EXPECT_NE(first.at("unused.png"), second.at("unused.png"));
    json["buffers"].push_back({{"uri", "gone.bin"}});
    EXPECT_THAT(failureOf([&] { hashesWith(""); }), HasSubstr("gone.bin"));
}

TEST_F(Gltf, DecodesDraco) {
    const std::vector<Float3> corners{{0, 0, 0}, {2, 0, 0}, {0, 3, 0}};
    draco::TriangleSoupMeshBuilder builder;
    builder.Start(1);
    const int id = builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
    builder.SetAttributeValuesForFace(id, draco::FaceIndex(0), &corners[0], &corners[1], &corners[2]);
    draco::EncoderBuffer encoded;
    ASSERT_TRUE(draco::Encoder().EncodeMeshToBuffer(*builder.Finalize(), &encoded).ok());

    json["accessors"][0].erase("bufferView");
    Json& compression = primitive()["extensions"]["KHR_draco_mesh_compression"];
    compression = {{"bufferView", addView({encoded.data(), encoded.size()})}, {"attributes", {{"POSITION", id}}}};
    EXPECT_THAT(positionsOf(readPart()), testing::UnorderedElementsAreArray(corners));
    compression["attributes"]["POSITION"] = 7;
    EXPECT_THAT(error(), HasSubstr("no attribute 7"));
    compression["bufferView"] = 0;
    EXPECT_THAT(error(), HasSubstr("Draco mesh cannot be decoded"));
}

TEST_F(Gltf, DecodesMeshopt) {
    const std::vector<Float3> corners{{0, 0, 0}, {2, 0, 0}, {0, 3, 0}};
    std::vector<unsigned char> encoded(meshopt_encodeVertexBufferBound(3, 12));
    encoded.resize(meshopt_encodeVertexBuffer(encoded.data(), encoded.size(), corners.data(), 3, 12));
    Json compression = json["bufferViews"][addView({encoded.begin(), encoded.end()})];
    compression.merge_patch({{"mode", "ATTRIBUTES"}, {"count", 3}, {"byteStride", 12}});
    Json& used = json["bufferViews"][0]["extensions"]["EXT_meshopt_compression"] = compression;
    EXPECT_EQ(positionsOf(readPart()), corners);
    used["filter"] = "QUATERNION";
    EXPECT_THAT(error(), HasSubstr("do not go together"));
    used["count"] = 2'000'000'000;
    EXPECT_THAT(error(), HasSubstr("limit"));
}

TEST_F(Gltf, AppliesSparseValues) {
    const size_t places = addView(packed<uint16_t>({2})), values = addView(packed<float>({0, 7, 0}));
    json["accessors"][0]["sparse"] = {{"count", 1},
                                      {"indices", {{"bufferView", places}, {"componentType", 5123}}},
                                      {"values", {{"bufferView", values}}}};
    EXPECT_THAT(positionsOf(readPart())[2], near({0, 7, 0}));
}

TEST_F(Gltf, EncodesLinearColoursForDisplay) {
    const size_t colors = addAccessor("VEC4", 5121, 3, std::string(12, '\x37'));
    json["accessors"][colors]["normalized"] = true;
    primitive()["attributes"]["COLOR_0"] = colors;
    EXPECT_EQ(readPart().geometry->vertices[0].color, (raster::Rgba8{128, 128, 128, 0x37}));
}

TEST_F(Gltf, ReadsMaterialsAndSamplers) {
    const size_t image = addView(formats::encodePng(raster::Bitmap(4, 2)));
    json["images"] = {{{"bufferView", image}, {"mimeType", "image/png"}}};
    json.merge_patch(
        Json::parse(R"({"textures": [{"source": 0, "sampler": 0}], "samplers": [{"magFilter": 9728, "wrapS": 33648}],
        "materials": [{"name": "leaf", "alphaMode": "MASK", "alphaCutoff": 0.25, "doubleSided": true, "extensions": {"KHR_materials_unlit": {}},
        "pbrMetallicRoughness": {"baseColorTexture": {"index": 0, "extensions": {"KHR_texture_transform": {"offset": [0.5, 0], "scale": [2, 3]}}}}}]})"));
    primitive()["material"] = 0;
    const formats::ModelMaterial material = read().materials.at("leaf");
    EXPECT_TRUE(material.doubleSided && material.unlit);
    EXPECT_EQ(material.alphaMode, formats::ModelMaterial::AlphaMode::Mask);
    EXPECT_EQ(material.pbr->factors[PbrMaterial::kAlphaCutoff][0], 0.25F);
    const PbrMaterial::Map& map = material.pbr->maps[PbrMaterial::kBaseColorMap];
    EXPECT_EQ(map.image->width(), 4);
    EXPECT_EQ(map.sampler.magnify, raster::Filter::Nearest);
    EXPECT_EQ(map.sampler.wrapU, raster::Wrap::Mirror);
    EXPECT_THAT(map.scale, ElementsAre(2, 3));

    json["images"] = {{{"uri", "gone.png"}}};
    EXPECT_THAT(error(), HasSubstr("gone.png"));
}

TEST_F(Gltf, KeepsTheHierarchyWithItsCamerasAndLights) {
    json.merge_patch(Json::parse(R"({"scenes": [{"nodes": [1]}],
        "nodes": [{"mesh": 0, "matrix": [0, 2, 0, 0, 3, 0, 0, 0, 0, 0, 1, 0, 4, 5, 6, 1]},
                  {"children": [0], "camera": 0, "extensions": {"KHR_lights_punctual": {"light": 0}}}, {"name": "in no scene"}],
        "cameras": [{"type": "perspective", "perspective": {"yfov": 0.5, "znear": 1}}],
        "extensions": {"KHR_lights_punctual": {"lights": [{"type": "spot", "range": 8, "spot": {"outerConeAngle": 0.5}}]}}})"));
    const formats::Model model = read();
    ASSERT_EQ(model.nodes.size(), 2);
    EXPECT_EQ(model.nodes[1].parent, 0);
    EXPECT_THAT(model.nodes[1].pose.matrix(),
                testing::Pointwise(testing::FloatNear(1e-5F), json["nodes"][0]["matrix"].get<raster::Matrix>()));
    EXPECT_EQ(model.cameras.at(model.nodes[0].camera.value()).farPlane, std::nullopt);
    EXPECT_EQ(model.lights.at(model.nodes[0].light.value()).range, 8);
}

TEST_F(Gltf, SamplesEachKindOfInterpolation) {
    const auto xAt = [&](float seconds) { return readAt(seconds).nodes[0].pose.translation[0]; };
    const size_t values = addFloats("VEC3", 2, {0, 0, 0, 8, 0, 0});
    animate("translation", "LINEAR", values);
    EXPECT_THAT((std::array{xAt(0), xAt(1.5F), xAt(9)}), ElementsAre(0, 2, 8));
    animate("translation", "STEP", values);
    EXPECT_THAT((std::array{xAt(2.9F), xAt(3)}), ElementsAre(0, 8));
    animate("translation", "CUBICSPLINE", addFloats("VEC3", 6, {0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0, 0}));
    EXPECT_FLOAT_EQ(xAt(2), 5);
}

TEST_F(Gltf, TurnsAtConstantSpeed) {
    animate("rotation", "LINEAR", addFloats("VEC4", 2, {0, 0, 0, 1, 0, 0, 1, 0}));
    EXPECT_NEAR(readAt(1.5F).nodes[0].pose.rotation[2], 0.382683F, 1e-5F);  // The sine of 22.5 degrees.
}

TEST_F(Gltf, PlacesASkinnedMeshByItsJointsAlone) {
    primitive()["attributes"]["JOINTS_0"] = addAccessor("VEC4", 5121, 3, std::string(12, '\0'));
    primitive()["attributes"]["WEIGHTS_0"] = addFloats("VEC4", 3, {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0});
    const size_t inverseBind = addFloats("MAT4", 1, {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -2, 0, 0, 1});
    json["skins"] = {{{"joints", {1}}, {"inverseBindMatrices", inverseBind}}};
    json.merge_patch(Json::parse(
        R"({"scenes": [{"nodes": [0, 1]}], "nodes": [{"mesh": 0, "skin": 0, "translation": [99, 0, 0]}, {"translation": [5, 0, 0]}]})"));
    EXPECT_THAT(posed(read())[0], near({3, 0, 0}));
    animate("translation", "LINEAR", addFloats("VEC3", 2, {0, 0, 0, 0, 8, 0}));
    json["animations"][0]["channels"][0]["target"]["node"] = 1;
    EXPECT_THAT(posed(readAt(2))[0], near({-2, 4, 0}));
}

TEST_F(Gltf, TakesMoreThanFourJointsForAVertex) {
    for (const std::string set : {"0", "1"}) {
        primitive()["attributes"]["JOINTS_" + set] = addAccessor("VEC4", 5121, 3, std::string(12, set == "1" ? 1 : 0));
        primitive()["attributes"]["WEIGHTS_" + set] = addFloats("VEC4", 3, {0.5, 0, 0, 0, 0.5, 0, 0, 0, 0.5, 0, 0, 0});
    }
    patch(R"({"skins": [{"joints": [1, 2]}], "scenes": [{"nodes": [0, 1, 2]}],
              "nodes": [{"mesh": 0, "skin": 0}, {"translation": [4, 0, 0]}, {"translation": [0, 6, 0]}]})");
    EXPECT_THAT(posed(read())[0], near({2, 3, 0}));
}

TEST_F(Gltf, AppliesMorphWeights) {
    const size_t target = addFloats("VEC3", 3, {0, 0, 4, 0, 0, 0, 0, 0, 0});
    primitive()["targets"] = {{{"POSITION", target}},
                              {{"POSITION", addFloats("VEC3", 3, {8, 0, 0, 0, 0, 0, 0, 0, 0})}}};
    json["meshes"][0]["weights"] = {0.5};
    EXPECT_THAT(posed(read())[0], near({0, 0, 2}));
    animate("weights", "LINEAR", addFloats("SCALAR", 4, {1, 0, 0, 1}));
    EXPECT_THAT(posed(readAt(1.5F))[0], near({2, 0, 3}));
}

TEST_F(Gltf, NamesAPointerThatItCannotFollow) {
    const size_t values = addFloats("SCALAR", 2, {0, 1});
    animatePointer("/nodes/0/extras/mood", values);
    EXPECT_THAT(read().leftOut, ElementsAre(HasSubstr("/nodes/0/extras/mood")));
    animatePointer("/cameras/0/perspective/yfov", values);
    EXPECT_THAT(error(), HasSubstr("leads nowhere"));
}

TEST_F(Gltf, NamesWhatIsWrong) {
    const Json intact = json;
    const auto errorWith = [&](const char* pointer, const Json& value) {
        json = intact;
        json[Json::json_pointer(pointer)] = value;
        return error();
    };
    EXPECT_THAT(errorWith("/extensionsRequired/0", "KHR_texture_basisu"), HasSubstr("KHR_texture_basisu"));
    EXPECT_THAT(errorWith("/asset/version", "1.0"), HasSubstr("1.0"));
    EXPECT_THAT(errorWith("/nodes/0/children/0", 0), HasSubstr("its own ancestor"));
    EXPECT_THAT(errorWith("/nodes/0/mesh", 3), HasSubstr("mesh 3"));
    EXPECT_THAT(errorWith("/accessors/0/count", 4), HasSubstr("do not fit"));
    EXPECT_THAT(errorWith("/accessors/0/byteOffset", INT32_MAX), HasSubstr("do not fit"));
    EXPECT_THAT(errorWith("/accessors/0/byteOffset", UINT64_MAX), HasSubstr("should be a whole number"));
    EXPECT_THAT(errorWith("/bufferViews/0/byteOffset", 4), HasSubstr("buffer view 0"));
    EXPECT_THAT(
        failureOf([&] { formats::readModel(folder.write("a.gltf", "{\"extras\": " + std::string(100'000, '['))); }),
        HasSubstr("nest deeper"));
}

TEST_F(Gltf, NamesAValueOfTheWrongKindAndItsPlace) {
    const Json intact = json;
    const auto errorWith = [&](const char* patch) {
        json = intact;
        json.merge_patch(Json::parse(patch));
        return error();
    };
    EXPECT_THAT(errorWith(R"({"materials": [{"pbrMetallicRoughness": {"baseColorFactor": [1, "red", 0, 1]}}]})"),
                testing::ContainsRegex(R"(a.glb:1:[0-9]+: materials.0..pbrMetallicRoughness.baseColorFactor.1. )"
                                       R"(should be a number, but is "red")"));
    EXPECT_THAT(errorWith(R"({"nodes": [{"scale": [2, 2]}]})"), HasSubstr("should be 3 numbers, but is a list of 2"));
    EXPECT_THAT(errorWith(R"({"nodes": [{"scale": [2, 2, 1e99]}]})"), HasSubstr("scale[2] should be a number"));
    EXPECT_THAT(errorWith(R"({"nodes": [{"mesh": "0"}]})"), HasSubstr("nodes[0].mesh should be a whole number"));
    EXPECT_THAT(errorWith(R"({"materials": [{"doubleSided": 1}]})"), HasSubstr("true or false"));
    EXPECT_THAT(errorWith(R"({"materials": [{"alphaMode": "blend"}]})"), HasSubstr("BLEND"));
    EXPECT_THAT(errorWith(R"({"meshes": [{"primitives": [{}]}]})"), HasSubstr(R"(primitives[0] has no "attributes")"));
}

TEST_F(Gltf, TakesWholeNumbersWithAPoint) {
    json["nodes"][0]["mesh"] = 0.0;
    json["accessors"][0]["count"] = 3.0;
    EXPECT_EQ(readPart().primitiveCount, 1);
}

TEST_F(Gltf, DecodesOnlyTheImagesThatItShows) {
    json["buffers"] = {{{"uri", folder.write("a.bin", buffer)}}};
    json["images"] = {{{"uri", "data:image/ktx2;base64,AAAA"}}};
    EXPECT_EQ(partsOfModel(folder.write("a.gltf", json.dump())).size(), 1);
}

TEST_F(Gltf, RefusesNodesAndPrimitivesThatMultiply) {
    const Json one = primitive();
    for (int i = 1; i <= 1000; ++i) {
        json["meshes"][0]["primitives"].push_back(one);
        json["nodes"].push_back({{"mesh", 0}});
        json["scenes"][0]["nodes"].push_back(i);
    }
    EXPECT_THAT(error(), HasSubstr("limit of 1000000 primitives"));
}

TEST_F(Gltf, RefusesAccessorsThatExpandWithoutEnd) {
    json["accessors"][0] = {{"type", "VEC3"}, {"componentType", 5126}, {"count", 16'000'000}};
    for (const char* name : {"NORMAL", "COLOR_0"}) primitive()["attributes"][name] = 0;
    EXPECT_THAT(error(), HasSubstr("counted at each use"));
}

TEST_F(Gltf, IsSafeWhenDamaged) {
    primitive()["indices"] = addAccessor("SCALAR", 5123, 3, packed<uint16_t>({0, 1, 2}));
    expectSafeWhenDamaged(binaryFile(), "a.glb", partsOfModel);
}

}  // namespace
}  // namespace dailies::tests
