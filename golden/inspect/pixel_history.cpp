#include "dailies/golden/inspect/pixel_history.h"

#include <fmt/format.h>

#include "dailies/base/input_error.h"
#include "dailies/golden/inspect/internal/history.h"
#include "dailies/golden/trace/internal/boxes.h"

namespace dailies::golden {

std::vector<PixelEvent> pixelHistory(const Snapshot& snapshot, int x, int y) {
    const Replay replay(snapshot);
    const Trace& trace = snapshot.trace;
    if (!contains(replay.screen(), x, y))
        throw InputError({}, fmt::format("pixel {},{} is outside the {}x{} frame", x, y, trace.width, trace.height));

    std::vector<PixelEvent> events;
    replay.forEachPixel({x, y, 1, 1}, [&](History history) {
        const Touch* firstSeen = uncovered(history).data();
        for (const Touch& touch : history) {
            if (touch.author == nullptr && !touch.covers()) continue;
            PixelEvent& event =
                events.emplace_back(PixelEvent{.fragment = touch, .marksStencil = touch.marksStencil()});
            event.seen = &touch >= firstSeen && touch.written() && touch.layer().shows();
            if (touch.author == nullptr) continue;
            event.node = trace.nodes[touch.author->node].path;
            event.queue = touch.author->submission->queue;
            if (touch.author->camera != kNoIndex) event.camera = trace.nodes[touch.author->camera].path;
            if (const Touch* blocker = blockerOf(history, touch))
                event.blocker = trace.nodes[blocker->author->node].path;
        }
    });
    return events;
}

std::string_view nameOf(raster::Fragment::Outcome outcome) {
    using enum raster::Fragment::Outcome;
    switch (outcome) {
        case Written: return "written";
        case Scissored: return "scissor";
        case Discarded: return "discard";
        case FailedAlpha: return "alpha-test";
        case FailedStencil: return "stencil-test";
        case FailedDepth: break;
    }
    return "depth-test";
}

}  // namespace dailies::golden
