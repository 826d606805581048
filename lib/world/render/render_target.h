// Somewhere to draw worlds, through viewports.
#pragma once

#include <map>

#include "dailies/raster/state.h"
#include "dailies/world/render/viewport.h"

namespace dailies {
class Canvas;
}

namespace dailies::world {

class RenderTarget {
public:
    RenderTarget() = default;
    virtual ~RenderTarget() = default;
    RenderTarget(const RenderTarget&) = delete;
    RenderTarget& operator=(const RenderTarget&) = delete;

    int getWidth() const { return _baseState.viewport.width; }
    int getHeight() const { return _baseState.viewport.height; }

    /// Throws std::invalid_argument if there is one with that z order.
    Viewport* addViewport(Camera* camera, int zOrder = 0, float left = 0, float top = 0, float width = 1,
                          float height = 1);
    size_t getNumViewports() const { return _viewports.size(); }
    /// Counts from the lowest z order. These two throw std::out_of_range.
    Viewport* getViewport(size_t index);
    Viewport* getViewportByZOrder(int zOrder) { return &_viewports.at(zOrder); }
    bool hasViewportWithZOrder(int zOrder) const { return _viewports.count(zOrder) != 0; }
    void removeViewport(int zOrder) { _viewports.erase(zOrder); }
    void removeAllViewports() { _viewports.clear(); }

    /// Draws each viewport, from the lowest z order up.
    virtual void update();

    /// Where the draws go, ready to take them.
    virtual Canvas& _getCanvas() = 0;
    /// Its viewport is the whole of this target; its scissor and stencil hold for every draw.
    const raster::State& _getBaseState() const { return _baseState; }

protected:
    raster::State _baseState;

private:
    std::map<int, Viewport> _viewports;
};

}  // namespace dailies::world
