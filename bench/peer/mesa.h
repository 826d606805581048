// Replays draw lists on Mesa's llvmpipe, to be timed and compared against.
#pragma once

#include <memory>
#include <string>

#include "dailies/raster/draw_list.h"

namespace dailies::bench {

/// An OpenGL context with no window, current on the thread that made it.
class MesaContext {
public:
    /// Throws std::runtime_error if EGL has no software renderer.
    MesaContext();
    ~MesaContext();
    MesaContext(const MesaContext&) = delete;
    MesaContext& operator=(const MesaContext&) = delete;

    std::string description() const;

private:
    void *_display, *_context;
};

/// A list whose buffers, textures and shaders have been handed to the current context.
/// Render targets go as finished pixels, without their depth and stencil. Several samples become Mesa's own
/// multisampling, which has at most four, and shades at each sample only the draws that dailies does.
class MesaReplay {
public:
    /// `list` must outlive this. Throws std::runtime_error if it has programs written in C++.
    explicit MesaReplay(const raster::DrawList& list);
    ~MesaReplay();

    /// Returns when the pixels are finished.
    void draw();
    raster::Bitmap read() const;

private:
    class Objects;
    std::unique_ptr<Objects> _objects;
};

/// The share of pixels, in two pictures of one size, that are more than 8 levels apart in some channel.
double shareApart(const raster::Bitmap& a, const raster::Bitmap& b);

}  // namespace dailies::bench
