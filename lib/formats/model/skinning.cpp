#include "dailies/formats/model/skinning.h"

#include <algorithm>
#include <iterator>
#include <span>
#include <utility>

#include "dailies/math/mat4.h"

namespace dailies::formats {
namespace {

/// Replaces the geometry's tangents, which others may share, by a copy that may be changed.
std::span<raster::Float4> ownTangents(raster::Geometry& geometry) {
    if (geometry.attributes.empty()) return {};
    auto copy = std::make_shared<std::vector<raster::Float4>>(*geometry.attributes.front());
    geometry.attributes.front() = copy;
    return *copy;
}

}  // namespace

void SkinWeights::addFour(const std::vector<raster::Float4>& joints, const std::vector<raster::Float4>& weights) {
    if (joints.empty() || weights.empty()) return;
    std::vector<Influence> wider;
    wider.reserve(influences.size() + 4 * joints.size());
    for (size_t vertex = 0; vertex < joints.size(); ++vertex) {
        std::ranges::copy(std::span(influences).subspan(vertex * perVertex, perVertex), std::back_inserter(wider));
        for (size_t i = 0; i < 4; ++i) {
            const float joint = joints[vertex][i];
            const bool isIndex = joint >= 0 && joint < 0x1p31F;
            wider.push_back({isIndex ? static_cast<uint32_t>(joint) : UINT32_MAX, weights[vertex][i]});
        }
    }
    influences = std::move(wider);
    perVertex += 4;
}

void SkinWeights::normalize() {
    for (size_t first = 0; first < influences.size(); first += perVertex) {
        const std::span<Influence> own = std::span(influences).subspan(first, perVertex);
        float sum = 0;
        for (const Influence& influence : own) sum += influence.weight;
        for (Influence& influence : own) influence.weight = sum > 0 ? influence.weight / sum : 0;
    }
}

void applySkin(const SkinWeights& skin, const std::vector<raster::Matrix>& palette, raster::Geometry& geometry) {
    if (skin.influences.empty()) return;
    std::vector<cocos2d::Mat4> matrices;
    matrices.reserve(palette.size());
    for (const raster::Matrix& matrix : palette) matrices.emplace_back(matrix.data());

    const std::span<raster::Float4> tangents = ownTangents(geometry);
    for (size_t vertex = 0; vertex < geometry.vertices.size(); ++vertex) {
        // The last coordinate is 1 for a point and 0 for a direction.
        const auto move = [&](auto& value, float w) {
            cocos2d::Vec3 sum, moved;
            for (const auto& [joint, weight] :
                 std::span(skin.influences).subspan(vertex * skin.perVertex, skin.perVertex)) {
                if (weight == 0 || joint >= matrices.size()) continue;
                matrices[joint].transformVector(value[0], value[1], value[2], w, &moved);
                sum += moved * weight;
            }
            std::ranges::copy(std::array{sum.x, sum.y, sum.z}, value.begin());
        };
        move(geometry.vertices[vertex].position, 1);
        if (!geometry.normals.empty()) move(geometry.normals[vertex], 0);
        if (!tangents.empty()) move(tangents[vertex], 0);
    }
}

void applyMorph(const MorphTarget& target, float weight, raster::Geometry& geometry) {
    if (weight == 0) return;
    const auto displace = [&](auto& value, const raster::Float3& offset) {
        for (size_t axis = 0; axis < std::min(value.size(), offset.size()); ++axis)
            value[axis] += weight * offset[axis];
    };
    for (const auto& [vertex, offset] : target.positions) displace(geometry.vertices[vertex].position, offset);
    for (const auto& [vertex, offset] : target.normals) displace(geometry.normals[vertex], offset);
    for (size_t set = 0; set < target.uvSets.size(); ++set) {
        for (const auto& [vertex, offset] : target.uvSets[set])
            displace(set == 0 ? geometry.vertices[vertex].uv : geometry.furtherUvs[set - 1][vertex], offset);
    }
    if (target.tangents.empty()) return;
    const std::span<raster::Float4> tangents = ownTangents(geometry);
    for (const auto& [vertex, offset] : target.tangents) displace(tangents[vertex], offset);
}

}  // namespace dailies::formats
