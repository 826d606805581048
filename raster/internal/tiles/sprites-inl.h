// Sprites: in strips where they are plain rectangles, and otherwise in blocks.
#if defined(DAILIES_TILES_SPRITES_INL_H) == defined(DAILIES_LANES_TOGGLE)
#ifdef DAILIES_TILES_SPRITES_INL_H
#undef DAILIES_TILES_SPRITES_INL_H
#else
#define DAILIES_TILES_SPRITES_INL_H
#endif

#include "dailies/raster/internal/lanes/vector-inl.h"

#include "dailies/raster/internal/lanes/math-inl.h"
#include "dailies/raster/internal/setup/screen-inl.h"
#include "dailies/raster/internal/shading/sampling-inl.h"
#include "dailies/raster/internal/tiles/blending-inl.h"
#include "dailies/raster/internal/tiles/blocks-inl.h"
#include "dailies/raster/internal/tiles/coverage-inl.h"
#include "dailies/raster/internal/tiles/hull_rows-inl.h"
#include "dailies/raster/internal/tiles/rectangles-inl.h"
#include "dailies/raster/internal/tiles/tests-inl.h"

DAILIES_BEGIN_LANES

/// A vector of a tile's sprites, read from their records.
struct SpriteLanes {
    std::array<Int, 4> x, y, boundsAndU, uAndV, rest, hull;

    DAILIES_INLINE SpriteLanes(const Sprite* sprites, Int place) {
        const Offsets starts = place * static_cast<int32_t>(sizeof(Sprite) / sizeof(int32_t));
        const int32_t* words = sprites->x.data();
        x = gather4(words, starts);
        y = gather4(words + 4, starts);
        boundsAndU = gather4(words + 8, starts);
        uAndV = gather4(words + 12, starts);
        rest = gather4(words + 16, starts);
        hull = gather4(words + 18, starts);
    }
};

/// The places in their run of up to a vector of entries. The last is repeated to fill it.
DAILIES_INLINE Int placesOf(std::span<const BinEntry> entries) {
    return select(firstLanes(static_cast<int>(entries.size())), load(entries.data()), entries.back()) & kPlaceMask;
}

class SpriteBlockPainter {
public:
    SpriteBlockPainter(const TileRun& part, Tile& tile, const SpriteSampler* sampler)
        : _plan(*part.run->plan), _tile(tile), _tests(part, tile), _sampler(sampler), _colors(tile.colors()) {}

    /// Draws up to a vector of sprites.
    void draw(const Sprite* sprites, std::span<const BinEntry> entries) {
        const SpriteLanes lanes(sprites, placesOf(entries));
        const std::array<ScreenPoint, 4> corners{
            {{lanes.x[0], lanes.y[0]}, {lanes.x[1], lanes.y[1]}, {lanes.x[2], lanes.y[2]}, {lanes.x[3], lanes.y[3]}}};
        const Box& tile = _tile.box();
        const Boxes bounds = boundsOf(corners, intersect(_plan.visible, tile));
        const Real area = signedArea(corners[0], corners[1], corners[3]);
#pragma GCC unroll 4
        for (size_t i = 0; i < 4; ++i) {
            const EdgePlane edge = edgePlaneOf(corners[i], corners[(i + 1) % 4], area < 0.0f, tile);
            _planes[i].set(edge.atCorner, edge.perX, edge.perY);
        }
        setPlane(_planes[kU], lanes.boundsAndU[2], lanes.boundsAndU[3], lanes.uAndV[0]);
        setPlane(_planes[kV], lanes.uAndV[1], lanes.uAndV[2], lanes.uAndV[3]);
        _spriteColors = lanesOf(lanes.rest[0]);
        for (size_t i = 0; i < entries.size(); ++i)
            _tints[i] = Tint(std::bit_cast<Rgba8>(isGrey() ? -1 : _spriteColors[i]));
        store(lanes.rest[1], _depths.data());

        const HullRows rows(corners, area, {lanes.hull[2], lanes.hull[3]}, bounds, tile, _tests.kinds().usesBuffers());
        const uint32_t slots = bitsOf(firstLanes(static_cast<int>(entries.size())) && !isEmpty(bounds));
        const size_t rowCount = listRows(rows, slots);
        withConstant(_tests.kinds().any() || _tests.crops(),
                     [&](auto hasTests) DAILIES_INLINE_LAMBDA { drawRows<hasTests>(rowCount); });
    }

private:
    /// The queue is emptied once it has this many blocks, and a whole row may come with the last.
    static constexpr size_t kLongQueue = 32, kQueueLength = kLongQueue + kTileWidth / kBlockWidth;

