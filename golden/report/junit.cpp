#include <fmt/core.h>

#include "dailies/formats/shared/xml.h"
#include "dailies/golden/report/internal/report_format.h"
#include "dailies/golden/report/reports.h"

namespace dailies::golden {
namespace {

using formats::escapeXml;

std::string junitOutcome(const Result& result) {
    if (result.status == Status::Obsolete || result.status == Status::Pruned)
        return fmt::format("<skipped message=\"{}\"/>", nameOf(result.status));
    if (!isFailure(result.status)) return "";
    std::string details = explanationOf(result);
    for (const std::string& line : result.orderDiff) details += line + '\n';
    return fmt::format("<{0} type=\"{1}\" message=\"{2}\">{3}</{0}>",
                       result.status == Status::Error ? "error" : "failure", nameOf(result.status),
                       escapeXml(headlineOf(result)), escapeXml(details));
}

std::string junitOutput(const Result& result) {
    return result.log.empty() ? "" : fmt::format("<system-out>{}</system-out>", escapeXml(result.log));
}

std::string junitHead(const Run& /*run*/, const Tally& tally, const ResultsFolder& /*folder*/) {
    const size_t errors = tally.count(Status::Error);
    const std::string totals = fmt::format(R"(name="dailies" tests="{}" failures="{}" errors="{}" time="{:.3f}")",
                                           tally.total(), tally.failures() - errors, errors, tally.milliseconds / 1000);
    return fmt::format(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n  <testsuite {0} skipped=\"{1}\">", totals,
        tally.count(Status::Obsolete) + tally.count(Status::Pruned));
}

std::string junitEntry(const Result& result, const ResultsFolder& /*folder*/, uint64_t /*offset*/) {
    return fmt::format("\n    <testcase name=\"{0}\" classname=\"{1}\" file=\"{1}\" time=\"{2:.3f}\">{3}</testcase>",
                       escapeXml(result.name), escapeXml(result.scene), result.milliseconds / 1000,
                       junitOutcome(result) + junitOutput(result));
}

bool isJunit(std::string_view head) { return head.find(R"(name="dailies")") != std::string_view::npos; }

}  // namespace

const ReportFormat kJunitReport{"junit.xml", {"a report of dailies", isJunit},   junitHead, junitEntry,
                                "",          "\n  </testsuite>\n</testsuites>\n"};

}  // namespace dailies::golden
