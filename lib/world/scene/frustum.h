// The part of the world that a camera sees.
#pragma once

#include <array>

#include "dailies/world/types.h"

namespace dailies::world {

/// Tests against one plane at a time, so something just off a corner can count as visible.
struct Frustum {
    /// Inside is where `normal · point + offset` is not negative. The default has everything inside.
    struct Plane {
        Vector3 normal;
        float offset = 0;
    };

    std::array<Plane, 6> planes;

    /// A box that holds a visible box is visible too, whatever the rounding; the octree relies on that.
    bool isVisible(const AxisAlignedBox& box) const {
        if (box.empty()) return false;
        for (const auto& [normal, offset] : planes) {
            const Vector3 innermost((normal.x < 0 ? box.min : box.max)[0], (normal.y < 0 ? box.min : box.max)[1],
                                    (normal.z < 0 ? box.min : box.max)[2]);
            if (normal.dot(innermost) + offset < 0) return false;
        }
        return true;
    }

    bool isVisible(const Vector3& centre, float radius) const {
        for (const auto& [normal, offset] : planes) {
            if (normal.dot(centre) + offset < -radius) return false;
        }
        return true;
    }
};

}  // namespace dailies::world
