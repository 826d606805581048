// What the commands have in common. Each has a file of its own, which registers it:
//
//     const Command kDiff("diff", "Compare two PNG files", defineDiff);
#pragma once

#include <CLI/CLI.hpp>
#include <filesystem>
#include <functional>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "dailies/base/problems.h"

namespace dailies::cli {

enum class Status { Fine = 0, Different = 1, BadInput = 2 };

/// Carries a command out once its arguments are parsed. An exception becomes a message and Status::BadInput.
using CommandBody = std::function<Status()>;

struct Command {
    /// What the words after `--` are.
    enum class AfterDashes { Arguments, Program };

    /// `define` adds the command's options.
    Command(const char* name, const char* summary, CommandBody (*define)(CLI::App&),
            AfterDashes afterDashes = AfterDashes::Arguments);

    static std::vector<const Command*>& all();

    const char* name;
    const char* summary;
    CommandBody (*define)(CLI::App&);
    AfterDashes afterDashes;
};

/// Lets an option stand without its value, in which case it has `implied`.
void allowWithoutValue(CLI::Option& option, const std::string& valueName, const std::string& implied);

/// Spells out the value of each such option that a path follows, which the parser would otherwise take for the value.
std::vector<std::string> withImpliedValues(const CLI::App& command, std::vector<std::string> arguments);

/// The program and its arguments, exactly as they follow `--`, for a command that takes one there. The parser never
/// sees them, since it would take a word such as [a,b] apart. They are known before any command is defined.
std::vector<std::string>& programAfterDashes();

/// For a command that needs a program. One whose arguments do not look like options may also come without `--`.
std::shared_ptr<std::vector<std::string>> addProgram(CLI::App& command, const std::string& help);

/// Throws InputError for the name of another format, or of a scene that a slip would write over.
void requirePngName(const std::filesystem::path& output);

/// Prints what `--json` asks for, with the version of its layout first.
void printJson(const nlohmann::ordered_json& report);

/// Writes "dailies: text" on standard error, with control characters made harmless.
void tell(const std::string& text);
void tell(const std::vector<Problem>& notices);

}  // namespace dailies::cli
