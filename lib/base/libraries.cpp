#include "dailies/base/libraries.h"

#include <mutex>

#include "dailies/base/context.h"

namespace dailies {
namespace {

struct Libraries {
    std::mutex mutex;
    std::map<std::string, std::string> versions;
};

}  // namespace

void noteLibrary(const std::string& name, const std::string& version) {
    auto& libraries = service<Libraries>();
    const std::lock_guard lock(libraries.mutex);
    libraries.versions.try_emplace(name, version);
}

void noteFile(const std::string& name, const std::string& hash) {
    auto& libraries = service<Libraries>();
    const std::lock_guard lock(libraries.mutex);
    std::string key = name;
    for (int number = 2; libraries.versions.try_emplace(key, hash).first->second != hash; ++number)
        key = name + '[' + std::to_string(number) + ']';
}

std::map<std::string, std::string> librariesUsed() {
    auto& libraries = service<Libraries>();
    const std::lock_guard lock(libraries.mutex);
    return libraries.versions;
}

}  // namespace dailies
