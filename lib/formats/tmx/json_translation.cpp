// Tiled's JSON formats say what its XML ones do, mostly in the same words, so they are translated and read as those.
#include <unordered_map>

#include "dailies/base/shared/files.h"
#include "dailies/formats/shared/json.h"
#include "dailies/formats/tmx/internal/elements.h"

namespace dailies::formats::tmx {
namespace {

bool looksLikeJson(std::string_view bytes) {
    const size_t start = bytes.find_first_of("<{");
    return start != std::string_view::npos && bytes[start] == '{';
}

std::string attributeText(const Json& value) { return value.is_string() ? value.get<std::string>() : value.dump(); }

const Json& memberOrNull(const Json& object, std::string_view key) {
    static const Json kNull;
    const auto member = object.find(key);
    return member != object.end() ? *member : kNull;
}

class JsonTranslator {
public:
    JsonTranslator(const JsonDocument& source, XmlDocument& result)
        : _source(source), _result(result), _lines(source.linesOfObjects()) {}

    /// Plain values become attributes, and the rest children.
    pugi::xml_node translate(const Json& object, pugi::xml_node parent, const char* name) {
        if (!object.is_object()) _source.fail(object, fmt::format("expected an object that describes one {}", name));
        pugi::xml_node element = append(parent, name, object);
        for (const auto& [key, value] : object.items()) {
            if (value.is_null()) continue;
            if (value.is_primitive() && key != "data")
                element.append_attribute(key.c_str()) = attributeText(value).c_str();
            addChildren(object, key, element);
        }
        return element;
    }

private:
    pugi::xml_node append(pugi::xml_node parent, const char* name, const Json& object) {
        return _result.append(parent, name, _lines.at(&object));
    }

    const Json& listAt(const Json& object, const std::string& key) const {
        const Json& list = object.at(key);
        if (!list.is_array()) _source.fail(list, fmt::format("{} should be a list", quote(key)));
        return list;
    }

    static void copy(const Json& object, const char* key, pugi::xml_node element, const char* attribute) {
        if (const Json& value = memberOrNull(object, key); !value.is_null())
            element.append_attribute(attribute) = attributeText(value).c_str();
    }

    void addChildren(const Json& object, const std::string& key, pugi::xml_node element) {
        const Json& value = object.at(key);
        const auto addEach = [&](pugi::xml_node parent, const char* name) {
            for (const Json& item : listAt(object, key)) translate(item, parent, name);
        };
        if (key == "tilesets") return addEach(element, "tileset");
        if (key == "objects") return addEach(element, "object");
        if (key == "animation") return addEach(append(element, "animation", object), "frame");
        if (key == "chunks") return addEach(dataOf(object, element), "chunk");
        if (key == "tiles" || key == "tileproperties") return addTiles(object, key, element);
        if (key == "layers") return addLayers(listAt(object, key), element);
        if (key == "data") return addGids(object, element);
        if (key == "properties") return addProperties(value, element);
        if (key == "image") return addImage(object, element);
        if (key == "polygon" || key == "polyline") return addPoints(object, key, element);
        if ((key == "ellipse" || key == "capsule" || key == "point") && value == true)
            append(element, key.c_str(), object);
        if (key == "tileoffset" || key == "tileset" || key == "object") translate(value, element, key.c_str());
        if (key == "text" && value.is_object()) {
            pugi::xml_node text = translate(value, element, "text");
            text.text() = text.attribute("text").value();
        }
    }

    void addLayers(const Json& layers, pugi::xml_node parent) {
        for (const Json& layer : layers) {
            const std::string type = attributeText(memberOrNull(layer, "type"));
            if (type != "tilelayer" && type != "objectgroup" && type != "imagelayer" && type != "group")
                _source.fail(layer, "a layer's type is one of tilelayer, objectgroup, imagelayer and group");
            translate(layer, parent, type == "tilelayer" ? "layer" : type.c_str());
        }
    }

