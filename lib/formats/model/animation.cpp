// Poses, and how keys move them.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "dailies/base/input_error.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/model/model.h"
#include "dailies/math/functions.h"
#include "dailies/math/mat4.h"
#include "dailies/math/quaternion.h"

namespace dailies::formats {
namespace {

using raster::Float4;

float dot4(const Float4& a, const Float4& b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3]; }

Float4 weightedSum(const Float4& a, float weightA, const Float4& b, float weightB) {
    Float4 sum;
    for (size_t i = 0; i < sum.size(); ++i) sum[i] = a[i] * weightA + b[i] * weightB;
    return sum;
}

/// Along the shorter arc, at constant speed.
Float4 slerp(const Float4& from, const Float4& to, float t) {
    const float cosine = dot4(from, to);
    const float sign = cosine < 0 ? -1 : 1;
    constexpr float kNearlyParallel = 0.9999F;
    if (std::abs(cosine) > kNearlyParallel) return weightedSum(from, sign * (1 - t), to, t);
    const float angle = math::acos(std::abs(cosine));
    return weightedSum(from, sign * math::sin((1 - t) * angle) / math::sin(angle), to,
                       math::sin(t * angle) / math::sin(angle));
}

raster::Matrix productOf(const raster::Matrix& a, const raster::Matrix& b) {
    return std::to_array((cocos2d::Mat4(a.data()) * cocos2d::Mat4(b.data())).m);
}

Float4 valueOfKey(const AnimationChannel& channel, size_t key) {
    return channel.values[channel.interpolation == AnimationChannel::Interpolation::CubicSpline ? 3 * key + 1 : key];
}

Float4 sampleChannel(const AnimationChannel& channel, float seconds) {
    using Interpolation = AnimationChannel::Interpolation;
    const bool spline = channel.interpolation == Interpolation::CubicSpline;
    const auto value = [&](size_t key) { return valueOfKey(channel, key); };

    const size_t next = std::ranges::upper_bound(channel.times, seconds) - channel.times.begin();
    if (next == 0) return value(0);
    const size_t key = next - 1;
    if (next == channel.times.size() || channel.interpolation == Interpolation::Step) return value(key);

    const float span = channel.times[next] - channel.times[key];
    const float t = (seconds - channel.times[key]) / span;
    if (spline) {  // Hermite's basis.
        const float towardsNext = t * t * (3 - 2 * t);
        const Float4 tangents =
            weightedSum(channel.values[3 * key + 2], t * (1 - t) * (1 - t), channel.values[3 * next], t * t * (t - 1));
        return weightedSum(weightedSum(value(key), 1 - towardsNext, value(next), towardsNext), 1, tangents, span);
    }
    if (channel.property == AnimationChannel::Property::Rotation) return slerp(value(key), value(next), t);
    return weightedSum(value(key), 1 - t, value(next), t);
}

}  // namespace

raster::Matrix Pose::matrix() const {
    cocos2d::Mat4 product;
    product.translate(translation[0], translation[1], translation[2]);
    product.rotate(cocos2d::Quaternion(rotation[0], rotation[1], rotation[2], rotation[3]));
    product.scale(scale[0], scale[1], scale[2]);
    return std::to_array(product.m);
}

Pose Pose::fromMatrix(const raster::Matrix& matrix) {
    cocos2d::Vec3 scale, translation;
    cocos2d::Quaternion rotation;
    cocos2d::Mat4(matrix.data()).decompose(&scale, &rotation, &translation);
    Pose pose{.translation = {translation.x, translation.y, translation.z}, .scale = {scale.x, scale.y, scale.z}};
    pose.setRotation({rotation.x, rotation.y, rotation.z, rotation.w});
    return pose;
}

void Pose::setRotation(const Float4& quaternion) {
    const float length = std::sqrt(dot4(quaternion, quaternion));
    if (length > 0)
        std::ranges::transform(quaternion, rotation.begin(), [&](float component) { return component / length; });
}

Float4 AnimationChannel::valueAt(float seconds) const { return sampleChannel(*this, seconds); }

Float4 AnimationChannel::keyNearest(float seconds) const {
    size_t key = std::min<size_t>(std::ranges::lower_bound(times, seconds) - times.begin(), times.size() - 1);
    if (key > 0 && seconds - times[key - 1] <= times[key] - seconds) --key;
    return valueOfKey(*this, key);
}

void AnimationChannel::apply(float seconds, Pose& pose) const {
    const Float4 value = valueAt(seconds);
    if (property == Property::Rotation)
        pose.setRotation(value);
    else
        (property == Property::Scale ? pose.scale : pose.translation) = raster::Float3{value[0], value[1], value[2]};
}

void Model::animate(const ModelAnimation& animation, float seconds) {
    for (const AnimationChannel& channel : animation.channels) channel.apply(seconds, nodes[channel.node].pose);
    for (const auto& [keys, set] : animation.properties) set(*this, keys.valueAt(seconds));
}

std::vector<raster::Matrix> Model::worldMatrices() const {
    std::vector<raster::Matrix> world;
    world.reserve(nodes.size());
    for (const ModelNode& node : nodes)
        world.push_back(node.parent ? productOf(world[*node.parent], node.pose.matrix()) : node.pose.matrix());
    return world;
}

std::shared_ptr<const Mesh> Model::posedMesh(const ModelNode& node, const std::vector<raster::Matrix>& world) const {
    const std::shared_ptr<const Mesh>& rest = meshes[node.mesh.value()];
    if (!node.skin && std::ranges::all_of(node.weights, [](float weight) { return weight == 0; })) return rest;
    std::vector<raster::Matrix> palette;
    if (node.skin)
        for (const Joint& joint : skins[*node.skin]) palette.push_back(productOf(world[joint.node], joint.inverseBind));

    auto posed = std::make_shared<Mesh>(*rest);
    std::map<const raster::Geometry*, std::shared_ptr<raster::Geometry>> copies;
    for (MeshPart& part : posed->parts) {
        const auto deformer = deformers.find(part.geometry.get());
        if (deformer == deformers.end()) continue;
        std::shared_ptr<raster::Geometry>& copy = copies[part.geometry.get()];
        if (!copy) {
            copy = std::make_shared<raster::Geometry>(*part.geometry);
            const auto& [skin, targets] = deformer->second;
            for (size_t i = 0; i < std::min(targets.size(), node.weights.size()); ++i)
                applyMorph(targets[i], node.weights[i], *copy);
            if (node.skin) applySkin(skin, palette, *copy);
        }
        part.geometry = copy;
    }
    posed->measure();
    return posed;
}

std::optional<size_t> chooseAnimation(const std::vector<std::string>& names, const std::string& wanted,
                                      const std::string& file) {
    if (wanted.empty()) return names.empty() ? std::nullopt : std::optional<size_t>(0);
    if (const auto named = std::ranges::find(names, wanted); named != names.end()) return named - names.begin();
    if (wanted == "none") return std::nullopt;
    if (const auto number = parseNumber<size_t>(wanted); number && *number < names.size()) return number;

    std::vector<std::string> choices;
    choices.reserve(names.size());
    for (const std::string& name : names)
        choices.push_back(name.empty() ? std::to_string(choices.size()) : quote(name));
    throw InputError({file}, fmt::format("there is no animation {}; it has {}", quote(wanted),
                                         names.empty() ? "none" : fmt::format("{}", fmt::join(choices, ", "))));
}

}  // namespace dailies::formats
