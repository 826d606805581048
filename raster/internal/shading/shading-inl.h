// From varyings to an 8-bit colour, as shading.h describes it.
//
// Each stage runs over all the fragments before the next starts. The short loops let the processor
// overlap the waits for divisions and texels of many fragments.

inline void sampleUnit(const TextureUnit& unit, size_t index, std::span<Fragments> queue) {
    const Texels texels = texelsOf(unit);
    const Sampler sampler = unit.sampler;
    for (Fragments& f : queue) {
        const Int detail = needsDetail(sampler) ? f.details[index] : Int(0);
        locate(texels, sampler, f.varyings[2 * index], f.varyings[2 * index + 1], detail, f.lookup);
    }
    for (Fragments& f : queue) f.texels[index] = pack(fetch(texels, sampler, f.lookup));
}

/// The colour that reaches the first texture unit, and the highlight that is added after the last.
DAILIES_INLINE LitColor primaryOf(const Run& run, const Fragments& f) {
    const DrawPlan& plan = *run.plan;
    const Layout& layout = plan.layout;
    const Real3 zero = spread(Real(0.0f));
    LitColor lit{run.interpolatesColor() ? Color{read3(f.varyings + layout.color), f.varyings[layout.color + 3]}
                                         : toColor(wordOf(run.sharedColor)),
                 layout.specular != Layout::kAbsent ? read3(f.varyings + layout.specular) : zero};
    if (layout.backColor != Layout::kAbsent)
        lit.color.rgb = select(f.facesAway, read3(f.varyings + layout.backColor), lit.color.rgb);
    if (layout.backSpecular != Layout::kAbsent)
        lit.specular = select(f.facesAway, read3(f.varyings + layout.backSpecular), lit.specular);
    if (plan.lightsPixels()) {
        Real3 normal = normalize(read3(f.varyings + layout.normal));
        if (plan.lighting->twoSided) normal = select(f.facesAway, -normal, normal);
        const Real3 position = layout.eye != Layout::kAbsent ? read3(f.varyings + layout.eye) : zero;
        lit = illuminate(*plan.lighting, position, normal, lit.color);
    }
    lit.color = lit.color * spread(plan.draw->tint);
    return lit;
}

/// What a Combine can name, in the order of Combine::Source.
using CombineSources = std::array<Color, 5>;

inline Color combine(const Combine& how, CombineSources& sources) {
    using Operation = Combine::Operation;
    sources[static_cast<size_t>(Combine::Source::Constant)] = spread(how.constant);
    const Color &a = sources[static_cast<size_t>(how.first)], &b = sources[static_cast<size_t>(how.second)];
    if (how.operation == Operation::Dot) {
        const Real3 half = spread(Real(0.5f));
        const Real product = saturate(4.0f * dot(a.rgb - half, b.rgb - half));
        return {spread(product), product};
    }
    // Every other operation is `p a + q b + r a b + s`.
    Real p = 0.0f, q = 0.0f, r = 0.0f, s = 0.0f;
    switch (how.operation) {
        case Operation::First: p = 1.0f; break;
        case Operation::Multiply: r = 1.0f; break;
        case Operation::MultiplyBy2: r = 2.0f; break;
        case Operation::MultiplyBy4: r = 4.0f; break;
        case Operation::Add: p = q = 1.0f; break;
        case Operation::AddSigned: p = q = 1.0f, s = -0.5f; break;
        case Operation::AddSmooth: p = q = 1.0f, r = -1.0f; break;
        case Operation::Subtract: p = 1.0f, q = -1.0f; break;
        case Operation::Mix: p = sources[static_cast<size_t>(how.weight)].alpha, q = 1.0f - p; break;
        case Operation::Dot: break;
    }
    return {saturate(a.rgb * p + b.rgb * q + a.rgb * b.rgb * r + spread(s)),
            saturate(a.alpha * p + b.alpha * q + a.alpha * b.alpha * r + s)};
}

inline bool modulatesPrevious(const Combine& how) {
    return how.operation == Combine::Operation::Multiply && how.first == Combine::Source::Texture &&
           how.second == Combine::Source::Previous;
}

DAILIES_INLINE Color applyUnit(const TextureUnit& unit, const Color& texel, const Color& previous,
                               const LitColor& primary) {
    if (modulatesPrevious(unit.color) && modulatesPrevious(unit.alpha)) {
        const Color product = texel * previous;
        return {saturate(product.rgb), saturate(product.alpha)};
    }
    CombineSources sources{texel, previous, primary.color, Color{primary.specular, 1.0f}, texel};
    return {combine(unit.color, sources).rgb, combine(unit.alpha, sources).alpha};
}

