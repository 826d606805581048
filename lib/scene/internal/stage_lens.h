// The Director's two projections, which the default camera shares.
#pragma once

#include "dailies/math/geometry.h"
#include "dailies/math/mat4.h"

namespace dailies {

struct StageLens {
    static constexpr float kFieldOfView = 60, kNearPlane = 10;
    /// The 2D projection sees this far either side of z = 0.
    static constexpr float kFlatReach = 1024;

    explicit StageLens(const cocos2d::Size& windowSize) : window(windowSize) {}

    /// The distance from which the window just fills the field of view. The constant is 2 tan 30°.
    float eyeDistance() const { return window.height / 1.154700538379252f; }
    float aspectRatio() const { return window.width / window.height; }
    float farPlane() const { return eyeDistance() + window.height / 2; }
    cocos2d::Vec3 centre() const { return {window.width / 2, window.height / 2, 0}; }
    cocos2d::Vec3 eye() const { return centre() + cocos2d::Vec3(0, 0, eyeDistance()); }

    cocos2d::Mat4 perspective() const {
        cocos2d::Mat4 projection, view;
        cocos2d::Mat4::createPerspective(kFieldOfView, aspectRatio(), kNearPlane, farPlane(), &projection);
        cocos2d::Mat4::createLookAt(eye(), centre(), {0, 1, 0}, &view);
        return projection * view;
    }

    cocos2d::Mat4 flat() const {
        cocos2d::Mat4 projection;
        cocos2d::Mat4::createOrthographicOffCenter(0, window.width, 0, window.height, -kFlatReach, kFlatReach,
                                                   &projection);
        return projection;
    }

    cocos2d::Size window;
};

}  // namespace dailies
