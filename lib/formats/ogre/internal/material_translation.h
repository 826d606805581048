// From the blocks of a script, with no bases or variables left, to material data. All throw InputError.
#pragma once

#include <string>
#include <vector>

#include "dailies/formats/ogre/internal/script.h"
#include "dailies/formats/ogre/material_data.h"

namespace dailies::formats {

MaterialData translateMaterial(const ScriptNode& material);
void applyPassAttribute(const ScriptNode& attribute, PassData& pass);
void applyTextureUnitAttribute(const ScriptNode& attribute, TextureUnitData& unit);

}  // namespace dailies::formats
