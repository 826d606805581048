#include "dailies/nodes/grid/tile_effects.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <utility>

#include "dailies/actions/shared/factory.h"
#include "dailies/nodes/grid/internal/jitter.h"
#include "dailies/scene/director.h"

namespace dailies {

bool DealtTiles::initWithDuration(float duration, const cocos2d::Size& gridSize, unsigned int seed) {
    _seed = seed;
    return TiledGrid3DAction::initWithDuration(duration, gridSize);
}

void DealtTiles::startWithTarget(cocos2d::Node* target) {
    TiledGrid3DAction::startWithTarget(target);
    if (!activeGrid<cocos2d::TiledGrid3D>()) return;
    _places.resize(static_cast<size_t>(_gridSize.width) * rows());
    std::iota(_places.begin(), _places.end(), 0);
    if (_seed != kNoSeed) std::srand(_seed);
    shuffle(_places.data(), _places.size());
}

void DealtTiles::shuffle(unsigned int* array, unsigned int len) {
    for (unsigned int left = len; left > 0; --left) std::swap(array[left - 1], array[std::rand() % left]);
}

int DealtTiles::placeOf(int column, int row) const {
    // Another action may have replaced the grid with a larger one.
    const size_t index = column * rows() + row;
    return index < _places.size() ? static_cast<int>(_places[index]) : 0;
}

}  // namespace dailies

