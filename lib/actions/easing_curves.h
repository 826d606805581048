// The easing curves: functions from time to progress, both running from 0 to 1.
#pragma once

/// The families that take no parameter. Each has NAMEEaseIn, NAMEEaseOut and NAMEEaseInOut.
#define DAILIES_FOR_EACH_CURVE(X) X(sine) X(quad) X(cubic) X(quart) X(quint) X(expo) X(circ) X(back) X(bounce)

namespace cocos2d::tweenfunc {

enum TweenType {
    CUSTOM_EASING = -1,
    Linear,
    Sine_EaseIn,
    Sine_EaseOut,
    Sine_EaseInOut,
    Quad_EaseIn,
    Quad_EaseOut,
    Quad_EaseInOut,
    Cubic_EaseIn,
    Cubic_EaseOut,
    Cubic_EaseInOut,
    Quart_EaseIn,
    Quart_EaseOut,
    Quart_EaseInOut,
    Quint_EaseIn,
    Quint_EaseOut,
    Quint_EaseInOut,
    Expo_EaseIn,
    Expo_EaseOut,
    Expo_EaseInOut,
    Circ_EaseIn,
    Circ_EaseOut,
    Circ_EaseInOut,
    Elastic_EaseIn,
    Elastic_EaseOut,
    Elastic_EaseInOut,
    Back_EaseIn,
    Back_EaseOut,
    Back_EaseInOut,
    Bounce_EaseIn,
    Bounce_EaseOut,
    Bounce_EaseInOut,
    TWEEN_EASING_MAX = 10000,
};

/// `easingParam` holds an elastic curve's period or a custom curve's four points, and may be null.
float tweenTo(float time, TweenType type, float* easingParam);

#define DAILIES_DECLARE_CURVES(family) \
    float family##EaseIn(float time);  \
    float family##EaseOut(float time); \
    float family##EaseInOut(float time);
DAILIES_FOR_EACH_CURVE(DAILIES_DECLARE_CURVES)
#undef DAILIES_DECLARE_CURVES

inline float linear(float time) { return time; }

float easeIn(float time, float rate);
/// Not the mirror image of `easeIn`, but its inverse.
float easeOut(float time, float rate);
float easeInOut(float time, float rate);

float elasticEaseIn(float time, float period);
float elasticEaseOut(float time, float period);
float elasticEaseInOut(float time, float period);

inline float quadraticIn(float time) { return quadEaseIn(time); }
inline float quadraticOut(float time) { return quadEaseOut(time); }
inline float quadraticInOut(float time) { return quadEaseInOut(time); }

/// The cubic Bezier curve with control values a to d.
float bezieratFunction(float a, float b, float c, float d, float t);
/// A cubic Bezier curve over the y values of four (x, y) points.
float customEase(float time, float* easingParam);

}  // namespace cocos2d::tweenfunc
