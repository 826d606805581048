#include "dailies/nodes/maps/internal/tile_batch.h"

#include <span>
#include <unordered_map>

#include "dailies/base/problems.h"
#include "dailies/formats/tmx/map.h"
#include "dailies/render/renderer.h"

namespace dailies {
namespace {

using cocos2d::Rect;
using cocos2d::Vec2;

/// A convex face of a box, cut down by one plane after another.
class ClippedFace {
public:
    /// In doubles, because the view may be a speck on a map.
    using Point = std::array<double, 3>;

    ClippedFace(const Point& a, const Point& b, const Point& c, const Point& d) : _points{a, b, c, d} {}

    /// Keeps the side where `distance` is not negative.
    template <class Distance>
    void clip(Distance distance) {
        const auto points = _points;
        const size_t count = std::exchange(_count, 0);
        for (size_t i = 0; i < count; ++i) {
            const Point &from = points[i], &to = points[(i + 1) % count];
            const double start = distance(from), end = distance(to);
            if (start >= 0) push(from);
            if ((start >= 0) == (end >= 0)) continue;
            const double t = start / (start - end);
            push({std::lerp(from[0], to[0], t), std::lerp(from[1], to[1], t), std::lerp(from[2], to[2], t)});
        }
    }

    void addTo(Extent& extent) const {
        for (size_t i = 0; i < _count; ++i)
            extent.include(Vec2(static_cast<float>(_points[i][0]), static_cast<float>(_points[i][1])));
    }

private:
    void push(const Point& point) {
        if (_count < _points.size()) _points[_count++] = point;
    }

    std::array<Point, 12> _points;
    size_t _count = 4;
};

/// The x and y of the part of `box` that lies between the sides of the view.
Extent visiblePart(const cocos2d::AABB& box, const cocos2d::Mat4& toClip) {
    constexpr int kFaces[][4] = {{0, 1, 3, 2}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 3, 7, 6}, {0, 2, 6, 4}, {1, 3, 7, 5}};
    const auto corner = [&](int bits) {
        return ClippedFace::Point{(bits & 1 ? box._max : box._min).x, (bits & 2 ? box._max : box._min).y,
                                  (bits & 4 ? box._max : box._min).z};
    };
    const auto row = [&](int index, const ClippedFace::Point& p) {
        return toClip.m[index] * p[0] + toClip.m[index + 4] * p[1] + toClip.m[index + 8] * p[2] + toClip.m[index + 12];
    };
    Extent extent;
    for (const auto& indices : std::span(kFaces).first(box._min.z == box._max.z ? 1 : std::size(kFaces))) {
        ClippedFace face(corner(indices[0]), corner(indices[1]), corner(indices[2]), corner(indices[3]));
        for (const int axis : {0, 1}) {
            for (const double side : {-1.0, 1.0})
                face.clip([&](const ClippedFace::Point& p) { return row(3, p) + side * row(axis, p); });
        }
        face.addTo(extent);
    }
    return extent;
}

/// Grown on each side by a share of its longer side.
Rect withMargin(const Rect& rect, float share) {
    const float margin = share * std::max(rect.size.width, rect.size.height);
    return {rect.origin - Vec2(margin, margin), rect.size + cocos2d::Size(2 * margin, 2 * margin)};
}

bool encloses(const Rect& outer, const Rect& inner) {
    return outer.containsPoint(inner.origin) && outer.containsPoint(inner.origin + inner.size);
}

}  // namespace

Corners tileUvs(const Rect& texels, const cocos2d::Size& size, uint32_t gid) {
    namespace tmx = formats::tmx;
    const float left = texels.getMinX() / size.width, right = texels.getMaxX() / size.width;
    const float top = texels.getMinY() / size.height, bottom = texels.getMaxY() / size.height;
    Corners uvs{{{left, top}, {left, bottom}, {right, top}, {right, bottom}}};
    if (gid & tmx::kFlipDiagonal) std::swap(uvs[1], uvs[2]);
    if (gid & tmx::kFlipHorizontal) uvs = {uvs[2], uvs[3], uvs[0], uvs[1]};
    if (gid & tmx::kFlipVertical) uvs = {uvs[1], uvs[0], uvs[3], uvs[2]};
    return uvs;
}

