// The engine's commands that draw an atlas, a primitive or a pair of buffers. They retain nothing.
#pragma once

#include "dailies/render/render_command.h"
#include "dailies/shaders/material/material.h"

namespace cocos2d {

class Primitive;
class TextureAtlas;

/// Sends its program only the built-in `CC_` uniforms.
class BatchCommand : public dailies::ExecutableCommand {
public:
    BatchCommand() : ExecutableCommand(Type::BATCH_COMMAND) {}

    void init(float globalZOrder, GLProgram* program, BlendFunc blendType, TextureAtlas* atlas, const Mat4& modelView,
              uint32_t flags = 0);
    void execute() const override;

protected:
    GLProgram* _shader = nullptr;
    BlendFunc _blendType{GL_ONE, GL_ZERO};
    TextureAtlas* _textureAtlas = nullptr;
    Mat4 _mv;
};

class PrimitiveCommand : public dailies::ExecutableCommand {
public:
    PrimitiveCommand() : ExecutableCommand(Type::PRIMITIVE_COMMAND) {}

    void init(float globalOrder, GLuint textureID, GLProgramState* state, BlendFunc blendType, Primitive* primitive,
              const Mat4& modelView, uint32_t flags = 0);
    void execute() const override;

    GLuint getTextureID() const { return _textureID; }
    GLProgramState* getGLProgramState() const { return _glProgramState; }
    BlendFunc getBlendType() const { return _blendType; }
    const Mat4& getModelView() const { return _mv; }

protected:
    GLuint _textureID = 0;
    GLProgramState* _glProgramState = nullptr;
    BlendFunc _blendType{GL_ONE, GL_ZERO};
    Primitive* _primitive = nullptr;
    Mat4 _mv;
};

/// Its program states say where their attributes lie in the vertex buffer.
class MeshCommand : public dailies::ExecutableCommand {
public:
    MeshCommand() : ExecutableCommand(Type::MESH_COMMAND) {}

    void init(float globalZOrder, Material* material, GLuint vertexBuffer, GLuint indexBuffer, GLenum primitive,
              GLenum indexFormat, ssize_t indexCount, const Mat4& modelView, uint32_t flags);
    void init(float globalZOrder, GLuint textureID, GLProgramState* state, RenderState::StateBlock* stateBlock,
              GLuint vertexBuffer, GLuint indexBuffer, GLenum primitive, GLenum indexFormat, ssize_t indexCount,
              const Mat4& modelView, uint32_t flags);
    void execute() const override;

    /// Commands are never merged, so the engine's key for that is not needed.
    void genMaterialID(GLuint /*texture*/, void* /*state*/, GLuint /*vertices*/, GLuint /*indices*/,
                       BlendFunc /*blend*/) {}

protected:
    Material* _material = nullptr;
    GLuint _textureID = 0;
    GLProgramState* _glProgramState = nullptr;
    RenderState::StateBlock* _stateBlock = nullptr;
    GLuint _vertexBuffer = 0, _indexBuffer = 0;
    GLenum _primitive = GL_TRIANGLES, _indexFormat = GL_UNSIGNED_SHORT;
    ssize_t _indexCount = 0;
    Mat4 _mv;

private:
    void drawElements() const;
};

}  // namespace cocos2d
