// Vertex and fragment programs written in C++.
//
// They run late, on any thread and any number of times, so they must be pure and hold copies of
// their parameters.
#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "dailies/raster/geometry.h"

namespace dailies::raster {

/// What is interpolated, with perspective, from vertices to fragments.
struct Varyings {
    Float4 color{1, 1, 1, 1};
    Float2 uv{};
    std::array<float, 8> custom{};  ///< Zero unless a vertex program sets them.
};

class VertexProgram {
public:
    struct Input {
        Float3 position, normal;
        Float4 color;
        Float2 uv;
    };
    struct Output {
        Float4 clipPosition;
        Varyings varyings;
    };

    virtual ~VertexProgram() = default;
    virtual Output run(const Input& vertex) const = 0;
};

class FragmentProgram {
public:
    /// The draw's texture units.
    class Textures {
    public:
        /// The mip level follows the interpolated `uv`. A unit that is not there gives white.
        virtual Float4 sample(size_t unit, Float2 uv) const = 0;

    protected:
        virtual ~Textures() = default;
    };

    virtual ~FragmentProgram() = default;
    /// Returns nothing to discard the fragment.
    virtual std::optional<Float4> run(const Varyings& fragment, const Textures& textures) const = 0;
};

}  // namespace dailies::raster
