// The base class of events.
#pragma once

#include "dailies/base/ref.h"

namespace cocos2d {

class Node;

class Event : public Ref {
public:
    enum class Type { TOUCH, KEYBOARD, ACCELERATION, MOUSE, FOCUS, GAME_CONTROLLER, CUSTOM };

    explicit Event(Type type) : _type(type) {}

    Type getType() const { return _type; }
    /// Keeps the event from the listeners that have not heard it yet.
    void stopPropagation() { _isStopped = true; }
    bool isStopped() const { return _isStopped; }
    /// The node of the listener being called; null for a listener with a fixed priority.
    Node* getCurrentTarget() { return _currentTarget; }

protected:
    friend class EventDispatcher;

    void setCurrentTarget(Node* target) { _currentTarget = target; }

    Type _type;
    bool _isStopped = false;
    Node* _currentTarget = nullptr;
};

}  // namespace cocos2d
