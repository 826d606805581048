#include "dailies/nodes/grid/mesh_effects.h"

#include <algorithm>
#include <cmath>

#include "dailies/actions/shared/factory.h"
#include "dailies/math/functions.h"
#include "dailies/nodes/grid/internal/jitter.h"
#include "dailies/render/conversions.h"

namespace cocos2d {
namespace {

constexpr float kGridPi = dailies::math::kPi;
constexpr float kRadiansPerPoint = 0.01f;

float planarDistance(const Vec3& point, const Vec2& centre) { return centre.distance(Vec2(point.x, point.y)); }

}  // namespace

Waves3D* Waves3D::create(float duration, const Size& gridSize, unsigned int waves, float amplitude) {
    return dailies::createTimed<Waves3D>(duration, gridSize, waves, amplitude);
}

void Waves3D::update(float time) {
    deformGrid<Grid3D>([&](Vec3 point, int, int) {
        point.z += swingAt(time, (point.x + point.y) * kRadiansPerPoint);
        return point;
    });
}

Waves* Waves::create(float duration, const Size& gridSize, unsigned int waves, float amplitude, bool horizontal,
                     bool vertical) {
    return dailies::createTimed<Waves>(duration, gridSize, waves, amplitude, horizontal, vertical);
}

bool Waves::initWithDuration(float duration, const Size& gridSize, unsigned int waves, float amplitude, bool horizontal,
                             bool vertical) {
    _horizontal = horizontal;
    _vertical = vertical;
    return Swinging::initWithDuration(duration, gridSize, waves, amplitude);
}

void Waves::update(float time) {
    deformGrid<Grid3D>([&](Vec3 point, int, int) {
        if (_vertical) point.x += swingAt(time, point.y * kRadiansPerPoint);
        if (_horizontal) point.y += swingAt(time, point.x * kRadiansPerPoint);
        return point;
    });
}

Liquid* Liquid::create(float duration, const Size& gridSize, unsigned int waves, float amplitude) {
    return dailies::createTimed<Liquid>(duration, gridSize, waves, amplitude);
}

void Liquid::update(float time) {
    const int columns = dailies::truncated(_gridSize.width), rows = dailies::truncated(_gridSize.height);
    deformGrid<Grid3D>([&](const Vec3& point, int column, int row) {
        if (column == 0 || row == 0 || column == columns || row == rows) return point;
        return point + Vec3(swingAt(time, point.x * kRadiansPerPoint), swingAt(time, point.y * kRadiansPerPoint), 0);
    });
}

Ripple3D* Ripple3D::create(float duration, const Size& gridSize, const Vec2& position, float radius, unsigned int waves,
                           float amplitude) {
    return dailies::createTimed<Ripple3D>(duration, gridSize, position, radius, waves, amplitude);
}

bool Ripple3D::initWithDuration(float duration, const Size& gridSize, const Vec2& position, float radius,
                                unsigned int waves, float amplitude) {
    _position = position;
    _radius = radius;
    return Swinging::initWithDuration(duration, gridSize, waves, amplitude);
}

void Ripple3D::update(float time) {
    deformGrid<Grid3D>([&](Vec3 point, int, int) {
        const float inset = _radius - planarDistance(point, _position);
        if (inset > 0) point.z += swingAt(time, inset * 0.1f) * (inset / _radius) * (inset / _radius);
        return point;
    });
}

Twirl* Twirl::create(float duration, const Size& gridSize, const Vec2& position, unsigned int twirls, float amplitude) {
    return dailies::createTimed<Twirl>(duration, gridSize, position, twirls, amplitude);
}

bool Twirl::initWithDuration(float duration, const Size& gridSize, const Vec2& position, unsigned int twirls,
                             float amplitude) {
    _position = position;
    return Swinging::initWithDuration(duration, gridSize, twirls, amplitude);
}

void Twirl::update(float time) {
    const float radiansPerCell = 0.1f * swingAt(time, 0);
    const Vec2 middle = _gridSize / 2;
    deformGrid<Grid3D>([&](const Vec3& point, int column, int row) {
        const float cells = middle.distance(Vec2(static_cast<float>(column), static_cast<float>(row)));
        const Vec2 turned = Vec2(point.x, point.y).rotateByAngle(_position, cells * radiansPerCell);
        return Vec3(turned.x, turned.y, point.z);
    });
}

Lens3D* Lens3D::create(float duration, const Size& gridSize, const Vec2& position, float radius) {
    return dailies::createTimed<Lens3D>(duration, gridSize, position, radius);
}

bool Lens3D::initWithDuration(float duration, const Size& gridSize, const Vec2& position, float radius) {
    _position = position;
    _radius = radius;
    return Grid3DAction::initWithDuration(duration, gridSize);
}

void Lens3D::update(float /*time*/) {
    const float height = (_concave ? -_radius : _radius) * _lensEffect;
    deformGrid<Grid3D>([&](Vec3 point, int, int) {
        // The engine leaves a vertex at the very centre flat.
        const float distance = planarDistance(point, _position);
        if (distance > 0 && distance < _radius) {
            point.z += height * dailies::math::pow((_radius - distance) / _radius, _lensEffect);
        }
        return point;
    });
}

Shaky3D* Shaky3D::create(float duration, const Size& gridSize, int range, bool shakeZ) {
    return dailies::createTimed<Shaky3D>(duration, gridSize, range, shakeZ);
}

bool Shaky3D::initWithDuration(float duration, const Size& gridSize, int range, bool shakeZ) {
    _randrange = range;
    _shakeZ = shakeZ;
    return Grid3DAction::initWithDuration(duration, gridSize);
}

void Shaky3D::update(float /*time*/) {
    deformGrid<Grid3D>([&](Vec3 point, int, int) {
        dailies::jitter({&point}, _randrange, _shakeZ);
        return point;
    });
}

FlipX3D* FlipX3D::create(float duration) { return dailies::createTimed<FlipX3D>(duration); }

void FlipX3D::flip(float Vec3::*axis, float time) {
    const float far = std::max(getOriginalVertex(Vec2::ZERO).*axis, getOriginalVertex(Vec2::ONE).*axis);
    const float travel = far - far * dailies::math::cos(kGridPi * time / 2);
    const float depth = std::abs(std::floor(far * dailies::math::sin(kGridPi * time) / 4));
    deformGrid<Grid3D>([&](Vec3 point, int, int) {
        const bool isFar = point.*axis == far;
        point.*axis = isFar ? far - travel : travel;
        point.z += isFar ? -depth : depth;
        return point;
    });
}

FlipY3D* FlipY3D::create(float duration) { return dailies::createTimed<FlipY3D>(duration); }

PageTurn3D* PageTurn3D::create(float duration, const Size& gridSize) {
    return dailies::createTimed<PageTurn3D>(duration, gridSize);
}

GridBase* PageTurn3D::getGrid() {
    GridBase* grid = Grid3DAction::getGrid();
    if (grid) grid->setNeedDepthTestForBlit(true);
    return grid;
}

void PageTurn3D::update(float time) {
    namespace math = dailies::math;
    // The cone's apex slides down the spine, its angle narrows and widens again, and the page swings over.
    const float late = std::max(0.0f, time - 0.25f);
    const float apex = -100 - 500 * late * late;
    const auto cone = math::sinCos(kGridPi / 2 * std::max(std::sqrt(time), 1 - std::sqrt(time)));
    const auto swing = math::sinCos((2 - time) * kGridPi);
    const float spine = getGridRect().origin.x;

    deformGrid<Grid3D>([&](const Vec3& point, int, int) {
        const float fromApex = planarDistance(point, Vec2(spine, apex));
        const float radius = fromApex * cone.sin;
        const float wrap = math::asin((point.x - spine) / fromApex) / cone.sin;
        const float across = wrap <= kGridPi ? radius * math::sin(wrap) : 0;
        const float lift = radius * (1 - math::cos(wrap));

        const float x = lift * cone.cos * swing.sin + across * swing.cos;
        const float z = lift * cone.cos * swing.cos - x * swing.sin;
        // Flattened to tame the perspective, and kept above the scene underneath.
        return Vec3(spine + x, fromApex + apex - lift * cone.sin, std::max(0.5f, z / 7));
    });
}

}  // namespace cocos2d
