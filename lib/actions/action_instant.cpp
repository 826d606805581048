#include "dailies/actions/action_instant.h"

#include "dailies/actions/shared/factory.h"
#include "dailies/scene/node.h"

namespace cocos2d {

void ActionInstant::startWithTarget(Node* target) {
    FiniteTimeAction::startWithTarget(target);
    _done = false;
}

void ActionInstant::step(float /*dt*/) {
    update(1);
    _done = true;
}

void ActionInstant::update(float /*time*/) { _done = true; }

Show* Show::create() { return dailies::createPlain<Show>(); }

void Show::update(float time) {
    ActionInstant::update(time);
    if (_target) _target->setVisible(true);
}

ActionInstant* Show::reverse() const { return Hide::create(); }

Hide* Hide::create() { return dailies::createPlain<Hide>(); }

void Hide::update(float time) {
    ActionInstant::update(time);
    if (_target) _target->setVisible(false);
}

ToggleVisibility* ToggleVisibility::create() { return dailies::createPlain<ToggleVisibility>(); }

void ToggleVisibility::update(float time) {
    ActionInstant::update(time);
    if (_target) _target->setVisible(!_target->isVisible());
}

RemoveSelf* RemoveSelf::create(bool isNeedCleanUp) {
    return dailies::createWith<RemoveSelf>([&](RemoveSelf& action) { return action.init(isNeedCleanUp); });
}

bool RemoveSelf::init(bool isNeedCleanUp) {
    _isNeedCleanUp = isNeedCleanUp;
    return true;
}

void RemoveSelf::update(float time) {
    ActionInstant::update(time);
    if (_target) _target->removeFromParentAndCleanup(_isNeedCleanUp);
}

Place* Place::create(const Vec2& position) {
    return dailies::createWith<Place>([&](Place& action) { return action.initWithPosition(position); });
}

bool Place::initWithPosition(const Vec2& position) {
    _position = position;
    return true;
}

void Place::update(float time) {
    ActionInstant::update(time);
    if (_target) _target->setPosition(_position);
}

CallFunc* CallFunc::create(const std::function<void()>& function) {
    return dailies::createWith<CallFunc>([&](CallFunc& action) { return action.initWithFunction(function); });
}

CallFunc* CallFunc::create(Ref* target, SEL_CallFunc selector) {
    return dailies::createWith<CallFunc>([&](CallFunc& action) {
        action._callFunc = selector;
        return action.initWithTarget(target);
    });
}

bool CallFunc::initWithTarget(Ref* target) {
    _selectorTarget = target;
    return true;
}

bool CallFunc::initWithFunction(const std::function<void()>& function) {
    _function = function;
    return true;
}

void CallFunc::execute() {
    if (_callFunc && _selectorTarget) return (_selectorTarget.get()->*_callFunc)();
    if (_function) _function();
}

void CallFunc::update(float time) {
    ActionInstant::update(time);
    execute();
}

CallFuncN* CallFuncN::create(const std::function<void(Node*)>& function) {
    return dailies::createWith<CallFuncN>([&](CallFuncN& action) { return action.initWithFunction(function); });
}

CallFuncN* CallFuncN::create(Ref* target, SEL_CallFuncN selector) {
    return dailies::createWith<CallFuncN>([&](CallFuncN& action) {
        action._callFuncN = selector;
        return action.initWithTarget(target);
    });
}

bool CallFuncN::initWithFunction(const std::function<void(Node*)>& function) {
    _functionN = function;
    return true;
}

void CallFuncN::execute() {
    if (_callFuncN && _selectorTarget) return (_selectorTarget.get()->*_callFuncN)(_target);
    if (_functionN) _functionN(_target);
}

}  // namespace cocos2d
