#include "dailies/ui/layout/internal/arrange.h"

#include <map>
#include <string_view>
#include <vector>

namespace dailies::widgets {
namespace {

using cocos2d::Node;
using cocos2d::Rect;
using cocos2d::Size;
using cocos2d::Vec2;
using cocos2d::ui::LinearGravity;
using cocos2d::ui::LinearLayoutParameter;
using cocos2d::ui::Margin;
using cocos2d::ui::RelativeLayoutParameter;

template <class Parameter>
const Parameter* parameterOf(const Node* node) {
    const auto* holder = dynamic_cast<const cocos2d::ui::LayoutParameterProtocol*>(node);
    return holder ? dynamic_cast<const Parameter*>(holder->getLayoutParameter()) : nullptr;
}

void placeCorner(Node& node, Vec2 lowerLeft, Size size) {
    const Vec2& anchor = node.getAnchorPoint();
    node.setPosition(lowerLeft + Vec2(anchor.x * size.width, anchor.y * size.height));
}

/// Where a widget lies along one axis, from low to high coordinates, against its parent or sibling.
enum class Side { Before, Start, Centre, End, After };

struct Alignment {
    Side x, y;
};

/// By RelativeAlign.
constexpr Alignment kAlignments[] = {
    {Side::Start, Side::End},                                                                // None.
    {Side::Start, Side::End},    {Side::Centre, Side::End},    {Side::End, Side::End},       // The parent's top,
    {Side::Start, Side::Centre}, {Side::Centre, Side::Centre}, {Side::End, Side::Centre},    // middle
    {Side::Start, Side::Start},  {Side::Centre, Side::Start},  {Side::End, Side::Start},     // and bottom.
    {Side::Start, Side::After},  {Side::Centre, Side::After},  {Side::End, Side::After},     // Above the sibling,
    {Side::Before, Side::End},   {Side::Before, Side::Centre}, {Side::Before, Side::Start},  // to its left,
    {Side::After, Side::End},    {Side::After, Side::Centre},  {Side::After, Side::Start},   // to its right,
    {Side::Start, Side::Before}, {Side::Centre, Side::Before}, {Side::End, Side::Before},    // and below.
};

float lowEdge(Side side, float from, float to, float length, float lowMargin, float highMargin) {
    switch (side) {
        case Side::Before: return from - length - highMargin;
        case Side::Start: return from + lowMargin;
        case Side::Centre: return (from + to - length) / 2;
        case Side::End: return to - length - highMargin;
        default: return to + lowMargin;
    }
}

void placeAgainst(Node& node, const RelativeLayoutParameter& parameter, const Rect& box) {
    const auto [x, y] = kAlignments[static_cast<size_t>(parameter.getAlign())];
    const Size size = node.getContentSize();
    const Margin& margin = parameter.getMargin();
    placeCorner(node,
                {lowEdge(x, box.getMinX(), box.getMaxX(), size.width, margin.left, margin.right),
                 lowEdge(y, box.getMinY(), box.getMaxY(), size.height, margin.bottom, margin.top)},
                size);
}

}  // namespace

// Both linear layouts apply the left and top margins whatever the gravity, as the engine's do.

void arrangeColumn(const cocos2d::Vector<Node*>& children, const Size& area) {
    float top = area.height;
    for (Node* child : children) {
        const auto* parameter = parameterOf<LinearLayoutParameter>(child);
        if (!parameter) continue;
        const LinearGravity gravity = parameter->getGravity();
        const float share = gravity == LinearGravity::RIGHT               ? 1
                            : gravity == LinearGravity::CENTER_HORIZONTAL ? 0.5f
                                                                          : 0;
        const Margin& margin = parameter->getMargin();
        const Size size = child->getBoundingBox().size;
        top -= margin.top + size.height;
        placeCorner(*child, {(area.width - size.width) * share + margin.left, top}, size);
        top -= margin.bottom;
    }
}

void arrangeRow(const cocos2d::Vector<Node*>& children, const Size& area) {
    float left = 0;
    for (Node* child : children) {
        const auto* parameter = parameterOf<LinearLayoutParameter>(child);
        if (!parameter) continue;
        const LinearGravity gravity = parameter->getGravity();
        const float share = gravity == LinearGravity::BOTTOM ? 0 : gravity == LinearGravity::CENTER_VERTICAL ? 0.5f : 1;
        const Margin& margin = parameter->getMargin();
        const Size size = child->getBoundingBox().size;
        left += margin.left;
        placeCorner(*child, {left, (area.height - size.height) * share - margin.top}, size);
        left += size.width + margin.right;
    }
}

void arrangeRelatively(const cocos2d::Vector<Node*>& children, const Size& area) {
    std::vector<Node*> placed;
    std::map<std::string_view, std::vector<Node*>> waitingFor;
    for (Node* child : children) {
        const auto* parameter = parameterOf<RelativeLayoutParameter>(child);
        if (!parameter) continue;
        if (parameter->getAlign() >= cocos2d::ui::RelativeAlign::LOCATION_ABOVE_LEFTALIGN) {
            if (const std::string& name = parameter->getRelativeToWidgetName(); !name.empty())
                waitingFor[name].push_back(child);
        } else {
            placeAgainst(*child, *parameter, {Vec2::ZERO, area});
            placed.push_back(child);
        }
    }
    for (size_t next = 0; next < placed.size(); ++next) {
        const Node* sibling = placed[next];
        auto waiting = waitingFor.extract(parameterOf<RelativeLayoutParameter>(sibling)->getRelativeName());
        if (!waiting) continue;
        for (Node* child : waiting.mapped()) {
            placeAgainst(*child, *parameterOf<RelativeLayoutParameter>(child), sibling->getBoundingBox());
            placed.push_back(child);
        }
    }
}

}  // namespace dailies::widgets
