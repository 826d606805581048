// Upright sprites that no test applies to.
//
// They are drawn in strips one vector wide. Down a strip the columns and their weights stay the same, and
// each row of texels is filtered across once however many rows of pixels it reaches.
#if defined(DAILIES_TILES_RECTANGLES_INL_H) == defined(DAILIES_LANES_TOGGLE)
#ifdef DAILIES_TILES_RECTANGLES_INL_H
#undef DAILIES_TILES_RECTANGLES_INL_H
#else
#define DAILIES_TILES_RECTANGLES_INL_H
#endif

#include "dailies/raster/internal/lanes/vector-inl.h"

#include "dailies/raster/internal/lanes/math-inl.h"
#include "dailies/raster/internal/shading/sampling-inl.h"
#include "dailies/raster/internal/tiles/blending-inl.h"
#include "dailies/raster/internal/tiles/blocks-inl.h"

DAILIES_BEGIN_LANES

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
    Tint tint;
    Mask mask;
    Blender blender;
    bool isTinted;
    Rgba8* pixels;
    int pitch, height;
    /// From the start of a row of texels to those that a later strip will read in its place.
    ptrdiff_t ahead;

    template <class ReadRow>
    DAILIES_INLINE Pixels read(const ReadRow& readRow, const Rgba8* row) const {
        __builtin_prefetch(row + ahead);
        return readRow(row);
    }

    DAILIES_INLINE void put(const Pixels& texels) {
        const Int dest = load(pixels);
        store(select(mask, blender(isTinted ? tint(texels) : texels, dest), dest), pixels);
        pixels += pitch;
    }
};

/// The texels that a stretch of pixels shows along one axis.
struct TexelSpan {
    SpriteAxis axis;
    int32_t start, perPixel;  ///< In 16.16 texels.
    int firstPosition;
    bool isConsecutive;  ///< Each pixel takes the next texel, with no clamping or wrapping among them.

    DAILIES_INLINE TexelSpan(SpriteAxis axis, int32_t start, int32_t perPixel, int count)
        : axis(axis),
          start(start),
          perPixel(perPixel),
          firstPosition(axis.positionOf(start)),
          isConsecutive(perPixel == 1 << 16 && firstPosition == (start >> 8 & axis.mask) &&
                        positionAt(count - 1) - firstPosition == (count - 1) * 256) {}

    template <class Index>
    DAILIES_INLINE Index positionAt(Index pixel) const {
        return axis.positionOf(pixel * perPixel + start);
    }
};

template <class Blender, class ReadRow>
DAILIES_INLINE void drawConsecutiveRows(Strip<Blender>& strip, const Texels& texels, int position,
                                        const ReadRow& read) {
    const int pitch = texels.pitch;
    const Rgba8 *row = texels.row(position >> 8), *const end = texels.row((position >> 8) + strip.height);
    if ((position & 255) == 0) {
        for (; row != end; row += pitch) strip.put(strip.read(read, row));
        return;
    }
    const Channels down = toFraction(position);
    for (Pixels second = strip.read(read, row); row != end; row += pitch) {
        const Pixels first = second;
        second = strip.read(read, row + pitch);
        strip.put(mix(first, second, down));
    }
}

/// `rows` must ascend.
template <class Blender, class ReadRow>
DAILIES_INLINE void drawRows(Strip<Blender> strip, const Texels texels, const TexelSpan rows, const ReadRow& read) {
    if (rows.isConsecutive) return drawConsecutiveRows(strip, texels, rows.firstPosition, read);
    int row = (rows.firstPosition >> 8) - 1;
    Pixels second = strip.read(read, texels.row(row + 1)), first = second;
    for (int i = 0; i < strip.height; ++i) {
        const int position = rows.positionAt(i);
        if (position >> 8 != row) {
            first = position >> 8 == row + 1 ? second : strip.read(read, texels.row(position >> 8));
            row = position >> 8;
            second = strip.read(read, texels.row(row + 1));
        }
        strip.put(mix(first, second, hn::Set(ShortTag(), static_cast<int16_t>((position & 255) << 7))));
    }
}

/// Draws the `width` pixels of `columns` from `first` on.
template <class Blender>
DAILIES_INLINE void drawStrip(const Strip<Blender>& strip, const Texels& texels, const TexelSpan& rows,
                              const TexelSpan& columns, int first, int width) {
    const int atFirst = columns.positionAt(first);
    if (columns.isConsecutive ||
        TexelSpan(columns.axis, columns.start + first * columns.perPixel, columns.perPixel, width).isConsecutive) {
        if ((atFirst & 255) == 0) return drawRows(strip, texels, rows, CopiedRow{atFirst >> 8});
        return drawRows(strip, texels, rows, ShiftedRow{atFirst >> 8, toFraction(atFirst)});
    }
    const Int position = columns.positionAt(min(laneIndex(), width - 1) + first);
    const int lowest = std::min(atFirst, columns.positionAt(first + width - 1)) >> 8;
    const Int from = (position >> 8) - lowest;
    if (all((from & -kLanes) == 0))
        return drawRows(strip, texels, rows, PermutedRow{lowest, from, toFraction(position)});
    drawRows(strip, texels, rows, GatheredRow{position >> 8, toFraction(position)});
}

