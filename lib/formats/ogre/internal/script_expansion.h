// Turns a block of a script into one with no bases and no variables.
#pragma once

#include <functional>
#include <map>
#include <string>

#include "dailies/formats/ogre/internal/script.h"

namespace dailies::formats {

using ScriptVariables = std::map<std::string, std::string>;

/// Gives the top-level block that `heir` means by `name`, or throws.
using BaseFinder = std::function<const ScriptNode&(const ScriptNode& heir, const std::string& name)>;

/// Throws InputError on a cycle of bases or a variable that is not set.
ScriptNode expandScript(const ScriptNode& block, const ScriptVariables& globals, const BaseFinder& findBase);

/// Adds what `statement` sets, if it is `set $name value`.
void noteScriptVariable(const ScriptNode& statement, ScriptVariables& variables);

}  // namespace dailies::formats
