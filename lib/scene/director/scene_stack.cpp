// The stack of scenes, and the change from one to the next.
#include <stdexcept>

#include "dailies/scene/director.h"
#include "dailies/scene/scene.h"

namespace cocos2d {
namespace {

void requireScene(const Scene* scene) {
    if (scene == nullptr) throw std::invalid_argument("the Director was given a null scene");
}

bool isTransition(const Scene* scene) { return scene != nullptr && scene->isTransition(); }

}  // namespace

void Director::runWithScene(Scene* scene) {
    pushScene(scene);
    startAnimation();
}

void Director::pushScene(Scene* scene) {
    requireScene(scene);
    _sendCleanupToScene = false;
    _scenesStack.pushBack(scene);
    _nextScene = scene;
}

void Director::replaceScene(Scene* scene) {
    requireScene(scene);
    if (!_runningScene) return runWithScene(scene);
    if (scene == _nextScene) return;
    if (Scene* overtaken = std::exchange(_nextScene, nullptr)) {
        if (overtaken->isRunning()) overtaken->onExit();
        overtaken->cleanup();
    }
    _sendCleanupToScene = true;
    _scenesStack.empty() ? _scenesStack.pushBack(scene) : _scenesStack.replace(_scenesStack.size() - 1, scene);
    _nextScene = scene;
}

void Director::popScene() {
    if (!_scenesStack.empty()) _scenesStack.popBack();
    _nextScene = _scenesStack.empty() ? nullptr : _scenesStack.back();
    if (_nextScene == nullptr) return end();
    _sendCleanupToScene = true;
}

void Director::popToSceneStackLevel(int level) {
    if (level <= 0) return end();
    if (level >= _scenesStack.size()) return;
    if (_scenesStack.back() == _runningScene) _scenesStack.popBack();
    while (_scenesStack.size() > level) {
        Scene* dropped = _scenesStack.back();
        if (dropped->isRunning()) dropped->onExit();
        dropped->cleanup();
        _scenesStack.popBack();
    }
    _nextScene = _scenesStack.back();
    _sendCleanupToScene = true;
}

void Director::setNextScene() {
    dispatch(EVENT_BEFORE_SET_NEXT_SCENE);
    // A transition takes the old scene out itself, and has already brought the new one in.
    const bool leavingTransition = isTransition(_runningScene);
    if (_runningScene && !isTransition(_nextScene)) {
        _runningScene->onExitTransitionDidStart();
        _runningScene->onExit();
        if (_sendCleanupToScene) _runningScene->cleanup();
    }
    _runningScene = std::exchange(_nextScene, nullptr);
    if (_runningScene && !leavingTransition) {
        _runningScene->onEnter();
        _runningScene->onEnterTransitionDidFinish();
    }
    dispatch(EVENT_AFTER_SET_NEXT_SCENE);
}

void Director::setNotificationNode(Node* node) {
    if (_notificationNode) {
        _notificationNode->onExitTransitionDidStart();
        _notificationNode->onExit();
        _notificationNode->cleanup();
    }
    _notificationNode = node;
    if (node == nullptr) return;
    node->onEnter();
    node->onEnterTransitionDidFinish();
}

}  // namespace cocos2d
