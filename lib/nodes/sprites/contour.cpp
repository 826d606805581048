#include "dailies/nodes/sprites/internal/contour.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "dailies/math/shared/triangulate.h"

namespace dailies {
namespace {

using cocos2d::Vec2;

/// A corner between pixels, or a step from one to the next.
using LatticePoint = std::pair<int, int>;

/// Keeps the island on its left. Where two pixels meet only at a corner, it leaves up or right first, as the engine
/// does.
LatticePoint stepFrom(LatticePoint corner, const PixelMask& mask, std::set<LatticePoint>& saddlesPassed) {
    const auto [x, y] = corner;
    const bool topLeft = mask.holds(x - 1, y - 1), topRight = mask.holds(x, y - 1);
    const bool bottomLeft = mask.holds(x - 1, y), bottomRight = mask.holds(x, y);
    const bool isSaddle = topLeft == bottomRight && topRight == bottomLeft;
    if (!isSaddle || saddlesPassed.insert(corner).second) {
        if (topLeft && !topRight) return {0, -1};
        if (topRight && !bottomRight) return {1, 0};
    }
    return bottomRight && !bottomLeft ? LatticePoint{0, 1} : LatticePoint{-1, 0};
}

float distanceToLine(const Vec2& point, const Vec2& from, const Vec2& to) {
    return from == to ? point.distance(from) : std::abs((to - from).cross(point - from)) / from.distance(to);
}

/// Marks the pixels whose centres are in the disc.
void stampDisc(PixelMask& mask, const Vec2& centre, float radius) {
    const auto firstPixelFrom = [](float position, int size) {
        return static_cast<int>(cocos2d::clampf(std::round(position), 0, static_cast<float>(size)));
    };
    for (int y = firstPixelFrom(centre.y - radius, mask.height); y < firstPixelFrom(centre.y + radius, mask.height);
         ++y) {
        const float rise = static_cast<float>(y) + 0.5f - centre.y,
                    reach = std::sqrt(std::max(0.0f, radius * radius - rise * rise));
        std::fill(mask.row(y) + firstPixelFrom(centre.x - reach, mask.width),
                  mask.row(y) + firstPixelFrom(centre.x + reach, mask.width), 1);
    }
}

/// If its triangles do not add up to its area, it crosses itself.
bool triangulatesCleanly(std::span<const Vec2> polygon) {
    const auto twiceTheArea = [&](size_t a, size_t b, size_t c) {
        return double{(polygon[b] - polygon[a]).cross(polygon[c] - polygon[a])};
    };
    double whole = 0, parts = 0;
    for (size_t i = 2; i < polygon.size(); ++i) whole += twiceTheArea(0, i - 1, i);
    const std::vector<uint32_t> indices = triangulate(polygon);
    for (size_t i = 0; i < indices.size(); i += 3)
        parts += std::abs(twiceTheArea(indices[i], indices[i + 1], indices[i + 2]));
    return parts > 0 && parts - std::abs(whole) < 1;
}

}  // namespace

std::vector<Vec2> traceFirstIsland(const PixelMask& mask) {
    const auto first = std::ranges::find(mask.cells, 1);
    if (first == mask.cells.end()) return {};
    const auto index = static_cast<int>(first - mask.cells.begin());
    const LatticePoint start{index % mask.width, index / mask.width + 1};

    std::vector<Vec2> corners;
    std::set<LatticePoint> saddlesPassed;
    LatticePoint corner = start, lastStep;
    do {
        const LatticePoint step = stepFrom(corner, mask, saddlesPassed);
        corner = {corner.first + step.first, corner.second + step.second};
        if (std::exchange(lastStep, step) != step) corners.emplace_back();
        corners.back() = Vec2(static_cast<float>(corner.first), static_cast<float>(corner.second));
    } while (corner != start);
    return corners;
}

std::vector<Vec2> simplifyPath(std::span<const Vec2> path, float tolerance) {
    if (path.size() < 3) return {path.begin(), path.end()};
    std::vector<Vec2> kept{path.front()};
    std::vector<size_t> ends{path.size() - 1};
    for (size_t start = 0; !ends.empty();) {
        size_t farthest = start;
        float greatest = tolerance;
        for (size_t i = start + 1; i < ends.back(); ++i) {
            const float distance = distanceToLine(path[i], path[start], path[ends.back()]);
            if (distance <= greatest) continue;
            greatest = distance;
            farthest = i;
        }
        if (farthest != start) {
            ends.push_back(farthest);
            continue;
        }
        start = ends.back();
        ends.pop_back();
        kept.push_back(path[start]);
    }
    return kept;
}

std::vector<Vec2> growOutline(std::span<const Vec2> polygon, float margin, int width, int height) {
    const float tolerance = std::max(1.0f, margin / 2);
    const Vec2 size(static_cast<float>(width), static_cast<float>(height));
    PixelMask band(width, height);
    for (size_t i = 0; i < polygon.size(); ++i) {
        const Vec2 from = polygon[i].getClampPoint(Vec2::ZERO, size);
        const Vec2 to = polygon[(i + 1) % polygon.size()].getClampPoint(Vec2::ZERO, size);
        const int steps = 1 + static_cast<int>(from.distance(to) / tolerance);
        for (int step = 0; step < steps; ++step)
            stampDisc(band, from.lerp(to, static_cast<float>(step) / static_cast<float>(steps)), margin + tolerance);
    }
    std::vector<Vec2> exact = traceFirstIsland(band);

    // There is no margin to spare at the rectangle's sides, so the corners on them all stay.
    const auto isOnSide = [&](const Vec2& p) { return p.x == 0 || p.y == 0 || p.x == size.x || p.y == size.y; };
    std::vector<Vec2> simple;
    for (size_t start = 0, end = 1; end < exact.size(); ++end) {
        if (end + 1 < exact.size() && !isOnSide(exact[end])) continue;
        const std::vector<Vec2> piece = simplifyPath(std::span(exact).subspan(start, end - start + 1), tolerance);
        simple.insert(simple.end(), piece.begin() + (start == 0 ? 0 : 1), piece.end());
        start = end;
    }
    return triangulatesCleanly(simple) ? simple : exact;
}

}  // namespace dailies
