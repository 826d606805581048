// One edit to a loop, a prefab or a style shows in many nodes, and should be read once.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "dailies/golden/explain/internal/comparison.h"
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

/// Siblings with one name and one picture are likely to come from one loop. Any other node gets a key of its own.
std::string breedOf(const Cause& cause, const Trace& actual) {
    const std::string_view texture =
        cause.after.empty() ? std::string_view() : valueOf(actual.nodes[cause.after.front()].properties, "texture");
    return texture.empty() ? cause.finding.node : fmt::format("{}\n{}", withoutOrdinals(cause.finding.node), texture);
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
    // Any nodes with the very same change, and then siblings whose same properties changed in any way: a crowd,
    // or a few of one breed.
    mergeBy(comparison, valuesOf, 3);
    mergeBy(comparison, parentOf, 10);
    mergeBy(
        comparison, [&](const Cause& cause) { return breedOf(cause, comparison.actual.trace); }, 4);
}

}  // namespace dailies::golden
