// Turns pieces of a draw list into the runs of a batch.
#if defined(DAILIES_SETUP_SETUP_INL_H) == defined(DAILIES_LANES_TOGGLE)
#ifdef DAILIES_SETUP_SETUP_INL_H
#undef DAILIES_SETUP_SETUP_INL_H
#else
#define DAILIES_SETUP_SETUP_INL_H
#endif

#include "dailies/raster/internal/lanes/any_width.h"
#include "dailies/raster/internal/lanes/math-inl.h"
#include "dailies/raster/internal/machine/machine-inl.h"
#include "dailies/raster/internal/setup/sprites-inl.h"
#include "dailies/raster/internal/setup/triangles-inl.h"
#include "dailies/raster/internal/setup/vertex_program-inl.h"
#include "dailies/raster/internal/setup/vertices-inl.h"

DAILIES_BEGIN_LANES

/// Sets up a piece whose quads may be sprites, as alternating runs of sprites and of triangles.
class SpriteSetup {
public:
    SpriteSetup(const DrawPlan& plan, const Piece& piece, Batch& batch, SetupScratch& scratch)
        : _plan(plan),
          _piece(piece),
          _batch(batch),
          _scratch(scratch),
          _perQuad(plan.draw->topology == Topology::Quads ? 1 : 2),
          _trims(kLanes > 1 && plan.alphaMap && plan.ignoresClearFragments()) {}

    void run() {
        const Draw& draw = *_plan.draw;
        if (draw.topology == Topology::Triangles) {
            _indices = std::span(draw.geometry->indices)
                           .subspan(draw.first + size_t{3} * _piece.first, size_t{3} * _piece.count);
            rangeOf(*draw.geometry, _indices);
        }
        const uint32_t quadCount = _piece.count / _perQuad;
        for (uint32_t first = 0; first < quadCount; first += kLanes) addQuads(first, quadCount);
        addTrianglesUpTo(_piece.count);
    }

private:
    DAILIES_INLINE QuadIndices indicesOf(Int quad) const {
        if (!_indices.empty()) return pairUp(readTriple(_indices, quad << 1), readTriple(_indices, (quad << 1) + 1));
        const Int start = (quad << 2) + static_cast<int32_t>(_plan.draw->first + 4 * _piece.first);
        return {{start, start + 1, start + 2, start + 3}, firstLanes(kLanes)};
    }

    void addQuads(uint32_t first, uint32_t end) {
        const Int quad = countFrom(first, end);
        const SpriteCandidates candidates(_plan, indicesOf(quad));
        const uint32_t qualified = bitsOf(candidates.qualifies() && firstLanes(static_cast<int>(end - first)));
        if (qualified == 0) return;

        Sprite* const written = _batch.sprites.spare(kLanes);
        candidates.write(quad * static_cast<int32_t>(_perQuad) + static_cast<int32_t>(_piece.first), written);
        const PerLane<int32_t> ranges = lanesOf(candidates.tileRanges());
        const uint32_t visible = bitsOf(candidates.isVisible());
        if (_trims) candidates.trim(qualified & visible, written, _scratch.hulls);
        for (uint32_t lanes = qualified; lanes != 0; lanes &= lanes - 1) {
            const int lane = std::countr_zero(lanes);
            addTrianglesUpTo((first + lane) * _perQuad);
            _done += _perQuad;
            if (visible >> lane & 1) keep(written[lane], std::bit_cast<TileRange>(ranges[lane]));
        }
    }

    /// `sprite` lies in the spare part of the batch's buffer, most often just where it belongs.
    DAILIES_INLINE void keep(const Sprite& sprite, TileRange range) {
        const auto index = static_cast<uint32_t>(_batch.sprites.size());
        if (!_runIsOpen)
            _batch.runs.push_back(
                {.kind = PrimitiveRun::Kind::Sprites, .step = _piece.step, .plan = &_plan, .first = index});
        _runIsOpen = true;
        PrimitiveRun& run = _batch.runs.back();
        ++run.count;
        if (sprite.bounds().width() >= kTileWidth && sprite.bounds().height() >= kTileHeight) run.mayCoverTiles = true;
        if (&_batch.sprites[index] != &sprite) _batch.sprites[index] = sprite;
        _batch.sprites.keep(1);
        _batch.ranges.add(range);
    }

    DAILIES_INLINE void addTrianglesUpTo(uint32_t end) {
        if (_done == end) return;
        TriangleSetup(_plan, {_piece.step, _piece.first + _done, end - _done}, _batch, _scratch).run();
        _done = end;
        _runIsOpen = false;
    }

    const DrawPlan& _plan;
    Piece _piece;
    Batch& _batch;
    SetupScratch& _scratch;
    uint32_t _perQuad;  ///< The piece's primitives in a quad.
    bool _trims;        ///< The reference has no use for hulls.
    std::span<const uint32_t> _indices;
    uint32_t _done = 0;  ///< The piece's primitives that have been dealt with.
    bool _runIsOpen = false;
};

/// Replaces the contents of `batch`. The list's textures must be ready.
inline void setUp(const DrawList& list, std::span<const Piece> pieces, Batch& batch, SetupScratch& scratch) {
    batch.reset(pieces.size());
    for (const Piece& piece : pieces) {
        const Draw* draw = std::get_if<Draw>(&list.steps[piece.step]);
        if (!draw) {
            batch.runs.push_back({.step = piece.step});
            continue;
        }
        if (auto baked = bakeGradient(*draw)) draw = batch.madeDraws.emplace_back(std::move(baked)).get();
        DrawPlan& plan = batch.plans.emplace_back(*draw, list, kNativeSet);
        if (plan.viewport.empty()) continue;
        if (draw->state.backStencil) {
            auto back = std::make_unique<Draw>(*draw);
            back->state.stencil = *draw->state.backStencil;
            plan.back = &batch.plans.emplace_back(*batch.madeDraws.emplace_back(std::move(back)), list, kNativeSet);
        }
        if (plan.allowsSprites) {
            SpriteSetup(plan, piece, batch, scratch).run();
        } else {
            TriangleSetup(plan, piece, batch, scratch).run();
        }
    }
    // Vertices are read four words at a time.
    std::fill_n(batch.vertices.spare(4), 4, 0.0f);
}

DAILIES_END_LANES

#endif
