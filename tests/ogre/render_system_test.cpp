// Programs that link only OGRE, on dailies' render system and on OGRE's own with llvmpipe.
#ifdef OGRE_SCENES
#include <fmt/core.h>

#include <cstdlib>

#include "dailies/base/shared/files.h"
#include "dailies/formats/image/decode.h"
#include "dailies/golden/audit/audit.h"
#include "golden/game/games.h"

namespace dailies::tests {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class OgrePrograms : public Games {
protected:
    golden::GameSetup scene(const std::string& name) {
        return gameFile(fmt::format(R"({{"game": ["{}", "RenderSystem_GL", ".", "{}"]}})", OGRE_SCENES, name));
    }

    fs::path drawAll(const std::string& name, const std::string& prefix, const std::string& renderSystem) {
        fs::path pictures = folder.path() / name;
        fs::create_directory(pictures);
        // OGRE's PNG codec deletes what it got from malloc, which AddressSanitizer would stop at.
        const std::string command = fmt::format("ASAN_OPTIONS=alloc_dealloc_mismatch=0 {} '{}' '{}' '{}'", prefix,
                                                OGRE_SCENES, renderSystem, pictures.string());
        EXPECT_EQ(std::system(command.c_str()), 0) << command;
        return pictures;
    }
};

raster::Bitmap pictureIn(const fs::path& file) { return formats::decodeImage(readFile(file), file).toBitmap(); }

double shareWithinEightLevels(const raster::Bitmap& a, const raster::Bitmap& b) {
    size_t close = 0;
    for (size_t i = 0; i < std::min(a.pixelCount(), b.pixelCount()); ++i) {
        const raster::Rgba8 x = a.data()[i], y = b.data()[i];
        if (std::max({std::abs(x.r - y.r), std::abs(x.g - y.g), std::abs(x.b - y.b)}) <= 8) ++close;
    }
    return static_cast<double>(close) / static_cast<double>(a.pixelCount());
}

TEST_F(OgrePrograms, DrawWhatOgresOwnRenderSystemDraws) {
    // OGRE's own render system and Mesa leak a little, which is not for these tests to find.
    const fs::path theirs =
        drawAll("theirs", "LSAN_OPTIONS=detect_leaks=0 LIBGL_ALWAYS_SOFTWARE=1 xvfb-run -a", OGRE_RENDER_SYSTEM);
    const fs::path ours = drawAll("ours", "env -u DISPLAY", DAILIES_RENDER_SYSTEM);
    size_t count = 0;
    for (const fs::path& picture : fs::directory_iterator(theirs)) {
        EXPECT_GE(shareWithinEightLevels(pictureIn(picture), pictureIn(ours / picture.filename())), 0.995)
            << picture.filename();
        ++count;
    }
    EXPECT_EQ(count, 18u);
}

TEST_F(OgrePrograms, TheAuditNamesGlassInTwoQueueGroups) {
    const auto hazards = golden::audit(golden::GameProcess(scene("glass")).snapshotAt(2));
    ASSERT_EQ(hazards.size(), 1u);
    EXPECT_THAT(hazards[0].cause,
                testing::AllOf(HasSubstr("near is blended before"), HasSubstr("group 50 runs before group 60")));
}

TEST_F(OgrePrograms, ShadowVolumesAndOverlaysAreTracedToo) {
    const auto typesIn = [&](const std::string& name) {
        const golden::Trace trace = golden::GameProcess(scene(name)).snapshotAt(2).trace;
        std::vector<std::string> types;
        for (const golden::TracePass& pass : trace.passes)
            for (const golden::TraceDraw& draw : pass.draws) types.push_back(trace.nodes[draw.node].type);
        return types;
    };
    EXPECT_THAT(typesIn("overlay"), testing::ElementsAre("Entity", "PanelOverlayElement"));
    EXPECT_THAT(typesIn("stencil_modulative"), testing::Contains(HasSubstr("ShadowRenderable")));
}

}  // namespace
}  // namespace dailies::tests
#endif
