// Which pixels of a tile are inside convex polygons.
//
// A vector of polygons is set up at once. Each then lists the blocks that it may touch, a small one by testing
// a vector of blocks and a large one row by row. One flat loop visits the list, so that small polygons cost
// no mispredicted branch.
#if defined(DAILIES_TILES_COVERAGE_INL_H) == defined(DAILIES_LANES_TOGGLE)
#ifdef DAILIES_TILES_COVERAGE_INL_H
#undef DAILIES_TILES_COVERAGE_INL_H
#else
#define DAILIES_TILES_COVERAGE_INL_H
#endif

#include "dailies/raster/internal/lanes/vector-inl.h"

#include "dailies/raster/internal/lanes/math-inl.h"
#include "dailies/raster/internal/setup/screen-inl.h"
#include "dailies/raster/internal/tiles/blending-inl.h"
#include "dailies/raster/internal/tiles/blocks-inl.h"

DAILIES_BEGIN_LANES

/// `value + perX * x + perY * y` for each of a vector of primitives, with x and y counted in the tile.
struct Planes {
    PerLane<int32_t> value, perX, perY;

    DAILIES_INLINE void set(Int atCorner, Int stepX, Int stepY) {
        store(atCorner, value.data());
        store(stepX, perX.data());
        store(stepY, perY.data());
    }

    DAILIES_INLINE Int at(int slot, Int x, Int y) const { return x * perX[slot] + (y * perY[slot] + value[slot]); }
};

/// A row of blocks for each lane.
struct BlockRows {
    Int first;   ///< The bits of a Block.
    Int length;  ///< In blocks.
    Mask isTouched;

    /// Calls `visit(first, length)` for each row that is touched.
    template <class Visit>
    DAILIES_INLINE void forEach(const Visit& visit) const {
        const PerLane<int32_t> firsts = lanesOf(first), lengths = lanesOf(length);
        for (uint32_t lanes = bitsOf(isTouched); lanes != 0; lanes &= lanes - 1)
            visit(Block{static_cast<uint32_t>(firsts[std::countr_zero(lanes)])}, lengths[std::countr_zero(lanes)]);
    }
};

/// The blocks of the rows at `y` that hold the pixels from `left` to `right`. `columnMask` aligns the first of each.
DAILIES_INLINE BlockRows blockRowsOf(Real left, Real right, Int y, Mask isRow, int slot, int32_t columnMask) {
    const Int first = -nearestSmallInt(floor(-left)), last = nearestSmallInt(floor(right));
    const Int start = first & columnMask;
    return {start | y << 8 | slot << 16, ((last - start) >> 2) + 1, isRow && right >= left && last >= first};
}

/// Not negative on the inner side of an edge.
struct EdgePlane {
    Int atCorner, perX, perY;
};

/// An edge without its value at the corner. A clockwise polygon's edges are `reversed`.
DAILIES_INLINE EdgePlane slopesOf(const ScreenPoint& from, const ScreenPoint& to, Mask reversed) {
    return {0, select(reversed, to.y - from.y, from.y - to.y), select(reversed, from.x - to.x, to.x - from.x)};
}

/// The edge function of the reference at (`x`, `y`) substeps from the edge's start, without its low eight bits, which
/// are the same at every pixel centre.
DAILIES_INLINE Int valueNearStart(const EdgePlane& edge, Int x, Int y) {
    const Mask ownsCentres = edge.perX > 0 || (edge.perX == 0 && edge.perY > 0);
    return (edge.perY * y + edge.perX * x - select(ownsCentres, Int(0), Int(1))) >> 8;
}

/// The same for a whole tile, however far away the edge starts. It is worked out in the middle of the tile, from where
/// it changes by less than kFarAway. So a larger value can be clamped, and the rest is exact in 32 bits though its
/// terms overflow.
DAILIES_INLINE EdgePlane edgePlaneOf(const ScreenPoint& from, const ScreenPoint& to, Mask reversed, const Box& tile) {
    constexpr int32_t kFarAway = 1 << 30, kMiddleX = kTileWidth / 2, kMiddleY = kTileHeight / 2;
    const EdgePlane edge = slopesOf(from, to, reversed);
    // From the corner to the middle pixel's centre: whole pixels, and at most half a pixel either way.
    const Int x = (tile.left + kMiddleX + 1) * kSubsteps - from.x,
              y = (tile.bottom + kMiddleY + 1) * kSubsteps - from.y;
    const Int wholeX = x >> 8, wholeY = y >> 8;
    const Int exact = edge.perY * wholeY + edge.perX * wholeX + valueNearStart(edge, (x & 255) - 128, (y & 255) - 128);
    const Real estimate = toReal(edge.perY) * toReal(wholeY) + toReal(edge.perX) * toReal(wholeX);
    const Int middle =
        select(abs(estimate) < float{kFarAway}, exact, select(estimate < 0.0f, Int(-kFarAway), Int(kFarAway)));
    return {middle - edge.perX * kMiddleX - edge.perY * kMiddleY, edge.perX, edge.perY};
}

