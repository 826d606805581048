#include "dailies/raster/internal/compiler/rewrite.h"

#include <array>
#include <utility>

#include "dailies/raster/internal/machine/conventions.h"

namespace dailies::raster::compiler {
namespace {

/// A bit for each Neighbour.
using Neighbours = uint8_t;
constexpr Neighbours kOwnPixel = 1;

/// In primitives.
constexpr size_t kCostOfSampleOrLoop = 40, kLeastWorthGuarding = 40;

enum class Derivatives { Keep, Expand };

bool isDerivative(Op op) { return op == Op::DerivativeX || op == Op::DerivativeY; }

/// The Neighbour that a derivative looks at.
Neighbour across(Op derivative) { return derivative == Op::DerivativeX ? 1 : 2; }

template <class Visit>
void forEachNeighbour(Neighbours set, const Visit& visit) {
    for (Neighbour neighbour = 0; neighbour < kNeighbourCount; ++neighbour)
        if (set >> neighbour & 1) visit(neighbour);
}

/// For which pixels each value is needed.
class Demand {
public:
    /// A guard or a loop.
    struct Region {
        ValueId begin = 0, end = 0;
        size_t parent = 0;
        Neighbours escaping = 0;  ///< Those for which the code after it needs something from it.
        size_t cost = 0;
    };

    Demand(std::span<const Instruction> code, Derivatives derivatives)
        : _code(code), _derivatives(derivatives), _needs(code.size()), _regionOf(code.size()), _carryOf(code.size()) {
        findRegions();
        for (ValueId id = 0; id < code.size(); ++id)
            if (code[id].op == Op::Output) require(id, kOwnPixel, id);
        while (!_waiting.empty()) {
            const ValueId id = _waiting.back();
            _waiting.pop_back();
            requireOperands(id);
        }
        addCosts();
    }

    Neighbours of(ValueId id) const { return _needs[id]; }
    const Region& regionOf(ValueId id) const { return _regions[_regionOf[id]]; }

private:
    void findRegions() {
        _regions = {{0, static_cast<ValueId>(_code.size())}};
        size_t open = 0;
        for (ValueId id = 0; id < _code.size(); ++id) {
            const Instruction& instruction = _code[id];
            if (opensRegion(instruction.op)) {
                _regions.push_back({.begin = id, .parent = open});
                open = _regions.size() - 1;
            }
            _regionOf[id] = isSource(instruction.op) ? 0 : open;
            if (instruction.op == Op::Carry) _carryOf[instruction.operands[0]] = id;
            if (!closesRegion(instruction.op)) continue;
            _regions[open].end = id;
            open = _regions[open].parent;
        }
    }

    void widen(ValueId id, Neighbours neighbours) {
        if ((neighbours & ~_needs[id]) == 0) return;
        _needs[id] |= neighbours;
        _waiting.push_back(id);
    }

    void require(ValueId id, Neighbours neighbours, ValueId user) {
        widen(id, neighbours);
        for (Region* region = &_regions[_regionOf[id]]; user > region->end; region = &_regions[region->parent]) {
            region->escaping |= neighbours;
            _code[region->begin].op == Op::Loop ? widen(region->end, neighbours) : widen(region->begin, kOwnPixel);
        }
    }

    void requireOperands(ValueId id) {
        const Instruction& instruction = _code[id];
        Neighbours neighbours = _needs[id];
        if (isDerivative(instruction.op) && _derivatives == Derivatives::Expand)
            forEachNeighbour(_needs[id], [&](Neighbour own) { neighbours |= 1 << (own ^ across(instruction.op)); });
        if (instruction.op == Op::Carried && _carryOf[id] != 0) widen(_carryOf[id], neighbours);
        for (const ValueId operand : operandsOf(instruction)) require(operand, neighbours, id);
    }

    void addCosts() {
        for (ValueId id = 0; id < _code.size(); ++id) {
            const Op op = _code[id].op;
            if (_needs[id] != 0)
                _regions[_regionOf[id]].cost += isSample(op) || op == Op::Repeat ? kCostOfSampleOrLoop : 1;
        }
        for (size_t region = _regions.size(); --region > 0;)
            _regions[_regions[region].parent].cost += _regions[region].cost;
    }

