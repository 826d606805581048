// A program that this process starts, listens to and ends, through a keeper (../keeper) that cleans up after it.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "dailies/golden/game/shared/channel.h"

namespace dailies::golden {

/// The child has no standard input, can write only in `folder()` and, where the system allows, has no address
/// randomisation.
class ChildProcess {
public:
    /// Makes the folder. With `echo`, all that the child prints is passed on to standard error. Throws InputError.
    explicit ChildProcess(bool echo);

    /// Empty at first. It is removed, and the child and its descendants are killed, when this object or process ends.
    const std::filesystem::path& folder() const { return _folder; }

    /// Searches PATH as a shell would. Each variable is "NAME=VALUE", or "NAME" to remove one.
    /// Throws InputError if the program cannot be started.
    void start(const std::vector<std::string>& command, const std::filesystem::path& currentFolder,
               const std::vector<std::string>& variables);

    const Channel& channel() const { return _channel; }

    /// Collects output for up to `time`. True as soon as the channel has data or is closed.
    bool await(std::chrono::milliseconds time);
    /// The status that `waitpid` gives, once the child has ended.
    std::optional<int> status();
    /// The last few thousand bytes of its standard output and error.
    const std::string& output();
    /// All of that since the last call, or its end if it is long.
    std::string takeLog();
    /// Asks the child to record its stack and end, and waits a moment for that.
    void interruptHang();

private:
    /// Lets go of the keeper when it is destroyed, and waits for it to clean up.
    struct Keeper {
        Keeper() = default;
        ~Keeper();
        Keeper(const Keeper&) = delete;
        Keeper& operator=(const Keeper&) = delete;

        std::string receive() const;

        pid_t process = 0;
        Channel channel;
    };

    bool collectOutput();

    Keeper _keeper;
    std::filesystem::path _folder;
    std::optional<int> _status;
    Channel _channel;
    Descriptor _outputPipe;
    std::string _output, _log;
    bool _isLogCut = false;
    bool _echo;
};

}  // namespace dailies::golden
