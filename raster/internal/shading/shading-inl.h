// From varyings to an 8-bit colour, as shading.h describes it.

// clang-format off
#include "dailies/raster/internal/shading/combining-inl.h"
#include "dailies/raster/internal/shading/interpolation-inl.h"
// clang-format on

using Queue = std::span<Fragments>;

DAILIES_INLINE void sampleWith(const Sampler sampler, const Texels texels, size_t unit, Queue queue) {
    for (Fragments& f : queue) {
        const Int detail = needsDetail(sampler) ? f.details[unit] : Int(0);
        locate(texels, sampler, f.varyings[2 * unit], f.varyings[2 * unit + 1], detail, f.lookup);
    }
}

/// Sets the fragments' `pixels` to their texels. The commonest samplers are spelt out, so that the compiler folds their
/// choices away.
[[gnu::noinline]] inline void sample(const TextureUnit& unit, size_t index, Queue queue) {
    const Sampler sampler = unit.sampler;
    const Texels texels = texelsOf(unit);
    const bool bilinear = sampler.minify == Filter::Linear && sampler.magnify == Filter::Linear;
    const auto sampleIf = [&](MipFilter mip, Wrap wrap) DAILIES_INLINE_LAMBDA {
        if (!bilinear || sampler.mip != mip || sampler.wrapU != wrap || sampler.wrapV != wrap) return false;
        sampleWith({Filter::Linear, Filter::Linear, mip, wrap, wrap}, texels, index, queue);
        return true;
    };
    if (sampleIf(MipFilter::None, Wrap::Clamp) || sampleIf(MipFilter::None, Wrap::Repeat) ||
        sampleIf(MipFilter::Nearest, Wrap::Repeat) || sampleIf(MipFilter::Linear, Wrap::Clamp) ||
        sampleIf(MipFilter::Linear, Wrap::Repeat)) {
        for (Fragments& f : queue) f.pixels = fetch(texels, Sampler{}, f.lookup);
        return;
    }
    sampleWith(sampler, texels, index, queue);
    for (Fragments& f : queue) f.pixels = fetch(texels, sampler, f.lookup);
}

/// Each stage runs over all the fragments before the next starts, so that the draw's state is looked at once for
/// them all, and short loops let the processor overlap their waits.
class Shader {
public:
    explicit Shader(const Run& run)
        : _run(run),
          _plan(*run.plan),
          _shading(*_plan.shading),
          _layout(_plan.layout),
          _isTinted(_plan.draw->tint != Float4{1, 1, 1, 1}) {}

    /// Sets the `pixels` of interpolated fragments.
    [[gnu::noinline]] void shade(Queue queue) const {
        if (_plan.modulatesOnly) return modulate(queue);
        setPrimary(queue);
        if (_shading.fragmentProgram) {
            for (Fragments& f : queue) runProgram(f);
        } else {
            for (size_t i = 0; i < _shading.units.size(); ++i) applyUnit(i, queue);
            finish(queue);
        }
        for (Fragments& f : queue) f.pixels = toPixels(f.color);
    }

private:
    /// In integers, as for a sprite.
    void modulate(Queue queue) const {
        const bool isTextured = !_shading.units.empty();
        if (isTextured) sample(_shading.units[0], 0, queue);
        if (!_run.interpolatesColor()) {
            const Pixels color = toPixels(toColor(wordOf(_run.sharedColor)) * spread(_plan.draw->tint));
            if (isTextured && !_isTinted && wordOf(_run.sharedColor) == -1) return;
            for (Fragments& f : queue) f.pixels = isTextured ? scale(f.pixels, color) : color;
            return;
        }
        turnBackFaces(queue);
        const int place = _layout.color;
        const Color tint = spread(_plan.draw->tint);
        for (Fragments& f : queue) {
            const Pixels color = toPixels(read4(f.varyings + place) * tint);
            f.pixels = isTextured ? scale(f.pixels, color) : color;
        }
    }

    /// Gives the faces that point away the colours that were lit for that side.
    DAILIES_INLINE void turnBackFaces(Queue queue) const {
        const auto turn = [&](int front, int back) DAILIES_INLINE_LAMBDA {
            if (back == Layout::kAbsent) return;
            for (Fragments& f : queue)
                write3(select(f.facesAway, read3(f.varyings + back), read3(f.varyings + front)), f.varyings + front);
        };
        turn(_layout.color, _layout.backColor);
        turn(_layout.specular, _layout.backSpecular);
    }

    /// Sets `color` to what reaches the first texture unit, and `specular` to what is added after the last.
    void setPrimary(Queue queue) const {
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
        if (_isTinted)
            for (Fragments& f : queue) f.color = f.color * spread(_plan.draw->tint);
        if (_plan.combines)
            for (Fragments& f : queue) f.primary = f.color;
    }

    void light(Queue queue) const {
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

    void applyUnit(size_t index, Queue queue) const {
        const TextureUnit& unit = _shading.units[index];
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

    void finish(Queue queue) const {
        const Layout layout = _layout;
        if (_plan.hasHighlights)
            for (Fragments& f : queue) f.color.rgb = f.color.rgb + f.specular;
        if (_shading.effect == Effect::Grey)
            for (Fragments& f : queue) f.color.rgb = greyOf(f.color.rgb);
        if (_shading.effect == Effect::Disc)
            for (Fragments& f : queue) f.color = cutToDisc(f.color, f.varyings[layout.uv], f.varyings[layout.uv + 1]);
        if (!_shading.fog) return;
        const Fog fog = *_shading.fog;
        for (Fragments& f : queue) {
            const Real visibility = visibilityIn(fog, f.varyings[layout.fogDepth]);
            f.color.rgb = saturate(f.color.rgb) * visibility + spread(fog.color) * (1.0f - visibility);
        }
    }

    void runProgram(Fragments& f) const {
        std::array<PerLane<float>, 4> color{lanesOf(f.color.rgb.x), lanesOf(f.color.rgb.y), lanesOf(f.color.rgb.z),
                                            lanesOf(f.color.alpha)};
        PerLane<int32_t> kept{};
        for (uint32_t lanes = bitsOf(f.alive); lanes != 0; lanes &= lanes - 1) {
            const int lane = std::countr_zero(lanes);
            Varyings varyings;
            for (int i = 0; i < 4; ++i) varyings.color[i] = color[i][lane];
            for (int i = 0; i < 2; ++i) varyings.uv[i] = lanesOf(f.varyings[_layout.uv + i])[lane];
            for (size_t i = 0; _layout.custom != Layout::kAbsent && i < varyings.custom.size(); ++i)
                varyings.custom[i] = lanesOf(f.varyings[_layout.custom + i])[lane];
            std::array<int32_t, kMaxTextureUnits> details{};
            for (size_t i = 0; i < _shading.units.size(); ++i)
                if (needsDetail(_shading.units[i].sampler)) details[i] = lanesOf(f.details[i])[lane];

            const std::optional<Float4> result = runFragmentProgram(_shading, varyings, details);
            kept[lane] = result.has_value();
            for (int i = 0; i < 4; ++i) color[i][lane] = result ? (*result)[i] : 0;
        }
        f.color = {{load(color[0].data()), load(color[1].data()), load(color[2].data())}, load(color[3].data())};
        f.alive = load(kept.data()) > 0;
    }

    const Run& _run;
    const DrawPlan& _plan;
    const Shading& _shading;
    const Layout& _layout;
    bool _isTinted;
};
