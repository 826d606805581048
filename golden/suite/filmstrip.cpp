#include "dailies/golden/suite/internal/filmstrip.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "dailies/base/shared/text.h"
#include "dailies/formats/image/png.h"
#include "dailies/golden/explain/explain.h"
#include "dailies/golden/suite/internal/group_blame.h"
#include "dailies/golden/trace/names.h"
#include "dailies/golden/trace/shared/passes.h"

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

void outline(const raster::PixelRect& box, int factor, int margin, raster::Bitmap& cell) {
    constexpr raster::Rgba8 kMagenta{255, 0, 255, 255};
    const auto column = [&](int x) { return std::clamp(x, 0, cell.width() - 1); };
    const auto row = [&](int y) { return std::clamp(y, 0, cell.height() - 1); };
    const int left = column(box.x / factor - margin), right = column((box.x + box.width) / factor + margin);
    const int top = row(box.y / factor - margin), bottom = row((box.y + box.height) / factor + margin);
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
        if (isFirstToDiffer || culprit.content.empty()) culprit.content = contentOf(trace, node).clause();
        if (isFirstToDiffer && !culprit.isInCheckedFrame) culprit.path = trace.nodes[node].path;
    }
    for (const TracePass& pass : trace.passes)
        for (const TraceDraw& draw : pass.draws)
            if (!pass.offscreen && isCulprit[draw.node] && draw.box.width > 0)
                for (const int margin : {2, 3, 4}) outline(draw.box, factor, margin, cell);
    return cell;
}

/// Whether a finding about the checked frame already tells of this culprit, or of a node that holds it.
bool accountsFor(const Remark& finding, const Divergence::Culprit& culprit) {
    const auto isBroad = [](std::string_view kind) {
        return kind == "changed" || kind == "added" || kind == "removed";
    };
    if (finding.kind == "lifecycle" ||
        !(finding.kind == culprit.kind || isBroad(finding.kind) || isBroad(culprit.kind)))
        return false;
    return finding.node == culprit.path || std::ranges::any_of(pathsUpFrom(culprit.path), [&](std::string_view path) {
               return path == finding.node || std::ranges::count(finding.alike, path) > 0;
           });
}

}  // namespace

void saveFilmstrip(FrameSource& replay, int& lastFrame, Divergence& divergence, const ResultsFolder& folder,
                   Result& result) {
    const int first = std::max({divergence.frame - kFramesEitherSide, lastFrame, 1});
    lastFrame = std::min(divergence.frame + kFramesEitherSide, result.frame);
    raster::Bitmap strip;
    int factor = 1;
    std::vector<Snapshot> snapshots;
    for (int frame = first; frame <= lastFrame; ++frame) {
        const Snapshot& snapshot = snapshots.emplace_back(replay.snapshotAt(frame));
        if (frame == first) factor = (std::max(snapshot.trace.width, snapshot.trace.height) - 1) / kLongestCellSide + 1;
        const raster::Bitmap cell = cellOf(snapshot, frame == divergence.frame, factor, divergence.culprits);
        const int cells = lastFrame - first + 1;
        if (frame == first) strip = raster::Bitmap(cell.width() * cells, cell.height());
        const int width = strip.width() / cells;
        for (int y = 0; y < std::min(cell.height(), strip.height()); ++y)
            std::copy_n(cell.row(y), std::min(cell.width(), width), &strip.at((frame - first) * width, y));
    }
    if (const int index = divergence.frame - first; index > 0 && index < std::ssize(snapshots))
        blameGroups(snapshots[index - 1], snapshots[index], divergence.culprits);
    folder.write(result.name, ResultsFolder::File::Filmstrip, formats::encodePng(strip));
    for (int frame = first; frame <= lastFrame; ++frame) result.filmstrip.push_back(frame);
}

void addDivergence(const Divergence& divergence, Result& result) {
    result.firstDifferingFrame = divergence.frame;
    result.addToMessage(divergence.headline);
    if (!divergence.otherSteps.empty()) result.addToMessage(divergence.otherSteps);
    std::vector<std::string> later = divergence.latecomers;
    for (const Remark& known : result.findings)
        std::erase_if(later, [told = withoutOrdinals(known.node)](const std::string& path) {
            return std::ranges::count(pathsUpFrom(path), told) > 0;
        });
    if (!later.empty())
        result.addToMessage("later frames also differ in " +
                            (std::set(later.begin(), later.end()).size() == later.size()
                                 ? listOfNodes(later)
                                 : fmt::format("{}, such as {}", counted(later.size(), "other node"), later.back())));
    std::vector<Remark> findings;
    for (const std::string& sentence : divergence.retimed) findings.push_back({"retimed", "", sentence});

    std::map<std::string_view, size_t> byPhrase;
    std::vector<std::string_view> contents(findings.size());
    for (const Divergence::Culprit& culprit : divergence.culprits) {
        if (std::ranges::any_of(result.findings, [&](const Remark& known) { return accountsFor(known, culprit); }))
            continue;
        if (const auto [leader, isNew] = byPhrase.try_emplace(culprit.phrase, findings.size()); !isNew) {
            findings[leader->second].alike.push_back(culprit.path);
            continue;
        }
        const std::string subject = culprit.path == "/" ? "the background" : culprit.path;
        findings.push_back({culprit.kind, culprit.path, subject + ' ' + culprit.phrase});
        contents.emplace_back(culprit.content);
        if (culprit.id != kNoNode)
            findings.back().lead = {culprit.id, divergence.frame, propertiesBehind(culprit.kind)};
    }
    for (size_t i = 0; i < findings.size(); ++i) {
        if (!findings[i].alike.empty()) findings[i].text += "; likewise " + listOfNodes(findings[i].alike);
        findings[i].text += contents[i];
    }
    // What goes wrong first is likely to be the cause of the rest.
    result.findings.insert(result.findings.begin(), findings.begin(), findings.end());
}

}  // namespace dailies::golden
