#include "app/world/world_files.h"
#include "dailies/formats/image/png.h"
#include "formats/files/texture_files.h"

namespace dailies::tests {
namespace {

/// A ZIP file that stores its entries as they are.
std::string zipOf(const std::vector<std::pair<std::string, std::string>>& files) {
    std::string bodies, directory;
    for (const auto& [name, bytes] : files) {
        uint32_t crc = ~0U;
        for (const uint8_t byte : bytes) {
            crc ^= byte;
            for (int bit = 0; bit < 8; ++bit) crc = crc >> 1 ^ (crc & 1) * 0xEDB88320;
        }
        const auto size = static_cast<uint32_t>(bytes.size());
        const std::string fields = littleEndianFields<uint16_t>({10, 0, 0, 0, 0}) +
                                   littleEndianFields({~crc, size, size, static_cast<uint32_t>(name.size())});
        directory.append("PK\1\2").append(2, '\0').append(fields).append(10, '\0');
        directory.append(littleEndianFields({static_cast<uint32_t>(bodies.size())})).append(name);
        bodies.append("PK\3\4").append(fields).append(name).append(bytes);
    }
    const auto count = static_cast<uint16_t>(files.size());
    return bodies + directory + "PK\5\6" + littleEndianFields<uint16_t>({0, 0, count, count}) +
           littleEndianFields({static_cast<uint32_t>(directory.size()), static_cast<uint32_t>(bodies.size())}) +
           std::string(2, '\0');
}

std::string onePixelPng(Rgba8 colour) { return formats::encodePng(raster::Bitmap(1, 1, colour)); }

std::string unlitMaterial(const std::string& unit) {
    return "material M { technique { pass {\nlighting off\ntexture_unit {\n" + unit + "\n} } } }";
}

}  // namespace

class OgreMediaTest : public WorldFilesTest {
protected:
    Rgba8 textured(const std::string& unit) {
        folder.write("media/m.material", unlitMaterial(unit));
        return middle("a.scene", dotScene(pane("M")));
    }

