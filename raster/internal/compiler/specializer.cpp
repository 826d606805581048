#include "dailies/raster/internal/compiler/specializer.h"

#include <algorithm>
#include <cstring>
#include <type_traits>

#include "dailies/raster/internal/compiler/functions.h"
#include "dailies/raster/internal/compiler/rewrite.h"
#include "dailies/raster/internal/machine/conventions.h"
#include "dailies/raster/internal/setup/plan.h"
#include "dailies/raster/internal/target_memory.h"

namespace dailies::raster::compiler {
namespace {

constexpr uint32_t kAlpha = 3;

Value colorChannel(Value texel, uint32_t channel) {
    constexpr float kStep = 1.0f / 255;
    if (channel == kAlpha) return toFloat(apply(Op::ShiftRightUnsigned, texel, 24)) * kStep;
    return toFloat(texel & 255 << 8 * channel) * (kStep / static_cast<float>(1 << 8 * channel));
}

Value passes(Compare test, Value incoming, Value stored) {
    switch (test) {
        case Compare::Never: return kFalse;
        case Compare::Less: return less(incoming, stored);
        case Compare::Equal: return equal(incoming, stored);
        case Compare::LessEqual: return lessEqual(incoming, stored);
        case Compare::Greater: return less(stored, incoming);
        case Compare::NotEqual: return ~equal(incoming, stored);
        case Compare::GreaterEqual: return lessEqual(stored, incoming);
        case Compare::Always: break;
    }
    return kTrue;
}

bool areEqual(const Sampler& a, const Sampler& b) {
    static_assert(std::has_unique_object_representations_v<Sampler>);
    return std::memcmp(&a, &b, sizeof(Sampler)) == 0;
}

class Specializer {
public:
    Specializer(const Program& program, std::span<const Instruction> code, const UnitKinds& units)
        : _table(program), _code(code), _units(units), _channelsRead(code.size()) {
        for (const Instruction& instruction : code)
            if (instruction.op == Op::Channel) _channelsRead[instruction.operands[0]] |= 1 << instruction.immediate;
    }

    std::optional<Value> operator()(Builder& builder, ValueId id, std::span<const Value> operands) const {
        const Instruction& instruction = _code[id];
        // Twins go by one number, so that their equal samples become one.
        if (instruction.op == Op::Uniform) return builder.emit(Op::Uniform, {}, wordOfTwin(instruction.immediate));
        if (isSample(instruction.op)) {
            const UnitKind& unit = _units[instruction.immediate];
            const uint32_t immediate = unit.twin | (_channelsRead[id] == 1 << kAlpha ? kSampleOnlyAlpha : 0);
            if (unit.plainFilter) {
                const Filter filter = instruction.op == Op::Sample ? *unit.plainFilter : Filter::Nearest;
                return builder.emit(Op::Sample, locate(builder, unit.twin, filter, operands),
                                    immediate | kSampleIsLocated);
            }
            const Value detail = unit.needsDetail ? operands[2] : Value(0);
            return builder.emit(instruction.op, {operands[0], operands[1], detail, operands[3]}, immediate);
        }
        if (instruction.op != Op::Channel && instruction.op != Op::ShadowTest) return std::nullopt;

        const Value sample = operands[0];
        const UnitKind& unit = _units[sample.immediate() & kSampleUnitMask];
        if (instruction.op == Op::Channel) {
            if (!unit.holdsDepth) return colorChannel(sample, instruction.immediate);
            return instruction.immediate == kAlpha ? Value(1.0f)
                                                   : filterDepths(sample, [](Value depth) { return depth; });
        }
        const Value reference = clamp(operands[1], 0.0f, 1.0f);
        return filterDepths(sample,
                            [&](Value depth) { return select(passes(unit.compare, reference, depth), 1.0f, 0.0f); });
    }

private:
    /// For a word of the table that tells of a unit, the same word for its twin.
    uint32_t wordOfTwin(uint32_t word) const {
        const uint32_t first = _table.unitField(0, TableLayout::kWidth);
        if (word < first || word >= _table.constantArrays()) return word;
        const uint32_t unit = (word - first) / TableLayout::kUnitFieldCount;
        return word - (unit - _units[unit].twin) * TableLayout::kUnitFieldCount;
    }