    pugi::xml_node dataOf(const Json& layer, pugi::xml_node element) {
        if (const pugi::xml_node known = element.child("data")) return known;
        pugi::xml_node data = append(element, "data", layer);
        const Json& encoding = memberOrNull(layer, "encoding");
        data.append_attribute("encoding") = encoding.is_null() ? "csv" : attributeText(encoding).c_str();
        copy(layer, "compression", data, "compression");
        return data;
    }

    void addGids(const Json& holder, pugi::xml_node element) {
        const Json& gids = holder.at("data");
        std::string text = attributeText(gids);
        if (gids.is_array()) text = text.substr(1, text.size() - 2);
        (element.name() == std::string_view("chunk") ? element : dataOf(holder, element)).text() = text.c_str();
    }

    /// Before Tiled 1.2, tiles and their properties were two objects with the tiles' numbers as keys.
    void addTiles(const Json& tileset, const std::string& key, pugi::xml_node element) {
        const Json &tiles = memberOrNull(tileset, "tiles"), &oldProperties = memberOrNull(tileset, "tileproperties");
        for (const auto& [id, value] : tileset.at(key).items()) {
            if (key != "tiles" && tiles.contains(id)) continue;
            pugi::xml_node tile = key == "tiles" ? translate(value, element, "tile") : append(element, "tile", tileset);
            if (!tileset.at(key).is_object()) continue;
            tile.append_attribute("id") = id.c_str();
            if (oldProperties.contains(id)) addProperties(oldProperties.at(id), tile);
        }
    }

    /// Before Tiled 1.2, properties were an object with their names as keys.
    void addProperties(const Json& properties, pugi::xml_node owner) {
        const pugi::xml_node list = owner.append_child("properties");
        for (const auto& [name, value] : properties.items()) {
            if (!properties.is_object()) {
                translate(value, list, "property");
                continue;
            }
            pugi::xml_node property = append(list, "property", properties);
            property.append_attribute("name") = name.c_str();
            property.append_attribute("value") = attributeText(value).c_str();
        }
    }

    void addImage(const Json& owner, pugi::xml_node element) {
        const pugi::xml_node image = append(element, "image", owner);
        copy(owner, "image", image, "source");
        copy(owner, "imagewidth", image, "width");
        copy(owner, "imageheight", image, "height");
        copy(owner, "transparentcolor", image, "trans");
    }

    void addPoints(const Json& object, const std::string& key, pugi::xml_node element) {
        std::string points;
        for (const Json& point : listAt(object, key))
            points += fmt::format("{},{} ", memberOrNull(point, "x").dump(), memberOrNull(point, "y").dump());
        append(element, key.c_str(), object).append_attribute("points") = points.c_str();
    }

    const JsonDocument& _source;
    XmlDocument& _result;
    std::unordered_map<const Json*, int> _lines;
};

}  // namespace

std::unique_ptr<XmlDocument> openDocument(std::string bytes, const std::string& file, const char* kind) {
    if (!looksLikeJson(bytes)) return std::make_unique<XmlDocument>(std::move(bytes), file);
    auto result = std::make_unique<XmlDocument>(file, bytes.size());
    const JsonDocument source(std::move(bytes), file);
    // Files from before Tiled 1.0 do not say what they hold.
    if (const Json& type = memberOrNull(source.root(), "type"); !type.is_null() && type != kind)
        source.fail(type, fmt::format("expected a {}, but the file's type is {}", kind, quote(attributeText(type))));
    JsonTranslator(source, *result).translate(source.root(), {}, kind);
    return result;
}

bool isTiledJson(const std::string& path) {
    std::string text = readTextFile(path, limits::kDocumentBytes);
    return text.find("\"tilewidth\"") != std::string::npos &&
           JsonDocument(std::move(text), path).root().contains("tilewidth");
}

}  // namespace dailies::formats::tmx
