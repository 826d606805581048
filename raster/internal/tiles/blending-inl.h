// Blending, in 16-bit channels.
#if defined(DAILIES_TILES_BLENDING_INL_H) == defined(DAILIES_LANES_TOGGLE)
#ifdef DAILIES_TILES_BLENDING_INL_H
#undef DAILIES_TILES_BLENDING_INL_H
#else
#define DAILIES_TILES_BLENDING_INL_H
#endif

#include "dailies/raster/internal/lanes/vector-inl.h"

#include "dailies/raster/internal/lanes/math-inl.h"
#include "dailies/raster/internal/tiles/fractions.h"

DAILIES_BEGIN_LANES

/// Alpha in all four channels.
DAILIES_INLINE Pixels alphaOf(const Pixels& pixels) {
    const Channels alpha = spreadByte<2>(hn::BitCast(IntTag(), pixels.greenAlpha));
    return {alpha, alpha};
}

DAILIES_INLINE Pixels complement(const Pixels& pixels) {
    const Channels full = hn::Set(ShortTag(), 255);
    return {hn::Xor(pixels.redBlue, full), hn::Xor(pixels.greenAlpha, full)};
}

DAILIES_INLINE hn::Vec<ByteTag> bytesOf(Int words) { return hn::BitCast(ByteTag(), words.raw); }
DAILIES_INLINE Int wordsOf(hn::Vec<ByteTag> bytes) { return hn::BitCast(IntTag(), bytes); }
DAILIES_INLINE Int addBytes(Int a, Int b) { return wordsOf(hn::SaturatedAdd(bytesOf(a), bytesOf(b))); }
DAILIES_INLINE Int subtractBytes(Int a, Int b) { return wordsOf(hn::SaturatedSub(bytesOf(a), bytesOf(b))); }
DAILIES_INLINE Int addBytes(const Pixels& a, const Pixels& b) {
    const auto add = [](Channels x, Channels y) DAILIES_INLINE_LAMBDA {
        return hn::BitCast(ShortTag(), hn::SaturatedAdd(hn::BitCast(ByteTag(), x), hn::BitCast(ByteTag(), y)));
    };
    return pack({add(a.redBlue, b.redBlue), add(a.greenAlpha, b.greenAlpha)});
}
DAILIES_INLINE Int replaceBits(Int stored, Int incoming, int32_t mask) { return (stored & ~mask) | (incoming & mask); }

inline constexpr int32_t kAlphaBits = static_cast<int32_t>(0xff000000);

/// Scales by a colour that is known in advance, in one multiplication where `scale` takes two.
class Tint {
public:
    Tint() = default;
    DAILIES_INLINE explicit Tint(Rgba8 color)
        : _fractions{pairOf(kExactFractions[color.r], kExactFractions[color.b]),
                     pairOf(kExactFractions[color.g], kExactFractions[color.a])} {}

    DAILIES_INLINE Pixels operator()(const Pixels& pixels) const {
        return {hn::MulFixedPoint15(pixels.redBlue, _fractions.redBlue),
                hn::MulFixedPoint15(pixels.greenAlpha, _fractions.greenAlpha)};
    }

private:
    DAILIES_INLINE static Channels pairOf(int32_t low, int32_t high) {
        return hn::BitCast(ShortTag(), Int(low | high << 16).raw);
    }

    Pixels _fractions;
};

DAILIES_INLINE Pixels factorOf(BlendFactor factor, const Pixels& source, const Pixels& dest, Rgba8 constant) {
    switch (factor) {
        case BlendFactor::Zero: return unpack(0);
        case BlendFactor::One: return unpack(-1);
        case BlendFactor::SourceColor: return source;
        case BlendFactor::OneMinusSourceColor: return complement(source);
        case BlendFactor::SourceAlpha: return alphaOf(source);
        case BlendFactor::OneMinusSourceAlpha: return complement(alphaOf(source));
        case BlendFactor::DestColor: return dest;
        case BlendFactor::OneMinusDestColor: return complement(dest);
        case BlendFactor::DestAlpha: return alphaOf(dest);
        case BlendFactor::OneMinusDestAlpha: return complement(alphaOf(dest));
        case BlendFactor::ConstantColor: return unpack(wordOf(constant));
        case BlendFactor::OneMinusConstantColor: return complement(unpack(wordOf(constant)));
        case BlendFactor::ConstantAlpha: return alphaOf(unpack(wordOf(constant)));
        case BlendFactor::OneMinusConstantAlpha: return complement(alphaOf(unpack(wordOf(constant))));
        case BlendFactor::SourceAlphaSaturate: break;
    }
    const Channels least = hn::Min(alphaOf(source).redBlue, complement(alphaOf(dest)).redBlue);
    return unpack(pack({least, least}) | kAlphaBits);
}

