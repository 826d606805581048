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

template <class Blender>
class RectanglePainter {
public:
    RectanglePainter(const DrawPlan& plan, Tile& tile, const SpriteSampler* sampler, const Blender& blender)
        : _visible(intersect(plan.visible, tile.box())),
          _tile(tile.box()),
          _colors(tile.colors()),
          _sampler(sampler),
          _blender(blender) {}

    void draw(const Sprite& sprite) const {
        const Box box = intersect(sprite.bounds(), _visible);
        if (box.empty()) return;
        for (int x = box.left; x < box.right; x += kLanes) {
            // Going the way that v grows, the second row of one sample is the first of the next.
            const bool upwards = sprite.v.perY >= 0;
            const int y = upwards ? box.bottom : box.top - 1;
            const Strip strip{unpack(wordOf(sprite.color)),
                              firstLanes(box.right - x),
                              _colors + (y - _tile.bottom) * TileMemory::kPitch + (x - _tile.left),
                              upwards ? TileMemory::kPitch : -TileMemory::kPitch,
                              box.height(),
                              sprite.v.at(0, y),
                              std::abs(sprite.v.perY),
                              wordOf(sprite.color) != -1};
            if (_sampler) {
                drawTextured(strip, sprite.u, x, std::min(box.right - x, kLanes));
            } else {
                for (int i = 0; i < strip.height; ++i) put(strip.pixels + i * strip.pitch, strip.mask, strip.tint);
            }
        }
    }

private:
    struct Strip {
        Pixels tint;
        Mask mask;
        Rgba8* pixels;
        int pitch, height;
        int32_t v, perRow;
        bool isTinted;
    };

    DAILIES_INLINE void put(Rgba8* pixels, Mask mask, const Pixels& source) const {
        const Int dest = load(pixels);
        store(select(mask, _blender(source, dest), dest), pixels);
    }

    DAILIES_INLINE void drawTextured(const Strip& strip, const TexelPlane& u, int x, int width) const {
        const SpriteAxis& axis = _sampler->u;
        const Int position = axis.positionOf(min(laneIndex(), width - 1) * u.perX + u.at(x, 0));
        const int first = std::min(axis.positionOf(u.at(x, 0)), axis.positionOf(u.at(x + width - 1, 0))) >> 8;
        const Int from = (position >> 8) - first;
        if (!any(strip.mask && from != laneIndex())) {
            if (all((position & 255) == 0)) return drawStrip(strip, CopiedRow{first});
            return drawStrip(strip, ShiftedRow{first, toFraction(position)});
        }
        if (all((from & -kLanes) == 0)) return drawStrip(strip, PermutedRow{first, from, toFraction(position)});
        drawStrip(strip, GatheredRow{position >> 8, toFraction(position)});
    }

    template <class ReadRow>
    DAILIES_INLINE void drawStrip(const Strip& strip, const ReadRow& read) const {
        const Texels texels = _sampler->texels;
        const SpriteAxis axis = _sampler->v;
        const Blender blender = _blender;
        Rgba8* pixels = strip.pixels;
        const auto write = [&](const Pixels& texel) DAILIES_INLINE_LAMBDA {
            const Int dest = load(pixels);
            store(select(strip.mask, blender(strip.isTinted ? scale(texel, strip.tint) : texel, dest), dest), pixels);
            pixels += strip.pitch;
        };
        int32_t v = strip.v;
        const int start = axis.positionOf(v);
        if (strip.perRow == 1 << 16 &&
            axis.positionOf(v + (strip.height - 1) * strip.perRow) - start == (strip.height - 1) * 256 &&
            start == (v >> 8 & axis.mask)) {
            const Rgba8 *row = texels.row(start >> 8), *const end = texels.row((start >> 8) + strip.height);
            if ((start & 255) == 0) {
                for (; row != end; row += texels.pitch) write(read(row));
                return;
            }
            const Channels down = toFraction(start);
            for (Pixels second = read(row); row != end; row += texels.pitch) {
                const Pixels first = std::exchange(second, read(row + texels.pitch));
                write(mix(first, second, down));
            }
            return;
        }
        int row = (axis.positionOf(v) >> 8) - 1;
        Pixels second = read(texels.row(row + 1)), first = second;
        for (int i = strip.height; i > 0; --i, v += strip.perRow) {
            const int position = axis.positionOf(v);
            if (position >> 8 != row) {
                first = position >> 8 == row + 1 ? second : read(texels.row(position >> 8));
                row = position >> 8;
                second = read(texels.row(row + 1));
            }
            write(mix(first, second, hn::Set(ShortTag(), static_cast<int16_t>((position & 255) << 7))));
        }
    }

    Box _visible, _tile;
    Rgba8* _colors;
    const SpriteSampler* _sampler;  ///< Null if there is no texture.
    Blender _blender;
};
