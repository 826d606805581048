// Events known by name.
#pragma once

#include <string>

#include "dailies/scene/events/event.h"

#define EVENT_COME_TO_FOREGROUND "event_come_to_foreground"
#define EVENT_COME_TO_BACKGROUND "event_come_to_background"
#define EVENT_RENDERER_RECREATED "event_renderer_recreated"

namespace cocos2d {

class EventCustom : public Event {
public:
    EventCustom(const std::string& eventName);

    const std::string& getEventName() const { return _eventName; }
    void* getUserData() const { return _userData; }
    void setUserData(void* data) { _userData = data; }

protected:
    void* _userData = nullptr;
    std::string _eventName;
};

}  // namespace cocos2d
