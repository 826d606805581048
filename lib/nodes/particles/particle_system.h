// Emitters of particles.
#pragma once

#include <string>
#include <vector>

#include "dailies/base/ref_ptr.h"
#include "dailies/base/value.h"
#include "dailies/render/budget_share.h"
#include "dailies/render/texture/protocols.h"
#include "dailies/render/texture/texture_2d.h"
#include "dailies/scene/node.h"

namespace dailies {
class PlistFields;
}

namespace cocos2d {

class ParticleBatchNode;

/// Emits and moves particles; ParticleSystemQuad also draws them. A particle is born with each value
/// anywhere within its variance ("Var") of the mean, following `rand`. Times are in
/// seconds and angles in degrees. The node's colour and opacity play no part.
class ParticleSystem : public Node, public TextureProtocol {
public:
    enum class Mode { GRAVITY, RADIUS };
    /// What living particles follow: nothing, the emitter's parent, or the emitter.
    enum class PositionType { FREE, RELATIVE, GROUPED };
    enum { DURATION_INFINITY = -1, START_SIZE_EQUAL_TO_END_SIZE = -1, START_RADIUS_EQUAL_TO_END_RADIUS = -1 };

    static ParticleSystem* create(const std::string& plistFile);
    static ParticleSystem* createWithTotalParticles(int numberOfParticles);
    /// Those that are running, in the order they entered. Systems that enter later join at the next call.
    static Vector<ParticleSystem*>& getAllParticleSystems();

    bool init() override;
    virtual bool initWithTotalParticles(int numberOfParticles);
    bool initWithFile(const std::string& plistFile);
    bool initWithDictionary(const ValueMap& dictionary) { return initWithDictionary(dictionary, ""); }
    /// `dirname` ends with a slash, and is where the image lies.
    bool initWithDictionary(const ValueMap& dictionary, const std::string& dirname);

    /// Emits at once, as many as there is room for.
    void addParticles(int count);
    /// The particles that are alive stay so.
    void stopSystem();
    /// Starts again. The particles that are alive die in the next update.
    void resetSystem();
    virtual void start() { resetSystem(); }
    virtual void stop() { stopSystem(); }
    virtual bool isActive() const { return _isActive; }
    virtual void pauseEmissions() { _paused = true; }
    virtual void resumeEmissions() { _paused = false; }
    virtual bool isPaused() const { return _paused; }

    unsigned int getParticleCount() const { return static_cast<unsigned int>(_particles.size()); }
    bool isFull() { return static_cast<int>(_particles.size()) == _totalParticles; }
    virtual int getTotalParticles() const { return _totalParticles; }
    virtual void setTotalParticles(int totalParticles);
    virtual bool isAutoRemoveOnFinish() const { return _isAutoRemoveOnFinish; }
    virtual void setAutoRemoveOnFinish(bool remove) { _isAutoRemoveOnFinish = remove; }

    /// Premultiplied blending becomes straight if the texture is.
    void setTexture(Texture2D* texture) override;
    Texture2D* getTexture() const override { return _texture; }
    void setBlendFunc(const BlendFunc& blendFunc) override;
    const BlendFunc& getBlendFunc() const override { return _blendFunc; }
    virtual void setBlendAdditive(bool additive);
    virtual bool isBlendAdditive() const { return _blendFunc == BlendFunc::ADDITIVE; }
    void setOpacityModifyRGB(bool modify) override { _opacityModifyRGB = modify; }
    bool isOpacityModifyRGB() const override { return _opacityModifyRGB; }
    bool getOpacityModifyRGB() const { return _opacityModifyRGB; }

    virtual ParticleBatchNode* getBatchNode() const;
    const std::string& getResourceFile() const { return _plistFile; }
    /// Whether a file's source position becomes the node's position, as it does by default.
    bool isSourcePositionCompatible() const { return _sourcePositionCompatible; }
    void setSourcePositionCompatible(bool compatible) { _sourcePositionCompatible = compatible; }

    Mode getEmitterMode() const { return _emitterMode; }
    void setEmitterMode(Mode value) { _emitterMode = value; }
    PositionType getPositionType() const { return _positionType; }
    void setPositionType(PositionType value) { _positionType = value; }
    float getDuration() const { return _duration; }
    void setDuration(float value) { _duration = value; }
    float getEmissionRate() const { return _emissionRate; }
    void setEmissionRate(float value) { _emissionRate = value; }
    const Vec2& getSourcePosition() const { return _sourcePosition; }
    void setSourcePosition(const Vec2& value) { _sourcePosition = value; }
    const Vec2& getPosVar() const { return _posVar; }
    void setPosVar(const Vec2& value) { _posVar = value; }
    float getLife() const { return _life; }
    void setLife(float value) { _life = value; }
    float getLifeVar() const { return _lifeVar; }
    void setLifeVar(float value) { _lifeVar = value; }
    float getAngle() const { return _angle; }
    void setAngle(float value) { _angle = value; }
    float getAngleVar() const { return _angleVar; }
    void setAngleVar(float value) { _angleVar = value; }
    float getStartSize() const { return _startSize; }
    void setStartSize(float value) { _startSize = value; }
    float getStartSizeVar() const { return _startSizeVar; }
    void setStartSizeVar(float value) { _startSizeVar = value; }
    float getEndSize() const { return _endSize; }
    void setEndSize(float value) { _endSize = value; }
    float getEndSizeVar() const { return _endSizeVar; }
    void setEndSizeVar(float value) { _endSizeVar = value; }
    float getStartSpin() const { return _startSpin; }
    void setStartSpin(float value) { _startSpin = value; }
    float getStartSpinVar() const { return _startSpinVar; }
    void setStartSpinVar(float value) { _startSpinVar = value; }
    float getEndSpin() const { return _endSpin; }
    void setEndSpin(float value) { _endSpin = value; }
    float getEndSpinVar() const { return _endSpinVar; }
    void setEndSpinVar(float value) { _endSpinVar = value; }
    const Color4F& getStartColor() const { return _startColor; }
    void setStartColor(const Color4F& value);
    const Color4F& getStartColorVar() const { return _startColorVar; }
    void setStartColorVar(const Color4F& value) { _startColorVar = value; }
    const Color4F& getEndColor() const { return _endColor; }
    void setEndColor(const Color4F& value);
    const Color4F& getEndColorVar() const { return _endColorVar; }
    void setEndColorVar(const Color4F& value) { _endColorVar = value; }

