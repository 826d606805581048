// A named behaviour that can be attached to one node.
#pragma once

#include <string>

#include "dailies/base/macros.h"
#include "dailies/base/ref.h"

namespace cocos2d {

class Node;

class Component : public Ref {
public:
    CREATE_FUNC(Component);
    virtual bool init() { return true; }

    bool isEnabled() const { return _enabled; }
    virtual void setEnabled(bool enabled) { _enabled = enabled; }
    const std::string& getName() const { return _name; }
    virtual void setName(const std::string& name) { _name = name; }
    Node* getOwner() const { return _owner; }
    virtual void setOwner(Node* owner) { _owner = owner; }

    virtual void update(float /*delta*/) {}
    virtual bool serialize(void* /*data*/) { return true; }
    virtual void onEnter() {}
    virtual void onExit() {}
    virtual void onAdd() {}
    virtual void onRemove() {}

protected:
    Node* _owner = nullptr;
    std::string _name;
    bool _enabled = true;
};

}  // namespace cocos2d
