// glTF's materials with their extensions, variants and textures.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "dailies/formats/model/gltf/internal/buffers.h"
#include "dailies/formats/model/model.h"

namespace dailies::formats::gltf {

/// Of one material, as `checkShape` takes it.
Json materialShape();

/// Converts materials as they are first used.
class Materials {
public:
    /// Throws InputError if `variant` is not empty and the file has none of that name.
    Materials(const Document& document, Buffers& buffers, Model& model, const std::string& variant);

    /// The key in the model of the primitive's material.
    const std::string& keyOf(const Json& primitive);
    /// The coordinate sets that the primitive's material samples.
    const std::vector<uint8_t>& uvSetsOf(const Json& primitive) { return convertOnce(primitive).uvSets; }

    /// Gives the materials their images. Call it once all are converted.
    void decodeImages();

    /// Sets what `path` names within the material of that number. None if that cannot be animated.
    std::optional<PropertySetter> setterOf(size_t material, std::string_view path) const;

private:
    struct Converted {
        std::string key;
        std::vector<uint8_t> uvSets;
    };

    const Json& materialReferenceOf(const Json& primitive) const;
    const Converted& convertOnce(const Json& primitive);
    void readMap(const Json& info, PbrMaterial::Map& map);

    const Document& _document;
    Buffers& _buffers;
    Model& _model;
    std::optional<size_t> _variant;
    std::map<std::optional<size_t>, Converted> _converted;  ///< None is the default material.
    std::vector<EncodedImage> _images;
    std::vector<PbrMaterial::Map*> _imageUsers;  ///< One for each of `_images`.
};

}  // namespace dailies::formats::gltf
