// Writes animated PNG files.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <future>
#include <string>
#include <string_view>

#include "dailies/formats/image/png.h"

namespace dailies::formats {

/// Writes a looping animation piece by piece. A frame holds only the rectangle that changed, and is compressed on
/// another thread while the caller draws the next.
class AnimatedPngWriter {
public:
    /// It is called only from within `add`.
    using Sink = std::function<void(std::string_view bytes)>;

    /// Each frame lasts `delay` sixtieths of a second.
    AnimatedPngWriter(Sink sink, int frameCount, int delay = 1, PngAlpha alpha = PngAlpha::Drop);

    /// All frames have one size. The file is whole once the last has been added.
    void add(const raster::Bitmap& frame);

private:
    struct PendingFrame {
        raster::PixelRect part;
        std::future<std::string> stream;  ///< The rows of that part, filtered and compressed.
    };

    raster::PixelRect takeChanges(const raster::Bitmap& frame);
    void writeOldest();

    Sink _sink;
    int _frameCount, _delay;
    PngAlpha _alpha;
    int _framesAdded = 0;
    uint32_t _sequence = 0;
    raster::Bitmap _previous;
    std::deque<PendingFrame> _pending;
};

}  // namespace dailies::formats
