// Shades blocks of one run's triangles, many at a time, and blends them into the tile in order.
#if defined(DAILIES_TILES_BLOCK_SHADER_INL_H) == defined(DAILIES_LANES_TOGGLE)
#ifdef DAILIES_TILES_BLOCK_SHADER_INL_H
#undef DAILIES_TILES_BLOCK_SHADER_INL_H
#else
#define DAILIES_TILES_BLOCK_SHADER_INL_H
#endif

#include "dailies/raster/internal/lanes/vector-inl.h"

#include "dailies/raster/internal/shading/fragment_stage-inl.h"
#include "dailies/raster/internal/tiles/blending-inl.h"
#include "dailies/raster/internal/tiles/blocks-inl.h"
#include "dailies/raster/internal/tiles/tests-inl.h"
#include "dailies/raster/internal/tiles/triangle_lanes-inl.h"

DAILIES_BEGIN_LANES

/// Pixels of a block that are to be shaded. `Place` is that of their triangle in its run: one number if they all lie in
/// the same, and otherwise one for each lane.
template <class Place>
struct CoveredBlock {
    Mask mask;
    Block block;
    Place place;
};

struct NoDepth {
    DAILIES_INLINE Int operator()(size_t) const { return 0; }
};

/// The covered pixels of some blocks, moved together into whole vectors.
class PackedPixels {
public:
    /// `index` counts the blocks, and is less than kMachineVectors.
    DAILIES_INLINE void add(Block block, Mask covered, Int places, size_t index) {
        const Int lanes = compress(laneIndex(), covered);
        store(permute((block.pixels() & kPixelMask) | places << kPixelBits, lanes), &_entries[_count]);
        store(lanes + static_cast<int32_t>(index * kLanes), &_homes[_count]);
        _count += countOf(covered);
    }

    /// Fills the last vector with copies of the last pixel, and returns the number of vectors.
    DAILIES_INLINE size_t finish() {
        if (_count == 0) return 0;
        store(Int(_entries[_count - 1]), &_entries[_count]);
        store(Int(_homes[_count - 1]), &_homes[_count]);
        return (_count + kLanes - 1) / kLanes;
    }

    DAILIES_INLINE Int placesAt(size_t vector) const { return load(&_entries[vector * kLanes]) >> kPixelBits; }
    DAILIES_INLINE PixelCentres centresAt(size_t vector) const {
        const Int pixels = load(&_entries[vector * kLanes]) & kPixelMask;
        return {centresXOf(pixels), centresYOf(pixels), firstLanes(kLanes)};
    }

    /// Puts each lane of `wordsOf(vector)` back where its pixel was, in `blocks`, which has a vector for each block.
    template <class WordsOf>
    DAILIES_INLINE void unpack(const WordsOf& wordsOf, int32_t* blocks) const {
        for (size_t first = 0, count = _count; first < count; first += kLanes) {
            const Offsets words = wordsOf(first / kLanes);
#pragma GCC unroll 16
            for (int lane = 0; lane < kLanes; ++lane) blocks[_homes[first + lane]] = words.lanes[lane];
        }
    }

private:
    /// An entry has a pixel's position as a Block has it, and above that the place of its triangle.
    static constexpr int kPixelBits = 8 + kTileHeightBits;
    static constexpr int32_t kPixelMask = (1 << kPixelBits) - 1;
    static_assert(kPixelBits + kPlaceBits < 32);

    std::array<int32_t, (kMachineVectors + 1) * kLanes> _entries, _homes;
    size_t _count = 0;
};

/// A block that is full of one triangle is shaded as it is. The pixels of other blocks are first packed into whole
/// vectors, in which each lane has a triangle of its own.
class BlockShader {
public:
    /// `lateTests` is null if the pixels have passed all tests.
    BlockShader(const Batch& batch, const PrimitiveRun& run, Tile& tile, const BlockTests* lateTests)
        : _stage(run, tile.box().left, tile.box().bottom, tile.sample()),
          _batch(batch),
          _run(run),
          _tile(tile),
          _lateTests(lateTests) {}

