// Particle systems in scene files.
#include "dailies/app/scene_file/internal/classes.h"
#include "dailies/base/limits.h"
#include "dailies/nodes/particles/particle_batch_node.h"
#include "dailies/nodes/particles/particle_examples.h"

namespace dailies::app {

using namespace cocos2d;

template <>
Names<ParticleSystem::Mode> namesOf() {
    return {{"GRAVITY", ParticleSystem::Mode::GRAVITY}, {"RADIUS", ParticleSystem::Mode::RADIUS}};
}

template <>
Names<ParticleSystem::PositionType> namesOf() {
    using Type = ParticleSystem::PositionType;
    return {{"FREE", Type::FREE}, {"RELATIVE", Type::RELATIVE}, {"GROUPED", Type::GROUPED}};
}

namespace {

using System = ParticleSystem;

/// Their defaults come from a file or a stock effect, so a trace shows their outcome instead.
constexpr auto kParticleNumbers = std::to_array<std::pair<std::string_view, void (System::*)(float)>>({
    {"duration", &System::setDuration},
    {"life", &System::setLife},
    {"lifeVar", &System::setLifeVar},
    {"emissionRate", &System::setEmissionRate},
    {"angle", &System::setAngle},
    {"angleVar", &System::setAngleVar},
    {"startSize", &System::setStartSize},
    {"startSizeVar", &System::setStartSizeVar},
    {"endSize", &System::setEndSize},
    {"endSizeVar", &System::setEndSizeVar},
    {"startSpin", &System::setStartSpin},
    {"startSpinVar", &System::setStartSpinVar},
    {"endSpin", &System::setEndSpin},
    {"endSpinVar", &System::setEndSpinVar},
    {"speed", &System::setSpeed},
    {"speedVar", &System::setSpeedVar},
    {"radialAccel", &System::setRadialAccel},
    {"radialAccelVar", &System::setRadialAccelVar},
    {"tangentialAccel", &System::setTangentialAccel},
    {"tangentialAccelVar", &System::setTangentialAccelVar},
    {"startRadius", &System::setStartRadius},
    {"startRadiusVar", &System::setStartRadiusVar},
    {"endRadius", &System::setEndRadius},
    {"endRadiusVar", &System::setEndRadiusVar},
    {"rotatePerSecond", &System::setRotatePerSecond},
    {"rotatePerSecondVar", &System::setRotatePerSecondVar},
});

template <class Effect>
void addStockEffect(ClassTable& nodes, std::string_view name) {
    nodes.add<Effect, ParticleSystemQuad>(name).create(&Effect::create);
}

}  // namespace

void addParticleClasses(ClassTable& nodes) {
    using Count = Bounded<0, limits::kParticles>;
    ClassBuilder<System> system = nodes.add<System, Node>("ParticleSystem");
    system.key<Count>("totalParticles", &System::setTotalParticles)
        .property<unsigned int>("particleCount", &System::getParticleCount)
        .key<Texture2D*>("texture", &System::setTexture)
        .shown<std::string>([](System& s) { return textureName(s.getTexture()); }, "")
        .key<bool>("blendAdditive", &System::setBlendAdditive)
        .key<BlendFunc>("blendFunc", &System::setBlendFunc, &System::getBlendFunc, BlendFunc::ALPHA_PREMULTIPLIED)
        .key<System::Mode>("emitterMode", &System::setEmitterMode)
        .key<System::PositionType>("positionType", &System::setPositionType)
        .key<Vec2>("sourcePosition", &System::setSourcePosition)
        .key<Vec2>("posVar", &System::setPosVar)
        .key<Vec2>("gravity", &System::setGravity)
        .key<Color4F>("startColor", &System::setStartColor, &System::getStartColor)
        .key<Color4F>("startColorVar", &System::setStartColorVar)
        .key<Color4F>("endColor", &System::setEndColor, &System::getEndColor)
        .key<Color4F>("endColorVar", &System::setEndColorVar)
        .key<bool>("rotationIsDir", &System::setRotationIsDir)
        .key<bool>("autoRemoveOnFinish", &System::setAutoRemoveOnFinish);
    for (const auto& [name, set] : kParticleNumbers) system.key<float>(name, set);

    const auto create = [](const std::optional<AssetName>& file) {
        return file ? ParticleSystemQuad::create(file->name) : ParticleSystemQuad::createWithTotalParticles(150);
    };
    nodes.add<ParticleSystemQuad, System>("ParticleSystemQuad")
        .create(create, Argument<std::optional<AssetName>>("file"));
    addStockEffect<ParticleExplosion>(nodes, "ParticleExplosion");
    addStockEffect<ParticleFire>(nodes, "ParticleFire");
    addStockEffect<ParticleFireworks>(nodes, "ParticleFireworks");
    addStockEffect<ParticleFlower>(nodes, "ParticleFlower");
    addStockEffect<ParticleGalaxy>(nodes, "ParticleGalaxy");
    addStockEffect<ParticleMeteor>(nodes, "ParticleMeteor");
    addStockEffect<ParticleRain>(nodes, "ParticleRain");
    addStockEffect<ParticleSmoke>(nodes, "ParticleSmoke");
    addStockEffect<ParticleSnow>(nodes, "ParticleSnow");
    addStockEffect<ParticleSpiral>(nodes, "ParticleSpiral");
    addStockEffect<ParticleSun>(nodes, "ParticleSun");

    nodes.add<ParticleBatchNode, Node>("ParticleBatchNode")
        .create([](Texture2D* file) { return ParticleBatchNode::createWithTexture(file); },
                Argument<Texture2D*>("file"));
}

}  // namespace dailies::app
