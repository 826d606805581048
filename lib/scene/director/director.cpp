// The Director's construction and destruction, and one turn of its main loop.
#include "dailies/scene/director.h"

#include <algorithm>

#include "dailies/base/autorelease_pool.h"
#include "dailies/base/context.h"
#include "dailies/raster/rasterizer.h"
#include "dailies/render/canvas.h"
#include "dailies/render/conversions.h"
#include "dailies/render/recorder.h"
#include "dailies/render/renderer.h"
#include "dailies/render/shared/stage_clock.h"
#include "dailies/render/state_cache.h"
#include "dailies/render/texture/texture_cache.h"
#include "dailies/scene/application.h"
#include "dailies/scene/camera.h"
#include "dailies/scene/events/event_custom.h"
#include "dailies/scene/events/event_dispatcher.h"
#include "dailies/scene/gl_view.h"
#include "dailies/scene/internal/stats_overlay.h"
#include "dailies/scene/scene.h"
#include "dailies/scene/time/action_manager.h"
#include "dailies/scene/time/scheduler.h"
#include "dailies/scene/time/virtual_clock.h"

namespace cocos2d {
namespace {

void drainPool() { PoolManager::getInstance()->getCurrentPool()->clear(); }

}  // namespace

Director* Director::getInstance() { return &dailies::service<Director>(); }

Director::Director()
    : _renderer(&dailies::service<Renderer>()),
      _scheduler(dailies::newRef<Scheduler>()),
      _actionManager(dailies::newRef<ActionManager>()),
      _eventDispatcher(dailies::newRef<EventDispatcher>()) {
    scheduleActions();
    dailies::Context::current().atEnd([] {
        // The observer's owner may already have destroyed it.
        dailies::service<dailies::Recorder>().setObserver(nullptr);
        getInstance()->purge();
        drainPool();
    });
}

Director::~Director() = default;

void Director::scheduleActions() {
    _scheduler->scheduleUpdate(_actionManager.get(), Scheduler::PRIORITY_SYSTEM, false);
}

void Director::setScheduler(Scheduler* scheduler) { _scheduler = scheduler; }
void Director::setActionManager(ActionManager* actionManager) { _actionManager = actionManager; }
void Director::setEventDispatcher(EventDispatcher* dispatcher) { _eventDispatcher = dispatcher; }
TextureCache* Director::getTextureCache() const { return TextureCache::getInstance(); }
void Director::purgeCachedData() { getTextureCache()->removeUnusedTextures(); }

void Director::dispatch(const char* eventName) { _eventDispatcher->dispatchCustomEvent(eventName, this); }

void Director::mainLoop(float dt) {
    dailies::service<dailies::VirtualClock>().advanceSeconds(dt);
    if (std::exchange(_endPending, false)) return purge();
    if (std::exchange(_restartPending, false)) return relaunch();
    if (_stopped) return;
    _deltaTime = dt;
    drawScene();
    drainPool();
}

void Director::drawScene() {
    _deltaTime = std::exchange(_nextDeltaTimeZero, false) ? 0 : std::max(0.0f, _deltaTime);
    if (_openGLView != nullptr) _openGLView->pollEvents();
    if (!_paused) update();

    beginPicture();
    dispatch(EVENT_BEFORE_DRAW);
    if (_nextScene != nullptr) setNextScene();
    if (_runningScene && _openGLView != nullptr) {
        _runningScene->stepPhysicsAndNavigation(_deltaTime);
        _renderer->clearDrawStats();
        _openGLView->renderScene(_runningScene, _renderer);
        dispatch(EVENT_AFTER_VISIT);
    }
    drawOverlays();

    const auto frame = _renderer->canvas().finishFrame();
    _pictureIsCurrent = false;
    if (dailies::Observer* tracer = _renderer->recorder().tracer()) tracer->frameFinished(*frame);
    dispatch(EVENT_AFTER_DRAW);
    ++_totalFrames;
    if (_openGLView != nullptr) _openGLView->swapBuffers();
}

void Director::update() {
    const dailies::StageClock::Scope stage(dailies::FrameStage::Update);
    dispatch(EVENT_BEFORE_UPDATE);
    _scheduler->update(_deltaTime);
    getTextureCache()->deliverAsyncImages();
    dispatch(EVENT_AFTER_UPDATE);
}

void Director::beginPicture() {
    const Size size = _openGLView != nullptr ? _openGLView->getFrameSize() * _openGLView->getFrameZoomFactor() : Size();
    const GLContextAttrs buffers = GLView::getGLContextAttrs();
    dailies::Canvas& canvas = _renderer->canvas();
    canvas.beginScreen(static_cast<int>(size.width), static_cast<int>(size.height), buffers.depthBits > 0,
                       buffers.stencilBits > 0);
    const experimental::Viewport& viewport = Camera::getDefaultViewport();
    dailies::StateCache& cache = _renderer->stateCache();
    // What a game has set through OpenGL lasts from frame to frame.
    if (!cache.isOpenGlInUse) canvas.state() = {};
    canvas.state().viewport = dailies::truncated({viewport._left, viewport._bottom, viewport._width, viewport._height});
    // Between frames the engine binds other programs and textures, so it never skips a frame's first bindings.
    cache.program = cache.textures[0] = dailies::StateCache::kUnknown;
    cache.seconds = static_cast<float>(_totalFrames) * static_cast<float>(_animationInterval);
    _renderer->clear();
    experimental::FrameBuffer::clearAllFBOs();
}

void Director::drawOverlays() {
    dailies::Canvas& canvas = _renderer->canvas();
    canvas.beginPass(dailies::kNoNode, {}, dailies::toRaster(_renderer->projectionStack().top()),
                     canvas.state().viewport);
    if (_notificationNode) {
        if (dailies::Observer* tracer = _renderer->recorder().tracer()) tracer->cameraBegan(nullptr);
        Node::visitNode(_notificationNode, _renderer, Mat4::IDENTITY, 0);
    }
    if (_displayStats) {
        if (!_statsOverlay) _statsOverlay = std::make_unique<dailies::StatsOverlay>();
        _statsOverlay->submit(*_renderer, getVisibleOrigin());
    }
    _renderer->render();
}

void Director::setAnimationInterval(float interval) {
    _animationInterval = interval;
    if (!_stopped) startAnimation();
}

void Director::startAnimation() {
    _stopped = false;
    _threadId = std::this_thread::get_id();
    _nextDeltaTimeZero = true;
    if (Application* application = Application::getInstance()) application->setAnimationInterval(_animationInterval);
}

void Director::pause() {
    if (std::exchange(_paused, true)) return;
    _intervalBeforePause = _animationInterval;
    setAnimationInterval(0.25f);
}

void Director::resume() {
    if (!std::exchange(_paused, false)) return;
    setAnimationInterval(_intervalBeforePause);
    _deltaTime = 0;
    _nextDeltaTimeZero = true;
}

/// Lets go of every scene, timer, listener and texture.
void Director::reset() {
    const auto retire = [](auto& node) {
        if (!node) return;
        node->onExit();
        node->cleanup();
        node = nullptr;
    };
    retire(_runningScene);
    _nextScene = nullptr;
    dispatch(EVENT_RESET);
    _scheduler->unscheduleAll();
    _actionManager->removeAllActions();
    _eventDispatcher->removeAllEventListeners();
    retire(_notificationNode);
    while (!_scenesStack.empty()) _scenesStack.popBack();

    _renderer->clean();
    TextureCache::destroyInstance();
    stopAnimation();
    scheduleActions();
}

void Director::purge() {
    reset();
    if (GLView* view = std::exchange(_openGLView, nullptr)) view->end();
    resume();
}

void Director::relaunch() {
    reset();
    drainPool();
    startAnimation();
    // The engine leaves this to its script bindings; without it a restart would stay black.
    if (Application* application = Application::getInstance()) application->applicationDidFinishLaunching();
}

}  // namespace cocos2d
