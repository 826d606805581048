#include "dailies/golden/suite/internal/filmstrip.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "dailies/base/internal/text.h"
#include "dailies/formats/image/png.h"
#include "dailies/golden/trace/internal/passes.h"

namespace dailies::golden {
namespace {

constexpr int kFramesEitherSide = 2, kLongestCellSide = 480;

/// Each pixel is the average of a square of the picture's.
raster::Bitmap shrunk(const raster::Bitmap& picture, int factor) {
    raster::Bitmap small(std::max(1, picture.width() / factor), std::max(1, picture.height() / factor));
    for (int y = 0; y < small.height(); ++y) {
        for (int x = 0; x < small.width(); ++x) {
            int r = 0, g = 0, b = 0;
            for (int i = 0; i < factor * factor; ++i) {
                const raster::Rgba8 pixel = picture.at(std::min(x * factor + i % factor, picture.width() - 1),
                                                       std::min(y * factor + i / factor, picture.height() - 1));
                r += pixel.r, g += pixel.g, b += pixel.b;
            }
            const auto mean = [&](int sum) { return static_cast<uint8_t>(sum / (factor * factor)); };
            small.at(x, y) = {mean(r), mean(g), mean(b), 255};
        }
    }
    return small;
}

void outline(const raster::PixelRect& box, int factor, raster::Bitmap& cell) {
    constexpr int kMargin = 2;
    constexpr raster::Rgba8 kMagenta{255, 0, 255, 255};
    const auto column = [&](int x) { return std::clamp(x, 0, cell.width() - 1); };
    const auto row = [&](int y) { return std::clamp(y, 0, cell.height() - 1); };
    const int left = column(box.x / factor - kMargin), right = column((box.x + box.width) / factor + kMargin);
    const int top = row(box.y / factor - kMargin), bottom = row((box.y + box.height) / factor + kMargin);
    for (int x = left; x <= right; ++x) cell.at(x, top) = cell.at(x, bottom) = kMagenta;
    for (int y = top; y <= bottom; ++y) cell.at(left, y) = cell.at(right, y) = kMagenta;
}

raster::Bitmap cellOf(const Snapshot& snapshot, bool isFirstToDiffer, int factor,
                      std::span<Divergence::Culprit> culprits) {
    raster::Bitmap cell = shrunk(pictureOf(snapshot), factor);
    const Trace& trace = snapshot.trace;
    const NodeLookup nodes(snapshot);
    std::vector<bool> isCulprit(trace.nodes.size());
    for (Divergence::Culprit& culprit : culprits) {
        NodeIndex node = nodes.find(culprit.id);
        if (culprit.id == kNoNode)
            node = std::ranges::find(trace.nodes, culprit.path, &TraceNode::path) - trace.nodes.begin();
        if (node == 0 || node >= trace.nodes.size()) continue;
        isCulprit[node] = true;
        if (isFirstToDiffer) culprit.path = trace.nodes[node].path;
    }
    for (const TracePass& pass : trace.passes)
        for (const TraceDraw& draw : pass.draws)
            if (!pass.offscreen && isCulprit[draw.node] && draw.box.width > 0) outline(draw.box, factor, cell);
    return cell;
}

/// The properties whose source lines are worth giving for a kind of finding.
std::vector<std::string> propertiesBehind(std::string_view kind) {
    if (kind == "hidden" || kind == "shown") return {"visible", "opacity"};
    if (kind == "moved") return {"position", "rotation", "scale"};
    if (kind == "recoloured") return {"color", "opacity"};
    if (kind == "retextured") return {"texture", "string"};
    if (kind == "reordered") return {"localZOrder", "globalZOrder"};
    return {};
}

std::string likewise(std::span<const std::string> paths) {
    constexpr size_t kMostNamed = 5;
    if (paths.empty()) return {};
    const size_t named = std::min(paths.size(), kMostNamed);
    return fmt::format("; likewise {}{}", fmt::join(paths.first(named), ", "),
                       named < paths.size() ? " and " + counted(paths.size() - named, "other node") : "");
}

}  // namespace

void saveFilmstrip(FrameSource& replay, int& lastFrame, Divergence& divergence, const ResultsFolder& folder,
                   Result& result) {
    const int first = std::max({divergence.frame - kFramesEitherSide, lastFrame, 1});
    lastFrame = std::min(divergence.frame + kFramesEitherSide, result.frame);
    raster::Bitmap strip;
    int factor = 1;
    for (int frame = first; frame <= lastFrame; ++frame) {
        const Snapshot snapshot = replay.snapshotAt(frame);
        if (frame == first) factor = (std::max(snapshot.trace.width, snapshot.trace.height) - 1) / kLongestCellSide + 1;
        const raster::Bitmap cell = cellOf(snapshot, frame == divergence.frame, factor, divergence.culprits);
        const int cells = lastFrame - first + 1;
        if (frame == first) strip = raster::Bitmap(cell.width() * cells, cell.height());
        const int width = strip.width() / cells;
        for (int y = 0; y < std::min(cell.height(), strip.height()); ++y)
            std::copy_n(cell.row(y), std::min(cell.width(), width), &strip.at((frame - first) * width, y));
    }
    folder.write(result.name, ResultsFolder::File::Filmstrip, formats::encodePng(strip));
    for (int frame = first; frame <= lastFrame; ++frame) result.filmstrip.push_back(frame);
}

void addDivergence(const Divergence& divergence, Result& result) {
    result.firstDifferingFrame = divergence.frame;
    result.addToMessage(divergence.headline);
    std::vector<Remark> findings;
    for (const std::string& sentence : divergence.retimed) findings.push_back({"retimed", "", sentence});

    std::vector<std::pair<const Divergence::Culprit*, std::vector<std::string>>> groups;
    for (const Divergence::Culprit& culprit : divergence.culprits) {
        if (std::ranges::count(result.findings, culprit.path, &Remark::node) > 0) continue;
        const auto alike =
            std::ranges::find(groups, culprit.phrase, [](const auto& group) { return group.first->phrase; });
        if (alike == groups.end())
            groups.push_back({&culprit, {}});
        else
            alike->second.push_back(culprit.path);
    }
    for (const auto& [leader, others] : groups) {
        const std::string subject = leader->path == "/" ? "the background" : leader->path;
        findings.push_back(
            {leader->kind, leader->path, fmt::format("{} {}{}", subject, leader->phrase, likewise(others))});
        if (leader->id != kNoNode)
            findings.back().lead = {leader->id, divergence.frame, propertiesBehind(leader->kind)};
    }
    // What goes wrong first is likely to be the cause of the rest.
    result.findings.insert(result.findings.begin(), findings.begin(), findings.end());
}

}  // namespace dailies::golden
