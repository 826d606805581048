#include "dailies/scene/events/event_dispatcher.h"
#include "support/asset_stage.h"

namespace dailies::tests {

using namespace cocos2d;
using testing::HasSubstr;

using Layers = AssetStage;

TEST_F(Layers, BlendWithStraightAlphaAndFollowChanges) {
    auto* layer = put(slab({200, 100, 0, 128}, 10, 10));
    step();
    EXPECT_EQ(pixel(5, 5).r, 100);
    EXPECT_EQ(pixel(15, 5), kBlack);
    layer->changeWidth(20);
    layer->setOpacity(255);
    step();
    EXPECT_EQ(pixel(15, 5), (raster::Rgba8{200, 100, 0, 255}));
}

TEST_F(Layers, GradeAlongTheirVector) {
    put(LayerGradient::create(Color4B::RED, Color4B::BLUE, Vec2(1, 0)));
    step();
    EXPECT_EQ(pixel(0, 100), kRed);
    EXPECT_NEAR(pixel(240, 100).r, 127, 1);
    EXPECT_EQ(pixel(kWidth - 1, 100), kBlue);
}

TEST_F(Layers, GradeOutwardsToARadius) {
    put(LayerRadialGradient::create(Color4B::RED, Color4B::BLUE, 100, Vec2(100.5f, 100.5f), 0.5f));
    step();
    EXPECT_EQ(pixel(140, 100), kRed);
    EXPECT_NEAR(pixel(175, 100).b, 128, 1);
    EXPECT_EQ(pixel(210, 100), kBlack);
}

TEST_F(Layers, HearKeysWhileEnabled) {
    struct Counter : Layer {
        void onKeyPressed(EventKeyboard::KeyCode /*code*/, Event* /*event*/) override { ++presses; }
        int presses = 0;
    };
    const auto layer = newRef<Counter>();
    scene->addChild(layer);
    for (const bool enabled : {false, true, true, false}) {
        layer->setKeyboardEnabled(enabled);
        EventKeyboard press(EventKeyboard::KeyCode::KEY_A, true);
        director->getEventDispatcher()->dispatchEvent(&press);
    }
    EXPECT_EQ(layer->presses, 2);
}

TEST_F(Layers, MultiplexShowsOneAtATime) {
    auto* multiplex = put(LayerMultiplex::create(slab(kRed), slab(kGreen), nullptr));
    multiplex->switchToAndReleaseMe(1);
    multiplex->switchTo(0);
    EXPECT_THAT(problems(), HasSubstr("no layer 0"));
    step();
    EXPECT_EQ(pixel(5, 5), kGreen);
}

TEST_F(Layers, KeepARadialRampEach) {
    put(LayerRadialGradient::create(Color4B::RED, Color4B::BLUE, 100, Vec2(100.5f, 100.5f), 0.5f));
    put(LayerRadialGradient::create(Color4B::RED, Color4B::BLUE, 100, Vec2(300.5f, 100.5f), 0));
    step(2);
    EXPECT_EQ(pixel(140, 100), kRed);
    EXPECT_NEAR(pixel(350, 100).b, 128, 1);
}

}  // namespace dailies::tests
