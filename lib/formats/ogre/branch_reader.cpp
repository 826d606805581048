#include "dailies/formats/ogre/internal/branch_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "dailies/base/limits.h"
#include "dailies/formats/ogre/internal/xml_vectors.h"
#include "dailies/math/functions.h"
#include "dailies/math/quaternion.h"

namespace dailies::formats {
namespace {

using Branch = DotSceneBranch;

raster::Float3 readXyzOr(const XmlElement& element, const raster::Float3& fallback) {
    return element ? readXyz(element) : fallback;
}

/// The `property` of that name in the element's `userData`, or a null element.
XmlElement userProperty(const XmlElement& element, std::string_view name) {
    const XmlElement userData = element.child("userData");
    if (!userData) return userData;
    for (const XmlElement& property : userData.children("property")) {
        if (property.get("name", "") == name) return property;
    }
    return userData.child("");
}

template <class Whole>
void readUserInteger(const XmlElement& element, std::string_view name, Whole& value) {
    const XmlElement property = userProperty(element, name);
    if (!property) return;
    using Limits = std::numeric_limits<Whole>;
    const auto number = property.get<int64_t>("data");
    if (number < Limits::min() || number > Limits::max()) {
        property.fail(fmt::format("{} is {}, but must be from {} to {}", name, number, Limits::min(), Limits::max()));
    }
    value = static_cast<Whole>(number);
}

/// Further numbers, such as a colour's alpha, are passed over.
template <size_t N>
std::optional<std::array<float, N>> readUserNumbers(const XmlElement& element, std::string_view name) {
    const XmlElement property = userProperty(element, name);
    if (!property) return std::nullopt;
    const auto text = property.get<std::string>("data");
    const std::vector<std::string_view> fields = words(text);
    std::array<float, N> numbers{};
    for (size_t i = 0; i < N; ++i) {
        const std::optional<float> number = i < fields.size() ? parseNumber<float>(fields[i]) : std::nullopt;
        if (!number) property.fail(fmt::format("{} needs {}, but has {}", name, counted(N, "number"), quote(text)));
        numbers[i] = *number;
    }
    return numbers;
}

/// The index of the attribute's value among `words`; the first if it is missing.
size_t readWord(const XmlElement& element, const char* attribute, std::initializer_list<const char*> words) {
    const std::string word = element.get(attribute, *words.begin());
    const auto* found = std::ranges::find_if(words, [&](const char* known) { return equalsIgnoringCase(word, known); });
    if (found == words.end()) {
        element.fail(fmt::format("<{}> has {}={}, which should be one of {}", element.name(), attribute, quote(word),
                                 fmt::join(words, ", ")));
    }
    return found - words.begin();
}

PlaneShape readPlaneShape(const XmlElement& element) {
    return {.normal = readXyz(element.requiredChild("normal")),
            .up = readXyzOr(element.child("upVector"), {0, 1, 0}),
            .distance = element.get("distance", 0.0F),
            .width = element.get<float>("width"),
            .height = element.get<float>("height"),
            .xSegments = element.get("xSegments", 1),
            .ySegments = element.get("ySegments", 1),
            .normals = element.get("hasNormals", element.get("normals", true)),
            .uvSets = element.get("numTexCoordSets", 1),
            .uTile = element.get("uTile", 1.0F),
            .vTile = element.get("vTile", 1.0F)};
}

void readClipping(const XmlElement& clipping, Branch::Camera& camera) {
    if (!clipping) return;
    const float near = clipping.get<float>(clipping.has("nearPlaneDist") ? "nearPlaneDist" : "near");
    const float far = clipping.get<float>(clipping.has("farPlaneDist") ? "farPlaneDist" : "far");
    if (near <= 0 || (far <= near && far != 0)) {
        clipping.fail(
            fmt::format("the clipping planes are at {} and {}, but near must be above 0 and far beyond it "
                        "(or 0, for no limit)",
                        near, far));
    }
    camera.nearPlane = near;
    camera.farPlane = far;
}

}  // namespace

std::optional<raster::Float4> readDotSceneColour(const XmlElement& element) {
    if (!element) return std::nullopt;
    return raster::Float4{element.get("r", 0.0F), element.get("g", 0.0F), element.get("b", 0.0F),
                          element.get("a", 1.0F)};
}

float BranchReader::readAngle(const XmlElement& element, const char* attribute) const {
    const float angle = element.get(attribute, 0.0F);
    return _angles == DotSceneAngles::Radians ? angle : MATH_DEG_TO_RAD(angle);
}

raster::Float4 BranchReader::readRotation(const XmlElement& element) const {
    using cocos2d::Quaternion, cocos2d::Vec3;
    const auto number = [&](const char* attribute) { return element.get(attribute, 0.0F); };
    if (element.has("qw") || element.has("qx")) return {number("qx"), number("qy"), number("qz"), number("qw")};
    if (element.has("w") || element.has("x")) return {number("x"), number("y"), number("z"), number("w")};

    const auto euler = [&](const Vec3& axis, const char* name) {
        return Quaternion(axis, MATH_DEG_TO_RAD(number(name)));
    };
    const Quaternion turn =
        element.has("angle")
            ? Quaternion({number("axisX"), number("axisY"), number("axisZ")}, readAngle(element, "angle"))
            : euler(Vec3::UNIT_X, "angleX") * euler(Vec3::UNIT_Y, "angleY") * euler(Vec3::UNIT_Z, "angleZ");
    return {turn.x, turn.y, turn.z, turn.w};
}

void BranchReader::readNodes(const XmlElement& nodes) {
    const std::vector<XmlElement> children = nodes.children();
    _branch.nodes.reserve(children.size());
    _branch.entities.reserve(children.size());
    for (const XmlElement& child : children) {
        const std::string_view tag = child.name();
        if (tag == "node") readNode(child, std::nullopt, 1);
        if (tag == "position") _branch.rootPosition = readXyz(child);
        if (tag == "rotation") _branch.rootRotation = readRotation(child);
        if (tag == "scale") _branch.rootScale = readXyz(child);
    }
}

void BranchReader::readNode(const XmlElement& element, Branch::Parent parent, int depth) {
    if (depth > limits::kNesting) element.fail(fmt::format("nodes nest deeper than the limit of {}", limits::kNesting));
    const auto index = static_cast<uint32_t>(_branch.nodes.size());
    _branch.nodes.push_back({.name = element.get("name", ""), .parent = parent});
    for (const char* tag : {"lookTarget", "trackTarget"}) {
        if (const XmlElement aim = element.child(tag)) readAim(aim, index);
    }
    for (const XmlElement& child : element.children()) {
        Branch::Node& node = _branch.nodes[index];
        const std::string_view tag = child.name();
        if (tag == "position") {
            node.pose.translation = readXyz(child);
        } else if (tag == "rotation" || tag == "quaternion") {
            node.pose.rotation = readRotation(child);
        } else if (tag == "scale") {
            node.pose.scale = readXyz(child);
        } else if (tag == "userData") {
            node.showBoundingBox = userProperty(element, "showBoundingBox").get("data", false);
        } else if (tag == "node") {
            readNode(child, index, depth + 1);
        } else {
            readAttachment(child, index);
        }
    }
}

void BranchReader::readAim(const XmlElement& element, uint32_t node) {
    using Kind = Branch::Aim::Kind;
    constexpr std::array kSpaces{Kind::LookInParent, Kind::LookInLocal, Kind::LookInWorld};
    const bool tracks = element.name() == "trackTarget";
    _branch.aims.push_back(
        {.node = node,
         .kind = tracks ? Kind::Track : kSpaces[readWord(element, "relativeTo", {"parent", "local", "world"})],
         .targetName = element.get("nodeName", ""),
         .point = readXyz(element.child(tracks ? "offset" : "position")),
         .localDirection = readXyzOr(element.child("localDirection"), {0, 0, -1}),
         .line = lineOf(element)});
}

void BranchReader::readAttachment(const XmlElement& element, Branch::Parent node) {
    constexpr std::pair<std::string_view, std::string_view> kOmissions[]{
        {"particleSystem", "particle systems"},
        {"billboardSet", "billboard sets"},
        {"animations", "node animations"},
        {"terrain", "terrains"},
        {"terrainGroup", "terrains"},
        {"skyBox", "skies"},
        {"skyDome", "skies"},
        {"skyPlane", "skies"},
        {"shadows", "shadows"},
    };
    const std::string_view tag = element.name();
    if (element.get("castShadows", false)) leaveOut(element, "shadows");
    if (tag == "entity" || tag == "plane") return readEntity(element, node);
    if (tag == "light") return readLight(element, node);
    if (tag == "camera") return readCamera(element, node);
    for (const auto& [omitted, what] : kOmissions) {
        if (tag == omitted) leaveOut(element, fmt::format("{} (<{}>)", what, tag));
    }
}

void BranchReader::leaveOut(const XmlElement& element, std::string_view what) {
    if (std::ranges::count(_branch.leftOut, what, &Branch::Omission::what) != 0) return;
    _branch.leftOut.push_back({std::string(what), lineOf(element)});
}

void BranchReader::readEntity(const XmlElement& element, Branch::Parent node) {
    Branch::Entity entity{.name = element.get("name", ""),
                          .material = element.get("material", ""),
                          .node = node,
                          .line = lineOf(element),
                          .visible = element.get("visible", true)};
    if (element.name() == "plane") {
        entity.plane = static_cast<uint32_t>(_branch.planes.size());
        _branch.planes.push_back(readPlaneShape(element));
    } else {
        entity.meshFile = element.get<std::string>("meshFile");
    }
    readUserInteger(element, "renderQueue", entity.group);
    readUserInteger(element, "renderPriority", entity.priority);
    _branch.entities.push_back(std::move(entity));
}

void BranchReader::readLight(const XmlElement& element, Branch::Parent node) {
    using Kind = raster::Light::Kind;
    constexpr std::array kKinds{Kind::Point, Kind::Directional, Kind::Spot, Kind::Point, Kind::Spot, Kind::Point};
    Branch::Light light{
        .name = element.get("name", ""),
        .node = node,
        .kind = kKinds[readWord(element, "type", {"point", "directional", "spot", "radPoint", "spotLight", "rect"})],
        .visible = element.get("visible", true),
        .castsShadows = element.get("castShadows", true)};
    light.powerScale = element.get("powerScale", 1.0F);
    light.diffuse = readDotSceneColour(element.child("colourDiffuse")).value_or(light.diffuse);
    light.specular = readDotSceneColour(element.child("colourSpecular")).value_or(light.specular);
    if (const XmlElement fading = element.child("lightAttenuation")) {
        light.attenuation = {fading.get("range", 0.0F), fading.get("constant", 0.0F), fading.get("linear", 0.0F),
                             fading.get("quadratic", 0.0F)};
    }
    if (const XmlElement cone = element.child("lightRange")) {
        // Exporters write radians, and nobody means a cone of three degrees.
        const bool isInRadians = cone.get("outer", 0.0F) <= math::kPi + 0.001F;
        const auto angle = [&](const char* name) { return isInRadians ? cone.get(name, 0.0F) : readAngle(cone, name); };
        light.cone = {angle("inner"), angle("outer"), cone.get("falloff", 1.0F)};
    }
    if (element.child("position") || element.child("normal")) {
        leaveOut(element, "positions and directions inside lights (OGRE 1.12 takes those of the node)");
    }
    _branch.lights.push_back(std::move(light));
}

void BranchReader::readCamera(const XmlElement& element, Branch::Parent node) {
    Branch::Camera camera{.name = element.get("name", ""),
                          .node = node,
                          .line = lineOf(element),
                          .orthographic = readWord(element, "projectionType", {"perspective", "orthographic"}) == 1,
                          .viewport = readUserNumbers<4>(element, "viewport"),
                          .background = readUserNumbers<3>(element, "background")};
    readClipping(element.child("clipping"), camera);
    readUserInteger(element, "zOrder", camera.zOrder);
    if (const XmlElement property = userProperty(element, "fovY")) {
        const auto degrees = property.get<float>("data");
        if (degrees <= 0 || degrees >= 180)
            property.fail(fmt::format("fovY is {}, but must be between 0 and 180", degrees));
        camera.fovY = MATH_DEG_TO_RAD(degrees);
    }
    if (const XmlElement property = userProperty(element, "orthoHeight")) {
        camera.orthoHeight = property.get<float>("data");
        if (camera.orthoHeight <= 0.0F) property.fail("orthoHeight must be above 0");
    }
    _branch.cameras.push_back(std::move(camera));
}

}  // namespace dailies::formats
