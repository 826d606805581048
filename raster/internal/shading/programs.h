// Calls into users' programs, which see one vertex or fragment at a time.
#pragma once

#include <optional>
#include <span>

#include "dailies/raster/draw_list.h"

namespace dailies::raster {

VertexProgram::Output runVertexProgram(const Draw& draw, int32_t vertex);

/// `details` holds each unit's level of detail at this fragment.
std::optional<Float4> runFragmentProgram(const Shading& shading, const Varyings& fragment,
                                         std::span<const int32_t> details);

}  // namespace dailies::raster
