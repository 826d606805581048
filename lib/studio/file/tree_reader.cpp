// From the records of a .csb file's nodes to the keys of a scene file.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>
#include <type_traits>

#include "dailies/base/shared/text.h"
#include "dailies/studio/file/internal/reading.h"

namespace dailies::studio {
namespace {

using Json = nlohmann::json;

Json pairOf(float x, float y) { return Json::array({x, y}); }
Json toJson(const csb::Pair& pair) { return pairOf(pair.x(), pair.y()); }
Json toJson(const csb::Box& box) { return {box.x(), box.y(), box.width(), box.height()}; }
Json toJson(const csb::Blend& blend) { return Json::array({blend.source(), blend.destination()}); }
/// Without its alpha, which most nodes ignore.
Json toJson(const csb::Color& color) { return {color.r(), color.g(), color.b()}; }
Json withAlpha(const csb::Color& color) { return {color.r(), color.g(), color.b(), color.a()}; }

/// The editor divides by the size of a parent that has none.
float shareOrZero(float share) { return std::isfinite(share) ? share : 0; }

/// Writes the keys of one node. Each method reads the record of one class, after `common` has read what all have.
class KeyWriter {
public:
    KeyWriter(NodeRecord& node, Reading& reading) : _node(node), _keys(node.keys), _reading(reading) {}

    void common(const csb::Common& stored) {
        _common = &stored;
        _keys["tag"] = stored.tag();
        _keys["actionTag"] = stored.actionTag();
        _keys["customProperty"] = text(stored.customProperty());
        _keys["cascadeColorEnabled"] = _keys["cascadeOpacityEnabled"] = true;
        put("contentSize", stored.size());
        put("color", stored.color());
        // As in the engine, what has its usual value is not set, and so a custom class or a project keeps its own.
        putUnless({0, 0}, "position", stored.position());
        putUnless({1, 1}, "scale", stored.scale());
        putUnless({0.5f, 0.5f}, "anchorPoint", stored.anchor());
        if (const csb::Pair* angles = stored.rotationSkew()) {
            if (angles->x() != 0) _keys["rotationSkewX"] = angles->x();
            if (angles->y() != 0) _keys["rotationSkewY"] = angles->y();
        }
        if (stored.z() != 0) _keys["localZOrder"] = stored.z();
        if (!stored.visible()) _keys["visible"] = false;
        if (stored.alpha() != 255) _keys["opacity"] = stored.alpha();
        if (stored.layout()) layout(*stored.layout());
    }

    void node(const csb::Common& /*stored*/) {}
    void singleNode(const csb::SingleNode& /*stored*/) {}

    void sprite(const csb::Sprite& stored) {
        if (const std::optional<bool> isFrame = _reading.isSpriteFrame(stored.file())) {
            _keys[*isFrame ? "spriteFrame" : "texture"] = text(stored.file()->path());
            _keys.erase("contentSize");
        }
        put("blendFunc", stored.blend());
        if (const csb::Color* color = _common->color(); color && color->a() != 255) _keys["opacity"] = color->a();
        flips();
    }

    void particles(const csb::Sprite& stored) {
        if (!fileOrPlainNode(stored.file())) return;
        _keys["positionType"] = "GROUPED";
        put("blendFunc", stored.blend());
    }

    void map(const csb::GameMap& stored) {
        if (fileOrPlainNode(stored.file())) _keys.erase("contentSize");
    }

    void project(const csb::ProjectNode& stored) {
        _node.project = text(stored.file());
        _node.innerSpeed = shareOrZero(stored.innerSpeed());
    }

    void bone(const csb::Bone& stored) {
        _keys["debugDrawLength"] = stored.length();
        put("blendFunc", stored.blend());
    }

    void imageView(const csb::ImageView& stored) {
        widget();
        picture("texture", stored.file());
        slices(stored, "scale9Enabled", "capInsets");
    }

    void button(const csb::Button& stored) {
        widget();
        picture("textureNormal", stored.normal());
        picture("texturePressed", stored.pressed());
        picture("textureDisabled", stored.disabled());
        slices(stored, "scale9Enabled", "capInsets");
        font(stored, "titleFontName", "titleFontSize");
        effects(stored, "titleOutline", "titleShadow");
        put("titleColor", stored.textColor());
        _keys["titleText"] = text(stored.text());
        _keys["enabled"] = stored.enabled();
    }

