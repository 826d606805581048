// One reader for each format. `readModel` completes what they return: it loads image files and adds normals.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "dailies/formats/model/model.h"

namespace dailies::formats {

/// In one file.
inline constexpr size_t kMaxMaterials = 100'000;

/// `path` names the bytes in messages, and the files that they name lie beside it. Images come decoded.
Model readGltf(const std::string& path, std::string bytes, const std::string& variant);
Model readObj(const std::string& path, ModelReading reading);
/// A .c3b or .c3t file, told apart by content.
Model readBundle(const std::string& path, ModelReading reading);
/// An STL, PLY, COLLADA or FBX file, told apart by name. It comes as complete as a glTF file.
Model readImported(const std::string& path);

/// The path of the file that `model` calls `name`; if there is none, where it was expected.
std::string pathBesideModel(const std::string& model, std::string_view name);

struct EncodedImage {
    std::string name;  ///< For messages.
    std::string_view bytes;
};

/// One texture for each, shared by those that view the same bytes. Throws InputError.
std::vector<std::shared_ptr<const raster::Texture>> decodeModelImages(std::span<const EncodedImage> images,
                                                                      const std::string& model);

/// Gives each texture that only names its files their image. Each file is decoded once. Throws InputError.
void loadModelImages(Model& model, const std::string& path);

}  // namespace dailies::formats
