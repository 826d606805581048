// Reads the property lists of Particle Designer and its relatives into a ParticleSystem.
#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "dailies/base/limits.h"
#include "dailies/base/problems.h"
#include "dailies/formats/compression.h"
#include "dailies/formats/engine/file_utils.h"
#include "dailies/formats/engine/image.h"
#include "dailies/nodes/particles/particle_system.h"
#include "dailies/nodes/support/shared/plist_fields.h"
#include "dailies/render/conversions.h"
#include "dailies/render/texture/texture_cache.h"

namespace cocos2d {
namespace {

using dailies::PlistFields;

Vec2 vectorField(const PlistFields& fields, const std::string& stem) {
    return {fields.number(stem + "x"), fields.number(stem + "y")};
}

Color4F colorField(const PlistFields& fields, const std::string& stem) {
    return {fields.number(stem + "Red"), fields.number(stem + "Green"), fields.number(stem + "Blue"),
            fields.number(stem + "Alpha")};
}

GLenum blendFactorField(const PlistFields& fields, const std::string& key) {
    const auto factor = static_cast<GLenum>(fields.integer(key));
    try {
        dailies::toRaster(BlendFunc{factor, factor});
    } catch (const dailies::InputError& refusal) {
        throw fields.error(key, refusal.cause());
    }
    return factor;
}

Texture2D* embeddedTexture(const PlistFields& fields, const std::string& key) {
    if (Texture2D* cached = TextureCache::getInstance()->getTextureForKey(key)) return cached;
    const auto image = dailies::newRef<Image>();
    try {
        const std::string bytes = dailies::formats::decodeBase64(fields.text("textureImageData"), {});
        const bool isZlib = bytes.starts_with('x');  // The image's own reader undoes gzip.
        image->loadBytes(isZlib ? dailies::formats::inflate(bytes, {}) : bytes, key);
    } catch (const dailies::InputError& error) {
        throw fields.error("textureImageData", "the embedded image is broken: " + error.cause());
    }
    return TextureCache::getInstance()->addImage(image, key);
}

/// The named image wins over the embedded one. Only its base name counts if it names a folder of its own.
Texture2D* particleTexture(const PlistFields& fields, const std::string& dirname) {
    const std::string named = fields.text("textureFileName");
    const std::string path = dirname.empty() ? named : dirname + named.substr(named.find_last_of("/\\") + 1);
    const bool isEmbedded = !fields.text("textureImageData").empty();
    if (!named.empty() && (!isEmbedded || FileUtils::getInstance()->isFileExist(path)))
        return &TextureCache::getInstance()->load(path);
    if (isEmbedded) return embeddedTexture(fields, fields.file() + named);
    if (fields.file().empty()) return nullptr;  // The game goes on to set one.
    throw dailies::InputError({fields.file()}, R"(it has neither a "textureFileName" nor "textureImageData")");
}

}  // namespace

bool ParticleSystem::initWithFile(const std::string& plistFile) {
    return dailies::attempt([&] { load(plistFile); });
}

bool ParticleSystem::initWithDictionary(const ValueMap& dictionary, const std::string& dirname) {
    return dailies::attempt([&] { configure({dictionary, ""}, dirname); });
}

void ParticleSystem::load(const std::string& plistFile) {
    _plistFile = plistFile;
    const ValueMap root = dailies::loadPlist(plistFile);
    configure({root, plistFile}, dailies::besideAsset(plistFile, ""));
}

void ParticleSystem::configure(const PlistFields& fields, const std::string& dirname) {
    if (!fields.has("maxParticles"))
        throw dailies::InputError({fields.file()}, "not a particle system: it has no \"maxParticles\"");
    const int total = fields.integer("maxParticles");
    if (total < 0 || std::cmp_greater(total, dailies::limits::kParticles) || !initWithTotalParticles(total)) {
        throw fields.error("maxParticles", fmt::format("\"maxParticles\" is {}, but it must be from 0 to {}", total,
                                                       dailies::limits::kParticles));
    }

    _duration = fields.number("duration");
    _life = fields.number("particleLifespan");
    _lifeVar = fields.number("particleLifespanVariance");
    _emissionRate = static_cast<float>(total) / _life;

    _startColor = colorField(fields, "startColor");
    _startColorVar = colorField(fields, "startColorVariance");
    _endColor = colorField(fields, "finishColor");
    _endColorVar = colorField(fields, "finishColorVariance");
    _startSize = fields.number("startParticleSize");
    _startSizeVar = fields.number("startParticleSizeVariance");
    _endSize = fields.number("finishParticleSize");
    _endSizeVar = fields.number("finishParticleSizeVariance");
    _startSpin = fields.number("rotationStart");
    _startSpinVar = fields.number("rotationStartVariance");
    _endSpin = fields.number("rotationEnd");
    _endSpinVar = fields.number("rotationEndVariance");
    configureMotion(fields);

    _blendFunc = {blendFactorField(fields, "blendFuncSource"), blendFactorField(fields, "blendFuncDestination")};
    if (Texture2D* texture = particleTexture(fields, dirname)) setTexture(texture);
}

void ParticleSystem::configureMotion(const PlistFields& fields) {
    if (const Vec2 source = vectorField(fields, "sourcePosition"); _sourcePositionCompatible)
        setPosition(source);
    else
        _sourcePosition = source;
    _posVar = vectorField(fields, "sourcePositionVariance");
    _angle = fields.number("angle");
    _angleVar = fields.number("angleVariance");
    _yCoordFlipped = fields.integer("yCoordFlipped", 1);

    const int type = fields.integer("emitterType");
    if (type != 0 && type != 1)
        throw fields.error("emitterType", fmt::format("emitter type {} is neither 0 (gravity) nor 1 (radius)", type));
    _emitterMode = static_cast<Mode>(type);

    if (_emitterMode == Mode::GRAVITY) {
        modeA.gravity = vectorField(fields, "gravity");
        modeA.speed = fields.number("speed");
        modeA.speedVar = fields.number("speedVariance");
        modeA.radialAccel = fields.number("radialAcceleration");
        modeA.radialAccelVar = fields.number("radialAccelVariance");
        modeA.tangentialAccel = fields.number("tangentialAcceleration");
        modeA.tangentialAccelVar = fields.number("tangentialAccelVariance");
        modeA.rotationIsDir = fields.flag("rotationIsDir");
        return;
    }

    // The engine reads three of these as integers from the files of Particle Designer 2, which have a name.
    const bool truncates = !fields.text("configName").empty();
    const auto mean = [&](const char* key) { return truncates ? std::trunc(fields.number(key)) : fields.number(key); };
    modeB.startRadius = mean("maxRadius");
    modeB.startRadiusVar = fields.number("maxRadiusVariance");
    modeB.endRadius = mean("minRadius");
    modeB.endRadiusVar = fields.number("minRadiusVariance");
    modeB.rotatePerSecond = mean("rotatePerSecond");
    modeB.rotatePerSecondVar = fields.number("rotatePerSecondVariance");
}

}  // namespace cocos2d
