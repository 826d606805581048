#include "dailies/formats/ogre/internal/script_library.h"

#include <fmt/format.h>

#include <algorithm>

#include "dailies/base/shared/text.h"

namespace dailies::formats {
namespace {

const ScriptNode& soundNode(const ScriptStatement& statement) {
    if (statement.fault) throw InputError(*statement.fault);
    return statement.node;
}

}  // namespace

void ScriptLibrary::add(std::string_view text, const std::string& file) {
    std::vector<std::string> imports;
    addOne(text, file, imports);
    for (size_t i = 0; i < imports.size(); ++i) {
        const std::optional<TextResource> script = open(imports[i]);
        if (!script) _imported.erase(imports[i]);
        if (script && !hasFile(script->path)) addOne(script->text, script->path, imports);
    }
}

void ScriptLibrary::addOne(std::string_view text, const std::string& file, std::vector<std::string>& imports) {
    ScriptVariables& globals = _globalsByFile[file];
    for (ScriptStatement& statement : parseScript(text, file)) {
        const ScriptNode& node = statement.node;
        noteScriptVariable(node, globals);
        if (node.keyword == "import" && !node.words.empty()) {
            if (_imported.insert(node.words.back()).second) imports.push_back(node.words.back());
        } else if (node.isBlock) {
            if (!isUtf8(node.name())) _legacyName = node.location();
            _blocks[{node.keyword, std::string(node.name())}].push_back(std::move(statement));
        }
    }
}

std::vector<const ScriptStatement*> ScriptLibrary::definitionsOf(const std::string& keyword,
                                                                 const std::string& name) const {
    std::vector<const ScriptStatement*> definitions;
    if (const auto found = _blocks.find({keyword, name}); found != _blocks.end()) {
        for (const ScriptStatement& statement : found->second)
            if (!statement.node.isAbstract) definitions.push_back(&statement);
    } else if (_legacyName && std::ranges::any_of(name, [](uint8_t byte) { return byte >= 0x80; })) {
        throw InputError(
            *_legacyName,
            fmt::format("this may be the {} {}, but it is in an unknown code page; save the script as UTF-8", keyword,
                        quote(name)));
    }
    return definitions;
}

const ScriptNode& ScriptLibrary::baseOf(const ScriptNode& heir, const std::string& name) const {
    const auto found = _blocks.find({heir.keyword, name});
    if (found == _blocks.end())
        throw InputError(heir.location(), fmt::format("there is no {} \"{}\" to inherit from", heir.keyword, name));
    const std::vector<ScriptStatement>& candidates = found->second;
    const auto inSameFile = std::ranges::find_if(
        candidates, [&](const ScriptStatement& candidate) { return candidate.node.file == heir.file; });
    return soundNode(inSameFile != candidates.end() ? *inSameFile : candidates.front());
}

ScriptNode ScriptLibrary::expand(const ScriptStatement& definition) const {
    const ScriptNode& node = soundNode(definition);
    return expandScript(
        node, _globalsByFile.at(*node.file),
        [this](const ScriptNode& heir, const std::string& name) -> const ScriptNode& { return baseOf(heir, name); });
}

ScriptNode ScriptLibrary::referredTo(const std::string& keyword, const ScriptNode& reference) const {
    const std::vector<const ScriptStatement*> definitions = definitionsOf(keyword, std::string(reference.name()));
    if (definitions.empty())
        throw InputError(reference.location(), fmt::format("there is no {} {}", keyword, quote(reference.name())));
    return expand(*definitions.front());
}

}  // namespace dailies::formats
