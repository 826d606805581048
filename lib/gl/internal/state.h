// All that a Machine holds, and the wrapper that each OpenGL function runs in.
#pragma once

#include <array>
#include <memory>
#include <mutex>
#include <optional>
#include <type_traits>
#include <vector>

#include "dailies/gl/functions.h"
#include "dailies/gl/internal/debug.h"
#include "dailies/gl/internal/fixed_state.h"
#include "dailies/gl/internal/program.h"
#include "dailies/gl/internal/targets.h"
#include "dailies/gl/machine.h"
#include "dailies/gl/shared/vertices.h"
#include "dailies/math/mat4.h"
#include "dailies/raster/rasterizer.h"

namespace dailies::gl {

inline constexpr GLuint kTextureUnits = raster::kMaxSamplers;

/// What machines that share their objects have in common.
struct Shared {
    std::recursive_mutex mutex;  ///< Held during each call. Recursive, because a debug callback may call OpenGL.
    Names<Buffer> buffers;
    Names<Texture> textures;
    Names<Renderbuffer> renderbuffers;
    Names<GlslObject> glsl;
};

struct State {
    struct TextureBindings {
        std::shared_ptr<Texture> flat, cube;

        std::shared_ptr<Texture>& operator[](GLenum target) { return target == GL_TEXTURE_CUBE_MAP ? cube : flat; }
    };

    State(const Machine::Options& options, std::shared_ptr<Shared> shared, Canvas* engine);

    const raster::Dialect dialect;
    void (*const onFault)(const std::exception&);
    const bool isDebugContext;
    Canvas* const engine;  ///< Null unless this is the engine's machine.
    const std::shared_ptr<Shared> shared;

    GLenum error = GL_NO_ERROR;
    DebugOutput debug;
    DrawNames drawNames;

    FixedState fixed;
    raster::State inEffect;  ///< Follows `fixed`.
    bool hasHadScreen = false;

    Targets targets;
    Names<Framebuffer> framebuffers;
    std::shared_ptr<Renderbuffer> renderbuffer;
    std::optional<raster::Rasterizer> rasterizer;

    TextureBindings defaultTextures;
    std::array<TextureBindings, kTextureUnits> units;
    GLuint activeUnit = 0;

    std::shared_ptr<Buffer> arrayBuffer;
    Names<VertexArray> vertexArrays;
    const std::shared_ptr<VertexArray> defaultVertexArray = std::make_shared<VertexArray>();
    std::shared_ptr<VertexArray> vertexArray = defaultVertexArray;
    std::array<raster::Float4, kLocationCount> constants;

    std::shared_ptr<GlslObject> program;

    GLenum matrixMode = GL_MODELVIEW;
    std::vector<cocos2d::Mat4> modelViews{1}, projections{1};
    std::array<std::vector<cocos2d::Mat4>, kTextureCoordinateSets> textureMatrices;

    /// The bytes of texels, vertices and uniforms that were made since pending draws were last rasterized. Those draws
    /// may be keeping all of it alive.
    size_t newBytes = 0;

    // Scratch space, which is kept between draws to avoid allocating.
    VertexRequest request;
    std::vector<raster::AttributeSource> attributeSources;
    std::vector<raster::TextureUnit> sampledUnits;

    bool isDesktop() const { return dialect == raster::Dialect::Desktop; }
    /// Call after changing `fixed`.
    void publish();
    /// Takes over what the engine has changed since the last call.
    void followEngine();
    /// Call from a catch block. Records the exception as an OpenGL error of `function`, or else rethrows it.
    void fail(const char* function);
};

/// Saturates; NaN gives 0.
GLint nearestInteger(double value);
/// The switch of glEnable; null if there is no such capability.
bool* switchOf(State& gl, GLenum capability);
/// The texture of that name, which may belong to a Texture2D. Null if there is none.
std::shared_ptr<Texture> findTexture(State& gl, GLuint name);
/// These two throw Error if there is no such target.
Texture& boundTexture(State& gl, GLenum target);
int faceOf(GLenum target);
/// For a texture or renderbuffer that is being deleted.
void detachFromBoundFramebuffer(State& gl, const Object& object);

/// Runs `body` on the current machine's state. If `body` fails, the error is recorded and the result is zero.
template <class Body>
auto run(Body body, const char* function = __builtin_FUNCTION()) {
    State& gl = Machine::current().state();
    const std::lock_guard lock(gl.shared->mutex);
    try {
        return body(gl);
    } catch (...) {
        gl.fail(function);
        return std::invoke_result_t<Body, State&>();
    }
}

}  // namespace dailies::gl
