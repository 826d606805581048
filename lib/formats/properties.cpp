#include "dailies/formats/properties.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <string_view>
#include <utility>

#include "dailies/base/limits.h"
#include "dailies/base/shared/text.h"

namespace dailies::formats {
namespace {

class PropertiesParser {
public:
    PropertiesParser(std::string_view text, std::string file) : _file(std::move(file)) {
        bool inComment = false;
        for (const std::string_view line : lines(text)) {
            ++_line;
            addStatements(withoutComments(line, inComment));
        }
        if (inComment) fail(_line, "a comment is never closed");
    }

    PropertyBlock parse() {
        Draft root;
        readBody(root, 0);
        if (_next < _statements.size()) fail(_statements[_next].line, "this } closes nothing");
        index(root);
        return resolve(root, 0);
    }

private:
    /// A brace, an assignment or the heading of a block.
    struct Statement {
        std::string text;
        int line;
    };
    /// A block as it is written.
    struct Draft {
        PropertyBlock own;
        std::string base;
        std::vector<Draft> blocks;
        bool isBeingResolved = false;
    };

    [[noreturn]] void fail(int line, const std::string& cause) const { throw InputError({_file, line}, cause); }

    /// A comment begins a line or follows a space, so that a value may hold a URL.
    static std::string withoutComments(std::string_view line, bool& inComment) {
        std::string kept;
        for (size_t i = 0; i < line.size(); ++i) {
            const std::string_view pair = line.substr(i, 2);
            const bool mayOpen = !inComment && (kept.empty() || kWhitespace.find(kept.back()) != std::string::npos);
            if (mayOpen && pair == "//") break;
            if (inComment ? pair == "*/" : mayOpen && pair == "/*") {
                inComment = !inComment;
                ++i;
            } else if (!inComment) {
                kept += line[i];
            }
        }
        return kept;
    }

    void addStatements(std::string_view line) {
        std::string text;
        const auto finish = [&] {
            if (!trim(text).empty()) _statements.push_back({std::string(trim(text)), _line});
            text.clear();
        };
        bool inVariable = false;
        for (const char letter : line) {
            if (letter == '{' && text.ends_with('$')) inVariable = true;
            const bool isBrace = !inVariable && (letter == '{' || letter == '}');
            if (letter == '}') inVariable = false;
            if (isBrace) finish();
            text += letter;
            if (isBrace) finish();
        }
        finish();
    }

    bool nextIs(std::string_view text) const { return _next < _statements.size() && _statements[_next].text == text; }

    void readBody(Draft& draft, int depth) {
        while (_next < _statements.size() && !nextIs("}")) {
            const Statement& statement = _statements[_next++];
            if (statement.text == "{") fail(statement.line, "a block needs a kind before its {");
            if (statement.text.find('=') == std::string::npos && nextIs("{"))
                draft.blocks.push_back(readBlock(statement, depth + 1));
            else
                readEntry(statement, draft.own);
        }
    }

    Draft readBlock(const Statement& heading, int depth) {
        checkDepth(depth, heading.line);
        const std::vector<std::string_view> halves = split(heading.text, ':');
        const std::vector<std::string_view> names = words(halves[0]);
        if (names.empty()) fail(heading.line, "a block needs a kind before its colon");
        Draft draft{.own = {.kind = std::string(names[0]),
                            .id = std::string(names.size() > 1 ? names[1] : ""),
                            .line = heading.line},
                    .base = std::string(halves.size() > 1 ? trim(halves[1]) : "")};
        ++_next;
        readBody(draft, depth);
        if (!nextIs("}")) fail(heading.line, fmt::format("the block {} is never closed", quote(heading.text)));
        ++_next;
        return draft;
    }

