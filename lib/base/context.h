// The home of everything that the engine keeps in singletons.
//
//     dailies::Context context;  // This thread now has a fresh Director, caches and random numbers.
#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <mutex>
#include <vector>

namespace dailies {

/// Owns one object of each type that is asked for. A process has a default context, which all its
/// threads share; constructing another binds it to the calling thread until it is destroyed.
class Context {
public:
    Context();
    ~Context();
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;

    static Context& current();

    /// The context's T, default-constructed on first use.
    template <class T>
    T& get() {
        if (T* existing = find<T>()) return *existing;
        return *static_cast<T*>(create(
            slotOf<T>(), []() -> void* { return new T(); }, [](void* object) { delete static_cast<T*>(object); }));
    }

    /// Null if there is no T yet, or it is being destroyed.
    template <class T>
    T* find() const {
        return static_cast<T*>(_objects[slotOf<T>()].load(std::memory_order_acquire));
    }

    /// Destroys the T, if there is one. The next `get` makes another.
    template <class T>
    void drop() {
        destroy(slotOf<T>());
    }

    /// Registers `shutDown` to be called when the context ends, while all its objects still exist. The function that
    /// was registered last is called first.
    void atEnd(void (*shutDown)());

private:
    static constexpr size_t kSlots = 128;
    struct Owned {
        size_t slot;
        void (*destroy)(void*);
    };
    struct Unbound {};

    explicit Context(Unbound /*unused*/) {}

    template <class T>
    static size_t slotOf() {
        static const size_t slot = newSlot();
        return slot;
    }
    static size_t newSlot();
    void* create(size_t slot, void* (*construct)(), void (*destroy)(void*));
    void destroy(size_t slot);

    std::array<std::atomic<void*>, kSlots> _objects{};
    std::vector<Owned> _owned;  // In order of creation.
    std::vector<void (*)()> _shutDowns;
    std::recursive_mutex _mutex;
    Context* _outer = nullptr;
};

/// The current context's T.
template <class T>
T& service() {
    return Context::current().get<T>();
}

}  // namespace dailies
