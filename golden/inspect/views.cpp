#include "dailies/golden/inspect/views.h"

#include <xxhash.h>

#include <algorithm>
#include <cmath>

#include "dailies/golden/inspect/node_map.h"
#include "dailies/golden/inspect/shared/replay.h"
#include "dailies/golden/trace/shared/boxes.h"
#include "dailies/golden/trace/shared/passes.h"
#include "dailies/raster/rasterizer.h"

namespace dailies::golden {
namespace {

constexpr raster::Rgba8 kBackdrop{0, 0, 0, 255};

/// Follows the path, so that a node keeps its colour from one frame and one run to the next.
raster::Rgba8 colourOfNode(const TraceNode& node) {
    const uint64_t hash = XXH3_64bits(node.path.data(), node.path.size());
    const auto channel = [&](int shift) { return static_cast<uint8_t>(64 + (hash >> shift & 0xffff) % 192); };
    return {channel(0), channel(16), channel(32), 255};
}

raster::Bitmap overdrawView(const Snapshot& snapshot) {
    constexpr auto kHeat = std::to_array<raster::Rgba8>({kBackdrop,
                                                         {32, 64, 160, 255},
                                                         {32, 160, 160, 255},
                                                         {64, 192, 64, 255},
                                                         {224, 224, 48, 255},
                                                         {240, 144, 32, 255},
                                                         {224, 48, 32, 255},
                                                         {240, 96, 208, 255},
                                                         {255, 255, 255, 255}});
    Replay replay(snapshot);
    raster::Bitmap view(snapshot.trace.width, snapshot.trace.height, kBackdrop);
    replay.forEachSegment(replay.bounds(), [&](const History& history) {
        // Entry n holds the pixels that have been written at least n times.
        std::array<PixelMask, kHeat.size() + 1> written{raster::kWholeSegment};
        for (const Touch& touch : history.touches())
            for (size_t n = kHeat.size() - 1; n > 0 && touch.author != nullptr; --n)
                written[n] |= written[n - 1] & touch.written();
        raster::Rgba8* pixels = &view.at(history.segment().x, history.segment().y);
        for (size_t n = 1; n < kHeat.size(); ++n)
            raster::forEachRunOf(written[n] & ~written[n + 1],
                                 [&](int first, int end) { std::fill(pixels + first, pixels + end, kHeat[n]); });
    });
    return view;
}

raster::Bitmap depthView(const Snapshot& snapshot) {
    constexpr float kNothing = -1;
    Replay replay(snapshot);
    raster::Bitmap view(snapshot.trace.width, snapshot.trace.height, kBackdrop);
    std::vector<float> depths(view.pixelCount(), kNothing);
    replay.forEachSegment(replay.bounds(), [&](const History& history) {
        float* row = &depths[static_cast<size_t>(history.segment().y) * view.width() + history.segment().x];
        history.forEachTopmost([&](const Touch& touch, PixelMask pixels) {
            const PerPixel<int32_t>& steps = touch.depths();
            raster::forEachRunOf(pixels, [&](int first, int end) {
                for (int i = first; i < end; ++i) row[i] = static_cast<float>(steps[i]) / raster::kDepthSteps;
            });
        });
    });

    float nearest = 1;
    float farthest = 0;
    for (const float depth : depths) {
        if (depth == kNothing) continue;
        nearest = std::min(nearest, depth);
        farthest = std::max(farthest, depth);
    }
    // Without a floor, the rounding noise of a flat scene would be stretched over the whole scale.
    const float range = std::max(farthest - nearest, 1e-4f);
    for (size_t i = 0; i < depths.size(); ++i) {
        if (depths[i] == kNothing) continue;
        const auto grey = static_cast<uint8_t>(std::lround(255 - 207 * (depths[i] - nearest) / range));
        view.data()[i] = {grey, grey, grey, 255};
    }
    return view;
}

raster::Bitmap nodesView(const Snapshot& snapshot) {
    const NodeMap map = mapNodes(snapshot);
    std::vector<raster::Rgba8> colours(snapshot.trace.nodes.size());
    std::ranges::transform(snapshot.trace.nodes, colours.begin(), colourOfNode);
    raster::Bitmap view(map.width, map.height);
    std::ranges::transform(map.nodes, view.data(),
                           [&](NodeIndex node) { return node == kNoIndex ? kBackdrop : colours[node]; });
    return view;
}

/// The twelve edges of a box.
raster::Draw edgesOf(const formats::Bounds& bounds, raster::Rgba8 colour) {
    auto geometry = std::make_shared<raster::Geometry>();
    for (uint32_t corner = 0; corner < 8; ++corner) {
        geometry->vertices.push_back({cornerOf(bounds, static_cast<int>(corner)), colour});
        for (const uint32_t axis : {1U, 2U, 4U})
            if ((corner & axis) == 0) geometry->indices.insert(geometry->indices.end(), {corner, corner | axis});
    }
    return {.geometry = std::move(geometry), .topology = raster::Topology::Lines, .primitiveCount = 12};
}

/// A solid gets its bounding box, and anything flat the rectangle around its pixels.
raster::Draw boundsDraw(const Snapshot& snapshot, const CameraPass& pass, NodeIndex node,
                        const raster::PixelRect& box) {
    const NodeFacts& facts = snapshot.facts[node];
    const raster::Rgba8 colour = colourOfNode(snapshot.trace.nodes[node]);
    if (!facts.bounds.empty() && (facts.inWorld || facts.bounds.min[2] < facts.bounds.max[2])) {
        raster::Draw draw = edgesOf(facts.bounds, colour);
        draw.modelView = facts.toWorld;
        draw.projection = pass.viewProjection;
        draw.state.viewport = pass.viewport;
        return draw;
    }
    const raster::DrawList& screen = *snapshot.frame.screen;
    const auto centre = [&](int x, int y) {
        return raster::Float3{(2.0f * x + 1) / screen.width - 1, 1 - (2.0f * y + 1) / screen.height, 0};
    };
    raster::Draw draw = edgesOf({centre(box.x, box.y + box.height - 1), centre(box.x + box.width - 1, box.y)}, colour);
    draw.state.viewport = {0, 0, screen.width, screen.height};
    return draw;
}

raster::Bitmap drawn(const raster::DrawList& list) {
    raster::Bitmap view;
    raster::Rasterizer().draw(list, view);
    return view;
}

raster::Bitmap boundsView(const Snapshot& snapshot) {
    const raster::DrawList& screen = *snapshot.frame.screen;
    raster::DrawList outlines{.width = screen.width, .height = screen.height};
    const NodeLookup nodes(snapshot);
    SubmissionBoxes boxes;
    for (const CameraPass& pass : snapshot.frame.passes) {
        if (pass.target.get() != &screen) continue;
        for (const Submission& submission : pass.submissions) {
            const raster::PixelRect box = boxes.of(screen, submission);
            if (areaOf(box) > 0 && submission.queue != Queue::Bounds)
                outlines.steps.emplace_back(boundsDraw(snapshot, pass, nodes.findOrRoot(submission.node), box));
        }
    }

    raster::Bitmap view = drawn(outlines);
    const raster::Bitmap picture = pictureOf(snapshot);
    const auto dimmed = [](uint8_t channel) { return static_cast<uint8_t>(channel / 3); };
    for (size_t i = 0; i < view.pixelCount(); ++i) {
        const raster::Rgba8 under = picture.data()[i];
        if (view.data()[i].a == 0) view.data()[i] = {dimmed(under.r), dimmed(under.g), dimmed(under.b), 255};
    }
    return view;
}

raster::Draw paintOverStencil(const raster::DrawList& list, raster::Rgba8 colour) {
    raster::Geometry quad;
    for (const float x : {-1.0f, 1.0f})
        for (const float y : {1.0f, -1.0f}) quad.vertices.push_back({{x, y, 0}, colour});
    return {.geometry = std::make_shared<raster::Geometry>(std::move(quad)),
            .topology = raster::Topology::Quads,
            .primitiveCount = 1,
            .state = {.viewport = {0, 0, list.width, list.height}, .stencil = {.test = raster::Compare::NotEqual}}};
}

/// The edges only mark the stencil buffer, since a program's colours cannot be replaced.
raster::Bitmap wireframeView(const Snapshot& snapshot) {
    const raster::DrawList& screen = *snapshot.frame.screen;
    raster::DrawList wires{.width = screen.width, .height = screen.height, .steps = {raster::Clear{kBackdrop}}};
    for (const raster::Step& step : screen.steps) {
        const auto* original = std::get_if<raster::Draw>(&step);
        if (original == nullptr) continue;
        raster::Draw draw = *original;
        if (!raster::materialOf(draw).program) draw.material = nullptr;
        draw.state = {.viewport = draw.state.viewport,
                      .cull = draw.state.cull,
                      .polygonMode = raster::PolygonMode::Edges,
                      .stencil = {.reference = 1, .onPass = raster::StencilOp::Replace},
                      .colorMask = {false, false, false, false}};
        wires.steps.emplace_back(std::move(draw));
    }
    constexpr raster::Rgba8 kWire{153, 230, 178, 255};
    wires.steps.emplace_back(paintOverStencil(wires, kWire));
    return drawn(wires);
}

}  // namespace

raster::Bitmap drawView(const Snapshot& snapshot, View view) {
    switch (view) {
        case View::Overdraw: return overdrawView(snapshot);
        case View::Depth: return depthView(snapshot);
        case View::Nodes: return nodesView(snapshot);
        case View::Bounds: return boundsView(snapshot);
        case View::Wireframe: break;
    }
    return wireframeView(snapshot);
}

}  // namespace dailies::golden
