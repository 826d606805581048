#include "coverage_files.h"

#include <elf.h>
#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <sstream>
#include <string_view>

#include "dailies/golden/game/shared/channel.h"

namespace dailies::golden {
namespace {

/// The segments of constants, where the compiler has put the path of each object's counts. Empty for other files.
std::string constantsOf(const std::string& program) {
    const Descriptor file(::open(program.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    const auto readAt = [&](void* bytes, size_t size, uint64_t offset) {
        return ::pread(file.get(), bytes, size, static_cast<off_t>(offset)) == static_cast<ssize_t>(size);
    };
    Elf64_Ehdr header{};
    if (!readAt(&header, sizeof header, 0) || std::memcmp(header.e_ident, ELFMAG, SELFMAG) != 0) return {};
    const auto fileSize = static_cast<uint64_t>(::lseek(file.get(), 0, SEEK_END));
    std::string constants;
    Elf64_Phdr segment{};
    for (size_t i = 0; i < header.e_phnum && readAt(&segment, sizeof segment, header.e_phoff + i * sizeof segment);
         ++i) {
        if (segment.p_type != PT_LOAD || (segment.p_flags & PF_W) != 0 || segment.p_filesz > fileSize) continue;
        constants.resize(constants.size() + segment.p_filesz);
        readAt(constants.data() + constants.size() - segment.p_filesz, segment.p_filesz, segment.p_offset);
    }
    return constants;
}

std::string foundOnPath(const std::string& name) {
    const char* path = std::getenv("PATH");
    std::istringstream folders(path && name.find('/') == std::string::npos ? path : "");
    for (std::string folder; std::getline(folders, folder, ':');)
        if (::access(((folder += '/') += name).c_str(), X_OK) == 0) return folder;
    return name;
}

/// Follows GCOV_PREFIX and GCOV_PREFIX_STRIP, as the program will.
std::filesystem::path relocated(std::string_view path) {
    const char *prefix = std::getenv("GCOV_PREFIX"), *strip = std::getenv("GCOV_PREFIX_STRIP");
    if (!prefix || *prefix == '\0') return path;
    for (int levels = strip ? std::atoi(strip) : 0; levels > 0 && path.rfind('/') > 0; --levels)
        path.remove_prefix(path.find('/', 1));
    return std::filesystem::path(prefix).concat(path);
}

}  // namespace

std::vector<std::string> prepareCoverageFiles(const std::vector<std::string>& command) {
    using namespace std::string_view_literals;
    constexpr std::string_view kEnding = ".gcda\0"sv;
    std::vector<std::string> files;
    for (const std::string& word : command) {
        const std::string constants = constantsOf(&word == &command.front() ? foundOnPath(word) : word);
        for (size_t end = 0; (end = constants.find(kEnding, end)) != std::string::npos; end += kEnding.size()) {
            const size_t start = constants.find('/', constants.rfind('\0', end) + 1);
            if (start > end) continue;
            // The compiler's notes lie beside the counts, and show that this is not just any string of the game's.
            const std::string stem = constants.substr(start, end - start);
            if (::access((stem + ".gcno").c_str(), F_OK) != 0) continue;
            const std::filesystem::path file = relocated(stem + ".gcda");
            std::error_code unwritable;
            std::filesystem::create_directories(file.parent_path(), unwritable);
            if (Descriptor(::open(file.c_str(), O_WRONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666)).get() >= 0)
                files.push_back(file);
        }
    }
    return files;
}

}  // namespace dailies::golden
