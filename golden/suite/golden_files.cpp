#include "dailies/golden/suite/golden_files.h"

#include <vector>

#include "dailies/base/input_error.h"
#include "dailies/base/shared/files.h"
#include "dailies/base/shared/text.h"
#include "dailies/golden/output/shared/overwriting.h"
#include "dailies/golden/picture/pixel_hash.h"
#include "dailies/golden/report/shared/folder_lock.h"
#include "dailies/golden/trace/names.h"

namespace dailies::golden {
namespace {

namespace fs = std::filesystem;

// As in "title.trace-1f3a9c0e.staged".
constexpr std::string_view kStagedInfix = ".trace-", kStagedSuffix = ".staged";

bool isStagedTrace(const fs::path& path) {
    return path.extension() == kStagedSuffix && path.stem().extension().native().starts_with(kStagedInfix);
}

bool isLfsPointer(std::string_view head) { return head.starts_with("version https://git-lfs"); }

bool isGoldenPicture(std::string_view head) { return kPngOutput.recognises(head) || isLfsPointer(head); }

bool isGoldenTrace(std::string_view head) {
    const std::string text = decodeText(std::string(head));
    return trim(text).starts_with("dailies-trace") || text.starts_with("<<<<<<<") || isLfsPointer(text);
}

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

GoldenFiles::GoldenFiles(const fs::path& stem) : _picture(stem.native() + ".png"), _trace(stem.native() + ".trace") {}

fs::path GoldenFiles::stagedTraceFor(const std::string& picture) const {
    const std::string hash = hashText(hashOfFile(picture));
    return fs::path(_trace).replace_extension(std::string(kStagedInfix).append(hash).append(kStagedSuffix));
}

fs::path GoldenFiles::traceOf(const std::optional<std::string>& picture) const {
    if (!picture) return _trace;
    const fs::path staged = stagedTraceFor(*picture);
    std::error_code error;
    return fs::exists(staged, error) ? staged : _trace;
}

GoldenFiles::Contents GoldenFiles::settle() const {
    std::optional<std::string> picture = readFileIfPresent(_picture);
    if (const fs::path trace = traceOf(picture); trace != _trace) renameOrThrow(trace, _trace);
    return {std::move(picture), readFileIfPresent(_trace)};
}

GoldenFiles::Contents GoldenFiles::read() const {
    const FolderLock lock(_picture.parent_path(), FolderLock::Reading);
    Contents contents{.picture = readFileIfPresent(_picture)};
    contents.trace = readFileIfPresent(traceOf(contents.picture));
    return contents;
}

void GoldenFiles::requireReplaceable() const {
    requireKind(_picture, {kPngOutput.name, isGoldenPicture});
    requireKind(_trace, {"a trace of dailies", isGoldenTrace});
}

bool GoldenFiles::write(const std::string& picture, const std::string& trace) const {
    std::error_code error;
    fs::create_directories(_picture.parent_path(), error);
    throwIfFailed(error, _picture.parent_path());
    const FolderLock lock(_picture.parent_path(), FolderLock::Writing);
    // Equal bytes are looked for under the lock, so that two writers cannot each leave half of their pair.
    const Contents old = settle();
    if (picture == old.picture) {
        if (trace != old.trace) writeDurably(_trace, trace);
        return trace != old.trace;
    }
    const fs::path staged = stagedTraceFor(picture);
    if (trace == old.trace) {
        removeOrThrow(staged);  // An earlier write of this picture may have left another trace.
        writeDurably(_picture, picture);
        return true;
    }
    writeDurably(staged, trace);
    try {
        writeDurably(_picture, picture);
    } catch (const InputError&) {
        fs::remove(staged, error);
        throw;
    }
    renameOrThrow(staged, _trace);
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
        if (isStagedTrace(path)) GoldenFiles(folder / path.stem().stem()).settle();
        if (isStagedTrace(path) || AtomicFile::isTemporary(path)) removeOrThrow(path);
    }
}

}  // namespace dailies::golden
