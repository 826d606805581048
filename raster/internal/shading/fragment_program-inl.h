// The fragment stage of a compiled program.
#if defined(DAILIES_SHADING_FRAGMENT_PROGRAM_INL_H) == defined(DAILIES_LANES_TOGGLE)
#ifdef DAILIES_SHADING_FRAGMENT_PROGRAM_INL_H
#undef DAILIES_SHADING_FRAGMENT_PROGRAM_INL_H
#else
#define DAILIES_SHADING_FRAGMENT_PROGRAM_INL_H
#endif

#include "dailies/raster/internal/lanes/any_width.h"
#include "dailies/raster/internal/lanes/math-inl.h"
#include "dailies/raster/internal/lanes/primitives-inl.h"
#include "dailies/raster/internal/machine/machine-inl.h"
#include "dailies/raster/internal/setup/screen-inl.h"
#include "dailies/raster/internal/shading/interpolation-inl.h"

DAILIES_BEGIN_LANES

class FragmentProgramStage {
public:
    /// Positions will be counted from pixel (`x`, `y`), as the Interpolator counts them.
    FragmentProgramStage(const DrawPlan& plan, int x, int y)
        : _machine(plan.shaders->fragment),
          _program(*plan.material->program),
          _inputs(_machine.inputs()),
          _firstFlat(kFirstUserInput + plan.layout.firstFlat),
          _originX(x),
          _originY(y) {}

    /// For the vectors from `first` to `end`, which all lie in the interpolator's triangles. `centresOf(vector)` gives
    /// their PixelCentres.
    template <class Centres>
    DAILIES_INLINE void setInputs(size_t first, size_t end, const Interpolator& triangles,
                                  const Centres& centresOf) const {
        size_t next = setInputsAt(0, 0, first, end, triangles, centresOf);
        while (next < _inputs.size()) {
            const Neighbour neighbour = _inputs[next].immediate >> kNeighbourShift;
            // The origin's column and row are even, as those of a square's first pixel are.
            const Int crossX = neighbour & 1 ? kSubsteps : 0, crossY = neighbour & 2 ? kSubsteps : 0;
            next = setInputsAt(next, neighbour, first, end, triangles, [&](size_t vector) DAILIES_INLINE_LAMBDA {
                const PixelCentres own = centresOf(vector);
                return PixelCentres{own.x ^ crossX, own.y ^ crossY, own.covered};
            });
        }
    }

    /// Sets the `pixels` of the fragments, whose inputs have been set.
    void shade(FragmentQueue queue) {
        _machine.run(queue.size());
        const Machine::Row red = _machine.output(kOutputFirstComponent),
                           green = _machine.output(kOutputFirstComponent + 1),
                           blue = _machine.output(kOutputFirstComponent + 2),
                           alpha = _machine.output(kOutputFirstComponent + 3);
        for (size_t i = 0; i < queue.size(); ++i)
            queue[i].pixels = toWord({{asReal(red[i]), asReal(green[i]), asReal(blue[i])}, asReal(alpha[i])});
    }

    DAILIES_INLINE Mask isKept(size_t vector) const {
        return _program.discards ? _machine.output(kOutputIsKept)[vector] < 0 : firstLanes(kLanes);
    }

    /// What `shade` left in `gl_FragDepth`, as a depth buffer would hold it.
    DAILIES_INLINE Real depth(size_t vector) const {
        return roundDepth(asReal(_machine.output(kOutputDepth)[vector]) * static_cast<float>(kFarDepth));
    }

private:
    /// Sets the inputs from `next` on that are taken at `neighbour`, and returns the one after them.
    template <class Centres>
    DAILIES_INLINE size_t setInputsAt(size_t next, Neighbour neighbour, size_t first, size_t end,
                                      const Interpolator& triangles, const Centres& centresOf) const {
        const std::span<const Instruction> inputs = _inputs;
        const auto idOf = [&](size_t input) DAILIES_INLINE_LAMBDA {
            return input < inputs.size() ? inputs[input].immediate - (neighbour << kNeighbourShift) : UINT32_MAX;
        };
        const auto setEach = [&](const auto& valueOf) DAILIES_INLINE_LAMBDA {
            int32_t* const words = _machine.input(next++, 0);
            for (size_t vector = first; vector < end; ++vector) store(valueOf(vector), words + vector * kLanes);
        };
        while (idOf(next) < kFirstUserInput)
            setEach([&, id = idOf(next)](size_t vector)
                        DAILIES_INLINE_LAMBDA { return builtInInput(id, triangles, centresOf(vector)); });

        if (idOf(next) < _firstFlat) {
            std::array<Weights, kMachineVectors> weights;
            const WeightPlanes planes = triangles.planes();
            for (size_t vector = first; vector < end; ++vector) {
                const PixelCentres at = centresOf(vector);
                // A neighbour may lie outside the triangle.
                weights[vector] =
                    neighbour == 0 ? planes.inside(toReal(at.x), toReal(at.y)) : planes.at(toReal(at.x), toReal(at.y));
            }
            while (idOf(next) < _firstFlat) {
                setEach([&, varying = triangles.varying(idOf(next) - kFirstUserInput)](size_t vector)
                            DAILIES_INLINE_LAMBDA { return asInt(varying.at(weights[vector])); });
            }
        }
        // The bits of a flat one stay untouched, as it may be an integer.
        while (idOf(next) < 1 << kNeighbourShift)
            setEach([value = asInt(triangles.varying(idOf(next) - kFirstUserInput).first)](size_t)
                        DAILIES_INLINE_LAMBDA { return value; });
        return next;
    }

    DAILIES_INLINE Int builtInInput(uint32_t id, const Interpolator& triangles, const PixelCentres& at) const {
        constexpr float kPixelsPerSubstep = 1.0f / kSubsteps;
        switch (id) {
            case kInputPixelX: return asInt(toReal(at.x) * kPixelsPerSubstep + (static_cast<float>(_originX) + 0.5f));
            case kInputPixelY: return asInt(toReal(at.y) * kPixelsPerSubstep + (static_cast<float>(_originY) + 0.5f));
            case kInputFacesFront: return toWords(!triangles.facesAway());
            default: return toWords(at.covered);
        }
    }

    Machine _machine;
    const Program& _program;
    std::span<const Instruction> _inputs;
    uint32_t _firstFlat;  ///< As an InputId.
    int _originX, _originY;
};

DAILIES_END_LANES

#endif
