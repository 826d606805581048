// Robert Penner's easings. Each family is one "in" curve; the other two are made by reflection.
#include "dailies/actions/easing_curves.h"

#include <array>
#include <cmath>

#include "dailies/math/functions.h"

namespace cocos2d::tweenfunc {
namespace {

constexpr float kHalfTurn = dailies::math::kPi;
constexpr float kOvershoot = 1.70158f;
constexpr float kDefaultPeriod = 0.3f;

template <class Curve>
float outOf(Curve in, float time) {
    return 1 - in(1 - time);
}

template <class Curve>
float inOutOf(Curve in, float time) {
    return time < 0.5f ? in(2 * time) / 2 : 1 - in(2 - 2 * time) / 2;
}

float doubling(float time) { return time == 0 ? 0 : dailies::math::pow(2.0f, 10 * (time - 1)); }

float pullingBack(float time, float overshoot) { return time * time * ((overshoot + 1) * time - overshoot); }

/// A fall and three bounces, each a parabola about its apex.
float bouncing(float time) {
    struct Arc {
        float end, apex, height;
    };
    constexpr std::array<Arc, 4> kArcs{
        {{1, 0, 0}, {2, 1.5f, 0.75f}, {2.5f, 2.25f, 0.9375f}, {2.75f, 2.625f, 0.984375f}}};
    const float x = time * 2.75f;
    const Arc* arc = kArcs.data();
    while (arc != &kArcs.back() && x >= arc->end) ++arc;
    return (x - arc->apex) * (x - arc->apex) + arc->height;
}

}  // namespace

float sineEaseIn(float time) { return 1 - dailies::math::cos(time * kHalfTurn / 2); }
float quadEaseIn(float time) { return time * time; }
float cubicEaseIn(float time) { return time * time * time; }
float quartEaseIn(float time) { return time * time * time * time; }
float quintEaseIn(float time) { return time * time * time * time * time; }
float circEaseIn(float time) { return 1 - std::sqrt(1 - time * time); }
float bounceEaseIn(float time) { return 1 - bouncing(1 - time); }

#define DAILIES_REFLECT(family)                                               \
    float family##EaseOut(float time) { return outOf(family##EaseIn, time); } \
    float family##EaseInOut(float time) { return inOutOf(family##EaseIn, time); }
DAILIES_REFLECT(sine)
DAILIES_REFLECT(quad)
DAILIES_REFLECT(cubic)
DAILIES_REFLECT(quart)
DAILIES_REFLECT(quint)
DAILIES_REFLECT(circ)
DAILIES_REFLECT(bounce)
#undef DAILIES_REFLECT

// The engine lowers only the "in" curve, which therefore ends at 0.999.
float expoEaseIn(float time) { return time == 0 ? 0 : doubling(time) - 0.001f; }
float expoEaseOut(float time) { return outOf(doubling, time); }
float expoEaseInOut(float time) { return inOutOf(doubling, time); }

// Dividing by the value at 1 takes out a rounding error that would leave a fade one level short.
float backEaseIn(float time) { return pullingBack(time, kOvershoot) / pullingBack(1, kOvershoot); }
float backEaseOut(float time) { return outOf(backEaseIn, time); }
float backEaseInOut(float time) {
    return inOutOf([](float t) { return pullingBack(t, kOvershoot * 1.525f); }, time);
}

float elasticEaseIn(float time, float period) {
    return time == 1 ? 1 : doubling(time) * dailies::math::cos((time - 1) * 2 * kHalfTurn / period);
}
float elasticEaseOut(float time, float period) {
    return outOf([period](float t) { return elasticEaseIn(t, period); }, time);
}
float elasticEaseInOut(float time, float period) {
    if (period == 0) period = kDefaultPeriod * 1.5f;
    return inOutOf([period](float t) { return elasticEaseIn(t, period); }, time);
}

float easeIn(float time, float rate) { return dailies::math::pow(time, rate); }
float easeOut(float time, float rate) { return dailies::math::pow(time, 1 / rate); }
float easeInOut(float time, float rate) {
    return inOutOf([rate](float t) { return easeIn(t, rate); }, time);
}

float bezieratFunction(float a, float b, float c, float d, float t) {
    const float u = 1 - t;
    return u * u * u * a + 3 * t * u * u * b + 3 * t * t * u * c + t * t * t * d;
}

float customEase(float time, float* easingParam) {
    return easingParam ? bezieratFunction(easingParam[1], easingParam[3], easingParam[5], easingParam[7], time) : time;
}

float tweenTo(float time, TweenType type, float* easingParam) {
#define DAILIES_CURVES(family) family##EaseIn, family##EaseOut, family##EaseInOut,
    static constexpr std::array kPlain{DAILIES_FOR_EACH_CURVE(DAILIES_CURVES)};
#undef DAILIES_CURVES
    static constexpr std::array kElastic{elasticEaseIn, elasticEaseOut, elasticEaseInOut};

    if (type == CUSTOM_EASING) return customEase(time, easingParam);
    if (type == Linear) return time;
    if (type < Linear || type > Bounce_EaseInOut) return sineEaseInOut(time);
    if (type < Elastic_EaseIn) return kPlain[type - Sine_EaseIn](time);
    if (type < Back_EaseIn) return kElastic[type - Elastic_EaseIn](time, easingParam ? *easingParam : kDefaultPeriod);
    return kPlain[type - Sine_EaseIn - kElastic.size()](time);
}

}  // namespace cocos2d::tweenfunc
