// What an Inspector asks of the kernels: the depths and colours of one primitive along one row.
#pragma once

#include "dailies/raster/inspector.h"
#include "dailies/raster/internal/samples.h"
#include "dailies/raster/internal/setup/batch.h"

namespace dailies::raster {

struct SpanTask {
    const Batch& batch;
    const PrimitiveRun& run;
    uint32_t index;  ///< Among the batch's sprites or triangles.
    int x, y;        ///< The segment's first pixel, from the lower left corner.
    PixelMask covered;
    SampleOffset sample;
};

struct SpanValues {
    Shading shading;
    PerPixel<int32_t> depths;
};

}  // namespace dailies::raster
