#include "dailies/scene/scene.h"

#include <fmt/core.h>

#include <algorithm>

#include "dailies/base/ref_ptr.h"
#include "dailies/render/canvas.h"
#include "dailies/render/conversions.h"
#include "dailies/render/recorder.h"
#include "dailies/render/renderer.h"
#include "dailies/render/shared/stage_clock.h"
#include "dailies/scene/camera.h"
#include "dailies/scene/director.h"
#include "dailies/scene/events/event_dispatcher.h"
#include "dailies/scene/events/event_listener.h"

namespace cocos2d {

Scene* Scene::createWithSize(const Size& size) {
    auto* scene = new Scene();
    return dailies::autoreleasedIf(scene->initWithSize(size), scene);
}

Scene::Scene() : _defaultCamera(Camera::create()) {
    _ignoreAnchorPointForPosition = true;
    Node::setAnchorPoint({0.5f, 0.5f});
    Node::addChild(_defaultCamera);
    _projectionListener = _eventDispatcher->addCustomEventListener(
        Director::EVENT_PROJECTION_CHANGED, [this](EventCustom* event) { onProjectionChanged(event); });
    _projectionListener->retain();
    _defaultCamera->_defaultOf = this;
}

Scene::~Scene() {
    _director->getEventDispatcher()->removeEventListener(_projectionListener);
    _projectionListener->release();
    _simulation.reset();
    if (_defaultCamera != nullptr) _defaultCamera->_defaultOf = nullptr;
    for (Camera* camera : _cameras) camera->_scene = nullptr;
}

void Scene::onProjectionChanged(EventCustom* /*event*/) {
    if (_defaultCamera != nullptr) _defaultCamera->initDefault();
}

bool Scene::init() { return initWithSize(_director->getWinSize()); }

bool Scene::initWithSize(const Size& size) {
    setContentSize(size);
    return true;
}

std::string Scene::getDescription() const { return fmt::format("<Scene | tag = {}>", _tag); }

void Scene::removeAllChildren() {
    const RefPtr<Camera> camera = _defaultCamera;
    Node::removeAllChildren();
    if (camera && camera->getParent() == nullptr) addChild(camera);
}

const std::vector<Camera*>& Scene::getCameras() {
    if (std::exchange(_cameraOrderDirty, false)) std::ranges::stable_sort(_cameras, {}, &Camera::getRenderOrder);
    return _cameras;
}

void Scene::addLight(BaseLight* light) {
    if (std::ranges::find(_lights, light) == _lights.end()) _lights.push_back(light);
}

void Scene::removeLight(BaseLight* light) { std::erase(_lights, light); }

void Scene::render(Renderer* renderer, const Mat4& eyeTransform, const Mat4* eyeProjection) {
    const Mat4 eyeInverse = eyeTransform.getInversed();
    getCameras();
    // By index, as a pass may add or remove a camera.
    for (size_t i = 0; i < _cameras.size(); ++i) {  // NOLINT(modernize-loop-convert)
        Camera& camera = *_cameras[i];
        if (!camera.isVisible()) continue;
        if (eyeProjection != nullptr)
            camera.setAdditionalProjection(*eyeProjection * camera.getProjectionMatrix().getInversed());
        camera.setAdditionalTransform(eyeInverse);
        renderThrough(camera, *renderer);
    }
}

void Scene::renderThrough(Camera& camera, Renderer& renderer) {
    const dailies::VisitingCamera visiting(&camera);
    const dailies::MatrixStack::Scope projection(renderer.projectionStack(), camera.getViewProjectionMatrix());
    camera.apply();
    renderer.canvas().beginPass(camera.getNodeId(), camera.getName(),
                                dailies::toRaster(camera.getViewProjectionMatrix()),
                                renderer.canvas().state().viewport);
    if (dailies::Observer* tracer = renderer.recorder().tracer()) tracer->cameraBegan(&camera);
    camera.clearBackground();
    visitNode(this, &renderer, getNodeToParentTransform(), 0);
    renderer.render();
    camera.restore();
}

void Scene::stepPhysicsAndNavigation(float deltaTime) {
    const dailies::StageClock::Scope stage(dailies::FrameStage::Update);
    if (_simulation) _simulation->advance(deltaTime);
}

}  // namespace cocos2d
