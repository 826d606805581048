#include "dailies/app/compat/notification_center.h"

#include <algorithm>

#include "dailies/base/context.h"

namespace cocos2d {

__NotificationCenter* __NotificationCenter::getInstance() { return &dailies::service<__NotificationCenter>(); }

void __NotificationCenter::destroyInstance() { getInstance()->_observers.clear(); }

bool __NotificationCenter::isObserving(const Observer& observer) const {
    return std::ranges::any_of(_observers, [&](const Observer& other) {
        return other.target == observer.target && other.sender == observer.sender && other.name == observer.name;
    });
}

void __NotificationCenter::addObserver(Ref* target, SEL_CallFuncO selector, const std::string& name, Ref* sender) {
    Observer observer{target, selector, name, sender};
    if (target && selector && !isObserving(observer)) _observers.push_back(std::move(observer));
}

void __NotificationCenter::removeObserver(Ref* target, const std::string& name) {
    const auto found = std::ranges::find_if(
        _observers, [&](const Observer& observer) { return observer.target == target && observer.name == name; });
    if (found != _observers.end()) _observers.erase(found);
}

int __NotificationCenter::removeAllObservers(Ref* target) {
    return static_cast<int>(
        std::erase_if(_observers, [target](const Observer& observer) { return observer.target == target; }));
}

void __NotificationCenter::postNotification(const std::string& name, Ref* sender) {
    std::vector<Observer> audience;
    std::ranges::copy_if(_observers, std::back_inserter(audience), [&](const Observer& observer) {
        return observer.name == name && (!observer.sender || !sender || observer.sender == sender);
    });
    for (const Observer& observer : audience) {
        // An earlier observer may have destroyed this one.
        if (isObserving(observer)) (observer.target->*observer.selector)(sender);
    }
}

}  // namespace cocos2d
