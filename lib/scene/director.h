// Runs the main loop and the stack of scenes.
//
//     Director* director = Director::getInstance();
//     director->setOpenGLView(GLViewImpl::createWithRect("test", Rect(0, 0, 480, 320)));
//     director->runWithScene(scene);
//     director->mainLoop(1.0f / 60);
//     director->saveFrame("scene.png");
#pragma once

#include <memory>
#include <string>
#include <thread>

#include "dailies/base/pimpl.h"
#include "dailies/base/ref_ptr.h"
#include "dailies/base/vector.h"
#include "dailies/math/geometry.h"
#include "dailies/math/mat4.h"
#include "dailies/math/types.h"
#include "dailies/raster/bitmap.h"

namespace dailies {
class MatrixStack;
class StatsOverlay;
struct Frame;
namespace raster {
class Rasterizer;
}
}  // namespace dailies

namespace cocos2d {

class ActionManager;
class Console;
class EventDispatcher;
class GLView;
class Node;
class Renderer;
class Scene;
class Scheduler;
class TextureCache;

enum class MATRIX_STACK_TYPE { MATRIX_STACK_MODELVIEW, MATRIX_STACK_PROJECTION, MATRIX_STACK_TEXTURE };

class Director : public Ref {
public:
    static constexpr const char* EVENT_BEFORE_UPDATE = "director_before_update";
    static constexpr const char* EVENT_AFTER_UPDATE = "director_after_update";
    static constexpr const char* EVENT_BEFORE_DRAW = "director_before_draw";
    static constexpr const char* EVENT_BEFORE_SET_NEXT_SCENE = "director_before_set_next_scene";
    static constexpr const char* EVENT_AFTER_SET_NEXT_SCENE = "director_after_set_next_scene";
    static constexpr const char* EVENT_AFTER_VISIT = "director_after_visit";
    static constexpr const char* EVENT_AFTER_DRAW = "director_after_draw";
    static constexpr const char* EVENT_PROJECTION_CHANGED = "director_projection_changed";
    static constexpr const char* EVENT_RESET = "director_reset";

    enum class Projection { _2D, _3D, CUSTOM, DEFAULT = _3D };

    /// The current context's.
    static Director* getInstance();
    static Director* sharedDirector() { return getInstance(); }

    Director();
    ~Director() override;

    // The main loop. Time is whatever the caller says it is; no clock is read.

    void mainLoop(float dt);
    /// One animation interval.
    void mainLoop() { mainLoop(_animationInterval); }
    void drawScene();
    float getDeltaTime() const { return _deltaTime; }
    unsigned int getTotalFrames() const { return _totalFrames; }
    float getFrameRate() const { return 1 / _animationInterval; }
    float getSecondsPerFrame() const { return _animationInterval; }
    float getAnimationInterval() const { return _animationInterval; }
    void setAnimationInterval(float interval);
    bool isNextDeltaTimeZero() const { return _nextDeltaTimeZero; }
    void setNextDeltaTimeZero(bool nextDeltaTimeZero) { _nextDeltaTimeZero = nextDeltaTimeZero; }

    /// A paused Director draws and changes scenes, but does not update.
    void pause();
    void resume();
    bool isPaused() const { return _paused; }
    /// A stopped Director neither updates nor draws.
    void stopAnimation() { _stopped = true; }
    void startAnimation();
    bool isValid() const { return !_stopped; }

    /// Ending and restarting are deferred, and replace the next turn of the loop.
    void end() { _endPending = true; }
    void restart() { _restartPending = true; }

    // The finished frame. Its pixels are drawn only when one of these asks for them.

    /// What the last `mainLoop` drew, good until the next capture. Throws std::logic_error before the first frame.
    const dailies::raster::Bitmap& captureFrame();
    /// Writes the last frame as an opaque PNG, as a window would show it. Throws InputError if it cannot.
    void saveFrame(const std::string& path);
    /// The last frame as plain data; null before the first.
    std::shared_ptr<const dailies::Frame> getLastFrame() const;

    // Scenes. The stack changes at once, the running scene in the next frame.

    void runWithScene(Scene* scene);
    void pushScene(Scene* scene);
    void replaceScene(Scene* scene);
    void popScene();
    void popToRootScene() { popToSceneStackLevel(1); }
    void popToSceneStackLevel(int level);
    Scene* getRunningScene() const { return _runningScene; }
    Scene* getNextScene() const { return _nextScene; }
    const Vector<Scene*>& getSceneStack() const { return _scenesStack; }
    bool isSendCleanupToScene() const { return _sendCleanupToScene; }

    /// Drawn after all cameras, whatever scene is running.
    void setNotificationNode(Node* node);
    Node* getNotificationNode() const { return _notificationNode; }

    // The view

    void setOpenGLView(GLView* openGLView);
    GLView* getOpenGLView() const { return _openGLView; }
    const Size& getWinSize() const { return _winSizeInPoints; }
    Size getWinSizeInPixels() const { return _winSizeInPoints * getContentScaleFactor(); }
    Size getVisibleSize() const;
    Vec2 getVisibleOrigin() const;
    Rect getSafeAreaRect() const { return {getVisibleOrigin(), getVisibleSize()}; }
    void setContentScaleFactor(float scaleFactor);
    float getContentScaleFactor() const;
    Vec2 convertToGL(const Vec2& point) const { return {point.x, _winSizeInPoints.height - point.y}; }
    Vec2 convertToUI(const Vec2& point) const { return convertToGL(point); }

