#include "dailies/app/world/internal/world_origins.h"

#include <array>
#include <utility>

#include "dailies/render/internal/origins.h"
#include "dailies/world/scene/movable_object.h"
#include "dailies/world/scene/scene_node.h"

namespace dailies::app {
namespace {

/// Each key of a scene file, and the property of a trace that it sets.
constexpr auto kPropertiesOfWorldKeys = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"position", "position"},
    {"scale", "scale"},
    {"orientation", "orientation"},
    {"direction", "orientation"},
    {"lookAt", "orientation"},
    {"yaw", "orientation"},
    {"pitch", "orientation"},
    {"roll", "orientation"},
    {"showBoundingBox", "showBoundingBox"},
    {"visible", "visible"},
    {"mesh", "mesh"},
    {"material", "material"},
    {"colour", "material"},
    {"texture", "material"},
    {"renderQueueGroup", "renderQueue"},
    {"renderQueuePriority", "renderPriority"},
    {"lightType", "kind"},
    {"diffuseColour", "diffuse"},
    {"specularColour", "specular"},
    {"attenuation", "range"},
    {"attenuation", "attenuation"},
    {"spotlightRange", "outerAngle"},
    {"spotlightRange", "falloff"},
    {"fovY", "fovY"},
    {"orthoWindowHeight", "orthoHeight"},
    {"nearClipDistance", "near"},
    {"farClipDistance", "far"},
});

void noteWorldKeys(OriginListener& listener, uint32_t id, const Field& object) {
    for (const auto& [key, property] : kPropertiesOfWorldKeys) {
        const std::optional<Field> field = object.find(key);
        if (!field) continue;
        const OriginScope scope(*field);
        listener.set(id, property);
    }
}

/// The nodes that a model's file brought have none of the object's placement, but its entities have its material.
void noteWorldSubtree(OriginListener& listener, const world::SceneNode& node, const Field& object) {
    listener.created(node.getId(), nullptr);
    for (const world::MovableObject* attached : node.getAttachedObjects()) {
        listener.created(attached->getId(), nullptr);
        noteWorldKeys(listener, attached->getId(), object);
    }
    for (const world::SceneNode* child : node.getChildren()) noteWorldSubtree(listener, *child, object);
}

}  // namespace

void noteWorldOrigins(const world::SceneNode& node, const Field& object) {
    OriginListener* listener = OriginListener::current();
    if (listener == nullptr) return;
    const OriginScope scope(object);
    noteWorldSubtree(*listener, node, object);
    noteWorldKeys(*listener, node.getId(), object);
}

}  // namespace dailies::app
