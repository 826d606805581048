// The values that a script asks for with param_named_auto.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "dailies/formats/ogre/program_data.h"
#include "dailies/raster/draw_list.h"

namespace dailies::world {

class AutoParamDataSource;
class Pass;

struct AutoParameterInputs {
    const AutoParamDataSource& source;
    const Pass& pass;
    const raster::Draw& draw;  ///< Its matrices are set.
};

/// Appends the numbers for a uniform, as OGRE stores them: a matrix row by row.
using AutoParameter = std::function<void(const AutoParameterInputs&, std::vector<float>&)>;

/// Throws InputError if OGRE has no such value, or dailies cannot work it out.
AutoParameter autoParameterFor(const formats::ProgramParameter& parameter, const raster::Variable& uniform);

/// A sentence for the user, if only the code of an OGRE program can give the parameter its value.
std::optional<std::string> omissionOf(const formats::ProgramParameter& parameter);

}  // namespace dailies::world
