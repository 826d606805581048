// Turns render operations into the Frame's draws: OpenGL's fixed function, as OGRE drives it.
#pragma once

#include <memory>
#include <unordered_map>

#include "dailies/raster/draw_list.h"
#include "dailies/world/render/auto_param_data_source.h"
#include "dailies/world/render/render_queue.h"

namespace dailies {
class Canvas;
}

namespace dailies::world {

/// Hears of each draw just before it is made.
class RenderObjectListener {
public:
    virtual ~RenderObjectListener() = default;
    virtual void notifyRenderSingleObject(const RenderablePass& queued, const AutoParamDataSource& parameters) = 0;
};

class ExtendedGeometries;

class RenderSystem {
public:
    RenderSystem();
    ~RenderSystem();

    /// Begins the camera's pass of the Frame, and clears what its viewport asks for.
    void _beginViewport(const AutoParamDataSource& parameters);
    /// Draws with the current renderable and lights of `parameters`.
    void _render(const RenderOperation& operation, const RenderablePass& queued, const AutoParamDataSource& parameters);
    /// Has the passes read again, for someone may have changed them.
    void _forgetPasses() { _prepared.clear(); }

private:
    struct Compiled;
    /// What all the draws of one pass share.
    struct PreparedPass {
        raster::State state;
        std::shared_ptr<const raster::Material> material;
        LightList lights;                    ///< Those that the material was last lit by.
        std::shared_ptr<Compiled> compiled;  ///< Null if the rasterizer's built-in program draws it.
    };

    PreparedPass& prepare(const Pass& pass, const AutoParamDataSource& parameters);
    void light(const Pass& pass, PreparedPass& prepared, const AutoParamDataSource& parameters);
    void completeCompiled(raster::Draw& draw, const RenderOperation& operation, const Pass& pass,
                          PreparedPass& prepared, const AutoParamDataSource& parameters);

    Canvas* _canvas = nullptr;
    raster::State _viewportState;
    std::unordered_map<const Pass*, PreparedPass> _prepared;
    LightList _orderedLights;
    std::unique_ptr<ExtendedGeometries> _geometries;
};

}  // namespace dailies::world
