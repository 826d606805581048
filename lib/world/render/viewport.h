// A rectangle of a render target, and the camera that fills it.
#pragma once

#include <cstdint>
#include <string>

#include "dailies/world/types.h"

namespace dailies::world {

class Camera;
class RenderTarget;

enum FrameBufferType : uint8_t { FBT_COLOUR = 1, FBT_DEPTH = 2 };

/// Its dimensions are fractions of the target, from the top left, and each is truncated to whole pixels.
class Viewport {
public:
    Viewport(Camera* camera, RenderTarget& target, int zOrder) : _camera(camera), _target(&target), _zOrder(zOrder) {}

    /// Without a camera, it draws nothing.
    void setCamera(Camera* camera) { _camera = camera; }
    Camera* getCamera() const { return _camera; }
    RenderTarget* getTarget() const { return _target; }
    int getZOrder() const { return _zOrder; }

    void setDimensions(float left, float top, float width, float height) { _dimensions = {left, top, width, height}; }
    int getActualLeft() const;
    int getActualTop() const;
    int getActualWidth() const;
    int getActualHeight() const;
    /// In the pixels of the draw list, from its lower left corner.
    raster::PixelRect _getPixels() const;

    void setBackgroundColour(const ColourValue& colour) { _background = colour; }
    const ColourValue& getBackgroundColour() const { return _background; }
    /// Takes FrameBufferType bits.
    void setClearEveryFrame(bool clear, int buffers = FBT_COLOUR | FBT_DEPTH) { _clearBuffers = clear ? buffers : 0; }
    int getClearBuffers() const { return _clearBuffers; }

    void setVisibilityMask(uint32_t mask) { _visibilityMask = mask; }
    uint32_t getVisibilityMask() const { return _visibilityMask; }
    void setMaterialScheme(std::string scheme) { _scheme = std::move(scheme); }
    const std::string& getMaterialScheme() const { return _scheme; }

    void update();

private:
    Camera* _camera;
    RenderTarget* _target;
    int _zOrder;
    raster::Float4 _dimensions{0, 0, 1, 1};
    ColourValue _background{0, 0, 0, 1};
    int _clearBuffers = FBT_COLOUR | FBT_DEPTH;
    uint32_t _visibilityMask = ~0U;
    std::string _scheme = kDefaultScheme;
};

}  // namespace dailies::world
