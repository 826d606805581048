#include "dailies/world/resources/resource_group_manager.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "dailies/base/context.h"
#include "dailies/base/internal/files.h"
#include "dailies/base/internal/text.h"
#include "dailies/base/problems.h"
#include "dailies/formats/engine/file_utils.h"
#include "dailies/formats/ogre/resources_config.h"

namespace dailies::world {
namespace {

bool isPlainFile(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored);
}

}  // namespace

ResourceGroupManager& ResourceGroupManager::getSingleton() { return service<ResourceGroupManager>(); }

void ResourceGroupManager::addResourceLocation(const std::string& folder) {
    const std::string normal = (std::filesystem::path(folder.empty() ? "." : folder) / "").lexically_normal();
    if (std::ranges::count(_folders, normal) == 0) _folders.push_back(normal);
}

void ResourceGroupManager::addResourcesConfig(const std::string& path) {
    for (const formats::ResourceLocation& entry : formats::readResourcesConfig(path)) {
        const auto leaveOut = [&](std::string_view why) {
            _lastLeftOut = fmt::format("{} is left out: {}", quote(entry.path), why);
            service<Problems>().notice(entry.location, _lastLeftOut);
        };
        if (!equalsIgnoringCase(entry.type, "FileSystem")) {
            leaveOut("archives are not read, so unpack it and list the folder");
        } else if (const auto folder = findBeside(path, entry.path)) {
            addResourceLocation(*folder);
        } else {
            leaveOut("there is no such folder");
        }
    }
}

std::optional<std::string> ResourceGroupManager::findResource(const std::string& name) const {
    for (const std::string& folder : _folders) {
        if (const auto path = std::filesystem::path(folder) / name; isPlainFile(path)) return path;
    }
    for (const std::string& loose : {name, name.substr(name.find_last_of("/\\") + 1)}) {
        for (const std::string& folder : _folders) {
            if (const auto path = findInFolder(folder, loose); path && isPlainFile(*path)) return *path;
        }
    }
    const cocos2d::FileUtils& files = *cocos2d::FileUtils::getInstance();
    return files.isFileExist(name) ? std::optional(files.fullPathForFilename(name)) : std::nullopt;
}

std::string ResourceGroupManager::locate(const std::string& kind, const std::string& name,
                                         const Location& askedAt) const {
    if (std::optional<std::string> path = findResource(name)) return *std::move(path);
    if (askedAt.file.empty()) throw MissingFile(name);
    constexpr size_t kNamed = 4;
    std::string cause = fmt::format("the {} {} is not in any resource location", kind, quote(name));
    for (size_t i = 0; i < std::min(_folders.size(), kNamed); ++i)
        cause += (i == 0 ? ": " : ", ") + printable(_folders[i]);
    if (_folders.size() > kNamed) cause += fmt::format(" and {} more", _folders.size() - kNamed);
    if (!isUtf8(name)) cause += "; save the file that names it as UTF-8";
    if (!_lastLeftOut.empty()) cause += "; " + _lastLeftOut;
    throw InputError(askedAt, cause);
}

}  // namespace dailies::world
