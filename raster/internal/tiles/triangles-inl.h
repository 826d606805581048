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
#include "dailies/raster/internal/tiles/blending-inl.h"
#include "dailies/raster/internal/tiles/block_shader-inl.h"
#include "dailies/raster/internal/tiles/blocks-inl.h"
#include "dailies/raster/internal/tiles/coverage-inl.h"
#include "dailies/raster/internal/tiles/tests-inl.h"
#include "dailies/raster/internal/tiles/triangle_lanes-inl.h"

DAILIES_BEGIN_LANES

class TrianglePainter {
public:
    TrianglePainter(const TileRun& part, Tile& tile)
        : _plan(*part.run->plan),
          _tile(tile),
          _tests(part, tile),
          _shader(*part.batch, *part.run, tile, _plan.discards() ? &_tests : nullptr) {}

    void draw(const PlacedTriangles& placed) {
        const TriangleLanes triangles(placed, _tile.box(), _tests.kinds().usesBuffers());
        const bool mayBeSolid =
            !_plan.shaders && _plan.material->units.empty() && !_plan.discards() && !_plan.lightsPixels();
        _colors = mayBeSolid ? _shader.solidColors(placed.places) : std::nullopt;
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
                return CoveredBlock<int32_t>{_masks[i], _blocks[i], triangles.placeOf(_blocks[i].slot())};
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
                return CoveredBlock<int32_t>{firstLanes(kLanes), blockAt(static_cast<int>(i) * kBlockWidth, y), place};
            });
        }
        return shader.flush();
    }
    TrianglePainter painter(part, tile);
    forEachVector(part, tile, [&](const PlacedTriangles& triangles) { painter.draw(triangles); });
    painter.finish();
}

DAILIES_END_LANES

#endif
