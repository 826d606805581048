// Follows the APNG specification (wiki.mozilla.org/APNG_Specification). A frame holds only the rows that changed.
#include <algorithm>
#include <cassert>

#include "dailies/formats/image/internal/decoders.h"
#include "dailies/formats/image/internal/png_chunks.h"
#include "dailies/formats/image/png.h"
#include "dailies/formats/internal/bytes.h"

namespace dailies::formats {
namespace {

std::string bigEndianFields(std::initializer_list<uint32_t> fields) {
    std::string bytes;
    for (const uint32_t field : fields) appendBigEndian32(bytes, field);
    return bytes;
}

/// Never empty, since a frame cannot be.
raster::PixelRect changedRows(const raster::Bitmap& before, const raster::Bitmap& after) {
    const auto isSame = [&](int y) { return std::equal(after.row(y), after.row(y + 1), before.row(y)); };
    int top = 0, bottom = after.height();
    while (top + 1 < bottom && isSame(top)) ++top;
    while (top + 1 < bottom && isSame(bottom - 1)) --bottom;
    return {0, top, after.width(), bottom - top};
}

}  // namespace

AnimatedPngWriter::AnimatedPngWriter(Sink sink, int frameCount, int delay, PngAlpha alpha)
    : _sink(std::move(sink)), _frameCount(frameCount), _delay(delay), _alpha(alpha) {}

void AnimatedPngWriter::add(const raster::Bitmap& frame) {
    const bool isFirst = _framesAdded++ == 0;
    assert(_framesAdded <= _frameCount);
    assert(isFirst || (frame.width() == _previous.width() && frame.height() == _previous.height()));
    const raster::PixelRect part =
        isFirst ? raster::PixelRect{0, 0, frame.width(), frame.height()} : changedRows(_previous, frame);
    raster::Bitmap rows(part.width, part.height);
    std::copy_n(frame.row(part.y), rows.pixelCount(), rows.data());
    const std::string still = encodePng(rows, _alpha);
    const std::vector<PngChunk> chunks = pngChunksOf(still);

    const auto field = [](int value) { return static_cast<uint32_t>(value); };
    if (isFirst) {
        _sink(kPngSignature);
        _sink(chunks.front().whole);
        _sink(makePngChunk("acTL", bigEndianFields({field(_frameCount), 0})));
    }
    const uint32_t delayFraction = field(std::clamp(_delay, 1, 0xFFFF)) << 16 | 60;
    const std::string keepAndReplace(2, '\0');
    _sink(makePngChunk(
        "fcTL", bigEndianFields({_sequence++, field(part.width), field(part.height), 0, field(part.y), delayFraction}) +
                    keepAndReplace));
    for (const PngChunk& chunk : chunks) {
        if (chunk.type != "IDAT") continue;
        if (isFirst)
            _sink(chunk.whole);
        else
            _sink(makePngChunk("fdAT", bigEndianFields({_sequence++}).append(chunk.data)));
    }
    if (_framesAdded == _frameCount) _sink(chunks.back().whole);
    _previous = frame;
}

}  // namespace dailies::formats
