// The named messages of cocos2d-x 2.x.
#pragma once

#include <string>
#include <vector>

#include "dailies/base/ref.h"

namespace cocos2d {

/// Retains neither observers nor senders.
class __NotificationCenter : public Ref {
public:
    static __NotificationCenter* getInstance();
    static __NotificationCenter* sharedNotificationCenter() { return getInstance(); }
    static void destroyInstance();

    /// With a `sender`, the observer does not hear other senders. Adding the same observer again does nothing.
    void addObserver(Ref* target, SEL_CallFuncO selector, const std::string& name, Ref* sender);
    void removeObserver(Ref* target, const std::string& name);
    /// Returns how many there were.
    int removeAllObservers(Ref* target);

    void postNotification(const std::string& name, Ref* sender = nullptr);

private:
    struct Observer {
        Ref* target;
        SEL_CallFuncO selector;
        std::string name;
        Ref* sender;
    };

    bool isObserving(const Observer& observer) const;

    std::vector<Observer> _observers;
};

}  // namespace cocos2d
