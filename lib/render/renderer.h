// Queues the commands of a visit, and turns them into the draws of a Frame.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "dailies/base/pimpl.h"
#include "dailies/raster/state.h"
#include "dailies/render/matrix_stack.h"
#include "dailies/render/render_command.h"
#include "dailies/render/viewer.h"

namespace dailies {
class Batcher;
class Canvas;
class CommandQueue;
class Recorder;
struct QueuedCommand;
struct StateCache;
namespace raster {
struct Draw;
}
enum class Queue : uint8_t;
}  // namespace dailies

namespace cocos2d {

/// Each context has one.
class Renderer {
public:
    /// The engine counts a new batch when its buffers are full.
    static constexpr int VBO_SIZE = 65536;
    static constexpr int INDEX_VBO_SIZE = VBO_SIZE * 6 / 4;
    /// For games that batch commands of their own, as the Spine runtime does.
    static constexpr int MATERIAL_ID_DO_NOT_BATCH = 0;

    Renderer();
    ~Renderer();
    void initGLView() {}

    void addCommand(RenderCommand* command);
    void addCommand(RenderCommand* command, int renderQueueID);

    /// Commands go to this queue until `popGroup`.
    void pushGroup(int renderQueueID);
    void popGroup();
    int createRenderQueue();

    /// Runs the queued commands in order, and forgets them.
    void render();
    /// Forgets the queued commands.
    void clean();

    /// Clears the colour and depth of the current target, whatever the viewport.
    void clear();
    void setClearColor(const Color4F& clearColor) { _clearColor = clearColor; }
    const Color4F& getClearColor() const { return _clearColor; }

    /// Whether 2D commands test and write depth.
    void setDepthTest(bool enable);

    /// False if the visiting camera culls a box of `size` at `transform`.
    bool checkVisibility(const Mat4& transform, const Size& size);

    ssize_t getDrawnBatches() const { return _drawnBatches; }
    ssize_t getDrawnVertices() const { return _drawnVertices; }
    void addDrawnBatches(ssize_t number) { _drawnBatches += number; }
    void addDrawnVertices(ssize_t number) { _drawnVertices += number; }
    void clearDrawStats() { _drawnBatches = _drawnVertices = 0; }

    // What follows is dailies' own.

    /// Runs a draw at once. For custom commands, which also change `canvas().state()` and its target.
    void execute(const dailies::DrawCommand& command);

    /// Counts one batch.
    void countDraw(ssize_t vertices) {
        addDrawnBatches(1);
        addDrawnVertices(vertices);
    }

    /// Sets the blend factors in the canvas's state, as GL::blendFunc does. Unchanged factors may be skipped.
    void useBlend(dailies::raster::BlendRule factors);
    /// Sets the last blend factors in the canvas's state again, whatever has changed it since.
    void reapplyBlend();
    /// Replaces the draw's built-in material with the one that `shader` and the OpenGL state call for. Returns false if
    /// the program is not linked.
    bool shade(dailies::raster::Draw& draw, const dailies::Shader& shader, GLuint texture, const Mat4& modelView);
    dailies::raster::Compare depthComparison() const { return _depthComparison; }
    dailies::StateCache& stateCache() { return *_stateCache; }

    dailies::Canvas& canvas() { return *_canvas; }
    dailies::Recorder& recorder() { return _recorder; }

    dailies::MatrixStack& modelViewStack() { return _modelViews; }
    /// A command is drawn with the matrix that is on top when it runs.
    dailies::MatrixStack& projectionStack() { return _projections; }
    dailies::MatrixStack& textureStack() { return _textureMatrices; }

    /// The camera that is visiting, or empty if there is none.
    const std::optional<dailies::Viewer>& viewer() const { return _viewer; }
    void setViewer(const std::optional<dailies::Viewer>& viewer) { _viewer = viewer; }
    bool sees(uint16_t cameraMask) const { return !_viewer || (_viewer->flag & cameraMask) != 0; }

private:
    friend class GroupCommand;

    void run(dailies::CommandQueue& queues);
    void run(dailies::Queue queue, const std::vector<dailies::QueuedCommand>& commands);
    void enter(dailies::Queue queue);
    void switchBlend(bool on);
    dailies::raster::Blend blendFor(const dailies::DrawCommand& command);

    dailies::Recorder& _recorder;
    dailies::Pimpl<dailies::Canvas> _canvas;
    dailies::Pimpl<dailies::Batcher> _batcher;
    dailies::Pimpl<dailies::StateCache> _stateCache;
    dailies::MatrixStack _modelViews, _projections, _textureMatrices;
    std::optional<dailies::Viewer> _viewer;

    std::vector<std::unique_ptr<dailies::CommandQueue>> _queues;  // By id; the first is the Renderer's own.
    std::shared_ptr<std::vector<int>> _freeQueueIds;
    std::vector<dailies::CommandQueue*> _outerQueues;
    std::vector<dailies::CommandQueue*> _usedQueues;
    dailies::CommandQueue* _openQueue;
    bool _isRendering = false;

    Color4F _clearColor{0, 0, 0, 1};
    bool _depthTestFor2D = false;
    dailies::raster::Compare _depthComparison = dailies::raster::Compare::Less;
    ssize_t _drawnBatches = 0, _drawnVertices = 0;
};

}  // namespace cocos2d
