// The base classes of actions.
#pragma once

#include <string>

#include "dailies/base/ref.h"

namespace cocos2d {

class Node;

/// Something that happens to a node over time. An action does not retain its target.
class Action : public Ref, public Clonable {
public:
    static constexpr int INVALID_TAG = -1;

    Action() = default;
    Action(const Action&) = delete;
    Action& operator=(const Action&) = delete;

    virtual std::string description() const;

    /// An autoreleased copy that has not started and has no tag. Null if the class cannot be copied.
    Action* clone() const override { return nullptr; }
    /// An autoreleased action that undoes this one. Null if there is none, as for most of the "To" actions.
    virtual Action* reverse() const { return nullptr; }

    virtual bool isDone() const { return true; }
    virtual void startWithTarget(Node* target) { _originalTarget = _target = target; }
    virtual void stop() { _target = nullptr; }
    /// Called every frame with the seconds that have passed.
    virtual void step(float /*dt*/) {}
    /// Shows the state at `time`, which runs from 0 to 1.
    virtual void update(float /*time*/) {}

    Node* getTarget() const { return _target; }
    void setTarget(Node* target) { _target = target; }
    /// Unlike the target, this stays set when the action stops.
    Node* getOriginalTarget() const { return _originalTarget; }
    void setOriginalTarget(Node* originalTarget) { _originalTarget = originalTarget; }
    int getTag() const { return _tag; }
    void setTag(int tag) { _tag = tag; }
    unsigned int getFlags() const { return _flags; }
    void setFlags(unsigned int flags) { _flags = flags; }

protected:
    Node* _originalTarget = nullptr;
    Node* _target = nullptr;
    int _tag = INVALID_TAG;
    unsigned int _flags = 0;
};

/// An action with a duration in seconds, which may be zero.
class FiniteTimeAction : public Action {
public:
    float getDuration() const { return _duration; }
    void setDuration(float duration) { _duration = duration; }

    FiniteTimeAction* clone() const override { return nullptr; }
    FiniteTimeAction* reverse() const override { return nullptr; }

protected:
    float _duration = 0;
};

}  // namespace cocos2d
