// From a run's triangles to the colours of their fragments, by its compiled program or by the built-in one.
#if defined(DAILIES_SHADING_FRAGMENT_STAGE_INL_H) == defined(DAILIES_LANES_TOGGLE)
#ifdef DAILIES_SHADING_FRAGMENT_STAGE_INL_H
#undef DAILIES_SHADING_FRAGMENT_STAGE_INL_H
#else
#define DAILIES_SHADING_FRAGMENT_STAGE_INL_H
#endif

#include "dailies/raster/internal/lanes/any_width.h"
#include "dailies/raster/internal/shading/fragment_program-inl.h"
#include "dailies/raster/internal/shading/interpolation-inl.h"
#include "dailies/raster/internal/shading/shading-inl.h"

DAILIES_BEGIN_LANES

class FragmentStage {
public:
    /// Positions will be counted from `sample` in pixel (`x`, `y`).
    FragmentStage(const PrimitiveRun& run, int x, int y, SampleOffset sample)
        : _triangles(run, x, y, sample), _builtIn(run) {
        if (run.plan->shaders) _program.emplace(*run.plan, x, y);
    }

    /// The triangles that the next fragments lie in.
    Interpolator& triangles() { return _triangles; }

    /// Interpolates the vectors of `queue` from `first` on. `centresOf(i)` gives the PixelCentres of `queue[i]`.
    template <class Centres>
    DAILIES_INLINE void interpolate(FragmentQueue queue, size_t first, const Centres& centresOf) const {
        if (_program) return _program->setInputs(first, queue.size(), _triangles, centresOf);
        _triangles.interpolate(queue.subspan(first),
                               [&](size_t i) DAILIES_INLINE_LAMBDA { return centresOf(first + i); });
    }

    /// Sets the `pixels` of interpolated fragments.
    DAILIES_INLINE void shade(FragmentQueue queue) { _program ? _program->shade(queue) : _builtIn.shade(queue); }

    /// The fragments that `shade` has not discarded.
    DAILIES_INLINE Mask isKept(size_t vector) const { return _program ? _program->isKept(vector) : firstLanes(kLanes); }

    /// The depths that `shade` has worked out, for a program that computes its own.
    DAILIES_INLINE Real computedDepth(size_t vector) const { return _program->depth(vector); }

private:
    Interpolator _triangles;
    BuiltInShader _builtIn;
    std::optional<FragmentProgramStage> _program;
};

DAILIES_END_LANES

#endif
