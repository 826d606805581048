// Which pixels of a tile are inside convex polygons.
//
// A vector of polygons is set up at once. Each then lists the blocks that it may touch, a vector of
// blocks at a time, and one flat loop visits the list. So small polygons cost no mispredicted branch.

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

template <size_t kCorners>
class Coverage {
public:
    /// The most blocks that `visit` is given at a time.
    static constexpr int kMostBlocks = 256;

    /// `bounds` lie in `tile`. Lanes where they are empty are left out.
    DAILIES_INLINE Coverage(const std::array<ScreenPoint, kCorners>& corners, Mask isClockwise, const Boxes& bounds,
                            const Box& tile, Grid grid) {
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
        // The lanes are the blocks of a square with kLanes pixels a side.
        const Int acrossSquare = (laneIndex() & (kLanes / 4 - 1)) << 2;
        const Int upSquare = (laneIndex() >> std::countr_zero(unsigned{kLanes / 4})) * kBlockHeight;
        std::array<Block, kMostBlocks> blocks;
        size_t count = 0;
        for (; slots != 0; slots &= slots - 1) {
            const int slot = std::countr_zero(slots);
            int x = _left[slot], y = _bottom[slot];
            do {
                const Int columns = acrossSquare + x, rows = upSquare + y;
                const Mask touched = mayTouch(slot, columns, rows) && columns < _right[slot] && rows < _top[slot];
                store(compress(columns | rows << 8 | slot << 16, touched), reinterpret_cast<int32_t*>(&blocks[count]));
                count += std::popcount(bitsOf(touched));
                if (count > kMostBlocks - kLanes) visit(std::span<const Block>(blocks.data(), std::exchange(count, 0)));
                const bool endsRow = x + kLanes >= _right[slot];
                x = endsRow ? _left[slot] : x + kLanes;
                y += endsRow ? kLanes : 0;
            } while (y < _top[slot]);
        }
        if (count > 0) visit(std::span<const Block>(blocks.data(), count));
    }

    DAILIES_INLINE Mask covers(int slot, Int x, Int y) const {
        Int signs = _edges[0].at(slot, x, y);
#pragma GCC unroll 4
        for (size_t i = 1; i < kCorners; ++i) signs = signs | _edges[i].at(slot, x, y);
        return signs > -1;
    }

private:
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

    DAILIES_INLINE Mask mayTouch(int slot, Int x, Int y) const {
        Int signs = 0;
#pragma GCC unroll 4
        for (size_t i = 0; i < kCorners; ++i)
            signs = signs | (x * _edges[i].perX[slot] + (y * _edges[i].perY[slot] + _bestInBlock[i][slot]));
        return signs > -1;
    }

    std::array<Planes, kCorners> _edges;                  ///< Not negative inside.
    std::array<PerLane<int32_t>, kCorners> _bestInBlock;  ///< An edge's highest value in the tile's first block.
    PerLane<int32_t> _left, _bottom, _right, _top;
};
