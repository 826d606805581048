#include "dailies/raster/rasterizer.h"

#include <fmt/core.h>

#include <charconv>
#include <chrono>
#include <cstdlib>
#include <stdexcept>
#include <thread>

#include "dailies/raster/reference.h"

namespace dailies::raster {

struct Rasterizer::Workspace {};

Rasterizer::Rasterizer() = default;

Rasterizer::~Rasterizer() = default;

StageTimes Rasterizer::draw(const DrawList& list, Bitmap& picture) {
    const auto start = std::chrono::steady_clock::now();
    picture = drawReference(list);
    return {.pixelsMs = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count()};
}

std::string_view instructionSet() { return "scalar"; }

int threadCount() { return 1; }

}  // namespace dailies::raster
