#include "dailies/formats/model/internal/tidying.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <optional>

#include "dailies/base/limits.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/internal/binary_cursor.h"

namespace dailies::formats {
namespace {

void requireFewVertices(size_t count, const std::string& path) {
    if (count > limits::kMeshVertices)
        throw InputError({path}, fmt::format("it has {} vertices, and the limit is {}", count, limits::kMeshVertices));
}

/// A binary file may also begin with "solid", but its count of triangles has a zero byte.
bool isTextStl(std::string_view bytes) {
    const std::string start = decodeText(std::string(bytes.substr(0, 256)) + "  ");
    return start.find('\0') == std::string::npos && lowerCase(trim(start)).starts_with("solid");
}

std::string tidiedStl(std::string bytes, const std::string& path) {
    constexpr size_t kHeaderSize = 80, kTriangleSize = 50;
    if (isTextStl(bytes)) {
        std::string text(trim(decodeText(std::move(bytes))));
        if (!text.starts_with("solid") || text.find("vertex") == std::string::npos) text = lowerCase(text);
        const size_t end = text.rfind("endsolid");
        if (end == std::string::npos || text.find("vertex ", end) != std::string::npos)
            throw InputError(locate(path, text, text.size()), "the file ends before its \"endsolid\"");
        return text + '\n';
    }
    if (bytes.size() < kHeaderSize + sizeof(uint32_t)) throw InputError({path}, "not an STL file");
    BinaryCursor in(bytes, path);
    in.take(kHeaderSize);
    const size_t triangles = in.read<uint32_t>(), size = in.position() + triangles * kTriangleSize;
    if (size > bytes.size())
        throw InputError({path},
                         fmt::format("as binary STL it states {}, but it ends after {}", counted(triangles, "triangle"),
                                     (bytes.size() - in.position()) / kTriangleSize));
    requireFewVertices(3 * triangles, path);
    bytes.resize(size);  // Some exporters pad the file.
    return bytes;
}

/// Assimp fails on numbers that an editor has put on a line of their own.
std::string tidiedCollada(std::string text) {
    const auto isIndentAfterTag = [](char kept, char next) {
        return kept == '>' && kWhitespace.find(next) != std::string_view::npos;
    };
    size_t size = 0;
    for (const char next : text)
        if (size == 0 || !isIndentAfterTag(text[size - 1], next)) text[size++] = next;
    text.resize(size);
    return text;
}

/// Assimp makes up the values that a PLY file lacks, loses its place at an element that it does not know, and wants
/// each item of a text file on one line. So this goes through all the values, and writes out those that Assimp reads.
class PlyTidier {
public:
    PlyTidier(std::string_view bytes, const std::string& path) : _rest(bytes), _path(path) {}

    std::string tidied() && {
        readHeader();
        std::string body;
        body.reserve(_rest.size());
        for (Element& element : _elements) copyElement(element, body);
        for (const Element& element : _elements)
            if (element.isRead()) _header += element.header;
        return body.insert(0, _header + "end_header\n");
    }

private:
    struct Property {
        size_t size = 0;
        size_t countSize = 0;  ///< Zero unless it is a list.
    };
    struct Element {
        std::string_view name;
        size_t count = 0;
        std::string header;  ///< Its lines there.
        std::vector<Property> properties;

        bool isRead() const { return name == "vertex" || name == "face" || name == "tristrips" || name == "material"; }
    };

    [[noreturn]] void fail(const std::string& cause) const { throw InputError({_path}, cause); }

    size_t sizeOfType(std::string_view type) const {
        constexpr std::pair<std::string_view, size_t> kSizes[] = {
            {"char", 1},  {"uchar", 1},   {"int8", 1},   {"uint8", 1},  {"short", 2}, {"ushort", 2},
            {"int16", 2}, {"uint16", 2},  {"int", 4},    {"uint", 4},   {"int32", 4}, {"uint32", 4},
            {"float", 4}, {"float32", 4}, {"double", 8}, {"float64", 8}};
        for (const auto& [name, size] : kSizes)
            if (name == type) return size;
        fail("a property has the unknown type " + quote(type));
    }

