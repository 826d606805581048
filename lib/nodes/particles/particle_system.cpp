#include "dailies/nodes/particles/particle_system.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "dailies/actions/internal/factory.h"
#include "dailies/base/context.h"
#include "dailies/base/limits.h"
#include "dailies/base/problems.h"
#include "dailies/base/random_source.h"
#include "dailies/math/functions.h"
#include "dailies/nodes/particles/particle_batch_node.h"

namespace cocos2d {
namespace {

struct RunningSystems {
    std::map<uint64_t, RefPtr<ParticleSystem>> byEntry;
    uint64_t entries = 0;
    Vector<ParticleSystem*> listed;  ///< Only filled on request, since leaving it takes a search.
};

/// Draws values within their variances, one random number each.
class Variation {
public:
    float operator()(float mean, float variance) { return mean + variance * _random.signedUnit(); }
    Color4F operator()(const Color4F& mean, const Color4F& variance) {
        const auto channel = [this](float value, float spread) { return clampf((*this)(value, spread), 0, 1); };
        return {channel(mean.r, variance.r), channel(mean.g, variance.g), channel(mean.b, variance.b),
                channel(mean.a, variance.a)};
    }

private:
    dailies::Random& _random = dailies::Random::current();
};

}  // namespace

ParticleSystem* ParticleSystem::create(const std::string& plistFile) {
    return dailies::createWith<ParticleSystem>([&](auto& system) { return system.initWithFile(plistFile); });
}

ParticleSystem* ParticleSystem::createWithTotalParticles(int numberOfParticles) {
    return dailies::createWith<ParticleSystem>(
        [&](auto& system) { return system.initWithTotalParticles(numberOfParticles); });
}

Vector<ParticleSystem*>& ParticleSystem::getAllParticleSystems() {
    auto& running = dailies::service<RunningSystems>();
    if (running.listed.size() != std::ssize(running.byEntry)) {
        running.listed.clear();
        for (const auto& [entry, system] : running.byEntry) running.listed.pushBack(system);
    }
    return running.listed;
}

bool ParticleSystem::init() { return initWithTotalParticles(150); }

bool ParticleSystem::initWithTotalParticles(int numberOfParticles) {
    ParticleSystem::setTotalParticles(numberOfParticles);
    return _totalParticles == numberOfParticles;
}

void ParticleSystem::setTotalParticles(int totalParticles) {
    if (totalParticles < 0 || std::cmp_greater(totalParticles, dailies::limits::kParticles)) {
        dailies::reportProblem({{_plistFile},
                                fmt::format("a system cannot hold {} particles; the limit is {}", totalParticles,
                                            dailies::limits::kParticles)});
        return;
    }
    _totalParticles = totalParticles;
}

void ParticleSystem::stopSystem() {
    _isActive = false;
    _elapsed = _duration;
    _emitCounter = 0;
}

void ParticleSystem::resetSystem() {
    _isActive = true;
    _elapsed = 0;
    for (Particle& particle : _particles) particle.timeToLive = 0;
}

void ParticleSystem::setTexture(Texture2D* texture) {
    if (_texture == texture) return;
    _texture = texture;
    updateBlendFunc();
}

void ParticleSystem::setBlendFunc(const BlendFunc& blendFunc) {
    if (std::exchange(_blendFunc, blendFunc) != blendFunc) updateBlendFunc();
}

void ParticleSystem::setBlendAdditive(bool additive) {
    const bool straight = _texture && !_texture->hasPremultipliedAlpha();
    _blendFunc = additive   ? BlendFunc::ADDITIVE
                 : straight ? BlendFunc::ALPHA_NON_PREMULTIPLIED
                            : BlendFunc::ALPHA_PREMULTIPLIED;
}

void ParticleSystem::updateBlendFunc() {
    if (!_texture) return;
    const bool blendsPremultiplied = _blendFunc == BlendFunc::ALPHA_PREMULTIPLIED;
    _opacityModifyRGB = blendsPremultiplied && _texture->hasPremultipliedAlpha();
    if (blendsPremultiplied && !_opacityModifyRGB) _blendFunc = BlendFunc::ALPHA_NON_PREMULTIPLIED;
}

ParticleBatchNode* ParticleSystem::getBatchNode() const { return dynamic_cast<ParticleBatchNode*>(_parent); }

void ParticleSystem::onEnter() {
    Node::onEnter();
    scheduleUpdateWithPriority(1);  // After the game has moved the emitter.
    auto& running = dailies::service<RunningSystems>();
    running.byEntry.erase(_entry);
    _entry = ++running.entries;
    running.byEntry[_entry] = this;
}

void ParticleSystem::onExit() {
    unscheduleUpdate();
    Node::onExit();
    auto& running = dailies::service<RunningSystems>();
    running.listed.eraseObject(this);
    running.byEntry.erase(_entry);
}

Vec2 ParticleSystem::origin() const {
    if (_positionType == PositionType::FREE) return convertToWorldSpace(Vec2::ZERO);
    return _positionType == PositionType::RELATIVE ? _position : Vec2::ZERO;
}

void ParticleSystem::addParticles(int count) {
    count = std::min(count, _totalParticles - static_cast<int>(_particles.size()));
    if (_paused || count <= 0 || !_budget.reserve((_particles.size() + count) * dailies::cost::kParticle)) return;
    const Vec2 birthplace = origin();
    for (int i = 0; i < count; ++i) _particles.push_back(newParticle(birthplace));
}

ParticleSystem::Particle ParticleSystem::newParticle(const Vec2& birthplace) const {
    Variation vary;
    Particle p{};
    p.birthplace = birthplace;
    const float life = p.timeToLive = std::max(0.0f, vary(_life, _lifeVar));
    p.position = {vary(_sourcePosition.x, _posVar.x), vary(_sourcePosition.y, _posVar.y)};

    p.color = vary(_startColor, _startColorVar);
    p.colorRate = (vary(_endColor, _endColorVar) - p.color) / life;
    p.size = std::max(0.0f, vary(_startSize, _startSizeVar));
    if (_endSize != float{START_SIZE_EQUAL_TO_END_SIZE})
        p.sizeRate = (std::max(0.0f, vary(_endSize, _endSizeVar)) - p.size) / life;
    p.spin = vary(_startSpin, _startSpinVar);
    p.spinRate = (vary(_endSpin, _endSpinVar) - p.spin) / life;

    p.angle = CC_DEGREES_TO_RADIANS(vary(_angle, _angleVar));
    if (_emitterMode == Mode::GRAVITY) {
        p.velocity = Vec2::forAngle(p.angle) * vary(modeA.speed, modeA.speedVar);
        p.radialAccel = vary(modeA.radialAccel, modeA.radialAccelVar);
        p.tangentialAccel = vary(modeA.tangentialAccel, modeA.tangentialAccelVar);
        if (modeA.rotationIsDir) p.spin = -CC_RADIANS_TO_DEGREES(p.velocity.getAngle());
    } else {
        p.angleRate = CC_DEGREES_TO_RADIANS(vary(modeB.rotatePerSecond, modeB.rotatePerSecondVar));
        p.radius = vary(modeB.startRadius, modeB.startRadiusVar);
        if (modeB.endRadius != float{START_RADIUS_EQUAL_TO_END_RADIUS})
            p.radiusRate = (vary(modeB.endRadius, modeB.endRadiusVar) - p.radius) / life;
    }
    return p;
}

void ParticleSystem::update(float dt) {
    if (_isActive && _emissionRate != 0) emit(dt);
    if (age(dt) && _isAutoRemoveOnFinish) {
        unscheduleUpdate();
        removeFromParent();
        return;
    }
    for (Particle& particle : _particles) advance(particle, dt);
    updateParticleQuads();
    if (_visible) postStep();
}

void ParticleSystem::emit(float dt) {
    const float interval = 1 / _emissionRate;
    const int room = _totalParticles - static_cast<int>(_particles.size());
    if (room > 0) {
        _emitCounter = std::max(0.0f, _emitCounter + dt);
        const int count = static_cast<int>(clampf(_emitCounter / interval, 0, static_cast<float>(room)));
        addParticles(count);
        _emitCounter -= interval * static_cast<float>(count);
    }
    _elapsed = std::max(0.0f, _elapsed + dt);
    if (_duration != float{DURATION_INFINITY} && _duration < _elapsed) stopSystem();
}

bool ParticleSystem::age(float dt) {
    if (_particles.empty()) return false;
    for (Particle& particle : _particles) particle.timeToLive -= dt;

    // The last living particle takes a dead one's place. If it lies before that place, the engine loses it.
    for (size_t i = 0; i < _particles.size(); ++i) {
        if (_particles[i].timeToLive > 0) continue;
        while (_particles.size() > 1 && _particles.back().timeToLive <= 0) _particles.pop_back();
        if (i < _particles.size()) _particles[i] = _particles.back();
        _particles.pop_back();
    }
    return _particles.empty();
}

void ParticleSystem::advance(Particle& p, float dt) const {
    const auto flip = static_cast<float>(_yCoordFlipped);
    if (_emitterMode == Mode::GRAVITY) {
        const Vec2 outwards = p.position.getNormalized();
        p.velocity += (outwards * p.radialAccel + outwards.getPerp() * p.tangentialAccel + modeA.gravity) * dt;
        p.position += p.velocity * dt * flip;
    } else {
        p.angle += p.angleRate * dt;
        p.radius += p.radiusRate * dt;
        p.position = Vec2::forAngle(p.angle) * -p.radius;
        p.position.y *= flip;
    }
    p.color += p.colorRate * dt;
    p.size = std::max(0.0f, p.size + p.sizeRate * dt);
    p.spin += p.spinRate * dt;
}

}  // namespace cocos2d
