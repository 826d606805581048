// The top-level blocks of all the scripts that have been read, by keyword and name.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "dailies/formats/ogre/internal/script_expansion.h"
#include "dailies/formats/ogre/material_scripts.h"

namespace dailies::formats {

/// Everything here may throw InputError.
class ScriptLibrary {
public:
    explicit ScriptLibrary(MaterialScripts::Opener open) : _open(std::move(open)) {}

    void add(std::string_view text, const std::string& file);
    bool hasFile(const std::string& file) const { return _globalsByFile.contains(file); }

    /// Those that are not abstract, in the order in which they were read.
    std::vector<const ScriptStatement*> definitionsOf(const std::string& keyword, const std::string& name) const;
    /// With its bases and variables filled in.
    ScriptNode expand(const ScriptStatement& definition) const;
    /// The first definition that `reference` names, expanded.
    ScriptNode referredTo(const std::string& keyword, const ScriptNode& reference) const;

    std::optional<TextResource> open(const std::string& name) const { return _open ? _open(name) : std::nullopt; }

private:
    /// Appends the names that the script is the first to import.
    void addOne(std::string_view text, const std::string& file, std::vector<std::string>& imports);
    const ScriptNode& baseOf(const ScriptNode& heir, const std::string& name) const;

    MaterialScripts::Opener _open;
    std::map<std::string, ScriptVariables> _globalsByFile;
    std::map<std::pair<std::string, std::string>, std::vector<ScriptStatement>> _blocks;
    std::set<std::string> _imported;
    std::optional<Location> _legacyName;  // Of a block whose name is not in UTF-8.
};

}  // namespace dailies::formats
