// XML whose every error names its file and line.
//
//     const XmlDocument document(readFile(path, limits::kDocumentBytes), path);
//     for (XmlElement layer : document.root("map").children("layer")) use(layer.get<int>("width"),
//     layer.get("opacity", 1.0f));
#pragma once

#include <optional>
#include <pugixml.hpp>
#include <string>
#include <string_view>
#include <type_traits>
#include <unordered_map>
#include <vector>

#include "dailies/base/input_error.h"
#include "dailies/base/shared/text.h"

namespace dailies::formats {

class XmlDocument;

/// Valid while its document lives, as are the views that it returns. May be null: it then has no attributes or
/// children.
class XmlElement {
public:
    XmlElement(const XmlDocument& document, pugi::xml_node node) : _document(&document), _node(node) {}

    explicit operator bool() const { return !_node.empty(); }
    std::string_view name() const { return _node.name(); }
    /// Without what is in child elements.
    std::string text() const;
    Location location() const;
    [[noreturn]] void fail(std::string cause) const { throw InputError(location(), std::move(cause)); }

    /// The first of that name, or a null element.
    XmlElement child(const char* name) const { return {*_document, _node.child(name)}; }
    XmlElement requiredChild(const char* name) const;
    /// Those of that name, or all.
    std::vector<XmlElement> children(std::string_view name = {}) const;

    bool has(const char* attribute) const { return !_node.attribute(attribute).empty(); }
    /// Names and values, in the file's order.
    std::vector<std::pair<std::string_view, std::string_view>> attributes() const;

    /// T is std::string, bool or a number. Fails if the value is not a T.
    template <class T>
    std::optional<T> find(const char* attribute) const {
        const pugi::xml_attribute found = _node.attribute(attribute);
        if (found.empty()) return std::nullopt;
        if constexpr (std::is_same_v<T, std::string>) {
            return found.value();
        } else if constexpr (std::is_same_v<T, bool>) {
            return toBool(found);
        } else {
            if (const auto number = parseNumber<T>(found.value())) return number;
            failValue(found, std::is_floating_point_v<T> ? "a number"
                             : std::is_signed_v<T>       ? "a whole number"
                                                         : "a whole number from 0 up");
        }
    }
    /// Also fails if there is no such attribute.
    template <class T>
    T get(const char* attribute) const {
        if (auto value = find<T>(attribute)) return *std::move(value);
        failMissing(attribute);
    }
    template <class T>
    T get(const char* attribute, T fallback) const {
        return find<T>(attribute).value_or(std::move(fallback));
    }
    std::string get(const char* attribute, const char* fallback) const { return get<std::string>(attribute, fallback); }

private:
    bool toBool(pugi::xml_attribute attribute) const;
    [[noreturn]] void failValue(pugi::xml_attribute attribute, std::string_view expected) const;
    [[noreturn]] void failMissing(const char* attribute) const;

    const XmlDocument* _document;
    pugi::xml_node _node;
};

class XmlDocument {
public:
    /// Takes what `decodeXml` does. Throws InputError if it is malformed, too large or nested too deep.
    XmlDocument(std::string bytes, std::string file);
    /// An empty one, for `append` to fill with the translation of a file of `size` bytes in another notation.
    XmlDocument(std::string file, size_t size) : _file(std::move(file)), _size(size) {}
    XmlDocument(const XmlDocument&) = delete;
    XmlDocument& operator=(const XmlDocument&) = delete;

    XmlElement root() const { return {*this, _tree.document_element()}; }
    /// Fails if the root has another name.
    XmlElement root(std::string_view name) const;
    /// With text in its place among the elements.
    pugi::xml_node tree() const { return _tree.root(); }
    const std::string& file() const { return _file; }
    size_t size() const { return _size; }
    Location locationOf(pugi::xml_node node) const;

    /// Adds an element that stands for something on `line` of the file. An empty `parent` makes it the root.
    pugi::xml_node append(pugi::xml_node parent, const char* name, int line);
    bool isTranslation() const { return !_translatedLines.empty(); }

private:
    Location locationAt(ptrdiff_t offset) const;

    std::string _file;
    std::string _text;  ///< Parsed in place.
    size_t _size;
    std::vector<ptrdiff_t> _lineStarts;
    std::unordered_map<const void*, int> _translatedLines;
    pugi::xml_document _tree;
};

/// As UTF-8: from UTF-16 with its mark, or from the code page that the file declares. Throws InputError.
std::string decodeXml(std::string bytes, const std::string& file);

/// Safe as the text of an XML or HTML element, or as a quoted attribute. Also replaces what XML cannot hold.
std::string escapeXml(std::string_view text);

}  // namespace dailies::formats
