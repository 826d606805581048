// What a run keeps of the frames that nobody looks at: a few checksums for each frame and for each node.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "dailies/render/frame.h"

namespace dailies::golden {

/// What to leave out of a recording.
struct RecordingOptions {
    bool holdsLooks = true;                ///< Without them, it only holds how many nodes draw in each frame.
    std::vector<std::string> maskedNodes;  ///< Paths, or their last segments. Their descendants are masked too.
    std::vector<raster::PixelRect> masks;  ///< A draw that lies mostly within one of these is left out.
};

/// Checksums of what some nodes drew in some frames. Each is a sum, so those of several nodes can be added up, and the
/// difference between two runs depends only on the frames and nodes that differ.
struct Checksums {
    enum Part {
        Place,
        Colour,
        Texture,
        When,    ///< The first three, with each frame weighted by its time.
        Who,     ///< The first three, with each node weighted by its name.
        Before,  ///< Which node drew just before.
        After,
        kParts,
    };

    uint32_t frames = 0;  ///< How many the nodes drew in.
    std::array<uint32_t, kParts> parts{};

    uint32_t look() const { return parts[Place] + parts[Colour] + parts[Texture]; }
};

struct RecordedNode {
    std::string path;  ///< Escaped as in a trace. Namesakes may share it.
    NodeId id = kNoNode;
    Checksums sums;
    /// The sum of its looks in each slice of the recording, from `firstSlice` to the last in which it drew.
    uint32_t firstSlice = 0;
    std::vector<uint32_t> slices;
    /// The frames, counted from 0, in which it had other neighbours on both sides than when it last drew.
    std::vector<uint32_t> jumps;
};

struct RecordedStep {
    int number = 0;  ///< As in app::ScriptStep.
    std::string text;
    std::vector<uint32_t> frames;  ///< A hash of each.
};

/// The frames between two that were checked. The last step goes on to the checked frame, which is left out.
struct Recording {
    static constexpr int kSliceFrames = 4;

    int firstFrame = 1;
    std::vector<RecordedStep> steps;
    std::vector<RecordedNode> nodes;  ///< In the order in which they first drew.
};

}  // namespace dailies::golden
