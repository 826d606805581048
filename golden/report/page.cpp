// The HTML report is page/page.html, then one block of JSON for the run and one for each result.
#include "dailies/formats/compression.h"
#include "dailies/golden/report/internal/report_format.h"
#include "dailies/golden/report/internal/result_json.h"
#include "dailies/golden/report/reports.h"
#include "report_page.h"

namespace dailies::golden {
namespace {

/// Beyond this, browsers struggle, so the page links to further pictures.
constexpr uint64_t kPageBytes = uint64_t{100} << 20;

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

std::string pageHead(const Run& /*run*/, const Tally& /*tally*/, const ResultsFolder& folder) {
    return std::string(kReportPage) + dataBlock("run", {{"folder", shellWord(folder.path())}});
}

std::string pageEntry(const Result& result, const ResultsFolder& folder, uint64_t offset) {
    using File = ResultsFolder::File;
    if (result.status == Status::Passed) return dataBlock("result", {{"name", result.name}, {"status", "passed"}});
    nlohmann::ordered_json json = resultJson(result);
    json["failed"] = isFailure(result.status);
    if (result.digest.empty()) return dataBlock("result", json);

    if (result.leftAFrame() && result.objection.empty()) json["word"] = shellWord(result.name);
    const bool embedded = offset < kPageBytes;
    for (const auto& [key, file] : {std::pair("expected", File::Expected),
                                    {"actual", File::Actual},
                                    {"diff", File::Diff},
                                    {"strip", File::Filmstrip}}) {
        if (std::error_code absent; !std::filesystem::exists(folder.pathOf(result.name, file), absent)) continue;
        json[key] = embedded
                        ? "data:image/png;base64," + formats::encodeBase64(folder.read(result.name, file).value_or(""))
                        : ResultsFolder::relativePathOf(result.name, file);
    }
    if (embedded) json["nodes"] = folder.read(result.name, File::Nodes).value_or("");
    return dataBlock("result", json);
}

bool isPage(std::string_view head) { return head.find("<title>dailies</title>") != std::string_view::npos; }

}  // namespace

const ReportFormat kPageReport{"report.html",       {"a report of dailies", isPage}, pageHead, pageEntry, "",
                               "</body>\n</html>\n"};

}  // namespace dailies::golden
