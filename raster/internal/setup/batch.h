// What set-up makes of a stretch of a draw list: the primitives that every rasterizer here consumes.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "dailies/raster/internal/buffer.h"
#include "dailies/raster/internal/setup/hull.h"
#include "dailies/raster/internal/setup/plan.h"

namespace dailies::raster {

inline constexpr int kTileWidthBits = 7, kTileHeightBits = 6;
inline constexpr int kTileWidth = 1 << kTileWidthBits, kTileHeight = 1 << kTileHeightBits;

/// The lanes of the widest vector. Buffers that vectors read or write are padded by this much.
inline constexpr int kMaxLanes = 16;

/// A vertex in a batch is a row of 32-bit words: these four, then its varyings.
enum VertexField : int {
    kVertexDepth,     ///< From 0 to kFarDepth.
    kVertexX,         ///< In substeps. An integer, unlike the rest.
    kVertexY,         ///< In substeps. An integer, unlike the rest.
    kVertexInverseW,  ///< Minus the outcode if the vertex needs clipping, which voids the other three.
    kVertexVaryings,
};

struct Triangle {
    std::array<int32_t, 3> corners;  ///< Where they start in the batch's vertices. They wind either way.
    uint32_t primitive;              ///< Within the draw.
};

/// A texture coordinate in 16.16 texels at pixel (x, y): `atOrigin + perX * x + perY * y`, modulo 2^32.
struct TexelPlane {
    int32_t atOrigin, perX, perY;

    int32_t at(int x, int y) const { return atOrigin + perX * x + perY * y; }
};

/// A parallelogram of one colour that faces the screen. It is shaded in integers alone.
struct Sprite {
    std::array<int32_t, 4> x, y;  ///< The corners in substeps, in order round it either way.
    int16_t left, bottom, right, top;
    TexelPlane u, v;
    Rgba8 color;
    float depth;         ///< A whole number.
    uint32_t primitive;  ///< The quad, or the first of the two triangles, which holds corner 0.
    int32_t isUpright;   ///< Not zero if it covers all of its bounds.
    Hull hull;           ///< Outside it, the sprite changes nothing.

    Box bounds() const { return {left, bottom, right, top}; }
    void setBounds(const Box& box) {
        left = static_cast<int16_t>(box.left);
        bottom = static_cast<int16_t>(box.bottom);
        right = static_cast<int16_t>(box.right);
        top = static_cast<int16_t>(box.top);
    }
    /// Whether its rows of pixels lie along rows of texels.
    bool isRectangle() const { return isUpright && u.perY == 0 && v.perX == 0; }
};
static_assert(sizeof(Sprite) == 88);

/// The tiles that a primitive's bounds touch, both ends included.
struct TileRange {
    uint8_t left, bottom, right, top;
};
static_assert(kMaxSide / kTileHeight <= 256);

/// Consecutive primitives of one kind from one step.
struct PrimitiveRun {
    enum class Kind : uint8_t {
        Clear,
        Sprites,
        Triangles,
        Parallelograms,  ///< Lines and points: triangles with a fourth corner opposite the first.
    };

    Kind kind = Kind::Clear;
    uint32_t step = 0;
    const DrawPlan* plan = nullptr;  ///< Null for a clear.
    uint32_t first = 0, count = 0;   ///< Among the batch's sprites or triangles.

    bool mayCoverTiles = false;  ///< It has a sprite as large as a tile, or is an opaque pass over the screen.
    int32_t roughDepth = 0;      ///< Of one of its vertices. It decides no pixel, only which run is drawn first.
    int varyingCount = 0;
    Rgba8 sharedColor;  ///< The colour of all vertices, if the varyings stop short of the layout's.

    float sharedAlpha = 0;  ///< The same for alpha, if they stop just short of that.

    int vertexStride() const { return kVertexVaryings + varyingCount; }
    bool interpolatesColor() const { return varyingCount > plan->layout.color; }
};

/// Some of one step's primitives.
struct Piece {
    uint32_t step = 0, first = 0, count = 0;
};

struct Batch {
    std::vector<std::unique_ptr<const Draw>> madeDraws;  ///< Those that stand in for draws of the list.
    std::vector<DrawPlan> plans;
    std::vector<PrimitiveRun> runs;
    Buffer<float> vertices;
    Buffer<Triangle> triangles;
    Buffer<Sprite> sprites;
    Buffer<TileRange> ranges;  ///< Of the sprites and triangles, in the order of the runs.

    /// Keeps the memory, with room for the front and back plans of `pieceCount` pieces so that they do not move.
    void reset(size_t pieceCount) {
        madeDraws.clear();
        plans.clear();
        plans.reserve(2 * pieceCount);
        runs.clear();
        vertices.clear();
        triangles.clear();
        sprites.clear();
        ranges.clear();
    }
};

/// Cuts a list into jobs of about equal work, each of which is set up into one batch.
/// Where the cuts fall changes no pixel.
class Jobs {
public:
    /// No job has more triangles, lines or points than this; a quad counts as two.
    static constexpr uint32_t kMaxPrimitives = 8192;

    /// Throws std::invalid_argument if a draw reaches outside its geometry, or there are too many samples.
    void cut(const DrawList& list);

    size_t size() const { return _starts.size() - 1; }
    /// The work of all jobs, in triangles.
    int64_t load() const { return _load; }
    std::span<const Piece> operator[](size_t job) const {
        return std::span(_pieces).subspan(_starts[job], _starts[job + 1] - _starts[job]);
    }

private:
    std::vector<Piece> _pieces;
    std::vector<size_t> _starts{0};
    int64_t _load = 0;
};

/// How many vertices each primitive names.
constexpr int cornerCount(Topology topology) {
    switch (topology) {
        case Topology::Points: return 1;
        case Topology::Lines: return 2;
        case Topology::Triangles: return 3;
        case Topology::Quads: break;
    }
    return 4;
}

/// Throws std::invalid_argument if its parts do not fit together.
void validateMaterial(const Material& material);

/// Throws std::invalid_argument unless `geometry` has a vertex of this index.
void requireVertex(const Geometry& geometry, uint32_t index);

}  // namespace dailies::raster
