#include "dailies/formats/ogre/internal/script.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <utility>

#include "dailies/base/shared/text.h"

namespace dailies::formats {
namespace {

constexpr int kMaxScriptDepth = 32;

struct ScriptToken {
    enum class Kind : uint8_t { Word, Quoted, Open, Close, LineEnd, End };

    Kind kind = Kind::End;
    std::string_view text;
    int line = 0;

    bool isText() const { return kind == Kind::Word || kind == Kind::Quoted; }
};

class ScriptLexer {
public:
    explicit ScriptLexer(std::string_view text) : _rest(text) {}

    ScriptToken next() {
        using Kind = ScriptToken::Kind;
        skipBlanksAndComments();
        if (_rest.empty()) return {Kind::End, {}, _line};
        switch (_rest.front()) {
            case '{': return {Kind::Open, take(1), _line};
            case '}': return {Kind::Close, take(1), _line};
            case '\r':
            case '\n': return {Kind::LineEnd, take(_rest.starts_with("\r\n") ? 2 : 1), _line++};
            case '"': return quoted();
            default: return {Kind::Word, take(_rest.find_first_of(" \t\r\n{}")), _line};
        }
    }

private:
    std::string_view take(size_t count) {
        const std::string_view taken = _rest.substr(0, count);
        _rest.remove_prefix(taken.size());
        return taken;
    }

    void skipBlanksAndComments() {
        while (true) {
            take(_rest.find_first_not_of(" \t"));
            if (_rest.starts_with("//")) take(_rest.find_first_of("\r\n"));
            if (!_rest.starts_with("/*")) return;
            _line += countLineEnds(take(_rest.find("*/", 2)));
            take(2);
        }
    }

    ScriptToken quoted() {
        take(1);
        const std::string_view text = take(_rest.find_first_of("\"\r\n"));
        if (_rest.starts_with('"')) take(1);
        return {ScriptToken::Kind::Quoted, text, _line};
    }

    std::string_view _rest;
    int _line = 1;
};

class ScriptParser {
public:
    ScriptParser(std::string_view text, const std::string& file)
        : _lexer(text), _token(_lexer.next()), _file(std::make_shared<const std::string>(file)) {}

    std::vector<ScriptStatement> parse() {
        std::vector<ScriptStatement> statements;
        while (_token.kind != Kind::End) {
            if (!_token.isText()) {
                advance();
                continue;
            }
            ScriptStatement& statement = statements.emplace_back();
            try {
                readStatement(statement.node, 0);
            } catch (const InputError& error) {
                statement.fault = error;
                while (_token.kind != Kind::End && !atDefinition()) advance();
            }
        }
        return statements;
    }

private:
    using Kind = ScriptToken::Kind;

    ScriptToken advance() { return std::exchange(_token, _lexer.next()); }
    bool atDefinition() const {
        return _token.kind == Kind::Word &&
               (_token.text == "material" || _token.text == "vertex_program" || _token.text == "fragment_program");
    }
    void skipLineEnds() {
        while (_token.kind == Kind::LineEnd) advance();
    }

    void readStatement(ScriptNode& node, int depth) {
        node.file = _file;
        node.line = _token.line;
        std::vector<ScriptToken> tokens;
        while (_token.isText()) tokens.push_back(advance());
        skipLineEnds();

        node.isBlock = _token.kind == Kind::Open;
        node.isAbstract = node.isBlock && tokens.size() > 1 && tokens.front().text == "abstract";
        if (node.isAbstract) tokens.erase(tokens.begin());
        if (node.isBlock) {
            splitHeader(tokens, node);
        } else {
            for (const ScriptToken& token : tokens) node.words.emplace_back(token.text);
        }
        if (node.words.empty()) throw InputError(node.location(), "a block has no keyword");
        node.keyword = std::move(node.words.front());
        node.words.erase(node.words.begin());
        if (node.isBlock) readBlock(node, depth);
    }

    /// A colon, with or without spaces around it, comes before the bases.
    static void splitHeader(const std::vector<ScriptToken>& tokens, ScriptNode& node) {
        std::vector<std::string>* list = &node.words;
        for (const ScriptToken& token : tokens) {
            const size_t colon = token.kind == Kind::Word ? token.text.find(':') : std::string_view::npos;
            if (colon != 0) list->emplace_back(token.text.substr(0, colon));
            if (colon == std::string_view::npos) continue;
            list = &node.bases;
            if (colon + 1 < token.text.size()) list->emplace_back(token.text.substr(colon + 1));
        }
    }

    void readBlock(ScriptNode& node, int depth) {
        if (depth == kMaxScriptDepth) {
            throw InputError(node.location(), fmt::format("blocks are nested more than {} deep", kMaxScriptDepth));
        }
        advance();
        for (skipLineEnds(); _token.kind != Kind::Close; skipLineEnds()) {
            if (_token.kind == Kind::End || atDefinition()) {
                throw InputError(node.location(), fmt::format("this {} has no closing brace", node.keyword));
            }
            readStatement(node.children.emplace_back(), depth + 1);
        }
        advance();
    }

    ScriptLexer _lexer;
    ScriptToken _token;
    std::shared_ptr<const std::string> _file;
};

}  // namespace

std::vector<const ScriptNode*> ScriptNode::childrenNamed(std::string_view wanted) const {
    std::vector<const ScriptNode*> found;
    for (const ScriptNode& child : children)
        if (child.keyword == wanted) found.push_back(&child);
    return found;
}

const ScriptNode* ScriptNode::lastChild(std::string_view wanted) const {
    const auto found = std::ranges::find(children.rbegin(), children.rend(), wanted, &ScriptNode::keyword);
    return found == children.rend() ? nullptr : &*found;
}

std::vector<ScriptStatement> parseScript(std::string_view text, const std::string& file) {
    return ScriptParser(text, file).parse();
}

std::vector<std::string> splitScriptWords(std::string_view text) {
    std::vector<std::string> words;
    ScriptLexer lexer(text);
    for (ScriptToken token = lexer.next(); token.isText(); token = lexer.next()) words.emplace_back(token.text);
    return words;
}

}  // namespace dailies::formats
