// Set-up of triangles, a vector at a time, and of the lines and points that the Assembler makes.
#if defined(DAILIES_SETUP_TRIANGLES_INL_H) == defined(DAILIES_LANES_TOGGLE)
#ifdef DAILIES_SETUP_TRIANGLES_INL_H
#undef DAILIES_SETUP_TRIANGLES_INL_H
#else
#define DAILIES_SETUP_TRIANGLES_INL_H
#endif

#include "dailies/raster/internal/lanes/any_width.h"
#include "dailies/raster/internal/lanes/math-inl.h"
#include "dailies/raster/internal/setup/screen-inl.h"
#include "dailies/raster/internal/setup/vertex_program-inl.h"
#include "dailies/raster/internal/setup/vertices-inl.h"

DAILIES_BEGIN_LANES

/// The lowest and highest of some indices.
struct IndexRange {
    uint32_t low, high;
};

/// Throws if an index has no vertex.
inline IndexRange rangeOf(const Geometry& geometry, std::span<const uint32_t> indices) {
    // With the top bit flipped, signed order is unsigned order.
    constexpr int32_t kFlip = INT32_MIN;
    const auto* words = reinterpret_cast<const int32_t*>(indices.data());
    Int low = words[0] ^ kFlip, high = low;
    size_t i = 0;
    for (; i + kLanes <= indices.size(); i += kLanes) {
        low = min(low, load(words + i) ^ kFlip);
        high = max(high, load(words + i) ^ kFlip);
    }
    IndexRange range{static_cast<uint32_t>(lowest(low) ^ kFlip), static_cast<uint32_t>(highest(high) ^ kFlip)};
    for (const uint32_t index : indices.subspan(i)) range = {std::min(range.low, index), std::max(range.high, index)};
    requireVertex(geometry, range.high);
    return range;
}

/// The indices of triangle `triangle` of those that start at `indices`.
DAILIES_INLINE std::array<Int, 3> readTriple(std::span<const uint32_t> indices, Int triangle) {
    const Int start = triangle * 3;
    if (all(start + 4 <= static_cast<int32_t>(indices.size()))) {
        const std::array<Int, 4> words = gather4(indices.data(), start);
        return {words[0], words[1], words[2]};
    }
    const PerLane<int32_t> starts = lanesOf(start);
    std::array<PerLane<int32_t>, 3> corners;
    for (int lane = 0; lane < kLanes; ++lane)
        for (int i = 0; i < 3; ++i) corners[i][lane] = static_cast<int32_t>(indices[starts[lane] + i]);
    return {load(corners[0].data()), load(corners[1].data()), load(corners[2].data())};
}

/// Sets up consecutive primitives as one run, except for the quads that are sprites.
class TriangleSetup {
public:
    TriangleSetup(const DrawPlan& plan, const Piece& piece, Batch& batch, SetupScratch& scratch)
        : _draw(*plan.draw), _piece(piece), _batch(batch), _scratch(scratch) {
        _run = {.kind = kindFor(plan), .step = piece.step, .plan = &plan};
        _run.first = primitiveCount();
    }

    void run() {
        _firstVertex = static_cast<int32_t>(_batch.vertices.size());
        chooseVertices();
        chooseVaryings();
        transformVertices();
        Assembler assembler(_run, _batch, _firstVertex, _scratch.clipPositions.data());
        if (_run.kind != PrimitiveRun::Kind::Triangles) {
            assembleEach(assembler, 0, static_cast<uint32_t>(_indices.size()) / cornersEach());
        } else {
            addTriangles(assembler);
        }
        _run.count = primitiveCount() - _run.first;
        _run.mayCoverTiles = _run.kind == PrimitiveRun::Kind::Triangles && _piece.count <= 2 && _run.plan->isOpaque();
        if (_run.count == 0 || areSprites()) _batch.vertices.shrinkTo(_firstVertex);
        if (_run.count == 0) return;
        if (!areSprites())
            _run.roughDepth = std::bit_cast<int32_t>(
                _batch.vertices[_batch.triangles[_run.first + _run.count / 2].corners[0] + kVertexDepth]);
        if (_run.plan->back && _run.kind == PrimitiveRun::Kind::Triangles) {
            addRunsByFacing();
        } else {
            _batch.runs.push_back(_run);
        }
    }

private:
    static PrimitiveRun::Kind kindFor(const DrawPlan& plan) {
        const Draw& draw = *plan.draw;
        if (cornerCount(draw.topology) >= 3 && draw.state.polygonMode == PolygonMode::Fill)
            return PrimitiveRun::Kind::Triangles;
        const bool arePlainPoints = draw.topology == Topology::Points && plan.modulatesOnly && !plan.lighting &&
                                    plan.material->units.empty() && !plan.tests.any();
        return arePlainPoints ? PrimitiveRun::Kind::Sprites : PrimitiveRun::Kind::Parallelograms;
    }

    bool areSprites() const { return _run.kind == PrimitiveRun::Kind::Sprites; }
    uint32_t primitiveCount() const {
        return static_cast<uint32_t>(areSprites() ? _batch.sprites.size() : _batch.triangles.size());
    }
    uint32_t cornersEach() const { return std::min(cornerCount(_draw.topology), 3); }
    int primitiveShift() const { return _draw.topology == Topology::Quads ? 1 : 0; }

