#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <set>
#include <span>
#include <tuple>
#include <typeindex>
#include <utility>

#include "dailies/app/node_names.h"
#include "dailies/app/scene_file.h"
#include "dailies/app/screen_reader.h"
#include "dailies/app/script/shared/reach.h"
#include "dailies/app/shared/node_lookup.h"
#include "dailies/base/shared/text.h"
#include "dailies/base/shared/type_names.h"
#include "dailies/extension/scrolling/table_view.h"
#include "dailies/golden/explore/shared/survey.h"
#include "dailies/golden/record/shared/mixing.h"
#include "dailies/nodes/composition/draw_node.h"
#include "dailies/nodes/layers/layer.h"
#include "dailies/nodes/menu/menu.h"
#include "dailies/platform/shared/outside_sandbox.h"
#include "dailies/render/texture/protocols.h"
#include "dailies/scene/director.h"
#include "dailies/scene/gl_view.h"
#include "dailies/scene/scene.h"
#include "dailies/ui/scrolling/page_view.h"

namespace dailies::golden {
namespace {

using cocos2d::Director;
using cocos2d::Node;

constexpr int kFramesBetweenGlances = 10;
// Shares of the screen's area.
constexpr float kPanelShare = 0.2f, kPosterShare = 0.08f, kBannerShare = 0.015f;
// This many siblings of one kind are a board or a grid, whose pictures are often dealt at random.
constexpr int kCrowdOfPictures = 5, kCrowdOfControls = 9;
constexpr size_t kMostPartsOfAControl = 12, kMostSights = 64, kMostScenesRemembered = 8;

std::string withoutDigits(std::string text) {
    std::erase_if(text, [](char c) { return c >= '0' && c <= '9'; });
    return text;
}

/// The part of a text that does not report a value: "Sound: on", "Sound off" and "Sound 3" all give "sound".
/// Empty if that is less than a word.
std::string wordsOf(std::string_view text) {
    std::string letters = lowerCase(text.substr(0, text.find(':')));
    std::ranges::replace_if(
        letters, [](char c) { return static_cast<uint8_t>(c) < 128 && (c < 'a' || c > 'z'); }, ' ');
    std::string kept;
    for (const std::string_view word : words(letters))
        if (word.size() > 1 && word != "on" && word != "off") (kept += kept.empty() ? "" : " ") += word;
    return kept;
}

bool isOfOwnClass(const Node& node) {
    return std::string_view(typeid(node).name()).find("cocos2d") == std::string_view::npos;
}

std::string kindNameOf(const Node& node) {
    if (!node.getName().empty()) return withoutDigits(node.getName());
    thread_local std::unordered_map<std::type_index, std::string> names;
    const auto [name, isNew] = names.try_emplace(typeid(node));
    if (isNew) name->second = withoutDigits(plainTypeName(typeid(node)));
    return name->second;
}

bool isList(Node& node) {
    return dynamic_cast<cocos2d::extension::ScrollView*>(&node) != nullptr ||
           (dynamic_cast<cocos2d::ui::ScrollView*>(&node) != nullptr &&
            dynamic_cast<cocos2d::ui::PageView*>(&node) == nullptr);
}

/// The part of the screen that a node covers.
struct Footprint {
    enum class Size : char { Small = '1', Banner = '2', Panel = '3' };

    bool isInSight = false;
    Size size = Size::Small;  ///< A banner is wide, as a picture of words is, or else rather large.
    int x = 0, y = 0;         ///< The pixel in its middle.
    int height = 0;

    /// A transition moves the whole scene, so during one the node is measured within `movingScene`.
    Footprint(Node& node, Node* movingScene) {
        const cocos2d::Size own = node.getContentSize();
        if (own.width <= 0 || own.height <= 0) return;
        const auto cornerAt = [&](float across, float up) {
            if (movingScene == nullptr) return app::pointOf(node, {across, up});
            return cocos2d::PointApplyTransform({across * own.width, up * own.height},
                                                node.getNodeToParentTransform(movingScene));
        };
        const cocos2d::Vec2 a = cornerAt(0, 0), b = cornerAt(1, 0), c = cornerAt(0, 1), d = b + c - a;
        const auto [left, right] = std::minmax({a.x, b.x, c.x, d.x});
        const auto [bottom, top] = std::minmax({a.y, b.y, c.y, d.y});
        const cocos2d::Size screen = Director::getInstance()->getWinSize();
        const cocos2d::Vec2 low(std::max(left, 0.0f), std::max(bottom, 0.0f));
        const cocos2d::Vec2 high(std::min(right, screen.width), std::min(top, screen.height));
        isInSight = low.x < high.x && low.y < high.y;
        if (!isInSight) return;

        const cocos2d::Vec2 extent = high - low, pixel = app::pixelAt((low + high) / 2);
        const float share = extent.x * extent.y / (screen.width * screen.height);
        if (share >= (right - left >= 2 * (top - bottom) ? kBannerShare : kPosterShare))
            size = share >= kPanelShare ? Size::Panel : Size::Banner;
        x = static_cast<int>(pixel.x);
        y = static_cast<int>(pixel.y);
        height = static_cast<int>(extent.y);
    }
};

/// The first text and texture that some nodes show.
struct Content {
    std::string text, texture;

