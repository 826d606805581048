// The top of OGRE's chain: it owns scene managers and windows, and draws frames at a fixed step.
//
//     Root root;
//     SceneManager* world = root.createSceneManager();
//     RenderWindow* window = root.createRenderWindow("main", 640, 480);
//     window->addViewport(world->createCamera("eye"));
//     root.renderOneFrame();
//     window->writeContentsToFile("frame.png");
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "dailies/world/render/render_window.h"
#include "dailies/world/scene/scene_manager.h"

namespace dailies::world {

struct FrameEvent {
    float timeSinceLastFrame = 0;  ///< In seconds; 0 in the first frame.
};

/// Returning false from any of these ends `startRendering`.
class FrameListener {
public:
    virtual ~FrameListener() = default;
    /// If it returns false, the frame is not drawn.
    virtual bool frameStarted(const FrameEvent& /*event*/) { return true; }
    virtual bool frameRenderingQueued(const FrameEvent& /*event*/) { return true; }
    virtual bool frameEnded(const FrameEvent& /*event*/) { return true; }
};

class Root {
public:
    /// Takes "OctreeSceneManager" or "DefaultSceneManager", and throws std::invalid_argument otherwise.
    SceneManager* createSceneManager(const std::string& typeName = "OctreeSceneManager");
    /// Its cameras must first be taken out of their viewports.
    void destroySceneManager(SceneManager* sceneManager);
    RenderWindow* createRenderWindow(std::string name, int width, int height);
    void destroyRenderTarget(RenderTarget* target);

    /// Not owned. A listener may add or remove listeners, itself too.
    void addFrameListener(FrameListener* listener) { _listeners.push_back(listener); }
    void removeFrameListener(FrameListener* listener);

    /// Moves every world on by that time, except in the first frame, and updates every window.
    /// Returns false if a listener did.
    bool renderOneFrame(double timeSinceLastFrame = 1.0 / 60);
    /// Draws frames until a listener returns false or `queueEndRendering` is called. No window can be closed
    /// here, so without any listener it throws std::logic_error.
    void startRendering();
    void queueEndRendering(bool end = true) { _endQueued = end; }
    bool endRenderingQueued() const { return _endQueued; }
    /// How many frames have been drawn.
    uint64_t getNextFrameNumber() const { return _frameNumber; }

private:
    bool fire(bool (FrameListener::*hook)(const FrameEvent&), const FrameEvent& event);

    std::vector<std::unique_ptr<SceneManager>> _sceneManagers;
    std::vector<std::unique_ptr<RenderWindow>> _windows;
    std::vector<FrameListener*> _listeners;
    uint64_t _frameNumber = 0;
    bool _endQueued = false;
};

}  // namespace dailies::world
