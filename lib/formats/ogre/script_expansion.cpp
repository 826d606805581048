#include "dailies/formats/ogre/internal/script_expansion.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "dailies/base/shared/text.h"

namespace dailies::formats {
namespace {

constexpr int kMaxInheritanceDepth = 128;
constexpr size_t kMaxExpandedStatements = 10'000;
constexpr size_t kMaxExpandedBytes = size_t{1} << 20;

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

/// The variables of a block, over those of the blocks around it.
struct VariableScope {
    const ScriptVariables& variables;
    const VariableScope* outer = nullptr;

    const std::string* find(const std::string& name) const {
        if (const auto found = variables.find(name); found != variables.end()) return &found->second;
        return outer != nullptr ? outer->find(name) : nullptr;
    }
};

/// Bases, wildcards and variables each multiply a script, so all that they copy counts towards one limit.
class ScriptExpander {
public:
    explicit ScriptExpander(const BaseFinder& findBase) : _findBase(findBase) {}

    ScriptNode expand(const ScriptNode& block, const ScriptVariables& globals) {
        ScriptNode expanded = copyOf(block);
        resolveBases(expanded, 0);
        substituteVariables(expanded, {globals});
        return expanded;
    }

private:
    void countText(const ScriptNode& node, std::string_view text) {
        _bytes += text.size() + 1;
        if (_bytes > kMaxExpandedBytes) {
            throw InputError(node.location(), fmt::format("with its bases and variables, it is over {} MiB long",
                                                          kMaxExpandedBytes >> 20));
        }
    }

    void countStatements(const ScriptNode& node) {
        if (++_statements > kMaxExpandedStatements)
            throw InputError(node.location(),
                             "with its bases, it has over " + counted(kMaxExpandedStatements, "statement"));
        countText(node, node.keyword);
        for (const std::string& word : node.words) countText(node, word);
        for (const ScriptNode& child : node.children) countStatements(child);
    }

    ScriptNode copyOf(const ScriptNode& node) {
        countStatements(node);
        return node;
    }

    void resolveBases(ScriptNode& node, int depth) {
        if (depth > kMaxInheritanceDepth) {
            throw InputError(node.location(), fmt::format("{} \"{}\" inherits from itself, or through over {} levels",
                                                          node.keyword, node.name(), kMaxInheritanceDepth));
        }
        for (ScriptNode& child : node.children) resolveBases(child, depth + 1);
        for (const std::string& name : std::exchange(node.bases, {})) {
            ScriptNode base = copyOf(_findBase(node, name));
            resolveBases(base, depth + 1);
            inherit(node, std::move(base));
        }
    }

    /// Puts what `base` says under what `heir` says.
    ///
    /// A block of the heir overrides the base's block of the same name, or else its next unnamed one. Any
    /// other is added. Attributes of the base come first, so that the heir's have the last word.
    void inherit(ScriptNode& heir, ScriptNode base) {
        std::vector<ScriptNode> attributes, inherited, own;
        for (ScriptNode& child : base.children) (child.isBlock ? inherited : attributes).push_back(std::move(child));
        for (ScriptNode& child : heir.children) (child.isBlock ? own : attributes).push_back(std::move(child));

        // A reference without a name adds parameters to the program that the base refers to.
        for (ScriptNode& block : own) {
            const auto namesake = std::ranges::find(inherited, block.keyword, &ScriptNode::keyword);
            if (block.keyword.ends_with("_program_ref") && block.words.empty() && namesake != inherited.end())
                block.words = namesake->words;
        }

        std::vector<bool> overridden(inherited.size()), used(own.size());
        const auto overrideWhere = [&](const auto& matches) {
            for (size_t o = 0; o < own.size(); ++o) {
                const bool isPattern = own[o].name().find('*') != std::string_view::npos;
                for (size_t i = 0; i < inherited.size() && (isPattern || !used[o]); ++i) {
                    if (own[o].keyword != inherited[i].keyword || (overridden[i] && !isPattern)) continue;
                    if (!matches(own[o].name(), inherited[i].name(), isPattern)) continue;
                    ScriptNode merged = isPattern ? copyOf(own[o]) : std::move(own[o]);
                    if (isPattern) merged.words = inherited[i].words;
                    inherit(merged, std::move(inherited[i]));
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

    void substituteVariables(ScriptNode& block, const VariableScope& outer) {
        ScriptVariables own;
        for (const ScriptNode& child : block.children) noteScriptVariable(child, own);
        std::erase_if(block.children, [](const ScriptNode& child) { return child.keyword == "set"; });
        for (ScriptNode& child : block.children) {
            if (child.isBlock) {
                substituteVariables(child, {own, &outer});
            } else {
                substituteWords(child, {own, &outer});
            }
        }
    }

    void substituteWords(ScriptNode& attribute, const VariableScope& scope) {
        for (std::string& word : std::exchange(attribute.words, {})) {
            if (!word.starts_with('$')) {
                attribute.words.push_back(std::move(word));
                continue;
            }
            const std::string* value = scope.find(word);
            if (value == nullptr) throw InputError(attribute.location(), fmt::format("{} is not set", word));
            countText(attribute, *value);
            std::ranges::move(splitScriptWords(*value), std::back_inserter(attribute.words));
        }
    }

    const BaseFinder& _findBase;
    size_t _statements = 0, _bytes = 0;
};

}  // namespace

void noteScriptVariable(const ScriptNode& statement, ScriptVariables& variables) {
    if (statement.keyword != "set" || statement.words.size() < 2) return;
    variables[statement.words[0]] =
        fmt::format("{}", fmt::join(statement.words.begin() + 1, statement.words.end(), " "));
}

ScriptNode expandScript(const ScriptNode& block, const ScriptVariables& globals, const BaseFinder& findBase) {
    return ScriptExpander(findBase).expand(block, globals);
}

}  // namespace dailies::formats
