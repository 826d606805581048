// Checks an OBJ file's statements, and spells them plainly.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "dailies/base/internal/text.h"
#include "dailies/formats/model/internal/obj.h"
#include "dailies/formats/model/internal/obj_statements.h"
#include "dailies/formats/model/internal/vertex_arrays.h"

namespace dailies::formats::obj {
namespace {

class Respeller {
public:
    Respeller(const std::string& path, size_t mostCorners) : _path(path), _in(path), _mostCorners(mostCorners) {}

    PlainObj read() {
        while (_in.next()) readStatement();
        endGroup();
        for (const Pool& pool : _pools) {
            if (pool.highest > pool.count)
                throw InputError({_path, pool.highestLine}, fmt::format("{} {} is used, but there are only {}",
                                                                        pool.noun, pool.highest, pool.count));
        }
        _plain.text += _elements;
        return std::move(_plain);
    }

private:
    /// The values that one of a corner's indices picks from.
    struct Pool {
        std::string_view noun;
        int64_t limit = kMaxMeshIndices;
        int64_t count = 0, highest = 0;
        int highestLine = 0;
    };
    enum { kPositions, kCoordinates, kNormals };

    void readStatement() {
        const std::string_view keyword = _in.keyword();
        if (keyword == "v") return addValue(_pools[kPositions], 3);
        if (keyword == "vt") return addValue(_pools[kCoordinates], 1);
        if (keyword == "vn") return addValue(_pools[kNormals], 3);
        if (keyword == "f") return addElement(_elements, _mostCorners);
        if (keyword == "l" || keyword == "p") return addElement(_linesAndPoints, kMaxMeshIndices);
        if (keyword == "o" || keyword == "g") return beginGroup();
        if (keyword == "usemtl") return useMaterial();
        if (keyword == "s") _elements += fmt::format("s {}\n", _in.takeWord());
        if (keyword == "mtllib") _plain.libraries.emplace_back(_in.rest());
        if (keyword == "curv" || keyword == "surf") _plain.hasCurves = true;
    }

    /// How exporters print the normal of a face that has no area.
    static bool isNotANumber(std::string_view word) {
        return word.find('#') != std::string_view::npos || lowerCase(word).find("nan") != std::string::npos;
    }

    /// All values come before the first element, so that none is used before it is given.
    void addValue(Pool& pool, int leastNumbers) {
        if (++pool.count > pool.limit)
            _in.fail(fmt::format("this {} is beyond the limit of {}", pool.noun, pool.limit));
        std::string& out = _plain.text.append(_in.keyword());
        for (int i = 0; i < leastNumbers || !_in.peekWord().empty(); ++i) {
            const std::string_view word = _in.peekWord();
            if (_in.acceptNumber()) {
                out.append(" ").append(word);
                std::replace(out.end() - std::ssize(word), out.end(), ',', '.');
            } else if (&pool == &_pools[kNormals] && isNotANumber(word)) {
                _in.takeWord();
                out += " 0";
            } else {
                _in.failNumber();
            }
        }
        out += '\n';
    }

    /// From 1. A negative one counts back from the latest value.
    int64_t absoluteIndex(std::string_view digits, Pool& pool) {
        const int given = parseNumber<int>(digits).value_or(0);
        const int64_t index = given < 0 ? pool.count + 1 + given : given;
        if (index < 1) _in.fail(fmt::format("there is no {} {}", pool.noun, quote(digits)));
        if (index > pool.highest) {
            pool.highest = index;
            pool.highestLine = _in.line();
        }
        return index;
    }

    /// `position[/[coordinate][/normal]]`.
    void addCorner(std::string_view word, std::string& out) {
        word = word.substr(0, word.find_last_not_of('/') + 1);
        out += ' ';
        for (Pool& pool : _pools) {
            const bool isFirst = &pool == &_pools.front(), isLast = &pool == &_pools.back();
            const std::string_view digits = isLast ? word : word.substr(0, word.find('/'));
            if (isFirst || !digits.empty()) out += fmt::format_int(absoluteIndex(digits, pool)).c_str();
            word.remove_prefix(std::min(digits.size() + 1, word.size()));
            if (word.empty()) return;
            out += '/';
        }
    }

    void addElement(std::string& out, size_t mostCorners) {
        out += _in.keyword();
        for (size_t corners = 1; !_in.peekWord().empty(); ++corners) {
            if (corners > mostCorners) _in.fail("this has more than the limit of " + counted(mostCorners, "corner"));
            addCorner(_in.takeWord(), out);
        }
        out += '\n';
    }

    void useMaterial() {
        const auto [entry, isNew] = _materialIndices.try_emplace(std::string(_in.rest()), _plain.materials.size());
        if (isNew) _plain.materials.push_back(entry->first);
        _elements += fmt::format("usemtl {}\n", entry->second);
    }

    void beginGroup() {
        if (_in.rest().empty()) return;
        endGroup();
        // `g` gives a list of names, and `o` one.
        _elements += _in.keyword() == "g" ? fmt::format("o {}\n", fmt::join(words(_in.rest()), " "))
                                          : fmt::format("o {}\n", _in.rest());
    }

    /// Lines and points come last, since tinyobjloader would repeat them at each later `usemtl` of the group.
    void endGroup() { _elements += std::exchange(_linesAndPoints, {}); }

    std::string _path;
    Statements _in;
    size_t _mostCorners;
    std::array<Pool, 3> _pools{{{"vertex", limits::kMeshVertices}, {"texture coordinate"}, {"normal"}}};
    std::map<std::string, size_t> _materialIndices;
    std::string _elements, _linesAndPoints;
    PlainObj _plain{.text = "mtllib numbered\n"};
};

}  // namespace

PlainObj readPlainObj(const std::string& path, size_t mostCorners) { return Respeller(path, mostCorners).read(); }

}  // namespace dailies::formats::obj
