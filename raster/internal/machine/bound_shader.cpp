#include "dailies/raster/internal/machine/bound_shader.h"

#include <fmt/core.h>

#include <bit>
#include <tuple>
#include <utility>

#include "dailies/raster/internal/compiler/specializer.h"
#include "dailies/raster/internal/machine/evaluate.h"
#include "dailies/raster/internal/memo.h"
#include "dailies/raster/internal/texture_storage.h"

namespace dailies::raster {
namespace {

const Program::Shader& shaderOf(const Program& program, Stage stage) {
    return stage == Stage::Vertex ? program.vertex : program.fragment;
}

std::shared_ptr<const Executable> executableFor(const Material& material, Stage stage, NativeSet set) {
    const Program& program = *material.program;
    const compiler::UnitKinds units = compiler::unitKindsOf(material);
    static Memo<std::tuple<uint64_t, Stage, NativeSet, compiler::UnitKinds>, Executable> executables;
    return executables.get({program.hash, stage, set, units}, [&] {
        const Code& code = shaderOf(program, stage).code;
        Schedule schedule(compiler::specialize(program, code, units), code.constantArrays, TableLayout(program));
        return std::make_shared<const Executable>(std::move(schedule), set);
    });
}

void computeSharedValues(const Schedule& schedule, std::vector<uint32_t>& table) {
    const auto wordOf = [&](ValueId value) -> uint32_t& { return table[schedule.places[value].index]; };
    for (ValueId id = 0; id < schedule.firstInput; ++id) {
        const auto& [op, operands, immediate] = schedule.instructions[id];
        if (op == Op::Gather) wordOf(id) = table[immediate + wordOf(operands[0])];
        if (!isPrimitive(op)) continue;
        const auto operand = [&, op = op, &operands = operands](size_t i) {
            return i < operandCount(op) ? wordOf(operands[i]) : 0;
        };
        wordOf(id) = evaluate(op, operand(0), operand(1), operand(2));
    }
}

}  // namespace

BoundShader::BoundShader(const Draw& draw, Stage stage, NativeSet set)
    : material(draw.material.get()), stage(stage), executable(executableFor(*material, stage, set)) {
    const Schedule& schedule = executable->schedule;
    const TableLayout layout(*material->program);
    table.reserve(layout.constantArrays() + schedule.tableEnd.size());
    table.assign(material->uniforms.begin(), material->uniforms.end());
    table.resize(layout.constantArrays());
    table.insert(table.end(), schedule.tableEnd.begin(), schedule.tableEnd.end());

    const auto setFloat = [&](uint32_t word, float value) { table[word] = std::bit_cast<uint32_t>(value); };
    setFloat(layout.depthAtNearPlane(), draw.state.depth.atNearPlane);
    setFloat(layout.depthAtFarPlane(), draw.state.depth.atFarPlane);
    for (uint32_t unit = 0; unit < material->program->samplerCount; ++unit) {
        const Texels& texels = texelsOf(material->units[unit]);
        setFloat(layout.unitField(unit, TableLayout::kWidth), texels.width);
        setFloat(layout.unitField(unit, TableLayout::kHeight), texels.height);
        table[layout.unitField(unit, TableLayout::kPitch)] = texels.pitch;
    }
    computeSharedValues(schedule, table);
}

void BoundShader::throwEndless() const {
    throw ShaderError(shaderOf(*material->program, stage).source.name, 0,
                      fmt::format("a loop of the {} shader does not end: it was stopped after {} iterations",
                                  stage == Stage::Vertex ? "vertex" : "fragment", kMaxLoopIterations));
}

MachineMemory::MachineMemory(size_t words) : _lines(std::move(spare())) {
    _lines.resize(std::max(_lines.size(), words * sizeof(int32_t) / sizeof(CacheLine) + 1));
}

MachineMemory::~MachineMemory() { spare() = std::move(_lines); }

std::vector<MachineMemory::CacheLine>& MachineMemory::spare() {
    thread_local std::vector<CacheLine> lines;
    return lines;
}

}  // namespace dailies::raster
