// dailies gl
#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <cstring>

#include "command.h"
#include "dailies/base/input_error.h"
#include "dailies/gl/driver.h"

namespace dailies::cli {
namespace {

/// Becomes the program, whose output, signals and status are so its own.
[[noreturn]] void runOnDriver(std::vector<std::string>& command) {
    const auto environment = gl::driverEnvironment();
    if (!environment) throw InputError({}, "this dailies was built without its EGL driver (DAILIES_EGL)");
    for (const auto& [name, value] : *environment) setenv(name.c_str(), value.c_str(), 1);

    std::vector<char*> arguments(command.size() + 1);
    std::ranges::transform(command, arguments.begin(), [](std::string& word) { return word.data(); });
    execvp(arguments.front(), arguments.data());
    throw InputError({command.front()}, fmt::format("cannot be run: {}", std::strerror(errno)));
}

CommandBody defineGl(CLI::App& command) {
    const auto words = addProgram(command, "After --, a program that uses EGL and OpenGL ES 2.0, and its arguments");
    command.footer("The output and the exit status are the program's own.");
    return [words]() -> Status { runOnDriver(*words); };
}

const Command kGl("gl", "Run an OpenGL ES 2.0 program with dailies as its EGL driver", defineGl,
                  Command::AfterDashes::Program);

}  // namespace
}  // namespace dailies::cli