    // Gravity mode.
    virtual const Vec2& getGravity() const { return modeA.gravity; }
    virtual void setGravity(const Vec2& value) { modeA.gravity = value; }
    virtual float getSpeed() const { return modeA.speed; }
    virtual void setSpeed(float value) { modeA.speed = value; }
    virtual float getSpeedVar() const { return modeA.speedVar; }
    virtual void setSpeedVar(float value) { modeA.speedVar = value; }
    virtual float getRadialAccel() const { return modeA.radialAccel; }
    virtual void setRadialAccel(float value) { modeA.radialAccel = value; }
    virtual float getRadialAccelVar() const { return modeA.radialAccelVar; }
    virtual void setRadialAccelVar(float value) { modeA.radialAccelVar = value; }
    virtual float getTangentialAccel() const { return modeA.tangentialAccel; }
    virtual void setTangentialAccel(float value) { modeA.tangentialAccel = value; }
    virtual float getTangentialAccelVar() const { return modeA.tangentialAccelVar; }
    virtual void setTangentialAccelVar(float value) { modeA.tangentialAccelVar = value; }
    virtual bool getRotationIsDir() const { return modeA.rotationIsDir; }
    virtual void setRotationIsDir(bool value) { modeA.rotationIsDir = value; }

    // Radius mode.
    virtual float getStartRadius() const { return modeB.startRadius; }
    virtual void setStartRadius(float value) { modeB.startRadius = value; }
    virtual float getStartRadiusVar() const { return modeB.startRadiusVar; }
    virtual void setStartRadiusVar(float value) { modeB.startRadiusVar = value; }
    virtual float getEndRadius() const { return modeB.endRadius; }
    virtual void setEndRadius(float value) { modeB.endRadius = value; }
    virtual float getEndRadiusVar() const { return modeB.endRadiusVar; }
    virtual void setEndRadiusVar(float value) { modeB.endRadiusVar = value; }
    virtual float getRotatePerSecond() const { return modeB.rotatePerSecond; }
    virtual void setRotatePerSecond(float value) { modeB.rotatePerSecond = value; }
    virtual float getRotatePerSecondVar() const { return modeB.rotatePerSecondVar; }
    virtual void setRotatePerSecondVar(float value) { modeB.rotatePerSecondVar = value; }

    void onEnter() override;
    void onExit() override;
    void update(float dt) override;
    virtual void updateWithNoTime() { update(0); }
    virtual void updateParticleQuads() {}
    virtual void postStep() {}

    /// Like `initWithFile`, but throws InputError. Not the engine's.
    void load(const std::string& plistFile);

protected:
    struct Particle {
        float timeToLive;
        Vec2 position;
        Vec2 birthplace;  ///< What `origin()` was.
        Color4F color, colorRate;
        float size, sizeRate, spin, spinRate;
        Vec2 velocity;
        float radialAccel, tangentialAccel;
        float angle, angleRate, radius, radiusRate;  ///< Radius mode, in radians.
    };

    /// Where the emitter is, in the space that its particles stay behind in.
    Vec2 origin() const;
    virtual void updateBlendFunc();

    struct {
        Vec2 gravity;
        float speed = 0, speedVar = 0;
        float tangentialAccel = 0, tangentialAccelVar = 0, radialAccel = 0, radialAccelVar = 0;
        bool rotationIsDir = false;
    } modeA;
    struct {
        float startRadius = 0, startRadiusVar = 0, endRadius = 0, endRadiusVar = 0;
        float rotatePerSecond = 0, rotatePerSecondVar = 0;
    } modeB;

    std::vector<Particle> _particles;
    int _totalParticles = 0;
    Mode _emitterMode = Mode::GRAVITY;
    PositionType _positionType = PositionType::FREE;
    float _duration = 0, _elapsed = 0, _emissionRate = 0, _emitCounter = 0;
    Vec2 _sourcePosition, _posVar;
    float _life = 0, _lifeVar = 0, _angle = 0, _angleVar = 0;
    float _startSize = 0, _startSizeVar = 0, _endSize = 0, _endSizeVar = 0;
    float _startSpin = 0, _startSpinVar = 0, _endSpin = 0, _endSpinVar = 0;
    Color4F _startColor, _startColorVar, _endColor, _endColorVar;
    int _yCoordFlipped = 1;
    RefPtr<Texture2D> _texture;
    BlendFunc _blendFunc = BlendFunc::ALPHA_PREMULTIPLIED;
    bool _isActive = true, _paused = false, _isAutoRemoveOnFinish = false, _opacityModifyRGB = false;
    bool _sourcePositionCompatible = true;
    std::string _plistFile;

private:
    void configure(const dailies::PlistFields& fields, const std::string& dirname);
    void configureMotion(const dailies::PlistFields& fields);
    void bear(size_t first, uint32_t seed);
    void emit(float dt);
    /// Returns whether the last particle died.
    bool age(float dt);
    void advance(Particle& particle, float dt) const;

    dailies::BudgetShare _budget{"the particles"};
    uint64_t _entry = 0;  // Its key among the running systems.
};

}  // namespace cocos2d