    /// Adds the CoveredBlocks `blockAt(0)` to `blockAt(count - 1)`. Only late tests call `depthAt(i)`.
    template <class BlockAt, class DepthAt = NoDepth>
    DAILIES_INLINE void addEach(size_t count, const BlockAt& blockAt, const DepthAt& depthAt = {}) {
        constexpr bool kAreMixed = std::is_same_v<decltype(blockAt(0).place), Int>;
        if (kAreMixed != _isMixed) flush();
        _isMixed = kAreMixed;
        const bool testsLate = _lateTests != nullptr;
        for (size_t i = 0; i < count;) {
            size_t index = _count;
            for (const size_t end = std::min(count, i + kQueueLength - index); i < end; ++i, ++index) {
                const auto covered = blockAt(i);
                _masks[index] = covered.mask;
                _blocks[index] = covered.block;
                if constexpr (kAreMixed)
                    _mixedPlaces[index] = covered.place;
                else
                    _places[index] = covered.place;
                if (testsLate) _depths[index] = depthAt(i);
            }
            _count = index;
            if (index == kQueueLength) flush();
        }
    }

    /// The colour of each of the triangles, if every one of them has only one. They must be untextured.
    std::optional<PerLane<int32_t>> solidColors(Int places) {
        _place = kNoPlace;
        _stage.triangles().setTriangles(GatheredTriangles(_batch, _run, places));
        if (!all(_stage.triangles().isConstant())) return std::nullopt;
        _stage.interpolate({_queue.data(), 1}, 0, [](size_t) DAILIES_INLINE_LAMBDA {
            return PixelCentres{0, 0, firstLanes(kLanes)};
        });
        _stage.shade({_queue.data(), 1});
        const PerLane<int32_t> colors = lanesOf(_queue[0].pixels);
        flush();
        return colors;
    }

    [[gnu::noinline]] void flush() {
        if (_count == 0) return;
        _tile.prefetchTarget(static_cast<int>(_count * kLanes + kTileWidth - 1) / kTileWidth);
        if (_isMixed || isSparse()) {
            shadePacked();
            merge([&](size_t i) DAILIES_INLINE_LAMBDA { return load(&_unpacked[i * kLanes]); });
        } else {
            shadeInPlace();
            merge([&](size_t i) DAILIES_INLINE_LAMBDA { return _queue[i].pixels; });
        }
        _count = 0;
    }

private:
    static constexpr size_t kQueueLength = kMachineVectors;
    static constexpr int32_t kNoPlace = -1;

    bool programDiscards() const { return _run.plan->shaders && _run.plan->material->program->discards; }

    /// Whether the queued blocks are about half empty, judging by a few of them.
    DAILIES_INLINE bool isSparse() const {
        constexpr size_t kStep = 5;
        size_t lanes = 0, pixels = 0;
        for (size_t i = 0; i < _count; i += kStep, lanes += kLanes) pixels += countOf(_masks[i]);
        return 2 * pixels <= lanes && _count > 1 && !_run.plan->computesDepth();
    }

    /// Where the blocks of one triangle that start at `first` end.
    DAILIES_INLINE size_t endOfTriangle(size_t first) const {
        for (size_t next = first; next < _count; next += kLanes)
            if (const uint32_t others = bitsOf(load(&_places[next]) != _places[first]))
                return std::min(next + std::countr_zero(others), _count);
        return _count;
    }

    /// The consecutive blocks of a triangle are interpolated together.
    [[gnu::noinline]] void shadeInPlace() {
        const size_t count = _count;
        for (size_t first = 0, end = 0; first < count; first = end) {
            end = endOfTriangle(first);
            if (_places[first] != _place) setTriangle(_places[first]);
            _stage.interpolate({_queue.data(), end}, first, [&](size_t i) DAILIES_INLINE_LAMBDA {
                return PixelCentres{centresXOf(_blocks[i].pixels()), centresYOf(_blocks[i].pixels()), _masks[i]};
            });
        }
        _stage.shade({_queue.data(), count});
        for (size_t i = 0; programDiscards() && i < count; ++i) _masks[i] = _masks[i] && _stage.isKept(i);
        for (size_t i = 0; _run.plan->computesDepth() && i < count; ++i) _depths[i] = asInt(_stage.computedDepth(i));
    }

