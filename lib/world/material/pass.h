// One drawing of an object's geometry, with all the state that it needs.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "dailies/formats/ogre/material_data.h"
#include "dailies/world/material/texture_unit_state.h"

namespace dailies::world {

class AutoParamDataSource;
class GpuProgramParameters;

enum TrackVertexColour : uint8_t { TVC_NONE = 0, TVC_AMBIENT = 1, TVC_DIFFUSE = 2, TVC_SPECULAR = 4, TVC_EMISSIVE = 8 };

class Pass {
public:
    /// Sets the uniforms of one draw.
    using UniformSetter = std::function<void(const AutoParamDataSource&, GpuProgramParameters&)>;
    /// Gives the whole material of one draw.
    using Shading = std::function<std::shared_ptr<const raster::Material>(const AutoParamDataSource&)>;

    explicit Pass(formats::PassData settings = {}) : _settings(std::move(settings)) {}

    const std::string& getName() const { return _settings.name; }
    /// Everything that the setters below change, and the rarer things that a script can say.
    formats::PassData& settings() { return _settings; }
    const formats::PassData& settings() const { return _settings; }

    /// Unlit, a pass shows the vertex colour, and none of the colours below.
    void setLightingEnabled(bool enabled) { _settings.lighting = enabled; }
    void setAmbient(const ColourValue& colour) {
        _settings.ambient = toFloat3(colour);
        _settings.ambientAlpha = colour.a;
    }
    /// Its alpha is that of the lit surface.
    void setDiffuse(const ColourValue& colour) { _settings.diffuse = {colour.r, colour.g, colour.b, colour.a}; }
    void setSpecular(const ColourValue& colour) {
        _settings.specular = toFloat3(colour);
        _settings.specularAlpha = colour.a;
    }
    void setSelfIllumination(const ColourValue& colour) {
        _settings.emissive = toFloat3(colour);
        _settings.emissiveAlpha = colour.a;
    }
    void setShininess(float shininess) { _settings.shininess = shininess; }
    /// Takes TrackVertexColour bits.
    void setVertexColourTracking(int colours);
    void setFlatShading(bool flat) { _settings.flatShading = flat; }
    void setMaxSimultaneousLights(uint16_t count) { _settings.maxLights = count; }

    void setSceneBlending(formats::SceneBlend type);
    void setSceneBlending(raster::BlendFactor source, raster::BlendFactor dest);
    void setTransparentSorting(formats::TransparentSorting sorting) { _settings.sorting = sorting; }
    /// Whether its result depends on what is already in the frame.
    bool isTransparent() const;

    /// Without the check, depth is not written either.
    void setDepthCheckEnabled(bool enabled) { _settings.depthCheck = enabled; }
    void setDepthWriteEnabled(bool enabled) { _settings.depthWrite = enabled; }
    void setDepthFunction(raster::Compare function) { _settings.depthFunction = function; }
    /// Towards the camera, in steps of 2^-24 and in multiples of the depth slope.
    void setDepthBias(float constant, float slopeScale = 0);
    void setAlphaRejectSettings(raster::Compare keep, uint8_t value);
    void setColourWriteEnabled(bool enabled) { _settings.colourWrite = {enabled, enabled, enabled, enabled}; }
    void setCullingMode(raster::Cull mode) { _settings.culling = mode; }
    void setPolygonMode(raster::PolygonMode mode) { _settings.polygonMode = mode; }
    void setFog(bool overrideScene, const std::optional<raster::Fog>& fog = std::nullopt);

    /// These throw std::invalid_argument past 8 units, or past 16 with a script's fragment program.
    TextureUnitState* createTextureUnitState(formats::TextureUnitData data = {});
    TextureUnitState* createTextureUnitState(const std::string& textureName, uint8_t coordSet = 0);
    TextureUnitState* getTextureUnitState(size_t index) { return &_units.at(index); }
    const std::deque<TextureUnitState>& getTextureUnitStates() const { return _units; }
    void removeAllTextureUnitStates() { _units.clear(); }

    /// Draws with a program from raster::linkProgram in place of fixed function. GpuProgramParameters says what it
    /// gets without `setUniforms`.
    void setProgram(std::shared_ptr<const raster::Program> program, UniformSetter setUniforms = {});
    const std::shared_ptr<const raster::Program>& getProgram() const { return _program; }
    /// Whether it has that program, or a shader from a script.
    bool isProgrammable() const { return _program || _settings.vertexProgram || _settings.fragmentProgram; }
    const UniformSetter& getUniformSetter() const { return _setUniforms; }

    /// Takes the place of the colours, the texture units and the program. The pass still gives its state.
    void setShading(Shading shading) { _shading = std::move(shading); }
    const Shading& getShading() const { return _shading; }

private:
    formats::PassData _settings;
    std::deque<TextureUnitState> _units;
    std::shared_ptr<const raster::Program> _program;
    UniformSetter _setUniforms;
    Shading _shading;
};

}  // namespace dailies::world
