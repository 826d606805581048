#include "dailies/scene/events/event_dispatcher.h"

#include <algorithm>
#include <cmath>
#include <deque>
#include <unordered_map>
#include <vector>

#include "dailies/base/ref_ptr.h"
#include "dailies/base/shared/scoped.h"
#include "dailies/scene/camera.h"
#include "dailies/scene/director.h"
#include "dailies/scene/events/controller.h"
#include "dailies/scene/scene.h"

namespace cocos2d {
namespace {

const EventListener::ListenerID* listenerIdOf(EventListener::Type type) {
    switch (type) {
        case EventListener::Type::TOUCH_ONE_BY_ONE: return &EventListenerTouchOneByOne::LISTENER_ID;
        case EventListener::Type::TOUCH_ALL_AT_ONCE: return &EventListenerTouchAllAtOnce::LISTENER_ID;
        case EventListener::Type::KEYBOARD: return &EventListenerKeyboard::LISTENER_ID;
        case EventListener::Type::MOUSE: return &EventListenerMouse::LISTENER_ID;
        case EventListener::Type::ACCELERATION: return &EventListenerAcceleration::LISTENER_ID;
        case EventListener::Type::FOCUS: return &EventListenerFocus::LISTENER_ID;
        case EventListener::Type::GAME_CONTROLLER: return &EventListenerController::LISTENER_ID;
        default: return nullptr;
    }
}

const EventListener::ListenerID* listenerIdOf(const Event& event) {
    switch (event.getType()) {
        case Event::Type::CUSTOM: return &static_cast<const EventCustom&>(event).getEventName();
        case Event::Type::KEYBOARD: return &EventListenerKeyboard::LISTENER_ID;
        case Event::Type::MOUSE: return &EventListenerMouse::LISTENER_ID;
        case Event::Type::ACCELERATION: return &EventListenerAcceleration::LISTENER_ID;
        case Event::Type::FOCUS: return &EventListenerFocus::LISTENER_ID;
        case Event::Type::GAME_CONTROLLER: return &EventListenerController::LISTENER_ID;
        default: return nullptr;
    }
}

/// Calls `visit` on each node in the order in which they draw, hidden or not.
template <class Visit>
void walkInDrawOrder(Node* node, Visit& visit) {
    node->sortAllChildren();
    const auto& children = node->getChildren();
    auto child = children.begin();
    for (; child != children.end() && (*child)->getLocalZOrder() < 0; ++child) walkInDrawOrder(*child, visit);
    visit(node);
    for (; child != children.end(); ++child) walkInDrawOrder(*child, visit);
}

}  // namespace

/// The listeners for one kind of event. Removing one leaves a null slot, so that a dispatch in progress keeps its
/// place.
struct EventDispatcher::Audience {
    std::deque<EventListener*> fixed, sceneGraph;  // Deques, so that slots keep their addresses as these grow.
    size_t count = 0;
    int rounds = 0;  // The dispatches in progress. No slot moves during one.
    bool fixedSorted = true;
    uint64_t rankedVersion = 0;

    bool isMostlyEmpty() const { return fixed.size() + sceneGraph.size() > 2 * count; }

