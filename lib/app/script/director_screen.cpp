// Reads the screen of a game or a scene file from the Director's tree of nodes.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>

#include "dailies/app/node_names.h"
#include "dailies/app/scene_file.h"
#include "dailies/app/script/internal/player.h"
#include "dailies/app/script/shared/reach.h"
#include "dailies/app/shared/node_lookup.h"
#include "dailies/base/shared/text.h"
#include "dailies/nodes/menu/menu.h"
#include "dailies/scene/director.h"
#include "dailies/scene/scene.h"

namespace dailies::app {
namespace {

using cocos2d::Director;
using cocos2d::Node;
using Purpose = ScreenReader::Purpose;

bool isBetweenScenes() {
    const Director& director = *Director::getInstance();
    return director.getRunningScene() == nullptr || director.getRunningScene()->isTransition() ||
           director.getNextScene() != nullptr;
}

/// One look at the scene, which must not change meanwhile.
class Survey {
public:
    struct Candidate {
        Node* node = nullptr;
        Reach::Approach approach;
    };

    explicit Survey(Node& scene) : _nodes(subtreeOf(scene)), _visibility(_nodes), _reach(_visibility) {}

    /// Also gives the node that was found, if any.
    Sighting find(const Target& target, Purpose purpose, Candidate& chosen) {
        std::vector<Candidate> all;
        for (Node* node : nodesNamed(target, _nodes)) all.push_back({node, approach(*node, target.kind, purpose)});
        if (all.empty()) return {Sighting::Kind::Absent, {}, describeAbsence(target, _nodes)};

        const std::vector<Candidate> usable = usableAmong(all, target.kind, purpose);
        if (usable.empty()) {
            const auto shown = std::ranges::find_if(all, [](const Candidate& one) { return !hiderOf(*one.node); });
            return obstruction(Sighting::Kind::Obstructed, target, shown != all.end() ? *shown : all.front());
        }
        if (target.nth > std::ssize(usable))
            return {Sighting::Kind::Absent,
                    {},
                    fmt::format("only {} of that name can be used", counted(usable.size(), "node"))};
        if (target.nth == 0 && usable.size() > 1 && purpose != Purpose::See) return ambiguity(target, usable);
        chosen = usable[std::max(target.nth, 1) - 1];
        if (chosen.approach.isInDoubt) return obstruction(Sighting::Kind::Doubtful, target, chosen);
        return {Sighting::Kind::Found, pixelAt(chosen.approach.point)};
    }

    ScreenContents contents() {
        Node& scene = *_nodes.front();
        ScreenContents contents{std::string(stemOfNode(scene)), isBetweenScenes()};
        contents.hearsKeys = std::ranges::any_of(
            Director::getInstance()->getEventDispatcher()->hearersOf(cocos2d::EventListener::Type::KEYBOARD),
            &Reach::Hearer::isListening);
        for (Node* node : _nodes) {
            std::string text = textOf(*node);
            if (!text.empty() && std::ranges::count(contents.texts, text) == 0 &&
                approach(*node, Target::Kind::Text, Purpose::See).obstacle.empty())
                contents.texts.push_back(std::move(text));
            if (isControl(*node) || (_reach.hasListener(*node) && dynamic_cast<cocos2d::Menu*>(node) == nullptr))
                contents.tappables.push_back(tappableOf(*node));
        }
        const auto hearsAnywhere = [](const Reach::Hearer& hearer) { return hearer.isListening && !hearer.node; };
        if (std::ranges::any_of(_reach.hearers(), hearsAnywhere)) {
            contents.tappables.push_back({Tappable::Kind::Anywhere});
            placeAt(Director::getInstance()->getWinSize() / 2, contents.tappables.back());
        }
        for (Tappable& tappable : contents.tappables)
            if (contents.isInTransition && tappable.obstacle.empty())
                tappable.obstacle = "waits for a transition to end";
        return contents;
    }

private:
    Reach::Approach approach(Node& node, Target::Kind kind, Purpose purpose) {
        // A hit area that cannot be seen is a usual thing to tap, but not by how it looks.
        const bool mustShow = purpose != Purpose::Touch || kind != Target::Kind::Path;
        if (mustShow && !hiderOf(node) && Visibility::isTransparent(node))
            return {pointOf(node), "is hidden, as its opacity is 0"};
        if (purpose == Purpose::Touch) {
            if (!Director::getInstance()->getEventDispatcher()->isEnabled() && !isBetweenScenes())
                return {pointOf(node), "is disabled, as the event dispatcher is not enabled"};
            return _reach.approachTo(node);
        }
        const Visibility::View view = _visibility.viewOf(node);
        return {pointOf(node), view.obstacle};
    }

    /// The best kind there is: those that are free, or else those in doubt, or else, merely to aim at, all.
    static std::vector<Candidate> usableAmong(const std::vector<Candidate>& all, Target::Kind kind, Purpose purpose) {
        std::vector<Candidate> usable;
        const auto keep = [&](auto isWanted) {
            if (usable.empty()) std::ranges::copy_if(all, std::back_inserter(usable), isWanted, &Candidate::approach);
        };
        keep([](const Reach::Approach& approach) { return approach.obstacle.empty(); });
        keep([](const Reach::Approach& approach) { return approach.isInDoubt; });
        keep([&](const Reach::Approach& /*approach*/) { return purpose == Purpose::Aim; });
        if (kind == Target::Kind::Path) return usable;

        // A text and its shadow, or a label and the one inside it, are one thing to the player.
        std::vector<Candidate> distinct;
        for (const Candidate& one : usable)
            if (distinct.empty() || !rectangleHolds(*distinct.back().node, pointOf(*one.node))) distinct.push_back(one);
        return distinct;
    }

