// These take the place of the C library's functions for Assimp, so that its rotations have the same bits everywhere.
#include <cmath>

#include "dailies/math/functions.h"

extern "C" {

float sinf(float x) noexcept { return dailies::math::sin(x); }
float cosf(float x) noexcept { return dailies::math::cos(x); }
float tanf(float x) noexcept { return dailies::math::tan(x); }
float asinf(float x) noexcept { return dailies::math::asin(x); }
float acosf(float x) noexcept { return dailies::math::acos(x); }
float atanf(float x) noexcept { return dailies::math::atan(x); }
float atan2f(float y, float x) noexcept { return dailies::math::atan2(y, x); }
float powf(float x, float y) noexcept { return dailies::math::pow(x, y); }

double sin(double x) noexcept { return dailies::math::sin(x); }
double cos(double x) noexcept { return dailies::math::cos(x); }
double tan(double x) noexcept { return dailies::math::tan(x); }
double atan2(double y, double x) noexcept { return dailies::math::atan2(y, x); }

void sincosf(float x, float* sinx, float* cosx) noexcept {
    const auto both = dailies::math::sinCos(x);
    *sinx = both.sin;
    *cosx = both.cos;
}

void sincos(double x, double* sinx, double* cosx) noexcept {
    const auto both = dailies::math::sinCos(x);
    *sinx = both.sin;
    *cosx = both.cos;
}
}
