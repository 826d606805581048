// How an animation moves a skeleton. As with OGRE's nodes, scales and turns accumulate apart, so nothing shears.
#include <algorithm>
#include <cmath>

#include "dailies/formats/ogre/skeleton.h"
#include "dailies/math/quaternion.h"

namespace dailies::formats {
namespace {

struct BoneTransform {
    using Vec3 = cocos2d::Vec3;

    Vec3 position, scale{1, 1, 1};
    cocos2d::Quaternion turn;

    static BoneTransform of(const Pose& pose) {
        return {pose.translation.data(), pose.scale.data(), pose.rotation.data()};
    }
    static Vec3 product(const Vec3& a, const Vec3& b) { return {a.x * b.x, a.y * b.y, a.z * b.z}; }

    BoneTransform under(const BoneTransform& parent) const {
        return {parent.position + parent.turn * product(parent.scale, position), product(parent.scale, scale),
                parent.turn * turn};
    }

    BoneTransform changedBy(const BoneTransform& change, float translationScale) const {
        return {position + change.position * translationScale, product(scale, change.scale), turn * change.turn};
    }

    /// What takes a point from where `bound` has it to where this does.
    raster::Matrix movementFrom(const BoneTransform& bound) const {
        const Vec3 growth(scale.x / bound.scale.x, scale.y / bound.scale.y, scale.z / bound.scale.z);
        const cocos2d::Quaternion rotation = turn * bound.turn.getConjugated();
        const Vec3 offset = position - rotation * product(growth, bound.position);
        return Pose{{offset.x, offset.y, offset.z},
                    {rotation.x, rotation.y, rotation.z, rotation.w},
                    {growth.x, growth.y, growth.z}}
            .matrix();
    }
};

/// After the last key, a track goes on towards the first. OGRE blends turns along a chord, not along the arc.
BoneTransform changeAt(const std::vector<SkeletonAnimation::Key>& keys, float time, float length) {
    const auto next = std::ranges::upper_bound(keys, time, {}, &SkeletonAnimation::Key::time);
    if (next == keys.begin()) return BoneTransform::of(next->change);
    const SkeletonAnimation::Key &earlier = *std::prev(next), &later = next == keys.end() ? keys.front() : *next;
    const float span = later.time + (next == keys.end() ? length : 0) - earlier.time;
    const float share = span > 0 ? (time - earlier.time) / span : 0;

    const BoneTransform from = BoneTransform::of(earlier.change);
    BoneTransform to = BoneTransform::of(later.change);
    const cocos2d::Quaternion &a = from.turn, &b = to.turn;
    if (a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w < 0) to.turn = {-b.x, -b.y, -b.z, -b.w};
    cocos2d::Quaternion turn;
    cocos2d::Quaternion::lerp(from.turn, to.turn, share, &turn);
    return {from.position.lerp(to.position, share), from.scale.lerp(to.scale, share), turn.getNormalized()};
}

}  // namespace

std::vector<raster::Matrix> Skeleton::paletteAt(const SkeletonAnimation& animation, double seconds) const {
    const double cycles = animation.length > 0 ? std::floor(seconds / animation.length) : 0;
    const auto time = static_cast<float>(seconds - cycles * animation.length);
    std::vector<BoneTransform> bound, posed;
    std::vector<raster::Matrix> palette;
    for (const Bone& bone : bones) {
        const BoneTransform resting = BoneTransform::of(bone.bindPose);
        BoneTransform moved = resting;
        if (const auto track = animation.tracks.find(bone.handle); track != animation.tracks.end())
            moved = resting.changedBy(changeAt(track->second, time, animation.length), animation.translationScale);
        bound.push_back(bone.parent ? resting.under(bound[*bone.parent]) : resting);
        posed.push_back(bone.parent ? moved.under(posed[*bone.parent]) : moved);
        palette.resize(std::max<size_t>(palette.size(), bone.handle + 1), raster::kIdentity);
        palette[bone.handle] = posed.back().movementFrom(bound.back());
    }
    return palette;
}

}  // namespace dailies::formats