    void readHeader() {
        if (lowerCase(_rest.substr(0, 3)) != "ply") fail("not a PLY file: it should begin with \"ply\"");
        while (true) {
            const size_t end = _rest.find('\n');
            if (end == std::string_view::npos) fail("the header has no \"end_header\"");
            const std::string_view line = trim(_rest.substr(0, end));
            _rest.remove_prefix(end + 1);
            if (line == "end_header") break;
            if (!line.empty()) readHeaderLine(line);
        }
        std::erase_if(_elements, [](const Element& element) { return element.properties.empty(); });
    }

    void readHeaderLine(std::string_view line) {
        const std::vector<std::string_view> fields = words(line);
        if (fields[0] == "format" && fields.size() > 1) {
            _isText = fields[1] == "ascii";
            _isBigEndian = fields[1] == "binary_big_endian";
        } else if (fields[0] == "element") {
            const auto count = fields.size() == 3 ? parseNumber<size_t>(fields[2]) : std::nullopt;
            if (!count) fail(quote(line) + " is not an element with its count");
            if (fields[1] == "vertex") requireFewVertices(*count, _path);
            _elements.push_back({fields[1], *count});
        } else if (fields[0] == "property") {
            const bool isList = fields.size() == 5 && fields[1] == "list";
            if (_elements.empty() || (!isList && fields.size() != 3))
                fail(quote(line) + " is not a property of an element");
            _elements.back().properties.push_back(
                {sizeOfType(fields[isList ? 3 : 1]), isList ? sizeOfType(fields[2]) : 0});
        }
        std::string& header = fields[0] == "element" || fields[0] == "property" ? _elements.back().header : _header;
        (header += line) += '\n';
    }

    void copyElement(Element& element, std::string& body) {
        // Assimp takes a line end at the start of binary values for a part of the header.
        const bool pads = !_isText && body.empty() && (_rest.starts_with('\n') || _rest.starts_with('\r'));
        if (pads) element.header.insert(element.header.find('\n'), "\nproperty uchar padding");
        const bool isRead = element.isRead();
        for (size_t i = 0; i < element.count; ++i) {
            const char* start = _rest.data();
            if (!skipItem(element))
                fail(fmt::format("the header states {} of the element {}, but the file ends or is damaged after {}",
                                 element.count, quote(element.name), i));
            if (!isRead) continue;
            const std::string_view item(start, _rest.data());
            if (_isText) {
                std::ranges::replace_copy_if(
                    trim(item), std::back_inserter(body), [](char c) { return c < ' '; }, ' ');
                body += '\n';
            } else {
                body.append(pads ? 1 : 0, '\0') += item;
            }
        }
    }

    bool skipItem(const Element& element) {
        return std::ranges::all_of(element.properties, [this](const Property& property) {
            const std::optional<size_t> count = property.countSize > 0 ? takeCount(property.countSize) : 1;
            return count && skipValues(*count, property.size);
        });
    }

    std::optional<size_t> takeCount(size_t size) {
        if (_isText) return takeNumber<size_t>(_rest);
        if (size > _rest.size()) return std::nullopt;
        size_t count = 0;
        for (size_t i = 0; i < size; ++i)
            count = count << 8 | static_cast<uint8_t>(_rest[_isBigEndian ? i : size - 1 - i]);
        _rest.remove_prefix(size);
        return count;
    }

    bool skipValues(size_t count, size_t size) {
        if (_isText) {
            while (count > 0 && takeNumber<double>(_rest)) --count;
            return count == 0;
        }
        if (count > _rest.size() / size) return false;
        _rest.remove_prefix(count * size);
        return true;
    }

    std::string_view _rest;
    const std::string& _path;
    std::string _header;  ///< The lines that belong to no element.
    std::vector<Element> _elements;
    bool _isText = true, _isBigEndian = false;
};

}  // namespace

std::string tidiedForAssimp(std::string bytes, std::string_view ending, const std::string& path) {
    if (bytes.starts_with("version https://git-lfs"))
        throw InputError({path}, "is a Git LFS pointer, not a model; run `git lfs pull`");
    if (bytes.empty()) throw InputError({path}, "the file is empty");
    if (ending == "stl") return tidiedStl(std::move(bytes), path);
    const bool isMarked =
        bytes.starts_with("\xef\xbb\xbf") || bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff");
    if (isMarked) bytes = decodeText(std::move(bytes));
    if (ending == "ply") return PlyTidier(bytes, path).tidied();
    if (ending == "dae") return tidiedCollada(std::move(bytes));
    return bytes;
}

}  // namespace dailies::formats
