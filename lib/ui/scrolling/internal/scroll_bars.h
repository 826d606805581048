// The bars at the right and bottom of a scroll view, which fade when it rests.
#pragma once

#include "dailies/nodes/composition/draw_node.h"
#include "dailies/ui/scrolling/scroll_view.h"

namespace dailies::widgets {

class ScrollBars final : public cocos2d::DrawNode {
public:
    ScrollBars(const cocos2d::ui::ScrollView& view, const ScrollBarStyle& style) : _view(view), _style(style) {}

    /// Shows the bars for the view's present position, `overshoot` beyond its limits.
    void showScroll(cocos2d::Vec2 overshoot);
    /// Fades them unless a finger is down.
    void age(float dt, bool isHeld);
    void repaint();

private:
    /// The bar along `axis`, `margins` from the corner.
    void paintBar(float cocos2d::Vec2::*axis, cocos2d::Vec2 margins);
    void fade();

    const cocos2d::ui::ScrollView& _view;
    const ScrollBarStyle& _style;
    cocos2d::Vec2 _overshoot;
    float _timeLeft = 0;
};

}  // namespace dailies::widgets
