// Makes objects by the name of their class, as the readers of Cocos Studio's custom classes are made.
#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <string>

#include "dailies/base/ref.h"

namespace cocos2d {

/// There is one for the process, not one for each context, because classes register before `main` runs.
class ObjectFactory {
public:
    using Instance = Ref* (*)();
    using InstanceFunc = std::function<Ref*()>;

    /// Constructing one with a name registers it.
    struct TInfo {
        TInfo() = default;
        TInfo(const std::string& type, Instance make = nullptr);
        TInfo(const std::string& type, InstanceFunc make);

        std::string _class;
        Instance _fun = nullptr;
        InstanceFunc _func;
    };

    static ObjectFactory* getInstance();
    static void destroyInstance() { getInstance()->removeAll(); }

    /// Null for a name that is not registered.
    Ref* createObject(const std::string& name);
    /// If the name is already registered, the earlier class keeps it.
    void registerType(const TInfo& type);
    void removeAll();

private:
    std::mutex _mutex;
    std::map<std::string, InstanceFunc> _makers;
};

}  // namespace cocos2d
