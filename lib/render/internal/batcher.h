// Joins neighbouring TrianglesCommands into draws.
#pragma once

#include <optional>
#include <vector>

#include "dailies/render/canvas.h"
#include "dailies/render/renderer.h"

namespace dailies {

class Batcher {
public:
    explicit Batcher(cocos2d::Renderer& renderer) : _renderer(renderer), _canvas(renderer.canvas()) {}

    /// Draws the command for the canvas's issuer. It must last until the next `flush`.
    void add(const cocos2d::TrianglesCommand& command);

    /// Must be called before anything else draws or changes the canvas.
    void flush() {
        endBatch();
        _bufferedVertices = _bufferedIndices = 0;
    }
    /// Like `flush`, but draws nothing more.
    void forget() {
        _held.clear();
        flush();
    }

private:
    struct Key {
        cocos2d::Texture2D* texture;
        const cocos2d::GLProgramState* state;
        GLenum source, dest;
        raster::Effect effect;

        bool operator==(const Key&) const = default;
    };
    struct Batch {
        Key key;
        std::optional<raster::Topology> topology;  // The topology of the batch's last draw.
    };
    struct Held {
        const cocos2d::TrianglesCommand* command;
        Canvas::Issuer issuer;
    };

    void endBatch() {
        if (!_held.empty()) drawHeld();
        _batch.reset();
    }
    /// Whether the command needs a new batch even though its key matches the current one.
    bool standsApart(const cocos2d::TrianglesCommand& command) const;
    void drawHeld();
    /// The command's draw without its geometry, or nothing if its program is not linked.
    std::optional<raster::Draw> styleOf(const cocos2d::TrianglesCommand& command);
    /// Adds the command's primitives to the batch's last draw, or to a new one whose style `makeStyle` gives.
    template <class MakeStyle>
    void append(const cocos2d::TrianglesCommand& command, const cocos2d::Mat4& transform, MakeStyle makeStyle);

    cocos2d::Renderer& _renderer;
    Canvas& _canvas;
    std::optional<Batch> _batch;
    /// The commands of a batch with a compiled program. They wait until the batch ends, because all of them are drawn
    /// with the uniforms of the last.
    std::vector<Held> _held;
    GLuint _bareTexture = 0;  // The OpenGL name of the batch's texture, if it is not a Texture2D.
    int _bufferedVertices = 0, _bufferedIndices = 0;
};

}  // namespace dailies
