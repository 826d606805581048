#include "dailies/world/root.h"

#include <algorithm>
#include <stdexcept>

#include "dailies/base/internal/text.h"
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

void Root::removeFrameListener(FrameListener* listener) {
    std::ranges::replace(_listeners, listener, static_cast<FrameListener*>(nullptr));
}

bool Root::fire(bool (FrameListener::*hook)(const FrameEvent&), const FrameEvent& event) {
    // By index and up to the present count, since a listener may add others.
    for (size_t i = 0, count = _listeners.size(); i < count; ++i) {  // NOLINT(modernize-loop-convert)
        if (_listeners[i] != nullptr && !(_listeners[i]->*hook)(event)) return false;
    }
    return true;
}

bool Root::renderOneFrame(double timeSinceLastFrame) {
    const double step = _frameNumber == 0 ? 0 : timeSinceLastFrame;
    const FrameEvent event{static_cast<float>(step)};
    std::erase(_listeners, nullptr);
    if (!fire(&FrameListener::frameStarted, event)) return false;

    for (const std::unique_ptr<SceneManager>& world : _sceneManagers) world->setTime(world->getTime() + step);
    for (const std::unique_ptr<RenderWindow>& window : _windows) window->update();
    ++_frameNumber;
    return fire(&FrameListener::frameRenderingQueued, event) && fire(&FrameListener::frameEnded, event);
}

void Root::startRendering() {
    for (_endQueued = false; !_endQueued;) {
        if (std::ranges::all_of(_listeners, [](const FrameListener* listener) { return listener == nullptr; })) {
            throw std::logic_error("Root::startRendering would never end: there is no frame listener to stop it");
        }
        if (!renderOneFrame()) return;
    }
}

}  // namespace dailies::world