    /// Also resets the viewport, and the default camera of every scene.
    void setProjection(Projection projection);
    Projection getProjection() const { return _projection; }
    float getZEye() const;
    void setViewport();
    void setGLDefaultValues();
    void setClearColor(const Color4F& clearColor);
    const Color4F& getClearColor() const;
    void setDepthTest(bool on);
    /// Has no effect, as in the engine: every command sets its own blending.
    void setAlphaBlending(bool /*on*/) {}

    /// The overlay shows the frame's batches and vertices, and no timings.
    void setDisplayStats(bool displayStats) { _displayStats = displayStats; }
    bool isDisplayStats() const { return _displayStats; }

    // Matrix stacks

    void pushMatrix(MATRIX_STACK_TYPE type);
    void popMatrix(MATRIX_STACK_TYPE type);
    void loadMatrix(MATRIX_STACK_TYPE type, const Mat4& mat);
    void loadIdentityMatrix(MATRIX_STACK_TYPE type) { loadMatrix(type, Mat4::IDENTITY); }
    void multiplyMatrix(MATRIX_STACK_TYPE type, const Mat4& mat);
    const Mat4& getMatrix(MATRIX_STACK_TYPE type) const;
    void resetMatrixStack();

    // The parts that the Director owns

    Renderer* getRenderer() const { return _renderer; }
    TextureCache* getTextureCache() const;
    Scheduler* getScheduler() const { return _scheduler; }
    ActionManager* getActionManager() const { return _actionManager; }
    EventDispatcher* getEventDispatcher() const { return _eventDispatcher; }
    void setScheduler(Scheduler* scheduler);
    void setActionManager(ActionManager* actionManager);
    void setEventDispatcher(EventDispatcher* dispatcher);
    void purgeCachedData();
    /// The thread that last started the animation, or else the one that made the Director.
    const std::thread::id& getCocos2dThreadId() const { return _threadId; }

    /// These two are defined beside Console and Configuration. The second applies the Configuration's values.
    Console* getConsole() const;
    void setDefaultValues();

private:
    friend class GLView;

    void dispatch(const char* eventName);
    void update();
    void beginPicture();
    void drawOverlays();
    void setNextScene();
    void adoptViewSize();
    void scheduleActions();
    void reset();
    void purge();
    void relaunch();
    dailies::MatrixStack& stack(MATRIX_STACK_TYPE type) const;

    Renderer* _renderer;
    RefPtr<Scheduler> _scheduler;
    RefPtr<ActionManager> _actionManager;
    RefPtr<EventDispatcher> _eventDispatcher;

    GLView* _openGLView = nullptr;  // Retained.
    Size _winSizeInPoints;
    Projection _projection = Projection::DEFAULT;

    Vector<Scene*> _scenesStack;
    RefPtr<Scene> _runningScene;
    Scene* _nextScene = nullptr;
    bool _sendCleanupToScene = false;
    RefPtr<Node> _notificationNode;

    float _deltaTime = 0;
    float _animationInterval = 1.0f / 60, _intervalBeforePause = 1.0f / 60;
    unsigned int _totalFrames = 0;
    bool _nextDeltaTimeZero = false, _paused = false, _stopped = false;
    bool _endPending = false, _restartPending = false;
    bool _displayStats = false;
    std::thread::id _threadId = std::this_thread::get_id();

    dailies::Pimpl<dailies::StatsOverlay> _statsOverlay;
    dailies::Pimpl<dailies::raster::Rasterizer> _rasterizer;
    dailies::raster::Bitmap _picture;
    bool _pictureIsCurrent = false;
};

}  // namespace cocos2d

#define CC_CONTENT_SCALE_FACTOR() cocos2d::Director::getInstance()->getContentScaleFactor()
#define CC_POINT_PIXELS_TO_POINTS(pixels) (cocos2d::Vec2(pixels) / CC_CONTENT_SCALE_FACTOR())
#define CC_POINT_POINTS_TO_PIXELS(points) (cocos2d::Vec2(points) * CC_CONTENT_SCALE_FACTOR())
#define CC_SIZE_PIXELS_TO_POINTS(pixels) (cocos2d::Size(pixels) / CC_CONTENT_SCALE_FACTOR())
#define CC_SIZE_POINTS_TO_PIXELS(points) (cocos2d::Size(points) * CC_CONTENT_SCALE_FACTOR())
#define CC_RECT_PIXELS_TO_POINTS(pixels) \
    cocos2d::Rect(CC_POINT_PIXELS_TO_POINTS((pixels).origin), CC_SIZE_PIXELS_TO_POINTS((pixels).size))
#define CC_RECT_POINTS_TO_PIXELS(points) \
    cocos2d::Rect(CC_POINT_POINTS_TO_PIXELS((points).origin), CC_SIZE_POINTS_TO_PIXELS((points).size))
#define CC_INCREMENT_GL_DRAWS(batches) cocos2d::Director::getInstance()->getRenderer()->addDrawnBatches(batches)
#define CC_INCREMENT_GL_DRAWN_BATCHES_AND_VERTICES(batches, vertices) \
    (CC_INCREMENT_GL_DRAWS(batches), cocos2d::Director::getInstance()->getRenderer()->addDrawnVertices(vertices))
