#include "dailies/formats/font/font_face.h"

#include <fmt/format.h>
#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_DRIVER_H
#include FT_MODULE_H
#include FT_STROKER_H

#include <algorithm>
#include <new>
#include <string_view>

#include "dailies/base/context.h"
#include "dailies/base/input_error.h"
#include "dailies/formats/internal/deferred.h"

namespace dailies::formats {
namespace {

DAILIES_DEFER(Fonts, FT_Done_Face);
DAILIES_DEFER(Fonts, FT_Done_FreeType);
DAILIES_DEFER(Fonts, FT_Done_Glyph);
DAILIES_DEFER(Fonts, FT_Get_Char_Index);
DAILIES_DEFER(Fonts, FT_Get_Glyph);
DAILIES_DEFER(Fonts, FT_Get_Kerning);
DAILIES_DEFER(Fonts, FT_Glyph_StrokeBorder);
DAILIES_DEFER(Fonts, FT_Glyph_To_Bitmap);
DAILIES_DEFER(Fonts, FT_Init_FreeType);
DAILIES_DEFER(Fonts, FT_Library_Version);
DAILIES_DEFER(Fonts, FT_Load_Glyph);
DAILIES_DEFER(Fonts, FT_New_Memory_Face);
DAILIES_DEFER(Fonts, FT_Property_Set);
DAILIES_DEFER(Fonts, FT_Render_Glyph);
DAILIES_DEFER(Fonts, FT_Set_Char_Size);
DAILIES_DEFER(Fonts, FT_Set_Charmap);
DAILIES_DEFER(Fonts, FT_Stroker_Done);
DAILIES_DEFER(Fonts, FT_Stroker_New);
DAILIES_DEFER(Fonts, FT_Stroker_Set);

constexpr int kMaxGlyphSide = 4096;

template <auto& release>
struct Releasing {
    void operator()(auto* handle) const { release(handle); }
};

/// One to a context. Faces share the handle, because they may outlive it.
struct FreeTypeLibrary {
    std::shared_ptr<FT_LibraryRec_> handle;

    FreeTypeLibrary() {
        FT_Library library = nullptr;
        if (FT_Init_FreeType(&library) != 0) throw std::bad_alloc();
        handle.reset(library, Releasing<FT_Done_FreeType>());

        // FreeType's own defaults, which FREETYPE_PROPERTIES in the environment would otherwise replace.
        const FT_UInt interpreter = TT_INTERPRETER_VERSION_40, engine = FT_HINTING_ADOBE;
        const FT_Bool noDarkening = 1;
        FT_Property_Set(library, "truetype", "interpreter-version", &interpreter);
        FT_Property_Set(library, "cff", "hinting-engine", &engine);
        for (const char* module : {"cff", "autofitter"})
            FT_Property_Set(library, module, "no-stem-darkening", &noDarkening);
    }
};

int wholePixels(FT_Pos length) { return static_cast<int>(length >> 6); }

/// Fonts with embedded bitmaps give one bit a pixel; other depths (colour emoji) are left blank.
Coverage toCoverage(const FT_Bitmap& bitmap, int left, int top) {
    Coverage coverage{left, top, static_cast<int>(bitmap.width), static_cast<int>(bitmap.rows)};
    coverage.values.resize(size_t{bitmap.width} * bitmap.rows);
    for (int y = 0; y < coverage.height && coverage.width > 0; ++y) {
        const uint8_t* source = bitmap.buffer + y * bitmap.pitch;
        uint8_t* row = &coverage.values[size_t{bitmap.width} * y];
        if (bitmap.pixel_mode == FT_PIXEL_MODE_GRAY) std::copy_n(source, coverage.width, row);
        if (bitmap.pixel_mode == FT_PIXEL_MODE_MONO)
            for (int x = 0; x < coverage.width; ++x) row[x] = source[x / 8] & (0x80 >> x % 8) ? 255 : 0;
    }
    return coverage;
}

}  // namespace

struct FontFace::Handles {
    std::shared_ptr<FT_LibraryRec_> library;
    std::shared_ptr<const std::string> bytes;
    std::string file;
    std::unique_ptr<FT_FaceRec, Releasing<FT_Done_Face>> face;

    void check(FT_Error error, std::string_view failure) const {
        if (error != 0) throw InputError({file}, fmt::format("{} (FreeType error {:#04x})", failure, error));
    }

