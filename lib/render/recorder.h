// Who is drawing, and what else happened that a trace should know.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>

#include "dailies/render/frame.h"

namespace cocos2d {
class Camera;
class Mat4;
class Node;
}  // namespace cocos2d

namespace dailies {

namespace world {
class SceneManager;
}

enum class Lifecycle : uint8_t { Enter, EnterTransitionDidFinish, ExitTransitionDidStart, Exit, Cleanup, Destroyed };

/// Receives calls as the engine works. It must not change or retain the objects that it is given.
class Observer {
public:
    virtual ~Observer() = default;

    // These are called in every frame, and between frames.

    /// For `Destroyed`, only the Node part of the object is left.
    virtual void lifecycle(cocos2d::Node& /*node*/, Lifecycle /*event*/) {}
    /// Anything else worth a line, such as ("audio", "playEffect coin.wav").
    virtual void event(std::string_view /*kind*/, std::string_view /*text*/) {}

    // These are called only while tracing.

    /// `camera` is null for what the Director draws after all cameras.
    virtual void cameraBegan(cocos2d::Camera* /*camera*/) {}
    /// Visits nest. This is called for an invisible node, but not for its children.
    virtual void visitBegan(cocos2d::Node& /*node*/) {}
    virtual void visitEnded(cocos2d::Node& /*node*/) {}
    /// The visiting camera sees the node, whose `draw` is about to get `transform`.
    virtual void drawCalled(cocos2d::Node& /*node*/, const cocos2d::Mat4& /*transform*/) {}
    /// The nodes that are visited between these two calls are meant to be drawn into a render target of `owner`.
    virtual void captureBegan(cocos2d::Node& /*owner*/) {}
    virtual void captureEnded() {}
    virtual void worldDrawn(const world::SceneManager& /*world*/) {}
    /// Every node that was drawn still exists, unless the frame itself destroyed it.
    virtual void frameFinished(const Frame& /*frame*/) {}
};

/// Knows which node is being visited, and holds the observer. Each context has one: `service<Recorder>()`.
class Recorder {
public:
    /// Makes a node the current one for as long as it lives. Commands that are added meanwhile are attributed to it.
    class VisitScope {
    public:
        VisitScope(Recorder& recorder, cocos2d::Node& node, NodeId id)
            : _recorder(recorder), _node(node), _outer(recorder._currentNode) {
            recorder._currentNode = id;
            _heard = recorder._tracer != nullptr && id != _outer;
            if (_heard) recorder._tracer->visitBegan(node);
        }
        ~VisitScope() {
            if (_heard && _recorder._tracer != nullptr) _recorder._tracer->visitEnded(_node);
            _recorder._currentNode = _outer;
        }
        VisitScope(const VisitScope&) = delete;
        VisitScope& operator=(const VisitScope&) = delete;

    private:
        Recorder& _recorder;
        cocos2d::Node& _node;
        NodeId _outer;
        bool _heard;
    };

    NodeId currentNode() const { return _currentNode; }

    /// Not owned; null for none. Switches tracing off.
    void setObserver(Observer* observer) {
        _observer = observer;
        _tracer = nullptr;
    }
    Observer* observer() const { return _observer; }

    /// Has no effect without an observer.
    void setTracing(bool tracing) { _tracer = tracing ? _observer : nullptr; }
    bool isTracing() const { return _tracer != nullptr; }
    /// The observer while tracing, and otherwise null.
    Observer* tracer() const { return _tracer; }

    void noteEvent(std::string_view kind, std::string_view text) {
        if (_observer != nullptr) _observer->event(kind, text);
    }

    /// The font files that labels have used.
    void noteFont(std::string file) { _fonts.insert(std::move(file)); }
    const std::set<std::string>& fonts() const { return _fonts; }

private:
    NodeId _currentNode = kNoNode;
    Observer* _observer = nullptr;
    Observer* _tracer = nullptr;
    std::set<std::string> _fonts;
};

}  // namespace dailies
