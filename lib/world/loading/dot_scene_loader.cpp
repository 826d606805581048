// Builds a world from a DotScene's plain data.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "dailies/base/context.h"
#include "dailies/base/limits.h"
#include "dailies/base/problems.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/ogre/ogre_mesh.h"
#include "dailies/world/loading/skeletal_animation.h"
#include "dailies/world/loading/world_file.h"
#include "dailies/world/resources/material_manager.h"
#include "dailies/world/resources/mesh_manager.h"
#include "dailies/world/scene/scene_manager.h"

namespace dailies::world {
namespace {

/// Enough for the most nodes that a file may have to show two each.
constexpr size_t kMaxSubEntities = 4 * limits::kNodes;

void checkPlaneVertices(const formats::DotScene& scene, const std::string& path) {
    int64_t vertices = 0;
    for (const formats::DotSceneBranch& branch : scene.branches) {
        for (const formats::DotSceneBranch::Entity& entity : branch.entities) {
            if (!entity.plane) continue;
            vertices += std::max<int64_t>(branch.planes[*entity.plane].vertexCount(), 0);
            if (vertices > formats::kMaxPlaneVertices) {
                throw InputError({path, entity.line}, fmt::format("the planes have more than the limit of {} vertices",
                                                                  formats::kMaxPlaneVertices));
            }
        }
    }
}

ColourValue withItsAlpha(const raster::Float4& colour) { return {colour[0], colour[1], colour[2], colour[3]}; }

FogMode fogModeOf(const formats::DotScene::Fog& fog) {
    using enum raster::Fog::Mode;
    if (!fog.mode) return FOG_NONE;
    return fog.mode == Linear ? FOG_LINEAR : fog.mode == Exponential ? FOG_EXP : FOG_EXP2;
}

class DotSceneBuilder {
public:
    DotSceneBuilder(const std::string& path, SceneNode& parent)
        : _world(*parent.getCreator()), _parent(parent), _location{path} {}

    LoadedFile build(formats::DotScene scene, const ModelChoices& choices) {
        for (Branch& branch : scene.branches) add(std::move(branch));
        for (const auto& [node, aim] : _trackers) {
            if (SceneNode* target = targetOf(aim)) {
                node->setAutoTracking(true, target, toVector(aim.localDirection), toVector(aim.point));
            }
        }
        if (scene.ambient) _world.setAmbientLight(withItsAlpha(*scene.ambient));
        // A fog that is off does not clear the one that the world has.
        if (const auto& fog = scene.fog; fog && (fog->mode || !_world.getFog()))
            _world.setFog(fogModeOf(*fog), withItsAlpha(fog->colour), fog->density, fog->start, fog->end);
        // A scene that could not be shown in OGRE, for lack of a camera, is treated as a model.
        _loaded.statesLighting = _hasCamera;
        if (_loaded.viewports.empty() && _firstCameraBackground) scene.background = _firstCameraBackground;
        if (scene.background || _hasCamera) _loaded.background = toColour(scene.background.value_or(raster::Float3{}));
        _loaded.duration =
            playSkeletalAnimation(_rigged, {.animation = choices.animation, .fitsBounds = !_hasCamera}, at(0));
        return std::move(_loaded);
    }

private:
    using Branch = formats::DotSceneBranch;

    void add(Branch branch) {
        addNodes(branch);
        for (Branch::Entity& entity : branch.entities) addEntity(std::move(entity), branch);
        for (const Branch::Light& light : branch.lights) addLight(light);
        for (const Branch::Camera& camera : branch.cameras) addCamera(camera);
        for (const auto& [what, line] : branch.leftOut) {
            if (_leftOut.insert(what).second) service<Problems>().notice(at(line), what + " are left out");
        }
        if (branch.rootPosition) _parent.setPosition(toVector(*branch.rootPosition));
        if (branch.rootRotation) _parent.setOrientation(toQuaternion(*branch.rootRotation));
        if (branch.rootScale) _parent.setScale(toVector(*branch.rootScale));
    }

    void addNodes(Branch& branch) {
        _nodes.clear();
        auto aim = branch.aims.begin();
        for (Branch::Node& described : branch.nodes) {
            const formats::Pose& pose = described.pose;
            SceneNode* node = nodeOf(described.parent)
                                  .createChildSceneNode(std::move(described.name), toVector(pose.translation),
                                                        toQuaternion(pose.rotation));
            node->setScale(toVector(pose.scale));
            node->showBoundingBox(described.showBoundingBox);
            for (; aim != branch.aims.end() && aim->node == _nodes.size(); ++aim) turn(*node, *aim);
            _nodes.push_back(node);
        }
    }

    void turn(SceneNode& node, const Branch::Aim& aim) {
        using Kind = Branch::Aim::Kind;
        if (aim.kind == Kind::Track) {
            _trackers.emplace_back(&node, aim);
            return;
        }
        const SceneNode* target = aim.targetName.empty() ? nullptr : targetOf(aim);
        if (target == nullptr && !aim.targetName.empty()) return;
        const SceneNode::TransformSpace space = aim.kind == Kind::LookInLocal    ? SceneNode::TS_LOCAL
                                                : aim.kind == Kind::LookInParent ? SceneNode::TS_PARENT
                                                                                 : SceneNode::TS_WORLD;
        node.lookAt(target != nullptr ? target->_getDerivedPosition() : toVector(aim.point), space,
                    toVector(aim.localDirection));
    }

