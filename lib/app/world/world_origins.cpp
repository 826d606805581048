#include "dailies/app/world/internal/world_origins.h"

#include "dailies/app/world/shared/world_objects.h"
#include "dailies/render/shared/origins.h"
#include "dailies/world/scene/movable_object.h"
#include "dailies/world/scene/scene_node.h"

namespace dailies::app {
namespace {

void noteWorldKeys(OriginListener& listener, uint32_t id, const Field& object) {
    for (const Class& entry : worldClasses().classes()) {
        for (const Key& property : entry.ownKeys) {
            if (!property.describe) continue;
            for (const std::string_view key : property.setBy.empty() ? std::vector{property.name} : property.setBy) {
                const std::optional<Field> field = object.find(key);
                if (!field) continue;
                const OriginScope scope(*field);
                listener.set(id, property.name);
            }
        }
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
