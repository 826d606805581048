// Makes a world's objects match what a model says of them, when it is loaded and again as it is animated.
#pragma once

#include "dailies/formats/model/model.h"
#include "dailies/world/pbr/shared/pbr_pass.h"

namespace dailies::world {

class Camera;
class Light;
class SceneNode;

void setPose(SceneNode& node, const formats::Pose& pose);
void configure(Camera& camera, const formats::ModelCamera& described);
void configure(Light& light, const formats::ModelLight& described);
/// Replaces all of `pass`.
void configure(Pass& pass, const formats::ModelMaterial& described, const VertexTraits& vertices);

}  // namespace dailies::world
