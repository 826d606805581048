#include "dailies/raster/internal/tiles/tile.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "dailies/raster/internal/fill_rule.h"
#include "dailies/raster/internal/setup/screen-inl.h"
#include "dailies/raster/internal/texture_storage.h"

namespace dailies::raster {
namespace {

bool hides(const Sprite& sprite, const DrawPlan& plan, const Box& box) {
    if (!sprite.isUpright || !sprite.bounds().contains(box)) return false;
    return plan.isOpaque() ||
           (sprite.color.a == 255 && plan.copiesOpaqueFragments() && samplesOpaqueTexels(sprite, plan, box));
}

bool hides(const Triangle& triangle, const Batch& batch, const Box& box) {
    const auto pointOf = [&](size_t i) {
        return scalar::readPosition(batch.vertices.data(), triangle.corners[i]).point;
    };
    const std::array corners{pointOf(0), pointOf(1), pointOf(2)};
    return scalar::covers(corners, box.left, box.bottom) && scalar::covers(corners, box.right - 1, box.bottom) &&
           scalar::covers(corners, box.left, box.top - 1) && scalar::covers(corners, box.right - 1, box.top - 1);
}

/// Drops the entries before the last one that hides the whole tile, and returns whether there is one.
bool startAtCover(TileRun& part, const TileTask& task) {
    const Box& box = task.box;
    if (const auto* clear = part.run->plan ? nullptr : &std::get<Clear>(task.list.steps[part.run->step]))
        return clear->color && crop(box, clear->scissor).contains(box);
    if (!part.run->mayCoverTiles || !task.list.samples.empty()) return false;
    const DrawPlan& plan = *part.run->plan;
    if (plan.tests.any() || !plan.writesAllChannels() || !plan.visible.contains(box)) return false;
    for (size_t i = part.entries.size(); i-- > 0;) {
        const size_t index = part.run->first + (part.entries[i] & kPlaceMask);
        const bool isSprite = part.run->kind == PrimitiveRun::Kind::Sprites;
        if (!(isSprite ? hides(part.batch->sprites[index], plan, box)
                       : hides(part.batch->triangles[index], *part.batch, box)))
            continue;
        part.entries = part.entries.subspan(i);
        return true;
    }
    return false;
}

// These are inlined because GCC drops a call to a function that only prefetches.

[[gnu::always_inline]] inline void prefetchRecords(const TileRun& part) {
    const uint32_t first = part.run->first;
    if (part.run->kind == PrimitiveRun::Kind::Sprites) {
        for (const BinEntry entry : part.entries) {
            const Sprite& sprite = part.batch->sprites[first + (entry & kPlaceMask)];
            __builtin_prefetch(&sprite.x);
            __builtin_prefetch(&sprite.hull);
        }
    } else if (part.run->plan) {
        for (const BinEntry entry : part.entries)
            __builtin_prefetch(&part.batch->triangles[first + (entry & kPlaceMask)]);
    }
    __builtin_prefetch(part.run->plan);
}

[[gnu::always_inline]] inline void prefetchVertices(const TileRun& part) {
    if (!part.run->plan || part.run->kind == PrimitiveRun::Kind::Sprites) return;
    const Triangle* triangles = &part.batch->triangles[part.run->first];
    const float* vertices = part.batch->vertices.data();
    for (const BinEntry entry : part.entries) {
        const std::array<int32_t, 3>& corners = triangles[entry & kPlaceMask].corners;
        __builtin_prefetch(vertices + corners[0]);
        __builtin_prefetch(vertices + corners[1]);
        __builtin_prefetch(vertices + corners[2]);
    }
}

}  // namespace

bool samplesOpaqueTexels(const Sprite& sprite, const DrawPlan& plan, const Box& box) {
    if (!plan.alphaMap) return plan.material->units.empty();

    const auto reach = [&](const TexelPlane& plane, int size, Wrap wrap) {
        if (wrap != Wrap::Clamp) return std::pair(0, size);
        const auto [low, high] = std::minmax({plane.at(box.left, box.bottom), plane.at(box.right - 1, box.bottom),
                                              plane.at(box.left, box.top - 1), plane.at(box.right - 1, box.top - 1)});
        // The next texel has no weight in a sample that is on one.
        const int last = (high >> 16) + ((high & 0xff00) != 0 || (plane.perX | plane.perY) % 65536 != 0 ? 1 : 0);
        return std::pair(std::clamp(low >> 16, 0, size - 1), std::clamp(last, 0, size - 1) + 1);
    };
    const Sampler& sampler = plan.material->units[0].sampler;
    const auto [left, right] = reach(sprite.u, plan.alphaMap->bounds().right, sampler.wrapU);
    const auto [bottom, top] = reach(sprite.v, plan.alphaMap->bounds().top, sampler.wrapV);
    return plan.alphaMap->isOpaque({left, bottom, right, top});
}

void prefetchAfter(std::span<const TileRun> runs, const TileRun& current) {
    const size_t index = &current - runs.data();
    if (index == 0 && runs.size() > 1) prefetchRecords(runs[1]);
    if (index + 2 < runs.size()) prefetchRecords(runs[index + 2]);
    if (index + 1 < runs.size()) prefetchVertices(runs[index + 1]);
}

int32_t arrangeRuns(std::vector<TileRun>& runs, const Box& tile) {
    int32_t markCount = 0;
    for (TileRun& part : runs)
        part.firstMark = std::exchange(markCount, markCount + static_cast<int32_t>(part.run->count));

    // Runs may change places if they are opaque, keep what is nearer, and agree on what becomes of an equal depth.
    const auto depthRuleOf = [&](const TileRun& part) {
        const DrawPlan* plan = part.run->plan;
        const bool isFree = plan && part.run->kind != PrimitiveRun::Kind::Sprites && plan->isOpaque() &&
                            keepsNearest(*plan, plan->tests, tile);
        return isFree ? std::optional(plan->tests.depth) : std::nullopt;
    };
    for (auto first = runs.begin(); first != runs.end();) {
        const std::optional<Compare> rule = depthRuleOf(*first);
        const auto end =
            std::find_if(first + 1, runs.end(), [&](const TileRun& part) { return depthRuleOf(part) != rule; });
        if (rule)
            std::sort(first, end,
                      [](const TileRun& a, const TileRun& b) { return a.run->roughDepth < b.run->roughDepth; });
        first = end;
    }
    return markCount;
}

void gatherRuns(const TileTask& task, std::vector<TileRun>& runs) {
    runs.clear();
    for (const BinnedBatch& binned : task.batches) {
        for (std::span<const BinEntry> rest = binned.bins.of(task.tile); !rest.empty();) {
            const BinEntry lastOfRun = rest.front() | kPlaceMask;
            const size_t count =
                rest.back() <= lastOfRun ? rest.size() : std::ranges::upper_bound(rest, lastOfRun) - rest.begin();
            runs.push_back({&binned.batch, &binned.batch.runs[lastOfRun >> kPlaceBits], rest.first(count)});
            rest = rest.subspan(count);
        }
    }
    for (auto cover = runs.end(); cover != runs.begin();) {
        if (!startAtCover(*--cover, task)) continue;
        cover->startsWithCover = true;
        const auto leavesOnlyColor = [](const TileRun& part) {
            const DrawPlan* plan = part.run->plan;
            return plan && !plan->tests.depthWrite && !plan->tests.usesStencil;
        };
        runs.erase(std::remove_if(runs.begin(), cover, leavesOnlyColor), cover);
        return;
    }
}

}  // namespace dailies::raster
