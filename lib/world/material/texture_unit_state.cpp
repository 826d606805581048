#include "dailies/world/material/texture_unit_state.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>

#include "dailies/world/resources/texture_manager.h"

namespace dailies::world {
namespace {

using UvTransform = std::array<float, 6>;
using Wave = formats::TextureWave;

constexpr UvTransform kFlipV{1, 0, 0, 0, -1, 0};

/// Applies `first`, then `second`.
UvTransform followedBy(const UvTransform& first, const UvTransform& second) {
    UvTransform both{};
    for (const size_t row : {0, 3}) {
        for (size_t column = 0; column < 3; ++column) {
            both[row + column] = second[row] * first[column] + second[row + 1] * first[3 + column];
        }
        both[row + 2] += second[row + 2];
    }
    return both;
}

/// The matrix with these rows, acting about the middle of the texture.
UvTransform aboutMiddle(float a, float b, float c, float d) {
    return {a, b, 0.5F - 0.5F * (a + b), c, d, 0.5F - 0.5F * (c + d)};
}

/// `first` applies before all that the unit says.
UvTransform uvTransformAt(const formats::TextureUnitData& data, double seconds,
                          const std::optional<UvTransform>& first) {
    const auto animated = [&](Wave::Target target, float still, float unit = 1) {
        const auto wave = std::ranges::find(data.waves, target, &Wave::target);
        return wave == data.waves.end() ? still : wave->valueAt(seconds) * unit;
    };
    const float scaleU = animated(Wave::Target::ScaleU, data.scale[0]);
    const float scaleV = animated(Wave::Target::ScaleV, data.scale[1]);
    const float scrollU = animated(Wave::Target::ScrollU, data.scroll[0]);
    const float scrollV = animated(Wave::Target::ScrollV, data.scroll[1]);
    const auto turn = math::sinCos(animated(Wave::Target::Rotate, data.rotation, 2 * std::numbers::pi_v<float>));

    UvTransform transform = first ? followedBy(*first, data.stage.transform) : data.stage.transform;
    transform = followedBy(transform, aboutMiddle(1 / scaleU, 0, 0, 1 / scaleV));
    transform = followedBy(transform, {1, 0, scrollU, 0, 1, scrollV});
    return followedBy(transform, aboutMiddle(turn.cos, -turn.sin, turn.sin, turn.cos));
}

}  // namespace

TextureUnitState::TextureUnitState(formats::TextureUnitData data) : _data(std::move(data)) { loadFrames(); }

void TextureUnitState::loadFrames() {
    _frames.clear();
    TextureManager& textures = TextureManager::getSingleton();
    for (const std::string& name : _data.frames) _frames.push_back(textures.load(name, _data.location, _data.reading));
    if (_frames.empty()) _frames.push_back(_data.stage.texture ? _data.stage.texture : textures.getWhite());
}

void TextureUnitState::setAnimatedTextureName(std::vector<std::string> frames, float duration) {
    formats::TextureUnitData data = _data;
    data.frames = std::move(frames);
    data.duration = duration;
    data.location = {};
    data.reading = {};
    *this = TextureUnitState(std::move(data));
}

void TextureUnitState::setTexture(TexturePtr texture) {
    _data.frames.clear();
    _data.stage.texture = std::move(texture);
    loadFrames();
}

void TextureUnitState::setEnvironmentMap(bool spherical) {
    _data.environmentMap = spherical ? formats::EnvironmentMap::Spherical : formats::EnvironmentMap::Off;
}

void TextureUnitState::setTextureAddressingMode(raster::Wrap u, raster::Wrap v) {
    _data.stage.sampler.wrapU = u;
    _data.stage.sampler.wrapV = v;
}

void TextureUnitState::setScrollAnimation(float uSpeed, float vSpeed) {
    _data.setSteadyMotion(Wave::Target::ScrollU, uSpeed);
    _data.setSteadyMotion(Wave::Target::ScrollV, vSpeed);
}

void TextureUnitState::setRotateAnimation(float speed) { _data.setSteadyMotion(Wave::Target::Rotate, speed); }

raster::TextureUnit TextureUnitState::_stageAt(double seconds) const {
    const double cycles = _data.duration > 0 ? seconds / _data.duration : 0;
    const auto frame = static_cast<size_t>((cycles - std::floor(cycles)) * static_cast<double>(_frames.size()));

    raster::TextureUnit stage = _data.stage;
    stage.texture = _frames[std::min(frame, _frames.size() - 1)];
    const bool isSphereMap = _data.environmentMap == formats::EnvironmentMap::Spherical;
    if (isSphereMap) stage.coordinates = raster::TextureUnit::Coordinates::SphereMap;
    stage.transform = uvTransformAt(_data, seconds, isSphereMap ? std::optional(kFlipV) : std::nullopt);
    if (!_data.mipmaps) stage.sampler.mip = raster::MipFilter::None;
    if (stage.texture && stage.texture->faceCount() > 1)
        stage.sampler.wrapU = stage.sampler.wrapV = raster::Wrap::AcrossFaces;
    return stage;
}

Matrix4 TextureUnitState::_getTextureTransform(double seconds) const {
    const UvTransform uv = uvTransformAt(_data, seconds, std::nullopt);
    return {uv[0], uv[1], 0, uv[2], uv[3], uv[4], 0, uv[5], 0, 0, 1, 0, 0, 0, 0, 1};
}

}  // namespace dailies::world
