// A model, with what would be slow to work out again for each sprite.
#pragma once

#include <vector>

#include "dailies/formats/model/model.h"

namespace dailies {

struct CachedModel {
    formats::Model model;
    std::vector<std::vector<formats::Bounds>> partBounds;  ///< By mesh, then by part.
};

}  // namespace dailies
