// A fixture that draws small files of worlds, with the materials "Red", "Blue" and "Broken" among its assets.
#pragma once

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "dailies/app/playback.h"
#include "formats/failure.h"
#include "support/stage.h"
#include "support/temp_folder.h"

namespace dailies::tests {

using raster::Rgba8;
using testing::HasSubstr;

class WorldFilesTest : public testing::Test {
protected:
    static constexpr Rgba8 kRed{255, 0, 0, 255}, kBlue{0, 0, 255, 255}, kGrey{128, 128, 128, 255};

    WorldFilesTest() {
        std::string script;
        for (const auto& [name, colour] : {std::pair("Red", "1 0 0"), std::pair("Blue", "0 0 1")}) {
            script += fmt::format(
                "material {} {{ technique {{ pass {{\nambient 0 0 0\ndiffuse 0 0 0\nemissive {}\n"
                "scene_blend alpha_blend\ndepth_write off\n}} }} }}\n",
                name, colour);
        }
        folder.write("media/Glass.MATERIAL", script + "material Broken { technique { pass { nonsense } } }");
        options.assets = {folder.write("config/resources.cfg", "[General]\nFileSystem=..\\Media\n")};
    }

    raster::Bitmap draw(const std::string& name, const std::string& text, int frame = 1) {
        const Context context;
        const auto playback = app::Playback::open(folder.write(name, text), options);
        playback->advanceTo(frame);
        notices.clear();
        for (const Problem& notice : playback->takeNotices()) notices += notice.toString() + "\n";
        return playback->picture();
    }

    Rgba8 middle(const std::string& name, const std::string& text, int frame = 1) {
        return draw(name, text, frame).at(20, 15);
    }

    std::string errorOf(const std::string& name, const std::string& text) {
        return failureOf([&] { draw(name, text); });
    }

    static std::string dotScene(const std::string& nodes) {
        return R"(<scene><nodes><node><position z="500"/><camera name="front"/></node>)" + nodes + "</nodes></scene>";
    }

    static std::string pane(const std::string& material, int z = 0, int group = 50) {
        return fmt::format(R"(<node><position z="{}"/><entity meshFile="Prefab_Plane" material="{}"><userData>
            <property name="renderQueue" data="{}"/></userData></entity></node>)",
                           z, material, group);
    }

    TempFolder folder;
    app::SceneOptions options{.size = app::PixelSize{40, 30}};
    std::string notices;
};

}  // namespace dailies::tests
