#include "dailies/base/shared/files.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <utility>

#include "dailies/base/input_error.h"
#include "dailies/base/shared/read_log.h"
#include "dailies/base/shared/text.h"

namespace dailies {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kTemporaryPrefix = ".dailies-partial-";

std::string lastSystemError() { return lowerCase(std::generic_category().message(errno)); }

struct OpenFile {
    int descriptor;
    ~OpenFile() {
        if (descriptor >= 0) ::close(descriptor);
    }
};

}  // namespace

std::string readFile(const fs::path& path, size_t limit) {
    // Without O_NONBLOCK, opening a named pipe would wait for a writer.
    const OpenFile file{::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)};
    if (file.descriptor < 0 && (errno == ENOENT || errno == ENOTDIR)) throw MissingFile(path);
    struct stat status {};
    if (file.descriptor < 0 || ::fstat(file.descriptor, &status) != 0)
        throw InputError({path}, "cannot read: " + lastSystemError());
    if (S_ISDIR(status.st_mode)) throw InputError({path}, "is a folder, not a file");
    if (!S_ISREG(status.st_mode)) throw InputError({path}, "is not a regular file");
    if (std::cmp_greater(status.st_size, limit))
        throw InputError({path},
                         fmt::format("has {}, and the limit is {} MiB", counted(status.st_size, "byte"), limit >> 20));

    ReadLog::note(path);
    std::string bytes(status.st_size, '\0');
    for (size_t done = 0; done < bytes.size();) {
        const ssize_t count = ::read(file.descriptor, bytes.data() + done, bytes.size() - done);
        if (count < 0 && errno != EINTR) throw InputError({path}, "cannot read: " + lastSystemError());
        if (count == 0) bytes.resize(done);
        if (count > 0) done += count;
    }
    return bytes;
}

std::string readTextFile(const fs::path& path, size_t limit) { return decodeText(readFile(path, limit)); }

std::optional<std::string> readFileIfPresent(const fs::path& path) {
    try {
        return readFile(path);
    } catch (const MissingFile&) {
        return std::nullopt;
    }
}

AtomicFile::AtomicFile(fs::path path) : _path(std::move(path)) {
    std::error_code error;
    // Renaming over /dev/null or /dev/stdout would replace it.
    if (fs::is_other(_path, error) || (_path.native().starts_with("/dev/") && fs::is_symlink(_path, error))) {
        _descriptor = ::open(_path.c_str(), O_WRONLY | O_TRUNC | O_CLOEXEC);
        if (_descriptor < 0) fail();
        return;
    }
    if (_path.has_parent_path()) fs::create_directories(_path.parent_path(), error);
    static std::atomic<unsigned> serial = 0;
    do {
        _temporary = _path.parent_path() / fmt::format("{}{}-{}", kTemporaryPrefix, ::getpid(), serial++);
        _descriptor = ::open(_temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    } while (_descriptor < 0 && errno == EEXIST);
    if (_descriptor < 0) fail();
}

AtomicFile::~AtomicFile() {
    if (_descriptor >= 0) ::close(_descriptor);
    if (!_temporary.empty()) ::unlink(_temporary.c_str());
}

void AtomicFile::write(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = ::write(_descriptor, bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) fail();
        if (count > 0) bytes.remove_prefix(count);
    }
}

void AtomicFile::sync() {
    if (::fdatasync(_descriptor) != 0 && errno != EINVAL) fail();
}

void AtomicFile::commit() {
    if (::close(std::exchange(_descriptor, -1)) != 0) fail();
    if (!_temporary.empty() && ::rename(_temporary.c_str(), _path.c_str()) != 0) fail();
    _temporary.clear();
}

bool AtomicFile::isTemporary(const fs::path& path) { return path.filename().native().starts_with(kTemporaryPrefix); }

void AtomicFile::fail() const { throw InputError({_path}, "cannot write: " + lastSystemError()); }

void writeFile(const fs::path& path, std::string_view bytes) {
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

}  // namespace dailies
