#include "dailies/scene/transition/transition_scene.h"

#include "dailies/scene/director.h"
#include "dailies/scene/events/event_dispatcher.h"

namespace cocos2d {

TransitionScene::~TransitionScene() {
    CC_SAFE_RELEASE(_inScene);
    CC_SAFE_RELEASE(_outScene);
}

TransitionScene* TransitionScene::create(float duration, Scene* scene) {
    auto* transition = new TransitionScene;
    return dailies::autoreleasedIf(transition->initWithDuration(duration, scene), transition);
}

bool TransitionScene::initWithDuration(float duration, Scene* scene) {
    if (!scene || !Scene::init()) return false;
    _duration = duration;
    _inScene = scene;
    _inScene->retain();
    _outScene = Director::getInstance()->getRunningScene();
    if (!_outScene) {
        _outScene = Scene::create();
        _outScene->onEnter();  // So that actions run on it.
    }
    _outScene->retain();
    sceneOrder();
    return true;
}

void TransitionScene::finish() {
    for (Scene* scene : {_inScene, _outScene}) {
        scene->setPosition(0, 0);
        scene->setScale(1);
        scene->setRotation(0);
        scene->setAdditionalTransform(nullptr);
    }
    hideOutShowIn();
    schedule(CC_SCHEDULE_SELECTOR(TransitionScene::setNewScene), 0);
}

void TransitionScene::hideOutShowIn() {
    _inScene->setVisible(true);
    _outScene->setVisible(false);
}

void TransitionScene::setNewScene(float /*dt*/) {
    unschedule(CC_SCHEDULE_SELECTOR(TransitionScene::setNewScene));
    Director* director = Director::getInstance();
    _isSendCleanupToScene = director->isSendCleanupToScene();
    director->replaceScene(_inScene);
    _outScene->setVisible(true);  // `popScene` may return to it.
}

void TransitionScene::draw(Renderer* renderer, const Mat4& transform, uint32_t flags) {
    visitNode(_isInSceneOnTop ? _outScene : _inScene, renderer, transform, flags);
    visitNode(_isInSceneOnTop ? _inScene : _outScene, renderer, transform, flags);
}

void TransitionScene::onEnter() {
    Scene::onEnter();
    _eventDispatcher->setEnabled(false);
    _outScene->onExitTransitionDidStart();
    _inScene->onEnter();
}

void TransitionScene::onExit() {
    Scene::onExit();
    _eventDispatcher->setEnabled(true);
    _outScene->onExit();
    _inScene->onEnterTransitionDidFinish();
}

void TransitionScene::cleanup() {
    Scene::cleanup();
    if (_isSendCleanupToScene) _outScene->cleanup();
}

}  // namespace cocos2d
