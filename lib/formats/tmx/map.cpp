#include "dailies/formats/tmx/map.h"

#include <algorithm>
#include <utility>

#include "dailies/base/shared/files.h"
#include "dailies/formats/tmx/internal/elements.h"

namespace dailies::formats::tmx {
namespace {

class MapReader {
public:
    explicit MapReader(Locator locate) : _locate(std::move(locate)) {}

    Map read(const XmlDocument& document) {
        const XmlElement root = open(document, "map");
        readHeader(root);
        for (const XmlElement tileset : root.children("tileset"))
            addTileset(tileset, readWhole(tileset, "firstgid", 0, kTileMask), _locate);
        readLayers(root, std::nullopt);
        return std::move(_map);
    }

private:
    struct Template {
        Object object;
        size_t bytes = 0;  ///< Of its file.
    };

    /// In all layers together.
    static constexpr size_t kMaxTiles = 8 * limits::kMapTiles;

    XmlElement open(const XmlDocument& document, const char* kind) {
        const XmlElement root = document.root(kind);
        if (document.isTranslation() && !_map.firstJsonFile) _map.firstJsonFile = document.file();
        return root;
    }

    /// If the file that the attribute names is missing, the error is at `element`.
    static std::unique_ptr<XmlDocument> readNamedFile(XmlElement element, const char* attribute, const Locator& locate,
                                                      const char* kind) {
        const auto name = element.get<std::string>(attribute);
        try {
            const std::string path = locate(name);
            return openDocument(readFile(path, limits::kDocumentBytes), path, kind);
        } catch (const MissingFile&) {
            element.fail(fmt::format("the file {} is missing", quote(name)));
        }
    }

    void readHeader(XmlElement root) {
        _map.orientation = static_cast<Orientation>(
            readChoice(root, "orientation", {"orthogonal", "hexagonal", "isometric", "staggered", "oblique"}));
        _map.renderOrder = static_cast<RenderOrder>(
            readChoice(root, "renderorder", {"right-down", "right-up", "left-down", "left-up"}));
        _map.width = readWhole(root, "width", 0, kMaxCells);
        _map.height = readWhole(root, "height", 0, kMaxCells);
        _map.tileWidth = readWhole(root, "tilewidth", 1, limits::kImageSide);
        _map.tileHeight = readWhole(root, "tileheight", 1, limits::kImageSide);
        _map.infinite = root.get("infinite", false);
        _map.hexSideLength = readWhole(root, "hexsidelength", 0, limits::kImageSide, 0);
        _map.skewX = readWhole(root, "skewx", -limits::kImageSide, limits::kImageSide, 0);
        _map.skewY = readWhole(root, "skewy", -limits::kImageSide, limits::kImageSide, 0);
        _map.staggersColumns = readChoice(root, "staggeraxis", {"y", "x"}) == 1;
        _map.staggersEven = readChoice(root, "staggerindex", {"odd", "even"}) == 1;
        _map.background = readColor(root, "backgroundcolor");
        _map.location = root.location();
        readProperties(root, _map.properties);
    }

    static std::string identityOf(const std::string& path) {
        return std::filesystem::path(path).lexically_normal().string();
    }

    void addTileset(XmlElement element, uint32_t firstGid, const Locator& locate) {
        if (element.has("source")) {
            const auto file = readNamedFile(element, "source", locate, "tileset");
            countIncluded(element, file->size());
            _map.tilesets.push_back(readTileset(open(*file, "tileset"), filesBeside(file->file())));
            _firstGids.try_emplace(identityOf(file->file()), firstGid);
        } else {
            _map.tilesets.push_back(readTileset(element, locate));
        }
        _map.tilesets.back().firstGid = firstGid;
    }

    /// A template numbers its tile by a tileset of its own, which the map need not list.
    uint32_t renumber(uint32_t gid, XmlElement tileset, const Locator& locate) {
        const std::string identity = identityOf(locate(tileset.get<std::string>("source")));
        if (!_firstGids.contains(identity)) {
            constexpr uint32_t kRoomForTiles = 1 << 20;
            uint32_t last = 0;
            for (const Tileset& known : _map.tilesets) last = std::max(last, known.firstGid);
            if (last + 2 * kRoomForTiles > kTileMask)
                tileset.fail("the map uses too many tilesets that it does not list");
            addTileset(tileset, last + kRoomForTiles, locate);
        }
        return gid - tileset.get<uint32_t>("firstgid") + _firstGids.at(identity);
    }

