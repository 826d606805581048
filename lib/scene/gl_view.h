// The stand-in for a window: its size, how the design resolution fits into it, and its input.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "dailies/base/ref_ptr.h"
#include "dailies/math/geometry.h"
#include "dailies/scene/events/event_touch.h"
#include "dailies/scene/events/touch.h"

// The engine declares these outside its namespace.
enum class ResolutionPolicy { EXACT_FIT, NO_BORDER, SHOW_ALL, FIXED_HEIGHT, FIXED_WIDTH, UNKNOWN };

struct GLFWwindow;
struct GLFWmonitor;
struct GLFWvidmode {
    int width, height, redBits, greenBits, blueBits, refreshRate;
};

struct GLContextAttrs {
    int redBits, greenBits, blueBits, alphaBits, depthBits, stencilBits, multisamplingCount;
};

namespace cocos2d {

class Renderer;
class Scene;

class GLView : public Ref {
public:
    /// As in versions 3.0 to 3.2; each makes a GLViewImpl.
    static GLView* create(const std::string& viewName);
    static GLView* createWithRect(const std::string& viewName, Rect rect, float frameZoomFactor = 1);
    static GLView* createWithFullScreen(const std::string& viewName);

    /// Colour is always RGBA8 and never multisampled. Zero bits of depth or stencil leave that buffer out.
    static void setGLContextAttrs(GLContextAttrs& glContextAttrs);
    static GLContextAttrs getGLContextAttrs();

    /// Closes the window and releases the view.
    virtual void end() = 0;
    virtual bool isOpenGLReady() = 0;
    virtual void swapBuffers() = 0;
    virtual void setIMEKeyboardState(bool open) = 0;
    virtual bool windowShouldClose() { return false; }
    virtual void pollEvents() {}
    void pollInputEvents() { pollEvents(); }
    void renderScene(Scene* scene, Renderer* renderer);

    virtual void setViewName(const std::string& viewName) { _viewName = viewName; }
    const std::string& getViewName() const { return _viewName; }
    virtual void setCursorVisible(bool /*isVisible*/) {}
    virtual void setCursor(const std::string& /*filename*/, Vec2 /*hotspot*/ = Vec2::ANCHOR_TOP_LEFT) {}
    virtual void setDefaultCursor() {}
    virtual void setIcon(const std::string& /*filename*/) const {}
    virtual void setIcon(const std::vector<std::string>& /*filenames*/) const {}
    virtual void setDefaultIcon() const {}

    /// In pixels. Throws InputError for a size that cannot be drawn.
    virtual void setFrameSize(float width, float height);
    virtual const Size& getFrameSize() const { return _screenSize; }
    /// The picture is the frame size times this.
    virtual void setFrameZoomFactor(float zoomFactor);
    virtual float getFrameZoomFactor() const { return _frameZoomFactor; }
    virtual int getRetinaFactor() const { return 1; }
    virtual bool isRetinaDisplay() const { return false; }
    virtual bool setContentScaleFactor(float /*scaleFactor*/) { return false; }
    virtual float getContentScaleFactor() const { return 1; }

    virtual void setDesignResolutionSize(float width, float height, ResolutionPolicy resolutionPolicy);
    virtual const Size& getDesignResolutionSize() const { return _designResolutionSize; }
    ResolutionPolicy getResolutionPolicy() const { return _resolutionPolicy; }
    /// The number of frame pixels in one design point.
    float getScaleX() const { return _scaleX; }
    float getScaleY() const { return _scaleY; }
    const Rect& getViewPortRect() const { return _viewPortRect; }
    virtual Size getVisibleSize() const;
    virtual Vec2 getVisibleOrigin() const;
    virtual Rect getVisibleRect() const { return {getVisibleOrigin(), getVisibleSize()}; }
    virtual Rect getSafeAreaRect() const { return getVisibleRect(); }

    /// From design points to the picture's pixels, both from the lower left corner.
    Rect toPixels(const Rect& points) const;
    virtual void setViewPortInPoints(float x, float y, float w, float h);
    /// Also switches the scissor test on, as there is no `glEnable` to do so.
    virtual void setScissorInPoints(float x, float y, float w, float h);
    virtual bool isScissorEnabled();
    virtual Rect getScissorRect() const;

    /// Positions are in frame pixels from the top left.
    virtual void handleTouchesBegin(int num, intptr_t ids[], float xs[], float ys[]);
    virtual void handleTouchesMove(int num, intptr_t ids[], float xs[], float ys[]);
    virtual void handleTouchesEnd(int num, intptr_t ids[], float xs[], float ys[]);
    virtual void handleTouchesCancel(int num, intptr_t ids[], float xs[], float ys[]);
    std::vector<Touch*> getAllTouches() const;

protected:
    void updateDesignResolutionSize();

    std::string _viewName;
    Size _screenSize, _designResolutionSize;
    Rect _viewPortRect;
    float _scaleX = 1, _scaleY = 1;
    float _frameZoomFactor = 1;
    ResolutionPolicy _resolutionPolicy = ResolutionPolicy::UNKNOWN;

private:
    struct Finger {
        intptr_t id = 0;
        RefPtr<Touch> touch;  // Null while the slot is free.
    };

    void handleTouches(EventTouch::EventCode phase, int num, const intptr_t* ids, const float* xs, const float* ys);

    std::array<Finger, EventTouch::MAX_TOUCHES> _fingers;
};

class GLViewImpl : public GLView {
public:
    /// Names of custom events. The resize event comes in the frame after a change of size. The focus events come only
    /// if a test dispatches them.
    static const std::string EVENT_WINDOW_RESIZED, EVENT_WINDOW_FOCUSED, EVENT_WINDOW_UNFOCUSED;

    /// Creates a view of 960x640.
    static GLViewImpl* create(const std::string& viewName, bool resizable = false);
    static GLViewImpl* createWithRect(const std::string& viewName, Rect rect, float frameZoomFactor = 1,
                                      bool resizable = false);
    /// Creates a view of 1920x1080, the size of the imaginary screen.
    static GLViewImpl* createWithFullScreen(const std::string& viewName);
    static GLViewImpl* createWithFullScreen(const std::string& viewName, const GLFWvidmode& videoMode,
                                            GLFWmonitor* monitor);

    void end() override;
    bool isOpenGLReady() override { return !_closed; }
    bool windowShouldClose() override { return _closed; }
    void swapBuffers() override {}
    void setIMEKeyboardState(bool /*open*/) override {}
    void pollEvents() override;
    /// For the GLFW functions of app/compat/glfw.h.
    GLFWwindow* getWindow() const { return reinterpret_cast<GLFWwindow*>(const_cast<GLViewImpl*>(this)); }
    void enableRetina(bool enabled) { _isRetinaEnabled = enabled; }
    bool isRetinaEnabled() const { return _isRetinaEnabled; }

    bool isFullscreen() const { return _fullscreen; }
    void setFullscreen(int monitorIndex = 0);
    void setFullscreen(const GLFWvidmode& videoMode, GLFWmonitor* monitor);
    int getMonitorCount() const { return 1; }
    void setWindowed(int width, int height);
    Size getMonitorSize() const { return {1920, 1080}; }

    /// Not the engine's: what the close button of a window does.
    void setWindowShouldClose(bool close) { _closed = close; }

private:
    bool _closed = false;
    bool _fullscreen = false;
    bool _isRetinaEnabled = false;
    Size _announcedSize;
};

}  // namespace cocos2d
