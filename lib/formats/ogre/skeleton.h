// OGRE's skeletons, binary or XML, and the poses that their animations give.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "dailies/formats/model/model.h"

namespace dailies::formats {

struct SkeletonAnimation {
    /// It moves a bone from its bind pose, in its parent's space, and turns and scales it in its own.
    struct Key {
        float time = 0;
        Pose change;
    };

    std::string name;
    float length = 0;                             ///< In seconds.
    std::map<uint16_t, std::vector<Key>> tracks;  ///< By the bone's handle; each in order of time.
    float translationScale = 1;                   ///< For one that was made for a skeleton of another size.
    bool hasBasePose = false;                     ///< It is to be added to another animation.
};

struct Skeleton {
    struct Bone {
        uint16_t handle = 0;           ///< What meshes and tracks call it.
        std::optional<size_t> parent;  ///< Always an earlier bone.
        Pose bindPose;
    };
    /// Another file whose animations also fit these bones.
    struct Link {
        std::string skeleton;
        float scale = 1;
    };

    std::vector<Bone> bones;
    std::vector<SkeletonAnimation> animations;
    std::vector<Link> links;

    /// By handle, the matrices that take vertices from the bind pose to that of `animation`, which repeats.
    std::vector<raster::Matrix> paletteAt(const SkeletonAnimation& animation, double seconds) const;
};

/// `path` is what errors call it. Throws InputError.
Skeleton parseSkeleton(std::string bytes, const std::string& path);

}  // namespace dailies::formats
