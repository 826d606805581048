#include "dailies/golden/report/results.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "dailies/base/internal/text.h"
#include "dailies/formats/compression.h"
#include "dailies/golden/compare/internal/difference_json.h"
#include "dailies/golden/report/internal/result_json.h"

namespace dailies::golden {
namespace {

using formats::Json;
using nlohmann::ordered_json;

constexpr int kResultsVersion = 1;
constexpr std::array<std::string_view, 10> kStatusNames = {"error",   "crashed",  "changed", "resized", "missing",
                                                           "flagged", "obsolete", "pruned",  "updated", "passed"};

/// JSON holds only Unicode. A path that is not also goes in as bytes, so that it still leads to its file.
void putPath(ordered_json& json, const std::string& key, const std::string& path) {
    json[key] = path;
    if (!isUtf8(path)) json[key + "Base64"] = formats::encodeBase64(path);
}

std::string pathAt(const formats::JsonDocument& document, const Json& json, const std::string& key) {
    const auto bytes = json.find(key + "Base64");
    if (bytes == json.end()) return json.at(key);
    return formats::decodeBase64(bytes->get<std::string>(), {document.file()});
}

ordered_json remarksJson(const std::vector<Remark>& remarks) {
    ordered_json list = ordered_json::array();
    for (const Remark& remark : remarks)
        list.push_back(
            {{"kind", remark.kind}, {"node", remark.node}, {"text", remark.text}, {"pixels", remark.pixels}});
    return list;
}

std::vector<Remark> parseRemarks(const Json& list) {
    std::vector<Remark> remarks;
    for (const Json& item : list)
        remarks.push_back({item.at("kind"), item.at("node"), item.at("text"), item.at("pixels")});
    return remarks;
}

Result parseResult(const formats::JsonDocument& document, const Json& json) {
    const auto* status = std::ranges::find(kStatusNames, json.at("status").get<std::string>());
    if (status == kStatusNames.end())
        document.fail(json.at("status"), "unknown status " + quote(json.at("status").get<std::string>()));
    const auto bounds = json.value("bounds", std::array<int, 4>{});
    return {
        .name = pathAt(document, json, "name"),
        .scene = pathAt(document, json, "scene"),
        .frame = json.at("frame"),
        .status = static_cast<Status>(status - kStatusNames.begin()),
        .message = json.value("message", ""),
        .milliseconds = json.value("milliseconds", 0.0),
        .difference = {json.value("changedPixels", int64_t{0}),
                       json.value("worstLevels", 0),
                       {bounds[0], bounds[1], bounds[2], bounds[3]}},
        .findings = parseRemarks(json.value("findings", Json())),
        .hazards = parseRemarks(json.value("hazards", Json())),
        .orderDiff = json.value("orderDiff", std::vector<std::string>()),
        .digest = json.value("digest", ""),
    };
}

}  // namespace

std::string_view nameOf(Status status) { return kStatusNames[static_cast<size_t>(status)]; }

Shard Shard::parse(std::string_view text) {
    constexpr int kMostShards = 10'000;
    const auto parts = split(text, '/');
    const Shard shard{parseNumber<int>(parts.front()).value_or(0), parseNumber<int>(parts.back()).value_or(0)};
    if (parts.size() != 2 || shard.index < 1 || shard.index > shard.count || shard.count > kMostShards)
        throw InputError(
            {}, fmt::format("a shard is I/N, with I from 1 to N and N up to {}, not {}", kMostShards, quote(text)));
    return shard;
}

size_t Run::count(Status status) const { return std::ranges::count(results, status, &Result::status); }

int Run::exitStatus() const {
    return count(Status::Error) > 0 ? 2 : std::ranges::any_of(results, isFailure, &Result::status);
}

std::string Run::summary() const {
    std::string text;
    for (size_t i = 0; i < kStatusNames.size(); ++i) {
        const auto status = static_cast<Status>(i);
        if (const size_t number = count(status))
            text += fmt::format("{}{} {}{}", text.empty() ? "" : ", ", number, nameOf(status),
                                status == Status::Error && number > 1 ? "s" : "");
    }
    return text.empty() ? "no tests" : text;
}

void Run::sort() { std::ranges::stable_sort(results, {}, &Result::name); }

ordered_json resultJson(const Result& result) {
    ordered_json json;
    putPath(json, "name", result.name);
    putPath(json, "scene", result.scene);
    json["frame"] = result.frame;
    json["status"] = nameOf(result.status);
    json["milliseconds"] = std::round(result.milliseconds * 100) / 100;
    if (!result.message.empty()) json["message"] = result.message;
    if (result.difference.worstLevels > 0) json.update(differenceJson(result.difference));
    if (!result.findings.empty()) json["findings"] = remarksJson(result.findings);
    if (!result.hazards.empty()) json["hazards"] = remarksJson(result.hazards);
    if (!result.orderDiff.empty()) json["orderDiff"] = result.orderDiff;
    if (!result.digest.empty()) json["digest"] = result.digest;
    return json;
}

std::string toJson(const Run& run) {
    ordered_json counts, results = ordered_json::array();
    for (size_t i = 0; i < kStatusNames.size(); ++i)
        counts[std::string(kStatusNames[i])] = run.count(static_cast<Status>(i));
    for (const Result& result : run.results) results.push_back(resultJson(result));
    ordered_json json{{"version", kResultsVersion}};
    putPath(json, "root", run.root);
    json["rootId"] = run.rootId;
    json["suite"] = run.suite;
    json["shard"] = fmt::format("{}/{}", run.shard.index, run.shard.count);
    json["counts"] = std::move(counts);
    json["results"] = std::move(results);
    return formats::dumpJson(json);
}

Run parseRun(std::string json, const std::string& file) {
    const formats::JsonDocument document(std::move(json), file);
    const Json& root = document.root();
    const Json* reading = &root;
    try {
        if (root.at("version") != kResultsVersion)
            document.fail(
                root.at("version"),
                fmt::format("these results are of another version; this dailies reads version {}", kResultsVersion));
        Run run{pathAt(document, root, "root"), root.at("rootId"), root.at("suite"),
                Shard::parse(root.at("shard").get<std::string>())};
        for (const Json& result : root.at("results"))
            run.results.push_back(parseResult(document, *(reading = &result)));
        return run;
    } catch (const Json::exception& error) {
        const std::string_view message = error.what();
        document.fail(*reading, "not the results of a test run: " + printable(message.substr(message.find(' ') + 1)));
    }
}

}  // namespace dailies::golden
