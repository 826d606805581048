// The statements that set a program's uniforms: param_named, param_named_auto and shared_params_ref.
#include <fmt/format.h>

#include <algorithm>

#include "dailies/base/shared/harmless.h"
#include "dailies/formats/ogre/internal/program_translation.h"
#include "dailies/formats/ogre/internal/script_library.h"

namespace dailies::formats {
namespace {

/// Reads a type such as `float`, `int3`, `float16` or `matrix3x4`, and gives how many numbers it has.
size_t readParameterType(ScriptArguments& in) {
    for (const std::string_view stem : {"float", "double", "int", "uint", "bool", "matrix"}) {
        if (!in.peek().starts_with(stem)) continue;
        std::string_view size = in.peek().substr(stem.size());
        size_t count = takeNumber<uint16_t>(size).value_or(1);
        if (size.starts_with('x')) count *= leadingNumber<uint8_t>(size.substr(1));
        in.word();
        return count;
    }
    in.expected("a type such as float4, int or matrix4x4");
}

ProgramParameter readParameterName(ScriptArguments& in) {
    const std::string& name = in.word();
    const size_t bracket = name.ends_with(']') ? name.rfind('[') : std::string::npos;
    return {.uniform = name.substr(0, bracket),
            .firstElement = bracket != std::string::npos ? leadingNumber<uint32_t>(name.substr(bracket + 1)) : 0,
            .location = in.location()};
}

/// As in OGRE, values that are left out are zero.
ProgramParameter readManualParameter(ScriptArguments in) {
    ProgramParameter parameter = readParameterName(in);
    size_t count = readParameterType(in);
    if (in.peek().starts_with('[')) count *= leadingNumber<uint16_t>(in.word().substr(1));
    while (parameter.values.size() < std::min(count, raster::kMaxUniformWords)) {
        const bool isFlag = in.remaining() > 0 && !in.atNumber();
        parameter.values.push_back(in.remaining() == 0 ? 0 : isFlag ? in.flag() : in.exactNumber());
    }
    return parameter;
}

ProgramParameter readAutomaticParameter(ScriptArguments in) {
    ProgramParameter parameter = readParameterName(in);
    parameter.automatic = lowerCase(in.word());
    if (in.remaining() > 0) parameter.argument = in.number();
    return parameter;
}

}  // namespace

void readProgramParameters(const ScriptNode& block, const std::vector<raster::Variable>& uniforms,
                           const ScriptLibrary& library, ProgramData& program, ScriptNotes& notes) {
    const auto add = [&](ProgramParameter parameter) {
        const bool isDeclared = std::ranges::count(uniforms, parameter.uniform, &raster::Variable::name) != 0;
        if (isDeclared) program.parameters.push_back(std::move(parameter));
        return isDeclared;
    };
    for (const ScriptNode& child : block.children) {
        const ScriptArguments in(child, notes);
        if (child.keyword == "param_named" || child.keyword == "param_named_auto") {
            if (add(child.keyword == "param_named" ? readManualParameter(in) : readAutomaticParameter(in))) continue;
            notes.add(asHarmless(
                fmt::format("the program {} has no uniform {} to set", quote(program.name), quote(child.name()))));
        } else if (child.keyword == "shared_params_ref") {
            for (const ScriptNode& shared : library.referredTo("shared_params", child).children)
                add(readManualParameter({shared, notes}));
        } else if (child.keyword.starts_with("param_indexed")) {
            notes.leaveOut(child.keyword);
        } else {
            throw InputError(child.location(), "unknown parameter statement " + quote(child.keyword));
        }
    }
}

}  // namespace dailies::formats
