// Pictures of how a frame was drawn.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

#include "dailies/golden/trace/snapshot.h"

namespace dailies::golden {

enum class View : uint8_t { Overdraw, Depth, Nodes, Bounds, Wireframe };

inline constexpr std::array<std::pair<std::string_view, View>, 5> kViews{{
    {"overdraw", View::Overdraw},
    {"depth", View::Depth},
    {"nodes", View::Nodes},
    {"bounds", View::Bounds},
    {"wireframe", View::Wireframe},
}};

/// An opaque picture of the frame's size.
raster::Bitmap drawView(const Snapshot& snapshot, View view);

}  // namespace dailies::golden