/// Goes through the bits of `slots` in order. It calls `visitApart(slot)` for each that is also in `apart`, and
/// `visitTogether(bits)` for those between.
template <class VisitTogether, class VisitApart>
DAILIES_INLINE void splitSlots(uint32_t slots, uint32_t apart, const VisitTogether& visitTogether,
                               const VisitApart& visitApart) {
    while (slots != 0) {
        const uint32_t rest = slots & apart, next = rest & -rest, before = slots & (next - 1);
        if (before != 0) visitTogether(before);
        if (next != 0) visitApart(std::countr_zero(next));
        slots &= ~(before | next);
    }
}

/// Of a vector of triangles, or of quads.
class Coverage {
public:
    /// `visit` is given a stretch once it has this many blocks, and a few more may come with the last.
    static constexpr size_t kLongStretch = 128, kMostBlocks = kLongStretch + kTileWidth / kBlockWidth + 4 * kLanes;

    /// `bounds` lie in `tile`.
    template <size_t kCorners>
    DAILIES_INLINE void set(const std::array<ScreenPoint, kCorners>& corners, Mask isClockwise, const Boxes& bounds,
                            const Box& tile, bool alignsBlocks) {
        _columnMask = alignsBlocks ? -kBlockWidth : -1;
        _hasFourEdges = kCorners == 4;
        Int steepest = 0;
#pragma GCC unroll 4
        for (size_t i = 0; i < kCorners; ++i) {
            const EdgePlane edge = edgePlaneOf(corners[i], corners[(i + 1) % kCorners], isClockwise, tile);
            setEdge(i, edge);
            steepest = steepest | abs(edge.perX) | abs(edge.perY);
        }
        _areShort = all(steepest <= INT16_MAX);

        const Int left = (bounds.left - tile.left) & _columnMask,
                  bottom = (bounds.bottom - tile.bottom) & (alignsBlocks ? -kBlockHeight : -1);
        const Int right = bounds.right - tile.left, top = bounds.top - tile.bottom;
        store(left | bottom << 8 | laneIndex() << 16, _firstBlocks.data());
        store((right - 1) | (top - 1) << 8 | laneIndex() << 16, _lastPixels.data());
        store(flag(right - left > kSquareSide, 1) | flag(top - bottom > kSquareSide, 2), _squareLayouts.data());
        _largeSlots = bitsOf(max(right - left, top - bottom) > 2 * kSquareSide);
    }

    /// The polygons that lie wholly beside the tile, though their bounds reach into it. It is worth finding them only
    /// if some are large.
    DAILIES_INLINE uint32_t slotsBeside() const {
        if (_largeSlots == 0) return 0;
        Int signs = 0;
        for (size_t i = 0; i < (_hasFourEdges ? 4 : 3); ++i) {
            const Planes& edge = _edges[i];
            signs = signs | (load(edge.value.data()) + max(load(edge.perX.data()), 0) * (kTileWidth - 1) +
                             max(load(edge.perY.data()), 0) * (kTileHeight - 1));
        }
        return bitsOf(signs < 0);
    }

    /// Calls `visit(blocks)` with the blocks of the polygons in `slots`, in order.
    template <class Visit>
    DAILIES_INLINE void forEachStretch(uint32_t slots, const Visit& visit) const {
        std::array<Block, kMostBlocks> blocks;
        size_t count = 0;
        const auto keep = [&](size_t added) DAILIES_INLINE_LAMBDA {
            count += added;
            if (count >= kLongStretch) visit(std::span<const Block>(blocks.data(), std::exchange(count, 0)));
        };
        splitSlots(
            slots, _largeSlots,
            [&](uint32_t small) DAILIES_INLINE_LAMBDA {
                Squares squares;
                for (const uint32_t corner : listSquares(small, squares)) keep(listSquare({corner}, &blocks[count]));
            },
            [&](int slot) DAILIES_INLINE_LAMBDA {
                forEachBand(slot, [&](const BlockRows& rows) DAILIES_INLINE_LAMBDA {
                    // The blocks of one polygon may come in any order, and a steep line has more rows than columns.
                    constexpr int kFewColumns = 4;
                    if (any(rows.isTouched && rows.length > kFewColumns)) {
                        return rows.forEach([&](Block first, int length) DAILIES_INLINE_LAMBDA {
                            keep(listRow(first, length, &blocks[count]));
                        });
                    }
                    size_t added = 0;
#pragma GCC unroll 4
                    for (int column = 0; column < kFewColumns; ++column)
                        added += list(rows.first + column * kBlockWidth, rows.isTouched && rows.length > column,
                                      &blocks[count + added]);
                    keep(added);
                });
            });
        if (count > 0) visit(std::span<const Block>(blocks.data(), count));
    }

