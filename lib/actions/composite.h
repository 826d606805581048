// Actions made of other actions.
#pragma once

#include <cstdarg>

#include "dailies/actions/action_interval.h"
#include "dailies/base/ref_ptr.h"
#include "dailies/base/vector.h"

namespace cocos2d {

/// One action after another. More than two make a chain of pairs, nested to the left.
class Sequence : public ActionInterval {
public:
    /// The list ends with a null pointer.
    static Sequence* create(FiniteTimeAction* action1, ...);
    static Sequence* create(const Vector<FiniteTimeAction*>& arrayOfActions);
    static Sequence* createWithVariableList(FiniteTimeAction* action1, va_list args);
    static Sequence* createWithTwoActions(FiniteTimeAction* actionOne, FiniteTimeAction* actionTwo);
    bool init(const Vector<FiniteTimeAction*>& arrayOfActions);
    bool initWithTwoActions(FiniteTimeAction* actionOne, FiniteTimeAction* actionTwo);

    void startWithTarget(Node* target) override;
    void stop() override;
    void update(float time) override;
    Sequence* clone() const override;
    Sequence* reverse() const override;

protected:
    RefPtr<FiniteTimeAction> _actions[2];
    float _split = 0;  ///< The time at which the second part takes over.
    int _last = -1;    ///< The part that was updated last.
};

/// Actions at the same time, lasting as long as the longest.
class Spawn : public ActionInterval {
public:
    /// The list ends with a null pointer.
    static Spawn* create(FiniteTimeAction* action1, ...);
    static Spawn* create(const Vector<FiniteTimeAction*>& arrayOfActions);
    static Spawn* createWithVariableList(FiniteTimeAction* action1, va_list args);
    static Spawn* createWithTwoActions(FiniteTimeAction* action1, FiniteTimeAction* action2);
    bool init(const Vector<FiniteTimeAction*>& arrayOfActions);
    bool initWithTwoActions(FiniteTimeAction* action1, FiniteTimeAction* action2);

    void startWithTarget(Node* target) override;
    void stop() override;
    void update(float time) override;
    Spawn* clone() const override { return createWithTwoActions(_one->clone(), _two->clone()); }
    Spawn* reverse() const override { return createWithTwoActions(_one->reverse(), _two->reverse()); }

protected:
    RefPtr<FiniteTimeAction> _one, _two;
};

class Repeat : public ActionInterval {
public:
    static Repeat* create(FiniteTimeAction* action, unsigned int times);
    bool initWithAction(FiniteTimeAction* action, unsigned int times);

    FiniteTimeAction* getInnerAction() { return _innerAction.get(); }
    void setInnerAction(FiniteTimeAction* action) { _innerAction = action; }

    bool isDone() const override { return _total == _times; }
    void startWithTarget(Node* target) override;
    void stop() override;
    void update(float time) override;
    Repeat* clone() const override { return create(_innerAction->clone(), _times); }
    Repeat* reverse() const override { return create(_innerAction->reverse(), _times); }

protected:
    RefPtr<FiniteTimeAction> _innerAction;
    unsigned int _times = 0;
    unsigned int _total = 0;  ///< Laps finished.
    float _nextDt = 0;        ///< The time at which the current lap ends.
    bool _actionInstant = false;
};

/// Repeats an action without end. It has no duration, so it does nothing inside a Sequence or Spawn.
class RepeatForever : public ActionInterval {
public:
    static RepeatForever* create(ActionInterval* action);
    bool initWithAction(ActionInterval* action);

    ActionInterval* getInnerAction() { return _innerAction.get(); }
    void setInnerAction(ActionInterval* action) { _innerAction = action; }

    bool isDone() const override { return false; }
    void startWithTarget(Node* target) override;
    void step(float dt) override;
    RepeatForever* clone() const override { return create(_innerAction->clone()); }
    RepeatForever* reverse() const override { return create(_innerAction->reverse()); }

protected:
    RefPtr<ActionInterval> _innerAction;
};

/// Scales the passing of time for another action, by a factor that can change on the way.
class Speed : public Action {
public:
    static Speed* create(ActionInterval* action, float speed);
    bool initWithAction(ActionInterval* action, float speed);

    float getSpeed() const { return _speed; }
    void setSpeed(float speed) { _speed = speed; }
    ActionInterval* getInnerAction() const { return _innerAction.get(); }
    void setInnerAction(ActionInterval* action) { _innerAction = action; }

    bool isDone() const override { return _innerAction->isDone(); }
    void startWithTarget(Node* target) override;
    void stop() override;
    void step(float dt) override;
    Speed* clone() const override { return create(_innerAction->clone(), _speed); }
    Speed* reverse() const override { return create(_innerAction->reverse(), _speed); }

protected:
    RefPtr<ActionInterval> _innerAction;
    float _speed = 0;
};

/// Plays a copy of another action backwards.
class ReverseTime : public ActionInterval {
public:
    static ReverseTime* create(FiniteTimeAction* action);
    bool initWithAction(FiniteTimeAction* action);

    void startWithTarget(Node* target) override;
    void stop() override;
    void update(float time) override { _other->update(1 - time); }
    ReverseTime* clone() const override { return create(_other.get()); }

protected:
    RefPtr<FiniteTimeAction> _other;
};

/// Runs another action on a node of its own, which it retains.
class TargetedAction : public ActionInterval {
public:
    TargetedAction();
    ~TargetedAction() override;

    static TargetedAction* create(Node* target, FiniteTimeAction* action);
    bool initWithTarget(Node* target, FiniteTimeAction* action);

    Node* getForcedTarget() { return _forcedTarget.get(); }
    const Node* getForcedTarget() const { return _forcedTarget.get(); }
    void setForcedTarget(Node* forcedTarget);

    void startWithTarget(Node* target) override;
    void stop() override { _action->stop(); }
    void update(float time) override { _action->update(time); }
    TargetedAction* clone() const override { return create(_forcedTarget.get(), _action->clone()); }
    TargetedAction* reverse() const override { return create(_forcedTarget.get(), _action->reverse()); }

protected:
    RefPtr<FiniteTimeAction> _action;
    RefPtr<Node> _forcedTarget;
};

}  // namespace cocos2d