    /// Gives all lanes one triangle.
    [[gnu::noinline]] void setTriangle(int32_t place) {
        _place = place;
        const Triangle triangle = _batch.triangles[_run.first + place];
        const float* const vertices = _batch.vertices.data();
        _stage.triangles().setTriangles([&](int corner, int field) DAILIES_INLINE_LAMBDA {
            const float* words = vertices + triangle.corners[corner] + field;
            return std::array<Int, 4>{asInt(words[0]), asInt(words[1]), asInt(words[2]), asInt(words[3])};
        });
    }

    /// Leaves the colours in `_unpacked`.
    [[gnu::noinline]] void shadePacked() {
        PackedPixels packed;
        for (size_t i = 0, count = _count; i < count; ++i)
            packed.add(_blocks[i], _masks[i], _isMixed ? _mixedPlaces[i] : _places[i], i);
        const FragmentQueue queue(_queue.data(), packed.finish());
        if (queue.empty()) return;
        _place = kNoPlace;
        _run.count > kLanes ? interpolateGathered(packed, queue) : interpolatePicked(packed, queue);
        _stage.shade(queue);
        if (programDiscards()) {
            packed.unpack([&](size_t i) DAILIES_INLINE_LAMBDA { return toWords(_stage.isKept(i)); }, _unpacked.data());
            for (size_t i = 0; i < _count; ++i) _masks[i] = _masks[i] && load(&_unpacked[i * kLanes]) < 0;
        }
        packed.unpack([&](size_t i) DAILIES_INLINE_LAMBDA { return queue[i].pixels; }, _unpacked.data());
    }

    DAILIES_INLINE void interpolateGathered(const PackedPixels& packed, FragmentQueue queue) {
        // The corners have a loop of their own, or each vector would wait for one gather after the other.
        std::array<GatheredTriangles, kQueueLength> triangles;
        for (size_t i = 0; i < queue.size(); ++i) triangles[i].set(_batch, _run, packed.placesAt(i));
        for (size_t i = 0; i < queue.size(); ++i) {
            _stage.triangles().setTriangles(triangles[i]);
            _stage.interpolate(queue.first(i + 1), i,
                               [&](size_t) DAILIES_INLINE_LAMBDA { return packed.centresAt(i); });
        }
    }

    /// All of a small run, such as a box, fits in one vector, from which lanes are quicker to pick than to gather.
    [[gnu::noinline]] void interpolatePicked(const PackedPixels& packed, FragmentQueue queue) {
        Interpolator wholeRun(_run, _tile.box().left, _tile.box().bottom, _tile.sample());
        wholeRun.setTriangles(GatheredTriangles(_batch, _run, countFrom(0, _run.count)));
        for (size_t i = 0; i < queue.size(); ++i) {
            _stage.triangles().pickTriangles(wholeRun, packed.placesAt(i));
            _stage.interpolate(queue.first(i + 1), i,
                               [&](size_t) DAILIES_INLINE_LAMBDA { return packed.centresAt(i); });
        }
    }

    template <class ColorsOf>
    DAILIES_INLINE void merge(const ColorsOf& colorsOf) {
        const size_t count = _count;
        for (size_t i = 0; _lateTests && i < count; ++i)
            _masks[i] = _lateTests->stencilAndDepth(_lateTests->alpha(_masks[i], colorsOf(i)), _blocks[i], _depths[i]);
        Rgba8* const colors = _tile.colors();
        withBlender(*_run.plan, [&, colors, count](const auto blender) DAILIES_INLINE_LAMBDA {
            for (size_t i = 0; i < count; ++i) blendBlock(colors, _blocks[i], _masks[i], colorsOf(i), blender);
        });
    }

    std::array<Fragments, kQueueLength> _queue;
    std::array<Mask, kQueueLength> _masks;
    std::array<Int, kQueueLength> _mixedPlaces, _depths;
    std::array<int32_t, kQueueLength + kLanes> _places{};
    std::array<int32_t, kQueueLength * kLanes> _unpacked;
    std::array<Block, kQueueLength> _blocks;
    FragmentStage _stage;
    const Batch& _batch;
    const PrimitiveRun& _run;
    Tile& _tile;
    const BlockTests* _lateTests;
    size_t _count = 0;
    bool _isMixed = false;      ///< The queued blocks have a place for each lane.
    int32_t _place = kNoPlace;  ///< Of the triangle that the stage has in all lanes.
};

DAILIES_END_LANES

#endif
