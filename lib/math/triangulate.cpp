#include "dailies/math/shared/triangulate.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <set>
#include <utility>

namespace dailies {
namespace {

using cocos2d::Vec2;

/// Positive if `c` lies to the left of the way from `a` to `b`.
float leftOf(const Vec2& a, const Vec2& b, const Vec2& c) { return (b - a).cross(c - a); }

struct Box {
    Vec2 low{FLT_MAX, FLT_MAX}, high{-FLT_MAX, -FLT_MAX};

    void include(const Box& other) {
        low = {std::min(low.x, other.low.x), std::min(low.y, other.low.y)};
        high = {std::max(high.x, other.high.x), std::max(high.y, other.high.y)};
    }
    bool meets(const Box& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y;
    }
};

/// The triangle at a convex corner.
class Ear {
public:
    Ear(const std::array<Vec2, 3>& corners, float winding) : _corners(corners), _winding(winding) {
        for (const Vec2& corner : corners) _bounds.include({corner, corner});
    }

    /// Whether the triangle may overlap `box`. The answer is exact if the box is a single point, and is false if that
    /// point is one of the triangle's own corners.
    bool mayHoldPartOf(const Box& box) const {
        if (box.low == box.high && std::ranges::find(_corners, box.low) != _corners.end()) return false;
        const auto reachesInside = [&](const Vec2& from, const Vec2& to) {
            const Vec2 inwards = (to - from).getPerp() * _winding;
            const Vec2 farthest(inwards.x < 0 ? box.low.x : box.high.x, inwards.y < 0 ? box.low.y : box.high.y);
            return _winding * leftOf(from, to, farthest) >= 0;
        };
        const auto& [a, b, c] = _corners;
        return _bounds.meets(box) && reachesInside(c, a) && reachesInside(a, b) && reachesInside(b, c);
    }

private:
    std::array<Vec2, 3> _corners;
    float _winding;
    Box _bounds;
};

/// Some of a polygon's corners, as a k-d tree in an array: the middle of each range divides the rest of it.
class CornerTree {
public:
    CornerTree(std::span<const Vec2> points, const std::vector<uint32_t>& corners) {
        if (corners.empty()) return;
        for (const uint32_t corner : corners) _nodes.push_back({corner, points[corner]});
        divide(_nodes);
        _places.resize(points.size());
        for (Node& node : _nodes) _places[node.corner] = &node;
    }

    std::optional<uint32_t> findBlocker(const Ear& ear) const { return find(_nodes, ear); }

    void remove(uint32_t corner) {
        if (!_places.empty() && _places[corner]) remove(_nodes, *_places[corner]);
    }

private:
    struct Node {
        uint32_t corner;
        Vec2 point;
        bool removed = false;
        Box bounds;  ///< Encloses the corners of its range that have not been removed.
    };

    static void divide(std::span<Node> range) {
        if (range.empty()) return;
        Box bounds;
        for (const Node& node : range) bounds.include({node.point, node.point});
        const Vec2 size = bounds.high - bounds.low;
        const auto key = [axis = size.x > size.y ? &Vec2::x : &Vec2::y](const Node& node) { return node.point.*axis; };
        const size_t middle = range.size() / 2;
        std::ranges::nth_element(range, range.begin() + std::ssize(range) / 2, {}, key);
        range[middle].bounds = bounds;
        divide(range.first(middle));
        divide(range.subspan(middle + 1));
    }

    static std::optional<uint32_t> find(std::span<const Node> range, const Ear& ear) {
        const size_t middle = range.size() / 2;
        if (range.empty() || !ear.mayHoldPartOf(range[middle].bounds)) return std::nullopt;
        const Node& node = range[middle];
        if (!node.removed && ear.mayHoldPartOf({node.point, node.point})) return node.corner;
        const std::optional<uint32_t> found = find(range.first(middle), ear);
        return found ? found : find(range.subspan(middle + 1), ear);
    }

    static void remove(std::span<Node> range, Node& doomed) {
        const size_t middle = range.size() / 2;
        const std::span<Node> before = range.first(middle), after = range.subspan(middle + 1);
        Node& node = range[middle];
        if (&node == &doomed)
            node.removed = true;
        else
            remove(&doomed < &node ? before : after, doomed);

        node.bounds = node.removed ? Box() : Box{node.point, node.point};
        for (const std::span<Node> half : {before, after})
            if (!half.empty()) node.bounds.include(half[half.size() / 2].bounds);
    }

