// A scratch folder that lasts as long as the object.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>

#include "dailies/base/shared/files.h"

namespace dailies::tests {

class TempFolder {
public:
    TempFolder() {
        std::string pattern = std::filesystem::temp_directory_path() / "dailies-test-XXXXXX";
        if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
        _path = pattern;
    }
    ~TempFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(_path, ignored);
    }
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;

    const std::filesystem::path& path() const { return _path; }
    std::filesystem::path operator/(const std::filesystem::path& name) const { return _path / name; }

    /// Makes any folders that `name` needs, and returns the file's full path.
    std::string write(const std::string& name, std::string_view bytes) const {
        writeFile(_path / name, bytes);
        return _path / name;
    }

private:
    std::filesystem::path _path;
};

}  // namespace dailies::tests
