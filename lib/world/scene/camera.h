// A point of view. It stands where its node does, and looks down the node's -z axis.
#pragma once

#include <cstdint>
#include <string>

#include "dailies/raster/state.h"
#include "dailies/world/scene/frustum.h"
#include "dailies/world/scene/movable_object.h"

namespace dailies::world {

class SceneManager;
class Viewport;

enum ProjectionType : uint8_t { PT_ORTHOGRAPHIC, PT_PERSPECTIVE };

class Camera final : public MovableObject {
public:
    Camera(std::string name, SceneManager& sceneManager)
        : MovableObject(std::move(name)), _sceneManager(&sceneManager) {}

    SceneManager* getSceneManager() const { return _sceneManager; }

    void setProjectionType(ProjectionType type) { _projectionType = type; }
    ProjectionType getProjectionType() const { return _projectionType; }
    void setFOVy(Radian angle) { _fovY = angle; }
    Radian getFOVy() const { return _fovY; }
    void setOrthoWindowHeight(float height) { _orthoHeight = height; }
    float getOrthoWindowHeight() const { return _orthoHeight; }

    void setNearClipDistance(float distance) { _near = distance; }
    float getNearClipDistance() const { return _near; }
    /// 0 puts the far plane of a perspective at infinity.
    void setFarClipDistance(float distance) { _far = distance; }
    float getFarClipDistance() const { return _far; }

    /// Width over height. It is 4:3 whatever the viewport, as in OGRE, unless it is set or made automatic.
    void setAspectRatio(float ratio) {
        _aspectRatio = ratio;
        _autoAspectRatio = false;
    }
    float getAspectRatio() const { return _aspectRatio; }
    /// Has the ratio follow the viewport that is being drawn.
    void setAutoAspectRatio(bool automatic) { _autoAspectRatio = automatic; }
    bool getAutoAspectRatio() const { return _autoAspectRatio; }
    /// Keeps its aspect ratio by leaving bars of the background in its viewport. OGRE would stretch the picture.
    void setLetterboxed(bool letterboxed) { _letterboxed = letterboxed; }
    /// The part of a viewport that it draws in.
    raster::PixelRect _pictureIn(const raster::PixelRect& viewport) const;

    /// The most detail that any pass gets, unless the pass forbids the override.
    void setPolygonMode(raster::PolygonMode mode) { _polygonMode = mode; }
    raster::PolygonMode getPolygonMode() const { return _polygonMode; }

    /// Has it see every mesh in full, whatever levels of detail the mesh has.
    void setFullDetail(bool full) { _fullDetail = full; }
    bool getFullDetail() const { return _fullDetail; }

    /// Its node's scale has no effect.
    Matrix4 getViewMatrix() const;
    /// To OpenGL's clip space.
    Matrix4 getProjectionMatrix() const;
    Frustum getFrustum() const;
    bool isVisible(const AxisAlignedBox& box) const { return getFrustum().isVisible(box); }

    void _notifyViewport(const Viewport& viewport);
    void _renderScene(Viewport* viewport);

    std::string_view getMovableType() const override { return "Camera"; }

private:
    /// Of the view: at distance 1 for a perspective.
    float halfHeight() const;

    SceneManager* _sceneManager;
    ProjectionType _projectionType = PT_PERSPECTIVE;
    Radian _fovY = Degree(45);
    float _orthoHeight = 1000;
    float _near = 100, _far = 100000;
    float _aspectRatio = 4.0F / 3;
    bool _autoAspectRatio = false, _letterboxed = false, _fullDetail = false;
    raster::PolygonMode _polygonMode = raster::PolygonMode::Fill;
};

}  // namespace dailies::world
