#include "dailies/app/script/shared/reach.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "dailies/app/node_names.h"
#include "dailies/base/shared/text.h"
#include "dailies/extension/controls/control.h"
#include "dailies/nodes/menu/menu.h"
#include "dailies/scene/director.h"
#include "dailies/ui/controls/button.h"
#include "dailies/ui/controls/check_box.h"
#include "dailies/ui/layout/layout.h"

namespace dailies::app {
namespace {

using cocos2d::Node;
using cocos2d::Vec2;

bool isSwitchedOff(Node& node) {
    if (const auto* item = dynamic_cast<cocos2d::MenuItem*>(&node)) return !item->isEnabled();
    if (const auto* menu = dynamic_cast<cocos2d::Menu*>(&node)) return !menu->isEnabled();
    if (const auto* control = dynamic_cast<cocos2d::extension::Control*>(&node)) return !control->isEnabled();
    const auto* widget = dynamic_cast<cocos2d::ui::Widget*>(&node);
    return widget != nullptr && !widget->isEnabled();
}

Node* disablerOf(Node& node) {
    Node* at = &node;
    while (at != nullptr && !isSwitchedOff(*at)) at = at->getParent();
    return at;
}

bool isButton(Node& node) {
    return dynamic_cast<cocos2d::ui::Button*>(&node) != nullptr ||
           dynamic_cast<cocos2d::ui::AbstractCheckButton*>(&node) != nullptr;
}

/// A menu listens for its items.
const Node* listenerNodeOf(Node& receiver) {
    return dynamic_cast<cocos2d::MenuItem*>(&receiver) != nullptr ? receiver.getParent() : &receiver;
}

/// What the listener of one of the engine's own classes would give a touch at `point` to, which may be null.
/// Nothing for any other listener, as only the game knows what that does.
std::optional<Node*> takerAt(Node& listening, Vec2 point) {
    const bool isMenu = dynamic_cast<cocos2d::Menu*>(&listening) != nullptr;
    if (!isMenu && !isControl(listening)) return std::nullopt;
    const auto takes = [&](Node* node) {
        if (hiderOf(*node) != nullptr || disablerOf(*node) != nullptr || !isControl(*node)) return false;
        auto* widget = dynamic_cast<cocos2d::ui::Widget*>(node);
        if (widget == nullptr) return rectangleHolds(*node, point);
        for (auto* above = widget->getWidgetParent(); above != nullptr; above = above->getWidgetParent())
            if (const auto* layout = dynamic_cast<cocos2d::ui::Layout*>(above);
                layout != nullptr && layout->isClippingEnabled() && !rectangleHolds(*above, point))
                return false;
        return widget->hitTest(point, cameraOf(*node), nullptr);
    };
    if (!isMenu) return takes(&listening) ? &listening : nullptr;
    const auto item = std::ranges::find_if(listening.getChildren(), takes);
    return item != listening.getChildren().end() ? *item : nullptr;
}

/// A hit area or a frame around a picture stands for that picture. What is many times its size is a cover.
bool dwarfs(Node& cover, Node& node) {
    constexpr float kTimesLarger = 4;
    const auto areaOf = [](Node& of) {
        const Vec2 origin = pointOf(of, {0, 0});
        return std::abs((pointOf(of, {1, 0}) - origin).cross(pointOf(of, {0, 1}) - origin));
    };
    return std::ranges::any_of(subtreeOf(cover),
                               [&](Node* part) { return areaOf(*part) > kTimesLarger * areaOf(node); });
}

}  // namespace

bool isControl(Node& node) {
    if (const auto* widget = dynamic_cast<cocos2d::ui::Widget*>(&node)) return widget->isTouchEnabled();
    return dynamic_cast<cocos2d::extension::Control*>(&node) != nullptr ||
           (dynamic_cast<cocos2d::MenuItem*>(&node) != nullptr &&
            dynamic_cast<cocos2d::Menu*>(node.getParent()) != nullptr);
}

Reach::Reach(Visibility& visibility) : _visibility(visibility) {
    using Type = cocos2d::EventListener::Type;
    for (const Type type : {Type::TOUCH_ONE_BY_ONE, Type::TOUCH_ALL_AT_ONCE, Type::MOUSE})
        std::ranges::copy(cocos2d::Director::getInstance()->getEventDispatcher()->hearersOf(type),
                          std::back_inserter(_hearers));
}

bool Reach::hasListener(const Node& node) const { return std::ranges::count(_hearers, &node, &Hearer::node) > 0; }

Node* Reach::receiverOf(Node& node) const {
    for (Node* at = &node; at != nullptr; at = at->getParent())
        if (isControl(*at) || isButton(*at) || (at == &node && hasListener(node))) return at;
    return nullptr;
}

std::string Reach::disablementOf(Node& node, Node* receiver) const {
    if (Node* disabler = disablerOf(node))
        return disabler == &node ? "is disabled"
                                 : "is disabled, as " + printable(pathOf(*disabler)) + " is not enabled";
    if (receiver == nullptr || !receiver->isRunning()) return {};
    const Node* listening = listenerNodeOf(*receiver);
    const auto hears = [&](const Hearer& hearer) { return hearer.node == listening && hearer.isListening; };
    if (std::ranges::any_of(_hearers, hears)) return {};
    return hasListener(*listening) ? "is disabled, as its listener is paused or switched off"
                                   : "is disabled, as it takes no touches";
}

std::vector<const Reach::Hearer*> Reach::rivalsOf(Node& node, Node* receiver) const {
    const Node* listening = receiver != nullptr ? listenerNodeOf(*receiver) : nullptr;
    std::vector<const Hearer*> rivals;
    for (const Hearer& hearer : _hearers) {
        if (listening != nullptr && hearer.node == listening) break;
        if (!hearer.isListening || !hearer.swallows || liesWithin(hearer.node, &node)) continue;
        // A node that does not listen itself may be served by any listener, unless that one's node hides it.
        const bool mayServeIt = receiver == nullptr && (hearer.node == nullptr || liesWithin(&node, hearer.node) ||
                                                        !_visibility.drawsOver(*hearer.node, node, pointOf(node)) ||
                                                        !dwarfs(*hearer.node, node));
        if (!mayServeIt) rivals.push_back(&hearer);
    }
    return rivals;
}

Reach::Approach Reach::approachTo(Node& node) const {
    const Visibility::View view = _visibility.viewOf(node);
    if (view.points.empty()) return {pointOf(node), view.obstacle};
    Node* receiver = receiverOf(node);
    if (std::string disabled = disablementOf(node, receiver); !disabled.empty())
        return {view.points.front(), std::move(disabled)};

    const std::vector<const Hearer*> rivals = rivalsOf(node, receiver);
    const auto approachAt = [&](Vec2 point) -> Approach {
        Approach approach{point};
        const auto coveredBy = [](Node& cover) { return "is covered by " + printable(pathOf(cover)); };
        for (const Hearer* rival : rivals) {
            if (rival->node == nullptr) continue;
            const std::optional<Node*> taker = takerAt(*rival->node, point);
            if (taker && *taker != nullptr) return {point, coveredBy(**taker)};
            if (!taker && !approach.isInDoubt && _visibility.drawsOver(*rival->node, node, point))
                approach = {point, coveredBy(*rival->node), true};
        }
        // Where the items of one menu overlap, the first takes the touch.
        if (receiver != nullptr && listenerNodeOf(*receiver) != receiver)
            if (Node* item = takerAt(*receiver->getParent(), point).value_or(nullptr); item && item != receiver)
                return {point, coveredBy(*item)};
        return approach;
    };
    Approach best = approachAt(view.points.front());
    for (size_t i = 1; i < view.points.size() && !best.obstacle.empty(); ++i)
        if (Approach other = approachAt(view.points[i]); other.obstacle.empty() || other.isInDoubt > best.isInDoubt)
            best = std::move(other);
    for (const Hearer* rival : rivals)
        best.rivals.push_back({rival->listener, rival->node != nullptr ? printable(pathOf(*rival->node))
                                                                       : "a listener of fixed priority"});
    return best;
}

}  // namespace dailies::app
