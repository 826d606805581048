// An off-screen target whose contents last from frame to frame.
#pragma once

#include <memory>

#include "dailies/raster/draw_list.h"
#include "dailies/render/budget_share.h"

namespace dailies {

/// It starts transparent, and a Canvas draws into it.
class Surface {
public:
    /// Throws InputError if the surface is too large, or does not fit in the scene's memory budget.
    Surface(int width, int height, bool hasDepth, bool hasStencil, raster::ColorBits colorBits = raster::kWholeBytes);

    /// Starts from the textures in `start`, which must have no steps. It takes nothing from the memory budget.
    explicit Surface(raster::DrawList start);

    /// Rasterizes a render target if its pending draws hold too much memory, which lets go of them.
    static void boundHistory(const raster::Texture& target);

    /// Everything drawn up to the last `Canvas::popTarget`, with the bottom row at v = 0.
    const std::shared_ptr<const raster::Texture>& contents() const { return _contents; }

private:
    friend class Canvas;

    std::shared_ptr<raster::DrawList> continuation() const;
    void adopt(std::shared_ptr<const raster::DrawList> list);

    raster::DrawList _blank;
    std::shared_ptr<const raster::Texture> _contents;
    BudgetShare _budget{"a render target"};
};

}  // namespace dailies
