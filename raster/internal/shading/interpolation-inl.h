// Perspective-correct interpolation. Each lane may lie in a triangle of its own.
#if defined(DAILIES_SHADING_INTERPOLATION_INL_H) == defined(DAILIES_LANES_TOGGLE)
#ifdef DAILIES_SHADING_INTERPOLATION_INL_H
#undef DAILIES_SHADING_INTERPOLATION_INL_H
#else
#define DAILIES_SHADING_INTERPOLATION_INL_H
#endif

#include "dailies/raster/internal/lanes/any_width.h"
#include "dailies/raster/internal/lanes/math-inl.h"
#include "dailies/raster/internal/setup/screen-inl.h"
#include "dailies/raster/internal/shading/sampling-inl.h"

DAILIES_BEGIN_LANES

/// One fragment for each lane, on its way to a colour.
struct Fragments {
    Color color;
    Color primary;  ///< The colour before the first unit, kept only if a unit combines.
    Real3 specular;
    Mask facesAway;                 ///< Set only if there is lighting.
    Int pixels;                     ///< Packed: the texels of each unit in turn, and then the result.
    Int details[kMaxTextureUnits];  ///< Set only for the units that need one.
    Int padding;  ///< With AVX2, this makes an odd number of cache lines, so that a queue spreads over the whole cache.
    Real varyings[Layout::kMaxBuiltInVaryings];
};

using FragmentQueue = std::span<Fragments>;

/// A vector of pixels, in substeps from the centre of the Interpolator's origin.
struct PixelCentres {
    Int x, y;
    Mask covered;
};

struct Gradient {
    Real perX, perY;
};

/// The shares of a triangle's second and third corners.
struct Weights {
    Real second, third;
    Real w;  ///< What they were scaled by to sum to one with the first.
};

/// Before they are scaled, the weights of the second and third corners, and the sum of all three, are linear on the
/// screen.
struct WeightPlanes {
    Real x, y;  ///< Of the first corner.
    Gradient second, third, total;
    Real totalAtFirst;
    Real affineW;               ///< One over the sum, where that is the same all over.
    float least = 0, most = 1;  ///< The limits of a weight.
    bool isAffine = false;

    DAILIES_INLINE Weights at(Real pixelX, Real pixelY) const {
        const Real dx = pixelX - x, dy = pixelY - y;
        const Real w = isAffine ? affineW : 1.0f / (totalAtFirst + (dx * total.perX + dy * total.perY));
        return {(dx * second.perX + dy * second.perY) * w, (dx * third.perX + dy * third.perY) * w, w};
    }

    /// For a pixel in which the triangle has a fragment. Rounding can take a sliver's weights anywhere, even to NaN.
    DAILIES_INLINE Weights inside(Real pixelX, Real pixelY) const {
        const Weights weights = at(pixelX, pixelY);
        return {clamp(weights.second, least, most), clamp(weights.third, least, most), weights.w};
    }
};

/// Each value comes from its pixel's own coordinates, so the order of the pixels does not matter.
class Interpolator {
public:
    /// Positions will be counted from `sample` in pixel (`x`, `y`). They are whole numbers, so the pixel changes
    /// nothing.
    Interpolator(const PrimitiveRun& run, int x, int y, SampleOffset sample)
        : _originX(x * kSubsteps + kSubsteps / 2 + (run.plan->shadesAtCentres ? 0 : sample.x)),
          _originY(y * kSubsteps + kSubsteps / 2 + (run.plan->shadesAtCentres ? 0 : sample.y)),
          _count(run.varyingCount),
          _firstFlat(run.plan->layout.firstFlat),
          _mirrors(run.plan->mirrors),
          _isLit(run.plan->lighting != nullptr),
          _sharedAlpha(run.sharedAlpha) {
        // The centre of a pixel may lie many widths away from a thin triangle that covers one of its samples.
        constexpr float kFarthestWeight = 64;
        if (run.plan->shadesAtCentres)
            std::tie(_planes.least, _planes.most) = std::pair(-kFarthestWeight, kFarthestWeight);
        const std::vector<TextureUnit>& units = run.plan->material->units;
        for (size_t i = 0; i < units.size() && !run.plan->shaders; ++i) {
            if (!needsDetail(units[i].sampler)) continue;
            const Texels& texels = texelsOf(units[i]);
            DetailedUnit& unit = _detailed[_detailedCount++];
            unit.index = i;
            unit.u.scale = static_cast<float>(texels.width * kSubsteps);
            unit.v.scale = static_cast<float>(texels.height * kSubsteps);
        }
    }