    void label(const csb::Text& stored) {
        widget();
        font(stored, "fontName", "fontSize");
        effects(stored, "outline", "shadow");
        _keys["string"] = text(stored.text());
        _keys["textHorizontalAlignment"] = stored.horizontalAlignment();
        _keys["textVerticalAlignment"] = stored.verticalAlignment();
        _keys["touchScaleChangeEnabled"] = stored.touchScale();
        if (stored.areaWidth() != 0 || stored.areaHeight() != 0)
            _keys["textAreaSize"] = pairOf(stored.areaWidth(), stored.areaHeight());
        if (!stored.customSize()) _keys.erase("contentSize");
        if (_keys.erase("color") > 0) _keys["textColor"] = withAlpha(*_common->color());
    }

    void bitmapLabel(const csb::TextBMFont& stored) {
        widget();
        if (const auto file = _reading.file(stored.file())) _keys["font"] = *file;
        _keys["string"] = text(stored.text());
        _keys.erase("contentSize");
    }

    void atlasLabel(const csb::TextAtlas& stored) {
        widget();
        if (const auto file = _reading.file(stored.file())) _keys["file"] = *file;
        _keys["itemWidth"] = stored.cellWidth();
        _keys["itemHeight"] = stored.cellHeight();
        _keys["startCharMap"] = text(stored.firstCharacter());
        _keys["string"] = _keys.contains("file") ? text(stored.text()) : "";
        _keys.erase("contentSize");
    }

    void textField(const csb::TextField& stored) {
        widget();
        font(stored, "fontName", "fontSize");
        _keys["placeHolder"] = text(stored.placeholder());
        _keys["string"] = text(stored.text());
        _keys["lineBreakWithoutSpace"] = true;
        _keys["maxLengthEnabled"] = stored.limited();
        if (stored.limited()) _keys["maxLength"] = stored.maxLength();
        _keys["passwordEnabled"] = stored.password();
        if (stored.password()) _keys["passwordStyleText"] = text(stored.passwordCharacter());
    }

    void checkBox(const csb::CheckBox& stored) {
        widget();
        picture("textureBackGround", stored.box());
        picture("textureBackGroundSelected", stored.boxPressed());
        picture("textureBackGroundDisabled", stored.boxDisabled());
        picture("textureFrontCross", stored.cross());
        picture("textureFrontCrossDisabled", stored.crossDisabled());
        _keys["selected"] = stored.selected();
        _keys["enabled"] = stored.enabled();
    }

    void slider(const csb::Slider& stored) {
        widget();
        picture("barTexture", stored.bar());
        picture("progressBarTexture", stored.progress());
        picture("slidBallTextureNormal", stored.ball());
        picture("slidBallTexturePressed", stored.ballPressed());
        picture("slidBallTextureDisabled", stored.ballDisabled());
        _keys["percent"] = stored.percent();
        _keys["enabled"] = stored.enabled();
    }

    void loadingBar(const csb::LoadingBar& stored) {
        widget();
        picture("texture", stored.file());
        _keys["percent"] = stored.percent();
        _keys["direction"] = stored.direction();
    }

    template <class Panel>
    void panel(const Panel& stored) {
        widget();
        picture("backGroundImage", stored.image());
        slices(stored, "backGroundImageScale9Enabled", "backGroundImageCapInsets");
        put("backGroundColor", stored.color());
        put("backGroundStartColor", stored.startColor());
        put("backGroundEndColor", stored.endColor());
        put("backGroundColorVector", stored.colorVector());
        _keys["backGroundColorType"] = stored.colorType();
        _keys["backGroundColorOpacity"] = stored.colorOpacity();
        _keys["clippingEnabled"] = stored.clip();
    }

    void scrollView(const csb::ScrollView& stored) {
        scroller(stored);
        _keys["direction"] = stored.direction();
        _keys["scrollBarEnabled"] = stored.bars();
        _keys["scrollBarAutoHideEnabled"] = stored.autoHide();
        _keys["scrollBarAutoHideTime"] = stored.hideTime();
    }

    void listView(const csb::ListView& stored) {
        scroller(stored);
        const bool isColumn = text(stored.direction()) == "Vertical";
        const std::string gravity = text(isColumn ? stored.horizontal() : stored.vertical());
        _keys["direction"] = isColumn ? "VERTICAL" : "HORIZONTAL";
        _keys["gravity"] = gravity == "Align_Right"              ? "RIGHT"
                           : gravity == "Align_HorizontalCenter" ? "CENTER_HORIZONTAL"
                           : gravity == "Align_Bottom"           ? "BOTTOM"
                           : gravity == "Align_VerticalCenter"   ? "CENTER_VERTICAL"
                           : isColumn                            ? "LEFT"
                                                                 : "TOP";
        _keys["itemsMargin"] = stored.itemMargin();
    }

private:
    std::string text(const flatbuffers::String* stored) { return _reading.text(stored); }

