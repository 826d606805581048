// Actions that take time.
#pragma once

#include "dailies/scene/time/action.h"

namespace cocos2d {

/// Turns seconds into calls of `update` with a time from 0 to 1. The first step ignores its dt.
class ActionInterval : public FiniteTimeAction {
public:
    /// Sets the duration. Zero is replaced by a microsecond.
    bool initWithDuration(float duration);

    float getElapsed() { return _elapsed; }

    bool isDone() const override { return _done; }
    void startWithTarget(Node* target) override;
    void step(float dt) override;
    ActionInterval* clone() const override { return nullptr; }
    ActionInterval* reverse() const override { return nullptr; }

protected:
    float _elapsed = 0;
    bool _firstTick = true;
    bool _done = false;
};

class DelayTime : public ActionInterval {
public:
    static DelayTime* create(float duration);

    DelayTime* clone() const override { return create(_duration); }
    DelayTime* reverse() const override { return create(_duration); }
};

}  // namespace cocos2d
