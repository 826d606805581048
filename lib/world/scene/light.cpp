#include "dailies/world/scene/light.h"

#include <algorithm>
#include <cmath>

namespace dailies::world {

void Light::setSpotlightRange(Radian inner, Radian outer, float falloff) {
    _inner = inner;
    _outer = outer;
    _halfCone = math::sinCos(outer.valueRadians() / 2);
    _falloff = falloff;
}

bool Light::isInLightRange(const Vector3& centre, float radius) const {
    if (_type == LT_DIRECTIONAL) return true;
    const Vector3 offset = centre - getDerivedPosition();
    const float squaredDistance = offset.lengthSquared();
    if (!(squaredDistance <= (_range + radius) * (_range + radius))) return false;
    if (_type == LT_POINT || squaredDistance <= radius * radius) return true;

    const float along = offset.dot(getDerivedDirection());
    const float across = std::sqrt(std::max(squaredDistance - along * along, 0.0F));
    return across * _halfCone.cos - along * _halfCone.sin <= radius;
}

raster::Light Light::_inEyeSpace(const Matrix4& view) const {
    raster::Light light{.kind = _type,
                        .position = toFloat3(math::transformedPoint(view, getDerivedPosition())),
                        .direction = toFloat3(view.transformDirection(getDerivedDirection()).getNormalized()),
                        .diffuse = toFloat3(_diffuse),
                        .specular = toFloat3(_specular)};
    if (_type != LT_DIRECTIONAL) light.attenuation = _attenuation;
    if (_type == LT_SPOTLIGHT) {
        light.cosInner = light.cosOuter = _halfCone.cos;
        light.spotExponent = _falloff;
    }
    return light;
}

}  // namespace dailies::world
