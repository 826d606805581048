#include "dailies/golden/trace/trace.h"

#include <fmt/format.h>

#include <algorithm>

#include "dailies/base/shared/text.h"
#include "dailies/golden/trace/names.h"

namespace dailies::golden {
namespace {

/// The first and last of a subtree's draws, counted through all passes.
struct DrawSpan {
    std::optional<size_t> first;
    size_t last = 0;
};

DrawSpan drawSpanOf(const Trace& trace, NodeIndex root) {
    DrawSpan span;
    size_t position = 0;
    for (const TracePass& pass : trace.passes) {
        for (const TraceDraw& draw : pass.draws) {
            if (isWithin(trace, draw.node, root)) {
                span.first = span.first.value_or(position);
                span.last = position;
            }
            ++position;
        }
    }
    return span;
}

}  // namespace

std::string_view valueOf(const Properties& properties, std::string_view name) {
    const auto found = std::ranges::find(properties, name, &Property::name);
    return found == properties.end() ? std::string_view() : found->value;
}

NodeIndex findNode(const Trace& trace, std::string_view path) {
    if (path.size() > 1 && path.front() == '/') path.remove_prefix(1);
    std::vector<NodeIndex> candidates;
    for (NodeIndex i = 0; i < trace.nodes.size(); ++i) {
        if (trace.nodes[i].path == path) return i;
        if (endsInSegments(trace.nodes[i].path, path)) candidates.push_back(i);
    }
    // In a world, an entity often has the name of its node.
    const auto isBelowFirst = [&](NodeIndex node) { return trace.nodes[node].parent == candidates.front(); };
    if (!candidates.empty() && std::all_of(candidates.begin() + 1, candidates.end(), isBelowFirst))
        return candidates.front();
    if (candidates.size() > 1) {
        throw InputError({},
                         fmt::format("{} fits {}, such as {} and {}", quote(path), counted(candidates.size(), "node"),
                                     trace.nodes[candidates[0]].path, trace.nodes[candidates[1]].path));
    }
    std::vector<std::string_view> known;
    for (const TraceNode& node : trace.nodes) known.insert(known.end(), {node.path, lastSegment(node.path)});
    throw InputError({}, "there is no node " + quote(path) + didYouMean(path, known));
}

size_t firstEventFrom(const std::vector<TraceEvent>& events, size_t count, int frame) {
    while (count > 0 && (frame <= 1 || events[count - 1].frame >= frame)) --count;
    return count;
}

std::vector<TraceEvent> comparableEvents(const Trace& trace, const Trace& other) {
    const size_t first =
        firstEventFrom(trace.events, trace.events.size(), std::max(trace.eventsFrom, other.eventsFrom));
    return {trace.events.begin() + first, trace.events.end()};
}

bool isWithin(const Trace& trace, NodeIndex node, NodeIndex ancestor) {
    while (node != kNoIndex && node > ancestor) node = trace.nodes[node].parent;
    return node == ancestor;
}

std::vector<bool> hiddenNodes(const Trace& trace) {
    std::vector<bool> hidden;
    hidden.reserve(trace.nodes.size());
    for (const TraceNode& node : trace.nodes)
        hidden.push_back(!node.isVisible() || (node.parent != kNoIndex && hidden[node.parent]));
    return hidden;
}

Verdict drawsBefore(const Trace& trace, std::string_view first, std::string_view second) {
    const NodeIndex a = findNode(trace, first);
    const NodeIndex b = findNode(trace, second);
    const std::string& pathA = trace.nodes[a].path;
    const std::string& pathB = trace.nodes[b].path;
    const DrawSpan spanA = drawSpanOf(trace, a);
    const DrawSpan spanB = drawSpanOf(trace, b);
    if (!spanA.first || !spanB.first) return {false, (spanA.first ? pathB : pathA) + " draws nothing"};

    // A node is not compared with itself: against its own descendant, only its first draw counts.
    const size_t lastA = isWithin(trace, b, a) ? *spanA.first : spanA.last;
    if (lastA < *spanB.first) return {true, pathA + " draws before " + pathB};
    if (spanB.last < *spanA.first) return {false, pathA + " draws after " + pathB};
    return {false, fmt::format("the draws of {} and {} are interleaved", pathA, pathB)};
}

}  // namespace dailies::golden
