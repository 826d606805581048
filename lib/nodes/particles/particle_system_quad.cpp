#include "dailies/nodes/particles/particle_system_quad.h"

#include <fmt/format.h>

#include "dailies/actions/shared/factory.h"
#include "dailies/nodes/sprites/sprite_frame.h"
#include "dailies/nodes/support/shared/vertices.h"
#include "dailies/render/renderer.h"
#include "dailies/scene/director.h"

namespace cocos2d {

ParticleSystemQuad* ParticleSystemQuad::create() {
    return dailies::createWith<ParticleSystemQuad>([](auto& system) { return system.init(); });
}

ParticleSystemQuad* ParticleSystemQuad::create(const std::string& plistFile) {
    return dailies::createWith<ParticleSystemQuad>([&](auto& system) { return system.initWithFile(plistFile); });
}

ParticleSystemQuad* ParticleSystemQuad::create(const ValueMap& dictionary) {
    return dailies::createWith<ParticleSystemQuad>([&](auto& system) { return system.initWithDictionary(dictionary); });
}

ParticleSystemQuad* ParticleSystemQuad::createWithTotalParticles(int numberOfParticles) {
    return dailies::createWith<ParticleSystemQuad>(
        [&](auto& system) { return system.initWithTotalParticles(numberOfParticles); });
}

void ParticleSystemQuad::setTexture(Texture2D* texture) {
    setTextureWithRect(texture, Rect(Vec2::ZERO, texture ? texture->getContentSize() : Size::ZERO));
}

void ParticleSystemQuad::setTextureWithRect(Texture2D* texture, const Rect& rect) {
    ParticleSystem::setTexture(texture);
    if (texture == nullptr) return;
    const Size image = texture->getContentSize();
    _topLeft = {rect.getMinX() / image.width, rect.getMinY() / image.height};
    _bottomRight = {rect.getMaxX() / image.width, rect.getMaxY() / image.height};
}

void ParticleSystemQuad::setDisplayFrame(SpriteFrame* spriteFrame) {
    setTextureWithRect(spriteFrame->getTexture(), spriteFrame->getRect());
}

void ParticleSystemQuad::setTotalParticles(int totalParticles) {
    ParticleSystem::setTotalParticles(totalParticles);
    setEmissionRate(static_cast<float>(_totalParticles) / _life);
    resetSystem();
}

void ParticleSystemQuad::updateParticleQuads() {
    _quads.resize(_particles.size());
    dailies::repoint(_quadCommand, _quads);
    if (_particles.empty()) return;

    // A particle is drawn as far back as the emitter has moved since its birth.
    const Vec2 now = origin();
    const Mat4 toNode = _positionType == PositionType::FREE ? getWorldToNodeTransform() : Mat4::IDENTITY;
    const Vec2 shift = getBatchNode() != nullptr ? _position : Vec2::ZERO;
    for (size_t i = 0; i < _particles.size(); ++i) {
        const Particle& particle = _particles[i];
        const Vec2 moved = _positionType == PositionType::GROUPED ? Vec2::ZERO : now - particle.birthplace;
        const Vec3 back = toNode * Vec3(moved.x, moved.y, 0);
        _quads[i] = quadOf(particle, particle.position - Vec2(back.x, back.y) + shift);
    }
}

V3F_C4B_T2F_Quad ParticleSystemQuad::quadOf(const Particle& particle, const Vec2& centre) const {
    const auto [r, g, b, a] = particle.color;
    const float scale = _opacityModifyRGB ? a : 1;
    const Color4B color(Color4F(r * scale, g * scale, b * scale, a));

    const Vec2 direction = particle.spin == 0 ? Vec2::UNIT_X : Vec2::forAngle(-CC_DEGREES_TO_RADIANS(particle.spin));
    const Vec2 right = direction * (particle.size / 2), up = right.getPerp();
    const auto corner = [&](const Vec2& offset, float u, float v) {
        return V3F_C4B_T2F{{centre.x + offset.x, centre.y + offset.y, 0}, color, {u, v}};
    };
    return {.tl = corner(up - right, _topLeft.u, _topLeft.v),
            .bl = corner(-up - right, _topLeft.u, _bottomRight.v),
            .tr = corner(up + right, _bottomRight.u, _topLeft.v),
            .br = corner(right - up, _bottomRight.u, _bottomRight.v)};
}

void ParticleSystemQuad::draw(Renderer* renderer, const Mat4& transform, uint32_t flags) {
    if (_quads.empty() || !_texture) return;
    _quadCommand.init(_globalZOrder, _texture, _blendFunc, _quads.data(), std::ssize(_quads), transform, flags);
    _quadCommand.setShader(shader());
    renderer->addCommand(&_quadCommand);
}

std::string ParticleSystemQuad::getDescription() const {
    return fmt::format("<ParticleSystemQuad | Tag = {}, Total Particles = {}>", _tag, _totalParticles);
}

}  // namespace cocos2d
