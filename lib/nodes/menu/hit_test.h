// Whether a finger is on a node, as a camera sees it.
#pragma once

#include "dailies/math/geometry.h"
#include "dailies/math/mat4.h"

namespace cocos2d {

class Camera;

/// Whether the camera's ray through `point`, from the view's lower left, meets `rect` in the plane z = 0
/// of the space that `worldToLocal` leads to. `hit`, unless null, gets the place in that plane.
bool isScreenPointInRect(const Vec2& point, const Camera* camera, const Mat4& worldToLocal, const Rect& rect,
                         Vec3* hit);

}  // namespace cocos2d
