#include "dailies/nodes/layers/layer_color.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numbers>

#include "dailies/actions/shared/factory.h"
#include "dailies/base/context.h"
#include "dailies/base/problems.h"
#include "dailies/render/budget_share.h"
#include "dailies/render/conversions.h"
#include "dailies/render/draw_command.h"
#include "dailies/render/renderer.h"
#include "dailies/render/shared/origins.h"
#include "dailies/scene/director.h"

namespace cocos2d {
namespace {

namespace raster = dailies::raster;

constexpr Vec2 kLayerCorners[] = {{0, 0}, {1, 0}, {0, 1}, {1, 1}};

bool isSameVertex(const raster::Vertex& a, const raster::Vertex& b) {
    return a.position == b.position && a.color == b.color;
}

constexpr int kRampSide = 256;

/// A quarter of a radial gradient, whose alpha is the share of the end colour.
raster::Bitmap paintRamp(float expand) {
    raster::Bitmap ramp(kRampSide, kRampSide);
    for (int y = 0; y < kRampSide; ++y) {
        for (int x = 0; x < kRampSide; ++x) {
            const float distance = Vec2(x + 0.5f, y + 0.5f).length() / kRampSide;
            const float share = expand < 1 ? (distance - expand) / (1 - expand) : 0;
            ramp.at(x, y) = dailies::toRaster(Color4F(0, 0, 0, share));
        }
    }
    return ramp;
}

/// Fades from the vertex colour at (u, v) = (0, 0) to `end` on the unit circle, with nothing outside it.
raster::Material radialFade(const Color4F& end, std::shared_ptr<const raster::Texture> ramp) {
    using Source = raster::Combine::Source;
    const raster::Combine mix{.operation = raster::Combine::Operation::Mix,
                              .first = Source::Constant,
                              .second = Source::Primary,
                              .constant = {end.r, end.g, end.b, end.a}};
    const raster::TextureUnit unit{.texture = std::move(ramp),
                                   .sampler = {.wrapU = raster::Wrap::Mirror, .wrapV = raster::Wrap::Mirror},
                                   .color = mix,
                                   .alpha = mix};
    return {.units = {unit}, .effect = raster::Effect::Disc};
}

}  // namespace

LayerColor::LayerColor() : _drawCommand(std::make_unique<dailies::DrawCommand>()) {
    _drawCommand->draw.topology = raster::Topology::Quads;
    _drawCommand->draw.primitiveCount = 1;
    _drawCommand->countedVertices = 4;
    useStockProgram(dailies::StockProgram::ColorNoMvp);
}

LayerColor::~LayerColor() = default;

LayerColor* LayerColor::create() {
    return dailies::createWith<LayerColor>([](auto& layer) { return layer.init(); });
}

LayerColor* LayerColor::create(const Color4B& color) {
    return dailies::createWith<LayerColor>([&](auto& layer) { return layer.initWithColor(color); });
}

LayerColor* LayerColor::create(const Color4B& color, GLfloat width, GLfloat height) {
    return dailies::createWith<LayerColor>([&](auto& layer) { return layer.initWithColor(color, width, height); });
}

bool LayerColor::init() { return initWithColor(Color4B(0, 0, 0, 0)); }

bool LayerColor::initWithColor(const Color4B& color) {
    const Size view = Director::getInstance()->getWinSize();
    return initWithColor(color, view.width, view.height);
}

bool LayerColor::initWithColor(const Color4B& color, GLfloat width, GLfloat height) {
    if (!Layer::init()) return false;
    for (const char* property : {"color", "opacity"}) dailies::noteSet(*this, property);
    _displayedColor = _realColor = Color3B(color);
    _displayedOpacity = _realOpacity = color.a;
    updateColor();
    setContentSize({width, height});
    return true;
}

void LayerColor::setContentSize(const Size& size) {
    for (size_t i = 0; i < 4; ++i)
        _squareVertices[i] = {kLayerCorners[i].x * size.width, kLayerCorners[i].y * size.height};
    Layer::setContentSize(size);
}

void LayerColor::updateColor() {
    std::ranges::fill(_squareColors, Color4F(Color4B(_displayedColor, _displayedOpacity)));
}

void LayerColor::draw(Renderer* renderer, const Mat4& transform, uint32_t flags) {
    _drawCommand->shader = shader(false);
    // The corners lie at positionZ and the transform moves them by it again, as in the engine.
    std::array<raster::Vertex, 4> corners;
    for (size_t i = 0; i < 4; ++i) {
        Vec3 corner(_squareVertices[i].x, _squareVertices[i].y, _positionZ);
        if (_drawCommand->shader.isCompiled()) transform.transformPoint(&corner);
        corners[i] = {{corner.x, corner.y, corner.z}, dailies::toRaster(_squareColors[i])};
    }
    raster::Draw& draw = _drawCommand->draw;
    if (!draw.geometry || !std::ranges::equal(corners, draw.geometry->vertices, isSameVertex))
        draw.geometry = std::make_shared<raster::Geometry>(raster::Geometry{.vertices{corners.begin(), corners.end()}});
    draw.state.blend = dailies::toRaster(_blendFunc);
    _drawCommand->init(_globalZOrder, transform, flags);
    renderer->addCommand(_drawCommand.get());
}

std::string LayerColor::getDescription() const { return fmt::format("<LayerColor | Tag = {}>", _tag); }

void LayerColor::setBlendFunc(const BlendFunc& blendFunc) {
    dailies::noteSet(*this, "blendFunc");
    _blendFunc = blendFunc;
}

LayerGradient* LayerGradient::create() {
    return dailies::createWith<LayerGradient>([](auto& layer) { return layer.init(); });
}

LayerGradient* LayerGradient::create(const Color4B& start, const Color4B& end) {
    return dailies::createWith<LayerGradient>([&](auto& layer) { return layer.initWithColor(start, end); });
}

LayerGradient* LayerGradient::create(const Color4B& start, const Color4B& end, const Vec2& direction) {
    return dailies::createWith<LayerGradient>([&](auto& layer) { return layer.initWithColor(start, end, direction); });
}

bool LayerGradient::init() { return initWithColor(Color4B::BLACK, Color4B::BLACK); }

bool LayerGradient::initWithColor(const Color4B& start, const Color4B& end) {
    return initWithColor(start, end, {0, -1});
}

bool LayerGradient::initWithColor(const Color4B& start, const Color4B& end, const Vec2& direction) {
    for (const char* property : {"endColor", "startOpacity", "endOpacity", "vector"}) dailies::noteSet(*this, property);
    _endColor = Color3B(end);
    _startOpacity = start.a;
    _endOpacity = end.a;
    _alongVector = direction;
    return LayerColor::initWithColor(Color4B(Color3B(start)));
}

void LayerGradient::setEndColor(const Color3B& color) {
    dailies::noteSet(*this, "endColor");
    _endColor = color;
    updateColor();
}

void LayerGradient::setStartOpacity(GLubyte opacity) {
    dailies::noteSet(*this, "startOpacity");
    _startOpacity = opacity;
    updateColor();
}

void LayerGradient::setEndOpacity(GLubyte opacity) {
    dailies::noteSet(*this, "endOpacity");
    _endOpacity = opacity;
    updateColor();
}

void LayerGradient::setVector(const Vec2& direction) {
    dailies::noteSet(*this, "vector");
    _alongVector = direction;
    updateColor();
}

void LayerGradient::setCompressedInterpolation(bool compressed) {
    dailies::noteSet(*this, "compressedInterpolation");
    _compressedInterpolation = compressed;
    updateColor();
}

void LayerGradient::updateColor() {
    if (_alongVector.isZero()) return LayerColor::updateColor();
    constexpr float kRoot2 = std::numbers::sqrt2_v<float>;
    Vec2 along = _alongVector.getNormalized();
    if (_compressedInterpolation) along *= kRoot2 / (std::abs(along.x) + std::abs(along.y));

    const Color4F fade(1, 1, 1, static_cast<float>(_displayedOpacity) / 255);
    const Color4F start = Color4F(Color4B(_displayedColor, _startOpacity)) * fade;
    const Color4F end = Color4F(Color4B(_endColor, _endOpacity)) * fade;
    for (size_t i = 0; i < 4; ++i) {
        const Vec2 fromCentre = kLayerCorners[i] * 2 - Vec2::ONE;
        _squareColors[i] = start + (end - start) * ((kRoot2 + fromCentre.dot(along)) / (2 * kRoot2));
    }
}

std::string LayerGradient::getDescription() const { return fmt::format("<LayerGradient | Tag = {}>", _tag); }

/// Shared by the layers that have one `expand`.
struct LayerRadialGradient::Ramp {
    /// Null, with the problem reported, past the limit on what nodes generate.
    static std::shared_ptr<const Ramp> of(float expand) {
        auto& inUse = dailies::service<std::map<float, std::weak_ptr<const Ramp>>>();
        std::weak_ptr<const Ramp>& known = inUse[expand < 1 ? expand : 1];
        if (!known.expired()) return known.lock();

        auto ramp = std::make_shared<Ramp>();
        if (!ramp->share.reserve(sizeof(raster::Rgba8) * kRampSide * kRampSide)) return nullptr;
        ramp->texture = raster::Texture::fromPixels(paintRamp(expand));
        known = ramp;
        std::erase_if(inUse, [](const auto& entry) { return entry.second.expired(); });
        return ramp;
    }

