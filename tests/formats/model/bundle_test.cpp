#include "formats/model/model_files.h"

namespace dailies::tests {
namespace {

std::string count(uint32_t value) { return packed({value}); }
std::string counted(const std::string& text) { return count(text.size()) + text; }
std::string movedAlongX(float x) { return packed<float>({1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, 0, 0, 1}); }

/// A triangle, bound to a bone that has moved from x = 2 to x = 12.
std::string skinnedTriangle(char version) {
    std::string meshes = count(1) + count(4);
    for (const auto& [name, size] :
         {std::pair{"POSITION", 3}, {"TEX_COORD", 2}, {"BLEND_WEIGHT", 1}, {"BLEND_INDEX", 1}})
        meshes += count(size) + counted("GL_FLOAT") + counted(std::string("VERTEX_ATTRIB_") + name);
    meshes += count(21) + packed<float>({0, 0, 0, 0, 0, 1, 0, 1, 0, 0, 1, 0, 1, 0, 0, 1, 0, 0, 1, 1, 0});
    meshes +=
        count(1) + counted("part") + count(3) + packed<uint16_t>({0, 1, 2}) + std::string(version >= 6 ? 24 : 0, '\0');
    const std::string nodes = count(2) + counted("body") + '\0' + movedAlongX(0) + count(1) + counted("part") +
                              counted("skin") + count(1) + counted("hip") + movedAlongX(-2) + count(0) + count(0) +
                              counted("hip") + '\1' + movedAlongX(12) + count(0) + count(0);
    constexpr uint32_t kHeaderSize = 34;
    return std::string("C3B\0\0", 5) + version + count(2) + counted("") + count(34) + count(kHeaderSize) + counted("") +
           count(2) + count(kHeaderSize + meshes.size()) + meshes + nodes;
}

TEST(Bundle, PosesSkinnedVerticesByTheirBones) {
    for (const char version : {3, 6, 9}) {
        const auto model = formats::readModel(TempFolder().write("a.c3b", skinnedTriangle(version)));
        const formats::MeshPart& part = model.meshes.at(0)->parts.at(0);
        EXPECT_THAT(positionsOf(part), ElementsAre(near({10, 0, 0}), near({11, 0, 0}), near({10, 1, 0})));
        EXPECT_EQ(part.geometry->vertices[0].uv, (Float2{0, 1}));
        EXPECT_TRUE(model.nodes.at(1).bone);
    }
}

TEST(Bundle, ReadsTheTextForm) {
    const auto model = formats::readModel(TempFolder().write("a.c3t", R"({"version": "0.7",
        "meshes": [{"attributes": [{"size": 3, "attribute": "VERTEX_ATTRIB_POSITION"}],
                    "vertices": [0, 0, 0, 1, 0, 0, 0, 1, 0], "parts": [{"id": "part", "indices": [0, 1, 2]}]}],
        "materials": [{"id": "bark", "textures": [{"filename": "bark.png", "type": "DIFFUSE", "wrapModeU": "CLAMP"}]}],
        "nodes": [{"id": "tree", "transform": [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 4, 5, 6, 1],
                   "parts": [{"meshpartid": "part", "materialid": "bark"}]}]})"),
                                          formats::ModelReading::AsStored);
    EXPECT_THAT(model.nodes.at(0).pose.translation, near({4, 5, 6}));
    EXPECT_EQ(model.meshes.at(0)->parts.at(0).primitiveCount, 1);
    EXPECT_THAT(model.materials.at("bark").texture->path, testing::EndsWith("/bark.png"));
    EXPECT_EQ(model.materials.at("bark").texture->sampler.wrapU, raster::Wrap::Clamp);
}

TEST(Bundle, NamesAValueOfTheWrongKindAndItsPlace) {
    const std::string text = R"({"version": "0.7", "meshes": [], "nodes": [
        {"id": "a", "transform": [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1],
         "children": [{"id": "b", "transform": [1]}]}]})";
    EXPECT_THAT(failureOf([&] { formats::readModel(TempFolder().write("a.c3t", text)); }),
                HasSubstr("a.c3t:3:35: nodes[0].children[0].transform should be 16 numbers"));
}

