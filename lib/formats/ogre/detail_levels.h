// The coarser forms of an OGRE mesh, and when each takes over.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "dailies/formats/model/mesh.h"

namespace dailies::formats {

struct DetailLevels {
    /// What a level's value measures. A level takes over from that distance on, or from that size down.
    enum class Strategy : uint8_t {
        DistanceToBox,
        DistanceToSphere,
        PixelCount,   ///< The area that the bounding sphere covers.
        ScreenRatio,  ///< That area as a share of the viewport.
    };

    /// Primitives of a part's geometry, as in `MeshPart`.
    struct Range {
        uint32_t first = 0, primitiveCount = 0;
    };

    struct Level {
        float value = 0;
        /// One for each part of the mesh. Empty for a level that is not read, such as one that is another mesh.
        std::vector<Range> ranges;
    };

    std::string file;
    Strategy strategy = Strategy::DistanceToBox;
    Bounds bounds;  ///< With `radius`, those of the mesh as it was read.
    float radius = 0;
    std::vector<Level> levels;  ///< From fine to coarse, without the full mesh.
};

}  // namespace dailies::formats
