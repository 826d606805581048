#include "staged_files.h"

#include <fmt/core.h>
#include <unistd.h>

#include "dailies/base/shared/text.h"
#include "dailies/golden/output/shared/overwriting.h"

namespace dailies::cli {

StagedFiles::StagedFiles(const std::filesystem::path& folder)
    : _folder(folder / fmt::format(".dailies-staged-{}", ::getpid())) {}

StagedFiles::~StagedFiles() {
    std::error_code ignored;
    if (!_places.empty()) std::filesystem::remove_all(_folder, ignored);
}

std::filesystem::path StagedFiles::placeFor(const std::filesystem::path& target) {
    if (std::error_code unknown; !std::filesystem::exists(golden::targetOf(target), unknown)) return target;
    const std::lock_guard lock(_mutex);
    return _places.try_emplace(target, _folder / std::to_string(_places.size())).first->second;
}

void StagedFiles::commit(const std::filesystem::path& target) const {
    std::error_code error;
    std::filesystem::rename(_places.at(target), target, error);
    if (error) throw InputError({target}, "cannot write: " + lowerCase(error.message()));
}

}  // namespace dailies::cli
