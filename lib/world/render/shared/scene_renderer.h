// One camera's way from the visible nodes, through the render queue, to the render system.
#pragma once

#include <vector>

#include "dailies/render/canvas.h"
#include "dailies/world/render/render_system.h"
#include "dailies/world/render/shared/light_chooser.h"
#include "dailies/world/render/shared/wire_bounding_box.h"

namespace dailies::world {

/// Keeps its memory from frame to frame.
class SceneRenderer final : QueuedRenderableVisitor {
public:
    void render(SceneManager& scene, const Camera& camera, const Viewport& viewport);

    RenderQueue queue;
    std::vector<RenderQueueListener*> queueListeners;
    std::vector<RenderObjectListener*> objectListeners;

private:
    void fillQueue(SceneManager& scene, const Camera& camera, const Frustum& frustum, const Viewport& viewport);
    void visit(const RenderablePass& queued) override;
    void draw(const RenderablePass& queued);
    void reportCulled(const SceneManager& scene, Canvas& canvas);

    RenderSystem _system;
    LightChooser _lights;
    std::vector<WireBoundingBox> _boxes;
    AutoParamDataSource* _parameters = nullptr;  // During `render`.
    std::vector<NodeId> _drawn;
};

}  // namespace dailies::world