/// The part of a sprite that is in a tile.
struct Rectangle {
    const Sprite* sprite;
    Box box;

    /// Going the way that v grows, the second row of one sample is the first of the next.
    bool goesUpwards() const { return sprite->v.perY >= 0; }
    int firstRow() const { return goesUpwards() ? box.bottom : box.top - 1; }

    DAILIES_INLINE TexelSpan columns(const SpriteSampler& sampler) const {
        return {sampler.u, sprite->u.at(box.left, 0), sprite->u.perX, box.width()};
    }
    DAILIES_INLINE TexelSpan rows(const SpriteSampler& sampler) const {
        return {sampler.v, sprite->v.at(0, firstRow()), std::abs(sprite->v.perY), box.height()};
    }
};

/// `next` will be drawn after it. Without a texture, `sampler` is null.
template <class Blender>
[[gnu::noinline]] void drawRectangle(const Rectangle& rectangle, const Rectangle& next, const SpriteSampler* sampler,
                                     const Blender& blender, Tile& tile) {
    const Box& box = rectangle.box;
    const Rgba8 color = rectangle.sprite->color;
    Strip<Blender> strip{.tint = Tint(color),
                         .blender = blender,
                         .isTinted = wordOf(color) != -1,
                         .pixels = tile.colors() + (rectangle.firstRow() - tile.box().bottom) * TileMemory::kPitch +
                                   (box.left - tile.box().left),
                         .pitch = rectangle.goesUpwards() ? TileMemory::kPitch : -TileMemory::kPitch,
                         .height = box.height()};
    const int width = box.width();
    if (!sampler) {
        for (int x = 0; x < width; x += kLanes, strip.pixels += kLanes) {
            Strip<Blender> plain = strip;
            plain.mask = firstLanes(width - x);
            plain.isTinted = false;
            for (int i = 0; i < plain.height; ++i) plain.put(unpack(wordOf(color)));
        }
        return;
    }

    // Waiting for texels would take as long as drawing them, so each strip fetches those of a later one.
    constexpr int kLead = 24, kTexelsPerLine = 16;
    const Texels texels = sampler->texels;
    const TexelSpan columns = rectangle.columns(*sampler), rows = rectangle.rows(*sampler);
    ptrdiff_t ofNext = ptrdiff_t{(next.rows(*sampler).firstPosition >> 8) - (rows.firstPosition >> 8)} * texels.pitch +
                       (next.columns(*sampler).firstPosition >> 8);
    for (int x = 0; x < width; x += kLanes, strip.pixels += kLanes) {
        strip.mask = firstLanes(width - x);
        strip.ahead = x + kLead < width - kLanes ? columns.positionAt(x + kLead + kLanes) >> 8
                                                 : std::exchange(ofNext, ofNext + kTexelsPerLine);
        drawStrip(strip, texels, rows, columns, x, std::min(width - x, kLanes));
    }
}

/// Draws the sprites of `entries`, which are all rectangles.
inline void drawRectangles(const Sprite* sprites, std::span<const BinEntry> entries, const DrawPlan& plan,
                           const SpriteSampler* sampler, Tile& tile) {
    const Box visible = intersect(plan.visible, tile.box());
    const auto rectangleAt = [&](size_t i) {
        const Sprite& sprite = sprites[entries[std::min(i, entries.size() - 1)] & kPlaceMask];
        return Rectangle{&sprite, intersect(sprite.bounds(), visible)};
    };
    withBlender(plan, [&]<BlendKind kKind>(const Blender<kKind>& blender) {
        Rectangle next = rectangleAt(0);
        for (size_t i = 0; i < entries.size(); ++i) {
            const Rectangle rectangle = std::exchange(next, rectangleAt(i + 1));
            if (rectangle.box.empty()) continue;
            tile.prefetchTarget(2);
            const auto draw = [&](const auto& how) { drawRectangle(rectangle, next, sampler, how, tile); };
            constexpr int kLeastPixelsWorthAsking = 256;
            const uint8_t alpha = rectangle.sprite->color.a;
            if (kKind != BlendKind::Over || (blender.premultiplies && alpha != 255) ||
                rectangle.box.width() * rectangle.box.height() < kLeastPixelsWorthAsking ||
                !samplesOpaqueTexels(*rectangle.sprite, plan, rectangle.box)) {
                draw(blender);
            } else if (alpha == 255) {
                draw(Blender<BlendKind::Replace>{&plan, false});
            } else {
                draw(Fader(alpha));
            }
        }
    });
}

DAILIES_END_LANES

#endif
