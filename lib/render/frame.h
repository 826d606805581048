// One frame as plain data: the seam between the front ends and everything that reads their output.
//
// A Frame retains no engine object, and nothing that happens later can change it.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "dailies/raster/draw_list.h"

namespace dailies {

/// Names a node, or an object of a world, within its context. Never reused.
using NodeId = uint32_t;
inline constexpr NodeId kNoNode = 0;

NodeId newNodeId();

/// The Director path's five queues in the order they run, then the world path's.
enum class Queue : uint8_t {
    BehindZero,
    Opaque3D,
    Transparent3D,
    Zero,
    AboveZero,
    Solid,
    Unsorted,
    Transparent,
    Bounds,  ///< The bounding boxes that a world shows on request.
};

/// The primitives that one node contributed to one step of a draw list.
struct Submission {
    NodeId node = kNoNode;
    uint32_t step = 0;
    uint32_t firstPrimitive = 0, primitiveCount = 0;  ///< Within that step's draw.
    float key = 0;                                    ///< What its queue sorts by: global z, or depth.
    Queue queue = Queue::Zero;
};

/// Where a submission stood in a world's render queue.
struct WorldPlace {
    uint8_t group = 0;
    uint16_t priority = 0;
    uint32_t part = 0, pass = 0;
    std::string material;
};

/// A run of drawing by one camera into one target.
struct CameraPass {
    NodeId camera = kNoNode;  ///< None for what is drawn after all cameras.
    std::string cameraName;
    raster::Matrix viewProjection = raster::kIdentity;  ///< The camera's.
    raster::PixelRect viewport;                         ///< The camera's, from the lower left corner.
    std::shared_ptr<const raster::DrawList> target;     ///< The frame's `screen`, or a render target.
    std::vector<Submission> submissions;                ///< In drawing order.
    std::vector<WorldPlace> worldPlaces;                ///< On the world path, one for each submission.
    std::vector<NodeId> culled;                         ///< Filled only while tracing.
};

/// The name that version 0.1 gave it. The passes of a material are `world::Pass` and `cocos2d::Pass`.
using Pass = CameraPass;

struct Frame {
    std::shared_ptr<const raster::DrawList> screen;
    std::vector<CameraPass> passes;  ///< In the order they began.
};

}  // namespace dailies