    std::shared_ptr<const raster::Texture> texture;
    dailies::BudgetShare share{"the radial gradients"};
};

LayerRadialGradient* LayerRadialGradient::create() { return create(Color4B::BLACK, Color4B::BLACK, 0, Vec2::ZERO, 0); }

LayerRadialGradient* LayerRadialGradient::create(const Color4B& startColor, const Color4B& endColor, float radius,
                                                 const Vec2& center, float expand) {
    return dailies::createWith<LayerRadialGradient>(
        [&](auto& layer) { return layer.initWithColor(startColor, endColor, radius, center, expand); });
}

bool LayerRadialGradient::initWithColor(const Color4B& startColor, const Color4B& endColor, float radius,
                                        const Vec2& center, float expand) {
    _startColor = startColor;
    _endColor = endColor;
    _radius = radius;
    _center = center;
    _expand = expand;
    return LayerColor::initWithColor(Color4B::WHITE);
}

void LayerRadialGradient::draw(Renderer* renderer, const Mat4& transform, uint32_t flags) {
    _ramp = _radius > 0 ? Ramp::of(_expand) : nullptr;
    if (!_ramp) return;
    auto quad = std::make_shared<raster::Geometry>();
    for (const Vec2& corner : _squareVertices) {
        const Vec2 uv = (corner - _center) / _radius;
        quad->vertices.push_back({{corner.x, corner.y, _positionZ}, dailies::toRaster(_startColor), {uv.x, uv.y}});
    }
    raster::Draw& draw = _drawCommand->draw;
    draw.geometry = std::move(quad);
    draw.material = std::make_shared<raster::Material>(radialFade(Color4F(_endColor), _ramp->texture));
    draw.state.blend = dailies::toRaster(_blendFunc);
    _drawCommand->init(_globalZOrder, transform, flags);
    renderer->addCommand(_drawCommand.get());
}

}  // namespace cocos2d
