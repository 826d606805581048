// The part of the RenderSystem that clears and draws.
#include <OgreDepthBuffer.h>
#include <OgreViewport.h>

#include "conversions.h"
#include "dailies/formats/model/shared/vertex_arrays.h"
#include "dailies/world/render/shared/pass_translation.h"
#include "refusal.h"
#include "render_system.h"
#include "targets.h"

namespace dailies::ogre {
namespace {

raster::Stencil stencilOf(const Ogre::StencilState& state, bool isInverted) {
    return {toRaster(state.compareOp),
            static_cast<uint8_t>(std::min(state.referenceValue, 255U)),
            static_cast<uint8_t>(state.compareMask),
            static_cast<uint8_t>(state.writeMask),
            toRaster(state.stencilFailOp, isInverted),
            toRaster(state.depthFailOp, isInverted),
            toRaster(state.depthStencilPassOp, isInverted)};
}

}  // namespace

void RenderSystem::_setRenderTarget(Ogre::RenderTarget* target) {
    mActiveRenderTarget = target;
    _isPassBegun = false;
    if (!target) return;
    Picture& picture = activePicture();
    if (const bool hasDepth = target->getDepthBufferPool() != Ogre::DepthBuffer::POOL_NO_DEPTH;
        hasDepth != picture.hasDepth) {
        _stage.close(picture);
        picture.hasDepth = hasDepth;
    }
}

void RenderSystem::_setViewport(Ogre::Viewport* viewport) {
    const bool isSame = viewport && viewport == mActiveViewport && viewport->getTarget() == mActiveRenderTarget;
    mActiveViewport = viewport;
    if (!isSame) _setRenderTarget(viewport ? viewport->getTarget() : nullptr);
    if (viewport) viewport->_clearUpdatedFlag();
}

void RenderSystem::_beginFrame() {
    Ogre::RenderSystem::_beginFrame();
    openCanvas();
}

void RenderSystem::_endFrame() {
    _isPassBegun = false;
    _harness.issuers().forgetRenderable();
    for (const Ogre::GpuProgramType type : {Ogre::GPT_VERTEX_PROGRAM, Ogre::GPT_FRAGMENT_PROGRAM})
        unbindGpuProgram(type);
}

Picture& RenderSystem::activePicture() const {
    auto* const target = dynamic_cast<Target*>(mActiveRenderTarget);
    if (!target) refuse("drawing without a render target of its own");
    return target->picture();
}

raster::PixelRect RenderSystem::toPixels(const Ogre::Rect& rect) const {
    const auto y =
        mActiveRenderTarget->requiresTextureFlipping() ? rect.top : mActiveRenderTarget->getHeight() - rect.bottom;
    return {static_cast<int>(rect.left), static_cast<int>(y), static_cast<int>(rect.width()),
            static_cast<int>(rect.height())};
}

raster::PixelRect RenderSystem::viewportPixels() const {
    const Picture& picture = activePicture();
    if (!mActiveViewport || mActiveViewport->getTarget() != mActiveRenderTarget)
        return {0, 0, picture.width, picture.height};
    return toPixels(mActiveViewport->getActualDimensions());
}

std::optional<raster::PixelRect> RenderSystem::scissorPixels() const {
    const Picture& picture = activePicture();
    const raster::PixelRect pixels = _scissor ? toPixels(*_scissor) : viewportPixels();
    return pixels == raster::PixelRect{0, 0, picture.width, picture.height} ? std::nullopt : std::optional(pixels);
}

Canvas& RenderSystem::openCanvas() {
    Canvas& canvas = _stage.open(activePicture());
    if (mActiveViewport && !std::exchange(_isPassBegun, true))
        _harness.issuers().beginPass(canvas, *mActiveViewport, viewportPixels());
    return canvas;
}

void RenderSystem::clearFrameBuffer(unsigned buffers, const Ogre::ColourValue& colour, float depth,
                                    unsigned short stencil) {
    raster::Clear clear{.scissor = scissorPixels()};
    if ((buffers & Ogre::FBT_COLOUR) != 0) clear.color = toRaster(colour);
    if ((buffers & Ogre::FBT_DEPTH) != 0) clear.depth = depth;
    if ((buffers & Ogre::FBT_STENCIL) != 0) clear.stencil = static_cast<uint8_t>(stencil);
    _stage.clear(activePicture(), clear);
}

raster::State RenderSystem::currentState() const {
    const bool hasAlpha = activePicture().hasAlpha;
    raster::State state =
        world::stateOf(_pipeline.pass, {.viewport = viewportPixels(), .scissor = scissorPixels()}, hasAlpha);
    // A render texture without alpha keeps the 1 that it was cleared to.
    if (!hasAlpha && mActiveRenderTarget->requiresTextureFlipping()) state.colorMask.a = false;

    const bool isMirrored = mActiveRenderTarget->requiresTextureFlipping() != mInvertVertexWinding;
    using enum raster::Cull;
    state.cull = mCullingMode == Ogre::CULL_NONE                        ? None
                 : (mCullingMode == Ogre::CULL_CLOCKWISE) != isMirrored ? Clockwise
                                                                        : Anticlockwise;
    if (_stencil.enabled) {
        state.stencil = stencilOf(_stencil, _stencil.twoSidedOperation && isMirrored);
        if (_stencil.twoSidedOperation) state.backStencil = stencilOf(_stencil, !isMirrored);
    }
    return state;
}

void RenderSystem::_render(const Ogre::RenderOperation& operation) {
    Ogre::RenderSystem::_render(operation);
    if (operation.numberOfInstances > 1) refuse("hardware instancing");
    do {
        if (mDerivedDepthBias && mCurrentPassIterationNum > 0)
            _setDepthBias(
                mDerivedDepthBiasBase + mDerivedDepthBiasMultiplier * static_cast<float>(mCurrentPassIterationNum),
                mDerivedDepthBiasSlopeScale);
        drawOnce(operation);
    } while (updatePassIterationRenderState());
}

void RenderSystem::drawOnce(const Ogre::RenderOperation& operation) {
    raster::Draw draw{.topology = topologyOf(operation),
                      .modelView = toRaster(_pipeline.view * _pipeline.world),
                      .projection = toRaster(_pipeline.projection),
                      .state = currentState()};
    if (draw.topology == raster::Topology::Points && _pipeline.attenuatesPoints && !_pipeline.vertex.shader)
        refuse("point_size_attenuation without a vertex program");
    if (!_builtInDraws.complete(draw, operation, _pipeline)) _programDraws.complete(draw, operation, _pipeline);
    if (!draw.geometry) return;
    draw.primitiveCount = draw.geometry->indices.size() / formats::cornersOf(draw.topology);

    if (_stencil.enabled) activePicture().isStencilZero = false;
    Canvas& canvas = openCanvas();
    if (_runningQuery) _runningQuery->add(canvas, draw);
    _harness.issuers().issue(canvas, std::move(draw));
}

}  // namespace dailies::ogre
