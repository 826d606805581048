// Each function reduces its argument and sums a Taylor series, using only operations that IEEE 754 defines exactly.
#include "dailies/math/functions.h"

#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>

namespace dailies::math {
namespace {

constexpr double kNaN = std::numeric_limits<double>::quiet_NaN();
constexpr double kInfinity = std::numeric_limits<double>::infinity();

// Split so that a whole multiple of each leading part is exact (Cody and Waite).
constexpr std::array<double, 3> kHalfPiParts = {0x1.921fb544p0, 0x1.0b4611a6p-34, 0x1.3198a2e037073p-69};
constexpr std::array<double, 2> kLn2Parts = {0x1.62e42feep-1, 0x1.a39ef35793c76p-33};

/// 1 / first!, 1 / (first + step)!, and so on.
template <size_t Count>
constexpr std::array<double, Count> inverseFactorials(int first, int step) {
    std::array<double, Count> terms{};
    for (size_t i = 0; i < Count; ++i) {
        double factorial = 1;
        for (int n = 2; n <= first + step * static_cast<int>(i); ++n) factorial *= n;
        terms[i] = 1 / factorial;
    }
    return terms;
}

/// 1, 1/3, 1/5, and so on: the series of both atan and atanh.
constexpr auto kInverseOdds = [] {
    std::array<double, 12> terms{};
    for (size_t i = 0; i < terms.size(); ++i) terms[i] = 1.0 / static_cast<double>(2 * i + 1);
    return terms;
}();

template <size_t Count>
double polynomial(const std::array<double, Count>& coefficients, double x) {
    double sum = coefficients[Count - 1];
    for (size_t i = Count - 1; i-- > 0;) sum = sum * x + coefficients[i];
    return sum;
}

int64_t nearestWhole(double x) { return static_cast<int64_t>(x + std::copysign(0.5, x)); }

template <size_t Terms>
[[gnu::always_inline]] inline SinCos<double> sinCosSeries(double x) {
    static constexpr auto kSine = inverseFactorials<Terms>(1, 2);
    static constexpr auto kCosine = inverseFactorials<Terms>(0, 2);
    if (!(std::abs(x) < 1e9)) {
        if (!std::isfinite(x)) return {kNaN, kNaN};
        x = std::fmod(x, 2 * kPi);
    }
    const int64_t quarters = nearestWhole(x * (2 / kPi));
    for (const double part : kHalfPiParts) x -= static_cast<double>(quarters) * part;
    const double sine = x * polynomial(kSine, -x * x);
    const double cosine = polynomial(kCosine, -x * x);
    // A table avoids a branch on the quadrant, which would be mispredicted for every other sprite.
    const std::array turned{sine, cosine, -sine, -cosine};
    return {turned[quarters & 3], turned[(quarters + 1) & 3]};
}

double wholePower(double base, int exponent) {
    double power = 1;
    for (int bits = std::abs(exponent); bits != 0; bits >>= 1, base *= base)
        if (bits & 1) power *= base;
    return exponent < 0 ? 1 / power : power;
}

}  // namespace

SinCos<double> sinCos(double radians) { return sinCosSeries<9>(radians); }
double sin(double radians) { return sinCos(radians).sin; }
double cos(double radians) { return sinCos(radians).cos; }

double tan(double radians) {
    const auto [sine, cosine] = sinCos(radians);
    return sine / cosine;
}

double atan(double x) {
    if (std::abs(x) > 1) return std::copysign(kPi / 2, x) - atan(1 / x);
    // Halving the angle twice leaves |x| below 0.2.
    for (int i = 0; i < 2; ++i) x /= 1 + std::sqrt(1 + x * x);
    return 4 * x * polynomial(kInverseOdds, -x * x);
}

double atan2(double y, double x) {
    if (std::isnan(x) || std::isnan(y)) return kNaN;
    const double slope = y == 0 ? 0 : std::abs(y) == std::abs(x) ? 1 : std::abs(y / x);
    return std::copysign(std::signbit(x) ? kPi - atan(slope) : atan(slope), y);
}

double asin(double x) { return atan2(x, std::sqrt((1 - x) * (1 + x))); }
double acos(double x) { return atan2(std::sqrt((1 - x) * (1 + x)), x); }

double exp(double x) {
    static constexpr auto kSeries = inverseFactorials<14>(0, 1);
    if (!(std::abs(x) < 800)) return x > 0 ? kInfinity : x < 0 ? 0 : kNaN;
    const auto doublings = static_cast<int>(nearestWhole(x * std::numbers::log2e));
    for (const double part : kLn2Parts) x -= doublings * part;
    return std::ldexp(polynomial(kSeries, x), doublings);
}

double log(double x) {
    if (!(x > 0 && x < kInfinity)) return x > 0 ? kInfinity : x == 0 ? -kInfinity : kNaN;
    int doublings = 0;
    double fraction = std::frexp(x, &doublings);
    if (fraction < std::numbers::sqrt2 / 2) {
        fraction *= 2;
        --doublings;
    }
    // log f = 2 atanh((f - 1) / (f + 1))
    const double s = (fraction - 1) / (fraction + 1);
    return doublings * kLn2Parts[0] + (doublings * kLn2Parts[1] + 2 * s * polynomial(kInverseOdds, s * s));
}

double pow(double base, double exponent) {
    const bool isWhole = exponent == std::floor(exponent);
    if (isWhole && std::abs(exponent) <= 64) return wholePower(base, static_cast<int>(exponent));
    if (base < 0 && !isWhole) return kNaN;
    const double magnitude = std::abs(base) == 1 ? 1 : exp(exponent * log(std::abs(base)));
    return std::signbit(base) && std::abs(std::fmod(exponent, 2)) == 1 ? -magnitude : magnitude;
}

SinCos<float> sinCos(float radians) {
    const auto [sine, cosine] = sinCosSeries<7>(radians);
    return {static_cast<float>(sine), static_cast<float>(cosine)};
}

float sin(float radians) { return sinCos(radians).sin; }
float cos(float radians) { return sinCos(radians).cos; }
float tan(float radians) { return static_cast<float>(tan(double{radians})); }
float asin(float x) { return static_cast<float>(asin(double{x})); }
float acos(float x) { return static_cast<float>(acos(double{x})); }
float atan(float x) { return static_cast<float>(atan(double{x})); }
float atan2(float y, float x) { return static_cast<float>(atan2(double{y}, double{x})); }
float exp(float x) { return static_cast<float>(exp(double{x})); }
float log(float x) { return static_cast<float>(log(double{x})); }
float pow(float base, float exponent) { return static_cast<float>(pow(double{base}, double{exponent})); }

}  // namespace dailies::math
