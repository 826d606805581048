#include "dailies/golden/trace/internal/world_reader.h"

#include <algorithm>
#include <map>

#include "dailies/app/world/world_description.h"
#include "dailies/render/conversions.h"
#include "dailies/world/scene/camera.h"
#include "dailies/world/scene/entity.h"
#include "dailies/world/scene/light.h"
#include "dailies/world/scene/scene_manager.h"
#include "dailies/world/scene/scene_node.h"

namespace dailies::golden {
namespace {

app::TracedEntity tracedEntityOf(const world::Entity& entity) {
    const std::string& mesh = entity.getMesh()->name;
    app::TracedEntity traced{.mesh = mesh.substr(mesh.rfind('/') + 1)};
    for (const world::SubEntity& part : entity.getSubEntities()) traced.addPart(part);
    return traced;
}

app::TracedLight tracedLightOf(const world::Light& light) {
    auto traced = app::TracedLight::of(light);
    if (light.getIntensity()) traced.intensity = world::toVector(*light.getIntensity());
    return traced;
}

/// The parts that reach beyond the bounds by more than rounding.
std::vector<raster::Draw> overflowOf(const world::Mesh& mesh) {
    std::vector<raster::Draw> draws;
    for (const world::SubMesh& part : mesh.parts) {
        const formats::Bounds real = part.measure();
        bool beyond = false;
        for (size_t axis = 0; axis < 3; ++axis) {
            const float slack = 1e-3f * (real.max[axis] - real.min[axis]);
            beyond |= real.min[axis] < mesh.bounds.min[axis] - slack || real.max[axis] > mesh.bounds.max[axis] + slack;
        }
        if (beyond && !real.empty()) draws.push_back({part.geometry, part.topology, part.first, part.primitiveCount});
    }
    return draws;
}

class WorldWalk {
public:
    explicit WorldWalk(std::deque<Draft>& drafts) : _drafts(drafts) {}

    Draft& draftOf(const world::SceneNode& node) {
        Draft& draft = _drafts.emplace_back(Draft{.name = node.getName(), .type = "SceneNode"});
        draft.facts = {.id = node.getId(), .inWorld = true, .toWorld = toRaster(node._getFullTransform())};
        draft.addProperties(app::describe(app::TracedSceneNode::of(node)));

        for (const world::MovableObject* object : node.getAttachedObjects())
            draft.children.push_back(&draftOf(*object));
        for (const world::SceneNode* child : node.getChildren()) draft.children.push_back(&draftOf(*child));
        // The stored order means nothing in a world, and a removal shuffles it.
        std::ranges::sort(draft.children, {},
                          [](const Draft* child) { return std::tie(child->name, child->facts.id); });
        return draft;
    }

    Draft& draftOf(const world::MovableObject& object) {
        Draft& draft = _drafts.emplace_back(
            Draft{.name = object.hasGivenName() ? object.getName() : "", .type = std::string(object.getMovableType())});
        draft.facts = {.id = object.getId(),
                       .role = NodeFacts::Role::Drawable,
                       .inWorld = true,
                       .toWorld = toRaster(object._getParentNodeFullTransform()),
                       .bounds = object.getBoundingBox()};
        auto traced = app::TracedObject::of(object, object.getRenderQueuePriority());
        if (const auto* entity = dynamic_cast<const world::Entity*>(&object)) {
            const auto [entry, isNew] = _overflows.try_emplace(entity->getMesh().get());
            if (isNew) entry->second = overflowOf(*entity->getMesh());
            draft.facts.overflow = entry->second;
            traced.details = tracedEntityOf(*entity);
        } else if (const auto* camera = dynamic_cast<const world::Camera*>(&object)) {
            draft.facts.role = NodeFacts::Role::Camera;
            traced.details = app::TracedCamera::of(*camera);
        } else if (const auto* light = dynamic_cast<const world::Light*>(&object)) {
            draft.facts.role = NodeFacts::Role::Light;
            traced.details = tracedLightOf(*light);
        }
        draft.addProperties(app::describe(traced));
        return draft;
    }

private:
    std::deque<Draft>& _drafts;
    std::map<const world::Mesh*, std::vector<raster::Draw>> _overflows;
};

}  // namespace

const Draft& WorldReader::read(const world::SceneManager& world) {
    WorldWalk walk(_drafts);
    const world::SceneNode* rootNode = world.getRootSceneNode();
    Draft& root = rootNode != nullptr ? walk.draftOf(*rootNode) : _drafts.emplace_back();
    root.type = "SceneManager";
    for (const world::Camera* camera : world.getCameras())
        if (!camera->isInScene()) root.children.push_back(&walk.draftOf(*camera));

    root.addProperties(
        app::describe(app::TracedSceneManager{world.getAmbientLight(), world.getFog(), world.getTransparency()}));
    return root;
}

}  // namespace dailies::golden
