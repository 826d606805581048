// The five queues of a Renderer or a group.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "dailies/render/frame.h"
#include "dailies/render/render_command.h"

namespace dailies {

struct QueuedCommand {
    cocos2d::RenderCommand* command;
    NodeId node;
    float key;  ///< Global z, or depth for transparent 3D.
};

class CommandQueue {
public:
    static constexpr std::array<Queue, 5> kOrder{Queue::BehindZero, Queue::Opaque3D, Queue::Transparent3D, Queue::Zero,
                                                 Queue::AboveZero};

    void add(cocos2d::RenderCommand& command, NodeId node) {
        const Queue queue = queueOf(command);
        const float key = queue == Queue::Transparent3D ? command.getDepth() : command.getGlobalOrder();
        (*this)[queue].push_back({&command, node, key});
    }

    /// Global z ascends and depth descends; equal keys keep their order.
    void sort();
    void clear();

    std::vector<QueuedCommand>& operator[](Queue queue) { return _queues[static_cast<size_t>(queue)]; }

private:
    static Queue queueOf(const cocos2d::RenderCommand& command) {
        if (command.getGlobalOrder() < 0) return Queue::BehindZero;
        if (command.getGlobalOrder() > 0) return Queue::AboveZero;
        if (!command.is3D()) return Queue::Zero;
        return command.isTransparent() ? Queue::Transparent3D : Queue::Opaque3D;
    }

    std::array<std::vector<QueuedCommand>, kOrder.size()> _queues;
};

}  // namespace dailies
