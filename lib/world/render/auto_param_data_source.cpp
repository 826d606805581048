#include "dailies/world/render/auto_param_data_source.h"

#include "dailies/world/scene/scene_manager.h"

namespace dailies::world {

AutoParamDataSource::AutoParamDataSource(const SceneManager& scene, const Camera& camera, const Viewport& viewport)
    : _scene(scene),
      _camera(camera),
      _viewport(viewport),
      _view(camera.getViewMatrix()),
      _projection(camera.getProjectionMatrix()) {}

Vector3 AutoParamDataSource::getCameraPosition() const { return _camera.getDerivedPosition(); }

Vector3 AutoParamDataSource::getCameraPositionObjectSpace() const {
    return math::transformedPoint(getInverseWorldMatrix(), getCameraPosition());
}

const ColourValue& AutoParamDataSource::getAmbientLightColour() const { return _scene.getAmbientLight(); }

const std::optional<raster::Fog>& AutoParamDataSource::getFog() const { return _scene.getFog(); }

double AutoParamDataSource::getTime() const { return _scene.getTime(); }

void AutoParamDataSource::setCurrentRenderable(const Renderable& renderable) {
    _renderable = &renderable;
    _world = renderable.getWorldTransform();
}

}  // namespace dailies::world
