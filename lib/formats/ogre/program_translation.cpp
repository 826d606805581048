#include "dailies/formats/ogre/internal/program_translation.h"

#include <fmt/format.h>

#include <algorithm>

#include "dailies/base/limits.h"
#include "dailies/formats/ogre/internal/script_library.h"
#include "dailies/formats/ogre/shared/glsl_text.h"
#include "dailies/raster/glsl.h"

namespace dailies::formats {
namespace {

/// Includes, attachments and delegates each multiply a script.
constexpr size_t kMaxShaderBytes = size_t{1} << 20;
constexpr int kMaxProgramParts = 1024;

/// The name in `#include "name"` or `#include <name>`, if the line is that.
std::optional<std::string> includedName(std::string_view line) {
    const std::vector<std::string_view> parts = words(line, "\"<>");
    if (parts.size() < 2 || words(parts[0], " \t#") != std::vector<std::string_view>{"include"}) return std::nullopt;
    return trim(line).starts_with('#') ? std::optional(std::string(trim(parts[1]))) : std::nullopt;
}

std::string macrosOf(const ScriptNode& definition) {
    std::string macros = fmt::format("#define OGRE_GLSL {}\n#define OGRE_{}_SHADER 1\n", kOgreGlslVersion,
                                     definition.keyword == "vertex_program" ? "VERTEX" : "FRAGMENT");
    const ScriptNode* list = definition.lastChild("preprocessor_defines");
    const std::string text = list != nullptr ? fmt::format("{}", fmt::join(list->words, " ")) : "";
    for (const std::string_view entry : words(text, ",;")) {
        const size_t equals = std::min(entry.find('='), entry.size());
        if (const std::string_view name = trim(entry.substr(0, equals)); !name.empty())
            macros += fmt::format("#define {} {}\n", name, equals < entry.size() ? entry.substr(equals + 1) : "1");
    }
    return macros;
}

class ProgramTranslator {
public:
    ProgramTranslator(const ScriptNode& reference, const ScriptLibrary& library, GlslSyntaxes syntaxes,
                      ScriptNotes& notes)
        : _reference(reference),
          _keyword(reference.keyword.substr(0, reference.keyword.rfind("_ref"))),
          _library(library),
          _syntaxes(syntaxes),
          _notes(notes) {}

    ProgramData translate() {
        ProgramData program = firstSupported({&_reference});
        readProgramParameters(_reference, _uniforms, _library, program, _notes);
        return program;
    }

private:
    /// Of the programs that the `references` name. If there is none, throws the most telling reason.
    ProgramData firstSupported(const std::vector<const ScriptNode*>& references) {
        std::optional<UnsupportedProgram> reason;
        const auto note = [&](const UnsupportedProgram& other) {
            if (!reason || (reason->isByDesign && !other.isByDesign)) reason = other;
        };
        for (const ScriptNode* reference : references) {
            const auto definitions = _library.definitionsOf(_keyword, std::string(reference->name()));
            // A unified program often lists delegates whose scripts only other render systems load.
            if (definitions.empty())
                note({reference->location(), fmt::format("there is no {} {}", _keyword, quote(reference->name())),
                      reference != &_reference});
            for (const ScriptStatement* definition : definitions) {
                try {
                    return fromDefinition(_library.expand(*definition));
                } catch (const UnsupportedProgram& unsupported) {
                    note(unsupported);
                }
            }
        }
        throw reason.value_or(UnsupportedProgram(_reference.location(), "a unified program has no delegate"));
    }

    ProgramData fromDefinition(const ScriptNode& definition) {
        countPart(definition.location());
        const bool isUnified = definition.words.size() > 1 && definition.words[1] == "unified";
        ProgramData program = isUnified ? firstSupported(definition.childrenNamed("delegate")) : compile(definition);
        for (const ScriptNode* defaults : definition.childrenNamed("default_params"))
            readProgramParameters(*defaults, _uniforms, _library, program, _notes);
        return program;
    }

    void requireGlsl(const ScriptNode& definition) const {
        const auto languages = std::span(definition.words).subspan(1);
        const auto isIn = [&](std::string_view language) { return std::ranges::count(languages, language) != 0; };
        const auto refuse = [&](std::string_view language, bool byDesign) {
            throw UnsupportedProgram(definition.location(),
                                     fmt::format("the program {} is in {}, and only GLSL up to 3.30 is drawn",
                                                 quote(definition.name()), quote(language)),
                                     byDesign);
        };
        if (languages.empty()) throw InputError(definition.location(), _keyword + " needs a name and a language");
        // OGRE's OpenGL system does run Cg and assembly.
        if (!isIn("glsl")) refuse(languages.front(), !isIn("cg") && !isIn("asm"));

        const ScriptNode* syntax = definition.lastChild("syntax");
        if (syntax == nullptr || !syntax->name().starts_with("glsl")) return;
        const int version = leadingNumber<int>(syntax->name().substr(std::string_view("glsl").size()));
        if (version > (_syntaxes == GlslSyntaxes::UpTo120 ? 120 : 330)) refuse(syntax->name(), true);
    }

