#include "dailies/formats/ogre/shared/glsl_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>

#include "dailies/base/shared/text.h"

namespace dailies::formats {
namespace {

/// The words of a line of GLSL, without its comment.
std::vector<std::string_view> glslWords(std::string_view line) {
    return words(line.substr(0, line.find("//")), " \t#;");
}

bool isDirective(std::string_view line, std::string_view start) {
    line = trim(line);
    return line.starts_with('#') && trim(line.substr(1)).starts_with(start);
}

/// Whether the line is the whole declaration of a global variable.
bool declaresGlobal(std::string_view line) {
    constexpr std::string_view kQualifiers[]{"uniform", "varying", "attribute", "in", "out"};
    const std::string_view code = trim(line.substr(0, line.find("//")));
    if (!code.ends_with(';') || code.find('{') != std::string_view::npos || glslWords(code).empty()) return false;
    return line.starts_with("const ") || std::ranges::count(kQualifiers, glslWords(code).front()) != 0;
}

}  // namespace

std::string withPreamble(std::string_view text, std::string_view preamble) {
    std::optional<std::string_view> desktop, embedded;
    std::string body;
    for (const std::string_view line : lines(text)) {
        if (isDirective(line, "version")) {
            const std::vector<std::string_view> fields = glslWords(line);
            auto& version = fields.back() == "100" || fields.back() == "es" ? embedded : desktop;
            if (!version) version = line;
        } else {
            body += line;
        }
        body += '\n';
    }
    const std::string_view version = desktop.value_or(embedded.value_or(""));
    const std::vector<std::string_view> fields = glslWords(version);
    // Before version 3.30, the directive gives its own number and not the next line's.
    const bool namesNextLine = fields.size() > 1 && leadingNumber<int>(fields[1]) >= 330;
    return fmt::format("{}\n{}#line {}\n{}", version, preamble, namesNextLine ? 1 : 0, body);
}

void attachShader(std::string& text, std::string_view attached) {
    std::set<std::vector<std::string_view>> declared;
    int conditions = 0;
    for (const std::string_view line : lines(text)) {
        if (isDirective(line, "if")) ++conditions;
        if (isDirective(line, "endif")) --conditions;
        if (conditions == 0 && declaresGlobal(line)) declared.insert(glslWords(line));
    }
    std::string added = text.empty() || text.ends_with('\n') ? "" : "\n";
    for (const std::string_view line : lines(attached))
        added.append(declared.contains(glslWords(line)) ? "" : line).push_back('\n');
    text += added;
}

}  // namespace dailies::formats
