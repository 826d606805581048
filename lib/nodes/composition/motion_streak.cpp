#include "dailies/nodes/composition/motion_streak.h"

#include <algorithm>
#include <cmath>

#include "dailies/actions/shared/factory.h"
#include "dailies/render/renderer.h"
#include "dailies/render/texture/texture_cache.h"
#include "dailies/scene/director.h"

namespace cocos2d {

MotionStreak* MotionStreak::create(float timeToFade, float minSeg, float strokeWidth, const Color3B& strokeColor,
                                   const std::string& imagePath) {
    return create(timeToFade, minSeg, strokeWidth, strokeColor, TextureCache::getInstance()->addImage(imagePath));
}

MotionStreak* MotionStreak::create(float timeToFade, float minSeg, float strokeWidth, const Color3B& strokeColor,
                                   Texture2D* texture) {
    return dailies::createWith<MotionStreak>([&](MotionStreak& streak) {
        return streak.initWithFade(timeToFade, minSeg, strokeWidth, strokeColor, texture);
    });
}

bool MotionStreak::initWithFade(float fade, float minSeg, float stroke, const Color3B& color, const std::string& path) {
    return initWithFade(fade, minSeg, stroke, color, TextureCache::getInstance()->addImage(path));
}

bool MotionStreak::initWithFade(float fade, float minSeg, float stroke, const Color3B& color, Texture2D* texture) {
    if (texture == nullptr) return false;
    setIgnoreAnchorPointForPosition(true);
    useStockProgram(dailies::StockProgram::TextureColor);
    _fadeTime = fade;
    _minSeg = minSeg == -1 ? stroke / 5 : minSeg;
    _stroke = stroke;
    _maxPoints = std::trunc(framesIn(fade)) + 2;
    setTexture(texture);
    setColor(color);
    scheduleUpdate();
    return true;
}

float MotionStreak::framesIn(float seconds) const {
    return seconds / static_cast<float>(_director->getAnimationInterval());
}

void MotionStreak::tintWithColor(const Color3B& color) {
    setColor(color);
    for (Knot& point : _points) point.color = color;
}

void MotionStreak::setPosition(float x, float y) {
    _startingPositionInitialized = true;
    _positionR = {x, y};
}

void MotionStreak::getPosition(float* x, float* y) const {
    *x = _positionR.x;
    *y = _positionR.y;
}

bool MotionStreak::penHasMoved() const {
    const auto isClear = [this](size_t back, float squaredDistance) {
        if (_points.size() < back) return true;
        const Knot& point = _points[_points.size() - back];
        return point.position.distanceSquared(_positionR) + (point.z - _penZ) * (point.z - _penZ) >= squaredDistance;
    };
    return isClear(1, _minSeg * _minSeg) && isClear(2, 2 * _minSeg * _minSeg);
}

void MotionStreak::orient(size_t index) {
    Knot& point = _points[index];
    Vec2 backwards;
    if (index > 0) backwards += (_points[index - 1].position - point.position).getNormalized();
    if (index + 1 < _points.size()) backwards += (point.position - _points[index + 1].position).getNormalized();
    point.side = backwards.getNormalized().getPerp() * (_stroke / 2);
    if (index == 0) return;

    // The edges swap sides wherever the diagonals of a segment would not cross.
    const Knot& last = _points[index - 1];
    float along = 0;
    const bool cross = Vec2::isLineIntersect(last.position + last.side, point.position - point.side,
                                             last.position - last.side, point.position + point.side, &along);
    if (!cross || along < 0 || along > 1) point.side = -point.side;
}

void MotionStreak::update(float delta) {
    if (!_startingPositionInitialized) return;
    for (Knot& point : _points) point.life -= delta * (1 / _fadeTime);
    std::erase_if(_points, [](const Knot& point) { return !(point.life > 0); });

    const bool grows = static_cast<float>(_points.size()) < _maxPoints && penHasMoved() &&
                       _budget.reserve((_points.size() + 1) * dailies::cost::kStreamedQuad);
    if (grows) _points.push_back({.position = _positionR, .color = _displayedColor, .z = _penZ});
    orientKnots(grows);
}

void MotionStreak::orientKnots(bool hasGrown) {
    if (_points.size() < 2 || (_fastMode && !hasGrown)) return;
    const size_t first = _fastMode && _points.size() > 2 ? _points.size() - 1 : 0;
    for (size_t i = first; i < _points.size(); ++i) orient(i);
}

void MotionStreak::draw(Renderer* renderer, const Mat4& transform, uint32_t flags) {
    if (_points.size() < 2) return;
    const auto edge = [this](size_t index, float u) {
        const Knot& point = _points[index];
        const Vec2 position = point.position + point.side * (1 - 2 * u);
        return V3F_C4B_T2F{{position.x, position.y, point.z + point.sideZ * (1 - 2 * u)},
                           Color4B(point.color, static_cast<GLubyte>(std::min(point.life, 1.0f) * 255)),
                           {u, static_cast<float>(index) / static_cast<float>(_points.size())}};
    };
    _quads.clear();
    for (size_t i = 1; i < _points.size(); ++i)
        _quads.push_back({edge(i - 1, 0), edge(i - 1, 1), edge(i, 0), edge(i, 1)});
    _command.init(_globalZOrder, _texture, _blendFunc, _quads.data(), std::ssize(_quads), transform, flags);
    _command.setShader(shader(false));
    _command.setSkipBatching(true);
    renderer->addCommand(&_command);
}

void MotionStreak::reset() { _points.clear(); }

}  // namespace cocos2d
