// Fingers that went down, moved or lifted together.
#pragma once

#include <vector>

#include "dailies/scene/events/event.h"
#include "dailies/scene/events/touch.h"

namespace cocos2d {

class EventTouch : public Event {
public:
    static constexpr int MAX_TOUCHES = 15;
    enum class EventCode { BEGAN, MOVED, ENDED, CANCELLED };

    EventTouch() : Event(Type::TOUCH) {}

    EventCode getEventCode() const { return _eventCode; }
    void setEventCode(EventCode eventCode) { _eventCode = eventCode; }
    const std::vector<Touch*>& getTouches() const { return _touches; }
    void setTouches(const std::vector<Touch*>& touches);

private:
    EventCode _eventCode = EventCode::BEGAN;
    std::vector<Touch*> _touches;
};

}  // namespace cocos2d
