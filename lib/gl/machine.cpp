#include "dailies/gl/machine.h"

#include <fmt/format.h>

#include <atomic>
#include <new>
#include <utility>

#include "dailies/base/context.h"
#include "dailies/base/problems.h"
#include "dailies/base/shared/scoped.h"
#include "dailies/gl/internal/state.h"
#include "dailies/render/renderer.h"

namespace dailies::gl {
namespace {

thread_local Machine* boundMachine = nullptr;
std::atomic<void (*)()> prepareEngine = nullptr;

struct EngineMachine {
    Machine machine{service<cocos2d::Renderer>().canvas()};
    bool isPreparing = false;
};

const char* errorName(GLenum code) {
    switch (code) {
        case GL_INVALID_ENUM: return "GL_INVALID_ENUM";
        case GL_INVALID_VALUE: return "GL_INVALID_VALUE";
        case GL_INVALID_OPERATION: return "GL_INVALID_OPERATION";
        case GL_STACK_OVERFLOW: return "GL_STACK_OVERFLOW";
        case GL_STACK_UNDERFLOW: return "GL_STACK_UNDERFLOW";
        case GL_OUT_OF_MEMORY: return "GL_OUT_OF_MEMORY";
        default: return "GL_INVALID_FRAMEBUFFER_OPERATION";
    }
}

void record(State& gl, const Error& error, const char* function) {
    if (gl.error == GL_NO_ERROR) gl.error = error.code;
    std::string text = fmt::format("{} gave {}: {}", function, errorName(error.code), error.cause);
    // A desktop driver may know more than this one, so a game's author should hear of what was left out.
    if (gl.engine != nullptr) service<Problems>().notice({}, text);
    gl.debug.send({GL_DEBUG_SOURCE_API, GL_DEBUG_TYPE_ERROR, error.code, GL_DEBUG_SEVERITY_HIGH, std::move(text)});
}

/// The name's object if it is a program; null otherwise.
std::shared_ptr<GlslObject> programNamed(const State& gl, GLuint name) {
    auto object = gl.shared->glsl.find(name);
    return object && object->kind == GlslObject::Kind::Program ? object : nullptr;
}

}  // namespace

State::State(const Machine::Options& options, std::shared_ptr<Shared> shared, Canvas* engine)
    : dialect(options.dialect),
      onFault(options.onFault),
      isDebugContext(options.debug),
      engine(engine),
      shared(std::move(shared)),
      targets(engine) {
    debug.isOn = options.debug;
    for (const GLenum target : {GL_TEXTURE_2D, GL_TEXTURE_CUBE_MAP})
        (defaultTextures[target] = std::make_shared<Texture>())->target = target;
    units.fill(defaultTextures);
    textureMatrices.fill(modelViews);
    constants.fill({0, 0, 0, 1});
    constants[kColorLocation] = {1, 1, 1, 1};
    constants[kNormalLocation] = {0, 0, 1, 1};
    fixed.pointSprites = !isDesktop();
    if (engine != nullptr) {
        fixed.depth.write = false;
        fixed.scissor = {0, 0, engine->target().width, engine->target().height};
    }
    inEffect = fixed.inEffect();
}

void State::publish() {
    inEffect = fixed.inEffect();
    if (engine != nullptr) engine->state() = inEffect;
}

void State::followEngine() {
    fixed.adopt(inEffect, engine->state());
    inEffect = engine->state();
    targets.followCanvas();
}

void State::fail(const char* function) {
    try {
        throw;
    } catch (const Error& own) {
        record(*this, own, function);
    } catch (const std::bad_alloc&) {
        record(*this, {GL_OUT_OF_MEMORY, "there is not enough memory"}, function);
    } catch (const std::exception& fault) {
        if (onFault == nullptr) throw;
        onFault(fault);
    }
}

Machine::Machine(const Options& options)
    : _state(std::make_unique<State>(
          options, options.shareWith != nullptr ? options.shareWith->_state->shared : std::make_shared<Shared>(),
          nullptr)) {}

Machine::Machine(Canvas& canvas)
    : _state(
          std::make_unique<State>(Options{.dialect = raster::Dialect::Desktop}, std::make_shared<Shared>(), &canvas)) {}

Machine::~Machine() {
    if (boundMachine == this) release();
    const std::shared_ptr<Shared> shared = _state->shared;
    const std::lock_guard lock(shared->mutex);
    useProgram(*_state, nullptr);
    _state.reset();
}

Machine& Machine::current() {
    if (boundMachine != nullptr) return *boundMachine;
    auto& engine = service<EngineMachine>();
    engine.machine._state->followEngine();
    if (const auto prepare = prepareEngine.load(); prepare != nullptr && !engine.isPreparing) {
        const ScopedValue preparing(engine.isPreparing, true);
        prepare();
        engine.machine._state->followEngine();
    }
    return engine.machine;
}

Machine* Machine::ofEngine() {
    auto* engine = Context::current().find<EngineMachine>();
    return engine != nullptr ? &engine->machine : nullptr;
}

void Machine::beforeEngineCalls(void (*prepare)()) { prepareEngine = prepare; }

void Machine::makeCurrent(Screen* draw, Screen* read) {
    if (boundMachine != nullptr) boundMachine->release();
    boundMachine = this;
    State& gl = *_state;
    const std::lock_guard lock(gl.shared->mutex);
    gl.targets.setScreens(draw, read);
    if (draw == nullptr || std::exchange(gl.hasHadScreen, true)) return;
    gl.fixed.viewport = gl.fixed.scissor = {0, 0, draw->format().width, draw->format().height};
    gl.publish();
}

void Machine::release() {
    if (boundMachine == this) boundMachine = nullptr;
    const std::lock_guard lock(_state->shared->mutex);
    _state->targets.setScreens(nullptr, nullptr);
}

NamedFrame Machine::swap() {
    const std::lock_guard lock(_state->shared->mutex);
    return {_state->targets.swap(), _state->drawNames.finishFrame()};
}

void Machine::setShaderOrigin(GLuint shader, std::string file, int leadingLines) {
    const auto object = _state->shared->glsl.find(shader);
    if (!object) return;
    object->source.name = std::move(file);
    object->source.leadingLines = leadingLines;
}

void Machine::linkOnFirstUse(GLuint program) {
    const auto object = programNamed(*_state, program);
    if (!object) return;
    for (const auto& shader : object->shaders) shader->compiled = shader->source;
    object->isLinked = object->linksOnFirstUse = true;
}

std::optional<raster::ShaderError> Machine::failureOf(GLuint shaderOrProgram) {
    const auto object = _state->shared->glsl.find(shaderOrProgram);
    return object ? object->failure : std::nullopt;
}

std::shared_ptr<const raster::Program> Machine::linked(GLuint program) {
    const auto object = programNamed(*_state, program);
    const Executable* executable = object ? executableOf(*_state, *object) : nullptr;
    return executable != nullptr ? executable->program : nullptr;
}

std::shared_ptr<const raster::Material> Machine::materialOf(GLuint program,
                                                            const std::vector<raster::AttributeSource>& byLocation) {
    State& gl = *_state;
    const auto object = programNamed(gl, program);
    Executable* executable = object ? executableOf(gl, *object) : nullptr;
    if (executable == nullptr) return nullptr;
    gl.attributeSources.clear();
    for (const GLuint location : executable->slotLocations) {
        auto& source = gl.attributeSources.emplace_back();
        if (location < byLocation.size()) source = byLocation[location];
        source.constant = gl.constants[location];
    }
    return currentMaterial(gl, *executable, gl.attributeSources);
}

raster::TextureUnit Machine::textureUnitOf(GLuint name) {
    const auto texture = findTexture(*_state, name);
    return (texture && texture->target == GL_TEXTURE_2D ? texture : _state->defaultTextures.flat)->unit();
}

}  // namespace dailies::gl
