#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "dailies/base/shared/text.h"
#include "dailies/golden/trace/names.h"
#include "dailies/golden/trace/trace_text.h"
#include "dailies/raster/bitmap.h"

namespace dailies::golden {
namespace {

class TraceParser {
public:
    explicit TraceParser(std::string file) : _location{std::move(file)} {}

    Trace parse(std::string_view text) && {
        if (text.starts_with("version https://git-lfs")) fail("is a Git LFS pointer, not a trace; run `git lfs pull`");
        for (const std::string_view line : lines(text)) {
            ++_location.line;
            _rest = trim(line);
            if (_rest.empty()) continue;
            // What a golden keeps after its trace begins with one of these.
            if (_begun && (_rest.starts_with("picture ") || _rest.starts_with("dailies-frames "))) break;
            if (!isPrintable(_rest)) fail("this line holds a control character");
            _begun ? readLine() : readVersion();
            if (!_rest.empty()) fail("unexpected " + quote(_rest));
        }
        if (_trace.nodes.empty()) fail("the trace ends before its first node");
        return std::move(_trace);
    }

private:
    [[noreturn]] void fail(std::string cause) const { throw InputError(_location, std::move(cause)); }

    static bool isPrintable(std::string_view text) {
        const auto isPlain = [](char c) { return c >= ' ' && c <= '~'; };
        return std::ranges::all_of(text, isPlain) || printable(text) == text;
    }

    static std::string_view unquoted(std::string_view word) {
        const bool quoted = word.size() >= 2 && word.front() == '"' && word.back() == '"';
        return quoted ? word.substr(1, word.size() - 2) : word;
    }

    /// Up to the next space outside quotes.
    std::string_view word(std::string_view expected) {
        if (_rest.empty()) fail(fmt::format("expected {}", expected));
        bool inQuotes = false;
        size_t end = 0;
        for (; end < _rest.size() && (inQuotes || _rest[end] != ' '); ++end) inQuotes ^= _rest[end] == '"';
        if (inQuotes) fail("a quote is not closed");
        const std::string_view found = _rest.substr(0, end);
        _rest = trim(_rest.substr(end));
        return found;
    }

    std::string name(std::string_view expected) { return std::string(unquoted(word(expected))); }

    template <class Number>
    Number number(std::string_view text) const {
        const auto value = parseNumber<Number>(text);
        if (!value) fail(quote(text) + " is not a number in range");
        return *value;
    }

    /// Whole numbers of pixels, as in "480x320" and "10,20+32x16".
    std::vector<int> pixelCounts(size_t count, std::string_view expected) {
        std::vector<int> values;
        for (const std::string_view field : words(word(expected), ",+x")) values.push_back(number<int>(field));
        const auto inRange = [](int value) { return value >= 0 && value <= raster::kMaxSide; };
        if (values.size() != count || !std::ranges::all_of(values, inRange)) fail(fmt::format("expected {}", expected));
        return values;
    }

    Properties properties() {
        Properties all;
        while (!_rest.empty()) {
            const std::string_view pair = word("a property");
            const size_t equals = pair.find('=');
            if (equals == std::string_view::npos) fail("expected NAME=VALUE, not " + quote(pair));
            all.push_back({std::string(pair.substr(0, equals)), std::string(pair.substr(equals + 1))});
        }
        return all;
    }

    NodeIndex indexOf(std::string_view path) const {
        const auto found = _indices.find(path);
        if (found == _indices.end()) fail("no node line declares " + quote(path));
        return found->second;
    }

    NodeIndex node() { return indexOf(unquoted(word("a path"))); }

    TraceShader shader() { return {name("a shader"), std::string(word("a hash"))}; }

    TracePass& currentPass() {
        if (_trace.passes.empty()) fail("this line needs a pass above it");
        return _trace.passes.back();
    }

    void readVersion() {
        if (word("a header") != "dailies-trace") fail("not a trace: it should begin with \"dailies-trace\"");
        const int version = number<int>(word("a version"));
        if (version != kTraceVersion)
            fail(fmt::format("this trace has version {}, but this dailies reads version {}", version, kTraceVersion));
        _begun = true;
    }

