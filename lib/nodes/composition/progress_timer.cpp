#include "dailies/nodes/composition/progress_timer.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "dailies/actions/shared/factory.h"
#include "dailies/base/problems.h"
#include "dailies/math/functions.h"
#include "dailies/nodes/support/shared/vertices.h"
#include "dailies/render/renderer.h"
#include "dailies/render/shared/origins.h"

namespace cocos2d {
namespace {

/// A fan in the unit square: `centre`, then the rim clockwise from straight above it.
std::vector<Vec2> sweptFan(const Vec2& centre, float progress) {
    const float sweep = 2 * std::numbers::pi_v<float> * progress;
    std::vector<Vec2> fan{centre, {centre.x, 1}};
    for (const Vec2 corner : {Vec2(1, 1), Vec2(1, 0), Vec2(0, 0), Vec2(0, 1)}) {
        const float fromAbove = dailies::math::atan2(std::abs(corner.x - centre.x), corner.y - centre.y);
        if ((corner.x == 1 ? fromAbove : 2 * std::numbers::pi_v<float> - fromAbove) < sweep) fan.push_back(corner);
    }

    const auto [sine, cosine] = dailies::math::sinCos(sweep);
    const auto reach = [](float from, float step) { return step == 0 ? FLT_MAX : ((step > 0 ? 1 : 0) - from) / step; };
    const Vec2 hand = centre + Vec2(sine, cosine) * std::min(reach(centre.x, sine), reach(centre.y, cosine));
    fan.push_back(progress < 1 ? hand : fan[1]);
    return fan;
}

/// Where a bar begins and ends on one axis: centred on `middle`, and slid back inside 0 to 1.
std::pair<float, float> barSpan(float middle, float rate, float progress) {
    const float length = 1 - rate + rate * progress;
    const float start = std::min(std::max(middle - length / 2, 0.0f), 1 - length);
    return {start, start + length};
}

/// Quads in the unit square. Reversed, they lie either side of the bar.
std::vector<Vec2> barQuads(const Vec2& middle, const Vec2& rate, float progress, bool reversed) {
    const auto [left, right] = barSpan(middle.x, rate.x, progress);
    const auto [bottom, top] = barSpan(middle.y, rate.y, progress);
    if (!reversed) return {{left, top}, {left, bottom}, {right, top}, {right, bottom}};
    return {{0, 1}, {0.0f, 0.0f}, {left, top}, {left, bottom}, {right, top}, {right, bottom}, {1, 1}, {1, 0}};
}

V3F_C4B_T2F vertexWithin(const V3F_C4B_T2F_Quad& quad, const Vec2& unit) {
    const auto mix = [&](auto origin, auto right, auto up) {
        return origin + (right - origin) * unit.x + (up - origin) * unit.y;
    };
    return {mix(quad.bl.vertices, quad.br.vertices, quad.tl.vertices),
            quad.bl.colors,
            {mix(quad.bl.texCoords.u, quad.br.texCoords.u, quad.tl.texCoords.u),
             mix(quad.bl.texCoords.v, quad.br.texCoords.v, quad.tl.texCoords.v)}};
}

}  // namespace

ProgressTimer* ProgressTimer::create(Sprite* sprite) {
    return dailies::createWith<ProgressTimer>([&](ProgressTimer& timer) { return timer.initWithSprite(sprite); });
}

bool ProgressTimer::initWithSprite(Sprite* sprite) {
    setAnchorPoint(Vec2::ANCHOR_MIDDLE);
    useStockProgram(dailies::StockProgram::TextureColor);
    setSprite(sprite);
    return true;
}

void ProgressTimer::setSprite(Sprite* sprite) {
    dailies::noteSet(*this, "texture");
    if (_sprite == sprite) return;
    _sprite = sprite;
    if (sprite != nullptr) setContentSize(sprite->getContentSize());
    if (!_vertices.empty()) updateProgress();
}

void ProgressTimer::setPercentage(float percentage) {
    dailies::noteSet(*this, "percentage");
    if (percentage == _percentage) return;
    _percentage = clampf(percentage, 0, 100);
    updateProgress();
}

void ProgressTimer::setType(Type type) {
    dailies::noteSet(*this, "progressType");
    if (std::exchange(_type, type) != type) _vertices.clear();
}

void ProgressTimer::setReverseDirection(bool reverse) {
    dailies::noteSet(*this, "reverseDirection");
    if (std::exchange(_reverseDirection, reverse) != reverse) _vertices.clear();
}

void ProgressTimer::setColor(const Color3B& color) {
    if (_sprite) _sprite->setColor(color);
}

const Color3B& ProgressTimer::getColor() const { return _sprite ? _sprite->getColor() : _realColor; }

void ProgressTimer::setOpacity(GLubyte opacity) {
    if (_sprite) _sprite->setOpacity(opacity);
}

GLubyte ProgressTimer::getOpacity() const { return _sprite ? _sprite->getOpacity() : _realOpacity; }

void ProgressTimer::updateDisplayedOpacity(GLubyte parentOpacity) {
    Node::updateDisplayedOpacity(parentOpacity);
    if (_sprite) _sprite->updateDisplayedOpacity(parentOpacity);
}

void ProgressTimer::updateProgress() {
    _vertices.clear();
    _indices.clear();
    if (!_sprite) return;

    std::vector<Vec2> shape;
    if (_type == Type::BAR) {
        shape = barQuads(_midpoint, _barChangeRate, _percentage / 100, _reverseDirection);
    } else {
        const auto mirror = [this](const Vec2& point) {
            return _reverseDirection ? Vec2(1 - point.x, point.y) : point;
        };
        shape = sweptFan(mirror(_midpoint), _percentage / 100);
        std::ranges::transform(shape, shape.begin(), mirror);
        for (size_t i = 2; i < shape.size(); ++i)
            _indices.insert(_indices.end(), {0, static_cast<unsigned short>(i - 1), static_cast<unsigned short>(i)});
    }
    const V3F_C4B_T2F_Quad quad = _sprite->getQuad();
    for (const Vec2& unit : shape) _vertices.push_back(vertexWithin(quad, unit));
    dailies::repoint(_command, triangles());
}

TrianglesCommand::Triangles ProgressTimer::triangles() {
    const int count = static_cast<int>(_vertices.size());
    if (_indices.empty()) return {_vertices.data(), nullptr, count, count / 4 * 6};
    return {_vertices.data(), _indices.data(), count, static_cast<int>(_indices.size())};
}

void ProgressTimer::draw(Renderer* renderer, const Mat4& transform, uint32_t flags) {
    if (_vertices.empty()) return;
    const Color4B color = _sprite->getQuad().tl.colors;
    for (V3F_C4B_T2F& vertex : _vertices) vertex.colors = color;

    _command.init(_globalZOrder, _sprite->getTexture(), _sprite->getBlendFunc(), triangles(), transform, flags);
    _command.setShader(shader(false));
    _command.setSkipBatching(true);
    renderer->addCommand(&_command);
}

void ProgressTimer::setMidpoint(const Vec2& point) {
    dailies::noteSet(*this, "midpoint");
    _midpoint = point.getClampPoint(Vec2::ZERO, Vec2::ONE);
}

void ProgressTimer::setBarChangeRate(const Vec2& rate) {
    dailies::noteSet(*this, "barChangeRate");
    _barChangeRate = rate;
}

ProgressFromTo* ProgressFromTo::create(float duration, float fromPercentage, float toPercentage) {
    return dailies::createTimed<ProgressFromTo>(duration, fromPercentage, toPercentage);
}

bool ProgressFromTo::initWithDuration(float duration, float fromPercentage, float toPercentage) {
    _from = fromPercentage;
    _to = toPercentage;
    return ActionInterval::initWithDuration(duration);
}

void ProgressFromTo::startWithTarget(Node* target) {
    ActionInterval::startWithTarget(target);
    _gauge = dynamic_cast<dailies::Gauge*>(target);
    if (_gauge == nullptr)
        dailies::reportProblem(
            {{}, "a progress action runs on " + target->getDescription() + ", which has no percentage"});
}

void ProgressFromTo::update(float time) {
    if (_gauge != nullptr) _gauge->setPercentage(_from + (_to - _from) * time);
}

ProgressTo* ProgressTo::create(float duration, float percent) {
    return dailies::createTimed<ProgressTo>(duration, percent);
}

void ProgressTo::startWithTarget(Node* target) {
    ProgressFromTo::startWithTarget(target);
    if (_gauge != nullptr) _from = _gauge->getPercentage();
}

}  // namespace cocos2d
