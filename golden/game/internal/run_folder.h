// The throwaway folder of a run, as the process that runs the game sees it.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "dailies/base/problems.h"
#include "dailies/golden/game/sandbox/shared/sandbox.h"
#include "dailies/golden/game/shared/channel.h"
#include "dailies/golden/trace/trace.h"

namespace dailies::golden {

class RunFolder {
public:
    /// Lays out the empty folder at `path`.
    explicit RunFolder(std::filesystem::path path);

    /// Copies an assets folder as the next twin. Returns a notice if it is too large.
    std::optional<Problem> addTwin(const std::filesystem::path& original);
    /// Learns of the first twin, when the game made it.
    void noteTwin(const std::filesystem::path& original);

    /// Copies the files of a save into the home folder. Throws InputError.
    void fillHome(const std::filesystem::path& save) const;

    /// The variables that put a program in the sandbox and on the EGL driver, and its home in this folder.
    std::vector<std::string> variables(uint32_t seed, const std::string& language) const;
    sandbox::RunStatus status() const;

    /// Turns a path within a twin into the path of its original.
    void restorePath(std::string& path) const;
    /// Leaves only what follows the twin's folder of each path in the trace.
    void shortenPaths(Trace& trace) const;
    bool isInHome(const std::string& path) const;
    /// The originals of the files that the program has opened since the last call.
    std::vector<std::string> takeOpenedFiles();

private:
    struct Alias {
        std::string prefix;  ///< A spelling of a twin, with a final slash.
        std::filesystem::path original;
    };

    std::filesystem::path _path;
    std::map<std::string, std::string> _driverVariables;
    size_t _twinCount = 0;
    std::vector<Alias> _aliases;
    Descriptor _status, _openLog;
    std::string _unreadLog;
};

}  // namespace dailies::golden
