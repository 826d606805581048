#include "dailies/nodes/composition/internal/triangulate.h"

#include <algorithm>
#include <cmath>

namespace dailies {
namespace {

using cocos2d::Vec2;

/// Cuts off one convex corner after another. Only a concave corner can lie in the way, and those are kept
/// sorted by x, so a convex polygon takes linear time and a cut looks only at the corners above and below it.
class EarClipper {
public:
    explicit EarClipper(std::span<const Vec2> points) : _points(points), _corners(points.size()) {
        const auto count = static_cast<uint32_t>(points.size());
        float area = 0;
        for (uint32_t i = 0; i < count; ++i) {
            _corners[i] = {(i + count - 1) % count, (i + 1) % count};
            area += (points[i] - points[0]).cross(points[_corners[i].next] - points[0]);
        }
        _winding = area < 0 ? -1 : 1;
        for (uint32_t i = 0; i < count; ++i)
            if (turnAt(i) < 0) _concave.push_back(i);
        std::ranges::sort(_concave, {}, [this](uint32_t i) { return _points[i].x; });
    }

    std::vector<uint32_t> run() {
        std::vector<uint32_t> indices;
        uint32_t corner = 1;
        for (size_t left = _points.size(), tried = 0; left >= 3;) {
            const auto [previous, next] = _corners[corner];
            // Only a polygon that crosses itself runs out of ears, and then any corner will do.
            if (tried < left && !isEar(corner)) {
                ++tried;
                corner = next;
                continue;
            }
            indices.insert(indices.end(), {previous, corner, next});
            _corners[previous].next = next;
            _corners[next].previous = previous;
            _corners[corner] = {corner, corner};
            if (tried < left--) tried = 0;
            corner = _corners[next].next;  // Skipping one keeps the triangles small.
        }
        return indices;
    }

private:
    struct Corner {
        uint32_t previous, next;
    };

    /// Positive if `c` lies on the inner side of the edge from `a` to `b`.
    float side(const Vec2& a, const Vec2& b, const Vec2& c) const { return _winding * (b - a).cross(c - a); }
    float turnAt(uint32_t i) const {
        return side(_points[_corners[i].previous], _points[i], _points[_corners[i].next]);
    }

    bool isEar(uint32_t corner) const {
        const float turn = turnAt(corner);
        if (turn <= 0) return turn == 0;
        const Vec2 a = _points[_corners[corner].previous], b = _points[corner], c = _points[_corners[corner].next];
        const auto x = [this](uint32_t i) { return _points[i].x; };
        const auto first = std::ranges::lower_bound(_concave, std::min({a.x, b.x, c.x}), {}, x);
        const auto last = std::ranges::upper_bound(first, _concave.end(), std::max({a.x, b.x, c.x}), {}, x);
        return std::none_of(first, last, [&](uint32_t i) {
            const Vec2& p = _points[i];
            const bool inside = side(a, b, p) >= 0 && side(b, c, p) >= 0 && side(c, a, p) >= 0;
            return inside && p != a && p != b && p != c && _corners[i].next != i;
        });
    }

    std::span<const Vec2> _points;
    std::vector<Corner> _corners;  // One that was cut off links to itself.
    std::vector<uint32_t> _concave;
    float _winding;
};

}  // namespace

std::vector<uint32_t> triangulate(std::span<const Vec2> polygon) {
    const bool isFinite = std::ranges::all_of(polygon, [](const Vec2& p) { return std::isfinite(p.x + p.y); });
    return polygon.size() < 3 || !isFinite ? std::vector<uint32_t>() : EarClipper(polygon).run();
}

}  // namespace dailies
