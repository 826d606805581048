// Where the engine's draws meet the OpenGL state that games can see and change.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "dailies/raster/draw_list.h"
#include "dailies/render/state_cache.h"

namespace cocos2d {
class Material;
}

namespace dailies {

/// The Renderer's state cache, after binding whatever the draws so far would have left bound in OpenGL.
StateCache& openGlCache();

GLuint integerOf(GLenum name);

/// Feeds `a_position`, `a_color` and `a_texCoord` from a geometry's vertices.
const std::vector<raster::AttributeSource>& vertexSources();

/// Draws the geometry of `draw` with the program, the textures and the state that are in force. `isSolid` promises that
/// every fragment has alpha 1.
void drawAsBound(raster::Draw draw, const std::vector<raster::AttributeSource>& sources = vertexSources(),
                 bool isSolid = false);

/// At its end, undoes what render states have changed, and gives the queue back its depth test and culling.
class RenderStateScope {
public:
    RenderStateScope();
    ~RenderStateScope();
    RenderStateScope(const RenderStateScope&) = delete;
    RenderStateScope& operator=(const RenderStateScope&) = delete;

private:
    raster::State& _state;
    raster::Depth _depth;
    raster::Cull _cull;
};

/// Calls `draw` under each pass of the material's current technique.
void drawPasses(const cocos2d::Material& material, const cocos2d::Mat4& modelView, const std::function<void()>& draw);

/// Puts the quads in the canvas's stream, and gives a draw of them.
raster::Draw streamed(std::span<const cocos2d::V3F_C4B_T2F_Quad> quads);

}  // namespace dailies