    /// A red triangle around the origin, whose one bone slides 600 to the right in the first of two seconds.
    void writeFlag() {
        folder.write("media/flag.mesh.xml", R"(<mesh><submeshes><submesh material="Red" usesharedvertices="false">
            <faces><face v1="0" v2="1" v3="2"/></faces>
            <geometry><vertexbuffer positions="true">
              <vertex><position x="-90" y="-90"/></vertex><vertex><position x="90" y="-90"/></vertex>
              <vertex><position y="90"/></vertex>
            </vertexbuffer></geometry>
            <boneassignments><vertexboneassignment vertexindex="0" boneindex="0"/></boneassignments>
            </submesh></submeshes><skeletonlink name="flag.skeleton"/></mesh>)");
        folder.write("media/flag.skeleton.xml", R"(<skeleton><bones><bone id="0" name="pole"/></bones><animations>
            <animation name="Slide" length="2"><tracks><track bone="pole"><keyframes>
              <keyframe time="0"/><keyframe time="1"><translate x="600"/></keyframe>
            </keyframes></track></tracks></animation></animations></skeleton>)");
    }
};

TEST_F(OgreMediaTest, ADdsTextureKeepsItsOwnMipLevels) {
    const auto blocks = [](int count, uint64_t colour) {
        std::string level;
        while (count-- > 0) level += blockWords({colour});
        return level;
    };
    std::string file = ddsHeader(64, 64, fourCc("DXT1"), 7) + blocks(256, 0xF800);
    for (const int count : {64, 16, 4, 1, 1, 1}) file += blocks(count, 0x001F);
    folder.write("media/far.dds", file);
    EXPECT_EQ(textured("texture far.dds"), kBlue);
    EXPECT_EQ(textured("texture far.dds\nfiltering none"), kRed);
}

TEST_F(OgreMediaTest, ACoordinateSetThatTheMeshLacksReadsZeros) {
    raster::Bitmap texels(4, 4, kBlue);
    texels.at(0, 0) = kRed;
    folder.write("media/corner.png", formats::encodePng(texels));
    EXPECT_EQ(textured("texture corner.png\nfiltering none"), kBlue);
    EXPECT_EQ(textured("texture corner.png\nfiltering none\ntex_coord_set 3"), kRed);
}

TEST_F(OgreMediaTest, ACubeMapComesFromSixFiles) {
    for (const std::string side : {"fr", "bk", "lf", "rt", "up", "dn"})
        folder.write("media/sky_" + side + ".png", onePixelPng(side == "bk" ? kRed : kBlue));
    EXPECT_EQ(textured("cubic_texture sky.png combinedUVW\nenv_map cubic_reflection\nfiltering none"), kRed);
    EXPECT_EQ(textured("texture sky.png cubic\nenv_map cubic_normal\nfiltering none"), kBlue);
    EXPECT_GT(textured("texture sky.png cubic\nenv_map cubic_reflection").b, 0) << "filtered across the edges";
    EXPECT_THAT(failureOf([&] { textured("texture sky_up.png cubic"); }), HasSubstr("is no cube map"));
}

TEST_F(OgreMediaTest, FindsFilesInZipFilesAndSubfolders) {
    folder.write("packs/skins.zip", zipOf({{"scripts/m.material", unlitMaterial("texture Skin.png")},
                                           {"art/skin.png", onePixelPng(kBlue)}}));
    options.assets = {folder.write("packs/resources.cfg", "[Packs]\nZip=skins.zip\nZip=gone.zip\n")};
    EXPECT_EQ(middle("a.scene", dotScene(pane("M"))), kBlue);
    EXPECT_THAT(notices, HasSubstr(R"(resources.cfg:3: "gone.zip" is left out)"));

    folder.write("tree/a/b/m.material", unlitMaterial("texture skin.png"));
    folder.write("tree/c/skin.png", onePixelPng(kRed));
    options.assets = {folder.write("tree.cfg", "FileSystem=tree")};
    EXPECT_EQ(middle("a.scene", dotScene(pane("M"))), kRed);
    EXPECT_EQ(notices, "");
}

TEST_F(OgreMediaTest, FindsScriptsInTheWorkingFolder) {
    const std::filesystem::path script = folder.write("here/m.material", unlitMaterial("texture skin.png"));
    folder.write("here/skin.png", onePixelPng(kBlue));
    const std::filesystem::path before = std::filesystem::current_path();
    std::filesystem::current_path(script.parent_path());
    options.assets = {"."};
    EXPECT_NO_THROW(EXPECT_EQ(middle("a.scene", dotScene(pane("M"))), kBlue));
    std::filesystem::current_path(before);
}

TEST_F(OgreMediaTest, ATextureUnitWithoutAnImageIsNamedIfItIsRead) {
    folder.write("media/m.material", unlitMaterial("colour_op_ex source1 src_manual src_texture 0 0 1"));
    EXPECT_EQ(middle("a.scene", dotScene(pane("M"))), kBlue);
    EXPECT_EQ(notices, "");
    folder.write("media/m.material", unlitMaterial("filtering none"));
    draw("a.scene", dotScene(pane("M")));
    EXPECT_THAT(notices, HasSubstr("a texture unit that names none"));
}

TEST_F(OgreMediaTest, ASkeletonStandsStillUnlessAnAnimationIsChosen) {
    writeFlag();
    const std::string scene = dotScene(R"(<node><entity meshFile="flag.mesh"/></node>)");
    EXPECT_EQ(middle("a.scene", scene, 61), kRed);
    options.animation = "Slide";
    EXPECT_EQ(middle("a.scene", scene), kRed);
    EXPECT_NE(middle("a.scene", scene, 61), kRed);
    EXPECT_EQ(middle("a.scene", scene, 121), kRed);
    options.animation = "Slid";
    EXPECT_THAT(errorOf("a.scene", scene), HasSubstr(R"(they have "Slide")"));
}

TEST_F(OgreMediaTest, AnEntityOfASceneFileChoosesItsAnimationAndTime) {
    writeFlag();
    const auto at = [&](double seconds) {
        return middle("a.scene.json", fmt::format(R"({{"children": [{{"type": "World", "nodes": [
            {{"type": "Camera", "position": [600, 0, 500]}},
            {{"type": "Entity", "mesh": "flag.mesh", "animation": "Slide", "animationTime": {}}}]}}]}})",
                                                  seconds));
    };
    EXPECT_NE(at(0), kRed);
    EXPECT_EQ(at(1), kRed);
}

}  // namespace dailies::tests
