// The scissor, alpha, stencil and depth tests, on aligned blocks.
#if defined(DAILIES_TILES_TESTS_INL_H) == defined(DAILIES_LANES_TOGGLE)
#ifdef DAILIES_TILES_TESTS_INL_H
#undef DAILIES_TILES_TESTS_INL_H
#else
#define DAILIES_TILES_TESTS_INL_H
#endif

#include "dailies/raster/internal/lanes/vector-inl.h"

#include "dailies/raster/internal/lanes/math-inl.h"
#include "dailies/raster/internal/tiles/blending-inl.h"
#include "dailies/raster/internal/tiles/blocks-inl.h"

DAILIES_BEGIN_LANES

DAILIES_INLINE Mask passes(Compare test, Int incoming, Int stored) {
    switch (test) {
        case Compare::Never: return firstLanes(0);
        case Compare::Less: return incoming < stored;
        case Compare::Equal: return incoming == stored;
        case Compare::LessEqual: return incoming <= stored;
        case Compare::Greater: return incoming > stored;
        case Compare::NotEqual: return incoming != stored;
        case Compare::GreaterEqual: return incoming >= stored;
        case Compare::Always: break;
    }
    return firstLanes(kLanes);
}

DAILIES_INLINE Int operate(StencilOp operation, Int stored, int32_t reference) {
    switch (operation) {
        case StencilOp::Zero: return 0;
        case StencilOp::Replace: return reference;
        case StencilOp::Increment: return min(stored + 1, 255);
        case StencilOp::Decrement: return max(stored - 1, 0);
        case StencilOp::Invert: return stored ^ 255;
        case StencilOp::IncrementWrap: return stored + 1;
        case StencilOp::DecrementWrap: return stored - 1;
        case StencilOp::Keep: break;
    }
    return stored;
}

DAILIES_INLINE Mask passesStencil(const Stencil& stencil, Int stored) {
    return passes(stencil.test, stencil.reference & stencil.readMask, stored & int32_t{stencil.readMask});
}

/// Most tiles lie wholly inside a clip or wholly outside it. Gives nothing if no fragment of the draw can pass.
inline std::optional<Tests> testsIn(Tile& tile, const DrawPlan& plan) {
    Tests tests = plan.tests;
    if (tests.changesStencil) tile.forgetStencilBits();
    if (!tests.usesStencil || tests.changesStencil) return tests;

    const std::optional<int32_t> shared = tile.sharedStencil(plan.state().stencil.readMask);
    if (shared && !any(passesStencil(plan.state().stencil, *shared))) return std::nullopt;
    tests.usesStencil = !shared;
    return tests;
}

/// One draw's tests in one tile. Each takes a mask of fragments and gives those that pass.
class BlockTests {
public:
    BlockTests(const TileRun& part, Tile& tile)
        : _tests(part.tests),
          _stencil(part.run->plan->state().stencil),
          _visible(tile.toLocal(part.run->plan->visible)),
          _crops(!_visible.contains(tile.localBox())),
          _depths(_tests.usesDepth() ? tile.depths() : nullptr),
          _stencils(_tests.usesStencil ? tile.stencils() : nullptr) {}

    const Tests& kinds() const { return _tests; }
    bool crops() const { return _crops; }

    DAILIES_INLINE Mask scissor(Mask mask, Block block) const {
        return _crops ? mask && isInside(_visible, block.columns(), block.rows()) : mask;
    }

    DAILIES_INLINE Mask alpha(Mask mask, Int words) const {
        return _tests.alpha == Compare::Always ? mask
                                               : mask && passes(_tests.alpha, words >> 23 & 510, _tests.alphaReference);
    }

    /// Also updates both buffers.
    DAILIES_INLINE Mask stencilAndDepth(Mask mask, Block block, Int depth) const {
        if (_stencils) return withStencil(mask, block, depth);
        return _depths ? depthOnly(mask, block, depth) : mask;
    }

    /// Leaves out fragments that will fail without a trace, whatever becomes of this draw's earlier ones.
    DAILIES_INLINE Mask foresee(Mask mask, Block block, Int depth) const {
        if (_tests.changesStencil) return mask;
        if (_stencils) mask = mask && passesStencil(_stencil, load(_stencils + block.index()));
        const bool onlyGetsStricter = !_tests.depthWrite || _tests.depth != Compare::NotEqual;
        return _depths && onlyGetsStricter ? mask && passes(_tests.depth, depth, load(_depths + block.index())) : mask;
    }

private:
    DAILIES_INLINE Mask depthOnly(Mask mask, Block block, Int depth) const {
        const Int stored = load(_depths + block.index());
        const Mask passed = mask && passes(_tests.depth, depth, stored);
        if (_tests.depthWrite) store(select(passed, depth, stored), _depths + block.index());
        return passed;
    }

    DAILIES_INLINE Mask withStencil(Mask mask, Block block, Int depth) const {
        const Int stored = load(_stencils + block.index());
        const Mask passedStencil = mask && passesStencil(_stencil, stored);
        const Mask passedBoth = _depths ? depthOnly(passedStencil, block, depth) : passedStencil;
        if (_tests.changesStencil) changeStencil(block, mask, passedStencil, passedBoth);
        return passedBoth;
    }

    [[gnu::noinline]] void changeStencil(Block block, Mask mask, Mask passedStencil, Mask passedBoth) const {
        const Int stored = load(_stencils + block.index());
        Int changed = select(mask, operate(_stencil.onFail, stored, _stencil.reference), stored);
        changed = select(passedStencil, operate(_stencil.onDepthFail, stored, _stencil.reference), changed);
        changed = select(passedBoth, operate(_stencil.onPass, stored, _stencil.reference), changed);
        store(replaceBits(stored, changed, _stencil.writeMask), _stencils + block.index());
    }

    Tests _tests;
    Stencil _stencil;
    Box _visible;
    bool _crops;
    int32_t *_depths, *_stencils;
};

DAILIES_END_LANES

#endif