    /// Calls `visit(first, length)` for each row of blocks that a polygon may touch.
    template <class Visit>
    DAILIES_INLINE void forEachRow(int slot, const Visit& visit) const {
        forEachBand(slot, [&](const BlockRows& rows) DAILIES_INLINE_LAMBDA { rows.forEach(visit); });
    }

    /// Calls `visit(block, covered, centresX, centresY)` along the rows of one triangle, stepping its edges. It leaves
    /// out the rows for which `skips(first, length)`.
    template <class Visit, class Skips>
    DAILIES_INLINE void walk(int slot, const Visit& visit, const Skips& skips) const {
        const Planes &a = _edges[0], &b = _edges[1], &c = _edges[2];
        const Int stepA = a.perX[slot] * kBlockWidth, stepB = b.perX[slot] * kBlockWidth,
                  stepC = c.perX[slot] * kBlockWidth;
        forEachRow(slot, [&](Block block, int length) DAILIES_INLINE_LAMBDA {
            if (skips(block, length)) return;
            const Int x = block.columns(), y = block.rows();
            Int atA = a.at(slot, x, y), atB = b.at(slot, x, y), atC = c.at(slot, x, y);
            Real centresX = block.centresX();
            const Real centresY = block.centresY();
            for (; length > 0; --length, block.bits += kBlockWidth) {
                visit(block, (atA | atB | atC) > -1, centresX, centresY);
                atA = atA + stepA;
                atB = atB + stepB;
                atC = atC + stepC;
                centresX = centresX + float{kBlockWidth * kSubsteps};
            }
        });
    }

    template <class Visit>
    DAILIES_INLINE void walk(int slot, const Visit& visit) const {
        walk(slot, visit, [](Block, int) DAILIES_INLINE_LAMBDA { return false; });
    }

    DAILIES_INLINE Mask covers(Block block) const {
        return isInside(block.slot(), block.pixels(),
                        [&](size_t i) DAILIES_INLINE_LAMBDA { return _edges[i].value[block.slot()]; });
    }

private:
    /// A square of this many pixels a side has a block for each lane.
    static constexpr int kSquareSide = kLanes;

    /// The lower left blocks of up to four squares for each polygon.
    using Squares = std::array<uint32_t, 4 * kLanes>;

    Block firstBlock(int slot) const { return {static_cast<uint32_t>(_firstBlocks[slot])}; }
    Block lastPixel(int slot) const { return {static_cast<uint32_t>(_lastPixels[slot])}; }

    /// `pixels` are the bits of Blocks, and `atCorner(i)` is the value of edge i at the tile's first pixel.
    template <class AtCorner>
    DAILIES_INLINE Mask isInside(int slot, Int pixels, const AtCorner& atCorner) const {
        const auto passesAll = [&](const auto& changeOf) DAILIES_INLINE_LAMBDA {
            const auto valueOf = [&](size_t i) DAILIES_INLINE_LAMBDA { return changeOf(i) + atCorner(i); };
            const Int signs = valueOf(0) | valueOf(1) | valueOf(2);
            return !((_hasFourEdges ? signs | valueOf(3) : signs) < 0);
        };
        if (_areShort) [[likely]] {
            const Channels xAndY = spreadByte<0, 1>(pixels);
            return passesAll([&](size_t i) DAILIES_INLINE_LAMBDA { return dotHalves(xAndY, _shortSteps[i][slot]); });
        }
        const Int x = pixels & 255, y = byteOf<1, 0>(pixels);
        return passesAll([&](size_t i)
                             DAILIES_INLINE_LAMBDA { return x * _edges[i].perX[slot] + y * _edges[i].perY[slot]; });
    }

    template <class Visit>
    DAILIES_INLINE void forEachBand(int slot, const Visit& visit) const {
        for (int bottom = firstBlock(slot).y(), last = lastPixel(slot).y(); bottom <= last;
             bottom += kLanes * kBlockHeight)
            visit(rowsFrom(slot, bottom));
    }

