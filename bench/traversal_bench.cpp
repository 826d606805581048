// A turn of the main loop without its pixels: visiting, sorting and batching. Items are sprites.
#include <benchmark/benchmark.h>

#include <vector>

#include "dailies/base/context.h"
#include "dailies/nodes/sprites/sprite.h"
#include "dailies/scene/director.h"
#include "dailies/scene/gl_view.h"
#include "dailies/scene/scene.h"

namespace dailies::bench {
namespace {

/// A running scene of sprites, in which each node has up to `fanOut` children.
class Crowd {
public:
    Crowd(size_t count, size_t fanOut) {
        _director->setOpenGLView(cocos2d::GLViewImpl::createWithRect("bench", {0, 0, 1920, 1080}));
        cocos2d::Scene* scene = cocos2d::Scene::create();
        for (size_t i = 0; i < count; ++i) {
            cocos2d::Sprite* sprite = cocos2d::Sprite::create();
            sprite->setTextureRect({0, 0, 16, 16});
            const bool isTopLevel = i < fanOut;
            if (isTopLevel) sprite->setPosition(static_cast<float>(i * 37 % 1900), static_cast<float>(i * 91 % 1060));
            (isTopLevel ? scene : _sprites[i / fanOut - 1])->addChild(sprite);
            _sprites.push_back(sprite);
        }
        _director->runWithScene(scene);
        _director->mainLoop(kStep);
    }

    /// Calls `change(sprite, tick)` on every sprite before each turn, with a new tick each time.
    template <class Change>
    void run(benchmark::State& state, Change change) {
        unsigned tick = 0;
        while (state.KeepRunning()) {
            for (cocos2d::Node* sprite : _sprites) change(*sprite, ++tick);
            _director->mainLoop(kStep);
            ++tick;
        }
        state.SetItemsProcessed(state.iterations() * static_cast<int64_t>(_sprites.size()));
    }

private:
    static constexpr float kStep = 1.0f / 60;

    Context _context;
    cocos2d::Director* _director = cocos2d::Director::getInstance();
    std::vector<cocos2d::Node*> _sprites;
};

void turn(cocos2d::Node& sprite, unsigned tick) { sprite.setRotation(static_cast<float>(tick % 359)); }
int scattered(unsigned tick) { return static_cast<int>(tick * 2654435761u >> 24); }

void still(benchmark::State& state) {
    Crowd(state.range(), state.range()).run(state, [](cocos2d::Node&, unsigned) {});
}

void turning(benchmark::State& state) { Crowd(state.range(), state.range()).run(state, turn); }

void turningTree(benchmark::State& state) { Crowd(state.range(), 4).run(state, turn); }

void localZ(benchmark::State& state) {
    Crowd(state.range(), state.range()).run(state, [](cocos2d::Node& sprite, unsigned tick) {
        sprite.setLocalZOrder(scattered(tick));
    });
}

void globalZ(benchmark::State& state) {
    Crowd(state.range(), state.range()).run(state, [](cocos2d::Node& sprite, unsigned tick) {
        sprite.setGlobalZOrder(static_cast<float>(scattered(tick)));
    });
}

void sizes(benchmark::internal::Benchmark* family) {
    family->RangeMultiplier(10)->Range(1000, 100000)->Unit(benchmark::kMillisecond);
}

BENCHMARK(still)->Name("visit/still")->Apply(sizes);
BENCHMARK(turning)->Name("visit/turning")->Apply(sizes);
BENCHMARK(turningTree)->Name("visit/turning_tree")->Apply(sizes);
BENCHMARK(localZ)->Name("visit/local_z")->Apply(sizes);
BENCHMARK(globalZ)->Name("visit/global_z")->Apply(sizes);

}  // namespace
}  // namespace dailies::bench
