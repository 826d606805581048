#include "dailies/golden/picture/contact_sheet.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>

#include "dailies/base/context.h"
#include "dailies/base/shared/files.h"
#include "dailies/base/shared/text.h"
#include "dailies/base/strings.h"
#include "dailies/formats/font/font_face.h"
#include "dailies/formats/font/system_fonts.h"

namespace dailies::golden {
namespace {

constexpr app::PixelSize kUsualCell{256, 192};
constexpr int kSmallestCellWidth = 32, kCellGap = 6, kCaptionHeight = 18;
constexpr raster::Rgba8 kPaper{32, 32, 32, 255}, kCaptionInk{224, 224, 224, 255}, kFailureInk{255, 112, 96, 255};

raster::Rgba8 mixed(raster::Rgba8 under, raster::Rgba8 over, int share) {
    const auto mix = [&](int a, int b) { return static_cast<uint8_t>((a * (255 - share) + b * share + 127) / 255); };
    return {mix(under.r, over.r), mix(under.g, over.g), mix(under.b, over.b), 255};
}

/// The mean colour of a box of pixels, as they look on the sheet.
raster::Rgba8 meanOf(const raster::Bitmap& picture, const raster::PixelRect& box, bool hasAlpha) {
    std::array<int64_t, 3> sums{};
    for (int y = box.y; y < box.y + box.height; ++y) {
        for (int x = box.x; x < box.x + box.width; ++x) {
            const raster::Rgba8 own = picture.at(x, y), seen = hasAlpha ? mixed(kPaper, own, own.a) : own;
            sums = {sums[0] + seen.r, sums[1] + seen.g, sums[2] + seen.b};
        }
    }
    const int64_t count = int64_t{box.width} * box.height;
    const auto mean = [&](int64_t sum) { return static_cast<uint8_t>((sum + count / 2) / count); };
    return {mean(sums[0]), mean(sums[1]), mean(sums[2]), 255};
}

class CaptionWriter {
public:
    CaptionWriter()
        : _file(formats::systemFontFile("Arial")), _face(std::make_shared<std::string>(readFile(_file)), _file, 12) {}

    /// Centres the text in `box`. What does not fit is cut from the start, as paths differ most at their ends.
    void write(raster::Bitmap& sheet, const raster::PixelRect& box, const std::string& text, raster::Rgba8 ink) {
        std::u32string letters;
        cocos2d::StringUtils::UTF8ToUTF32(printable(text), letters);
        while (widthOf(letters) > box.width && letters.size() > 1) letters.replace(0, 2, U"…");

        int pen = box.x + (box.width - widthOf(letters)) / 2;
        const int baseline = box.y + (box.height - _face.lineHeight()) / 2 + _face.ascender();
        for (const char32_t letter : letters) {
            const auto& [shape, advance, width, height] = glyphOf(letter);
            const auto seen = overlapOf(box, {pen + shape.left, baseline + shape.top, shape.width, shape.height});
            for (int y = seen.y; y < seen.y + seen.height; ++y)
                for (int x = seen.x; x < seen.x + seen.width; ++x)
                    sheet.at(x, y) = mixed(sheet.at(x, y), ink, shape.at(x - pen, y - baseline));
            pen += advance;
        }
    }

private:
    const formats::FontFace::Glyph& glyphOf(char32_t letter) {
        const auto [entry, isNew] = _glyphs.try_emplace(letter);
        if (isNew) entry->second = _face.render(_face.find(letter));
        return entry->second;
    }

    int widthOf(const std::u32string& letters) {
        int width = 0;
        for (const char32_t letter : letters) width += glyphOf(letter).advance;
        return width;
    }

    Context _context;
    std::string _file;
    formats::FontFace _face;
    std::map<char32_t, formats::FontFace::Glyph> _glyphs;
};

}  // namespace

ContactSheet::ContactSheet(std::vector<std::string> captions, std::optional<app::PixelSize> cell,
                           std::optional<int> columns)
    : _captions(std::move(captions)),
      _isFilled(_captions.size()),
      _cell(cell.value_or(kUsualCell)),
      _columns(columns.value_or(static_cast<int>(std::ceil(std::sqrt(_captions.size()))))) {
    const int64_t rows = (std::ssize(_captions) + _columns - 1) / _columns;
    const auto width = [&] { return int64_t{_columns} * (_cell.width + kCellGap) + kCellGap; };
    const auto height = [&] { return rows * (_cell.height + kCaptionHeight + kCellGap) + kCellGap; };
    while (std::max(width(), height()) > limits::kImageSide ||
           std::cmp_greater(width() * height(), limits::kImagePixels)) {
        if (cell || _cell.width <= kSmallestCellWidth)
            throw InputError({}, fmt::format("a contact sheet of {} would have {}x{} pixels, which is too large",
                                             counted(_captions.size(), "picture"), width(), height()));
        _cell = {_cell.width / 2, _cell.height / 2};
    }
    _sheet = raster::Bitmap(static_cast<int>(width()), static_cast<int>(height()), kPaper);
}

raster::PixelRect ContactSheet::boxOf(size_t cell) const {
    const int column = static_cast<int>(cell) % _columns, row = static_cast<int>(cell) / _columns;
    return {kCellGap + column * (_cell.width + kCellGap), kCellGap + row * (_cell.height + kCaptionHeight + kCellGap),
            _cell.width, _cell.height};
}

void ContactSheet::place(size_t cell, const raster::Bitmap& picture, bool hasAlpha) {
    const int fullWidth = picture.width(), fullHeight = picture.height();
    const int width = std::min({fullWidth, _cell.width, std::max(fullWidth * _cell.height / fullHeight, 1)});
    const int height = std::min({fullHeight, _cell.height, std::max(fullHeight * _cell.width / fullWidth, 1)});
    const raster::PixelRect box = boxOf(cell);
    for (int y = 0; y < height; ++y) {
        raster::Rgba8* row = _sheet.row(box.y + (box.height - height) / 2 + y) + box.x + (box.width - width) / 2;
        const int top = y * fullHeight / height, bottom = (y + 1) * fullHeight / height;
        for (int x = 0; x < width; ++x) {
            const int left = x * fullWidth / width, right = (x + 1) * fullWidth / width;
            row[x] = meanOf(picture, {left, top, right - left, bottom - top}, hasAlpha);
        }
    }
    _isFilled[cell] = 1;
}

raster::Bitmap ContactSheet::finish() && {
    CaptionWriter writer;
    for (size_t cell = 0; cell < _captions.size(); ++cell) {
        const raster::PixelRect box = boxOf(cell);
        writer.write(_sheet, {box.x, box.y + box.height, box.width, kCaptionHeight}, _captions[cell],
                     _isFilled[cell] != 0 ? kCaptionInk : kFailureInk);
    }
    return std::move(_sheet);
}

}  // namespace dailies::golden
