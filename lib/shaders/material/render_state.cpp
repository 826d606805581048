#include "dailies/shaders/material/render_state.h"

#include "dailies/base/context.h"
#include "dailies/base/problems.h"
#include "dailies/shaders/gl_state_cache.h"
#include "dailies/shaders/internal/keywords.h"
#include "dailies/shaders/shared/binding.h"

namespace cocos2d {
namespace {

/// The settings that blocks have changed since they were last restored.
struct ChangedSettings {
    long bits = 0;
};

void switchCapability(GLenum capability, bool on) { on ? glEnable(capability) : glDisable(capability); }

GLenum blendFactorNamed(const std::string& word) {
    return dailies::keyword(word, {{"ZERO", GL_ZERO},
                                   {"ONE", GL_ONE},
                                   {"SRC_COLOR", GL_SRC_COLOR},
                                   {"ONE_MINUS_SRC_COLOR", GL_ONE_MINUS_SRC_COLOR},
                                   {"DST_COLOR", GL_DST_COLOR},
                                   {"ONE_MINUS_DST_COLOR", GL_ONE_MINUS_DST_COLOR},
                                   {"SRC_ALPHA", GL_SRC_ALPHA},
                                   {"ONE_MINUS_SRC_ALPHA", GL_ONE_MINUS_SRC_ALPHA},
                                   {"DST_ALPHA", GL_DST_ALPHA},
                                   {"ONE_MINUS_DST_ALPHA", GL_ONE_MINUS_DST_ALPHA},
                                   {"CONSTANT_ALPHA", GL_CONSTANT_ALPHA},
                                   {"ONE_MINUS_CONSTANT_ALPHA", GL_ONE_MINUS_CONSTANT_ALPHA},
                                   {"SRC_ALPHA_SATURATE", GL_SRC_ALPHA_SATURATE}});
}

GLenum depthFunctionNamed(const std::string& word) {
    return dailies::keyword(word, {{"NEVER", GL_NEVER},
                                   {"LESS", GL_LESS},
                                   {"EQUAL", GL_EQUAL},
                                   {"LEQUAL", GL_LEQUAL},
                                   {"GREATER", GL_GREATER},
                                   {"NOTEQUAL", GL_NOTEQUAL},
                                   {"GEQUAL", GL_GEQUAL},
                                   {"ALWAYS", GL_ALWAYS}});
}

thread_local RenderState::StateBlock unreadBlock;

}  // namespace

thread_local RenderState::StateBlock* const RenderState::StateBlock::_defaultState = &unreadBlock;

RenderState::StateBlock* RenderState::StateBlock::create() { return dailies::autoreleasedIf(true, new StateBlock()); }

void RenderState::StateBlock::restore(long keptBits) {
    long& changed = dailies::service<ChangedSettings>().bits;
    const long bits = changed & ~keptBits;
    changed &= keptBits;
    if (bits & RS_BLEND) switchCapability(GL_BLEND, dailies::openGlCache().isBlendOn = true);
    if (bits & RS_BLEND_FUNC) GL::blendFunc(GL_ONE, GL_ZERO);
    if (bits & RS_CULL_FACE) glDisable(GL_CULL_FACE);
    if (bits & RS_CULL_FACE_SIDE) glCullFace(GL_BACK);
    if (bits & RS_FRONT_FACE) glFrontFace(GL_CCW);
    if (bits & RS_DEPTH_TEST) glEnable(GL_DEPTH_TEST);
    if (bits & RS_DEPTH_WRITE) glDepthMask(GL_FALSE);
    if (bits & RS_DEPTH_FUNC) glDepthFunc(GL_LESS);
}

void RenderState::StateBlock::bind() { _settings.apply(); }

void RenderState::StateBlock::Settings::overlay(const Settings& later) {
    const auto take = [&](auto member, const auto& usual) {
        if (later.*member && !(this->*member && later.*member == usual)) this->*member = later.*member;
    };
    take(&Settings::blend, true);
    take(&Settings::blendFunc, BlendFunc::DISABLE);
    take(&Settings::cullFace, false);
    take(&Settings::cullFaceSide, GLenum{GL_BACK});
    take(&Settings::frontFace, GLenum{GL_CCW});
    take(&Settings::depthTest, true);
    take(&Settings::depthWrite, false);
    take(&Settings::depthFunction, GLenum{GL_LESS});
}

void RenderState::StateBlock::Settings::apply() const {
    dailies::service<ChangedSettings>().bits |= RS_CULL_FACE | RS_DEPTH_TEST | RS_DEPTH_WRITE;
    restore(0);
    long& changed = dailies::service<ChangedSettings>().bits;
    const auto set = [&](const auto& setting, long bit, auto call) {
        if (!setting) return;
        changed |= bit;
        call(*setting);
    };
    // As in the engine, GL_BLEND is left alone if the cache agrees, though setting factors enables it unrecorded.
    if (bool& isOn = dailies::openGlCache().isBlendOn; blend != isOn)
        set(blend, RS_BLEND, [&](bool on) { switchCapability(GL_BLEND, isOn = on); });
    set(blendFunc, RS_BLEND_FUNC, [](BlendFunc factors) { GL::blendFunc(factors.src, factors.dst); });
    set(cullFace, RS_CULL_FACE, [](bool on) { switchCapability(GL_CULL_FACE, on); });
    set(cullFaceSide, RS_CULL_FACE_SIDE, glCullFace);
    set(frontFace, RS_FRONT_FACE, glFrontFace);
    set(depthTest, RS_DEPTH_TEST, [](bool on) { switchCapability(GL_DEPTH_TEST, on); });
    set(depthWrite, RS_DEPTH_WRITE, glDepthMask);
    set(depthFunction, RS_DEPTH_FUNC, glDepthFunc);
}

void RenderState::StateBlock::setState(const std::string& name, const std::string& value) {
    dailies::attempt([&] { parseState(name, value); });
}

void RenderState::StateBlock::parseState(const std::string& name, const std::string& value) {
    using dailies::keyword, dailies::truthOf;
    enum Setting { kBlend, kSource, kDest, kCull, kSide, kFront, kTest, kWrite, kFunction };
    switch (keyword(name, {{"blend", kBlend},
                           {"blendSrc", kSource},
                           {"blendDst", kDest},
                           {"cullFace", kCull},
                           {"cullFaceSide", kSide},
                           {"frontFace", kFront},
                           {"depthTest", kTest},
                           {"depthWrite", kWrite},
                           {"depthFunc", kFunction}})) {
        case kBlend: return setBlend(truthOf(value));
        case kSource: return setBlendFunc({blendFactorNamed(value), blendFunc().dst});
        case kDest: return setBlendFunc({blendFunc().src, blendFactorNamed(value)});
        case kCull: return setCullFace(truthOf(value));
        case kSide:
            _settings.cullFaceSide =
                keyword(value, {{"BACK", GL_BACK}, {"FRONT", GL_FRONT}, {"FRONT_AND_BACK", GL_FRONT_AND_BACK}});
            return;
        case kFront: _settings.frontFace = keyword(value, {{"CCW", GL_CCW}, {"CW", GL_CW}}); return;
        case kTest: return setDepthTest(truthOf(value));
        case kWrite: return setDepthWrite(truthOf(value));
        default: _settings.depthFunction = depthFunctionNamed(value);
    }
}

RenderState* RenderState::getTopmost(RenderState* below) {
    if (below == this) return nullptr;
    RenderState* state = this;
    while (state->_parent != nullptr && state->_parent != below) state = state->_parent;
    return state;
}

void RenderState::bind(Pass* /*pass*/) {
    if (_texture) GL::bindTexture2D(_texture.get());
    settingsFromRoot().apply();
}

RenderState::StateBlock::Settings RenderState::settingsFromRoot() const {
    StateBlock::Settings settings = _parent != nullptr ? _parent->settingsFromRoot() : StateBlock::Settings();
    settings.overlay(_state->_settings);
    return settings;
}

void RenderState::copyFrom(const RenderState& other) {
    _name = other._name;
    _texture = other._texture;
    _state->copyFrom(*other._state);
}

}  // namespace cocos2d
