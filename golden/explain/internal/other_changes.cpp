// The causes that are not in the tree: materials, texels, geometry, events and versions.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "dailies/base/shared/text.h"
#include "dailies/golden/explain/internal/comparison.h"
#include "dailies/golden/explain/internal/regrouping.h"
#include "dailies/golden/explain/internal/sequences.h"
#include "dailies/golden/trace/names.h"
#include "dailies/golden/trace/shared/boxes.h"
#include "dailies/golden/trace/shared/geometry_hashes.h"
#include "dailies/world/loading/model_renderer.h"

namespace dailies::golden {
namespace {

/// All of a node's draws together.
struct Appearance {
    raster::PixelRect box;
    std::string_view texels;
};

std::vector<Appearance> appearancesIn(const Trace& trace) {
    std::vector<Appearance> all(trace.nodes.size());
    for (const TracePass& pass : trace.passes) {
        for (const TraceDraw& draw : pass.draws) {
            all[draw.node].box = hullOf(all[draw.node].box, draw.box);
            if (all[draw.node].texels.empty()) all[draw.node].texels = draw.texels;
        }
    }
    return all;
}

void findVersionChanges(TraceComparison& c) {
    for (Change& change : changesBetween(c.golden.trace.uses, c.actual.trace.uses)) {
        if (change.before.empty() || change.after.empty() || change.property == world::kModelRenderer) continue;
        const std::string name = std::exchange(change.property, "version");
        c.causes.push_back({.finding = {.kind = Finding::Kind::Environment, .node = name, .changes = {change}},
                            .reach = Cause::Reach::Everything,
                            .circumstantial = true});
    }
}

/// The properties of all of a material's passes, those after the first as "pass1.blend".
std::map<std::string_view, Properties> materialsIn(const Trace& trace) {
    std::map<std::string_view, Properties> materials;
    for (const TraceMaterial& material : trace.materials) {
        Properties& all = materials[material.name];
        const std::string pass = fmt::format("pass{}", material.pass);
        if (material.pass > 0) all.push_back({pass, "drawn"});
        for (const auto& [name, value] : material.properties)
            all.push_back({material.pass > 0 ? fmt::format("{}.{}", pass, name) : name, value});
    }
    return materials;
}

void findMaterialChanges(TraceComparison& c) {
    const std::map<std::string_view, Properties> known = materialsIn(c.golden.trace);
    std::map<std::string_view, Cause*> changed;
    for (const auto& [name, properties] : materialsIn(c.actual.trace)) {
        const auto old = known.find(name);
        if (old == known.end() || old->second == properties) continue;
        changed[name] = &c.causes.emplace_back(Cause{
            .finding = {Finding::Kind::Material, std::string(name), "", changesBetween(old->second, properties)}});
    }
    for (const TracePass& pass : c.actual.trace.passes) {
        for (const TraceDraw& draw : pass.draws) {
            const auto found = draw.place ? changed.find(draw.place->material) : changed.end();
            if (found != changed.end()) found->second->after.push_back(draw.node);
        }
    }
}

const char* geometryPhrase(std::string_view type) {
    if (type.starts_with("Particle")) return "has other particles";
    if (type.starts_with("TMX") || type.starts_with("Tiled")) return "shows other tiles";
    return "draws other shapes";
}

/// Tells other colours from other shapes, for a node whose `geometry` has changed.
void describeGeometryChange(Cause& cause, const TraceNode& before, const TraceNode& after, bool sameBox) {
    const auto shapeOf = [](const TraceNode& node) {
        const std::string_view shape = valueOf(node.properties, kShape);
        return shape.empty() ? valueOf(node.properties, kGeometry) : shape;
    };
    const Change colours{std::string(kColours), std::string(valueOf(before.properties, kColours)),
                         std::string(valueOf(after.properties, kColours))};
    if (shapeOf(before) == shapeOf(after)) {
        cause.finding.kind = Finding::Kind::Recoloured;
        if (colours.before != colours.after) cause.finding.changes = {colours};
    } else if (sameBox && colours.before.empty() && !colours.after.empty()) {
        // The golden's one hash may cover its colours too, as in the traces of dailies 0.1.
        cause.finding.kind = Finding::Kind::Recoloured;
        cause.phrase = "was recoloured, or reshaped within the same box";
    } else {
        cause.phrase = geometryPhrase(after.type);
    }
}

void findAppearanceChanges(TraceComparison& c) {
    const std::vector<Appearance> before = appearancesIn(c.golden.trace);
    const std::vector<Appearance> after = appearancesIn(c.actual.trace);
    const auto addSymptom = [&](Finding::Kind kind, NodeIndex node, Change change) -> Cause& {
        Cause& cause = c.addCause(kind, node);
        cause.finding.changes = {std::move(change)};
        cause.withDescendants = false;
        cause.circumstantial = true;
        return cause;
    };
    // One edited image is one finding, however many nodes show it.
    std::map<std::pair<std::string_view, std::string_view>, Cause*> images;
    for (NodeIndex node = 0; node < c.actual.size(); ++node) {
        if (c.toGolden[node] == kNoIndex) continue;
        const Appearance& old = before[c.toGolden[node]];
        const Appearance& now = after[node];
        if (old.texels != now.texels && !old.texels.empty() && !now.texels.empty()) {
            Cause*& cause = images[{old.texels, now.texels}];
            if (cause == nullptr) {
                cause = &addSymptom(Finding::Kind::Retextured, node,
                                    {"texels", std::string(old.texels), std::string(now.texels)});
            } else {
                cause->before.push_back(c.toGolden[node]);
                cause->after.push_back(node);
                cause->phrase = fmt::format("and {} were retextured", counted(cause->after.size() - 1, "other node"));
            }
        }
        const std::string oldGeometry(valueOf(c.golden[c.toGolden[node]].properties, kGeometry));
        const std::string geometry(valueOf(c.actual[node].properties, kGeometry));
        if (oldGeometry != geometry && !oldGeometry.empty() && !geometry.empty()) {
            Cause& cause = addSymptom(Finding::Kind::Changed, node, {std::string(kGeometry), oldGeometry, geometry});
            describeGeometryChange(cause, c.golden[c.toGolden[node]], c.actual[node], old.box == now.box);
        } else if (old.box != now.box) {
            addSymptom(Finding::Kind::Moved, node, {"box", boxText(old.box), boxText(now.box)}).phrase =
                "covers another area";
        }
    }
}

void findEventChanges(TraceComparison& c) {
    std::set<std::string, std::less<>> explained;
    for (const Cause& cause : c.causes) {
        const Finding& finding = cause.finding;
        using enum Finding::Kind;
        if (finding.kind == Added || finding.kind == Removed || finding.kind == Renamed)
            explained.insert({withoutOrdinals(finding.node), withoutOrdinals(finding.other)});
    }
    const auto isExplained = [&](std::string_view subject) {
        return std::ranges::any_of(pathsUpFrom(subject), [&](auto path) { return explained.contains(path); });
    };
    const std::vector<TraceEvent> before = comparableEvents(c.golden.trace, c.actual.trace);
    const std::vector<TraceEvent> after = comparableEvents(c.actual.trace, c.golden.trace);
    const auto keysOf = [](const std::vector<TraceEvent>& events) {
        std::vector<std::tuple<int, std::string_view, std::string_view>> keys;
        keys.reserve(events.size());
        for (const TraceEvent& event : events) keys.emplace_back(event.frame, event.subject, event.what);
        return keys;
    };
    const Shared shared = sharedEntries(keysOf(before), keysOf(after));
    const std::vector<bool> stayed = longestRise(shared.before);
    std::vector<bool> keptBefore(before.size());
    std::vector<bool> keptAfter(after.size());
    for (size_t i = 0; i < stayed.size(); ++i) keptBefore[shared.before[i]] = keptAfter[shared.after[i]] = stayed[i];

    // Each subject gets one finding, with the first of its events that differs on either side.
    std::map<std::string, Change*> changes;
    const auto note = [&](const std::vector<TraceEvent>& events, const std::vector<bool>& kept,
                          std::string Change::*side) {
        for (size_t i = 0; i < kept.size(); ++i) {
            const TraceEvent& event = events[i];
            if (kept[i] || isExplained(event.subject)) continue;
            Change*& change = changes[event.subject];
            if (change == nullptr) {
                c.causes.push_back({.finding = {Finding::Kind::Lifecycle, event.subject, "", {{"events"}}},
                                    .reach = Cause::Reach::Nothing,
                                    .changesOrder = true});
                change = &c.causes.back().finding.changes.front();
            }
            if ((change->*side).empty()) change->*side = fmt::format("{} in frame {}", event.what, event.frame);
        }
    };
    note(before, keptBefore, &Change::before);
    note(after, keptAfter, &Change::after);
}

}  // namespace

void findOtherChanges(TraceComparison& comparison) {
    findMaterialChanges(comparison);
    if (!comparison.isRegrouped && !sameEventsRegrouped(comparison.golden.trace, comparison.actual.trace))
        findEventChanges(comparison);
    findVersionChanges(comparison);
    findAppearanceChanges(comparison);
}

}  // namespace dailies::golden
