// glTF's animations: of poses, of morph weights, and of whatever a KHR_animation_pointer names.
#pragma once

#include <optional>
#include <span>

#include "dailies/formats/model/gltf/internal/materials.h"

namespace dailies::formats::gltf {

/// Adds them all to `model`, which must have its nodes and materials. `places` says where each of the file's nodes is
/// among the model's.
void readAnimations(const Document& document, Buffers& buffers, const Materials& materials,
                    std::span<const std::optional<size_t>> places, Model& model);

}  // namespace dailies::formats::gltf