    void add(Node& node) {
        if (text.empty()) text = app::textOf(node);
        if (texture.empty()) texture = app::textureOf(node);
    }

    void addAllOf(Node& node) {
        add(node);
        for (Node* child : app::childrenOf(node))
            if (child->isVisible()) addAllOf(*child);
    }

    /// As JSON, or empty. A text with digits is likely to change.
    std::string placeOf(const Node& node) const {
        using Target = app::Target;
        for (const Target& target : {Target{Target::Kind::Path, node.getName()},
                                     {Target::Kind::Text, text == withoutDigits(text) ? text : ""},
                                     {Target::Kind::Texture, texture}})
            if (!target.name.empty() && isUtf8(target.name)) return target.toString();
        return {};
    }
};

}  // namespace

/// One pass over what is visible.
class Surveyor::Look {
public:
    Look(Surveyor& surveyor, Node& scene, int frame)
        : _surveyor(surveyor), _memory(surveyor.memoryOf(scene)), _isFirst(_memory.nodes.empty()) {
        using Type = cocos2d::EventListener::Type;
        for (const Type type : {Type::TOUCH_ONE_BY_ONE, Type::TOUCH_ALL_AT_ONCE, Type::MOUSE})
            for (const auto& hearer : Director::getInstance()->getEventDispatcher()->hearersOf(type))
                _listening.insert(hearer.node);
        const cocos2d::Scene* running = Director::getInstance()->getRunningScene();
        glance = {frame, running != &scene || Director::getInstance()->getNextScene() != nullptr};
        if (running != &scene) _movingScene = &scene;

        Landmark whole = _isFirst ? describeScene(scene) : Landmark();
        _isOfOwnMake = !whole.title.empty() || !whole.caption.empty();
        if (_isFirst) enrol(scene, std::move(whole), {});
        glance.shown.push_back(_memory.nodes.at(scene.getNodeId()).landmark);
        if (_isFirst || !glance.isInTransition) visitChildren(scene, kindNameOf(scene));
        if (_isFirst) weighTexts();
    }

    Glance glance;
    std::vector<Sight> sights;
    uint64_t pose = 0;

private:
    using Size = Footprint::Size;

    /// Many games put a layer of their own class in a plain scene.
    static Landmark describeScene(Node& scene) {
        Landmark landmark{Landmark::Kind::Scene, kindNameOf(scene)};
        if (isOfOwnClass(scene) || !scene.getName().empty()) {
            landmark.title = landmark.path;
            return landmark;
        }
        for (Node* child : scene.getChildren())
            if (isOfOwnClass(*child) && dynamic_cast<cocos2d::Layer*>(child) != nullptr)
                landmark.caption += kindNameOf(*child) + '/';
        return landmark;
    }

    void visitChildren(Node& parent, const std::string& parentPath) {
        std::vector<std::pair<Node*, std::string>> children;
        std::map<std::string, int> counts;
        for (Node* child : app::childrenOf(parent)) ++counts[children.emplace_back(child, kindNameOf(*child)).second];
        for (const auto& [child, kind] : children)
            if (child->isVisible()) visit(*child, fmt::format("{}/{}", parentPath, kind), counts[kind]);
    }

    void visit(Node& node, const std::string& path, int alike) {
        Footprint footprint(node, _movingScene);
        if (_list != nullptr) footprint.size = Size::Small;
        Content content;
        content.add(node);
        bool isWhole = !content.text.empty();
        if (app::isControl(node) && footprint.size != Size::Panel) {
            const std::vector<Node*> parts = app::subtreeOf(node);
            const auto isControl = [](Node* part) { return app::isControl(*part); };
            isWhole = parts.size() <= kMostPartsOfAControl && std::ranges::count_if(parts, isControl) == 1;
            if (isWhole) content.addAllOf(node);
        }
        addToPose(node, footprint, content);
        if (node.getDisplayedOpacity() > 0) {
            if (footprint.isInSight && footprint.size != Size::Panel && !app::isControl(node))
                sights.push_back({content.placeOf(node), footprint.x, footprint.y});
            // Scrolling makes no new screen, so all of a list counts, and none of a table, which reuses its cells.
            if (_list != nullptr ? dynamic_cast<cocos2d::extension::TableView*>(_list) == nullptr : footprint.isInSight)
                see(node, path, alike, footprint, content);
        }
        if (isWhole) return;
        Node* const outer = std::exchange(_list, isList(node) ? &node : _list);
        visitChildren(node, path);
        _list = outer;
    }

