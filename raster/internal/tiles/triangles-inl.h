// Triangles. Opaque ones only mark their pixels, which are shaded once all are known; the rest are shaded as they come.

/// Shades blocks of one run's triangles, several at a time, and blends them into the tile in order.
class BlockShader {
public:
    BlockShader(const Batch& batch, const Run& run, Tile& tile, const BlockTests* lateTests)
        : _interpolator(run),
          _run(run),
          _triangles(&batch.triangles[run.first]),
          _vertices(batch.vertices.data()),
          _tile(tile),
          _lateTests(lateTests) {}

    /// Adds pixels that all lie in one triangle, given by its place in the run.
    DAILIES_INLINE void add(Block block, Mask mask, int32_t place, Int depth) {
        if (place != _place) setTriangle(place);
        _depths[_count] = depth;
        enqueue(block, mask);
    }

    DAILIES_INLINE void add(Block block, Mask mask, Int places) {
        setTriangles(places);
        enqueue(block, mask);
    }

    [[gnu::noinline]] void flush() {
        const std::span<Fragments> queue(_queue.data(), std::exchange(_count, 0));
        if (queue.empty()) return;
        shade(_run, queue);
        for (size_t i = 0; _lateTests && i < queue.size(); ++i)
            queue[i].alive =
                _lateTests->stencilAndDepth(_lateTests->alpha(queue[i].alive, queue[i].color), _blocks[i], _depths[i]);
        Rgba8* const colors = _tile.colors();
        withBlender(*_run.plan, [&](const auto blender) {
            for (size_t i = 0; i < queue.size(); ++i)
                blendBlock(colors, _blocks[i], queue[i].alive, unpack(queue[i].color), blender);
        });
    }

private:
    static constexpr size_t kQueueLength = 16;

    [[gnu::noinline]] void setTriangle(int32_t place) {
        _place = place;
        const Triangle& triangle = _triangles[place];
        _interpolator.setTriangles([&](int corner, int field) DAILIES_INLINE_LAMBDA {
            const float* words = _vertices + triangle.corners[corner] + field;
            return std::array<Int, 4>{asInt(words[0]), asInt(words[1]), asInt(words[2]), asInt(words[3])};
        });
    }

    [[gnu::noinline]] void setTriangles(Int places) {
        _place = -1;
        const std::array<Int, 4> corners = gather4(_triangles, places << 2);
        const std::array<Offsets, 3> starts{corners[0], corners[1], corners[2]};
        _interpolator.setTriangles([&](int corner, int field)
                                       DAILIES_INLINE_LAMBDA { return gather4(_vertices + field, starts[corner]); });
    }

    DAILIES_INLINE void enqueue(Block block, Mask mask) {
        Fragments& fragments = _queue[_count];
        _interpolator.interpolate(centreOf(block.columns() + _tile.box().left),
                                  centreOf(block.rows() + _tile.box().bottom), fragments);
        fragments.alive = mask;
        _blocks[_count] = block;
        if (++_count == kQueueLength) flush();
    }

    std::array<Fragments, kQueueLength> _queue;
    std::array<Int, kQueueLength> _depths;
    std::array<Block, kQueueLength> _blocks;
    Interpolator _interpolator;
    const Run& _run;
    const Triangle* _triangles;
    const float* _vertices;
    Tile& _tile;
    const BlockTests* _lateTests;  ///< Null if the pixels have passed all tests.
    size_t _count = 0;
    int32_t _place = -1;  ///< Of the triangle that the interpolator has in all lanes.
};

/// Up to a vector of a tile's triangles, ready to be rasterized.
class TriangleLanes {
public:
    DAILIES_INLINE TriangleLanes(const TileRun& part, std::span<const BinEntry> entries, const Box& tile)
        : TriangleLanes(*part.run->plan, cornersOf(part, placesOf(entries)), entries, tile) {}

    template <class Visit>
    DAILIES_INLINE void forEachStretch(const Visit& visit) const {
        _coverage.forEachStretch(_slots, visit);
    }

    const Boxes& bounds() const { return _bounds; }
    int32_t placeOf(int slot) const { return _entries[slot] & kPlaceMask; }
    DAILIES_INLINE Mask covers(int slot, Int x, Int y) const { return _coverage.covers(slot, x, y); }

