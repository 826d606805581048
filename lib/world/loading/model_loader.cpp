// Builds a world from the plain data of a glTF, OBJ or c3b file.
#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <tuple>

#include "dailies/base/context.h"
#include "dailies/base/problems.h"
#include "dailies/world/loading/world_file.h"
#include "dailies/world/material/material.h"
#include "dailies/world/scene/scene_manager.h"

namespace dailies::world {
namespace {

using formats::ModelMaterial;

formats::PassData passOfModel(const ModelMaterial& material, bool lit, bool vertexColours) {
    raster::Float4 colour = material.baseColor;
    if (material.alphaMode == ModelMaterial::AlphaMode::Opaque) colour[3] = 1;
    formats::PassData pass{.lighting = lit,
                           .ambient = {colour[0], colour[1], colour[2]},
                           .specular = material.specular,
                           .emissive = material.emissive,
                           .diffuse = colour,
                           .shininess = material.shininess,
                           .tracking = {.ambient = vertexColours, .diffuse = vertexColours},
                           .culling = material.doubleSided ? raster::Cull::None : raster::Cull::Clockwise,
                           .trackingMultiplies = true,
                           .twoSidedLighting = material.doubleSided};
    if (!lit) pass.tint = colour;
    if (material.alphaMode == ModelMaterial::AlphaMode::Mask) {
        pass.alphaRejection = {raster::Compare::GreaterEqual, material.alphaCutoff};
    }
    if (material.alphaMode == ModelMaterial::AlphaMode::Blend) {
        pass.blend.color = formats::blendRuleOf(formats::SceneBlend::AlphaBlend);
        pass.blend.alpha = {raster::BlendFactor::One, raster::BlendFactor::OneMinusSourceAlpha};
        pass.depthWrite = false;
    }
    return pass;
}

formats::TextureUnitData unitOfModel(const formats::ModelTexture& texture) {
    formats::TextureUnitData unit;
    unit.stage = {
        .texture = texture.image, .sampler = texture.sampler, .uvSet = texture.uvSet, .transform = texture.transform};
    return unit;
}

void setPose(SceneNode& node, const formats::Pose& pose) {
    node.setPosition(toVector(pose.translation));
    node.setOrientation(toQuaternion(pose.rotation));
    node.setScale(toVector(pose.scale));
}

class ModelBuilder {
public:
    ModelBuilder(const std::string& path, SceneNode& parent)
        : _path(path), _model(formats::readModel(path)), _world(*parent.getCreator()), _parent(parent) {}

    LoadedFile build(const ModelChoices& choices) && {
        std::vector<std::string> clips;
        for (const formats::ModelAnimation& animation : _model.animations) clips.push_back(animation.name);
        const std::optional<size_t> clip = formats::chooseAnimation(clips, choices.animation, _path);
        _model.animations = clip ? std::vector{_model.animations[*clip]} : std::vector<formats::ModelAnimation>();
        for (const std::string& sentence : _model.leftOut) service<Problems>().notice({_path}, sentence);
        for (const formats::ModelNode& node : _model.nodes) addNode(node);

        LoadedFile loaded;
        for (const formats::ModelAnimation& animation : _model.animations) {
            loaded.duration = std::max<double>(loaded.duration, animation.duration);
        }
        if (!_model.animations.empty()) animate();
        return loaded;
    }

private:
    void addNode(const formats::ModelNode& described) {
        const std::string name = described.name.empty() ? nameForNextNode() : described.name;
        SceneNode* node = (described.parent ? *_nodes[*described.parent] : _parent).createChildSceneNode(name);
        node->setInheritShear(true);
        setPose(*node, described.pose);
        _nodes.push_back(node);

        if (described.mesh) node->attachObject(makeEntity(name, _model.meshes[*described.mesh]));
        if (described.camera) node->attachObject(makeCamera(name, _model.cameras[*described.camera]));
        if (described.light) node->attachObject(makeLight(name, _model.lights[*described.light]));
    }

    std::string nameForNextNode() const {
        if (_model.nodes.size() == 1) return std::filesystem::path(_path).stem();
        return fmt::format("node{}", _nodes.size());
    }