    /// Where the edges cross a row of blocks for each lane.
    DAILIES_INLINE BlockRows rowsFrom(int slot, int bottom) const {
        constexpr float kRounding = 0.01f;
        const Int y = laneIndex() * kBlockHeight + bottom;
        const int left = static_cast<int>(firstBlock(slot).x());
        Real low = 0.0f, high = static_cast<float>(lastPixel(slot).x() - left);
        for (size_t i = 0; i < (_hasFourEdges ? 4 : 3); ++i) {
            const int32_t perX = _edges[i].perX[slot], perY = _edges[i].perY[slot];
            const Int atLeft =
                y * perY + (_edges[i].value[slot] + std::max(perY, 0) * (kBlockHeight - 1) + perX * left);
            // A level edge counts as one that rises very slowly.
            const Real crossing = toReal(atLeft) * (perX == 0 ? -1e6f : -1.0f / static_cast<float>(perX));
            const Mask falls = Int(perX) < 0;
            low = select(falls, low, max(low, crossing));
            high = select(falls, min(high, crossing), high);
        }
        const Real offset = static_cast<float>(left);
        return blockRowsOf(low + offset - kRounding, high + offset + kRounding, y,
                           y <= static_cast<int32_t>(lastPixel(slot).y()), slot, _columnMask);
    }

    DAILIES_INLINE static size_t list(Int candidates, Mask isChosen, Block* blocks) {
        store(compress(candidates, isChosen), reinterpret_cast<int32_t*>(blocks));
        return countOf(isChosen);
    }

    DAILIES_INLINE static size_t listRow(Block first, int length, Block* blocks) {
        for (int i = 0; i < length; i += kLanes)
            store((laneIndex() << 2) + static_cast<int32_t>(first.bits + i * kBlockWidth),
                  reinterpret_cast<int32_t*>(blocks + i));
        return length;
    }

    /// Covers the bounds of each polygon of `slots` with one, two or four squares, by a table and not by branches.
    DAILIES_INLINE std::span<const uint32_t> listSquares(uint32_t slots, Squares& squares) const {
        constexpr uint32_t kRight = kSquareSide, kUp = kSquareSide << 8;
        static constexpr uint32_t kOffsets[4][4] = {{0}, {0, kRight}, {0, kUp}, {0, kRight, kUp, kRight + kUp}};
        static constexpr size_t kCounts[4] = {1, 2, 2, 4};
        size_t count = 0;
        for (; slots != 0; slots &= slots - 1) {
            const int slot = std::countr_zero(slots), layout = _squareLayouts[slot];
            const uint32_t first = firstBlock(slot).bits;
            for (size_t i = 0; i < 4; ++i) squares[count + i] = first + kOffsets[layout][i];
            count += kCounts[layout];
        }
        return {squares.data(), count};
    }

    /// Writes the blocks of the square at `corner` that may be touched, and returns their number.
    DAILIES_INLINE size_t listSquare(Block corner, Block* blocks) const {
        constexpr unsigned kAcross = kSquareSide / kBlockWidth;
        const int slot = corner.slot();
        const Int all = ((laneIndex() & int32_t{kAcross - 1}) << 2 |
                         (laneIndex() >> std::countr_zero(kAcross)) * (kBlockHeight << 8)) +
                        static_cast<int32_t>(corner.bits);
        const Mask touched = subtractBytes(all, _lastPixels[slot]) == 0 &&
                             isInside(slot, all, [&](size_t i) DAILIES_INLINE_LAMBDA { return _bestInBlock[i][slot]; });
        return list(all, touched, blocks);
    }

    DAILIES_INLINE void setEdge(size_t index, const EdgePlane& edge) {
        _edges[index].set(edge.atCorner, edge.perX, edge.perY);
        store(edge.atCorner + max(edge.perX, 0) * (kBlockWidth - 1) + max(edge.perY, 0) * (kBlockHeight - 1),
              _bestInBlock[index].data());
        store((edge.perX & 0xffff) | edge.perY << 16, _shortSteps[index].data());
    }

    std::array<Planes, 4> _edges;                  ///< Not negative inside.
    std::array<PerLane<int32_t>, 4> _bestInBlock;  ///< Each edge's highest value in the tile's first block.
    std::array<PerLane<int32_t>, 4> _shortSteps;   ///< Each edge's two slopes in one word, if `_areShort`.
    PerLane<int32_t> _firstBlocks, _lastPixels;    ///< The corners of the bounds, as the bits of Blocks.
    PerLane<int32_t> _squareLayouts;               ///< Bit 0: wider than a square. Bit 1: higher.
    uint32_t _largeSlots;                          ///< Those that need more than four squares.
    int32_t _columnMask;
    bool _hasFourEdges, _areShort;
};

DAILIES_END_LANES

#endif
