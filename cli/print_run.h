// How `test` and `merge` end.
#pragma once

#include <fmt/core.h>
#include <unistd.h>

#include <cstdlib>

#include "command.h"
#include "dailies/golden/report/reports.h"

namespace dailies::cli {

/// The results go to standard output, and the causes of errors to standard error.
inline Status printRun(golden::Run run, const golden::ResultsFolder& folder, bool json) {
    for (golden::Result& result : run.results) {
        if (result.status != golden::Status::Error) continue;
        tell(result.message);
        if (!json) result.message.clear();
    }
    const bool coloured = ::isatty(STDOUT_FILENO) != 0 && std::getenv("NO_COLOR") == nullptr;
    fmt::print("{}", json ? toJson(run) : toTerminal(run, folder, coloured));
    return static_cast<Status>(run.exitStatus());
}

}  // namespace dailies::cli