    /// A sprite has a plane for each of its four edges, and then these.
    static constexpr size_t kU = 4, kV = 5, kPlaneCount = 6;

    /// How one plane of one sprite changes within a block, and from a block to the next in its row.
    struct Steps {
        Int withinBlock, toNextBlock;
    };

    template <class T>
    using PerRow = std::array<T, (kTileHeight / kBlockHeight + 1) * kLanes>;

    struct Sample {
        Offsets offset;
        Int u, v;
    };

    bool isGrey() const { return _plan.material->effect == Effect::Grey; }

    DAILIES_INLINE void setPlane(Planes& planes, Int atOrigin, Int perX, Int perY) const {
        planes.set(atOrigin + perX * _tile.box().left + perY * _tile.box().bottom, perX, perY);
    }

    /// Lists the rows of all the sprites before any is drawn, so that no branch has to wait for them to be worked out.
    DAILIES_INLINE size_t listRows(const HullRows& hulls, uint32_t slots) {
        size_t count = 0;
        for (; slots != 0; slots &= slots - 1) {
            const int slot = std::countr_zero(slots);
#pragma GCC unroll 6
            for (size_t i = 0; i < kPlaneCount; ++i)
                _steps[slot][i] = {_planes[i].at(slot, laneIndex() & 3, laneIndex() >> 2), Int(_planes[i].perX[slot])
                                                                                               << 2};
            hulls.forEachVector(slot, [&](const BlockRows& rows) DAILIES_INLINE_LAMBDA {
                store(compress(rows.first, rows.isTouched), &_rowFirsts[count]);
                store(compress(rows.length, rows.isTouched), &_rowLengths[count]);
                const Int first = load(&_rowFirsts[count]), x = first & 255, y = first >> 8 & 255;
#pragma GCC unroll 6
                for (size_t i = 0; i < kPlaneCount; ++i)
                    store(x * _planes[i].perX[slot] + y * _planes[i].perY[slot], &_rowStarts[i][count]);
                count += countOf(rows.isTouched);
            });
        }
        return count;
    }

    /// Finds each block's pixels and texels, and queues it.
    template <bool kHasTests>
    [[gnu::noinline]] void drawRows(size_t rowCount) {
        const SpriteSampler sampler = _sampler ? *_sampler : SpriteSampler(TextureUnit{});
        const bool testsEarly = !_plan.discards();
        for (size_t row = 0; row < rowCount;) {
            size_t count = 0;
            for (; row < rowCount && count < kLongQueue; ++row) {
                Block block{static_cast<uint32_t>(_rowFirsts[row])};
                const std::array<Steps, kPlaneCount>& steps = _steps[block.slot()];
                std::array<Int, kPlaneCount> at;
#pragma GCC unroll 6
                for (size_t i = 0; i < kPlaneCount; ++i) at[i] = steps[i].withinBlock + _rowStarts[i][row];
                int length = _rowLengths[row];
                do {
                    Mask mask = (at[0] | at[1] | at[2] | at[3]) > -1;
                    if (kHasTests) mask = _tests.scissor(mask, block);
                    if (kHasTests && testsEarly) mask = _tests.stencilAndDepth(mask, block, _depths[block.slot()]);
                    const Int u = sampler.u.positionOf(at[kU]), v = sampler.v.positionOf(at[kV]);
                    // Pixels outside the sprite would fetch texels that nothing else needs.
                    _samples[count].offset.set(select(mask, (v >> 8) * sampler.texels.pitch + (u >> 8), 0));
                    _samples[count].u = u;
                    _samples[count].v = v;
                    _masks[count] = mask;
                    _blocks[count] = block;
                    count += !kHasTests || any(mask) ? 1 : 0;
#pragma GCC unroll 6
                    for (size_t i = 0; i < kPlaneCount; ++i) at[i] = at[i] + steps[i].toNextBlock;
                    block.bits += kBlockWidth;
                } while (--length > 0);
            }
            drawQueue(count);
        }
    }

    [[gnu::noinline]] void drawQueue(size_t count) {
        sample(count);
        for (size_t i = 0; isGrey() && i < count; ++i)
            _texels[i] = unpack(greyedWords(pack(_texels[i]), _spriteColors[_blocks[i].slot()]));
        if (_plan.discards()) testLate(count);
        withBlender(_plan, [&](const auto& blender) { paint(count, blender); });
    }

