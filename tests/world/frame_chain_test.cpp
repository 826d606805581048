#include "dailies/nodes/layers/layer_color.h"
#include "world/world_stage.h"

namespace dailies::tests {

using ViewportTest = WorldStage;

TEST_F(ViewportTest, DrawsInZOrderFromTheTopLeft) {
    window.addViewport(camera, 5, 0.5F, 0, 0.5F, 0.25F)->setBackgroundColour(ColourValue::RED);
    window.addViewport(camera, -1)->setBackgroundColour(ColourValue::GREEN);
    viewport->setBackgroundColour(ColourValue::BLUE);
    EXPECT_THAT(drawPixel(16, 7), IsColour(255, 0, 0));
    EXPECT_THAT(drawPixel(15, 7), IsColour(0, 0, 255));
    EXPECT_THAT(drawPixel(16, 8), IsColour(0, 0, 255));
    EXPECT_THROW(window.addViewport(camera, 5), std::invalid_argument);
}

TEST_F(ViewportTest, MasksAndSchemesChooseWhatIsDrawn) {
    const MaterialPtr material = glowing(ColourValue::RED);
    Technique* map = material->createTechnique();
    map->setSchemeName("map");
    map->createPass()->setLightingEnabled(false);
    addPane("wall", {}, material)->setVisibilityFlags(2);
    viewport->setMaterialScheme("map");
    EXPECT_THAT(drawPixel(), IsColour(255, 255, 255));
    viewport->setVisibilityMask(1);
    EXPECT_THAT(drawPixel(), IsColour(0, 0, 0));
}

TEST_F(ViewportTest, OneCallDrawsWhatTheWholeChainDoes) {
    addPane("wall", {30, 0, 0}, glowing(ColourValue::RED));
    scene._renderScene(camera, viewport);
    const raster::Bitmap direct = window.copyContentsToMemory();
    EXPECT_THAT(direct.at(16, 16), IsColour(255, 0, 0));
    window.update();
    EXPECT_EQ(window.copyContentsToMemory(), direct);
}

TEST(RootTest, RendersAtAFixedStepUntilAListenerStops) {
    struct Listener : FrameListener {
        bool frameEnded(const FrameEvent& event) override {
            steps.push_back(event.timeSinceLastFrame);
            return steps.size() < 3;
        }
        std::vector<float> steps;
    } listener;
    const Context context;
    Root root;
    SceneManager* world = root.createSceneManager();
    RenderWindow* window = root.createRenderWindow("main", 4, 4);
    window->addViewport(world->createCamera())->setBackgroundColour(ColourValue::GREEN);
    EXPECT_THROW(root.startRendering(), std::logic_error);

    root.addFrameListener(&listener);
    root.startRendering();
    EXPECT_THAT(listener.steps, ElementsAre(0, 1.0F / 60, 1.0F / 60));
    EXPECT_DOUBLE_EQ(world->getTime(), 2.0 / 60);
    EXPECT_THAT(window->copyContentsToMemory().at(0, 0), IsColour(0, 255, 0));
}

using WorldNodeTest = Stage;

TEST_F(WorldNodeTest, FillsItsRectangleBetweenTwoLayers) {
    WorldNode* view = WorldNode::create();
    view->setContentSize({200, 100});
    view->setPosition(40, 60);
    SceneManager& world = view->getSceneManager();
    world.setAmbientLight(ColourValue::RED);
    world.getRootSceneNode()
        ->createChildSceneNode(Vector3(0, 0, -500))
        ->attachObject(world.createEntity("Prefab_Plane"));
    view->getRenderTarget().addViewport(world.createCamera("eye"))->setBackgroundColour(ColourValue::BLUE);

    auto* hud = cocos2d::LayerColor::create(cocos2d::Color4B::GREEN, 10, 10);
    hud->setPosition(130, 100);
    scene->addChild(cocos2d::LayerColor::create(cocos2d::Color4B::YELLOW));
    scene->addChild(view);
    scene->addChild(hud);
    step(3);

    EXPECT_THAT(pixel(39, 60), IsColour(255, 255, 0));
    EXPECT_THAT(pixel(40, 60), IsColour(0, 0, 255));
    EXPECT_THAT(pixel(239, 159), IsColour(0, 0, 255));
    EXPECT_THAT(pixel(239, 160), IsColour(255, 255, 0));
    EXPECT_THAT(pixel(145, 115), IsColour(255, 0, 0));
    EXPECT_THAT(pixel(135, 105), IsColour(0, 255, 0));
    EXPECT_GT(world.getTime(), 0);

    const std::vector<dailies::CameraPass>& passes = director->getLastFrame()->passes;
    ASSERT_GE(passes.size(), 3U);
    EXPECT_EQ(passes[1].cameraName, "eye");
    EXPECT_EQ(passes[2].camera, passes[0].camera);
}

}  // namespace dailies::tests
