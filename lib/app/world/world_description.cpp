#include "dailies/app/world/world_description.h"

#include <span>

#include "dailies/app/world/shared/world_objects.h"

namespace dailies::app {
namespace {

/// `firstClass` is the first of the handle's lineage whose properties are wanted.
template <class Handle>
NodeDescription describeHandle(Handle& handle, size_t firstClass = 0) {
    static const std::vector<const Class*> kLineage = lineageOf(*worldClasses().find(typeid(Handle)));
    NodeDescription description{kLineage.back()->name};
    for (const Class* entry : std::span(kLineage).subspan(firstClass)) {
        for (const Key& key : entry->ownKeys) {
            if (std::optional<std::string> value = key.describe ? key.describe(handle) : std::nullopt)
                description.properties.push_back({key.name, std::move(*value)});
        }
    }
    return description;
}

/// Leaves out the properties of the node, which has a line of its own.
template <class Handle>
NodeDescription describeObjectAs(const TracedObject& object) {
    Handle handle;
    handle.tracedObject = &object;
    return describeHandle(handle, 1);
}

}  // namespace

NodeDescription describe(const TracedObject& object) {
    if (std::holds_alternative<TracedEntity>(object.details)) return describeObjectAs<EntityHandle>(object);
    if (std::holds_alternative<TracedLight>(object.details)) return describeObjectAs<LightHandle>(object);
    if (std::holds_alternative<TracedCamera>(object.details)) return describeObjectAs<CameraHandle>(object);
    return describeObjectAs<MovableHandle>(object);
}

NodeDescription describe(const TracedSceneNode& node) {
    SceneNodeHandle handle;
    handle.tracedNode = &node;
    return describeHandle(handle);
}

NodeDescription describe(const TracedSceneManager& manager) {
    SceneManagerHandle handle;
    handle.traced = &manager;
    return describeHandle(handle);
}

}  // namespace dailies::app
