// Readings of the accelerometer.
#pragma once

#include "dailies/scene/events/event.h"

namespace cocos2d {

class Acceleration : public Ref {
public:
    double x = 0, y = 0, z = 0;  ///< In units of gravity.
    double timestamp = 0;
};

class EventAcceleration : public Event {
public:
    EventAcceleration(const Acceleration& acceleration) : Event(Type::ACCELERATION), _acc(acceleration) {}

private:
    friend class EventListenerAcceleration;

    Acceleration _acc;
};

}  // namespace cocos2d
