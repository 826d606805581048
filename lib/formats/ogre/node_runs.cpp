#include "dailies/formats/ogre/internal/node_runs.h"

#include "dailies/base/shared/text.h"

namespace dailies::formats {
namespace {

/// Steps from tag to tag. A '<' cannot be in an attribute, so most tags need not be read to their end.
class TagScanner {
public:
    explicit TagScanner(std::string_view text) : _text(text) {}

    /// Moves to just after the '<' of the next tag. False if there is none.
    bool next() {
        while (skipPast("<")) {
            if (at("!--")) {
                skipPast("-->");
            } else if (at("![CDATA[")) {
                skipPast("]]>");
            } else if (at("?")) {
                skipPast("?>");
            } else {
                return true;
            }
        }
        return false;
    }

    bool isNamed(std::string_view name) const {
        const size_t end = _offset + name.size();
        return at(name) && end < _text.size() && (_text[end] == '>' || _text[end] == '/' || _text[end] <= ' ');
    }

    /// Moves past the tag, and returns whether it closes itself.
    bool finishTag() {
        while (_offset < _text.size()) {
            const char c = _text[_offset++];
            if (c == '>') return _text[_offset - 2] == '/';
            if (c == '"' || c == '\'') skipPast({&c, 1});
        }
        return false;
    }

    size_t offset() const { return _offset; }

private:
    /// The first character usually settles it, which saves a call of memcmp.
    bool at(std::string_view prefix) const {
        const std::string_view rest = _text.substr(_offset);
        return rest.starts_with(prefix.front()) && rest.starts_with(prefix);
    }

    bool skipPast(std::string_view mark) {
        const size_t found = mark.size() == 1 ? _text.find(mark.front(), _offset) : _text.find(mark, _offset);
        _offset = found == std::string_view::npos ? _text.size() : found + mark.size();
        return found != std::string_view::npos;
    }

    std::string_view _text;
    size_t _offset = 0;
};

/// The start of the content of `nodes`, then the end of each run.
std::vector<size_t> findRunBoundaries(std::string_view text, size_t runBytes) {
    TagScanner tags(text);
    while (tags.next() && !tags.isNamed("nodes")) continue;
    if (tags.finishTag()) return {};

    std::vector<size_t> boundaries{tags.offset()};
    for (int depth = 0; tags.next();) {
        if (tags.isNamed("node")) {
            if (!tags.finishTag()) ++depth;
        } else if (depth > 0 && tags.isNamed("/node")) {
            tags.finishTag();
            --depth;
        } else if (depth == 0 && !tags.finishTag()) {
            break;
        }
        if (depth == 0 && tags.offset() - boundaries.back() >= runBytes) boundaries.push_back(tags.offset());
    }
    return boundaries;
}

}  // namespace

NodeRuns splitNodeRuns(std::string_view text, size_t runBytes) {
    const std::vector<size_t> boundaries = findRunBoundaries(text, runBytes);
    if (boundaries.size() < 2) return {.rest = std::string(text)};

    NodeRuns split{.rest = std::string(text.substr(0, boundaries.front()))};
    const int linesInHead = countLineEnds(split.rest);
    int lines = linesInHead;
    for (size_t i = 1; i < boundaries.size(); ++i) {
        split.runs.push_back({text.substr(boundaries[i - 1], boundaries[i] - boundaries[i - 1]), lines});
        lines += countLineEnds(split.runs.back().text);
    }
    split.rest.append(lines - linesInHead, '\n').append(text.substr(boundaries.back()));
    return split;
}

}  // namespace dailies::formats
