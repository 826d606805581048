// A light. It stands where its node does, and shines down the node's -z axis.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "dailies/raster/lighting.h"
#include "dailies/world/scene/movable_object.h"

namespace dailies::world {

class Light final : public MovableObject {
public:
    using LightTypes = raster::Light::Kind;
    static constexpr LightTypes LT_POINT = LightTypes::Point, LT_DIRECTIONAL = LightTypes::Directional,
                                LT_SPOTLIGHT = LightTypes::Spot;

    using MovableObject::MovableObject;

    void setType(LightTypes type) { _type = type; }
    LightTypes getType() const { return _type; }

    void setDiffuseColour(const ColourValue& colour) { _diffuse = colour; }
    const ColourValue& getDiffuseColour() const { return _diffuse; }
    void setSpecularColour(const ColourValue& colour) { _specular = colour; }
    const ColourValue& getSpecularColour() const { return _specular; }

    /// Only programs that ask for it see this.
    void setPowerScale(float power) { _powerScale = power; }
    float getPowerScale() const { return _powerScale; }

    /// A world has no shadows, so only programs that ask for it see this.
    void setCastShadows(bool casts) { _castsShadows = casts; }
    bool getCastShadows() const { return _castsShadows; }

    /// The range never fades the light: it decides which whole objects the light reaches.
    void setAttenuation(float range, float constant, float linear, float quadratic) {
        _range = range;
        _attenuation = {constant, linear, quadratic};
    }
    float getAttenuationRange() const { return _range; }
    float getAttenuationConstant() const { return _attenuation[0]; }
    float getAttenuationLinear() const { return _attenuation[1]; }
    float getAttenuationQuadric() const { return _attenuation[2]; }

    /// `outer` is the full width of a hard cone, and `falloff` an exponent on the cosine off the axis.
    /// As in OGRE's fixed function on OpenGL, `inner` is only for users' programs.
    void setSpotlightRange(Radian inner, Radian outer, float falloff = 1);
    Radian getSpotlightInnerAngle() const { return _inner; }
    Radian getSpotlightOuterAngle() const { return _outer; }
    float getSpotlightFalloff() const { return _falloff; }

    /// What physically based materials take in place of the colours and the attenuation: linear red, green and blue, in
    /// lux for a directional light and otherwise in candela. It then fades out towards its range.
    void setIntensity(const raster::Float3& intensity) { _intensity = intensity; }
    const std::optional<raster::Float3>& getIntensity() const { return _intensity; }

    /// Whether it can reach any part of a sphere in the world.
    bool isInLightRange(const Vector3& centre, float radius) const;
    raster::Light _inEyeSpace(const Matrix4& view) const;

    std::string_view getMovableType() const override { return "Light"; }

private:
    LightTypes _type = LT_POINT;
    bool _castsShadows = true;
    ColourValue _diffuse{1, 1, 1, 1}, _specular{0, 0, 0, 1};
    float _range = 100000, _powerScale = 1;
    raster::Float3 _attenuation{1, 0, 0};
    Radian _inner = Degree(30), _outer = Degree(40);
    math::SinCos<float> _halfCone = math::sinCos(_outer.valueRadians() / 2);
    float _falloff = 1;
    std::optional<raster::Float3> _intensity;
};

using LightList = std::vector<const Light*>;

}  // namespace dailies::world
