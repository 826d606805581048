// Draws one tile from start to finish.
#if defined(DAILIES_TILES_TILE_INL_H) == defined(DAILIES_LANES_TOGGLE)
#ifdef DAILIES_TILES_TILE_INL_H
#undef DAILIES_TILES_TILE_INL_H
#else
#define DAILIES_TILES_TILE_INL_H
#endif

#include "dailies/raster/internal/lanes/vector-inl.h"

#include "dailies/raster/internal/tiles/blocks-inl.h"
#include "dailies/raster/internal/tiles/deferred-inl.h"
#include "dailies/raster/internal/tiles/marks-inl.h"
#include "dailies/raster/internal/tiles/samples-inl.h"
#include "dailies/raster/internal/tiles/sprites-inl.h"
#include "dailies/raster/internal/tiles/tests-inl.h"
#include "dailies/raster/internal/tiles/triangles-inl.h"

DAILIES_BEGIN_LANES

/// Draws a tile's runs at one of its samples.
class TilePainter {
public:
    TilePainter(const TileTask& task, TileMemory& memory, size_t sample, size_t sampleCount, int32_t firstMark)
        : _list(task.list), _tile(task, memory, samplesOf(task.list)[sample]), _firstMark(firstMark) {
        if (sampleCount > 1) _shared.emplace(_tile, sample, sampleCount, firstMark);
        memory.markedRuns.clear();
    }

    void drawRuns() {
        const std::vector<TileRun>& runs = _tile.memory().runs;
        for (const TileRun& part : runs) {
            prefetchAfter(runs, part);
            part.run->kind == PrimitiveRun::Kind::Clear ? clear(part) : drawPrimitives(part, &part == &runs.back());
        }
        finishMarks();
        if (_shared) _shared->accumulate();
    }

    void writeOut() { _tile.writeOut(); }

private:
    void finishMarks() { shadeMarks(_tile, _shared ? &*_shared : nullptr); }

    void clear(const TileRun& part) {
        const auto& clear = std::get<Clear>(_list.steps[part.run->step]);
        if (clear.color) finishMarks();
        _tile.clear(clear);
    }

    /// Marks pay where they spare hidden pixels, and a pass over the whole screen has none. Among several samples, all
    /// marked pixels share their colours.
    bool isWorthMarking(const TileRun& part, bool isLast) const {
        if (_shared) return part.run->plan->shadesAtCentres;
        const bool isLoneQuad = isLast && part.entries.size() <= 2 && _tile.memory().markedRuns.empty();
        return part.run->plan->isOpaque() && !isLoneQuad;
    }

    void drawPrimitives(TileRun part, bool isLast) {
        part.firstMark += _firstMark;
        const std::optional<Tests> tests = testsIn(_tile, *part.run->plan);
        if (!tests) return;
        part.tests = *tests;

        if (part.startsWithCover) {
            _tile.memory().markedRuns.clear();
            _tile.forgetColors();
        }
        if (part.run->kind == PrimitiveRun::Kind::Sprites) {
            finishMarks();
            drawSprites(part, _tile);
        } else if (isWorthMarking(part, isLast)) {
            markTriangles(part, _tile);
        } else {
            finishMarks();
            paintTriangles(part, _tile);
        }
    }

    const DrawList& _list;
    Tile _tile;
    int32_t _firstMark;
    std::optional<SharedSample> _shared;  ///< Only if the tile has several samples.
};

inline void drawTile(const TileTask& task, TileMemory& memory) {
    gatherRuns(task, memory.runs);
    const int32_t markCount = arrangeRuns(memory.runs, task.box);
    // Clears treat all samples alike.
    const auto isClear = [](const TileRun& part) { return part.run->kind == PrimitiveRun::Kind::Clear; };
    const size_t sampleCount = std::ranges::all_of(memory.runs, isClear) ? 1 : samplesOf(task.list).size();
    for (size_t sample = 0; sample < sampleCount; ++sample) {
        TilePainter painter(task, memory, sample, sampleCount, memory.reserveMarks(markCount));
        painter.drawRuns();
        if (sample + 1 == sampleCount) painter.writeOut();
    }
}

DAILIES_END_LANES

#endif
