// Which pixels of a tile are inside convex polygons.
//
// A vector of polygons is set up at once. Each then lists the blocks that it may touch, a small one by testing
// a vector of blocks and a large one row by row. One flat loop visits the list, so that small polygons cost
// no mispredicted branch.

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

/// Where blocks may start.
enum class Grid { Aligned, Free };

/// Of a vector of triangles, or of quads.
class Coverage {
public:
    /// `visit` is given a stretch once it has this many blocks, and a few more may come with the last.
    static constexpr size_t kLongStretch = 128, kMostBlocks = kLongStretch + kTileWidth / kBlockWidth + kLanes;

    /// `bounds` lie in `tile`.
    template <size_t kCorners>
    DAILIES_INLINE void set(const std::array<ScreenPoint, kCorners>& corners, Mask isClockwise, const Boxes& bounds,
                            const Box& tile, Grid grid) {
        _hasFourEdges = kCorners == 4;
#pragma GCC unroll 4
        for (size_t i = 0; i < kCorners; ++i) setEdge(i, corners[i], corners[(i + 1) % kCorners], isClockwise, tile);
        const bool aligned = grid == Grid::Aligned;
        store((bounds.left - tile.left) & (aligned ? -kBlockWidth : -1), _left.data());
        store((bounds.bottom - tile.bottom) & (aligned ? -kBlockHeight : -1), _bottom.data());
        store(bounds.right - tile.left, _right.data());
        store(bounds.top - tile.bottom, _top.data());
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
        for (; slots != 0; slots &= slots - 1) {
            const int slot = std::countr_zero(slots), left = _left[slot], right = _right[slot], top = _top[slot];
            if (right - left > 2 * kSquareSide || top - _bottom[slot] > 2 * kSquareSide) {
                forEachRow(slot, [&](Block first, int length)
                                     DAILIES_INLINE_LAMBDA { keep(listRow(first, length, &blocks[count])); });
                continue;
            }
            for (int x = left, y = _bottom[slot]; y < top;) {
                keep(listSquare(slot, x, y, &blocks[count]));
                const bool endsRow = x + kSquareSide >= right;
                x = endsRow ? left : x + kSquareSide;
                y += endsRow ? kSquareSide : 0;
            }
        }
        if (count > 0) visit(std::span<const Block>(blocks.data(), count));
    }

    /// Calls `visit(first, length)` for each row of blocks that a polygon may touch.
    template <class Visit>
    DAILIES_INLINE void forEachRow(int slot, const Visit& visit) const {
        for (int bottom = _bottom[slot]; bottom < _top[slot]; bottom += kLanes * kBlockHeight) {
            const Rows rows = rowsFrom(slot, bottom);
            for (uint32_t lanes = rows.touched; lanes != 0; lanes &= lanes - 1)
                visit(Block{static_cast<uint32_t>(rows.first[std::countr_zero(lanes)])},
                      rows.length[std::countr_zero(lanes)]);
        }
    }

