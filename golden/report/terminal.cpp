#include <fmt/core.h>

#include <algorithm>

#include "dailies/base/internal/text.h"
#include "dailies/golden/report/reports.h"

namespace dailies::golden {
namespace {

void appendRemarks(std::string& text, const std::vector<Remark>& remarks, std::string_view noun) {
    constexpr size_t kMostShown = 8;
    for (size_t i = 0; i < std::min(remarks.size(), kMostShown); ++i) text += printable(remarks[i].text) + '\n';
    if (remarks.size() > kMostShown)
        text += fmt::format("and {}\n", counted(remarks.size() - kMostShown, fmt::format("more {}", noun)));
}

std::string inColourOf(Status status, const std::string& text, bool coloured) {
    constexpr int kRed = 31, kGreen = 32, kYellow = 33;
    return coloured ? fmt::format("\x1B[1;{}m{}\x1B[0m",
                                  isFailure(status)            ? kRed
                                  : status == Status::Obsolete ? kYellow
                                                               : kGreen,
                                  text)
                    : text;
}

/// As a shell would need it typed.
std::string shellWord(const std::string& word) {
    if (lowerCase(word).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-./@+") == std::string::npos)
        return word;
    std::string quoted = "'";
    for (const char c : printable(word)) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
    return quoted + '\'';
}

}  // namespace

std::string explanationOf(const Result& result) {
    std::string text;
    for (const std::string_view line : lines(result.message)) text += printable(line) + '\n';
    appendRemarks(text, result.findings, "finding");
    appendRemarks(text, result.hazards, "hazard");
    return text;
}

std::string toTerminal(const Run& run, const ResultsFolder& folder, bool coloured) {
    std::string text;
    for (const Result& result : run.results) {
        if (result.status == Status::Passed) continue;
        text += fmt::format("{} {}\n", inColourOf(result.status, fmt::format("{:8}", nameOf(result.status)), coloured),
                            printable(result.name));
        const std::string explanation = explanationOf(result);
        for (const std::string_view line : lines(explanation)) text += fmt::format("         {}\n", line);
    }
    if (!text.empty()) text += '\n';
    text += inColourOf(run.exitStatus() == 0 ? Status::Passed : Status::Changed, run.summary(), coloured) + '\n';

    if (run.exitStatus() != 0) text += fmt::format("Report: {}\n", printable(folder.pagePath().native()));
    if (std::ranges::any_of(run.results, [](const Result& result) { return !result.digest.empty(); }))
        text += fmt::format("If the new frames are right: dailies accept {}\n", shellWord(folder.path()));
    if (run.count(Status::Obsolete) > 0) text += "To remove obsolete goldens, test again with --prune.\n";
    return text;
}

}  // namespace dailies::golden