    void addToPose(Node& node, const Footprint& footprint, const Content& content) {
        const cocos2d::Color3B colour = node.getDisplayedColor();
        // What a DrawNode holds is not looked into, so it counts as always changing.
        const int drawing = dynamic_cast<cocos2d::DrawNode*>(&node) != nullptr ? glance.frame : 0;
        for (const int value : {footprint.x, footprint.y, footprint.height, colour.r << 16 | colour.g << 8 | colour.b,
                                int{node.getDisplayedOpacity()}, drawing})
            pose = mixed(pose, value);
        pose = mixed(pose, std::hash<std::string>()(content.text + content.texture));
    }

    void see(Node& node, const std::string& path, int alike, const Footprint& footprint, const Content& content) {
        const bool isControl = app::isControl(node) && footprint.size != Size::Panel;

        // A label may come to say something else, and a dialog may grow from nothing.
        const std::string said = wordsOf(content.text);
        const char size = isControl || !content.text.empty() ? ' ' : static_cast<char>(footprint.size);
        const std::string likeness = size + (isControl ? "" : said);
        auto seen = _memory.nodes.find(node.getNodeId());
        const bool hasMoved =
            seen != _memory.nodes.end() && (seen->second.x != footprint.x || seen->second.y != footprint.y);
        if (seen == _memory.nodes.end() || (seen->second.likeness != likeness && !hasShrunk(seen->second, size))) {
            // What looks like a part of the scenery is one, though it comes into sight later.
            const cocos2d::Size own = content.text.empty() ? node.getContentSize() : cocos2d::Size::ZERO;
            std::string description =
                fmt::format("{}\n{}\n{} {} {}\n", path, said, withoutDigits(content.texture), own.width, own.height);
            if (!_isFirst && !_memory.precedents.contains(description)) description += size;
            auto precedent = _memory.precedents.find(description);
            if (precedent == _memory.precedents.end()) {
                std::optional<Landmark> landmark = describe(node, path, alike, footprint.size, content);
                if (!landmark) return;
                landmark->height = footprint.height;
                precedent = _memory.precedents.emplace(description, std::move(*landmark)).first;
            }
            seen = enrol(node, precedent->second, likeness);
        }
        if (hasMoved) glance.moved.push_back(seen->second.landmark);
        std::tie(seen->second.x, seen->second.y) = std::tie(footprint.x, footprint.y);
        glance.shown.push_back(seen->second.landmark);
    }

    /// A background that scrolls out of sight is still the background.
    static bool hasShrunk(const Seen& seen, char size) { return size != ' ' && size < seen.likeness.front(); }

    std::optional<Landmark> describe(Node& node, const std::string& path, int alike, Size size,
                                     const Content& content) const {
        using Kind = Landmark::Kind;
        const std::string said = wordsOf(content.text), picture = withoutDigits(content.texture),
                          place = content.placeOf(node), stem = picture.substr(0, picture.rfind('.'));
        const bool isSpecial = !node.getName().empty() || isOfOwnClass(node);
        const bool draws = dynamic_cast<cocos2d::BlendProtocol*>(&node) != nullptr;
        if (dynamic_cast<cocos2d::Menu*>(&node) != nullptr) return std::nullopt;
        if (app::isControl(node) && size != Size::Panel) {
            const bool varies = alike >= kCrowdOfControls || dynamic_cast<cocos2d::MenuItemToggle*>(&node) != nullptr;
            return Landmark{Kind::Control, path, varies ? "" : said.empty() ? picture : said, {}, {}, place};
        }
        if (!content.text.empty())
            return said.empty() ? std::nullopt : std::optional(Landmark{Kind::Text, path, said, {}, said, place});

        // What the scene began with is scenery. What comes later says more, but only if it is large or listens.
        const std::string caption = _isFirst ? "" : picture;
        const std::string detail = _isFirst && alike < kCrowdOfPictures ? picture : "";
        if (size == Size::Panel && (draws || isSpecial || app::isControl(node))) {
            // A scene that its class identifies may choose its background at random.
            return Landmark{Kind::Panel, path, caption, _isOfOwnMake ? "" : picture, isSpecial ? kindNameOf(node) : "",
                            place};
        }
        if (_listening.contains(&node)) return Landmark{Kind::Listener, path, {}, detail, {}, place};
        if (!draws) return std::nullopt;
        if (size == Size::Banner && !picture.empty())
            return Landmark{Kind::Picture, path, caption, detail, stem, place};
        if (node.getNodeId() > _memory.lastFounder) return std::nullopt;
        return Landmark{Kind::Picture, path, {}, alike < kCrowdOfPictures ? picture : "", {}, place};
    }

