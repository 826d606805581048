// The engine's stock effects. Each places itself in the view and has a soft, round texture.
#pragma once

#include "dailies/nodes/particles/particle_system_quad.h"

namespace dailies {

enum class StockEffect { Fire, Fireworks, Sun, Galaxy, Flower, Meteor, Spiral, Explosion, Smoke, Snow, Rain };

/// Gives `system` the settings of `effect`, for the number of particles that it has room for.
void applyStockEffect(cocos2d::ParticleSystem& system, StockEffect effect);

template <class Derived, StockEffect kEffect, int kUsualTotal>
class StockParticles : public cocos2d::ParticleSystemQuad {
public:
    static Derived* create() { return createWithTotalParticles(kUsualTotal); }
    static Derived* createWithTotalParticles(int numberOfParticles) {
        auto* system = new Derived();
        return autoreleasedIf(system->initWithTotalParticles(numberOfParticles), system);
    }

    bool init() override { return initWithTotalParticles(kUsualTotal); }
    bool initWithTotalParticles(int numberOfParticles) override {
        if (!ParticleSystemQuad::initWithTotalParticles(numberOfParticles)) return false;
        applyStockEffect(*this, kEffect);
        return true;
    }
};

}  // namespace dailies

namespace cocos2d {

class ParticleFire : public dailies::StockParticles<ParticleFire, dailies::StockEffect::Fire, 250> {};
class ParticleFireworks : public dailies::StockParticles<ParticleFireworks, dailies::StockEffect::Fireworks, 1500> {};
class ParticleSun : public dailies::StockParticles<ParticleSun, dailies::StockEffect::Sun, 350> {};
class ParticleGalaxy : public dailies::StockParticles<ParticleGalaxy, dailies::StockEffect::Galaxy, 200> {};
class ParticleFlower : public dailies::StockParticles<ParticleFlower, dailies::StockEffect::Flower, 250> {};
class ParticleMeteor : public dailies::StockParticles<ParticleMeteor, dailies::StockEffect::Meteor, 150> {};
class ParticleSpiral : public dailies::StockParticles<ParticleSpiral, dailies::StockEffect::Spiral, 500> {};
class ParticleExplosion : public dailies::StockParticles<ParticleExplosion, dailies::StockEffect::Explosion, 700> {};
class ParticleSmoke : public dailies::StockParticles<ParticleSmoke, dailies::StockEffect::Smoke, 200> {};
class ParticleSnow : public dailies::StockParticles<ParticleSnow, dailies::StockEffect::Snow, 700> {};
class ParticleRain : public dailies::StockParticles<ParticleRain, dailies::StockEffect::Rain, 1000> {};

}  // namespace cocos2d
