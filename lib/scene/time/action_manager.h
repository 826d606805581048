// Runs the actions of all nodes.
#pragma once

#include <sys/types.h>

#include <memory>

#include "dailies/base/pimpl.h"
#include "dailies/base/ref.h"
#include "dailies/base/vector.h"
#include "dailies/scene/time/action.h"

namespace cocos2d {

/// Updates targets in the order in which they first got an action. Retains each action, and each target that has one.
class ActionManager : public Ref {
public:
    ActionManager();
    ~ActionManager() override;

    virtual void addAction(Action* action, Node* target, bool paused);

    virtual void removeAllActions();
    virtual void removeAllActionsFromTarget(Node* target);
    virtual void removeAction(Action* action);
    /// Removes the first action with this tag.
    virtual void removeActionByTag(int tag, Node* target);
    virtual void removeAllActionsByTag(int tag, Node* target);
    /// Removes the actions that have any of these flags.
    virtual void removeActionsByFlags(unsigned int flags, Node* target);

    virtual Action* getActionByTag(int tag, const Node* target) const;
    virtual ssize_t getNumberOfRunningActionsInTarget(const Node* target) const;
    virtual size_t getNumberOfRunningActionsInTargetByTag(const Node* target, int tag);
    virtual ssize_t getNumberOfRunningActions() const;
    ssize_t numberOfRunningActionsInTarget(Node* target) const { return getNumberOfRunningActionsInTarget(target); }

    virtual void pauseTarget(Node* target);
    virtual void resumeTarget(Node* target);
    /// Returns the targets that were not yet paused.
    virtual Vector<Node*> pauseAllRunningActions();
    virtual void resumeTargets(const Vector<Node*>& targetsToResume);

    virtual void update(float dt);

private:
    struct State;

    dailies::Pimpl<State> _state;
};

}  // namespace cocos2d
