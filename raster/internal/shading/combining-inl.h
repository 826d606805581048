// The formulas of texture units, effects and fog.
#if defined(DAILIES_SHADING_COMBINING_INL_H) == defined(DAILIES_LANES_TOGGLE)
#ifdef DAILIES_SHADING_COMBINING_INL_H
#undef DAILIES_SHADING_COMBINING_INL_H
#else
#define DAILIES_SHADING_COMBINING_INL_H
#endif

#include "dailies/raster/internal/lanes/any_width.h"
#include "dailies/raster/internal/lanes/math-inl.h"

DAILIES_BEGIN_LANES

/// What a Combine can name besides its constant, in the order of Combine::Source.
using CombineSources = std::array<const Color*, 4>;

DAILIES_INLINE Color sourceOf(Combine::Source source, const Combine& how, const CombineSources& sources) {
    return source == Combine::Source::Constant ? spread(how.constant) : *sources[static_cast<size_t>(source)];
}

DAILIES_INLINE Color combine(const Combine& how, const CombineSources& sources) {
    using Operation = Combine::Operation;
    const Color a = sourceOf(how.first, how, sources), b = sourceOf(how.second, how, sources);
    if (how.operation == Operation::Dot) {
        const Real3 half = spread(Real(0.5f));
        const Real product = saturate(4.0f * dot(a.rgb - half, b.rgb - half));
        return {spread(product), product};
    }
    // Every other operation is `p a + q b + r a b + s`.
    Real p = 0.0f, q = 0.0f, r = 0.0f, s = 0.0f;
    switch (how.operation) {
        case Operation::First: p = 1.0f; break;
        case Operation::Multiply: r = 1.0f; break;
        case Operation::MultiplyBy2: r = 2.0f; break;
        case Operation::MultiplyBy4: r = 4.0f; break;
        case Operation::Add: p = q = 1.0f; break;
        case Operation::AddSigned: p = q = 1.0f, s = -0.5f; break;
        case Operation::AddSmooth: p = q = 1.0f, r = -1.0f; break;
        case Operation::Subtract: p = 1.0f, q = -1.0f; break;
        case Operation::Mix: p = sourceOf(how.weight, how, sources).alpha, q = 1.0f - p; break;
        case Operation::Dot: break;
    }
    return {saturate(a.rgb * p + b.rgb * q + a.rgb * b.rgb * r + spread(s)),
            saturate(a.alpha * p + b.alpha * q + a.alpha * b.alpha * r + s)};
}

/// How much of a fragment's own colour is left at this depth.
DAILIES_INLINE Real visibilityIn(const Fog& fog, Real depth) {
    constexpr float kLog2OfE = 1.44269504f;
    if (fog.mode == Fog::Mode::Linear)
        return saturate((fog.end - depth) * (fog.end == fog.start ? 1 : 1 / (fog.end - fog.start)));
    const Real thickness = depth * fog.density;
    return saturate(exp2((fog.mode == Fog::Mode::Exponential ? thickness : thickness * thickness) * -kLog2OfE));
}

DAILIES_INLINE Real3 greyOf(const Real3& rgb) { return spread(dot(rgb, spread(Float3{0.2126f, 0.7152f, 0.0722f}))); }

DAILIES_INLINE Color cutToDisc(const Color& color, Real u, Real v) {
    const Real inside = select(u * u + v * v > 1.0f, Real(0.0f), Real(1.0f));
    return {color.rgb * inside, color.alpha * inside};
}

DAILIES_INLINE Real smoothstep(float from, float to, Real x) {
    const Real t = saturate((x - from) / (to - from));
    return t * t * (3.0f - 2.0f * t);
}

DAILIES_INLINE Color distanceFieldColor(const Material& material, Real distance) {
    const Real inside = smoothstep(0.46f, 0.54f, distance);
    const Color text = spread(material.tint), glow = spread(material.glow);
    if (material.effect != Effect::Glow) return {text.rgb, text.alpha * inside};
    const Real outside = 1.0f - inside, reach = max(inside, smoothstep(0.5f, 1.0f, sqrt(distance)));
    return {glow.rgb * outside + text.rgb * inside, (glow.alpha * outside + text.alpha * inside) * reach};
}

DAILIES_END_LANES

#endif
