// Follows the APNG specification (wiki.mozilla.org/APNG_Specification).
#include "dailies/formats/image/animated_png.h"

#include <algorithm>
#include <cassert>
#include <memory>
#include <utility>
#include <vector>

#include "dailies/formats/image/internal/decoders.h"
#include "dailies/formats/image/internal/png_chunks.h"
#include "dailies/formats/image/internal/png_rows.h"
#include "dailies/formats/image/row_difference.h"
#include "dailies/formats/internal/bytes.h"
#include "dailies/formats/internal/deflate.h"
#include "dailies/platform/shared/workers.h"
#include "dailies/raster/placement.h"

namespace dailies::formats {
namespace {

std::string bigEndianFields(std::initializer_list<uint32_t> fields) {
    std::string bytes;
    for (const uint32_t field : fields) appendBigEndian32(bytes, field);
    return bytes;
}

/// A copy of part of a picture, as a PNG's rows are before compression.
class FilteredRows {
public:
    FilteredRows(const raster::Bitmap& picture, const raster::PixelRect& part, PngAlpha alpha) {
        const size_t channels = alpha == PngAlpha::Keep ? 4 : 3, pitch = 1 + channels * part.width;
        _size = pitch * part.height;
        _bytes = std::make_unique_for_overwrite<uint8_t[]>(_size + kRowOverrun);
        const std::vector<raster::Rgba8> zeros(part.width, {0, 0, 0, 0});
        const raster::Rgba8* above = zeros.data();
        for (int y = 0; y < part.height; ++y) {
            const raster::Rgba8* pixels = picture.row(part.y + y) + part.x;
            filterRow(pixels, std::exchange(above, pixels), part.width, channels, &_bytes[y * pitch]);
        }
    }

    std::string compress() const {
        const Compressor compressor = newCompressor(deflateLevelFor({_bytes.get(), _size}));
        const size_t room = libdeflate_zlib_compress_bound(compressor.get(), _size);
        const auto stream = std::make_unique_for_overwrite<char[]>(room);
        return {stream.get(), libdeflate_zlib_compress(compressor.get(), _bytes.get(), _size, stream.get(), room)};
    }

private:
    size_t _size = 0;
    std::unique_ptr<uint8_t[]> _bytes;
};

std::string headerChunk(uint32_t width, uint32_t height, PngAlpha alpha) {
    constexpr char kBitDepth = 8, kRgb = 2, kRgba = 6;
    // The zeros choose the only compression and filter methods, and no interlacing.
    const std::string format{kBitDepth, alpha == PngAlpha::Keep ? kRgba : kRgb, 0, 0, 0};
    return makePngChunk("IHDR", bigEndianFields({width, height}) + format);
}

}  // namespace

AnimatedPngWriter::AnimatedPngWriter(Sink sink, int frameCount, int delay, PngAlpha alpha)
    : _sink(std::move(sink)), _frameCount(frameCount), _delay(delay), _alpha(alpha) {}

void AnimatedPngWriter::add(const raster::Bitmap& frame) {
    assert(_framesAdded < _frameCount);
    const raster::PixelRect part = takeChanges(frame);
    const bool isLast = ++_framesAdded == _frameCount;

    // One frame more than there are threads is under way, so that none of them waits while the caller draws.
    const int threads = allowedThreads();
    _pending.push_back({part, std::async(threads > 1 ? std::launch::async : std::launch::deferred,
                                         [rows = FilteredRows(frame, part, _alpha)] { return rows.compress(); })});
    while (std::ssize(_pending) > (isLast ? 0 : threads)) writeOldest();
    if (isLast) _sink(makePngChunk("IEND", {}));
}

/// Brings `_previous` up to date, and gives the part that changed. That is never empty, since a frame cannot be.
raster::PixelRect AnimatedPngWriter::takeChanges(const raster::Bitmap& frame) {
    if (_framesAdded == 0) {
        _previous = frame;
        return {0, 0, frame.width(), frame.height()};
    }
    assert(frame.width() == _previous.width() && frame.height() == _previous.height());
    raster::PixelRect part;
    for (int y = 0; y < frame.height(); ++y) {
        const auto [x, count] = differingColumns(_previous.row(y), frame.row(y), frame.width(), sizeof(raster::Rgba8));
        std::copy_n(frame.row(y) + x, count, _previous.row(y) + x);
        if (count > 0) part = raster::hullOf(part, {x, y, count, 1});
    }
    return part.width > 0 ? part : raster::PixelRect{0, 0, 1, 1};
}

void AnimatedPngWriter::writeOldest() {
    const auto [x, y, width, height] = _pending.front().part;
    const std::string stream = _pending.front().stream.get();
    _pending.pop_front();

    const auto field = [](int value) { return static_cast<uint32_t>(value); };
    const bool isFirst = _sequence == 0;
    if (isFirst) {
        _sink(kPngSignature);
        _sink(headerChunk(field(width), field(height), _alpha));
        _sink(makePngChunk("acTL", bigEndianFields({field(_frameCount), 0})));
    }
    const uint32_t delayFraction = field(std::clamp(_delay, 1, 0xFFFF)) << 16 | 60;
    const std::string keepAndReplace(2, '\0');
    _sink(makePngChunk("fcTL",
                       bigEndianFields({_sequence++, field(width), field(height), field(x), field(y), delayFraction}) +
                           keepAndReplace));
    _sink(isFirst ? makePngChunk("IDAT", stream) : makePngChunk("fdAT", bigEndianFields({_sequence++}) + stream));
}

}  // namespace dailies::formats