    /// `read(corner, field)` gives four words of that corner's vertex, from `field` on.
    template <class Read>
    DAILIES_INLINE void setTriangles(const Read& read) {
        // The depth is not needed, so the first varying comes with the position.
        const std::array<Int, 4> a = read(0, kVertexX), b = read(1, kVertexX), c = read(2, kVertexX);
        setPositions(a, b, c);
        setVarying(0, a[3], b[3], c[3]);
        for (int first = 1; first < _count; first += 4) {
            const int field = kVertexVaryings + first;
            const std::array<Int, 4> atA = read(0, field), atB = read(1, field), atC = read(2, field);
#pragma GCC unroll 4
            for (int i = 0; i < 4; ++i) setVarying(first + i, atA[i], atB[i], atC[i]);
        }
        setSlopes();
        for (int i = _firstFlat; i < _count; ++i) {
            const Int last = read(2, kVertexVaryings + i)[0];
            setVarying(i, last, last, last);
        }
    }

    /// Gives each lane the triangle that `table`, which is for the same run and origin, has in lane `from`.
    DAILIES_INLINE void pickTriangles(const Interpolator& table, Int from) {
        const auto pick = [&](Real value) DAILIES_INLINE_LAMBDA { return asReal(permute(asInt(value), from)); };
        const auto pickBoth = [&](const Gradient& g) DAILIES_INLINE_LAMBDA {
            return Gradient{pick(g.perX), pick(g.perY)};
        };
        const WeightPlanes& all = table._planes;
        _planes = {pick(all.x),
                   pick(all.y),
                   pickBoth(all.second),
                   pickBoth(all.third),
                   pickBoth(all.total),
                   pick(all.totalAtFirst),
                   0.0f,
                   all.least,
                   all.most};
        _facesAway = pick(select(table._facesAway, Real(1.0f), Real(0.0f))) > 0.0f;
        for (int i = 0, count = _count; i < count; ++i) {
            const Varying& varying = table._varyings[i];
            _varyings[i] = {pick(varying.first), pick(varying.toSecond), pick(varying.toThird)};
        }
        setSlopes();
    }

    /// The lanes whose triangles have the same varyings all over.
    DAILIES_INLINE Mask isConstant() const {
        Mask constant = firstLanes(kLanes);
        for (int i = 0; i < _count; ++i)
            constant = constant && _varyings[i].toSecond == 0.0f && _varyings[i].toThird == 0.0f;
        return constant;
    }

    struct Varying {
        Real first, toSecond, toThird;

        DAILIES_INLINE Real changeFor(Real second, Real third) const { return second * toSecond + third * toThird; }
        DAILIES_INLINE Real at(const Weights& weights) const {
            return first + changeFor(weights.second, weights.third);
        }
    };

    DAILIES_INLINE const WeightPlanes& planes() const { return _planes; }
    DAILIES_INLINE const Varying& varying(size_t index) const { return _varyings[index]; }
    DAILIES_INLINE Mask facesAway() const { return _facesAway; }

