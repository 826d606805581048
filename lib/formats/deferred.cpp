#include "dailies/formats/internal/deferred.h"

#include <dlfcn.h>
#include <fmt/core.h>

#include <stdexcept>

#include "dailies/platform/shared/library_folder.h"
#include "dailies/platform/shared/outside_sandbox.h"

namespace dailies::formats {

void* findDeferredFunction(LibraryGroup group, const char* name) {
    const OutsideSandbox outside;
    const char* file = group == LibraryGroup::Fonts ? "libdailies_fonts" DAILIES_MODULE_ENDING
                                                    : "libdailies_codecs" DAILIES_MODULE_ENDING;
    // A search of the module also covers the libraries that it depends on.
    void* const module = dlopen((libraryFolder() / file).c_str(), RTLD_LAZY | RTLD_LOCAL);
    void* const function = module != nullptr ? dlsym(module, name) : nullptr;
    if (function == nullptr) throw std::runtime_error(fmt::format("cannot load {}: {}", name, dlerror()));
    return function;
}

}  // namespace dailies::formats
