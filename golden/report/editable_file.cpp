#include "dailies/golden/report/internal/editable_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <utility>

#include "dailies/base/input_error.h"
#include "dailies/base/shared/text.h"

namespace dailies::golden {

EditableFile::EditableFile(std::filesystem::path path)
    : _path(std::move(path)), _descriptor(::open(_path.c_str(), O_RDWR | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK)) {
    if (struct stat file{}; ::fstat(_descriptor, &file) == 0 && S_ISREG(file.st_mode) && file.st_nlink == 1)
        _size = file.st_size;
}

EditableFile::~EditableFile() {
    if (_descriptor >= 0) ::close(_descriptor);
}

std::string EditableFile::read(uint64_t offset, uint64_t count) const {
    if (offset > _size || count > _size - offset) throw InputError({_path}, "is shorter than its index says");
    std::string bytes(count, '\0');
    if (::pread(_descriptor, bytes.data(), count, static_cast<off_t>(offset)) != std::ssize(bytes))
        throw InputError({_path}, "cannot be read");
    return bytes;
}

void EditableFile::write(uint64_t offset, std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t count = ::pwrite(_descriptor, bytes.data(), bytes.size(), static_cast<off_t>(offset));
        if (count < 0) throw InputError({_path}, "cannot write: " + lowerCase(std::generic_category().message(errno)));
        bytes.remove_prefix(count);
        offset += count;
    }
}

}  // namespace dailies::golden
