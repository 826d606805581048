// A value for each of the threads that visit segments.
#pragma once

#include <vector>

#include "dailies/raster/inspector.h"
#include "dailies/raster/rasterizer.h"

namespace dailies::golden {

template <class Value>
class PerWorker {
public:
    /// That of the worker which is visiting `segment`.
    Value& operator[](const raster::Segment& segment) { return _slots[segment.worker].value; }

    /// For when the visits are over.
    template <class Visit>
    void forEach(const Visit& visit) {
        for (Slot& slot : _slots) visit(slot.value);
    }

private:
    /// Two threads never write to one cache line.
    struct alignas(64) Slot {
        Value value{};
    };

    std::vector<Slot> _slots = std::vector<Slot>(raster::threadCount());
};

}  // namespace dailies::golden
