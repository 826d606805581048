// A stage with a tile sheet, for tests that write maps.
#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "dailies/formats/image/png.h"
#include "dailies/render/canvas.h"
#include "dailies/render/renderer.h"
#include "support/stage.h"
#include "support/temp_folder.h"

namespace dailies::tests {

using raster::Rgba8;

inline constexpr Rgba8 kRed{255, 0, 0, 255}, kGreen{0, 255, 0, 255}, kBlue{0, 0, 255, 255};
inline constexpr Rgba8 kWhite{255, 255, 255, 255}, kBlack{0, 0, 0, 255};

/// Tiles 1, 2 and 3 are red, green and blue, 8 pixels square. Tile 4 is white, with a red top right texel.
class MapStage : public Stage {
protected:
    static constexpr const char* kTileset =
        "<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='sheet.png'/></tileset>";

    MapStage() {
        raster::Bitmap sheet(32, 8);
        for (int i = 0; i < 32 * 8; ++i) sheet.data()[i] = std::array{kRed, kGreen, kBlue, kWhite}[i % 32 / 8];
        sheet.at(31, 0) = kRed;
        folder.write("sheet.png", formats::encodePng(sheet));
    }

    /// Cells are 8 pixels square unless `attributes` has a tile width.
    std::string writeMap(int columns, int rows, const std::string& body, std::string attributes = "",
                         const std::string& tileset = kTileset) const {
        if (attributes.find("tilewidth") == std::string::npos) attributes += " tilewidth='8' tileheight='8'";
        return folder.write("map.tmx", fmt::format("<map width='{}' height='{}' {}>{}{}</map>", columns, rows,
                                                   attributes, tileset, body));
    }

    static std::string layer(int columns, int rows, const std::string& gids,
                             const std::string& attributes = "name='ground'") {
        return fmt::format("<layer width='{}' height='{}' {}><data encoding='csv'>{}</data></layer>", columns, rows,
                           attributes, gids);
    }

    /// Of the next frame.
    Rgba8 shown(int x, int y) {
        step();
        return pixel(x, y);
    }

    size_t quadsDrawn() const {
        size_t quads = 0;
        for (const CameraPass& pass : director->getRenderer()->canvas().lastFrame()->passes) {
            for (const Submission& submission : pass.submissions) quads += submission.primitiveCount;
        }
        return quads;
    }

    std::string firstProblem() const { return service<Problems>().take().at(0).toString(); }

    TempFolder folder;
};

}  // namespace dailies::tests
