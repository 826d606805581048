// What a camera sees, in the order in which it is drawn.
//
// Groups ascend, and within each the priorities. Each priority has its solids, pass by pass, then its unsorted
// transparents likewise, then its sorted ones from far to near. No tie depends on an address.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "dailies/world/render/renderable.h"

namespace dailies::world {

class Pass;

/// One pass of one renderable, and where it was queued.
struct RenderablePass {
    const Renderable* renderable = nullptr;
    const Pass* pass = nullptr;
    uint32_t passIndex = 0;
    float squaredDepth = 0;  ///< Only for sorted transparents.
    uint16_t priority = 0;
    uint8_t group = 0;
    Queue queue = Queue::Solid;
};

class QueuedRenderableVisitor {
public:
    virtual ~QueuedRenderableVisitor() = default;
    virtual void visit(const RenderablePass& queued) = 0;
};

/// Hears of each group that has something in it.
class RenderQueueListener {
public:
    virtual ~RenderQueueListener() = default;
    virtual void renderQueueStarted(uint8_t /*group*/, bool& /*skip*/) {}
    virtual void renderQueueEnded(uint8_t /*group*/, bool& /*repeat*/) {}

    /// OGRE's signatures, which call those above. The name of the invocation is always empty.
    virtual void renderQueueStarted(uint8_t group, const std::string& /*invocation*/, bool& skip) {
        renderQueueStarted(group, skip);
    }
    virtual void renderQueueEnded(uint8_t group, const std::string& /*invocation*/, bool& repeat) {
        renderQueueEnded(group, repeat);
    }
};

/// The renderables of one priority.
class RenderPriorityGroup {
public:
    void add(const RenderablePass& queued);
    /// Equal depths keep their order, and so the passes of one object stay together.
    void sort();
    void acceptVisitor(QueuedRenderableVisitor& visitor) const;
    /// Keeps its memory. Returns whether it held anything.
    bool clear();
    /// Hands over its transparents, the unsorted ones too.
    void moveTransparentsTo(RenderPriorityGroup& other);

private:
    /// Orders pairs of a pass's index and its material's name.
    struct PassOrder {
        using is_transparent = void;

        template <class A, class B>
        bool operator()(const A& a, const B& b) const {
            return a.first != b.first ? a.first < b.first : a.second.compare(b.second) < 0;
        }
    };
    /// Each list is in order of arrival.
    using ByPass = std::map<std::pair<uint32_t, std::string>, std::vector<RenderablePass>, PassOrder>;

    ByPass _solids, _unsorted;
    std::vector<RenderablePass> _transparents;
};

struct RenderQueueGroup {
    std::map<uint16_t, RenderPriorityGroup> priorities;
    bool occupied = false;
};

class RenderQueue {
public:
    class RenderableListener {
    public:
        virtual ~RenderableListener() = default;
        /// May change where it goes. Returns false to leave it out.
        virtual bool renderableQueued(const Renderable& renderable, uint8_t& group, uint16_t& priority) = 0;
    };

    /// Not owned; null for none.
    void setRenderableListener(RenderableListener* listener) { _listener = listener; }

    /// Empties the queue for a camera at `eye`, drawing the techniques of `scheme`.
    void clear(const Vector3& eye = {}, const std::string& scheme = kDefaultScheme);
    /// The renderable and its material must last until the queue has been visited.
    void addRenderable(const Renderable& renderable, uint8_t group = RENDER_QUEUE_MAIN,
                       uint16_t priority = kDefaultRenderPriority);

    /// Sorts the queue and walks it, once for each filling.
    ///
    /// Under `Transparency::Sorted`, the transparents of the groups between background and overlay come
    /// after the last of those groups has ended. Those of a group that a listener skips are skipped too.
    void acceptVisitor(QueuedRenderableVisitor& visitor, Transparency policy,
                       const std::vector<RenderQueueListener*>& listeners = {});

private:
    void visitGroup(uint8_t id, bool deferTransparents, QueuedRenderableVisitor& visitor,
                    const std::vector<RenderQueueListener*>& listeners);
    void visitDeferred(QueuedRenderableVisitor& visitor);

    std::map<uint8_t, RenderQueueGroup> _groups;
    RenderPriorityGroup _deferred;
    Vector3 _eye;
    std::string _scheme;
    RenderableListener* _listener = nullptr;
};

}  // namespace dailies::world
