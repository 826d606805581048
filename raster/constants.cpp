#include "dailies/raster/constants.h"

#include <fmt/core.h>
#include <xxhash.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "dailies/raster/internal/compiler/rewrite.h"
#include "dailies/raster/internal/machine/conventions.h"
#include "dailies/raster/internal/memo.h"

namespace dailies::raster {
namespace {

using compiler::Value;

/// The new number of each old one that is kept.
using Renumbering = std::map<uint32_t, uint32_t>;

void declareConstants(std::string& text, const Constants& constants) {
    for (const auto& [name, value] : constants) {
        for (const std::string_view type : {"bool", "int"}) {
            const std::string declaration = fmt::format("uniform {} {};", type, name);
            if (const size_t place = text.find(declaration); place != std::string::npos)
                text.replace(place, declaration.size(), fmt::format("const {0} {1} = {0}({2});", type, name, value));
        }
    }
}

/// `keepsOutput(id, value)` says whether an output is still wanted.
template <class KeepsOutput>
std::vector<Instruction> folded(std::span<const Instruction> code, const std::map<uint32_t, int32_t>& words,
                                const KeepsOutput& keepsOutput) {
    const auto replace = [&](compiler::Builder& /*builder*/, ValueId id,
                             std::span<const Value> operands) -> std::optional<Value> {
        const auto& [op, unused, immediate] = code[id];
        // Branches are masked by the active lanes, which would keep even a constant one from folding.
        if (op == Op::Input && immediate == kInputActive) return compiler::kTrue;
        if (op == Op::Uniform && words.contains(immediate)) return Value(words.at(immediate));
        if (op != Op::Output) return std::nullopt;
        const bool saysNothing = (immediate == kOutputIsEndless && operands[0] == compiler::kFalse) ||
                                 (immediate == kOutputIsKept && operands[0] == compiler::kTrue);
        return saysNothing || !keepsOutput(immediate) ? std::optional(Value()) : std::nullopt;
    };
    return compiler::prune(compiler::prune(code, replace));
}

/// Numbers afresh the varyings that the fragment stage still reads, and those that points need.
Renumbering keepUsedVaryings(Program& program) {
    const auto readsVarying = [](const Instruction& step) {
        return step.op == Op::Input && step.immediate >= kFirstUserInput;
    };
    Renumbering kept;
    for (const Instruction& step : program.fragment.code.instructions)
        if (readsVarying(step)) kept[step.immediate - kFirstUserInput];
    if (program.pointSizeVarying) kept[*program.pointSizeVarying];
    if (const auto first = program.pointCoordinateVarying) kept.insert({{*first, 0}, {*first + 1, 0}});

    const uint32_t firstFlat = program.varyingCount - program.flatCount;
    program.varyingCount = program.flatCount = 0;
    for (auto& [old, number] : kept) {
        number = program.varyingCount++;
        program.flatCount += old >= firstFlat ? 1 : 0;
    }
    for (Instruction& step : program.fragment.code.instructions)
        if (readsVarying(step)) step.immediate = kFirstUserInput + kept.at(step.immediate - kFirstUserInput);
    for (std::optional<uint32_t>* varying : {&program.pointSizeVarying, &program.pointCoordinateVarying})
        if (*varying) *varying = kept.at(**varying);
    return kept;
}

template <class Visit>
void forEachInstruction(Program& program, const Visit& visit) {
    for (Program::Shader* shader : {&program.vertex, &program.fragment})
        for (Instruction& step : shader->code.instructions) visit(step);
}

bool readsTable(Op op) { return op == Op::Uniform || op == Op::Gather; }

/// Every draw copies the uniforms and the texture units, so those that the code no longer reads are dropped.
void keepUsedUniforms(Program& program) {
    const TableLayout before(program);
    std::vector<bool> isWordRead(before.constantArrays()), isUnitRead(program.samplerCount);
    forEachInstruction(program, [&](const Instruction& step) {
        if (readsTable(step.op) && step.immediate < isWordRead.size()) isWordRead[step.immediate] = true;
        if (isSample(step.op)) isUnitRead[step.immediate] = true;
    });
    for (uint32_t unit = 0; unit < isUnitRead.size(); ++unit)
        for (const auto field : {TableLayout::kWidth, TableLayout::kHeight})
            isUnitRead[unit] = isUnitRead[unit] || isWordRead[before.unitField(unit, field)];

    Renumbering words, units;
    const std::vector<uint32_t> initial = std::exchange(program.initialUniforms, {});
    for (Variable& uniform : std::exchange(program.uniforms, {})) {
        const auto isRead = (uniform.isSampler() ? isUnitRead : isWordRead).begin() + uniform.offset;
        const uint32_t size = uniform.count * uniform.wordsPerElement();
        if (std::count(isRead, isRead + size, true) == 0) continue;
        Renumbering& places = uniform.isSampler() ? units : words;
        const uint32_t old = std::exchange(uniform.offset, places.size());
        for (uint32_t i = 0; i < size; ++i) places[old + i] = uniform.offset + i;
        program.uniforms.push_back(std::move(uniform));
    }
    program.samplerCount = units.size();
    program.initialUniforms.resize(words.size());
    for (const auto& [old, word] : words) program.initialUniforms[word] = initial[old];

    const TableLayout after(program);
    words[before.depthAtNearPlane()] = after.depthAtNearPlane();
    words[before.depthAtFarPlane()] = after.depthAtFarPlane();
    for (const auto& [old, unit] : units)
        for (const auto field : {TableLayout::kWidth, TableLayout::kHeight})
            words[before.unitField(old, field)] = after.unitField(unit, field);
    forEachInstruction(program, [&](Instruction& step) {
        uint32_t& place = step.immediate;
        if (isSample(step.op)) place = units.at(place);
        if (!readsTable(step.op)) return;
        place = place < before.constantArrays() ? words.at(place)
                                                : place - before.constantArrays() + after.constantArrays();
    });
}

Program variantOf(Program program, const Constants& constants) {
    std::map<uint32_t, int32_t> words;
    for (const auto& [name, value] : constants)
        if (const Variable* uniform = program.findUniform(name)) words[uniform->offset] = value;

    std::vector<Instruction>&vertex = program.vertex.code.instructions, &fragment = program.fragment.code.instructions;
    fragment = folded(fragment, words, [](uint32_t /*output*/) { return true; });
    program.discards = std::ranges::any_of(
        fragment, [](const Instruction& step) { return step.op == Op::Output && step.immediate == kOutputIsKept; });

    const Renumbering varyings = keepUsedVaryings(program);
    vertex = folded(vertex, words, [&](uint32_t output) {
        return output < kFirstVaryingOutput || varyings.contains(output - kFirstVaryingOutput);
    });
    for (Instruction& step : vertex) {
        if (step.op == Op::Output && step.immediate >= kFirstVaryingOutput)
            step.immediate = kFirstVaryingOutput + varyings.at(step.immediate - kFirstVaryingOutput);
    }
    keepUsedUniforms(program);

    for (std::string* text : {&program.vertex.source.text, &program.fragment.source.text}) {
        declareConstants(*text, constants);
        program.hash = XXH3_64bits_withSeed(text->data(), text->size(), program.hash);
    }
    return program;
}

}  // namespace

std::shared_ptr<const Program> withConstants(const Program& program, const Constants& constants) {
    static Memo<std::pair<uint64_t, Constants>, Program> variants;
    return variants.get({program.hash, constants},
                        [&] { return std::make_shared<Program>(variantOf(program, constants)); });
}

}  // namespace dailies::raster
