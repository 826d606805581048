#include <fmt/format.h>

#include <array>
#include <utility>

#include "dailies/base/limits.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/internal/binary_cursor.h"
#include "dailies/formats/model/internal/bundle.h"
#include "dailies/formats/model/internal/json_shape.h"

namespace dailies::formats {
namespace bundle_parser {
namespace {

constexpr std::string_view kMagic{"C3B\0", 4};

constexpr int kFirstVersionWithNodes = 3;

int checkedVersion(int major, int minor, int oldest, const std::string& path) {
    if (major != 0 || minor < oldest || minor > 9) {
        throw InputError({path},
                         fmt::format("the version is {}.{}, and only 0.{} to 0.9 can be read", major, minor, oldest));
    }
    return minor;
}

void checkNesting(int depth, const std::string& path) {
    if (depth > limits::kNesting)
        throw InputError({path}, fmt::format("nodes nest more than {} deep", limits::kNesting));
}

/// A table of sections, then the sections. Every list follows its length in 32 bits.
class BinaryParser {
public:
    BinaryParser(std::string_view bytes, const std::string& path) : _in(bytes, path) {
        _in.take(kMagic.size());
        const int major = _in.read<uint8_t>();
        _bundle.version = checkedVersion(major, _in.read<uint8_t>(), 1, _in.file());
        repeat([&] {
            _in.readCountedText();
            const auto section = _in.read<Section>();
            _offsets[section].push_back(_in.read<uint32_t>());
        });
    }

    Bundle parse() {
        if (_bundle.version < kFirstVersionWithNodes) {
            readLoneMesh();
        } else {
            if (seek(Section::Nodes)) readNodes(std::nullopt, 0);
            if (seek(Section::Materials)) repeat([&] { readMaterial(); });
            if (seek(Section::Meshes)) repeat([&] { readVertexSet(); });
        }
        _bundle.animated = _offsets.contains(Section::Animations);
        return std::move(_bundle);
    }

    std::vector<Bundle::Clip> parseClips() {
        std::vector<Bundle::Clip> clips;
        const bool areCounted = _bundle.version == 3 || _bundle.version == 4;
        size_t bytesRead = 0;
        for (const uint32_t offset : _offsets[Section::Animations]) {
            _in.seek(offset);
            for (auto count = areCounted ? _in.read<uint32_t>() : 1; count > 0; --count) clips.push_back(readClip());
            bytesRead += _in.position() - offset;
            if (bytesRead > _in.position() + _in.remaining()) _in.fail("the clips overlap");
            if (areCounted) break;
        }
        return clips;
    }

private:
    enum class Section : uint32_t { Nodes = 2, Animations = 3, Materials = 16, Meshes = 34, Skin = 36 };
    /// Bones with their local matrices, by the name of their parent.
    using Links = std::multimap<std::string, std::pair<std::string, raster::Matrix>>;

    bool seek(Section section) {
        const auto found = _offsets.find(section);
        if (found != _offsets.end()) _in.seek(found->second.front());
        return found != _offsets.end();
    }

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

    Bundle::Key readKey() {
        constexpr uint8_t kRotation = 1, kScale = 2, kTranslation = 4;
        Bundle::Key key{.time = _in.read<float>()};
        const uint8_t present = _bundle.version > 3 ? _in.read<uint8_t>() : kRotation | kScale | kTranslation;
        if (present & kRotation) key.rotation = _in.readFloats<4>();
        if (present & kScale) key.scale = _in.readFloats<3>();
        if (present & kTranslation) key.translation = _in.readFloats<3>();
        return key;
    }

    Bundle::Clip readClip() {
        Bundle::Clip clip{_in.readCountedText(), _in.read<float>()};
        repeat([&] {
            clip.curves.push_back({_in.readCountedText()});
            repeat([&] { clip.curves.back().keys.push_back(readKey()); });
        });
        return clip;
    }

    // Versions 0.1 and 0.2 hold one mesh of one part, and no nodes.

    void readLoneMesh() {
        if (!seek(Section::Meshes)) return;
        readLoneVertexSet();
        _bundle.nodes.push_back({.parts = {Bundle::Part()}});
        if (seek(Section::Materials) && (_bundle.version == 1 || _in.read<uint32_t>() > 0))
            _bundle.materials[""].push_back({_in.readCountedText(), "DIFFUSE", "CLAMP", "CLAMP"});
        if (seek(Section::Skin)) readLoneSkin();
    }

    void readLoneVertexSet() {
        constexpr std::array kUsages{"POSITION", "COLOR", "TEX_COORD", "NORMAL", "BLEND_WEIGHT", "BLEND_INDEX"};
        Bundle::VertexSet& set = _bundle.vertexSets.emplace_back();
        repeat([&] {
            const auto usage = _in.read<uint32_t>();
            if (usage >= kUsages.size()) _in.fail(fmt::format("{} is not the usage of any attribute", usage));
            set.attributes.push_back({std::string("VERTEX_ATTRIB_") + kUsages[usage], _in.read<uint32_t>()});
        });
        repeat([&] { set.values.push_back(_in.read<float>()); });
        set.parts.emplace_back();
        repeat([&] { set.parts.back().indices.push_back(_in.read<uint16_t>()); });
    }

