// One OpenGL ES 2.0 context. The functions of api.h act on the current one. It appends to a Canvas, and draws nothing
// until pixels are read.
//
//     gl::Screen screen({.width = 640, .height = 480});
//     gl::Machine machine({.dialect = raster::Dialect::Es});
//     machine.makeCurrent(&screen, &screen);
//     glClear(GL_COLOR_BUFFER_BIT);
//     std::shared_ptr<const Frame> frame = machine.swap().frame;
//
// A thread that has made none current gets the engine's, which is made by the first call. Its default framebuffer is
// whatever target the Renderer's canvas has open, and it knows each Texture2D by its name. Its fixed state is the
// canvas's `state()`: a call writes through to that, and what the engine has put there is what the next call finds.
#pragma once

#include <exception>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "dailies/base/gl_types.h"
#include "dailies/raster/material.h"
#include "dailies/raster/program.h"
#include "dailies/render/frame.h"

namespace dailies {
class Canvas;
}

namespace dailies::gl {

class Screen;
struct State;

/// A KHR_debug group or a draw, which stands in a frame where a node would.
struct DrawSource {
    NodeId id = kNoNode;  ///< The same from frame to frame.
    NodeId parent = kNoNode;
    std::string name;  ///< A group's text. A draw has its program's label, or else "draw".
    bool isGroup = false;
};

struct NamedFrame {
    std::shared_ptr<const Frame> frame;
    std::vector<DrawSource> sources;  ///< Parents first. Empty unless the screen is recorded.
};

class Machine {
public:
    struct Options {
        /// The desktop dialect also enables desktop OpenGL's looser rules, matrix stacks, alpha test and point size.
        raster::Dialect dialect = raster::Dialect::Es;
        /// The machine whose buffers, textures, renderbuffers and programs it shares.
        const Machine* shareWith = nullptr;
        bool debug = false;  ///< Whether debug output is on from the start.
        /// Called for a fault that OpenGL has no error code for, such as a shader that never ends. If this is null, the
        /// OpenGL call throws the exception instead.
        void (*onFault)(const std::exception&) = nullptr;
    };

    explicit Machine(const Options& options);
    /// A machine for cocos2d-x games, which draws on the Renderer's `canvas`.
    explicit Machine(Canvas& canvas);
    ~Machine();
    Machine(const Machine&) = delete;
    Machine& operator=(const Machine&) = delete;

    /// The calling thread's current machine, or else the engine's.
    static Machine& current();
    /// The engine's machine; null until something has needed it.
    static Machine* ofEngine();
    /// Sets a function, for the whole process, that is called before each use of an engine's machine, though never
    /// recursively. It lets the engine put off binding its programs and textures until a game calls OpenGL.
    static void beforeEngineCalls(void (*prepare)());

    /// Binds it to the calling thread. Without screens it has no default framebuffer. They must stay until `release`.
    void makeCurrent(Screen* draw, Screen* read);
    void release();
    /// Ends the frame of the screen that it is drawing on.
    NamedFrame swap();

    /// Gives a shader's file, and the number of lines before the user's first, for messages and traces.
    void setShaderOrigin(GLuint shader, std::string file, int leadingLines);
    /// Replaces compiling and linking, for shaders that are known to be valid. The work is put off until something
    /// needs the result, which glUseProgram alone does not.
    void linkOnFirstUse(GLuint program);
    /// Why a shader did not compile, or a program did not link.
    std::optional<raster::ShaderError> failureOf(GLuint shaderOrProgram);
    /// Null unless it is linked.
    std::shared_ptr<const raster::Program> linked(GLuint program);

    /// The program with its present uniforms, and the textures that are bound to its samplers' units. An attribute
    /// comes from the entry of `byLocation` at its location; if there is none, or that is a Constant, it has the value
    /// that glVertexAttrib gave. The pointer changes only when any of that does. Null unless the program is linked.
    std::shared_ptr<const raster::Material> materialOf(GLuint program,
                                                       const std::vector<raster::AttributeSource>& byLocation);
    /// What sampling the 2D texture `name` gives, whether the engine or glGenTextures made it. Black if incomplete.
    raster::TextureUnit textureUnitOf(GLuint name);

    State& state() { return *_state; }

private:
    std::unique_ptr<State> _state;
};

}  // namespace dailies::gl
