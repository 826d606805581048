#include "dailies/world/loading/presentation.h"

#include <fmt/format.h>

#include <algorithm>

#include "dailies/base/shared/text.h"
#include "dailies/world/render/render_target.h"
#include "dailies/world/scene/scene_manager.h"

namespace dailies::world {
namespace {

constexpr ColourValue kStudioAmbient(0.4F, 0.4F, 0.4F, 1);

Camera* namedCamera(const SceneManager& world, const std::string& name, const Location& where) {
    if (Camera* camera = findCamera(world, name)) return camera;
    std::vector<std::string> names;
    for (const Camera* camera : world.getCameras()) names.push_back(quote(camera->getName()));
    throw InputError(where, fmt::format("there is no camera named {}; the world has {}", quote(name),
                                        names.empty() ? "none" : fmt::format("{}", fmt::join(names, ", "))));
}

/// Turns the whole world so that `up` becomes the y axis.
void standUpright(SceneManager& world, const Vector3& up) {
    const Vector3 hinge = math::cross(up, Vector3::UNIT_Y);
    if (hinge != Vector3::ZERO) world.getRootSceneNode()->rotate(hinge, Degree(90));
    if (up.y < 0) world.getRootSceneNode()->pitch(Degree(180));
}

std::vector<ViewportRequest> chooseViewports(SceneManager& world, const LoadedFile& file, const Presentation& choices,
                                             const RenderTarget& target, const Location& where) {
    if (!choices.camera.empty()) return {{namedCamera(world, choices.camera, where)}};
    if (!choices.orbit && !file.viewports.empty()) return file.viewports;
    if (!choices.orbit && !world.getCameras().empty()) return {{world.getCameras().front()}};
    const float aspectRatio = static_cast<float>(std::max(target.getWidth(), 1)) / std::max(target.getHeight(), 1);
    return {{addFramingCamera(world, aspectRatio, file.duration, choices.orbit.value_or(Orbit()))}};
}

}  // namespace

Camera* findCamera(const SceneManager& world, const std::string& name) {
    if (name.empty()) return nullptr;
    const std::vector<Camera*>& cameras = world.getCameras();
    auto found = std::ranges::find(cameras, name, &Camera::getName);
    if (found == cameras.end()) {
        found = std::ranges::find_if(cameras, [&](const Camera* camera) {
            return camera->isAttached() && camera->getParentSceneNode()->getName() == name;
        });
    }
    return found != cameras.end() ? *found : nullptr;
}

void addStudioLights(Camera& camera) {
    SceneManager& world = *camera.getSceneManager();
    SceneNode* mount = camera.isAttached() ? camera.getParentSceneNode() : world.getRootSceneNode();
    const auto add = [&](const char* name, const Vector3& direction, float diffuse, float specular) {
        Light* light = world.createLight(name);
        light->setType(Light::LT_DIRECTIONAL);
        light->setDiffuseColour({diffuse, diffuse, diffuse, 1});
        light->setSpecularColour({specular, specular, specular, 1});
        light->setIntensity({});  // Physically based materials have an environment for this.
        SceneNode* node = mount->createChildSceneNode(name);
        node->setDirection(direction);
        node->attachObject(light);
    };
    add("key_light", {0.45F, -0.6F, -0.66F}, 0.6F, 0.4F);
    add("fill_light", {-0.7F, 0.1F, -0.7F}, 0.2F, 0);
}

void present(SceneManager& world, const LoadedFile& file, const Presentation& choices, RenderTarget& target,
             const Location& where) {
    if (choices.up) standUpright(world, *choices.up);
    const std::vector<ViewportRequest> requests = chooseViewports(world, file, choices, target, where);
    if (!file.statesLighting) {
        if (world.getLights().empty()) addStudioLights(*requests.front().camera);
        if (world.getAmbientLight() == ColourValue(0, 0, 0, 1)) world.setAmbientLight(kStudioAmbient);
    }

    target.removeAllViewports();
    for (const ViewportRequest& request : requests) {
        const auto& [left, top, width, height] = request.dimensions;
        Viewport* viewport = target.addViewport(request.camera, request.zOrder, left, top, width, height);
        request.camera->setAutoAspectRatio(true);
        viewport->setClearEveryFrame(true, FBT_DEPTH);
        for (const auto& colour :
             {choices.background, request.background, file.background, choices.defaultBackground}) {
            if (!colour) continue;
            viewport->setBackgroundColour(*colour);
            viewport->setClearEveryFrame(true);
            break;
        }
    }
}

}  // namespace dailies::world
