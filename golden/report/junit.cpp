#include <fmt/core.h>

#include <algorithm>

#include "dailies/formats/internal/xml.h"
#include "dailies/golden/report/reports.h"

namespace dailies::golden {
namespace {

std::string junitOutcome(const Result& result) {
    using formats::escapeXml;
    if (result.status == Status::Obsolete || result.status == Status::Pruned)
        return fmt::format("<skipped message=\"{}\"/>", nameOf(result.status));
    if (!isFailure(result.status)) return "";
    std::string details = explanationOf(result);
    for (const std::string& line : result.orderDiff) details += line + '\n';
    const std::string_view headline = result.findings.empty() ? result.message : result.findings.front().text;
    return fmt::format("<{0} type=\"{1}\" message=\"{2}\">{3}</{0}>",
                       result.status == Status::Error ? "error" : "failure", nameOf(result.status),
                       escapeXml(headline.substr(0, headline.find('\n'))), escapeXml(details));
}

}  // namespace

std::string toJunit(const Run& run) {
    using formats::escapeXml;
    std::string cases;
    double seconds = 0;
    for (const Result& result : run.results) {
        seconds += result.milliseconds / 1000;
        cases += fmt::format(
            "    <testcase name=\"{0}\" classname=\"{1}\" file=\"{1}\" time=\"{2:.3f}\">{3}</testcase>\n",
            escapeXml(result.name), escapeXml(result.scene), result.milliseconds / 1000, junitOutcome(result));
    }
    const size_t errors = run.count(Status::Error);
    const std::string totals =
        fmt::format(R"(name="dailies" tests="{}" failures="{}" errors="{}" time="{:.3f}")", run.results.size(),
                    std::ranges::count_if(run.results, isFailure, &Result::status) - errors, errors, seconds);
    return fmt::format(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n  <testsuite {0} skipped=\"{1}\">\n{2}  "
        "</testsuite>\n</testsuites>\n",
        totals, run.count(Status::Obsolete) + run.count(Status::Pruned), cases);
}

}  // namespace dailies::golden
