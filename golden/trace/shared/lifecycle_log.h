// The events of a run, and the lifecycle calls among them that do not pair up.
#pragma once

#include <map>
#include <string_view>
#include <typeinfo>
#include <unordered_map>

#include "dailies/golden/trace/snapshot.h"
#include "dailies/render/recorder.h"

namespace cocos2d {
class TransitionScene;
}

namespace dailies::golden {

/// A class's name comes without its namespaces.
std::string nameOrClassOf(const cocos2d::Node& node, const std::type_info& type);

/// The node's path without ordinals; for a node without a parent, its name or else its class.
std::string subjectOf(const cocos2d::Node& node);

class LifecycleLog {
public:
    void hear(cocos2d::Node& node, Lifecycle event, int frame);
    void note(std::string_view kind, std::string_view text, int frame);

    const std::vector<TraceEvent>& events() const { return _events; }
    /// Asks the Director which scenes are still to come back.
    std::vector<Imbalance> imbalances(int frame) const;

private:
    /// A call that sweeps a subtree is one event, of the subtree's root.
    struct Sweep {
        NodeId root = kNoNode;
        Lifecycle event = Lifecycle::Enter;
        int frame = 0;
    };

    bool continuesSweep(const cocos2d::Node& node, Lifecycle event, int frame) const;
    void balance(cocos2d::Node& node, Lifecycle event, int frame);
    void followTransition(const cocos2d::TransitionScene& transition, Lifecycle event, int frame);
    void hearDestruction(cocos2d::Node& node, int frame);

    std::vector<TraceEvent> _events;
    Sweep _sweep;
    std::unordered_map<NodeId, const std::type_info*> _running;  // A destructor no longer knows the class.
    std::map<NodeId, Imbalance> _awaitingCleanup;
    std::vector<Imbalance> _imbalances;
    bool _inTransition = false;
    int _interruptionFrame = 0;  // The last in which a transition was replaced before it had finished.
};

}  // namespace dailies::golden
