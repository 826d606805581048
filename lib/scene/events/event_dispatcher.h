// Hands events to listeners.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "dailies/base/pimpl.h"
#include "dailies/scene/events/event_listener.h"

namespace cocos2d {

/// Listeners are called in this order: negative fixed priorities, the scene graph from front to back, and positive
/// fixed priorities. A listener that is removed during a dispatch is not called again. One that is added waits for the
/// outermost dispatch to end.
class EventDispatcher : public Ref {
public:
    EventDispatcher();
    ~EventDispatcher() override;

    /// The listener is paused with `node` and removed when that is destroyed.
    void addEventListenerWithSceneGraphPriority(EventListener* listener, Node* node);
    void addEventListenerWithFixedPriority(EventListener* listener, int fixedPriority);
    /// Adds a listener at fixed priority 1.
    EventListenerCustom* addCustomEventListener(const std::string& eventName,
                                                const std::function<void(EventCustom*)>& callback);

    /// `listener` is only compared, so it may be one that has been removed and destroyed.
    void removeEventListener(EventListener* listener);
    void removeEventListenersForType(EventListener::Type listenerType);
    void removeEventListenersForTarget(Node* target, bool recursive = false);
    void removeCustomEventListeners(const std::string& customEventName);
    /// Keeps the listeners for the application's foreground and background events.
    void removeAllEventListeners();

    void pauseEventListenersForTarget(Node* target, bool recursive = false);
    void resumeEventListenersForTarget(Node* target, bool recursive = false);
    void setPriority(EventListener* listener, int fixedPriority);
    bool hasEventListener(const EventListener::ListenerID& listenerID) const;

    void setEnabled(bool isEnabled) { _isEnabled = isEnabled; }
    bool isEnabled() const { return _isEnabled; }

    void dispatchEvent(Event* event);
    void dispatchCustomEvent(const std::string& eventName, void* optionalUserData = nullptr);

    /// Says that the place of `node` and its subtree in the draw order may have changed. Takes constant time.
    void setDirtyForNode(Node* node);

    // The rest is not the engine's. It lets a script tell what a touch can reach.

    struct Hearer {
        const EventListener* listener = nullptr;
        Node* node = nullptr;      ///< Null for a fixed priority.
        bool isListening = false;  ///< It is neither paused nor disabled.
        bool swallows = false;
    };
    /// The listeners of one type, in the order in which they would be called if there were only one camera.
    std::vector<Hearer> hearersOf(EventListener::Type type) const;
    /// The one-by-one listener that swallowed the last touch, if any. It may since have been destroyed.
    const EventListener* lastSwallower() const { return _lastSwallower; }

private:
    struct Audience;
    struct Registry;
    /// Calls one listener. Returns true if no further listener should get the event.
    using Delivery = std::function<bool(EventListener*)>;

    void add(EventListener* listener, Node* node, int fixedPriority);
    void seat(EventListener* listener);
    void removeAudience(const EventListener::ListenerID& listenerID);
    void setPaused(Node* target, bool paused, bool recursive);
    void settle();

    Audience* rankedAudience(const EventListener::ListenerID& listenerID);
    void rankBySceneGraph(Audience& audience) const;
    static bool isListening(const EventListener* listener);
    static void deliver(Audience& audience, bool byCamera, const Delivery& delivery);
    static bool deliverByCamera(const Audience& audience, const Delivery& delivery);
    void dispatchTouches(EventTouch* event);

    dailies::Pimpl<Registry> _registry;
    uint64_t _sceneGraphVersion = 1;
    const EventListener* _lastSwallower = nullptr;
    int _dispatchDepth = 0;
    bool _isEnabled = true;
};

}  // namespace cocos2d