    void readLine() {
        const std::string_view keyword = word("a keyword");
        if (keyword == "node") {
            readNode();
        } else if (keyword == "draw") {
            readDraw();
        } else if (keyword == "program") {
            if (currentPass().draws.empty()) fail("this line needs a draw above it");
            currentPass().draws.back().programs.push_back({shader(), shader(), properties()});
        } else if (keyword == "cull") {
            currentPass().culled.push_back(node());
        } else if (keyword == "pass" || keyword == "offscreen") {
            _trace.passes.push_back({.camera = _rest.empty() ? kNoIndex : node(), .offscreen = keyword != "pass"});
        } else if (keyword == "frame") {
            _trace.events.push_back(
                {number<int>(word("a frame")), name("a subject"), std::string(std::exchange(_rest, {}))});
        } else if (keyword == "events-from") {
            _trace.eventsFrom = number<int>(word("a frame"));
        } else if (keyword == "material") {
            _trace.materials.push_back({name("a name"), number<uint32_t>(word("a pass")), properties()});
        } else if (keyword == "uses") {
            _trace.uses.push_back({name("a name"), std::string(word("a version"))});
        } else if (keyword == "size") {
            const std::vector<int> size = pixelCounts(2, "WIDTHxHEIGHT");
            _trace.width = size[0];
            _trace.height = size[1];
        } else if (keyword == "<<<<<<<") {
            fail("a merge conflict is still open");
        } else {
            fail("unknown keyword " + quote(keyword));
        }
    }

    void readNode() {
        const std::string_view path = unquoted(word("a path"));
        const auto index = static_cast<NodeIndex>(_trace.nodes.size());
        NodeIndex parent = kNoIndex;
        if (index == 0) {
            if (path != "/") fail("the first node must be the root, /");
        } else {
            const size_t slash = path.rfind('/');
            parent = slash == std::string_view::npos ? 0 : indexOf(path.substr(0, slash));
            if (!isWithin(_trace, index - 1, parent)) fail(quote(path) + " is apart from its parent's other nodes");
        }
        if (!_indices.emplace(path, index).second) fail(quote(path) + " is declared twice");
        _trace.nodes.push_back({std::string(path), name("a type"), parent, properties()});
    }

    void readDraw() {
        TraceDraw draw{.node = node()};
        const std::vector<int> box = pixelCounts(4, "X,Y+WIDTHxHEIGHT");
        draw.box = {box[0], box[1], box[2], box[3]};
        for (const Property& field : properties()) readDrawField(field, draw);
        currentPass().draws.push_back(std::move(draw));
    }

    void readDrawField(const Property& field, TraceDraw& draw) const {
        const auto place = [&]() -> WorldPlace& { return draw.place ? *draw.place : draw.place.emplace(); };
        if (field.name == "texels") {
            draw.texels = field.value;
        } else if (field.name == "queue") {
            const auto queue = queueNamed(field.value);
            if (!queue) fail("unknown queue " + quote(field.value));
            draw.queue = *queue;
        } else if (field.name == "group") {
            place().group = number<uint8_t>(field.value);
        } else if (field.name == "priority") {
            place().priority = number<uint16_t>(field.value);
        } else if (field.name == "part") {
            place().part = number<uint32_t>(field.value);
        } else if (field.name == "pass") {
            place().pass = number<uint32_t>(field.value);
        } else if (field.name == "material") {
            place().material = unquoted(field.value);
        } else {
            fail("a draw has no " + quote(field.name));
        }
    }

    Trace _trace;
    std::unordered_map<std::string_view, NodeIndex> _indices;
    Location _location;
    std::string_view _rest;  // Of the current line.
    bool _begun = false;
};

}  // namespace

Trace parseTrace(std::string_view text, const std::string& file) {
    return TraceParser(file).parse(decodeText(std::string(text)));
}

}  // namespace dailies::golden
