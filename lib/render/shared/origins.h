// Hooks by which the engine tells who made a node and who set its properties.
//
// Nobody listens in an ordinary run, where a hook costs one test of a global. A test that has failed is played again
// with a listener, which finds the source lines for its findings (golden/lines).
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <string_view>

#include "dailies/base/input_error.h"

namespace cocos2d {
class Action;
class GLProgramState;
class Node;
}  // namespace cocos2d

namespace dailies {

/// The property name that stands for a node's place among its siblings.
inline constexpr std::string_view kOrderOfArrival = "order of arrival";

/// Receives the hooks of the thread that made it, for as long as it lives. Properties are named as in traces.
class OriginListener {
public:
    OriginListener() {
        onThisThread = this;
        ++inProcess;
    }
    virtual ~OriginListener() {
        onThisThread = nullptr;
        --inProcess;
    }
    OriginListener(const OriginListener&) = delete;
    OriginListener& operator=(const OriginListener&) = delete;

    /// The calling thread's listener, which is usually null.
    static OriginListener* current() {
        if (inProcess.load(std::memory_order_relaxed) == 0) [[likely]]
            return nullptr;
        return onThisThread;
    }

    /// `node` is still being constructed, and is null for a node of a world.
    virtual void created(uint32_t id, const cocos2d::Node* node) = 0;
    virtual void destroyed(uint32_t id) = 0;
    virtual void set(uint32_t id, std::string_view property) = 0;
    virtual void removed(const cocos2d::Node& parent, cocos2d::Node& child) = 0;
    virtual void uniformSet(const cocos2d::GLProgramState& state, std::string_view uniform) = 0;
    virtual void actionRun(const cocos2d::Action& action) = 0;

    // Whatever happens between `actionBegan` or `placeBegan` and `ended` is attributed to that action or place.

    /// `frame` is the stack frame of the function that steps the action.
    virtual void actionBegan(const cocos2d::Action& action, const void* frame) = 0;
    virtual void placeBegan(std::function<Location()> locate) = 0;
    virtual void ended() = 0;

private:
    /// How many listeners the process has. It is tested first, because in a shared library reading a thread-local
    /// variable costs a call.
    [[gnu::visibility("hidden")]] static inline std::atomic<int> inProcess = 0;
    [[gnu::visibility("hidden")]] static inline thread_local OriginListener* onThisThread = nullptr;
};

/// A setter calls this first, whether or not the value is new.
template <class AnyNode>
void noteSet(const AnyNode& node, std::string_view property) {
    if (OriginListener* listener = OriginListener::current()) listener->set(node.getNodeId(), property);
}

/// Attributes whatever happens during its lifetime to an action, or to a value in a file.
class OriginScope {
public:
    OriginScope(const cocos2d::Action& action, const void* frame) {
        if (_listener != nullptr) _listener->actionBegan(action, frame);
    }
    /// The value is copied, and asked for its `location` only if a finding needs that.
    template <class Value>
    explicit OriginScope(const Value& value) {
        if (_listener != nullptr) _listener->placeBegan([value] { return value.location(); });
    }
    ~OriginScope() {
        if (_listener != nullptr) _listener->ended();
    }
    OriginScope(const OriginScope&) = delete;
    OriginScope& operator=(const OriginScope&) = delete;

private:
    OriginListener* _listener = OriginListener::current();
};

}  // namespace dailies
