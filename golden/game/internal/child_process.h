// A program that this process starts, listens to and ends.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "dailies/golden/game/internal/channel.h"

namespace dailies::golden {

/// The child has no standard input and, where the system allows, no address randomisation.
class ChildProcess {
public:
    /// Searches PATH as a shell would. Throws InputError if the program cannot be started.
    /// With `echo`, all that the child prints is passed on to standard error.
    ChildProcess(const std::vector<std::string>& command, bool echo);
    /// Kills the child, if it is still running.
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    const Channel& channel() const { return _channel; }

    /// Collects output for up to `time`. True as soon as the channel has data or is closed.
    bool await(std::chrono::milliseconds time);
    /// The status that `waitpid` gives, once the child has ended.
    std::optional<int> status();
    /// The last few thousand bytes of its standard output and error.
    const std::string& output();

private:
    bool collectOutput();

    pid_t _pid = -1;
    std::optional<int> _status;
    Channel _channel;
    Descriptor _outputPipe;
    std::string _output;
    bool _echo;
};

}  // namespace dailies::golden
