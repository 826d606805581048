// A tile seen as blocks: four pixels across, and as many rows as fill a vector.
#if defined(DAILIES_TILES_BLOCKS_INL_H) == defined(DAILIES_LANES_TOGGLE)
#ifdef DAILIES_TILES_BLOCKS_INL_H
#undef DAILIES_TILES_BLOCKS_INL_H
#else
#define DAILIES_TILES_BLOCKS_INL_H
#endif

#include "dailies/raster/internal/lanes/vector-inl.h"

#include "dailies/raster/internal/lanes/math-inl.h"
#include "dailies/raster/internal/tiles/blending-inl.h"
#include "dailies/raster/internal/tiles/tile.h"

DAILIES_BEGIN_LANES

inline constexpr int kBlockWidth = 4, kBlockHeight = kLanes / kBlockWidth;
inline constexpr size_t kBlocksPerTile = TileMemory::kPixels / kLanes;

/// In substeps from the centre of the tile's first pixel. Each of `pixels` has the bits of a Block.
DAILIES_INLINE Int centresXOf(Int pixels) { return byteOf<0, 1>(pixels); }
DAILIES_INLINE Int centresYOf(Int pixels) { return pixels & 0xff00; }

/// The lower left pixel of a block within its tile, and which of a vector of primitives reaches it.
struct Block {
    uint32_t bits;  ///< One word, so that it is written as it is read: all at once.

    uint32_t x() const { return bits & 255; }
    uint32_t y() const { return bits >> 8 & 255; }
    int slot() const { return static_cast<int>(bits >> 16); }

    /// The bits of a Block for each of its pixels.
    DAILIES_INLINE Int pixels() const {
        return ((laneIndex() & 3) | laneIndex() >> 2 << 8) + static_cast<int32_t>(bits);
    }
    DAILIES_INLINE Int columns() const { return pixels() & 255; }
    DAILIES_INLINE Int rows() const { return byteOf<1, 0>(pixels()); }

    DAILIES_INLINE Real centresX() const { return toReal(centresXOf(pixels())); }
    DAILIES_INLINE Real centresY() const { return toReal(centresYOf(pixels())); }

    /// Where it starts in depths, stencils and marks. It must be aligned to its size.
    uint32_t index() const { return y() * kTileWidth + x() * kBlockHeight; }
    Rgba8* cornerIn(Rgba8* colors) const { return colors + y() * TileMemory::kPitch + x(); }
};

/// Where single pixels lie in depths, stencils and marks. Each has the bits of a Block.
DAILIES_INLINE Int indicesOf(Int pixels) {
    constexpr int32_t kRowInBlock = kBlockHeight - 1;
    const Int x = pixels & 255, y = byteOf<1, 0>(pixels);
    return (y & ~kRowInBlock) << kTileWidthBits | (x & -kBlockWidth) << std::countr_zero(unsigned{kBlockHeight}) |
           (y & kRowInBlock) << 2 | (x & (kBlockWidth - 1));
}

inline Block blockAt(int x, int y) { return {static_cast<uint32_t>(x | y << 8)}; }

/// Calls `visit(block)` for the aligned blocks that touch `box`.
template <class Visit>
DAILIES_INLINE void forEachBlock(const Box& box, const Visit& visit) {
    for (int y = box.bottom & -kBlockHeight; y < box.top; y += kBlockHeight)
        for (int x = box.left & -kBlockWidth; x < box.right; x += kBlockWidth) visit(blockAt(x, y));
}

DAILIES_INLINE Mask isInside(const Box& box, Int x, Int y) {
    return x > box.left - 1 && x < box.right && y > box.bottom - 1 && y < box.top;
}

/// A block of 32-bit words whose rows start `pitch` words apart.
DAILIES_INLINE Int loadRows(const void* corner, ptrdiff_t pitch) {
    struct Address {
        const int32_t* corner;
        ptrdiff_t pitch;
        DAILIES_INLINE const int32_t* operator()(int row) const { return corner + row * pitch; }
    };
    return loadGroups(Address{static_cast<const int32_t*>(corner), pitch});
}

DAILIES_INLINE Int loadBlock(const Rgba8* corner) { return loadRows(corner, TileMemory::kPitch); }

