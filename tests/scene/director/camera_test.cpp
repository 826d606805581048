#include "dailies/scene/camera.h"

#include "support/probes.h"
#include "support/stage.h"

namespace dailies::tests {

using namespace cocos2d;

class Cameras : public Stage {
protected:
    Camera* addCamera(int8_t depth) {
        Camera* camera = Camera::create();
        camera->setCameraFlag(CameraFlag::USER1);
        camera->setDepth(depth);
        scene->addChild(camera);
        return camera;
    }

    static constexpr raster::Rgba8 kRed{255, 0, 0, 255}, kBlue{0, 0, 255, 255};
};

TEST_F(Cameras, DepthDecidesBeforeGlobalZ) {
    Camera* camera = addCamera(1);
    addBox(scene, Color3B::RED, {0, 0, 50, 50})->setGlobalZOrder(100);
    addBox(scene, Color3B::BLUE, {0, 0, 50, 50})->setCameraMask(2);
    step();
    EXPECT_EQ(pixel(10, 10), kBlue);
    camera->setDepth(-1);
    step();
    EXPECT_EQ(pixel(10, 10), kRed);
}

TEST_F(Cameras, AColourBrushCoversEarlierCameras) {
    addBox(scene, Color3B::RED, {0, 0, 50, 50});
    addCamera(1)->setBackgroundBrush(CameraBackgroundBrush::createColorBrush(Color4F::BLUE, 1));
    step();
    EXPECT_EQ(pixel(10, 10), kBlue);
}

TEST_F(Cameras, AFrameBufferIsDrawnFirstAndClearedEachFrame) {
    auto* buffer = experimental::FrameBuffer::create(1, kWidth, kHeight);
    buffer->attachRenderTarget(experimental::RenderTarget::create(kWidth, kHeight));
    buffer->setClearColor(Color4F::BLUE);
    addCamera(5)->setFrameBufferObject(buffer);
    Sprite* box = addBox(scene, Color3B::RED, {0, 0, 50, 50});
    box->setCameraMask(2);
    Sprite* monitor = Sprite::createWithTexture(buffer->getRenderTarget()->getTexture());
    monitor->setFlippedY(true);
    monitor->setAnchorPoint(Vec2::ZERO);
    scene->addChild(monitor);
    step();
    EXPECT_EQ(pixel(10, 10), kRed);
    box->setPositionX(100);
    step();
    EXPECT_EQ(pixel(10, 10), kBlue);
    EXPECT_EQ(pixel(110, 10), kRed);
}

TEST_F(Cameras, AnEyeProjectionReplacesTheCamerasOwn) {
    struct Stereo : Scene {
        void render(Renderer* renderer, const Mat4& eye, const Mat4* /*eyeProjection*/) override {
            Scene::render(renderer, eye, &projection);
        }
        Mat4 projection;
    };
    Stereo* stereo = autoreleasedIf(true, new Stereo());
    Mat4::createOrthographic(100, 100, 1, 1000, &stereo->projection);
    addBox(stereo, Color3B::RED, {240, 160, 25, 25});
    director->replaceScene(stereo);
    step(3);
    EXPECT_EQ(pixel(355, 235), kRed);
    EXPECT_EQ(pixel(365, 235).r, 0);
}

TEST_F(Cameras, UnprojectingGivesARayThroughThePoint) {
    Camera* camera = Camera::createPerspective(50, 1.5f, 10, 500);
    camera->setPosition3D({40, 80, 200});
    camera->lookAt({0, 10, 0});
    const Vec3 point(15, -20, 30);
    const Vec2 shown = camera->project(point);
    const Vec3 near = camera->unproject({shown.x, shown.y, 0}), far = camera->unproject({shown.x, shown.y, 1});
    EXPECT_LT((point - near).getNormalized().distance((far - near).getNormalized()), 1e-3f);
}

TEST_F(Cameras, ASceneOutlivesTheLossOfItsDefaultCamera) {
    scene->removeAllChildrenWithCleanup(true);
    director->setProjection(Director::Projection::_2D);
    step();
    EXPECT_EQ(scene->getDefaultCamera(), nullptr);
    EXPECT_TRUE(director->getLastFrame()->passes.empty());
}

}  // namespace dailies::tests
