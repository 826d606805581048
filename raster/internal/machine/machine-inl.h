// Runs a shader on up to kMachineVectors vectors. It interprets the steps that have no native code.
#if defined(DAILIES_MACHINE_MACHINE_INL_H) == defined(DAILIES_LANES_TOGGLE)
#ifdef DAILIES_MACHINE_MACHINE_INL_H
#undef DAILIES_MACHINE_MACHINE_INL_H
#else
#define DAILIES_MACHINE_MACHINE_INL_H
#endif

#include "dailies/raster/internal/lanes/any_width.h"
#include "dailies/raster/internal/lanes/math-inl.h"
#include "dailies/raster/internal/lanes/primitives-inl.h"
#include "dailies/raster/internal/setup/screen-inl.h"
#include "dailies/raster/internal/shading/cube_edges-inl.h"
#include "dailies/raster/internal/shading/sample_batch-inl.h"

DAILIES_BEGIN_LANES

class Machine {
public:
    explicit Machine(const BoundShader& shader)
        : _shader(shader),
          _schedule(shader.executable->schedule),
          _native(shader.executable->native),
          _memory((_schedule.slotCount * kSlotPitch + _native.scratchVectors()) * kLanes),
          _slots(_memory.data()) {}

    /// In the order of their immediates.
    std::span<const Instruction> inputs() const {
        return std::span(_schedule.instructions)
            .subspan(_schedule.firstInput, _schedule.firstStep - _schedule.firstInput);
    }

    /// Inputs take the first slots, in their order.
    DAILIES_INLINE int32_t* input(size_t index, size_t vector) const {
        return _slots + (index * kSlotPitch + vector) * kLanes;
    }
    DAILIES_INLINE void setInput(size_t index, size_t vector, Int value) const { store(value, input(index, vector)); }

    bool hasOutput(OutputId id) const { return _schedule.outputs[id].has_value(); }

    /// The vectors of a value. A shared one is spread into `spread`.
    class Row {
    public:
        DAILIES_INLINE Row(const Machine& machine, Place place) : _words(machine.slotOf(place)), _stride(kLanes) {
            if (!place.isShared) return;
            store(Int(static_cast<int32_t>(machine._shader.table[place.index])), _spread.data());
            _words = _spread.data();
            _stride = 0;
        }
        Row(const Row&) = delete;
        Row& operator=(const Row&) = delete;

        DAILIES_INLINE Int operator[](size_t vector) const { return load(_words + vector * _stride); }
        DAILIES_INLINE operator Strided<const int32_t>() const { return {_words, _stride}; }

    private:
        PerLane<int32_t> _spread;
        const int32_t* _words;
        size_t _stride;
    };

    DAILIES_INLINE Row output(uint32_t id) const { return {*this, *_schedule.outputs[id]}; }

    /// Throws ShaderError if a loop does not end.
    [[gnu::noinline]] void run(size_t count) {
        _count = (count + _native.granularity() - 1) & -_native.granularity();
        if (!inputs().empty() && inputs().front().immediate == kInputActive)
            for (size_t vector = count; vector < _count; ++vector) setInput(0, vector, 0);

        int32_t* const scratch = _slots + _schedule.slotCount * kSlotPitch * kLanes;
        for (ValueId step = _schedule.firstStep, end = _schedule.instructions.size(); step < end;) {
            if (const NativeCode::Stretch& stretch = _native.at(step); stretch.run) {
                stretch.run(_slots, _shader.table.data(), _count, scratch);
                step = stretch.end;
            } else {
                step = interpret(step);
            }
        }
        if (hasOutput(kOutputIsEndless) && isAnySet(output(kOutputIsEndless))) _shader.throwEndless();
    }

private:
    DAILIES_INLINE int32_t* slotOf(Place place) const {
        return _slots + (place.isShared ? 0 : place.index * kSlotPitch * kLanes);
    }

    DAILIES_INLINE Row operandOf(const Instruction& step, size_t index) const {
        return {*this, _schedule.places[step.operands[std::min(index, operandCount(step.op) - 1)]]};
    }

    bool isAnySet(const Row& masks) const {
        Int all = 0;
        for (size_t vector = 0; vector < _count; ++vector) all = all | masks[vector];
        return any(all < 0);
    }

