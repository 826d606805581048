#include "dailies/raster/internal/machine/x86/stretch_writer.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <stdexcept>
#include <vector>

#include "dailies/raster/internal/machine/x86/instructions.h"

namespace dailies::raster::x86 {
namespace {

using asmjit::x86::ptr;
namespace Inst = asmjit::x86::Inst;

// The arguments of a stretch, in the order of the System V calling convention.
constexpr auto kSlots = asmjit::x86::rdi, kTable = asmjit::x86::rsi, kVectors = asmjit::x86::rdx,
               kScratch = asmjit::x86::rcx;

class ThrowingHandler : public asmjit::ErrorHandler {
    void handleError(asmjit::Error /*error*/, const char* message, asmjit::BaseEmitter* /*origin*/) override {
        throw std::logic_error(message);
    }
};

/// Whether the steps mostly wait for one another, as those of lighting do.
bool isLongChain(const Schedule& schedule, ValueId first, ValueId end) {
    constexpr ValueId kOverlappedByProcessor = 72;  // It starts on the next pass through so few steps by itself.
    std::vector<uint32_t> doneAt(end - first);
    for (ValueId step = first; step < end; ++step) {
        uint32_t start = 0;
        for (const ValueId operand : operandsOf(schedule.instructions[step]))
            if (operand >= first) start = std::max(start, doneAt[operand - first]);
        doneAt[step - first] = start + latencyOf(schedule.instructions[step].op);
    }
    return end - first > kOverlappedByProcessor && 2 * std::ranges::max(doneAt) > end - first;
}

/// Each step is written several times, for consecutive vectors, since one vector alone would wait for its own results.
/// When registers run out, the value that is needed latest goes to memory, by Belady's rule.
class StretchWriter {
public:
    StretchWriter(const Schedule& schedule, ValueId first, ValueId end, NativeSet set,
                  asmjit::x86::Assembler& assembler)
        : _schedule(schedule),
          _first(first),
          _end(end),
          _assembler(assembler),
          _vectors(assembler, set),
          _uses(end),
          _registers(_vectors.registerCount()) {
        bool loops = false;
        for (ValueId step = first; step < end; ++step) {
            loops |= schedule.instructions[step].op == Op::Repeat;
            for (const ValueId operand : operandsOf(schedule.instructions[step])) _uses[operand].push_back(step);
        }
        // More copies spill more registers, so they pay only where the processor would otherwise wait.
        _interleaved = loops || isLongChain(schedule, first, end) ? 4 : 2;
    }

    StretchNeeds write() {
        spreadSharedValues();
        const asmjit::Label nextVectors = _assembler.newLabel();
        _assembler.bind(nextVectors);
        for (_step = _first; _step < _end; ++_step) writeStep(_schedule.instructions[_step]);
        _assembler.add(kSlots, _interleaved * _vectors.vectorBytes());
        _assembler.sub(kVectors, _interleaved);
        _assembler.jg(nextVectors);
        _assembler.vzeroupper();
        _assembler.ret();
        return {_scratchCount, _interleaved};
    }

private:
    /// A value for one of the interleaved vectors. A shared value has only copy 0.
    struct Copy {
        ValueId value;
        uint32_t number;

        friend bool operator==(const Copy&, const Copy&) = default;
    };

    struct Register {
        std::optional<Copy> holds;
        bool isUnsaved = false;  ///< Its home does not have the value.
        bool isPinned = false;   ///< The instruction being written needs it.
    };

    bool isShared(ValueId value) const { return _schedule.places[value].isShared; }
    bool livesInSlot(ValueId value) const { return value < _first || _schedule.lastUses[value] >= _end; }
    Copy copyOf(ValueId value) const { return {value, isShared(value) ? 0 : _copy}; }

    /// Where a value is when it is in no register. Those that live only in this stretch share a little scratch memory.
    Mem homeOf(Copy copy) {
        const Place place = _schedule.places[copy.value];
        if (!place.isShared && livesInSlot(copy.value))
            return ptr(kSlots, static_cast<int32_t>(place.index * kSlotPitch + copy.number) * _vectors.vectorBytes());
        const auto [entry, isNew] = _scratchPlaces.try_emplace({place.isShared, place.index}, _scratchCount);
        if (isNew) _scratchCount += place.isShared ? 1 : _interleaved;
        return ptr(kScratch, static_cast<int32_t>(entry->second + copy.number) * _vectors.vectorBytes());
    }

