#include "dailies/world/render/shared/scene_renderer.h"

#include <algorithm>

#include "dailies/base/context.h"
#include "dailies/render/canvas.h"
#include "dailies/render/recorder.h"
#include "dailies/render/shared/stage_clock.h"
#include "dailies/world/material/pass.h"
#include "dailies/world/render/render_target.h"
#include "dailies/world/render/shared/listeners.h"
#include "dailies/world/scene/scene_manager.h"

namespace dailies::world {

void SceneRenderer::render(SceneManager& scene, const Camera& camera, const Viewport& viewport) {
    if (viewport.getActualWidth() <= 0 || viewport.getActualHeight() <= 0) return;
    const Frustum frustum = camera.getFrustum();
    queue.clear(camera.getDerivedPosition(), viewport.getMaterialScheme());
    fillQueue(scene, camera, frustum, viewport);
    _lights.findInFrustum(scene.getLights(), frustum, viewport.getVisibilityMask());

    const StageClock::Scope stage(FrameStage::Sort);
    AutoParamDataSource parameters(scene, camera, viewport);
    _parameters = &parameters;
    _drawn.clear();
    _system._beginViewport(parameters);
    queue.acceptVisitor(*this, scene.getTransparency(), queueListeners);
    _parameters = nullptr;

    if (Observer* tracer = service<Recorder>().tracer()) {
        reportCulled(scene, viewport.getTarget()->_getCanvas());
        tracer->worldDrawn(scene);
    }
}

void SceneRenderer::fillQueue(SceneManager& scene, const Camera& camera, const Frustum& frustum,
                              const Viewport& viewport) {
    _boxes.clear();
    for (const SceneNode* node : scene._findVisibleNodes(frustum)) {
        for (MovableObject* object : node->getAttachedObjects()) {
            if (!object->getVisible() || (object->getVisibilityFlags() & viewport.getVisibilityMask()) == 0) continue;
            object->_notifyCurrentCamera(camera, viewport);
            object->_updateRenderQueue(queue);
        }
        if (node->getShowBoundingBox() || scene.getShowBoundingBoxes()) _boxes.emplace_back(*node);
    }
    for (const WireBoundingBox& box : _boxes) queue.addRenderable(box);
}

void SceneRenderer::visit(const RenderablePass& queued) {
    const formats::PassData& pass = queued.pass->settings();
    const LightList& lights = _lights.choose(queued.renderable->getOrigin().object, *queued.pass);
    _parameters->setCurrentRenderable(*queued.renderable);

    // A pass that is repeated for each light is not drawn at all without one.
    if (pass.lightsPerIteration != 0 && lights.empty()) return;
    auto first = lights.begin();
    do {
        const auto last = pass.lightsPerIteration == 0
                              ? lights.end()
                              : first + std::min<ptrdiff_t>(pass.lightsPerIteration, lights.end() - first);
        _parameters->setCurrentLights(first, last);
        for (uint32_t i = 0; i < pass.iterations; ++i) {
            _parameters->setCurrentPass(queued.passIndex, i);
            draw(queued);
        }
        first = last;
    } while (first != lights.end());
}

void SceneRenderer::draw(const RenderablePass& queued) {
    tellEach(objectListeners, [&](RenderObjectListener& listener) {
        listener.notifyRenderSingleObject(queued, *_parameters);
        _system._forgetPasses();
    });
    _drawn.push_back(queued.renderable->getOrigin().id);
    _system._render(queued.renderable->getRenderOperation(), queued, *_parameters);
}

void SceneRenderer::reportCulled(const SceneManager& scene, Canvas& canvas) {
    std::ranges::sort(_drawn);
    for (const std::unique_ptr<MovableObject>& object : scene.getMovableObjects()) {
        if (!object->isInScene() || object->getBoundingBox().empty()) continue;
        if (!std::ranges::binary_search(_drawn, object->getId())) canvas.noteCulled(object->getId());
    }
}

}  // namespace dailies::world
