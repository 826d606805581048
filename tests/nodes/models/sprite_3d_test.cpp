#include "dailies/nodes/models/sprite_3d.h"

#include <gmock/gmock.h>

#include "dailies/formats/image/png.h"
#include "dailies/nodes/layers/layer_color.h"
#include "dailies/nodes/models/billboard.h"
#include "dailies/nodes/models/light.h"
#include "dailies/render/renderer.h"
#include "support/stage.h"
#include "support/temp_folder.h"

namespace dailies::tests {
namespace {

using namespace cocos2d;
using raster::Rgba8;

class Models : public Stage {
protected:
    /// Faces the camera in the middle of the view, 100 pixels across.
    Sprite3D* addSquare(const Color3B& color = Color3B::WHITE, float z = 0) {
        auto* sprite = Sprite3D::create(
            folder.write("square.obj",
                         "v -50 -50 0\nv 50 -50 0\nv 50 50 0\nv -50 50 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n"
                         "vn 0 0 1\nf 1/1/1 2/2/1 3/3/1 4/4/1\n"));
        sprite->setPosition3D({240, 160, z});
        sprite->setColor(color);
        scene->addChild(sprite);
        return sprite;
    }

    /// Of the next frame.
    Rgba8 shown(int x = 240, int y = 160) {
        step();
        const Rgba8 color = pixel(x, y);
        return {color.r, color.g, color.b};
    }

