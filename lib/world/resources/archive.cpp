#include "dailies/world/resources/internal/archive.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <utility>

#include "dailies/base/context.h"
#include "dailies/base/problems.h"
#include "dailies/base/shared/files.h"
#include "dailies/base/shared/text.h"

namespace dailies::world {
namespace {

bool isPlainFile(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path, ignored);
}

std::string withForwardSlashes(std::string name) {
    std::ranges::replace(name, '\\', '/');
    return name;
}

std::string leafOf(const std::string& name) { return lowerCase(name.substr(name.rfind('/') + 1)); }

/// Such as ".git", or the "__MACOSX" that Finder puts into archives.
bool isHiddenFolder(std::string_view name) { return name.starts_with('.') || name == "__MACOSX"; }

}  // namespace

Archive Archive::ofZip(const std::string& file) {
    Archive archive(file + '/');
    const std::vector<formats::ZipArchive::Entry>& entries = archive._zip.emplace(readFile(file), file).entries();
    for (size_t i = 0; i < entries.size(); ++i) {
        const std::vector<std::string_view> parts = split(entries[i].name, '/');
        if (!parts.back().empty() && std::none_of(parts.begin(), parts.end() - 1, isHiddenFolder))
            archive._zipEntries.emplace(entries[i].name, i);
    }
    return archive;
}

bool Archive::setRecursive() {
    if (std::exchange(_isRecursive, true)) return false;
    _index.reset();
    return true;
}

/// Links to folders are not followed, since they can lead round in a circle.
std::vector<std::string> Archive::namesInFolder() const {
    std::vector<std::string> names, folders{""};
    for (size_t next = 0; next < folders.size(); ++next) {
        if (names.size() + folders.size() > kMaxEntries) {
            service<Problems>().notice(
                {_path}, fmt::format("it holds over {} files, so its deepest folders are left out", kMaxEntries));
            break;
        }
        const std::string folder = folders[next];
        const size_t firstNew = folders.size();
        std::error_code error;
        for (std::filesystem::directory_iterator entry(_path + folder, error), end; entry != end;
             entry.increment(error)) {
            const std::string name = entry->path().filename();
            if (entry->is_regular_file(error)) {
                names.push_back(folder + name);
            } else if (_isRecursive && !isHiddenFolder(name) && !entry->is_symlink(error) &&
                       entry->is_directory(error)) {
                folders.push_back(folder + name + '/');
            }
        }
        std::sort(folders.begin() + static_cast<ptrdiff_t>(firstNew), folders.end());
    }
    return names;
}

const Archive::Index& Archive::index() const {
    if (_index) return *_index;
    Index index{_zip ? std::vector<std::string>() : namesInFolder()};
    for (const auto& [name, entry] : _zipEntries) index.names.push_back(name);
    std::ranges::sort(index.names, {}, [](const std::string& name) {
        return std::pair(std::ranges::count(name, '/'), std::string_view(name));
    });
    for (size_t i = 0; i < index.names.size(); ++i) index.byLeaf.emplace(leafOf(index.names[i]), i);
    return _index.emplace(std::move(index));
}

std::optional<std::string> Archive::findExactly(const std::string& name) const {
    const std::filesystem::path path = std::filesystem::path(_path) / name;
    return (_zip ? _zipEntries.contains(name) : isPlainFile(path)) ? std::optional(path.string()) : std::nullopt;
}

std::optional<std::string> Archive::findLoosely(const std::string& name) const {
    if (!_zip) {
        const std::optional<std::filesystem::path> path = findInFolder(_path, name);
        return path && isPlainFile(*path) ? std::optional(path->string()) : std::nullopt;
    }
    const std::string wanted = withForwardSlashes(name);
    for (auto [entry, end] = index().byLeaf.equal_range(leafOf(wanted)); entry != end; ++entry)
        if (const std::string& found = index().names[entry->second]; equalsIgnoringCase(found, wanted))
            return _path + found;
    return std::nullopt;
}

std::vector<std::string> Archive::findBelow(const std::string& name) const {
    if (!_zip && !_isRecursive) return {};
    const std::string wanted = withForwardSlashes(name);
    std::vector<std::string> all, whole;
    for (auto [entry, end] = index().byLeaf.equal_range(leafOf(wanted)); entry != end; ++entry) {
        all.push_back(_path + index().names[entry->second]);
        if (all.back().ends_with('/' + wanted)) whole.push_back(all.back());
    }
    return whole.empty() ? all : whole;
}

std::vector<std::string> Archive::list(bool below) const {
    std::vector<std::string> paths;
    for (const std::string& name : index().names)
        if ((name.find('/') != std::string::npos) == below) paths.push_back(_path + name);
    return paths;
}

std::optional<std::string> Archive::extract(const std::string& path) const {
    const auto entry = path.starts_with(_path) ? _zipEntries.find(path.substr(_path.size())) : _zipEntries.end();
    return entry != _zipEntries.end() ? std::optional(_zip->extract(_zip->entries()[entry->second])) : std::nullopt;
}

}  // namespace dailies::world
