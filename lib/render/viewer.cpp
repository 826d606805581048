#include "dailies/render/viewer.h"

#include <cmath>

namespace dailies {

bool Viewer::keeps(const cocos2d::Mat4& transform, const cocos2d::Size& size) const {
    if (!culling) return true;
    const float* m = transform.m;
    const float halfWidth = size.width / 2, halfHeight = size.height / 2;
    const auto world = [&](int row) { return halfWidth * m[row] + halfHeight * m[4 + row] + m[12 + row]; };
    const float x = world(0), y = world(1), z = world(2);

    const float* p = viewProjection.m;
    const auto clip = [&](int row) { return x * p[row] + y * p[4 + row] + z * p[8 + row] + p[12 + row]; };
    const float w = clip(3);
    const float centreX = (clip(0) / w + 1) * 0.5f * culling->window.width;
    const float centreY = (clip(1) / w + 1) * 0.5f * culling->window.height;

    const auto reach = [&](int row) { return std::abs(halfWidth * m[row]) + std::abs(halfHeight * m[4 + row]); };
    const auto within = [](float centre, float margin, float start, float length) {
        return centre >= start - margin && centre <= start + length + margin;
    };
    const cocos2d::Rect& visible = culling->visible;
    return within(centreX, reach(0), visible.origin.x, visible.size.width) &&
           within(centreY, reach(1), visible.origin.y, visible.size.height);
}

float depthInView(const cocos2d::Mat4& view, const cocos2d::Mat4& transform) {
    const float *v = view.m, *t = transform.m;
    return -(v[2] * t[12] + v[6] * t[13] + v[10] * t[14] + v[14]);
}

}  // namespace dailies
