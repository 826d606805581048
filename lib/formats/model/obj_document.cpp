// The statements of an OBJ file, checked and gathered into groups.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "dailies/base/shared/text.h"
#include "dailies/formats/model/internal/obj.h"
#include "dailies/formats/model/internal/obj_statements.h"

namespace dailies::formats::obj {
namespace {

/// Cutting up a face whose corners repeat takes quadratic time.
constexpr size_t kMostFaceCorners = 4096;

/// How exporters print the normal of a face that has no area.
bool isNotANumber(std::string_view word) {
    return word.find('#') != std::string_view::npos || lowerCase(word).find("nan") != std::string::npos;
}

class DocumentReader {
public:
    explicit DocumentReader(const std::string& path) : _path(path), _in(path) { _document.groups.emplace_back(); }

    Document read() {
        while (_in.next()) readStatement();
        for (const Pool* pool : {&_positions, &_coordinates, &_normals}) {
            if (pool->highest > std::ssize(pool->values))
                throw InputError({_path, pool->highestLine},
                                 fmt::format("{} {} is used, but there are only {}", pool->noun, pool->highest,
                                             pool->values.size()));
        }
        if (!_document.colors.empty()) _document.colors.resize(_document.positions.size(), kWhite);
        return std::move(_document);
    }

private:
    static constexpr raster::Float4 kWhite{1, 1, 1, 1};

    /// The values that one of a corner's indices picks from. An index may come before its value.
    struct Pool {
        Attribute& values;
        std::string_view noun;
        size_t limit = kMaxMeshIndices;
        int64_t highest = 0;
        int highestLine = 0;
    };

    void readStatement() {
        const std::string_view keyword = _in.keyword();
        if (keyword == "v") return addPosition();
        if (keyword == "vt") return add(_coordinates, {_in.takeNumber(), takeFurtherNumber(), takeFurtherNumber(), 1});
        if (keyword == "vn") return add(_normals, {takeComponent(), takeComponent(), takeComponent(), 1});
        if (keyword == "f") return addFace();
        if (keyword == "l") return addLine();
        if (keyword == "p") return takeCorners(group().points, kMaxMeshIndices);
        if (keyword == "o" || keyword == "g") return beginGroup();
        if (keyword == "usemtl") return useMaterial();
        if (keyword == "s") _smoothing = leadingNumber<uint32_t>(_in.takeWord());
        if (keyword == "mtllib") _document.libraries.emplace_back(_in.rest());
        if (keyword == "curv" || keyword == "surf") _document.hasCurves = true;
    }

    Group& group() { return _document.groups.back(); }

    float takeFurtherNumber() { return _in.peekWord().empty() ? 0 : _in.takeNumber(); }

    float takeComponent() {
        if (const std::optional<float> number = _in.acceptNumber()) return *number;
        if (!isNotANumber(_in.peekWord())) _in.failNumber();
        _in.takeWord();
        return 0;
    }

    void add(Pool& pool, const raster::Float4& value) {
        if (pool.values.size() == pool.limit)
            _in.fail(fmt::format("this {} is beyond the limit of {}", pool.noun, pool.limit));
        pool.values.push_back(value);
    }

    /// One further number is a weight, for curves. Three are a colour.
    void addPosition() {
        add(_positions, {_in.takeNumber(), _in.takeNumber(), _in.takeNumber(), 1});
        const float red = takeFurtherNumber();
        if (_in.peekWord().empty()) return;
        _document.colors.resize(_document.positions.size(), kWhite);
        _document.colors.back() = {red, _in.takeNumber(), _in.takeNumber(), 1};
    }

    /// The file counts from 1, or back from the latest value if the number is negative.
    int indexInto(Pool& pool, std::string_view digits) {
        const int given = parseNumber<int>(digits).value_or(0);
        const int64_t place = given < 0 ? std::ssize(pool.values) + 1 + given : given;
        if (place < 1) _in.fail(fmt::format("there is no {} {}", pool.noun, quote(digits)));
        if (place > pool.highest) {
            pool.highest = place;
            pool.highestLine = _in.line();
        }
        return static_cast<int>(place - 1);
    }

    /// `position[/[coordinate][/normal]]`.
    Corner cornerOf(std::string_view word) {
        const auto takeField = [&word] {
            const std::string_view field = word.substr(0, word.find('/'));
            word.remove_prefix(std::min(field.size() + 1, word.size()));
            return field;
        };
        Corner corner{indexInto(_positions, takeField())};
        if (const std::string_view field = takeField(); !field.empty())
            corner.coordinate = indexInto(_coordinates, field);
        if (const std::string_view field = takeField(); !field.empty()) corner.normal = indexInto(_normals, field);
        return corner;
    }

    void takeCorners(Corners& corners, size_t most) {
        const size_t before = corners.size();
        for (std::string_view word = _in.takeWord(); !word.empty(); word = _in.takeWord()) {
            if (corners.size() - before == most) _in.fail("this has more than the limit of " + counted(most, "corner"));
            corners.push_back(cornerOf(word));
        }
    }

    void addFace() {
        const size_t before = group().faceCorners.size();
        takeCorners(group().faceCorners, kMostFaceCorners);
        group().faces.push_back({static_cast<uint32_t>(group().faceCorners.size() - before), _material, _smoothing});
    }

    void addLine() {
        Corners line;
        takeCorners(line, kMaxMeshIndices);
        for (size_t i = 1; i < line.size(); ++i)
            group().segments.insert(group().segments.end(), {line[i - 1], line[i]});
    }

    void useMaterial() {
        const auto [entry, isNew] = _materialIndices.try_emplace(std::string(_in.rest()), _document.materials.size());
        if (isNew) _document.materials.push_back(entry->first);
        _material = entry->second;
    }

    void beginGroup() {
        if (_in.rest().empty()) return;
        if (!group().faces.empty() || !group().segments.empty() || !group().points.empty()) {
            if (_document.groups.size() == limits::kNodes)
                _in.fail("there are more than the limit of " + counted(limits::kNodes, "group"));
            _document.groups.emplace_back();
        }
        // `g` gives a list of names, and `o` one.
        group().name =
            _in.keyword() == "g" ? fmt::to_string(fmt::join(words(_in.rest()), " ")) : std::string(_in.rest());
    }

    std::string _path;
    Statements _in;
    Document _document;
    Pool _positions{_document.positions, "vertex", limits::kMeshVertices};
    Pool _coordinates{_document.coordinates, "texture coordinate"}, _normals{_document.normals, "normal"};
    std::map<std::string, int> _materialIndices;
    int _material = kAbsent;
    uint32_t _smoothing = 0;
};

}  // namespace

Document readDocument(const std::string& path) { return DocumentReader(path).read(); }

}  // namespace dailies::formats::obj
