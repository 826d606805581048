// Elementary functions that give the same bits on every machine, which those of the C library do not.
//
// The float forms are computed in double precision and are correctly rounded all but a few times in a million.
// The double forms are good to a few units in the last place (`pow` to about 1e-13).
#pragma once

namespace dailies::math {

inline constexpr double kPi = 3.14159265358979323846;

template <class Real>
struct SinCos {
    Real sin, cos;
};

SinCos<float> sinCos(float radians);
SinCos<double> sinCos(double radians);

float sin(float radians);
float cos(float radians);
float tan(float radians);
float asin(float x);
float acos(float x);
float atan(float x);
float atan2(float y, float x);
float exp(float x);
float log(float x);
float pow(float base, float exponent);

double sin(double radians);
double cos(double radians);
double tan(double radians);
double asin(double x);
double acos(double x);
double atan(double x);
double atan2(double y, double x);
double exp(double x);
double log(double x);
double pow(double base, double exponent);

}  // namespace dailies::math