/// How much of a fragment's own colour is left at this depth.
DAILIES_INLINE Real visibilityIn(const Fog& fog, Real depth) {
    constexpr float kLog2OfE = 1.44269504f;
    if (fog.mode == Fog::Mode::Linear)
        return saturate((fog.end - depth) * (fog.end == fog.start ? 1 : 1 / (fog.end - fog.start)));
    const Real thickness = depth * fog.density;
    return saturate(exp2((fog.mode == Fog::Mode::Exponential ? thickness : thickness * thickness) * -kLog2OfE));
}

DAILIES_INLINE Color applyEffect(Effect effect, const Color& color, const Real* uv) {
    if (effect == Effect::Grey) return {spread(dot(color.rgb, spread(Float3{0.2126f, 0.7152f, 0.0722f}))), color.alpha};
    const Real inside = select(uv[0] * uv[0] + uv[1] * uv[1] > 1.0f, Real(0.0f), Real(1.0f));
    return {color.rgb * inside, color.alpha * inside};
}

DAILIES_INLINE Color colorOf(const Run& run, const Fragments& f) {
    const DrawPlan& plan = *run.plan;
    const Shading& shading = *plan.shading;
    const LitColor primary = primaryOf(run, f);
    Color color = primary.color;
    for (size_t i = 0; i < shading.units.size(); ++i)
        color = applyUnit(shading.units[i], toColor(f.texels[i]), color, primary);
    if (plan.lighting) color.rgb = color.rgb + primary.specular;
    if (shading.effect != Effect::None)
        color = applyEffect(shading.effect, color, f.varyings + std::max(plan.layout.uv, 0));
    if (shading.fog) {
        const Real visibility = visibilityIn(*shading.fog, abs(f.varyings[plan.layout.fogDepth]));
        color.rgb = saturate(color.rgb) * visibility + spread(shading.fog->color) * (1.0f - visibility);
    }
    return color;
}

inline void shadeByProgram(const Run& run, Fragments& f) {
    const Layout& layout = run.plan->layout;
    const Shading& shading = *run.plan->shading;
    const Color primary = primaryOf(run, f).color;
    std::array<PerLane<float>, 4> color{lanesOf(primary.rgb.x), lanesOf(primary.rgb.y), lanesOf(primary.rgb.z),
                                        lanesOf(primary.alpha)};
    PerLane<int32_t> kept{};
    for (uint32_t lanes = bitsOf(f.alive); lanes != 0; lanes &= lanes - 1) {
        const int lane = std::countr_zero(lanes);
        Varyings varyings;
        for (int i = 0; i < 4; ++i) varyings.color[i] = color[i][lane];
        for (int i = 0; i < 2; ++i) varyings.uv[i] = lanesOf(f.varyings[layout.uv + i])[lane];
        for (size_t i = 0; layout.custom != Layout::kAbsent && i < varyings.custom.size(); ++i)
            varyings.custom[i] = lanesOf(f.varyings[layout.custom + i])[lane];
        std::array<int32_t, kMaxTextureUnits> details{};
        for (size_t i = 0; i < shading.units.size(); ++i)
            if (needsDetail(shading.units[i].sampler)) details[i] = lanesOf(f.details[i])[lane];

        const std::optional<Float4> result = runFragmentProgram(shading, varyings, details);
        kept[lane] = result.has_value();
        for (int i = 0; i < 4; ++i) color[i][lane] = result ? (*result)[i] : 0;
    }
    f.color = toWord({{load(color[0].data()), load(color[1].data()), load(color[2].data())}, load(color[3].data())});
    f.alive = load(kept.data()) > 0;
}

/// Whether the colour of every fragment is just its texel.
inline bool showsTexels(const Run& run) {
    const DrawPlan& plan = *run.plan;
    return plan.modulatesOnly && !plan.shading->units.empty() && !run.interpolatesColor() &&
           run.sharedColor == Rgba8{255, 255, 255, 255} && plan.draw->tint == Float4{1, 1, 1, 1};
}

/// Sets the `color` of interpolated fragments.
inline void shade(const Run& run, std::span<Fragments> queue) {
    const Shading& shading = *run.plan->shading;
    if (shading.fragmentProgram) {
        for (Fragments& f : queue) shadeByProgram(run, f);
        return;
    }
    for (size_t i = 0; i < shading.units.size(); ++i) sampleUnit(shading.units[i], i, queue);
    if (showsTexels(run)) {
        for (Fragments& f : queue) f.color = f.texels[0];
    } else {
        for (Fragments& f : queue) f.color = toWord(colorOf(run, f));
    }
}
