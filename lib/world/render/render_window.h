// An off-screen window. What is drawn into it becomes a Frame, and pixels only when they are asked for.
#pragma once

#include <memory>
#include <string>

#include "dailies/raster/rasterizer.h"
#include "dailies/render/canvas.h"
#include "dailies/world/render/render_target.h"

namespace dailies::world {

/// Each frame starts black; nothing is left from the one before.
class RenderWindow final : public RenderTarget {
public:
    /// This and `resize` throw InputError for a size that is empty or beyond the limits.
    RenderWindow(std::string name, int width, int height);

    const std::string& getName() const { return _name; }
    void resize(int width, int height);

    /// Draws a whole frame.
    void update() override;
    /// Ends the frame that viewports have been drawn into, if there is one.
    void swapBuffers();

    /// These three end such a frame, and give the last one. Before the first, that is an empty frame.
    std::shared_ptr<const Frame> getFrame();
    /// Opaque, top row first.
    raster::Bitmap copyContentsToMemory();
    /// Writes a PNG. Throws InputError.
    void writeContentsToFile(const std::string& path);

    Canvas& _getCanvas() override;

private:
    void beginFrame();

    std::string _name;
    Canvas _canvas;
    bool _frameOpen = false;
    std::unique_ptr<raster::Rasterizer> _rasterizer;
};

}  // namespace dailies::world
