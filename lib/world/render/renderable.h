// One thing to draw with one material.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "dailies/render/frame.h"
#include "dailies/world/types.h"

namespace dailies::world {

class MovableObject;

/// The vertices, and the indices that an IndexData picks from.
using VertexData = raster::Geometry;

struct IndexData {
    uint32_t indexStart = 0;
    uint32_t primitiveCount = 0;
};

struct RenderOperation {
    raster::Topology operationType = raster::Topology::Triangles;
    std::shared_ptr<const VertexData> vertexData;
    IndexData indexData;
    /// Further attributes of the vertices, for programs. It lasts as long as the renderable's mesh.
    const std::vector<formats::StoredAttribute>* storedAttributes = nullptr;
};

class Renderable {
public:
    /// Whose it is.
    struct Origin {
        const MovableObject* object = nullptr;  ///< Decides its lights. Null for a node's bounding box.
        NodeId id = kNoNode;
        uint32_t part = 0;
    };

    virtual ~Renderable() = default;

    virtual const MaterialPtr& getMaterial() const = 0;
    virtual RenderOperation getRenderOperation() const = 0;
    virtual const Matrix4& getWorldTransform() const = 0;
    /// What transparents are sorted by.
    virtual float getSquaredViewDepth(const Vector3& eye) const = 0;
    virtual Origin getOrigin() const = 0;
};

}  // namespace dailies::world
