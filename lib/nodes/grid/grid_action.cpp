#include "dailies/nodes/grid/grid_action.h"

#include <algorithm>
#include <climits>

#include "dailies/actions/composite.h"
#include "dailies/actions/shared/factory.h"
#include "dailies/base/problems.h"
#include "dailies/math/functions.h"
#include "dailies/nodes/grid/node_grid.h"

namespace cocos2d {
namespace {

GridBase* runningGridOf(Node* target) {
    auto* node = dynamic_cast<NodeGrid*>(target);
    return node && node->getGrid() && node->getGrid()->isActive() ? node->getGrid() : nullptr;
}

}  // namespace

bool GridAction::initWithDuration(float duration, const Size& gridSize) {
    _gridSize = gridSize;
    return ActionInterval::initWithDuration(duration);
}

void GridAction::startWithTarget(Node* target) {
    ActionInterval::startWithTarget(target);
    _gridNodeTarget = dynamic_cast<NodeGrid*>(target);
    if (!_gridNodeTarget)
        return dailies::reportProblem(
            {{}, "a grid effect runs on " + target->getDescription() + ", which is not a NodeGrid"});

    GridBase* previous = runningGridOf(target);
    if (previous && previous->getReuseGrid() > 0 && previous->getGridSize().equals(_gridSize)) return previous->reuse();
    if (previous) previous->setActive(false);
    GridBase* grid = getGrid();
    _gridNodeTarget->setGrid(grid);
    if (grid) grid->setActive(true);
}

ActionInterval* GridAction::reverse() const { return ReverseTime::create(const_cast<GridAction*>(this)); }

GridBase* GridAction::targetGrid() const { return _gridNodeTarget ? _gridNodeTarget->getGrid() : nullptr; }

GridBase* Grid3DAction::getGrid() { return Grid3D::create(_gridSize, getGridRect()); }

Rect Grid3DAction::getGridRect() const { return _gridNodeTarget ? _gridNodeTarget->getGridRect() : Rect::ZERO; }

Vec3 Grid3DAction::getVertex(const Vec2& position) const {
    const auto* grid = activeGrid<Grid3D>();
    return grid ? grid->getVertex(position) : Vec3();
}

Vec3 Grid3DAction::getOriginalVertex(const Vec2& position) const {
    const auto* grid = activeGrid<Grid3D>();
    return grid ? grid->getOriginalVertex(position) : Vec3();
}

void Grid3DAction::setVertex(const Vec2& position, const Vec3& vertex) {
    if (auto* grid = activeGrid<Grid3D>()) grid->setVertex(position, vertex);
}

GridBase* TiledGrid3DAction::getGrid() {
    return TiledGrid3D::create(_gridSize, _gridNodeTarget ? _gridNodeTarget->getGridRect() : Rect::ZERO);
}

Quad3 TiledGrid3DAction::getTile(const Vec2& position) const {
    const auto* grid = activeGrid<TiledGrid3D>();
    return grid ? grid->getTile(position) : Quad3();
}

Quad3 TiledGrid3DAction::getOriginalTile(const Vec2& position) const {
    const auto* grid = activeGrid<TiledGrid3D>();
    return grid ? grid->getOriginalTile(position) : Quad3();
}

void TiledGrid3DAction::setTile(const Vec2& position, const Quad3& corners) {
    if (auto* grid = activeGrid<TiledGrid3D>()) grid->setTile(position, corners);
}

StopGrid* StopGrid::create() { return dailies::createPlain<StopGrid>(); }

void StopGrid::startWithTarget(Node* target) {
    ActionInstant::startWithTarget(target);
    if (GridBase* grid = runningGridOf(target)) grid->setActive(false);
}

ReuseGrid* ReuseGrid::create(int times) {
    return dailies::createWith<ReuseGrid>([times](ReuseGrid& action) { return action.initWithTimes(times); });
}

bool ReuseGrid::initWithTimes(int times) {
    _times = times;
    return true;
}

void ReuseGrid::startWithTarget(Node* target) {
    ActionInstant::startWithTarget(target);
    if (GridBase* grid = runningGridOf(target))
        grid->setReuseGrid(static_cast<int>(std::clamp<int64_t>(int64_t{grid->getReuseGrid()} + _times, 0, INT_MAX)));
}

}  // namespace cocos2d

namespace dailies {

template <class Base>
float Swinging<Base>::swingAt(float time, float lead) const {
    constexpr float kTurn = 2 * math::kPi;
    return math::sin(time * kTurn * static_cast<float>(_swings) + lead) * _amplitude * _amplitudeRate;
}

template class Swinging<cocos2d::Grid3DAction>;
template class Swinging<cocos2d::TiledGrid3DAction>;

}  // namespace dailies
