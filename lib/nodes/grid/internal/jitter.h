// The random displacement that the shaking effects share.
#pragma once

#include "dailies/base/random_source.h"
#include "dailies/math/vec3.h"

namespace dailies {

/// Moves `point` by whole numbers in [-range, range) in x and y, and in z if asked.
inline cocos2d::Vec3 jittered(cocos2d::Vec3 point, int range, bool inDepth) {
    if (range <= 0) return point;
    const auto offset = [&random = Random::current(), range] {
        return static_cast<float>(random.between(-range, range - 1));
    };
    point.x += offset();
    point.y += offset();
    if (inDepth) point.z += offset();
    return point;
}

}  // namespace dailies
