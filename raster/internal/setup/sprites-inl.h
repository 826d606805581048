// Decides which quads are sprites, and works out their integer planes. Every tolerance lives here.
#if defined(DAILIES_SETUP_SPRITES_INL_H) == defined(DAILIES_LANES_TOGGLE)
#ifdef DAILIES_SETUP_SPRITES_INL_H
#undef DAILIES_SETUP_SPRITES_INL_H
#else
#define DAILIES_SETUP_SPRITES_INL_H
#endif

#include "dailies/raster/internal/lanes/any_width.h"
#include "dailies/raster/internal/lanes/math-inl.h"
#include "dailies/raster/internal/setup/screen-inl.h"
#include "dailies/raster/internal/setup/vertices-inl.h"
#include "dailies/raster/internal/shading/sampling-inl.h"

DAILIES_BEGIN_LANES

/// The vertices of the triangles (0, 1, 2) and (3, 2, 1).
struct QuadIndices {
    std::array<Int, 4> corners;
    Mask isQuad;
};

/// Finds the pairs of triangles that run along a shared edge in opposite directions.
DAILIES_INLINE QuadIndices pairUp(const std::array<Int, 3>& a, const std::array<Int, 3>& b) {
    QuadIndices quad{{a[0], a[1], a[2], b[0]}, firstLanes(0)};
    for (int i = 0; i < 3; ++i) {
        for (int j = 0; j < 3; ++j) {
            const Int from = a[(i + 1) % 3], to = a[(i + 2) % 3];
            const Mask shared = b[(j + 1) % 3] == to && b[(j + 2) % 3] == from;
            quad = {{select(shared, a[i], quad.corners[0]), select(shared, from, quad.corners[1]),
                     select(shared, to, quad.corners[2]), select(shared, b[j], quad.corners[3])},
                    quad.isQuad || shared};
        }
    }
    return quad;
}

/// A vector of quads, as candidates for being sprites.
class SpriteCandidates {
public:
    SpriteCandidates(const DrawPlan& plan, const QuadIndices& quads) : _plan(plan) {
        _qualifies = quads.isQuad;
        for (int i = 0; i < 4; ++i) readCorner(i, quads.corners[i]);
        classifyShape();
        _u = _v = {0, 0, 0};
        if (!plan.material->units.empty()) fitTexture(plan.material->units[0].sampler);
    }

    /// The other lanes must be drawn as triangles.
    Mask qualifies() const { return _qualifies; }
    Mask isVisible() const { return survivesCulling(_plan.state().cull, _area) && !isEmpty(_bounds); }
    Int tileRanges() const { return tileRangeOf(_bounds); }

    void write(Int primitive, Sprite* sprites) const {
        constexpr int kStride = sizeof(Sprite) / sizeof(int32_t);
        const Float4& tint = _plan.material->tint;
        const Int color = tint == Float4{1, 1, 1, 1} ? _color : toWord(toColor(_color) * spread(tint));
        const Real depth = roundDepth(_plan.state().depth.biasUnits + _depth);
        const std::array<ScreenPoint, 4>& p = _points;
        int32_t* words = sprites->x.data();
        scatter4({p[0].x, p[1].x, p[3].x, p[2].x}, words, kStride);
        scatter4({p[0].y, p[1].y, p[3].y, p[2].y}, words + 4, kStride);
        scatter4({_bounds.left | _bounds.bottom << 16, _bounds.right | _bounds.top << 16, _u.atOrigin, _u.perX},
                 words + 8, kStride);
        scatter4({_u.perY, _v.atOrigin, _v.perX, _v.perY}, words + 12, kStride);
        scatter4({color, asInt(depth), primitive, flag(_isUpright, 1)}, words + 16, kStride);
        for (int lane = 0; lane < kLanes; ++lane) sprites[lane].hull = {};
    }

    /// Gives hulls to the written sprites of `lanes`, where the texture allows it and it will pay.
    void trim(uint32_t lanes, Sprite* sprites, HullCache& cache) const {
        const TextureUnit& unit = _plan.material->units[0];
        if (unit.sampler.wrapU != Wrap::Clamp || unit.sampler.wrapV != Wrap::Clamp) return;
        const std::array<Int, 4>&u = _cornerU, &v = _cornerV;
        const Mask isTransposed = u[1] == u[0] && v[2] == v[0];
        const auto isInside = [](Int first, Int last, int size) DAILIES_INLINE_LAMBDA {
            return first != last && min(first, last) >= 0 && max(first, last) <= size * kSubsteps;
        };
        const Mask suits = (isTransposed || (u[2] == u[0] && v[1] == v[0])) &&
                           isInside(u[0], u[3], texelsOf(unit).width) && isInside(v[0], v[3], texelsOf(unit).height);
        // Finding a hull looks at every column of texels, which a tiny copy of a large picture would not repay.
        constexpr float kMostTexelsPerPixel = 128;
        const Mask pays = abs(toReal(u[3] - u[0]) * toReal(v[3] - v[0])) < abs(_area) * kMostTexelsPerPixel;

        const PerLane<int32_t> firstU = lanesOf(u[0]), firstV = lanesOf(v[0]), lastU = lanesOf(u[3]),
                               lastV = lanesOf(v[3]), transposed = lanesOf(flag(isTransposed, 1));
        for (lanes &= bitsOf(suits && pays); lanes != 0; lanes &= lanes - 1) {
            const int i = std::countr_zero(lanes);
            // Strips draw plain rectangles whole, and have no use for a hull.
            if (!_plan.allowsStrips(_plan.tests) || !sprites[i].isRectangle())
                sprites[i].hull =
                    cache.find(*_plan.alphaMap, {firstU[i], firstV[i], lastU[i], lastV[i], transposed[i]});
        }
    }

private:
    /// Keeps coordinates and their changes well inside 16.16.
    static constexpr float kMaxTexels = 30000;

