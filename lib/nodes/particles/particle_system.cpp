#include "dailies/nodes/particles/particle_system.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <span>
#include <utility>

#include "dailies/actions/shared/factory.h"
#include "dailies/base/context.h"
#include "dailies/base/limits.h"
#include "dailies/base/problems.h"
#include "dailies/math/functions.h"
#include "dailies/nodes/particles/particle_batch_node.h"
#include "dailies/render/shared/origins.h"

namespace cocos2d {
namespace {

struct RunningSystems {
    std::map<uint64_t, RefPtr<ParticleSystem>> byEntry;
    uint64_t entries = 0;
    Vector<ParticleSystem*> listed;  ///< Only filled on request, since leaving it takes a search.
};

/// Draws values within their variances, from the linear congruential generator that the engine has for particles.
class Variation {
public:
    explicit Variation(uint32_t seed) : _state(seed) {}

    float operator()(float mean, float variance) {
        _state = _state * 134775813 + 1;
        return mean + variance * (static_cast<float>(_state & 0x7fff) / 16384 - 1);
    }

private:
    uint32_t _state;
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
    dailies::noteSet(*this, "texture");
    if (_texture == texture) return;
    _texture = texture;
    updateBlendFunc();
}

void ParticleSystem::setBlendFunc(const BlendFunc& blendFunc) {
    dailies::noteSet(*this, "blendFunc");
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
    if (_paused) return;
    const auto seed = static_cast<uint32_t>(std::rand());  // The engine draws it even if nothing is born.
    const size_t first = _particles.size();
    count = std::min(count, _totalParticles - static_cast<int>(first));
    if (count <= 0 || !_budget.reserve((first + count) * dailies::cost::kParticle)) return;
    _particles.resize(first + count, {.birthplace = origin()});
    bear(first, seed);
}

// The order of the draws is the engine's: one property for all the newborn, and then the next.
void ParticleSystem::bear(size_t first, uint32_t seed) {
    const std::span born = std::span(_particles).subspan(first);
    Variation vary(seed);
    for (Particle& p : born) p.timeToLive = std::max(0.0f, vary(_life, _lifeVar));
    for (Particle& p : born) p.position.x = vary(_sourcePosition.x, _posVar.x);
    for (Particle& p : born) p.position.y = vary(_sourcePosition.y, _posVar.y);

    const auto varyColor = [&](Color4F Particle::*color, const Color4F& mean, const Color4F& variance) {
        for (const auto channel : {&Color4F::r, &Color4F::g, &Color4F::b, &Color4F::a})
            for (Particle& p : born) p.*color.*channel = clampf(vary(mean.*channel, variance.*channel), 0, 1);
    };
    varyColor(&Particle::color, _startColor, _startColorVar);
    varyColor(&Particle::colorRate, _endColor, _endColorVar);
    for (Particle& p : born) p.colorRate = (p.colorRate - p.color) / p.timeToLive;

    for (Particle& p : born) p.size = std::max(0.0f, vary(_startSize, _startSizeVar));
    if (_endSize != float{START_SIZE_EQUAL_TO_END_SIZE})
        for (Particle& p : born) p.sizeRate = (std::max(0.0f, vary(_endSize, _endSizeVar)) - p.size) / p.timeToLive;
    for (Particle& p : born) p.spin = vary(_startSpin, _startSpinVar);
    for (Particle& p : born) p.spinRate = (vary(_endSpin, _endSpinVar) - p.spin) / p.timeToLive;

    if (_emitterMode == Mode::GRAVITY) {
        for (Particle& p : born) p.radialAccel = vary(modeA.radialAccel, modeA.radialAccelVar);
        for (Particle& p : born) p.tangentialAccel = vary(modeA.tangentialAccel, modeA.tangentialAccelVar);
        for (Particle& p : born) {
            p.angle = CC_DEGREES_TO_RADIANS(vary(_angle, _angleVar));
            p.velocity = Vec2::forAngle(p.angle) * vary(modeA.speed, modeA.speedVar);
            if (modeA.rotationIsDir) p.spin = -CC_RADIANS_TO_DEGREES(p.velocity.getAngle());
        }
        return;
    }
    for (Particle& p : born) p.radius = vary(modeB.startRadius, modeB.startRadiusVar);
    for (Particle& p : born) p.angle = CC_DEGREES_TO_RADIANS(vary(_angle, _angleVar));
    for (Particle& p : born) p.angleRate = CC_DEGREES_TO_RADIANS(vary(modeB.rotatePerSecond, modeB.rotatePerSecondVar));
    if (modeB.endRadius != float{START_RADIUS_EQUAL_TO_END_RADIUS})
        for (Particle& p : born) p.radiusRate = (vary(modeB.endRadius, modeB.endRadiusVar) - p.radius) / p.timeToLive;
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
    if (room > 0) _emitCounter = std::max(0.0f, _emitCounter + dt);
    const int count = room > 0 ? static_cast<int>(clampf(_emitCounter / interval, 0, static_cast<float>(room))) : 0;
    addParticles(count);
    _emitCounter -= interval * static_cast<float>(count);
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

void ParticleSystem::setStartColor(const Color4F& value) {
    dailies::noteSet(*this, "startColor");
    _startColor = value;
}

void ParticleSystem::setEndColor(const Color4F& value) {
    dailies::noteSet(*this, "endColor");
    _endColor = value;
}

}  // namespace cocos2d
