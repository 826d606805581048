#include "dailies/raster/inspector.h"

#include <numeric>
#include <stdexcept>

#include "dailies/raster/internal/inspection/tested_segment.h"
#include "dailies/raster/internal/pipeline.h"
#include "dailies/raster/internal/texture_storage.h"

namespace dailies::raster {
namespace {

/// A cell is one segment wide. It is the unit of binning, and of a worker's tasks.
constexpr int kCellHeight = 32;

constexpr int64_t kNanosecondsToSetUp = 15, kNanosecondsPerShapeInCell = 1000;

/// Which shapes reach which cell of a region.
class Cells {
public:
    Cells(std::span<const Shape> shapes, const Box& region)
        : _region(region), _grid(cellsOf(region)), _starts(static_cast<size_t>(_grid.width()) * _grid.height() + 1) {
        forEachEntry(shapes, [&](size_t cell, uint32_t) { ++_starts[cell + 1]; });
        std::partial_sum(_starts.begin(), _starts.end(), _starts.begin());
        _entries.resize(_starts.back());
        std::vector<size_t> next = _starts;
        forEachEntry(shapes, [&](size_t cell, uint32_t shape) { _entries[next[cell]++] = shape; });
    }

    size_t count() const { return _starts.size() - 1; }
    int64_t entryCount() const { return std::ssize(_entries); }

    /// The part of the cell that is inside the region.
    Box boxOf(size_t cell) const {
        const int column = _grid.left + static_cast<int>(cell) % _grid.width();
        const int row = _grid.bottom + static_cast<int>(cell) / _grid.width();
        return intersect(Box{0, 0, kSegmentWidth, kCellHeight}.moved(column * kSegmentWidth, row * kCellHeight),
                         _region);
    }

    /// In drawing order.
    std::span<const uint32_t> shapesIn(size_t cell) const {
        return std::span(_entries).subspan(_starts[cell], _starts[cell + 1] - _starts[cell]);
    }

private:
    static Box cellsOf(const Box& box) {
        return {box.left / kSegmentWidth, box.bottom / kCellHeight, (box.right - 1) / kSegmentWidth + 1,
                (box.top - 1) / kCellHeight + 1};
    }

    template <class Visit>
    void forEachEntry(std::span<const Shape> shapes, const Visit& visit) const {
        for (uint32_t shape = 0; shape < shapes.size(); ++shape) {
            const Box part = intersect(shapes[shape].bounds, _region);
            if (part.empty()) continue;
            const Box cells = cellsOf(part).moved(-_grid.left, -_grid.bottom);
            for (int row = cells.bottom; row < cells.top; ++row)
                for (int column = cells.left; column < cells.right; ++column)
                    visit(static_cast<size_t>(row) * _grid.width() + column, shape);
        }
    }

    Box _region;
    Box _grid;  ///< The columns and rows of the cells that the region reaches.
    std::vector<size_t> _starts;
    std::vector<uint32_t> _entries;
};

Origin originOf(const Shape& shape) {
    switch (shape.run->kind) {
        case PrimitiveRun::Kind::Clear: return {shape.run->step, 0};
        case PrimitiveRun::Kind::Sprites: return {shape.run->step, shape.batch->sprites[shape.index].primitive};
        default: return {shape.run->step, shape.batch->triangles[shape.index].primitive};
    }
}

}  // namespace

class Inspector::Implementation {
public:
    explicit Implementation(const DrawList& list) : _list(list), _kernels(chosenKernels()), _workers(threadCount()) {
        requireSize(list.width, list.height);
        if (list.samples.size() > 1) throw std::invalid_argument("a list is inspected at one sample at a time");
        prepareTextures(list, drawOnce);
        Jobs jobs;
        jobs.cut(list);
        _batches.resize(jobs.size());
        const int workers = _workers.countFor(jobs.size(), jobs.load() * kNanosecondsToSetUp);
        std::vector<SetupScratch> scratch(workers);
        _workers.forEach(jobs.size(), workers, [&](size_t job, int worker) {
            _kernels.setUp(list, jobs[job], _batches[job], scratch[worker]);
        });
        for (const Batch& batch : _batches) addShapes(list, batch, _shapes);
        origins.resize(_shapes.size());
        std::ranges::transform(_shapes, origins.begin(), originOf);
    }

    void forEachSegment(const PixelRect& region, const std::function<void(Segment&)>& visit) {
        const Box fromTop = crop({0, 0, _list.width, _list.height}, region);
        if (fromTop.empty()) return;
        const Cells cells(_shapes,
                          {fromTop.left, _list.height - fromTop.top, fromTop.right, _list.height - fromTop.bottom});
        const int workers = _workers.countFor(cells.count(), cells.entryCount() * kNanosecondsPerShapeInCell);
        while (std::ssize(_scratch) < workers)
            _scratch.push_back(std::make_unique<Scratch>(Scratch{{_list, _kernels, _shapes}}));
        _workers.forEach(cells.count(), workers, [&](size_t cell, int worker) {
            Scratch& scratch = *_scratch[worker];
            const Box box = cells.boxOf(cell);
            scratch.segment.worker = worker;
            scratch.segment.x = box.left & -kSegmentWidth;
            findSpans(cells.shapesIn(cell), box, scratch);
            for (int y = box.top - 1; y >= box.bottom; --y) {
                std::swap(scratch.segment.spans, scratch.rows[y - box.bottom]);
                if (scratch.segment.spans.empty()) continue;
                scratch.segment.y = _list.height - 1 - y;
                scratch.segment.runTests();
                visit(scratch.segment);
            }
        });
    }

    std::vector<Origin> origins;

private:
    struct Scratch {
        TestedSegment segment;
        std::array<std::vector<Span>, kCellHeight> rows;
    };

    void findSpans(std::span<const uint32_t> shapes, const Box& cell, Scratch& scratch) const {
        for (std::vector<Span>& row : scratch.rows) row.clear();
        for (const uint32_t index : shapes) {
            const Box part = intersect(_shapes[index].bounds, cell);
            const RowCoverage coverage(_shapes[index]);
            for (int y = part.bottom; y < part.top; ++y)
                if (const PixelMask covered = coverage.at(scratch.segment.x, y, part.left, part.right))
                    scratch.rows[y - cell.bottom].push_back({index, covered});
        }
    }

    const DrawList& _list;
    Kernels _kernels;
    Workers _workers;
    std::vector<Batch> _batches;
    std::vector<Shape> _shapes;
    std::vector<std::unique_ptr<Scratch>> _scratch;  ///< One for each worker.
};

Inspector::Inspector(const DrawList& list) : _implementation(std::make_unique<Implementation>(list)) {}

Inspector::~Inspector() = default;

const std::vector<Origin>& Inspector::origins() const { return _implementation->origins; }

void Inspector::forEachSegment(const PixelRect& region, const std::function<void(Segment&)>& visit) {
    _implementation->forEachSegment(region, visit);
}

}  // namespace dailies::raster
