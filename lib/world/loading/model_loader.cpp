// Builds a world from the plain data of a model file, and keeps it in step with the model's animation.
#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <utility>

#include "dailies/base/context.h"
#include "dailies/base/libraries.h"
#include "dailies/base/problems.h"
#include "dailies/world/loading/internal/model_objects.h"
#include "dailies/world/loading/model_renderer.h"
#include "dailies/world/loading/world_file.h"
#include "dailies/world/material/material.h"
#include "dailies/world/scene/scene_manager.h"

namespace dailies::world {
namespace {

class ModelInWorld {
public:
    ModelInWorld(std::string path, SceneNode& parent, const ModelChoices& choices)
        : _path(std::move(path)),
          _model(formats::readModel(_path, formats::ModelReading::Complete, choices.variant)),
          _world(*parent.getCreator()),
          _parent(parent),
          _needsNormals(choices.replacesMaterials) {
        chooseClip(choices.animation);
        if (choices.ignoresUpAxis && _model.rootSetsUpAxis)
            _model.nodes.front().pose.rotation = formats::Pose().rotation;
        if (_model.lights.size() > kMostPbrLights)
            _model.leftOut.push_back(
                fmt::format("all but the nearest {} lights of each mesh are left out", kMostPbrLights));
        for (const std::string& sentence : _model.leftOut) service<Problems>().notice({_path}, sentence);

        const std::vector<raster::Matrix> matrices = jointMatrices();
        for (const formats::ModelNode& node : _model.nodes) addNode(node, matrices);
        showAndHide();
    }

    bool isAnimated() const { return !_clip.channels.empty() || !_clip.properties.empty(); }
    double duration() const { return _clip.duration; }

    void setTime(double seconds) {
        _model.animate(_clip, static_cast<float>(seconds));
        for (const formats::AnimationChannel& channel : _clip.channels)
            setPose(*_shown[channel.node].node, _model.nodes[channel.node].pose);
        bendMeshes();
        if (_clip.properties.empty()) return;

        showAndHide();
        for (size_t i = 0; i < _shown.size(); ++i) configureObjects(_model.nodes[i], _shown[i]);
        for (const auto& [key, material] : _materials) configureMaterial(*material, key);
    }

private:
    /// What one of the model's nodes has become.
    struct Shown {
        SceneNode* node = nullptr;
        std::vector<Entity*> entities;  ///< One for each instance.
        Camera* camera = nullptr;
        Light* light = nullptr;
        std::vector<float> weights;  ///< Those that the entities show.
        bool visible = true;
    };
    using MaterialKey = std::pair<std::string, VertexTraits>;

    void chooseClip(const std::string& wanted) {
        std::vector<formats::ModelAnimation> clips = std::exchange(_model.animations, {});
        std::vector<std::string> names(clips.size());
        std::ranges::transform(clips, names.begin(), &formats::ModelAnimation::name);
        if (const auto chosen = formats::chooseAnimation(names, wanted, _path)) _clip = std::move(clips[*chosen]);
    }

    std::vector<raster::Matrix> jointMatrices() const {
        return _model.skins.empty() ? std::vector<raster::Matrix>() : _model.worldMatrices();
    }

    MeshPtr meshOf(const formats::ModelNode& node, const std::vector<raster::Matrix>& matrices) {
        MeshPtr mesh = _model.posedMesh(node, matrices);
        if (!_needsNormals) return mesh;
        if (mesh != _model.meshes[*node.mesh]) return formats::withNormals(mesh);
        MeshPtr& completed = _withNormals[*node.mesh];
        return completed ? completed : completed = formats::withNormals(mesh);
    }

    static SceneNode* addChild(SceneNode& parent, const std::string& name, const formats::Pose& pose) {
        SceneNode* node = parent.createChildSceneNode(name);
        node->setInheritShear(true);
        setPose(*node, pose);
        return node;
    }

    void addNode(const formats::ModelNode& described, const std::vector<raster::Matrix>& matrices) {
        const std::string name = described.name.empty() ? nameForNextNode() : described.name;
        const auto nameOr = [&](const std::string& own) { return own.empty() ? name : own; };
        Shown shown{
            .node = addChild(described.parent ? *_shown[*described.parent].node : _parent, name, described.pose),
            .weights = described.weights};
        if (described.mesh) {
            const MeshPtr mesh = meshOf(described, matrices);
            // Its joints alone place a skinned mesh, so it goes in a node of its own at the root.
            SceneNode& holder = described.skin ? *addChild(_parent, name, {}) : *shown.node;
            if (described.instances.empty()) shown.entities.push_back(addEntity(holder, name, mesh));
            for (const formats::Pose& pose : described.instances)
                shown.entities.push_back(
                    addEntity(*addChild(holder, fmt::format("instance{}", shown.entities.size()), pose), name, mesh));
        }
        if (described.camera)
            shown.node->attachObject(shown.camera =
                                         _world.createCamera(nameOr(_model.cameras[*described.camera].name)));
        if (described.light)
            shown.node->attachObject(shown.light = _world.createLight(nameOr(_model.lights[*described.light].name)));
        configureObjects(described, _shown.emplace_back(std::move(shown)));
    }

