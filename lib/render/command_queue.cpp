#include "dailies/render/command_queue.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace dailies {
namespace {

template <class Order>
void sortByKey(std::vector<QueuedCommand>& commands, Order order) {
    // A NaN depth is sorted as 0. Otherwise the order would depend on the sorting algorithm.
    const auto key = [](const QueuedCommand& queued) { return std::isnan(queued.key) ? 0 : queued.key; };
    if (!std::ranges::is_sorted(commands, order, key)) std::ranges::stable_sort(commands, order, key);
}

}  // namespace

void CommandQueue::sort() {
    sortByKey((*this)[Queue::BehindZero], std::less());
    sortByKey((*this)[Queue::Transparent3D], std::greater());
    sortByKey((*this)[Queue::AboveZero], std::less());
}

void CommandQueue::clear() {
    for (auto& commands : _queues) commands.clear();
}

}  // namespace dailies
