// The engine's constants and helpers for single numbers.
#pragma once

#include <cfloat>
#include <cmath>

#include "dailies/base/macros.h"

#define MATH_DEG_TO_RAD(x) ((x)*0.0174532925f)
#define MATH_RAD_TO_DEG(x) ((x)*57.29577951f)
#define MATH_FLOAT_SMALL 1.0e-37f
#define MATH_TOLERANCE 2e-37f
#define MATH_PIOVER2 1.57079632679489661923f
#define MATH_EPSILON 0.000001f

namespace cocos2d {

/// The bounds may come in either order. NaN gives the upper one.
constexpr float clampf(float value, float bound, float otherBound) {
    const float low = bound > otherBound ? otherBound : bound;
    const float high = bound > otherBound ? bound : otherBound;
    return value < low ? low : value < high ? value : high;
}

class MathUtil {
public:
    static float lerp(float from, float to, float alpha) { return from * (1.0f - alpha) + to * alpha; }

    /// Moves `x` towards `target`. A longer response time moves it less.
    static void smooth(float* x, float target, float elapsedTime, float responseTime) {
        if (elapsedTime > 0) *x += (target - *x) * elapsedTime / (elapsedTime + responseTime);
    }
    static void smooth(float* x, float target, float elapsedTime, float riseTime, float fallTime) {
        smooth(x, target, elapsedTime, target > *x ? riseTime : fallTime);
    }
};

}  // namespace cocos2d

namespace dailies::math {

/// What scales a vector to unit length; 1 if it is too short to have a direction.
inline float normalizingFactor(float lengthSquared) {
    const float length = std::sqrt(lengthSquared);
    return length < MATH_TOLERANCE ? 1.0f : 1.0f / length;
}

}  // namespace dailies::math
