#include "dailies/formats/model/model.h"

#include <fmt/format.h>

#include <algorithm>

#include "dailies/base/shared/files.h"
#include "dailies/base/shared/text.h"
#include "dailies/formats/model/internal/readers.h"
#include "dailies/formats/model/shared/vertex_arrays.h"

namespace dailies::formats {
namespace {

enum class ModelFormat : uint8_t { Unknown, Gltf, Obj, Bundle, Imported };

ModelFormat modelFormatOf(const std::string& path) {
    const std::string extension = lowerCase(std::filesystem::path(path).extension().string());
    if (extension == ".gltf" || extension == ".glb") return ModelFormat::Gltf;
    if (extension == ".c3b" || extension == ".c3t") return ModelFormat::Bundle;
    if (extension == ".stl" || extension == ".ply" || extension == ".dae" || extension == ".fbx")
        return ModelFormat::Imported;
    return extension == ".obj" ? ModelFormat::Obj : ModelFormat::Unknown;
}

Model parseModel(const std::string& path, ModelReading reading, const std::string& variant) {
    if (!variant.empty() && modelFormatOf(path) != ModelFormat::Gltf)
        throw InputError({path}, "only a glTF file has variants");
    switch (modelFormatOf(path)) {
        case ModelFormat::Gltf: return readGltf(path, readFile(path), variant);
        case ModelFormat::Obj: return readObj(path, reading);
        case ModelFormat::Bundle: return readBundle(path, reading);
        case ModelFormat::Imported: return readImported(path);
        case ModelFormat::Unknown: break;
    }
    throw InputError({path},
                     "not a model: the name must end in .gltf, .glb, .obj, .stl, .ply, .dae, .fbx, .c3b or .c3t");
}

bool lacksNormals(const MeshPart& part) {
    return part.topology == raster::Topology::Triangles && part.geometry->normals.empty();
}

/// Flat shading gives each triangle vertices of its own.
void checkFlatVertexCount(const Model& model, const std::string& path) {
    constexpr size_t kMostTriangles = 2 * limits::kMeshVertices / 3;
    size_t triangles = 0;
    for (const auto& mesh : model.meshes) {
        for (const MeshPart& part : mesh->parts) triangles += lacksNormals(part) ? part.primitiveCount : 0;
    }
    if (triangles > kMostTriangles)
        throw InputError({path}, fmt::format("{} have no normals, and the limit is {}", counted(triangles, "triangle"),
                                             kMostTriangles));
}

bool isPhysicallyBased(const Model& model) {
    return std::ranges::any_of(model.materials, [](const auto& named) { return named.second.pbr.has_value(); });
}

}  // namespace

std::string pathBesideModel(const std::string& model, std::string_view name) {
    if (const auto found = findBeside(model, name)) return found->string();
    // Exporters often write the path on the artist's machine, and the image then travels beside the model.
    if (const auto found = findBeside(model, name.substr(name.find_last_of("/\\") + 1))) return found->string();
    return (std::filesystem::path(model).parent_path() / name).string();
}

std::shared_ptr<const Mesh> withNormals(std::shared_ptr<const Mesh> mesh) {
    if (std::ranges::none_of(mesh->parts, lacksNormals)) return mesh;
    auto completed = std::make_shared<Mesh>(*mesh);
    for (MeshPart& part : completed->parts) {
        if (lacksNormals(part)) part = withFlatNormals(part);
    }
    return completed;
}

bool isModelFile(const std::string& path) { return modelFormatOf(path) != ModelFormat::Unknown; }

Model readModel(const std::string& path, ModelReading reading, const std::string& variant) {
    Model model = parseModel(path, reading, variant);
    if (reading == ModelReading::Complete && !isPhysicallyBased(model)) {
        checkFlatVertexCount(model, path);
        loadModelImages(model, path);
        for (auto& mesh : model.meshes) mesh = withNormals(mesh);
    }
    return model;
}

}  // namespace dailies::formats
