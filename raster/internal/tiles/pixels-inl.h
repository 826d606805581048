// Shading of single pixels, for the blocks that show several triangles or only a little of one.
#if defined(DAILIES_TILES_PIXELS_INL_H) == defined(DAILIES_LANES_TOGGLE)
#ifdef DAILIES_TILES_PIXELS_INL_H
#undef DAILIES_TILES_PIXELS_INL_H
#else
#define DAILIES_TILES_PIXELS_INL_H
#endif

#include "dailies/raster/internal/lanes/vector-inl.h"

#include "dailies/raster/internal/shading/fragment_stage-inl.h"
#include "dailies/raster/internal/tiles/blocks-inl.h"
#include "dailies/raster/internal/tiles/triangle_lanes-inl.h"

DAILIES_BEGIN_LANES

/// Packs the pixels of an opaque run into whole vectors, in which each lane has a triangle of its own.
class PixelShader {
public:
    PixelShader(const Batch& batch, const PrimitiveRun& run, Tile& tile)
        : _stage(run, tile.box().left, tile.box().bottom, tile.sample()), _batch(batch), _run(run), _tile(tile) {}

    /// `places` are those of the pixels' triangles in the run.
    DAILIES_INLINE void add(Block block, Mask mask, Int places) {
        store(compress(block.pixels() | places << kPixelBits, mask), &_entries[_count]);
        _count += countOf(mask);
        if (_count < kCapacity) return;
        shade(kMachineVectors);
        store(load(&_entries[kCapacity]), _entries.data());
        _count -= kCapacity;
    }

    void flush() {
        if (_count == 0) return;
        store(Int(_entries[_count - 1]), &_entries[_count]);
        shade((std::exchange(_count, 0) + kLanes - 1) / kLanes);
    }

private:
    /// An entry has the bits of a Block below these, and the triangle's place above them.
    static constexpr int kPixelBits = 8 + kTileHeightBits;
    static_assert(kPixelBits + kPlaceBits < 32);
    static constexpr size_t kCapacity = kMachineVectors * kLanes;

    DAILIES_INLINE Int entriesAt(size_t vector) const { return load(&_entries[vector * kLanes]); }
    DAILIES_INLINE Int pixelsAt(size_t vector) const { return entriesAt(vector) & ((1 << kPixelBits) - 1); }

    [[gnu::noinline]] void shade(size_t vectorCount) {
        const FragmentQueue queue(_queue.data(), vectorCount);
        for (size_t i = 0; i < vectorCount; ++i) {
            setTriangles(entriesAt(i) >> kPixelBits);
            _stage.interpolate(queue.first(i + 1), i, [&](size_t) DAILIES_INLINE_LAMBDA {
                return PixelCentres{centresXOf(pixelsAt(i)), centresYOf(pixelsAt(i)), firstLanes(kLanes)};
            });
        }
        _tile.prefetchTarget(static_cast<int>(vectorCount * kLanes + kTileWidth - 1) / kTileWidth);
        _stage.shade(queue);

        Rgba8* const colors = _tile.colors();
        for (size_t i = 0; i < vectorCount; ++i) {
            const Offsets offsets = (pixelsAt(i) >> 8) * TileMemory::kPitch + (pixelsAt(i) & 255);
            const auto* const shaded = reinterpret_cast<const Rgba8*>(&queue[i].pixels);
#pragma GCC unroll 16
            for (int lane = 0; lane < kLanes; ++lane)
                std::memcpy(colors + offsets.lanes[lane], shaded + lane, sizeof(Rgba8));
        }
    }

    /// All of a small run, such as a box, fits in one vector, from which lanes are quicker to pick than to gather.
    DAILIES_INLINE void setTriangles(Int places) {
        if (_run.count > kLanes) return _stage.triangles().setTriangles(GatheredTriangles(_batch, _run, places));
        if (!_wholeRun) gatherWholeRun();
        _stage.triangles().pickTriangles(*_wholeRun, places);
    }

    [[gnu::noinline]] void gatherWholeRun() {
        _wholeRun.emplace(_run, _tile.box().left, _tile.box().bottom, _tile.sample());
        _wholeRun->setTriangles(GatheredTriangles(_batch, _run, countFrom(0, _run.count)));
    }

    std::array<Fragments, kMachineVectors> _queue;
    std::array<int32_t, kCapacity + kLanes> _entries;
    FragmentStage _stage;
    std::optional<Interpolator> _wholeRun;
    const Batch& _batch;
    const PrimitiveRun& _run;
    Tile& _tile;
    size_t _count = 0;
};

DAILIES_END_LANES

#endif
