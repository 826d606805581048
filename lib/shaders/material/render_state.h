// Blending, culling and depth settings that a material, a technique or a pass puts in force.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "dailies/base/ref_ptr.h"
#include "dailies/gl/api.h"
#include "dailies/render/texture/texture_2d.h"

namespace cocos2d {

class Pass;

class RenderState : public Ref {
public:
    enum Blend {
        BLEND_ZERO = GL_ZERO,
        BLEND_ONE = GL_ONE,
        BLEND_SRC_COLOR = GL_SRC_COLOR,
        BLEND_ONE_MINUS_SRC_COLOR = GL_ONE_MINUS_SRC_COLOR,
        BLEND_DST_COLOR = GL_DST_COLOR,
        BLEND_ONE_MINUS_DST_COLOR = GL_ONE_MINUS_DST_COLOR,
        BLEND_SRC_ALPHA = GL_SRC_ALPHA,
        BLEND_ONE_MINUS_SRC_ALPHA = GL_ONE_MINUS_SRC_ALPHA,
        BLEND_DST_ALPHA = GL_DST_ALPHA,
        BLEND_ONE_MINUS_DST_ALPHA = GL_ONE_MINUS_DST_ALPHA,
        BLEND_CONSTANT_ALPHA = GL_CONSTANT_ALPHA,
        BLEND_ONE_MINUS_CONSTANT_ALPHA = GL_ONE_MINUS_CONSTANT_ALPHA,
        BLEND_SRC_ALPHA_SATURATE = GL_SRC_ALPHA_SATURATE,
    };
    enum DepthFunction {
        DEPTH_NEVER = GL_NEVER,
        DEPTH_LESS = GL_LESS,
        DEPTH_EQUAL = GL_EQUAL,
        DEPTH_LEQUAL = GL_LEQUAL,
        DEPTH_GREATER = GL_GREATER,
        DEPTH_NOTEQUAL = GL_NOTEQUAL,
        DEPTH_GEQUAL = GL_GEQUAL,
        DEPTH_ALWAYS = GL_ALWAYS,
    };
    enum CullFaceSide {
        CULL_FACE_SIDE_BACK = GL_BACK,
        CULL_FACE_SIDE_FRONT = GL_FRONT,
        CULL_FACE_SIDE_FRONT_AND_BACK = GL_FRONT_AND_BACK,
    };
    enum FrontFace { FRONT_FACE_CW = GL_CW, FRONT_FACE_CCW = GL_CCW };

    /// Where no block says otherwise, culling and depth writing are off and the depth test is on.
    class StateBlock : public Ref {
    public:
        enum {
            RS_BLEND = 1 << 0,
            RS_BLEND_FUNC = 1 << 1,
            RS_CULL_FACE = 1 << 2,
            RS_DEPTH_TEST = 1 << 3,
            RS_DEPTH_WRITE = 1 << 4,
            RS_DEPTH_FUNC = 1 << 5,
            RS_CULL_FACE_SIDE = 1 << 6,
            RS_FRONT_FACE = 1 << 11,
            RS_ALL_ONES = 0x7fffffff,
        };

        /// Games update this to tell the engine of their own OpenGL calls. dailies never reads it, because its blocks
        /// always apply their settings.
        static thread_local StateBlock* const _defaultState;

        static StateBlock* create();
        /// Undoes what blocks have changed, except for the settings in `keptBits`.
        static void restore(long keptBits);
        static void invalidate(long keptBits) { restore(keptBits); }

        /// Puts it in force, in place of earlier blocks.
        void bind();

        void setBlend(bool enabled) { _settings.blend = enabled; }
        void setBlendFunc(const BlendFunc& blendFunc) { _settings.blendFunc = blendFunc; }
        void setBlendSrc(Blend factor) { setBlendFunc({static_cast<GLenum>(factor), blendFunc().dst}); }
        void setBlendDst(Blend factor) { setBlendFunc({blendFunc().src, static_cast<GLenum>(factor)}); }
        void setCullFace(bool enabled) { _settings.cullFace = enabled; }
        void setCullFaceSide(CullFaceSide side) { _settings.cullFaceSide = side; }
        void setFrontFace(FrontFace winding) { _settings.frontFace = winding; }
        void setDepthTest(bool enabled) { _settings.depthTest = enabled; }
        void setDepthWrite(bool enabled) { _settings.depthWrite = enabled; }
        void setDepthFunction(DepthFunction function) { _settings.depthFunction = function; }
        /// Sets a state by the name and value that a material file would use. Reports any that it does not know.
        void setState(const std::string& name, const std::string& value);

        // The rest is not the engine's.

        /// As `setState`, but throws InputError, without a location.
        void parseState(const std::string& name, const std::string& value);
        void copyFrom(const StateBlock& other) { _settings = other._settings; }

    private:
        friend class RenderState;

        struct Settings {
            std::optional<bool> blend, cullFace, depthTest, depthWrite;
            std::optional<BlendFunc> blendFunc;
            std::optional<GLenum> cullFaceSide, frontFace, depthFunction;

            /// Applies `later` over these settings. As in the engine, a default value in `later` overrides nothing.
            void overlay(const Settings& later);
            void apply() const;
        };

        BlendFunc blendFunc() const { return _settings.blendFunc.value_or(BlendFunc::DISABLE); }

        Settings _settings;
    };

    static void initialize() {}
    static void finalize() {}

    std::string getName() const { return _name; }
    Texture2D* getTexture() const { return _texture; }
    /// What `bind` puts on unit 0.
    void setTexture(Texture2D* texture) { _texture = texture; }
    StateBlock* getStateBlock() const { return _state; }
    void setStateBlock(StateBlock* state) { _state = state != nullptr ? state : StateBlock::create(); }
    /// Not retained.
    void setParent(RenderState* parent) { _parent = parent; }
    /// The child of `below` on the path from the root down to this state. If `below` is null, the root itself.
    RenderState* getTopmost(RenderState* below);

    /// Applies the blocks of its ancestors, and over them its own.
    void bind(Pass* pass);

protected:
    /// Takes the name, the texture and the settings.
    void copyFrom(const RenderState& other);
    /// For the destructor of a parent, which its children may outlive.
    void disown(RenderState& child) const {
        if (child._parent == this) child._parent = nullptr;
    }

    std::string _name;
    RefPtr<StateBlock> _state = dailies::newRef<StateBlock>();
    RefPtr<Texture2D> _texture;
    RenderState* _parent = nullptr;

private:
    StateBlock::Settings settingsFromRoot() const;
};

}  // namespace cocos2d
