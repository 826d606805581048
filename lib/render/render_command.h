// What nodes hand to the Renderer. A command is queued by address and read when it runs, so it must
// outlive the next `Renderer::render`.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "dailies/math/mat4.h"
#include "dailies/math/types.h"
#include "dailies/raster/material.h"
#include "dailies/render/shader.h"

namespace dailies {

class DrawCommand;

/// The visit flag that the engine calls Node::FLAGS_RENDER_AS_3D.
inline constexpr uint32_t kRenderAs3D = 1 << 3;

}  // namespace dailies

namespace cocos2d {

class GLProgramState;
class Texture2D;

class RenderCommand {
public:
    enum class Type : uint8_t {
        UNKNOWN_COMMAND,
        QUAD_COMMAND,
        CUSTOM_COMMAND,
        BATCH_COMMAND,
        GROUP_COMMAND,
        MESH_COMMAND,
        PRIMITIVE_COMMAND,
        TRIANGLES_COMMAND,
        DRAW_COMMAND,  ///< Not the engine's: a dailies::DrawCommand.
    };

    /// The command is 3D exactly if `flags` say so, and then takes its depth from the visiting camera.
    void init(float globalZOrder, const Mat4& modelViewTransform, uint32_t flags) {
        _globalOrder = globalZOrder;
        _is3D = (flags & dailies::kRenderAs3D) != 0;
        _depth = _is3D ? depthInView(modelViewTransform) : 0;
    }

    Type getType() const { return _type; }
    float getGlobalOrder() const { return _globalOrder; }
    float getDepth() const { return _depth; }
    bool isTransparent() const { return _isTransparent; }
    void setTransparent(bool isTransparent) { _isTransparent = isTransparent; }
    bool isSkipBatching() const { return _skipBatching; }
    void setSkipBatching(bool value) { _skipBatching = value; }
    bool is3D() const { return _is3D; }
    void set3D(bool value) { _is3D = value; }

protected:
    explicit RenderCommand(Type type) : _type(type) {}
    ~RenderCommand() = default;

    float _globalOrder = 0;
    float _depth = 0;
    Type _type;
    bool _isTransparent = true;
    bool _skipBatching = false;
    bool _is3D = false;

private:
    static float depthInView(const Mat4& transform);
};

/// Textured triangles. Neighbours with the same texture, program state, effect and blend function make one batch.
class TrianglesCommand : public RenderCommand {
public:
    /// The vertices and indices are borrowed.
    struct Triangles {
        V3F_C4B_T2F* verts = nullptr;
        unsigned short* indices = nullptr;
        int vertCount = 0;
        int indexCount = 0;
    };

    TrianglesCommand() : RenderCommand(Type::TRIANGLES_COMMAND) {}

    /// Without a texture, the vertex colours are drawn.
    void init(float globalOrder, Texture2D* texture, BlendFunc blendType, const Triangles& triangles, const Mat4& mv,
              uint32_t flags) {
        RenderCommand::init(globalOrder, mv, flags);
        _texture = texture;
        _blendType = blendType;
        _triangles = triangles;
        _mv = mv;
    }

    /// The program gets the vertices in world space.
    void init(float globalOrder, Texture2D* texture, GLProgramState* state, BlendFunc blendType,
              const Triangles& triangles, const Mat4& mv, uint32_t flags = 0);
    void init(float globalOrder, GLuint textureID, GLProgramState* state, BlendFunc blendType,
              const Triangles& triangles, const Mat4& mv, uint32_t flags = 0);
    /// Binds its texture, its blend function and its program state.
    void useMaterial() const;

    /// These are not in cocos2d-x. The shader and the effect stay set until they are set again.
    void setShader(const dailies::Shader& shader) { _shader = shader; }
    const dailies::Shader& getShader() const { return _shader; }
    void setEffect(dailies::raster::Effect effect) { _effect = effect; }
    dailies::raster::Effect getEffect() const { return _effect; }

    Texture2D* getTexture() const { return _texture; }
    GLuint getTextureID() const;
    GLProgramState* getGLProgramState() const;
    BlendFunc getBlendType() const { return _blendType; }
    const Mat4& getModelView() const { return _mv; }
    const Triangles& getTriangles() const { return _triangles; }
    const V3F_C4B_T2F* getVertices() const { return _triangles.verts; }
    const unsigned short* getIndices() const { return _triangles.indices; }
    ssize_t getVertexCount() const { return _triangles.vertCount; }
    ssize_t getIndexCount() const { return _triangles.indexCount; }

protected:
    dailies::raster::Effect _effect = dailies::raster::Effect::None;
    Texture2D* _texture = nullptr;
    dailies::Shader _shader;
    BlendFunc _blendType{GL_ONE, GL_ZERO};
    Triangles _triangles;
    Mat4 _mv;
    GLuint _textureID = 0;  ///< Only for a texture that is no Texture2D.
};

/// Any number of quads, which need no indices. The quickest way to draw.
class QuadCommand : public TrianglesCommand {
public:
    void init(float globalOrder, Texture2D* texture, const BlendFunc& blendType, V3F_C4B_T2F_Quad* quads,
              ssize_t quadCount, const Mat4& mv, uint32_t flags) {
        const int count = static_cast<int>(quadCount);
        TrianglesCommand::init(globalOrder, texture, blendType,
                               {reinterpret_cast<V3F_C4B_T2F*>(quads), nullptr, 4 * count, 6 * count}, mv, flags);
    }

    /// `texture` is a Texture2D or the name of any texture.
    template <class Texture>
    void init(float globalOrder, const Texture& texture, GLProgramState* state, const BlendFunc& blendType,
              V3F_C4B_T2F_Quad* quads, ssize_t quadCount, const Mat4& mv, uint32_t flags = 0) {
        init(globalOrder, nullptr, blendType, quads, quadCount, mv, flags);
        TrianglesCommand::init(globalOrder, texture, state, blendType, _triangles, mv, flags);
    }
};

/// Calls `func` at its place in the order.
class CustomCommand : public RenderCommand {
public:
    CustomCommand() : RenderCommand(Type::CUSTOM_COMMAND) {}

    using RenderCommand::init;
    void init(float globalZOrder) { _globalOrder = globalZOrder; }

    void execute() const {
        if (func) func();
    }

    bool isTranslucent() const { return true; }

    std::function<void()> func;
};

/// A command that runs a nested queue of commands, which `Renderer::pushGroup` fills.
class GroupCommand : public RenderCommand {
public:
    GroupCommand();
    ~GroupCommand();
    GroupCommand(const GroupCommand&) = delete;
    GroupCommand& operator=(const GroupCommand&) = delete;

    void init(float globalOrder) { _globalOrder = globalOrder; }
    int getRenderQueueID() const { return _renderQueueID; }

private:
    std::shared_ptr<std::vector<int>> _freeIds;  // Shared, as a command may outlive its Renderer.
    int _renderQueueID;
};

}  // namespace cocos2d

namespace dailies {

/// The base of the engine's batch, primitive and mesh commands, which draw for themselves.
class ExecutableCommand : public cocos2d::RenderCommand {
public:
    virtual ~ExecutableCommand() = default;
    virtual void execute() const = 0;

protected:
    using RenderCommand::RenderCommand;
};

}  // namespace dailies
