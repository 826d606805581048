#include "dailies/formats/ogre/material_data.h"

#include <cmath>
#include <numbers>

#include "dailies/math/functions.h"

namespace dailies::formats {
namespace {

/// Runs from 0 to 1 as `x` goes through one period, from 0 to 1.
float waveHeight(TextureWave::Shape shape, float x) {
    using Shape = TextureWave::Shape;
    switch (shape) {
        case Shape::Sine: return 0.5F + 0.5F * math::sin(2 * std::numbers::pi_v<float> * x);
        case Shape::Triangle: return x < 0.25F ? 0.5F + 2 * x : x < 0.75F ? 1.5F - 2 * x : 2 * x - 1.5F;
        case Shape::Square: return x <= 0.5F ? 1 : 0;
        case Shape::Sawtooth: return x;
        case Shape::InverseSawtooth: return 1 - x;
    }
    return 0;
}

}  // namespace

raster::BlendRule blendRuleOf(SceneBlend type) {
    using Factor = raster::BlendFactor;
    switch (type) {
        case SceneBlend::Replace: break;
        case SceneBlend::Add: return {Factor::One, Factor::One};
        case SceneBlend::Modulate: return {Factor::DestColor, Factor::Zero};
        case SceneBlend::ColourBlend: return {Factor::SourceColor, Factor::OneMinusSourceColor};
        case SceneBlend::AlphaBlend: return {Factor::SourceAlpha, Factor::OneMinusSourceAlpha};
    }
    return {};
}

float TextureWave::valueAt(double seconds) const {
    const double periods = phase + frequency * seconds;
    return base + amplitude * waveHeight(shape, static_cast<float>(periods - std::floor(periods)));
}

TextureUnitData::TextureUnitData() {
    stage.sampler.wrapU = stage.sampler.wrapV = raster::Wrap::Repeat;
    stage.sampler.border = {0, 0, 0, 255};
    setFiltering(TextureFiltering::Bilinear);
}

void TextureUnitData::setFiltering(TextureFiltering filtering) {
    const bool smooth = filtering != TextureFiltering::None;
    stage.sampler.minify = stage.sampler.magnify = smooth ? raster::Filter::Linear : raster::Filter::Nearest;
    stage.sampler.mip = smooth ? raster::MipFilter::Nearest : raster::MipFilter::None;
    if (filtering == TextureFiltering::Trilinear) stage.sampler.mip = raster::MipFilter::Linear;
}

void TextureUnitData::setColourOperation(LayerBlend blend) {
    using Operation = raster::Combine::Operation;
    constexpr std::array kOperations{Operation::First, Operation::Add, Operation::Multiply, Operation::Mix};
    stage.color = {.operation = kOperations[static_cast<size_t>(blend)]};
}

void TextureUnitData::setWave(const TextureWave& wave) {
    std::erase_if(waves, [&](const TextureWave& other) { return other.target == wave.target; });
    waves.push_back(wave);
}

void TextureUnitData::setSteadyMotion(TextureWave::Target target, float speed) {
    setWave({.target = target, .shape = TextureWave::Shape::Sawtooth, .frequency = -speed});
    if (speed == 0) waves.pop_back();
}

}  // namespace dailies::formats