    std::unordered_map<uint32_t, Seen>::iterator enrol(const Node& node, Landmark landmark, std::string likeness) {
        _surveyor._survey.landmarks.push_back(std::move(landmark));
        Seen seen{_surveyor._landmarkCount++, std::move(likeness)};
        return _memory.nodes.insert_or_assign(node.getNodeId(), std::move(seen)).first;
    }

    /// A plain scene is known by its heading. In any other, the small print and the smaller named labels are tips and
    /// records, which vary from one visit to the next.
    void weighTexts() {
        const std::span<Landmark> shown = std::span(_surveyor._survey.landmarks).last(glance.shown.size());
        std::vector<Landmark*> texts;
        for (Landmark& landmark : shown)
            if (landmark.kind == Landmark::Kind::Text) texts.push_back(&landmark);
        if (texts.empty()) return;
        const Landmark heading = **std::ranges::max_element(texts, {}, &Landmark::height);
        if (!_isOfOwnMake) {
            shown.front().caption = heading.caption;
            return;
        }
        for (auto& [description, landmark] : _memory.precedents)
            if (landmark.kind == Landmark::Kind::Text) texts.push_back(&landmark);
        for (Landmark* text : texts)
            if (text->height * (text->place.starts_with('"') ? 1 : 2) < heading.height) text->caption.clear();
    }

    Surveyor& _surveyor;
    SceneMemory& _memory;
    bool _isFirst;
    bool _isOfOwnMake = false;  // Known only at the first look.
    Node* _movingScene = nullptr;
    Node* _list = nullptr;  // The innermost that is being visited.
    std::set<const Node*> _listening;
};

// Looking must not decide where the game's objects are allocated.

void Surveyor::afterFrame(int frame) {
    const OutsideSandbox outside;
    Node* scene = app::findSceneInPlay();
    if (scene == nullptr) return;
    if (_scenes.empty() || scene->getNodeId() != _scenes.front().id || frame % kFramesBetweenGlances == 0)
        glance(*scene, frame);
}

Survey Surveyor::take(int frame) {
    const OutsideSandbox outside;
    if (Node* scene = app::findSceneInPlay(); scene != nullptr && frame != _lastGlance) glance(*scene, frame);
    const cocos2d::GLView& view = *Director::getInstance()->getOpenGLView();
    const cocos2d::Size picture = view.getFrameSize() * view.getFrameZoomFactor();
    _survey.width = static_cast<int>(picture.width);
    _survey.height = static_cast<int>(picture.height);

    std::map<std::string, int> uses;
    for (const Sight& sight : _survey.sights) ++uses[sight.place];
    for (Sight& sight : _survey.sights)
        if (uses[sight.place] > 1) sight.place.clear();
    // One of a kind is likelier to be a button than a tile is.
    std::stable_partition(_survey.sights.begin(), _survey.sights.end(),
                          [](const Sight& sight) { return !sight.place.empty(); });
    _survey.sights.resize(std::min(_survey.sights.size(), kMostSights));
    // The next survey may be of the same frame.
    return std::exchange(_survey, {.sights = _survey.sights, .pose = _survey.pose});
}

Surveyor::SceneMemory& Surveyor::memoryOf(Node& scene) {
    const auto known = std::ranges::find(_scenes, scene.getNodeId(), &SceneMemory::id);
    if (known != _scenes.end()) {
        _scenes.splice(_scenes.begin(), _scenes, known);
        return _scenes.front();
    }
    if (_scenes.size() == kMostScenesRemembered) _scenes.pop_back();
    SceneMemory& memory = _scenes.emplace_front(SceneMemory{.id = scene.getNodeId()});
    for (const Node* node : app::subtreeOf(scene)) memory.lastFounder = std::max(memory.lastFounder, node->getNodeId());
    return memory;
}

void Surveyor::glance(Node& scene, int frame) {
    Look look(*this, scene, frame);
    _lastGlance = frame;
    _survey.glances.push_back(std::move(look.glance));
    _survey.sights = std::move(look.sights);
    _survey.pose = look.pose;
}

}  // namespace dailies::golden
