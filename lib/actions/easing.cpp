#include "dailies/actions/easing.h"

#include "dailies/actions/easing_curves.h"
#include "dailies/actions/shared/factory.h"

namespace cocos2d {

bool ActionEase::initWithAction(ActionInterval* action) {
    _inner = action;
    return action && initWithDuration(action->getDuration());
}

void ActionEase::startWithTarget(Node* target) {
    ActionInterval::startWithTarget(target);
    _inner->startWithTarget(target);
}

void ActionEase::stop() {
    _inner->stop();
    ActionInterval::stop();
}

EaseRateAction* EaseRateAction::create(ActionInterval* action, float rate) {
    return dailies::createWrapper<EaseRateAction>(action, rate);
}

bool EaseRateAction::initWithAction(ActionInterval* action, float rate) {
    _rate = rate;
    return ActionEase::initWithAction(action);
}

bool EaseElastic::initWithAction(ActionInterval* action, float period) {
    _period = period;
    return ActionEase::initWithAction(action);
}

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are class names.
#define DAILIES_PLAIN(Name, Base, curve, Reverse)                                               \
    Name* Name::create(ActionInterval* action) { return dailies::createWrapper<Name>(action); } \
    void Name::update(float time) { _inner->update(tweenfunc::curve(time)); }                   \
    Name* Name::clone() const { return create(_inner->clone()); }                               \
    Base* Name::reverse() const { return Reverse::create(_inner->reverse()); }
#define DAILIES_SHAPED(Name, Base, curve, Reverse, shape, reverseShape)                                             \
    Name* Name::create(ActionInterval* action, float value) { return dailies::createWrapper<Name>(action, value); } \
    void Name::update(float time) { _inner->update(tweenfunc::curve(time, shape)); }                                \
    Name* Name::clone() const { return create(_inner->clone(), shape); }                                            \
    Base* Name::reverse() const { return Reverse::create(_inner->reverse(), reverseShape); }
// NOLINTEND(bugprone-macro-parentheses)
#define DAILIES_RATE(...) DAILIES_SHAPED(__VA_ARGS__, _rate, 1 / _rate)
#define DAILIES_ELASTIC(...) DAILIES_SHAPED(__VA_ARGS__, _period, _period)
DAILIES_FOR_EACH_PLAIN_EASING(DAILIES_PLAIN)
DAILIES_FOR_EACH_RATE_EASING(DAILIES_RATE)
DAILIES_FOR_EACH_ELASTIC_EASING(DAILIES_ELASTIC)
#undef DAILIES_PLAIN
#undef DAILIES_SHAPED
#undef DAILIES_RATE
#undef DAILIES_ELASTIC

EaseBezierAction* EaseBezierAction::create(ActionInterval* action) {
    return dailies::createWrapper<EaseBezierAction>(action);
}

void EaseBezierAction::setBezierParamer(float p0, float p1, float p2, float p3) {
    _p0 = p0;
    _p1 = p1;
    _p2 = p2;
    _p3 = p3;
}

void EaseBezierAction::update(float time) { _inner->update(tweenfunc::bezieratFunction(_p0, _p1, _p2, _p3, time)); }

EaseBezierAction* EaseBezierAction::clone() const {
    auto* copy = create(_inner->clone());
    if (copy) copy->setBezierParamer(_p0, _p1, _p2, _p3);
    return copy;
}

EaseBezierAction* EaseBezierAction::reverse() const {
    auto* reversed = create(_inner->reverse());
    if (reversed) reversed->setBezierParamer(_p3, _p2, _p1, _p0);
    return reversed;
}

}  // namespace cocos2d
