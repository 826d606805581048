// A progress bar on standard error, which appears only once a run has proved long.
#pragma once

#include <chrono>
#include <cstddef>
#include <string>

namespace dailies::cli {

/// On a terminal it redraws one line and clears it at the end. In a log it prints a line now and then.
class Progress {
public:
    /// `unit` is a plural, such as "frames".
    Progress(size_t total, std::string unit);
    ~Progress() { clear(); }
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    void update(size_t done);
    /// Makes way for other output.
    void clear();

private:
    size_t _total;
    std::string _unit;
    bool _onTerminal;
    bool _isShowing = false;
    std::chrono::steady_clock::time_point _due;
};

}  // namespace dailies::cli
