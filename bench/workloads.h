// Draw lists that stand for what games and tools draw.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "dailies/raster/draw_list.h"

namespace dailies::bench {

struct Workload {
    std::string_view name;
    raster::DrawList (*make)(uint32_t seed);
};

/// Six typical 1920x1080 frames, and then a sweep of what they leave out.
std::span<const Workload> workloads();

}  // namespace dailies::bench
