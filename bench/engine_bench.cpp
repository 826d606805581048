// Whole frames of the engine's features, pixels included, at a usual size and at ten times that.
#include <benchmark/benchmark.h>

#include <string>

#include "dailies/actions/composite.h"
#include "dailies/actions/motion.h"
#include "dailies/actions/tween.h"
#include "dailies/base/context.h"
#include "dailies/nodes/composition/clipping_node.h"
#include "dailies/nodes/layers/layer_color.h"
#include "dailies/nodes/particles/particle_examples.h"
#include "dailies/nodes/sprites/sprite.h"
#include "dailies/nodes/text/label.h"
#include "dailies/scene/director.h"
#include "dailies/scene/gl_view.h"
#include "dailies/scene/scene.h"

namespace dailies::bench {
namespace {

using Populate = void (*)(cocos2d::Scene&, int count);

cocos2d::Vec2 spotOf(int index) {
    return {static_cast<float>(index * 37 % 1880), static_cast<float>(index * 91 % 1060)};
}

void timeFrames(benchmark::State& state, Populate populate) {
    const Context context;
    cocos2d::Director& director = *cocos2d::Director::getInstance();
    director.setOpenGLView(cocos2d::GLViewImpl::createWithRect("bench", {0, 0, 1920, 1080}));
    cocos2d::Scene* scene = cocos2d::Scene::create();
    populate(*scene, static_cast<int>(state.range()));
    director.runWithScene(scene);
    for (int frame = 0; frame < 30; ++frame) director.mainLoop();
    while (state.KeepRunning()) {
        director.mainLoop();
        benchmark::DoNotOptimize(director.captureFrame().data());
    }
    state.SetItemsProcessed(state.iterations() * state.range());
}

void addActions(cocos2d::Scene& scene, int count) {
    for (int i = 0; i < count; ++i) {
        cocos2d::Sprite* sprite = cocos2d::Sprite::create();
        sprite->setTextureRect({0, 0, 8, 8});
        sprite->setPosition(spotOf(i));
        auto* away = cocos2d::MoveBy::create(1, cocos2d::Vec2(30, 0));
        sprite->runAction(
            cocos2d::RepeatForever::create(cocos2d::Sequence::createWithTwoActions(away, away->reverse())));
        scene.addChild(sprite);
    }
}

void addChangingLabels(cocos2d::Scene& scene, int count) {
    for (int i = 0; i < count; ++i) {
        cocos2d::Label* label = cocos2d::Label::createWithSystemFont("", "Arial", 16);
        label->setPosition(spotOf(i));
        label->schedule([label, score = i](float) mutable { label->setString("Score " + std::to_string(++score)); },
                        "count");
        scene.addChild(label);
    }
}

/// Each is nested as deep as the stencil buffer allows.
void addClips(cocos2d::Scene& scene, int count) {
    constexpr int kStencilBits = 8;
    cocos2d::Node* parent = nullptr;
    for (int i = 0; i < count; ++i) {
        const bool isOutermost = i % kStencilBits == 0;
        auto* clip = cocos2d::ClippingNode::create(cocos2d::LayerColor::create(cocos2d::Color4B::WHITE, 60, 60));
        clip->setPosition(isOutermost ? spotOf(i) : cocos2d::Vec2(2, 2));
        clip->addChild(cocos2d::LayerColor::create(cocos2d::Color4B::ORANGE, 80, 80));
        (isOutermost ? &scene : parent)->addChild(clip);
        parent = clip;
    }
}

void addParticles(cocos2d::Scene& scene, int count) {
    auto* system = cocos2d::ParticleFireworks::createWithTotalParticles(count);
    system->setEmissionRate(static_cast<float>(4 * count));
    scene.addChild(system);
}

BENCHMARK_CAPTURE(timeFrames, actions, addActions)
    ->Name("engine/actions")
    ->Arg(1000)
    ->Arg(10000)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(timeFrames, labels, addChangingLabels)
    ->Name("engine/labels")
    ->Arg(100)
    ->Arg(1000)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(timeFrames, clips, addClips)
    ->Name("engine/clips")
    ->Arg(80)
    ->Arg(800)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(timeFrames, particles, addParticles)
    ->Name("engine/particles")
    ->Arg(5000)
    ->Arg(50000)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace dailies::bench
