// From varyings to an 8-bit colour, as material.h describes it.
#if defined(DAILIES_SHADING_SHADING_INL_H) == defined(DAILIES_LANES_TOGGLE)
#ifdef DAILIES_SHADING_SHADING_INL_H
#undef DAILIES_SHADING_SHADING_INL_H
#else
#define DAILIES_SHADING_SHADING_INL_H
#endif

#include "dailies/raster/internal/lanes/any_width.h"
#include "dailies/raster/internal/lanes/math-inl.h"
#include "dailies/raster/internal/shading/combining-inl.h"
#include "dailies/raster/internal/shading/interpolation-inl.h"
#include "dailies/raster/internal/shading/lighting-inl.h"
#include "dailies/raster/internal/shading/sample_batch-inl.h"

DAILIES_BEGIN_LANES

/// Sets the fragments' `pixels` to their texels.
[[gnu::noinline]] inline void sample(const TextureUnit& unit, size_t index, FragmentQueue queue) {
    const auto rowOf = [](auto& member) {
        return Strided<int32_t>{reinterpret_cast<int32_t*>(&member), sizeof(Fragments) / sizeof(int32_t)};
    };
    const auto inputOf = [&](auto& member) {
        return Strided<const int32_t>{rowOf(member).words, rowOf(member).stride};
    };
    Fragments& first = queue.front();
    SampleBatch batch;
    batch.begin(unit, queue.size());
    batch.locate(unit.sampler, {inputOf(first.varyings[2 * index]), inputOf(first.varyings[2 * index + 1]),
                                inputOf(first.details[index])});
    batch.prefetchTexels();
    batch.fetch(rowOf(first.pixels));
}

/// The built-in program. Each stage runs over all the fragments before the next starts, so that the draw's state is
/// looked at once for them all, and short loops let the processor overlap their waits.
class BuiltInShader {
public:
    explicit BuiltInShader(const PrimitiveRun& run)
        : _run(run),
          _plan(*run.plan),
          _material(*_plan.material),
          _layout(_plan.layout),
          _isTinted(_material.tint != Float4{1, 1, 1, 1}) {}

    /// Sets the `pixels` of interpolated fragments.
    [[gnu::noinline]] void shade(FragmentQueue queue) const {
        if (_plan.modulatesOnly) return modulate(queue);
        setPrimary(queue);
        if (isDistanceField(_material.effect)) {
            shadeDistanceField(queue);
        } else {
            if (_isTinted)
                for (Fragments& f : queue) f.color = f.color * spread(_material.tint);
            if (_plan.combines)
                for (Fragments& f : queue) f.primary = f.color;
            for (size_t i = 0; i < _material.units.size(); ++i) applyUnit(i, queue);
        }
        finish(queue);
        for (Fragments& f : queue) f.pixels = toWord(f.color);
    }

private:
    /// In integers, as for a sprite.
    void modulate(FragmentQueue queue) const {
        const bool isTextured = !_material.units.empty();
        if (isTextured) sample(_material.units[0], 0, queue);
        if (!_run.interpolatesColor()) {
            const Int color = toWord(toColor(wordOf(_run.sharedColor)) * spread(_material.tint));
            if (isTextured && !_isTinted && wordOf(_run.sharedColor) == -1) return;
            for (Fragments& f : queue) f.pixels = isTextured ? pack(scale(unpack(f.pixels), unpack(color))) : color;
            return;
        }
        turnBackFaces(queue);
        const int place = _layout.color;
        const Color tint = spread(_material.tint);
        for (Fragments& f : queue) {
            const Int color = toWord(read4(f.varyings + place) * tint);
            f.pixels = isTextured ? pack(scale(unpack(f.pixels), unpack(color))) : color;
        }
    }

    /// Gives the faces that point away the colours that were lit for that side.
    DAILIES_INLINE void turnBackFaces(FragmentQueue queue) const {
        const auto turn = [&](int front, int back) DAILIES_INLINE_LAMBDA {
            if (back == Layout::kAbsent) return;
            for (Fragments& f : queue)
                write3(select(f.facesAway, read3(f.varyings + back), read3(f.varyings + front)), f.varyings + front);
        };
        turn(_layout.color, _layout.backColor);
        turn(_layout.specular, _layout.backSpecular);
    }

    /// Sets `color` to the vertex colour or the light, and `specular` to what is added after texturing.
    void setPrimary(FragmentQueue queue) const {
        const Layout layout = _layout;
        turnBackFaces(queue);
        if (_run.interpolatesColor()) {
            for (Fragments& f : queue) f.color = read4(f.varyings + layout.color);
        } else {
            const Color shared = toColor(wordOf(_run.sharedColor));
            for (Fragments& f : queue) f.color = shared;
        }
        if (layout.specular != Layout::kAbsent)
            for (Fragments& f : queue) f.specular = read3(f.varyings + layout.specular);
        if (_plan.lightsPixels()) light(queue);
    }

    void shadeDistanceField(FragmentQueue queue) const {
        sample(_material.units[0], 0, queue);
        for (Fragments& f : queue) f.color = f.color * distanceFieldColor(_material, toColor(f.pixels).alpha);
    }

    void light(FragmentQueue queue) const {
        const Lighting& lighting = *_plan.lighting;
        const int normal = _layout.normal, eye = _layout.eye;
        const bool hasHighlights = _plan.hasHighlights;
        for (Fragments& f : queue) write3(normalize(read3(f.varyings + normal)), f.varyings + normal);
        for (Fragments& f : queue) {
            const Real3 front = read3(f.varyings + normal);
            const Real3 position = eye != Layout::kAbsent ? read3(f.varyings + eye) : spread(Real(0.0f));
            const LitColor lit = illuminate(lighting, hasHighlights, position,
                                            lighting.twoSided ? select(f.facesAway, -front, front) : front, f.color);
            f.color = lit.color;
            if (hasHighlights) f.specular = lit.specular;
        }
    }

    void applyUnit(size_t index, FragmentQueue queue) const {
        const TextureUnit& unit = _material.units[index];
        sample(unit, index, queue);
        if (modulatesPrevious(unit)) {
            for (Fragments& f : queue) f.color = saturate(toColor(f.pixels) * f.color);
            return;
        }
        for (Fragments& f : queue) {
            const Color texel = toColor(f.pixels),
                        specular{_plan.hasHighlights ? f.specular : spread(Real(0.0f)), 1.0f};
            const CombineSources sources{&texel, &f.color, &f.primary, &specular};
            f.color = {combine(unit.color, sources).rgb, combine(unit.alpha, sources).alpha};
        }
    }

    void finish(FragmentQueue queue) const {
        const Layout layout = _layout;
        if (_plan.hasHighlights)
            for (Fragments& f : queue) f.color.rgb = f.color.rgb + f.specular;
        if (_material.effect == Effect::Grey)
            for (Fragments& f : queue) f.color.rgb = greyOf(f.color.rgb);
        if (_material.effect == Effect::Disc)
            for (Fragments& f : queue) f.color = cutToDisc(f.color, f.varyings[layout.uv], f.varyings[layout.uv + 1]);
        if (!_material.fog) return;
        const Fog fog = *_material.fog;
        for (Fragments& f : queue) {
            const Real visibility = visibilityIn(fog, f.varyings[layout.fogDepth]);
            f.color.rgb = saturate(f.color.rgb) * visibility + spread(fog.color) * (1.0f - visibility);
        }
    }

    const PrimitiveRun& _run;
    const DrawPlan& _plan;
    const Material& _material;
    const Layout& _layout;
    bool _isTinted;
};

DAILIES_END_LANES

#endif