    ProgramData compile(const ScriptNode& definition) {
        requireGlsl(definition);
        ProgramData program{.name = std::string(definition.name()), .location = definition.location()};
        std::string text;
        _lineCount = 0;
        _attached = {program.name};
        appendWithAttachments(definition, text, program, 0);
        program.source = {withPreamble(text, macrosOf(definition)), program.origins.at(1).file};
        if (const ScriptNode* order = definition.lastChild("column_major_matrices"))
            program.columnMajorMatrices = ScriptArguments(*order, _notes).flag();

        const raster::Stage stage = _keyword == "vertex_program" ? raster::Stage::Vertex : raster::Stage::Fragment;
        try {
            _uniforms = raster::declaredUniforms(stage, program.source, raster::Dialect::Desktop);
        } catch (const raster::ShaderError& error) {
            const InputError located = program.located(error);
            throw UnsupportedProgram(located.location(), located.cause());
        }
        return program;
    }

    void appendWithAttachments(const ScriptNode& definition, std::string& text, ProgramData& program, int depth) {
        const ScriptNode* source = definition.lastChild("source");
        if (source == nullptr) throw InputError(definition.location(), _keyword + " needs a source");
        const std::optional<TextResource> file = _library.open(std::string(source->name()));
        if (!file) {
            throw UnsupportedProgram(source->location(), fmt::format("the shader {} is not in any resource location",
                                                                     quote(source->name())));
        }
        std::string own;
        appendWithIncludes(*file, own, program, depth);
        attachShader(text, own);

        for (const ScriptNode* attach : definition.childrenNamed("attach")) {
            for (const std::string& name : attach->words) {
                const auto definitions = _library.definitionsOf(_keyword, name);
                if (definitions.empty() || !_attached.insert(name).second) continue;
                appendWithAttachments(_library.expand(*definitions.front()), text, program, depth + 1);
            }
        }
    }

    /// As in OGRE, an include is found by name in any resource location, and whatever conditions surround it.
    void appendWithIncludes(const TextResource& file, std::string& text, ProgramData& program, int depth) {
        Location place{file.path, 1};
        countPart(place);
        if (depth > limits::kIncludeDepth)
            throw InputError(place, fmt::format("shaders are included more than {} deep", limits::kIncludeDepth));
        _including.push_back(file.path);
        program.origins[_lineCount + 1] = place;
        for (const std::string_view line : lines(file.text)) {
            ++place.line;
            const std::optional<std::string> name = includedName(line);
            const std::optional<TextResource> included = name ? _library.open(*name) : std::nullopt;
            if (included) {
                // A file that includes itself has a guard, which would leave nothing of it.
                if (std::ranges::count(_including, included->path) == 0)
                    appendWithIncludes(*included, text, program, depth + 1);
                program.origins[_lineCount + 1] = place;
                continue;
            }
            text.append(name ? "#error the include \"" + *name + "\" is not in any resource location" : line) += '\n';
            ++_lineCount;
            if ((_bytes += line.size() + 1) > kMaxShaderBytes)
                throw InputError({file.path}, fmt::format("the shader is over {} MiB long", kMaxShaderBytes >> 20));
        }
        _including.pop_back();
    }

    void countPart(const Location& where) {
        if (++_parts <= kMaxProgramParts) return;
        throw InputError(where, fmt::format("the program {} has over {} delegates and files, or delegates to itself",
                                            quote(_reference.name()), kMaxProgramParts));
    }

    const ScriptNode& _reference;
    const std::string _keyword;
    const ScriptLibrary& _library;
    GlslSyntaxes _syntaxes;
    ScriptNotes& _notes;

    std::vector<raster::Variable> _uniforms;  // Of the shader that compiled.
    std::set<std::string> _attached;
    std::vector<std::string> _including;
    size_t _bytes = 0;
    int _parts = 0, _lineCount = 0;
};

}  // namespace

InputError ProgramData::located(const raster::ShaderError& error) const {
    const auto run = origins.upper_bound(error.line());
    if (run == origins.begin()) return {location, fmt::format("program {}: {}", quote(name), error.cause())};
    const auto& [firstLine, origin] = *std::prev(run);
    return {{origin.file, origin.line + error.line() - firstLine}, error.cause()};
}

ProgramData translateProgram(const ScriptNode& reference, const ScriptLibrary& library, GlslSyntaxes syntaxes,
                             ScriptNotes& notes) {
    return ProgramTranslator(reference, library, syntaxes, notes).translate();
}

}  // namespace dailies::formats