    static std::string nameOf(const Target& target, Node& node) {
        std::string path = printable(pathOf(node));
        if (target.kind == Target::Kind::Path) return path;
        return fmt::format("the {} {} ({})", target.kind == Target::Kind::Text ? "text" : "texture", quote(target.name),
                           path);
    }

    static Sighting obstruction(Sighting::Kind kind, const Target& target, const Candidate& candidate) {
        return {kind, pixelAt(candidate.approach.point),
                nameOf(target, *candidate.node) + ' ' + candidate.approach.obstacle};
    }

    static Sighting ambiguity(const Target& target, const std::vector<Candidate>& usable) {
        return {Sighting::Kind::Ambiguous,
                {},
                fmt::format(R"({} nodes {} {}, such as {} and {}; put a parent's name first, or choose one as in {})",
                            usable.size(), target.kind == Target::Kind::Path ? "are called" : "show",
                            quote(target.name), printable(pathOf(*usable[0].node)), printable(pathOf(*usable[1].node)),
                            printable(Target{target.kind, target.name, 1}.toString()))};
    }

    static void placeAt(cocos2d::Vec2 point, Tappable& tappable) {
        constexpr float kFarthest = 1e6f;
        const cocos2d::Vec2 pixel = pixelAt(point);
        const auto whole = [](float value) {
            return std::abs(value) < kFarthest ? static_cast<int>(std::lround(value)) : 0;
        };
        tappable.x = whole(pixel.x);
        tappable.y = whole(pixel.y);
        tappable.place = fmt::format("[{}, {}]", tappable.x, tappable.y);
    }

    Tappable tappableOf(Node& node) {
        const Reach::Approach own = approach(node, Target::Kind::Path, Purpose::Touch);
        Tappable tappable{isControl(node) ? Tappable::Kind::Control : Tappable::Kind::Listener, pathOf(node),
                          std::string(classNameOf(node))};
        tappable.obstacle = own.obstacle;
        placeAt(own.point, tappable);

        // What a layer or a list holds is not its own caption.
        constexpr size_t kMostParts = 12;
        const std::vector<Node*> parts = subtreeOf(node);
        for (Node* part : std::span(parts).first(parts.size() <= kMostParts ? parts.size() : 1)) {
            if (part != &node && (isControl(*part) || _reach.hasListener(*part))) break;
            if (hiderOf(*part) != hiderOf(node)) continue;
            if (tappable.text.empty()) tappable.text = textOf(*part);
            if (tappable.texture.empty()) tappable.texture = textureOf(*part);
        }
        for (const Target& target : {Target{Target::Kind::Path, node.getName()},
                                     {Target::Kind::Text, tappable.text},
                                     {Target::Kind::Texture, tappable.texture},
                                     {Target::Kind::Path, tappable.path},
                                     {Target::Kind::Path, tappable.path + "[1]"}}) {
            if (target.name.empty() || !isUtf8(target.name) || !leadsTo(target, node, own.obstacle.empty())) continue;
            tappable.place = target.toString();
            break;
        }
        return tappable;
    }

    bool leadsTo(const Target& target, Node& node, bool isReachable) {
        Candidate chosen;
        return find(target, isReachable ? Purpose::Touch : Purpose::Aim, chosen).kind == Sighting::Kind::Found &&
               (chosen.node == &node || (target.kind != Target::Kind::Path && liesWithin(chosen.node, &node)));
    }

    std::vector<Node*> _nodes;
    Visibility _visibility;
    Reach _reach;
};

class DirectorScreen final : public ScreenReader {
public:
    Sighting find(const Target& target, Purpose purpose) override {
        Node* scene = findSceneInPlay();
        if (scene == nullptr) return {Sighting::Kind::Absent, {}, "no scene is running"};
        Survey::Candidate chosen;
        Sighting sighting = Survey(*scene).find(target, purpose, chosen);
        _rivals = std::move(chosen.approach.rivals);
        if (!_rivals.empty()) _subject = printable(pathOf(*chosen.node));
        return sighting;
    }

    std::string interception() const override {
        const auto rival = std::ranges::find(_rivals, Director::getInstance()->getEventDispatcher()->lastSwallower(),
                                             &Reach::Rival::listener);
        return rival == _rivals.end() ? ""
                                      : fmt::format("{} is covered by {}, which took the touch", _subject, rival->name);
    }

    bool isInTransition() const override { return isBetweenScenes(); }

    ScreenContents contents() override {
        Node* scene = findSceneInPlay();
        return scene != nullptr ? Survey(*scene).contents() : ScreenContents();
    }

private:
    std::string _subject;
    std::vector<Reach::Rival> _rivals;
};

}  // namespace

std::unique_ptr<ScreenReader> directorScreen() { return std::make_unique<DirectorScreen>(); }

}  // namespace dailies::app