TEST(Bundle, NamesAVersionThatItCannotRead) {
    EXPECT_THAT(failureOf([] { formats::readModel(TempFolder().write("a.c3b", skinnedTriangle(10))); }),
                HasSubstr("0.10"));
}

/// A file with these sections, by their types.
std::string bundleOf(char version, const std::vector<std::pair<uint32_t, std::string>>& sections) {
    std::string table = std::string("C3B\0\0", 5) + version + count(sections.size()), contents;
    const size_t start = table.size() + 12 * sections.size();
    for (const auto& [type, bytes] : sections) {
        table += counted("") + count(type) + count(start + contents.size());
        contents += bytes;
    }
    return table + contents;
}

/// The triangle of the oldest versions, on a bone at x = 2 under a root at x = 10.
std::string loneTriangle(char version) {
    const std::string mesh = count(3) + packed<uint32_t>({0, 3, 4, 1, 5, 1}) + count(15) +
                             packed<float>({0, 0, 0, 1, 0, 1, 0, 0, 1, 0, 0, 1, 0, 1, 0}) + count(3) +
                             packed<uint16_t>({0, 1, 2});
    const std::string skin = counted("unused") + movedAlongX(99) + count(1) + counted("hip") + movedAlongX(0) +
                             counted("root") + movedAlongX(10) + count(1) + counted("hip") + counted("root") +
                             movedAlongX(2);
    return bundleOf(version, {{34, mesh}, {16, (version == 2 ? count(1) : "") + counted("coat.png")}, {36, skin}});
}

TEST(Bundle, ReadsTheVersionsWithoutNodes) {
    for (const char version : {1, 2}) {
        const auto model =
            formats::readModel(TempFolder().write("a.c3b", loneTriangle(version)), formats::ModelReading::AsStored);
        const formats::MeshPart& part = model.meshes.at(0)->parts.at(0);
        EXPECT_THAT(positionsOf(part), ElementsAre(near({12, 0, 0}), near({13, 0, 0}), near({12, 1, 0})));
        EXPECT_EQ(model.nodes.at(part.joints.at(0).node).name, "hip");
        EXPECT_THAT(model.materials.at(part.material).texture->path, testing::EndsWith("/coat.png"));
    }
}

/// A two-second clip that moves "hip" from x = 0 to x = 8.
std::string walkingClip(char version) {
    const auto key = [&](float time, float x) {
        return packed<float>({time}) + (version > 3 ? "\4" : packed<float>({0, 0, 0, 1, 1, 1, 1})) +
               packed<float>({x, 0, 0});
    };
    const std::string clip =
        counted("walk") + packed<float>({2}) + count(1) + counted("hip") + count(2) + key(0, 0) + key(1, 8);
    return bundleOf(version, {{3, version == 3 || version == 4 ? count(1) + clip : clip}});
}

TEST(Bundle, ReadsTheClipsOfEveryVersionInSeconds) {
    for (const char version : {1, 3, 4, 7}) {
        auto model =
            formats::readModel(TempFolder().write("a.c3b", walkingClip(version)), formats::ModelReading::Animations);
        EXPECT_EQ(model.animations.at(0).name, "walk");
        model.animate(model.animations[0], 0.5F);
        EXPECT_THAT(model.nodes.at(0).pose.translation, near({2, 0, 0}));
    }
}

TEST(Bundle, ClipsAndOldVersionsAreSafeWhenDamaged) {
    expectSafeWhenDamaged(loneTriangle(2), "a.c3b", [](const std::string& path) {
        return formats::readModel(path, formats::ModelReading::AsStored).meshes.at(0)->parts;
    });
    expectSafeWhenDamaged(walkingClip(7), "a.c3b", [](const std::string& path) {
        formats::Model model = formats::readModel(path, formats::ModelReading::Animations);
        for (const formats::ModelAnimation& clip : model.animations) model.animate(clip, 1);
        return std::vector<formats::MeshPart>();
    });
}

TEST(Bundle, IsSafeWhenDamaged) { expectSafeWhenDamaged(skinnedTriangle(6), "a.c3b", partsOfModel); }

}  // namespace
}  // namespace dailies::tests
