#include "dailies/formats/ogre/material_scripts.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "dailies/base/internal/files.h"
#include "dailies/base/internal/text.h"
#include "dailies/formats/ogre/internal/material_translation.h"
#include "dailies/formats/ogre/internal/script_expansion.h"

namespace dailies::formats {

struct MaterialScripts::Library {
    Locator locateImport;
    std::map<std::string, ScriptVariables> globalsByFile;
    std::map<std::pair<std::string, std::string>, std::vector<ScriptStatement>> blocks;  // By keyword and name.
    std::optional<Location> legacyName;  // Of a block whose name is not in UTF-8.

    /// Returns the paths that the script imports.
    std::vector<std::string> add(std::string_view text, const std::string& file) {
        std::vector<std::string> imports;
        ScriptVariables& globals = globalsByFile[file];
        for (ScriptStatement& statement : parseScript(text, file)) {
            const ScriptNode& node = statement.node;
            noteScriptVariable(node, globals);
            if (node.keyword == "import" && !node.words.empty() && locateImport) {
                if (auto path = locateImport(node.words.back())) imports.push_back(std::move(*path));
            } else if (node.isBlock) {
                if (!isUtf8(node.name())) legacyName = node.location();
                blocks[{node.keyword, std::string(node.name())}].push_back(std::move(statement));
            }
        }
        return imports;
    }

    static const ScriptNode& soundNode(const ScriptStatement& statement) {
        if (statement.fault) throw InputError(*statement.fault);
        return statement.node;
    }

    const ScriptNode& baseOf(const ScriptNode& heir, const std::string& name) const {
        const auto found = blocks.find({heir.keyword, name});
        if (found == blocks.end()) {
            throw InputError(heir.location(), fmt::format("there is no {} \"{}\" to inherit from", heir.keyword, name));
        }
        const std::vector<ScriptStatement>& candidates = found->second;
        const auto inSameFile = std::ranges::find_if(
            candidates, [&](const ScriptStatement& candidate) { return candidate.node.file == heir.file; });
        return soundNode(inSameFile != candidates.end() ? *inSameFile : candidates.front());
    }

    MaterialData translate(const ScriptStatement& statement) const {
        const ScriptNode& node = soundNode(statement);
        const auto findBase = [this](const ScriptNode& heir, const std::string& name) -> const ScriptNode& {
            return baseOf(heir, name);
        };
        return translateMaterial(expandScript(node, globalsByFile.at(*node.file), findBase));
    }
};

MaterialScripts::MaterialScripts(Locator locateImport) : _library(std::make_unique<Library>()) {
    _library->locateImport = std::move(locateImport);
}

MaterialScripts::~MaterialScripts() = default;

void MaterialScripts::addFile(const std::string& path) {
    if (!_library->globalsByFile.contains(path)) addText(readTextFile(path, limits::kDocumentBytes), path);
}

void MaterialScripts::addText(std::string_view text, const std::string& file) {
    std::vector<std::string> imports = _library->add(text, file);
    for (size_t i = 0; i < imports.size(); ++i) {
        const std::string path = imports[i];
        if (_library->globalsByFile.contains(path)) continue;
        std::ranges::move(_library->add(readTextFile(path, limits::kDocumentBytes), path), std::back_inserter(imports));
    }
}

std::optional<MaterialData> MaterialScripts::find(const std::string& name) const {
    const auto found = _library->blocks.find({"material", name});
    if (found == _library->blocks.end()) {
        const bool isAscii = std::ranges::all_of(name, [](uint8_t byte) { return byte < 0x80; });
        if (isAscii || !_library->legacyName) return std::nullopt;
        throw InputError(
            *_library->legacyName,
            fmt::format("this may be the material {}, but it is in an unknown code page; save the script as UTF-8",
                        quote(name)));
    }
    const auto concrete =
        std::ranges::find_if(found->second, [](const ScriptStatement& block) { return !block.node.isAbstract; });
    if (concrete == found->second.end()) return std::nullopt;
    try {
        return _library->translate(*concrete);
    } catch (const InputError& error) {
        throw InputError(error.location(), fmt::format("material \"{}\": {}", name, error.cause()));
    }
}

}  // namespace dailies::formats
