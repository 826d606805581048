// A short summary for a pull request, or for GITHUB_STEP_SUMMARY.
#include <fmt/core.h>

#include <algorithm>

#include "dailies/base/shared/text.h"
#include "dailies/golden/report/internal/causes_seen.h"
#include "dailies/golden/report/internal/report_files.h"
#include "dailies/golden/report/reports.h"

namespace dailies::golden {
namespace {

constexpr std::string_view kSummaryTitle = "### dailies: ";

/// A table cell that shows `text` as it is. In a code span, nothing becomes markup, a link or a mention.
std::string codeCell(std::string_view text) {
    // GitHub takes comments of up to 65,536 characters.
    constexpr size_t kLongest = 600;
    std::string cell;
    size_t ticks = 0, mostTicks = 0;
    for (const char c : printable(text.substr(0, kLongest))) {
        ticks = c == '`' ? ticks + 1 : 0;
        mostTicks = std::max(mostTicks, ticks);
        // Parsers disagree on whether a backslash before an escaped bar takes the escape, so keep the two apart.
        if (c == '|') cell += cell.ends_with('\\') ? " \\" : "\\";
        cell += c;
    }
    return fmt::format("{0} {1}{2} {0}", std::string(mostTicks + 1, '`'), cell, text.size() > kLongest ? "..." : "");
}

}  // namespace

const OutputKind kSummaryKind{"a report of dailies",
                              [](std::string_view head) { return head.starts_with(kSummaryTitle); }};

std::string toMarkdown(const Tally& tally, const std::vector<Result>& results, const ResultsFolder& folder) {
    const size_t failures = tally.failures();
    const std::string verdict =
        failures == 0 ? "nothing failed" : fmt::format("{} of {} failed", failures, counted(tally.total(), "test"));
    std::string text = fmt::format("{}{}\n\n{}.\n", kSummaryTitle, verdict, tally.summary());
    if (failures == 0) return text;

    text += "\n| Result | Test | Why |\n|---|---|---|\n";
    size_t shown = 0;
    bool canAccept = false;
    CausesSeen causes;
    for (const Result* next : inOrderOfPlay(results)) {
        const Result& result = *next;
        if (!isFailure(result.status) || shown == kFailuresInMarkdown) continue;
        const CausesSeen::Sifted news = causes.sift(result);
        ++shown;
        canAccept |= result.leftAFrame();
        text += fmt::format("| {} | {} | {} |\n", nameOf(result.status), codeCell(result.name),
                            news.isRepeat() ? "as " + codeCell(news.earlier) : codeCell(headlineOf(news.result)));
    }
    if (failures > shown) text += fmt::format("\nAnd {}.\n", counted(failures - shown, "more failure"));
    text += "\n`report.html` in the results has the details.";
    if (canAccept) text += fmt::format(" If the new frames are right:\n\n    {}", acceptCommand(folder));
    return text + '\n';
}

}  // namespace dailies::golden
