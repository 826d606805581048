#include "dailies/golden/suite/golden_files.h"

#include <vector>

#include "dailies/base/input_error.h"
#include "dailies/base/internal/files.h"
#include "dailies/base/internal/text.h"
#include "dailies/golden/report/internal/folder_lock.h"

namespace dailies::golden {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kStagedSuffix = ".staged";

fs::path withSuffix(fs::path path, std::string_view suffix) { return path += suffix; }

void writeDurably(const fs::path& path, std::string_view bytes) {
    AtomicFile file(path);
    file.write(bytes);
    file.sync();
    file.commit();
}

void throwIfFailed(const std::error_code& error, const fs::path& path) {
    if (error) throw InputError({path}, "cannot write: " + lowerCase(error.message()));
}

void renameOrThrow(const fs::path& from, const fs::path& to) {
    std::error_code error;
    fs::rename(from, to, error);
    throwIfFailed(error, to);
}

void removeOrThrow(const fs::path& path) {
    std::error_code error;
    fs::remove(path, error);
    throwIfFailed(error, path);
}

}  // namespace

GoldenFiles::GoldenFiles(const fs::path& stem)
    : _picture(withSuffix(stem, ".png")),
      _trace(withSuffix(stem, ".trace")),
      _stagedPicture(withSuffix(_picture, kStagedSuffix)),
      _stagedTrace(withSuffix(_trace, kStagedSuffix)) {}

bool GoldenFiles::isTraceOverdue() const {
    std::error_code error;
    return fs::exists(_stagedTrace, error) && !fs::exists(_stagedPicture, error);
}

void GoldenFiles::settle() const {
    if (isTraceOverdue()) return renameOrThrow(_stagedTrace, _trace);
    removeOrThrow(_stagedTrace);  // First, or it would look overdue.
    removeOrThrow(_stagedPicture);
}

GoldenFiles::Contents GoldenFiles::read() const {
    const FolderLock lock(_picture.parent_path(), FolderLock::Reading);
    return {readFileIfPresent(_picture), readFileIfPresent(isTraceOverdue() ? _stagedTrace : _trace)};
}

bool GoldenFiles::write(const std::string& picture, const std::string& trace) const {
    std::error_code error;
    fs::create_directories(_picture.parent_path(), error);
    throwIfFailed(error, _picture.parent_path());
    const FolderLock lock(_picture.parent_path(), FolderLock::Writing);
    settle();
    // Equal bytes are looked for under the lock, so that two writers cannot each leave half of their pair.
    const bool pictureDiffers = picture != readFileIfPresent(_picture);
    const bool traceDiffers = trace != readFileIfPresent(_trace);
    if (!pictureDiffers || !traceDiffers) {
        if (pictureDiffers) writeDurably(_picture, picture);
        if (traceDiffers) writeDurably(_trace, trace);
        return pictureDiffers || traceDiffers;
    }
    try {
        writeDurably(_stagedPicture, picture);
        writeDurably(_stagedTrace, trace);
        renameOrThrow(_stagedPicture, _picture);
    } catch (const InputError&) {
        settle();
        throw;
    }
    renameOrThrow(_stagedTrace, _trace);
    return true;
}

void GoldenFiles::remove() const {
    const FolderLock lock(_picture.parent_path(), FolderLock::Writing);
    settle();
    removeOrThrow(_picture);
    removeOrThrow(_trace);
}

void GoldenFiles::recover(const fs::path& folder) {
    const FolderLock lock(folder, FolderLock::Writing);
    std::error_code error;
    for (const fs::path& path : std::vector<fs::path>(fs::directory_iterator(folder, error), {})) {
        if (AtomicFile::isTemporary(path))
            removeOrThrow(path);
        else if (path.extension() == kStagedSuffix)
            GoldenFiles(folder / path.stem().stem()).settle();
    }
}

}  // namespace dailies::golden