    /// The operands of a located Sample. This is the clamped case of `locateTap`, given to the code so that the taps of
    /// a blur or an outline share the axes that they have in common.
    std::array<Value, 4> locate(Builder& builder, uint32_t unit, Filter filter, std::span<const Value> at) const {
        const auto field = [&](TableLayout::UnitField which) {
            return builder.emit(Op::Uniform, {}, _table.unitField(unit, which));
        };
        const bool filters = filter == Filter::Linear;
        const auto positionOf = [&](Value coordinate, Value side) {
            constexpr float kShift = 0x1.8p23f;
            const int32_t margin = filters ? kSubsteps / 2 : 0;
            const Value size = side * float{kSubsteps};
            const Value limited =
                min(max(coordinate * size, static_cast<float>(margin)), size - static_cast<float>(std::max(margin, 1)));
            return intSubtract(limited + kShift, std::bit_cast<int32_t>(kShift) + margin);
        };
        const Value x = positionOf(at[0], field(TableLayout::kWidth)),
                    y = positionOf(at[1], field(TableLayout::kHeight));
        const Value offset =
            intAdd(intMultiply(apply(Op::ShiftRight, y, 8), field(TableLayout::kPitch)), apply(Op::ShiftRight, x, 8));
        return {offset, filters ? x : Value(0), filters ? y : Value(0), 0};
    }

    /// The sampler filters bytes, so depths are fetched one by one, and what `use` makes of each is filtered here.
    template <class Use>
    Value filterDepths(Value sample, const Use& use) const {
        Builder& builder = *sample.builder();
        const uint32_t unit = sample.immediate() & kSampleUnitMask;
        const auto fetch = [&](Value u, Value v) {
            const Value texel = builder.emit(Op::SampleNearest, {u, v, 0, sample.operand(3)}, unit);
            return use(toFloat(texel & kFarDepth) / static_cast<float>(kFarDepth));
        };
        if (!_units[unit].filtersDepth || sample.comesFrom(Op::SampleNearest))
            return fetch(sample.operand(0), sample.operand(1));

        struct Axis {
            Value first, second, share;
        };
        const auto axisOf = [&](Value coordinate, TableLayout::UnitField field) {
            const Value side = builder.emit(Op::Uniform, {}, _table.unitField(unit, field));
            const Value position = coordinate * side - 0.5f, texel = floor(position);
            return Axis{(texel + 0.5f) * (1.0f / side), (texel + 1.5f) * (1.0f / side), position - texel};
        };
        const Axis u = axisOf(sample.operand(0), TableLayout::kWidth),
                   v = axisOf(sample.operand(1), TableLayout::kHeight);
        const auto row = [&](Value at) { return mix(fetch(u.first, at), fetch(u.second, at), u.share); };
        return mix(row(v.first), row(v.second), v.share);
    }

    TableLayout _table;
    std::span<const Instruction> _code;
    const UnitKinds& _units;
    std::vector<uint8_t> _channelsRead;  ///< A bit for each, by Sample.
};

}  // namespace

UnitKinds unitKindsOf(const Material& material) {
    UnitKinds kinds{};
    for (size_t i = 0; i < material.program->samplerCount; ++i) {
        const TextureUnit& unit = material.units[i];
        const bool holdsDepth = unit.texture && unit.texture->format() == Texture::Format::Depth;
        kinds[i] = {needsDetail(unit.sampler) && !holdsDepth, holdsDepth,
                    holdsDepth && unit.sampler.magnify == Filter::Linear, unit.sampler.compare};
        const auto isTwin = [&](const TextureUnit& other) {
            return &other == &unit ||
                   (unit.texture && other.texture == unit.texture && areEqual(other.sampler, unit.sampler));
        };
        kinds[i].twin = static_cast<uint8_t>(std::ranges::find_if(material.units, isTwin) - material.units.begin());
        const bool isFlat = !holdsDepth && (!unit.texture || unit.texture->faceCount() == 1);
        if (isFlat && !needsDetail(unit.sampler) && unit.sampler.wrapU == Wrap::Clamp &&
            unit.sampler.wrapV == Wrap::Clamp)
            kinds[i].plainFilter = unit.sampler.magnify;
    }
    return kinds;
}

std::vector<Instruction> specialize(const Program& program, const Code& code, const UnitKinds& units) {
    return prune(expandDerivatives(prune(code.instructions, Specializer(program, code.instructions, units))));
}

}  // namespace dailies::raster::compiler
