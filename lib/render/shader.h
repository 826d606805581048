// Which program a command is drawn with. The program classes are in lib/shaders, which depends on this folder.
#pragma once

#include <cstdint>

#include "dailies/math/types.h"

namespace cocos2d {
class GLProgramState;
}

namespace dailies {

/// The engine's stock programs. A node that keeps its default one is drawn by the rasterizer's built-in program
/// instead.
enum class StockProgram : uint8_t {
    None,
    TextureColor,
    TextureColorNoMvp,
    Grey,
    AlphaTest,
    AlphaTestNoMvp,
    Color,
    ColorNoMvp,
    SizedPoints,
    Texture,
    TextureUniformColor,
    AlphaTextureColor,
    UniformColor,
    Shapes,
    Label,
    LabelOutline,
    LabelDistanceField,
    LabelGlow,
    Mesh,
    MeshTextured,
    MeshSkinned,
    MeshLit,
    MeshLitTextured,
    MeshLitSkinned,
    MeshBumped,
    MeshBumpedSkinned,
    Skybox,
};

struct Shader {
    enum class Kind : uint8_t { BuiltIn, BuiltInGrey, Compiled };

    /// Null stands for the shared state of the program `usual`. Commands with different states are never batched.
    cocos2d::GLProgramState* state = nullptr;
    /// A label's `u_textColor`. For a DrawNode, the alpha of this colour is its `u_alpha`.
    cocos2d::Color4B ink{255, 255, 255, 255};
    StockProgram usual = StockProgram::TextureColorNoMvp;  ///< The default program for this kind of command.
    Kind kind = Kind::BuiltIn;
    bool sendsUniforms = true;  ///< Some of the engine's nodes use their state's program but not its uniforms.

    bool isCompiled() const { return kind == Kind::Compiled; }
    /// Whether a compiled program gets the vertices in world space, rather than in their node's space.
    bool takesWorldVertices() const {
        return usual == StockProgram::TextureColorNoMvp || usual == StockProgram::ColorNoMvp;
    }
};

/// Defined in lib/shaders.
Shader shaderOf(cocos2d::GLProgramState& state, StockProgram usual);

/// How a command that usually has the program `usual` is drawn with `state`, which may be null.
inline Shader shaderOf(cocos2d::GLProgramState* state, StockProgram usual) {
    return state != nullptr ? shaderOf(*state, usual) : Shader{nullptr, {255, 255, 255, 255}, usual};
}

}  // namespace dailies
