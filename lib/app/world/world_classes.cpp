#include "dailies/app/world/shared/world_classes.h"

#include <algorithm>
#include <array>
#include <filesystem>

#include "dailies/app/scene_file/shared/loader.h"
#include "dailies/app/world/internal/world_contents.h"
#include "dailies/app/world/internal/world_values.h"
#include "dailies/app/world/shared/world_objects.h"
#include "dailies/app/world/shared/world_options.h"
#include "dailies/base/context.h"
#include "dailies/world/resources/resource_group_manager.h"
#include "dailies/world/world_node.h"

namespace dailies::app {

struct WorldFog;

template <>
struct Codec<WorldFog> {
    static std::string schema() {
        return R"({"type": "object", "required": ["mode"], "additionalProperties": false, "properties": {
                   "mode": {"enum": ["none", "exp", "exp2", "linear"]}, "density": {"type": "number"},
                   "start": {"type": "number"}, "end": {"type": "number"}, "colour": )" +
               Codec<cocos2d::Color4F>::schema() + "}}";
    }
};

namespace {

using world::WorldNode;
template <class T>
using OptionalAs = std::optional<Verbatim<T>>;
using OptionalField = std::optional<Field>;
using OptionalColour = std::optional<cocos2d::Color4F>;

void readWorldFog(WorldNode& node, const Field& fog) {
    constexpr std::array<std::string_view, 5> kKeys{"mode", "colour", "density", "start", "end"};
    fog.allowOnly(kKeys, "fog");
    const auto number = [&](std::string_view key, float usual) { return Argument<float>(key, usual).readFrom(fog); };
    node.getSceneManager().setFog(
        static_cast<world::FogMode>(readChoice(fog.at("mode"), {"none", "exp", "exp2", "linear"})),
        Argument("colour", world::ColourValue::WHITE).readFrom(fog), number("density", 0.001F), number("start", 0),
        number("end", 1));
}

world::LoadedFile fillWorld(world::SceneManager& world, const OptionalField& resources, const OptionalField& file,
                            const world::ModelChoices& choices, const OptionalField& nodes) {
    for (const Field& name : resources ? resources->elements() : std::vector<Field>()) {
        loadingFor(name, [&] { addWorldResources(worldAssetPath(name)); });
    }
    world::LoadedFile loaded;
    if (file) {
        loadingFor(*file, [&] {
            loaded = world::loadWorldFile(worldAssetPath(*file), *world.getRootSceneNode(),
                                          service<WorldOptions>().angles, choices);
        });
    }
    if (nodes) {
        world::ResourceGroupManager::getSingleton().addResourceLocation(
            std::filesystem::absolute(nodes->file()).parent_path());
        addWorldContents(*nodes, *world.getRootSceneNode(), loaded);
    }
    return loaded;
}

/// The camera that the user names if this world has it, and otherwise the one that the file does.
std::string chooseWorldCamera(const world::SceneManager& world, const OptionalField& named) {
    auto& options = service<WorldOptions>();
    if (world::findCamera(world, options.presentation.camera) != nullptr) {
        options.cameraFound = true;
        return options.presentation.camera;
    }
    if (!named) return {};
    if (world::findCamera(world, named->text()) == nullptr) named->expected("the name of one of the world's cameras");
    return named->text();
}

WorldNode* createWorld(const OptionalField& resources, const OptionalField& file, const std::string& animation,
                       const std::string& variant, const OptionalField& nodes, const OptionalField& camera,
                       const OptionalColour& ambientLight, const OptionalColour& background) {
    WorldNode* node = WorldNode::create();
    world::SceneManager& world = node->getSceneManager();
    world.setTransparency(service<WorldOptions>().transparency.value_or(world::Transparency::Sorted));
    world::ModelChoices shown = service<WorldOptions>().choices;
    if (shown.animation.empty()) shown.animation = animation;
    if (shown.variant.empty()) shown.variant = variant;
    world::LoadedFile loaded = fillWorld(world, resources, file, shown, nodes);
    if (background) loaded.background = background;
    if (ambientLight) {
        world.setAmbientLight(*ambientLight);
        loaded.statesLighting = true;
    }

    // Framing needs the content size, whose key applies later.
    world::Presentation choices = service<WorldOptions>().presentation;
    choices.camera = choices.orbit ? "" : chooseWorldCamera(world, camera);
    choices.background = choices.defaultBackground = std::nullopt;
    service<WorldOptions>().worldFound = true;
    node->setOnEnterCallback([node, loaded, choices] {
        if (node->getRenderTarget().getNumViewports() > 0) return;
        world::present(node->getSceneManager(), loaded, choices, node->getRenderTarget(), {});
    });
    return node;
}

void setWorldTransparency(WorldNode& node, world::Transparency policy) {
    node.getSceneManager().setTransparency(service<WorldOptions>().transparency.value_or(policy));
}

}  // namespace

void addWorldClasses(ClassTable& table) {
    table.add<WorldNode, cocos2d::Node>("World")
        .create(createWorld, Argument<OptionalAs<std::vector<std::string>>>("resources"),
                Argument<OptionalAs<std::string>>("file"), Argument<std::string>("animation", {}),
                Argument<std::string>("variant", {}), Argument<OptionalAs<WorldContents>>("nodes"),
                Argument<OptionalAs<std::string>>("camera"), Argument<OptionalColour>("ambientLight"),
                Argument<OptionalColour>("backgroundColour"))
        .key<Verbatim<WorldFog>>("fog", readWorldFog)
        .key<world::Transparency>(
            "transparency", setWorldTransparency,
            [](WorldNode& node) { return node.getSceneManager().getTransparency(); }, world::Transparency::Sorted)
        .key<bool>(
            "showBoundingBoxes", [](WorldNode& node, bool show) { node.getSceneManager().showBoundingBoxes(show); },
            [](WorldNode& node) { return node.getSceneManager().getShowBoundingBoxes(); });
}

}  // namespace dailies::app
