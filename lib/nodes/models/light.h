// The lights that fall on Sprite3D. A light is a node, and shines once it is in the running scene.
#pragma once

#include "dailies/scene/node.h"

namespace cocos2d {

enum class LightType { DIRECTIONAL = 0, POINT = 1, SPOT = 2, AMBIENT = 3 };

/// A light falls on a sprite whose light mask has its flag.
enum class LightFlag {
    LIGHT0 = 1,
    LIGHT1 = 1 << 1,
    LIGHT2 = 1 << 2,
    LIGHT3 = 1 << 3,
    LIGHT4 = 1 << 4,
    LIGHT5 = 1 << 5,
    LIGHT6 = 1 << 6,
    LIGHT7 = 1 << 7,
    LIGHT8 = 1 << 8,
    LIGHT9 = 1 << 9,
    LIGHT10 = 1 << 10,
    LIGHT11 = 1 << 11,
    LIGHT12 = 1 << 12,
    LIGHT13 = 1 << 13,
    LIGHT14 = 1 << 14,
    LIGHT15 = 1 << 15,
};

/// Shines with its node's displayed colour times its intensity. As in the engine, a sprite takes every
/// ambient light, but only the first to have entered the scene of each other type.
class BaseLight : public Node {
public:
    virtual LightType getLightType() const = 0;

    float getIntensity() const { return _intensity; }
    void setIntensity(float intensity);
    LightFlag getLightFlag() const { return _lightFlag; }
    void setLightFlag(LightFlag flag) { _lightFlag = flag; }
    bool isEnabled() const { return _enabled; }
    void setEnabled(bool enabled);

    void onEnter() override;
    void onExit() override;

protected:
    /// Turns the node so that its -z points that way.
    void setRotationFromDirection(const Vec3& direction);

    float _intensity = 1;
    LightFlag _lightFlag = LightFlag::LIGHT0;
    bool _enabled = true;
};

class AmbientLight : public BaseLight {
public:
    static AmbientLight* create(const Color3B& color);

    LightType getLightType() const override { return LightType::AMBIENT; }
};

class DirectionLight : public BaseLight {
public:
    static DirectionLight* create(const Vec3& direction, const Color3B& color);

    LightType getLightType() const override { return LightType::DIRECTIONAL; }

    /// The way it shines, in its parent's space.
    void setDirection(const Vec3& direction) { setRotationFromDirection(direction); }
    Vec3 getDirection() const;
    Vec3 getDirectionInWorld() const;
};

class PointLight : public BaseLight {
public:
    static PointLight* create(const Vec3& position, const Color3B& color, float range);

    LightType getLightType() const override { return LightType::POINT; }

    /// At distance d the light is multiplied by 1 - (d / range)².
    float getRange() const { return _range; }
    void setRange(float range) { _range = range; }

protected:
    float _range = 0;
};

class SpotLight : public BaseLight {
public:
    static SpotLight* create(const Vec3& direction, const Vec3& position, const Color3B& color, float innerAngle,
                             float outerAngle, float range);

    LightType getLightType() const override { return LightType::SPOT; }

    void setDirection(const Vec3& direction) { setRotationFromDirection(direction); }
    Vec3 getDirection() const;
    Vec3 getDirectionInWorld() const;
    float getRange() const { return _range; }
    void setRange(float range) { _range = range; }

    /// In radians from the axis. The light fades from the inner angle to the outer.
    void setInnerAngle(float angle);
    void setOuterAngle(float angle);
    float getInnerAngle() const { return _innerAngle; }
    float getOuterAngle() const { return _outerAngle; }
    float getCosInnerAngle() const { return _cosInnerAngle; }
    float getCosOuterAngle() const { return _cosOuterAngle; }

protected:
    float _range = 0;
    float _innerAngle = 0, _cosInnerAngle = 1;
    float _outerAngle = 0, _cosOuterAngle = 1;
};

}  // namespace cocos2d
