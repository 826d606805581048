// From the blocks of a script, with no bases or variables left, to material data. All throw InputError.
#pragma once

#include <string>
#include <vector>

#include "dailies/formats/ogre/internal/script_arguments.h"
#include "dailies/formats/ogre/material_data.h"

namespace dailies::formats {

class ScriptLibrary;

MaterialData translateMaterial(const ScriptNode& material, const ScriptLibrary& library);
void applyPassAttribute(const ScriptNode& attribute, PassData& pass, ScriptNotes& notes);
/// Also takes the attributes of a `sampler` block.
void applyTextureUnitAttribute(const ScriptNode& attribute, TextureUnitData& unit, ScriptNotes& notes);

}  // namespace dailies::formats
