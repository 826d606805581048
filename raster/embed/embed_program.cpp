// Compiles a GLSL program while dailies is built, and writes it as a C++ function that returns the raster::Program.
//
//     dailies_embed_program OUT.cpp NAMESPACE FUNCTION FILE... -- FILE...
//
// Each stage is its files joined in order. The last gives it its name, and the others count as its leading lines.
#include <fmt/format.h>
#include <fmt/os.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <span>

#include "dailies/raster/glsl.h"

namespace {

using namespace dailies::raster;

ShaderSource joined(std::span<const std::string> files) {
    ShaderSource source;
    for (const std::string& file : files) {
        source.leadingLines = static_cast<int>(std::ranges::count(source.text, '\n'));
        source.name = std::filesystem::path(file).filename();
        std::ifstream in(file);
        in.exceptions(std::ios::failbit);
        source.text.append(std::istreambuf_iterator<char>(in), {});
    }
    return source;
}

std::string arrayOf(const Code& code) {
    std::string text;
    for (const auto& [op, operands, immediate] : code.instructions)
        text += fmt::format("{{Op{{{}}}, {{{}}}, {}}},\n", static_cast<int>(op), fmt::join(operands, ", "), immediate);
    return text;
}

std::string initializerOf(const Program::Shader& shader, std::string_view array) {
    return fmt::format(R"~({{{{R"glsl({0})glsl", "{1}", {2}}}, {{{{std::begin({3}), std::end({3})}}, {{{4}}}}}}})~",
                       shader.source.text, shader.source.name, shader.source.leadingLines, array,
                       fmt::join(shader.code.constantArrays, ", "));
}

std::string initializerOf(const std::vector<Variable>& variables) {
    std::string text;
    for (const auto& [name, type, rows, columns, isArray, count, offset, location] : variables)
        text += fmt::format("{{\"{}\", Variable::Type{{{}}}, {}, {}, {}, {}, {}, {}}},\n", name, static_cast<int>(type),
                            rows, columns, isArray, count, offset, location);
    return '{' + text + '}';
}

std::string initializerOf(std::optional<uint32_t> number) { return number ? std::to_string(*number) : "std::nullopt"; }

std::string initializerOf(const Program& program) {
    // Naming every member makes this fail to compile when Program gains one.
    const auto& [vertex, fragment, dialect, hash, attributes, uniforms, initialUniforms, attributeSlotCount,
                 samplerCount, varyingCount, flatCount, pointSize, pointCoordinate, discards, writesDepth] = program;
    return fmt::format("{{{},\n{},\nDialect{{{}}}, {}U,\n{},\n{},\n{{{}}},\n{}, {}, {}, {}, {}, {}, {}, {}}}",
                       initializerOf(vertex, "kVertex"), initializerOf(fragment, "kFragment"),
                       static_cast<int>(dialect), hash, initializerOf(attributes), initializerOf(uniforms),
                       fmt::join(initialUniforms, ", "), attributeSlotCount, samplerCount, varyingCount, flatCount,
                       initializerOf(pointSize), initializerOf(pointCoordinate), discards, writesDepth);
}

constexpr std::string_view kFile = R"(// Written by dailies_embed_program.
#include "dailies/raster/program.h"

namespace {} {{
const raster::Program& {}() {{
using namespace raster;
static constexpr Instruction kVertex[] = {{
{}}};
static constexpr Instruction kFragment[] = {{
{}}};
static const Program* const program = new Program{};
return *program;
}}
}}
)";

}  // namespace

int main(int count, char** words) try {
    const std::vector<std::string> arguments(words + 1, words + count);
    const auto separator = std::ranges::find(arguments, "--");
    if (separator == arguments.end() || separator - arguments.begin() < 4)
        throw std::invalid_argument("usage: dailies_embed_program OUT.cpp NAMESPACE FUNCTION FILE... -- FILE...");
    const auto program = linkProgram(joined({arguments.begin() + 3, separator}),
                                     joined({separator + 1, arguments.end()}), Dialect::Desktop);
    fmt::output_file(arguments[0])
        .print(kFile, arguments[1], arguments[2], arrayOf(program->vertex.code), arrayOf(program->fragment.code),
               initializerOf(*program));
    return 0;
} catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
}
