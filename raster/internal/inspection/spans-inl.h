// Depths and colours along one row of one primitive, for an Inspector.
#if defined(DAILIES_INSPECTION_SPANS_INL_H) == defined(DAILIES_LANES_TOGGLE)
#ifdef DAILIES_INSPECTION_SPANS_INL_H
#undef DAILIES_INSPECTION_SPANS_INL_H
#else
#define DAILIES_INSPECTION_SPANS_INL_H
#endif

#include "dailies/raster/internal/inspection/spans.h"
#include "dailies/raster/internal/lanes/any_width.h"
#include "dailies/raster/internal/lanes/math-inl.h"
#include "dailies/raster/internal/setup/screen-inl.h"
#include "dailies/raster/internal/shading/fragment_stage-inl.h"
#include "dailies/raster/internal/shading/sampling-inl.h"

DAILIES_BEGIN_LANES

/// The first pixel of the first vector that holds a covered one.
inline int firstVectorOf(const SpanTask& task) { return firstPixelOf(task.covered) & -kLanes; }

/// Four words of one corner of the task's triangle, the same in every lane.
DAILIES_INLINE std::array<Int, 4> readCorner(const SpanTask& task, int corner, int field) {
    const float* words = task.batch.vertices.data() + task.batch.triangles[task.index].corners[corner] + field;
    return {asInt(words[0]), asInt(words[1]), asInt(words[2]), asInt(words[3])};
}

DAILIES_INLINE void storeSources(Int words, Rgba8* sources) {
    const PerLane<int32_t> lanes = lanesOf(words);
    std::memcpy(static_cast<void*>(sources), lanes.data(), sizeof(lanes));
}

/// Not for a program that computes its own depth, which `shadeSpan` gives.
inline void findSpanDepths(const SpanTask& task, SpanValues& values) {
    if (task.run.kind == PrimitiveRun::Kind::Sprites)
        return values.depths.fill(static_cast<int32_t>(task.batch.sprites[task.index].depth));
    const auto cornerAt = [&](int i) DAILIES_INLINE_LAMBDA { return positionOf(readCorner(task, i, 0), task.sample); };
    const std::array corners{cornerAt(0), cornerAt(1), cornerAt(2)};
    const DepthPlane plane = depthPlaneOf(corners, signedArea(corners[0].point, corners[1].point, corners[2].point),
                                          task.run.plan->state().depth);
    const Real y = centreOf(Int(task.y));
    for (int i = firstVectorOf(task), last = lastPixelOf(task.covered); i <= last; i += kLanes)
        store(nearestInt(depthAt(plane, centreOf(laneIndex() + (task.x + i)), y)), &values.depths[i]);
}

inline void shadeSpriteSpan(const SpanTask& task, Shading& shading) {
    const Sprite sprite = spriteAt(task.sample, task.batch.sprites[task.index], *task.run.plan);
    const std::vector<TextureUnit>& units = task.run.plan->material->units;
    if (units.empty()) return shading.sources.fill(sprite.color);

    const SpriteSampler sampler(units[0]);
    // A bilinear sample's plane starts half a texel early.
    const float start = sampler.filters ? 0.5f : 0;
    const auto coordinateOf = [&](Int fixed, int size) DAILIES_INLINE_LAMBDA {
        return (toReal(fixed) * (1.0f / 65536) + start) / static_cast<float>(size);
    };
    for (int i = firstVectorOf(task), last = lastPixelOf(task.covered); i <= last; i += kLanes) {
        const Int fixedU = laneIndex() * sprite.u.perX + sprite.u.at(task.x + i, task.y),
                  fixedV = laneIndex() * sprite.v.perX + sprite.v.at(task.x + i, task.y);
        const Int u = sampler.u.positionOf(fixedU), v = sampler.v.positionOf(fixedV);
        const Offsets offsets = (v >> 8) * sampler.texels.pitch + (u >> 8);
        storeSources(spriteWords(*task.run.plan->material, fetchBilinear(sampler.texels, offsets, u, v), sprite.color),
                     &shading.sources[i]);
        store(coordinateOf(fixedU, sampler.texels.width), &shading.u[i]);
        store(coordinateOf(fixedV, sampler.texels.height), &shading.v[i]);
    }
}

inline void shadeTriangleSpan(const SpanTask& task, SpanValues& values) {
    constexpr int kMostVectors = std::min(kSegmentWidth / kLanes, 16);
    const DrawPlan& plan = *task.run.plan;
    Shading& shading = values.shading;
    FragmentStage stage(task.run, 0, 0, task.sample);
    stage.triangles().setTriangles([&](int corner, int field)
                                       DAILIES_INLINE_LAMBDA { return readCorner(task, corner, field); });

    std::array<Fragments, kMostVectors> fragments;
    const int firstCovered = firstPixelOf(task.covered), last = lastPixelOf(task.covered);
    for (int first = firstVectorOf(task); first <= last; first += kMostVectors * kLanes) {
        const FragmentQueue queue(fragments.data(), std::min((last - first) / kLanes + 1, kMostVectors));
        const auto startOf = [&](size_t vector) { return first + static_cast<int>(vector) * kLanes; };
        const auto centresOf = [&](size_t vector) DAILIES_INLINE_LAMBDA {
            const Int pixels = laneIndex() + startOf(vector);
            return PixelCentres{(pixels + task.x) * kSubsteps, task.y * kSubsteps,
                                pixels >= firstCovered && pixels <= last};
        };
        stage.interpolate(queue, 0, centresOf);
        for (size_t i = 0; i < queue.size() && !plan.shaders && !plan.material->units.empty(); ++i) {
            store(queue[i].varyings[0], &shading.u[startOf(i)]);
            store(queue[i].varyings[1], &shading.v[startOf(i)]);
        }
        stage.shade(queue);
        for (size_t i = 0; i < queue.size(); ++i) {
            shading.kept &= ~(PixelMask{bitsOf(!stage.isKept(i))} << startOf(i));
            storeSources(select(stage.isKept(i), queue[i].pixels, Int(0)), &shading.sources[startOf(i)]);
            if (plan.computesDepth()) store(nearestInt(stage.computedDepth(i)), &values.depths[startOf(i)]);
        }
    }
}

inline void shadeSpan(const SpanTask& task, SpanValues& values) {
    values.shading.kept = task.covered;
    task.run.kind == PrimitiveRun::Kind::Sprites ? shadeSpriteSpan(task, values.shading)
                                                 : shadeTriangleSpan(task, values);
}

DAILIES_END_LANES

#endif
