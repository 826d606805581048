// What the built-in programs, and users' own, may know about the draw at hand.
#pragma once

#include <optional>

#include "dailies/raster/material.h"
#include "dailies/world/render/backdrop.h"
#include "dailies/world/scene/light.h"

namespace dailies::world {

class Camera;
class Renderable;
class SceneManager;
class Viewport;

/// It changes from draw to draw, so a program copies what it needs.
class AutoParamDataSource {
public:
    AutoParamDataSource(const SceneManager& scene, const Camera& camera, const Viewport& viewport);

    const Matrix4& getWorldMatrix() const { return _world; }
    const Matrix4& getViewMatrix() const { return _view; }
    const Matrix4& getProjectionMatrix() const { return _projection; }
    Matrix4 getWorldViewMatrix() const { return _view * _world; }
    Matrix4 getViewProjectionMatrix() const { return _projection * _view; }
    Matrix4 getWorldViewProjMatrix() const { return _projection * getWorldViewMatrix(); }
    Matrix4 getInverseWorldMatrix() const { return _world.getInversed(); }
    /// For normals.
    Matrix4 getInverseTransposeWorldMatrix() const { return getInverseWorldMatrix().getTransposed(); }

    Vector3 getCameraPosition() const;
    Vector3 getCameraPositionObjectSpace() const;

    /// Those that the pass is to use: directional ones first, then from near to far.
    const LightList& getLights() const { return _lights; }
    const ColourValue& getAmbientLightColour() const;
    /// The scene's, which a pass may override.
    const std::optional<raster::Fog>& getFog() const;
    double getTime() const;
    /// The index of the pass in its technique, and how often it has been repeated with these lights.
    uint32_t getPassNumber() const { return _passNumber; }
    uint32_t getPassIteration() const { return _passIteration; }

    const Renderable& getCurrentRenderable() const { return *_renderable; }
    const Camera& getCurrentCamera() const { return _camera; }
    const Viewport& getCurrentViewport() const { return _viewport; }
    Backdrop& _getBackdrop() const { return _backdrop; }

    void setCurrentRenderable(const Renderable& renderable);
    void setCurrentPass(uint32_t number, uint32_t iteration) {
        _passNumber = number;
        _passIteration = iteration;
    }
    void setCurrentLights(LightList::const_iterator first, LightList::const_iterator last) {
        _lights.assign(first, last);
    }

private:
    const SceneManager& _scene;
    const Camera& _camera;
    const Viewport& _viewport;
    const Renderable* _renderable = nullptr;
    Matrix4 _world, _view, _projection;
    LightList _lights;
    mutable Backdrop _backdrop;
    uint32_t _passNumber = 0, _passIteration = 0;
};

}  // namespace dailies::world
