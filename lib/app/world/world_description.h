// A world's nodes and objects as a trace shows them, from the table of classes that scene files are loaded with.
//
// `dailies::world` and the real OGRE have the same getters, so each `of` here reads an object of either.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "dailies/app/scene_file.h"
#include "dailies/raster/lighting.h"
#include "dailies/raster/material.h"
#include "dailies/world/types.h"

namespace dailies::app {

struct TracedSceneNode {
    world::Vector3 position, scale;
    world::Quaternion orientation;
    bool showsBoundingBox = false;

    template <class SceneNode>
    static TracedSceneNode of(const SceneNode& node) {
        const auto &place = node.getPosition(), &size = node.getScale();
        const auto& turn = node.getOrientation();
        return {{place.x, place.y, place.z},
                {size.x, size.y, size.z},
                {turn.w, turn.x, turn.y, turn.z},
                node.getShowBoundingBox()};
    }
};

struct TracedEntity {
    std::string mesh;
    std::vector<std::string> materials;
    bool castsShadows = true;
    std::vector<std::string> animations;

    /// Parts that follow one another with one material name it once.
    template <class SubEntity>
    void addPart(const SubEntity& part) {
        std::string name = part.isVisible() ? part.getMaterialName() : "(hidden)";
        if (materials.empty() || materials.back() != name) materials.push_back(std::move(name));
    }
};

struct TracedLight {
    raster::Light::Kind kind = raster::Light::Kind::Point;
    world::ColourValue diffuse, specular;
    float range = 0;
    world::Vector3 attenuation;
    float outerAngle = 0, falloff = 1;  ///< Of a spotlight; the angle is in degrees.
    world::Vector3 intensity{};

    template <class Light>
    static TracedLight of(const Light& light) {
        using Kind = raster::Light::Kind;
        const auto &lit = light.getDiffuseColour(), &shine = light.getSpecularColour();
        TracedLight traced{
            light.getType() == Light::LT_DIRECTIONAL ? Kind::Directional : Kind::Point,
            {lit.r, lit.g, lit.b},
            {shine.r, shine.g, shine.b},
            light.getAttenuationRange(),
            {light.getAttenuationConstant(), light.getAttenuationLinear(), light.getAttenuationQuadric()}};
        if (light.getType() != Light::LT_SPOTLIGHT) return traced;
        traced.kind = Kind::Spot;
        traced.outerAngle = light.getSpotlightOuterAngle().valueDegrees();
        traced.falloff = light.getSpotlightFalloff();
        return traced;
    }
};

struct TracedCamera {
    static constexpr float kUsualFovY = 45;

    float nearPlane = 0, farPlane = 0;
    float fovY = kUsualFovY, orthoHeight = 0;  ///< Only the one for its kind of projection is read.

    template <class Camera>
    static TracedCamera of(const Camera& camera) {
        TracedCamera traced{camera.getNearClipDistance(), camera.getFarClipDistance()};
        if (camera.getProjectionType() == decltype(camera.getProjectionType())::PT_ORTHOGRAPHIC)
            traced.orthoHeight = camera.getOrthoWindowHeight();
        else
            traced.fovY = camera.getFOVy().valueDegrees();
        return traced;
    }
};

struct TracedObject {
    bool isVisible = true;
    uint32_t visibilityFlags = 0;
    uint8_t group = 0;
    uint16_t priority = 0;
    std::variant<std::monostate, TracedEntity, TracedLight, TracedCamera> details;

    template <class MovableObject>
    static TracedObject of(const MovableObject& object, uint16_t priority) {
        return {object.getVisible(), object.getVisibilityFlags(), object.getRenderQueueGroup(), priority, {}};
    }
};

struct TracedSceneManager {
    world::ColourValue ambientLight;
    std::optional<raster::Fog> fog;
    world::Transparency transparency = world::Transparency::Grouped;
};

/// An object has the properties that it has beyond those of its node.
NodeDescription describe(const TracedObject& object);
NodeDescription describe(const TracedSceneNode& node);
NodeDescription describe(const TracedSceneManager& manager);

}  // namespace dailies::app