    /// For the built-in program. `centresOf(i)` gives the PixelCentres of `queue[i]`. Each step is a short loop over
    /// the queue, whose turns the processor can overlap.
    template <class Centres>
    DAILIES_INLINE void interpolate(FragmentQueue queue, const Centres& centresOf) const {
        std::array<Weights, kMachineVectors> weights;
        const WeightPlanes planes = _planes;
        const int count = _count;
        for (size_t i = 0; i < queue.size(); ++i) {
            const PixelCentres at = centresOf(i);
            weights[i] = planes.inside(toReal(at.x), toReal(at.y));
        }
        for (size_t i = 0; _isLit && i < queue.size(); ++i) {
            queue[i].varyings[count] = _sharedAlpha;  // If the run shares it, this is where alpha goes.
            queue[i].facesAway = _facesAway;
        }
        for (int index = 0; index < count; ++index) {
            const Varying varying = _varyings[index];
            for (size_t i = 0; i < queue.size(); ++i) queue[i].varyings[index] = varying.at(weights[i]);
        }
        for (size_t which = 0; which < _detailedCount; ++which) {
            const DetailedUnit unit = _detailed[which];  // A copy stays in registers.
            for (size_t i = 0; i < queue.size(); ++i) {
                const Gradient u = unit.u.stepsAt(queue[i].varyings[2 * unit.index], planes.total);
                const Gradient v = unit.v.stepsAt(queue[i].varyings[2 * unit.index + 1], planes.total);
                const Real longer = max(u.perX * u.perX + v.perX * v.perX, u.perY * u.perY + v.perY * v.perY);
                queue[i].details[unit.index] = detailOf(longer * weights[i].w * weights[i].w);
            }
        }
    }

private:
    /// How fast one texture coordinate changes.
    struct Slope {
        Real first;
        Gradient weighted;  ///< Of its change from the first corner times the sum of the weights, which is linear.
        float scale;        ///< From the coordinate per substep to texels per pixel.

        /// By the quotient rule; still to be divided by the sum of the weights.
        DAILIES_INLINE Gradient stepsAt(Real value, const Gradient& total) const {
            const Real change = (value - first) * scale;
            return {weighted.perX - change * total.perX, weighted.perY - change * total.perY};
        }
    };

    /// A unit that needs a level of detail.
    struct DetailedUnit {
        size_t index;
        Slope u, v;
    };

    /// Each corner is x, y and 1/w.
    DAILIES_INLINE void setPositions(const std::array<Int, 4>& a, const std::array<Int, 4>& b,
                                     const std::array<Int, 4>& c) {
        const Real area = signedArea({a[0], a[1]}, {b[0], b[1]}, {c[0], c[1]});
        const Real bx = toReal(b[0] - a[0]), by = toReal(b[1] - a[1]), cx = toReal(c[0] - a[0]),
                   cy = toReal(c[1] - a[1]);
        const Real atA = asReal(a[2]), atB = asReal(b[2]), atC = asReal(c[2]);
        _planes.x = toReal(a[0] - _originX);
        _planes.y = toReal(a[1] - _originY);
        _planes.second = {cy * atB, -cx * atB};
        _planes.third = {-by * atC, bx * atC};
        _planes.total = {cy * (atB - atA) - by * (atC - atA), bx * (atC - atA) - cx * (atB - atA)};
        _planes.totalAtFirst = area * atA;
        _planes.isAffine = all(atA == atB && atA == atC);
        if (_planes.isAffine) _planes.affineW = 1.0f / _planes.totalAtFirst;
        _facesAway = _mirrors ? area > 0.0f : area < 0.0f;
    }

    DAILIES_INLINE void setVarying(int index, Int a, Int b, Int c) {
        _varyings[index] = {asReal(a), asReal(b) - asReal(a), asReal(c) - asReal(a)};
    }

    DAILIES_INLINE void setSlope(Slope& slope, const Varying& coordinate) const {
        slope.first = coordinate.first;
        slope.weighted = {coordinate.changeFor(_planes.second.perX, _planes.third.perX) * slope.scale,
                          coordinate.changeFor(_planes.second.perY, _planes.third.perY) * slope.scale};
    }

    DAILIES_INLINE void setSlopes() {
        for (DetailedUnit& unit : std::span(_detailed.data(), _detailedCount)) {
            setSlope(unit.u, _varyings[2 * unit.index]);
            setSlope(unit.v, _varyings[2 * unit.index + 1]);
        }
    }

    WeightPlanes _planes;
    Varying _varyings[Layout::kMaxVaryings + 4];
    Mask _facesAway;

    int32_t _originX, _originY;
    int _count, _firstFlat;
    bool _mirrors, _isLit;
    float _sharedAlpha;
    std::array<DetailedUnit, kMaxTextureUnits> _detailed;
    size_t _detailedCount = 0;
};

DAILIES_END_LANES

#endif
