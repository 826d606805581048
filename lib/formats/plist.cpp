#include "dailies/formats/plist.h"

#include <fmt/core.h>

#include <map>

#include "dailies/formats/internal/binary_plist.h"
#include "dailies/formats/shared/xml.h"

namespace dailies::formats {
namespace {

using cocos2d::Value;

XmlElement topValueOf(const XmlDocument& document) {
    if (document.root().name() != "plist") return document.root();
    const auto values = document.root().children();
    if (values.empty()) document.root().fail("<plist> is empty");
    return values.front();
}

Value readPlistValue(const XmlElement& element);

Value readPlistDictionary(const XmlElement& dictionary) {
    cocos2d::ValueMap map;
    const std::vector<XmlElement> children = dictionary.children();
    for (size_t i = 0; i < children.size(); i += 2) {
        const XmlElement& key = children[i];
        if (key.name() != "key") key.fail(fmt::format("<{}> has no <key> before it", printable(key.name())));
        if (i + 1 == children.size() || children[i + 1].name() == "key")
            key.fail(fmt::format("the key {} has no value", quote(key.text())));
        map[key.text()] = readPlistValue(children[i + 1]);
    }
    return Value(std::move(map));
}

/// The engine reads as much of a number as it can, and editors count on that: `<integer>1.5</integer>`, `<real/>`,
/// `<real>1.5f</real>`. Anything else after it, such as a decimal comma, would change the value.
double readPlistNumber(const XmlElement& element) {
    const std::string text = element.text();
    std::string_view rest = trim(text);
    if (rest.empty()) return 0;
    const auto number = takeNumber<double>(rest);
    if (!number || !(rest.empty() || rest == "f"))
        element.fail(fmt::format("<{}> holds {}, which is not a number", element.name(), quote(text)));
    return *number;
}

Value readPlistValue(const XmlElement& element) {
    const std::string_view type = element.name();
    if (type == "dict") return readPlistDictionary(element);
    if (type == "string" || type == "data" || type == "date") return Value(element.text());
    if (type == "integer") return Value(Value(readPlistNumber(element)).asInt());
    if (type == "real") return Value(readPlistNumber(element));
    if (type == "true" || type == "false") return Value(type == "true");
    if (type != "array") element.fail(fmt::format("<{}> does not belong in a property list", printable(type)));
    cocos2d::ValueVector items;
    for (const XmlElement& child : element.children()) items.push_back(readPlistValue(child));
    return Value(std::move(items));
}

std::optional<XmlElement> plistMember(const XmlElement& container, const std::string& key) {
    const auto children = container.children();
    if (container.name() == "array") {
        const auto index = parseNumber<size_t>(key);
        return index && *index < children.size() ? std::optional(children[*index]) : std::nullopt;
    }
    for (size_t i = 1; i < children.size(); ++i)
        if (children[i - 1].name() == "key" && children[i - 1].text() == key) return children[i];
    return std::nullopt;
}

void writePlistValue(const Value& value, int depth, std::string& out) {
    const auto line = [&](const std::string& text, int deeper = 0) {
        out += std::string(depth + deeper, '\t') + text + '\n';
    };
    switch (value.getType()) {
        case Value::Type::NONE: return;
        case Value::Type::BYTE:
        case Value::Type::INTEGER:
        case Value::Type::UNSIGNED: return line(fmt::format("<integer>{}</integer>", value.asDouble()));
        case Value::Type::FLOAT:
        case Value::Type::DOUBLE: return line(fmt::format("<real>{}</real>", value.asDouble()));
        case Value::Type::BOOLEAN: return line(fmt::format("<{}/>", value.asBool()));
        case Value::Type::STRING: return line(fmt::format("<string>{}</string>", escapeXml(value.asString())));
        case Value::Type::VECTOR:
            line("<array>");
            for (const Value& item : value.asValueVector()) writePlistValue(item, depth + 1, out);
            return line("</array>");
        case Value::Type::MAP:
        case Value::Type::INT_KEY_MAP: break;
    }
    std::map<std::string, const Value*> members;
    for (const auto& [key, member] : value.asValueMap()) members[key] = &member;
    for (const auto& [key, member] : value.asIntKeyMap()) members[std::to_string(key)] = &member;
    line("<dict>");
    for (const auto& [key, member] : members) {
        if (!member->isNull()) line(fmt::format("<key>{}</key>", escapeXml(key)), 1);
        writePlistValue(*member, depth + 1, out);
    }
    line("</dict>");
}

}  // namespace

Value parsePlist(std::string_view bytes, const std::string& file) {
    if (isBinaryPlist(bytes)) return parseBinaryPlist(bytes, file);
    return readPlistValue(topValueOf(XmlDocument(std::string(bytes), file)));
}

Location locateInPlist(std::string_view bytes, const std::string& file, const std::vector<std::string>& keys) {
    if (isBinaryPlist(bytes)) return {file};
    const XmlDocument document(std::string(bytes), file);
    XmlElement element = topValueOf(document);
    for (const std::string& key : keys) {
        const auto member = plistMember(element, key);
        if (!member) break;
        element = *member;
    }
    return element.location();
}

std::string writePlist(const Value& root) {
    std::string text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<plist version=\"1.0\">\n";
    writePlistValue(root, 0, text);
    return text + "</plist>\n";
}

}  // namespace dailies::formats
