// The part of the RenderSystem that keeps what OGRE sets.
#include <OgreFrustum.h>

#include "conversions.h"
#include "refusal.h"
#include "render_system.h"

namespace dailies::ogre {

Pipeline& RenderSystem::edit() {
    _builtInDraws.forgetPass();
    _programDraws.forgetPass();
    return _pipeline;
}

const Ogre::GpuProgramParametersPtr& RenderSystem::getFixedFunctionParams(Ogre::TrackVertexColourType tracking,
                                                                          Ogre::FogMode fog) {
    const auto tracks = [&](Ogre::TrackVertexColourEnum colour) { return (tracking & colour) != 0; };
    edit().pass.tracking = {tracks(Ogre::TVC_AMBIENT), tracks(Ogre::TVC_DIFFUSE), tracks(Ogre::TVC_SPECULAR),
                            tracks(Ogre::TVC_EMISSIVE)};
    edit().fogMode = fog;
    return mFixedFunctionParams;
}

void RenderSystem::applyFixedFunctionParams(const Ogre::GpuProgramParametersPtr& parameters, Ogre::uint16 mask) {
    const bool changesMaterial = (mask & (Ogre::GPV_GLOBAL | Ogre::GPV_LIGHTS)) != 0;
    (changesMaterial ? edit() : _pipeline).read(*parameters, mask);
}

void RenderSystem::setShadingType(Ogre::ShadeOptions shading) { edit().pass.flatShading = shading == Ogre::SO_FLAT; }

void RenderSystem::setLightingEnabled(bool isEnabled) { edit().pass.lighting = isEnabled; }

void RenderSystem::_useLights(unsigned short count) {
    const size_t used = std::min<size_t>(count, kMaxLights);
    if (used == _pipeline.lightCount) return;
    edit().lightCount = used;
    for (size_t i = 0; i < kMaxLights; ++i) setFFPLightParams(i, i < used);
}

void RenderSystem::setNormaliseNormals(bool normalises) {
    if (normalises != _pipeline.normalisesNormals) edit().normalisesNormals = normalises;
}

void RenderSystem::_setPointSpritesEnabled(bool isEnabled) { edit().pass.pointSprites = isEnabled; }

void RenderSystem::_setPointParameters(bool attenuates, float /*minSize*/, float /*maxSize*/) {
    _pipeline.attenuatesPoints = attenuates;
}

void RenderSystem::_setLineWidth(float width) { _pipeline.pass.lineWidth = width; }

void RenderSystem::_setTexture(size_t unit, bool isEnabled, const Ogre::TexturePtr& texture) {
    if (isEnabled && texture) texture->touch();
    if (unit < kTextureUnitCount) editUnit(unit).texture = isEnabled ? texture : nullptr;
}

raster::Sampler* RenderSystem::editSampler(size_t unit) {
    const Ogre::TexturePtr& texture = editUnit(unit).texture;
    return texture ? &static_cast<Texture&>(*texture).sampler : nullptr;
}

void RenderSystem::_setSampler(size_t unit, Ogre::Sampler& sampler) {
    if (raster::Sampler* const current = editSampler(unit)) *current = toRaster(sampler);
}

void RenderSystem::_setTextureUnitFiltering(size_t unit, Ogre::FilterType type, Ogre::FilterOptions filter) {
    Ogre::Sampler sampler;
    sampler.setFiltering(type, filter);
    const raster::Sampler wanted = toRaster(sampler);
    raster::Sampler* const current = editSampler(unit);
    if (current && type == Ogre::FT_MIN) current->minify = wanted.minify;
    if (current && type == Ogre::FT_MAG) current->magnify = wanted.magnify;
    if (current && type == Ogre::FT_MIP) current->mip = wanted.mip;
}

void RenderSystem::_setTextureAddressingMode(size_t unit, const Ogre::Sampler::UVWAddressingMode& mode) {
    Ogre::Sampler sampler;
    sampler.setAddressingMode(mode);
    const raster::Sampler wanted = toRaster(sampler);
    if (raster::Sampler* const current = editSampler(unit))
        std::tie(current->wrapU, current->wrapV) = std::tie(wanted.wrapU, wanted.wrapV);
}

void RenderSystem::_setTextureCoordSet(size_t unit, size_t set) {
    editUnit(unit).uvSet = std::min(set, raster::kMaxTextureUnits - 1);
}

void RenderSystem::_setTextureCoordCalculation(size_t unit, Ogre::TexCoordCalcMethod method,
                                               const Ogre::Frustum* projector) {
    editUnit(unit).calculation = method;
    if (method != Ogre::TEXCALC_PROJECTIVE_TEXTURE) return;
    Ogre::Matrix4 view = projector->getViewMatrix();
    if (mTexProjRelative) projector->calcViewMatrixRelative(mTexProjRelativeOrigin, view);
    editUnit(unit).projector = Ogre::Matrix4::CLIPSPACE2DTOIMAGESPACE * projector->getProjectionMatrix() * view;
}

void RenderSystem::_setTextureBlendMode(size_t unit, const Ogre::LayerBlendModeEx& mode) {
    (mode.blendType == Ogre::LBT_COLOUR ? editUnit(unit).color : editUnit(unit).alpha) = toRaster(mode);
}

void RenderSystem::_setTextureMatrix(size_t unit, const Ogre::Matrix4& transform) {
    editUnit(unit).transform = transform;
}

void RenderSystem::setColourBlendState(const Ogre::ColourBlendState& state) {
    mCurrentBlend = state;
    _pipeline.pass.blend = toRaster(state);
    _pipeline.pass.colourWrite = {state.writeR, state.writeG, state.writeB, state.writeA};
}

void RenderSystem::_setAlphaRejectSettings(Ogre::CompareFunction function, unsigned char value,
                                           bool /*alphaToCoverage*/) {
    _pipeline.pass.alphaRejection = {toRaster(function), static_cast<float>(value) / 255};
}

void RenderSystem::_setPolygonMode(Ogre::PolygonMode mode) {
    using enum raster::PolygonMode;
    _pipeline.pass.polygonMode = mode == Ogre::PM_POINTS ? Corners : mode == Ogre::PM_WIREFRAME ? Edges : Fill;
}

void RenderSystem::_setDepthBufferParams(bool checks, bool writes, Ogre::CompareFunction function) {
    _setDepthBufferCheckEnabled(checks);
    _setDepthBufferWriteEnabled(writes);
    _setDepthBufferFunction(function);
}

void RenderSystem::_setDepthBufferCheckEnabled(bool checks) { _pipeline.pass.depthCheck = checks; }

void RenderSystem::_setDepthBufferWriteEnabled(bool writes) { _pipeline.pass.depthWrite = writes; }

void RenderSystem::_setDepthBufferFunction(Ogre::CompareFunction function) {
    _pipeline.pass.depthFunction = toRaster(function);
}

void RenderSystem::_setDepthBias(float constant, float slopeScale) {
    _pipeline.pass.depthBias = constant;
    _pipeline.pass.depthBiasSlope = slopeScale;
}

void RenderSystem::setStencilBufferParams(Ogre::CompareFunction function, Ogre::uint32 reference,
                                          Ogre::uint32 compareMask, Ogre::uint32 writeMask,
                                          Ogre::StencilOperation onFail, Ogre::StencilOperation onDepthFail,
                                          Ogre::StencilOperation onPass, bool isTwoSided, bool /*readsBackAsTexture*/) {
    _stencil.compareOp = function;
    _stencil.referenceValue = reference;
    _stencil.compareMask = compareMask;
    _stencil.writeMask = writeMask;
    _stencil.stencilFailOp = onFail;
    _stencil.depthFailOp = onDepthFail;
    _stencil.depthStencilPassOp = onPass;
    _stencil.twoSidedOperation = isTwoSided;
}

void RenderSystem::setScissorTest(bool isEnabled, const Ogre::Rect& rect) {
    _scissor = isEnabled ? std::optional(rect) : std::nullopt;
}

void RenderSystem::setClipPlanesImpl(const Ogre::PlaneList& planes) { edit().clipPlanes = planes; }

BoundShader& RenderSystem::editShader(Ogre::GpuProgramType type) {
    if (type > Ogre::GPT_FRAGMENT_PROGRAM) refuse(Ogre::GpuProgram::getProgramTypeName(type) + " programs");
    return type == Ogre::GPT_VERTEX_PROGRAM ? edit().vertex : edit().fragment;
}

void RenderSystem::bindGpuProgram(Ogre::GpuProgram* program) {
    auto* const shader = dynamic_cast<Shader*>(program);
    if (!shader || !shader->text()) refuse("programs that are not GLSL or did not compile");
    editShader(shader->getType()).shader = shader;
    Ogre::RenderSystem::bindGpuProgram(program);
}

void RenderSystem::unbindGpuProgram(Ogre::GpuProgramType type) {
    if (type <= Ogre::GPT_FRAGMENT_PROGRAM) editShader(type) = {};
    Ogre::RenderSystem::unbindGpuProgram(type);
}

void RenderSystem::bindGpuProgramParameters(Ogre::GpuProgramType type, const Ogre::GpuProgramParametersPtr& parameters,
                                            Ogre::uint16 mask) {
    if ((mask & Ogre::GPV_GLOBAL) != 0) parameters->_copySharedParams();
    const bool isVertex = type == Ogre::GPT_VERTEX_PROGRAM;
    (isVertex ? mActiveVertexGpuProgramParameters : mActiveFragmentGpuProgramParameters) = parameters;
    (isVertex ? _pipeline.vertex : _pipeline.fragment).parameters = parameters;
}

}  // namespace dailies::ogre
