// A Difference as the keys that every JSON report gives it.
#pragma once

#include "dailies/formats/shared/json.h"
#include "dailies/golden/compare/compare.h"

namespace dailies::golden {

inline nlohmann::ordered_json differenceJson(const Difference& difference) {
    const raster::PixelRect& bounds = difference.bounds;
    return {{"changedPixels", difference.pixels},
            {"worstLevels", difference.worstLevels},
            {"bounds", {bounds.x, bounds.y, bounds.width, bounds.height}}};
}

}  // namespace dailies::golden
