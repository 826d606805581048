#include "dailies/base/context.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace dailies {
namespace {

[[gnu::tls_model("initial-exec")]] thread_local Context* boundContext = nullptr;

}  // namespace

Context::Context() : _outer(std::exchange(boundContext, this)) {}

Context::~Context() {
    // A shut-down function or a destructor may create another object, which must then be destroyed too.
    while (!_shutDowns.empty() || !_owned.empty()) {
        if (_shutDowns.empty()) {
            destroy(_owned.back().slot);
            continue;
        }
        const auto shutDown = _shutDowns.back();
        _shutDowns.pop_back();
        shutDown();
    }
    boundContext = _outer;
}

Context& Context::current() {
    if (boundContext != nullptr) return *boundContext;
    // Never destroyed: a game's static objects may use the engine while the process exits.
    static Context* const processContext = new Context(Unbound{});
    return *processContext;
}

void Context::atEnd(void (*shutDown)()) {
    const std::lock_guard lock(_mutex);
    _shutDowns.push_back(shutDown);
}

size_t Context::newSlot() {
    static std::atomic<size_t> next = 0;
    const size_t slot = next++;
    if (slot >= kSlots) throw std::length_error("too many types are kept in dailies::Context");
    return slot;
}

void* Context::create(size_t slot, void* (*construct)(), void (*destroy)(void*)) {
    const std::lock_guard lock(_mutex);
    if (void* madeMeanwhile = _objects[slot].load()) return madeMeanwhile;
    void* object = construct();
    _owned.push_back({slot, destroy});
    _objects[slot].store(object, std::memory_order_release);
    return object;
}

void Context::destroy(size_t slot) {
    const std::lock_guard lock(_mutex);
    const auto owned = std::ranges::find(_owned, slot, &Owned::slot);
    if (owned == _owned.end()) return;
    const auto destroyObject = owned->destroy;
    _owned.erase(owned);
    destroyObject(_objects[slot].exchange(nullptr));
}

}  // namespace dailies
