// Tells that two draw lists give the same picture, without drawing either.
#pragma once

#include <cstdint>
#include <optional>

namespace dailies::raster {

struct DrawList;

/// A hash of all that decides the list's pixels, which is the same on every machine. It holds only for one version of
/// the rasterizer. Render targets that the list samples are drawn. A list that starts from an earlier target has no
/// fingerprint, because a texture's hash leaves out depth and stencil.
std::optional<uint64_t> fingerprintOf(const DrawList& list);

}  // namespace dailies::raster