    DAILIES_INLINE Int depthAt(int slot, Int x, Int y) const {
        const DepthPlane plane{_x[slot], _y[slot], _depth[slot], _perX[slot], _perY[slot], _bias[slot]};
        return HWY_NAMESPACE::depthAt(plane, toReal(x << 8), toReal(y << 8));
    }

private:
    using Corners = std::array<ScreenPosition, 3>;

    DAILIES_INLINE static Corners cornersOf(const TileRun& part, Int places) {
        const std::array<Int, 4> starts = gather4(&part.batch->triangles[part.run->first], places << 2);
        const float* vertices = part.batch->vertices.data();
        return {readPosition(vertices, starts[0]), readPosition(vertices, starts[1]),
                readPosition(vertices, starts[2])};
    }

    DAILIES_INLINE TriangleLanes(const DrawPlan& plan, const Corners& c, std::span<const BinEntry> entries,
                                 const Box& tile)
        : _area(signedArea(c[0].point, c[1].point, c[2].point)),
          _bounds(boundsOf<3>({c[0].point, c[1].point, c[2].point}, intersect(plan.visible, tile))),
          _coverage({c[0].point, c[1].point, c[2].point}, _area < 0.0f, _bounds, tile, Grid::Aligned),
          _entries(entries.data()),
          _slots(bitsOf(firstLanes(static_cast<int>(entries.size())) && !isEmpty(_bounds))) {
        // Positions are whole numbers, so counting them from the tile's first pixel changes no difference.
        const DepthPlane plane = depthPlaneOf(c, _area, plan.state().depth);
        store(plane.x - centreOf(tile.left), _x.data());
        store(plane.y - centreOf(tile.bottom), _y.data());
        store(plane.depth, _depth.data());
        store(plane.perX, _perX.data());
        store(plane.perY, _perY.data());
        store(plane.bias, _bias.data());
    }

    Real _area;
    Boxes _bounds;
    Coverage<3> _coverage;
    PerLane<float> _x, _y, _depth, _perX, _perY, _bias;
    const BinEntry* _entries;
    uint32_t _slots;
};

/// Calls `visit(triangles, blocks)` for all of a run's triangles in order. Returns their bounds in the tile.
template <class Visit>
DAILIES_INLINE Box rasterize(const TileRun& part, Tile& tile, const Visit& visit) {
    const Box& box = tile.box();
    Boxes all{box.right, box.top, box.left, box.bottom};
    for (size_t first = 0; first < part.entries.size(); first += kLanes) {
        const TriangleLanes triangles(
            part, part.entries.subspan(first, std::min<size_t>(kLanes, part.entries.size() - first)), box);
        const Boxes& bounds = triangles.bounds();
        all = {min(all.left, bounds.left), min(all.bottom, bounds.bottom), max(all.right, bounds.right),
               max(all.top, bounds.top)};
        triangles.forEachStretch([&](std::span<const Block> blocks) { visit(triangles, blocks); });
    }
    return tile.toLocal({lowest(all.left), lowest(all.bottom), highest(all.right), highest(all.top)});
}

inline void shadeTriangles(const TileRun& part, Tile& tile) {
    const DrawPlan& plan = *part.run->plan;
    const BlockTests tests(plan, tile);
    const bool testsLate = plan.discards(), usesDepth = plan.tests.usesDepth(),
               shows = testsLate || plan.channelMask() != 0;
    BlockShader shader(*part.batch, *part.run, tile, testsLate ? &tests : nullptr);
    rasterize(part, tile, [&](const TriangleLanes& triangles, std::span<const Block> blocks) DAILIES_OUTLINED_LAMBDA {
        for (const Block block : blocks) {
            const Int x = block.columns(), y = block.rows();
            const Int depth = usesDepth ? triangles.depthAt(block.slot, x, y) : 0;
            Mask mask = tests.scissor(triangles.covers(block.slot, x, y), x, y);
            mask = testsLate ? tests.foresee(mask, block, depth) : tests.stencilAndDepth(mask, block, depth);
            if (shows && any(mask)) shader.add(block, mask, triangles.placeOf(block.slot), depth);
        }
    });
    shader.flush();
}