    /// The equals sign may be left out.
    void readEntry(const Statement& statement, PropertyBlock& block) const {
        const std::string_view text = statement.text;
        const size_t equals = text.find('=');
        const size_t end = equals != std::string_view::npos ? equals : text.find_first_of(kWhitespace);
        const std::string name(trim(text.substr(0, end)));
        const std::string value(end == std::string_view::npos ? "" : trim(text.substr(end + 1)));
        if (name.empty()) fail(statement.line, "a value has no name");
        if (name.starts_with("${") && name.ends_with('}'))
            block.variables.push_back({name.substr(2, name.size() - 3), value, statement.line});
        else
            block.entries.push_back({name, value, statement.line});
    }

    void checkDepth(int depth, int line) const {
        if (depth > limits::kNesting)
            fail(line, fmt::format("blocks nest or inherit more than {} deep", limits::kNesting));
    }

    void index(Draft& draft) {
        if (!draft.own.id.empty()) _byId.try_emplace(draft.own.id, &draft);
        for (Draft& block : draft.blocks) index(block);
    }

    /// Inheritance copies, so a short file could otherwise double itself without end.
    void charge(const PropertyBlock& block) {
        _bytes += sizeof block + block.kind.size() + block.id.size();
        for (const auto* list : {&block.entries, &block.variables}) {
            for (const PropertyBlock::Entry& entry : *list)
                _bytes += sizeof entry + entry.name.size() + entry.value.size();
        }
        if (_bytes > limits::kDocumentBytes)
            fail(block.line, fmt::format("the blocks come to more than {} MB", limits::kDocumentBytes >> 20));
    }

    PropertyBlock resolve(Draft& draft, int depth) {
        const int line = draft.own.line;
        checkDepth(depth, line);
        if (std::exchange(draft.isBeingResolved, true))
            fail(line, fmt::format("{} inherits from itself", quote(draft.own.id)));
        charge(draft.own);
        PropertyBlock block = draft.own;
        for (Draft& inner : draft.blocks) block.blocks.push_back(resolve(inner, depth + 1));
        if (!draft.base.empty()) {
            const auto base = _byId.find(draft.base);
            if (base == _byId.end()) fail(line, fmt::format("there is no block {} to inherit from", quote(draft.base)));
            block = merged(resolve(*base->second, depth + 1), std::move(block));
        }
        draft.isBeingResolved = false;
        return block;
    }

    /// Puts each of `overrides` in the place of the item of `items` with its key, or else at the end.
    template <class Item, class KeyOf, class Combine>
    static void overlay(std::vector<Item>& items, std::vector<Item>& overrides, KeyOf keyOf, Combine combine) {
        if (overrides.empty()) return;
        std::map<std::string, size_t> places;
        for (size_t i = 0; i < items.size(); ++i) places.try_emplace(keyOf(items[i]), i);
        for (Item& item : overrides) {
            if (const auto place = places.find(keyOf(item)); place != places.end())
                items[place->second] = combine(std::move(items[place->second]), std::move(item));
            else
                items.push_back(std::move(item));
        }
    }

    static PropertyBlock merged(PropertyBlock base, PropertyBlock derived) {
        using Entry = PropertyBlock::Entry;
        const auto nameOf = [](const Entry& entry) { return entry.name; };
        const auto later = [](const Entry& /*inherited*/, Entry own) { return own; };
        overlay(base.entries, derived.entries, nameOf, later);
        overlay(base.variables, derived.variables, nameOf, later);
        overlay(
            base.blocks, derived.blocks, [](const PropertyBlock& block) { return block.kind + ' ' + block.id; },
            merged);
        base.kind = std::move(derived.kind);
        base.id = std::move(derived.id);
        base.line = derived.line;
        return base;
    }

    std::string _file;
    int _line = 0;
    std::vector<Statement> _statements;
    size_t _next = 0, _bytes = 0;
    std::map<std::string, Draft*> _byId;
};

}  // namespace

PropertyBlock parseProperties(std::string bytes, const std::string& file) {
    return PropertiesParser(decodeText(std::move(bytes)), file).parse();
}

}  // namespace dailies::formats
