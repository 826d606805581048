#include "dailies/world/loading/presentation.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "dailies/base/internal/text.h"
#include "dailies/world/render/render_target.h"
#include "dailies/world/scene/scene_manager.h"

namespace dailies::world {
namespace {

constexpr ColourValue kStudioAmbient(0.4F, 0.4F, 0.4F, 1);

AxisAlignedBox boundsDuring(SceneManager& world, double duration) {
    constexpr int kSamples = 32;
    const double now = world.getTime();
    AxisAlignedBox bounds;
    for (int sample = 0; sample <= (duration > 0 ? kSamples : 0); ++sample) {
        world.setTime(duration * sample / kSamples);
        bounds.include(world.getWorldBounds());
    }
    world.setTime(now);
    return bounds;
}

/// The nearest place from which a camera sees every corner of `box`: in its own axes, from the box's middle.
Vector3 placeToSee(const AxisAlignedBox& box, const Quaternion& orientation, float tanHalfWidth, float tanHalfHeight) {
    // Each side of the frustum is pushed out until it clears all corners; opposite sides then meet at the eye.
    float left = 0, right = 0, bottom = 0, top = 0;
    for (int corner = 0; corner < 8; ++corner) {
        const auto side = [&](int axis) { return ((corner >> axis & 1) != 0 ? box.max : box.min)[axis]; };
        const Vector3 seen = orientation.getConjugated() * (Vector3(side(0), side(1), side(2)) - centreOf(box));
        left = std::max(left, seen.z * tanHalfWidth - seen.x);
        right = std::max(right, seen.z * tanHalfWidth + seen.x);
        bottom = std::max(bottom, seen.z * tanHalfHeight - seen.y);
        top = std::max(top, seen.z * tanHalfHeight + seen.y);
    }
    return Vector3(right - left, top - bottom,
                   std::max((left + right) / tanHalfWidth, (bottom + top) / tanHalfHeight)) /
           2;
}

Camera* namedCamera(const SceneManager& world, const std::string& name, const Location& where) {
    if (Camera* camera = findCamera(world, name)) return camera;
    std::vector<std::string> names;
    for (const Camera* camera : world.getCameras()) names.push_back(quote(camera->getName()));
    throw InputError(where, fmt::format("there is no camera named {}; the world has {}", quote(name),
                                        names.empty() ? "none" : fmt::format("{}", fmt::join(names, ", "))));
}

std::vector<ViewportRequest> chooseViewports(SceneManager& world, const LoadedFile& file, const std::string& cameraName,
                                             const RenderTarget& target, const Location& where) {
    if (!cameraName.empty()) return {{namedCamera(world, cameraName, where)}};
    if (!file.viewports.empty()) return file.viewports;
    if (!world.getCameras().empty()) return {{world.getCameras().front()}};
    const float aspectRatio = static_cast<float>(std::max(target.getWidth(), 1)) / std::max(target.getHeight(), 1);
    return {{addFramingCamera(world, aspectRatio, file.duration)}};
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

Camera* addFramingCamera(SceneManager& world, float aspectRatio, double duration) {
    constexpr float kFilled = 0.9F;  // Of the picture's width or height.
    constexpr Degree kFieldOfView(30), kYaw(25), kPitch(-20);

    AxisAlignedBox box = boundsDuring(world, duration);
    if (box.empty()) box = {{}, {}};
    const float measured = toVector(box.min).distance(toVector(box.max)) / 2;
    const float radius = measured > 0 ? measured : 1;

    SceneNode* node = world.getRootSceneNode()->createChildSceneNode("framing_camera");
    node->setInheritOrientation(false);
    node->yaw(kYaw);
    node->pitch(kPitch);
    const float tanHalfHeight = kFilled * math::tan(kFieldOfView.valueRadians() / 2);
    Vector3 place = placeToSee(box, node->getOrientation(), tanHalfHeight * aspectRatio, tanHalfHeight);
    place.z = std::max(place.z, 1.2F * radius);
    const Vector3 eye = centreOf(box) + node->getOrientation() * place;
    node->translate(eye - node->_getDerivedPosition(), SceneNode::TS_WORLD);

    Camera* camera = world.createCamera("framing_camera");
    camera->setFOVy(kFieldOfView);
    camera->setNearClipDistance((place.z - radius) / 2);
    camera->setFarClipDistance((place.z + radius) * 2);
    node->attachObject(camera);
    return camera;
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
    const std::vector<ViewportRequest> requests = chooseViewports(world, file, choices.camera, target, where);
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