    std::span<const Instruction> _code;
    Derivatives _derivatives;
    std::vector<Neighbours> _needs;
    std::vector<Region> _regions;  ///< The first is the whole code.
    std::vector<size_t> _regionOf;
    std::vector<ValueId> _carryOf, _waiting;
};

class Rewriter {
public:
    Rewriter(std::span<const Instruction> code, Derivatives derivatives, Replacement replace)
        : _code(code),
          _derivatives(derivatives),
          _replace(std::move(replace)),
          _demand(code, derivatives),
          _values(code.size()) {}

    std::vector<Instruction> run() {
        for (ValueId id = 0; id < _code.size(); ++id) {
            if (opensRegion(_code[id].op) || closesRegion(_code[id].op)) {
                rewriteBoundary(id);
            } else {
                forEachNeighbour(_demand.of(id),
                                 [&](Neighbour neighbour) { _values[id][neighbour] = rewrite(id, neighbour); });
            }
        }
        return _builder.finish();
    }

private:
    void rewriteBoundary(ValueId id) {
        const Demand::Region& region = _demand.regionOf(id);
        if (region.escaping == 0) return;
        // Whether a guard is skipped depends on the other lanes, so a neighbour's values must not depend on one.
        const bool keepsGuard = region.escaping == kOwnPixel && region.cost >= kLeastWorthGuarding &&
                                !_values[_code[region.begin].operands[0]][0].isConstant();
        const std::array<Value, kNeighbourCount>& masks = _values[_code[id].operands[0]];
        switch (_code[id].op) {
            case Op::Guard:
                if (keepsGuard) _builder.beginGuard(masks[0]);
                break;
            case Op::EndGuard:
                if (keepsGuard) _builder.endGuard();
                break;
            case Op::Loop: _builder.beginLoop(); break;
            default:
                Value repeats = kFalse;
                forEachNeighbour(region.escaping, [&](Neighbour neighbour) { repeats = repeats | masks[neighbour]; });
                _builder.endLoop(std::exchange(_carries, {}), repeats);
        }
    }

    Value input(uint32_t immediate, Neighbour neighbour) {
        const bool isSharedBySquare = immediate == kInputActive || immediate == kInputFacesFront;
        return _builder.emit(Op::Input, {}, isSharedBySquare ? immediate : immediate | neighbour << kNeighbourShift);
    }

    Value differenceOf(const Instruction& derivative, Neighbour own) {
        const Neighbour other = own ^ across(derivative.op);
        const std::array<Value, kNeighbourCount>& values = _values[derivative.operands[0]];
        if (values[other] == values[own]) return 0.0f;
        const Value difference = values[other] - values[own];
        if (derivative.immediate == kDerivativeOfEitherSign) return difference;
        const InputId position = derivative.op == Op::DerivativeX ? kInputPixelX : kInputPixelY;
        return difference * (input(position, other) - input(position, own));
    }

    Value rewrite(ValueId id, Neighbour neighbour) {
        const Instruction& instruction = _code[id];
        std::array<Value, 4> all;
        const std::span<Value> operands = std::span(all).first(operandCount(instruction.op));
        for (size_t i = 0; i < operands.size(); ++i) operands[i] = _values[instruction.operands[i]][neighbour];

        if (const std::optional<Value> replaced = _replace ? _replace(_builder, id, operands) : std::nullopt)
            return *replaced;
        if (isDerivative(instruction.op) && _derivatives == Derivatives::Expand)
            return differenceOf(instruction, neighbour);
        switch (instruction.op) {
            case Op::Constant: return instruction.immediate;
            case Op::Input: return input(instruction.immediate, neighbour);
            case Op::Copy: return all[0];
            case Op::Carry: _carries.emplace_back(all[0], all[1]); return {};
            default:
                return isPrimitive(instruction.op) ? apply(instruction.op, all[0], all[1], all[2])
                                                   : _builder.emit(instruction.op, operands, instruction.immediate);
        }
    }

    std::span<const Instruction> _code;
    Derivatives _derivatives;
    Replacement _replace;
    Demand _demand;
    Builder _builder;
    std::vector<std::array<Value, kNeighbourCount>> _values;
    std::vector<std::pair<Value, Value>> _carries;
};

}  // namespace

std::vector<Instruction> prune(std::span<const Instruction> code, const Replacement& replace) {
    return Rewriter(code, Derivatives::Keep, replace).run();
}

std::vector<Instruction> expandDerivatives(std::span<const Instruction> code) {
    return Rewriter(code, Derivatives::Expand, {}).run();
}

}  // namespace dailies::raster::compiler
