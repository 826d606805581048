#include "dailies/render/viewer.h"

#include <cmath>

#include "dailies/math/shared/columns.h"

namespace dailies {

bool Viewer::keeps(const cocos2d::Mat4& transform, const cocos2d::Size& size) const {
    if (!culling) return true;
    const auto box = math::Columns::of(transform);
    const math::Column across = box.x * (size.width / 2), up = box.y * (size.height / 2);
    const math::Column world = across + up + box.origin;
    const math::Column clip = math::Columns::of(viewProjection).transformPoint(world[0], world[1], world[2]);
    const math::Column centre =
        (clip / clip[3] + 1) * 0.5f * math::Column{culling->window.width, culling->window.height};

    const auto within = [&](int axis, float start, float length) {
        const float at = centre[axis];
        if (at >= start && at <= start + length) return true;
        const float margin = std::abs(across[axis]) + std::abs(up[axis]);
        return at >= start - margin && at <= start + length + margin;
    };
    const cocos2d::Rect& visible = culling->visible;
    return within(0, visible.origin.x, visible.size.width) && within(1, visible.origin.y, visible.size.height);
}

float depthInView(const cocos2d::Mat4& view, const cocos2d::Mat4& transform) {
    const float *v = view.m, *t = transform.m;
    return -(v[2] * t[12] + v[6] * t[13] + v[10] * t[14] + v[14]);
}

}  // namespace dailies
