#include "dailies/golden/measure/cost.h"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <unordered_map>

#include "dailies/golden/inspect/shared/per_worker.h"
#include "dailies/raster/inspector.h"

namespace dailies::golden {
namespace {

int64_t trianglesPerPrimitive(const raster::Step& step) {
    const raster::Topology topology = std::get<raster::Draw>(step).topology;
    return topology == raster::Topology::Quads ? 2 : topology == raster::Topology::Triangles ? 1 : 0;
}

/// For each step of `list`, the running total of fragments before each primitive and after the last.
std::vector<std::vector<int64_t>> runningFragments(const raster::DrawList& list) {
    std::vector<std::vector<int64_t>> totals(list.steps.size());
    for (size_t step = 0; step < totals.size(); ++step)
        if (const auto* draw = std::get_if<raster::Draw>(&list.steps[step]))
            totals[step].resize(draw->primitiveCount + 1);

    raster::Inspector inspector(list);
    const std::vector<raster::Origin>& origins = inspector.origins();
    PerWorker<std::vector<int64_t>> shares;
    inspector.forEachSegment({0, 0, list.width, list.height}, [&](raster::Segment& segment) {
        std::vector<int64_t>& share = shares[segment];
        share.resize(origins.size());
        for (const raster::Span& span : segment.spans)
            share[span.origin] += raster::pixelCountOf(span.covered & ~span.with(raster::Fragment::Outcome::Scissored));
    });
    shares.forEach([&](const std::vector<int64_t>& share) {
        for (size_t i = 0; i < share.size(); ++i)
            if (!totals[origins[i].step].empty()) totals[origins[i].step][origins[i].primitive + 1] += share[i];
    });
    for (std::vector<int64_t>& counts : totals) std::partial_sum(counts.begin(), counts.end(), counts.begin());
    return totals;
}

}  // namespace

FrameCost costOf(const Snapshot& snapshot) {
    FrameCost cost{.nodes = static_cast<int64_t>(snapshot.trace.nodes.size())};
    std::unordered_map<const raster::DrawList*, std::vector<std::vector<int64_t>>> fragmentsByTarget;
    std::unordered_map<NodeId, NodeCost> byNode;
    for (const CameraPass& pass : snapshot.frame.passes) {
        const auto [entry, isNew] = fragmentsByTarget.try_emplace(pass.target.get());
        if (isNew) entry->second = runningFragments(*pass.target);
        cost.culled += static_cast<int64_t>(pass.culled.size());
        for (const Submission& submission : pass.submissions) {
            const std::vector<int64_t>& running = entry->second[submission.step];
            const uint32_t first = submission.firstPrimitive, count = submission.primitiveCount;
            const int64_t triangles = count * trianglesPerPrimitive(pass.target->steps[submission.step]);
            const int64_t fragments = running[first + count] - running[first];
            ++cost.draws;
            cost.batches += first == 0 ? 1 : 0;
            cost.triangles += triangles;
            cost.fragments += fragments;
            byNode[submission.node].triangles += triangles;
            byNode[submission.node].fragments += fragments;
        }
    }
    cost.overdraw = static_cast<double>(cost.fragments) / snapshot.trace.width / snapshot.trace.height;

    for (size_t node = 0; node < snapshot.facts.size(); ++node) {
        const auto found = byNode.find(snapshot.facts[node].id);
        if (found == byNode.end()) continue;
        cost.nodeCosts.push_back({snapshot.trace.nodes[node].path, found->second.triangles, found->second.fragments});
    }
    std::ranges::stable_sort(cost.nodeCosts, std::greater(),
                             [](const NodeCost& node) { return std::tuple(node.fragments, node.triangles); });
    return cost;
}

}  // namespace dailies::golden
