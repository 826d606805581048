// Describes the GLSL programs of a frame's draws, and the state that they draw with.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <utility>

#include "dailies/golden/trace/trace.h"
#include "dailies/raster/program.h"

namespace dailies::golden {

/// "[src_alpha,one_minus_src_alpha]"
std::string blendText(const raster::BlendRule& rule);

/// The shader's file without its folders, which differ between machines, or else the name of its stage.
std::string nameOf(const raster::Program& program, raster::Stage stage);

/// Whether an input of a program is one that the engine or OpenGL keeps, and so follows from other changes.
bool isBuiltInInput(std::string_view name);

/// Hashes each program once. The programs must outlive it.
class ProgramTracer {
public:
    /// The draw must have a program.
    TraceProgram trace(const raster::Draw& draw);

private:
    std::map<const raster::Program*, std::pair<TraceShader, TraceShader>> _shaders;
};

}  // namespace dailies::golden
