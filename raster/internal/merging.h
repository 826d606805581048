// The plain definition of the tests and of blending, one fragment at a time.
#pragma once

#include <algorithm>
#include <cstdint>

#include "dailies/raster/internal/lanes/scalar.h"
#include "dailies/raster/state.h"

namespace dailies::raster::scalar {

inline bool passes(Compare test, int incoming, int stored) {
    switch (test) {
        case Compare::Never: return false;
        case Compare::Less: return incoming < stored;
        case Compare::Equal: return incoming == stored;
        case Compare::LessEqual: return incoming <= stored;
        case Compare::Greater: return incoming > stored;
        case Compare::NotEqual: return incoming != stored;
        case Compare::GreaterEqual: return incoming >= stored;
        case Compare::Always: break;
    }
    return true;
}

inline int operate(StencilOp operation, int stored, int reference) {
    switch (operation) {
        case StencilOp::Zero: return 0;
        case StencilOp::Replace: return reference;
        case StencilOp::Increment: return std::min(stored + 1, 255);
        case StencilOp::Decrement: return std::max(stored - 1, 0);
        case StencilOp::Invert: return ~stored;
        case StencilOp::IncrementWrap: return stored + 1;
        case StencilOp::DecrementWrap: return stored - 1;
        case StencilOp::Keep: break;
    }
    return stored;
}

inline uint8_t replaceBits(int stored, int incoming, uint8_t mask) { return (stored & ~mask) | (incoming & mask); }

using Channel = uint8_t Rgba8::*;

inline int factorOf(BlendFactor factor, Channel channel, Rgba8 source, Rgba8 dest, Rgba8 constant) {
    switch (factor) {
        case BlendFactor::Zero: return 0;
        case BlendFactor::One: return 255;
        case BlendFactor::SourceColor: return source.*channel;
        case BlendFactor::OneMinusSourceColor: return 255 - source.*channel;
        case BlendFactor::SourceAlpha: return source.a;
        case BlendFactor::OneMinusSourceAlpha: return 255 - source.a;
        case BlendFactor::DestColor: return dest.*channel;
        case BlendFactor::OneMinusDestColor: return 255 - dest.*channel;
        case BlendFactor::DestAlpha: return dest.a;
        case BlendFactor::OneMinusDestAlpha: return 255 - dest.a;
        case BlendFactor::ConstantColor: return constant.*channel;
        case BlendFactor::OneMinusConstantColor: return 255 - constant.*channel;
        case BlendFactor::ConstantAlpha: return constant.a;
        case BlendFactor::OneMinusConstantAlpha: return 255 - constant.a;
        case BlendFactor::SourceAlphaSaturate: break;
    }
    return channel == &Rgba8::a ? 255 : std::min<int>(source.a, 255 - dest.a);
}

inline uint8_t blendChannel(const Blend& blend, Channel channel, Rgba8 source, Rgba8 dest) {
    const BlendRule& rule = channel == &Rgba8::a ? blend.alpha : blend.color;
    const int incoming = scale(source.*channel, factorOf(rule.source, channel, source, dest, blend.constant));
    const int stored = scale(dest.*channel, factorOf(rule.dest, channel, source, dest, blend.constant));
    switch (rule.equation) {
        case BlendEquation::Add: return std::min(incoming + stored, 255);
        case BlendEquation::Subtract: return std::max(incoming - stored, 0);
        case BlendEquation::ReverseSubtract: return std::max(stored - incoming, 0);
        case BlendEquation::Min: return std::min(source.*channel, dest.*channel);
        case BlendEquation::Max: break;
    }
    return std::max(source.*channel, dest.*channel);
}

inline Rgba8 blend(const State& state, Rgba8 source, Rgba8 dest) {
    const ColorMask& mask = state.colorMask;
    return {mask.r ? blendChannel(state.blend, &Rgba8::r, source, dest) : dest.r,
            mask.g ? blendChannel(state.blend, &Rgba8::g, source, dest) : dest.g,
            mask.b ? blendChannel(state.blend, &Rgba8::b, source, dest) : dest.b,
            mask.a ? blendChannel(state.blend, &Rgba8::a, source, dest) : dest.a};
}

}  // namespace dailies::raster::scalar
