// Perspective-correct interpolation. Each lane may lie in a triangle of its own.

/// One fragment for each lane, on its way to a colour.
struct Fragments {
    Real varyings[Layout::kMaxVaryings];
    Int details[kMaxTextureUnits];  ///< Set only for the units that need one.
    Int texels[kMaxTextureUnits];
    Lookup lookup;
    Int color;
    Mask facesAway;
    Mask alive;  ///< A fragment program takes the lanes that it discards out of this.
};

/// Each value comes from its pixel's own coordinates, so the order of the pixels does not matter.
class Interpolator {
public:
    explicit Interpolator(const Run& run) : _run(run), _units(run.plan->shading->units) {}

    /// `read(corner, field)` gives four words of that corner's vertex, from `field` on.
    template <class Read>
    DAILIES_INLINE void setTriangles(const Read& read) {
        // The depth is not needed, so the first varying comes with the position.
        const std::array<Int, 4> a = read(0, kVertexX), b = read(1, kVertexX), c = read(2, kVertexX);
        setPositions(a, b, c);
        setVarying(0, a[3], b[3], c[3]);
        for (int first = 1; first < _run.varyingCount; first += 4) {
            const int field = kVertexVaryings + first;
            const std::array<Int, 4> atA = read(0, field), atB = read(1, field), atC = read(2, field);
#pragma GCC unroll 4
            for (int i = 0; i < 4; ++i) setVarying(first + i, atA[i], atB[i], atC[i]);
        }
        if (!_run.plan->shading->flat) return;
        for (int i = _run.plan->layout.firstColor; i < _run.varyingCount; ++i) {
            const Int last = read(2, kVertexVaryings + i)[0];
            setVarying(i, last, last, last);
        }
    }

    /// `x` and `y` are in substeps.
    DAILIES_INLINE void interpolate(Real x, Real y, Fragments& fragments) const {
        const Real dx = x - _x, dy = y - _y;
        const Real w = 1.0f / (_totalAtFirst + (dx * _total.perX + dy * _total.perY));
        const Real second = (dx * _second.perX + dy * _second.perY) * w;
        const Real third = (dx * _third.perX + dy * _third.perY) * w;
        for (int i = 0; i < _run.varyingCount; ++i)
            fragments.varyings[i] = _varyings[i].first + _varyings[i].changeFor(second, third);
        fragments.facesAway = _facesAway;

        for (size_t i = 0; i < _units.size(); ++i) {
            if (!needsDetail(_units[i].sampler)) continue;
            const Real alongX =
                squaredStep(i, _second.perX - second * _total.perX, _third.perX - third * _total.perX, w);
            const Real alongY =
                squaredStep(i, _second.perY - second * _total.perY, _third.perY - third * _total.perY, w);
            fragments.details[i] = detailOf(max(alongX, alongY));
        }
    }

private:
    struct Gradient {
        Real perX, perY;
    };

    struct Varying {
        Real first, toSecond, toThird;

        DAILIES_INLINE Real changeFor(Real second, Real third) const { return second * toSecond + third * toThird; }
    };

    /// Each corner is x, y and 1/w.
    DAILIES_INLINE void setPositions(const std::array<Int, 4>& a, const std::array<Int, 4>& b,
                                     const std::array<Int, 4>& c) {
        const Real area = signedArea({a[0], a[1]}, {b[0], b[1]}, {c[0], c[1]});
        const Real bx = toReal(b[0] - a[0]), by = toReal(b[1] - a[1]), cx = toReal(c[0] - a[0]),
                   cy = toReal(c[1] - a[1]);
        const Real atA = asReal(a[2]), atB = asReal(b[2]), atC = asReal(c[2]);
        _x = toReal(a[0]);
        _y = toReal(a[1]);
        _second = {cy * atB, -cx * atB};
        _third = {-by * atC, bx * atC};
        _total = {cy * (atB - atA) - by * (atC - atA), bx * (atC - atA) - cx * (atB - atA)};
        _totalAtFirst = area * atA;
        _facesAway = area < 0.0f;
    }

    DAILIES_INLINE void setVarying(int index, Int a, Int b, Int c) {
        _varyings[index] = {asReal(a), asReal(b) - asReal(a), asReal(c) - asReal(a)};
    }

    /// The square of the distance in texels to the next pixel, where the weights change at these rates over `w`.
    DAILIES_INLINE Real squaredStep(size_t unit, Real second, Real third, Real w) const {
        const Texels& texels = texelsOf(_units[unit]);
        const Real u =
            _varyings[2 * unit].changeFor(second, third) * (w * static_cast<float>(texels.width * kSubsteps));
        const Real v =
            _varyings[2 * unit + 1].changeFor(second, third) * (w * static_cast<float>(texels.height * kSubsteps));
        return u * u + v * v;
    }

    // The weights of the second and third corners, and the sum of all three, are linear on the screen.
    Real _x, _y;
    Gradient _second, _third, _total;
    Real _totalAtFirst;
    Varying _varyings[Layout::kMaxVaryings + 1];
    Mask _facesAway;
    const Run& _run;
    std::span<const TextureUnit> _units;
};
