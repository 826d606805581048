#include "dailies/world/render/shared/wire_bounding_box.h"

#include "dailies/base/context.h"
#include "dailies/world/resources/material_manager.h"
#include "dailies/world/scene/scene_node.h"

namespace dailies::world {
namespace {

struct UnitCubeEdges {
    static constexpr uint32_t kCount = 12;

    std::shared_ptr<VertexData> geometry = std::make_shared<VertexData>();

    UnitCubeEdges() {
        for (uint32_t corner = 0; corner < 8; ++corner) {
            const auto along = [&](uint32_t bit) { return (corner & bit) != 0 ? 1.0F : 0.0F; };
            geometry->vertices.push_back({{along(1), along(2), along(4)}});
            for (const uint32_t bit : {1, 2, 4}) {
                if ((corner & bit) == 0) geometry->indices.insert(geometry->indices.end(), {corner, corner | bit});
            }
        }
    }
};

}  // namespace

WireBoundingBox::WireBoundingBox(const SceneNode& node) : _node(node.getId()) {
    const AxisAlignedBox& box = node._getWorldAABB();
    _fromUnitCube = makeTransform(toVector(box.min), toVector(box.max) - toVector(box.min), {});
}

const MaterialPtr& WireBoundingBox::getMaterial() const {
    return MaterialManager::getSingleton().getDefaultMaterial(/*useLighting=*/false);
}

RenderOperation WireBoundingBox::getRenderOperation() const {
    return {raster::Topology::Lines, service<UnitCubeEdges>().geometry, {0, UnitCubeEdges::kCount}};
}

float WireBoundingBox::getSquaredViewDepth(const Vector3& eye) const {
    return eye.distanceSquared(math::transformedPoint(_fromUnitCube, Vector3::ONE / 2));
}

}  // namespace dailies::world
