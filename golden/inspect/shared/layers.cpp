#include "dailies/golden/inspect/shared/layers.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace dailies::golden {
namespace {

constexpr float kLevel = 1.0f / 255;

/// Evaluates all three channels, since a branch would keep the loop around it from being vectorised.
float largestOfChannels(const auto& valueOf) { return std::max(std::max(valueOf(0), valueOf(1)), valueOf(2)); }

}  // namespace

PixelMask Layers::showing(PixelMask among) const {
    return raster::pixelsWhere(among, [&](size_t i) {
        return largestOfChannels([&](size_t c) { return add[c][i] + std::abs(1 - keep[c][i]); }) > kLevel / 2;
    });
}

PixelMask Layers::opaque(PixelMask among) const {
    return raster::pixelsWhere(among, [&](size_t i) { return keep[0][i] + keep[1][i] + keep[2][i] == 0; });
}

PixelMask whereOrderMatters(const Layers& a, const Layers& b, PixelMask among) {
    return raster::pixelsWhere(among, [&](size_t i) {
        const auto gapIn = [&](size_t c) {
            return std::abs(a.add[c][i] * (1 - b.keep[c][i]) - b.add[c][i] * (1 - a.keep[c][i]));
        };
        return largestOfChannels(gapIn) > 2 * kLevel;
    });
}

/// Factors that depend on the destination, or on the blend's constant, count as a half.
LayerRule::Weight LayerRule::weightOf(raster::BlendFactor factor) {
    using enum raster::BlendFactor;
    switch (factor) {
        case Zero: return {0};
        case One: return {1};
        case SourceColor: return {0, 1, 0};
        case OneMinusSourceColor: return {1, -1, 0};
        case SourceAlpha: return {0, 0, 1};
        case OneMinusSourceAlpha: return {1, 0, -1};
        default: return {0.5f};
    }
}

LayerRule::LayerRule(const raster::State& state) {
    const raster::BlendRule rule = state.blend.color;
    Channel blended{.source = weightOf(rule.source), .dest = weightOf(rule.dest)};
    if (rule.equation == raster::BlendEquation::Min || rule.equation == raster::BlendEquation::Max) {
        blended = {.least = kLevel};
    } else if (rule.source == raster::BlendFactor::DestColor) {
        blended.source = {};
        blended.dest.perColour += 1;
    }
    const std::array isEnabled{state.colorMask.r, state.colorMask.g, state.colorMask.b};
    for (size_t c = 0; c < 3; ++c)
        if (isEnabled[c]) _channels[c] = blended;
}

std::optional<bool> LayerRule::isOpaque() const {
    const auto alwaysKeeps = [](const Channel& c) { return c.dest.isConstant() && c.dest.constant != 0; };
    if (std::ranges::any_of(_channels, alwaysKeeps)) return false;
    if (std::ranges::all_of(_channels, [](const Channel& c) { return c.dest.isConstant(); })) return true;
    return std::nullopt;
}

std::optional<bool> LayerRule::shows() const {
    const auto alwaysShows = [](const Channel& c) {
        return c.least > 0 || (c.dest.isConstant() && c.dest.constant != 1);
    };
    const auto neverShows = [](const Channel& c) {
        return c.dest.isConstant() && c.source.isConstant() && c.source.constant == 0;
    };
    if (std::ranges::any_of(_channels, alwaysShows)) return true;
    if (std::ranges::all_of(_channels, neverShows)) return false;
    return std::nullopt;
}

void LayerRule::apply(const PerPixel<raster::Rgba8>& sources, PixelMask among, Layers& layers) const {
    const std::array<Channel, 3> channels = _channels;
    raster::forEachGroupOf(among, [&](size_t first) {
        std::array<int32_t, raster::kPixelsPerGroup> words;
        std::memcpy(words.data(), &sources[first], sizeof(words));
        for (size_t i = 0; i < words.size(); ++i) {
            const float alpha = static_cast<float>(words[i] >> 24 & 255) * kLevel;
            for (size_t c = 0; c < 3; ++c) {
                const float colour = static_cast<float>(words[i] >> 8 * c & 255) * kLevel;
                layers.add[c][first + i] = channels[c].least + colour * channels[c].source.at(colour, alpha);
                layers.keep[c][first + i] = channels[c].dest.at(colour, alpha);
            }
        }
    });
}

}  // namespace dailies::golden
