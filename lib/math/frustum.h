// What a camera can see.
#pragma once

#include "dailies/math/obb.h"
#include "dailies/math/plane.h"

namespace cocos2d {

class Frustum {
public:
    void initFrustum(const Mat4& viewProjection);
    template <class CameraType>
    bool initFrustum(const CameraType* camera) {
        initFrustum(camera->getViewProjectionMatrix());
        return true;
    }

    /// Whether the box is wholly outside any one plane. Always false before `initFrustum`.
    bool isOutOfFrustum(const AABB& box) const;
    bool isOutOfFrustum(const OBB& box) const;

    /// Whether the near and far planes count.
    void setClipZ(bool clipZ) { _clipZ = clipZ; }
    bool isClipZ() const { return _clipZ; }

protected:
    Plane _plane[6];  ///< Left, right, bottom, top, near and far, all facing out.
    bool _clipZ = true;
    bool _initialized = false;

private:
    int planeCount() const { return !_initialized ? 0 : _clipZ ? 6 : 4; }
};

}  // namespace cocos2d
