// From a pass's reference to a program, through the program's definition, to a shader that compiles.
#pragma once

#include <string>
#include <vector>

#include "dailies/formats/ogre/internal/script_arguments.h"
#include "dailies/formats/ogre/program_data.h"

namespace dailies::formats {

class ScriptLibrary;

/// The program cannot be used here, so OGRE would try the material's next technique.
class UnsupportedProgram : public InputError {
public:
    UnsupportedProgram(const Location& location, const std::string& cause, bool byDesign = false)
        : InputError(location, cause), isByDesign(byDesign) {}

    bool isByDesign;  ///< It is meant for another render system, so nothing is amiss.
};

/// OGRE's first OpenGL system refuses a program whose `syntax` is later than glsl120, and its GL3+ system does not.
enum class GlslSyntaxes : uint8_t { UpTo120, UpTo330 };

/// `reference` is a `vertex_program_ref` or a `fragment_program_ref`. Throws UnsupportedProgram, or InputError for a
/// fault in a script.
ProgramData translateProgram(const ScriptNode& reference, const ScriptLibrary& library, GlslSyntaxes syntaxes,
                             ScriptNotes& notes);

/// Adds what a `default_params` block or a reference says to `program`, whose shader declares `uniforms`.
void readProgramParameters(const ScriptNode& block, const std::vector<raster::Variable>& uniforms,
                           const ScriptLibrary& library, ProgramData& program, ScriptNotes& notes);

}  // namespace dailies::formats
