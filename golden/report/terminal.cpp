#include <fmt/core.h>

#include <algorithm>

#include "dailies/base/shared/text.h"
#include "dailies/golden/report/internal/causes_seen.h"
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
    const int colour = isFailure(status) ? kRed : status == Status::Obsolete ? kYellow : kGreen;
    return coloured ? fmt::format("\x1B[1;{}m{}\x1B[0m", colour, text) : text;
}

std::string acceptHint(const Run& run, const ResultsFolder& folder) {
    std::vector<std::string> acceptable;
    bool isAll = run.earlierFailures == 0;
    for (const Result& result : run.results) {
        if (result.leftAFrame() && result.objection.empty()) acceptable.push_back(result.name);
        if (result.leftAFrame() && !result.objection.empty()) isAll = false;
    }
    if (acceptable.empty()) return {};
    // Without names, the command would also take frames that this run has not shown.
    constexpr size_t kMostNamed = 20;
    if (!isAll && acceptable.size() > kMostNamed) return "Choose the frames to accept in the report.\n";
    if (isAll) acceptable.clear();
    return fmt::format("If the new frames are right: {}\n", acceptCommand(folder, acceptable));
}

}  // namespace

std::string shellWord(const std::string& word) {
    const auto isPlain = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
               std::string_view("_-./@+").find(c) != std::string_view::npos;
    };
    if (std::ranges::all_of(word, isPlain)) return word;
    // Only $'...' has escapes, which what cannot be shown needs.
    const bool needsEscapes = printable(word) != word;
    std::string quoted = needsEscapes ? "$'" : "'";
    for (const char c : word) {
        if (needsEscapes && !isPlain(c))
            quoted += fmt::format("\\x{:02x}", static_cast<uint8_t>(c));
        else if (c == '\'')
            quoted += R"('\'')";
        else
            quoted += c;
    }
    return quoted + '\'';
}

std::string acceptCommand(const ResultsFolder& folder, const std::vector<std::string>& tests) {
    std::string words = shellWord(folder.path());
    bool looksLikeOption = folder.path().native().starts_with('-');
    for (const std::string& test : tests) {
        words += ' ' + shellWord(test);
        looksLikeOption |= test.starts_with('-');
    }
    return fmt::format("dailies accept {}{}", looksLikeOption ? "-- " : "", words);
}

std::string_view headlineOf(const Result& result) {
    const std::vector<Remark>& remarks = result.status == Status::Flagged ? result.hazards : result.findings;
    const std::string_view text = remarks.empty() ? result.message : remarks.front().text;
    return text.substr(0, text.find('\n'));
}

std::string explanationOf(const Result& result) {
    std::string text;
    for (const std::string_view line : lines(result.message)) text += printable(line) + '\n';
    appendRemarks(text, result.findings, "finding");
    appendRemarks(text, result.hazards, "hazard");
    for (const std::string_view line : lines(result.objection)) text += printable(line) + '\n';
    return text;
}

std::string toTerminal(const Run& run, const ResultsFolder& folder, bool coloured) {
    std::string text;
    CausesSeen causes;
    size_t unrecorded = 0;
    for (const Result* next : inOrderOfPlay(run.results)) {
        const Result& result = *next;
        if (result.status == Status::Passed) {
            unrecorded += result.message.empty() ? 0 : 1;
            continue;
        }
        text += fmt::format("{} {}\n", inColourOf(result.status, fmt::format("{:8}", nameOf(result.status)), coloured),
                            printable(result.name));
        CausesSeen::Sifted news = causes.sift(result);
        if (news.isRepeat()) news.result.message.clear();
        std::string explanation = explanationOf(news.result);
        if (news.repeats > 0)
            explanation +=
                fmt::format("{} as in {}\n", news.isRepeat() ? "the same" : "and the same", printable(news.earlier));
        if (result.status == Status::Stopped && !result.digest.empty())
            explanation += fmt::format("the screen: {}\n",
                                       printable(folder.pathOf(result.name, ResultsFolder::File::Actual).native()));
        for (const std::string_view line : lines(explanation)) text += fmt::format("         {}\n", line);
    }
    if (!text.empty()) text += '\n';
    const Tally tally = run.tally();
    text += inColourOf(tally.failures() == 0 ? Status::Passed : Status::Changed, tally.summary(), coloured) + '\n';

    if (run.earlierFailures > 0)
        text +=
            fmt::format("The results also hold {} of other tests.\n", counted(run.earlierFailures, "earlier failure"));
    if (tally.failures() + run.earlierFailures > 0)
        text += fmt::format("Report: {}\n", printable(folder.pagePath().native()));
    text += acceptHint(run, folder);
    if (unrecorded > 0)
        text += fmt::format("The frames on the way to {} were not checked. To record them, test again with --update.\n",
                            counted(unrecorded, "golden"));
    if (tally.count(Status::Obsolete) > 0) text += "To remove obsolete goldens, test again with --prune.\n";
    return text;
}

}  // namespace dailies::golden