    template <class Stored>
    void put(const char* key, const Stored* value) {
        if (value) _keys[key] = toJson(*value);
    }

    void putUnless(const csb::Pair& usual, const char* key, const csb::Pair* value) {
        if (value && (value->x() != usual.x() || value->y() != usual.y())) put(key, value);
    }

    void layout(const csb::Layout& stored) {
        const auto edgeOf = [this](const flatbuffers::String* storedName) -> std::string {
            const std::string name = text(storedName);
            return name == "BothEdge" ? "Center" : name.ends_with("Edge") ? name.substr(0, name.size() - 4) : "None";
        };
        _keys["layoutComponent"] = {
            {"positionPercentXEnabled", stored.percentXOn()},
            {"positionPercentYEnabled", stored.percentYOn()},
            {"positionPercentX", shareOrZero(stored.percentX())},
            {"positionPercentY", shareOrZero(stored.percentY())},
            {"percentWidthEnabled", stored.percentWidthOn()},
            {"percentHeightEnabled", stored.percentHeightOn()},
            {"percentWidth", shareOrZero(stored.percentWidth())},
            {"percentHeight", shareOrZero(stored.percentHeight())},
            {"stretchWidthEnabled", stored.stretchWidth()},
            {"stretchHeightEnabled", stored.stretchHeight()},
            {"horizontalEdge", edgeOf(stored.horizontalEdge())},
            {"verticalEdge", edgeOf(stored.verticalEdge())},
            {"leftMargin", stored.left()},
            {"rightMargin", stored.right()},
            {"topMargin", stored.top()},
            {"bottomMargin", stored.bottom()},
        };
    }

    void flips() {
        if (_common->flipX()) _keys["flippedX"] = true;
        if (_common->flipY()) _keys["flippedY"] = true;
    }

    void widget() {
        flips();
        put("anchorPoint", _common->anchor());
        _keys["layoutComponentEnabled"] = true;
        _keys["touchEnabled"] = _common->touch();
        _keys["callbackType"] = text(_common->callbackType());
        _keys["callbackName"] = text(_common->callbackName());
    }

    /// Whether the file is there. Without it, the node is a plain one.
    bool fileOrPlainNode(const csb::Resource* resource) {
        const std::optional<std::string> file = _reading.file(resource);
        _keys[file ? "file" : "type"] = file.value_or("Node");
        return file.has_value();
    }

    void picture(const char* key, const csb::Resource* resource) {
        const std::optional<bool> isFrame = _reading.isSpriteFrame(resource);
        if (isFrame) _keys[key] = *isFrame ? Json(text(resource->path())) : Json{{"file", text(resource->path())}};
    }

    template <class Stored>
    void slices(const Stored& stored, const char* slicedKey, const char* insetsKey) {
        if (!stored.sliced()) return;
        _keys[slicedKey] = true;
        put(insetsKey, stored.insets());
        putUnless({0, 0}, "contentSize", stored.slicedSize());
    }

    template <class Stored>
    void font(const Stored& stored, const char* nameKey, const char* sizeKey) {
        _keys[nameKey] = _reading.file(stored.font()).value_or(text(stored.fontName()));
        _keys[sizeKey] = stored.fontSize();
    }

    template <class Stored>
    void effects(const Stored& stored, const char* outlineKey, const char* shadowKey) {
        if (stored.outline() && stored.outlineColor())
            _keys[outlineKey] = {{"color", withAlpha(*stored.outlineColor())}, {"size", stored.outlineSize()}};
        if (stored.shadow() && stored.shadowColor())
            _keys[shadowKey] = {{"color", withAlpha(*stored.shadowColor())},
                                {"offset", pairOf(stored.shadowX(), stored.shadowY())}};
    }

    template <class Stored>
    void scroller(const Stored& stored) {
        panel(stored);
        put("innerContainerSize", stored.innerSize());
        _keys["bounceEnabled"] = stored.bounce();
    }

