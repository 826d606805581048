// Chipmunk, and conversions to and from its types.
#pragma once

#include <chipmunk/chipmunk.h>
#include <chipmunk/chipmunk_structs.h>
#include <chipmunk/chipmunk_unsafe.h>

#include <span>
#include <vector>

#include "dailies/math/vec2.h"

namespace cocos2d {
class PhysicsBody;
class PhysicsShape;
}  // namespace cocos2d

namespace dailies {

inline cocos2d::PhysicsBody* bodyOf(const cpBody* body) { return static_cast<cocos2d::PhysicsBody*>(body->userData); }
inline cocos2d::PhysicsShape* shapeOf(const cpShape* part) {
    return static_cast<cocos2d::PhysicsShape*>(part->userData);
}

inline cpVect toChipmunk(const cocos2d::Vec2& v) { return {v.x, v.y}; }
inline cocos2d::Vec2 fromChipmunk(const cpVect& v) { return {static_cast<float>(v.x), static_cast<float>(v.y)}; }

inline std::vector<cpVect> toChipmunk(std::span<const cocos2d::Vec2> points) {
    std::vector<cpVect> result;
    result.reserve(points.size());
    for (const cocos2d::Vec2& point : points) result.push_back(toChipmunk(point));
    return result;
}

}  // namespace dailies
