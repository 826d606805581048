// A node's actions, timers and listeners, which the Director's managers keep for it.
#include "dailies/scene/events/event_dispatcher.h"
#include "dailies/scene/node.h"
#include "dailies/scene/time/action_manager.h"
#include "dailies/scene/time/scheduler.h"

namespace cocos2d {
namespace {

template <class Manager>
void replaceManager(Manager*& held, Manager* other) {
    other->retain();
    held->release();
    held = other;
}

}  // namespace

void Node::setActionManager(ActionManager* actionManager) {
    if (actionManager == _actionManager) return;
    stopAllActions();
    replaceManager(_actionManager, actionManager);
}

Action* Node::runAction(Action* action) {
    _actionManager->addAction(action, this, !_running);
    return action;
}

void Node::stopAllActions() { _actionManager->removeAllActionsFromTarget(this); }
void Node::stopAction(Action* action) { _actionManager->removeAction(action); }
void Node::stopActionByTag(int tag) { _actionManager->removeActionByTag(tag, this); }
void Node::stopAllActionsByTag(int tag) { _actionManager->removeAllActionsByTag(tag, this); }
void Node::stopActionsByFlags(unsigned int flags) { _actionManager->removeActionsByFlags(flags, this); }
Action* Node::getActionByTag(int tag) { return _actionManager->getActionByTag(tag, this); }
ssize_t Node::getNumberOfRunningActions() const { return _actionManager->getNumberOfRunningActionsInTarget(this); }

ssize_t Node::getNumberOfRunningActionsByTag(int tag) const {
    return _actionManager->getNumberOfRunningActionsInTargetByTag(this, tag);
}

void Node::setScheduler(Scheduler* scheduler) {
    if (scheduler == _scheduler) return;
    unscheduleAllCallbacks();
    replaceManager(_scheduler, scheduler);
}

void Node::scheduleUpdateWithPriority(int priority) { _scheduler->scheduleUpdate(this, priority, !_running); }
void Node::unscheduleUpdate() { _scheduler->unscheduleUpdate(this); }

void Node::schedule(SEL_SCHEDULE selector) { schedule(selector, 0); }
void Node::schedule(SEL_SCHEDULE selector, float interval) { schedule(selector, interval, CC_REPEAT_FOREVER, 0); }
void Node::scheduleOnce(SEL_SCHEDULE selector, float delay) { schedule(selector, 0, 0, delay); }
void Node::unschedule(SEL_SCHEDULE selector) { _scheduler->unschedule(selector, this); }
bool Node::isScheduled(SEL_SCHEDULE selector) const { return _scheduler->isScheduled(selector, this); }

void Node::schedule(SEL_SCHEDULE selector, float interval, unsigned int repeat, float delay) {
    _scheduler->schedule(selector, this, interval, repeat, delay, !_running);
}

void Node::schedule(const std::function<void(float)>& callback, const std::string& key) { schedule(callback, 0, key); }

void Node::schedule(const std::function<void(float)>& callback, float interval, const std::string& key) {
    schedule(callback, interval, CC_REPEAT_FOREVER, 0, key);
}

void Node::schedule(const std::function<void(float)>& callback, float interval, unsigned int repeat, float delay,
                    const std::string& key) {
    _scheduler->schedule(callback, this, interval, repeat, delay, !_running, key);
}

void Node::scheduleOnce(const std::function<void(float)>& callback, float delay, const std::string& key) {
    schedule(callback, 0, 0, delay, key);
}

void Node::unschedule(const std::string& key) { _scheduler->unschedule(key, this); }
bool Node::isScheduled(const std::string& key) const { return _scheduler->isScheduled(key, this); }
void Node::unscheduleAllCallbacks() { _scheduler->unscheduleAllForTarget(this); }

void Node::setEventDispatcher(EventDispatcher* dispatcher) {
    if (dispatcher == _eventDispatcher) return;
    _eventDispatcher->removeEventListenersForTarget(this);
    replaceManager(_eventDispatcher, dispatcher);
}

void Node::pause() {
    _scheduler->pauseTarget(this);
    _actionManager->pauseTarget(this);
    _eventDispatcher->pauseEventListenersForTarget(this);
}

void Node::resume() {
    _scheduler->resumeTarget(this);
    _actionManager->resumeTarget(this);
    _eventDispatcher->resumeEventListenersForTarget(this);
}

}  // namespace cocos2d
