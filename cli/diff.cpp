// dailies diff
#include <fmt/core.h>

#include "command.h"
#include "dailies/golden/compare/compare_files.h"
#include "large_pages.h"

namespace dailies::cli {
namespace {

struct DiffArguments {
    std::string expected, actual, image;
    golden::Tolerance tolerance;
    bool json = false;
};

CommandBody defineDiff(CLI::App& command) {
    auto arguments = std::make_shared<DiffArguments>();
    golden::Tolerance& tolerance = arguments->tolerance;
    command.add_option("EXPECTED", arguments->expected, "A PNG file")->required();
    command.add_option("ACTUAL", arguments->actual, "Another")->required();
    command.add_option("-o,--output", arguments->image, "Write a PNG that marks the changed pixels, if any")
        ->option_text("FILE");
    command
        .add_option("--tolerance-levels", tolerance.levels, "Count a pixel only if a channel differs by more, of 255")
        ->check(CLI::Range(0, 255))
        ->option_text("N");
    command.add_option("--tolerance-pixels", tolerance.pixels, "Let this many pixels differ")
        ->check(CLI::NonNegativeNumber)
        ->option_text("N");
    command.add_option("--tolerance-percent", tolerance.percent, "Let this share of the pixels differ")
        ->check(CLI::Range(0.0, 100.0))
        ->option_text("P");
    command.add_flag("--json", arguments->json, "Print the result as JSON");
    return [=] {
        requirePngName(arguments->image);
        useLargePages();
        const auto result =
            golden::compareFiles(arguments->expected, arguments->actual, arguments->tolerance, arguments->image);
        fmt::print("{}", arguments->json ? result.toJson() : result.toString() + '\n');
        return result.matches() ? Status::Fine : Status::Different;
    };
}

const Command kDiff("diff", "Compare the pixels of two PNG files", defineDiff);

}  // namespace
}  // namespace dailies::cli