    FT_GlyphSlot load(GlyphIndex glyph, FT_Int32 flags) const {
        check(FT_Load_Glyph(face.get(), glyph, flags), fmt::format("glyph {} is damaged", glyph));
        const int side = wholePixels(std::max(face->glyph->metrics.width, face->glyph->metrics.height));
        if (side > kMaxGlyphSide)
            throw InputError({file},
                             fmt::format("glyph {} is {} pixels across; the limit is {}", glyph, side, kMaxGlyphSide));
        return face->glyph;
    }
};

FontFace::FontFace(std::shared_ptr<const std::string> bytes, const std::string& file, float size)
    : _handles(new Handles{service<FreeTypeLibrary>().handle, std::move(bytes), file}) {
    if (!(size >= 0 && size <= kMaxFontSize))
        throw InputError({file}, fmt::format("font size {} is not from 0 to {} pixels", size, kMaxFontSize));

    FT_Face face = nullptr;
    _handles->check(
        FT_New_Memory_Face(_handles->library.get(), reinterpret_cast<const FT_Byte*>(_handles->bytes->data()),
                           static_cast<FT_Long>(_handles->bytes->size()), 0, &face),
        "not a usable TrueType or OpenType font");
    _handles->face.reset(face);

    // Symbol fonts have no Unicode map, and so none is selected yet.
    for (int i = 0; !face->charmap && i < face->num_charmaps; ++i) FT_Set_Charmap(face, face->charmaps[i]);
    const auto em = static_cast<FT_F26Dot6>(64 * size);
    _handles->check(FT_Set_Char_Size(face, em, em, 72, 72), fmt::format("the font has no size {}", size));
}

FontFace::~FontFace() = default;

int FontFace::ascender() const { return wholePixels(_handles->face->size->metrics.ascender); }

int FontFace::lineHeight() const {
    const FT_Size_Metrics& metrics = _handles->face->size->metrics;
    return wholePixels(metrics.ascender - metrics.descender);
}

FontFace::GlyphIndex FontFace::find(char32_t character) const {
    return FT_Get_Char_Index(_handles->face.get(), character);
}

bool FontFace::hasKerning() const { return FT_HAS_KERNING(_handles->face); }

int FontFace::kerning(GlyphIndex first, GlyphIndex second) const {
    FT_Vector amount{};
    if (first != 0 && second != 0) FT_Get_Kerning(_handles->face.get(), first, second, FT_KERNING_DEFAULT, &amount);
    return wholePixels(amount.x);
}

FontFace::Glyph FontFace::render(GlyphIndex glyph, Hinting hinting) const {
    FT_GlyphSlot slot =
        _handles->load(glyph, FT_LOAD_NO_AUTOHINT | (hinting == Hinting::None ? FT_LOAD_NO_HINTING : 0));
    _handles->check(FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL), "a glyph cannot be drawn");
    const FT_Glyph_Metrics& metrics = slot->metrics;
    return {toCoverage(slot->bitmap, wholePixels(metrics.horiBearingX), -wholePixels(metrics.horiBearingY)),
            wholePixels(metrics.horiAdvance), wholePixels(metrics.width), wholePixels(metrics.height)};
}

Coverage FontFace::renderBorder(GlyphIndex glyph, float radius) const {
    if (!(radius >= 0 && radius <= kMaxOutlineRadius))
        throw InputError({_handles->file},
                         fmt::format("outline size {} is not from 0 to {} pixels", radius, kMaxOutlineRadius));
    constexpr std::string_view kFailure = "a glyph cannot be outlined";

    FT_Stroker stroker = nullptr;
    _handles->check(FT_Stroker_New(_handles->library.get(), &stroker), kFailure);
    const std::unique_ptr<FT_StrokerRec_, Releasing<FT_Stroker_Done>> ownedStroker(stroker);
    FT_Stroker_Set(stroker, static_cast<FT_Fixed>(radius * 64), FT_STROKER_LINECAP_ROUND, FT_STROKER_LINEJOIN_ROUND, 0);

    // Each step replaces the shape, and leaves it alone on failure.
    FT_Glyph shape = nullptr;
    _handles->check(FT_Get_Glyph(_handles->load(glyph, FT_LOAD_NO_BITMAP), &shape), kFailure);
    FT_Glyph stroked = shape;
    FT_Error error = FT_Glyph_StrokeBorder(&stroked, stroker, /*inside=*/0, /*destroy=*/1);
    if (error == 0) shape = stroked;
    if (error == 0) error = FT_Glyph_To_Bitmap(&shape, FT_RENDER_MODE_NORMAL, nullptr, /*destroy=*/1);
    const std::unique_ptr<FT_GlyphRec, Releasing<FT_Done_Glyph>> ownedShape(shape);
    _handles->check(error, kFailure);

    const auto* picture = reinterpret_cast<FT_BitmapGlyph>(shape);
    return toCoverage(picture->bitmap, picture->left, -picture->top);
}

std::string freeTypeVersion() {
    FT_Int major = 0, minor = 0, patch = 0;
    FT_Library_Version(service<FreeTypeLibrary>().handle.get(), &major, &minor, &patch);
    return fmt::format("{}.{}.{}", major, minor, patch);
}

}  // namespace dailies::formats
