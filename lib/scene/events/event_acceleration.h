// Readings of the accelerometer.
#pragma once

#include "dailies/math/types.h"
#include "dailies/scene/events/event.h"

namespace cocos2d {

class EventAcceleration : public Event {
public:
    EventAcceleration(const Acceleration& acceleration) : Event(Type::ACCELERATION), _acc(acceleration) {}

private:
    friend class EventListenerAcceleration;

    Acceleration _acc;
};

}  // namespace cocos2d
