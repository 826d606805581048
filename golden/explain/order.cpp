#include "dailies/golden/explain/order.h"

#include <fmt/format.h>

#include <algorithm>

#include "dailies/base/shared/text.h"
#include "dailies/golden/explain/internal/regrouping.h"
#include "dailies/golden/explain/internal/sequences.h"
#include "dailies/golden/picture/picture.h"

namespace dailies::golden {
namespace {

std::string drawLine(const Trace& trace, const TraceDraw& draw) {
    std::string line = "draw " + trace.nodes[draw.node].path;
    if (draw.place && draw.place->part != 0) line += fmt::format(" part={}", draw.place->part);
    if (draw.place && draw.place->pass != 0) line += fmt::format(" pass={}", draw.place->pass);
    return line;
}

/// The golden of a part is held only to the draws that reach its picture.
std::vector<std::string> orderLinesOfPart(const Trace& trace) {
    const raster::PixelRect crop = cropOf(trace);
    std::vector<std::string> lines;
    for (const TracePass& pass : trace.passes)
        for (const TraceDraw& draw : pass.draws)
            if (!pass.offscreen && boxWithin(crop, draw.box).width > 0) lines.push_back(drawLine(trace, draw));
    return lines;
}

/// All of a trace that can fail a test against `other`.
std::vector<std::string> orderLines(const Trace& trace, const Trace& other) {
    if (showsPart(trace)) return orderLinesOfPart(trace);
    std::vector<std::string> lines;
    lines.reserve(trace.events.size() + 2 * trace.nodes.size());
    for (const TraceEvent& event : comparableEvents(trace, other))
        lines.push_back(fmt::format("frame {} {} {}", event.frame, event.subject, event.what));
    const std::vector<bool> hidden = hiddenNodes(trace);
    for (size_t i = 0; i < trace.nodes.size(); ++i)
        if (!hidden[i]) lines.push_back("visit " + trace.nodes[i].path);
    for (const TracePass& pass : trace.passes) {
        lines.emplace_back(pass.offscreen ? "offscreen" : "pass");
        if (pass.camera != kNoIndex) lines.back() += ' ' + trace.nodes[pass.camera].path;
        for (const TraceDraw& draw : pass.draws) lines.push_back(drawLine(trace, draw));
        for (const NodeIndex node : pass.culled) lines.push_back("cull " + trace.nodes[node].path);
    }
    return lines;
}

std::vector<DiffLine> wholeDiff(std::vector<std::string> before, std::vector<std::string> after) {
    const Shared shared = sharedEntries(before, after);
    const std::vector<bool> stayed = longestRise(shared.before);
    std::vector<DiffLine> diff;
    size_t nextBefore = 0;
    size_t nextAfter = 0;
    const auto differUpTo = [&](size_t endBefore, size_t endAfter) {
        while (nextBefore < endBefore) diff.push_back({DiffLine::Kind::Removed, std::move(before[nextBefore++])});
        while (nextAfter < endAfter) diff.push_back({DiffLine::Kind::Added, std::move(after[nextAfter++])});
    };
    for (size_t i = 0; i < stayed.size(); ++i) {
        if (!stayed[i]) continue;
        differUpTo(shared.before[i], shared.after[i]);
        diff.push_back({DiffLine::Kind::Same, std::move(after[nextAfter++])});
        ++nextBefore;
    }
    differUpTo(before.size(), after.size());
    return diff;
}

}  // namespace

bool sameOrder(const Trace& golden, const Trace& actual) {
    const std::vector<std::string> before = orderLines(golden, actual), after = orderLines(actual, golden);
    if (before == after) return true;
    const auto events = std::ssize(comparableEvents(golden, actual));
    const bool sameTree =
        before.size() == after.size() && std::equal(before.begin() + events, before.end(), after.begin() + events);
    return sameTree ? sameEventsRegrouped(golden, actual) : pairRegrouped(golden, actual).has_value();
}

std::vector<DiffLine> orderDiff(const Trace& golden, const Trace& actual, int context) {
    if (sameOrder(golden, actual)) return {};
    const std::vector<DiffLine> whole = wholeDiff(orderLines(golden, actual), orderLines(actual, golden));
    const auto differs = [](const DiffLine& line) { return line.kind != DiffLine::Kind::Same; };
    std::vector<DiffLine> diff;
    for (auto line = whole.begin(); line != whole.end();) {
        const auto change = std::find_if(line, whole.end(), differs);
        const ptrdiff_t equal = change - line;
        const ptrdiff_t trailing = std::min<ptrdiff_t>(diff.empty() ? 0 : context, equal);
        diff.insert(diff.end(), line, line + trailing);
        if (change == whole.end()) break;

        const ptrdiff_t leading = std::min<ptrdiff_t>(context, equal - trailing);
        if (const ptrdiff_t skipped = equal - trailing - leading; skipped > 0)
            diff.push_back({DiffLine::Kind::Gap, counted(skipped, "equal line")});
        line = std::find_if_not(change, whole.end(), differs);
        diff.insert(diff.end(), change - leading, line);
    }
    return diff;
}

}  // namespace dailies::golden