    /// Calls `visit(block, covered, centresX, centresY)` along the rows of one triangle, stepping its edges.
    template <class Visit>
    DAILIES_INLINE void walk(int slot, const Visit& visit) const {
        const Planes &a = _edges[0], &b = _edges[1], &c = _edges[2];
        const Int stepA = a.perX[slot] * kBlockWidth, stepB = b.perX[slot] * kBlockWidth,
                  stepC = c.perX[slot] * kBlockWidth;
        forEachRow(slot, [&](Block block, int length) DAILIES_INLINE_LAMBDA {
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

    DAILIES_INLINE Mask covers(int slot, Int x, Int y) const {
        const Int signs = _edges[0].at(slot, x, y) | _edges[1].at(slot, x, y) | _edges[2].at(slot, x, y);
        return (_hasFourEdges ? signs | _edges[3].at(slot, x, y) : signs) > -1;
    }

private:
    /// A square of this many pixels a side has a block for each lane.
    static constexpr int kSquareSide = kLanes;

    struct Rows {
        PerLane<int32_t> first, length;
        uint32_t touched;
    };

    /// Where the edges cross a row of blocks for each lane.
    DAILIES_INLINE Rows rowsFrom(int slot, int bottom) const {
        constexpr float kRounding = 0.01f;
        const Int y = laneIndex() * kBlockHeight + bottom;
        const int left = _left[slot];
        Real low = 0.0f, high = static_cast<float>(_right[slot] - 1 - left);
        for (size_t i = 0; i < (_hasFourEdges ? 4 : 3); ++i) {
            const int32_t perX = _edges[i].perX[slot];
            const Int atLeft = y * _edges[i].perY[slot] + (_bestInBlock[i][slot] + perX * left);
            // A level edge counts as one that rises very slowly.
            const Real crossing = toReal(atLeft) * (perX == 0 ? -1e6f : -1.0f / static_cast<float>(perX));
            const Mask falls = Int(perX) < 0;
            low = select(falls, low, max(low, crossing));
            high = select(falls, min(high, crossing), high);
        }
        const Int first = -nearestSmallInt(floor((kRounding - min(low, Real(1000.0f))) * (1.0f / kBlockWidth)));
        const Int length =
            nearestSmallInt(floor((max(high, Real(-1000.0f)) + kRounding) * (1.0f / kBlockWidth))) + 1 - first;
        return {lanesOf(((first << 2) + left) | y << 8 | slot << 16), lanesOf(length),
                bitsOf(length > 0 && y < _top[slot])};
    }

    DAILIES_INLINE static size_t listRow(Block first, int length, Block* blocks) {
        for (int i = 0; i < length; i += kLanes)
            store((laneIndex() << 2) + static_cast<int32_t>(first.bits + i * kBlockWidth),
                  reinterpret_cast<int32_t*>(blocks + i));
        return length;
    }

    /// Writes the blocks of the square at (`x`, `y`) that may be touched, and returns their number.
    DAILIES_INLINE size_t listSquare(int slot, int x, int y, Block* blocks) const {
        constexpr unsigned kAcross = kSquareSide / kBlockWidth;
        const Int columns = ((laneIndex() & int32_t{kAcross - 1}) << 2) + x;
        const Int rows = (laneIndex() >> std::countr_zero(kAcross)) * kBlockHeight + y;
        const Mask touched = mayTouch(slot, columns, rows);
        store(compress(columns | rows << 8 | slot << 16, touched), reinterpret_cast<int32_t*>(blocks));
        return countOf(touched);
    }

    /// The edge function of the reference, without its low eight bits, which are the same at every pixel centre.
    /// It is worked out in the middle of the tile, from where it changes by less than kFarAway. So a larger
    /// value can be clamped, and the rest is exact in 32 bits though its terms overflow.
    DAILIES_INLINE void setEdge(size_t index, const ScreenPoint& from, const ScreenPoint& to, Mask reversed,
                                const Box& tile) {
        constexpr int32_t kFarAway = 1 << 30, kMiddleX = kTileWidth / 2, kMiddleY = kTileHeight / 2;
        const Int dx = select(reversed, from.x - to.x, to.x - from.x),
                  dy = select(reversed, from.y - to.y, to.y - from.y);
        // From the corner to the middle pixel's centre: whole pixels, and at most half a pixel either way.
        const Int x = (tile.left + kMiddleX + 1) * kSubsteps - from.x,
                  y = (tile.bottom + kMiddleY + 1) * kSubsteps - from.y;
        const Int wholeX = x >> 8, wholeY = y >> 8, restX = (x & 255) - 128, restY = (y & 255) - 128;
        const Mask ownsCentres = dy < 0 || (dy == 0 && dx > 0);
        const Int exact =
            dx * wholeY - dy * wholeX + ((dx * restY - dy * restX - select(ownsCentres, Int(0), Int(1))) >> 8);
        const Real estimate = toReal(dx) * toReal(wholeY) - toReal(dy) * toReal(wholeX);
        const Int middle =
            select(abs(estimate) < float{kFarAway}, exact, select(estimate < 0.0f, Int(-kFarAway), Int(kFarAway)));

        const Int atCorner = middle + dy * kMiddleX - dx * kMiddleY;
        _edges[index].set(atCorner, -dy, dx);
        store(atCorner + max(-dy, 0) * (kBlockWidth - 1) + max(dx, 0) * (kBlockHeight - 1), _bestInBlock[index].data());
    }

    /// For the blocks that start at `x` and `y`.
    DAILIES_INLINE Mask mayTouch(int slot, Int x, Int y) const {
        const auto bestOf = [&](size_t i) DAILIES_INLINE_LAMBDA {
            return x * _edges[i].perX[slot] + (y * _edges[i].perY[slot] + _bestInBlock[i][slot]);
        };
        const Int signs = bestOf(0) | bestOf(1) | bestOf(2);
        return ((_hasFourEdges ? signs | bestOf(3) : signs) | (_right[slot] - 1 - x) | (_top[slot] - 1 - y)) > -1;
    }

    std::array<Planes, 4> _edges;                  ///< Not negative inside.
    std::array<PerLane<int32_t>, 4> _bestInBlock;  ///< Each edge's highest value in the tile's first block.
    PerLane<int32_t> _left, _bottom, _right, _top;
    bool _hasFourEdges;
};
