#include "dailies/formats/ogre/material_scripts.h"

#include <fmt/format.h>

#include "dailies/formats/ogre/internal/material_translation.h"
#include "dailies/formats/ogre/internal/script_library.h"

namespace dailies::formats {

MaterialScripts::MaterialScripts(Opener open) : _library(std::make_unique<ScriptLibrary>(std::move(open))) {}

MaterialScripts::~MaterialScripts() = default;

void MaterialScripts::addText(std::string_view text, const std::string& file) { _library->add(text, file); }

bool MaterialScripts::hasFile(const std::string& file) const { return _library->hasFile(file); }

std::optional<MaterialData> MaterialScripts::find(const std::string& name) const {
    const std::vector<const ScriptStatement*> definitions = _library->definitionsOf("material", name);
    if (definitions.empty()) return std::nullopt;
    try {
        return translateMaterial(_library->expand(*definitions.front()), *_library);
    } catch (const InputError& error) {
        throw InputError(error.location(), fmt::format("material \"{}\": {}", name, error.cause()));
    }
}

}  // namespace dailies::formats
