#include "dailies/world/root.h"

#include <stdexcept>

#include "dailies/base/shared/text.h"
#include "dailies/world/render/shared/listeners.h"
#include "dailies/world/scene/octree_scene_manager.h"

namespace dailies::world {

SceneManager* Root::createSceneManager(const std::string& typeName) {
    if (typeName == "OctreeSceneManager")
        return _sceneManagers.emplace_back(std::make_unique<OctreeSceneManager>()).get();
    if (typeName == "DefaultSceneManager") return _sceneManagers.emplace_back(std::make_unique<SceneManager>()).get();
    throw std::invalid_argument("there is no scene manager of the type " + quote(typeName));
}

void Root::destroySceneManager(SceneManager* sceneManager) {
    std::erase_if(_sceneManagers, [&](const auto& owned) { return owned.get() == sceneManager; });
}

RenderWindow* Root::createRenderWindow(std::string name, int width, int height) {
    return _windows.emplace_back(std::make_unique<RenderWindow>(std::move(name), width, height)).get();
}

void Root::destroyRenderTarget(RenderTarget* target) {
    std::erase_if(_windows, [&](const auto& owned) { return owned.get() == target; });
}

void Root::removeFrameListener(FrameListener* listener) { std::erase(_listeners, listener); }

bool Root::fire(bool (FrameListener::*hook)(const FrameEvent&), const FrameEvent& event) {
    bool goOn = true;
    tellEach(_listeners, [&](FrameListener& listener) { goOn = goOn && (listener.*hook)(event); });
    return goOn;
}

bool Root::renderOneFrame(double timeSinceLastFrame) {
    const double step = _frameNumber == 0 ? 0 : timeSinceLastFrame;
    const FrameEvent event{static_cast<float>(step)};
    if (!fire(&FrameListener::frameStarted, event)) return false;

    for (const std::unique_ptr<SceneManager>& world : _sceneManagers) world->setTime(world->getTime() + step);
    for (const std::unique_ptr<RenderWindow>& window : _windows) window->update();
    ++_frameNumber;
    return fire(&FrameListener::frameRenderingQueued, event) && fire(&FrameListener::frameEnded, event);
}

void Root::startRendering() {
    for (_endQueued = false; !_endQueued;) {
        if (_listeners.empty()) {
            throw std::logic_error("Root::startRendering would never end: there is no frame listener to stop it");
        }
        if (!renderOneFrame()) return;
    }
}

}  // namespace dailies::world
