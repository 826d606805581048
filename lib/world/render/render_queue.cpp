#include "dailies/world/render/render_queue.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <string_view>

#include "dailies/world/material/material.h"
#include "dailies/world/render/shared/listeners.h"

namespace dailies::world {
namespace {

void visitEach(const std::vector<RenderablePass>& list, QueuedRenderableVisitor& visitor) {
    for (const RenderablePass& queued : list) visitor.visit(queued);
}

}  // namespace

void RenderPriorityGroup::add(const RenderablePass& queued) {
    if (queued.queue == Queue::Transparent) {
        _transparents.push_back(queued);
        return;
    }
    ByPass& lists = queued.queue == Queue::Solid ? _solids : _unsorted;
    const std::pair<uint32_t, std::string_view> key(queued.passIndex, queued.renderable->getMaterial()->getName());
    auto list = lists.find(key);
    if (list == lists.end()) list = lists.try_emplace(ByPass::key_type(key)).first;
    list->second.push_back(queued);
}

void RenderPriorityGroup::sort() {
    std::ranges::stable_sort(_transparents, std::greater(), &RenderablePass::squaredDepth);
}

void RenderPriorityGroup::acceptVisitor(QueuedRenderableVisitor& visitor) const {
    for (const auto& [key, list] : _solids) visitEach(list, visitor);
    for (const auto& [key, list] : _unsorted) visitEach(list, visitor);
    visitEach(_transparents, visitor);
}

void RenderPriorityGroup::moveTransparentsTo(RenderPriorityGroup& other) {
    const auto move = [&](std::vector<RenderablePass>& list) {
        for (const RenderablePass& queued : list) other.add(queued);
        list.clear();
    };
    for (auto& [key, list] : _unsorted) move(list);
    move(_transparents);
}

bool RenderPriorityGroup::clear() {
    // A list that went unused for a whole frame is let go, so that passing materials do not pile up.
    for (ByPass* lists : {&_solids, &_unsorted}) {
        std::erase_if(*lists, [](const auto& entry) { return entry.second.empty(); });
        for (auto& [key, list] : *lists) list.clear();
    }
    const bool held = !_solids.empty() || !_unsorted.empty() || !_transparents.empty();
    _transparents.clear();
    return held;
}

void RenderQueue::clear(const Vector3& eye, const std::string& scheme) {
    for (auto& [id, group] : _groups) {
        group.occupied = false;
        for (auto entry = group.priorities.begin(); entry != group.priorities.end();) {
            entry = entry->second.clear() ? std::next(entry) : group.priorities.erase(entry);
        }
    }
    _deferred.clear();
    _eye = eye;
    _scheme = scheme;
}

void RenderQueue::addRenderable(const Renderable& renderable, uint8_t group, uint16_t priority) {
    if (_listener != nullptr && !_listener->renderableQueued(renderable, group, priority)) return;
    const Technique& technique = renderable.getMaterial()->getBestTechnique(_scheme);
    RenderablePass queued{
        .renderable = &renderable, .priority = priority, .group = group, .queue = technique.getQueue()};
    if (queued.queue == Queue::Transparent) {
        const float depth = renderable.getSquaredViewDepth(_eye);
        queued.squaredDepth = std::isnan(depth) ? 0 : depth;
    }

    RenderQueueGroup& destination = _groups[group];
    destination.occupied = true;
    RenderPriorityGroup& peers = destination.priorities[priority];
    for (const Pass& pass : technique.getPasses()) {
        queued.pass = &pass;
        peers.add(queued);
        ++queued.passIndex;
    }
}

void RenderQueue::acceptVisitor(QueuedRenderableVisitor& visitor, Transparency policy,
                                const std::vector<RenderQueueListener*>& listeners) {
    bool deferring = false;
    for (const auto& [id, group] : _groups) {
        if (!group.occupied) continue;
        const bool defer = policy == Transparency::Sorted && id > RENDER_QUEUE_BACKGROUND && id < RENDER_QUEUE_OVERLAY;
        if (deferring && !defer) visitDeferred(visitor);
        deferring = defer;
        visitGroup(id, defer, visitor, listeners);
    }
    if (deferring) visitDeferred(visitor);
}

void RenderQueue::visitGroup(uint8_t id, bool deferTransparents, QueuedRenderableVisitor& visitor,
                             const std::vector<RenderQueueListener*>& listeners) {
    for (bool repeat = true; repeat;) {
        bool skip = false;
        tellEach(listeners, [&](RenderQueueListener& listener) { listener.renderQueueStarted(id, {}, skip); });
        if (skip) return;
        for (auto& [priority, peers] : _groups[id].priorities) {
            if (deferTransparents) peers.moveTransparentsTo(_deferred);
            peers.sort();
            peers.acceptVisitor(visitor);
        }
        repeat = false;
        tellEach(listeners, [&](RenderQueueListener& listener) { listener.renderQueueEnded(id, {}, repeat); });
    }
}

void RenderQueue::visitDeferred(QueuedRenderableVisitor& visitor) {
    _deferred.sort();
    _deferred.acceptVisitor(visitor);
}

}  // namespace dailies::world
