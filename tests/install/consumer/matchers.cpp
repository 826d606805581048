// Uses dailies::gtest, and the libraries that the engine's headers forward to.
#include "cocos2d.h"
#include "dailies/golden/gtest/scene_test.h"
#include "json/document.h"
#include "tinyxml2/tinyxml2.h"

using Consumer = dailies::gtest::SceneTest;

TEST_F(Consumer, SeesTheDrawOrder) {
    auto* scene = cocos2d::Scene::create();
    scene->addChild(cocos2d::Label::createWithSystemFont("Score", "Arial", 24), 1, "score");
    scene->addChild(cocos2d::LayerColor::create(cocos2d::Color4B::BLUE), 0, "board");
    run(scene);
    EXPECT_THAT(frame(), dailies::gtest::DrawsBefore("board", "score"));
}
