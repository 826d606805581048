// Carries a game's pictures to the process that runs it. Only the parts that changed since the last one travel.
#pragma once

#include <string>
#include <string_view>

#include "dailies/raster/rasterizer.h"

namespace dailies::golden {

/// The game's end.
class PatchMaker {
public:
    /// Draws the list, and gives what turns the last picture into this one.
    std::string patchFor(const raster::DrawList& list);

private:
    raster::Rasterizer _rasterizer;
    raster::Bitmap _picture;
};

/// `picture` must have had every earlier patch. Throws InputError, naming `source`, if the patch is damaged.
void applyPatch(std::string_view patch, raster::Bitmap& picture, const std::string& source);

}  // namespace dailies::golden
