#include "scene_reader.h"

#include <OgreCamera.h>
#include <OgreEntity.h>
#include <OgreLight.h>
#include <OgreMesh.h>
#include <OgreSceneNode.h>
#include <OgreSubEntity.h>
#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "conversions.h"
#include "dailies/app/world/world_description.h"

namespace dailies::ogre {
namespace {

using golden::Draft;
using Role = golden::NodeFacts::Role;

/// OGRE offers no getter for an object's priority.
struct PriorityReader : Ogre::MovableObject {
    static uint16_t of(const Ogre::MovableObject& object) { return object.*&PriorityReader::mRenderQueuePriority; }
};

class PartVisitor final : public Ogre::Renderable::Visitor {
public:
    explicit PartVisitor(std::function<void(const Ogre::Renderable&)> onPart) : _onPart(std::move(onPart)) {}
    void visit(Ogre::Renderable* part, Ogre::ushort /*level*/, bool /*isDebug*/, Ogre::Any* /*any*/) override {
        _onPart(*part);
    }

private:
    std::function<void(const Ogre::Renderable&)> _onPart;
};

/// OGRE numbers what a program does not name, and an edit elsewhere would change those numbers.
bool isMadeUp(const std::string& name) {
    return name.starts_with("Ogre/") || name.starts_with("Unnamed_") || name.starts_with("SceneManagerInstance");
}

app::TracedEntity tracedEntityOf(const Ogre::Entity& entity) {
    app::TracedEntity traced{.mesh = entity.getMesh()->getName(), .castsShadows = entity.getCastShadows()};
    for (const Ogre::SubEntity* part : entity.getSubEntities()) traced.addPart(*part);
    if (const Ogre::AnimationStateSet* states = entity.getAllAnimationStates()) {
        for (const Ogre::AnimationState* state : states->getEnabledAnimationStates())
            traced.animations.push_back(fmt::format("{}@{:.4g}", state->getAnimationName(), state->getTimePosition()));
    }
    return traced;
}

app::TracedSceneManager tracedSceneOf(const Ogre::SceneManager& scene) {
    app::TracedSceneManager traced{world::toColour(toFloat3(scene.getAmbientLight()))};
    if (scene.getFogMode() == Ogre::FOG_NONE) return traced;
    traced.fog = raster::Fog{.color = toFloat3(scene.getFogColour()),
                             .start = scene.getFogStart(),
                             .end = scene.getFogEnd(),
                             .density = scene.getFogDensity()};
    return traced;
}

}  // namespace

SceneReader::SceneReader(const Issuers& issuers) {
    const std::vector<Ogre::SceneManager*>& scenes = issuers.scenes();
    if (scenes.size() != 1) _root = &add("", "Root");
    for (Ogre::SceneManager* scene : scenes) {
        Draft& draft = draftOf(*scene);
        if (_root)
            _root->children.push_back(&draft);
        else
            _root = &draft;
    }
}

Draft& SceneReader::add(const std::string& name, std::string type) {
    Draft& draft = _drafts.emplace_back(Draft{.name = isMadeUp(name) ? "" : name, .type = std::move(type)});
    draft.facts = {.id = static_cast<NodeId>(_drafts.size()), .inWorld = true};
    return draft;
}

Draft& SceneReader::draftOf(Ogre::SceneManager& scene) {
    Draft& root = draftOf(*scene.getRootSceneNode());
    root.name = isMadeUp(scene.getName()) ? "" : scene.getName();
    root.type = "SceneManager";
    for (const auto& [name, camera] : scene.getCameras()) {
        if (!_owners.contains(camera)) root.children.push_back(&draftOf(*camera));
        noteCulled(*camera);
    }
    _drawables.clear();
    root.addProperties(app::describe(tracedSceneOf(scene)));
    return root;
}

Draft& SceneReader::draftOf(Ogre::SceneNode& node) {
    Draft& draft = add(node.getName(), "SceneNode");
    draft.facts.toWorld = toRaster(node._getFullTransform());
    draft.addProperties(app::describe(app::TracedSceneNode::of(node)));
    for (Ogre::MovableObject* object : node.getAttachedObjects()) draft.children.push_back(&draftOf(*object));
    for (Ogre::Node* child : node.getChildren())
        draft.children.push_back(&draftOf(*static_cast<Ogre::SceneNode*>(child)));
    // The stored order means nothing, and a removal shuffles it.
    std::ranges::stable_sort(draft.children, {}, &Draft::name);
    return draft;
}

Draft& SceneReader::draftOf(Ogre::MovableObject& object) {
    Draft& draft = add(object.getName(), object.getMovableType());
    golden::NodeFacts& facts = draft.facts;
    if (object.getParentNode()) facts.toWorld = toRaster(object._getParentNodeFullTransform());
    const uint16_t priority = PriorityReader::of(object);
    auto traced = app::TracedObject::of(object, priority);

    if (const auto* camera = dynamic_cast<const Ogre::Camera*>(&object)) {
        facts.role = Role::Camera;
        _owners[camera] = {facts.id};
        traced.details = app::TracedCamera::of(*camera);
        traced.isVisible = true;  // To OGRE, a visible camera is one that shows its frustum.
    } else if (const auto* light = dynamic_cast<const Ogre::Light*>(&object)) {
        facts.role = Role::Light;
        traced.details = app::TracedLight::of(*light);
    } else {
        facts.role = Role::Drawable;
        if (const Ogre::AxisAlignedBox& box = object.getBoundingBox(); box.isFinite())
            facts.bounds = {toFloat3(box.getMinimum()), toFloat3(box.getMaximum())};
        uint32_t partCount = 0;
        PartVisitor visitor([&](const Ogre::Renderable& part) { _owners[&part] = {facts.id, partCount++, priority}; });
        object.visitRenderables(&visitor);
        _owners.try_emplace(&object, Owner{facts.id, 0, priority});
        _drawables.push_back(&object);
    }
    if (const auto* entity = dynamic_cast<const Ogre::Entity*>(&object)) {
        traced.details = tracedEntityOf(*entity);
        for (Ogre::MovableObject* held : entity->getAttachedObjects()) draft.children.push_back(&draftOf(*held));
    }
    draft.addProperties(app::describe(traced));
    return draft;
}

void SceneReader::noteCulled(const Ogre::Camera& camera) {
    std::vector<NodeId>& culled = _culled[_owners.at(&camera).id];
    for (const Ogre::MovableObject* object : _drawables)
        if (object->getVisible() && !camera.isVisible(object->getWorldBoundingBox()))
            culled.push_back(_owners.at(object).id);
}

void SceneReader::describe(golden::Snapshot& snapshot, const Issuers& issuers) {
    // Skies, shadow volumes, overlays and a compositor's quads are not in the scene graph.
    const auto ownerOf = [&](NodeId id, Role role) {
        if (id == kNoNode) return Owner{};
        const Issuers::Source& source = issuers.sources().at(id - 1);
        const auto [entry, isNew] = _owners.try_emplace(source.address);
        if (isNew) {
            Draft& draft = add(source.name, source.type);
            draft.facts.role = role;
            _root->children.push_back(&draft);
            entry->second.id = draft.facts.id;
        }
        return entry->second;
    };
    for (CameraPass& pass : snapshot.frame.passes) {
        pass.camera = ownerOf(pass.camera, Role::Camera).id;
        std::vector<NodeId>& culled = _culled[pass.camera];
        for (size_t i = 0; i < pass.submissions.size(); ++i) {
            const Owner owner = ownerOf(pass.submissions[i].node, Role::Drawable);
            pass.submissions[i].node = owner.id;
            pass.worldPlaces[i].part = owner.part;
            pass.worldPlaces[i].priority = owner.priority;
        }
        // OGRE culls by the boxes of whole nodes, so it draws some objects that are out of sight.
        std::vector<NodeId> drawn(pass.submissions.size());
        std::ranges::transform(pass.submissions, drawn.begin(), &Submission::node);
        std::ranges::sort(drawn);
        std::ranges::set_difference(culled, drawn, std::back_inserter(pass.culled));
    }
    golden::flatten(*_root, snapshot);
}

}  // namespace dailies::ogre
