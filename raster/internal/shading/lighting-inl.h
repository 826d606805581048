// The lighting equation of lighting.h, for vertices and pixels alike.
#if defined(DAILIES_SHADING_LIGHTING_INL_H) == defined(DAILIES_LANES_TOGGLE)
#ifdef DAILIES_SHADING_LIGHTING_INL_H
#undef DAILIES_SHADING_LIGHTING_INL_H
#else
#define DAILIES_SHADING_LIGHTING_INL_H
#endif

#include "dailies/raster/internal/lanes/any_width.h"
#include "dailies/raster/internal/lanes/math-inl.h"

DAILIES_BEGIN_LANES

struct LitColor {
    Color color;
    Real3 specular;
};

/// How a light reaches a point.
struct Incidence {
    Real3 towardsLight;
    Real strength;
};

DAILIES_INLINE Real coneOf(const Light& light, Real cosine) {
    const Real falloff = power(cosine, light.spotExponent);
    if (light.cosInner == light.cosOuter) return select(cosine >= light.cosOuter, falloff, Real(0.0f));
    const Real t = saturate((cosine - light.cosOuter) * (1 / (light.cosInner - light.cosOuter)));
    return t * t * (3.0f - 2.0f * t) * falloff;
}

DAILIES_INLINE Incidence incidenceOf(const Light& light, const Real3& position) {
    if (light.kind == Light::Kind::Directional) return {-spread(light.direction), 1.0f};
    const Real3 offset = spread(light.position) - position;
    const Real distance = length(offset), reach = distance * light.inverseRange;
    const Real3 direction = offset * (1.0f / distance);
    const Float3& terms = light.attenuation;
    const Real divisor = max(terms[0] + distance * (terms[1] + distance * terms[2]), Real(1e-20f));
    const Real strength = max(1.0f - reach * reach, Real(0.0f)) / divisor;
    if (light.kind == Light::Kind::Point) return {direction, strength};
    return {direction, strength * coneOf(light, -dot(direction, spread(light.direction)))};
}

DAILIES_INLINE Real3 tracked(const Float3& surface, bool tracks, const Color& vertexColor) {
    return tracks ? spread(surface) * vertexColor.rgb : spread(surface);
}

/// `normal` is of unit length. Nothing is clamped.
DAILIES_INLINE LitColor illuminate(const Lighting& lighting, bool hasHighlights, const Real3& position,
                                   const Real3& normal, const Color& vertexColor) {
    Real3 diffuse = spread(Real(0.0f)), specular = diffuse;
    for (const Light& light : lighting.lights) {
        const Incidence incidence = incidenceOf(light, position);
        const Real facing = dot(normal, incidence.towardsLight);
        diffuse = diffuse + spread(light.diffuse) * (max(facing, Real(0.0f)) * incidence.strength);
        if (!hasHighlights || light.specular == Float3{}) continue;
        const Real3 halfway = normalize(incidence.towardsLight - normalize(position));
        const Real highlight = power(dot(normal, halfway), lighting.shininess) * incidence.strength;
        specular = specular + spread(light.specular) * select(facing > 0.0f, highlight, Real(0.0f));
    }
    const Lighting::Tracking& tracking = lighting.tracking;
    const Color surface = tracking.diffuse ? spread(lighting.diffuse) * vertexColor : spread(lighting.diffuse);
    const Real3 unlit = tracked(lighting.emissive, tracking.emissive, vertexColor) +
                        spread(lighting.ambientLight) * tracked(lighting.ambient, tracking.ambient, vertexColor);
    return {{unlit + diffuse * surface.rgb, surface.alpha},
            specular * tracked(lighting.specular, tracking.specular, vertexColor)};
}

DAILIES_END_LANES

#endif