    [[gnu::noinline]] void sample(size_t count) {
        if (!_sampler) {
            for (size_t i = 0; i < count; ++i) _texels[i] = unpack(-1);
            return;
        }
        const Texels texels = _sampler->texels;
        if (_sampler->filters) {
            for (size_t i = 0; i < count; ++i)
                _texels[i] = fetchBilinear(texels, _samples[i].offset, _samples[i].u, _samples[i].v);
        } else {
            for (size_t i = 0; i < count; ++i) _texels[i] = unpack(fetchNearest(texels, _samples[i].offset));
        }
    }

    DAILIES_INLINE Pixels colorAt(size_t i) const { return _tints[_blocks[i].slot()](_texels[i]); }

    void testLate(size_t count) {
        for (size_t i = 0; i < count; ++i)
            _masks[i] = _tests.stencilAndDepth(_tests.alpha(_masks[i], pack(colorAt(i))), _blocks[i],
                                               _depths[_blocks[i].slot()]);
    }

    template <class Blender>
    [[gnu::noinline]] void paint(size_t count, const Blender blender) {
        Rgba8* const colors = _colors;
        for (size_t i = 0; i < count; ++i) blendBlock(colors, _blocks[i], _masks[i], colorAt(i), blender);
    }

    std::array<Pixels, kQueueLength> _texels;
    std::array<Sample, kQueueLength> _samples;
    std::array<Mask, kQueueLength> _masks;
    std::array<Block, kQueueLength> _blocks;
    PerLane<std::array<Steps, kPlaneCount>> _steps;
    std::array<Planes, kPlaneCount> _planes;
    PerRow<int32_t> _rowFirsts, _rowLengths;
    std::array<PerRow<int32_t>, kPlaneCount> _rowStarts;  ///< What each plane has gained at a row's first block.
    PerLane<Tint> _tints;
    PerLane<int32_t> _spriteColors, _depths;
    const DrawPlan& _plan;
    Tile& _tile;
    BlockTests _tests;
    const SpriteSampler* _sampler;  ///< Null if there is no texture.
    Rgba8* _colors;
};

/// `entries` are places among `sprites`.
inline void drawSprites(const TileRun& part, const Sprite* sprites, std::span<const BinEntry> entries, Tile& tile) {
    const DrawPlan& plan = *part.run->plan;
    std::optional<SpriteSampler> texture;
    if (!plan.material->units.empty()) texture.emplace(plan.material->units[0]);
    const SpriteSampler* sampler = texture ? &*texture : nullptr;

    const bool allowsStrips = plan.allowsStrips(part.tests);
    const auto isRectangle = [&](BinEntry entry) { return allowsStrips && sprites[entry & kPlaceMask].isRectangle(); };
    for (std::span<const BinEntry> rest = entries; !rest.empty();) {
        const bool areRectangles = isRectangle(rest.front());
        const size_t most = areRectangles ? rest.size() : std::min<size_t>(rest.size(), kLanes);
        size_t count = 1;
        while (count < most && isRectangle(rest[count]) == areRectangles) ++count;
        if (areRectangles) {
            drawRectangles(sprites, rest.first(count), plan, sampler, tile);
        } else {
            SpriteBlockPainter(part, tile, sampler).draw(sprites, rest.first(count));
        }
        rest = rest.subspan(count);
    }
}

inline void drawSprites(const TileRun& part, Tile& tile) {
    const Sprite* sprites = &part.batch->sprites[part.run->first];
    if (part.run->plan->sampleReach == 0) return drawSprites(part, sprites, part.entries, tile);

    // As in a bin, a whole vector can be read at any of them.
    std::array<BinEntry, size_t{2} * kLanes> places{};
    store(laneIndex(), places.data());
    PerLane<Sprite> moved;
    for (size_t first = 0; first < part.entries.size(); first += kLanes) {
        const size_t count = std::min<size_t>(kLanes, part.entries.size() - first);
        for (size_t i = 0; i < count; ++i)
            moved[i] = spriteAt(tile.sample(), sprites[part.entries[first + i] & kPlaceMask], *part.run->plan);
        drawSprites(part, moved.data(), std::span(places).first(count), tile);
    }
}

DAILIES_END_LANES

#endif
