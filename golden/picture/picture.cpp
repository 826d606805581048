#include "dailies/golden/picture/picture.h"

#include <fmt/core.h>

#include <algorithm>

#include "dailies/base/shared/text.h"
#include "dailies/golden/picture/internal/isolation.h"
#include "dailies/golden/trace/names.h"
#include "dailies/raster/antialiasing.h"
#include "dailies/raster/placement.h"

namespace dailies::golden {
namespace {

constexpr const char *kSamplesProperty = "samples", *kNodeProperty = "onlyNode", *kCropProperty = "crop";

std::string_view rootProperty(const Trace& trace, std::string_view name) {
    return trace.nodes.empty() ? std::string_view() : valueOf(trace.nodes.front().properties, name);
}

raster::PixelRect wholeFrameOf(const Trace& trace) { return {0, 0, trace.width, trace.height}; }

raster::Bitmap antialiasedPictureOf(const raster::DrawList& list, int samples,
                                    raster::Rasterizer::Alpha alpha = raster::Rasterizer::Alpha::AsDrawn) {
    raster::Rasterizer rasterizer(alpha);
    raster::Bitmap picture;
    raster::drawAntialiased(rasterizer, list, samples, picture);
    return picture;
}

/// A draw's box holds the pixels whose centres it covers, and it may cover other samples of their neighbours.
void widenBoxes(Trace& trace) {
    for (TracePass& pass : trace.passes) {
        for (TraceDraw& draw : pass.draws) {
            const auto [x, y, width, height] = draw.box;
            if (!pass.offscreen && width > 0)
                draw.box = overlapOf({x - 1, y - 1, width + 2, height + 2}, wholeFrameOf(trace));
        }
    }
}

/// Encloses the pixels that the draws have changed. Their boxes would be too loose, above all for meshes.
raster::PixelRect paintedAreaOf(const raster::DrawList& screen, int samples) {
    raster::DrawList clears = screen;
    std::erase_if(clears.steps, [](const raster::Step& step) { return std::holds_alternative<raster::Draw>(step); });
    const raster::Bitmap picture = antialiasedPictureOf(screen, samples), background = antialiasedPictureOf(clears, 1);

    raster::PixelRect area;
    for (int y = 0; y < picture.height(); ++y) {
        int left = 0, right = picture.width();
        while (left < right && picture.at(left, y) == background.at(left, y)) ++left;
        while (left < right && picture.at(right - 1, y) == background.at(right - 1, y)) --right;
        if (left < right) area = raster::hullOf(area, {left, y, right - left, 1});
    }
    if (area.width == 0) throw InputError({}, "nothing shows in the picture, so there is nothing to crop it to");
    return area;
}

raster::PixelRect areaToCrop(const Snapshot& snapshot, const app::Crop& crop, int samples) {
    if (!crop.area) return paintedAreaOf(*snapshot.frame.screen, samples);
    if (overlapOf(*crop.area, wholeFrameOf(snapshot.trace)) != *crop.area)
        throw InputError({}, fmt::format("the crop {} reaches outside the {}x{} frame", boxText(*crop.area),
                                         snapshot.trace.width, snapshot.trace.height));
    return *crop.area;
}

}  // namespace

Snapshot withChosenPicture(Snapshot snapshot, const std::string& scene, const app::SceneOptions& options,
                           int samples) try {
    Trace& trace = snapshot.trace;
    const auto note = [&](const char* name, std::string value) {
        trace.nodes.front().properties.push_back({name, std::move(value)});
    };
    if (samples > 1) {
        widenBoxes(trace);
        note(kSamplesProperty, std::to_string(samples));
    }
    if (!options.node.empty()) {
        isolate(snapshot, findNode(trace, options.node));
        note(kNodeProperty, valueText(options.node));
    }
    if (options.crop) note(kCropProperty, boxText(areaToCrop(snapshot, *options.crop, samples)));
    return snapshot;
} catch (const InputError& error) {
    throw InputError({scene}, error.cause());
}

int samplesOf(const Trace& trace) { return parseNumber<int>(rootProperty(trace, kSamplesProperty)).value_or(1); }

raster::PixelRect cropOf(const Trace& trace) {
    const std::vector<std::string_view> fields = words(rootProperty(trace, kCropProperty), ",+x");
    if (fields.size() != 4) return wholeFrameOf(trace);
    const auto field = [&](size_t i) { return std::clamp(leadingNumber<int>(fields[i]), 0, raster::kMaxSide); };
    return {field(0), field(1), field(2), field(3)};
}

raster::PixelRect boxWithin(const raster::PixelRect& crop, const raster::PixelRect& box) {
    return raster::overlapOf({box.x - crop.x, box.y - crop.y, box.width, box.height}, {0, 0, crop.width, crop.height});
}

bool showsPart(const Trace& trace) {
    return !rootProperty(trace, kNodeProperty).empty() || !rootProperty(trace, kCropProperty).empty();
}

raster::Bitmap chosenPictureOf(const Snapshot& snapshot, raster::Rasterizer::Alpha alpha) {
    return croppedLike(snapshot.trace, antialiasedPictureOf(*snapshot.frame.screen, samplesOf(snapshot.trace), alpha));
}

raster::Bitmap croppedLike(const Trace& trace, raster::Bitmap whole) {
    const raster::PixelRect area = cropOf(trace);
    if (area == wholeFrameOf(trace)) return whole;
    raster::Bitmap part(area.width, area.height);
    for (int y = 0; y < area.height; ++y) std::copy_n(whole.row(area.y + y) + area.x, area.width, part.row(y));
    return part;
}

std::vector<uint8_t> uncroppedLike(const Trace& trace, std::vector<uint8_t> mask) {
    const raster::PixelRect area = cropOf(trace);
    if (mask.empty() || area == wholeFrameOf(trace)) return mask;
    std::vector<uint8_t> whole(static_cast<size_t>(trace.width) * trace.height);
    for (size_t y = 0; y < static_cast<size_t>(area.height); ++y)
        std::copy_n(&mask[y * area.width], area.width, &whole[(area.y + y) * trace.width + area.x]);
    return whole;
}

Snapshot snapshotAtSample(Snapshot snapshot, int sample) {
    replaceScreen(snapshot.frame, raster::listAtSample(*snapshot.frame.screen, sample, samplesOf(snapshot.trace)));
    return snapshot;
}

}  // namespace dailies::golden
