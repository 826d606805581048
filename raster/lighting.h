// The one lighting stage. Positions and directions are in eye space, colours run from 0 to 1.
#pragma once

#include <cstdint>
#include <vector>

#include "dailies/raster/geometry.h"

namespace dailies::raster {

struct Light {
    enum class Kind : uint8_t { Directional, Point, Spot };

    Kind kind = Kind::Directional;
    Float3 position{};
    Float3 direction{0, 0, -1};  ///< The way it shines; unit length.
    Float3 diffuse{1, 1, 1};
    Float3 specular{};

    /// At distance d the light is divided by `[0] + [1] d + [2] d²` ...
    Float3 attenuation{1, 0, 0};
    /// ... and multiplied by `max(0, 1 - (d * inverseRange)²)`.
    float inverseRange = 0;

    /// With c the cosine of the angle off its axis, a spot is multiplied by
    /// `smoothstep(cosOuter, cosInner, c) * c^spotExponent`. Equal cosines make a hard cone.
    float cosInner = -1, cosOuter = -1, spotExponent = 0;
};

/// Gives `emissive + ambientLight * ambient + Σ light.diffuse * diffuse * max(0, n·l)`, with the
/// alpha of `diffuse`, in place of the vertex colour. Blinn's specular term, towards the true eye
/// position, is added after texturing. Normals go through the inverse transpose and are normalised.
struct Lighting {
    enum class Rate : uint8_t {
        PerVertex,  ///< OpenGL's fixed function: clamped to 0..1 at each vertex.
        PerPixel,   ///< From the interpolated normal; clamped only after texturing.
    };
    /// Which of the surface's colours are multiplied by the vertex colour.
    struct Tracking {
        bool ambient = false, diffuse = false, specular = false, emissive = false;
    };

    Rate rate = Rate::PerVertex;
    Float3 ambientLight{};
    std::vector<Light> lights;

    Float3 ambient{1, 1, 1};
    Float4 diffuse{1, 1, 1, 1};
    Float3 specular{};
    Float3 emissive{};
    float shininess = 0;
    Tracking tracking;
    bool twoSided = false;  ///< Reverses the normal of clockwise faces; anticlockwise if modelView mirrors.
};

}  // namespace dailies::raster
