#include "dailies/base/shared/files.h"
#include "dailies/formats/ogre/ogre_mesh.h"
#include "dailies/formats/ogre/skeleton.h"
#include "formats/model/model_files.h"

namespace dailies::tests {
namespace {

/// A unit square with colours and two sets of coordinates, whose vertices a strip and a fan share.
struct OgreMeshFile {
    std::string version = "1.100";
    bool swapped = false;
    uint16_t colorType = 11;
    uint16_t lastIndex = 3;
    std::string beforeBounds;

    std::string shorts(std::initializer_list<uint16_t> values) const { return packed(values, swapped); }
    std::string words(std::initializer_list<uint32_t> values) const { return packed(values, swapped); }
    std::string floats(std::initializer_list<float> values) const { return packed(values, swapped); }
    std::string chunk(uint16_t id, const std::string& body) const {
        return shorts({id}) + words({uint32_t(body.size() + 6)}) + body;
    }

    std::string geometry() const {
        std::string vertices;
        for (const float y : {0.0F, 1.0F}) {
            for (const float x : {0.0F, 1.0F})
                vertices += floats({x, y, 0}) + words({0x80112233}) + floats({x, y, 2 * x, 2 * y});
        }
        const std::string elements = chunk(0x5110, shorts({0, 2, 1, 0, 0})) +
                                     chunk(0x5110, shorts({0, colorType, 5, 12, 0})) +
                                     chunk(0x5110, shorts({0, 1, 7, 16, 0})) + chunk(0x5110, shorts({0, 1, 7, 24, 1}));
        return chunk(0x5000,
                     words({4}) + chunk(0x5100, elements) + chunk(0x5200, shorts({0, 32}) + chunk(0x5210, vertices)));
    }

    std::string bytes() const {
        const std::string strip = chunk(0x4000, "Stone\n\1" + words({0}) + '\0' + chunk(0x4010, shorts({5})));
        const std::string fan = chunk(
            0x4000, "Glass/Red\n\1" + words({4}) + '\0' + shorts({0, 1, lastIndex, 2}) + chunk(0x4010, shorts({6})));
        const std::string rest = chunk(0x6000, "bones.skeleton\n") + beforeBounds +
                                 chunk(0x9000, floats({-5, -5, -5, 5, 5, 5, 9})) +
                                 chunk(0xa000, chunk(0xa100, shorts({1}) + "pane\n")) + chunk(0xb000, "edges");
        return shorts({0x1000}) + "[MeshSerializer_v" + version + "]\n" +
               chunk(0x3000, '\0' + geometry() + strip + fan + rest);
    }

