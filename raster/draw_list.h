// Everything that is drawn into one target, as plain data.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "dailies/raster/geometry.h"
#include "dailies/raster/material.h"
#include "dailies/raster/state.h"

namespace dailies::raster {

/// Primitives that share their state. One with a vertex that is not finite is dropped.
struct Draw {
    std::shared_ptr<const Geometry> geometry;
    Topology topology = Topology::Triangles;
    uint32_t first = 0;           ///< The first index, or for quads the first vertex.
    uint32_t primitiveCount = 0;  ///< Triangles, lines, points or quads.

    Matrix modelView = kIdentity;   ///< To eye space, where lighting and fog are worked out.
    Matrix projection = kIdentity;  ///< From there to OpenGL's clip space.

    std::shared_ptr<const Material> material;  ///< Null: the default one, which shows the vertex colour.
    State state;
};

/// The draw's material, or the default one.
const Material& materialOf(const Draw& draw);

struct Clear {
    std::optional<Rgba8> color;
    std::optional<float> depth;  ///< 0 at the near plane, 1 at the far one.
    std::optional<uint8_t> stencil;
    uint8_t stencilMask = 0xff;        ///< The stencil bits that change.
    std::optional<PixelRect> scissor;  ///< From the lower left corner.
};

using Step = std::variant<Clear, Draw>;

/// How many bits of red, green, blue and alpha are kept, each from 1 to 8.
using ColorBits = std::array<uint8_t, 4>;
inline constexpr ColorBits kWholeBytes{8, 8, 8, 8};

/// A place within a pixel, in 256ths of a pixel from its centre, with y up.
struct SampleOffset {
    int8_t x = 0, y = 0;
};

inline constexpr int kMaxSamples = 64;

struct DrawList {
    int width = 0, height = 0;
    /// Without its buffer, a depth or stencil test always passes.
    bool hasDepth = true, hasStencil = true;
    /// What the target holds to begin with: a texture of its size, whose depth and stencil carry over
    /// if it is a render target. Null gives transparent black, depth 1 and stencil 0.
    std::shared_ptr<const Texture> initial;
    std::vector<Step> steps;
    /// If set, a render target of the same size whose depth and stencil are taken in place of those of `initial`.
    std::shared_ptr<const Texture> initialDepthStencil;
    /// A render target rounds its pixels to these once the whole list is drawn.
    ColorBits colorBits = kWholeBytes;
    /// Each pixel is the rounded mean of what is drawn at these places, of which there are at most kMaxSamples. Without
    /// any, a pixel shows what is drawn at its centre. `antialiasing.h` has good patterns.
    std::vector<SampleOffset> samples;
};

}  // namespace dailies::raster
