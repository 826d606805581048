#include "dailies/scene/gl_view.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "dailies/base/context.h"
#include "dailies/formats/image/decode.h"
#include "dailies/render/canvas.h"
#include "dailies/render/conversions.h"
#include "dailies/render/renderer.h"
#include "dailies/scene/application.h"
#include "dailies/scene/camera.h"
#include "dailies/scene/director.h"
#include "dailies/scene/events/event_dispatcher.h"
#include "dailies/scene/scene.h"

namespace cocos2d {
namespace {

struct RequestedContext {
    GLContextAttrs attributes{8, 8, 8, 8, 24, 8, 0};
};

void checkPictureSize(const Size& size) {
    dailies::formats::checkImageSize(dailies::truncated(size.width), dailies::truncated(size.height), "the frame");
}

/// If the harness has set the frame size, the picture must have exactly that size, so zooming is ignored.
float allowedZoom(float asked) { return dailies::service<dailies::ApplicationDriver>().frameSize ? 1 : asked; }

dailies::raster::State& canvasState() { return dailies::service<Renderer>().canvas().state(); }

}  // namespace

GLView* GLView::create(const std::string& viewName) { return GLViewImpl::create(viewName); }

GLView* GLView::createWithRect(const std::string& viewName, Rect rect, float frameZoomFactor) {
    return GLViewImpl::createWithRect(viewName, rect, frameZoomFactor);
}

GLView* GLView::createWithFullScreen(const std::string& viewName) { return GLViewImpl::createWithFullScreen(viewName); }

void GLView::setGLContextAttrs(GLContextAttrs& glContextAttrs) {
    dailies::service<RequestedContext>().attributes = glContextAttrs;
}

GLContextAttrs GLView::getGLContextAttrs() { return dailies::service<RequestedContext>().attributes; }

void GLView::renderScene(Scene* scene, Renderer* renderer) { scene->render(renderer, Mat4::IDENTITY, nullptr); }

void GLView::setFrameSize(float width, float height) {
    const Size size = dailies::service<dailies::ApplicationDriver>().frameSize.value_or(Size(width, height));
    checkPictureSize(size * _frameZoomFactor);
    _screenSize = size;
    if (_designResolutionSize.equals(Size::ZERO)) _designResolutionSize = _screenSize;
    if (_resolutionPolicy != ResolutionPolicy::UNKNOWN) updateDesignResolutionSize();
}

void GLView::setFrameZoomFactor(float zoomFactor) {
    checkPictureSize(_screenSize * allowedZoom(zoomFactor));
    _frameZoomFactor = allowedZoom(zoomFactor);
    if (Director::getInstance()->getOpenGLView() == this) Director::getInstance()->setViewport();
}

void GLView::setDesignResolutionSize(float width, float height, ResolutionPolicy resolutionPolicy) {
    if (width == 0 || height == 0) return;
    _designResolutionSize = Size(width, height);
    _resolutionPolicy = resolutionPolicy;
    updateDesignResolutionSize();
}

void GLView::updateDesignResolutionSize() {
    Size& design = _designResolutionSize;
    if (!(_screenSize.width > 0 && _screenSize.height > 0 && design.width > 0 && design.height > 0)) return;
    _scaleX = _screenSize.width / design.width;
    _scaleY = _screenSize.height / design.height;
    switch (_resolutionPolicy) {
        case ResolutionPolicy::NO_BORDER: _scaleX = _scaleY = std::max(_scaleX, _scaleY); break;
        case ResolutionPolicy::SHOW_ALL: _scaleX = _scaleY = std::min(_scaleX, _scaleY); break;
        case ResolutionPolicy::FIXED_HEIGHT:
            _scaleX = _scaleY;
            design.width = std::ceil(_screenSize.width / _scaleX);
            break;
        case ResolutionPolicy::FIXED_WIDTH:
            _scaleY = _scaleX;
            design.height = std::ceil(_screenSize.height / _scaleY);
            break;
        case ResolutionPolicy::EXACT_FIT:
        case ResolutionPolicy::UNKNOWN: break;
    }
    const float width = design.width * _scaleX, height = design.height * _scaleY;
    _viewPortRect = Rect((_screenSize.width - width) / 2, (_screenSize.height - height) / 2, width, height);
    if (Director::getInstance()->getOpenGLView() == this) Director::getInstance()->adoptViewSize();
}

Size GLView::getVisibleSize() const {
    if (_resolutionPolicy != ResolutionPolicy::NO_BORDER) return _designResolutionSize;
    return {_screenSize.width / _scaleX, _screenSize.height / _scaleY};
}

Vec2 GLView::getVisibleOrigin() const {
    const Size hidden = _designResolutionSize - getVisibleSize();
    return {hidden.width / 2, hidden.height / 2};
}

Rect GLView::toPixels(const Rect& points) const {
    const float zoom = _frameZoomFactor;
    return {(points.origin.x * _scaleX + _viewPortRect.origin.x) * zoom,
            (points.origin.y * _scaleY + _viewPortRect.origin.y) * zoom, points.size.width * _scaleX * zoom,
            points.size.height * _scaleY * zoom};
}

void GLView::setViewPortInPoints(float x, float y, float w, float h) {
    const Rect pixels = toPixels({x, y, w, h});
    Camera::setDefaultViewport({pixels.origin.x, pixels.origin.y, pixels.size.width, pixels.size.height});
}

void GLView::setScissorInPoints(float x, float y, float w, float h) {
    canvasState().scissor = dailies::truncated(toPixels({x, y, w, h}));
}

bool GLView::isScissorEnabled() { return canvasState().scissor.has_value(); }

Rect GLView::getScissorRect() const {
    const dailies::raster::PixelRect box = canvasState().scissor.value_or(dailies::raster::PixelRect());
    const Rect unit = toPixels({0, 0, 1, 1});
    return {(box.x - unit.origin.x) / unit.size.width, (box.y - unit.origin.y) / unit.size.height,
            box.width / unit.size.width, box.height / unit.size.height};
}

void GLView::handleTouchesBegin(int num, intptr_t ids[], float xs[], float ys[]) {
    handleTouches(EventTouch::EventCode::BEGAN, num, ids, xs, ys);
}

void GLView::handleTouchesMove(int num, intptr_t ids[], float xs[], float ys[]) {
    handleTouches(EventTouch::EventCode::MOVED, num, ids, xs, ys);
}

void GLView::handleTouchesEnd(int num, intptr_t ids[], float xs[], float ys[]) {
    handleTouches(EventTouch::EventCode::ENDED, num, ids, xs, ys);
}

void GLView::handleTouchesCancel(int num, intptr_t ids[], float xs[], float ys[]) {
    handleTouches(EventTouch::EventCode::CANCELLED, num, ids, xs, ys);
}

void GLView::handleTouches(EventTouch::EventCode phase, int num, const intptr_t* ids, const float* xs,
                           const float* ys) {
    const bool begins = phase == EventTouch::EventCode::BEGAN;
    std::vector<RefPtr<Touch>> touches;
    for (int i = 0; i < num; ++i) {
        auto finger = std::ranges::find_if(_fingers, [&](const Finger& f) { return f.touch && f.id == ids[i]; });
        if (begins && finger != _fingers.end()) continue;
        if (begins) finger = std::ranges::find_if(_fingers, [](const Finger& f) { return !f.touch; });
        if (finger == _fingers.end()) continue;

        if (begins) *finger = {ids[i], dailies::newRef<Touch>()};
        finger->touch->setTouchInfo(static_cast<int>(finger - _fingers.begin()),
                                    (xs[i] - _viewPortRect.origin.x) / _scaleX,
                                    (ys[i] - _viewPortRect.origin.y) / _scaleY);
        touches.push_back(finger->touch);
        if (!begins && phase != EventTouch::EventCode::MOVED) finger->touch = nullptr;
    }
    if (touches.empty()) return;
    EventTouch event;
    event.setEventCode(phase);
    event.setTouches({touches.begin(), touches.end()});
    Director::getInstance()->getEventDispatcher()->dispatchEvent(&event);
}

std::vector<Touch*> GLView::getAllTouches() const {
    std::vector<Touch*> touches;
    for (const Finger& finger : _fingers)
        if (finger.touch) touches.push_back(finger.touch);
    return touches;
}

const std::string GLViewImpl::EVENT_WINDOW_RESIZED = "glview_window_resized";
const std::string GLViewImpl::EVENT_WINDOW_FOCUSED = "glview_window_focused";
const std::string GLViewImpl::EVENT_WINDOW_UNFOCUSED = "glview_window_unfocused";

GLViewImpl* GLViewImpl::create(const std::string& viewName, bool resizable) {
    return createWithRect(viewName, {0, 0, 960, 640}, 1, resizable);
}

GLViewImpl* GLViewImpl::createWithRect(const std::string& viewName, Rect rect, float frameZoomFactor,
                                       bool /*resizable*/) {
    GLViewImpl* view = dailies::autoreleasedIf(true, new GLViewImpl());
    view->_viewName = viewName;
    view->_frameZoomFactor = allowedZoom(frameZoomFactor);
    view->setFrameSize(rect.size.width, rect.size.height);
    view->_announcedSize = view->_screenSize;
    return view;
}

GLViewImpl* GLViewImpl::createWithFullScreen(const std::string& viewName) {
    GLViewImpl* view = create(viewName);
    view->_designResolutionSize = Size::ZERO;
    view->setFullscreen();
    view->_announcedSize = view->_screenSize;
    return view;
}

GLViewImpl* GLViewImpl::createWithFullScreen(const std::string& viewName, const GLFWvidmode& videoMode,
                                             GLFWmonitor* /*monitor*/) {
    GLViewImpl* view = createWithRect(viewName, Rect(Vec2::ZERO, Size(videoMode.width, videoMode.height)));
    view->_fullscreen = true;
    return view;
}

void GLViewImpl::pollEvents() {
    const bool resized = !std::exchange(_announcedSize, _screenSize).equals(_screenSize);
    if (resized && _resolutionPolicy != ResolutionPolicy::UNKNOWN)
        Director::getInstance()->getEventDispatcher()->dispatchCustomEvent(EVENT_WINDOW_RESIZED);
}

void GLViewImpl::end() {
    _closed = true;
    release();
}

void GLViewImpl::setFullscreen(const GLFWvidmode& videoMode, GLFWmonitor* /*monitor*/) {
    _fullscreen = true;
    setFrameSize(videoMode.width, videoMode.height);
}

void GLViewImpl::setFullscreen(int monitorIndex) {
    if (monitorIndex != 0) return;
    _fullscreen = true;
    setFrameSize(getMonitorSize().width, getMonitorSize().height);
}

void GLViewImpl::setWindowed(int width, int height) {
    _fullscreen = false;
    setFrameSize(width, height);
}

}  // namespace cocos2d
