#include "dailies/golden/audit/internal/planes.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "dailies/math/vec3.h"
#include "dailies/raster/placement.h"
#include "dailies/raster/program.h"

namespace dailies::golden {
namespace {

/// The least and the greatest of a touch's depths. Along a row they only rise or only fall, unless a program sets them.
std::pair<int32_t, int32_t> depthRangeOf(const Touch& touch) {
    const auto& material = touch.author->draw->material;
    if (material && material->program && material->program->writesDepth) return {0, raster::kDepthSteps};
    const PerPixel<int32_t>& depths = touch.depths();
    return std::minmax(depths[raster::firstPixelOf(touch.pixels())], depths[raster::lastPixelOf(touch.pixels())]);
}

/// The corners are in clip space.
bool lieInOnePlane(const std::vector<raster::Float4>& first, const std::vector<raster::Float4>& second) {
    using cocos2d::Vec3;
    using Triangle = std::array<Vec3, 3>;
    if (first.size() < 3 || second.size() < 3) return false;

    // Under perspective, w measures distance from the eye far more finely than z does.
    const bool hasPerspective = std::ranges::any_of(first, [](const raster::Float4& corner) { return corner[3] != 1; });
    const auto triangleOf = [&](const std::vector<raster::Float4>& corners) {
        Triangle triangle;
        for (size_t i = 0; i < 3; ++i) triangle[i] = {corners[i][0], corners[i][1], corners[i][hasPerspective ? 3 : 2]};
        return triangle;
    };
    Triangle plane = triangleOf(first), points = triangleOf(second);
    const auto normalOf = [](const Triangle& t) { return math::cross(t[1] - t[0], t[2] - t[0]); };
    // The larger triangle gives the more accurate plane.
    if (normalOf(plane).lengthSquared() < normalOf(points).lengthSquared()) std::swap(plane, points);
    const Vec3 normal = normalOf(plane) / normalOf(plane).length(), origin = plane.front();
    const float rounding = hasPerspective ? 2e-6f : 4e-7f;
    return std::ranges::all_of(points, [&](const Vec3& point) {
        return std::abs(normal.dot(point - origin)) <= rounding * (point.length() + origin.length());
    });
}

}  // namespace

PixelMask whereFarther(const Touch& far, const Touch& near, int32_t steps, PixelMask among) {
    if (among == 0) return 0;
    const auto [farLeast, farGreatest] = depthRangeOf(far);
    const auto [nearLeast, nearGreatest] = depthRangeOf(near);
    if (farGreatest <= nearLeast + steps) return 0;
    if (farLeast > nearGreatest + steps) return among;
    const PerPixel<int32_t>&fars = far.depths(), &nears = near.depths();
    return raster::pixelsWhere(among, [&](size_t i) { return fars[i] > nears[i] + steps; });
}

const std::vector<raster::Float4>& Planes::cornersOf(const Touch& touch) {
    const auto [entry, isNew] = _corners.try_emplace(touch.strokeIndex());
    if (isNew) entry->second = clipCornersOf(*touch.author->draw, {touch.primitive, 1});
    return entry->second;
}

PixelMask Planes::whereShared(const Touch& a, const Touch& b, PixelMask among) {
    constexpr int32_t kMostStepsApart = 1024;
    among &= ~whereFarther(a, b, kMostStepsApart, among);
    among &= ~whereFarther(b, a, kMostStepsApart, among);
    if (among == 0) return 0;

    // The size of the cache. A pair of triangles comes up again in the next few rows, and seldom after that.
    constexpr size_t kMostVerdicts = 1 << 14;
    if (_verdicts.size() > kMostVerdicts) _verdicts.clear();
    const auto [verdict, isNew] = _verdicts.try_emplace(uint64_t{a.strokeIndex()} << 32 | b.strokeIndex());
    if (isNew) verdict->second = lieInOnePlane(cornersOf(a), cornersOf(b));
    return verdict->second ? among : 0;
}

}  // namespace dailies::golden
