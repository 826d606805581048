// The one description of a world's classes, which drives loading, a trace's properties and the JSON Schema.
//
// Traces have their own names for some keys, and stored traces must stay as they are. Such a property says which keys
// set it.
#include <fmt/format.h>

#include <algorithm>

#include "dailies/app/world/internal/world_values.h"
#include "dailies/app/world/shared/world_objects.h"

namespace dailies::app {
namespace {

using world::ColourValue;
using world::Degree;
using world::Light;
using world::SceneNode;
using world::Vector3;

template <class Handle>
constexpr auto kMakeHandle = [](const auto&... /*readByFurnish*/) { return new Handle; };

void addSceneNodeClass(ClassTable& table) {
    using H = SceneNodeHandle&;
    table.add<SceneNodeHandle>("SceneNode")
        .create(kMakeHandle<SceneNodeHandle>)
        .key<std::string>("name", [](H, const std::string&) {})  // A node is named as it is made.
        .key<Vector3>(
            "position", [](H h, const Vector3& position) { h.node->setPosition(position); },
            [](H h) { return h.tracedNode->position; })
        .key<Orientation>(
            "orientation", [](H h, const Orientation& turn) { h.node->setOrientation(world::toQuaternion(turn.xyzw)); },
            [](H h) { return Orientation::of(h.tracedNode->orientation); })
        .setBy({"orientation", "direction", "lookAt", "yaw", "pitch", "roll"})
        .key<AxisScales>("scale", [](H h, const AxisScales& scale) { h.node->setScale(scale.factors); })
        .shown<Vector3>([](H h) { return h.tracedNode->scale; }, Vector3::ONE)
        .key<Vector3>("direction", [](H h, const Vector3& way) { h.node->setDirection(way, SceneNode::TS_PARENT); })
        .key<Vector3>("lookAt", [](H h, const Vector3& target) { h.node->lookAt(target, SceneNode::TS_WORLD); })
        .key<float>("yaw", [](H h, float degrees) { h.node->yaw(Degree(degrees)); })
        .key<float>("pitch", [](H h, float degrees) { h.node->pitch(Degree(degrees)); })
        .key<float>("roll", [](H h, float degrees) { h.node->roll(Degree(degrees)); })
        .key<bool>(
            "showBoundingBox", [](H h, bool show) { h.node->showBoundingBox(show); },
            [](H h) { return h.tracedNode->showsBoundingBox; })
        .key<Verbatim<WorldContents>>("children", [](H h, const Field& list) { h.children = list; })
        .key<bool>("visible", [](H h, bool visible) { h.isVisible = visible; });
}

std::string withCommas(const std::vector<std::string>& names) { return fmt::format("{}", fmt::join(names, ",")); }

void addEntityClasses(ClassTable& table) {
    using M = MovableHandle&;
    table.add<MovableHandle, SceneNodeHandle>("MovableObject")
        .property<bool>(
            "visible", [](M h) { return h.tracedObject->isVisible; }, true)
        .property<uint32_t>(
            "visibilityFlags", [](M h) { return h.tracedObject->visibilityFlags; }, ~0U)
        .property<uint8_t>(
            "renderQueue", [](M h) { return h.tracedObject->group; }, world::RENDER_QUEUE_MAIN)
        .setBy({"renderQueueGroup"})
        .property<uint16_t>(
            "renderPriority", [](M h) { return h.tracedObject->priority; }, world::kDefaultRenderPriority)
        .setBy({"renderQueuePriority"});

    table.add<EntitiesHandle, MovableHandle>("Entities")
        .key<uint8_t>("renderQueueGroup",
                      [](EntitiesHandle& h, uint8_t group) {
                          for (world::Entity* entity : h.entities) entity->setRenderQueueGroup(group);
                      })
        .key<uint16_t>("renderQueuePriority", [](EntitiesHandle& h, uint16_t priority) {
            for (world::Entity* entity : h.entities)
                entity->setRenderQueueGroupAndPriority(entity->getRenderQueueGroup(), priority);
        });

    using Text = Argument<std::optional<std::string>>;
    const Argument<std::optional<ColourValue>> colour("colour");
    table.add<EntityHandle, EntitiesHandle>("Entity")
        .create(kMakeHandle<EntityHandle>, Argument<std::string>("mesh"), Text("material"), colour, Text("texture"),
                Text("animation"), Argument<std::optional<float>>("animationTime"))
        .property<std::string>("mesh", [](EntityHandle& h) { return h.traced().mesh; })
        .property<std::string>("material", [](EntityHandle& h) { return withCommas(h.traced().materials); })
        .setBy({"material", "colour", "texture"})
        .property<bool>(
            "castShadows", [](EntityHandle& h) { return h.traced().castsShadows; }, true)
        .property<std::string>("animations", [](EntityHandle& h) { return withCommas(h.traced().animations); });
    table.add<ModelHandle, EntitiesHandle>("Model").create(kMakeHandle<ModelHandle>, Argument<std::string>("file"),
                                                           Text("material"), colour, Text("texture"), Text("animation"),
                                                           Text("variant"));
}

void addLightClass(ClassTable& table) {
    using H = LightHandle&;
    table.add<LightHandle, MovableHandle>("Light")
        .create(kMakeHandle<LightHandle>)
        .key<Light::LightTypes>("lightType", [](H h, Light::LightTypes type) { h.light().setType(type); })
        .property<Light::LightTypes>(
            "kind", [](H h) { return h.traced().kind; }, Light::LT_POINT)
        .setBy({"lightType"})
        .key<ColourValue>("diffuseColour", [](H h, const ColourValue& colour) { h.light().setDiffuseColour(colour); })
        .property<ColourValue>(
            "diffuse", [](H h) { return h.traced().diffuse; }, ColourValue::White)
        .setBy({"diffuseColour"})
        .key<ColourValue>("specularColour", [](H h, const ColourValue& colour) { h.light().setSpecularColour(colour); })
        .property<ColourValue>(
            "specular", [](H h) { return h.traced().specular; }, ColourValue::Black)
        .setBy({"specularColour"})
        .property<Vector3>("intensity", [](H h) { return h.traced().intensity; })
        .property<float>(
            "range", [](H h) { return h.traced().range; }, 100000)
        .setBy({"attenuation"})
        .key<Numbers<4, 4>>("attenuation",
                            [](H h, const Numbers<4, 4>& n) { h.light().setAttenuation(n[0], n[1], n[2], n[3]); })
        .shown<Vector3>([](H h) { return h.traced().attenuation; }, Vector3::UNIT_X)
        .key<Numbers<2, 3>>("spotlightRange",
                            [](H h, const Numbers<2, 3>& n) {
                                h.light().setSpotlightRange(Degree(n[0]), Degree(n[1]), n.size() > 2 ? n[2] : 1);
                            })
        .property<float>("outerAngle", [](H h) { return h.traced().outerAngle; })
        .setBy({"spotlightRange"})
        .property<float>(
            "falloff", [](H h) { return h.traced().falloff; }, 1)
        .setBy({"spotlightRange"})
        .key<float>("powerScale", [](H h, float power) { h.light().setPowerScale(power); });
}

float readPositive(const Field& field) {
    if (field.number() <= 0) field.expected("above 0");
    return field.number();
}

void setFieldOfView(CameraHandle& handle, const Field& degrees) {
    if (readPositive(degrees) >= 180) degrees.expected("below 180");
    handle.camera().setFOVy(Degree(degrees.number()));
}

void setFarPlane(CameraHandle& handle, const Field& distance) {
    const float near = handle.camera().getNearClipDistance();
    if (distance.number() != 0 && distance.number() <= near)
        distance.expected(fmt::format("beyond the near plane at {}, or 0 for no limit", near));
    handle.camera().setFarClipDistance(distance.number());
}

void addViewportFor(CameraHandle& handle, const Numbers<4, 4>& sides) {
    std::vector<world::ViewportRequest>& viewports = handle.loaded->viewports;
    int zOrder = 0;
    for (const world::ViewportRequest& earlier : viewports) zOrder = std::max(zOrder, earlier.zOrder + 1);
    viewports.push_back({&handle.camera(), {sides[0], sides[1], sides[2], sides[3]}, zOrder});
}

void setViewportBackground(CameraHandle& handle, const ColourValue& colour) {
    std::vector<world::ViewportRequest>& viewports = handle.loaded->viewports;
    if (!viewports.empty() && viewports.back().camera == handle.object) viewports.back().background = colour;
}

void addCameraClass(ClassTable& table) {
    using H = CameraHandle&;
    table.add<CameraHandle, MovableHandle>("Camera")
        .create(kMakeHandle<CameraHandle>)
        .key<Verbatim<float>>("fovY", setFieldOfView)
        .shown<float>([](H h) { return h.traced().fovY; }, TracedCamera::kUsualFovY)
        .key<Verbatim<float>>("orthoWindowHeight",
                              [](H h, const Field& height) {
                                  h.camera().setProjectionType(world::PT_ORTHOGRAPHIC);
                                  h.camera().setOrthoWindowHeight(readPositive(height));
                              })
        .property<float>("orthoHeight", [](H h) { return h.traced().orthoHeight; })
        .setBy({"orthoWindowHeight"})
        .key<Verbatim<float>>(
            "nearClipDistance",
            [](H h, const Field& distance) { h.camera().setNearClipDistance(readPositive(distance)); })
        .property<float>(
            "near", [](H h) { return h.traced().nearPlane; }, 100)
        .setBy({"nearClipDistance"})
        .key<Verbatim<float>>("farClipDistance", setFarPlane)
        .property<float>(
            "far", [](H h) { return h.traced().farPlane; }, 100000)
        .setBy({"farClipDistance"})
        .key<Numbers<4, 4>>("viewport", addViewportFor)
        .key<ColourValue>("backgroundColour", setViewportBackground);
}

/// The keys that set these belong to the World node.
void addSceneManagerClass(ClassTable& table) {
    using H = SceneManagerHandle&;
    static constexpr auto ofFog = [](auto read) {
        return [read](H h) { return h.traced->fog ? read(*h.traced->fog) : Vector3(); };
    };
    table.add<SceneManagerHandle>("SceneManager")
        .property<ColourValue>(
            "ambientLight", [](H h) { return h.traced->ambientLight; }, ColourValue::Black)
        .property<world::Transparency>(
            "transparency", [](H h) { return h.traced->transparency; }, world::Transparency::Grouped)
        .property<Vector3>("fogColour", ofFog([](const raster::Fog& fog) { return world::toVector(fog.color); }))
        .property<Vector3>("fog",
                           ofFog([](const raster::Fog& fog) { return Vector3(fog.start, fog.end, fog.density); }));
}

}  // namespace

const ClassTable& worldClasses() {
    static const ClassTable kTable = [] {
        ClassTable table("worldNode");
        for (const auto add :
             {addSceneNodeClass, addEntityClasses, addLightClass, addCameraClass, addSceneManagerClass})
            add(table);
        return table;
    }();
    return kTable;
}

std::vector<const Class*> lineageOf(const Class& entry) {
    std::vector<const Class*> lineage = entry.base != nullptr ? lineageOf(*entry.base) : std::vector<const Class*>();
    lineage.push_back(&entry);
    return lineage;
}

}  // namespace dailies::app