    Entity* makeEntity(const std::string& name, const MeshPtr& mesh) {
        Entity* entity = _world.createEntity(name, mesh, _placeholder);
        for (size_t i = 0; i < mesh->parts.size(); ++i) {
            const SubMesh& part = mesh->parts[i];
            SubEntity* subEntity = entity->getSubEntity(i);
            subEntity->setMaterial(materialOf(part));
            // Models often leave every node at the origin, which would say nothing of what is nearer.
            if (subEntity->getMaterial()->isTransparent()) subEntity->setSortCentre(middleOf(part));
        }
        return entity;
    }

    Vector3 middleOf(const SubMesh& part) {
        const auto [entry, isNew] = _middles.try_emplace(&part);
        if (isNew) entry->second = centreOf(part.measure());
        return entry->second;
    }

    const MaterialPtr& materialOf(const SubMesh& part) {
        const ModelMaterial& described = _model.materials.at(part.material);
        const bool lit = !described.unlit && !part.geometry->normals.empty();
        MaterialPtr& material = _materials[{part.material, lit, part.hasColors}];
        if (!material) {
            formats::MaterialData data;
            data.passes.emplace_back().settings = passOfModel(described, lit, part.hasColors);
            if (described.texture) data.passes.front().units.push_back(unitOfModel(*described.texture));
            material = std::make_shared<Material>(part.material, data);
        }
        return material;
    }

    Camera* makeCamera(const std::string& nodeName, const formats::ModelCamera& described) {
        Camera* camera = _world.createCamera(described.name.empty() ? nodeName : described.name);
        if (described.orthographic) {
            camera->setProjectionType(PT_ORTHOGRAPHIC);
            camera->setOrthoWindowHeight(2 * described.halfHeight);
        } else {
            camera->setFOVy(Radian(described.fovY));
        }
        camera->setNearClipDistance(described.nearPlane);
        camera->setFarClipDistance(described.farPlane.value_or(0));
        return camera;
    }

    /// There is no exposure here, so one lux and anything brighter count as full light.
    Light* makeLight(const std::string& nodeName, const formats::ModelLight& described) {
        using Kind = formats::ModelLight::Kind;
        constexpr float kFaintest = 1e-6F, kEverywhere = 1e18F;
        Light* light = _world.createLight(described.name.empty() ? nodeName : described.name);
        Vector3 colour = toVector(described.color);
        if (described.kind == Kind::Directional) {
            light->setType(Light::LT_DIRECTIONAL);
            colour *= std::min(described.intensity, 1.0F);
        } else {
            light->setType(described.kind == Kind::Spot ? Light::LT_SPOTLIGHT : Light::LT_POINT);
            light->setAttenuation(described.range.value_or(kEverywhere), 1, 0,
                                  1 / std::max(described.intensity, kFaintest));
            light->setSpotlightRange(Radian(2 * described.innerAngle), Radian(2 * described.outerAngle));
        }
        light->setDiffuseColour(toColour(toFloat3(colour)));
        light->setSpecularColour(light->getDiffuseColour());
        return light;
    }

    void animate() {
        std::map<size_t, SceneNode*> animated;
        for (const formats::ModelAnimation& animation : _model.animations) {
            for (const formats::AnimationChannel& channel : animation.channels) {
                animated[channel.node] = _nodes[channel.node];
            }
        }
        _world.addController([model = std::move(_model), animated = std::move(animated)](double seconds) {
            const std::vector<formats::Pose> poses = model.posesAt(static_cast<float>(seconds));
            for (const auto& [index, node] : animated) setPose(*node, poses[index]);
        });
    }

    const std::string& _path;
    formats::Model _model;
    SceneManager& _world;
    SceneNode& _parent;
    std::vector<SceneNode*> _nodes;
    // A model's materials are its own: their names may clash with those of any other file.
    std::map<std::tuple<std::string, bool, bool>, MaterialPtr> _materials;
    MaterialPtr _placeholder = std::make_shared<Material>("");
    std::map<const SubMesh*, Vector3> _middles;
};

}  // namespace

LoadedFile loadModel(const std::string& path, SceneNode& parent, const ModelChoices& choices) {
    return ModelBuilder(path, parent).build(choices);
}

}  // namespace dailies::world
