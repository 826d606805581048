// Upright sprites that no test applies to.
//
// They are drawn in strips one vector wide. Down a strip the columns and their weights stay the same, and
// each row of texels is filtered across once however many rows of pixels it reaches.

/// The ways to read the texels of one row for the pixels of a strip.
struct CopiedRow {
    int first;

    DAILIES_INLINE Pixels operator()(const Rgba8* row) const { return unpack(load(row + first)); }
};

struct ShiftedRow {
    int first;
    Channels across;

    DAILIES_INLINE Pixels operator()(const Rgba8* row) const {
        return mix(unpack(load(row + first)), unpack(load(row + first + 1)), across);
    }
};

/// Magnified or mirrored: all the texels lie in one vector.
struct PermutedRow {
    int first;
    Int from;
    Channels across;

    DAILIES_INLINE Pixels operator()(const Rgba8* row) const {
        return mix(unpack(permute(load(row + first), from)), unpack(permute(load(row + first + 1), from)), across);
    }
};

struct GatheredRow {
    Offsets columns;
    Channels across;

    DAILIES_INLINE Pixels operator()(const Rgba8* row) const { return fetchLinear(row, columns, across); }
};

/// The pixels of a strip, which are written one row after the other.
template <class Blender>
struct Strip {
    Pixels tint;
    Mask mask;
    bool isTinted;
    Blender blender;
    Rgba8* pixels;
    int pitch, height;

    DAILIES_INLINE void put(const Pixels& color) {
        const Int dest = load(pixels);
        store(select(mask, blender(color, dest), dest), pixels);
        pixels += pitch;
    }

    DAILIES_INLINE void putTexels(const Pixels& texels) { put(isTinted ? scale(texels, tint) : texels); }
};

/// The rows of texels that a strip shows, in ascending order.
struct StripRows {
    Texels texels;
    SpriteAxis axis;
    int32_t v, perRow;  ///< In 16.16 texels.

    /// Whether `count` rows of pixels take one row of texels each, with no clamping or wrapping among them.
    bool areConsecutive(int count) const {
        const int start = axis.positionOf(v);
        return perRow == 1 << 16 && start == (v >> 8 & axis.mask) &&
               axis.positionOf(v + (count - 1) * perRow) - start == (count - 1) * 256;
    }
};

template <class Blender, class ReadRow>
DAILIES_INLINE void drawConsecutiveRows(Strip<Blender>& strip, const StripRows& rows, const ReadRow& read) {
    const int start = rows.axis.positionOf(rows.v), pitch = rows.texels.pitch;
    const Rgba8 *row = rows.texels.row(start >> 8), *const end = rows.texels.row((start >> 8) + strip.height);
    if ((start & 255) == 0) {
        for (; row != end; row += pitch) strip.putTexels(read(row));
        return;
    }
    const Channels down = toFraction(start);
    for (Pixels second = read(row); row != end; row += pitch) {
        const Pixels first = second;
        second = read(row + pitch);
        strip.putTexels(mix(first, second, down));
    }
}

template <class Blender, class ReadRow>
DAILIES_INLINE void drawRows(Strip<Blender> strip, StripRows rows, const ReadRow& read) {
    if (rows.areConsecutive(strip.height)) return drawConsecutiveRows(strip, rows, read);
    int row = (rows.axis.positionOf(rows.v) >> 8) - 1;
    Pixels second = read(rows.texels.row(row + 1)), first = second;
    for (int i = 0; i < strip.height; ++i, rows.v += rows.perRow) {
        const int position = rows.axis.positionOf(rows.v);
        if (position >> 8 != row) {
            first = position >> 8 == row + 1 ? second : read(rows.texels.row(position >> 8));
            row = position >> 8;
            second = read(rows.texels.row(row + 1));
        }
        strip.putTexels(mix(first, second, hn::Set(ShortTag(), static_cast<int16_t>((position & 255) << 7))));
    }
}

/// `u` is the coordinate of the first of `width` pixels.
template <class Blender>
DAILIES_INLINE void drawStrip(const Strip<Blender>& strip, const StripRows& rows, SpriteAxis axis, int32_t u,
                              int32_t perColumn, int width) {
    const Int position = axis.positionOf(min(laneIndex(), width - 1) * perColumn + u);
    const int first = std::min(axis.positionOf(u), axis.positionOf(u + (width - 1) * perColumn)) >> 8;
    const Int from = (position >> 8) - first;
    if (!any(strip.mask && from != laneIndex())) {
        if (all((position & 255) == 0)) return drawRows(strip, rows, CopiedRow{first});
        return drawRows(strip, rows, ShiftedRow{first, toFraction(position)});
    }
    if (all((from & -kLanes) == 0)) return drawRows(strip, rows, PermutedRow{first, from, toFraction(position)});
    drawRows(strip, rows, GatheredRow{position >> 8, toFraction(position)});
}

/// Draws the part of `sprite` that is in `visible`, which lies in the tile. Without a texture, `sampler` is null.
template <class Blender>
[[gnu::noinline]] void drawRectangle(const Sprite& sprite, const Box& visible, const SpriteSampler* sampler,
                                     Blender blender, Tile& tile) {
    const Box box = intersect(sprite.bounds(), visible);
    if (box.empty()) return;
    // Going the way that v grows, the second row of one sample is the first of the next.
    const bool upwards = sprite.v.perY >= 0;
    const int y = upwards ? box.bottom : box.top - 1, pitch = upwards ? TileMemory::kPitch : -TileMemory::kPitch;
    const int32_t color = wordOf(sprite.color);
    Rgba8* const row = tile.colors() + (y - tile.box().bottom) * TileMemory::kPitch;
    for (int x = box.left; x < box.right; x += kLanes) {
        Strip<Blender> strip{unpack(color), firstLanes(box.right - x),   color != -1,
                             blender,       row + (x - tile.box().left), pitch,
                             box.height()};
        if (sampler) {
            const StripRows rows{sampler->texels, sampler->v, sprite.v.at(0, y), std::abs(sprite.v.perY)};
            drawStrip(strip, rows, sampler->u, sprite.u.at(x, 0), sprite.u.perX, std::min(box.right - x, kLanes));
        } else {
            for (int i = 0; i < strip.height; ++i) strip.put(strip.tint);
        }
    }
}
