// results.json, written and read.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "dailies/base/shared/text.h"
#include "dailies/formats/compression.h"
#include "dailies/golden/compare/shared/difference_json.h"
#include "dailies/golden/report/internal/report_format.h"
#include "dailies/golden/report/internal/result_json.h"

namespace dailies::golden {
namespace {

using formats::Json;
using nlohmann::ordered_json;

constexpr int kResultsVersion = 1;

/// JSON holds only Unicode. A path that is not also goes in as bytes, so that it still leads to its file.
void putPath(ordered_json& json, const std::string& key, const std::string& path) {
    json[key] = path;
    if (!isUtf8(path)) json[key + "Base64"] = formats::encodeBase64(path);
}

ordered_json lineJson(const SourceLine& line) {
    ordered_json json{{"what", line.what}, {"file", line.place.file}, {"line", line.place.line}};
    if (line.byAction) json["byAction"] = true;
    if (line.caller.line > 0) json["caller"] = {{"file", line.caller.file}, {"line", line.caller.line}};
    return json;
}

SourceLine lineFrom(const Json& json) {
    const Json caller = json.value("caller", Json::object());
    return {json.at("what"),
            {json.at("file"), json.at("line")},
            {caller.value("file", ""), caller.value("line", 0)},
            json.value("byAction", false)};
}

ordered_json remarksJson(const std::vector<Remark>& remarks) {
    ordered_json list = ordered_json::array();
    for (const auto& [kind, node, text, pixels, box, lines, lead, alike] : remarks) {
        list.push_back({{"kind", kind}, {"node", node}, {"text", text}, {"pixels", pixels}});
        if (box.width > 0) list.back()["bounds"] = {box.x, box.y, box.width, box.height};
        for (const SourceLine& line : lines) list.back()["lines"].push_back(lineJson(line));
    }
    return list;
}

std::string jsonHead(const Run& run, const Tally& tally) {
    ordered_json json{{"version", kResultsVersion}};
    putPath(json, "root", run.root);
    json["rootId"] = run.rootId;
    json["suite"] = run.suite;
    json["shard"] = fmt::format("{}/{}", run.shard.index, run.shard.count);
    for (size_t i = 0; i < kStatusCount; ++i)
        json["counts"][std::string(nameOf(static_cast<Status>(i)))] = tally.counts[i];
    for (const std::string& scene : run.failedElsewhere)
        putPath(json["failedElsewhere"].emplace_back(), "scene", scene);
    const std::string text = formats::dumpJson(json);
    return text.substr(0, text.rfind("\n}")) + ",\n  \"results\": [";
}

std::string jsonEntry(const Result& result) {
    return "\n    " + resultJson(result).dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// Takes each result as the parser completes it, so that a file of any size needs little more memory than its text.
class RunReader {
public:
    explicit RunReader(std::string file) : _file(std::move(file)) {}

    Run readRun(std::string_view text) {
        const Json json = parse(text);
        checkVersion(json.at("version"));
        if (!json.at("results").is_array()) fail("\"results\" is not a list");
        Run run{pathAt(json, "root"), json.at("rootId"), json.at("suite"),
                Shard::parse(json.at("shard").get<std::string>())};
        for (const Json& item : json.value("failedElsewhere", Json()))
            run.failedElsewhere.push_back(pathAt(item, "scene"));

        // A process that is killed while it replaces a result leaves both, the newer last.
        run.results.assign(std::make_move_iterator(_results.rbegin()), std::make_move_iterator(_results.rend()));
        run.sort();
        const auto sameName = [](const Result& a, const Result& b) { return a.name == b.name; };
        run.results.erase(std::unique(run.results.begin(), run.results.end(), sameName), run.results.end());
        return run;
    }

    Result readEntry(std::string_view text) { return resultFrom(parse(text)); }

    [[noreturn]] void fail(const std::string& cause) const {
        throw InputError({_file}, "not the results of a test run: " + cause);
    }

private:
    Json parse(std::string_view text) {
        return Json::parse(text, [this](int depth, Json::parse_event_t event, Json& value) {
            using Event = Json::parse_event_t;
            constexpr int kDeepest = 16;
            if (depth > kDeepest) fail("its values nest too deep");
            if (depth == 1 && event == Event::key) _topKey = value;
            if (depth == 1 && event == Event::value && _topKey == "version") checkVersion(value);
            const bool endsValue = event == Event::object_end || event == Event::array_end || event == Event::value;
            if (depth != 2 || !endsValue || _topKey != "results") return true;
            _results.push_back(resultFrom(value));
            return false;
        });
    }

    void checkVersion(const Json& version) const {
        if (version != kResultsVersion)
            throw InputError({_file}, fmt::format("these results are of another version; this dailies reads version {}",
                                                  kResultsVersion));
    }

    std::string pathAt(const Json& json, const std::string& key) const {
        const auto bytes = json.find(key + "Base64");
        if (bytes == json.end()) return json.at(key);
        return formats::decodeBase64(bytes->get<std::string>(), {_file});
    }

    Status statusFrom(const std::string& name) const {
        for (size_t i = 0; i < kStatusCount; ++i)
            if (nameOf(static_cast<Status>(i)) == name) return static_cast<Status>(i);
        fail("unknown status " + quote(name));
    }

    static raster::PixelRect boundsIn(const Json& json) {
        const auto [x, y, width, height] = json.value("bounds", std::array<int, 4>{});
        return {x, y, width, height};
    }

    static std::vector<Remark> remarksFrom(const Json& list) {
        std::vector<Remark> remarks;
        for (const Json& item : list) {
            remarks.push_back({item.at("kind"), item.at("node"), item.at("text"), item.at("pixels"), boundsIn(item)});
            for (const Json& line : item.value("lines", Json())) remarks.back().lines.push_back(lineFrom(line));
        }
        return remarks;
    }

    Result resultFrom(const Json& json) const {
        return {
            .name = pathAt(json, "name"),
            .scene = pathAt(json, "scene"),
            .frame = json.at("frame"),
            .status = statusFrom(json.at("status")),
            .message = json.value("message", ""),
            .milliseconds = json.value("milliseconds", 0.0),
            .difference = {json.value("changedPixels", int64_t{0}), json.value("worstLevels", 0), boundsIn(json)},
            .findings = remarksFrom(json.value("findings", Json())),
            .hazards = remarksFrom(json.value("hazards", Json())),
            .orderDiff = json.value("orderDiff", std::vector<std::string>()),
            .digest = json.value("digest", ""),
            .objection = json.value("objection", ""),
            .log = json.value("log", ""),
            .firstDifferingFrame = json.value("firstDifferingFrame", 0),
            .filmstrip = json.value("filmstrip", std::vector<int>()),
        };
    }

    std::string _file, _topKey;
    std::vector<Result> _results;
};

template <class Parsed>
Parsed parseWith(Parsed (RunReader::*read)(std::string_view), std::string_view text, const std::string& file) {
    RunReader reader(file);
    try {
        return (reader.*read)(text);
    } catch (const Json::exception& error) {
        const std::string_view message = error.what();
        reader.fail(printable(message.substr(message.find(' ') + 1, 300)));
    }
}

}  // namespace

const ReportFormat kJsonReport{
    "results.json",
    {"a report of dailies", [](std::string_view head) { return head.find(R"("rootId")") != std::string_view::npos; }},
    [](const Run& run, const Tally& tally, const ResultsFolder& /*folder*/) { return jsonHead(run, tally); },
    [](const Result& result, const ResultsFolder& /*folder*/, uint64_t /*offset*/) { return jsonEntry(result); },
    ",",
    "\n  ]\n}\n"};

ordered_json resultJson(const Result& result) {
    ordered_json json;
    putPath(json, "name", result.name);
    putPath(json, "scene", result.scene);
    json["frame"] = result.frame;
    json["status"] = nameOf(result.status);
    json["milliseconds"] = std::round(result.milliseconds * 100) / 100;
    if (!result.message.empty()) json["message"] = result.message;
    if (!result.objection.empty()) json["objection"] = result.objection;
    if (result.difference.worstLevels > 0) json.update(differenceJson(result.difference));
    if (!result.findings.empty()) json["findings"] = remarksJson(result.findings);
    if (!result.hazards.empty()) json["hazards"] = remarksJson(result.hazards);
    if (!result.orderDiff.empty()) json["orderDiff"] = result.orderDiff;
    if (!result.log.empty()) json["log"] = result.log;
    if (result.firstDifferingFrame > 0) json["firstDifferingFrame"] = result.firstDifferingFrame;
    if (!result.filmstrip.empty()) json["filmstrip"] = result.filmstrip;
    if (!result.digest.empty()) json["digest"] = result.digest;
    return json;
}

std::string toJson(const Run& run) {
    std::string text = jsonHead(run, run.tally());
    for (const Result& result : run.results)
        text.append(&result == run.results.data() ? "" : kJsonReport.separator).append(jsonEntry(result));
    return text.append(kJsonReport.tail);
}

Run parseRun(std::string json, const std::string& file) {
    return parseWith(&RunReader::readRun, decodeText(std::move(json)), file);
}

Result parseResult(std::string_view entry, const std::string& file) {
    return parseWith(&RunReader::readEntry, entry, file);
}

}  // namespace dailies::golden
