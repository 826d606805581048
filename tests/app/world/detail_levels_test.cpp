// The distances here are those at which OGRE 1.12.10 changes level.
#include "app/world/world_files.h"

namespace dailies::tests {

class DetailLevelsTest : public WorldFilesTest {
protected:
    /// A red square, 400 across, whose one coarser level is `level`.
    static std::string square(const std::string& strategy, const std::string& level) {
        std::string vertices;
        for (const auto& [x, y] : {std::pair(-200, -200), {200, -200}, {200, 200}, {-200, 200}})
            vertices += fmt::format(R"(<vertex><position x="{}" y="{}" z="0"/></vertex>)", x, y);
        return fmt::format(R"(<mesh><submeshes><submesh material="Red">
            <faces><face v1="0" v2="1" v3="2"/><face v1="0" v2="2" v3="3"/></faces>
            <geometry><vertexbuffer positions="true">{}</vertexbuffer></geometry>
            </submesh></submeshes><levelofdetail strategy="{}">{}</levelofdetail></mesh>)",
                           vertices, strategy, level);
    }

    /// A level that has only the lower right half of the square.
    static std::string halfFrom(double value) {
        return fmt::format(R"(<lodgenerated value="{}">
            <lodfacelist submeshindex="0"><face v1="0" v2="1" v3="2"/></lodfacelist></lodgenerated>)",
                           value);
    }

    static bool isWhole(const raster::Bitmap& picture) {
        EXPECT_EQ(picture.at(22, 17), kRed);
        return picture.at(17, 12) == kRed;
    }

    bool isWholeAt(int distance, const std::string& mesh, int scale = 1) {
        folder.write("media/square.mesh.xml", mesh);
        return isWhole(draw("a.scene", dotScene(fmt::format(R"(<node><position z="{0}"/><scale x="{1}" y="1" z="1"/>
            <entity meshFile="square.mesh"/></node>)",
                                                            500 - distance, scale))));
    }
};

TEST_F(DetailLevelsTest, EachStrategyChangesLevelWhereOgreDoes) {
    const auto expectChangeAfter = [&](int distance, const std::string& strategy, double value, int scale = 1) {
        const std::string mesh = square(strategy, halfFrom(value));
        EXPECT_TRUE(isWholeAt(distance, mesh, scale)) << strategy;
        EXPECT_FALSE(isWholeAt(distance + 1, mesh, scale)) << strategy;
        EXPECT_EQ(notices, "");
    };
    expectChangeAfter(600, "distance_box", 600.5);
    expectChangeAfter(663, "distance_sphere", 600);
    expectChangeAfter(824, "distance_sphere", 600, 2);
    expectChangeAfter(811, "pixel_count", 500);
    expectChangeAfter(741, "screen_ratio_pixel_count", 0.5);
}

TEST_F(DetailLevelsTest, TheCameraThatFramesAMeshSeesItInFull) {
    EXPECT_TRUE(isWhole(draw("a.mesh.xml", square("distance_box", halfFrom(1)))));
}

TEST_F(DetailLevelsTest, AWorldInASceneFileHasThemToo) {
    folder.write("media/square.mesh.xml", square("distance_box", halfFrom(100)));
    EXPECT_FALSE(isWhole(draw("a.scene.json", R"({"children": [{"type": "World", "nodes": [
        {"type": "Camera", "position": [0, 0, 500]}, {"type": "Entity", "mesh": "square.mesh"}]}]})")));
}

TEST_F(DetailLevelsTest, ALevelThatIsNotDrawnIsNamedOnceItIsReached) {
    const std::string manual = square("distance_box", R"(<lodmanual value="600" meshname="far.mesh"/>)");
    EXPECT_TRUE(isWholeAt(500, manual));
    EXPECT_EQ(notices, "");
    EXPECT_TRUE(isWholeAt(700, manual));
    EXPECT_THAT(notices, HasSubstr("square.mesh.xml: levels of detail that are other meshes"));

    EXPECT_TRUE(isWholeAt(500, square("by_importance", halfFrom(600))));
    EXPECT_THAT(notices, HasSubstr("custom strategy"));
}

TEST_F(DetailLevelsTest, TooManyLevelsAreRefused) {
    std::string levels;
    for (int i = 1; i <= 33; ++i) levels += halfFrom(i);
    EXPECT_THAT(errorOf("a.mesh.xml", square("distance_box", levels)), HasSubstr("limit of 32 levels of detail"));
}

}  // namespace dailies::tests