    struct TexelPlanes {
        Int atOrigin, perX, perY;
    };

    struct Slope {
        Real perX, perY;
    };

    DAILIES_INLINE void require(Mask condition) { _qualifies = _qualifies && condition; }

    DAILIES_INLINE Int snapToTexels(Real coordinate, int size) {
        const Real substeps = coordinate * static_cast<float>(size * kSubsteps);
        require(abs(substeps) < kMaxTexels * kSubsteps);
        return nearestInt(substeps);
    }

    DAILIES_INLINE void readCorner(int corner, Int index) {
        const SourceVertices source = readVertices(*_plan.draw->geometry, index);
        const ClipPosition clip = transform(_plan.modelViewProjection, source.position);
        const ScreenPosition screen = project(_plan, clip);
        _points[corner] = screen.point;
        if (corner == 0) {
            _w = clip.w;
            _depth = screen.depth;
            _color = source.color;
        }
        require(outcodeOf(_plan, clip) == 0 && clip.w == _w && source.color == _color);
        if (_plan.tests.usesDepth()) require(screen.depth == _depth);
        if (_plan.material->units.empty()) return;
        const TextureUnit& unit = _plan.material->units[0];
        const Texels& texels = texelsOf(unit);
        const Uv uv = transformUv(unit, {source.u, source.v});
        _cornerU[corner] = snapToTexels(uv.u, texels.width);
        _cornerV[corner] = snapToTexels(uv.v, texels.height);
    }

    /// It must be strictly convex, and a parallelogram but for the snapping.
    DAILIES_INLINE void classifyShape() {
        const std::array<ScreenPoint, 4>& p = _points;
        _area = signedArea(p[0], p[1], p[2]);
        require(_area * signedArea(p[1], p[3], p[0]) > 0.0f && _area * signedArea(p[3], p[2], p[1]) > 0.0f &&
                _area * signedArea(p[2], p[0], p[3]) > 0.0f);
        require(abs(p[0].x + p[3].x - p[1].x - p[2].x) <= 2 && abs(p[0].y + p[3].y - p[1].y - p[2].y) <= 2);
        _isUpright = (p[0].x == p[1].x && p[2].x == p[3].x && p[0].y == p[2].y && p[1].y == p[3].y) ||
                     (p[0].y == p[1].y && p[2].y == p[3].y && p[0].x == p[2].x && p[1].x == p[3].x);
        _bounds = reachOf(p, _plan);
    }

    /// An upright side that is as many texels long as pixels, but for the snapping, is exactly so.
    DAILIES_INLINE Real preferUnitSlope(Real slope, Int length) const {
        const Mask nearlyUnit = _isUpright && abs(abs(slope) - 1.0f) * toReal(abs(length)) < 1.5f;
        return select(nearlyUnit && slope != 0.0f, select(slope < 0.0f, Real(-1.0f), Real(1.0f)), slope);
    }

    /// In texels per pixel.
    DAILIES_INLINE Slope slopeOf(const std::array<Int, 4>& t) {
        const std::array<ScreenPoint, 4>& p = _points;
        require(t[0] + t[3] == t[1] + t[2]);
        const Real perX = cross(t[1] - t[0], p[1].y - p[0].y, t[2] - t[0], p[2].y - p[0].y) / _area;
        const Real perY = cross(p[1].x - p[0].x, t[1] - t[0], p[2].x - p[0].x, t[2] - t[0]) / _area;
        return {preferUnitSlope(perX, p[3].x - p[0].x), preferUnitSlope(perY, p[3].y - p[0].y)};
    }

    /// The plane is exact in the middle of the bounds, so that rounding its slope does least harm.
    DAILIES_INLINE TexelPlanes planeOf(Int atFirstCorner, const Slope& slope, int32_t bias) {
        const Int x = (_bounds.left + _bounds.right) >> 1, y = (_bounds.bottom + _bounds.top) >> 1;
        const Real toMiddle =
            slope.perX * (centreOf(x) - toReal(_points[0].x)) + slope.perY * (centreOf(y) - toReal(_points[0].y));
        require(abs(slope.perX) < kMaxTexels && abs(slope.perY) < kMaxTexels && abs(toMiddle) < kMaxTexels * kSubsteps);
        const Int perX = nearestInt(slope.perX * 65536.0f), perY = nearestInt(slope.perY * 65536.0f);
        return {(atFirstCorner << 8) + nearestInt(toMiddle * 256.0f) + bias - perX * x - perY * y, perX, perY};
    }

    DAILIES_INLINE void fitTexture(const Sampler& sampler) {
        const Slope u = slopeOf(_cornerU), v = slopeOf(_cornerV);
        if (needsDetail(sampler))
            require(detailOf(max(u.perX * u.perX + v.perX * v.perX, u.perY * u.perY + v.perY * v.perY)) == 0);
        // Rounds to a 256th of a texel, and starts bilinear samples half a texel early.
        const int32_t bias = 128 - (sampler.magnify == Filter::Linear ? 1 << 15 : 0);
        _u = planeOf(_cornerU[0], u, bias);
        _v = planeOf(_cornerV[0], v, bias);
    }

    std::array<ScreenPoint, 4> _points;
    std::array<Int, 4> _cornerU, _cornerV;
    Real _w, _depth, _area;
    Int _color;
    Boxes _bounds;
    TexelPlanes _u, _v;
    Mask _qualifies, _isUpright;
    const DrawPlan& _plan;
};

DAILIES_END_LANES

#endif
