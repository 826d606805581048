// Why a node is or is not seen.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "dailies/golden/trace/snapshot.h"

namespace dailies::golden {

struct Visibility {
    /// In the order that the pipeline asks.
    enum class Status : uint8_t {
        Hidden,
        NoCamera,
        Culled,
        DrawsNothing,
        Offscreen,  ///< Drawn only into a render target. The counts are of that target's pixels.
        NoPixels,   ///< Drawn, but its triangles cover no pixel of the view.
        Transparent,
        Rejected,
        Covered,
        Seen,
    };

    Status status = Status::Seen;
    int64_t pixels = 0;      ///< That it touches.
    int64_t seenPixels = 0;  ///< In whose final colour it has a share.
    std::string text;        ///< A sentence that starts with its path.
};

/// A node that draws nothing of its own is judged by its descendants.
Visibility visibilityOf(const Snapshot& snapshot, NodeIndex node);

/// In lower case with hyphens, such as "no-camera".
std::string_view nameOf(Visibility::Status status);

}  // namespace dailies::golden