    /// Takes the whole range that the indices span, unless one vertex for each index is fewer.
    void chooseVertices() {
        const size_t corners = cornerCount(_draw.topology), start = _draw.first + _piece.first * corners;
        std::vector<uint32_t>& made = _scratch.indices;
        if (_draw.topology == Topology::Quads) {
            made.clear();
            for (uint32_t quad = 0; quad < _piece.count; ++quad)
                for (const uint32_t corner : {0, 1, 2, 3, 2, 1}) made.push_back(start + 4 * quad + corner);
            _indices = made;
        } else {
            _indices = std::span(_draw.geometry->indices).subspan(start, _piece.count * corners);
        }
        const IndexRange range = rangeOf(*_draw.geometry, _indices);
        _lowestIndex = range.low;
        _vertexCount = range.high - range.low + 1;
        if (_vertexCount <= _indices.size()) return;
        _scattered = _indices;
        _lowestIndex = 0;
        _vertexCount = static_cast<uint32_t>(_indices.size());
        made.resize(_vertexCount);
        std::iota(made.begin(), made.end(), 0);
        _indices = made;
    }

    uint32_t sourceOf(uint32_t vertex) const { return _scattered.empty() ? _lowestIndex + vertex : _scattered[vertex]; }

    /// Interpolating equal colours gives that colour exactly, so it need not be done.
    void chooseVaryings() {
        const DrawPlan& plan = *_run.plan;
        _run.varyingCount = plan.layout.color;
        if (plan.shaders) return;
        const Vertex* vertices = _draw.geometry->vertices.data();
        _run.sharedColor = vertices[sourceOf(0)].color;
        bool varies = plan.lightsVertices();
        for (uint32_t i = 1; i < _vertexCount && !varies; ++i)
            varies = wordOf(vertices[sourceOf(i)].color) != wordOf(_run.sharedColor);
        if (varies) _run.varyingCount += 4;
        if (!plan.lightsVertices() || plan.lighting->tracking.diffuse) return;
        --_run.varyingCount;
        _run.sharedAlpha = lanesOf(saturate(Real(plan.lighting->diffuse[3])))[0];
    }

    void transformVertices() {
        const size_t stride = _run.vertexStride();
        float* vertices = _batch.vertices.spare((_vertexCount + kMaxLanes) * stride + 4);
        Float4* clipPositions = _scratch.clipPositions.spare(_vertexCount + kMaxLanes);
        if (_run.plan->shaders) {
            runProgram(vertices, clipPositions);
        } else {
            VertexStage stage(_run);
            for (uint32_t first = 0; first < _vertexCount; first += kLanes)
                stage.process(sourcesFrom(first), vertices + first * stride, clipPositions + first);
        }
        _batch.vertices.keep(_vertexCount * stride);
    }

    /// Where in the geometry a vector of the transformed vertices come from.
    DAILIES_INLINE Int sourcesFrom(uint32_t first) const {
        const Int index = countFrom(first, _vertexCount) + static_cast<int32_t>(_lowestIndex);
        if (_scattered.empty()) return index;
        PerLane<int32_t> sources = lanesOf(index);
        for (int32_t& source : sources) source = static_cast<int32_t>(_scattered[source]);
        return load(sources.data());
    }

    [[gnu::noinline]] void runProgram(float* vertices, Float4* clipPositions) const {
        VertexProgramStage stage(_run.plan->shaders->vertex, *_draw.geometry);
        Real varyings[Layout::kMaxVaryings + 3];
        std::fill_n(varyings + _run.varyingCount, 3, Real(0.0f));
        for (size_t first = 0; first < _vertexCount;) {
            const size_t count = std::min(kMachineVectors, (_vertexCount - first + kLanes - 1) / kLanes);
            stage.run(count, [&](size_t vector) DAILIES_INLINE_LAMBDA { return sourcesFrom(first + vector * kLanes); });
            for (size_t vector = 0; vector < count; ++vector, first += kLanes) {
                for (int i = 0; i < _run.varyingCount; ++i) varyings[i] = stage.varying(i, vector);
                writeVertices(_run, stage.clipPosition(vector), varyings, vertices + first * _run.vertexStride(),
                              clipPositions + first);
            }
        }
    }

    /// Starts a new run wherever the triangles turn the other way, since each side has a stencil of its own.
    void addRunsByFacing() const {
        const auto pointOf = [&](int32_t start) DAILIES_INLINE_LAMBDA {
            return readPosition(_batch.vertices.data(), Int(start)).point;
        };
        for (uint32_t i = _run.first; i < _run.first + _run.count; ++i) {
            const Triangle& triangle = _batch.triangles[i];
            // The pieces of a clipped triangle stay together, however rounding has turned a sliver.
            if (i == _run.first || triangle.primitive != _batch.triangles[i - 1].primitive) {
                const bool isClockwise = any(signedArea(pointOf(triangle.corners[0]), pointOf(triangle.corners[1]),
                                                        pointOf(triangle.corners[2])) < 0.0f);
                const DrawPlan* plan = isClockwise == _draw.state.frontIsClockwise ? _run.plan : _run.plan->back;
                if (i == _run.first || _batch.runs.back().plan != plan) {
                    PrimitiveRun& side = _batch.runs.emplace_back(_run);
                    std::tie(side.plan, side.first, side.count) = std::tuple(plan, i, 0);
                }
            }
            ++_batch.runs.back().count;
        }
    }