DAILIES_INLINE void storeBlock(Int words, Rgba8* corner) { storeGroups(words.raw, corner, TileMemory::kPitch); }

/// `source` is packed, or Pixels.
template <class Source, class Blender>
DAILIES_INLINE void blendBlock(Rgba8* colors, Block block, Mask mask, const Source& source, const Blender& blender) {
    Rgba8* const corner = block.cornerIn(colors);
    const Int dest = loadBlock(corner);
    storeBlock(select(mask, blender(source, dest), dest), corner);
}

/// A tile holds each depth as the bits of a float, which saves a conversion and orders them the same.
constexpr int32_t depthBits(int depth) { return std::bit_cast<int32_t>(static_cast<float>(depth)); }

/// The tile being drawn, at one sample. A buffer that is all one value is not written until something needs it.
class Tile {
public:
    Tile(const TileTask& task, TileMemory& memory, SampleOffset sample)
        : _task(task), _memory(memory), _sample(sample) {
        if (task.list.initial) {
            _color.reset();
            _initial = &task.list.initial->storage().texels();
        }
        if (const DepthStencil* stored = initialDepthStencilOf(task.list)) loadDepthStencil(stored);
    }

    /// In the target's pixels.
    const Box& box() const { return _task.box; }
    Box toLocal(const Box& box) const { return intersect(box, _task.box).moved(-_task.box.left, -_task.box.bottom); }
    Box localBox() const { return {0, 0, box().width(), box().height()}; }
    TileMemory& memory() const { return _memory; }
    SampleOffset sample() const { return _sample; }

    Rgba8* colors() {
        if (_initial) loadColors();
        if (_color) {
            for (int y = 0; y < box().height(); ++y) fill(row(y), kTileWidth, wordOf(*_color));
            _color.reset();
        }
        return _memory.colors.data();
    }
    int32_t* depths() { return realize(_depth, _memory.depths.data()); }
    int32_t* stencils() { return realize(_stencil, _memory.stencils.data()); }

    /// For when stencil values are about to change.
    void forgetStencilBits() { _stencilBits.reset(); }

    /// The stencil bits of `mask`, if they are the same at every pixel.
    std::optional<int32_t> sharedStencil(uint8_t mask) {
        if (_stencil) return *_stencil & mask;
        if (!_stencilBits) _stencilBits = surveyStencils();
        if ((_stencilBits->differing & mask) != 0) return std::nullopt;
        return _stencilBits->first & mask;
    }

    /// For when every pixel is about to be replaced.
    void forgetColors() {
        _color.reset();
        _initial = nullptr;
    }

    void clear(const Clear& clear) {
        const Box part = toLocal(crop(box(), clear.scissor));
        const bool whole = part.contains(localBox());
        if (clear.color && whole) {
            forgetColors();
            _color = clear.color;
        } else if (clear.color) {
            colors();
            for (int y = part.bottom; y < part.top; ++y) std::fill_n(row(y) + part.left, part.width(), *clear.color);
        }
        if (clear.depth && _task.list.hasDepth)
            clearBits(_depth, _memory.depths.data(), part, depthBits(quantizeDepth(*clear.depth)), -1, -1);
        if (clear.stencil && _task.list.hasStencil) {
            forgetStencilBits();
            clearBits(_stencil, _memory.stencils.data(), part, *clear.stencil, clear.stencilMask, 255);
        }
    }

    /// Starts fetching the next few rows of the target. Spread over the shading, this hides the wait of `writeOut`.
    DAILIES_INLINE void prefetchTarget(int rows) {
        constexpr int kPixelsPerLine = 16;
        const int end = std::min(_rowsPrefetched + rows, box().height());
        for (const TargetMemory* surface = &_task.surface; surface; surface = surface->copy)
            for (int y = _rowsPrefetched; y < end; ++y)
                for (int x = box().left; x < box().right; x += kPixelsPerLine)
                    __builtin_prefetch(surface->row(box().bottom + y) + x, 1, 2);
        _rowsPrefetched = end;
    }

