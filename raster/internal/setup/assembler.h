// The primitives that are set up one at a time: lines, points, and triangles that need clipping.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "dailies/raster/internal/setup/batch.h"

namespace dailies::raster {

/// The memory that one thread's set-up reuses.
struct SetupScratch {
    Buffer<Float4> clipPositions;
    std::vector<uint32_t> indices;
    HullCache hulls;
};

/// Turns each of them into triangles or parallelograms on the screen, with further vertices where needed.
/// In a run of sprites, it turns points into those.
class Assembler {
public:
    /// The run's transformed vertices start at `firstVertex` in the batch, and have these clip positions.
    Assembler(const PrimitiveRun& run, Batch& batch, int32_t firstVertex, const Float4* clipPositions);

    /// Adds a point, line or triangle, given one, two or three of the transformed vertices.
    void add(std::span<const uint32_t> vertices, uint32_t primitive);

private:
    struct Corner {
        Float4 clip;
        int32_t start;  ///< Of its vertex in the batch.
    };
    /// Clipping a triangle adds at most one corner for each plane, or two where rounding has bent it.
    struct Polygon {
        std::array<Corner, 3 + 2 * 6> corners;
        size_t size = 0;
    };
    struct Point {
        int32_t x, y;
    };

    /// The fields that a vertex starts with.
    struct Position {
        float depth;
        Point point;
        float inverseW;
    };
    /// A vertex that has been added, and where it is.
    struct Placed {
        int32_t start;
        Point point;
    };

    void fill(std::span<const Corner, 3> triangle);
    void outline(std::span<const Corner, 3> triangle);
    void addLine(Corner from, Corner to);
    void addPoint(const Corner& corner);
    void widen(int32_t from, int32_t to);

    Polygon clip(const Polygon& polygon, int plane);
    double distance(const Corner& corner, int plane) const;
    Corner intersect(const Corner& inside, const Corner& outside, int plane);
    Placed project(const Corner& corner);

    int outcodeOf(const Corner& corner) const;
    bool isInView(const Corner& corner) const;
    Position positionOf(int32_t vertex) const;
    Placed addVertex(const Position& position, int32_t from, int32_t to, float share);
    Placed addAlong(int32_t from, int32_t to, float share, Point point);
    void emitSprite(int32_t vertex, Point low, int32_t size);
    void emitTriangle(const std::array<Placed, 3>& corners);
    void emitParallelogram(const std::array<Placed, 3>& corners, bool isClockwise);

    const PrimitiveRun& _run;
    const DrawPlan& _plan;
    Batch& _batch;
    int32_t _firstVertex;
    const Float4* _clipPositions;
    int32_t _lineWidth;  ///< In substeps.

    uint32_t _primitive = 0;
    int32_t _lastVertex = 0;  ///< Of the primitive; it gives the colour under flat shading.
    bool _isClockwise = false;
};

}  // namespace dailies::raster
