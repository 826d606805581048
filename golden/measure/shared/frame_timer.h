// Times whole frames of the current context, stage by stage.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "dailies/raster/rasterizer.h"
#include "dailies/render/frame.h"
#include "dailies/render/shared/stage_clock.h"

namespace dailies::golden {

class FrameTimer {
public:
    explicit FrameTimer(int samples = 1) : _samples(samples) {}

    /// `turn` runs one turn of the main loop and gives its frame, which is then drawn in full.
    FrameTimes time(const std::function<std::shared_ptr<const Frame>()>& turn);
    /// The same for `count` turns in a row.
    std::vector<FrameTimes> time(const std::function<std::shared_ptr<const Frame>()>& turn, int count);

private:
    int _samples;
    raster::Rasterizer _rasterizer;
    raster::Bitmap _picture;
};

}  // namespace dailies::golden
