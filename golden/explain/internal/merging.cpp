// One edit to a loop, a prefab or a style shows in many nodes, and should be read once.
#include <fmt/format.h>

#include <algorithm>
#include <initializer_list>
#include <map>

#include "dailies/golden/explain/internal/comparison.h"
#include "dailies/golden/explain/shared/properties.h"
#include "dailies/golden/trace/names.h"

namespace dailies::golden {
namespace {

bool namesOneNode(const Cause& cause) {
    return cause.before.size() <= 1 && cause.after.size() <= 1 && cause.finding.kind != Finding::Kind::Material &&
           cause.finding.kind != Finding::Kind::Shader &&
           (cause.reach != Cause::Reach::Nothing || cause.changesOrder) && cause.reach != Cause::Reach::Everything;
}

/// What two causes must share to be worded and counted as one.
std::string mannerOf(const Cause& cause) {
    std::string key = fmt::format("{} {} {} {} {}\n", nameOf(cause.finding.kind), cause.circumstantial,
                                  cause.withDescendants, cause.escape, cause.finding.other.empty() ? cause.phrase : "");
    for (const Change& change : cause.finding.changes) key += change.property + '\n';
    return key;
}

std::string valuesOf(const Cause& cause) {
    std::string key;
    for (const Change& change : cause.finding.changes) key += change.before + '\n' + change.after + '\n';
    return cause.finding.changes.empty() ? withoutOrdinals(cause.finding.node) : key;
}

std::string parentOf(const Cause& cause) {
    const std::string_view path = cause.finding.node;
    return withoutOrdinals(path.substr(0, path.size() - lastSegment(path).size()));
}

void absorb(Cause& leader, Cause& other) {
    leader.finding.alike.push_back(other.finding.node);
    leader.before.insert(leader.before.end(), other.before.begin(), other.before.end());
    leader.after.insert(leader.after.end(), other.after.begin(), other.after.end());
    leader.reach = std::max(leader.reach, other.reach);
    leader.changesOrder = leader.changesOrder || other.changesOrder;
    other = {.reach = Cause::Reach::Nothing};
}

/// Nodes with one picture, whose paths differ only in numbers, are likely to come from one loop.
std::string breedOf(const Cause& cause, const Trace& actual) {
    const std::string_view texture =
        cause.after.empty() ? std::string_view() : valueOf(actual.nodes[cause.after.front()].properties, "texture");
    return fmt::format("{}\n{}", withStarsForNumbers(withoutOrdinals(cause.finding.node)), texture);
}

/// A widget that is resized or disabled lays out or greys its own parts, which is no further cause.
void dropChangesToParts(TraceComparison& c) {
    const auto isAmong = [](std::initializer_list<std::string_view> properties) {
        return [=](const Change& change) { return std::ranges::count(properties, change.property) > 0; };
    };
    for (NodeIndex node = 1; node < c.actual.size(); ++node) {
        const NodeIndex owner = c.actual[node].parent;
        Cause *part = c.causeAt[node], *whole = c.causeAt[owner];
        if (part == nullptr || whole == nullptr || part->changesOrder || part->finding.changes.empty()) continue;
        if (showsThroughChildren(c.actual[owner].type) &&
            std::ranges::any_of(whole->finding.changes, isAmong({"contentSize", "enabled", "bright"})) &&
            std::ranges::all_of(part->finding.changes, isAmong({"contentSize", "position", "grey"})))
            *part = {.reach = Cause::Reach::Nothing};
    }
}

void mergeBy(TraceComparison& c, const auto& keyOf, size_t fewest) {
    std::map<std::string, std::vector<Cause*>> groups;
    for (Cause& cause : c.causes)
        if (cause.finding.alike.empty() && namesOneNode(cause))
            groups[mannerOf(cause) + keyOf(cause)].push_back(&cause);
    for (const auto& [key, causes] : groups)
        for (size_t i = 1; i < causes.size() && causes.size() >= fewest; ++i) absorb(*causes.front(), *causes[i]);
}

}  // namespace

void mergeAlike(TraceComparison& comparison) {
    dropChangesToParts(comparison);
    // Any nodes with the very same change, and then those whose same properties changed in any way: a crowd of
    // siblings, or a few of one breed.
    mergeBy(comparison, valuesOf, 3);
    mergeBy(comparison, parentOf, 10);
    mergeBy(
        comparison, [&](const Cause& cause) { return breedOf(cause, comparison.actual.trace); }, 4);
}

}  // namespace dailies::golden
