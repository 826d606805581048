// Triangles that are shaded as they come.
#if defined(DAILIES_TILES_TRIANGLES_INL_H) == defined(DAILIES_LANES_TOGGLE)
#ifdef DAILIES_TILES_TRIANGLES_INL_H
#undef DAILIES_TILES_TRIANGLES_INL_H
#else
#define DAILIES_TILES_TRIANGLES_INL_H
#endif

#include "dailies/raster/internal/lanes/vector-inl.h"

#include "dailies/raster/internal/lanes/math-inl.h"
#include "dailies/raster/internal/setup/screen-inl.h"
#include "dailies/raster/internal/shading/fragment_stage-inl.h"
#include "dailies/raster/internal/tiles/blending-inl.h"
#include "dailies/raster/internal/tiles/blocks-inl.h"
#include "dailies/raster/internal/tiles/coverage-inl.h"
#include "dailies/raster/internal/tiles/tests-inl.h"
#include "dailies/raster/internal/tiles/triangle_lanes-inl.h"

DAILIES_BEGIN_LANES

/// Pixels that all lie in one triangle.
struct CoveredBlock {
    Mask mask;
    Block block;
    int32_t place;  ///< Of the triangle, in its run.
};

struct NoDepth {
    DAILIES_INLINE Int operator()(size_t) const { return 0; }
};

/// Shades blocks of one run's triangles, several at a time, and blends them into the tile in order.
class BlockShader {
public:
    BlockShader(const Batch& batch, const PrimitiveRun& run, Tile& tile, const BlockTests* lateTests)
        : _stage(run, tile.box().left, tile.box().bottom, tile.sample()),
          _batch(batch),
          _run(run),
          _tile(tile),
          _lateTests(lateTests) {}

    /// Adds the CoveredBlocks `blockAt(0)` to `blockAt(count - 1)`. Only late tests call `depthAt(i)`.
    template <class BlockAt, class DepthAt = NoDepth>
    DAILIES_INLINE void addEach(size_t count, const BlockAt& blockAt, const DepthAt& depthAt = {}) {
        const bool testsLate = _lateTests != nullptr;
        for (size_t i = 0; i < count;) {
            const int32_t place = blockAt(i).place;
            if (place != _place) {
                finishTriangles();
                setTriangle(place);
            }
            size_t index = _count;
            for (const size_t end = std::min(count, i + kQueueLength - index); i < end; ++i, ++index) {
                const CoveredBlock covered = blockAt(i);
                if (covered.place != place) break;
                _queue[index].alive = covered.mask;
                _blocks[index] = covered.block;
                if (testsLate) _depths[index] = depthAt(i);
            }
            _count = index;
            if (index == kQueueLength) flush();
        }
    }

    /// The colour of each of the triangles, if every one of them has only one. They must be untextured.
    std::optional<PerLane<int32_t>> solidColors(const GatheredTriangles& triangles) {
        finishTriangles();
        _place = -1;
        _stage.triangles().setTriangles(triangles);
        if (!all(_stage.triangles().isConstant())) return std::nullopt;
        flush();
        _stage.interpolate({_queue.data(), 1}, 0, [](size_t) DAILIES_INLINE_LAMBDA {
            return PixelCentres{0.0f, 0.0f, firstLanes(kLanes)};
        });
        _stage.shade({_queue.data(), 1});
        return lanesOf(_queue[0].pixels);
    }

    [[gnu::noinline]] void flush() {
        finishTriangles();
        _interpolated = 0;
        const FragmentQueue queue(_queue.data(), std::exchange(_count, 0));
        if (queue.empty()) return;
        _tile.prefetchTarget(static_cast<int>(queue.size() * kLanes + kTileWidth - 1) / kTileWidth);
        _stage.shade(queue);
        for (size_t i = 0; _run.plan->computesDepth() && i < queue.size(); ++i)
            _depths[i] = asInt(_stage.computedDepth(i));
        for (size_t i = 0; _lateTests && i < queue.size(); ++i)
            queue[i].alive =
                _lateTests->stencilAndDepth(_lateTests->alpha(queue[i].alive, queue[i].pixels), _blocks[i], _depths[i]);
        Rgba8* const colors = _tile.colors();
        withBlender(*_run.plan, [&, colors, queue](const auto blender) DAILIES_INLINE_LAMBDA {
            for (size_t i = 0; i < queue.size(); ++i)
                blendBlock(colors, _blocks[i], queue[i].alive, queue[i].pixels, blender);
        });
    }

private:
    static constexpr size_t kQueueLength = kMachineVectors;

    /// All the queued blocks of a triangle are interpolated together.
    DAILIES_INLINE void finishTriangles() {
        if (_interpolated < _count) interpolate();
    }

    [[gnu::noinline]] void interpolate() {
        _stage.interpolate({_queue.data(), _count}, std::exchange(_interpolated, _count),
                           [&](size_t i) DAILIES_INLINE_LAMBDA {
                               return PixelCentres{_blocks[i].centresX(), _blocks[i].centresY(), _queue[i].alive};
                           });
    }

    [[gnu::noinline]] void setTriangle(int32_t place) {
        _place = place;
        const Triangle triangle = _batch.triangles[_run.first + place];
        const float* const vertices = _batch.vertices.data();
        _stage.triangles().setTriangles([&](int corner, int field) DAILIES_INLINE_LAMBDA {
            const float* words = vertices + triangle.corners[corner] + field;
            return std::array<Int, 4>{asInt(words[0]), asInt(words[1]), asInt(words[2]), asInt(words[3])};
        });
    }

