// A GLSL shader as an OGRE script defines it and a pass uses it.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "dailies/base/input_error.h"
#include "dailies/raster/program.h"

namespace dailies::formats {

/// What a script says that one uniform is to hold.
struct ProgramParameter {
    std::string uniform;
    uint32_t firstElement = 0;   ///< Of an array.
    std::vector<double> values;  ///< A square matrix runs row by row.
    std::string automatic;       ///< In place of values, the name of one of OGRE's, such as "world_matrix".
    std::optional<float> argument;
    Location location;
};

struct ProgramData {
    std::string name;
    Location location;
    raster::ShaderSource source;  ///< With its definitions, its includes and the shaders attached to it.
    /// Where the runs of lines in `source` come from, by the number of their first line.
    std::map<int, Location> origins;
    bool columnMajorMatrices = true;           ///< If not, the shader sees each matrix transposed.
    std::vector<ProgramParameter> parameters;  ///< A later one overrides an earlier one.

    /// The error, at the file and line that the user wrote.
    InputError located(const raster::ShaderError& error) const;
};

}  // namespace dailies::formats