    std::vector<Node> _nodes;
    std::vector<Node*> _places;  // By corner.
};

/// Ear clipping. It walks round the polygon, and cuts off each convex corner whose triangle holds no concave corner. A
/// corner that cannot be cut is skipped until one of its neighbours, or the corner that blocked it, has gone.
class EarClipper {
public:
    explicit EarClipper(std::span<const Vec2> points)
        : _points(points), _winding(windingOf(points)), _corners(ringOf(points)), _concave(points, concaveCorners()) {}

    std::vector<uint32_t> run() {
        std::vector<uint32_t> indices;
        uint32_t corner = 1;
        bool hasEars = true;
        for (size_t left = _points.size(); left >= 3; --left) {
            // Only a polygon that crosses itself runs out of ears, and then any corner will do.
            const std::optional<uint32_t> ear = hasEars ? firstEarFrom(corner) : std::nullopt;
            hasEars = ear.has_value();
            corner = ear.value_or(corner);
            const uint32_t next = _corners[corner].next;
            indices.insert(indices.end(), {_corners[corner].previous, corner, next});
            cut(corner);
            corner = _corners[next].next;  // Skipping one keeps the triangles small.
        }
        return indices;
    }

private:
    struct Corner {
        uint32_t previous, next;
        bool isCut = false;
        std::vector<uint32_t> blocked;  ///< The corners that could not be cut because this one lay in their triangle.
    };

    static float windingOf(std::span<const Vec2> points) {
        float area = 0;
        for (size_t i = 1; i + 1 < points.size(); ++i) area += leftOf(points[0], points[i], points[i + 1]);
        return area < 0 ? -1 : 1;
    }

    static std::vector<Corner> ringOf(std::span<const Vec2> points) {
        const auto count = static_cast<uint32_t>(points.size());
        std::vector<Corner> ring(count);
        for (uint32_t i = 0; i < count; ++i) ring[i] = {(i + count - 1) % count, (i + 1) % count};
        return ring;
    }

    std::vector<uint32_t> concaveCorners() const {
        std::vector<uint32_t> concave;
        for (uint32_t i = 0; i < _points.size(); ++i)
            if (turnAt(i) < 0) concave.push_back(i);
        return concave;
    }

    float turnAt(uint32_t i) const {
        return _winding * leftOf(_points[_corners[i].previous], _points[i], _points[_corners[i].next]);
    }

    bool isEar(uint32_t i) {
        const float turn = turnAt(i);
        if (turn <= 0) return turn == 0;
        const Ear ear({_points[_corners[i].previous], _points[i], _points[_corners[i].next]}, _winding);
        const std::optional<uint32_t> blocker = _concave.findBlocker(ear);
        if (blocker) _corners[*blocker].blocked.push_back(i);
        return !blocker;
    }

    std::optional<uint32_t> firstEarFrom(uint32_t start) {
        if (!_untried) {
            if (isEar(start)) return start;
            _untried.emplace();
            for (uint32_t i = 0; i < _points.size(); ++i)
                if (!_corners[i].isCut) _untried->insert(_untried->end(), i);
        }
        for (auto place = _untried->lower_bound(start); !_untried->empty();) {
            if (place == _untried->end()) place = _untried->begin();
            const uint32_t corner = *place;
            place = _untried->erase(place);
            if (isEar(corner)) return corner;
        }
        return std::nullopt;
    }

    void cut(uint32_t i) {
        Corner& corner = _corners[i];
        corner.isCut = true;
        _corners[corner.previous].next = corner.next;
        _corners[corner.next].previous = corner.previous;
        _concave.remove(i);
        if (!_untried) return;
        _untried->insert({corner.previous, corner.next});
        for (const uint32_t other : std::exchange(corner.blocked, {}))
            if (!_corners[other].isCut) _untried->insert(other);
    }

    std::span<const Vec2> _points;
    float _winding;
    std::vector<Corner> _corners;
    CornerTree _concave;
    std::optional<std::set<uint32_t>> _untried;  // Made when a corner first fails, so never for a convex polygon.
};

}  // namespace

std::vector<uint32_t> triangulate(std::span<const Vec2> polygon) {
    const bool isFinite = std::ranges::all_of(polygon, [](const Vec2& p) { return std::isfinite(p.x + p.y); });
    return polygon.size() < 3 || !isFinite ? std::vector<uint32_t>() : EarClipper(polygon).run();
}

}  // namespace dailies
