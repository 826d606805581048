// STL, PLY, COLLADA and FBX. Each sample holds the same triangle, one metre wide and two high.
#include "dailies/base/context.h"
#include "dailies/base/libraries.h"
#include "dailies/math/mat4.h"
#include "model_files.h"

namespace dailies::tests {
namespace {

class ImportedModel : public testing::Test {
protected:
    ImportedModel() { folder.write("cells.tga", sample("cells.tga")); }

    static std::string sample(const std::string& name) { return readFile("tests/fuzz/seeds/" + name); }

    static std::string replaced(std::string text, std::string_view from, std::string_view to) {
        for (size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
            text.replace(at, from.size(), to);
        return text;
    }

    static std::string binaryStl() {
        return "solid" + std::string(75, ' ') + packed<uint32_t>({1}) +
               packed<float>({0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 2, 0}) + packed<uint16_t>({0});
    }

    /// Its first number is all but zero, and begins with the byte of a line end.
    static std::string binaryPly() {
        return "ply\nformat binary_little_endian 1.0\nelement vertex 3\nproperty float x\nproperty float y\nproperty "
               "float z\n"
               "element camera 1\nproperty short zoom\nelement face 1\nproperty list uchar int "
               "vertex_indices\nend_header\n" +
               packed<uint32_t>({'\n'}) + packed<float>({0, 0, 1, 0, 0, 0, 2, 0}) + packed<int16_t>({7}) + '\3' +
               packed<int32_t>({0, 1, 2});
    }

    formats::Model read(const std::string& name, const std::string& bytes) const {
        return formats::readModel(folder.write(name, bytes));
    }

    std::string refusal(const std::string& name, const std::string& bytes) const {
        return failureOf([&] { read(name, bytes); });
    }

    void expectTheSail(const std::string& name, const std::string& bytes) const {
        SCOPED_TRACE(bytes);
        const formats::Model model = read(name, bytes);
        std::vector<Float3> corners = positionsOf(model.meshes.at(0)->parts.at(0));
        for (std::optional node = model.nodes.size() - 1; node; node = model.nodes[*node].parent) {
            for (Float3& corner : corners) {
                cocos2d::Vec3 point(corner.data());
                cocos2d::Mat4(model.nodes[*node].pose.matrix().data()).transformPoint(&point);
                corner = {point.x, point.y, point.z};
            }
        }
        EXPECT_THAT(corners, ElementsAre(near({0, 0, 0}), near({1, 0, 0}), near({0, 2, 0})));
        EXPECT_THAT(model.leftOut, testing::IsEmpty());
    }

    Context context;
    TempFolder folder;
};

TEST_F(ImportedModel, StandsUprightInMetresHoweverItWasSaved) {
    for (const std::string name : {"sail.stl", "sail.ply", "sail.dae", "sail.fbx"}) {
        expectTheSail(name, sample(name));
        expectTheSail(name, "\xef\xbb\xbf" + replaced(sample(name), "\n", "\r\n"));
    }
    expectTheSail("loud.STL",
                  "SOLID\nFACET NORMAL 0 0 1\nOUTER LOOP\nVERTEX 0 0 0\nVERTEX 1E0 0 0\nVERTEX 0 2 "
                  "0\nENDLOOP\nENDFACET\nENDSOLID");
    expectTheSail("padded.stl", binaryStl() + "\n\n");
    expectTheSail("binary.ply", binaryPly());
    expectTheSail("loose.ply", replaced(sample("sail.ply"), " 3\n1 0 0", "\n \n3 1 0 0"));
}

TEST_F(ImportedModel, KeepsTheColoursOfVerticesAndOfClouds) {
    const formats::Model cloud = read("cloud.ply", replaced(sample("sail.ply"), "face 1", "face 0"));
    const formats::MeshPart& part = cloud.meshes.at(0)->parts.at(0);
    EXPECT_EQ(part.topology, raster::Topology::Points);
    EXPECT_EQ(part.primitiveCount, 3U);
    EXPECT_TRUE(part.geometry->vertices.at(0).color == (raster::Rgba8{200, 100, 3, 255}));
}

TEST_F(ImportedModel, HasItsMaterialsAndAnimations) {
    using formats::PbrMaterial;
    const formats::Model model = read("sail.dae", sample("sail.dae"));
    const PbrMaterial& canvas = model.materials.at("canvas").pbr.value();
    EXPECT_NE(canvas.maps[PbrMaterial::kBaseColorMap].image, nullptr);
    EXPECT_NEAR(canvas.factors[PbrMaterial::kEmissive][0], 0.214F, 1e-3F);
    EXPECT_THAT(model.meshes.at(0)->parts.at(0).geometry->vertices.at(2).uv, ElementsAre(0, 0));
    EXPECT_THAT(librariesUsed(), testing::IsSupersetOf({testing::Key("Assimp"), testing::Key("cells.tga")}));

    ASSERT_EQ(model.animations.size(), 1U);
    formats::Pose pose;
    for (const formats::AnimationChannel& channel : model.animations[0].channels) channel.apply(1, pose);
    EXPECT_THAT(pose.translation, near({0, 0, 25}));
}

TEST_F(ImportedModel, NamesWhatIsMissingOrLeftOut) {
    EXPECT_THAT(refusal("a.dae", replaced(sample("sail.dae"), "cells.tga", "gone%20away.png")),
                HasSubstr("a.dae: the file \"gone away.png\" is missing"));
    EXPECT_THAT(read("b.dae", replaced(sample("sail.dae"), "diffuse>", "reflective>")).leftOut,
                ElementsAre(HasSubstr("map of the material \"canvas\" is left out")));
}

TEST_F(ImportedModel, IsRefusedIfCutShortOrOversized) {
    for (const auto& [name, bytes] : {std::pair("a.stl", binaryStl()), std::pair("b.ply", binaryPly()),
                                      std::pair("c.stl", sample("sail.stl")), std::pair("d.ply", sample("sail.ply")),
                                      std::pair("e.dae", sample("sail.dae")), std::pair("f.fbx", sample("sail.fbx"))})
        for (const size_t size : {size_t{0}, bytes.size() / 2, bytes.size() - 8})
            EXPECT_THAT(refusal(name, bytes.substr(0, size)), HasSubstr(name)) << size;
    EXPECT_THAT(refusal("huge.ply", replaced(sample("sail.ply"), "vertex 3", "vertex 4000000000")), HasSubstr("limit"));
    EXPECT_THAT(refusal("stray.ply", replaced(sample("sail.ply"), "3 0 1 2", "3 0 1 9")), HasSubstr("an index is 9"));
}

TEST_F(ImportedModel, OutlivesAssimp) {
    // Assimp follows a node that holds itself until its stack runs out.
    EXPECT_THAT(refusal("ring.dae", replaced(sample("sail.dae"), "</node>", "<instance_node url=\"#sail\"/></node>")),
                HasSubstr("ring.dae: "));
    EXPECT_THAT(refusal("vast.dae", replaced(sample("sail.dae"), "count=\"9\"", "count=\"2000000000\"")),
                HasSubstr("vast.dae: "));
}

}  // namespace
}  // namespace dailies::tests
