#include "dailies/golden/inspect/pixel_history.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "dailies/base/input_error.h"
#include "dailies/golden/inspect/shared/replay.h"
#include "dailies/golden/trace/shared/boxes.h"
#include "dailies/golden/trace/shared/programs.h"

namespace dailies::golden {
namespace {

int nearestTexel(float coordinate, int size, raster::Wrap wrap) {
    if (wrap == raster::Wrap::Repeat) coordinate -= std::floor(coordinate);
    if (wrap == raster::Wrap::Mirror) coordinate = std::abs(std::remainder(coordinate, 2.0f));
    return coordinate > 0 ? std::min(static_cast<int>(std::min(coordinate, 1.0f) * size), size - 1) : 0;
}

class PixelHistorian {
public:
    explicit PixelHistorian(const Snapshot& snapshot) : _snapshot(snapshot) {}

    /// Follows the pixel into at most `levels` render targets, one within another.
    std::vector<PixelEvent> historyAt(const raster::DrawList& target, int x, int y, int levels) {
        std::vector<PixelEvent> events;
        Replay(_snapshot, target).forEachSegment({x, y, 1, 1}, [&](const History& history) {
            // Each touch has one fragment, since it has been cut to the one pixel.
            const std::vector<raster::Fragment> fragments = history.segment().fragmentsAt(x - history.segment().x);
            for (size_t i = 0; i < fragments.size(); ++i) {
                const Touch& touch = history.touches()[i];
                if (touch.author == nullptr && touch.covers() == 0) continue;
                PixelEvent& event = events.emplace_back(eventOf(history, touch, fragments[i]));
                if ((touch.written() & touch.uncovered()) == 0) continue;
                event.seen = touch.shows() != 0;
                if (touch.author != nullptr && levels > 0)
                    event.target = sourceOf(*touch.author, fragments[i].uv, levels - 1);
            }
        });
        return events;
    }

private:
    PixelEvent eventOf(const History& history, const Touch& touch, const raster::Fragment& fragment) const {
        const std::vector<TraceNode>& nodes = _snapshot.trace.nodes;
        PixelEvent event{.fragment = fragment, .marksStencil = touch.marksStencil() != 0};
        if (touch.author == nullptr) return event;
        event.node = nodes[touch.author->node].path;
        if (const auto& program = materialOf(*touch.author->draw).program)
            event.shader = nameOf(*program, raster::Stage::Fragment);
        event.queue = touch.author->submission->queue;
        if (touch.author->camera != kNoIndex) event.camera = nodes[touch.author->camera].path;
        history.forEachBlocker(touch, [&](const Author* blocker, PixelMask) {
            if (blocker != nullptr) event.blocker = nodes[blocker->node].path;
        });
        return event;
    }

    std::optional<TargetPixel> sourceOf(const Author& author, const std::optional<raster::Float2>& uv, int levels) {
        const auto& material = author.draw->material;
        if (!uv || !material || material->units.empty()) return std::nullopt;
        const raster::TextureUnit& unit = material->units.front();
        if (!unit.texture || !unit.texture->isRenderTarget()) return std::nullopt;

        const int width = unit.texture->width(), height = unit.texture->height();
        TargetPixel pixel{nearestTexel((*uv)[0], width, unit.sampler.wrapU),
                          height - 1 - nearestTexel((*uv)[1], height, unit.sampler.wrapV)};
        if (const raster::DrawList* source = listThatDrew(*unit.texture))
            pixel.history = historyAt(*source, pixel.x, pixel.y, levels);
        return pixel;
    }

    /// A texture lets go of its list once it is drawn, so the list is known by the texels that it gives.
    const raster::DrawList* listThatDrew(const raster::Texture& texture) {
        if (_listsByHash.empty())
            for (const auto& list : offscreenTargetsOf(_snapshot.frame))
                _listsByHash.try_emplace(raster::Texture::fromDrawList(list)->hash(), list.get());
        const auto found = _listsByHash.find(texture.hash());
        return found == _listsByHash.end() ? nullptr : found->second;
    }

    const Snapshot& _snapshot;
    std::map<uint64_t, const raster::DrawList*> _listsByHash;
};

}  // namespace

std::vector<PixelEvent> pixelHistory(const Snapshot& snapshot, int x, int y) {
    constexpr int kDeepestTarget = 3;
    const raster::DrawList& screen = *snapshot.frame.screen;
    if (!contains({0, 0, screen.width, screen.height}, x, y))
        throw InputError({}, fmt::format("pixel {},{} is outside the {}x{} frame", x, y, screen.width, screen.height));
    return PixelHistorian(snapshot).historyAt(screen, x, y, kDeepestTarget);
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
