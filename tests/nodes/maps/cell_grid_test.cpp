#include "dailies/nodes/maps/internal/cell_grid.h"

#include <gtest/gtest.h>

#include <random>

namespace dailies::tests {
namespace {

using namespace cocos2d;

TEST(CellGrid, FindsTheSameCellsInTheSameOrderAsTestingThemAll) {
    std::mt19937 random(1);
    const auto upTo = [&](int limit) { return static_cast<float>(random() % limit); };
    const raster::PixelRect cells{-5, -3, 14, 11};
    const CellGrid grids[] = {{cells, {}, {8, 0}, {0, -8}, {}, {}, CellGrid::Order::LeftUp},
                              {cells, {}, {8, -4}, {-8, -4}, {}, {}, CellGrid::Order::Diagonals},
                              {cells, {}, {6, 0}, {0, -8}, {0, 4}, {}},
                              {cells, {}, {8, 0}, {0, -4}, {}, {4, 0}}};
    for (const CellGrid& grid : grids) {
        for (int round = 0; round < 200; ++round) {
            const Rect area(upTo(200) - 100.5F, upTo(200) - 120.5F, upTo(60), upTo(60)),
                reach(-upTo(9), -upTo(9), upTo(30), upTo(30));
            std::vector<std::pair<int, int>> found, expected;
            int visited = 0;
            grid.forEachCell(area, reach, [&](int x, int y, const Vec2& /*place*/) { found.emplace_back(x, y); });
            grid.forEachCell(grid.bounds(reach), reach, [&](int x, int y, const Vec2& place) {
                ++visited;
                if (area.intersectsRect({place + reach.origin, reach.size})) expected.emplace_back(x, y);
            });
            ASSERT_EQ(visited, cells.width * cells.height);
            ASSERT_EQ(found, expected);
        }
    }
}

}  // namespace
}  // namespace dailies::tests
