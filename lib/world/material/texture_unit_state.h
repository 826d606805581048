// One texture of a pass, and how it is addressed, filtered and combined.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "dailies/formats/ogre/material_data.h"
#include "dailies/world/types.h"

namespace dailies::world {

/// Images are loaded as soon as they are named; one that is missing or damaged throws InputError.
class TextureUnitState {
public:
    explicit TextureUnitState(formats::TextureUnitData data = {});

    const std::string& getName() const { return _data.name; }
    const formats::TextureUnitData& settings() const { return _data; }

    void setTextureName(const std::string& name) { setAnimatedTextureName({name}, 0); }
    /// Shows the frames in turn, all of them in `duration` seconds.
    void setAnimatedTextureName(std::vector<std::string> frames, float duration);
    void setTexture(TexturePtr texture);
    /// Empty unless it was loaded by name.
    std::string getTextureName() const { return _data.frames.empty() ? std::string() : _data.frames.front(); }

    bool isCubic() const { return _frames.front()->faceCount() > 1; }

    void setTextureCoordSet(uint8_t set) { _data.stage.uvSet = set; }
    void setEnvironmentMap(bool spherical);
    void setTextureAddressingMode(raster::Wrap mode) { setTextureAddressingMode(mode, mode); }
    void setTextureAddressingMode(raster::Wrap u, raster::Wrap v);
    void setTextureBorderColour(const ColourValue& colour) { _data.stage.sampler.border = toRaster(colour); }
    void setTextureFiltering(formats::TextureFiltering filtering) { _data.setFiltering(filtering); }

    void setColourOperation(formats::LayerBlend blend) { _data.setColourOperation(blend); }
    void setColourOperationEx(const raster::Combine& combine) { _data.stage.color = combine; }
    void setAlphaOperation(const raster::Combine& combine) { _data.stage.alpha = combine; }

    /// These apply as scale, scroll, rotation. A scale of 2 makes the image larger.
    void setTextureScale(float u, float v) { _data.scale = {u, v}; }
    void setTextureScroll(float u, float v) { _data.scroll = {u, v}; }
    void setTextureRotate(Radian angle) { _data.rotation = angle.valueRadians(); }
    /// In widths, heights and turns a second.
    void setScrollAnimation(float uSpeed, float vSpeed);
    void setRotateAnimation(float speed);
    void setTransformAnimation(const formats::TextureWave& wave) { _data.setWave(wave); }

    /// What the rasterizer is to do at that time.
    raster::TextureUnit _stageAt(double seconds) const;
    /// Its matrix, scale, scroll and rotation at that time.
    Matrix4 _getTextureTransform(double seconds) const;

private:
    void loadFrames();

    formats::TextureUnitData _data;
    std::vector<TexturePtr> _frames;
};

}  // namespace dailies::world