    const Object& templateOf(XmlElement instance) {
        const auto [entry, isNew] = _templates.try_emplace(instance.get<std::string>("template"));
        auto& [object, bytes] = entry->second;
        if (isNew) {
            const auto file = readNamedFile(instance, "template", _locate, "template");
            const XmlElement root = open(*file, "template");
            bytes = file->size();
            readObject(root.requiredChild("object"), object);
            if (object.gid != 0)
                object.gid = renumber(object.gid, root.requiredChild("tileset"), filesBeside(file->file()));
        }
        countIncluded(instance, bytes);
        return object;
    }

    ObjectLayer readObjectLayer(XmlElement element) {
        ObjectLayer layer{.color = readColor(element, "color"),
                          .sortedByY = readChoice(element, "draworder", {"topdown", "index"}) == 0};
        for (const XmlElement object : element.children("object")) {
            count(object);
            readObject(object, layer.objects.emplace_back(object.has("template") ? templateOf(object) : Object()));
        }
        return layer;
    }

    void readLayers(XmlElement parent, std::optional<size_t> group) {
        for (const XmlElement element : parent.children()) {
            if (element.name() == "layer") {
                TileLayer tiles = readTileLayer(element, _map.infinite);
                _tileCount += tiles.gids.size();
                if (_tileCount > kMaxTiles) element.fail(fmt::format("the map has more than {} tiles", kMaxTiles));
                addLayer(element, group).content = std::move(tiles);
            } else if (element.name() == "objectgroup") {
                addLayer(element, group).content = readObjectLayer(element);
            } else if (element.name() == "imagelayer") {
                addLayer(element, group).content = ImageLayer{
                    readImage(element, _locate), element.get("repeatx", false), element.get("repeaty", false)};
            } else if (element.name() == "group") {
                addLayer(element, group).content = GroupLayer{};
                readLayers(element, _map.layers.size() - 1);
            }
        }
    }

    Layer& addLayer(XmlElement element, std::optional<size_t> group) {
        count(element);
        Layer layer{.name = element.get("name", ""),
                    .group = group,
                    .visible = element.get("visible", true),
                    .opacity = std::clamp(element.get("opacity", 1.0F), 0.0F, 1.0F),
                    .offset = {element.get("offsetx", 0.0F), element.get("offsety", 0.0F)},
                    .x = readWhole(element, "x", -kMaxCells, kMaxCells, 0),
                    .y = readWhole(element, "y", -kMaxCells, kMaxCells, 0),
                    .blendMode = element.get("mode", "normal"),
                    .location = element.location()};
        // Tiled ignores a tint that lacks its sign.
        if (element.get("tintcolor", "").starts_with('#')) layer.tint = *readColor(element, "tintcolor");
        // Early versions saved an image layer's offset, in pixels, as its x and y.
        if (element.name() == "imagelayer" && layer.offset.isZero())
            layer.offset = cocos2d::Vec2(std::exchange(layer.x, 0), std::exchange(layer.y, 0));
        readProperties(element, layer.properties);
        return _map.layers.emplace_back(std::move(layer));
    }

    void count(XmlElement element) {
        if (++_elementCount > limits::kNodes)
            element.fail(fmt::format("the map has more than {} layers and objects", limits::kNodes));
    }

    /// Each use of a tileset's or template's file copies what it holds.
    void countIncluded(XmlElement element, size_t bytes) {
        _includedBytes += bytes;
        if (_includedBytes > limits::kDocumentBytes)
            element.fail(
                fmt::format("counted at each use, the map's tilesets and templates are over the limit of {} MiB",
                            limits::kDocumentBytes >> 20));
    }

    Locator _locate;
    Map _map;
    std::map<std::string, uint32_t> _firstGids;  ///< Of the tilesets that have files of their own.
    std::map<std::string, Template> _templates;
    size_t _tileCount = 0, _elementCount = 0, _includedBytes = 0;
};

}  // namespace

const Tileset* Map::tilesetOf(uint32_t gid) const {
    const Tileset* best = nullptr;
    for (const Tileset& tileset : tilesets) {
        if (tileset.firstGid <= (gid & kTileMask) && (!best || tileset.firstGid >= best->firstGid)) best = &tileset;
    }
    return best;
}

Map parseMap(std::string text, const std::string& name, const Locator& locate) {
    return MapReader(locate).read(*openDocument(std::move(text), name, "map"));
}

Map readMap(const std::string& path) {
    return parseMap(readFile(path, limits::kDocumentBytes), path, filesBeside(path));
}

}  // namespace dailies::formats::tmx