    std::array<Fragments, kQueueLength> _queue;
    std::array<Int, kQueueLength> _depths;
    std::array<Block, kQueueLength> _blocks;
    FragmentStage _stage;
    const Batch& _batch;
    const PrimitiveRun& _run;
    Tile& _tile;
    const BlockTests* _lateTests;  ///< Null if the pixels have passed all tests.
    size_t _count = 0, _interpolated = 0;
    int32_t _place = -1;  ///< Of the triangle that the stage has in all lanes.
};

class TrianglePainter {
public:
    TrianglePainter(const TileRun& part, Tile& tile)
        : _plan(*part.run->plan),
          _tile(tile),
          _tests(part, tile),
          _shader(*part.batch, *part.run, tile, _plan.discards() ? &_tests : nullptr) {}

    void draw(const TriangleLanes& triangles) {
        const bool mayBeSolid =
            !_plan.shaders && _plan.material->units.empty() && !_plan.discards() && !_plan.lightsPixels();
        _colors = mayBeSolid ? _shader.solidColors(triangles.vertices()) : std::nullopt;
        triangles.forEach([&](std::span<const Block> blocks) { drawStretch(triangles, blocks); },
                          [&](int slot) { drawWide(triangles, slot); });
    }

    void finish() { _shader.flush(); }

private:
    /// Tests blocks, and lists those that have pixels left. It is a local, so that all of it stays in registers.
    struct Sieve {
        BlockTests tests;
        bool usesBuffers, testsLate;
        Block* blocks;
        Mask* masks;
        size_t count = 0;

        template <class Depth>
        DAILIES_INLINE void add(Block block, Mask covered, const Depth& depth) {
            Mask mask = tests.scissor(covered, block);
            if (usesBuffers)
                mask = testsLate ? tests.foresee(mask, block, depth()) : tests.stencilAndDepth(mask, block, depth());
            blocks[count] = block;
            masks[count] = mask;
            count += any(mask) ? 1 : 0;
        }

        DAILIES_INLINE void keep(Block block, Mask mask) {
            blocks[count] = block;
            masks[count++] = mask;
        }
    };

    Sieve makeSieve() {
        return {_tests, _tests.kinds().usesBuffers() && !_plan.computesDepth(), _plan.discards(), _blocks.data(),
                _masks.data()};
    }

    [[gnu::noinline]] void drawStretch(const TriangleLanes& triangles, std::span<const Block> blocks) {
        Sieve sieve = makeSieve();
        for (const Block block : blocks)
            sieve.add(block, triangles.covers(block), [&]() DAILIES_INLINE_LAMBDA { return triangles.depthOf(block); });
        paint(triangles, sieve.count);
    }

    [[gnu::noinline]] void drawWide(const TriangleLanes& triangles, int slot) {
        Sieve sieve = makeSieve();
        if (!sieve.usesBuffers && !_tests.crops()) {
            triangles.coverage().walk(
                slot, [&](Block block, Mask covered, Real, Real) DAILIES_INLINE_LAMBDA { sieve.keep(block, covered); });
            return paint(triangles, sieve.count);
        }
        const DepthPlane plane = triangles.depthPlane(slot);
        triangles.coverage().walk(slot, [&](Block block, Mask covered, Real x, Real y) DAILIES_INLINE_LAMBDA {
            sieve.add(block, covered, [&]() DAILIES_INLINE_LAMBDA { return asInt(depthAt(plane, x, y)); });
        });
        paint(triangles, sieve.count);
    }

    [[gnu::noinline]] void paint(const TriangleLanes& triangles, size_t count) {
        if (_plan.channelMask() == 0 && !_plan.discards()) return;
        _colors ? fill(*_colors, count) : shade(triangles, count);
    }

    DAILIES_INLINE void fill(const PerLane<int32_t>& colors, size_t count) {
        withBlender(_plan, [&, pixels = _tile.colors(), count](const auto blender) DAILIES_INLINE_LAMBDA {
            for (size_t i = 0; i < count; ++i)
                blendBlock(pixels, _blocks[i], _masks[i], unpack(colors[_blocks[i].slot()]), blender);
        });
    }

    DAILIES_INLINE void shade(const TriangleLanes& triangles, size_t count) {
        _shader.addEach(
            count,
            [&](size_t i) DAILIES_INLINE_LAMBDA {
                return CoveredBlock{_masks[i], _blocks[i], triangles.placeOf(_blocks[i].slot())};
            },
            [&](size_t i) DAILIES_INLINE_LAMBDA { return triangles.depthOf(_blocks[i]); });
    }

    const DrawPlan& _plan;
    Tile& _tile;
    BlockTests _tests;
    BlockShader _shader;
    std::optional<PerLane<int32_t>> _colors;  ///< Of the present triangles, if each has only one.
    std::array<Mask, kBlocksPerTile + 1> _masks;
    std::array<Block, kBlocksPerTile + 1> _blocks;
    static_assert(Coverage::kMostBlocks <= kBlocksPerTile);
};

inline void paintTriangles(const TileRun& part, Tile& tile) {
    if (part.startsWithCover && part.entries.size() == 1) {
        BlockShader shader(*part.batch, *part.run, tile, nullptr);
        const int32_t place = part.entries[0] & kPlaceMask;
        const int across = (tile.box().width() + kBlockWidth - 1) / kBlockWidth;
        for (int y = 0; y < tile.box().height(); y += kBlockHeight) {
            shader.addEach(across, [&](size_t i) DAILIES_INLINE_LAMBDA {
                return CoveredBlock{firstLanes(kLanes), blockAt(static_cast<int>(i) * kBlockWidth, y), place};
            });
        }
        return shader.flush();
    }
    TrianglePainter painter(part, tile);
    forEachVector(part, tile, part.tests.usesBuffers(),
                  [&](const TriangleLanes& triangles) { painter.draw(triangles); });
    painter.finish();
}

DAILIES_END_LANES

#endif
