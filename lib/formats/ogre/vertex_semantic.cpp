#include "dailies/formats/ogre/shared/vertex_semantic.h"

#include <array>
#include <map>
#include <string>

#include "dailies/raster/material.h"

namespace dailies::formats {

std::optional<AttributeMeaning> meaningOf(const raster::Variable& attribute) {
    static const auto kByName = [] {
        using enum VertexSemantic;
        const AttributeMeaning normal{Normal, 0, {0, 0, 1, 1}}, colour{Diffuse, 0, {1, 1, 1, 1}};
        std::map<std::string, AttributeMeaning> names{{"vertex", {Position}},
                                                      {"position", {Position}},
                                                      {"gl_Vertex", {Position}},
                                                      {"normal", normal},
                                                      {"gl_Normal", normal},
                                                      {"colour", colour},
                                                      {"gl_Color", colour},
                                                      {"secondary_colour", {Specular}},
                                                      {"gl_SecondaryColor", {Specular}},
                                                      {"blendWeights", {BlendWeights}},
                                                      {"blendIndices", {BlendIndices}},
                                                      {"tangent", {Tangent}},
                                                      {"binormal", {Binormal}}};
        for (uint8_t set = 0; set < raster::kMaxTextureUnits; ++set)
            for (const char* stem : {"uv", "gl_MultiTexCoord"})
                names[stem + std::to_string(set)] = {TextureCoordinates, set};
        return names;
    }();
    // OGRE binds these names to these locations.
    constexpr std::array kByLocation{
        "vertex", "blendWeights", "normal", "colour", "secondary_colour", "",        "", "blendIndices", "uv0", "uv1",
        "uv2",    "uv3",          "uv4",    "uv5",    "tangent",          "binormal"};
    const bool hasLocation = attribute.location >= 0 && attribute.location < std::ssize(kByLocation);
    const auto found = kByName.find(hasLocation ? kByLocation.at(attribute.location) : attribute.name);
    return found != kByName.end() ? std::optional(found->second) : std::nullopt;
}

}  // namespace dailies::formats