DAILIES_INLINE Int applyRule(const BlendRule& rule, Int sourceWords, Int destWords, Rgba8 constant) {
    if (rule.equation == BlendEquation::Min) return wordsOf(hn::Min(bytesOf(sourceWords), bytesOf(destWords)));
    if (rule.equation == BlendEquation::Max) return wordsOf(hn::Max(bytesOf(sourceWords), bytesOf(destWords)));
    const Pixels source = unpack(sourceWords), dest = unpack(destWords);
    const Int incoming = pack(scale(source, factorOf(rule.source, source, dest, constant)));
    const Int stored = pack(scale(dest, factorOf(rule.dest, source, dest, constant)));
    if (rule.equation == BlendEquation::Add) return addBytes(incoming, stored);
    return rule.equation == BlendEquation::Subtract ? subtractBytes(incoming, stored) : subtractBytes(stored, incoming);
}

[[gnu::noinline]] inline Int blendAnyhow(const DrawPlan& plan, Int source, Int dest) {
    const Blend& blend = plan.state().blend;
    Int result = applyRule(blend.color, source, dest, blend.constant);
    if (!(blend.alpha == blend.color))
        result = replaceBits(result, applyRule(blend.alpha, source, dest, blend.constant), kAlphaBits);
    return replaceBits(dest, result, plan.channelMask());
}

/// The blends that get loops of their own, by what becomes of the destination.
enum class BlendKind { Replace, Add, Over, Other };

template <BlendKind kKind>
struct Blender {
    const DrawPlan* plan;
    bool premultiplies;       ///< The source factor is its alpha, not one.
    bool multiplies = false;  ///< The most common of the other blends, which shadows and light maps use.

    DAILIES_INLINE Int operator()(Pixels source, Int dest) const {
        if constexpr (kKind == BlendKind::Replace) return pack(source);
        if constexpr (kKind == BlendKind::Other)
            return multiplies ? pack(scale(source, unpack(dest))) : blendAnyhow(*plan, pack(source), dest);
        const Pixels alpha = alphaOf(source);
        if (premultiplies) [[unlikely]]
            source = scale(source, alpha);
        if constexpr (kKind == BlendKind::Add) return addBytes(pack(source), dest);
        return addBytes(source, scale(unpack(dest), complement(alpha)));
    }

    DAILIES_INLINE Int operator()(Int source, Int dest) const {
        return kKind == BlendKind::Replace ? source : (*this)(unpack(source), dest);
    }
};

/// The same as Over, for a premultiplied source that has one alpha everywhere.
struct Fader {
    Tint ofDest;

    DAILIES_INLINE explicit Fader(uint8_t alpha) : ofDest(std::bit_cast<Rgba8>((255u - alpha) * 0x01010101u)) {}
    DAILIES_INLINE Int operator()(const Pixels& source, Int dest) const {
        return addBytes(source, ofDest(unpack(dest)));
    }
};

/// Calls `use` with the quickest Blender that is right for `plan`.
template <class Use>
DAILIES_INLINE void withBlender(const DrawPlan& plan, const Use& use) {
    const Blend& blend = plan.state().blend;
    const bool premultiplies = blend.color.source == BlendFactor::SourceAlpha;
    const bool isOneSum =
        plan.writesAllChannels() && blend.color == blend.alpha && blend.color.equation == BlendEquation::Add;
    if (isOneSum && (premultiplies || blend.color.source == BlendFactor::One)) {
        if (blend.overwrites()) return use(Blender<BlendKind::Replace>{&plan, false});
        if (blend.color.dest == BlendFactor::One) return use(Blender<BlendKind::Add>{&plan, premultiplies});
        if (blend.color.dest == BlendFactor::OneMinusSourceAlpha)
            return use(Blender<BlendKind::Over>{&plan, premultiplies});
    }
    const bool multiplies = (blend.color.source == BlendFactor::DestColor && blend.color.dest == BlendFactor::Zero) ||
                            (blend.color.source == BlendFactor::Zero && blend.color.dest == BlendFactor::SourceColor);
    use(Blender<BlendKind::Other>{&plan, false, isOneSum && multiplies});
}

DAILIES_END_LANES

#endif
