#include "dailies/nodes/text/internal/font.h"

#include <fmt/format.h>

#include <bit>
#include <map>
#include <span>

#include "dailies/base/context.h"
#include "dailies/base/input_error.h"
#include "dailies/base/libraries.h"
#include "dailies/base/shared/files.h"
#include "dailies/formats/engine/file_utils.h"
#include "dailies/formats/font/bitmap_font.h"
#include "dailies/nodes/support/shared/plist_fields.h"
#include "dailies/nodes/text/internal/true_type_font.h"
#include "dailies/render/recorder.h"
#include "dailies/render/texture/texture_cache.h"

namespace dailies::text {
namespace {

class PictureFont final : public Font {
public:
    PictureFont(const formats::BitmapFont& description, const std::string& file, const cocos2d::Vec2& origin)
        : Font(file) {
        _lineHeight = description.lineHeight;
        _nominalSize = description.size;
        for (const std::string& image : description.pages) {
            try {
                _pages.emplace_back(&cocos2d::TextureCache::getInstance()->load(besideAsset(file, image)));
            } catch (const MissingFile&) {
                throw InputError({file}, fmt::format("its image \"{}\" is missing", image));
            }
        }
        for (const auto& source : description.glyphs) {
            Glyph& glyph = _glyphs[source.character];
            glyph.left = source.xOffset;
            glyph.top = source.yOffset;
            glyph.width = source.width;
            glyph.height = source.height;
            glyph.advance = source.advance;
            glyph.u = origin.x + source.x;
            glyph.v = origin.y + source.y;
            glyph.page = source.page;
            glyph.id = source.character;
        }
        // The engine takes a binary file's pairs for twice their size, and so reads only half of them.
        const size_t pairs = description.kernings.size() / (description.isBinary ? 2 : 1);
        for (const auto& pair : std::span(description.kernings).first(pairs))
            _kernings[pairKey(pair.first, pair.second)] = pair.amount;
    }

    /// The engine applies each pair one letter early.
    int kerning(const Glyph* /*letter*/, const Glyph* next, const Glyph* afterNext) const override {
        if (!next || !afterNext) return 0;
        const auto found = _kernings.find(pairKey(next->id, afterNext->id));
        return found == _kernings.end() ? 0 : found->second;
    }

private:
    static uint64_t pairKey(uint32_t first, uint32_t second) { return uint64_t{first} << 32 | second; }

    std::unordered_map<uint64_t, int> _kernings;
};

class GridFont final : public Font {
public:
    GridFont(cocos2d::Texture2D& texture, int cellWidth, int cellHeight, int firstCharacter)
        : Font(texture.displayName()), _cellWidth(cellWidth), _cellHeight(cellHeight), _firstCharacter(firstCharacter) {
        checkCellSize(texture, cellWidth, cellHeight);
        _pages.emplace_back(&texture);
        _lineHeight = _nominalSize = cellHeight;
    }

private:
    void load(char32_t character) override {
        const int64_t columns = page(0).getPixelsWide() / _cellWidth, rows = page(0).getPixelsHigh() / _cellHeight;
        const int64_t cell = int64_t{character} - _firstCharacter;
        if (cell < 0 || cell >= columns * rows) return;
        const int64_t column = cell % columns, row = cell / columns;
        Glyph& glyph = _glyphs[character];
        glyph.width = glyph.advance = _cellWidth;
        glyph.height = _cellHeight;
        glyph.u = column * _cellWidth;
        glyph.v = row * _cellHeight;
    }

    int _cellWidth, _cellHeight, _firstCharacter;
};

class FontCache {
public:
    /// A full path and whatever else tells fonts apart, as bits so that NaN has its place too.
    using Key = std::pair<std::string, std::array<uint32_t, 3>>;

    static Key key(const std::string& path, float a, float b, float c) {
        return {path, std::bit_cast<std::array<uint32_t, 3>>(std::array{a, b, c})};
    }

    template <class Make>
    std::shared_ptr<Font> font(const Key& key, Make make) {
        if (const auto found = _fonts.find(key); found != _fonts.end()) return found->second;
        if (_fonts.size() >= _nextSweep || BudgetShare::total() > limits::kGeneratedBytes / 4) sweep();
        std::shared_ptr<Font> made = make();
        return _fonts[key] = std::move(made);
    }

    /// All sizes of a font share one copy of its file.
    std::shared_ptr<const std::string> bytes(const std::string& path) {
        std::shared_ptr<const std::string> shared = _files[path].lock();
        if (!shared) _files[path] = shared = std::make_shared<const std::string>(readFile(path));
        return shared;
    }

private:
    static constexpr size_t kIdleFonts = 32;

    /// Fonts outlive their labels, which games make anew in each frame, but not without bound or when room is short.
    void sweep() {
        std::erase_if(_fonts, [](const auto& entry) { return entry.second.use_count() == 1; });
        _nextSweep = 2 * _fonts.size() + kIdleFonts;
    }

    std::map<Key, std::shared_ptr<Font>> _fonts;
    std::map<std::string, std::weak_ptr<const std::string>> _files;
    size_t _nextSweep = kIdleFonts;
};

}  // namespace

const Glyph* Font::lookUp(char32_t character) {
    constexpr char32_t kNoBreakSpace = 0xA0;
    if (character == kNoBreakSpace) return find(' ');
    if (!_glyphs.contains(character)) load(character);
    const auto found = _glyphs.find(character);
    if (found == _glyphs.end()) {
        _missing.add(character);
        return nullptr;
    }
    if (character < _ascii.size()) _ascii[character] = &found->second;
    return &found->second;
}

std::shared_ptr<Font> trueTypeFont(const std::string& file, const TrueTypeStyle& style) {
    const std::string path = findAsset(file);
    FontCache& cache = service<FontCache>();
    return cache.font(FontCache::key(path, style.size, style.outline, style.distanceField), [&] {
        auto font = std::make_shared<TrueTypeFont>(cache.bytes(path), path, style);
        service<Recorder>().noteFont(path);
        noteLibrary("FreeType", formats::freeTypeVersion());
        return font;
    });
}

std::shared_ptr<Font> bitmapFont(const std::string& file, const cocos2d::Vec2& origin) {
    const std::string path = findAsset(file);
    return service<FontCache>().font(FontCache::key(path, origin.x, origin.y, -1), [&] {
        return std::make_shared<PictureFont>(formats::parseBitmapFont(readFile(path, limits::kDocumentBytes), path),
                                             file, origin);
    });
}

std::shared_ptr<Font> characterMapFont(cocos2d::Texture2D& texture, int cellWidth, int cellHeight, int firstCharacter) {
    return std::make_shared<GridFont>(texture, cellWidth, cellHeight, firstCharacter);
}

void checkCellSize(const cocos2d::Texture2D& texture, int cellWidth, int cellHeight) {
    if (cellWidth <= 0 || cellHeight <= 0)
        throw InputError({texture.displayName()},
                         fmt::format("a character map's cells cannot be {} x {}", cellWidth, cellHeight));
}

CharacterMap readCharacterMap(const std::string& plistFile) {
    const cocos2d::ValueMap root = loadPlist(plistFile);
    const PlistFields fields(root, plistFile);
    for (const char* key : {"textureFilename", "itemWidth", "itemHeight", "firstChar"}) {
        if (!fields.has(key)) throw InputError({plistFile}, fmt::format("a character map needs \"{}\"", key));
    }
    return {besideAsset(plistFile, fields.text("textureFilename")), fields.integer("itemWidth"),
            fields.integer("itemHeight"), fields.integer("firstChar")};
}

}  // namespace dailies::text
