// Filtering across the edges of a cube map. Within half a texel of an edge, a sample that is clamped to its face is
// mixed with the sample that the next face gives at the same place on that edge.
#if defined(DAILIES_SHADING_CUBE_EDGES_INL_H) == defined(DAILIES_LANES_TOGGLE)
#ifdef DAILIES_SHADING_CUBE_EDGES_INL_H
#undef DAILIES_SHADING_CUBE_EDGES_INL_H
#else
#define DAILIES_SHADING_CUBE_EDGES_INL_H
#endif

#include "dailies/raster/internal/lanes/any_width.h"
#include "dailies/raster/internal/lanes/math-inl.h"
#include "dailies/raster/internal/shading/sample_batch-inl.h"

DAILIES_BEGIN_LANES

/// Where the edge of a face lies on the face beyond it.
struct CubeEdge {
    int32_t face;
    int32_t runsAlongU;  ///< Otherwise along v.
    int32_t runsBackwards;
    int32_t otherCoordinate;  ///< 0 or 1.
};

/// For each face, its edges at u = 0, u = 1, v = 0 and v = 1.
inline constexpr std::array<CubeEdge, 24> kCubeEdges = [] {
    // The directions in which u and v grow, from OpenGL's table. Each is named by the face that it points at.
    constexpr int kAxes[6][2] = {{5, 3}, {4, 3}, {0, 4}, {0, 5}, {0, 3}, {1, 3}};
    std::array<CubeEdge, 24> edges{};
    for (int index = 0; index < 24; ++index) {
        const int face = index / 4, axis = index / 2 % 2;
        const int next = kAxes[face][axis] ^ (1 - index % 2), along = kAxes[face][1 - axis];
        const int nextAxis = kAxes[next][0] / 2 == along / 2 ? 0 : 1;
        edges[index] = {next, 1 - nextAxis, kAxes[next][nextAxis] ^ along, kAxes[next][1 - nextAxis] == face ? 1 : 0};
    }
    return edges;
}();

class CubeSampler {
public:
    CubeSampler(const TextureUnit& unit, size_t count, const SampleCoordinates& at, Strided<const int32_t> faces)
        : _unit(unit), _count(count), _at(at), _faces(faces) {}

    /// `results` may share memory with the coordinates.
    [[gnu::noinline]] void sample(Strided<int32_t> results) const {
        Vectors own, besideU, besideV, sharesU, sharesV;
        sampleFaces(_at, _faces, own);
        Int anyU = 0, anyV = 0;
        for (size_t i = 0; i < _count; ++i) {
            // The fourth texel at a corner does not exist, and counts as the mean of the other three.
            const Real a = shareBeyond(asReal(_at.u[i]), i), b = shareBeyond(asReal(_at.v[i]), i);
            const Real ofU = a - a * b * (2.0f / 3), ofV = b - a * b * (2.0f / 3);
            anyU = anyU | (sharesU[i] = nearestSmallInt(ofU / (1.0f - ofV) * 256.0f));
            anyV = anyV | (sharesV[i] = nearestSmallInt(ofV * 256.0f));
        }
        const auto mixIn = [&](const Vectors& beside, const Vectors& shares) DAILIES_INLINE_LAMBDA {
            for (size_t i = 0; i < _count; ++i) own[i] = pack(mix(unpack(own[i]), unpack(beside[i]), shares[i]));
        };
        if (!all(anyU == 0)) sampleBeyond(0, _at.u, _at.v, besideU), mixIn(besideU, sharesU);
        if (!all(anyV == 0)) sampleBeyond(2, _at.v, _at.u, besideV), mixIn(besideV, sharesV);
        for (size_t i = 0; i < _count; ++i) store(own[i], results.at(i));
    }

private:
    using Vectors = std::array<Int, kMachineVectors>;

    static Strided<const int32_t> rowOf(const Vectors& vectors) {
        return {reinterpret_cast<const int32_t*>(vectors.data()), kLanes};
    }

    [[gnu::noinline]] void sampleFaces(const SampleCoordinates& at, Strided<const int32_t> faces, Vectors& out) const {
        SampleBatch batch;
        batch.begin(_unit, _count);
        Sampler clamped = _unit.sampler;
        clamped.wrapU = clamped.wrapV = Wrap::Clamp;
        batch.locate(clamped, at);
        batch.moveToFaces(faces);
        batch.fetch({reinterpret_cast<int32_t*>(out.data()), kLanes});
    }

    /// The weight, up to a half, of the texels beyond the nearer edge of one axis.
    DAILIES_INLINE Real shareBeyond(Real coordinate, size_t vector) const {
        const Sampler& sampler = _unit.sampler;
        const Texels& texels = texelsOf(_unit);
        const Real distance = 0.5f - abs(saturate(coordinate) - 0.5f);
        const auto shareAt = [&](Int level) DAILIES_INLINE_LAMBDA {
            return max(0.5f - distance * toReal(max(Int(texels.width) >> level, Int(1))), Real(0.0f));
        };
        const Int detail = _at.detail[vector];
        const Int limited = sampler.mip == MipFilter::None ? Int(0) : clamp(detail, 0, texels.lastLevel() << 8);
        const Int place = sampler.mip == MipFilter::Nearest ? (limited + 128) & ~255 : limited;
        const Real finer = shareAt(place >> 8), coarser = shareAt((place >> 8) + 1);
        const Real share = finer + (coarser - finer) * (toReal(place & 255) * (1.0f / 256));
        const auto under = [&](Filter filter) { return filter == Filter::Linear ? share : Real(0.0f); };
        return select(detail > 0, under(sampler.minify), under(sampler.magnify));
    }

    /// Samples the faces beyond the nearer of the edges `firstEdge` and `firstEdge + 1`.
    [[gnu::noinline]] void sampleBeyond(int firstEdge, Strided<const int32_t> across, Strided<const int32_t> along,
                                        Vectors& out) const {
        Vectors u, v, faces;
        for (size_t i = 0; i < _count; ++i) {
            const Int edge =
                (clamp(_faces[i], 0, 5) << 2) + select(asReal(across[i]) > 0.5f, Int(firstEdge + 1), Int(firstEdge));
            const auto [face, runsAlongU, runsBackwards, otherCoordinate] = gather4(kCubeEdges.data(), edge << 2);
            const Real place = select(runsBackwards == 0, asReal(along[i]), 1.0f - asReal(along[i]));
            u[i] = asInt(select(runsAlongU == 0, toReal(otherCoordinate), place));
            v[i] = asInt(select(runsAlongU == 0, place, toReal(otherCoordinate)));
            faces[i] = face;
        }
        sampleFaces({rowOf(u), rowOf(v), _at.detail}, rowOf(faces), out);
    }

    const TextureUnit& _unit;
    size_t _count;
    SampleCoordinates _at;
    Strided<const int32_t> _faces;
};

DAILIES_END_LANES

#endif
