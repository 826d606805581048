// One resource location: a folder or a ZIP file.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "dailies/formats/zip_archive.h"

namespace dailies::world {

/// A file inside a ZIP file has a path as if that were a folder. Everything here may throw InputError.
class Archive {
public:
    /// A search of subfolders looks at no more files and folders than this.
    static constexpr size_t kMaxEntries = 200'000;

    /// `folder` ends in a slash.
    static Archive ofFolder(std::string folder) { return Archive(std::move(folder)); }
    static Archive ofZip(const std::string& file);

    const std::string& path() const { return _path; }
    /// Returns whether that is news.
    bool setRecursive();

    /// `name` is the file's path from the top of the archive, letter for letter.
    std::optional<std::string> findExactly(const std::string& name) const;
    /// The same in any letter case, and with either kind of slash.
    std::optional<std::string> findLoosely(const std::string& name) const;
    /// The paths of the files in subfolders that have the last part of `name`, in any letter case. If some have all of
    /// it, then those. Shallow ones come first.
    std::vector<std::string> findBelow(const std::string& name) const;

    /// The paths of its files at the top, or else in subfolders, by depth and then by name.
    std::vector<std::string> list(bool below) const;
    /// Nothing if the path is not that of a file in this ZIP file.
    std::optional<std::string> extract(const std::string& path) const;

private:
    struct Index {
        std::vector<std::string> names;             // From the top, by depth and then by name.
        std::multimap<std::string, size_t> byLeaf;  // The last part of each, in lower case.
    };

    explicit Archive(std::string path) : _path(std::move(path)) {}
    const Index& index() const;
    std::vector<std::string> namesInFolder() const;

    std::string _path;
    bool _isRecursive = false;
    std::optional<formats::ZipArchive> _zip;
    std::map<std::string, size_t> _zipEntries;
    mutable std::optional<Index> _index;
};

}  // namespace dailies::world