TileBatch::TileBatch(Fill fill) : _fill(std::move(fill)) {
    style.draw.topology = raster::Topology::Quads;
    _command.func = [this] { execute(); };
}

void TileBatch::setBounds(const Rect& bounds, float lowestZ, float highestZ) {
    _bounds.set({bounds.getMinX(), bounds.getMinY(), lowestZ}, {bounds.getMaxX(), bounds.getMaxY(), highestZ});
    invalidate();
}

void TileBatch::add(const SharedMaterial& material, const TileQuad& quad) {
    _budget.grow(cost::kKeptQuad);
    std::vector<raster::Vertex>& vertices = _geometry->vertices;
    if (_runs.empty() || _runs.back().material != material)
        _runs.push_back({material, static_cast<uint32_t>(vertices.size())});
    ++_runs.back().quads;
    for (size_t i = 0; i < 4; ++i)
        vertices.push_back(
            {{quad.positions[i].x, quad.positions[i].y, quad.z}, quad.color, {quad.uvs[i].x, quad.uvs[i].y}});
}

void TileBatch::submit(cocos2d::Renderer* renderer, float globalZ, const cocos2d::Mat4& transform, uint32_t flags) {
    _renderer = renderer;
    style.init(globalZ, transform, flags);
    _command.init(globalZ, transform, flags);
    renderer->addCommand(&_command);
}

void TileBatch::refill(const Rect& view) {
    // A recorded frame may still hold the old quads.
    const size_t vertexCount = _geometry ? _geometry->vertices.size() : 0;
    style.draw.geometry = nullptr;
    if (_geometry.use_count() != 1) _geometry = std::make_shared<raster::Geometry>();
    std::vector<raster::Vertex>& vertices = _geometry->vertices;
    vertices.clear();
    vertices.reserve(vertexCount + vertexCount / 8);
    _runs.clear();
    _budget.clear();

    constexpr float kRoomToScroll = 1.0F / 16;
    constexpr size_t kManyRuns = 1 << 16;  // More than a screen of tiles has, so a trace shows those in order.
    _filled = withMargin(view, kRoomToScroll);
    const bool complete = attempt([&] {
        _fill(*_filled, *this);
        if (!mayOverlap && _runs.size() > kManyRuns) gatherByTexture();
        _budget.grow(_runs.size() * cost::kDraw);
    });
    if (!complete) _runs.clear();
    if (vertices.capacity() > vertices.size() + vertices.size() / 4) vertices.shrink_to_fit();
    _runs.shrink_to_fit();
    style.draw.geometry = _geometry;
}

// A draw takes many times the time and memory of a quad.
void TileBatch::gatherByTexture() {
    std::vector<TileRun> gathered;
    std::unordered_map<SharedMaterial, size_t> places;
    for (const TileRun& run : _runs) {
        const auto [place, isNew] = places.try_emplace(run.material, gathered.size());
        if (isNew) gathered.push_back({run.material});
        gathered[place->second].quads += run.quads;
    }
    uint32_t end = 0;
    for (TileRun& run : gathered) {
        run.firstVertex = end;
        end += 4 * std::exchange(run.quads, 0);
    }

    std::vector<raster::Vertex> vertices(end);
    for (const TileRun& run : _runs) {
        TileRun& whole = gathered[places[run.material]];
        std::copy_n(&_geometry->vertices[run.firstVertex], 4 * run.quads,
                    &vertices[whole.firstVertex + 4 * whole.quads]);
        whole.quads += run.quads;
    }
    _geometry->vertices = std::move(vertices);
    _runs = std::move(gathered);
}

void TileBatch::execute() {
    const Extent view =
        visiblePart(_bounds, _renderer->projectionStack().top() * cocos2d::Mat4(style.draw.modelView.data()));
    if (view.empty()) return;
    constexpr float kMostSpare = 0.5F;
    if (!_filled || !encloses(*_filled, view.rect()) || !encloses(withMargin(view.rect(), kMostSpare), *_filled))
        refill(view.rect());

    for (const TileRun& run : _runs) {
        style.draw.material = raster::withTint(run.material, tint);
        style.draw.first = run.firstVertex;
        style.draw.primitiveCount = run.quads;
        _renderer->execute(style);
    }
}

}  // namespace dailies
