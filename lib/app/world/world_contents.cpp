#include "dailies/app/world/internal/world_contents.h"

#include <algorithm>
#include <map>
#include <memory>

#include "dailies/app/scene_file/shared/loader.h"
#include "dailies/app/world/internal/world_origins.h"
#include "dailies/app/world/shared/world_objects.h"
#include "dailies/app/world/shared/world_options.h"
#include "dailies/base/context.h"
#include "dailies/base/shared/files.h"
#include "dailies/base/shared/text.h"
#include "dailies/world/loading/skeletal_animation.h"
#include "dailies/world/material/material.h"
#include "dailies/world/resources/material_manager.h"
#include "dailies/world/resources/mesh_manager.h"
#include "dailies/world/resources/resource_group_manager.h"
#include "dailies/world/scene/scene_manager.h"

namespace dailies::app {
namespace {

using world::ColourValue;
using world::SceneNode;

/// One to a context.
struct PlainMaterials {
    std::map<std::pair<std::string, std::string>, world::MaterialPtr> byNameAndPath;
};

/// A lit material for a colour, a texture or both. It is glass if the colour has alpha.
world::MaterialPtr plainMaterial(const std::optional<Field>& colour, const std::optional<Field>& texture) {
    const ColourValue value = colour ? read<cocos2d::Color4F>(*colour) : ColourValue::WHITE;
    const std::string name = Codec<cocos2d::Color4F>::text(value) + (texture ? " " + texture->text() : "");
    const std::string path = texture ? worldAssetPath(*texture) : "";
    // Scene files in two folders may give one name to different images.
    world::MaterialPtr& material = service<PlainMaterials>().byNameAndPath[{name, path}];
    if (material) return material;

    material = std::make_shared<world::Material>(name);
    world::Pass& pass = *material->getTechnique(0)->getPass(0);
    pass.setAmbient(value);
    pass.setDiffuse(value);
    if (value.a < 1) {
        pass.setSceneBlending(formats::SceneBlend::AlphaBlend);
        pass.setDepthWriteEnabled(false);
    }
    if (texture) {
        loadingFor(*texture, [&] {
            pass.createTextureUnitState(path)->setTextureFiltering(formats::TextureFiltering::Trilinear);
        });
    }
    return material;
}

/// Null if the object leaves its materials to the mesh.
world::MaterialPtr materialAskedFor(const Field& object) {
    const std::optional<Field> name = object.find("material"), colour = object.find("colour"),
                               texture = object.find("texture");
    if (!name) return colour || texture ? plainMaterial(colour, texture) : nullptr;
    if (colour || texture) name->fail(R"("material" cannot be given together with "colour" or "texture")");

    auto& materials = world::MaterialManager::getSingleton();
    world::MaterialPtr material;
    loadingFor(*name, [&] { material = materials.getByName(name->text()); });
    return material ? material : materials.getOrWhite(name->text(), name->location());
}

/// The class that the object's "type" names, in any letter case.
const Class& worldClassOf(const Field& object) {
    std::vector<std::string_view> names;
    for (const Class& entry : worldClasses().classes())
        if (entry.create) names.push_back(entry.name);
    return *worldClasses().find(names[readChoice(object.at("type"), names)]);
}

void allowOnlyKeysOf(const Class& entry, const Field& object) {
    std::vector<std::string_view> names{"type"};
    for (const Key& argument : entry.arguments) names.push_back(argument.name);
    for (const Class* owner : lineageOf(entry)) {
        for (const Key& key : owner->ownKeys)
            if (key.apply) names.push_back(key.name);
    }
    object.allowOnly(names, entry.name);
}

std::string textOr(const Field& object, std::string_view key) {
    return Argument<std::string>(key, {}).readFrom(object);
}

void addWorldObject(const Field& object, SceneNode& parent, world::LoadedFile& loaded) {
    const Class& entry = worldClassOf(object);
    allowOnlyKeysOf(entry, object);
    const std::unique_ptr<SceneNodeHandle> handle(static_cast<SceneNodeHandle*>(entry.create(object)));
    SceneNode& node = *parent.createChildSceneNode(textOr(object, "name"));
    node.setFixedYawAxis(true);
    handle->node = &node;
    handle->loaded = &loaded;

    for (const Class* owner : lineageOf(entry)) {
        for (const Key& key : owner->ownKeys)
            if (const std::optional<Field> field = object.find(key.name); field && key.apply)
                key.apply(*handle, *field);
        if (owner->base == nullptr) handle->furnish(object);
    }
    noteWorldOrigins(node, object);
    if (handle->children) addWorldContents(*handle->children, node, loaded);
    if (!handle->isVisible) node.setVisible(false);
}

}  // namespace

std::string worldAssetPath(const Field& name) {
    if (const auto beside = findBeside(name.file(), name.text())) return std::filesystem::absolute(*beside);
    if (const auto found = world::ResourceGroupManager::getSingleton().findResource(name.text())) return *found;
    name.fail("no such file: " + quote(name.text()));
}

void EntityHandle::furnish(const Field& described) {
    const Field mesh = described.at("mesh");
    const world::MaterialPtr material = materialAskedFor(described);
    loadingFor(mesh, [&] {
        entities = {node->getCreator()->createEntity(node->getName(),
                                                     world::MeshManager::getSingleton().load(mesh.text()), material)};
    });
    node->attachObject(object = entities.front());

    const std::optional<Field> animation = described.find("animation");
    if (!animation) return;
    const world::AnimationRequest request{animation->text(), Argument<float>("animationTime", 0).readFrom(described),
                                          /*fitsBounds=*/true};
    loadingFor(*animation, [&] {
        loaded->duration = std::max(loaded->duration, world::playSkeletalAnimation(entities, request, {mesh.text()}));
    });
}

void ModelHandle::furnish(const Field& described) {
    const auto& objects = node->getCreator()->getMovableObjects();
    const size_t first = objects.size();
    const Field file = described.at("file");
    const world::ModelChoices choices{
        textOr(described, "animation"), textOr(described, "variant"),
        /*replacesMaterials=*/described.find("material") || described.find("colour") || described.find("texture")};
    loadingFor(file, [&] {
        const world::LoadedFile model =
            world::loadWorldFile(worldAssetPath(file), *node, service<WorldOptions>().angles, choices);
        loaded->duration = std::max(loaded->duration, model.duration);
    });
    const world::MaterialPtr material = materialAskedFor(described);
    for (size_t i = first; i < objects.size(); ++i) {
        auto* entity = dynamic_cast<world::Entity*>(objects[i].get());
        if (entity == nullptr) continue;
        if (material) entity->setMaterial(material);
        entities.push_back(entity);
    }
}

void LightHandle::furnish(const Field& /*described*/) {
    node->attachObject(object = node->getCreator()->createLight(node->getName()));
}

void CameraHandle::furnish(const Field& /*described*/) {
    node->attachObject(object = node->getCreator()->createCamera(node->getName()));
    camera().setNearClipDistance(1);
}

void addWorldContents(const Field& list, SceneNode& parent, world::LoadedFile& loaded) {
    for (const Field& object : list.elements()) addWorldObject(object, parent, loaded);
}

}  // namespace dailies::app