    formats::OgreMesh read() const { return formats::parseOgreMesh(bytes(), "a.mesh"); }
};

TEST(OgreMesh, ReadsPackedNormalsAndHalfFloatsAndIgnoresASpareName) {
    for (const bool swapped : {false, true}) {
        const OgreMeshFile file{.swapped = swapped};
        const std::string vertex = file.floats({0, 0, 0}) + file.words({0x201U << 10}) + file.shorts({0x3800, 0xc000});
        const std::string elements = file.chunk(0x5110, file.shorts({0, 2, 1, 0, 0})) +
                                     file.chunk(0x5110, file.shorts({0, 35, 4, 12, 0})) +
                                     file.chunk(0x5110, file.shorts({0, 37, 7, 16, 0}));
        const std::string geometry = file.chunk(
            0x5000, file.words({3}) + file.chunk(0x5100, elements) +
                        file.chunk(0x5200, file.shorts({0, 20}) +
                                               file.chunk(0x5210, std::string(vertex).append(vertex).append(vertex))));
        const std::string parts = file.chunk(0x4000, "Stone\n\1" + file.words({0}) + '\0') +
                                  file.chunk(0xa000, file.chunk(0xa100, file.shorts({1}) + "dropped\n"));
        const std::string bytes =
            file.shorts({0x1000}) + "[MeshSerializer_v1.100]\n" + file.chunk(0x3000, ('\0' + geometry).append(parts));
        const formats::Mesh mesh = formats::parseOgreMesh(bytes, "a.mesh");
        EXPECT_EQ(mesh.parts.at(0).geometry->normals.at(0), (raster::Float3{0, -1, 0}));
        EXPECT_EQ(mesh.parts.at(0).geometry->vertices.at(0).uv, (raster::Float2{0.5F, -2}));
    }
}

TEST(OgreMesh, ReadsEveryVersionInBothByteOrders) {
    for (const char* version : {"1.30", "1.40", "1.41", "1.8", "1.100"}) {
        for (const bool swapped : {false, true}) {
            const formats::Mesh mesh = OgreMeshFile{version, swapped}.read();
            ASSERT_EQ(mesh.parts.size(), 2);
            EXPECT_EQ(mesh.parts[1].material, "Glass/Red");
            EXPECT_EQ(mesh.parts[1].name, "pane");
            EXPECT_EQ(mesh.parts[0].geometry, mesh.parts[1].geometry);
            const raster::Geometry& geometry = *mesh.parts[0].geometry;
            EXPECT_EQ(geometry.vertices[1].uv, (Float2{1, 0}));
            EXPECT_EQ(geometry.furtherUvs.at(0)[3], (Float2{2, 2}));
            EXPECT_EQ(geometry.vertices[0].color, (raster::Rgba8{0x33, 0x22, 0x11, 0x80}));
        }
    }
}

TEST(OgreMesh, KeepsTheStoredBounds) {
    const formats::Mesh mesh = OgreMeshFile().read();
    EXPECT_EQ(mesh.bounds.max, (Float3{5, 5, 5}));
    EXPECT_EQ(mesh.radius, 9);
}

TEST(OgreMesh, TurnsStripsAndFansIntoTrianglesThatWindAlike) {
    EXPECT_THAT(OgreMeshFile().read().parts[0].geometry->indices, ElementsAre(0, 1, 2, 2, 1, 3, 0, 1, 3, 0, 3, 2));
}

TEST(OgreMesh, ReadsDirect3DColours) {
    EXPECT_EQ(OgreMeshFile{.colorType = 10}.read().parts[0].geometry->vertices[0].color,
              (raster::Rgba8{0x11, 0x22, 0x33, 0x80}));
}

TEST(OgreMesh, NamesWhatIsWrong) {
    EXPECT_THAT(failureOf([] { OgreMeshFile{"1.10"}.read(); }), HasSubstr("v1.10]"));
    EXPECT_THAT(failureOf([] { OgreMeshFile{.lastIndex = 4}.read(); }),
                HasSubstr("an index is 4, but there are only 4 vertices"));
}

TEST(OgreMesh, ReadsOlderLevelsOfDetailWhoseLengthIsMisstated) {
    OgreMeshFile file{"1.8"};
    const std::string level = file.chunk(0x8120, file.words({3}) + '\0' + file.shorts({0, 1, 2}));
    file.beforeBounds = file.shorts({0x8000}) + file.words({9999}) + "Distance\n" + file.shorts({2}) + '\0' +
                        file.chunk(0x8100, file.floats({250}) + level + level);
    const formats::OgreMesh mesh = file.read();
    EXPECT_EQ(mesh.detail->levels.at(0).value, 250);
    EXPECT_EQ(mesh.detail->levels.at(0).ranges.at(1).primitiveCount, 1U);
    EXPECT_EQ(mesh.radius, 9);
}

TEST(OgreMesh, ReadsLevelsOfDetailThatShareABuffer) {
    const auto read = [](uint32_t start, bool swapped = false) {
        OgreMeshFile file{.swapped = swapped};
        const std::string own = file.words({3, 0, ~0U}) + '\0' + file.words({4}) + file.shorts({0, 1, 3, 2});
        const std::string borrowed = file.words({3, start, 1});
        file.beforeBounds =
            file.chunk(0x8000, "pixel_count\n" + file.shorts({4}) + file.chunk(0x8120, file.floats({900}) + own + own) +
                                   file.chunk(0x8120, file.floats({400}) + borrowed + borrowed) +
                                   file.chunk(0x8110, file.floats({100}) + "far.mesh\n"));
        return file.read();
    };
    for (const bool swapped : {false, true}) {
        const formats::OgreMesh mesh = read(1, swapped);
        EXPECT_EQ(mesh.detail->strategy, formats::DetailLevels::Strategy::PixelCount);
        const uint32_t first = mesh.detail->levels.at(1).ranges.at(1).first;
        const std::vector<uint32_t>& indices = mesh.parts[1].geometry->indices;
        EXPECT_THAT(std::vector(indices.begin() + first, indices.end()), ElementsAre(1, 3, 2));
        EXPECT_TRUE(mesh.detail->levels.at(2).ranges.empty());
    }
    EXPECT_THAT(failureOf([&] { read(2); }), HasSubstr("beyond its buffer"));
}

TEST(OgreMesh, KeepsTheFourHeaviestBonesOfAVertex) {
    OgreMeshFile file;
    for (uint16_t bone = 0; bone < 5; ++bone)
        file.beforeBounds +=
            file.chunk(0x7000, file.words({1}) + file.shorts({bone}) + file.floats({bone == 2 ? 1.0F : 3.0F}));
    std::vector<raster::Matrix> palette(5, raster::kIdentity);
    palette[2][14] = 100;
    palette[4][14] = 8;
    const formats::Mesh posed = file.read().posed(palette);
    EXPECT_THAT(posed.parts[0].geometry->vertices[1].position, near({1, 0, 2}));
    EXPECT_THAT(posed.parts[0].geometry->vertices[2].position, near({0, 1, 0}));
    EXPECT_EQ(posed.parts[0].geometry, posed.parts[1].geometry);
}

TEST(OgreMesh, ReadsXmlWithItsStripsAndTangents) {
    const std::string text =
        R"(<mesh><submeshes><submesh material="Stone" usesharedvertices="false" operationtype="triangle_strip">
        <faces><face v1="0" v2="1" v3="2"/><face v1="0"/></faces>
        <geometry><vertexbuffer positions="true">
          <vertex><position x="0"/></vertex><vertex><position x="1"/></vertex><vertex><position y="2"/></vertex>
        </vertexbuffer><vertexbuffer tangents="true" texture_coords="1">
          <vertex><tangent x="1"/><texcoord u="0"/></vertex><vertex><tangent x="1"/><texcoord u="1" v="0.5"/></vertex>
          <vertex><tangent x="1"/><texcoord u="0"/></vertex>
        </vertexbuffer></geometry></submesh></submeshes></mesh>)";
    const formats::OgreMesh mesh = formats::parseOgreMesh(text, "a.mesh.xml");
    EXPECT_EQ(mesh.parts.at(0).primitiveCount, 2U);
    EXPECT_EQ(mesh.parts[0].geometry->vertices.at(1).uv, (Float2{1, 0.5F}));
    EXPECT_EQ(mesh.parts[0].stored.at(0).usage, formats::StoredAttribute::Usage::Tangent);
    EXPECT_EQ(mesh.bounds.max, (Float3{1, 2, 0}));
    EXPECT_THAT(failureOf([&] {
                    formats::parseOgreMesh(std::string(text).replace(text.find("<position y"), 9, "<posit"),
                                           "a.mesh.xml");
                }),
                HasSubstr("a.mesh.xml:4"));
}

/// A root, and a child at x = 2 that comes first in the file. In two seconds the root turns a quarter about z and back.
std::string armSkeleton(const OgreMeshFile& file, uint16_t parent = 0) {
    const auto bone = [&](const char* name, uint16_t handle, float x) {
        return file.shorts({0x2000}) + file.words({36}) + name + file.shorts({handle}) +
               file.floats({x, 0, 0, 0, 0, 0, 1});
    };
    const std::string keys = file.chunk(0x4110, file.floats({0, 0, 0, 0, 1, 0, 0, 0})) +
                             file.chunk(0x4110, file.floats({1, 0, 0, 1, 1, 0, 0, 6, 1, 1, 1}));
    return file.shorts({0x1000}) + "[Serializer_v1.10]\n" + bone("hand\n", 1, 2) + bone("arm\n", 0, 0) +
           file.chunk(0x3000, file.shorts({1, parent})) +
           file.chunk(0x4000, "wave\n" + file.floats({2}) + file.chunk(0x4100, file.shorts({0}) + keys));
}

TEST(OgreSkeleton, MovesChildrenAndRunsOnToItsFirstKey) {
    for (const bool swapped : {false, true}) {
        const formats::Skeleton skeleton = formats::parseSkeleton(armSkeleton({.swapped = swapped}), "a.skeleton");
        const auto handAt = [&](double seconds) {
            const raster::Matrix m = skeleton.paletteAt(skeleton.animations.at(0), seconds).at(1);
            return Float3{2 * m[0] + m[12], 2 * m[1] + m[13], 2 * m[2] + m[14]};
        };
        EXPECT_THAT(handAt(1), near({0, 2, 6}));
        EXPECT_THAT(handAt(1.5), near({1.41421F, 1.41421F, 3}));
        EXPECT_THAT(handAt(4), near({2, 0, 0}));
    }
}

TEST(OgreSkeleton, RefusesCyclesAndIsSafeWhenDamaged) {
    EXPECT_THAT(failureOf([] { formats::parseSkeleton(armSkeleton({}, 1), "a.skeleton"); }),
                HasSubstr("its own ancestor"));
    const std::string bytes = armSkeleton({});
    for (size_t at = 0; at < bytes.size(); ++at) {
        for (const std::string& damaged : {bytes.substr(0, at), std::string(bytes).replace(at, 1, "\xff")}) {
            const std::string failure = failureOf([&] {
                const formats::Skeleton skeleton = formats::parseSkeleton(damaged, "a.skeleton");
                for (const formats::SkeletonAnimation& animation : skeleton.animations)
                    skeleton.paletteAt(animation, 0.7);
                throw InputError({"a.skeleton"}, "it was played");
            });
            EXPECT_THAT(failure, HasSubstr("a.skeleton")) << at;
        }
    }
}

TEST(OgreMesh, IsSafeWhenDamaged) {
    expectSafeWhenDamaged(OgreMeshFile().bytes(), "a.mesh",
                          [](const std::string& path) { return formats::parseOgreMesh(readFile(path), path).parts; });
}

}  // namespace
}  // namespace dailies::tests
