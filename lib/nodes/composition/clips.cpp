#include "dailies/nodes/composition/clips.h"

#include <algorithm>

#include "dailies/base/context.h"
#include "dailies/base/problems.h"
#include "dailies/nodes/composition/internal/draw_bounds.h"
#include "dailies/render/canvas.h"
#include "dailies/render/conversions.h"
#include "dailies/render/renderer.h"
#include "dailies/scene/director.h"
#include "dailies/scene/gl_view.h"

namespace dailies {
namespace {

void queueAt(cocos2d::Renderer& renderer, cocos2d::CustomCommand& command, float globalZ) {
    command.init(globalZ);
    renderer.addCommand(&command);
}

}  // namespace

StencilClip::StencilClip() {
    _beforeStencil.func = [this] { beginStencil(); };
    _beforeContent.func = [this] { beginContent(); };
    _afterContent.func = [this] { endContent(); };
}

void StencilClip::submit(cocos2d::Renderer& renderer, float globalZ, const std::function<void()>& visitStencil,
                         const std::function<void()>& visitContent) {
    _renderer = &renderer;
    _group.init(globalZ);
    renderer.addCommand(&_group);
    renderer.pushGroup(_group.getRenderQueueID());
    queueAt(renderer, _beforeStencil, globalZ);
    visitStencil();
    queueAt(renderer, _beforeContent, globalZ);
    visitContent();
    queueAt(renderer, _afterContent, globalZ);
    renderer.popGroup();
}

// The bits of the enclosing clips are those of the read mask, and the reference holds what each must be.
void StencilClip::beginStencil() {
    Canvas& canvas = _renderer->canvas();
    raster::State& state = canvas.state();
    _outerStencil = state.stencil;
    _outerAlphaTest = state.alphaTest;
    const uint8_t outerBits = state.stencil.test == raster::Compare::Always ? 0 : state.stencil.readMask;
    _bit = static_cast<uint8_t>(outerBits + 1);
    if (_bit == 0) service<Problems>().notice({}, "stencil clips nested over 8 deep clip no further");
    if (!canvas.target().hasStencil) paintTarget();
    _firstStencilStep = canvas.target().steps.size();

    // Every fragment fails the test, so it marks the stencil and nothing else.
    state.stencil = {.test = raster::Compare::Never,
                     .reference = static_cast<uint8_t>((state.stencil.reference & outerBits) | _bit),
                     .readMask = static_cast<uint8_t>(outerBits | _bit),
                     .writeMask = _bit,
                     .onFail = raster::StencilOp::Replace};
    if (alphaThreshold < 1) state.alphaTest = {raster::Compare::Greater, alphaThreshold};
}

// The engine resets its bit by drawing a white quad that fails the stencil test. With no stencil buffer, it shows.
void StencilClip::paintTarget() {
    Canvas& canvas = _renderer->canvas();
    const raster::State& state = canvas.state();
    canvas.clear({.color = raster::Rgba8{255, 255, 255, 255},
                  .scissor = overlapOf(state.viewport, state.scissor.value_or(state.viewport))});
}

void StencilClip::beginContent() {
    Canvas& canvas = _renderer->canvas();
    _marked = boundsOfDraws(canvas.target(), _firstStencilStep);
    raster::State& state = canvas.state();
    state.stencil = {.test = raster::Compare::Equal,
                     .reference = static_cast<uint8_t>(state.stencil.reference ^ (inverted ? _bit : 0)),
                     .readMask = state.stencil.readMask};
    state.alphaTest = _outerAlphaTest;
}

// Each clip wipes what it marked, which costs far less than clearing the whole target for the next.
void StencilClip::endContent() {
    Canvas& canvas = _renderer->canvas();
    if (_marked.width > 0 && _marked.height > 0) canvas.clear({.stencil = 0, .stencilMask = _bit, .scissor = _marked});
    canvas.state().stencil = _outerStencil;
}

ScissorClip::ScissorClip(Nesting nesting) : _nesting(nesting) {
    _before.func = [this] { begin(); };
    _after.func = [this] { _renderer->canvas().state().scissor = _outer; };
}

void ScissorClip::submit(cocos2d::Renderer& renderer, float globalZ, const cocos2d::Rect& area,
                         const std::function<void()>& visitContent) {
    _renderer = &renderer;
    _area = area;
    queueAt(renderer, _before, globalZ);
    visitContent();
    queueAt(renderer, _after, globalZ);
}

void ScissorClip::begin() {
    std::optional<raster::PixelRect>& scissor = _renderer->canvas().state().scissor;
    _outer = _nesting == Nesting::Intersect ? scissor : std::nullopt;
    const raster::PixelRect own = truncated(cocos2d::Director::getInstance()->getOpenGLView()->toPixels(_area));
    scissor = overlapOf(own, _outer.value_or(own));
}

}  // namespace dailies
