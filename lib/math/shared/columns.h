// A matrix as four registers, for the few formulas that run for every sprite in every frame.
#pragma once

#include <bit>

#include "dailies/math/mat4.h"

namespace dailies::math {

/// The arithmetic in each lane gives exactly the bits that scalar float arithmetic would.
using Column = float __attribute__((vector_size(4 * sizeof(float))));

struct Columns {
    Column x, y, z, origin;

    static Columns of(const cocos2d::Mat4& matrix) { return std::bit_cast<Columns>(matrix); }
    cocos2d::Mat4 matrix() const { return std::bit_cast<cocos2d::Mat4>(*this); }

    Column transformPoint(float px, float py, float pz) const { return x * px + y * py + z * pz + origin; }
};

}  // namespace dailies::math