    void assembleEach(Assembler& assembler, uint32_t first, uint32_t end) const {
        const uint32_t corners = cornersEach();
        for (uint32_t item = first; item < end; ++item) {
            std::array<uint32_t, 3> vertices{};
            for (uint32_t i = 0; i < corners; ++i) vertices[i] = _indices[item * corners + i] - _lowestIndex;
            assembler.add(std::span(vertices).first(corners), _piece.first + (item >> primitiveShift()));
        }
    }

    /// A vector of triangles on its way into the batch.
    struct Candidates {
        std::array<Offsets, 3> starts;  ///< Of their vertices.
        Int tileRanges;
        Mask isKept;
        bool needClipping;  ///< Some of them do, which voids the rest.
    };

    /// Each step is a short loop over several vectors, whose turns the processor can overlap.
    void addTriangles(Assembler& assembler) {
        constexpr uint32_t kTogether = 16;
        std::array<Candidates, kTogether> all;
        const auto count = static_cast<uint32_t>(_indices.size() / 3);
        for (uint32_t start = 0; start < count; start += kTogether * kLanes) {
            const uint32_t vectors = std::min(kTogether, (count - start + kLanes - 1) / kLanes);
            for (uint32_t i = 0; i < vectors; ++i) findVertices(all[i], countFrom(start + i * kLanes, count));
            for (uint32_t i = 0; i < vectors; ++i) cull(all[i]);
            for (uint32_t i = 0, first = start; i < vectors; ++i, first += kLanes)
                all[i].needClipping ? assembleEach(assembler, first, std::min(first + kLanes, count))
                                    : keep(all[i], first, count);
        }
    }

    DAILIES_INLINE void findVertices(Candidates& candidates, Int triangle) const {
        const int32_t stride = _run.vertexStride(), origin = _firstVertex - static_cast<int32_t>(_lowestIndex) * stride;
        const std::array<Int, 3> index = readTriple(_indices, triangle);
#pragma GCC unroll 3
        for (size_t i = 0; i < 3; ++i) store(index[i] * stride + origin, &candidates.starts[i]);
    }

    DAILIES_INLINE void cull(Candidates& candidates) const {
        const float* vertices = _batch.vertices.data();
        const ScreenPosition a = positionOf(gather4(vertices, candidates.starts[0])),
                             b = positionOf(gather4(vertices, candidates.starts[1])),
                             c = positionOf(gather4(vertices, candidates.starts[2]));
        const Mask outside = min(a.inverseW, min(b.inverseW, c.inverseW)) < 0.0f;
        candidates.needClipping =
            any(outside) && any(outside && (storedOutcode(a) & storedOutcode(b) & storedOutcode(c)) == 0);
        const Boxes bounds = reachOf<3>({a.point, b.point, c.point}, *_run.plan);
        candidates.isKept =
            !outside && !isEmpty(bounds) && survivesCulling(_draw.state.cull, signedArea(a.point, b.point, c.point));
        candidates.tileRanges = tileRangeOf(bounds);
    }

    /// They are the triangles from `first` on, of `count` in all.
    DAILIES_INLINE void keep(const Candidates& candidates, uint32_t first, uint32_t count) {
        const Mask kept = candidates.isKept && firstLanes(static_cast<int>(count - first));
        if (!any(kept)) return;
        const Int primitive = (countFrom(first, count) >> primitiveShift()) + static_cast<int32_t>(_piece.first);
        const std::array<Offsets, 3>& starts = candidates.starts;
        scatter4({compress(load(starts[0]), kept), compress(load(starts[1]), kept), compress(load(starts[2]), kept),
                  compress(primitive, kept)},
                 _batch.triangles.spare(kLanes), 4);
        const PerLane<int32_t> ranges = lanesOf(compress(candidates.tileRanges, kept));
        std::memcpy(_batch.ranges.spare(kLanes), ranges.data(), sizeof(ranges));
        _batch.triangles.keep(countOf(kept));
        _batch.ranges.keep(countOf(kept));
    }

    DAILIES_INLINE static Int storedOutcode(const ScreenPosition& position) {
        return nearestSmallInt(max(-position.inverseW, Real(0.0f)));
    }

    const Draw& _draw;
    Piece _piece;
    Batch& _batch;
    SetupScratch& _scratch;
    PrimitiveRun _run;

    std::span<const uint32_t> _indices;    ///< Less `_lowestIndex`, they count the transformed vertices.
    std::span<const uint32_t> _scattered;  ///< Where those come from, unless from a range.
    uint32_t _lowestIndex = 0, _vertexCount = 0;
    int32_t _firstVertex = 0;
};

DAILIES_END_LANES

#endif
