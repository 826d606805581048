#include "dailies/golden/picture/internal/isolation.h"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "dailies/base/input_error.h"
#include "dailies/formats/model/shared/vertex_arrays.h"

namespace dailies::golden {
namespace {

bool onlyMarksStencil(const raster::State& state) {
    const auto [red, green, blue, alpha] = state.colorMask;
    const bool paints = state.stencil.test != raster::Compare::Never && (red || green || blue);
    const raster::Stencil& stencil = state.stencil;
    return !paints && std::ranges::any_of(std::array{stencil.onFail, stencil.onDepthFail, stencil.onPass},
                                          [](raster::StencilOp op) { return op != raster::StencilOp::Keep; });
}

void requireOnScreen(const Snapshot& snapshot, NodeIndex node) {
    const Trace& trace = snapshot.trace;
    const auto drawsInto = [&](bool offscreen) {
        return std::ranges::any_of(trace.passes, [&](const TracePass& pass) {
            return pass.offscreen == offscreen &&
                   std::ranges::any_of(pass.draws, [&](auto& draw) { return isWithin(trace, draw.node, node); });
        });
    };
    if (drawsInto(false) || !drawsInto(true)) return;
    const NodeIndex captor = snapshot.facts[node].captor;
    throw InputError({},
                     fmt::format("{} is drawn only into a render target; choose {}, or a crop", trace.nodes[node].path,
                                 captor == kNoIndex ? "the node that shows it" : trace.nodes[captor].path));
}

void isolateInFrame(Frame& frame, const std::unordered_set<NodeId>& wanted) {
    const raster::DrawList& screen = *frame.screen;
    const auto isAlwaysKept = [&](uint32_t step) {
        const auto* draw = std::get_if<raster::Draw>(&screen.steps[step]);
        return draw == nullptr || onlyMarksStencil(draw->state);
    };

    std::vector<std::vector<Submission*>> keptByStep(screen.steps.size());
    for (CameraPass& pass : frame.passes) {
        if (pass.target != frame.screen) continue;
        const std::vector<Submission> submissions = std::exchange(pass.submissions, {});
        const std::vector<WorldPlace> places = std::exchange(pass.worldPlaces, {});
        for (size_t i = 0; i < submissions.size(); ++i) {
            if (!wanted.contains(submissions[i].node) && !isAlwaysKept(submissions[i].step)) continue;
            pass.submissions.push_back(submissions[i]);
            if (i < places.size()) pass.worldPlaces.push_back(places[i]);
        }
        for (Submission& submission : pass.submissions) keptByStep[submission.step].push_back(&submission);
    }

    // A batch holds the primitives of many nodes, so each submission that stays becomes a draw of its own.
    raster::DrawList list = screen;
    list.steps.clear();
    for (uint32_t step = 0; step < screen.steps.size(); ++step) {
        if (isAlwaysKept(step)) list.steps.push_back(screen.steps[step]);
        for (Submission* submission : keptByStep[step]) {
            if (!isAlwaysKept(step)) {
                auto& draw = std::get<raster::Draw>(list.steps.emplace_back(screen.steps[step]));
                draw.first += std::exchange(submission->firstPrimitive, 0) * formats::cornersOf(draw.topology);
                draw.primitiveCount = submission->primitiveCount;
            }
            submission->step = list.steps.size() - 1;
        }
    }
    replaceScreen(frame, std::move(list));
}

}  // namespace

void isolate(Snapshot& snapshot, NodeIndex node) {
    requireOnScreen(snapshot, node);
    Trace& trace = snapshot.trace;
    NodeIndex end = node;
    std::unordered_set<NodeId> wanted;
    for (; end < trace.nodes.size() && isWithin(trace, end, node); ++end) wanted.insert(snapshot.facts[end].id);
    if (node == 0) return;

    isolateInFrame(snapshot.frame, wanted);
    for (TracePass& pass : trace.passes)
        if (!pass.offscreen)
            std::erase_if(pass.draws, [&](auto& draw) { return draw.node < node || draw.node >= end; });
}

void replaceScreen(Frame& frame, raster::DrawList list) {
    const auto old = std::exchange(frame.screen, std::make_shared<const raster::DrawList>(std::move(list)));
    for (CameraPass& pass : frame.passes)
        if (pass.target == old) pass.target = frame.screen;
}

}  // namespace dailies::golden
