#include <fmt/format.h>

#include "dailies/base/internal/text.h"
#include "dailies/base/limits.h"
#include "dailies/formats/internal/binary_cursor.h"
#include "dailies/formats/model/internal/bundle.h"
#include "dailies/formats/model/internal/json_shape.h"

namespace dailies::formats {
namespace bundle_parser {
namespace {

constexpr std::string_view kMagic{"C3B\0", 4};

int checkedVersion(int major, int minor, const std::string& path) {
    if (major != 0 || minor < 3 || minor > 9)
        throw InputError({path}, fmt::format("the version is {}.{}, and only 0.3 to 0.9 can be read", major, minor));
    return minor;
}

void checkNesting(int depth, const std::string& path) {
    if (depth > limits::kNesting)
        throw InputError({path}, fmt::format("nodes nest more than {} deep", limits::kNesting));
}

/// A table of sections, then the sections. Every list follows its length in 32 bits.
class BinaryParser {
public:
    BinaryParser(std::string_view bytes, const std::string& path) : _in(bytes, path) {}

    Bundle parse() {
        _in.take(kMagic.size());
        const int major = _in.read<uint8_t>();
        _bundle.version = checkedVersion(major, _in.read<uint8_t>(), _in.file());

        std::map<Section, uint32_t> offsets;
        repeat([&] {
            _in.readCountedText();
            const auto section = _in.read<Section>();
            offsets.try_emplace(section, _in.read<uint32_t>());
        });
        for (const auto& [section, offset] : offsets) {
            _in.seek(offset);
            if (section == Section::Nodes) readNodes(std::nullopt, 0);
            if (section == Section::Materials) repeat([&] { readMaterial(); });
            if (section == Section::Meshes) repeat([&] { readVertexSet(); });
        }
        _bundle.animated = offsets.contains(Section::Animations);
        return std::move(_bundle);
    }

private:
    enum class Section : uint32_t { Nodes = 2, Animations = 3, Materials = 16, Meshes = 34 };

    template <class ReadOne>
    void repeat(ReadOne readOne) {
        for (auto count = _in.read<uint32_t>(); count > 0; --count) readOne();
    }

    void skipFloats(size_t count) { _in.take(count * sizeof(float)); }

    void readVertexSet() {
        constexpr int kFirstVersionWithBoxes = 6;
        Bundle::VertexSet& set = _bundle.vertexSets.emplace_back();
        repeat([&] {
            const auto size = _in.read<uint32_t>();
            _in.readCountedText();  // The type, always GL_FLOAT.
            set.attributes.push_back({_in.readCountedText(), size});
        });
        repeat([&] { set.values.push_back(_in.read<float>()); });
        repeat([&] {
            set.parts.push_back({_in.readCountedText()});
            repeat([&] { set.parts.back().indices.push_back(_in.read<uint16_t>()); });
            if (_bundle.version >= kFirstVersionWithBoxes) skipFloats(6);
        });
    }

    void readMaterial() {
        std::vector<Bundle::Texture>& textures = _bundle.materials[_in.readCountedText()];
        skipFloats(14);  // Colours, opacity and shininess, which the engine ignores.
        repeat([&] {
            _in.readCountedText();
            std::string file = _in.readCountedText();
            skipFloats(4);  // An offset and a scale, likewise.
            textures.push_back({std::move(file), _in.readCountedText(), _in.readCountedText(), _in.readCountedText()});
        });
    }

    Bundle::Part readPart() {
        Bundle::Part part{_in.readCountedText(), _in.readCountedText()};
        repeat([&] { part.joints.push_back({_in.readCountedText(), _in.readFloats<16>()}); });
        repeat([&] { repeat([&] { _in.read<uint32_t>(); }); });  // Which textures use which coordinates.
        return part;
    }

