// Two cameras that share a flag and a view draw each node twice. That shows only where the node is translucent.
#include <fmt/format.h>

#include <map>
#include <tuple>

#include "dailies/golden/audit/internal/checks.h"
#include "dailies/golden/inspect/shared/tally.h"
#include "dailies/golden/trace/shared/boxes.h"

namespace dailies::golden {
namespace {

/// For each author, the one that drew the same node in the same box for an earlier camera, or null.
std::vector<const Author*> originalsOf(const std::vector<Author>& authors) {
    std::vector<const Author*> originals;
    std::map<std::tuple<NodeIndex, int, int, int, int>, const Author*> firsts;
    for (const Author& author : authors) {
        const auto& [x, y, width, height] = author.box;
        const Author* first = firsts.try_emplace({author.node, x, y, width, height}, &author).first->second;
        const bool repeats = first->camera != author.camera && first->camera != kNoIndex && author.camera != kNoIndex;
        originals.push_back(repeats ? first : nullptr);
    }
    return originals;
}

}  // namespace

void checkRepeats(Auditor& auditor) {
    Replay& replay = auditor.replay;
    const std::vector<const Author*> originals = originalsOf(replay.authors());
    raster::PixelRect region;
    for (const Author* original : originals)
        if (original != nullptr) region = hullOf(region, original->box);

    Tally<std::tuple<NodeIndex, NodeIndex, NodeIndex>> tally;
    replay.forEachSegment(region, [&](const History& history) {
        const auto seenOf = [](const Touch& touch) { return touch.paints() & touch.uncovered(); };
        for (const Touch& touch : history.touches()) {
            const Author* original = touch.author != nullptr ? originals[replay.indexOf(*touch.author)] : nullptr;
            if (original == nullptr) continue;
            for (const Touch& earlier : history.before(touch))
                if (earlier.author == original && (earlier.written() & touch.written()) != 0)
                    tally.add({original->node, original->camera, touch.author->camera}, history,
                              seenOf(earlier) & seenOf(touch));
        }
    });

    for (auto& [key, pixels] : tally.takeTotal()) {
        const auto [node, first, second] = key;
        const std::string cause = fmt::format("is drawn by two cameras, {} and {}, so it blends twice",
                                              auditor.path(first), auditor.path(second));
        auditor.report({Hazard::Kind::DrawnTwice, {node, second}, second, auditor.path(node) + ' ' + cause, cause},
                       std::move(pixels));
    }
}

}  // namespace dailies::golden
