#include <gmock/gmock.h>

#include "dailies/render/canvas.h"
#include "support/probes.h"
#include "support/stage.h"

namespace dailies::tests {

using namespace cocos2d;
using testing::ElementsAre;

class RenderQueues : public Stage {
protected:
    Marker* add(const std::string& name, float globalZ, Node* parent = nullptr) {
        Marker* marker = Marker::add(parent != nullptr ? parent : scene, log, name);
        marker->setGlobalZOrder(globalZ);
        return marker;
    }

    void add3D(const std::string& name, bool transparent, float z) {
        Marker* marker = add(name, 0);
        marker->is3D = true;
        marker->command.setTransparent(transparent);
        marker->setPositionZ(z);
    }

    Log log;
};

TEST_F(RenderQueues, RunInTheirFixedOrder) {
    add("above 2", 2);
    add("above 1", 1);
    add("flat", 0);
    add3D("near glass", true, 20);
    add3D("far glass", true, -20);
    add3D("near solid", false, 20);
    add3D("far solid", false, -20);
    add("behind", -1);
    step();
    EXPECT_THAT(
        log, ElementsAre("behind", "near solid", "far solid", "far glass", "near glass", "flat", "above 1", "above 2"));
}

TEST_F(RenderQueues, GlobalZDoesNotEscapeAGroup) {
    struct Grouping : Node {
        void visit(Renderer* renderer, const Mat4& parentTransform, uint32_t parentFlags) override {
            renderer->addCommand(&group);
            renderer->pushGroup(group.getRenderQueueID());
            Node::visit(renderer, parentTransform, parentFlags);
            renderer->popGroup();
        }
        GroupCommand group;
    };
    add("before", 0);
    Node* group = autoreleasedIf(true, new Grouping());
    scene->addChild(group);
    add("top", 100, group);
    add("bottom", -100, group);
    add("after", 0);
    step(2);
    EXPECT_THAT(log, ElementsAre("before", "bottom", "top", "after", "before", "bottom", "top", "after"));
}

TEST_F(RenderQueues, NeighboursShareADrawAndKeepTheirOwnPrimitives) {
    Sprite* first = addBox(scene, Color3B::RED, {0, 0, 10, 10});
    Sprite* second = addBox(scene, Color3B::BLUE, {20, 0, 10, 10});
    addBox(scene, Color3B::GREEN, {40, 0, 10, 10})->setBlendFunc(BlendFunc::ADDITIVE);
    addBox(scene, Color3B::GREEN, {1000, 0, 10, 10});
    step();
    EXPECT_EQ(director->getRenderer()->getDrawnBatches(), 2);
    EXPECT_EQ(director->getRenderer()->getDrawnVertices(), 18);

    const std::vector<Submission>& drawn = director->getLastFrame()->passes.at(0).submissions;
    ASSERT_EQ(drawn.size(), 3u);
    EXPECT_EQ(drawn[0].node, first->getNodeId());
    EXPECT_EQ(drawn[1].node, second->getNodeId());
    EXPECT_EQ(drawn[1].step, drawn[0].step);
    EXPECT_EQ(drawn[1].firstPrimitive, 1u);
    EXPECT_NE(drawn[2].step, drawn[0].step);
}

TEST_F(RenderQueues, RefuseABlendFactorThatOpenGLLacks) {
    addBox(scene, Color3B::RED, {0, 0, 10, 10})->setBlendFunc({12345, GL_ONE});
    EXPECT_THROW(step(), InputError);
}

TEST(CanvasTargets, HoldBoundedHistoryAndDropItAtAFullClear) {
    Canvas canvas;
    const auto surface = std::make_shared<Surface>(8, 8, false, false);
    const auto drawInto = [&](const raster::Clear& clear) {
        canvas.pushTarget(surface);
        canvas.clear(clear);
        canvas.popTarget();
    };
    const raster::Clear whole{.color = raster::Rgba8{1, 2, 3, 4}};
    drawInto(whole);
    const size_t oneClear = surface->contents()->pendingBytes();
    for (int i = 0; i < 100; ++i)
        drawInto({.color = raster::Rgba8{9, 9, 9, 9}, .scissor = raster::PixelRect{0, 0, 2, 2}});
    EXPECT_GT(surface->contents()->pendingBytes(), oneClear);
    EXPECT_EQ(surface->contents()->read().at(0, 0), (raster::Rgba8{9, 9, 9, 9}));
    EXPECT_EQ(surface->contents()->read().at(5, 5), whole.color);
    drawInto(whole);
    EXPECT_EQ(surface->contents()->pendingBytes(), oneClear);
}

}  // namespace dailies::tests
