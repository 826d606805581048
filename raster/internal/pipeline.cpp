#include "dailies/raster/internal/pipeline.h"

#include <algorithm>
#include <chrono>
#include <stdexcept>
#include <utility>

#include "dailies/platform/shared/outside_sandbox.h"
#include "dailies/raster/internal/reference_target.h"
#include "dailies/raster/internal/texture_storage.h"

namespace dailies::raster {
namespace {

constexpr int64_t kNanosecondsPerPrimitive = 15, kNanosecondsPerTile = 2000;

template <class Work>
double millisecondsOf(const Work& work) {
    const OutsideSandbox outside;
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace

StageTimes Pipeline::draw(const DrawList& list, Bitmap& picture) {
    _signatures.reset();
    requireSize(list.width, list.height);
    if (picture.width() != list.width || picture.height() != list.height) picture = Bitmap(list.width, list.height);
    if (picture.pixelCount() == 0) return {};

    const double texturesMs = millisecondsOf([&] { drawTargetsOf(list); });
    StageTimes times = draw(list, TargetMemory::of(picture, _isOpaque));
    times.pixelsMs += texturesMs;
    return times;
}

StageTimes Pipeline::draw(const DrawList& list, const TargetMemory& surface) {
    if (!_kernels.drawTile) return {.pixelsMs = millisecondsOf([&] { drawPlainly(list, surface); })};
    const TileGrid grid{list.width, list.height};
    return {.setupMs = millisecondsOf([&] { setUp(list, grid); }),
            .pixelsMs = millisecondsOf([&] { drawTiles(list, grid, surface); })};
}

std::vector<PixelRect> Pipeline::redraw(const DrawList& list, Bitmap& picture) {
    // Most pictures have no successor, so the first is not signed. Nor is one that builds on a texture's pixels.
    const bool fits = picture.width() == list.width && picture.height() == list.height && picture.pixelCount() > 0;
    if (!fits || !_kernels.drawTile || list.initial || list.initialDepthStencil) {
        draw(list, picture);
        return {{0, 0, list.width, list.height}};
    }

    const OutsideSandbox outside;
    // They are put back only at the end, since an exception leaves the picture half drawn.
    TileSignatures signatures = std::exchange(_signatures, std::nullopt).value_or(TileSignatures());
    drawTargetsOf(list);
    const TileGrid grid{list.width, list.height};
    setUp(list, grid);
    signatures.begin(list, _jobs.size());
    _workers.forEach(_jobs.size(), _workers.countFor(_jobs.size(), _jobs.load()),
                     [&](size_t job, int) { signatures.signRuns(list, _batches[job].batch, job); });
    drawTiles(list, grid, TargetMemory::of(picture, _isOpaque), &signatures);
    return _signatures.emplace(std::move(signatures)).changes();
}

void Pipeline::read(const Texture& texture, const PixelRect& area, Rgba8* firstRow, ptrdiff_t pitch) {
    const TargetMemory out{.bottomRow = firstRow, .pitch = pitch, .isOpaque = _isOpaque};
    const PixelRect whole{0, 0, texture.width(), texture.height()};
    if (area.width <= 0 || area.height <= 0) return;
    if (overlapOf(area, whole) != area) throw std::invalid_argument("cannot read pixels from outside a texture");

    // A program that starts a frame afresh will most likely do so again, and never need this one's texels or depths.
    if (const auto list = area == whole ? texture.storage().takeFirstLook() : nullptr) {
        drawTargetsOf(*list);
        draw(*list, out);
        return;
    }
    const Texture::Storage& storage = texture.storage();
    bool isCopied = false;
    texture.storage().resolve([&](const DrawList& list, TargetMemory surface) {
        if (area == whole && surface.bottomRow == storage.texels().data) surface.copy = &out;
        draw(list, surface);
        isCopied = surface.copy != nullptr;
    });
    for (int y = 0; !isCopied && y < area.height; ++y)
        std::ranges::transform(std::span(storage.texels().row(area.y + y) + area.x, area.width), out.row(y),
                               [out](Rgba8 texel) { return out.finished(texel); });
}

void Pipeline::drawTargetsOf(const DrawList& list) {
    prepareTextures(list, [&](const DrawList& target, const TargetMemory& surface) { draw(target, surface); });
}

void Pipeline::setUp(const DrawList& list, const TileGrid& grid) {
    _jobs.cut(list);
    if (_batches.size() < _jobs.size()) _batches.resize(_jobs.size());
    const int workers = _workers.countFor(_jobs.size(), _jobs.load() * kNanosecondsPerPrimitive);
    if (std::ssize(_scratch) < workers) _scratch.resize(workers);
    _workers.forEach(_jobs.size(), workers, [&](size_t job, int worker) {
        BinnedBatch& binned = _batches[job];
        _kernels.setUp(list, _jobs[job], binned.batch, _scratch[worker].setup);
        binned.bins.fill(list, binned.batch, grid, _scratch[worker].bins);
    });
}

void Pipeline::drawTiles(const DrawList& list, const TileGrid& grid, const TargetMemory& surface,
                         TileSignatures* signatures) {
    const std::span<const BinnedBatch> batches(_batches.data(), _jobs.size());
    int64_t nanoseconds = grid.count() * kNanosecondsPerTile;
    for (const BinnedBatch& binned : batches) nanoseconds += binned.bins.nanoseconds() * std::ssize(samplesOf(list));
    const int workers = _workers.countFor(grid.count(), nanoseconds);
    while (std::ssize(_tiles) < workers) _tiles.push_back(std::make_unique_for_overwrite<TileMemory>());
    _workers.forEach(grid.count(), workers, [&](size_t task, int worker) {
        const auto tile = static_cast<int>(task);
        const TileTask work{list, batches, surface, tile, grid.boxOf(tile)};
        if (!signatures || signatures->hasChanged(work, _tiles[worker]->runs)) _kernels.drawTile(work, *_tiles[worker]);
    });
}

}  // namespace dailies::raster