    /// Returns the next step.
    ValueId interpret(ValueId id) {
        const Instruction& step = _schedule.instructions[id];
        int32_t* const result = slotOf(_schedule.places[id]);
        switch (step.op) {
            case Op::Guard: return isAnySet(operandOf(step, 0)) ? id + 1 : step.immediate;
            case Op::Repeat: return isAnySet(operandOf(step, 0)) ? step.immediate : id + 1;
            case Op::EndGuard:
            case Op::Loop: break;
            case Op::Carried: copy(operandOf(step, 0), result); break;
            case Op::Carry: copy(operandOf(step, 1), slotOf(_schedule.places[step.operands[0]])); break;
            case Op::Gather: gather(step, result); break;
            case Op::Sample:
            case Op::SampleNearest: return sampleFrom(id);
            default: compute(step, result);
        }
        return id + 1;
    }

    void copy(const Row& from, int32_t* to) const {
        for (size_t i = 0; i < _count; ++i) store(from[i], to + i * kLanes);
    }

    [[gnu::noinline]] void compute(const Instruction& step, int32_t* result) const {
        const Row a = operandOf(step, 0), b = operandOf(step, 1), c = operandOf(step, 2);
        withPrimitive(step.op, [&, count = _count](const auto& primitive) DAILIES_INLINE_LAMBDA {
            for (size_t i = 0; i < count; ++i) store(primitive(a[i], b[i], c[i]), result + i * kLanes);
        });
    }

    void gather(const Instruction& step, int32_t* result) const {
        const Row indices = operandOf(step, 0);
        for (size_t i = 0; i < _count; ++i)
            std::ranges::transform(lanesOf(indices[i]), result + i * kLanes,
                                   [&](int32_t index) { return _shader.table[step.immediate + index]; });
    }

    static Sampler withoutFilters(Sampler sampler) {
        sampler.minify = sampler.magnify = Filter::Nearest;
        sampler.mip = std::min(sampler.mip, MipFilter::Nearest);
        return sampler;
    }

    /// Runs several consecutive samples together, so that each one's wait for memory is spent on the others. Returns
    /// the next step.
    [[gnu::noinline]] ValueId sampleFrom(ValueId first) const {
        constexpr size_t kMostTogether = 5;
        std::array<SampleBatch, kMostTogether> batches;
        const std::span<const Instruction> steps = std::span(_schedule.instructions).subspan(first);
        size_t count = 0;
        for (; count < std::min(kMostTogether, steps.size()) && isSample(steps[count].op); ++count) {
            const Instruction& step = steps[count];
            const TextureUnit& unit = _shader.material->units[step.immediate & kSampleUnitMask];
            if (step.op == Op::Sample && unit.sampler.wrapU == Wrap::AcrossFaces && texelsOf(unit).faceCount > 1) {
                if (count > 0) break;
                CubeSampler(unit, _count, {operandOf(step, 0), operandOf(step, 1), operandOf(step, 2)},
                            operandOf(step, 3))
                    .sample({slotOf(_schedule.places[first]), kLanes});
                return first + 1;
            }
            batches[count].begin(unit, _count, (step.immediate & kSampleOnlyAlpha) != 0);
            if ((step.immediate & kSampleIsLocated) != 0) {
                batches[count].adopt(operandOf(step, 0), operandOf(step, 1), operandOf(step, 2));
            } else {
                batches[count].locate(step.op == Op::SampleNearest ? withoutFilters(unit.sampler) : unit.sampler,
                                      {operandOf(step, 0), operandOf(step, 1), operandOf(step, 2)});
            }
            if (texelsOf(unit).faceCount > 1) batches[count].moveToFaces(operandOf(step, 3));
            // Samples of one unit mostly read the same cache lines.
            if (count == 0 || steps[count - 1].immediate != step.immediate) batches[count].prefetchTexels();
        }
        for (size_t i = 0; i < count; ++i) batches[i].fetch({slotOf(_schedule.places[first + i]), kLanes});
        return first + count;
    }

    const BoundShader& _shader;
    const Schedule& _schedule;
    const NativeCode& _native;
    MachineMemory _memory;
    int32_t* _slots;
    size_t _count = 0;
};

DAILIES_END_LANES

#endif
