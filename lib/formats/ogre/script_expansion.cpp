#include "dailies/formats/ogre/internal/script_expansion.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace dailies::formats {
namespace {

constexpr int kMaxInheritanceDepth = 128;
constexpr size_t kMaxExpandedStatements = 10'000;

/// Whether `name` fits `pattern`, in which * stands for any run of characters.
bool fitsWildcards(std::string_view name, std::string_view pattern) {
    size_t star = pattern.find('*');
    if (star == std::string_view::npos) return name == pattern;
    if (!name.starts_with(pattern.substr(0, star))) return false;
    for (size_t used = star;;) {
        pattern.remove_prefix(star + 1);
        star = pattern.find('*');
        if (star == std::string_view::npos) return name.substr(used).ends_with(pattern);
        used = name.find(pattern.substr(0, star), used);
        if (used == std::string_view::npos) return false;
        used += star;
    }
}

/// Puts what `base` says under what `heir` says.
///
/// A block of the heir overrides the base's block of the same name, or else its next unnamed one. Any
/// other is added. Attributes of the base come first, so that the heir's have the last word.
void inheritBlock(ScriptNode& heir, const ScriptNode& base) {
    std::vector<ScriptNode> attributes, inherited, own;
    for (const ScriptNode& child : base.children) (child.isBlock ? inherited : attributes).push_back(child);
    for (ScriptNode& child : heir.children) (child.isBlock ? own : attributes).push_back(std::move(child));

    std::vector<bool> overridden(inherited.size()), used(own.size());
    const auto overrideWhere = [&](const auto& matches) {
        for (size_t o = 0; o < own.size(); ++o) {
            const bool isPattern = own[o].name().find('*') != std::string_view::npos;
            for (size_t i = 0; i < inherited.size() && (isPattern || !used[o]); ++i) {
                if (own[o].keyword != inherited[i].keyword || (overridden[i] && !isPattern)) continue;
                if (!matches(own[o].name(), inherited[i].name(), isPattern)) continue;
                ScriptNode merged = own[o];
                if (isPattern) merged.words = inherited[i].words;
                inheritBlock(merged, inherited[i]);
                inherited[i] = std::move(merged);
                overridden[i] = overridden[i] || !isPattern;
                used[o] = true;
            }
            used[o] = used[o] || isPattern;
        }
    };
    overrideWhere([](auto name, auto baseName, bool) { return !name.empty() && fitsWildcards(baseName, name); });
    overrideWhere([](auto, auto baseName, bool isPattern) { return baseName.empty() && !isPattern; });

    heir.children = std::move(attributes);
    std::ranges::move(inherited, std::back_inserter(heir.children));
    for (size_t o = 0; o < own.size(); ++o) {
        if (!used[o]) heir.children.push_back(std::move(own[o]));
    }
}

class BaseResolver {
public:
    explicit BaseResolver(const BaseFinder& findBase) : _findBase(findBase) {}

    void resolve(ScriptNode& node, int depth) {
        if (depth > kMaxInheritanceDepth) {
            throw InputError(node.location(), fmt::format("{} \"{}\" inherits from itself, or through over {} levels",
                                                          node.keyword, node.name(), kMaxInheritanceDepth));
        }
        if (++_statements > kMaxExpandedStatements) {
            throw InputError(node.location(),
                             fmt::format("with its bases, a material has over {} statements", kMaxExpandedStatements));
        }
        for (ScriptNode& child : node.children) resolve(child, depth + 1);
        for (const std::string& name : std::exchange(node.bases, {})) {
            ScriptNode base = _findBase(node, name);
            resolve(base, depth + 1);
            inheritBlock(node, base);
        }
    }

private:
    const BaseFinder& _findBase;
    size_t _statements = 0;
};

void substituteVariables(ScriptNode& block, ScriptVariables variables) {
    for (const ScriptNode& child : block.children) noteScriptVariable(child, variables);
    std::erase_if(block.children, [](const ScriptNode& child) { return child.keyword == "set"; });

    for (ScriptNode& child : block.children) {
        if (child.isBlock) {
            substituteVariables(child, variables);
            continue;
        }
        for (std::string& word : std::exchange(child.words, {})) {
            if (!word.starts_with('$')) {
                child.words.push_back(std::move(word));
                continue;
            }
            const auto found = variables.find(word);
            if (found == variables.end()) throw InputError(child.location(), fmt::format("{} is not set", word));
            std::ranges::move(splitScriptWords(found->second), std::back_inserter(child.words));
        }
    }
}

}  // namespace

void noteScriptVariable(const ScriptNode& statement, ScriptVariables& variables) {
    if (statement.keyword != "set" || statement.words.size() < 2) return;
    variables[statement.words[0]] =
        fmt::format("{}", fmt::join(statement.words.begin() + 1, statement.words.end(), " "));
}

ScriptNode expandScript(const ScriptNode& block, const ScriptVariables& globals, const BaseFinder& findBase) {
    ScriptNode expanded = block;
    BaseResolver(findBase).resolve(expanded, 0);
    substituteVariables(expanded, globals);
    return expanded;
}

}  // namespace dailies::formats