    void readNodes(std::optional<size_t> parent, int depth) {
        checkNesting(depth, _in.file());
        repeat([&] {
            Bundle::Node node{_in.readCountedText(), parent, _in.read<uint8_t>() != 0, _in.readFloats<16>()};
            repeat([&] { node.parts.push_back(readPart()); });
            _bundle.nodes.push_back(std::move(node));
            readNodes(_bundle.nodes.size() - 1, depth + 1);
        });
    }

    BinaryCursor _in;
    Bundle _bundle;
};

/// Everything that is read from the text form, as `conformed` takes it.
Json bundleShape() {
    return R"({
    "meshes!": [{"attributes!": [{"attribute!": "text", "size!": "whole"}], "vertices!": ["number"],
                 "parts!": [{"id!": "text", "indices!": ["whole"]}]}],
    "materials": [{"id!": "text",
                   "textures": [{"filename!": "text", "type": "text", "wrapModeU": "text", "wrapModeV": "text"}]}],
    "nodes!": [{"id!": "text", "skeleton": "flag", "transform!": 16, "children": ["outer"],
                "parts": [{"meshpartid!": "text", "materialid!": "text",
                           "bones": [{"node!": "text", "transform!": 16}]}]}],
    "animations": [{}]})"_json;
}

class JsonParser {
public:
    explicit JsonParser(std::string path) : _path(std::move(path)) {}

    Bundle parse(std::string_view text) {
        const JsonDocument document(std::string(text), _path);
        const auto version = conformed(document, R"({"version!": "text"})"_json).at("version").get<std::string>();
        _bundle.version =
            checkedVersion(leadingNumber<int>(version), leadingNumber<int>(split(version, '.').back()), _path);

        const Json root = conformed(document, bundleShape());
        for (const Json& mesh : root.at("meshes")) readVertexSet(mesh);
        for (const Json& material : list(root, "materials")) readMaterial(material);
        readNodes(root.at("nodes"), std::nullopt, 0);
        _bundle.animated = !list(root, "animations").empty();
        return std::move(_bundle);
    }

private:
    const Json& list(const Json& object, const char* key) const {
        return object.contains(key) ? object.at(key) : _none;
    }

    void readVertexSet(const Json& mesh) {
        Bundle::VertexSet& set = _bundle.vertexSets.emplace_back();
        for (const Json& attribute : mesh.at("attributes"))
            set.attributes.push_back({attribute.at("attribute"), attribute.at("size")});
        mesh.at("vertices").get_to(set.values);
        for (const Json& part : mesh.at("parts")) set.parts.push_back({part.at("id"), part.at("indices")});
    }

    void readMaterial(const Json& material) {
        std::vector<Bundle::Texture>& textures = _bundle.materials[material.at("id")];
        for (const Json& texture : list(material, "textures"))
            textures.push_back({texture.at("filename"), texture.value("type", "DIFFUSE"),
                                texture.value("wrapModeU", ""), texture.value("wrapModeV", "")});
    }

    void readNodes(const Json& nodes, std::optional<size_t> parent, int depth) {
        checkNesting(depth, _path);
        for (const Json& source : nodes) {
            Bundle::Node node{source.at("id"), parent, source.value("skeleton", false), source.at("transform")};
            for (const Json& part : list(source, "parts")) {
                node.parts.push_back({part.at("meshpartid"), part.at("materialid")});
                for (const Json& bone : list(part, "bones"))
                    node.parts.back().joints.push_back({bone.at("node"), bone.at("transform")});
            }
            _bundle.nodes.push_back(std::move(node));
            readNodes(list(source, "children"), _bundle.nodes.size() - 1, depth + 1);
        }
    }

    std::string _path;
    Json _none = Json::array();
    Bundle _bundle;
};

}  // namespace
}  // namespace bundle_parser

Bundle parseBundle(std::string_view bytes, const std::string& path) {
    if (bytes.starts_with(bundle_parser::kMagic)) return bundle_parser::BinaryParser(bytes, path).parse();
    return bundle_parser::JsonParser(path).parse(bytes);
}

}  // namespace dailies::formats
