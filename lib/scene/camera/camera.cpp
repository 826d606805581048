#include "dailies/scene/camera.h"

#include <algorithm>

#include "dailies/base/context.h"
#include "dailies/math/aabb.h"
#include "dailies/math/frustum.h"
#include "dailies/render/canvas.h"
#include "dailies/render/conversions.h"
#include "dailies/render/renderer.h"
#include "dailies/render/shared/origins.h"
#include "dailies/scene/director.h"
#include "dailies/scene/internal/stage_lens.h"
#include "dailies/scene/scene.h"

namespace cocos2d {
namespace {

struct CameraGlobals {
    const Camera* visiting = nullptr;
    experimental::Viewport defaultViewport;
};

dailies::Viewer viewerOf(const Camera& camera) {
    dailies::Viewer viewer{static_cast<uint16_t>(camera.getCameraFlag()), camera.getViewMatrix(),
                           camera.getViewProjectionMatrix()};
    if (&camera == Camera::getDefaultCamera()) {
        const Director& director = *Director::getInstance();
        viewer.culling = {director.getWinSize(), Rect(director.getVisibleOrigin(), director.getVisibleSize())};
    }
    return viewer;
}

}  // namespace

Camera* Camera::create() {
    auto* camera = new Camera();
    camera->setDepth(0);
    return dailies::autoreleasedIf(camera->initDefault(), camera);
}

Camera* Camera::createPerspective(float fieldOfView, float aspectRatio, float nearPlane, float farPlane) {
    auto* camera = new Camera();
    return dailies::autoreleasedIf(camera->initPerspective(fieldOfView, aspectRatio, nearPlane, farPlane), camera);
}

Camera* Camera::createOrthographic(float zoomX, float zoomY, float nearPlane, float farPlane) {
    auto* camera = new Camera();
    return dailies::autoreleasedIf(camera->initOrthographic(zoomX, zoomY, nearPlane, farPlane), camera);
}

Camera::Camera() = default;

Camera::~Camera() {
    setScene(nullptr);
    if (_defaultOf != nullptr) _defaultOf->_defaultCamera = nullptr;
}

bool Camera::initDefault() {
    const dailies::StageLens lens(_director->getWinSize());
    if (_director->getProjection() == Director::Projection::_2D) {
        initOrthographic(lens.window.width, lens.window.height, -lens.kFlatReach, lens.kFlatReach);
        setPosition3D({0, 0, 0});
        setRotation3D({0, 0, 0});
    } else if (_director->getProjection() == Director::Projection::_3D) {
        initPerspective(lens.kFieldOfView, lens.aspectRatio(), lens.kNearPlane, lens.farPlane());
        setPosition3D(lens.eye());
        Camera::lookAt(lens.centre());
    }
    return true;
}

bool Camera::initPerspective(float fieldOfView, float aspectRatio, float nearPlane, float farPlane) {
    _type = Type::PERSPECTIVE;
    _fieldOfView = fieldOfView;
    _nearPlane = nearPlane;
    _farPlane = farPlane;
    Mat4::createPerspective(fieldOfView, aspectRatio, nearPlane, farPlane, &_projection);
    return true;
}

bool Camera::initOrthographic(float zoomX, float zoomY, float nearPlane, float farPlane) {
    _type = Type::ORTHOGRAPHIC;
    _nearPlane = nearPlane;
    _farPlane = farPlane;
    Mat4::createOrthographicOffCenter(0, zoomX, 0, zoomY, nearPlane, farPlane, &_projection);
    return true;
}

const Camera* Camera::getVisitingCamera() { return dailies::service<CameraGlobals>().visiting; }

Camera* Camera::getDefaultCamera() {
    const Scene* scene = Director::getInstance()->getRunningScene();
    return scene != nullptr ? scene->getDefaultCamera() : nullptr;
}

const experimental::Viewport& Camera::getDefaultViewport() { return dailies::service<CameraGlobals>().defaultViewport; }

void Camera::setDefaultViewport(const experimental::Viewport& viewport) {
    dailies::service<CameraGlobals>().defaultViewport = viewport;
}

void Camera::setDepth(int8_t depth) {
    dailies::noteSet(*this, "depth");
    if (std::exchange(_depth, depth) != depth && _scene != nullptr) _scene->setCameraOrderDirty();
}

void Camera::lookAt(const Vec3& target, const Vec3& up) {
    Mat4 facing;
    Mat4::createLookAt({0, 0, 0}, target - getPosition3D(), up, &facing);
    setRotationQuat(Quaternion(facing.getTransposed()).getNormalized());
}

const Mat4& Camera::getViewMatrix() const {
    const Mat4 cameraToWorld = getNodeToWorldTransform();
    if (!std::ranges::equal(cameraToWorld.m, _cameraToWorld.m)) {
        _cameraToWorld = cameraToWorld;
        _view = cameraToWorld.getInversed();
    }
    return _view;
}

const Mat4& Camera::getViewProjectionMatrix() const { return _viewProjection = _projection * getViewMatrix(); }

void Camera::setAdditionalProjection(const Mat4& matrix) { _projection = matrix * _projection; }

Vec2 Camera::project(const Vec3& src) const {
    const Vec2 point = projectGL(src);
    return {point.x, _director->getWinSize().height - point.y};
}

Vec2 Camera::projectGL(const Vec3& src) const {
    const Size& window = _director->getWinSize();
    const Vec4 clip = getViewProjectionMatrix() * Vec4(src.x, src.y, src.z, 1);
    return {(clip.x / clip.w + 1) * 0.5f * window.width, (clip.y / clip.w + 1) * 0.5f * window.height};
}

Vec3 Camera::unproject(const Vec3& src) const {
    return unprojectGL({src.x, _director->getWinSize().height - src.y, src.z});
}

Vec3 Camera::unprojectGL(const Vec3& src) const {
    Vec3 point;
    unprojectGL(_director->getWinSize(), &src, &point);
    return point;
}

void Camera::unproject(const Size& size, const Vec3* src, Vec3* dst) const {
    const Vec3 fromBottom(src->x, size.height - src->y, src->z);
    unprojectGL(size, &fromBottom, dst);
}

void Camera::unprojectGL(const Size& size, const Vec3* src, Vec3* dst) const {
    const Vec4 clip(src->x / size.width * 2 - 1, src->y / size.height * 2 - 1, src->z * 2 - 1, 1);
    const Vec4 world = getViewProjectionMatrix().getInversed() * clip;
    const float w = world.w != 0 ? world.w : 1;
    *dst = {world.x / w, world.y / w, world.z / w};
}

bool Camera::isVisibleInFrustum(const AABB* aabb) const {
    Frustum frustum;
    frustum.initFrustum(getViewProjectionMatrix());
    return !frustum.isOutOfFrustum(*aabb);
}

void Camera::clearBackground() {
    if (_clearBrush) _clearBrush->drawBackground(this);
}

void Camera::setFrameBufferObject(experimental::FrameBuffer* frameBuffer) {
    _frameBuffer = frameBuffer;
    if (_scene != nullptr) _scene->setCameraOrderDirty();
}

void Camera::apply() {
    _viewProjectionUpdated = _transformUpdated;
    applyFrameBufferObject();
    applyViewport();
}

void Camera::applyFrameBufferObject() {
    if (_frameBuffer) _frameBuffer->applyFBO();
}

void Camera::applyViewport() {
    experimental::Viewport pixels = getDefaultViewport();
    if (_frameBuffer) {
        const float width = _frameBuffer->getWidth(), height = _frameBuffer->getHeight();
        pixels = {_viewport._left * width, _viewport._bottom * height, _viewport._width * width,
                  _viewport._height * height};
    }
    const Rect area(pixels._left, pixels._bottom, pixels._width, pixels._height);
    _outerViewport = std::exchange(_director->getRenderer()->canvas().state().viewport, dailies::truncated(area));
}

void Camera::restore() {
    restoreFrameBufferObject();
    restoreViewport();
}

void Camera::restoreFrameBufferObject() {
    if (_frameBuffer) _frameBuffer->restoreFBO();
}

void Camera::restoreViewport() { _director->getRenderer()->canvas().state().viewport = _outerViewport; }

void Camera::setScene(Scene* scene) {
    if (scene == _scene) return;
    if (_scene != nullptr) std::erase(_scene->_cameras, this);
    _scene = scene;
    if (scene == nullptr) return;
    scene->_cameras.push_back(this);
    scene->setCameraOrderDirty();
}

void Camera::onEnter() {
    if (_scene == nullptr) setScene(getScene());
    Node::onEnter();
}

void Camera::onExit() {
    setScene(nullptr);
    Node::onExit();
}

void Camera::visit(Renderer* renderer, const Mat4& parentTransform, uint32_t parentFlags) {
    _viewProjectionUpdated = _transformUpdated;
    Node::visit(renderer, parentTransform, parentFlags);
}

}  // namespace cocos2d

namespace dailies {

VisitingCamera::VisitingCamera(cocos2d::Camera* camera)
    : _camera(camera),
      _outerCamera(std::exchange(service<cocos2d::CameraGlobals>().visiting, camera)),
      _outerViewer(service<cocos2d::Renderer>().viewer()) {
    service<cocos2d::Renderer>().setViewer(camera != nullptr ? std::optional(cocos2d::viewerOf(*camera))
                                                             : std::nullopt);
}

VisitingCamera::~VisitingCamera() {
    service<cocos2d::CameraGlobals>().visiting = _outerCamera;
    service<cocos2d::Renderer>().setViewer(_outerViewer);
}

}  // namespace dailies
