#include "dailies/ui/scrolling/internal/scroll_bars.h"

#include <algorithm>
#include <cmath>

namespace dailies::widgets {

void ScrollBars::showScroll(cocos2d::Vec2 overshoot) {
    _overshoot = overshoot;
    _timeLeft = _style.hideTime;
    repaint();
}

void ScrollBars::age(float dt, bool isHeld) {
    if (isHeld || _timeLeft <= 0) return;
    _timeLeft = std::max(_timeLeft - dt, 0.0f);
    fade();
}

void ScrollBars::fade() {
    const float strength = !_style.hides ? 1 : _timeLeft > 0 ? cocos2d::clampf(_timeLeft / _style.hideTime, 0, 1) : 0;
    setOpacity(static_cast<GLubyte>(_style.opacity * strength));
    setVisible(_style.enabled && getOpacity() > 0);
}

void ScrollBars::repaint() {
    using cocos2d::Vec2;
    fade();
    clear();
    if (!_style.enabled) return;
    const Vec2 axes = _view.alongDirection({1, 1});
    if (axes.y != 0) paintBar(&Vec2::y, _style.verticalMargins);
    if (axes.x != 0) paintBar(&Vec2::x, _style.horizontalMargins);
}

void ScrollBars::paintBar(float cocos2d::Vec2::*axis, cocos2d::Vec2 margins) {
    using cocos2d::Vec2;
    constexpr float kSqueeze = 20;  // How much faster the bar shortens than the view overshoots.
    const Vec2 view = _view.getContentSize(), inner = _view.getInnerContainerSize();
    if (!(inner.*axis > 0)) return;

    const float overshoot = std::abs(_overshoot.*axis), track = view.*axis - 2 * margins.*axis;
    const float length = std::abs(track * view.*axis / (inner.*axis + overshoot * kSqueeze));
    const float range = inner.*axis - view.*axis + overshoot;
    const float share = range > 0 ? std::clamp(-(_view.getInnerContainerPosition().*axis) / range, 0.0f, 1.0f) : 0;

    Vec2 from(view.x - margins.x, margins.y);
    from.*axis = margins.*axis + (track - length) * share;
    Vec2 to = from;
    to.*axis += length;
    drawSegment(from, to, _style.width / 2, cocos2d::Color4F(_style.color));
}

}  // namespace dailies::widgets
