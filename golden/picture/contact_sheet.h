// Many pictures side by side on one, each with a caption.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "dailies/app/scene_options.h"

namespace dailies::golden {

class ContactSheet {
public:
    /// Has a cell for each caption, row by row. Cells are 256x192 unless `cell` is given or so many would not fit, and
    /// the grid is about square unless `columns` is given. Throws InputError if the sheet would be too large.
    ContactSheet(std::vector<std::string> captions, std::optional<app::PixelSize> cell, std::optional<int> columns);

    app::PixelSize cellSize() const { return _cell; }

    /// Shrinks the picture to fit its cell. Threads may fill different cells at once.
    void place(size_t cell, const raster::Bitmap& picture, bool hasAlpha);

    /// Writes the captions, in red under each cell that was never filled. The picture is opaque.
    raster::Bitmap finish() &&;

private:
    raster::PixelRect boxOf(size_t cell) const;

    std::vector<std::string> _captions;
    std::vector<uint8_t> _isFilled;
    app::PixelSize _cell;
    int _columns;
    raster::Bitmap _sheet;
};

}  // namespace dailies::golden
