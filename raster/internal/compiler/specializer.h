// Fits a shader's code to the kinds of texture that a draw gives it.
#pragma once

#include <array>
#include <compare>
#include <optional>
#include <vector>

#include "dailies/raster/material.h"
#include "dailies/raster/program.h"

namespace dailies::raster::compiler {

/// All that the code depends on of a texture unit.
struct UnitKind {
    bool needsDetail = false;
    bool holdsDepth = false;
    bool filtersDepth = false;
    Compare compare = Compare::Never;
    /// Set for a flat, clamped picture with one level and one filter, whose texels the code can locate itself.
    std::optional<Filter> plainFilter;
    /// The first unit that has the same texture and sampler. Materials often keep several maps in one picture.
    uint8_t twin = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): the 0 is in the comparison that the compiler writes.
    friend auto operator<=>(const UnitKind&, const UnitKind&) = default;
};

using UnitKinds = std::array<UnitKind, kMaxSamplers>;

UnitKinds unitKindsOf(const Material& material);

/// The result has no Channel, ShadowTest or derivative left.
std::vector<Instruction> specialize(const Program& program, const Code& code, const UnitKinds& units);

}  // namespace dailies::raster::compiler
