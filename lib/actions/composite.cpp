#include "dailies/actions/composite.h"

#include <algorithm>
#include <cfloat>
#include <cmath>

#include "dailies/actions/action_instant.h"
#include "dailies/actions/shared/factory.h"
#include "dailies/scene/node.h"

namespace cocos2d {
namespace {

/// An empty action, which fills the second half of a pair when there is only one part.
class NoAction : public FiniteTimeAction {
public:
    static NoAction* create() { return dailies::createPlain<NoAction>(); }

    NoAction* clone() const override { return create(); }
    NoAction* reverse() const override { return create(); }
};

template <class Pair>
Pair* createPair(FiniteTimeAction* first, FiniteTimeAction* second) {
    return dailies::createWith<Pair>([&](Pair& pair) { return pair.initWithTwoActions(first, second); });
}

/// Makes `outermost` the last link of the chain ((a, b), c)...
template <class Pair>
bool chainParts(Pair& outermost, const Vector<FiniteTimeAction*>& parts) {
    if (parts.empty()) return false;
    if (parts.size() == 1) return outermost.initWithTwoActions(parts.front(), NoAction::create());
    FiniteTimeAction* chain = parts.front();
    for (ssize_t i = 1; i + 1 < parts.size(); ++i) chain = createPair<Pair>(chain, parts.at(i));
    return outermost.initWithTwoActions(chain, parts.back());
}

FiniteTimeAction* paddedTo(float duration, FiniteTimeAction* action) {
    const float missing = duration - action->getDuration();
    return missing > 0 ? Sequence::createWithTwoActions(action, DelayTime::create(missing)) : action;
}

/// Retains an inner action during one call, because a callback may replace it in its wrapper.
template <class Inner>
RefPtr<Inner> held(const RefPtr<Inner>& inner) {
    return inner;
}

void finishAt(FiniteTimeAction& action, float time) {
    action.update(time);
    action.stop();
}

}  // namespace

Sequence* Sequence::create(FiniteTimeAction* action1, ...) {
    va_list rest;
    va_start(rest, action1);
    Sequence* sequence = createWithVariableList(action1, rest);
    va_end(rest);
    return sequence;
}

Sequence* Sequence::create(const Vector<FiniteTimeAction*>& arrayOfActions) {
    return dailies::createWith<Sequence>([&](Sequence& sequence) { return sequence.init(arrayOfActions); });
}

Sequence* Sequence::createWithVariableList(FiniteTimeAction* action1, va_list args) {
    return create(dailies::refsUpToNull(action1, args));
}

Sequence* Sequence::createWithTwoActions(FiniteTimeAction* actionOne, FiniteTimeAction* actionTwo) {
    return createPair<Sequence>(actionOne, actionTwo);
}

bool Sequence::init(const Vector<FiniteTimeAction*>& arrayOfActions) { return chainParts(*this, arrayOfActions); }

bool Sequence::initWithTwoActions(FiniteTimeAction* actionOne, FiniteTimeAction* actionTwo) {
    if (!actionOne || !actionTwo) return false;
    _actions[0] = actionOne;
    _actions[1] = actionTwo;
    return initWithDuration(actionOne->getDuration() + actionTwo->getDuration());
}

void Sequence::startWithTarget(Node* target) {
    ActionInterval::startWithTarget(target);
    const float first = _actions[0]->getDuration();
    _split = first > FLT_EPSILON ? first / _duration : 0;
    _last = -1;
}

void Sequence::stop() {
    if (_last != -1) _actions[_last]->stop();
    ActionInterval::stop();
}

void Sequence::update(float time) {
    const int part = time < _split ? 0 : 1;
    const float begin = part == 0 ? 0 : _split;
    const float length = part == 0 ? _split : 1 - _split;

    if (part == _last) {
        if (_actions[part]->isDone()) return;
    } else {
        // Finish the part that time has left, even if one step jumped over all of it.
        if (part == 1 && _last == -1) _actions[0]->startWithTarget(_target);
        if (part == 1) finishAt(*_actions[0], 1);
        if (part == 0 && _last == 1) finishAt(*_actions[1], 0);
        _actions[part]->startWithTarget(_target);
    }
    _actions[part]->update(length == 0 ? 1 : (time - begin) / length);
    _last = part;
}

Sequence* Sequence::clone() const { return createWithTwoActions(_actions[0]->clone(), _actions[1]->clone()); }

Sequence* Sequence::reverse() const { return createWithTwoActions(_actions[1]->reverse(), _actions[0]->reverse()); }

Spawn* Spawn::create(FiniteTimeAction* action1, ...) {
    va_list rest;
    va_start(rest, action1);
    Spawn* spawn = createWithVariableList(action1, rest);
    va_end(rest);
    return spawn;
}

Spawn* Spawn::create(const Vector<FiniteTimeAction*>& arrayOfActions) {
    return dailies::createWith<Spawn>([&](Spawn& spawn) { return spawn.init(arrayOfActions); });
}

Spawn* Spawn::createWithVariableList(FiniteTimeAction* action1, va_list args) {
    return create(dailies::refsUpToNull(action1, args));
}

Spawn* Spawn::createWithTwoActions(FiniteTimeAction* action1, FiniteTimeAction* action2) {
    return createPair<Spawn>(action1, action2);
}

bool Spawn::init(const Vector<FiniteTimeAction*>& arrayOfActions) { return chainParts(*this, arrayOfActions); }

bool Spawn::initWithTwoActions(FiniteTimeAction* action1, FiniteTimeAction* action2) {
    if (!action1 || !action2) return false;
    const float duration = std::max(action1->getDuration(), action2->getDuration());
    _one = paddedTo(duration, action1);
    _two = paddedTo(duration, action2);
    return initWithDuration(duration);
}

void Spawn::startWithTarget(Node* target) {
    ActionInterval::startWithTarget(target);
    _one->startWithTarget(target);
    _two->startWithTarget(target);
}

void Spawn::stop() {
    _one->stop();
    _two->stop();
    ActionInterval::stop();
}

void Spawn::update(float time) {
    _one->update(time);
    _two->update(time);
}

Repeat* Repeat::create(FiniteTimeAction* action, unsigned int times) {
    return dailies::createWrapper<Repeat>(action, times);
}

bool Repeat::initWithAction(FiniteTimeAction* action, unsigned int times) {
    if (!action) return false;
    _innerAction = action;
    _times = times;
    _total = 0;
    _actionInstant = dynamic_cast<ActionInstant*>(action) != nullptr;
    return initWithDuration(action->getDuration() * static_cast<float>(times));
}

void Repeat::startWithTarget(Node* target) {
    ActionInterval::startWithTarget(target);
    _total = 0;
    _nextDt = _innerAction->getDuration() / _duration;
    _innerAction->startWithTarget(target);
}

void Repeat::stop() {
    _innerAction->stop();
    ActionInterval::stop();
}

void Repeat::update(float time) {
    const float lap = _innerAction->getDuration() / _duration;
    const bool atEnd = std::abs(time - 1) < FLT_EPSILON;
    if (time < _nextDt && !atEnd) return held(_innerAction)->update(std::fmod(time * static_cast<float>(_times), 1.0f));

    while (time >= _nextDt && _total < _times) {
        finishAt(*held(_innerAction), 1);
        _innerAction->startWithTarget(_target);
        _nextDt = lap * static_cast<float>(++_total + 1);
    }
    // Rounding can put the end of the last lap just beyond 1.
    if (atEnd && _total < _times) {
        held(_innerAction)->update(1);
        ++_total;
    }
    if (_actionInstant) return;
    if (_total == _times) return _innerAction->stop();
    // The engine does not scale this time to the lap, so the first frame of a lap lags.
    held(_innerAction)->update(time - (_nextDt - lap));
}

RepeatForever* RepeatForever::create(ActionInterval* action) { return dailies::createWrapper<RepeatForever>(action); }

bool RepeatForever::initWithAction(ActionInterval* action) {
    _innerAction = action;
    return action != nullptr;
}

void RepeatForever::startWithTarget(Node* target) {
    ActionInterval::startWithTarget(target);
    _innerAction->startWithTarget(target);
}

void RepeatForever::step(float dt) {
    held(_innerAction)->step(dt);
    const float lap = _innerAction->getDuration();
    if (!_innerAction->isDone() || lap <= 0) return;
    const float excess = _innerAction->getElapsed() - lap;
    _innerAction->startWithTarget(_target);
    held(_innerAction)->step(0);  // The first step ignores its dt.
    held(_innerAction)->step(excess > lap ? std::fmod(excess, lap) : excess);
}

Speed* Speed::create(ActionInterval* action, float speed) { return dailies::createWrapper<Speed>(action, speed); }

bool Speed::initWithAction(ActionInterval* action, float speed) {
    _innerAction = action;
    _speed = speed;
    return action != nullptr;
}

void Speed::startWithTarget(Node* target) {
    Action::startWithTarget(target);
    _innerAction->startWithTarget(target);
}

void Speed::stop() {
    _innerAction->stop();
    Action::stop();
}

void Speed::step(float dt) { held(_innerAction)->step(dt * _speed); }

ReverseTime* ReverseTime::create(FiniteTimeAction* action) {
    return action ? dailies::createWrapper<ReverseTime>(action->clone()) : nullptr;
}

bool ReverseTime::initWithAction(FiniteTimeAction* action) {
    _other = action;
    return action && initWithDuration(action->getDuration());
}

void ReverseTime::startWithTarget(Node* target) {
    ActionInterval::startWithTarget(target);
    _other->startWithTarget(target);
}

void ReverseTime::stop() {
    _other->stop();
    ActionInterval::stop();
}

TargetedAction::TargetedAction() = default;
TargetedAction::~TargetedAction() = default;

TargetedAction* TargetedAction::create(Node* target, FiniteTimeAction* action) {
    return dailies::createWith<TargetedAction>(
        [&](TargetedAction& self) { return self.initWithTarget(target, action); });
}

bool TargetedAction::initWithTarget(Node* target, FiniteTimeAction* action) {
    _forcedTarget = target;
    _action = action;
    return target && action && initWithDuration(action->getDuration());
}

void TargetedAction::setForcedTarget(Node* forcedTarget) { _forcedTarget = forcedTarget; }

void TargetedAction::startWithTarget(Node* target) {
    ActionInterval::startWithTarget(target);
    _action->startWithTarget(_forcedTarget.get());
}

}  // namespace cocos2d