    TempFolder folder;
};

TEST_F(Models, ShowsATextureUpright) {
    raster::Bitmap stripes(8, 8, {0, 0, 255, 255});
    std::fill_n(stripes.data(), 32, Rgba8{255, 0, 0, 255});
    addSquare()->setTexture(folder.write("stripes.png", formats::encodePng(stripes)));
    EXPECT_EQ(shown(240, 185), (Rgba8{255, 0, 0}));
    EXPECT_EQ(shown(240, 135), (Rgba8{0, 0, 255}));
}

TEST_F(Models, CullsBackFacesEvenWhenMirrored) {
    Sprite3D* square = addSquare(Color3B::RED);
    square->setScaleX(-1);
    EXPECT_EQ(shown(), Rgba8{});
    square->setCullFace(GL_FRONT);
    EXPECT_EQ(shown(), (Rgba8{255, 0, 0}));
}

TEST_F(Models, DrawsFadedMeshesAfterOpaqueOnesAndTwoDAfterBoth) {
    addSquare(Color3B::RED, 10)->setOpacity(51);
    Sprite3D* back = addSquare(Color3B::BLUE);
    EXPECT_EQ(shown(), (Rgba8{51, 0, 204}));
    scene->addChild(LayerColor::create(Color4B::GREEN), -1);
    EXPECT_EQ(shown(), (Rgba8{0, 255, 0}));
    back->setForce2DQueue(true);
    EXPECT_EQ(shown(), (Rgba8{0, 0, 255}));
}

TEST_F(Models, SkipsWhatIsOutOfView) {
    addSquare();
    addSquare()->setPositionX(5000);
    step();
    EXPECT_EQ(director->getRenderer()->getDrawnBatches(), 1);
}

TEST_F(Models, AddsAmbientLightsButTakesOneOfEachOtherType) {
    Sprite3D* square = addSquare();
    scene->addChild(AmbientLight::create({10, 0, 0}));
    scene->addChild(AmbientLight::create({20, 0, 0}));
    auto* sun = DirectionLight::create({0, -std::sqrt(3.0F), -1}, {0, 200, 0});
    scene->addChild(sun);
    scene->addChild(DirectionLight::create({0, 0, -1}, {0, 0, 90}));
    EXPECT_EQ(shown(), (Rgba8{30, 100, 0}));
    sun->removeFromParent();
    EXPECT_EQ(shown(), (Rgba8{30, 0, 90}));
    square->setLightMask(static_cast<unsigned>(LightFlag::LIGHT1));
    EXPECT_EQ(shown(), (Rgba8{255, 255, 255}));
}

TEST_F(Models, FadesPointAndSpotLights) {
    addSquare();
    scene->addChild(PointLight::create({240, 160, 50}, {200, 0, 0}, 100));
    scene->addChild(SpotLight::create({0, 0, -1}, {240, 160, 50}, {0, 200, 0}, 0.2F, 0.4F, 1e6F));
    EXPECT_EQ(shown(), (Rgba8{150, 200, 0}));
    EXPECT_EQ(shown(280, 160).g, 0);
}

TEST_F(Models, MeasuresItselfInTheWorld) {
    Sprite3D* square = addSquare();
    square->setScale(2);
    EXPECT_TRUE(square->getBoundingBox().equals({140, 60, 200, 200}));
    EXPECT_TRUE(square->getContentSize().equals({100, 100}));
}

TEST_F(Models, MakesAChildOfEachObjectInAFileWithSeveral) {
    auto* sprite =
        Sprite3D::create(folder.write("two.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\no hull\nf 1 2 3\no sail\nf 3 2 1\n"));
    EXPECT_EQ(sprite->getMeshCount(), 0);
    EXPECT_EQ(sprite->getChildByName<Sprite3D*>("sail")->getMesh()->getIndexCount(), 3);
}

TEST_F(Models, HangsNodesFromBones) {
    auto* sprite = Sprite3D::create(folder.write("arm.c3t", R"({"version": "0.7",
        "meshes": [{"attributes": [{"size": 3, "attribute": "VERTEX_ATTRIB_POSITION"}], "vertices": [0, 0, 0], "parts": [{"id": "p", "indices": [0, 0, 0]}]}],
        "nodes": [{"id": "body", "transform": [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1], "parts": [{"meshpartid": "p", "materialid": ""}]},
                  {"id": "arm", "skeleton": true, "transform": [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 4, 0, 0, 1],
                   "children": [{"id": "hand", "transform": [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 3, 0, 1]}]}]})"));
    EXPECT_EQ(sprite->getSkeleton()->getBoneCount(), 2);
    EXPECT_EQ(sprite->getAttachNode("hand")->convertToWorldSpace(Vec2::ZERO), Vec2(4, 3));
    EXPECT_EQ(sprite->getAttachNode("tail"), nullptr);
}

TEST_F(Models, DrawsAMeshMadeInCode) {
    auto* sprite = Sprite3D::create();
    sprite->addMesh(Mesh::create({0, 0, 0, 480, 0, 0, 240, 320, 0}, {}, {}, {0, 1, 2}));
    scene->addChild(sprite);
    EXPECT_EQ(shown(), (Rgba8{255, 255, 255}));
    sprite->addMesh(Mesh::create({0, 0, 0}, {}, {}, {0, 1, 2}));
    EXPECT_EQ(sprite->getMeshCount(), 1);
}

TEST_F(Models, ReportsWhyItCannotLoad) {
    EXPECT_EQ(Sprite3D::create(folder.write("bad.obj", "v 0 0 0\nf 1 2 3\n")), nullptr);
    EXPECT_THAT(service<Problems>().take().at(0).toString(), testing::HasSubstr("bad.obj"));
}

TEST_F(Models, LoadsAsynchronouslyInTheNextUpdate) {
    ssize_t meshes = 0;
    Sprite3D::createAsync(
        addSquare()->getModelPath(), [&](Sprite3D* sprite, void* /*unused*/) { meshes = sprite->getMeshCount(); },
        nullptr);
    EXPECT_EQ(meshes, 0);
    step();
    EXPECT_EQ(meshes, 1);
}

TEST_F(Models, TurnsABillBoardToTheCameraAndHidesItBehindMeshes) {
    auto* board = BillBoard::create(BillBoard::Mode::VIEW_PLANE_ORIENTED);
    board->setTextureRect({0, 0, 200, 40});
    board->setPosition(240, 160);
    board->setRotation3D({0, 90, 45});
    scene->addChild(board);
    addSquare(Color3B::RED, 5);
    EXPECT_EQ(shown(335, 175), (Rgba8{255, 255, 255}));
    EXPECT_EQ(shown(335, 185), Rgba8{});
    EXPECT_EQ(shown(), (Rgba8{255, 0, 0}));
}

}  // namespace
}  // namespace dailies::tests