    void readLoneSkin() {
        // It begins with a name and a matrix that the engine ignores. A mesh without bones may lack the name.
        const size_t start = _in.position();
        const auto nameLength = _in.read<uint32_t>();
        const bool isNamed = nameLength <= _in.remaining();
        _in.seek(start);
        if (isNamed) _in.readCountedText();
        skipFloats(16);
        std::vector<Bundle::Joint>& joints = _bundle.nodes.front().parts.front().joints;
        repeat([&] { joints.push_back({_in.readCountedText(), _in.readFloats<16>()}); });
        if (joints.empty()) return;

        _bundle.nodes.push_back({_in.readCountedText(), std::nullopt, true, _in.readFloats<16>()});
        Links links;
        repeat([&] {
            std::string child = _in.readCountedText();
            std::string parent = _in.readCountedText();
            links.emplace(std::move(parent), std::pair(std::move(child), _in.readFloats<16>()));
        });
        addLinkedBones(links, 0);
    }

    /// Adds what hangs from the last bone. Each link is used up, so a ring of them ends.
    void addLinkedBones(Links& links, int depth) {
        checkNesting(depth, _in.file());
        const size_t parent = _bundle.nodes.size() - 1;
        const std::string name = _bundle.nodes.back().name;
        for (auto next = links.lower_bound(name); next != links.end() && next->first == name;
             next = links.lower_bound(name)) {
            _bundle.nodes.push_back({next->second.first, parent, true, next->second.second});
            links.erase(next);
            addLinkedBones(links, depth + 1);
        }
    }

    BinaryCursor _in;
    std::map<Section, std::vector<uint32_t>> _offsets;
    Bundle _bundle;
};

/// Everything that is read from the text form, as `checkShape` takes it.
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

Json clipsShape() {
    return R"({"animations": [{"id!": "text", "length!": "number", "bones": [{"boneId!": "text",
        "keyframes": [{"keytime!": "number", "rotation": 4, "scale": 3, "translation": 3}]}]}]})"_json;
}

class JsonParser {
public:
    JsonParser(std::string_view text, const std::string& path) : _document(std::string(text), path) {
        checkShape(_document, R"({"version!": "text"})"_json);
        const auto version = _document.root().at("version").get<std::string>();
        _bundle.version = checkedVersion(leadingNumber<int>(version), leadingNumber<int>(split(version, '.').back()),
                                         kFirstVersionWithNodes, path);
    }

    Bundle parse() {
        checkShape(_document, bundleShape());
        const Json& root = _document.root();
        for (const Json& mesh : root.at("meshes")) readVertexSet(mesh);
        for (const Json& material : list(root, "materials")) readMaterial(material);
        readNodes(root.at("nodes"), std::nullopt, 0);
        _bundle.animated = !list(root, "animations").empty();
        return std::move(_bundle);
    }

    std::vector<Bundle::Clip> parseClips() const {
        std::vector<Bundle::Clip> clips;
        checkShape(_document, clipsShape());
        const Json& root = _document.root();
        for (const Json& clip : list(root, "animations")) {
            clips.push_back({clip.at("id"), clip.at("length")});
            for (const Json& bone : list(clip, "bones")) clips.back().curves.push_back(readCurve(bone));
        }
        return clips;
    }

private:
    Bundle::Curve readCurve(const Json& bone) const {
        Bundle::Curve curve{bone.at("boneId")};
        for (const Json& source : list(bone, "keyframes")) {
            Bundle::Key& key = curve.keys.emplace_back(Bundle::Key{.time = source.at("keytime")});
            if (source.contains("rotation")) source.at("rotation").get_to(key.rotation.emplace());
            if (source.contains("scale")) source.at("scale").get_to(key.scale.emplace());
            if (source.contains("translation")) source.at("translation").get_to(key.translation.emplace());
        }
        return curve;
    }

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
        checkNesting(depth, _document.file());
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

    JsonDocument _document;
    Json _none = Json::array();
    Bundle _bundle;
};

}  // namespace
}  // namespace bundle_parser

Bundle parseBundle(std::string_view bytes, const std::string& path) {
    if (bytes.starts_with(bundle_parser::kMagic)) return bundle_parser::BinaryParser(bytes, path).parse();
    return bundle_parser::JsonParser(bytes, path).parse();
}

std::vector<Bundle::Clip> parseBundleClips(std::string_view bytes, const std::string& path) {
    if (bytes.starts_with(bundle_parser::kMagic)) return bundle_parser::BinaryParser(bytes, path).parseClips();
    return bundle_parser::JsonParser(bytes, path).parseClips();
}

}  // namespace dailies::formats
