// Materials by name, from code or from the scripts in the resource locations.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <unordered_map>

#include "dailies/formats/ogre/material_scripts.h"
#include "dailies/world/types.h"

namespace dailies::world {

/// One to a context. It starts with "BaseWhite" and "BaseWhiteNoLighting".
class MaterialManager {
public:
    MaterialManager();
    static MaterialManager& getSingleton();

    /// A lit, white material, in place of any that has the name.
    MaterialPtr create(std::string name);
    /// Reads a script that is not in a resource location. `file` is what errors call it.
    void parseScript(std::string_view text, const std::string& file) { _scripts.addText(text, file); }

    /// Null if there is none. Throws InputError if its script or its shaders are faulty, or a texture is missing.
    MaterialPtr getByName(const std::string& name);
    /// The same, but gives BaseWhite for an unknown name, as OGRE does, with one notice at `askedAt`.
    MaterialPtr getOrWhite(const std::string& name, const Location& askedAt = {});
    const MaterialPtr& getDefaultMaterial(bool useLighting = true) const { return useLighting ? _white : _unlitWhite; }

private:
    void readNewLocations();

    std::unordered_map<std::string, MaterialPtr> _materials;
    MaterialPtr _white, _unlitWhite;
    formats::MaterialScripts _scripts;
    size_t _revisionRead = 0;
    std::set<std::string> _reportedUnknown;
};

}  // namespace dailies::world
