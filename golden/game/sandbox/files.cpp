// The calls that open files. They are logged, so that dailies never writes its output over one of the program's inputs.
#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <climits>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "dailies/golden/game/sandbox/internal/entropy.h"
#include "dailies/golden/game/sandbox/internal/interpose.h"
#include "dailies/golden/game/sandbox/shared/sandbox.h"

namespace dailies::sandbox {
namespace {

bool namesEntropy(const char* path) {
    using namespace std::string_view_literals;
    return path && (path == "/dev/urandom"sv || path == "/dev/random"sv) && isInside();
}

void logOpening(int file) {
    const char* logPath = file >= 0 && isInside() ? std::getenv(kOpenLogVariable) : nullptr;
    if (!logPath) return;
    const int error = errno;
    std::array<char, 32> link;
    std::snprintf(link.data(), link.size(), "/proc/self/fd/%d", file);
    std::array<char, PATH_MAX + 1> path{};
    const ssize_t length = ::readlink(link.data(), path.data(), PATH_MAX);
    const int log = DAILIES_NEXT(open)(logPath, O_WRONLY | O_APPEND | O_CLOEXEC);
    [[maybe_unused]] const ssize_t written = ::write(log, path.data(), length + 1);
    ::close(log);
    errno = error;
}

int openFile(int folder, const char* path, int flags, va_list rest) {
    if (namesEntropy(path)) return openEntropy();
    const bool hasMode = (flags & O_CREAT) != 0 || (flags & O_TMPFILE) == O_TMPFILE;
    const int file = DAILIES_NEXT(openat)(folder, path, flags, hasMode ? va_arg(rest, mode_t) : 0);
    logOpening(file);
    return file;
}

}  // namespace
}  // namespace dailies::sandbox

using namespace dailies::sandbox;

DAILIES_REPLACE int open(const char* path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    const int file = openFile(AT_FDCWD, path, flags, rest);
    va_end(rest);
    return file;
}

DAILIES_REPLACE int openat(int folder, const char* path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    const int file = openFile(folder, path, flags, rest);
    va_end(rest);
    return file;
}

DAILIES_REPLACE FILE* fopen(const char* path, const char* mode) {
    if (namesEntropy(path)) return ::fdopen(openEntropy(), mode);
    FILE* file = DAILIES_NEXT(fopen)(path, mode);
    if (file) logOpening(::fileno(file));
    return file;
}

/// glibc's ignores TMPDIR, and a game may not write to /tmp.
DAILIES_REPLACE FILE* tmpfile() {
    const char* folder = isInside() ? std::getenv("TMPDIR") : nullptr;
    const int file = folder ? DAILIES_NEXT(open)(folder, O_TMPFILE | O_RDWR, 0600) : -1;
    return file >= 0 ? ::fdopen(file, "w+b") : DAILIES_NEXT(tmpfile)();
}

// On 64-bit systems these are the same functions.
DAILIES_REPLACE [[gnu::alias("open")]] int open64(const char* path, int flags, ...);
DAILIES_REPLACE [[gnu::alias("openat")]] int openat64(int folder, const char* path, int flags, ...);
DAILIES_REPLACE [[gnu::alias("fopen")]] FILE* fopen64(const char* path, const char* mode);
DAILIES_REPLACE [[gnu::alias("tmpfile")]] FILE* tmpfile64();
