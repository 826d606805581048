// The focus passing from one widget to another.
#pragma once

#include "dailies/scene/events/event.h"

namespace cocos2d {
namespace ui {
class Widget;
}

class EventFocus : public Event {
public:
    EventFocus(ui::Widget* widgetLoseFocus, ui::Widget* widgetGetFocus)
        : Event(Type::FOCUS), _widgetLoseFocus(widgetLoseFocus), _widgetGetFocus(widgetGetFocus) {}

private:
    friend class EventListenerFocus;

    ui::Widget* _widgetLoseFocus;
    ui::Widget* _widgetGetFocus;
};

}  // namespace cocos2d
