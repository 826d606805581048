// What the table of a world's classes works on. A world owns its nodes and objects, and these only point to them.
// While a handle is described, it points to what was read from its object instead.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "dailies/app/scene_file/shared/class_table.h"
#include "dailies/app/world/world_description.h"
#include "dailies/world/loading/world_file.h"
#include "dailies/world/scene/scene_manager.h"

namespace dailies::app {

/// The classes of a World's `nodes`, and of the lines of its trace. Unlike those of other tables, the keys of a base
/// apply first.
const ClassTable& worldClasses();

/// A class, after its bases.
std::vector<const Class*> lineageOf(const Class& entry);

/// The schema of a list of those.
struct WorldContents;
template <>
struct Codec<WorldContents> {
    static std::string schema() { return R"({"type": "array", "items": {"$ref": "#/$defs/worldNode"}})"; }
};

struct SceneManagerHandle : cocos2d::Ref {
    const TracedSceneManager* traced = nullptr;
};

struct SceneNodeHandle : cocos2d::Ref {
    /// Makes what stands on the node, once that is in place. `described` is the object of the scene file.
    virtual void furnish(const Field& /*described*/) {}

    world::SceneNode* node = nullptr;
    world::LoadedFile* loaded = nullptr;  ///< Takes what the object says beyond its nodes.
    /// The keys that apply last.
    std::optional<Field> children;
    bool isVisible = true;
    const TracedSceneNode* tracedNode = nullptr;
};

struct MovableHandle : SceneNodeHandle {
    world::MovableObject* object = nullptr;  ///< Null for a model.
    const TracedObject* tracedObject = nullptr;
};

/// What an entity and a model share.
struct EntitiesHandle : MovableHandle {
    std::vector<world::Entity*> entities;
};

struct EntityHandle final : EntitiesHandle {
    void furnish(const Field& described) override;
    const TracedEntity& traced() const { return std::get<TracedEntity>(tracedObject->details); }
};

struct ModelHandle final : EntitiesHandle {
    void furnish(const Field& described) override;
};

struct LightHandle final : MovableHandle {
    void furnish(const Field& described) override;
    world::Light& light() const { return static_cast<world::Light&>(*object); }
    const TracedLight& traced() const { return std::get<TracedLight>(tracedObject->details); }
};

struct CameraHandle final : MovableHandle {
    void furnish(const Field& described) override;
    world::Camera& camera() const { return static_cast<world::Camera&>(*object); }
    const TracedCamera& traced() const { return std::get<TracedCamera>(tracedObject->details); }
};

}  // namespace dailies::app