namespace cocos2d {
namespace {

Quad3 shifted(const Quad3& tile, const Vec3& offset) {
    return {tile.bl + offset, tile.br + offset, tile.tl + offset, tile.tr + offset};
}

float signByParity(int index) { return index % 2 == 0 ? 1 : -1; }

/// How much is left of a tile that lies `ahead` of a fade's front, where 1 is level with it.
float fadedSize(float ahead, float front) {
    if (front == 0) return 1;
    const float squared = (ahead / front) * (ahead / front);
    return squared * squared * squared;
}

}  // namespace

WavesTiles3D* WavesTiles3D::create(float duration, const Size& gridSize, unsigned int waves, float amplitude) {
    return dailies::createTimed<WavesTiles3D>(duration, gridSize, waves, amplitude);
}

void WavesTiles3D::update(float time) {
    deformGrid<TiledGrid3D>([&](Quad3 tile, int, int) {
        tile.bl.z = tile.br.z = tile.tl.z = tile.tr.z = swingAt(time, (tile.bl.x + tile.bl.y) * 0.01f);
        return tile;
    });
}

JumpTiles3D* JumpTiles3D::create(float duration, const Size& gridSize, unsigned int numberOfJumps, float amplitude) {
    return dailies::createTimed<JumpTiles3D>(duration, gridSize, numberOfJumps, amplitude);
}

void JumpTiles3D::update(float time) {
    const Vec3 jump(0, 0, swingAt(time, 0));
    deformGrid<TiledGrid3D>(
        [&](const Quad3& tile, int column, int row) { return shifted(tile, jump * signByParity(column + row)); });
}

ShakyTiles3D* ShakyTiles3D::create(float duration, const Size& gridSize, int range, bool shakeZ) {
    return dailies::createTimed<ShakyTiles3D>(duration, gridSize, range, shakeZ);
}

bool ShakyTiles3D::initWithDuration(float duration, const Size& gridSize, int range, bool shakeZ) {
    _randrange = range;
    _shakeZ = shakeZ;
    return TiledGrid3DAction::initWithDuration(duration, gridSize);
}

void ShakyTiles3D::update(float /*time*/) {
    deformGrid<TiledGrid3D>([&](Quad3 tile, int, int) {
        dailies::jitter({&tile.bl, &tile.br, &tile.tl, &tile.tr}, _randrange, _shakeZ);
        return tile;
    });
}

ShatteredTiles3D* ShatteredTiles3D::create(float duration, const Size& gridSize, int range, bool shatterZ) {
    return dailies::createTimed<ShatteredTiles3D>(duration, gridSize, range, shatterZ);
}

void ShatteredTiles3D::update(float time) {
    if (!std::exchange(_shattered, true)) ShakyTiles3D::update(time);
}

ShuffleTiles* ShuffleTiles::create(float duration, const Size& gridSize, unsigned int seed) {
    return dailies::createTimed<ShuffleTiles>(duration, gridSize, seed);
}

void ShuffleTiles::update(float time) {
    auto* grid = activeGrid<TiledGrid3D>();
    if (!grid || _places.empty()) return;
    // Tiles travel in whole points.
    const auto travel = [time](int cells, float step) { return std::trunc(static_cast<float>(cells) * time * step); };
    grid->deform([&](const Quad3& tile, int column, int row) {
        const int place = placeOf(column, row);
        return shifted(tile, Vec3(travel(place / rows() - column, grid->getStep().x),
                                  travel(place % rows() - row, grid->getStep().y), 0));
    });
}

TurnOffTiles* TurnOffTiles::create(float duration, const Size& gridSize, unsigned int seed) {
    return dailies::createTimed<TurnOffTiles>(duration, gridSize, seed);
}

void TurnOffTiles::update(float time) {
    auto* grid = activeGrid<TiledGrid3D>();
    if (!grid) return;
    const float hidden = std::floor(time * static_cast<float>(_places.size()));
    for (size_t i = 0; i < _places.size(); ++i) {
        const auto [column, row] = std::div(static_cast<int>(_places[i]), rows());
        const Vec2 position(static_cast<float>(column), static_cast<float>(row));
        grid->setTile(position, static_cast<float>(i) < hidden ? Quad3() : grid->getOriginalTile(position));
    }
}

FadeOutTRTiles* FadeOutTRTiles::create(float duration, const Size& gridSize) {
    return dailies::createTimed<FadeOutTRTiles>(duration, gridSize);
}

float FadeOutTRTiles::testFunc(const Size& position, float time) {
    return fadedSize(position.width + position.height, _gridSize.width * time + _gridSize.height * time);
}

void FadeOutTRTiles::transformTile(const Vec2& position, float distance) {
    auto* grid = activeGrid<TiledGrid3D>();
    if (!grid) return;
    const Quad3 tile = grid->getOriginalTile(position);
    const Vec2 inset = grid->getStep() / 2 * (1 - distance);
    const Vec3 x(_shrinksWidth ? inset.x : 0, 0, 0), y(0, inset.y, 0);
    grid->setTile(position, {tile.bl + x + y, tile.br - x + y, tile.tl + x - y, tile.tr - x - y});
}

void FadeOutTRTiles::update(float time) {
    auto* grid = activeGrid<TiledGrid3D>();
    if (!grid) return;
    grid->deform([&](const Quad3& tile, int column, int row) {
        const Vec2 position(static_cast<float>(column), static_cast<float>(row));
        const float size = testFunc(Size(position), time);
        if (size == 0) return Quad3();
        if (!(size < 1)) return tile;
        transformTile(position, size);
        return grid->getTile(position);
    });
}

FadeOutBLTiles* FadeOutBLTiles::create(float duration, const Size& gridSize) {
    return dailies::createTimed<FadeOutBLTiles>(duration, gridSize);
}

float FadeOutBLTiles::testFunc(const Size& position, float time) {
    return fadedSize(_gridSize.width * (1 - time) + _gridSize.height * (1 - time), position.width + position.height);
}

FadeOutUpTiles* FadeOutUpTiles::create(float duration, const Size& gridSize) {
    return dailies::createTimed<FadeOutUpTiles>(duration, gridSize);
}

float FadeOutUpTiles::testFunc(const Size& position, float time) {
    return fadedSize(position.height, _gridSize.height * time);
}

FadeOutDownTiles* FadeOutDownTiles::create(float duration, const Size& gridSize) {
    return dailies::createTimed<FadeOutDownTiles>(duration, gridSize);
}

float FadeOutDownTiles::testFunc(const Size& position, float time) {
    return fadedSize(_gridSize.height * (1 - time), std::max(position.height, 0.1f));
}

SplitRows* SplitRows::create(float duration, unsigned int rows) {
    return dailies::createTimed<SplitRows>(duration, Size(1, static_cast<float>(rows)));
}

void SplitRows::update(float time) {
    const Vec3 slide(-Director::getInstance()->getWinSizeInPixels().width * time, 0, 0);
    deformGrid<TiledGrid3D>([&](const Quad3& tile, int, int row) { return shifted(tile, slide * signByParity(row)); });
}

SplitCols* SplitCols::create(float duration, unsigned int columns) {
    return dailies::createTimed<SplitCols>(duration, Size(static_cast<float>(columns), 1));
}

void SplitCols::update(float time) {
    const Vec3 slide(0, -Director::getInstance()->getWinSizeInPixels().height * time, 0);
    deformGrid<TiledGrid3D>(
        [&](const Quad3& tile, int column, int) { return shifted(tile, slide * signByParity(column)); });
}

}  // namespace cocos2d
