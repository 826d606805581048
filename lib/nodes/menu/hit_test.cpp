#include "dailies/nodes/menu/hit_test.h"

#include "dailies/scene/camera.h"

namespace cocos2d {

bool isScreenPointInRect(const Vec2& point, const Camera* camera, const Mat4& worldToLocal, const Rect& rect,
                         Vec3* hit) {
    if (!camera || rect.size.width <= 0 || rect.size.height <= 0) return false;

    Vec3 front = camera->unprojectGL({point.x, point.y, -1}), back = camera->unprojectGL({point.x, point.y, 1});
    worldToLocal.transformPoint(&front);
    worldToLocal.transformPoint(&back);
    const Vec3 ray = back - front;
    if (ray.z == 0) return false;

    const Vec3 place = front - ray * (front.z / ray.z);
    if (hit) *hit = place;
    return rect.containsPoint({place.x, place.y});
}

}  // namespace cocos2d