    void spreadSharedValues() {
        for (ValueId value = 0; value < _first; ++value) {
            if (_uses[value].empty() || !isShared(value)) continue;
            const auto offset = static_cast<int32_t>(_schedule.places[value].index * sizeof(uint32_t));
            _assembler.emit(Inst::kIdVbroadcastss, _vectors.vector(0), asmjit::x86::dword_ptr(kTable, offset));
            store(0, {value, 0});
        }
    }

    /// In steps from the one being written, whose present copy does not count.
    size_t distanceToNextUse(Copy copy) const {
        const bool mayBeInThisStep = isShared(copy.value) ? _copy + 1 < _interleaved : copy.number > _copy;
        const std::vector<ValueId>& uses = _uses[copy.value];
        const auto next = std::ranges::lower_bound(uses, _step + (mayBeInThisStep ? 0 : 1));
        return next == uses.end() ? SIZE_MAX : *next - _step;
    }

    void store(uint32_t number, Copy to) { _assembler.emit(Inst::kIdVmovaps, homeOf(to), _vectors.vector(number)); }

    void save(uint32_t number) {
        if (std::exchange(_registers[number].isUnsaved, false)) store(number, *_registers[number].holds);
    }

    void saveAll() {
        for (uint32_t number = 0; number < _registers.size(); ++number) save(number);
    }

    /// For where control flow joins.
    void forgetAll() {
        saveAll();
        std::ranges::fill(_registers, Register{});
    }

    std::optional<uint32_t> find(Copy copy) const {
        const auto found = std::ranges::find(_registers, copy, &Register::holds);
        return found == _registers.end() ? std::nullopt : std::optional<uint32_t>(found - _registers.begin());
    }

    /// Gives an empty register, pinned.
    uint32_t takeRegister() {
        const auto spareness = [&](const Register& candidate) -> size_t {
            if (candidate.isPinned) return 0;
            if (!candidate.holds) return SIZE_MAX;
            // Dropping a value that is saved costs no store.
            return 1 +
                   std::min<size_t>(distanceToNextUse(*candidate.holds), UINT32_MAX) * (candidate.isUnsaved ? 1 : 2);
        };
        // Unlike max_element, this weighs each register once, and none after an empty one.
        uint32_t number = 0;
        size_t most = 0;
        for (uint32_t candidate = 0; candidate < _registers.size() && most < SIZE_MAX; ++candidate) {
            const size_t own = spareness(_registers[candidate]);
            if (own > most) number = candidate;
            most = std::max(most, own);
        }
        save(number);
        _registers[number] = {.isPinned = true};
        return number;
    }

    uint32_t load(Copy copy) {
        std::optional<uint32_t> number = find(copy);
        if (!number) {
            number = takeRegister();
            _assembler.emit(Inst::kIdVmovaps, _vectors.vector(*number), homeOf(copy));
            _registers[*number].holds = copy;
        }
        _registers[*number].isPinned = true;
        return *number;
    }

    /// Leaves a value in memory unless it is needed again soon and registers are plenty.
    Operand registerOrMemory(Copy copy) {
        constexpr size_t kSoon = 8;
        constexpr ptrdiff_t kPlenty = 3;
        const bool isWorthLoading = distanceToNextUse(copy) < kSoon &&
                                    std::ranges::count(_registers, std::optional<Copy>(), &Register::holds) >= kPlenty;
        if (find(copy) || isWorthLoading) return _vectors.vector(load(copy));
        return homeOf(copy);
    }

    /// Unpins all registers, and empties those whose values are of no further use here.
    void releaseRegisters() {
        for (Register& held : _registers) {
            if (!std::exchange(held.isPinned, false) || !held.holds) continue;
            const bool isDead = _schedule.lastUses[held.holds->value] <= _step && held.holds->number <= _copy;
            if (distanceToNextUse(*held.holds) == SIZE_MAX && (isDead || !held.isUnsaved)) held = {};
        }
    }

    void define(uint32_t number) {
        _registers[number] = {.holds = copyOf(_step), .isUnsaved = true, .isPinned = true};
        if (livesInSlot(_step)) save(number);
        releaseRegisters();
    }