    SceneNode* targetOf(const Branch::Aim& aim) {
        // The world's own search goes through every node of that name.
        SceneNode*& target = _targets[aim.targetName];
        if (target == nullptr && _world.hasSceneNode(aim.targetName)) target = _world.getSceneNode(aim.targetName);
        if (target != nullptr) return target;
        service<Problems>().notice(
            at(aim.line), fmt::format("no earlier node is named {}, so this one is not turned", quote(aim.targetName)));
        return nullptr;
    }

    void addEntity(Branch::Entity described, const Branch& branch) {
        const Location& where = at(described.line);
        MeshPtr mesh =
            described.plane
                ? std::make_shared<const Mesh>(formats::makePlaneMesh(branch.planes[*described.plane], where))
                : _meshes.load(described.meshFile, where);
        _subEntityCount += mesh->parts.size();
        if (_subEntityCount > kMaxSubEntities)
            throw InputError(where, "the entities have more than the limit of " + counted(kMaxSubEntities, "part"));

        MaterialPtr material;
        if (!described.material.empty()) {
            material = _materials.getOrWhite(described.material, where);
        } else if (_meshesSeen.insert(described.meshFile).second) {
            // So that the notice of an unknown material names this line.
            for (const SubMesh& part : mesh->parts) _materials.getOrWhite(part.material, where);
        }

        SceneNode& node = nodeOf(described.node);
        if (described.name.empty()) described.name = node.getName();
        Entity* entity = _world.createEntity(std::move(described.name), std::move(mesh), material);
        entity->setRenderQueueGroupAndPriority(described.group, described.priority);
        entity->setVisible(described.visible);
        node.attachObject(entity);

        const auto source = _meshes._getSource(entity->getMesh());
        if (source && !source->skeleton.empty()) _rigged.push_back(entity);
    }

    void addLight(const Branch::Light& described) {
        Light* light = _world.createLight(described.name);
        light->setType(described.kind);
        light->setVisible(described.visible);
        light->setPowerScale(described.powerScale);
        light->setDiffuseColour(withItsAlpha(described.diffuse));
        light->setSpecularColour(withItsAlpha(described.specular));
        light->setCastShadows(described.castsShadows);
        if (const auto& fading = described.attenuation) {
            light->setAttenuation((*fading)[0], (*fading)[1], (*fading)[2], (*fading)[3]);
        }
        if (const auto& cone = described.cone)
            light->setSpotlightRange(Radian((*cone)[0]), Radian((*cone)[1]), (*cone)[2]);
        nodeOf(described.node).attachObject(light);
    }

    void addCamera(const Branch::Camera& described) {
        Camera* camera = _world.createCamera(described.name);
        if (described.orthographic) camera->setProjectionType(PT_ORTHOGRAPHIC);
        if (described.nearPlane) camera->setNearClipDistance(*described.nearPlane);
        if (described.farPlane) camera->setFarClipDistance(*described.farPlane);
        if (described.fovY) camera->setFOVy(Radian(*described.fovY));
        if (described.orthoHeight) camera->setOrthoWindowHeight(*described.orthoHeight);
        nodeOf(described.node).attachObject(camera);
        if (!std::exchange(_hasCamera, true)) _firstCameraBackground = described.background;

        if (!described.viewport) return;
        if (std::ranges::count(_loaded.viewports, described.zOrder, &ViewportRequest::zOrder) != 0) {
            throw InputError(at(described.line), fmt::format("two viewports have the zOrder {}", described.zOrder));
        }
        _loaded.viewports.push_back({camera, *described.viewport, described.zOrder});
        if (described.background) _loaded.viewports.back().background = toColour(*described.background);
    }

    SceneNode& nodeOf(Branch::Parent index) { return index ? *_nodes[*index] : _parent; }

    const Location& at(int line) {
        _location.line = line;
        return _location;
    }

    SceneManager& _world;
    SceneNode& _parent;
    MeshManager& _meshes = MeshManager::getSingleton();
    MaterialManager& _materials = MaterialManager::getSingleton();
    Location _location;
    LoadedFile _loaded;
    bool _hasCamera = false;
    std::optional<raster::Float3> _firstCameraBackground;

    std::vector<SceneNode*> _nodes;  // Those of the branch at hand.
    std::vector<std::pair<SceneNode*, Branch::Aim>> _trackers;
    std::vector<Entity*> _rigged;
    std::set<std::string> _leftOut, _meshesSeen;
    std::map<std::string, SceneNode*> _targets;
    size_t _subEntityCount = 0;
};

}  // namespace

LoadedFile loadDotScene(const std::string& path, SceneNode& parent, formats::DotSceneAngles angles,
                        const ModelChoices& choices) {
    formats::DotScene scene = formats::readDotScene(path, angles);
    checkPlaneVertices(scene, path);
    const bool movesItsRoot = std::ranges::any_of(scene.branches, [](const formats::DotSceneBranch& branch) {
        return branch.rootPosition || branch.rootRotation || branch.rootScale;
    });
    return DotSceneBuilder(path, movesItsRoot ? *parent.createChildSceneNode() : parent)
        .build(std::move(scene), choices);
}

}  // namespace dailies::world
