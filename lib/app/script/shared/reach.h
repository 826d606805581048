// Whether a finger can reach a node: who listens, and who would take the touch first.
#pragma once

#include <string>
#include <vector>

#include "dailies/app/script/shared/visibility.h"
#include "dailies/scene/events/event_dispatcher.h"

namespace dailies::app {

/// A menu item, a widget that takes touches, or one of the extension's controls.
bool isControl(cocos2d::Node& node);

class Reach {
public:
    using Hearer = cocos2d::EventDispatcher::Hearer;

    /// A listener that would hear a touch before the node does.
    struct Rival {
        const cocos2d::EventListener* listener = nullptr;
        std::string name;
    };

    struct Approach {
        cocos2d::Vec2 point;
        std::string obstacle;       ///< Such as "is disabled". Empty if there is none.
        bool isInDoubt = false;     ///< The obstacle is a listener of the game's own, which may let the touch pass.
        std::vector<Rival> rivals;  ///< If one of these swallows the touch, it has missed.
    };

    explicit Reach(Visibility& visibility);

    Approach approachTo(cocos2d::Node& node) const;
    /// The listeners of touches and of the mouse, in the order in which they hear.
    const std::vector<Hearer>& hearers() const { return _hearers; }
    bool hasListener(const cocos2d::Node& node) const;

private:
    /// The control that the node is part of, or else the node itself if it listens. Null if there is neither.
    cocos2d::Node* receiverOf(cocos2d::Node& node) const;
    std::string disablementOf(cocos2d::Node& node, cocos2d::Node* receiver) const;
    std::vector<const Hearer*> rivalsOf(cocos2d::Node& node, cocos2d::Node* receiver) const;

    Visibility& _visibility;
    std::vector<Hearer> _hearers;
};

}  // namespace dailies::app
