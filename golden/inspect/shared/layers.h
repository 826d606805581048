// What fragments do to the colours under them.
#pragma once

#include <array>
#include <optional>

#include "dailies/raster/pixel_mask.h"
#include "dailies/raster/state.h"

namespace dailies::golden {

using raster::PerPixel;
using raster::PixelMask;

/// At each pixel of a segment, each of red, green and blue becomes `add + keep * under`.
/// That is exact for the usual blend modes, and near enough for the rest to tell whether they show.
struct Layers {
    std::array<PerPixel<float>, 3> add{}, keep{};

    /// Those of `among` that change by a level or more.
    PixelMask showing(PixelMask among) const;
    /// Those of `among` where nothing shows through.
    PixelMask opaque(PixelMask among) const;
};

/// Those of `among` where drawing the two the other way round would give a visibly different colour.
PixelMask whereOrderMatters(const Layers& a, const Layers& b, PixelMask among);

/// Turns the colours of a draw's fragments into layers.
class LayerRule {
public:
    /// Leaves every pixel as it is.
    LayerRule() = default;
    explicit LayerRule(const raster::State& state);

    /// Whether every fragment is opaque, or none is. Nothing if that depends on its colour.
    std::optional<bool> isOpaque() const;
    /// Whether every fragment shows, or none does. Nothing if that depends on its colour.
    std::optional<bool> shows() const;

    void apply(const PerPixel<raster::Rgba8>& sources, PixelMask among, Layers& layers) const;

private:
    /// A blend factor, as a linear function of the fragment's channel and its alpha.
    struct Weight {
        float constant = 0, perColour = 0, perAlpha = 0;

        bool isConstant() const { return perColour == 0 && perAlpha == 0; }
        float at(float colour, float alpha) const { return constant + perColour * colour + perAlpha * alpha; }
    };
    struct Channel {
        float least = 0;  ///< What is added whatever the colour.
        Weight source, dest{1};
    };

    static Weight weightOf(raster::BlendFactor factor);

    std::array<Channel, 3> _channels;
};

}  // namespace dailies::golden
