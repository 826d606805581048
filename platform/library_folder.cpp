#include "dailies/platform/shared/library_folder.h"

#include <dlfcn.h>

#include <stdexcept>
#include <string>

namespace dailies {

const std::filesystem::path& libraryFolder() {
    static const std::filesystem::path folder = [] {
        static const char kInThisLibrary = 0;
        Dl_info library{};
        dladdr(&kInThisLibrary, &library);
        return std::filesystem::weakly_canonical(library.dli_fname).parent_path();
    }();
    return folder;
}

void* functionOfModule(const char* module, const char* name) {
    void* const library = dlopen((libraryFolder() / module).c_str(), RTLD_NOW | RTLD_LOCAL);
    void* const function = library ? dlsym(library, name) : nullptr;
    if (!function) throw std::runtime_error(std::string("cannot load a part of dailies: ") + dlerror());
    return function;
}

}  // namespace dailies
