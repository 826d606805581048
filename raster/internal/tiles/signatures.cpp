#include "dailies/raster/internal/tiles/signatures.h"

#include <xxhash.h>

#include <utility>

#include "dailies/raster/internal/signer.h"

namespace dailies::raster {
namespace {

/// Goes on from `signature` with one primitive. Its number within its draw changes no pixel, and is left out.
uint64_t withPrimitive(uint64_t signature, const Batch& batch, const PrimitiveRun& run, size_t index) {
    if (run.kind == PrimitiveRun::Kind::Sprites) {
        Sprite sprite = batch.sprites[index];
        sprite.primitive = 0;
        return XXH3_64bits_withSeed(&sprite, sizeof(sprite), signature);
    }
    for (const int32_t corner : batch.triangles[index].corners)
        signature = XXH3_64bits_withSeed(&batch.vertices[corner], run.vertexStride() * sizeof(float), signature);
    return signature;
}

}  // namespace

void TileSignatures::begin(const DrawList& list, size_t batchCount) {
    const uint64_t target =
        Signer().sign(list.width, list.height, list.hasDepth, list.hasStencil, list.colorBits, list.samples);
    _grid = {list.width, list.height};
    if (std::exchange(_targetSignature, target) != target) _tiles.assign(_grid.count(), {});
    _runs.resize(batchCount);
}

void TileSignatures::signRuns(const DrawList& list, const Batch& batch, size_t index) {
    Signer signer;
    const Material* material = nullptr;
    uint64_t ofMaterial = 0;
    _runs[index].clear();
    for (const PrimitiveRun& run : batch.runs) {
        if (run.kind == PrimitiveRun::Kind::Clear) {
            _runs[index].push_back(signer.sign(std::get<Clear>(list.steps[run.step])));
            continue;
        }
        const DrawPlan& plan = *run.plan;
        if (std::exchange(material, plan.material) != plan.material) ofMaterial = signer.sign(*material);
        _runs[index].push_back(signer.sign(ofMaterial, plan.state(), plan.draw->topology, plan.mirrors, run.kind,
                                           run.varyingCount, run.sharedColor, run.sharedAlpha));
    }
}

bool TileSignatures::hasChanged(const TileTask& task, std::vector<TileRun>& scratch) {
    gatherRuns(task, scratch);
    uint64_t signature = 0;
    size_t batch = 0;
    for (const TileRun& part : scratch) {
        while (&task.batches[batch].batch != part.batch) ++batch;
        const PrimitiveRun& run = *part.run;
        const uint64_t ofRun = _runs[batch][&run - part.batch->runs.data()];
        if (run.kind == PrimitiveRun::Kind::Clear) {
            signature = XXH3_64bits_withSeed(&ofRun, sizeof(ofRun), signature);
            continue;
        }
        for (const BinEntry entry : part.entries)
            signature = withPrimitive(signature + ofRun, *part.batch, run, run.first + (entry & kPlaceMask));
    }
    TileState& tile = _tiles[task.tile];
    return tile.hasChanged = std::exchange(tile.signature, signature) != signature;
}

std::vector<PixelRect> TileSignatures::changes() const {
    std::vector<PixelRect> changes;
    for (int tile = 0; tile < _grid.count(); ++tile) {
        if (!_tiles[tile].hasChanged) continue;
        const Box box = _grid.boxOf(tile);
        if (box.left > 0 && _tiles[tile - 1].hasChanged)
            changes.back().width += box.width();
        else
            changes.push_back({box.left, _grid.height - box.top, box.width(), box.height()});
    }
    return changes;
}

}  // namespace dailies::raster
