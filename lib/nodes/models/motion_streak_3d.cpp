#include "dailies/nodes/models/motion_streak_3d.h"

#include "dailies/actions/shared/factory.h"
#include "dailies/render/canvas.h"
#include "dailies/render/renderer.h"
#include "dailies/render/texture/texture_cache.h"

namespace cocos2d {

MotionStreak3D* MotionStreak3D::create(float fade, float minSeg, float stroke, const Color3B& color,
                                       const std::string& path) {
    return create(fade, minSeg, stroke, color, TextureCache::getInstance()->addImage(path));
}

MotionStreak3D* MotionStreak3D::create(float fade, float minSeg, float stroke, const Color3B& color,
                                       Texture2D* texture) {
    return dailies::createWith<MotionStreak3D>(
        [&](MotionStreak3D& streak) { return streak.initWithFade(fade, minSeg, stroke, color, texture); });
}

void MotionStreak3D::setPosition3D(const Vec3& position) {
    setPosition(position.x, position.y);
    _penZ = position.z;
}

void MotionStreak3D::orientKnots(bool hasGrown) {
    if (!hasGrown) return;
    const Vec3 side = _sweepAxis * (_stroke / 2);
    _points.back().side = {side.x, side.y};
    _points.back().sideZ = side.z;
}

void MotionStreak3D::draw(Renderer* renderer, const Mat4& transform, uint32_t flags) {
    if (_points.size() < 2) return;
    _depthTestCommand.init(_globalZOrder, transform, flags);
    _depthTestCommand.func = [renderer] {
        renderer->canvas().state().depth.test = renderer->depthComparison();
        renderer->canvas().state().cull = dailies::raster::Cull::None;
    };
    renderer->addCommand(&_depthTestCommand);
    MotionStreak::draw(renderer, transform, flags);
}

}  // namespace cocos2d