    void writeOut() {
        const TargetMemory& surface = _task.surface;
        if (_initial) loadColors();
        if (_color) fill(row(0), kTileWidth, wordOf(*_color));
        for (const TargetMemory* out = &surface; out; out = out->copy) copyColors(*out);
        if (!surface.depthStencil) return;
        const int32_t *depth = depths(), *stencil = stencils();
        const int pitch = depthStencilPitch(_task.list.width);
        forEachBlock(localBox(), [&](Block block) DAILIES_INLINE_LAMBDA {
            const Int words = nearestInt(asReal(load(depth + block.index()))) | load(stencil + block.index()) << 24;
            storeGroups(words.raw, surface.depthStencil + offsetInTarget(block, pitch), pitch);
        });
    }

private:
    struct StencilBits {
        int32_t first;
        int32_t differing;  ///< Those in which some pixel is unlike the first.
    };

    StencilBits surveyStencils() const {
        StencilBits bits{_memory.stencils[0], 0};
        Int differing = 0;
        for (int i = 0; i < TileMemory::kPixels; i += kLanes)
            differing = differing | (load(&_memory.stencils[i]) ^ bits.first);
        for (const int32_t lane : lanesOf(differing)) bits.differing |= lane;
        return bits;
    }

    Rgba8* row(int y) const { return _memory.colors.data() + y * TileMemory::kPitch; }

    template <class Word>
    DAILIES_INLINE static void fill(Word* words, int count, int32_t value) {
#pragma GCC unroll 8
        for (int i = 0; i < count; i += kLanes) store(Int(value), words + i);
    }

    DAILIES_INLINE void copyColors(const TargetMemory out) const {
        const Int addedBits = wordOf(out.finished({}));
        const Box area = box();
        const Rgba8* from = row(0);
        for (int y = area.bottom, step = _color ? 0 : TileMemory::kPitch; y < area.top; ++y, from += step) {
            Rgba8* const to = out.row(y) + area.left;
            int x = 0;
#pragma GCC unroll 8
            for (; x + kLanes <= area.width(); x += kLanes) store(load(from + x) | addedBits, to + x);
            for (; x < area.width(); ++x) to[x] = out.finished(from[x]);
        }
    }

    static int32_t* realize(std::optional<int32_t>& uniform, int32_t* values) {
        if (uniform) fill(values, TileMemory::kPixels, *uniform);
        uniform.reset();
        return values;
    }

    void clearBits(std::optional<int32_t>& uniform, int32_t* values, const Box& part, int32_t value, int32_t mask,
                   int32_t allBits) const {
        if (part.contains(localBox()) && (uniform || mask == allBits)) {
            uniform = (uniform.value_or(0) & ~mask) | (value & mask);
            return;
        }
        realize(uniform, values);
        forEachBlock(part, [&](Block block) {
            const Int stored = load(values + block.index());
            store(select(isInside(part, block.columns(), block.rows()), replaceBits(stored, value, mask), stored),
                  values + block.index());
        });
    }

    ptrdiff_t offsetInTarget(Block block, int pitch) const {
        return static_cast<ptrdiff_t>(box().bottom + block.y()) * pitch + box().left + block.x();
    }

    void loadColors() {
        const Texels& texels = *std::exchange(_initial, nullptr);
        for (int y = 0; y < box().height(); ++y)
            std::copy_n(texels.row(box().bottom + y) + box().left, box().width(), row(y));
    }

    void loadDepthStencil(const DepthStencil* stored) {
        int32_t *depth = depths(), *stencil = stencils();
        const int pitch = depthStencilPitch(_task.list.width);
        forEachBlock(localBox(), [&](Block block) DAILIES_INLINE_LAMBDA {
            const Int words = loadRows(stored + offsetInTarget(block, pitch), pitch);
            store(asInt(toReal(words & kFarDepth)), depth + block.index());
            store(words >> 24 & 255, stencil + block.index());
        });
    }

    const TileTask& _task;
    TileMemory& _memory;
    SampleOffset _sample;
    const Texels* _initial = nullptr;  ///< The colours that the tile starts with, until they are loaded.
    std::optional<Rgba8> _color = Rgba8{};
    std::optional<int32_t> _depth = depthBits(kFarDepth), _stencil = 0;
    std::optional<StencilBits> _stencilBits;
    int _rowsPrefetched = 0;
};

DAILIES_END_LANES

#endif
