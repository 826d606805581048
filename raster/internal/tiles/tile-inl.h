// Draws one tile from start to finish.
#if defined(DAILIES_TILES_TILE_INL_H) == defined(DAILIES_LANES_TOGGLE)
#ifdef DAILIES_TILES_TILE_INL_H
#undef DAILIES_TILES_TILE_INL_H
#else
#define DAILIES_TILES_TILE_INL_H
#endif

#include "dailies/raster/internal/lanes/vector-inl.h"

#include "dailies/raster/internal/shading/shading-inl.h"
#include "dailies/raster/internal/tiles/blending-inl.h"
#include "dailies/raster/internal/tiles/blocks-inl.h"
#include "dailies/raster/internal/tiles/coverage-inl.h"
#include "dailies/raster/internal/tiles/hull_rows-inl.h"
#include "dailies/raster/internal/tiles/marks-inl.h"
#include "dailies/raster/internal/tiles/rectangles-inl.h"
#include "dailies/raster/internal/tiles/sprites-inl.h"
#include "dailies/raster/internal/tiles/tests-inl.h"
#include "dailies/raster/internal/tiles/triangle_lanes-inl.h"
#include "dailies/raster/internal/tiles/triangles-inl.h"

DAILIES_BEGIN_LANES

/// Marks pay only where they spare hidden pixels, and a pass over the whole screen has none.
inline bool isWorthMarking(const TileRun& part, const Tile& tile, bool isLast) {
    const bool isLoneQuad = isLast && part.entries.size() <= 2 && tile.memory().markedRuns.empty();
    return part.run->plan->isOpaque() && !isLoneQuad;
}

inline void drawPrimitives(TileRun part, Tile& tile, bool isLast) {
    const std::optional<Tests> tests = testsIn(tile, *part.run->plan);
    if (!tests) return;
    part.tests = *tests;

    if (part.startsWithCover) {
        tile.memory().markedRuns.clear();
        tile.forgetColors();
    }
    if (part.run->kind == PrimitiveRun::Kind::Sprites) {
        shadeMarks(tile);
        drawSprites(part, tile);
    } else if (isWorthMarking(part, tile, isLast)) {
        markTriangles(part, tile);
    } else {
        shadeMarks(tile);
        paintTriangles(part, tile);
    }
}

inline void drawTile(const TileTask& task, TileMemory& memory) {
    gatherRuns(task, memory.runs);
    memory.markedRuns.clear();
    Tile tile(task, memory);
    for (const TileRun& part : memory.runs) {
        prefetchAfter(memory.runs, part);
        if (part.run->kind == PrimitiveRun::Kind::Clear) {
            const auto& clear = std::get<Clear>(task.list.steps[part.run->step]);
            if (clear.color) shadeMarks(tile);
            tile.clear(clear);
        } else {
            drawPrimitives(part, tile, &part == &memory.runs.back());
        }
    }
    shadeMarks(tile);
    tile.writeOut();
}

DAILIES_END_LANES

#endif
