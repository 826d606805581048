#include "dailies/golden/trace/internal/world_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "dailies/golden/trace/internal/property_list.h"
#include "dailies/render/conversions.h"
#include "dailies/world/scene/camera.h"
#include "dailies/world/scene/entity.h"
#include "dailies/world/scene/light.h"
#include "dailies/world/scene/scene_manager.h"
#include "dailies/world/scene/scene_node.h"

namespace dailies::golden {
namespace {

void describeCamera(const world::Camera& camera, PropertyList& list) {
    if (camera.getProjectionType() == world::PT_ORTHOGRAPHIC)
        list.add("orthoHeight", camera.getOrthoWindowHeight());
    else if (camera.getFOVy().valueRadians() != world::Degree(45).valueRadians())
        list.add("fovY", camera.getFOVy().valueDegrees());
    list.add("near", camera.getNearClipDistance(), 100);
    list.add("far", camera.getFarClipDistance(), 100000);
}

void describeLight(const world::Light& light, PropertyList& list) {
    constexpr std::array kKinds{"directional", "point", "spot"};
    list.add<std::string>("kind", kKinds.at(static_cast<size_t>(light.getType())), "point");
    list.add("diffuse", light.getDiffuseColour(), {1, 1, 1, 1});
    list.add("specular", light.getSpecularColour(), {0, 0, 0, 1});
    if (light.getIntensity()) list.add("intensity", world::toVector(*light.getIntensity()));
    list.add("range", light.getAttenuationRange(), 100000);
    list.add<world::Vector3>(
        "attenuation", {light.getAttenuationConstant(), light.getAttenuationLinear(), light.getAttenuationQuadric()},
        {1, 0, 0});
    if (light.getType() != world::Light::LT_SPOTLIGHT) return;
    list.add("outerAngle", light.getSpotlightOuterAngle().valueDegrees());
    list.add("falloff", light.getSpotlightFalloff(), 1);
}

void describeEntity(const world::Entity& entity, PropertyList& list) {
    std::vector<std::string_view> materials;
    for (const world::SubEntity& part : entity.getSubEntities()) {
        const std::string_view name = part.isVisible() ? std::string_view(part.getMaterialName()) : "(hidden)";
        if (materials.empty() || materials.back() != name) materials.push_back(name);
    }
    const std::string& mesh = entity.getMesh()->name;
    list.add("mesh", mesh.substr(mesh.rfind('/') + 1));
    list.add("material", fmt::format("{}", fmt::join(materials, ",")));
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
        const world::Quaternion& turn = node.getOrientation();
        PropertyList list(draft.properties);
        list.add("position", node.getPosition());
        list.add<raster::Float4>("orientation", {turn.x + 0, turn.y + 0, turn.z + 0, turn.w}, {0, 0, 0, 1});
        list.add("scale", node.getScale(), {1, 1, 1});
        list.add("showBoundingBox", node.getShowBoundingBox());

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
        PropertyList list(draft.properties);
        list.add("visible", object.getVisible(), true);
        list.add("visibilityFlags", object.getVisibilityFlags(), ~0U);
        list.add("renderQueue", object.getRenderQueueGroup(), world::RENDER_QUEUE_MAIN);
        list.add("renderPriority", object.getRenderQueuePriority(), world::kDefaultRenderPriority);
        if (const auto* entity = dynamic_cast<const world::Entity*>(&object)) {
            describeEntity(*entity, list);
            const auto [entry, isNew] = _overflows.try_emplace(entity->getMesh().get());
            if (isNew) entry->second = overflowOf(*entity->getMesh());
            draft.facts.overflow = entry->second;
        } else if (const auto* camera = dynamic_cast<const world::Camera*>(&object)) {
            draft.facts.role = NodeFacts::Role::Camera;
            describeCamera(*camera, list);
        } else if (const auto* light = dynamic_cast<const world::Light*>(&object)) {
            draft.facts.role = NodeFacts::Role::Light;
            describeLight(*light, list);
        }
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

    PropertyList list(root.properties);
    list.add("ambientLight", world.getAmbientLight(), {0, 0, 0, 1});
    list.add<std::string>("transparency", world.getTransparency() == world::Transparency::Sorted ? "sorted" : "");
    if (const auto& fog = world.getFog()) {
        list.add("fogColour", world::toVector(fog->color));
        list.add<world::Vector3>("fog", {fog->start, fog->end, fog->density});
    }
    return root;
}

}  // namespace dailies::golden
