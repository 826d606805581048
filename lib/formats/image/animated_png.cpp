// Follows the APNG specification (wiki.mozilla.org/APNG_Specification).
#include "dailies/formats/image/animated_png.h"

#include <algorithm>
#include <cassert>

#include "dailies/formats/image/internal/decoders.h"
#include "dailies/formats/image/internal/png_chunks.h"
#include "dailies/formats/image/internal/png_encode.h"
#include "dailies/formats/image/row_difference.h"
#include "dailies/formats/internal/bytes.h"
#include "dailies/platform/shared/workers.h"
#include "dailies/raster/placement.h"

namespace dailies::formats {
namespace {

std::string bigEndianFields(std::initializer_list<uint32_t> fields) {
    std::string bytes;
    for (const uint32_t field : fields) appendBigEndian32(bytes, field);
    return bytes;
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
                                         [rows = PackedRows(frame, part, _alpha)] { return rows.encode(); })});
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
    const std::string still = _pending.front().still.get();
    _pending.pop_front();
    const std::vector<PngChunk> chunks = pngChunksOf(still);

    const auto field = [](int value) { return static_cast<uint32_t>(value); };
    const bool isFirst = _sequence == 0;
    if (isFirst) {
        _sink(kPngSignature);
        _sink(chunks.front().whole);
        _sink(makePngChunk("acTL", bigEndianFields({field(_frameCount), 0})));
    }
    const uint32_t delayFraction = field(std::clamp(_delay, 1, 0xFFFF)) << 16 | 60;
    const std::string keepAndReplace(2, '\0');
    _sink(makePngChunk("fcTL",
                       bigEndianFields({_sequence++, field(width), field(height), field(x), field(y), delayFraction}) +
                           keepAndReplace));
    for (const PngChunk& chunk : chunks) {
        if (chunk.type != "IDAT") continue;
        if (isFirst)
            _sink(chunk.whole);
        else
            _sink(makePngChunk("fdAT", bigEndianFields({_sequence++}).append(chunk.data)));
    }
}

}  // namespace dailies::formats
