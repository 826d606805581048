// The twelve edges of a node's world box, white and unlit.
#pragma once

#include "dailies/world/render/renderable.h"

namespace dailies::world {

class SceneNode;

class WireBoundingBox final : public Renderable {
public:
    explicit WireBoundingBox(const SceneNode& node);

    const MaterialPtr& getMaterial() const override;
    RenderOperation getRenderOperation() const override;
    const Matrix4& getWorldTransform() const override { return _fromUnitCube; }
    float getSquaredViewDepth(const Vector3& eye) const override;
    Origin getOrigin() const override { return {.id = _node}; }

private:
    Matrix4 _fromUnitCube;
    NodeId _node;
};

}  // namespace dailies::world
