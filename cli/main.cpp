// The dailies command: chooses a subcommand, and turns its outcome into an exit status.
#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <map>
#include <span>

#include "command.h"
#include "dailies/base/shared/text.h"
#include "dailies/golden/suite/scene_names.h"
#include "dailies/raster/rasterizer.h"

namespace dailies::cli {
namespace {

constexpr const char* kFooter =
    R"(Exit status: 0 if all is fine, 1 for a difference or finding, 2 for bad input or usage.
Environment: DAILIES_THREADS=N, and DAILIES_SIMD=scalar|sse4|avx2|avx512|neon to cap the instruction set.
Run 'dailies COMMAND --help' for a command's options.)";

std::string versionText() {
    return fmt::format("dailies {} ({}, {})", DAILIES_VERSION, raster::instructionSet(),
                       counted(raster::threadCount(), "thread"));
}

void checkCommandName(std::string_view word) {
    std::vector<std::string_view> names;
    for (const Command* command : Command::all()) names.emplace_back(command->name);
    if (!word.starts_with('-') && std::ranges::find(names, word) == names.end())
        throw InputError({}, fmt::format("there is no command {}{}", quote(word), didYouMean(word, names)));
}

/// Sets aside the program that follows `--`, and gives how many words are left to parse.
int splitOffProgram(std::span<char*> words) {
    const auto dashes = std::ranges::find(words, std::string_view("--"));
    if (dashes - words.begin() < 2 || words.end() - dashes < 2) return static_cast<int>(words.size());
    const bool takesProgram = std::ranges::any_of(Command::all(), [&](const Command* command) {
        return command->afterDashes == Command::AfterDashes::Program && std::string_view(command->name) == words[1];
    });
    // A scene may follow `--` too, as one must whose name begins with a dash.
    if (!takesProgram || golden::isSceneFile(dashes[1])) return static_cast<int>(words.size());
    programAfterDashes().assign(dashes + 1, words.end());
    return static_cast<int>(dashes - words.begin());
}

Status runCommandLine(int argc, char** argv) {
    argc = splitOffProgram({argv, static_cast<size_t>(argc)});
    CLI::App app("Renders scene graphs without a GPU, and checks them against golden images.", "dailies");
    app.footer(kFooter);
    app.set_version_flag("--version", versionText, "Print the version and the instruction set in use");
    app.require_subcommand(0, 1);
    app.get_formatter()->column_width(34);

    std::map<const CLI::App*, CommandBody> runs;
    std::ranges::sort(Command::all(), {}, [](const Command* command) { return std::string_view(command->name); });
    for (const Command* command : Command::all()) {
        CLI::App* parser = app.add_subcommand(command->name, command->summary)->footer("");
        // Defining the options of every command would take a twentieth of the time of a small job.
        if (std::find(argv + 1, argv + argc, std::string_view(command->name)) != argv + argc)
            runs[parser] = command->define(*parser);
    }
    if (argc < 2) {
        fmt::print(stderr, "{}", app.help());
        return Status::BadInput;
    }
    checkCommandName(argv[1]);
    std::vector<std::string> arguments(argv + 1, argv + argc);
    if (!arguments.front().starts_with('-')) arguments = withImpliedValues(*app.get_subcommand(argv[1]), arguments);
    try {
        app.parse(std::vector(arguments.rbegin(), arguments.rend()));  // The parser takes them last first.
    } catch (const CLI::Success& request) {
        app.exit(request);
        return Status::Fine;
    } catch (const CLI::ParseError& error) {
        const std::string command = app.get_subcommands().empty() ? "" : app.get_subcommands()[0]->get_name() + " ";
        throw InputError({}, fmt::format("{} (see 'dailies {}--help')", error.what(), command));
    }
    if (app.get_subcommands().empty()) throw InputError({}, "no command was given (see 'dailies --help')");
    return runs.at(app.get_subcommands()[0])();
}

}  // namespace
}  // namespace dailies::cli

int main(int argc, char** argv) {
    using dailies::cli::Status;
    try {
        const Status status = dailies::cli::runCommandLine(argc, argv);
        if (std::fflush(stdout) != 0) throw std::runtime_error("cannot write to standard output");
        return static_cast<int>(status);
    } catch (const std::bad_alloc&) {
        dailies::cli::tell("out of memory");
    } catch (const std::exception& error) {
        dailies::cli::tell(error.what());
    }
    return static_cast<int>(Status::BadInput);
}
