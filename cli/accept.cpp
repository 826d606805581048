// dailies accept
#include "dailies/golden/suite/accept.h"

#include <fmt/core.h>

#include "command.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/shared/json.h"

namespace dailies::cli {
namespace {

struct AcceptArguments {
    std::string results, root;
    std::vector<std::string> names;
    bool json = false;
};

std::string describeAccepted(const std::vector<golden::Accepted>& accepted) {
    if (accepted.empty()) return "no test left a frame to accept\n";
    std::string text;
    for (const golden::Accepted& one : accepted)
        text += fmt::format("{:9} {} ({})\n", one.changed ? "accepted" : "unchanged", printable(one.name),
                            printable(one.picture.native()));
    return text;
}

nlohmann::ordered_json acceptedJson(const std::vector<golden::Accepted>& accepted) {
    auto list = nlohmann::ordered_json::array();
    for (const golden::Accepted& one : accepted)
        list.push_back({{"name", one.name}, {"golden", one.picture.string()}, {"changed", one.changed}});
    return {{"accepted", std::move(list)}};
}

CommandBody defineAccept(CLI::App& command) {
    auto arguments = std::make_shared<AcceptArguments>();
    command.add_option("RESULTS", arguments->results, "A folder that 'dailies test' or 'dailies merge' wrote")
        ->required();
    command.add_option("NAME", arguments->names,
                       "The tests to accept, with * and ? as wildcards (default: all that left a frame)");
    command.add_option("--root", arguments->root, "The folder that test names start from (default: this one)")
        ->option_text("DIR");
    command.add_flag("--json", arguments->json, "Print what was accepted as JSON");
    return [=] {
        const auto accepted =
            golden::acceptResults(golden::ResultsFolder(arguments->results), arguments->names, arguments->root);
        arguments->json ? printJson(acceptedJson(accepted)) : fmt::print("{}", describeAccepted(accepted));
        return Status::Fine;
    };
}

const Command kAccept("accept", "Take the frames in a results folder as goldens", defineAccept);

}  // namespace
}  // namespace dailies::cli
