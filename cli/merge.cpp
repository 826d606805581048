// dailies merge
#include "dailies/golden/suite/merge.h"

#include "command.h"
#include "print_run.h"

namespace dailies::cli {
namespace {

struct MergeArguments {
    std::vector<std::string> shards;
    std::string out = golden::ResultsFolder::kDefaultPath;
    bool json = false;
};

CommandBody defineMerge(CLI::App& command) {
    auto arguments = std::make_shared<MergeArguments>();
    command.add_option("RESULTS", arguments->shards, "The results folder of every shard")->required();
    command.add_option("-o,--out", arguments->out, "Where the reports go (default: dailies-results)")
        ->option_text("DIR");
    command.add_flag("--json", arguments->json, "Print the results as JSON");
    return [=] {
        const golden::ResultsFolder out(arguments->out);
        return printRun(golden::mergeResults(arguments->shards, out), out, arguments->json);
    };
}

const Command kMerge("merge", "Join the results of 'dailies test --shard'", defineMerge);

}  // namespace
}  // namespace dailies::cli
