// A node from its creation to its destruction, and the components that share its life.
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "dailies/base/context.h"
#include "dailies/render/recorder.h"
#include "dailies/render/shared/origins.h"
#include "dailies/scene/director.h"
#include "dailies/scene/events/event_dispatcher.h"
#include "dailies/scene/node.h"
#include "dailies/scene/shared/node_extras.h"
#include "dailies/scene/time/action_manager.h"
#include "dailies/scene/time/scheduler.h"
#include "dailies/shaders/gl_program_state.h"

namespace cocos2d {
namespace {

struct RunningNodes {
    int count = 0;
};

void noteLifecycle(Node& node, dailies::Lifecycle event) {
    const auto* recorder = dailies::Context::current().find<dailies::Recorder>();
    if (recorder != nullptr && recorder->observer() != nullptr) recorder->observer()->lifecycle(node, event);
}

}  // namespace

Node* Node::create() {
    auto* node = new Node();
    node->autorelease();
    return node;
}

Node::Node()
    : _nodeId(dailies::newNodeId()),
      _director(Director::getInstance()),
      _scheduler(_director->getScheduler()),
      _actionManager(_director->getActionManager()),
      _eventDispatcher(_director->getEventDispatcher()) {
    _scheduler->retain();
    _actionManager->retain();
    _eventDispatcher->retain();
    if (auto* listener = dailies::OriginListener::current()) listener->created(_nodeId, this);
}

Node::~Node() {
    if (_extras) returnBorrowed();
    noteLifecycle(*this, dailies::Lifecycle::Destroyed);
    if (auto* listener = dailies::OriginListener::current()) listener->destroyed(_nodeId);
    CC_SAFE_RELEASE(_userObject);
    if (_hasOwnProgramState && _glProgramState->getNodeBinding() == this) _glProgramState->setNodeBinding(nullptr);
    CC_SAFE_RELEASE(_glProgramState);
    for (Node* child : _children) child->_parent = nullptr;
    Node::removeAllComponents();
    stopAllActions();
    unscheduleAllCallbacks();
    _eventDispatcher->removeEventListenersForTarget(this);
    _actionManager->release();
    _scheduler->release();
    _eventDispatcher->release();
}

dailies::NodeExtras& Node::extras() const {
    if (!_extras) _extras = std::make_unique<dailies::NodeExtras>();
    return *_extras;
}

std::string Node::getDescription() const { return fmt::format("<Node | Tag = {}", _tag); }

void Node::setUserObject(Ref* userObject) {
    CC_SAFE_RETAIN(userObject);
    CC_SAFE_RELEASE(_userObject);
    _userObject = userObject;
}

int Node::getAttachedNodeCount() { return dailies::service<RunningNodes>().count; }

void Node::onEnter() {
    noteLifecycle(*this, dailies::Lifecycle::Enter);
    if (_extras) {
        if (_extras->onEnter) _extras->onEnter();
        dailies::forEachOf(_extras->components, std::mem_fn(&Component::onEnter));
    }
    _isTransitionFinished = false;
    dailies::forEachOf(_children, std::mem_fn(&Node::onEnter));
    resume();
    if (!std::exchange(_running, true)) ++dailies::service<RunningNodes>().count;
}

void Node::onEnterTransitionDidFinish() {
    noteLifecycle(*this, dailies::Lifecycle::EnterTransitionDidFinish);
    if (_extras && _extras->onEnterTransitionDidFinish) _extras->onEnterTransitionDidFinish();
    _isTransitionFinished = true;
    dailies::forEachOf(_children, std::mem_fn(&Node::onEnterTransitionDidFinish));
}

void Node::onExitTransitionDidStart() {
    noteLifecycle(*this, dailies::Lifecycle::ExitTransitionDidStart);
    if (_extras && _extras->onExitTransitionDidStart) _extras->onExitTransitionDidStart();
    dailies::forEachOf(_children, std::mem_fn(&Node::onExitTransitionDidStart));
}

void Node::onExit() {
    noteLifecycle(*this, dailies::Lifecycle::Exit);
    if (_extras) {
        if (_extras->onExit) _extras->onExit();
        dailies::forEachOf(_extras->components, std::mem_fn(&Component::onExit));
    }
    pause();
    if (std::exchange(_running, false)) --dailies::service<RunningNodes>().count;
    dailies::forEachOf(_children, std::mem_fn(&Node::onExit));
}

void Node::cleanup() {
    noteLifecycle(*this, dailies::Lifecycle::Cleanup);
    stopAllActions();
    unscheduleAllCallbacks();
    dailies::forEachOf(_children, std::mem_fn(&Node::cleanup));
}

void Node::setOnEnterCallback(const std::function<void()>& callback) { extras().onEnter = callback; }
void Node::setOnExitCallback(const std::function<void()>& callback) { extras().onExit = callback; }
void Node::setonEnterTransitionDidFinishCallback(const std::function<void()>& callback) {
    extras().onEnterTransitionDidFinish = callback;
}
void Node::setonExitTransitionDidStartCallback(const std::function<void()>& callback) {
    extras().onExitTransitionDidStart = callback;
}
const std::function<void()>& Node::getOnEnterCallback() const { return extras().onEnter; }
const std::function<void()>& Node::getOnExitCallback() const { return extras().onExit; }
const std::function<void()>& Node::getonEnterTransitionDidFinishCallback() const {
    return extras().onEnterTransitionDidFinish;
}
const std::function<void()>& Node::getonExitTransitionDidStartCallback() const {
    return extras().onExitTransitionDidStart;
}

void Node::update(float delta) {
    if (!_extras || _extras->components.empty()) return;
    // A component may remove its owner from the scene.
    retain();
    dailies::forEachOf(_extras->components, [delta](Component* component) { component->update(delta); });
    release();
}

Component* Node::getComponent(const std::string& name) {
    if (!_extras) return nullptr;
    const auto found = std::ranges::find(_extras->components, name, &Component::getName);
    return found != _extras->components.end() ? *found : nullptr;
}

bool Node::addComponent(Component* component) {
    scheduleUpdate();
    if (component == nullptr || component->getOwner() != nullptr || getComponent(component->getName()) != nullptr)
        return false;
    extras().components.pushBack(component);
    component->setOwner(this);
    component->onAdd();
    return true;
}

bool Node::removeComponent(const std::string& name) { return Node::removeComponent(getComponent(name)); }

bool Node::removeComponent(Component* component) {
    if (!_extras || !_extras->components.contains(component)) return false;
    component->onRemove();
    component->setOwner(nullptr);
    _extras->components.eraseObject(component);
    return true;
}

void Node::removeAllComponents() {
    if (!_extras || _extras->components.empty()) return;
    while (!_extras->components.empty()) Node::removeComponent(_extras->components.back());
    unscheduleUpdate();
}

}  // namespace cocos2d
