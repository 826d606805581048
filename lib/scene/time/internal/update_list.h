// The callbacks that run every frame, one to a target.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <unordered_map>
#include <vector>

namespace dailies {

class UpdateList {
public:
    struct Update {
        std::function<void(float)> callback;
        void* target;
        bool paused;
        bool removed = false;
    };

    /// A target that already has this priority keeps its place and its callback.
    void add(std::function<void(float)> callback, void* target, int priority, bool paused);
    void remove(void* target);
    Update* find(void* target) const;
    std::vector<void*> targetsFrom(int minPriority) const;

    void run(float dt);

private:
    using Rank = std::pair<int, uint64_t>;  // Priority, then arrival.
    using Position = std::map<Rank, Update>::iterator;

    void runPriorities(int lowest, int highest, float dt);

    std::map<Rank, Update> _updates;
    std::unordered_map<void*, Position> _index;
    std::vector<Position> _removed;  // Erased once `run` is over.
    uint64_t _arrivals = 0;
    bool _running = false;
};

}  // namespace dailies
