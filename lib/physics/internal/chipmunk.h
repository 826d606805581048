// Chipmunk, and conversions to and from its vectors.
#pragma once

#include <chipmunk/chipmunk.h>
#include <chipmunk/chipmunk_structs.h>
#include <chipmunk/chipmunk_unsafe.h>

#include <span>
#include <vector>

#include "dailies/math/vec2.h"

namespace dailies {

inline cpVect toChipmunk(const cocos2d::Vec2& v) { return {v.x, v.y}; }
inline cocos2d::Vec2 fromChipmunk(const cpVect& v) { return {static_cast<float>(v.x), static_cast<float>(v.y)}; }

inline std::vector<cpVect> toChipmunk(std::span<const cocos2d::Vec2> points) {
    std::vector<cpVect> result;
    result.reserve(points.size());
    for (const cocos2d::Vec2& point : points) result.push_back(toChipmunk(point));
    return result;
}

}  // namespace dailies
