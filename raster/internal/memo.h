// Remembers what is slow to make, for all threads of the process.
#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <mutex>
#include <utility>

namespace dailies::raster {

template <class Key, class Value>
class Memo {
public:
    /// Calls `make()` unless its result is known. A thread that needs the same value waits for it.
    template <class Make>
    std::shared_ptr<const Value> get(const Key& key, const Make& make) {
        const std::shared_ptr<Entry> entry = entryFor(key);
        const std::lock_guard lock(entry->mutex);
        if (!entry->value) entry->value = make();
        return entry->value;
    }

private:
    /// Each has a lock of its own, so that threads can make different values at once.
    struct Entry {
        std::mutex mutex;
        std::shared_ptr<const Value> value;
    };

    std::shared_ptr<Entry> entryFor(const Key& key) {
        const std::lock_guard lock(_mutex);
        if (const auto known = _entries.find(key); known != _entries.end()) return known->second;
        if (_entries.size() == kCapacity) _entries.clear();
        return _entries.emplace(key, std::make_shared<Entry>()).first->second;
    }

    /// Far more than a game has. It bounds the memory of a program that writes shaders as it runs.
    static constexpr size_t kCapacity = 1024;

    std::mutex _mutex;
    std::map<Key, std::shared_ptr<Entry>> _entries;
};

}  // namespace dailies::raster