    void writePrimitive(Op primitive, std::span<const ValueId> values) {
        std::array<Operand, 3> operands;
        const size_t flexible = VectorAssembler::memoryOperandOf(primitive);
        if (const std::optional<uint32_t> number = find(copyOf(values[flexible]))) _registers[*number].isPinned = true;
        for (size_t i = 0; i < values.size(); ++i)
            if (i != flexible) operands[i] = _vectors.vector(load(copyOf(values[i])));
        operands[flexible] = registerOrMemory(copyOf(values[flexible]));
        releaseRegisters();
        const uint32_t result = takeRegister();
        _vectors.compute(primitive, _vectors.vector(result), std::span(operands).first(values.size()));
        define(result);
    }

    void writeGather(const Instruction& gather) {
        const uint32_t indices = load(copyOf(gather.operands[0])), result = takeRegister(), spare = takeRegister();
        _vectors.gather(_vectors.vector(result), ptr(kTable, static_cast<int32_t>(gather.immediate * sizeof(uint32_t))),
                        _vectors.vector(indices), _vectors.vector(spare));
        define(result);
    }

    void writeCarry(const Instruction& carry) {
        const Copy carried = copyOf(carry.operands[0]), next = copyOf(carry.operands[1]);
        if (_schedule.places[carried.value] != _schedule.places[next.value]) {
            store(load(next), carried);
        } else if (const std::optional<uint32_t> number = find(next)) {
            save(*number);
        }
        if (const std::optional<uint32_t> stale = find(carried)) _registers[*stale] = {};
        releaseRegisters();
    }

    /// Sets the zero flag if no lane of any copy of `mask` is set, and saves all registers for the jump.
    void writeTest(ValueId mask) {
        _copy = 0;
        const Vec all = _vectors.vector(takeRegister());
        for (uint32_t number = 0; number < (isShared(mask) ? 1 : _interleaved); ++number) {
            const Operand operands[] = {all, _vectors.vector(load({mask, number}))};
            _vectors.compute(number == 0 ? Op::Copy : Op::Or, all, std::span(operands).last(number == 0 ? 1 : 2));
        }
        _copy = _interleaved - 1;
        releaseRegisters();
        _vectors.test(all);
        saveAll();
    }

    void writeStep(const Instruction& step) {
        switch (step.op) {
            case Op::Guard:
                writeTest(step.operands[0]);
                _assembler.jz(_labels.emplace_back(_assembler.newLabel()));
                return;
            case Op::EndGuard:
                forgetAll();
                _assembler.bind(_labels.back());
                return _labels.pop_back();
            case Op::Repeat:
                writeTest(step.operands[0]);
                _assembler.jnz(_labels.back());
                return _labels.pop_back();
            case Op::Loop: break;
            default: writeCopies(step);
        }
        if (_step + 1 == _end || !startsRound(_schedule, _step + 1)) return;
        forgetAll();
        _assembler.bind(_labels.emplace_back(_assembler.newLabel()));
    }

    void writeCopies(const Instruction& step) {
        for (_copy = 0; _copy < _interleaved; ++_copy) {
            switch (step.op) {
                case Op::Gather: writeGather(step); break;
                case Op::Carry: writeCarry(step); break;
                default: writePrimitive(step.op == Op::Carried ? Op::Copy : step.op, operandsOf(step));
            }
        }
    }

    const Schedule& _schedule;
    ValueId _first, _end;
    asmjit::x86::Assembler& _assembler;
    VectorAssembler _vectors;
    uint32_t _interleaved = 1;

    std::vector<std::vector<ValueId>> _uses;  ///< The steps of this stretch that read each value.
    std::map<std::pair<bool, uint32_t>, size_t> _scratchPlaces;
    size_t _scratchCount = 0;
    std::vector<Register> _registers;
    std::vector<asmjit::Label> _labels;  ///< Where each open guard or loop jumps to.
    ValueId _step = 0;
    uint32_t _copy = 0;
};

}  // namespace

StretchNeeds writeStretch(const Schedule& schedule, ValueId first, ValueId end, NativeSet set,
                          asmjit::CodeHolder& code) {
    ThrowingHandler handler;
    asmjit::x86::Assembler assembler(&code);
    assembler.setErrorHandler(&handler);
    return StretchWriter(schedule, first, end, set, assembler).write();
}

}  // namespace dailies::raster::x86
