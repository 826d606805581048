#include "dailies/ui/helper.h"

#include <algorithm>

#include "dailies/base/context.h"
#include "dailies/base/strings.h"
#include "dailies/scene/director.h"
#include "dailies/scene/gl_view.h"
#include "dailies/scene/shared/node_extras.h"
#include "dailies/ui/layout/layout_component.h"

namespace cocos2d::ui {
namespace {

struct LayoutSystem {
    bool isActive = true;
};

template <class Matches>
Widget* seekWidget(Widget* root, const Matches& matches) {
    if (!root || matches(*root)) return root;
    for (Node* child : root->getChildren())
        if (Widget* found = seekWidget(dynamic_cast<Widget*>(child), matches)) return found;
    return nullptr;
}

}  // namespace

Widget* Helper::seekWidgetByTag(Widget* root, int tag) {
    return seekWidget(root, [tag](const Widget& widget) { return widget.getTag() == tag; });
}

Widget* Helper::seekWidgetByName(Widget* root, const std::string& name) {
    return seekWidget(root, [&name](const Widget& widget) { return widget.getName() == name; });
}

Widget* Helper::seekActionWidgetByActionTag(Widget* root, int tag) {
    return seekWidget(root, [tag](const Widget& widget) { return widget.getActionTag() == tag; });
}

std::string Helper::getSubStringOfUTF8String(const std::string& text, size_t start, size_t length) {
    return StringUtils::StringUTF8(text).getAsCharSequence(start, length);
}

Rect Helper::restrictCapInsetRect(const Rect& capInsets, const Size& textureSize) {
    Vec2 low = capInsets.origin, high = capInsets.origin + capInsets.size;
    low.clamp(Vec2::ZERO, textureSize);
    high.clamp(low, textureSize);
    return {low, Size(high - low)};
}

void Helper::doLayout(Node* rootNode) {
    if (!rootNode || !dailies::service<LayoutSystem>().isActive) return;
    const dailies::widgets::Lifeline lifeline(*rootNode);
    dailies::forEachOf(rootNode->getChildren(), [](Node* child) {
        if (LayoutComponent* component = LayoutComponent::of(*child)) component->refreshLayout();
    });
}

void Helper::changeLayoutSystemActiveState(bool active) { dailies::service<LayoutSystem>().isActive = active; }

Rect Helper::convertBoundingBoxToScreen(Node* node) {
    const GLView& view = *Director::getInstance()->getOpenGLView();
    const Vec2 low = node->convertToWorldSpace(Vec2::ZERO), high = node->convertToWorldSpace(node->getContentSize());
    const Vec2& origin = view.getViewPortRect().origin;
    return {origin.x + low.x * view.getScaleX(), view.getFrameSize().height - origin.y - high.y * view.getScaleY(),
            (high.x - low.x) * view.getScaleX(), (high.y - low.y) * view.getScaleY()};
}

}  // namespace cocos2d::ui
