#include "dailies/render/renderer.h"

#include <utility>

#include "dailies/base/context.h"
#include "dailies/base/shared/prefetch.h"
#include "dailies/base/shared/scoped.h"
#include "dailies/render/canvas.h"
#include "dailies/render/command_queue.h"
#include "dailies/render/conversions.h"
#include "dailies/render/draw_command.h"
#include "dailies/render/internal/batcher.h"
#include "dailies/render/recorder.h"
#include "dailies/render/shared/stage_clock.h"
#include "dailies/render/state_cache.h"

namespace cocos2d {
namespace {

using dailies::Queue;
using dailies::QueuedCommand;

uint32_t indicesPerPrimitive(dailies::raster::Topology topology) {
    switch (topology) {
        case dailies::raster::Topology::Points: return 1;
        case dailies::raster::Topology::Lines: return 2;
        case dailies::raster::Topology::Triangles: return 3;
        case dailies::raster::Topology::Quads: break;
    }
    return 6;
}

/// Prefetches the commands that come next. In a large scene they have left the cache since the visit.
[[gnu::always_inline]] inline void prefetchAhead(const std::vector<QueuedCommand>& commands, size_t current) {
    constexpr size_t kCommandLead = 24, kVertexLead = 12;
    if (current + kCommandLead >= commands.size()) return;
    dailies::prefetch<sizeof(TrianglesCommand)>(commands[current + kCommandLead].command);
    const RenderCommand* soon = commands[current + kVertexLead].command;
    if (soon->getType() == RenderCommand::Type::TRIANGLES_COMMAND)
        dailies::prefetch<sizeof(V3F_C4B_T2F_Quad)>(static_cast<const TrianglesCommand*>(soon)->getVertices());
}

}  // namespace

Renderer::Renderer()
    : _recorder(dailies::service<dailies::Recorder>()),
      _canvas(std::make_unique<dailies::Canvas>()),
      _batcher(std::make_unique<dailies::Batcher>(*this)),
      _stateCache(std::make_unique<dailies::StateCache>()),
      _freeQueueIds(std::make_shared<std::vector<int>>()),
      _openQueue(_queues.emplace_back(std::make_unique<dailies::CommandQueue>()).get()) {}

Renderer::~Renderer() = default;

void Renderer::addCommand(RenderCommand* command, int renderQueueID) {
    pushGroup(renderQueueID);
    addCommand(command);
    popGroup();
}

void Renderer::pushGroup(int renderQueueID) {
    _outerQueues.push_back(_openQueue);
    _openQueue = _queues.at(renderQueueID).get();
    _usedQueues.push_back(_openQueue);
}

void Renderer::popGroup() {
    if (_outerQueues.empty()) return;
    _openQueue = _outerQueues.back();
    _outerQueues.pop_back();
}

int Renderer::createRenderQueue() {
    if (_freeQueueIds->empty()) {
        _queues.push_back(std::make_unique<dailies::CommandQueue>());
        return static_cast<int>(_queues.size() - 1);
    }
    const int id = _freeQueueIds->back();
    _freeQueueIds->pop_back();
    _queues[id]->clear();
    return id;
}

void Renderer::render() {
    if (_isRendering) return;
    const dailies::StageClock::Scope stage(dailies::FrameStage::Sort);
    _isRendering = true;
    const dailies::AtScopeEnd finish([this] { clean(); });
    run(*_queues.front());
}

void Renderer::clean() {
    _queues.front()->clear();
    for (dailies::CommandQueue* queue : _usedQueues) queue->clear();
    // Groups that are still open go on collecting.
    _usedQueues = _outerQueues;
    _usedQueues.push_back(_openQueue);
    _batcher->forget();
    _isRendering = false;
}

void Renderer::clear() {
    _canvas->clear({.color = dailies::toRaster(_clearColor), .depth = 1, .scissor = _canvas->state().scissor});
}

void Renderer::setDepthTest(bool enable) {
    _depthTestFor2D = enable;
    if (enable) _depthComparison = dailies::raster::Compare::LessEqual;
}

bool Renderer::checkVisibility(const Mat4& transform, const Size& size) {
    if (!_viewer || _viewer->keeps(transform, size)) return true;
    if (_recorder.isTracing()) _canvas->noteCulled(_recorder.currentNode());
    return false;
}

void Renderer::execute(const dailies::DrawCommand& command) {
    const dailies::raster::Draw& own = command.draw;
    if (own.primitiveCount == 0) return;
    dailies::raster::Draw draw = own;
    if (!shade(draw, command.shader, command.texture, Mat4(own.modelView.data()))) return;
    draw.projection = dailies::toRaster(_projections.top());

    dailies::raster::State& state = draw.state = _canvas->state();
    state.blend = command.isSolid ? dailies::forSolidFragments(blendFor(command)) : blendFor(command);
    state.lineWidth = own.state.lineWidth;
    state.pointSize = own.state.pointSize;
    state.cull = command.cull.value_or(state.cull);
    state.alphaTest = command.alphaTest.value_or(state.alphaTest);
    state.depth.write = command.depthWrite.value_or(state.depth.write);
    if (command.depthTest) state.depth.test = *command.depthTest ? _depthComparison : dailies::raster::Compare::Always;
    // OpenGL writes no depth while its test is off.
    if (state.depth.test == dailies::raster::Compare::Always) state.depth.write = false;
    _canvas->draw(std::move(draw));
    countDraw(command.countedVertices.value_or(own.primitiveCount * indicesPerPrimitive(own.topology)));
}

dailies::raster::Blend Renderer::blendFor(const dailies::DrawCommand& command) {
    using Blending = dailies::DrawCommand::Blending;
    const dailies::raster::Blend& own = command.draw.state.blend;
    // The engine's nodes set only one pair of factors. Any other blend comes from one of dailies' own nodes, such as a
    // layer of a Tiled map, and bypasses the engine's state.
    if (own.color != own.alpha || own.color.equation != dailies::raster::BlendEquation::Add) return own;

    const bool staysOff = command.blending == Blending::OpaqueMesh && _stateCache->blendFactors == own.color;
    useBlend(own.color);
    const dailies::raster::Blend blend = staysOff ? dailies::raster::Blend() : _canvas->state().blend;
    if (command.blending != Blending::Plain) useBlend({});
    return blend;
}

void Renderer::useBlend(dailies::raster::BlendRule factors) {
    if (std::exchange(_stateCache->blendFactors, factors) != factors || !_stateCache->isOpenGlInUse) reapplyBlend();
}

void Renderer::reapplyBlend() {
    const dailies::raster::BlendRule factors = _stateCache->blendFactors.value_or(dailies::raster::BlendRule());
    dailies::raster::Blend& blend = _canvas->state().blend;
    for (dailies::raster::BlendRule* rule : {&blend.color, &blend.alpha})
        *rule = {factors.source, factors.dest,
                 factors == dailies::raster::BlendRule() ? factors.equation : rule->equation};
}

void Renderer::switchBlend(bool on) {
    dailies::raster::Blend& blend = _canvas->state().blend;
    _stateCache->isBlendOn = on;
    if (!on) blend.color = blend.alpha = {};
    if (on && blend.overwrites()) reapplyBlend();
}

bool Renderer::shade(dailies::raster::Draw& draw, const dailies::Shader& shader, GLuint texture,
                     const Mat4& modelView) {
    if (!shader.isCompiled() && !_stateCache->isOpenGlInUse) {
        _stateCache->lastProgram = shader.usual;
        if (texture != 0) _stateCache->lastTexture = texture;
        return true;
    }
    return dailies::bindShader(draw.material, shader, texture, modelView);
}

void Renderer::run(dailies::CommandQueue& queues) {
    dailies::raster::State& state = _canvas->state();
    const dailies::raster::Depth outerDepth = state.depth;
    const dailies::raster::Cull outerCull = state.cull;
    queues.sort();
    for (const Queue queue : dailies::CommandQueue::kOrder) {
        if (queues[queue].empty()) continue;
        enter(queue);
        run(queue, queues[queue]);
        _batcher->flush();
    }
    state.depth = outerDepth;
    state.cull = outerCull;
}

void Renderer::run(Queue queue, const std::vector<QueuedCommand>& commands) {
    // By index, because a custom command may add more.
    for (size_t i = 0; i < commands.size(); ++i) {
        prefetchAhead(commands, i);
        const auto [command, node, key] = commands[i];
        _canvas->setIssuer({node, queue, key});
        const RenderCommand::Type type = command->getType();
        if (type == RenderCommand::Type::TRIANGLES_COMMAND) {
            _batcher->add(*static_cast<TrianglesCommand*>(command));
            continue;
        }
        _batcher->flush();
        if (type == RenderCommand::Type::GROUP_COMMAND) {
            run(*_queues[static_cast<GroupCommand*>(command)->getRenderQueueID()]);
            switchBlend(queue != Queue::Opaque3D);
        } else if (type == RenderCommand::Type::CUSTOM_COMMAND) {
            static_cast<CustomCommand*>(command)->execute();
        } else if (type == RenderCommand::Type::DRAW_COMMAND) {
            execute(*static_cast<dailies::DrawCommand*>(command));
        } else {
            static_cast<dailies::ExecutableCommand*>(command)->execute();
        }
    }
}

void Renderer::enter(Queue queue) {
    const bool is3D = queue == Queue::Opaque3D || queue == Queue::Transparent3D;
    const bool tests = is3D || _depthTestFor2D;
    dailies::raster::State& state = _canvas->state();
    state.depth = {.test = tests ? _depthComparison : dailies::raster::Compare::Always,
                   .write = tests && queue != Queue::Transparent3D};
    state.cull = is3D ? dailies::raster::Cull::Clockwise : dailies::raster::Cull::None;
    switchBlend(queue != Queue::Opaque3D);
}

void Renderer::addCommand(RenderCommand* command) { _openQueue->add(*command, _recorder.currentNode()); }

}  // namespace cocos2d
