#include "dailies/app/world/internal/world_contents.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "dailies/app/scene_file/internal/loader.h"
#include "dailies/app/world/internal/world_options.h"
#include "dailies/app/world/internal/world_origins.h"
#include "dailies/base/context.h"
#include "dailies/base/internal/files.h"
#include "dailies/base/internal/text.h"
#include "dailies/world/material/material.h"
#include "dailies/world/resources/material_manager.h"
#include "dailies/world/resources/mesh_manager.h"
#include "dailies/world/resources/resource_group_manager.h"
#include "dailies/world/scene/scene_manager.h"

namespace dailies::app {
namespace {

using world::ColourValue;
using world::SceneNode;
using world::Vector3;

/// A key, and what it does. Those of a table apply in the table's order.
template <class Target>
struct WorldKey {
    std::string_view name;
    void (*apply)(Target&, const Field&);
};

template <class Target, size_t N>
void applyWorldKeys(const WorldKey<Target> (&keys)[N], Target& target, const Field& object) {
    for (const WorldKey<Target>& key : keys) {
        if (const std::optional<Field> field = object.find(key.name)) key.apply(target, *field);
    }
}

world::Degree readDegrees(const Field& field) { return world::Degree(field.number()); }

float readPositive(const Field& field) {
    if (field.number() <= 0) field.expected("above 0");
    return field.number();
}

Vector3 readWorldScale(const Field& field) {
    return field.isNumber() ? Vector3(field.number()) : Vector3(field.numbers(3, 3).data());
}

constexpr WorldKey<SceneNode> kSceneNodeKeys[]{
    {"position", [](auto& node, auto& field) { node.setPosition(read<cocos2d::Vec3>(field)); }},
    {"scale", [](auto& node, auto& field) { node.setScale(readWorldScale(field)); }},
    {"orientation", [](auto& node, auto& field) { node.setOrientation(read<cocos2d::Quaternion>(field)); }},
    {"direction", [](auto& node, auto& field) { node.setDirection(read<cocos2d::Vec3>(field), SceneNode::TS_PARENT); }},
    {"lookAt", [](auto& node, auto& field) { node.lookAt(read<cocos2d::Vec3>(field), SceneNode::TS_WORLD); }},
    {"yaw", [](auto& node, auto& field) { node.yaw(readDegrees(field)); }},
    {"pitch", [](auto& node, auto& field) { node.pitch(readDegrees(field)); }},
    {"roll", [](auto& node, auto& field) { node.roll(readDegrees(field)); }},
    {"showBoundingBox", [](auto& node, auto& field) { node.showBoundingBox(field.boolean()); }},
};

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

constexpr WorldKey<world::Entity> kEntityKeys[]{
    {"renderQueueGroup", [](auto& entity, auto& field) { entity.setRenderQueueGroup(read<uint8_t>(field)); }},
    {"renderQueuePriority",
     [](auto& entity, auto& field) {
         entity.setRenderQueueGroupAndPriority(entity.getRenderQueueGroup(), read<uint16_t>(field));
     }},
};

constexpr WorldKey<world::Light> kWorldLightKeys[]{
    {"lightType",
     [](auto& light, auto& field) {
         constexpr std::array kTypes{world::Light::LT_POINT, world::Light::LT_DIRECTIONAL, world::Light::LT_SPOTLIGHT};
         light.setType(kTypes[readChoice(field, {"point", "directional", "spot"})]);
     }},
    {"diffuseColour", [](auto& light, auto& field) { light.setDiffuseColour(read<cocos2d::Color4F>(field)); }},
    {"specularColour", [](auto& light, auto& field) { light.setSpecularColour(read<cocos2d::Color4F>(field)); }},
    {"attenuation",
     [](auto& light, auto& field) {
         const std::vector<float> values = field.numbers(4, 4);
         light.setAttenuation(values[0], values[1], values[2], values[3]);
     }},
    {"spotlightRange",
     [](auto& light, auto& field) {
         const std::vector<float> values = field.numbers(2, 3);
         light.setSpotlightRange(world::Degree(values[0]), world::Degree(values[1]), values.size() > 2 ? values[2] : 1);
     }},
};

constexpr WorldKey<world::Camera> kWorldCameraKeys[]{
    {"fovY",
     [](auto& camera, auto& field) {
         if (readPositive(field) >= 180) field.expected("below 180");
         camera.setFOVy(readDegrees(field));
     }},
    {"orthoWindowHeight",
     [](auto& camera, auto& field) {
         camera.setProjectionType(world::PT_ORTHOGRAPHIC);
         camera.setOrthoWindowHeight(readPositive(field));
     }},
    {"nearClipDistance", [](auto& camera, auto& field) { camera.setNearClipDistance(readPositive(field)); }},
    {"farClipDistance",
     [](auto& camera, auto& field) {
         if (field.number() != 0 && field.number() <= camera.getNearClipDistance()) {
             field.expected(
                 fmt::format("beyond the near plane at {}, or 0 for no limit", camera.getNearClipDistance()));
         }
         camera.setFarClipDistance(field.number());
     }},
};

void addWorldEntity(const Field& object, SceneNode& node, world::LoadedFile& /*loaded*/) {
    const Field name = object.at("mesh");
    world::Entity* entity = nullptr;
    const world::MaterialPtr material = materialAskedFor(object);
    loadingFor(name, [&] {
        entity = node.getCreator()->createEntity(node.getName(), world::MeshManager::getSingleton().load(name.text()),
                                                 material);
    });
    node.attachObject(entity);
    applyWorldKeys(kEntityKeys, *entity, object);
}

void addWorldModel(const Field& object, SceneNode& node, world::LoadedFile& loaded) {
    const auto& objects = node.getCreator()->getMovableObjects();
    const size_t first = objects.size();
    const Field name = object.at("file");
    loadingFor(name, [&] {
        const world::LoadedFile file = world::loadWorldFile(worldAssetPath(name), node, service<WorldOptions>().angles);
        loaded.duration = std::max(loaded.duration, file.duration);
    });
    const world::MaterialPtr material = materialAskedFor(object);
    for (size_t i = first; i < objects.size(); ++i) {
        auto* entity = dynamic_cast<world::Entity*>(objects[i].get());
        if (entity == nullptr) continue;
        if (material) entity->setMaterial(material);
        applyWorldKeys(kEntityKeys, *entity, object);
    }
}

void addWorldLight(const Field& object, SceneNode& node, world::LoadedFile& /*loaded*/) {
    world::Light* light = node.getCreator()->createLight(node.getName());
    node.attachObject(light);
    applyWorldKeys(kWorldLightKeys, *light, object);
}

void addWorldCamera(const Field& object, SceneNode& node, world::LoadedFile& loaded) {
    world::Camera* camera = node.getCreator()->createCamera(node.getName());
    node.attachObject(camera);
    camera->setNearClipDistance(1);
    applyWorldKeys(kWorldCameraKeys, *camera, object);

    const std::optional<Field> viewport = object.find("viewport");
    if (!viewport) return;
    const std::vector<float> sides = viewport->numbers(4, 4);
    int zOrder = 0;
    for (const world::ViewportRequest& earlier : loaded.viewports) zOrder = std::max(zOrder, earlier.zOrder + 1);
    loaded.viewports.push_back({camera, {sides[0], sides[1], sides[2], sides[3]}, zOrder});
    if (const auto colour = object.find("backgroundColour"))
        loaded.viewports.back().background = read<cocos2d::Color4F>(*colour);
}

struct WorldType {
    std::string_view name;
    std::vector<std::string_view> keys;
    void (*add)(const Field& object, SceneNode& node, world::LoadedFile& loaded);
};

template <class... Tables>
std::vector<std::string_view> worldKeyNames(std::vector<std::string_view> names, const Tables&... tables) {
    const auto append = [&](const auto& table) {
        for (const auto& key : table) names.push_back(key.name);
    };
    names.insert(names.end(), {"type", "name", "visible", "children"});
    append(kSceneNodeKeys);
    (append(tables), ...);
    return names;
}

const std::array<WorldType, 5>& worldTypes() {
    static const std::array<WorldType, 5> kTypes{{
        {"SceneNode", worldKeyNames({}), [](auto&, auto&, auto&) {}},
        {"Entity", worldKeyNames({"mesh", "material", "colour", "texture"}, kEntityKeys), addWorldEntity},
        {"Model", worldKeyNames({"file", "material", "colour", "texture"}, kEntityKeys), addWorldModel},
        {"Light", worldKeyNames({}, kWorldLightKeys), addWorldLight},
        {"Camera", worldKeyNames({"viewport", "backgroundColour"}, kWorldCameraKeys), addWorldCamera},
    }};
    return kTypes;
}

const WorldType& worldTypeOf(const Field& object) {
    return worldTypes()[readChoice(object.at("type"), {"SceneNode", "Entity", "Model", "Light", "Camera"})];
}

}  // namespace

std::string worldAssetPath(const Field& name) {
    if (const auto beside = findBeside(name.file(), name.text())) return std::filesystem::absolute(*beside);
    if (const auto found = world::ResourceGroupManager::getSingleton().findResource(name.text())) return *found;
    name.fail("no such file: " + quote(name.text()));
}

std::string worldContentsSchema() {
    std::vector<std::string> choices;
    for (const WorldType& type : worldTypes()) {
        std::string keys =
            fmt::format(R"("type": {{"const": "{}"}}, "children": {{"$ref": "#worldNodes"}})", type.name);
        for (const std::string_view key : type.keys)
            if (key != "type" && key != "children") keys += fmt::format(R"(, "{}": {{}})", key);
        choices.push_back(R"({"required": ["type"], "additionalProperties": false, "properties": {)" + keys + "}}");
    }
    return fmt::format(R"({{"$anchor": "worldNodes", "type": "array", "items": {{"type": "object", "oneOf": [{}]}}}})",
                       fmt::join(choices, ", "));
}

void addWorldContents(const Field& list, SceneNode& parent, world::LoadedFile& loaded) {
    for (const Field& object : list.elements()) {
        const WorldType& type = worldTypeOf(object);
        object.allowOnly(type.keys, type.name);
        const std::optional<Field> name = object.find("name");
        SceneNode& node = *parent.createChildSceneNode(name ? name->text() : std::string());
        node.setFixedYawAxis(true);
        applyWorldKeys(kSceneNodeKeys, node, object);
        type.add(object, node, loaded);
        noteWorldOrigins(node, object);
        if (const std::optional<Field> children = object.find("children")) addWorldContents(*children, node, loaded);
        if (const std::optional<Field> visible = object.find("visible"); visible && !visible->boolean())
            node.setVisible(false);
    }
}

}  // namespace dailies::app
