#include "dailies/formats/shared/xml.h"

#include <fmt/core.h>
#include <iconv.h>

#include <algorithm>
#include <cstring>
#include <memory>

#include "dailies/base/limits.h"

namespace dailies::formats {
namespace {

struct TooDeepFinder : pugi::xml_tree_walker {
    pugi::xml_node found;

    bool for_each(pugi::xml_node& node) override {
        if (depth() >= limits::kDocumentNesting) found = node;
        return found.empty();
    }
};

std::string declaredEncoding(std::string_view text) {
    pugi::xml_document head;
    const size_t end = text.starts_with("<?xml") ? text.find("?>") : std::string_view::npos;
    if (end != std::string_view::npos)
        head.load_buffer(text.data(), end + 2, pugi::parse_declaration | pugi::parse_fragment, pugi::encoding_utf8);
    return head.first_child().attribute("encoding").as_string("UTF-8");
}

std::string fromCodePage(std::string bytes, const std::string& encoding, const std::string& file) {
    iconv_t opened = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<intptr_t>(opened) == -1)
        throw InputError({file, 1}, fmt::format("the encoding {} is unknown; save the file as UTF-8", quote(encoding)));
    const std::unique_ptr<void, decltype(&iconv_close)> converter(opened, iconv_close);

    std::string text(3 * bytes.size(), '\0');
    char *in = bytes.data(), *out = text.data();
    size_t unread = bytes.size(), room = text.size();
    iconv(converter.get(), &in, &unread, &out, &room);
    text.resize(text.size() - room);
    if (unread > 0)
        throw InputError(locate(file, text, text.size()),
                         fmt::format("this is not {}, which the file declares", printable(encoding)));
    return text;
}

}  // namespace

std::string decodeXml(std::string bytes, const std::string& file) {
    std::string text = decodeText(std::move(bytes));
    const std::string encoding = declaredEncoding(text);
    // An editor that saves a file as Unicode leaves its declaration as it was.
    if (equalsIgnoringCase(encoding, "UTF-8") || isUtf8(text)) return text;
    return fromCodePage(std::move(text), encoding, file);
}

std::string XmlElement::text() const {
    std::string text;
    for (const pugi::xml_node piece : _node.children()) text += piece.value();
    return text;
}

Location XmlElement::location() const { return _document->locationOf(_node); }

XmlElement XmlElement::requiredChild(const char* name) const {
    const XmlElement found = child(name);
    if (!found) fail(fmt::format("<{}> has no <{}>", printable(this->name()), name));
    return found;
}

std::vector<XmlElement> XmlElement::children(std::string_view name) const {
    std::vector<XmlElement> found;
    for (const pugi::xml_node node : _node.children())
        if (node.type() == pugi::node_element && (name.empty() || name == node.name()))
            found.emplace_back(*_document, node);
    return found;
}

std::vector<std::pair<std::string_view, std::string_view>> XmlElement::attributes() const {
    std::vector<std::pair<std::string_view, std::string_view>> found;
    for (const pugi::xml_attribute attribute : _node.attributes())
        found.emplace_back(attribute.name(), attribute.value());
    return found;
}

bool XmlElement::toBool(pugi::xml_attribute attribute) const {
    const std::string word = lowerCase(trim(attribute.value()));
    if (word == "true" || word == "1" || word == "yes" || word == "on") return true;
    if (word == "false" || word == "0" || word == "no" || word == "off") return false;
    failValue(attribute, "true or false");
}

void XmlElement::failValue(pugi::xml_attribute attribute, std::string_view expected) const {
    fail(fmt::format("<{}> has {}={}, which should be {}", printable(name()), attribute.name(),
                     quote(attribute.value()), expected));
}

void XmlElement::failMissing(const char* attribute) const {
    fail(fmt::format("<{}> has no \"{}\" attribute", printable(name()), attribute));
}

XmlDocument::XmlDocument(std::string bytes, std::string file)
    : _file(std::move(file)), _text(decodeXml(std::move(bytes), _file)), _size(_text.size()), _lineStarts{0} {
    if (_text.size() > limits::kDocumentBytes)
        throw InputError({_file}, fmt::format("is larger than the limit of {} MiB", limits::kDocumentBytes >> 20));
    // strcspn is many times quicker than a loop. It also stops at each NUL, of which the last ends the text.
    for (size_t i = 0; (i += std::strcspn(&_text[i], "\r\n")) < _text.size(); ++i)
        if (_text[i] == '\n' || (_text[i] == '\r' && _text[i + 1] != '\n')) _lineStarts.push_back(i + 1);

    // Left to itself, pugixml would act on the declaration a second time.
    const auto result =
        _tree.load_buffer_inplace(_text.data(), _text.size(), pugi::parse_default | pugi::parse_ws_pcdata_single,
                                  _text.starts_with("<?xml") ? pugi::encoding_utf8 : pugi::encoding_auto);
    if (!result) throw InputError(locationAt(result.offset), "malformed XML: " + lowerCase(result.description()));
    if (TooDeepFinder finder; !_tree.traverse(finder))
        XmlElement(*this, finder.found)
            .fail(fmt::format("elements nest deeper than the limit of {}", limits::kDocumentNesting));
}

XmlElement XmlDocument::root(std::string_view name) const {
    if (root().name() != name)
        root().fail(fmt::format("expected <{}>, but the file holds <{}>", name, printable(root().name())));
    return root();
}

pugi::xml_node XmlDocument::append(pugi::xml_node parent, const char* name, int line) {
    const pugi::xml_node element = (parent.empty() ? _tree.root() : parent).append_child(name);
    _translatedLines[element.internal_object()] = line;
    return element;
}

Location XmlDocument::locationOf(pugi::xml_node node) const {
    const auto line = _translatedLines.find(node.internal_object());
    return line != _translatedLines.end() ? Location{_file, line->second} : locationAt(node.offset_debug());
}

Location XmlDocument::locationAt(ptrdiff_t offset) const {
    return {_file, static_cast<int>(std::ranges::upper_bound(_lineStarts, offset) - _lineStarts.begin())};
}

std::string escapeXml(std::string_view text) {
    std::string escaped;
    for (const char c : validUtf8(text)) {
        switch (c) {
            case '&': escaped += "&amp;"; break;
            case '<': escaped += "&lt;"; break;
            case '>': escaped += "&gt;"; break;
            case '"': escaped += "&quot;"; break;
            case '\'': escaped += "&#39;"; break;
            case '\r': escaped += "&#13;"; break;
            default: escaped += static_cast<uint8_t>(c) >= ' ' || c == '\n' || c == '\t' ? c : '?';
        }
        if (escaped.ends_with("\uFFFE") || escaped.ends_with("\uFFFF")) escaped.replace(escaped.size() - 3, 3, "?");
    }
    return escaped;
}

}  // namespace dailies::formats
