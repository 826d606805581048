#include "dailies/golden/lines/shared/replay.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "dailies/base/shared/text.h"
#include "dailies/golden/game/game_process.h"
#include "dailies/golden/lines/shared/origin_recorder.h"
#include "dailies/golden/source/frame_source.h"
#include "dailies/golden/trace/names.h"

namespace dailies::golden {
namespace {

/// Finding a value in a scene file takes a pass over its text, so only the first remarks of a result get lines.
constexpr size_t kMostRemarksWithLines = 32, kMostPropertiesWithLines = 4;

NodeIndex indexOfPath(const Trace& trace, std::string_view path) {
    const auto found = std::ranges::find(trace.nodes, path, &TraceNode::path);
    return found == trace.nodes.end() ? kNoIndex : static_cast<NodeIndex>(found - trace.nodes.begin());
}

/// Findings that come without a snapshot know their nodes only by path, which takes a replay of its own.
void identifyNodes(const std::vector<Remark*>& remarks, const std::string& scene, const app::SceneOptions& options) {
    std::map<int, std::vector<Remark*>> byFrame;
    for (Remark* remark : remarks)
        if (remark->lead.node == kNoNode) byFrame[remark->lead.frame].push_back(remark);
    if (byFrame.empty()) return;
    const auto source = FrameSource::open(scene, options);
    for (const auto& [frame, unknown] : byFrame) {
        const Snapshot snapshot = source->snapshotAt(frame);
        for (Remark* remark : unknown) remark->lead.node = leadTo(remark->node, snapshot).node;
    }
}

/// "position and scale set at Play.cpp:13"
std::string clauseFor(std::span<const SourceLine> lines) {
    std::vector<std::string> deeds, properties;
    for (const SourceLine& line : lines) {
        const bool isDeed = line.what == "created" || line.what == "added" || line.what == "removed";
        (isDeed ? deeds : properties).push_back(line.what);
    }
    if (!properties.empty()) deeds.push_back(fmt::format("{} set", fmt::join(properties, ", ")));
    const SourceLine& line = lines.front();
    return fmt::format("{} {}at {}{}", fmt::join(deeds, " and "), line.byAction ? "by an action run " : "",
                       line.place.toString(), line.caller.line > 0 ? ", called from " + line.caller.toString() : "");
}

void attachLines(Remark& remark, std::vector<SourceLine> lines, const std::filesystem::path& root) {
    for (SourceLine& line : lines)
        for (Location* place : {&line.place, &line.caller})
            if (place->line > 0) place->file = nameFromFolder(root, place->file);
    remark.lines = lines;
    for (auto first = lines.begin(); first != lines.end();) {
        const std::string place = first->place.toString();
        const auto last = std::stable_partition(first, lines.end(), [&, byAction = first->byAction](auto& line) {
            return line.place.toString() == place && line.byAction == byAction;
        });
        remark.text += "; " + clauseFor({std::exchange(first, last), last});
    }
}

void replay(const std::vector<Remark*>& remarks, const std::string& scene, const app::SceneOptions& options,
            const std::filesystem::path& root) {
    std::vector<Lead> leads;
    std::set<int> frames;
    for (const Remark* remark : remarks) frames.insert(leads.emplace_back(remark->lead).frame);
    const auto visitFrames = [&](const auto& linesAt) {
        for (const int frame : frames) {
            LeadLines lines = linesAt(frame);
            for (size_t i = 0; i < std::min(lines.size(), remarks.size()); ++i)
                if (!lines[i].empty()) attachLines(*remarks[i], std::move(lines[i]), root);
        }
    };
    if (isGameFile(scene)) {
        GameSetup setup = readGameFile(scene, options);
        setup.leads = leads;
        GameProcess game(setup);
        return visitFrames([&](int frame) { return game.linesAt(frame); });
    }
    OriginRecorder recorder(leads);
    const auto source = FrameSource::open(scene, options, FrameSource::Tracing::Off);
    visitFrames([&](int frame) {
        source->advanceTo(frame);
        return recorder.linesAt(frame);
    });
}

/// Files of other kinds are read in ways that keep no lines.
bool canHaveLines(const std::filesystem::path& scene) { return endsWithIgnoringCase(scene.native(), ".json"); }

}  // namespace

Lead leadTo(std::string_view path, const Snapshot& actual) {
    const NodeIndex node = indexOfPath(actual.trace, path);
    return {.node = node == kNoIndex ? kNoNode : actual.facts[node].id};
}

Lead leadOf(const Finding& finding, const Trace& golden, const Snapshot& actual) {
    using Kind = Finding::Kind;
    if (std::ranges::count(std::array{Kind::Material, Kind::Shader, Kind::Resized, Kind::Environment}, finding.kind) >
        0)
        return {};
    if (finding.kind == Kind::Removed) {
        const NodeIndex gone = indexOfPath(golden, finding.node);
        if (gone == kNoIndex || golden.nodes[gone].parent == kNoIndex) return {};
        Lead lead = leadTo(golden.nodes[golden.nodes[gone].parent].path, actual);
        lead.removedChild = likenessOf(stemOf(finding.node), golden.nodes[gone].properties);
        return lead;
    }
    // Events do not number namesakes, so an unnamed node that is there now need not be the one that they were about.
    if (const NodeIndex node = indexOfPath(actual.trace, finding.node);
        finding.kind == Kind::Lifecycle && node != kNoIndex && stemOf(finding.node) == actual.trace.nodes[node].type)
        return {};
    Lead lead = leadTo(finding.node, actual);
    for (const Change& change : finding.changes)
        if (lead.properties.size() < kMostPropertiesWithLines) lead.properties.push_back(change.property);
    if (finding.kind == Kind::Added) lead.properties = {std::string(kOrderOfArrival)};
    if (finding.kind == Kind::Unexplained) lead.properties = {"geometry"};
    return lead;
}

void addSourceLines(std::span<Result> results, const std::filesystem::path& scene, const app::SceneOptions& options,
                    const std::filesystem::path& root) {
    std::vector<Remark*> remarks;
    for (Result& result : results) {
        if (!isFailure(result.status)) continue;
        for (std::vector<Remark>* list : {&result.findings, &result.hazards}) {
            for (Remark& remark : std::span(*list).first(std::min(list->size(), kMostRemarksWithLines))) {
                if (remark.lead.node == kNoNode && remark.lead.frame == 0) continue;
                if (remark.lead.frame == 0) remark.lead.frame = result.frame;
                remarks.push_back(&remark);
            }
        }
    }
    if (remarks.empty() || !canHaveLines(scene)) return;
    try {
        identifyNodes(remarks, scene, options);
        replay(remarks, scene, options, root);
    } catch (const std::runtime_error& error) {
        std::ranges::find_if(results, isFailure, &Result::status)
            ->addToMessage(fmt::format("the replay that finds source lines failed: {}", error.what()));
    }
}

std::string nameFromFolder(const std::filesystem::path& folder, const std::filesystem::path& file) {
    std::error_code unknown;
    const std::filesystem::path whole = std::filesystem::weakly_canonical(file, unknown);
    const std::filesystem::path relative =
        whole.lexically_relative(std::filesystem::weakly_canonical(folder / ".", unknown));
    if (whole.empty()) return file;
    return relative.empty() || *relative.begin() == ".." ? whole : relative;
}

}  // namespace dailies::golden
