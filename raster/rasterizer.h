// A draw list in, pixels out.
//
//     raster::Rasterizer rasterizer;
//     raster::Bitmap picture;
//     rasterizer.draw(list, picture);
#pragma once

#include <cstddef>
#include <memory>
#include <string_view>
#include <vector>

#include "dailies/raster/bitmap.h"

namespace dailies::raster {

struct DrawList;
class Texture;

struct StageTimes {
    double setupMs = 0;  ///< Vertices, classification and binning.
    double pixelsMs = 0;
};

/// Keeps its working memory from one list to the next. One thread calls it at a time.
class Rasterizer {
public:
    /// What the pictures that it gives have for alpha. A window shows none, so its pictures are opaque.
    enum class Alpha { AsDrawn, Opaque };

    Rasterizer();
    explicit Rasterizer(Alpha alpha);
    ~Rasterizer();

    /// Gives the bytes of `drawReference`. The memory of `picture` is reused if it has the right size.
    /// Throws ShaderError if a loop of a program does not end.
    StageTimes draw(const DrawList& list, Bitmap& picture);

    /// Gives the same bytes as `draw`, but leaves those parts of `picture` alone whose draws are as they were at the
    /// last call, which must have been for the same picture. Returns the parts that it drew, from the top left.
    std::vector<PixelRect> redraw(const DrawList& list, Bitmap& picture);

    /// Copies the texels of `area`, which lies inside `texture` and counts rows from v = 0, to rows that start `pitch`
    /// pixels apart. If the texture is pending, this rasterizer draws it, which is the quickest way to read one back.
    void read(const Texture& texture, const PixelRect& area, Rgba8* firstRow, ptrdiff_t pitch);

private:
    struct Workspace;
    Alpha _alpha = Alpha::AsDrawn;
    std::unique_ptr<Workspace> _workspace;
};

/// The instruction set in use, as DAILIES_SIMD spells it: scalar, sse4, avx2, avx512 or neon.
/// Throws std::invalid_argument if that variable holds anything else.
std::string_view instructionSet();

/// DAILIES_THREADS, or else the number of processors. Throws std::invalid_argument if it is no count.
int threadCount();

}  // namespace dailies::raster
