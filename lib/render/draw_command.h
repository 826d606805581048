// The command for draws that are not batched: shapes, meshes and maps.
#pragma once

#include <cstdint>
#include <optional>

#include "dailies/raster/draw_list.h"
#include "dailies/render/render_command.h"

namespace dailies {

/// One draw of shared geometry, which is not copied: a mesh, a grid, a DrawNode's shapes.
class DrawCommand : public cocos2d::RenderCommand {
public:
    DrawCommand() : RenderCommand(Type::DRAW_COMMAND) {}

    /// Also sets the draw's model-view matrix.
    void init(float globalZOrder, const cocos2d::Mat4& modelView, uint32_t flags);

    /// The Renderer supplies the projection, and all of the state but blend, line width and point size.
    raster::Draw draw;

    Shader shader;
    GLuint texture = 0;  ///< The name of the Texture2D that the material shows, if there is one.

    /// Meshes follow the engine's quirk: an opaque mesh is blended unless its factors are already the current ones, and
    /// any mesh turns blending off afterwards.
    enum class Blending : uint8_t { Plain, OpaqueMesh, BlendedMesh };
    Blending blending = Blending::Plain;
    bool isSolid = false;  ///< Every fragment has alpha 1.

    // Where set, these replace what the queue and earlier commands left.
    std::optional<raster::Cull> cull;
    std::optional<bool> depthTest, depthWrite;
    std::optional<raster::AlphaTest> alphaTest;

    /// The number of vertices that the statistics count. If unset, they count the draw's indices.
    std::optional<uint32_t> countedVertices;
};

}  // namespace dailies