    NodeRecord& _node;
    Json& _keys;
    Reading& _reading;
    const csb::Common* _common = nullptr;
};

/// A class of the editor's.
struct StudioClass {
    std::string_view names;  ///< With those of older editors.
    std::string_view type;   ///< In scene files.
    /// Null if the record is damaged.
    const csb::Common* (*verify)(const csb::Record&, flatbuffers::Verifier&);
    void (*read)(KeyWriter&, const csb::Record&);
};

template <class Stored, void (KeyWriter::*kRead)(const Stored&)>
constexpr StudioClass studioClass(std::string_view names, std::string_view type) {
    const auto verify = [](const csb::Record& record, flatbuffers::Verifier& verifier) -> const csb::Common* {
        const auto& stored = reinterpret_cast<const Stored&>(record);
        if (!stored.Verify(verifier)) return nullptr;
        if constexpr (std::is_same_v<Stored, csb::Common>) {
            return &stored;
        } else {
            return stored.common();
        }
    };
    return {names, type, verify, [](KeyWriter& writer, const csb::Record& record) {
                (writer.*kRead)(reinterpret_cast<const Stored&>(record));
            }};
}

constexpr std::array kStudioClasses{
    studioClass<csb::Common, &KeyWriter::node>("Node", "Node"),
    studioClass<csb::SingleNode, &KeyWriter::singleNode>("SingleNode SimpleAudio", "Node"),
    studioClass<csb::Sprite, &KeyWriter::sprite>("Sprite", "Sprite"),
    studioClass<csb::Sprite, &KeyWriter::particles>("Particle", "ParticleSystemQuad"),
    studioClass<csb::GameMap, &KeyWriter::map>("GameMap", "TMXTiledMap"),
    studioClass<csb::ProjectNode, &KeyWriter::project>("ProjectNode", "Node"),
    studioClass<csb::Bone, &KeyWriter::bone>("BoneNode", "BoneNode"),
    studioClass<csb::Bone, &KeyWriter::bone>("SkeletonNode", "SkeletonNode"),
    studioClass<csb::ImageView, &KeyWriter::imageView>("ImageView", "ImageView"),
    studioClass<csb::Button, &KeyWriter::button>("Button TextButton", "Button"),
    studioClass<csb::Text, &KeyWriter::label>("Text Label TextArea", "Text"),
    studioClass<csb::TextBMFont, &KeyWriter::bitmapLabel>("TextBMFont LabelBMFont", "TextBMFont"),
    studioClass<csb::TextAtlas, &KeyWriter::atlasLabel>("TextAtlas LabelAtlas", "TextAtlas"),
    studioClass<csb::TextField, &KeyWriter::textField>("TextField", "TextField"),
    studioClass<csb::CheckBox, &KeyWriter::checkBox>("CheckBox", "CheckBox"),
    studioClass<csb::Slider, &KeyWriter::slider>("Slider", "Slider"),
    studioClass<csb::LoadingBar, &KeyWriter::loadingBar>("LoadingBar", "LoadingBar"),
    studioClass<csb::Panel, &KeyWriter::panel<csb::Panel>>("Panel Layout", "Layout"),
    studioClass<csb::Panel, &KeyWriter::panel<csb::Panel>>("PageView", "PageView"),
    studioClass<csb::ScrollView, &KeyWriter::scrollView>("ScrollView", "ScrollView"),
    studioClass<csb::ListView, &KeyWriter::listView>("ListView", "ListView"),
};

struct TreeReader {
    /// `reading.place` says which child of which node this is, until its own name is known.
    NodeRecord read(const csb::Tree& tree) {
        if (++nodes > limits::kNodes) throw reading.error(fmt::format("there are more than {} nodes", limits::kNodes));
        const std::string type = reading.text(tree.type());
        const auto known = std::ranges::find_if(
            kStudioClasses, [&](const StudioClass& each) { return std::ranges::count(words(each.names), type) > 0; });
        if (known == kStudioClasses.end())
            throw reading.error(fmt::format("{} is not a class that dailies reads from Cocos Studio", quote(type)));
        const csb::Record* record = tree.options() ? tree.options()->data() : nullptr;
        const csb::Common* common = record ? known->verify(*record, verifier) : nullptr;
        if (!common) throw reading.error(fmt::format("the settings of this {} are missing or damaged", type));

        const std::string name = reading.text(common->name()), place = "node " + quote(name);
        reading.place = place;
        NodeRecord node{.keys = {{"type", known->type}, {"name", name}},
                        .customClass = reading.text(tree.customClass())};
        KeyWriter writer(node, reading);
        writer.common(*common);
        known->read(writer, *record);

        for (const csb::Tree* child : orEmpty(tree.children())) {
            reading.place = fmt::format("child {} of {}", node.children.size() + 1, place);
            node.children.push_back(read(*child));
        }
        return node;
    }

    flatbuffers::Verifier& verifier;
    Reading& reading;
    size_t nodes = 0;
};

}  // namespace

NodeRecord readTree(const csb::Tree& root, flatbuffers::Verifier& verifier, Reading& reading) {
    reading.place = "the root node";
    return TreeReader{verifier, reading}.read(root);
}

}  // namespace dailies::studio