    template <class Seats>
    void closeGaps(Seats& seats) {
        for (auto* row : {&fixed, &sceneGraph}) {
            std::erase(*row, nullptr);
            for (EventListener*& listener : *row) seats[listener] = &listener;
        }
    }
};

struct EventDispatcher::Registry {
    std::unordered_map<EventListener::ListenerID, std::unique_ptr<Audience>> audiences;
    std::unordered_map<const Node*, std::vector<EventListener*>> nodeListeners;
    std::unordered_map<const EventListener*, EventListener**> seats;  // Each listener's slot; null if not yet added.
    std::vector<EventListener*> waiting;                              // Added during a dispatch.
    std::vector<EventListener*> leaving;                              // Removed during a dispatch, not yet released.
};

EventDispatcher::EventDispatcher() : _registry(std::make_unique<Registry>()) {}

EventDispatcher::~EventDispatcher() {
    while (!_registry->seats.empty()) removeEventListener(const_cast<EventListener*>(_registry->seats.begin()->first));
}

void EventDispatcher::addEventListenerWithSceneGraphPriority(EventListener* listener, Node* node) {
    if (node) add(listener, node, 0);
}

void EventDispatcher::addEventListenerWithFixedPriority(EventListener* listener, int fixedPriority) {
    add(listener, nullptr, fixedPriority);
}

EventListenerCustom* EventDispatcher::addCustomEventListener(const std::string& eventName,
                                                             const std::function<void(EventCustom*)>& callback) {
    auto* listener = EventListenerCustom::create(eventName, callback);
    addEventListenerWithFixedPriority(listener, 1);
    return listener;
}

void EventDispatcher::add(EventListener* listener, Node* node, int fixedPriority) {
    if (!listener || listener->_isRegistered || !listener->checkAvailable()) return;
    listener->retain();
    listener->_node = node;
    listener->_fixedPriority = fixedPriority;
    listener->_isRegistered = true;
    listener->_paused = false;
    if (node) _registry->nodeListeners[node].push_back(listener);
    if (_dispatchDepth == 0) return seat(listener);
    _registry->seats[listener] = nullptr;
    _registry->waiting.push_back(listener);
}

void EventDispatcher::seat(EventListener* listener) {
    auto& audience = _registry->audiences[listener->_listenerID];
    if (!audience) audience = std::make_unique<Audience>();
    if (audience->isMostlyEmpty()) audience->closeGaps(_registry->seats);
    ++audience->count;
    if (listener->_node) {
        listener->_paused = !listener->_node->isRunning();
        audience->rankedVersion = 0;
    } else {
        audience->fixedSorted = false;
    }
    _registry->seats[listener] = &(listener->_node ? audience->sceneGraph : audience->fixed).emplace_back(listener);
}

void EventDispatcher::removeEventListener(EventListener* listener) {
    const auto found = _registry->seats.find(listener);
    if (found == _registry->seats.end()) return;
    if (EventListener** seat = found->second) {
        *seat = nullptr;
        const auto audience = _registry->audiences.find(listener->_listenerID);
        if (--audience->second->count == 0 && _dispatchDepth == 0) _registry->audiences.erase(audience);
    } else {
        std::erase(_registry->waiting, listener);
    }
    _registry->seats.erase(found);

    if (const auto siblings = _registry->nodeListeners.find(listener->_node);
        siblings != _registry->nodeListeners.end()) {
        std::erase(siblings->second, listener);
        if (siblings->second.empty()) _registry->nodeListeners.erase(siblings);
    }
    listener->_node = nullptr;
    listener->_isRegistered = false;
    if (_dispatchDepth == 0) return listener->release();
    _registry->leaving.push_back(listener);
}

void EventDispatcher::removeAudience(const EventListener::ListenerID& listenerID) {
    std::vector<EventListener*> listeners;
    std::ranges::copy_if(_registry->waiting, std::back_inserter(listeners),
                         [&](const EventListener* listener) { return listener->_listenerID == listenerID; });
    if (const auto found = _registry->audiences.find(listenerID); found != _registry->audiences.end()) {
        std::ranges::copy(found->second->sceneGraph, std::back_inserter(listeners));
        std::ranges::copy(found->second->fixed, std::back_inserter(listeners));
    }
    for (EventListener* listener : listeners) removeEventListener(listener);
}

void EventDispatcher::removeEventListenersForType(EventListener::Type listenerType) {
    if (const auto* listenerID = listenerIdOf(listenerType)) removeAudience(*listenerID);
}

void EventDispatcher::removeCustomEventListeners(const std::string& customEventName) {
    removeAudience(customEventName);
}

void EventDispatcher::removeEventListenersForTarget(Node* target, bool recursive) {
    if (const auto listeners = _registry->nodeListeners.extract(target)) {
        for (EventListener* listener : listeners.mapped()) removeEventListener(listener);
    }
    if (!recursive) return;
    for (Node* child : target->getChildren()) removeEventListenersForTarget(child, true);
}

void EventDispatcher::removeAllEventListeners() {
    std::vector<EventListener::ListenerID> listenerIDs;
    for (const auto& [listenerID, audience] : _registry->audiences) {
        if (listenerID != EVENT_COME_TO_FOREGROUND && listenerID != EVENT_COME_TO_BACKGROUND &&
            listenerID != EVENT_RENDERER_RECREATED) {
            listenerIDs.push_back(listenerID);
        }
    }
    std::ranges::sort(listenerIDs);  // Games can see the order of destruction.
    for (const auto& listenerID : listenerIDs) removeAudience(listenerID);
}

void EventDispatcher::pauseEventListenersForTarget(Node* target, bool recursive) { setPaused(target, true, recursive); }

void EventDispatcher::resumeEventListenersForTarget(Node* target, bool recursive) {
    setPaused(target, false, recursive);
}

void EventDispatcher::setPaused(Node* target, bool paused, bool recursive) {
    if (const auto found = _registry->nodeListeners.find(target); found != _registry->nodeListeners.end()) {
        for (EventListener* listener : found->second) listener->_paused = paused;
        if (!paused) ++_sceneGraphVersion;
    }
    if (!recursive) return;
    for (Node* child : target->getChildren()) setPaused(child, paused, true);
}

void EventDispatcher::setPriority(EventListener* listener, int fixedPriority) {
    const auto found = _registry->seats.find(listener);
    if (found == _registry->seats.end() || listener->_node) return;
    listener->_fixedPriority = fixedPriority;
    if (found->second) _registry->audiences.at(listener->_listenerID)->fixedSorted = false;
}

bool EventDispatcher::hasEventListener(const EventListener::ListenerID& listenerID) const {
    const auto found = _registry->audiences.find(listenerID);
    return found != _registry->audiences.end() && found->second->count > 0;
}

void EventDispatcher::setDirtyForNode(Node* node) {
    if (!node->getChildren().empty() || _registry->nodeListeners.contains(node)) ++_sceneGraphVersion;
}

EventDispatcher::Audience* EventDispatcher::rankedAudience(const EventListener::ListenerID& listenerID) {
    const auto found = _registry->audiences.find(listenerID);
    if (found == _registry->audiences.end()) return nullptr;
    Audience& audience = *found->second;
    const bool ranked = audience.sceneGraph.empty() || audience.rankedVersion == _sceneGraphVersion;
    if (audience.rounds > 0 || (ranked && audience.fixedSorted)) return &audience;

    audience.closeGaps(_registry->seats);
    if (!std::exchange(audience.fixedSorted, true)) {
        std::ranges::stable_sort(audience.fixed, {}, &EventListener::_fixedPriority);
    }
    if (!ranked) rankBySceneGraph(audience);
    audience.closeGaps(_registry->seats);
    return &audience;
}

void EventDispatcher::rankBySceneGraph(Audience& audience) const {
    Scene* scene = Director::getInstance()->getRunningScene();
    if (!scene) return;

    // Listeners whose nodes are outside the scene keep the lowest rank.
    struct Rank {
        bool inScene = false;
        float globalZ = 0;
        size_t visit = 0;
    };
    std::unordered_map<const Node*, Rank> ranks;
    auto record = [&](const Node* node) {
        if (!_registry->nodeListeners.contains(node)) return;
        const float globalZ = node->getGlobalZOrder();
        ranks.emplace(node, Rank{true, std::isnan(globalZ) ? 0 : globalZ, ranks.size()});
    };
    walkInDrawOrder(scene, record);
    std::ranges::stable_sort(audience.sceneGraph, std::greater(), [&](const EventListener* listener) {
        const Rank& rank = ranks[listener->_node];
        return std::tuple(rank.inScene, rank.globalZ, rank.visit);
    });
    audience.rankedVersion = _sceneGraphVersion;
}

std::vector<EventDispatcher::Hearer> EventDispatcher::hearersOf(EventListener::Type type) const {
    const auto* listenerID = listenerIdOf(type);
    const auto found = listenerID ? _registry->audiences.find(*listenerID) : _registry->audiences.end();
    if (found == _registry->audiences.end()) return {};
    Audience audience = *found->second;  // Sort a copy, so that this query changes nothing.
    for (auto* row : {&audience.fixed, &audience.sceneGraph}) std::erase(*row, nullptr);
    if (audience.rankedVersion != _sceneGraphVersion) rankBySceneGraph(audience);
    audience.sceneGraph.insert(audience.sceneGraph.end(), audience.fixed.begin(), audience.fixed.end());
    std::ranges::stable_sort(audience.sceneGraph, {}, &EventListener::_fixedPriority);

    std::vector<Hearer> hearers;
    for (const EventListener* listener : audience.sceneGraph) {
        const auto* touches = dynamic_cast<const EventListenerTouchOneByOne*>(listener);
        hearers.push_back({listener, listener->_node, isListening(listener), touches && touches->_needSwallow});
    }
    return hearers;
}

bool EventDispatcher::isListening(const EventListener* listener) {
    return listener && listener->_isEnabled && !listener->_paused;
}

void EventDispatcher::deliver(Audience& audience, bool byCamera, const Delivery& delivery) {
    const auto ends = [&](EventListener* listener) { return isListening(listener) && delivery(listener); };
    const auto firstPositive = std::ranges::find_if(
        audience.fixed, [](const EventListener* listener) { return listener && listener->_fixedPriority >= 0; });

    ++audience.rounds;
    const dailies::AtScopeEnd round([&] { --audience.rounds; });
    bool ended = std::any_of(audience.fixed.begin(), firstPositive, ends) ||
                 (byCamera ? deliverByCamera(audience, delivery) : std::ranges::any_of(audience.sceneGraph, ends));
    for (auto seat = firstPositive; !ended && seat != audience.fixed.end(); ++seat) ended = ends(*seat);
}

bool EventDispatcher::deliverByCamera(const Audience& audience, const Delivery& delivery) {
    const RefPtr<Scene> scene = Director::getInstance()->getRunningScene();
    if (!scene) return false;
    // Who listens, and through which cameras, is settled before the first callback.
    std::vector<EventListener*> listeners;
    std::ranges::copy_if(audience.sceneGraph, std::back_inserter(listeners), isListening);
    const std::vector<RefPtr<Camera>> cameras(scene->getCameras().rbegin(), scene->getCameras().rend());

    return std::ranges::any_of(cameras, [&](const RefPtr<Camera>& camera) {
        if (!camera->isVisible()) return false;
        const dailies::VisitingCamera visiting(camera.get());
        const auto flag = static_cast<unsigned short>(camera->getCameraFlag());
        return std::ranges::any_of(listeners, [&](EventListener* listener) {
            return listener->_node && (listener->_node->getCameraMask() & flag) != 0 && delivery(listener);
        });
    });
}

void EventDispatcher::dispatchTouches(EventTouch* event) {
    Audience* oneByOne = rankedAudience(EventListenerTouchOneByOne::LISTENER_ID);
    Audience* allAtOnce = rankedAudience(EventListenerTouchAllAtOnce::LISTENER_ID);

    std::vector<Touch*> unswallowed;
    for (Touch* touch : event->getTouches()) {
        bool swallowed = false;
        if (oneByOne) {
            deliver(*oneByOne, true, [&](EventListener* any) {
                auto* listener = static_cast<EventListenerTouchOneByOne*>(any);
                event->setCurrentTarget(listener->_node);
                swallowed = listener->hear(touch, event) && listener->_isRegistered && listener->_needSwallow;
                if (swallowed || event->isStopped()) _lastSwallower = listener;
                return swallowed || event->isStopped();
            });
        }
        if (event->isStopped()) return;
        if (!swallowed) unswallowed.push_back(touch);
    }

    if (!allAtOnce || unswallowed.empty()) return;
    deliver(*allAtOnce, true, [&](EventListener* listener) {
        event->setCurrentTarget(listener->_node);
        static_cast<EventListenerTouchAllAtOnce*>(listener)->hear(unswallowed, event);
        return event->isStopped();
    });
}

void EventDispatcher::dispatchEvent(Event* event) {
    if (event && event->getType() == Event::Type::TOUCH) _lastSwallower = nullptr;
    if (!_isEnabled || !event) return;
    ++_dispatchDepth;
    const dailies::AtScopeEnd dispatch([this] {
        if (--_dispatchDepth == 0) settle();
    });
    if (event->getType() == Event::Type::TOUCH) {
        dispatchTouches(static_cast<EventTouch*>(event));
    } else if (const auto* listenerID = listenerIdOf(*event)) {
        if (Audience* audience = rankedAudience(*listenerID)) {
            deliver(*audience, event->getType() == Event::Type::MOUSE, [event](EventListener* listener) {
                event->setCurrentTarget(listener->_node);
                if (listener->_onEvent) listener->_onEvent(event);
                return event->isStopped();
            });
        }
    }
}

void EventDispatcher::dispatchCustomEvent(const std::string& eventName, void* optionalUserData) {
    if (!hasEventListener(eventName)) return;
    EventCustom event(eventName);
    event.setUserData(optionalUserData);
    dispatchEvent(&event);
}

void EventDispatcher::settle() {
    for (EventListener* listener : std::exchange(_registry->waiting, {})) seat(listener);
    for (EventListener* listener : std::exchange(_registry->leaving, {})) {
        if (!hasEventListener(listener->_listenerID)) _registry->audiences.erase(listener->_listenerID);
        listener->release();
    }
}

}  // namespace cocos2d
