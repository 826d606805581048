#include "dailies/world/resources/resource_group_manager.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "dailies/base/context.h"
#include "dailies/base/problems.h"
#include "dailies/base/shared/files.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/engine/file_utils.h"
#include "dailies/formats/ogre/resources_config.h"
#include "dailies/world/resources/internal/archive.h"

namespace dailies::world {

ResourceGroupManager::ResourceGroupManager() = default;

ResourceGroupManager::~ResourceGroupManager() = default;

ResourceGroupManager& ResourceGroupManager::getSingleton() { return service<ResourceGroupManager>(); }

void ResourceGroupManager::addResourceLocation(const std::string& path, const std::string& type,
                                               const std::string& /*group*/, bool recursive) {
    const bool isZip = equalsIgnoringCase(type, "Zip");
    if (!isZip && !equalsIgnoringCase(type, "FileSystem"))
        throw InputError({path}, fmt::format("its type is {}, and only FileSystem and Zip are read", quote(type)));
    const std::string normal = std::filesystem::path(path.empty() ? "." : path).lexically_normal() / "";
    auto archive = std::ranges::find(_archives, normal, &Archive::path);
    if (archive == _archives.end()) {
        archive = _archives.insert(
            archive, isZip ? Archive::ofZip(normal.substr(0, normal.size() - 1)) : Archive::ofFolder(normal));
        ++_revision;
    }
    if (recursive && archive->setRecursive()) ++_revision;
}

void ResourceGroupManager::addResourcesConfig(const std::string& path) {
    for (const formats::ResourceLocation& entry : formats::readResourcesConfig(path)) {
        const auto leaveOut = [&](std::string_view why) {
            _lastLeftOut = fmt::format("{} is left out: {}", quote(entry.path), why);
            service<Problems>().notice(entry.location, _lastLeftOut);
        };
        const std::optional<std::filesystem::path> found = findBeside(path, entry.path);
        if (!found) {
            leaveOut(equalsIgnoringCase(entry.type, "FileSystem") ? "there is no such folder"
                                                                  : "there is no such file");
            continue;
        }
        try {
            addResourceLocation(*found, entry.type, {}, /*recursive=*/true);
        } catch (const InputError& error) {
            leaveOut(error.cause());
        }
    }
}

void ResourceGroupManager::addResources(const std::string& path) {
    if (std::error_code unknown; std::filesystem::is_directory(path, unknown)) {
        addResourceLocation(path, "FileSystem", {}, /*recursive=*/true);
    } else if (endsWithIgnoringCase(path, ".zip") || endsWithIgnoringCase(path, ".pk3")) {
        addResourceLocation(path, "Zip");
    } else {
        addResourcesConfig(path);
    }
}

std::optional<std::string> ResourceGroupManager::findResource(const std::string& name) const {
    for (const Archive& archive : _archives) {
        if (auto path = archive.findExactly(name)) return path;
    }
    for (const std::string& loose : {name, name.substr(name.find_last_of("/\\") + 1)}) {
        for (const Archive& archive : _archives) {
            if (auto path = archive.findLoosely(loose)) return path;
        }
    }
    const cocos2d::FileUtils& files = *cocos2d::FileUtils::getInstance();
    if (files.isFileExist(name)) return files.fullPathForFilename(name);

    for (const Archive& archive : _archives) {
        const std::vector<std::string> paths = archive.findBelow(name);
        if (paths.empty()) continue;
        if (paths.size() > 1 && read(paths[0]) != read(paths[1])) {
            service<Problems>().notice({paths[1]}, fmt::format("it is left out, since {} is found first as {}",
                                                               quote(name), printable(paths[0])));
        }
        return paths[0];
    }
    return std::nullopt;
}

std::string ResourceGroupManager::locate(const std::string& kind, const std::string& name,
                                         const Location& askedAt) const {
    if (std::optional<std::string> path = findResource(name)) return *std::move(path);
    if (askedAt.file.empty()) throw MissingFile(name);
    constexpr size_t kNamed = 4;
    std::string cause = fmt::format("the {} {} is not in any resource location", kind, quote(name));
    for (size_t i = 0; i < std::min(_archives.size(), kNamed); ++i)
        cause += (i == 0 ? ": " : ", ") + printable(_archives[i].path());
    if (_archives.size() > kNamed) cause += fmt::format(" and {} more", _archives.size() - kNamed);
    if (!isUtf8(name)) cause += "; save the file that names it as UTF-8";
    if (!_lastLeftOut.empty()) cause += "; " + _lastLeftOut;
    throw InputError(askedAt, cause);
}

std::string ResourceGroupManager::locateConvertible(const std::string& kind, const std::string& name,
                                                    const Location& askedAt) const {
    for (const std::string& candidate : {name, name + ".xml"}) {
        if (std::optional<std::string> path = findResource(candidate)) return *std::move(path);
    }
    return locate(kind, name, askedAt);
}

std::vector<std::string> ResourceGroupManager::listResources() const {
    std::vector<std::string> paths;
    for (const bool below : {false, true}) {
        for (const Archive& archive : _archives) std::ranges::move(archive.list(below), std::back_inserter(paths));
    }
    return paths;
}

std::string ResourceGroupManager::read(const std::string& path) const {
    for (const Archive& archive : _archives) {
        if (std::optional<std::string> bytes = archive.extract(path)) return *std::move(bytes);
    }
    return readFile(path);
}

}  // namespace dailies::world
