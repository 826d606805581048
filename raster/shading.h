// How a fragment gets its colour: vertex colour or lighting, times the draw's tint, through each
// texture unit in turn, plus specular, then the effect, then fog.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "dailies/raster/geometry.h"
#include "dailies/raster/program.h"
#include "dailies/raster/texture.h"

namespace dailies::raster {

/// One step of a texture unit. The result is clamped to 0..1.
struct Combine {
    enum class Source : uint8_t { Texture, Previous, Primary, Specular, Constant };
    enum class Operation : uint8_t {
        First,
        Multiply,
        MultiplyBy2,
        MultiplyBy4,
        Add,
        AddSigned,  ///< first + second - 0.5
        AddSmooth,  ///< first + second - first * second
        Subtract,
        Mix,  ///< first * a + second * (1 - a), where a is the alpha of `weight`
        Dot,  ///< 4 (first - 0.5) · (second - 0.5), in every channel
    };

    Operation operation = Operation::Multiply;
    Source first = Source::Texture, second = Source::Previous, weight = Source::Texture;
    Float4 constant{};
};

struct TextureUnit {
    enum class Coordinates : uint8_t { FromVertex, SphereMap };

    std::shared_ptr<const Texture> texture;
    Sampler sampler;
    Coordinates coordinates = Coordinates::FromVertex;
    uint8_t uvSet = 0;
    /// (u, v) becomes `([0] u + [1] v + [2], [3] u + [4] v + [5])`.
    std::array<float, 6> transform{1, 0, 0, 0, 1, 0};
    Combine color, alpha;
};

/// Mixes towards `color` by each pixel's eye depth.
struct Fog {
    enum class Mode : uint8_t { Linear, Exponential, ExponentialSquared };

    Mode mode = Mode::Linear;
    Float3 color{};
    float start = 0, end = 1, density = 1;
};

enum class Effect : uint8_t {
    None,
    Grey,  ///< 0.2126 r + 0.7152 g + 0.0722 b.
    Disc,  ///< All four channels become zero where the length of (u, v) is over 1.
};

struct Shading {
    std::vector<TextureUnit> units;  ///< At most kMaxTextureUnits.
    bool flat = false;               ///< A primitive takes the colour of its last vertex.
    Effect effect = Effect::None;
    std::optional<Fog> fog;
    std::shared_ptr<const VertexProgram> vertexProgram;      ///< In place of the matrices and lighting.
    std::shared_ptr<const FragmentProgram> fragmentProgram;  ///< In place of combining, effect and fog.
};

inline constexpr size_t kMaxTextureUnits = 8;

}  // namespace dailies::raster
