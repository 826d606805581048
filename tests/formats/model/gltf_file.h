// Writes glTF files for tests.
#pragma once

#include <nlohmann/json.hpp>

#include "dailies/formats/image/png.h"
#include "formats/model/model_files.h"

namespace dailies::tests {

using Json = nlohmann::json;

/// Starts with one node, whose mesh has yet to be given its vertices.
class GltfFile : public testing::Test {
protected:
    Json& primitive() { return json["meshes"][0]["primitives"][0]; }

    size_t addView(const std::string& bytes) {
        json["bufferViews"].push_back({{"buffer", 0}, {"byteOffset", buffer.size()}, {"byteLength", bytes.size()}});
        buffer += bytes + std::string(-bytes.size() % 4, '\0');
        return json["bufferViews"].size() - 1;
    }

    size_t addAccessor(const char* type, int componentType, size_t count, const std::string& bytes) {
        const size_t view = addView(bytes);
        json["accessors"].push_back(
            {{"bufferView", view}, {"type", type}, {"componentType", componentType}, {"count", count}});
        return json["accessors"].size() - 1;
    }

    size_t addFloats(const char* type, size_t count, std::initializer_list<float> values) {
        return addAccessor(type, 5126, count, packed(values));
    }

    void animate(const char* path, const char* interpolation, size_t values) {
        const size_t times = addFloats("SCALAR", 2, {1, 3});
        json["animations"] = {
            {{"channels", {{{"sampler", 0}, {"target", {{"node", 0}, {"path", path}}}}}},
             {"samplers", {{{"input", times}, {"output", values}, {"interpolation", interpolation}}}}}};
    }

    std::string binaryFile() {
        json["buffers"] = {{{"byteLength", buffer.size()}}};
        std::string text = json.dump();
        text += std::string(-text.size() % 4, ' ');
        return "glTF" + packed<uint32_t>({2, uint32_t(28 + text.size() + buffer.size()), uint32_t(text.size())}) +
               "JSON" + text + packed<uint32_t>({uint32_t(buffer.size()), 0x004e4942}) + buffer;
    }

    /// Returns the number of a new texture.
    size_t addTexture(const raster::Bitmap& image) {
        json["images"].push_back({{"bufferView", addView(formats::encodePng(image, formats::PngAlpha::Keep))}});
        json["textures"].push_back({{"source", json["images"].size() - 1}});
        return json["textures"].size() - 1;
    }

    void animatePointer(const char* pointer, size_t values, const char* interpolation = "LINEAR") {
        animate("pointer", interpolation, values);
        json["animations"][0]["channels"][0]["target"] = {
            {"path", "pointer"}, {"extensions", {{"KHR_animation_pointer", {{"pointer", pointer}}}}}};
    }

    void patch(const char* text) { json.merge_patch(Json::parse(text)); }

    TempFolder folder;
    Json json = Json::parse(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}]})");
    std::string buffer;
};

}  // namespace dailies::tests
