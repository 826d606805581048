#include "dailies/nodes/transitions/transitions.h"

#include <algorithm>

#include "dailies/nodes/layers/layer_color.h"
#include "dailies/scene/events/event_dispatcher.h"
#include "dailies/scene/time/action_manager.h"
#include "support/stage.h"

namespace dailies::tests {
namespace {

using namespace cocos2d;

constexpr raster::Rgba8 kOld{255, 0, 0, 255}, kNew{0, 0, 255, 255};

class Transitions : public Stage {
protected:
    Transitions() {
        scene->addChild(LayerColor::create(Color4B::RED));
        next->addChild(LayerColor::create(Color4B::BLUE));
    }

    void play(Scene* transition, float seconds) {
        director->replaceScene(transition);
        step(2);
        step(1, seconds);
    }
    bool isFilledWith(raster::Rgba8 color) {
        const raster::Bitmap& picture = director->captureFrame();
        return std::all_of(picture.data(), picture.data() + picture.pixelCount(),
                           [color](raster::Rgba8 pixel) { return pixel == color; });
    }

    RefPtr<Scene> next = Scene::create();
};

template <class T>
Scene* make(Scene* scene) {
    return T::create(1, scene);
}

Scene* pageTurn(Scene* scene) { return TransitionPageTurn::create(1, scene, true); }

class EveryTransition : public Transitions, public testing::WithParamInterface<Scene* (*)(Scene*)> {};

TEST_P(EveryTransition, ShowsSomethingBetweenAndHandsOverCleanly) {
    const RefPtr<Scene> old = scene;
    play(GetParam()(next), 0.45f);
    EXPECT_FALSE(director->getEventDispatcher()->isEnabled());
    step(1, 0.35f);
    EXPECT_FALSE(isFilledWith(kOld));
    step(3, 1);
    EXPECT_EQ(director->getRunningScene(), next);
    EXPECT_TRUE(isFilledWith(kNew));
    EXPECT_TRUE(director->getEventDispatcher()->isEnabled());
    EXPECT_EQ(old->getReferenceCount(), 1u);
    EXPECT_EQ(director->getActionManager()->getNumberOfRunningActions(), 0);
}

INSTANTIATE_TEST_SUITE_P(Families, EveryTransition,
                         testing::Values(make<TransitionMoveInT>, make<TransitionSlideInB>, make<TransitionShrinkGrow>,
                                         make<TransitionRotoZoom>, make<TransitionJumpZoom>, make<TransitionFlipY>,
                                         make<TransitionZoomFlipAngular>, make<TransitionFade>,
                                         make<TransitionCrossFade>, make<TransitionProgressRadialCW>,
                                         make<TransitionProgressInOut>, make<TransitionFadeBL>,
                                         make<TransitionTurnOffTiles>, make<TransitionSplitRows>, pageTurn));

TEST_F(Transitions, SlideGoesByTheSquareRootOfTime) {
    play(TransitionSlideInL::create(1, next), 0.25f);
    EXPECT_EQ(pixel(kWidth / 2 - 2, 100), kNew);
    EXPECT_EQ(pixel(kWidth / 2 + 2, 100), kOld);
}

TEST_F(Transitions, FadePassesThroughItsColour) {
    play(TransitionFade::create(1, next, Color3B::GREEN), 0.5f);
    EXPECT_GE(pixel(100, 100).g, 254);
}

TEST_F(Transitions, WipeCutsAnUprightStill) {
    scene->addChild(LayerColor::create(Color4B::WHITE, kWidth, 40));
    play(TransitionProgressHorizontal::create(1, next), 0.5f);
    EXPECT_EQ(pixel(100, 20), kNew);
    EXPECT_EQ(pixel(400, 20), (raster::Rgba8{255, 255, 255, 255}));
    EXPECT_EQ(pixel(400, 300), kOld);
}

TEST_F(Transitions, MayBeReplacedHalfWay) {
    play(TransitionFlipX::create(1, next), 0.5f);
    auto* other = Scene::create();
    director->replaceScene(other);
    step(3, 1);
    EXPECT_EQ(director->getRunningScene(), other);
}

TEST_F(Transitions, TilesFitAViewOfAnyShape) {
    director->getOpenGLView()->setDesignResolutionSize(10, kHeight, ResolutionPolicy::EXACT_FIT);
    play(TransitionFadeTR::create(1, next), 0.5f);
    EXPECT_TRUE(service<Problems>().take().empty());
}

}  // namespace
}  // namespace dailies::tests
