// The folder of tests that an exploration writes.
#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "dailies/golden/explore/explore.h"

namespace dailies::golden {

/// It keeps a list of its own files, so that a later exploration replaces those and leaves every other alone.
class ExploredFolder {
public:
    /// Writes nothing yet. Throws InputError if the folder cannot be used.
    explicit ExploredFolder(std::filesystem::path path);

    /// Writes a game file for each screen and fault, and names it in `found`. `setup` was read from a game file.
    void write(Exploration& found, const GameSetup& setup) const;

private:
    bool isFree(const std::string& name) const;

    std::filesystem::path _path;
    std::map<std::string, std::string> _earlier;  // The hash of each file that the last exploration wrote.
};

}  // namespace dailies::golden
