// Makes variants of one program without compiling it again.
//
//     const auto plain = withConstants(*program, {{"hasNormalMap", false}, {"lightCount", 2}});
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>

#include "dailies/raster/program.h"

namespace dailies::raster {

/// Values by the names of uniforms, each declared on its own as `uniform bool NAME;` or `uniform int NAME;`.
using Constants = std::map<std::string, int32_t>;

/// The program with those uniforms made constant, in its code and its text. The operations, varyings, uniforms and
/// samplers that it then no longer needs are gone, so offsets change. A process makes each variant once.
///
/// Lanes that hold no vertex or fragment also go round the variant's loops, so only uniforms may decide when those end.
std::shared_ptr<const Program> withConstants(const Program& program, const Constants& constants);

}  // namespace dailies::raster
