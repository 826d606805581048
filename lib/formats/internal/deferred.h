// Functions of libraries that are loaded at their first call, so that scenes which need none of them start sooner.
//
//     DAILIES_DEFER(Codecs, TIFFClose);  // From here on, `TIFFClose(tiff)` loads libtiff if it has to.
#pragma once

#include <atomic>

namespace dailies::formats {

/// lib/formats/CMakeLists.txt says which libraries each group holds.
enum class LibraryGroup { Codecs, Fonts };

/// Throws std::runtime_error if the group cannot be loaded, or does not have the function.
void* findDeferredFunction(LibraryGroup group, const char* name);

template <class Function>
class Deferred {
public:
    constexpr Deferred(LibraryGroup group, const char* name) : _group(group), _name(name) {}

    /// This conversion also lets the object be called as the function would be.
    operator Function*() {
        if (_function == nullptr) _function = reinterpret_cast<Function*>(findDeferredFunction(_group, _name));
        return _function;
    }

private:
    LibraryGroup _group;
    const char* _name;
    std::atomic<Function*> _function = nullptr;
};

}  // namespace dailies::formats

/// Hides the global `function` behind an object of the same name. A call that was overlooked fails to link.
#define DAILIES_DEFER(group, function) constinit Deferred<decltype(::function)> function(LibraryGroup::group, #function)