/// Whether a pixel that passes the tests takes the fragment's colour, so that only the last one needs shading.
inline bool isOpaque(const DrawPlan& plan) {
    return plan.state().blend.overwrites() && plan.writesAllChannels() && !plan.discards();
}

/// Shades the pixels that still bear the marks of `marked`.
inline void shadeMarkedRun(const MarkedRun& marked, Tile& tile) {
    const int32_t* marks = tile.memory().marks.data();
    const int32_t first = marked.firstMark, end = first + static_cast<int32_t>(marked.run->count);
    std::array<Block, TileMemory::kPixels / kLanes + 1> blocks;
    size_t count = 0;
    forEachBlock(marked.bounds, [&](Block block) DAILIES_INLINE_LAMBDA {
        const Int mark = load(marks + block.index());
        blocks[count] = block;
        count += any(mark > first - 1 && mark < end) ? 1 : 0;
    });
    if (count == 0) return;

    BlockShader shader(*marked.batch, *marked.run, tile, nullptr);
    for (const Block block : std::span(blocks).first(count)) {
        const Int mark = load(marks + block.index());
        const Mask mask = mark > first - 1 && mark < end;
        const int32_t oneMark = marks[block.index() + std::countr_zero(bitsOf(mask))];
        if (any(mask && mark != oneMark)) {
            shader.add(block, mask, select(mask, mark, oneMark) - first);
        } else {
            shader.add(block, mask, oneMark - first, 0);
        }
    }
    shader.flush();
}

inline void shadeMarks(Tile& tile) {
    for (const MarkedRun& marked : tile.memory().markedRuns) shadeMarkedRun(marked, tile);
    tile.memory().markedRuns.clear();
}

/// `test(mask, block, x, y, depth)` gives the pixels that pass.
template <class Test>
DAILIES_INLINE Box markPixels(const TileRun& part, Tile& tile, int32_t firstMark, const Test& test) {
    int32_t* const marks = tile.memory().marks.data();
    return rasterize(
        part, tile, [=](const TriangleLanes& triangles, std::span<const Block> blocks) DAILIES_OUTLINED_LAMBDA {
            const Test passing = test;
            for (const Block block : blocks) {
                const Int x = block.columns(), y = block.rows();
                const Mask mask =
                    passing(triangles.covers(block.slot, x, y), block, x, y, triangles.depthAt(block.slot, x, y));
                int32_t* const stored = marks + block.index();
                store(select(mask, firstMark + triangles.placeOf(block.slot), load(stored)), stored);
            }
        });
}

inline void markTriangles(const TileRun& part, Tile& tile) {
    TileMemory& memory = tile.memory();
    if (memory.nextMark > INT32_MAX - kPlaceMask - 1) {
        shadeMarks(tile);
        memory.marks.fill(0);
        memory.nextMark = 1;
    }
    const int32_t firstMark = std::exchange(memory.nextMark, memory.nextMark + static_cast<int32_t>(part.run->count));

    const DrawPlan& plan = *part.run->plan;
    const BlockTests tests(plan, tile);
    const bool keepsNearest =
        plan.tests.depthWrite && (plan.tests.depth == Compare::Less || plan.tests.depth == Compare::LessEqual);
    Box bounds;
    if (keepsNearest && !plan.tests.usesStencil && !tests.crops()) {
        int32_t* const depths = tile.depths();
        const int32_t slack = plan.tests.depth == Compare::LessEqual ? 1 : 0;
        bounds =
            markPixels(part, tile, firstMark, [=](Mask mask, Block block, Int, Int, Int depth) DAILIES_INLINE_LAMBDA {
                const Int stored = load(depths + block.index());
                const Mask nearer = mask && depth < stored + slack;
                store(select(nearer, depth, stored), depths + block.index());
                return nearer;
            });
    } else {
        bounds = markPixels(part, tile, firstMark,
                            [=](Mask mask, Block block, Int x, Int y, Int depth) DAILIES_INLINE_LAMBDA {
                                return tests.stencilAndDepth(tests.scissor(mask, x, y), block, depth);
                            });
    }
    memory.markedRuns.push_back({part.batch, part.run, firstMark, bounds});
}
