// The syntax that OGRE's scripts share: lines of words, some of which open a block.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "dailies/base/input_error.h"

namespace dailies::formats {

/// `keyword words...`, or `[abstract] keyword [name] words... [: bases...] { children }`.
struct ScriptNode {
    std::string keyword;
    std::vector<std::string> words;
    std::shared_ptr<const std::string> file;
    int line = 0;

    bool isBlock = false, isAbstract = false;
    std::vector<std::string> bases;
    std::vector<ScriptNode> children;

    std::string_view name() const { return words.empty() ? std::string_view() : words.front(); }
    Location location() const { return {*file, line}; }
    std::vector<const ScriptNode*> childrenNamed(std::string_view wanted) const;
    /// The one that has the last word, or null.
    const ScriptNode* lastChild(std::string_view wanted) const;
};

/// A top-level statement. A fault in its syntax matters only to whoever uses it.
struct ScriptStatement {
    ScriptNode node;
    std::optional<InputError> fault;
};

/// Never throws: after a fault, reading goes on at the next material or program.
std::vector<ScriptStatement> parseScript(std::string_view text, const std::string& file);

/// The words of a variable's value.
std::vector<std::string> splitScriptWords(std::string_view text);

}  // namespace dailies::formats
