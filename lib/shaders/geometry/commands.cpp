// Also the members of the Renderer's own commands, and of Texture2D, that need programs.
#include "dailies/shaders/geometry/commands.h"

#include "dailies/base/context.h"
#include "dailies/render/conversions.h"
#include "dailies/render/draw_command.h"
#include "dailies/render/renderer.h"
#include "dailies/render/texture/texture_names.h"
#include "dailies/shaders/geometry/primitive.h"
#include "dailies/shaders/geometry/texture_atlas.h"
#include "dailies/shaders/gl_program_cache.h"
#include "dailies/shaders/gl_state_cache.h"
#include "dailies/shaders/shared/binding.h"

namespace cocos2d {

void TrianglesCommand::init(float globalOrder, Texture2D* texture, GLProgramState* state, BlendFunc blendType,
                            const Triangles& triangles, const Mat4& mv, uint32_t flags) {
    init(globalOrder, texture, blendType, triangles, mv, flags);
    _shader = dailies::shaderOf(state, dailies::StockProgram::TextureColorNoMvp);
    _textureID = 0;
}

void TrianglesCommand::init(float globalOrder, GLuint textureID, GLProgramState* state, BlendFunc blendType,
                            const Triangles& triangles, const Mat4& mv, uint32_t flags) {
    init(globalOrder, dailies::service<dailies::TextureNames>().find(textureID), state, blendType, triangles, mv,
         flags);
    if (_texture == nullptr) _textureID = textureID;
}

GLProgramState* TrianglesCommand::getGLProgramState() const {
    return _shader.state != nullptr ? _shader.state : GLProgramCache::getInstance()->sharedStateOf(_shader.usual);
}

void TrianglesCommand::useMaterial() const {
    GL::bindTexture2D(getTextureID());
    GL::blendFunc(_blendType.src, _blendType.dst);
    getGLProgramState()->apply(_mv);
}

void BatchCommand::init(float globalZOrder, GLProgram* program, BlendFunc blendType, TextureAtlas* atlas,
                        const Mat4& modelView, uint32_t flags) {
    RenderCommand::init(globalZOrder, modelView, flags);
    _shader = program;
    _blendType = blendType;
    _textureAtlas = atlas;
    _mv = modelView;
}

void BatchCommand::execute() const {
    Texture2D* texture = _textureAtlas->getTexture();
    dailies::DrawCommand command;
    command.draw = dailies::streamed(std::span(_textureAtlas->getQuads(), _textureAtlas->getTotalQuads()));
    command.init(_globalOrder, _mv, 0);
    command.draw.state.blend = dailies::toRaster(_blendType);
    command.shader =
        dailies::shaderOf(GLProgramState::getOrCreateWithGLProgram(_shader), dailies::StockProgram::TextureColor);
    command.shader.sendsUniforms = false;
    if (texture != nullptr) {
        command.draw.material = texture->material();
        command.texture = texture->getName();
    }
    dailies::service<Renderer>().execute(command);
}

void PrimitiveCommand::init(float globalOrder, GLuint textureID, GLProgramState* state, BlendFunc blendType,
                            Primitive* primitive, const Mat4& modelView, uint32_t flags) {
    RenderCommand::init(globalOrder, modelView, flags);
    _textureID = textureID;
    _glProgramState = state;
    _blendType = blendType;
    _primitive = primitive;
    _mv = modelView;
}

void PrimitiveCommand::execute() const {
    GL::bindTexture2D(_textureID);
    GL::blendFunc(_blendType.src, _blendType.dst);
    _glProgramState->apply(_mv);
    _primitive->draw();
    dailies::service<Renderer>().countDraw(_primitive->getCount());
}

void MeshCommand::init(float globalZOrder, Material* material, GLuint vertexBuffer, GLuint indexBuffer,
                       GLenum primitive, GLenum indexFormat, ssize_t indexCount, const Mat4& modelView,
                       uint32_t flags) {
    RenderCommand::init(globalZOrder, modelView, flags);
    _material = material;
    _vertexBuffer = vertexBuffer;
    _indexBuffer = indexBuffer;
    _primitive = primitive;
    _indexFormat = indexFormat;
    _indexCount = indexCount;
    _mv = modelView;
    _is3D = true;
}

void MeshCommand::init(float globalZOrder, GLuint textureID, GLProgramState* state, RenderState::StateBlock* stateBlock,
                       GLuint vertexBuffer, GLuint indexBuffer, GLenum primitive, GLenum indexFormat,
                       ssize_t indexCount, const Mat4& modelView, uint32_t flags) {
    init(globalZOrder, nullptr, vertexBuffer, indexBuffer, primitive, indexFormat, indexCount, modelView, flags);
    _textureID = textureID;
    _glProgramState = state;
    _stateBlock = stateBlock;
}

void MeshCommand::execute() const {
    GL::bindVAO(0);
    glBindBuffer(GL_ARRAY_BUFFER, _vertexBuffer);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, _indexBuffer);
    if (_material != nullptr) {
        dailies::drawPasses(*_material, _mv, [this] { drawElements(); });
    } else {
        const dailies::RenderStateScope scope;
        _glProgramState->apply(_mv);
        if (_stateBlock != nullptr) _stateBlock->bind();
        GL::bindTexture2D(_textureID);
        drawElements();
    }
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, 0);
    glBindBuffer(GL_ARRAY_BUFFER, 0);
}

void MeshCommand::drawElements() const {
    glDrawElements(_primitive, static_cast<GLsizei>(_indexCount), _indexFormat, nullptr);
    dailies::service<Renderer>().countDraw(_indexCount);
}

GLProgram* Texture2D::getGLProgram() const {
    return _program ? static_cast<GLProgram*>(_program.get())
                    : GLProgramCache::getInstance()->getGLProgram(GLProgram::SHADER_NAME_POSITION_TEXTURE);
}

void Texture2D::setGLProgram(GLProgram* program) { _program = program; }

void Texture2D::drawAtPoint(const Vec2& point) { drawInRect({point, Size(_pixelsWide, _pixelsHigh)}); }

void Texture2D::drawInRect(const Rect& rect) {
    const auto corner = [&](float u, float v) {
        return V3F_C4B_T2F{{rect.origin.x + u * rect.size.width, rect.origin.y + (1 - v) * rect.size.height, 0},
                           Color4B::WHITE,
                           {u, v}};
    };
    const V3F_C4B_T2F_Quad quad{corner(0, 0), corner(0, 1), corner(1, 0), corner(1, 1)};
    getGLProgram()->use();
    getGLProgram()->setUniformsForBuiltins();
    GL::bindTexture2D(this);
    dailies::drawAsBound(dailies::streamed({&quad, 1}));
}

}  // namespace cocos2d
