// OGRE's .material and .program scripts, with inheritance, imports and variables.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "dailies/formats/ogre/material_data.h"

namespace dailies::formats {

class ScriptLibrary;

struct TextResource {
    std::string path, text;
};

/// A set of scripts. A material is checked only when it is asked for, so a fault in another stops nothing.
class MaterialScripts {
public:
    /// Reads the script or shader that a script names, if there is one.
    using Opener = std::function<std::optional<TextResource>(const std::string& name)>;

    explicit MaterialScripts(Opener open = {});
    ~MaterialScripts();

    /// Also reads the scripts that it imports, unless they have been read. `file` is what errors call it.
    /// Of two definitions with one name, the first holds.
    void addText(std::string_view text, const std::string& file);
    bool hasFile(const std::string& file) const;

    /// Nothing if no script defines it. Throws InputError if it is faulty or none of its techniques can be drawn.
    std::optional<MaterialData> find(const std::string& name) const;

private:
    std::unique_ptr<ScriptLibrary> _library;
};

}  // namespace dailies::formats
