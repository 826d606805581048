// OGRE's .material scripts, with inheritance, imports and variables.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "dailies/formats/ogre/material_data.h"

namespace dailies::formats {

/// A set of scripts. A material is checked only when it is asked for, so a fault in another stops nothing.
class MaterialScripts {
public:
    /// Gives the path of the script that an `import` names, if there is one.
    using Locator = std::function<std::optional<std::string>(const std::string& name)>;

    explicit MaterialScripts(Locator locateImport = {});
    ~MaterialScripts();

    /// Reads a file and those that it imports, each only once. Of two materials with one name, the first holds.
    void addFile(const std::string& path);
    /// `file` is what errors call it.
    void addText(std::string_view text, const std::string& file);

    /// Nothing if no script defines it. Throws InputError if it is faulty or cannot be drawn without shaders.
    std::optional<MaterialData> find(const std::string& name) const;

private:
    struct Library;
    std::unique_ptr<Library> _library;
};

}  // namespace dailies::formats
