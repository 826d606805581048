#include "dailies/formats/engine/sax_parser.h"

#include <vector>

#include "dailies/base/problems.h"
#include "dailies/formats/engine/file_utils.h"
#include "dailies/formats/shared/xml.h"

namespace cocos2d {
namespace {

void announceChildren(pugi::xml_node parent, SAXParser& parser, SAXDelegator& delegator) {
    for (const pugi::xml_node node : parent.children()) {
        if (node.type() != pugi::node_element) {
            const std::string_view text = node.value();
            if (node.type() == pugi::node_cdata || !dailies::trim(text).empty())
                delegator.textHandler(&parser, node.value(), text.size());
            continue;
        }
        std::vector<const char*> attributes;
        for (const pugi::xml_attribute attribute : node.attributes())
            attributes.insert(attributes.end(), {attribute.name(), attribute.value()});
        attributes.push_back(nullptr);
        delegator.startElement(&parser, node.name(), attributes.data());
        announceChildren(node, parser, delegator);
        delegator.endElement(&parser, node.name());
    }
}

}  // namespace

void SAXParser::play(std::string bytes, const std::string& file) {
    const dailies::formats::XmlDocument document(std::move(bytes), file);
    if (_delegator != nullptr) announceChildren(document.tree(), *this, *_delegator);
}

bool SAXParser::parse(const char* xmlData, size_t dataLength) {
    return xmlData != nullptr && dailies::attempt([&] { play({xmlData, dataLength}, "XML data"); });
}

bool SAXParser::parse(const std::string& filename) {
    return dailies::attempt([&] {
        dailies::Asset file = dailies::readAsset(filename, dailies::limits::kDocumentBytes);
        play(std::move(file.bytes), file.path);
    });
}

void SAXParser::startElement(void* context, const CC_XML_CHAR* name, const CC_XML_CHAR** attributes) {
    static_cast<SAXParser*>(context)->_delegator->startElement(context, reinterpret_cast<const char*>(name),
                                                               reinterpret_cast<const char**>(attributes));
}

void SAXParser::endElement(void* context, const CC_XML_CHAR* name) {
    static_cast<SAXParser*>(context)->_delegator->endElement(context, reinterpret_cast<const char*>(name));
}

void SAXParser::textHandler(void* context, const CC_XML_CHAR* text, size_t length) {
    static_cast<SAXParser*>(context)->_delegator->textHandler(context, reinterpret_cast<const char*>(text), length);
}

}  // namespace cocos2d