    std::string nameForNextNode() const {
        if (_model.nodes.size() == 1) return std::filesystem::path(_path).stem();
        return fmt::format("node{}", _shown.size());
    }

    Entity* addEntity(SceneNode& node, const std::string& name, const MeshPtr& mesh) {
        Entity* entity = _world.createEntity(name, mesh, _placeholder);
        for (size_t i = 0; i < mesh->parts.size(); ++i)
            entity->getSubEntity(i)->setMaterial(materialOf(mesh->parts[i]));
        setSortCentres(*entity);
        node.attachObject(entity);
        return entity;
    }

    /// Models often leave every node at the origin, which would say nothing of what is nearer.
    void setSortCentres(Entity& entity) {
        for (size_t i = 0; i < entity.getNumSubEntities(); ++i) {
            SubEntity& part = *entity.getSubEntity(i);
            if (!part.getMaterial()->isTransparent()) continue;
            const auto [middle, isNew] = _middles.try_emplace({entity.getMesh(), i});
            if (isNew) middle->second = centreOf(part.getSubMesh()->measure());
            part.setSortCentre(middle->second);
        }
    }

    const MaterialPtr& materialOf(const SubMesh& part) {
        const auto [entry, isNew] = _materials.try_emplace({part.material, VertexTraits(part)});
        if (isNew) configureMaterial(*(entry->second = std::make_shared<Material>(part.material)), entry->first);
        return entry->second;
    }

    void configureMaterial(Material& material, const MaterialKey& key) const {
        const formats::ModelMaterial& described = _model.materials.at(key.first);
        if (described.pbr) noteModelRenderer();
        configure(*material.getTechnique(0)->getPass(0), described, key.second);
    }

    void configureObjects(const formats::ModelNode& described, const Shown& shown) const {
        if (described.camera) configure(*shown.camera, _model.cameras[*described.camera]);
        if (described.light) configure(*shown.light, _model.lights[*described.light]);
    }

    /// Touches only what the model changes, so that a part that its user has hidden stays so.
    void showAndHide() {
        for (size_t i = 0; i < _shown.size(); ++i) {
            const formats::ModelNode& described = _model.nodes[i];
            const bool visible = described.visible && (!described.parent || _shown[*described.parent].visible);
            if (std::exchange(_shown[i].visible, visible) == visible) continue;
            for (Entity* entity : _shown[i].entities) entity->setVisible(visible);
            if (_shown[i].light != nullptr) _shown[i].light->setVisible(visible);
        }
    }

    void bendMeshes() {
        const std::vector<raster::Matrix> matrices = jointMatrices();
        _middles.clear();
        for (size_t i = 0; i < _shown.size(); ++i) {
            const formats::ModelNode& described = _model.nodes[i];
            if (!described.skin && described.weights == _shown[i].weights) continue;
            _shown[i].weights = described.weights;
            const MeshPtr mesh = meshOf(described, matrices);
            for (Entity* entity : _shown[i].entities) {
                entity->_setPosedMesh(mesh);
                setSortCentres(*entity);
            }
        }
    }

    std::string _path;
    formats::Model _model;
    formats::ModelAnimation _clip;
    SceneManager& _world;
    SceneNode& _parent;
    bool _needsNormals;
    std::vector<Shown> _shown;
    // A model's materials are its own: their names may clash with those of any other file.
    std::map<MaterialKey, MaterialPtr> _materials;
    MaterialPtr _placeholder = std::make_shared<Material>("");
    std::map<std::pair<MeshPtr, size_t>, Vector3> _middles;  ///< By mesh and part.
    std::map<size_t, MeshPtr> _withNormals;
};

}  // namespace

void noteModelRenderer() { noteLibrary(kModelRenderer, kModelRendererVersion); }

LoadedFile loadModel(const std::string& path, SceneNode& parent, const ModelChoices& choices) {
    const auto model = std::make_shared<ModelInWorld>(path, parent, choices);
    if (model->isAnimated()) parent.getCreator()->addController([model](double seconds) { model->setTime(seconds); });
    return {.duration = model->duration()};
}

}  // namespace dailies::world
