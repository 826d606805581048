// Between linear light and what a display shows.

// The curves of sRGB as polynomials, which are within a fifth of a level and far cheaper than powers.
vec3 decodeSrgb(vec3 c) {
    vec3 curve = 0.001046 + c * (0.0284092 + c * (0.5603403 + c * (0.5265863 - 0.1168445 * c)));
    return mix(curve, c * (1.0 / 12.92), lessThan(c, vec3(0.04045)));
}

vec3 encodeSrgb(vec3 c) {
    vec3 root = sqrt(c);
    vec3 curve = -0.037007 + root * (1.447924 + root * (-0.944945 + root * (0.842911 - 0.309632 * root)));
    return mix(curve, 12.92 * c, lessThan(c, vec3(0.0031308)));
}

// Khronos' PBR Neutral takes off the reflection of a plain dielectric, and squeezes only what is brighter than a knee.
const float kPlainReflectance = 0.04, kKnee = 0.8 - kPlainReflectance, kHeadroom = 1.0 - kKnee, kDesaturation = 0.15;

vec3 toneMap(vec3 light) {
    float least = min(min(light.r, min(light.g, light.b)), 2.0 * kPlainReflectance);
    vec3 color = light - (least - least * least * (0.25 / kPlainReflectance));
    float peak = max(largest(color), kKnee);
    float squeezed = 1.0 - kHeadroom * kHeadroom / (peak + (kHeadroom - kKnee));
    float paling = kDesaturation * (peak - squeezed);
    return (color + paling * peak) * (squeezed / (peak + paling * peak));
}

// The light behind a colour that has been tone mapped. White could be any brightness, so it is taken as a modest one.
vec3 undoToneMap(vec3 color) {
    float squeezed = clamp(largest(color), kKnee, 0.93);
    color *= (kHeadroom * kHeadroom / (1.0 - squeezed) - (kHeadroom - kKnee)) / max(largest(color), kKnee);
    float least = min(min(color.r, min(color.g, color.b)), kPlainReflectance);
    return color + (sqrt(4.0 * kPlainReflectance * least) - least);
}
