#include "dailies/formats/engine/file_utils.h"

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "dailies/base/context.h"
#include "dailies/base/problems.h"
#include "dailies/base/shared/files.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/plist.h"

namespace cocos2d {
namespace {

namespace fs = std::filesystem;

std::string withFinalSlash(std::string path) {
    if (!path.empty() && path.back() != '/') path += '/';
    return path;
}

bool isFileAt(const fs::path& path) {
    std::error_code error;
    return fs::is_regular_file(path, error);
}

bool isFolderAt(const fs::path& path) {
    std::error_code error;
    return fs::is_directory(path, error);
}

/// Empty if there is no match, or more than one, which is reported.
fs::path looseMatch(const std::string& folder, const std::string& name) {
    fs::path path;
    dailies::attempt([&] { path = dailies::findInFolder(folder, name).value_or(""); });
    return path;
}

void addAtEitherEnd(std::vector<std::string>& list, std::string item, bool front) {
    list.insert(front ? list.begin() : list.end(), std::move(item));
}

template <class Iterator>
std::vector<std::string> sortedEntries(const std::string& folder) {
    std::vector<std::string> paths;
    std::error_code error;
    for (Iterator entry(folder, error), end; !error && entry != end; entry.increment(error))
        paths.push_back(isFolderAt(entry->path()) ? withFinalSlash(entry->path()) : entry->path().string());
    std::ranges::sort(paths);
    return paths;
}

Value readPlistAsset(const std::string& name) {
    Value root;
    dailies::attempt([&] {
        const dailies::Asset file = dailies::readAsset(name, dailies::limits::kDocumentBytes);
        root = dailies::formats::parsePlist(file.bytes, file.path);
    });
    return root;
}

}  // namespace

FileUtils* FileUtils::getInstance() { return &dailies::service<FileUtils>(); }

void FileUtils::destroyInstance() { dailies::Context::current().drop<FileUtils>(); }

FileUtils::FileUtils() {
    std::error_code error;
    setDefaultResourceRootPath(fs::read_symlink("/proc/self/exe", error).parent_path() / "Resources");
}

FileUtils::~FileUtils() {
    if (!_temporaryFolder.empty()) removeDirectory(_temporaryFolder);
}

void FileUtils::setDefaultResourceRootPath(const std::string& path) {
    const std::lock_guard lock(_mutex);
    std::error_code error;
    _root = withFinalSlash(path.empty() ? fs::current_path(error) : fs::absolute(path, error));
    setSearchPaths(_originalSearchPaths);
}

std::string FileUtils::searchPathFor(const std::string& path) const {
    return withFinalSlash(isAbsolutePath(path) ? path : _root + path);
}

void FileUtils::setSearchPaths(const std::vector<std::string>& paths) {
    const std::lock_guard lock(_mutex);
    _originalSearchPaths = paths;  // `paths` may be either of our own lists.
    _searchPaths.clear();
    for (const std::string& path : _originalSearchPaths) _searchPaths.push_back(searchPathFor(path));
    if (std::ranges::find(_searchPaths, _root) == _searchPaths.end()) _searchPaths.push_back(_root);
    _found.clear();
}

void FileUtils::addSearchPath(const std::string& path, bool front) {
    const std::lock_guard lock(_mutex);
    addAtEitherEnd(_originalSearchPaths, path, front);
    addAtEitherEnd(_searchPaths, searchPathFor(path), front);
}

void FileUtils::setSearchResolutionsOrder(const std::vector<std::string>& folders) {
    const std::lock_guard lock(_mutex);
    _resolutions = folders;
    std::ranges::transform(_resolutions, _resolutions.begin(), withFinalSlash);
    if (std::ranges::find(_resolutions, "") == _resolutions.end()) _resolutions.emplace_back();
    _found.clear();
}

void FileUtils::addSearchResolutionsOrder(const std::string& folder, bool front) {
    const std::lock_guard lock(_mutex);
    addAtEitherEnd(_resolutions, withFinalSlash(folder), front);
}

void FileUtils::setFilenameLookupDictionary(const ValueMap& replacements) {
    const std::lock_guard lock(_mutex);
    _replacements = replacements;
    _found.clear();
}

void FileUtils::loadFilenameLookupDictionaryFromFile(const std::string& name) {
    setFilenameLookupDictionary(getValueMapFromFile(name)["filenames"].asValueMap());
}

std::string FileUtils::getNewFilename(const std::string& name) const {
    const std::lock_guard lock(_mutex);
    const auto replacement = _replacements.find(name);
    return replacement == _replacements.end() ? name : replacement->second.asString();
}

void FileUtils::purgeCachedEntries() {
    const std::lock_guard lock(_mutex);
    _found.clear();
}

std::string FileUtils::findFile(const std::string& name) const {
    const size_t leaf = name.find_last_of("/\\") + 1;
    for (const bool exactly : {true, false}) {
        for (const std::string& folder : _searchPaths) {
            for (const std::string& resolution : _resolutions) {
                const std::string relative = std::string(name).insert(leaf, resolution);
                const fs::path path = exactly ? fs::path(folder + relative) : looseMatch(folder, relative);
                if (isFileAt(path)) return path;
            }
        }
    }
    return "";
}

std::string FileUtils::findFolder(const std::string& name) const {
    const std::lock_guard lock(_mutex);
    for (const std::string& folder : _searchPaths)
        if (const fs::path path = looseMatch(folder, name.empty() ? "." : name); isFolderAt(path)) return path;
    return "";
}

std::string FileUtils::fullPathForFilename(const std::string& name) const {
    if (name.empty() || name.find('\0') != std::string::npos) return "";
    const std::lock_guard lock(_mutex);
    if (const auto known = _found.find(name); known != _found.end()) return known->second;
    const std::string path = isAbsolutePath(name) ? looseMatch("", name).string() : findFile(getNewFilename(name));
    if (path.empty()) return isAbsolutePath(name) ? name : "";
    return _found[name] = path;
}

std::string FileUtils::fullPathFromRelativeFile(const std::string& name, const std::string& relativeFile) const {
    return relativeFile.substr(0, relativeFile.rfind('/') + 1) + getNewFilename(name);
}

std::string FileUtils::getFileExtension(const std::string& path) const {
    return dailies::lowerCase(std::string_view(path).substr(std::min(path.rfind('.'), path.size())));
}

bool FileUtils::isFileExist(const std::string& name) const { return isFileAt(fullPathForFilename(name)); }

bool FileUtils::isDirectoryExist(const std::string& name) const { return !findFolder(name).empty(); }

long FileUtils::getFileSize(const std::string& name) const {
    std::error_code error;
    return static_cast<long>(fs::file_size(fullPathForFilename(name), error));
}

std::vector<std::string> FileUtils::listFiles(const std::string& folder) const {
    return sortedEntries<fs::directory_iterator>(findFolder(folder));
}

void FileUtils::listFilesRecursively(const std::string& folder, std::vector<std::string>* files) const {
    std::ranges::move(sortedEntries<fs::recursive_directory_iterator>(findFolder(folder)), std::back_inserter(*files));
}

FileUtils::Status FileUtils::getContents(const std::string& name, std::string* contents) const {
    if (dailies::attempt([&] { *contents = dailies::readAsset(name).bytes; })) return Status::OK;
    return isFileExist(name) ? Status::ReadFailed : Status::NotExists;
}

FileUtils::Status FileUtils::getContents(const std::string& name, Data* contents) const {
    std::string bytes;
    const Status status = getContents(name, &bytes);
    *contents = dailies::toData(bytes);
    return status;
}

std::string FileUtils::getStringFromFile(const std::string& name) const {
    std::string text;
    getContents(name, &text);
    return text;
}

Data FileUtils::getDataFromFile(const std::string& name) const { return dailies::toData(getStringFromFile(name)); }

unsigned char* FileUtils::getFileData(const std::string& name, const char* /*mode*/, ssize_t* size) const {
    return getDataFromFile(name).takeBuffer(size);
}

ValueMap FileUtils::getValueMapFromFile(const std::string& name) const {
    return std::move(readPlistAsset(name).asValueMap());
}

ValueVector FileUtils::getValueVectorFromFile(const std::string& name) const {
    return std::move(readPlistAsset(name).asValueVector());
}

ValueMap FileUtils::getValueMapFromData(const char* bytes, int size) const {
    Value root;
    if (size > 0)
        dailies::attempt([&] {
            root = dailies::formats::parsePlist({bytes, static_cast<size_t>(size)}, "plist data");
        });
    return std::move(root.asValueMap());
}

std::string FileUtils::getWritablePath() const {
    const std::lock_guard lock(_mutex);
    if (!_writablePath.empty()) return _writablePath;
    if (_temporaryFolder.empty()) {
        std::string pattern = fs::temp_directory_path() / "dailies-XXXXXX";
        if (::mkdtemp(pattern.data()) == nullptr)
            throw dailies::InputError({pattern}, "cannot make a temporary folder");
        _temporaryFolder = pattern + '/';
    }
    return _temporaryFolder;
}

void FileUtils::setWritablePath(const std::string& path) {
    const std::lock_guard lock(_mutex);
    _writablePath = withFinalSlash(path);
}

bool FileUtils::writeStringToFile(const std::string& text, const std::string& path) const {
    return dailies::attempt([&] { dailies::writeFile(path, text); });
}

bool FileUtils::writeDataToFile(const Data& data, const std::string& path) const {
    return writeStringToFile(std::string(data.view()), path);
}

bool FileUtils::writeValueMapToFile(const ValueMap& map, const std::string& path) const {
    return writeStringToFile(dailies::formats::writePlist(Value(map)), path);
}

bool FileUtils::writeValueVectorToFile(const ValueVector& vector, const std::string& path) const {
    return writeStringToFile(dailies::formats::writePlist(Value(vector)), path);
}

bool FileUtils::createDirectory(const std::string& path) const {
    std::error_code error;
    fs::create_directories(path, error);
    return isFolderAt(path);
}

bool FileUtils::removeDirectory(const std::string& path) const {
    std::error_code error;
    return isFolderAt(path) && fs::remove_all(path, error) > 0 && !error;
}

bool FileUtils::removeFile(const std::string& path) const {
    std::error_code error;
    return fs::remove(path, error);
}

bool FileUtils::renameFile(const std::string& from, const std::string& to) const {
    std::error_code error;
    fs::rename(from, to, error);
    return !error;
}

}  // namespace cocos2d

namespace dailies {

std::string findAsset(const std::string& name) {
    const cocos2d::FileUtils& files = *cocos2d::FileUtils::getInstance();
    std::string path = files.fullPathForFilename(name);
    if (cocos2d::isFileAt(path)) return path;
    // Throws if the trouble is two matches rather than none, which the engine's API cannot say.
    for (const std::string& folder : files.getSearchPaths()) findInFolder(folder, name);
    throw MissingFile(name);
}

Asset readAsset(const std::string& name, size_t limit) {
    const std::string path = findAsset(name);
    return {path, readFile(path, limit)};
}

}  // namespace dailies
