// Joins neighbouring TrianglesCommands into draws.
#pragma once

#include <optional>

#include "dailies/render/canvas.h"
#include "dailies/render/renderer.h"

namespace dailies {

class Batcher {
public:
    explicit Batcher(cocos2d::Renderer& renderer) : _renderer(renderer), _canvas(renderer.canvas()) {}

    /// Moves the command's vertices to world space and draws them for the canvas's issuer.
    void add(const cocos2d::TrianglesCommand& command);

    /// Must be called before anything else draws or changes the canvas.
    void flush() {
        _batch.reset();
        _bufferedVertices = _bufferedIndices = 0;
    }

private:
    struct Material {
        cocos2d::Texture2D* texture;
        GLenum source, dest;
        raster::Effect effect;

        bool operator==(const Material&) const = default;
    };
    struct Batch {
        Material material;
        std::optional<raster::Topology> topology;  // Of its last draw.
    };

    void beginDraw(const cocos2d::TrianglesCommand& command, raster::Topology topology, uint32_t primitives);

    cocos2d::Renderer& _renderer;
    Canvas& _canvas;
    std::optional<Batch> _batch;
    int _bufferedVertices = 0, _bufferedIndices = 0;
};

}  // namespace dailies
