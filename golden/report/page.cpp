// The HTML report is page/page.html, with one block of JSON for the run and one for each result that did not just pass.
#include "dailies/base/internal/files.h"
#include "dailies/formats/compression.h"
#include "dailies/golden/report/internal/result_json.h"
#include "dailies/golden/report/reports.h"
#include "report_page.h"

namespace dailies::golden {
namespace {

/// With no `<` in it, no text can end the block or start markup.
std::string dataBlock(std::string_view kind, const nlohmann::ordered_json& data) {
    std::string block = R"(<script type="application/json" class=")" + std::string(kind) + "\">";
    for (const char c : data.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)) {
        if (c == '<')
            block += "\\u003c";
        else
            block += c;
    }
    return block + "</script>\n";
}

nlohmann::ordered_json withFiles(const Result& result, const ResultsFolder& folder, bool embedded) {
    using File = ResultsFolder::File;
    nlohmann::ordered_json json = resultJson(result);
    json["failed"] = isFailure(result.status);
    if (result.digest.empty()) return json;
    json["accept"] = acceptCommand(folder, result.name);
    for (const auto& [key, file] :
         {std::pair("expected", File::Expected), {"actual", File::Actual}, {"diff", File::Diff}})
        if (const auto png = folder.read(result.name, file))
            json[key] = embedded ? "data:image/png;base64," + formats::encodeBase64(*png)
                                 : ResultsFolder::relativePathOf(result.name, file);
    if (embedded) json["nodes"] = folder.read(result.name, File::Nodes).value_or("");
    return json;
}

}  // namespace

void writePage(const Run& run, const ResultsFolder& folder, size_t embeddedBytes) {
    constexpr std::string_view kMarker = "<!-- results -->\n";
    const size_t marker = kReportPage.find(kMarker);
    AtomicFile page(folder.pagePath());
    page.write(kReportPage.substr(0, marker));

    size_t written = 0;
    std::vector<std::string_view> passed;
    for (const Result& result : run.results) {
        if (result.status == Status::Passed) {
            passed.emplace_back(result.name);
            continue;
        }
        const std::string block = dataBlock("result", withFiles(result, folder, written < embeddedBytes));
        page.write(block);
        written += block.size();
    }
    page.write(dataBlock("run", {{"summary", run.summary()}, {"passed", passed}}));
    page.write(kReportPage.substr(marker + kMarker.size()));
    page.commit();
}

}  // namespace dailies::golden
