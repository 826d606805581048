#include "dailies/render/recorder.h"
#include "world/world_stage.h"

namespace dailies::tests {

class RenderQueueTest : public WorldStage {
protected:
    MaterialPtr glass = glowing({1, 1, 1, 0.5F}, "glass");
};

TEST_F(RenderQueueTest, GroupsOutrankPriorities) {
    addPane("late", {})->setRenderQueueGroupAndPriority(60, 1);
    addPane("second", {})->setRenderQueueGroupAndPriority(50, 200);
    addPane("first", {}, glass);
    EXPECT_THAT(drawOrder(), ElementsAre("first", "second", "late"));
}

TEST_F(RenderQueueTest, SolidsGoByPassThenUnsortedThenFarToNear) {
    const MaterialPtr twoPasses = glowing(ColourValue::RED), unsorted = glowing({1, 1, 1, 0.5F});
    twoPasses->getTechnique(0)->createPass();
    glass->getTechnique(0)->createPass();
    firstPass(unsorted).setTransparentSorting(formats::TransparentSorting::Off);
    addPane("near", {0, 0, 100}, glass);
    addPane("far", {0, 0, -100}, glass);
    addPane("unsorted", {}, unsorted);
    addPane("a", {}, twoPasses);
    addPane("b", {}, twoPasses);
    EXPECT_THAT(drawOrder(), ElementsAre("a", "b", "a/1", "b/1", "unsorted", "far", "far/1", "near", "near/1"));
}

TEST_F(RenderQueueTest, GlassThatWritesDepthIsSolid) {
    firstPass(glass).setDepthWriteEnabled(true);
    addPane("near", {0, 0, 100}, glass);
    addPane("far", {0, 0, -100}, glass);
    EXPECT_THAT(drawOrder(), ElementsAre("near", "far"));
}

TEST_F(RenderQueueTest, EqualDistancesKeepTheOrderOfCreation) {
    addPane("right", {50, 0, 0}, glass);
    addPane("left", {-50, 0, 0}, glass);
    addPane("above", {0, 50, 0}, glass);
    EXPECT_THAT(drawOrder(), ElementsAre("right", "left", "above"));
}

TEST_F(RenderQueueTest, SortedPolicyJoinsAllButBackgroundAndOverlay) {
    addPane("sky", {0, 0, 300}, glass)->setRenderQueueGroup(RENDER_QUEUE_BACKGROUND);
    addPane("near", {0, 0, 100}, glass)->setRenderQueueGroup(20);
    addPane("far", {0, 0, -100}, glass)->setRenderQueueGroupAndPriority(50, 300);
    addPane("wall", {0, 0, -200})->setRenderQueueGroup(90);
    addPane("hud", {0, 0, -300}, glass)->setRenderQueueGroup(RENDER_QUEUE_OVERLAY);
    EXPECT_THAT(drawOrder(), ElementsAre("sky", "near", "far", "wall", "hud"));
    scene.setTransparency(Transparency::Sorted);
    EXPECT_THAT(drawOrder(), ElementsAre("sky", "wall", "far", "near", "hud"));
}

TEST_F(RenderQueueTest, ListenersSkipAndRepeatGroups) {
    struct Listener : RenderQueueListener {
        void renderQueueStarted(uint8_t group, const std::string& /*invocation*/, bool& skip) override {
            skip = group == 10;
        }
        void renderQueueEnded(uint8_t group, bool& repeat) override { repeat = group == 50 && repeats++ == 0; }
        int repeats = 0;
    } listener;
    scene.addRenderQueueListener(&listener);
    addPane("skipped", {})->setRenderQueueGroup(10);
    addPane("twice", {});
    EXPECT_THAT(drawOrder(), ElementsAre("twice", "twice"));
}

TEST_F(RenderQueueTest, AListenerMayRemoveItself) {
    struct Once : RenderQueueListener {
        void renderQueueStarted(uint8_t /*group*/, bool& /*skip*/) override {
            ++calls;
            world->removeRenderQueueListener(this);
        }
        SceneManager* world = nullptr;
        int calls = 0;
    };
    std::array<Once, 3> listeners;
    for (Once& listener : listeners) {
        listener.world = &scene;
        scene.addRenderQueueListener(&listener);
    }
    addPane("pane", {});
    drawOrder();
    for (const Once& listener : listeners) EXPECT_EQ(listener.calls, 1);
}

TEST_F(RenderQueueTest, AControllerMayAddOthersAndClearTheScene) {
    std::vector<int> calls;
    scene.addController([&](double) {
        for (int i = 1; i <= 9; ++i) {
            scene.addController([&, i](double) {
                if (i == 2) scene.clearScene();
                calls.push_back(i);
            });
        }
    });
    scene._updateSceneGraph();
    EXPECT_THAT(calls, ElementsAre(1, 2));
}

TEST_F(RenderQueueTest, ARenderableListenerMovesAndDrops) {
    struct Listener : RenderQueue::RenderableListener {
        bool renderableQueued(const Renderable& renderable, uint8_t& group, uint16_t& /*priority*/) override {
            const std::string& name = renderable.getOrigin().object->getName();
            if (name == "promoted") group = 1;
            return name != "dropped";
        }
    } listener;
    scene.getRenderQueue()->setRenderableListener(&listener);
    for (const char* name : {"plain", "dropped", "promoted"}) addPane(name, {});
    EXPECT_THAT(drawOrder(), ElementsAre("promoted", "plain"));
}

TEST_F(RenderQueueTest, ListsWhatWasCulledOnlyWhileTracing) {
    struct Tracer : Observer {
        void worldDrawn(const SceneManager& world) override { drawn = &world; }
        const SceneManager* drawn = nullptr;
    } tracer;
    addPane("seen", {})->getParentSceneNode()->showBoundingBox(true);
    const NodeId behind = addPane("behind", {0, 0, 900})->getId();
    EXPECT_THAT(drawOrder(), ElementsAre("seen", "box"));
    EXPECT_EQ(window.getFrame()->passes[0].submissions[1].queue, Queue::Bounds);
    EXPECT_THAT(window.getFrame()->passes[0].culled, IsEmpty());

    service<Recorder>().setObserver(&tracer);
    service<Recorder>().setTracing(true);
    window.update();
    EXPECT_THAT(window.getFrame()->passes[0].culled, ElementsAre(behind));
    EXPECT_EQ(tracer.drawn, &scene);
    service<Recorder>().setObserver(nullptr);
}

}  // namespace dailies::tests
