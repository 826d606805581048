#include "dailies/formats/ogre/skeleton.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "dailies/formats/ogre/internal/binary_header.h"
#include "dailies/formats/ogre/internal/xml_vectors.h"
#include "dailies/math/quaternion.h"

namespace dailies::formats {
namespace {

/// A skeleton whose bones are still in no order.
struct SkeletonSource {
    std::map<uint16_t, Pose> bindPoses;
    std::map<uint16_t, uint16_t> parents;
    Skeleton skeleton;

    Skeleton finish(const std::string& path) && {
        std::multimap<uint16_t, uint16_t> children;
        std::vector<Skeleton::Bone>& bones = skeleton.bones;
        for (const auto& [handle, pose] : bindPoses) {
            if (const auto parent = parents.find(handle); parent != parents.end())
                children.emplace(parent->second, handle);
            else
                bones.push_back({handle, std::nullopt, pose});
        }
        for (size_t i = 0; i < bones.size(); ++i) {
            for (auto [child, end] = children.equal_range(bones[i].handle); child != end; ++child)
                bones.push_back({child->second, i, bindPoses.at(child->second)});
        }
        if (bones.size() < bindPoses.size())
            throw InputError({path}, "a bone is its own ancestor, or has a parent that does not exist");

        for (SkeletonAnimation& animation : skeleton.animations) {
            for (auto& [handle, keys] : animation.tracks)
                std::ranges::stable_sort(keys, {}, &SkeletonAnimation::Key::time);
        }
        return std::move(skeleton);
    }
};

/// The file is a flat sequence of chunks, each of which belongs to the last one that can hold it.
class BinarySkeletonReader {
public:
    BinarySkeletonReader(std::string_view bytes, const std::string& path) : _in(bytes, path) {}

    SkeletonSource read() {
        constexpr std::string_view kVersions[]{"[Serializer_v1.80]", "[Serializer_v1.10]"};
        readOgreHeader(_in, "skeleton", kVersions);
        while (_in.remaining() > 0) readChunk();
        return std::move(_source);
    }

private:
    enum class Chunk : uint16_t {
        BlendMode = 0x1010,
        Bone = 0x2000,
        Parent = 0x3000,
        Animation = 0x4000,
        BasePose = 0x4010,
        Track = 0x4100,
        Key = 0x4110,
        Link = 0x5000,
    };
    /// A chunk that is longer has a scale too. The length of a bone does not count its name.
    static constexpr uint32_t kUnscaledBone = 36, kUnscaledKey = 38;

    void readChunk() {
        const auto id = _in.read<Chunk>();
        const auto length = _in.read<uint32_t>();
        switch (id) {
            case Chunk::BlendMode: _in.read<uint16_t>(); return;
            case Chunk::Bone: return readBone(length > kUnscaledBone);
            case Chunk::Parent: {
                const auto [child, parent] = _in.readArray<uint16_t, 2>();
                _source.parents[child] = parent;
                return;
            }
            case Chunk::Animation: _source.skeleton.animations.push_back({_in.readLine(), finite<1>()[0]}); return;
            case Chunk::BasePose:
                _in.readLine();
                _in.read<float>();
                lastAnimation().hasBasePose = true;
                return;
            case Chunk::Track: _track = _in.read<uint16_t>(); return;
            case Chunk::Key: return readKey(length > kUnscaledKey);
            case Chunk::Link: _source.skeleton.links.push_back({_in.readLine(), finite<1>()[0]}); return;
        }
        _in.fail(fmt::format("a skeleton has no chunk {:#x}", static_cast<unsigned>(id)));
    }

    template <size_t N>
    std::array<float, N> finite() {
        const std::array<float, N> numbers = _in.readFloats<N>();
        if (!std::ranges::all_of(numbers, [](float x) { return std::isfinite(x); })) _in.fail("a number is not finite");
        return numbers;
    }

    void readBone(bool hasScale) {
        _in.readLine();
        Pose& pose = _source.bindPoses[_in.read<uint16_t>()];
        pose.translation = finite<3>();
        pose.setRotation(finite<4>());
        if (hasScale) pose.scale = finite<3>();
    }

    void readKey(bool hasScale) {
        SkeletonAnimation::Key key{finite<1>()[0]};
        key.change.setRotation(finite<4>());
        key.change.translation = finite<3>();
        if (hasScale) key.change.scale = finite<3>();
        lastAnimation().tracks[_track].push_back(key);
    }

    SkeletonAnimation& lastAnimation() {
        if (_source.skeleton.animations.empty()) _in.fail("part of an animation comes before any animation");
        return _source.skeleton.animations.back();
    }

    BinaryCursor _in;
    SkeletonSource _source;
    uint16_t _track = 0;
};

Pose readXmlPose(const XmlElement& element, const char* translation, const char* rotation) {
    Pose pose{.translation = readXyz(element.child(translation))};
    const XmlElement turn = element.child(rotation), scale = element.child("scale");
    const cocos2d::Quaternion quaternion(readXyz(turn.child("axis")).data(), turn.get("angle", 0.0F));
    pose.setRotation({quaternion.x, quaternion.y, quaternion.z, quaternion.w});
    const float factor = scale.get("factor", 1.0F);
    pose.scale = {scale.get("x", factor), scale.get("y", factor), scale.get("z", factor)};
    return pose;
}

SkeletonSource readXmlSkeleton(const XmlElement& root) {
    SkeletonSource source;
    std::map<std::string, uint16_t> handles;
    for (const XmlElement& bone : root.child("bones").children("bone")) {
        const uint16_t handle = handles[bone.get<std::string>("name")] = bone.get<uint16_t>("id");
        source.bindPoses[handle] = readXmlPose(bone, "position", "rotation");
    }
    const auto handleIn = [&](const XmlElement& element, const char* attribute) {
        const auto name = element.get<std::string>(attribute);
        if (!handles.contains(name)) element.fail("there is no bone " + quote(name));
        return handles.at(name);
    };
    for (const XmlElement& pair : root.child("bonehierarchy").children("boneparent")) {
        const uint16_t child = handleIn(pair, "bone");
        source.parents[child] = handleIn(pair, "parent");
    }

    for (const XmlElement& element : root.child("animations").children("animation")) {
        SkeletonAnimation animation{.name = element.get<std::string>("name"),
                                    .length = element.get<float>("length"),
                                    .hasBasePose = static_cast<bool>(element.child("baseinfo"))};
        for (const XmlElement& track : element.child("tracks").children("track")) {
            const uint16_t bone = handleIn(track, "bone");
            for (const XmlElement& key : track.child("keyframes").children("keyframe"))
                animation.tracks[bone].push_back({key.get<float>("time"), readXmlPose(key, "translate", "rotate")});
        }
        source.skeleton.animations.push_back(std::move(animation));
    }
    for (const XmlElement& link : root.child("animationlinks").children("animationlink"))
        source.skeleton.links.push_back({link.get<std::string>("skeletonName"), link.get("scale", 1.0F)});
    return source;
}

}  // namespace

Skeleton parseSkeleton(std::string bytes, const std::string& path) {
    if (hasOgreHeader(bytes)) return BinarySkeletonReader(bytes, path).read().finish(path);
    if (!endsWithIgnoringCase(path, ".xml")) throw InputError({path}, "not an OGRE binary skeleton");
    return readXmlSkeleton(XmlDocument(std::move(bytes), path).root("skeleton")).finish(path);
}

}  // namespace dailies::formats
